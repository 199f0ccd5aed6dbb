/* A world's events as JSON Lines. */
#pragma once

#include "base/runtime.h"

/* Appends those of the last tick. */
void events_write(GString *text, const RondaWorld *world);

/* The pieces of such a line, with numbers as a level has them. A NULL string is null. */
void json_line_begin(GString *text, int64_t tick);
void json_line_string(GString *text, const char *key, const char *value);
void json_line_number(GString *text, const char *key, double value);
