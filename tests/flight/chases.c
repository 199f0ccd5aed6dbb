/* Flyers off the rails, among models. */
#include "flight/aviary.h"

#define assert_near(value, wanted) ck_assert_double_eq_tol(value, wanted, 0.06)

static Aviary *yard_new(void) {
    Aviary *aviary = aviary_new();
    add_sheet(aviary, (RnBox){{-20, -20}, {60, 20}}, 0);
    return aviary;
}

/* A room from 10,-3 to 16,3, 3 high. Its wall at the greatest x has an opening in the middle. */
static void add_hut(Aviary *aviary, double width, double sill, double lintel) {
    add_box(aviary, (RondaPoint){9.8, -3.2, 3}, (RondaPoint){16.2, 3.2, 3.2});
    add_box(aviary, (RondaPoint){9.8, -3, 0}, (RondaPoint){10, 3, 3});
    add_box(aviary, (RondaPoint){9.8, -3.2, 0}, (RondaPoint){16.2, -3, 3});
    add_box(aviary, (RondaPoint){9.8, 3, 0}, (RondaPoint){16.2, 3.2, 3});
    add_box(aviary, (RondaPoint){16, -3, 0}, (RondaPoint){16.2, -width / 2, 3});
    add_box(aviary, (RondaPoint){16, width / 2, 0}, (RondaPoint){16.2, 3, 3});
    add_box(aviary, (RondaPoint){16, -3, -1}, (RondaPoint){16.2, 3, sill});
    add_box(aviary, (RondaPoint){16, -3, lintel}, (RondaPoint){16.2, 3, 3});
}

static void go_home(Aviary *aviary, RondaPoint home) {
    aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_LEAVE, .name = "p"});
    aviary_run_until(aviary, RONDA_STATE_PATROL);
    ck_assert_double_eq(rn_distance3(aviary_feet(aviary, 0), home), 0);
}

static double height_on_passing(Aviary *aviary, double x) {
    for (int tick = 0; aviary_feet(aviary, 0).x < x; tick++) {
        require(tick < 2000, "it never gets to %g", x);
        aviary_run(aviary, 1);
    }
    return aviary_feet(aviary, 0).z;
}

TEST(it_keeps_its_altitude_over_a_hill_ducks_under_a_bridge_and_comes_down_to_strike) {
    g_autoptr(Aviary) aviary = yard_new();
    add_quad(aviary, (RondaPoint){5, -20, 0}, (RondaPoint){12, -20, 2}, (RondaPoint){12, 20, 2},
             (RondaPoint){5, 20, 0});
    add_sheet(aviary, (RnBox){{12, -20}, {18, 20}}, 2);
    add_quad(aviary, (RondaPoint){18, -20, 2}, (RondaPoint){25, -20, 0}, (RondaPoint){25, 20, 0},
             (RondaPoint){18, 20, 2});
    add_box(aviary, (RondaPoint){35, -20, 1.2}, (RondaPoint){38, 20, 20});
    aviary_open(aviary, BIRD(0, 0, 0, ""));
    aviary_move_player(aviary, (RondaPoint){55, 0, 0});
    assert_near(height_on_passing(aviary, 3), 1.5);
    assert_near(height_on_passing(aviary, 16), 3.5);
    ck_assert_double_lt(height_on_passing(aviary, 36), 0.7);
    assert_near(height_on_passing(aviary, 46), 1.5);
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
    ck_assert_double_le(rn_distance3(aviary_feet(aviary, 0), (RondaPoint){55, 0, 0}), 0.8);
    go_home(aviary, (RondaPoint){0, 0, 1.5});
}

TEST(it_comes_in_by_a_window_at_the_back) {
    g_autoptr(Aviary) aviary = yard_new();
    add_hut(aviary, 0.7, 2, 2.6);
    aviary_open(aviary, BIRD(0, 0, 0, ""));
    aviary_move_player(aviary, (RondaPoint){10.3, 2.7, 0});
    ck_assert_double_gt(aviary_run_until(aviary, RONDA_STATE_ATTACK).most.x, 16.2);
    go_home(aviary, (RondaPoint){0, 0, 1.5});
}

