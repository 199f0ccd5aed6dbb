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

/* After that: what was read for one of its <model> elements, or NULL if it names no file. */
const struct Model *level_model(const RondaLevel *level, const RondaElement *element);

/* The first cause that leaves it without triangles, as "file:line: cause"; or NULL. */
const char *level_model_fault(const RondaLevel *level);

/* The scale for a file that is added to the level: glTF and OBJ are taken to be in metres. */
double usual_model_scale(const RondaLevel *level, const char *file);
