/* The played intruder: walking, falling, jumping, climbing, swimming and crossing gaps. */
#include "moving/scenes.h"

#include "geometry/vector.h"

#define FLOOR BLOCK(0, 400, 960, 420, "")
#define START(x, y, more) "<intruder x='" #x "' y='" #y "' speed='120' " more "/>"

typedef struct Hero {
    Play *play;
    RondaIntruder now;
    double least_y;
} Hero;

static void hero_clear(Hero *hero) {
    play_free(hero->play);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Hero, hero_clear)

static void hold(Hero *hero, int ticks, RondaControls controls) {
    controls.size = sizeof controls;
    for (int i = 0; i < ticks; i++) {
        require(ronda_world_steer(hero->play->world, &hero->now, &controls, &hero->now), "refused");
        hero->least_y = rn_min(hero->least_y, hero->now.position.y);
    }
}

static Hero hero_new(const char *level) {
    Hero hero = {play_new(level, ""), {.size = sizeof hero.now}, INFINITY};
    play_until(hero.play, 0);
    hold(&hero, 1, (RondaControls){0});
    return hero;
}

static const RondaControls still = {0};
static const RondaControls east = {.way = {1, 0}};

static const struct {
    const char *level;
    RondaControls controls;
    int ticks;
    RondaVector end;
    double z;
} walks[] = {
    {YARD(START(100, 100, "")), {.way = {3, 4}}, 50, {160, 180}},
    {YARD(START(100, 100, "")), {.way = {0.5, 0}}, 50, {150, 100}},
    {YARD(START(100, 100, "")), {.way = {1, 0}, .crouch = true}, 50, {150, 100}},
    {YARD(WALLS(BLOCK(150, 0, 300, 200, "height='20'")) START(100, 100, "")),
     {.way = {1, 0}},
     50,
     {142, 100}},
    {YARD(WALLS(BLOCK(150, 0, 300, 200, "height='20'")) LADDER(130, 80, 170, 120)
              START(100, 100, "")),
     {.way = {1, 0}},
     50,
     {200, 100},
     20},
    {YARD(WATER(150, 0, 300, 200) START(100, 100, "")), {.way = {1, 0}}, 50, {200, 100}},

    {PLATFORMER(WALLS(FLOOR) START(100, 50, "")), {0}, 0, {100, 392}},
    {PLATFORMER(WALLS(FLOOR) START(100, 50, "")), {.way = {0, -1}}, 30, {100, 392}},
    {PLATFORMER(WALLS(FLOOR BLOCK(150, 396, 300, 400, "")) START(100, 392, "")),
     {.way = {1, 0}},
     50,
     {200, 388}},
    {PLATFORMER(WALLS(FLOOR BLOCK(150, 380, 300, 400, "")) START(100, 392, "")),
     {.way = {1, 0}},
     50,
     {150 - 0.65 * 8, 392}},
    {PLATFORMER(WALLS(FLOOR "<wall points='150,400 250,300'/>") START(100, 392, "")),
     {.way = {1, 0}},
     50,
     {200, 342}},
    {PLATFORMER(WALLS(FLOOR BLOCK(0, 300, 120, 400, "")) START(100, 292, "")),
     {.way = {1, 0}},
     60,
     {220, 392}},
    {PLATFORMER(WALLS(FLOOR "<wall points='0,300 200,300' kind='platform'/>") START(100, 0, "")),
     {.way = {0, 1}},
     60,
     {100, 392}},
    {PLATFORMER(WALLS(FLOOR) LADDER(90, 300, 110, 400) START(100, 392, "")),
     {.way = {0, -1}},
     90,
     {100, 292}},
    {PLATFORMER(WALLS(FLOOR) LADDER(90, 300, 110, 400) START(100, 200, "")),
     {.way = {0, 1}},
     90,
     {100, 392}},
    {PLATFORMER(WALLS(FLOOR) WATER(0, 300, 400, 400) START(100, 350, "")), {0}, 60, {100, 350}},
};

TEST_EACH(the_intruder_goes_where_the_ground_lets_it, G_N_ELEMENTS(walks)) {
    g_auto(Hero) hero = hero_new(walks[_i].level);
    hold(&hero, walks[_i].ticks, walks[_i].controls);
    assert_at(hero.now.position, walks[_i].end.x, walks[_i].end.y);
    ck_assert_double_eq(hero.now.z, walks[_i].z);
    ck_assert(!hero.now.airborne && !hero.now.lost);
}

TEST(a_jump_is_as_high_as_the_level_says) {
    g_auto(Hero) hero = hero_new(PLATFORMER(WALLS(FLOOR) START(100, 392, "jump-height='50'")));
    hold(&hero, 30, (RondaControls){.jump = true});
    ck_assert(hero.now.airborne);
    hold(&hero, 30, still);
    ck_assert_double_eq_tol(hero.least_y, 342, 0.05);
    assert_at(hero.now.position, 100, 392);
}

TEST(it_jumps_through_a_platform_and_not_through_a_ceiling) {
    g_auto(Hero) hero = hero_new(PLATFORMER(
        WALLS(FLOOR "<wall points='0,350 200,350' kind='platform'/><wall points='0,300 200,300'/>")
            START(100, 392, "")));
    for (int i = 0; i < 2; i++) {
        hold(&hero, 1, (RondaControls){.jump = true});
        hold(&hero, 60, still);
        assert_at(hero.now.position, 100, 342);
    }
    ck_assert_double_gt(hero.least_y, 305);
}

