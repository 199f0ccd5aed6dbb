/* Shared types: the enemy types, weapons and trees of the files that a level includes. */
#pragma once

#include "base/runtime.h"

/* Reads them into `level->shared`, replacing what was there, and gives the level the triangles of
 * its models. Faults are left for rn_check to tell.
 * `path` is the level's, or NULL. `files`, if given, gains the path of each file that was tried. */
void level_share(RondaLevel *level, const char *path, GPtrArray *files);

RondaLevel *level_load(const char *path, GError **error); /* Already shared. */

/* Makes them the level's own, so that it stands alone. */
void level_absorb_shared(RondaLevel *level);

/* Whether the level was made from a Godot scene, and so is refreshed by Godot's addon. */
bool level_is_from_scene(const RondaLevel *level);
