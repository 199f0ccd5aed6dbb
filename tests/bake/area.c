/* The area that is baked, against measuring the distance to the walls. */
#include "base/angle.h"
#include "mesh/mesh.h"
#include "nav/scenes.h"
#include "scene/walls.h"
#include "support/test.h"

static bool has_room(const RnWalls *walls, RnSegment line, double room) {
    RnWallFilter filter = {0, RN_STOPS_FEET};
    return rn_walls_at(walls, filter, line.from) == RN_NONE &&
           rn_walls_nearest(walls, filter, line, room).wall == RN_NONE;
}

/* No side comes nearer a wall than the radius, and every place with a little more room than that
 * is in exactly one polygon. */
static void check_area(const Scene *scene, GRand *dice, double leeway) {
    g_auto(RnArena) arena = {0};
    RnWalls walls;
    rn_walls_build(&walls, &arena, scene->level);
    int32_t count;
    const RnPolygon *polygons = rn_nav_polygons(scene->nav, RN_DISC(scene->radius), &count);
    for (int32_t i = 0; i < count; i++)
        for (int side = 0; side < polygons[i].count; side++)
            require(has_room(&walls, rn_polygon_side(&polygons[i], side), scene->radius + 1e-6),
                    "polygon %d is too near a wall", i);

    for (int sample = 0; sample < 500; sample++) {
        RondaVector point = random_point(dice, 0);
        int holders = 0;
        for (int32_t i = 0; i < count; i++)
            holders += rn_polygon_holds(&polygons[i], point);
        RnSegment spot = {point, point};
        require(holders <= has_room(&walls, spot, scene->radius) &&
                    holders >= has_room(&walls, spot, scene->radius * 1.025 + leeway),
                "%d polygons hold %f,%f", holders, point.x, point.y);
    }
}

TEST_EACH(the_area_is_all_that_has_room_and_nothing_else, seeds(180)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) text = g_string_new("<walls>");
    append_random_walls(text, dice, 1 + _i % 31, (double[]){0, 10, 10.0 / 3}[_i / 5 % 3], "");
    g_string_append(text, "</walls>");
    g_auto(Scene) scene = scene_with(text->str, (double[]){0, 0.001, 0.3, 2.5, 5}[_i % 5]);
    check_area(&scene, dice, 0.006);
}

/* A wall far away makes the lattice coarse, so that rounding decides much more. */
TEST_EACH(rounding_never_costs_room, seeds(60)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) text = g_string_new("<walls><wall points='-1e6,-1e6 1e6,999999'/>");
    append_random_walls(text, dice, 30, _i % 2 * 10.0 / 3, "");
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, _i % 3);
    check_area(&scene, dice, 0.5);
}

TEST(a_body_far_larger_than_the_details_still_bakes) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("<walls>");
    for (int i = 0; i < 1500; i++) {
        RondaVector post = rn_scale(random_point(dice, 0), 0.3);
        g_string_append_printf(text, "<wall points='%f,%f %f,%f'/>", post.x, post.y, post.x + 0.1,
                               post.y);
    }
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, 20);
    check_area(&scene, dice, 0.03);
}

TEST_EACH(a_passage_is_open_just_when_it_is_wider_than_the_body, 24) {
    bool wide = _i % 2;
    RondaVector along = rn_direction((_i - wide) * 3.75);
    RondaVector middle = {50, 50};
    g_autoptr(GString) text = g_string_new("<walls>");
    for (int sign = -1; sign <= 1; sign += 2) {
        RondaVector near = rn_add(middle, rn_scale(along, sign * (wide ? 8.2 : 7.999)));
        RondaVector far = rn_add(middle, rn_scale(along, sign * 80));
        g_string_append_printf(text, "<wall points='%f,%f %f,%f'/>", near.x, near.y, far.x, far.y);
    }
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, 8);
    RondaVector across = {30 * along.y, -30 * along.x};
    RnPath way = scene_way(&scene, 50 + across.x, 50 + across.y, 50 - across.x, 50 - across.y);
    ck_assert_int_eq(way.count, wide ? 2 : 0);
}

TEST(lines_that_only_touch_stop_a_body_of_no_size) {
    g_auto(Scene) scene = scene_with(
        "<walls><wall points='50,0 50,50'/><wall points='50,100 60,70 50,50'/></walls>", 0);
    ck_assert_int_eq(scene_way(&scene, 10, 50, 90, 50).count, 0);
}

TEST(a_wall_that_stops_only_eyes_is_not_baked) {
    g_auto(Scene) scene = scene_with("<walls><wall points='50,0 50,100' blocks-movement='false'/>"
                                     "<wall points='0,0 1,1'/></walls>",
                                     4);
    ck_assert_int_eq(scene_way(&scene, 10, 50, 90, 50).count, 2);
}

TEST(a_body_that_fits_nowhere_has_an_empty_mesh) {
    g_auto(Scene) scene = scene_with("<walls><wall points='50,50 51,50'/></walls>", 1e7);
    int32_t count;
    rn_nav_polygons(scene.nav, RN_DISC(scene.radius), &count);
    ck_assert_int_eq(count, 0);
    ck_assert_int_eq(scene_way(&scene, 0, 0, 1, 1).count, 0);
}

TEST(a_block_of_cells_bakes_as_one_square_does) {
    g_autoptr(GString) text = g_string_new("<walls>");
    for (int x = 30; x < 70; x += 10)
        for (int y = 30; y < 70; y += 10)
            g_string_append_printf(text, "<wall closed='1' points='%d,%d %d,%d %d,%d %d,%d'/>", x,
                                   y, x + 10, y, x + 10, y + 10, x, y + 10);
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, 0.001);
    int32_t count;
    rn_nav_polygons(scene.nav, RN_DISC(scene.radius), &count);
    ck_assert_int_eq(count, 4);
}
