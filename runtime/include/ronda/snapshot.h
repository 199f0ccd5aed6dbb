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

/* Makes any world of the same level go on, bit for bit, as the saved one would. It then allocates
 * only for more than the world has held before. If the level has been edited since, things are
 * matched by their ids, and enemies may have other handles. The list of events is empty afterwards.
 * False, with the world as it was, for bytes that are cut off, altered, or of another level. */
RONDA_API bool ronda_world_restore(RondaWorld *world, const void *bytes, size_t size,
                                   RondaError *error);

/* Goes on with a running world in an edited version of its level, as saving it and restoring that
 * into a new world would. It keeps its address, allocator, workers and extensions. `level` must
 * outlive it, and the former level may then be freed. False, with the world as it was, on failure.
 */
RONDA_API bool ronda_world_reload(RondaWorld *world, const RondaLevel *level, RondaError *error);

typedef enum RondaChangeType {
    RONDA_CHANGE_ADDED,    /* It is new, and as the level has it. */
    RONDA_CHANGE_REMOVED,  /* It has gone, with all that had happened to it. */
    RONDA_CHANGE_REROUTED, /* The enemy's route has changed, and it will walk to that. */
    RONDA_CHANGE_MOVED,    /* The enemy was in a wall or had no way to its route, and was moved. */
    RONDA_CHANGE_DROPPED,  /* An order, setting, input or extension was about what has gone. */
} RondaChangeType;

/* Something that did not carry over into an edited level just as it was. */
typedef struct RondaChange {
    size_t size;
    RondaChangeType type;
    const char *kind; /* Such as "enemy", "door" or "order". */
    const char *id;   /* Empty for a thing that has none. Valid until the next restore or reload. */
} RondaChange;

/* One of the changes of the last restore or reload, counting from 0. Set `change->size` first.
 * False past the last. */
RONDA_API bool ronda_world_change(const RondaWorld *world, int32_t index, RondaChange *change);

/* Such as "added". NULL for a value that is none of them. */
RONDA_API const char *ronda_change_name(RondaChangeType type);

#ifdef __cplusplus
}
#endif