TEST(a_tall_one_needs_a_tall_opening) {
    g_autoptr(Aviary) aviary = yard_new();
    add_hut(aviary, 0.7, 2, 2.6);
    aviary_open(aviary, BIRD(0, 0, 0, "body-height='0.7'"));
    aviary_move_player(aviary, (RondaPoint){13, 0, 0});
    aviary_run_until(aviary, RONDA_STATE_RETURN);
    ck_assert_double_lt(aviary_feet(aviary, 0).x, 10);
}

TEST(it_gets_home_through_a_slit_that_it_flew_straight_through) {
    g_autoptr(Aviary) aviary = yard_new();
    add_hut(aviary, 0.52, 0, 3);
    aviary_open(aviary, BIRD(20, 0, 0, ""));
    aviary_move_player(aviary, (RondaPoint){12, 0, 0});
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
    aviary_move_player(aviary, (RondaPoint){15, 2.5, 0});
    aviary_run(aviary, 200);
    ck_assert_double_gt(aviary_feet(aviary, 0).y, 1.5);
    aviary->least_room = 0.5;
    go_home(aviary, (RondaPoint){20, 0, 1.5});
}

TEST(it_feels_its_way_out_of_a_crevice) {
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){-2, -3, 0}, (RondaPoint){1.5, -0.255, 3});
    add_box(aviary, (RondaPoint){-2, 0.255, 0}, (RondaPoint){1.5, 3, 3});
    add_box(aviary, (RondaPoint){-2, -3, 3}, (RondaPoint){1.5, 3, 4});
    aviary_open(aviary, BIRD(0, 0, 0, ""));
    aviary_move_player(aviary, (RondaPoint){0, 8, 0});
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
}

TEST(it_dives_down_a_well_onto_the_player) {
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){-3, -3, 0}, (RondaPoint){-0.6, 3, 9});
    add_box(aviary, (RondaPoint){0.6, -3, 0}, (RondaPoint){3, 3, 9});
    add_box(aviary, (RondaPoint){-3, -3, 0}, (RondaPoint){3, -0.6, 9});
    add_box(aviary, (RondaPoint){-3, 0.6, 0}, (RondaPoint){3, 3, 9});
    aviary_open(aviary, BIRD(8, 1, 0, "body-height='1.8'"));
    aviary_move_player(aviary, (RondaPoint){-0.3, 0, 0});
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
    ck_assert_double_le(aviary_feet(aviary, 0).z, 0.8);
    go_home(aviary, (RondaPoint){8, 1, 1.5});
}

/* Each stands across the yard at x = 5, between the flyer and the player. */
static const struct {
    const char *body;
    double least_top;
    double most_top;
    double least_aside;
} drawn[] = {
    {"<walls><wall points='5,-19 5,19' z='0' height='4'/></walls>", 4, 4.6, 0},
    {"<walls><wall points='5,-19 5,19' z='0.8' height='30'/></walls>", 1.4, 1.5, 0},
    {"<walls><wall points='4,-3 6,-3 6,3 4,3' closed='true'/></walls>", 1.4, 1.5, 3.25},
    {"<doors><door id='d' points='5,-19 5,19' z='0' height='3' locked='true'/></doors>", 3, 3.6, 0},
    {"<doors><door id='d' points='5,-4 5,4' locked='true'/></doors>", 1.4, 1.5, 4.25},
    {"<doors><door id='d' points='5,-19 5,19'/></doors>", 1.4, 1.5, 0},
    {"<areas><area id='a' points='4,-19 6,-19 6,19 4,19' terrain='water' z='3' depth='3'/></areas>",
     3, 4.6, 0},
};

