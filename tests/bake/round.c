/* The nodes that take a blocked link round the walls. */
#include "nav/scenes.h"
#include "scene/walls.h"
#include "support/test.h"

TEST(a_fence_is_passed_by_two_nodes_at_whole_numbers) {
    g_autoptr(RondaLevel) level = test_level("<walls><wall points='200,-900 200,100' layer='up'/>"
                                             "<wall points='0,105 400,105'/></walls>");
    RnSymbol layer = rn_symbols_find(&level->symbols, rn_text("up"));
    g_autoptr(GArray) nodes =
        bake_way_round(level, layer, 8, (RondaVector){0, 0}, (RondaVector){400, 0});
    ck_assert_uint_eq(nodes->len, 2);
    ck_assert(rn_same(g_array_index(nodes, RondaVector, 0), (RondaVector){191, 109}));
    ck_assert(rn_same(g_array_index(nodes, RondaVector, 1), (RondaVector){209, 109}));
}

TEST(there_is_no_way_round_into_a_shut_room) {
    g_autoptr(RondaLevel) level =
        test_level("<walls><wall points='0,0 90,0 90,90 0,90 0,0'/></walls>"
                   "<gaps><gap points='-20,20 20,20'/></gaps>");
    ck_assert_ptr_null(bake_way_round(level, 0, 8, (RondaVector){-30, 9}, (RondaVector){45, 45}));
}

TEST_EACH(the_new_links_have_room_and_are_nearly_shortest, 30) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) text = g_string_new("<walls>");
    append_random_walls(text, dice, 7, 0, "");
    double radius = _i % 2 ? 4 : 1;
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, radius * 1.03);
    RnPath way = {0};
    while (way.count < 3) {
        RnPlace from = {random_point(dice, 0)};
        way = rn_find_path(scene.finder, RN_DISC(scene.radius), from,
                           (RnPlace){random_point(dice, 0)});
    }
    RondaVector ends[] = {way.points[0].place.position, way.points[way.count - 1].place.position};
    g_autoptr(GArray) nodes = bake_way_round(scene.level, 0, radius, ends[0], ends[1]);
    ck_assert_ptr_nonnull(nodes);
    g_array_append_val(nodes, ends[1]);

    g_auto(RnArena) arena = {0};
    RnWalls walls;
    rn_walls_build(&walls, &arena, scene.level);
    double length = 0;
    RnSegment link = {.to = ends[0]};
    for (guint i = 0; i < nodes->len; i++) {
        link = (RnSegment){link.to, g_array_index(nodes, RondaVector, i)};
        RnWallHit hit = rn_walls_nearest(&walls, (RnWallFilter){0, RN_STOPS_FEET}, link, radius);
        ck_assert_int_eq(hit.wall, RN_NONE);
        length += rn_distance(link.from, link.to);
    }
    ck_assert_double_le(length, 1.11 * way.length);
}
