/* What the commands that play a level share. */
#pragma once

#include "base/runtime.h"

/* `options` may be NULL. The errors of both name the level's file, `path`. */
RondaWorld *playing_world_new(const RondaLevel *level, const char *path,
                              const RondaWorldOptions *options, GError **error);

/* For enemies that will leave their rails: first gives the level navmeshes, if it has none. */
RondaWorld *playing_baked_world_new(RondaLevel *level, const char *path,
                                    const RondaWorldOptions *options, GError **error);

/* Warns on standard error if a tick is far off, and the world cannot go straight to it. `disturbed`
 * is the tick of its first input, or G_MAXINT64. */
void playing_warn_of_wait(const RondaWorld *world, const RondaLevel *level, const char *path,
                          int64_t tick, int64_t disturbed);
