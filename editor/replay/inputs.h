/* Inputs files: a recording as JSON Lines, one input a line. */
#pragma once

#include "replay/recording.h"

Recording *inputs_load(const char *path, GError **error);

/* Reads back as the very same numbers. */
GBytes *inputs_write(const Recording *recording);
