/* Printing a level's problems, for people and for programs. */
#pragma once

#include "base/runtime.h"

#include <jansson.h>
#include <stdio.h>

/* One line for each problem that is at least this severe, in the order of the file's lines. */
void report_print(FILE *stream, const RnReport *report, const char *path, RnSeverity least);

/* The same problems as a JSON array. */
json_t *report_json(const RnReport *report);
