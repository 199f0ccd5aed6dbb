/* The forms in space of a game's questions. */
#include "floors/blocks.h"

#define BODIES (RONDA_MASK_ENEMIES | RONDA_MASK_PLAYERS)

static Play *play_house(const char *script) {
    g_autofree Blocks *house = house_new();
    const char *nodes = "<nodes>" POST("g", 5, 15, "z='3' faction='players'")
        POST("h", 5, 15, "faction='players'") "</nodes>";
    Play *play = play_level(blocks_level(house, "", nodes), script);
    play_until(play, 0);
    return play;
}

static void assert_point(RondaPoint point, RondaPoint expected) {
    require(rn_distance3(point, expected) < 1e-6, "it is %g,%g,%g", point.x, point.y, point.z);
}

static const struct {
    RondaPoint from;
    RondaPoint to;
    RondaThing thing;
    const char *name;
    RondaPoint point;
    RondaPoint normal;
} rays[] = {
    {{8, 8, 1}, {8, 8, 9}, RONDA_THING_MODEL, "house", {8, 8, 2.75}, {0, 0, -1}},
    {{20, 10, 1}, {30, 10, 1}, RONDA_THING_MODEL, "house", {23, 10, 1}, {-1, 0, 0}},
    {{9, 15, 4}, {0, 15, 4}, RONDA_THING_ENEMY, "g", {5.3, 15, 4}, {1, 0, 0}},
    {{9, 15, 1}, {0, 15, 1}, RONDA_THING_ENEMY, "h", {5.3, 15, 1}, {1, 0, 0}},
    {{5, 15, 9}, {5, 15, 0}, RONDA_THING_ENEMY, "g", {5, 15, 4.8}, {0, 0, 1}},
    {{5, 15, 1}, {5, 15, 9}, RONDA_THING_MODEL, "house", {5, 15, 2.75}, {0, 0, -1}},
    {{9, 15, 2}, {0, 15, 2}, RONDA_THING_NONE, NULL, {0, 15, 2}},
    {{9, 9, 4}, {0, 9, 4}, RONDA_THING_OBSTACLE, "o", {3, 9, 4}, {1, 0, 0}},
    {{9, 9, 1}, {0, 9, 1}, RONDA_THING_NONE, NULL, {0, 9, 1}},
};

TEST_EACH(a_ray_hits_what_is_at_its_height, RN_COUNT(rays)) {
    g_autoptr(Play) play = play_house("0 obstacle o 2 9 1 z=3.5");
    RondaHit hit = {.size = sizeof hit};
    ronda_world_cast_3d(play->world, NULL, rays[_i].from, rays[_i].to, BODIES | RONDA_MASK_SOLID,
                        &hit);
    ck_assert_int_eq(hit.thing, rays[_i].thing);
    ck_assert_pstr_eq(hit.name, rays[_i].name);
    assert_point(rn_point(hit.position, hit.z), rays[_i].point);
    assert_point(rn_point(hit.normal, hit.normal_z), rays[_i].normal);
    ck_assert_double_eq_tol(hit.distance, rn_distance3(rays[_i].from, rays[_i].point), 1e-9);
}

TEST(a_look_stops_at_a_model_in_either_form) {
    g_autoptr(Play) play = play_house("");
    assert_point(
        ronda_world_look_3d(play->world, NULL, (RondaPoint){8, 8, 9}, (RondaPoint){8, 8, 0}),
        (RondaPoint){8, 8, 3});
    assert_at(ronda_world_look(play->world, NULL, (RondaVector){20, 10}, (RondaVector){29, 10}), 23,
              10);
}

TEST(a_sphere_holds_those_who_reach_into_it) {
    g_autoptr(Play) play = play_house("");
    RondaNeighbour found[2];
    RondaPoint centre = {6, 15, 3};
    ck_assert_int_eq(ronda_world_within_3d(play->world, NULL, centre, 1.3, BODIES, found, 2), 1);
    ck_assert_int_eq(ronda_world_within_3d(play->world, NULL, centre, 1.4, BODIES, found, 2), 2);
    ck_assert_str_eq(found[0].name, "g");
    ck_assert_double_eq(found[0].z, 3);
    ck_assert_double_eq_tol(found[1].distance, hypot(1, 1.2), 1e-9);
    ck_assert_int_eq(
        ronda_world_within_3d(play->world, NULL, centre, 9, BODIES | RONDA_MASK_OPAQUE, found, 2),
        1);
    ck_assert_str_eq(found[0].name, "g");
}

TEST(a_slide_takes_the_stairs_and_no_drop) {
    g_autoptr(Play) play = play_house("");
    RondaPoint feet = {20, 3.5, 0};
    for (int i = 0; i < 240; i++)
        feet =
            ronda_world_slide_3d(play->world, NULL, feet, (RondaVector){feet.x - 0.05, 3.5}, 0.3);
    assert_point(feet, (RondaPoint){8, 3.5, 3});
    feet =
        ronda_world_slide_3d(play->world, NULL, (RondaPoint){8, 9, 3}, (RondaVector){20, 9}, 0.3);
    ck_assert(feet.x > 11 && feet.x <= 12 && feet.z == 3);
}

TEST(a_slide_stops_only_at_those_on_its_floor) {
    g_autoptr(Play) play = play_house("0 remove h");
    RondaVector past = {2, 15};
    assert_point(ronda_world_slide_3d(play->world, NULL, (RondaPoint){8, 15, 0}, past, 0.3),
                 (RondaPoint){2, 15, 0});
    assert_point(ronda_world_slide_3d(play->world, NULL, (RondaPoint){8, 15, 3}, past, 0.3),
                 (RondaPoint){5.6, 15, 3});
}

TEST(a_path_leads_from_one_floor_to_that_over_it) {
    g_autoptr(Play) play = play_house("");
    RondaWaypoint points[32];
    int32_t count =
        ronda_world_path_3d(play->world, (RondaEnemy){0}, 0, NULL, (RondaPoint){5, 9, 1}, NULL,
                            (RondaPoint){5, 9, 4}, points, 32);
    ck_assert(count > 2 && count <= 32);
    const RondaWaypoint *last = &points[count - 1];
    assert_point(rn_point(points->position, points->z), (RondaPoint){5, 9, 0});
    assert_point(rn_point(last->position, last->z), (RondaPoint){5, 9, 3});
    ck_assert_double_gt(last->distance, 2 * 12);
}

TEST(the_way_of_an_enemy_has_the_heights_of_the_ground) {
    g_autoptr(Play) play = play_new(SENTRY("") "<areas><area id='a' terrain='ground' z='9' "
                                               "points='50,-9 99,-9 99,9 50,9'/></areas>",
                                    "0 order g go x=70 y=0");
    play_until(play, 5);
    RondaPoint corners[4];
    ck_assert_int_eq(ronda_enemy_way_3d(play->world, play_enemy(play, "g"), corners, 4), 1);
    assert_point(corners[0], (RondaPoint){70, 0, 9});
}
