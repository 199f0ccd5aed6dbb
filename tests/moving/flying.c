/* Flyers: their height, and finding a way in three dimensions. */
#include "moving/scenes.h"

#define FLYER "moves='fly' altitude='32' "
#define RING(more) "<wall points='-60,-60 60,-60 60,60 -60,60 -60,-60' " more "/>"
#define POCKET(more) "<wall points='-100,-80 60,-80 60,80 -100,80' " more "/>"
#define ROOF(left, top, right, bottom, z)                                                          \
    BLOCK(left, top, right, bottom, "kind='roof' z='" #z "' height='8'")

TEST(a_flyer_patrols_at_its_altitude_above_the_ground) {
    g_autoptr(Play) play =
        scene_new(SHUTTLE(0, 0, FLYER, 120, 0, "") "<areas>" AREA(
                      "hill", 100, -50, 200, 50, "terrain='ground' z='20'") "</areas>",
                  "");
    ck_assert_double_eq(scene_height(play, "g"), 32);
    play_until(play, 60);
    ck_assert_double_eq(scene_height(play, "g"), 42);
    play_until(play, 120);
    ck_assert_double_eq(scene_height(play, "g"), 52);
}

TEST(in_a_flat_level_it_chases_at_its_altitude_and_comes_down_to_strike) {
    g_autoptr(Play) play =
        scene_new(WALLS(BLOCK(80, -100, 100, 100, "")) HUNTER(0, 0, FLYER), "0 move p1 200 0");
    while (play_position(play, "g").x < 90 && ronda_world_tick(play->world) < 600)
        play_until(play, ronda_world_tick(play->world) + 1);
    ck_assert_double_gt(fabs(play_position(play, "g").y), 100);
    ck_assert_double_eq(scene_height(play, "g"), 32);
    Watch watch = watch_until_state(play, RONDA_STATE_ATTACK);
    ck_assert(watch.lowest < 24 && watch.highest == 32);
}

/* The flyer starts at 0,0 and the player is at 200,0. */
static const struct {
    const char *about;
    const char *walls;
    double least_top; /* It rises to between these. */
    double most_top;
    double lowest; /* It sinks at least to here. */
    double detour; /* It strays at least this far from the straight line; for 0, not at all. */
} traps[] = {
    {"a low wall is crossed", RING("height='24'"), 32, 32, 32, 0},
    {"a tall wall is risen over", RING("height='90'"), 90, 100, 33, 0},
    {"a tall block is risen over", BLOCK(60, -900, 140, 900, "height='70'"), 70, 80, 33, 0},
    {"a narrow tower is flown round", BLOCK(60, -20, 140, 20, "height='300'"), 32, 32, 32, 20},
    {"a pocket without a top is left by its mouth", POCKET("") BLOCK(900, 0, 910, 9, "height='1'"),
     32, 32, 32, 80},
    {"a roofed pocket is left by its mouth", POCKET("height='60'") ROOF(-100, -80, 60, 80, 60), 32,
     80, 33, 80},
    {"a roofed yard is left by the gap in its roof", RING("height='60'") ROOF(-20, -60, 60, 60, 60),
     68, 80, 33, 20},
    {"a low roof is ducked under", ROOF(60, -900, 300, 900, 28), 0, 32, 12, 0},
    {"a yard within a yard",
     RING("height='50'") "<wall points='-120,-120 120,-120 120,120 -120,120 -120,-120' "
                         "height='110'/>",
     110, 120, 34, 0},
};

TEST_EACH(it_finds_its_way_out_and_back, RN_COUNT(traps)) {
    g_autofree char *level = g_strdup_printf(WALLS("%s") HUNTER(0, 0, FLYER), traps[_i].walls);
    g_autoptr(Play) play = scene_new(level, "0 move p1 200 0; 900 leave p1");
    Watch out = watch_until_state(play, RONDA_STATE_ATTACK);
    double strayed = rn_max(rn_max(out.ground.most.y, -out.ground.least.y), -out.ground.least.x);
    ck_assert_msg(out.highest >= traps[_i].least_top && out.highest <= traps[_i].most_top &&
                      out.lowest <= traps[_i].lowest &&
                      (traps[_i].detour > 0 ? strayed >= traps[_i].detour : strayed < 1e-6),
                  "%s: heights %g to %g, strayed %g", traps[_i].about, out.lowest, out.highest,
                  strayed);
    Watch back = watch_until_state(play, RONDA_STATE_PATROL);
    ck_assert_double_le(rn_max(out.longest_step, back.longest_step), 2.03);
    assert_at(play_position(play, "g"), 0, 0);
    ck_assert_double_eq(scene_height(play, "g"), 32);
}

TEST(a_sealed_room_holds_it) {
    g_autoptr(Play) play =
        scene_new(WALLS(RING("height='60'") ROOF(-60, -60, 60, 60, 60)) HUNTER(0, 0, FLYER),
                  "0 move p1 200 0");
    watch_until_state(play, RONDA_STATE_RETURN);
    ck_assert_int_eq(play_mind(play, "g").reason, RONDA_REASON_UNREACHABLE);
}

TEST(it_does_not_bite_through_a_roof) {
    g_autoptr(Play) play =
        scene_new(WALLS(ROOF(-60, -60, 60, 60, 48)) HUNTER(0, 0, "moves='fly' altitude='90'"),
                  "0 move p1 0 0");
    Watch watch = watch_until_state(play, RONDA_STATE_ATTACK);
    ck_assert_double_lt(scene_height(play, "g"), 48);
    ck_assert_double_gt(rn_distance(watch.ground.least, watch.ground.most), 60);
}

TEST(a_dead_flyer_drops_onto_what_is_under_it) {
    g_autoptr(Play) play = scene_new(WALLS(BLOCK(-20, -20, 20, 20, "height='12'")) SENTRY(FLYER),
                                     "1 damage g nobody 1000");
    play_until(play, 5);
    ck_assert(scene_height(play, "g") > 12 && scene_height(play, "g") < 32);
    play_until(play, 60);
    ck_assert_double_eq(scene_height(play, "g"), 12);
}

TEST(a_flock_leaves_a_yard_and_keeps_apart) {
    g_autoptr(Play) play =
        scene_new(WALLS(RING("height='90'")) HUNTER(0, 0, FLYER "count='20'"), "0 move p1 400 0");
    watch_until(play, 900);
    const RondaEnemies *flock = ronda_world_enemies(play->world);
    for (int32_t i = 0; i < flock->count; i++) {
        ck_assert_double_lt(rn_distance(flock->positions[i], (RondaVector){400, 0}), 150);
        for (int32_t k = 0; k < i; k++)
            ck_assert_double_gt(hypot(rn_distance(flock->positions[i], flock->positions[k]),
                                      flock->heights[i] - flock->heights[k]),
                                12);
    }
}

/* A town of rooms on a grid, each side and roof there or not by chance. */
enum {
    TOWN = 4,
    ROOM = 80,
    STOREY = 60
};

typedef struct Town {
    int east[TOWN][TOWN]; /* 0 for no wall, 1 for one up to the roofs, 2 for one without a top. */
    int south[TOWN][TOWN];
    bool roofed[TOWN][TOWN];
    bool reached[TOWN][TOWN][2]; /* Below the roofs, and above. */
} Town;

static void flood(Town *town, int x, int y, int above) {
    if (town->reached[x][y][above])
        return;
    town->reached[x][y][above] = true;
    if (!town->roofed[x][y])
        flood(town, x, y, !above);
    if (x + 1 < TOWN && town->east[x][y] <= above)
        flood(town, x + 1, y, above);
    if (x > 0 && town->east[x - 1][y] <= above)
        flood(town, x - 1, y, above);
    if (y + 1 < TOWN && town->south[x][y] <= above)
        flood(town, x, y + 1, above);
    if (y > 0 && town->south[x][y - 1] <= above)
        flood(town, x, y - 1, above);
}

static void add_side(GString *text, int kind, int x, int y, int to_x, int to_y) {
    if (kind)
        g_string_append_printf(text, "<wall points='%d,%d %d,%d' %s/>", x * ROOM, y * ROOM,
                               to_x * ROOM, to_y * ROOM, kind == 1 ? "height='60'" : "");
}

static char *build_town(Town *town, GRand *dice) {
    GString *text = g_string_new("<walls><wall points='0,0 320,0 320,320 0,320 0,0'/>");
    for (int x = 0; x < TOWN; x++)
        for (int y = 0; y < TOWN; y++) {
            town->east[x][y] = x + 1 < TOWN ? (g_rand_int_range(dice, 0, 5) + 1) / 2 : 0;
            town->south[x][y] = y + 1 < TOWN ? (g_rand_int_range(dice, 0, 5) + 1) / 2 : 0;
            add_side(text, town->east[x][y], x + 1, y, x + 1, y + 1);
            add_side(text, town->south[x][y], x, y + 1, x + 1, y + 1);
            if ((town->roofed[x][y] = g_rand_boolean(dice)))
                g_string_append_printf(text,
                                       "<wall points='%d,%d %d,%d %d,%d %d,%d' closed='true' "
                                       "kind='roof' z='%d' height='4'/>",
                                       x * ROOM, y * ROOM, x * ROOM + ROOM, y * ROOM,
                                       x * ROOM + ROOM, y * ROOM + ROOM, x * ROOM, y * ROOM + ROOM,
                                       STOREY);
        }
    return g_string_free(g_string_append(text, "</walls>" HUNTER(40, 40, FLYER)), FALSE);
}

TEST_EACH(it_gets_through_a_town_just_when_a_flood_of_its_rooms_does, seeds(60)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    Town town = {0};
    g_autofree char *level = build_town(&town, dice);
    flood(&town, 0, 0, 0);
    g_autoptr(Play) play = scene_new(level, "0 move p1 280 280");
    bool open = town.reached[TOWN - 1][TOWN - 1][0];
    watch_until_state(play, open ? RONDA_STATE_ATTACK : RONDA_STATE_RETURN);
}

TEST(in_a_maze_too_large_to_survey_the_navmesh_guides_it) {
    g_autoptr(GString) level =
        g_string_new("<walls><wall points='0,0 0,200 6000,200 6000,0 0,0'/>");
    for (int i = 1; i < 150; i++)
        g_string_append_printf(level, "<wall points='%d,%d %d,%d'/>", 40 * i, i % 2 ? 0 : 200,
                               40 * i, i % 2 ? 120 : 80);
    g_string_append(level, BLOCK(-50, 0, -40, 9, "height='60'") "</walls><nodes>" POST(
                               "g", 20, 20, FLYER "aggro-radius='9000' speed='600'") "</nodes>");
    g_autoptr(Play) play = scene_new(level->str, "0 move p1 5980 100");
    watch_until_state(play, RONDA_STATE_ATTACK);
}
