/* Saved games. */
#include "world.h"

/** func save() -> PackedByteArray: The whole world, for a saved game. It does not hold where the
 * game's own nodes are, such as the player's body. */
GdValue world_save(GdWorld *world) {
    size_t size = world_to_tell(world) ? ronda_world_save(world->inner, NULL, 0) : 0;
    uint8_t *bytes;
    GdValue snapshot = gd_bytes(size, &bytes);
    if (size)
        ronda_world_save(world->inner, bytes, size);
    return snapshot;
}

/** func restore(snapshot: PackedByteArray) -> bool: Goes on from what [method save] gave, even if
 * the level has been edited since. Enemies keep their scenes, and those who have none get them. */
bool world_restore(GdWorld *world, GdValue snapshot) {
    if (!world_to_step(world))
        return false;
    size_t size;
    const uint8_t *bytes = gd_to_bytes(snapshot, &size);
    RondaError error;
    if (!ronda_world_restore(world->inner, bytes, size, &error))
        return gd_fail(error.message);
    world_show_anew(world);
    return true;
}