TEST(a_steep_slope_is_not_climbed) {
    g_auto(Hero) hero =
        hero_new(PLATFORMER(WALLS(FLOOR "<wall points='150,400 300,100'/>") START(100, 392, "")));
    hold(&hero, 600, (RondaControls){.way = {1, 0}, .jump = true});
    ck_assert_double_ge(hero.least_y, 392 - 64 - 4);
}

TEST(one_who_falls_out_of_the_level_is_lost) {
    g_auto(Hero) hero = hero_new(PLATFORMER(WALLS(BLOCK(0, 400, 120, 420, "")) START(100, 0, "")));
    hold(&hero, 120, east);
    ck_assert(hero.now.lost);
    RondaVector end = hero.now.position;
    hold(&hero, 20, (RondaControls){.way = {1, 0}, .jump = true});
    assert_at(hero.now.position, end.x, end.y);
}

TEST(a_gap_link_leads_to_another_layer_and_one_way) {
    g_auto(Hero) hero =
        hero_new(YARD("<layers><layer id='up'/></layers>" WALL("150,0 150,600", "") START(
            100, 100,
            "") "<gaps><gap points='120,100 200,100' to-layer='up' one-way='true'/></gaps>"));
    const RondaControls cross = {.cross = true};
    hold(&hero, 5, cross);
    assert_at(hero.now.position, 100, 100);
    ck_assert(!hero.now.at_gap);
    hold(&hero, 10, east);
    ck_assert(hero.now.at_gap);
    hold(&hero, 39, cross);
    ck_assert_str_eq(hero.now.layer, "");
    hold(&hero, 20, cross);
    assert_at(hero.now.position, 200, 100);
    ck_assert_str_eq(hero.now.layer, "up");
}

TEST(from_the_side_a_gap_link_is_a_jump) {
    g_auto(Hero) hero = hero_new(PLATFORMER(
        WALLS(FLOOR) START(100, 392, "") "<gaps><gap points='100,390 500,390'/></gaps>"));
    hold(&hero, 1, (RondaControls){.cross = true});
    hold(&hero, 120, still);
    assert_at(hero.now.position, 500, 392);
    ck_assert_double_eq_tol(hero.least_y, 292, 2);
}

TEST(a_throw_falls_short_of_a_wall_and_within_its_range) {
    g_auto(Hero) hero =
        hero_new(YARD(WALL("150,0 150,600", "") START(100, 100, "throw-range='80'")));
    const RondaPoint feet = {100, 100};
    const RondaWorld *world = hero.play->world;
    assert_at(rn_on_plan(ronda_world_throw(world, NULL, feet, (RondaPoint){120, 130})), 120, 130);
    assert_at(rn_on_plan(ronda_world_throw(world, NULL, feet, (RondaPoint){100, 400})), 100, 180);
    double x = ronda_world_throw(world, NULL, feet, (RondaPoint){400, 100}).x;
    ck_assert(x > 148 && x < 150);
}

TEST(nonsense_is_refused) {
    g_auto(Hero) hero = hero_new(YARD(START(100, 100, "")));
    RondaWorld *world = hero.play->world;
    RondaIntruder next = hero.now;
    ck_assert(!ronda_world_steer(world, &hero.now,
                                 &(RondaControls){sizeof(RondaControls), {NAN, 0}}, &next));
    hero.now.layer = "nowhere";
    ck_assert(!ronda_world_steer(world, &hero.now, NULL, &next));
    g_autoptr(Play) empty = play_new(YARD(""), "");
    ck_assert(!ronda_world_steer(empty->world, NULL, NULL, &next));
}

/* Among slabs at any slant, with the keys mashed. */
TEST_EACH(it_never_passes_a_wall_nor_outruns_its_speed, seeds(30)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) walls = g_string_new(FLOOR);
    for (int i = 0; i < 40; i++) {
        int x = g_rand_int_range(dice, 0, 900);
        int y = g_rand_int_range(dice, 200, 420);
        g_string_append_printf(walls, "<wall points='%d,%d %d,%d'/>", x, y,
                               x + g_rand_int_range(dice, 0, 90),
                               y + g_rand_int_range(dice, -50, 50) * g_rand_boolean(dice) + 1);
    }
    g_autofree char *level =
        g_strdup_printf(PLATFORMER(WALLS("%s") START(480, 50, "")), walls->str);
    g_auto(Hero) hero = hero_new(level);
    RondaControls controls = {0};
    double travelled = 0;
    for (int tick = 0; tick < 2000; tick++) {
        if (tick % 20 == 0)
            controls = (RondaControls){.way = {g_rand_int_range(dice, -1, 2), 0},
                                       .jump = g_rand_boolean(dice)};
        RondaVector from = hero.now.position;
        hold(&hero, 1, controls);
        RondaVector to = hero.now.position;
        require(fabs(to.x - from.x) <= 2 + 1e-6, "tick %d: %g across", tick, to.x - from.x);
        require(!goes_through_wall(hero.play->level, from, 0, to, 0, ""), "tick %d", tick);
        travelled += rn_distance(from, to);
    }
    ck_assert_double_gt(travelled, 200);
}
