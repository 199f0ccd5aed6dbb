/* Snapshots kept for scrubbing. */
#include "play/checkpoints.h"

#include "document/fixture.h"

TEST(checkpoints_keep_to_their_budget_and_still_cover_all_the_time) {
    enum {
        TICKS = 3000,
        ROOM_FOR = 12
    };
    g_autoptr(RondaLevel) level = test_level(PATROL);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    size_t budget = ROOM_FOR * ronda_world_save(world, NULL, 0);
    g_autoptr(Checkpoints) checkpoints = checkpoints_new(budget);
    g_autofree uint64_t *hashes = g_new(uint64_t, TICKS);
    for (int tick = 0; tick < TICKS; tick++) {
        ronda_world_step(world);
        hashes[tick] = ronda_world_hash(world);
        checkpoints_note(checkpoints, world);
        ck_assert_uint_le(checkpoints_size(checkpoints), budget);
    }
    const int gap = 2 * TICKS / ROOM_FOR;
    for (int tick = gap; tick < TICKS; tick += 37) {
        ck_assert(checkpoints_restore(checkpoints, world, tick - gap, tick));
        ck_assert_int_le(ronda_world_tick(world), tick);
        ck_assert_uint_eq(ronda_world_hash(world), hashes[ronda_world_tick(world)]);
    }
    checkpoints_cut(checkpoints, 1000);
    ck_assert(!checkpoints_restore(checkpoints, world, 1000, TICKS));
    ck_assert(checkpoints_restore(checkpoints, world, 0, TICKS));
}