TEST_EACH(it_minds_what_is_drawn, RN_COUNT(drawn)) {
    g_autoptr(Aviary) aviary = yard_new();
    g_autofree char *body = g_strconcat(drawn[_i].body, BIRD(0, 0, 0, ""), NULL);
    aviary_open(aviary, body);
    aviary_move_player(aviary, (RondaPoint){10, 0, 0});
    RnVolume out = aviary_run_until(aviary, RONDA_STATE_ATTACK);
    double aside = rn_max(out.most.y, -out.least.y);
    ck_assert_msg(out.most.z >= drawn[_i].least_top && out.most.z <= drawn[_i].most_top + 1e-6 &&
                      aside >= drawn[_i].least_aside && aside <= drawn[_i].least_aside + 1,
                  "it rose to %g, and went %g aside", out.most.z, aside);
    go_home(aviary, (RondaPoint){0, 0, 1.5});
}

TEST(it_plans_again_when_an_obstacle_stops_the_way_and_when_that_goes) {
    g_autoptr(Aviary) aviary = yard_new();
    add_hut(aviary, 1, 0, 2);
    aviary_open(aviary, BIRD(0, 0, 0, ""));
    aviary_move_player(aviary, (RondaPoint){12, 0, 0});
    aviary_run(aviary, 30);
    RondaInput plug = {.type = RONDA_INPUT_OBSTACLE,
                       .name = "plug",
                       .position = {16.1, 0},
                       .radius = 0.6,
                       .height = 2};
    aviary_tell(aviary, plug);
    aviary_run_until(aviary, RONDA_STATE_PATROL);
    plug.radius = 0;
    aviary_tell(aviary, plug);
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
}

/* The watch holds each to its side of the surface. */
TEST_EACH(no_flyer_crosses_the_surface_of_a_liquid, 2) {
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){4, -6, 0}, (RondaPoint){5, 6, 3.8});
    aviary->material = RN_LIQUID;
    add_box(aviary, (RondaPoint){-20, -20, -1}, (RondaPoint){60, 20, 4});
    aviary_open(aviary, _i ? BIRD(0, 0, 0, "altitude='9'") : BIRD(0, 0, 4, ""));
    RondaPoint home = aviary_feet(aviary, 0);
    assert_near(home.z, _i ? 3.5 : 5.5);
    aviary_move_player(aviary, (RondaPoint){10, 0, _i ? 0 : 4});
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
    aviary_move_player(aviary, (RondaPoint){0, 0, _i ? 7 : 0});
    aviary_run_until(aviary, RONDA_STATE_PATROL);
    ck_assert_double_eq(rn_distance3(aviary_feet(aviary, 0), home), 0);
}

TEST(it_flees_off_a_roof_and_down_to_its_altitude) {
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){-5, -5, 0}, (RondaPoint){2, 5, 4});
    aviary_open(aviary, BIRD(0, 0, 4, "coward='true'"));
    aviary_move_player(aviary, (RondaPoint){-3, 0, 4});
    ck_assert_double_le(aviary_run(aviary, 600).most.z, 5.5 + 1e-6);
    ck_assert_double_gt(aviary_feet(aviary, 0).x, 20);
    assert_near(aviary_feet(aviary, 0).z, 1.5);
}

TEST(it_orbits_within_reach_in_a_room) {
    g_autoptr(Aviary) aviary = yard_new();
    add_hut(aviary, 1, 0, 2);
    aviary_open(aviary,
                BIRD(20, 0, 0, "orbit='true' attack-range='3' keep-away='1.5' speed='2.9'"));
    aviary_move_player(aviary, (RondaPoint){13, 0, 0});
    aviary_run_until(aviary, RONDA_STATE_ATTACK);
    aviary_run(aviary, 120);
    RnVolume ring = aviary_run(aviary, 400);
    ck_assert(ring.least.x < 12 && ring.most.x > 14 && ring.least.y < -1 && ring.most.y > 1);
    ck_assert_double_lt(ring.most.z - ring.least.z, 0.1);
    ck_assert_int_eq(aviary_state(aviary, 0), RONDA_STATE_ATTACK);
}

