/* Ground that ends in more than a step, seen from the top. */
#include "bake/bake.h"
#include "check/check.h"
#include "moving/scenes.h"

#define GROUND(id, left, top, right, bottom, more)                                                 \
    AREA(id, left, top, right, bottom, "terrain='ground' " more)
#define MESA(more) "<areas>" GROUND("mesa", 100, -100, 300, 100, more) "</areas>"

/* A ramp comes up to it from the south. */
#define RAMPED(z)                                                                                  \
    "<areas>" GROUND("mesa", 100, -100, 300, 100, "cliffs='true' z='" #z "'")                      \
        GROUND("ramp", 180, 100, 240, 300, "cliffs='true' uphill='270' rise='" #z "'") "</areas>"
#define ONTO(settings) SHUTTLE(0, 0, settings, 200, 0, "")

static const struct {
    const char *level;
    const char *problems;
} cases[] = {
    {MESA("z='60' cliffs='true'") ONTO(""), "link-blocked link-blocked "},
    {MESA("z='-60' cliffs='true'") ONTO(""), "link-blocked link-blocked "},
    {MESA("z='12.8' cliffs='true'") ONTO(""), ""},
    {MESA("z='60' cliffs='true'") ONTO("") "<defaults step-height='60'/>", ""},
    {MESA("z='60' cliffs='true'") ONTO("moves='hop' hop-height='60'"), ""},
    {MESA("z='60' cliffs='true'") ONTO("moves='hop' hop-height='50'"),
     "link-blocked link-blocked "},
    {MESA("z='20' cliffs='true'") ONTO("moves='fly'"), ""},
    {MESA("z='60' cliffs='true'") ONTO("climbs='true'"), "link-blocked link-blocked "},
    {MESA("z='60' cliffs='true'") ONTO("") "<defaults link='path'/>", "no-way no-way "},
    {RAMPED(60) ONTO("") "<defaults link='path'/>", ""},
    {RAMPED(60) SHUTTLE(210, 350, "", 210, 0, ""), ""},
    {RAMPED(60) SHUTTLE(100, 290, "", 300, 290, ""), ""},
    {RAMPED(60) SHUTTLE(100, 200, "", 300, 200, ""), "link-blocked link-blocked "},
    {MESA("z='60'") ONTO(""), "open-cliff "},
    {MESA("z='60' cliffs='false'") ONTO(""), ""},
    {MESA("z='9'") ONTO(""), ""},
    {MESA("z='60'") WALLS(BLOCK(100, -100, 300, 100, "")), ""},
};

TEST_EACH(a_cliff_stops_the_links_of_those_who_cannot_get_over_it, RN_COUNT(cases)) {
    g_autoptr(RondaLevel) level = test_level(cases[_i].level);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(GString) codes = g_string_new(NULL);
    for (int32_t i = 0; i < report.problems.count; i++)
        g_string_append_printf(codes, "%s ", report.problems.items[i].type->code);
    ck_assert_str_eq(codes->str, cases[_i].problems);
}

static const char *const climbers[] = {
    RAMPED(60) HUNTER(0, 0, ""),
    RAMPED(60) HUNTER(0, 0, "moves='hop'"),
    RAMPED(60) ONTO("link='path' speed='120' sight-range='0'"),
};

TEST_EACH(a_chaser_and_a_path_link_take_the_ramp, RN_COUNT(climbers)) {
    g_autoptr(Play) play = scene_new(climbers[_i], _i < 2 ? "0 move p1 200 -30" : "");
    double south = 0;
    for (int tick = 0; rn_distance(play_position(play, "g"), (RondaVector){200, 0}) > 9; tick++) {
        require(tick < 600, "it never gets up");
        play_until(play, tick);
        south = rn_max(south, play_position(play, "g").y);
    }
    ck_assert_double_ge(scene_height(play, "g"), 60);
    ck_assert_double_gt(south, 200);
}

TEST(a_flyer_rises_over_a_cliff) {
    g_autoptr(Play) play =
        scene_new(MESA("z='90' cliffs='true'") HUNTER(0, 0, "moves='fly'"), "0 move p1 250 0");
    ck_assert_double_le(watch_until(play, 400).longest_step, 2.03);
    ck_assert_double_gt(play_position(play, "g").x, 200);
}

TEST(a_player_slides_up_to_a_cliff_and_no_further) {
    g_autoptr(Play) play = scene_new(RAMPED(60), "");
    assert_at(ronda_world_slide(play->world, NULL, (RondaVector){0, 0}, (RondaVector){200, 0}, 5),
              95, 0);
    assert_at(
        ronda_world_slide(play->world, NULL, (RondaVector){210, 350}, (RondaVector){210, 0}, 5),
        210, 0);
}

TEST(a_level_whose_cliffs_are_all_low_or_on_another_layer_keeps_its_floor) {
    g_autoptr(Play) play =
        scene_new("<areas>" GROUND("step", 100, -100, 300, 100, "z='5' cliffs='true'")
                      GROUND("mesa", 100, -100, 300, 100,
                             "z='60' cliffs='true' layer='up'") "</areas>" HUNTER(0, 0, ""),
                  "0 move p1 200 0");
    play_until_state(play, RONDA_STATE_ATTACK);
}

TEST(a_change_of_height_that_moves_a_cliff_calls_for_a_new_bake) {
    g_autoptr(RondaLevel) low = test_level(RAMPED(40) HUNTER(0, 0, ""));
    g_autoptr(RondaLevel) high = test_level(RAMPED(60) HUNTER(0, 0, ""));
    ck_assert_uint_ne(bake_fingerprint(low), bake_fingerprint(high));
}

static RondaVector random_point(GRand *dice) {
    return (RondaVector){g_rand_double_range(dice, 0, 400), g_rand_double_range(dice, 0, 400)};
}

static RondaLevel *random_terraces(GRand *dice, const char *rest) {
    g_autoptr(GString) text = g_string_new("<areas>");
    for (int i = 0; i < 5; i++) {
        int x = 40 * g_rand_int_range(dice, 0, 7);
        int y = 40 * g_rand_int_range(dice, 0, 7);
        int right = x + 40 * g_rand_int_range(dice, 1, 5);
        int bottom = y + 40 * g_rand_int_range(dice, 1, 5);
        g_string_append_printf(text,
                               "<area id='a%d' terrain='ground' cliffs='true' z='%d' rise='%d' "
                               "points='%d,%d %d,%d %d,%d %d,%d'/>",
                               i, 10 * g_rand_int_range(dice, -2, 5), i % 2 * 50, x, y, right, y,
                               right, bottom, x, bottom);
    }
    g_string_append_printf(text, "</areas>%s", rest);
    return test_level(text->str);
}

TEST_EACH(a_line_meets_a_cliff_just_where_the_ground_leaps_by_more_than_a_step, 10) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(RondaLevel) level = random_terraces(dice, "");
    g_auto(RnArena) arena = {0};
    const RnScene *scene = rn_scene_new(&arena, level);
    int leaps = 0;
    for (int i = 0; i < 3000; i++) {
        RondaVector point = random_point(dice);
        *(i % 2 ? &point.x : &point.y) = 40 * g_rand_int_range(dice, 0, 11);
        RondaVector across = {i % 2 * 1e-6, (1 - i % 2) * 1e-6};
        RnSegment line = {rn_subtract(point, across), rn_add(point, across)};
        double leap = fabs(rn_ground_height(scene, (RnPlace){line.from}) -
                           rn_ground_height(scene, (RnPlace){line.to}));
        bool blocked = rn_walls_block(&scene->walls, (RnWallFilter){0, RN_STOPS_FEET}, line);
        require(blocked == (leap > 12.8), "a leap of %g at %g,%g", leap, point.x, point.y);
        leaps += blocked;
    }
    ck_assert_int_gt(leaps, 0);
}

/* Two units of the steepest ramp rise by 2.5. */
TEST_EACH(no_chaser_takes_more_than_a_step_and_each_gets_home, seeds(20)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(Play) play = play_level(random_terraces(dice, HUNTER(-20, 140, "")), "");
    double height = 0;
    for (int tick = 0; tick < 1200; tick++) {
        RondaVector point = random_point(dice);
        if (tick % 200 == 0)
            place_player(play, point.x, point.y);
        play_until(play, tick);
        require(fabs(scene_height(play, "g") - height) <= 12.8 + 2.5, "it leaps at tick %d", tick);
        height = scene_height(play, "g");
    }
    RondaInput leave = {sizeof leave, RONDA_INPUT_LEAVE, "p"};
    ck_assert(ronda_world_tell(play->world, &leave, NULL));
    play_until_state(play, RONDA_STATE_PATROL);
}
