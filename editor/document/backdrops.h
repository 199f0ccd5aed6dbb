/* The one check that looks beyond a level, at the files beside it. */
#pragma once

#include "base/runtime.h"

extern const RnProblemType missing_backdrop, missing_picture;

/* Adds a warning for each backdrop or enemy type whose picture is not there.
 * `level_path` may be NULL. */
void check_backdrops(RnReport *report, const char *level_path);