TEST(it_searches_on_the_storey_of_a_noise) {
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){-6, -6, 3}, (RondaPoint){6, 6, 3.2});
    aviary_open(aviary, BIRD(0, 0, 0, ""));
    aviary_tell(aviary, (RondaInput){
                            .type = RONDA_INPUT_NOISE, .position = {1, 1}, .z = 3.2, .radius = 30});
    aviary_run_until(aviary, RONDA_STATE_SEARCH);
    aviary_run_until(aviary, RONDA_STATE_RETURN);
    assert_near(aviary_feet(aviary, 0).z, 4.7);
    aviary_run_until(aviary, RONDA_STATE_PATROL);
}

TEST(a_push_ends_at_a_wall_and_a_place_in_a_solid_is_mended) {
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){1, -1, 0}, (RondaPoint){2, 1, 5});
    aviary_open(aviary, BIRD(0, 0, 0, ""));
    aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_PUSH, .name = "g", .dx = 3, .seconds = 1});
    assert_near(aviary_run_until(aviary, RONDA_STATE_PATROL).most.x, 0.75);
    static const RondaPoint places[] = {{1.5, 0.2, 2}, {2.1, 0, 2}, {5, 0, -3}};
    for (int i = 0; i < RN_COUNT(places); i++) {
        aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_PLACE,
                                         .name = "g",
                                         .position = rn_on_plan(places[i]),
                                         .z = places[i].z});
        ronda_world_step(aviary->world);
        RondaPoint feet = aviary_feet(aviary, 0);
        ck_assert_msg(feet.z >= 0 && (fabs(feet.x - 1.5) >= 0.749 || fabs(feet.y) >= 1.249),
                      "it is at %g,%g,%g", feet.x, feet.y, feet.z);
        aviary_run_until(aviary, RONDA_STATE_PATROL);
    }
}

TEST_EACH(a_dead_one_drops_to_the_floor_under_it, 3) {
    static const char *const birds[] = {BIRD(0, 0, 3.2, ""), BIRD(0, 0, 0, ""), BIRD(0, 30, 2, "")};
    g_autoptr(Aviary) aviary = yard_new();
    add_box(aviary, (RondaPoint){-6, -6, 3}, (RondaPoint){6, 6, 3.2});
    aviary_open(aviary, birds[_i]);
    aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_DAMAGE, .name = "g", .amount = 1000});
    aviary_run(aviary, 120);
    ck_assert_double_eq(aviary_feet(aviary, 0).z, _i ? 0 : 3.2);
}

TEST_EACH(without_models_too_its_height_takes_it_under_a_roof, 2) {
    g_autofree char *text = g_strdup_printf(
        "<walls><wall points='60,-900 300,-900 300,900 60,900' closed='true' kind='roof' z='60' "
        "height='900'/></walls><nodes><node id='g' x='0' y='0' next='g' spawn='true' moves='fly' "
        "aggro-radius='900' body-height='%d'/></nodes>",
        _i ? 40 : 0);
    g_autoptr(Aviary) aviary = aviary_new();
    aviary->level = test_level(text);
    aviary->world = ronda_world_new(aviary->level, NULL, NULL);
    aviary_move_player(aviary, (RondaPoint){500, 0, 0});
    for (int tick = 0; tick < 600 && aviary_feet(aviary, 0).x < 180; tick++)
        ronda_world_step(aviary->world);
    RondaPoint feet = aviary_feet(aviary, 0);
    ck_assert_msg(feet.x >= 180 && (_i ? feet.z <= 20 : feet.z > 20), "it is at %g,%g", feet.x,
                  feet.z);
}
