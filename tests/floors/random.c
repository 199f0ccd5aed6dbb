/* Crowds in random buildings: nobody is in a block or in the air, all get to the player, and all
 * get home. */
#include "floors/blocks.h"
#include "snapshot/saving.h"

enum {
    BUILDINGS = 16,
    GUARDS = 12,
    CHASE_TICKS = 2400,
};

/* Each storey is a strip shorter than the one below, which is where the stairs or the ramp to it
 * stand. Crates keep to a grid, so that there is always a way between them. */
static void add_storey(Blocks *building, GRand *dice, int storey) {
    double z = 3 * storey;
    double end = 30 - 8 * storey;
    blocks_add(building, (Block){{0, 0, z - 0.25}, {end, 16, z}});
    double y = g_rand_double_range(dice, 1.5, 11);
    double width = g_rand_double_range(dice, 1.3, 3);
    if (storey && g_rand_boolean(dice))
        blocks_add_stairs(building, (RondaPoint){end, y, z - 3},
                          (RondaPoint){end + g_rand_double_range(dice, 4, 6), y + width, z});
    else if (storey)
        blocks_add(building, (Block){{end, y, z - 3.25}, {end + 6, y + width, z - 3}, -3});
    for (int i = 0; i < 12; i++) {
        int row = i / 3;
        RondaPoint least = {1.75 + 4 * (i % 3), 1.75 + 3.5 * row, z};
        RondaPoint size = {g_rand_double_range(dice, 0.2, 2), g_rand_double_range(dice, 0.2, 1.8),
                           g_rand_double_range(dice, 0.1, 2.75)};
        if (g_rand_int_range(dice, 0, 3))
            blocks_add(building, (Block){least, rn_add3(least, size)});
    }
}

static RondaPoint random_spot(GRand *dice) {
    return (RondaPoint){0.9 + 4 * g_rand_int_range(dice, 0, 4), g_rand_double_range(dice, 1, 15),
                        3 * g_rand_int_range(dice, 0, 3)};
}

static RondaLevel *random_level(const Blocks *building, GRand *dice) {
    g_autoptr(GString) nodes = g_string_new("<nodes>");
    for (int i = 0; i < GUARDS; i++) {
        RondaPoint spot = random_spot(dice);
        g_string_append_printf(nodes,
                               "<node id='n%d' x='%g' y='%g' z='%g' next='n%d' spawn='true'/>", i,
                               spot.x, spot.y, spot.z, i % 3 ? i - i % 3 + 3 - i % 3 : i);
    }
    g_string_append(nodes, "</nodes>");
    return blocks_level(
        building,
        g_rand_boolean(dice)
            ? "link='path' aggro-radius='60' damage='0' attack-range='1' search-time='3'"
            : "link='path' aggro-radius='60' damage='0' attack-range='1' search-time='3' "
              "jump-distance='2.5' jump-height='1'",
        nodes->str);
}

static void assert_restores(Play *play) {
    g_autoptr(GBytes) snapshot = snapshot_of(play->world);
    g_autoptr(RondaWorld) copy = ronda_world_new(play->level, NULL, NULL);
    restore(copy, snapshot);
    for (int i = 0; i < 40; i++) {
        play_until(play, ronda_world_tick(play->world) + 1);
        ronda_world_step(copy);
    }
    assert_worlds_alike(play->world, copy, TRUE);
    ck_assert_uint_eq(ronda_world_hash(play->world), ronda_world_hash(copy));
}

TEST_EACH(all_get_to_the_player_and_home_again, seeds(BUILDINGS)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autofree Blocks *building = g_new0(Blocks, 1);
    for (int storey = 0; storey < 3; storey++)
        add_storey(building, dice, storey);
    RondaPoint first = random_spot(dice);
    RondaPoint last = random_spot(dice);
    g_autofree char *script =
        g_strdup_printf("100 move p1 %g %g z=%g; 500 move p1 %g %g z=%g; %d leave p1", first.x,
                        first.y, first.z, last.x, last.y, last.z, CHASE_TICKS);
    g_autoptr(Play) play = play_level(random_level(building, dice), script);
    play_watched(play, building, 300);
    assert_restores(play);
    play_watched(play, building, CHASE_TICKS - 1);
    for (int32_t i = 0; i < GUARDS; i++) {
        RondaPoint feet = play_feet(play, i);
        require(rn_distance3(feet, last) < 6 && fabs(feet.z - last.z) < 1.5,
                "%d is in %s at %g,%g,%g, and the player at %g,%g,%g", i,
                ronda_state_name(ronda_world_enemies(play->world)->states[i]), feet.x, feet.y,
                feet.z, last.x, last.y, last.z);
    }
    play_watched(play, building, CHASE_TICKS + 150);
    assert_restores(play);
    play_watched(play, building, 2 * CHASE_TICKS + 300);
    for (int32_t i = 0; i < GUARDS; i++) {
        RondaPoint feet = play_feet(play, i);
        require(ronda_world_enemies(play->world)->states[i] == RONDA_STATE_PATROL,
                "%d is still at %g,%g,%g", i, feet.x, feet.y, feet.z);
    }
}
