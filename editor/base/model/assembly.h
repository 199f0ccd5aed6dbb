/* Giving a level the triangles of its models, each in its place.
 *
 * The level and its copies share them, along with the models as they were read. So doing it again
 * reads only the files that have changed, and costs next to nothing if none has and none moved. */
#pragma once

#include "base/runtime.h"

/* `path` is the level's, or NULL. `files`, if given, gains the path of each file that was tried.
 * If any model cannot be used the level has no triangles, and notes in `level->shared` tell
 * rn_check why. An export keeps those that it came with. */
void level_assemble_models(RondaLevel *level, const char *path, GPtrArray *files);
