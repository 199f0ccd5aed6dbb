/* Snapshots: a whole world as bytes, for saved games, rollback and late joiners.
 *
 *     size_t size = ronda_world_save(world, NULL, 0);
 *     void *bytes = malloc(size);
 *     ronda_world_save(world, bytes, size);
 *     ...
 *     ronda_world_restore(world, bytes, size, &error);
 *
 * The bytes are the same on every platform, and later versions of the library read them. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the size of the snapshot. If that is more than `room`, the bytes hold nothing of use:
 * call again with enough. It holds the seed and any queued inputs, but not a game's extensions. */
RONDA_API size_t ronda_world_save(const RondaWorld *world, void *bytes, size_t room);

/* Makes any world of the same level go on, bit for bit, as the saved one would. Its list of events
 * is then empty. False, with the world as it was, for bytes that are cut off, altered, or of
 * another level. It allocates only for more than the world has held before. */
RONDA_API bool ronda_world_restore(RondaWorld *world, const void *bytes, size_t size,
                                   RondaError *error);

#ifdef __cplusplus
}
#endif
