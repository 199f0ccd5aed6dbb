/* Playing an inputs file: the JSON Lines that the editor records and `ronda simulate` replays.
 *
 *     while (ronda_world_tick(world) < last && ronda_recording_feed(recording, world, &error))
 *         ronda_world_step(world);
 *
 * A recording never changes once read, so any number of worlds on any threads may share one. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct RondaRecording RondaRecording;

/* Reads a file's bytes, which are not kept. `name` stands for the file in messages, and
 * `allocator` may be NULL. Returns NULL on failure. */
RONDA_API RondaRecording *ronda_recording_parse(const void *bytes, size_t size, const char *name,
                                                const RondaAllocator *allocator, RondaError *error);

/* Does nothing with NULL. */
RONDA_API void ronda_recording_free(RondaRecording *recording);

/* Tells a world the inputs of its next tick. Stops with false at one that the world refuses.
 * Before tick 0, a first line such as {"seed": 7} starts the world afresh with that seed. */
RONDA_API bool ronda_recording_feed(const RondaRecording *recording, RondaWorld *world,
                                    RondaError *error);

#ifdef __cplusplus
}
#endif
