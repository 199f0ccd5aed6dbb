/* A snapshot that cannot be right is refused, and the world stays as it was. */
#include "base/codec.h"
#include "mind/scenes.h"
#include "snapshot/saving.h"
#include "world/world.h"

enum {
    HEADER_SIZE = 24,
    FORGERIES = 400,
};

static Play *fight(guint32 seed, int ticks) {
    g_autofree char *level = scene_level(seed, SCENE_FIGHT);
    Play *play = play_new(level, "");
    g_auto(Wanderer) wanderer = wanderer_new(seed, SCENE_FIGHT);
    for (int tick = 0; tick < ticks; tick++) {
        wanderer_feed(&wanderer, play->world);
        ronda_world_step(play->world);
    }
    return play;
}

/* Restores a copy of just that size, so that a sanitizer sees any read past it. */
static RondaErrorCode try_restoring(RondaWorld *world, const guint8 *bytes, size_t size) {
    g_autoptr(GBytes) before = snapshot_of(world);
    g_autofree guint8 *copy = g_memdup2(bytes, size);
    RondaError error;
    if (ronda_world_restore(world, copy, size, &error))
        return RONDA_OK;
    g_autoptr(GBytes) after = snapshot_of(world);
    require(g_bytes_equal(before, after), "refused (%s), but the world changed", error.message);
    return error.code;
}

TEST(one_that_is_cut_off_anywhere_says_so) {
    g_autoptr(Play) play = fight(1, 300);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    for (size_t size = 0; size < g_bytes_get_size(saved); size++)
        require(try_restoring(play->world, g_bytes_get_data(saved, NULL), size) ==
                    RONDA_ERROR_CUT_OFF_SNAPSHOT,
                "cut to %zu bytes", size);
}

TEST(a_change_to_any_byte_is_found) {
    g_autoptr(Play) play = fight(2, 300);
    size_t size;
    g_autofree guint8 *bytes = g_bytes_unref_to_data(snapshot_of(play->world), &size);
    for (size_t i = 0; i < size; i++) {
        bytes[i] ^= 1 << i % 8;
        RondaErrorCode code = try_restoring(play->world, bytes, size);
        require(i < HEADER_SIZE ? code != RONDA_OK : code == RONDA_ERROR_DAMAGED_SNAPSHOT,
                "byte %zu", i);
        bytes[i] ^= 1 << i % 8;
    }
    ck_assert_int_eq(try_restoring(play->world, bytes, size), RONDA_OK);
}

TEST(other_files_and_later_versions_are_named) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    ck_assert_int_eq(try_restoring(play->world, (const guint8 *)"<level/>", 8),
                     RONDA_ERROR_NOT_A_SNAPSHOT);
    size_t size;
    g_autofree guint8 *bytes = g_bytes_unref_to_data(snapshot_of(play->world), &size);
    bytes[4]++;
    ck_assert_int_eq(try_restoring(play->world, bytes, size), RONDA_ERROR_NEWER_SNAPSHOT);
}

TEST(an_enemy_off_the_ground_of_a_flat_level_is_refused) {
    g_autoptr(Play) forger = fight(1, 9);
    g_autoptr(Play) play = fight(1, 9);
    forger->world->minds.field.bodies.items[0].place.z = 1;
    g_autoptr(GBytes) saved = snapshot_of(forger->world);
    ck_assert_int_eq(
        try_restoring(play->world, g_bytes_get_data(saved, NULL), g_bytes_get_size(saved)),
        RONDA_ERROR_DAMAGED_SNAPSHOT);
}

TEST(too_little_room_is_never_overrun) {
    g_autoptr(Play) play = fight(3, 200);
    size_t size = ronda_world_save(play->world, NULL, 0);
    g_autofree guint8 *bytes = g_malloc(size);
    for (size_t room = 0; room < size; room++) {
        memset(bytes, 0xA5, size);
        require(ronda_world_save(play->world, bytes, room) == size, "another size");
        for (size_t i = room; i < size; i++)
            require(bytes[i] == 0xA5, "byte %zu is written with room for %zu", i, room);
    }
}

/* With its checksum made to fit, it is either refused or a world that can be stepped. */
TEST_EACH(a_forgery_does_no_harm, 4) {
    g_autoptr(Play) play = fight((guint32)_i, 500);
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    size_t end = g_bytes_get_size(saved) - sizeof(uint64_t);
    int refused = 0;
    for (int round = 0; round < FORGERIES; round++) {
        g_autofree guint8 *bytes =
            g_memdup2(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
        bytes[g_rand_int_range(dice, HEADER_SIZE, (gint32)end)] ^= 1
                                                                   << g_rand_int_range(dice, 0, 8);
        rn_put_word(bytes + end, rn_checksum(bytes, end));
        refused += try_restoring(play->world, bytes, g_bytes_get_size(saved)) != RONDA_OK;
        for (int tick = 0; tick < 5; tick++)
            ronda_world_step(play->world);
        ronda_world_hash(play->world);
        restore(play->world, saved);
    }
    ck_assert_int_gt(refused, FORGERIES / 10);
}
