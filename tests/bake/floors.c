/* Where a body can stand and walk among models. */
#include "bake/floor_tile.h"
#include "bake/paving.h"
#include "building.h"
#include "scene/floor.h"
#include "support/test.h"
#include "venue.h"

static void add_ground(Building *building, double size) {
    add_box(building, AT(0, 0, -1), AT(size, size, 0));
}

TEST(a_plain_floor_is_one_polygon_however_many_tiles_it_takes) {
    g_auto(Building) building = {0};
    add_ground(&building, 40);
    building_bake(&building, HUMAN, "", "");
    ck_assert_int_eq(building.mesh->polygons.count, 1);
    ck_assert(can_stand(&building, AT(0.35, 39.65)) && !can_stand(&building, AT(0.15, 20)));
}

TEST_EACH(a_step_of_just_the_step_height_is_taken_and_a_higher_one_is_not, 12) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double base = _i < 2 ? 0 : g_rand_double_range(dice, -50, 50);
    RnMover body = HUMAN;
    body.step_height = _i < 2 ? 0.4 : g_rand_double_range(dice, 0.2, 1.5);
    double top = base + body.step_height + (_i % 2 ? 0.05 : 0);
    g_auto(Building) building = {0};
    add_box(&building, AT(0, 0, base - 1), AT(6, 3, base));
    add_box(&building, AT(3, 0, base - 1), AT(6, 3, top));
    building_bake(&building, body, "", "");
    ck_assert_int_eq(isinf(way_length(&building, AT(1, 1, base), AT(5, 1, top))) != 0, _i % 2);
}

TEST_EACH(a_doorway_of_three_radii_that_is_just_high_enough_is_open, 24) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double left = g_rand_double_range(dice, 2, 3);
    double width = _i % 3 == 1 ? 0.58 : 0.9;
    double lintel = _i % 3 == 2 ? 1.75 : 1.8;
    g_auto(Building) building = {0};
    add_ground(&building, 6);
    add_box(&building, AT(0, 3, 0), AT(left, 3.2, 3));
    add_box(&building, AT(left + width, 3, 0), AT(6, 3.2, 3));
    add_box(&building, AT(0, 3, lintel), AT(6, 3.2, 3));
    building_bake(&building, HUMAN, "", "");
    ck_assert_int_eq(isfinite(way_length(&building, AT(1, 1), AT(5, 5))), _i % 3 == 0);
}

static const struct {
    double degrees;
    double most;
} slopes[] = {{45, 45}, {47, 45}, {60, 60}, {25, 20}, {80, 80}};

TEST_EACH(a_slope_is_walked_up_to_the_steepest, RN_COUNT(slopes)) {
    double top = 3 * tan(slopes[_i].degrees * G_PI / 180);
    RnMover body = HUMAN;
    body.max_slope = slopes[_i].most;
    g_auto(Building) building = {0};
    add_box(&building, AT(0, 0, -1), AT(2, 3, 0));
    add_face(&building, AT(2, 0, 0), AT(5, 0, top), AT(5, 3, top), AT(2, 3, 0));
    add_box(&building, AT(5, 0, -1), AT(7, 3, top));
    building_bake(&building, body, "", "");
    ck_assert_int_eq(isfinite(way_length(&building, AT(1, 1), AT(6, 1, top))),
                     slopes[_i].degrees <= slopes[_i].most);
}

TEST(stairs_wind_up_a_tower_higher_than_one_block_of_voxels) {
    g_auto(Building) building = {0};
    static const RondaVector ring[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1},
                                       {2, 2}, {1, 2}, {0, 2}, {0, 1}};
    for (int i = 0; i <= 400; i++) {
        RondaPoint corner = rn_point(ring[i % 8], 0.35 * i - 0.1);
        add_box(&building, corner, rn_add3(corner, AT(1, 1, 0.1)));
    }
    building_bake(&building, HUMAN, "", "");
    double length = way_length(&building, AT(0.5, 0.5), AT(0.5, 0.5, 140));
    ck_assert_double_gt(length, 50 * 4);
    ck_assert_double_lt(length, 50 * 9);
}

static const struct {
    const char *attributes;
    const char *body;
    RondaPoint point;
    bool stands;
} drawn[] = {
    {"", "<walls><wall points='5,0 5,9'/></walls>", {5.2, 5}, false},
    {"", "<walls><wall points='5,0 5,9' blocks-movement='false'/></walls>", {5, 5}, true},
    {"", "<walls><wall points='5,0 5,9' z='2'/></walls>", {5, 5}, true},
    {"", "<walls><wall points='5,0 5,9' z='1.5'/></walls>", {5, 5}, false},
    {"", "<walls><wall points='5,0 5,9' height='0.3'/></walls>", {5, 5}, true},
    {"", "<walls><wall points='2,2 8,2 8,8' closed='true'/></walls>", {7, 4}, false},
    {"", "<walls><wall points='2,2 8,2 8,8' closed='true' height='3'/></walls>", {7, 4}, false},
    {"", "<walls><wall points='2,2 8,2 8,8' closed='true' height='3'/></walls>", {7, 4, 3}, true},
    {"", "<walls><wall points='2,2 8,2 8,8' closed='true' height='3'/></walls>", {3, 7, 3}, false},
    {"", "<doors><door id='d' points='5,0 5,9'/></doors>", {5, 5}, true},
    {"",
     "<areas><area id='a' points='9,2 19,2 19,8 9,8' terrain='ground' rise='5' "
     "uphill='0'/></areas>",
     {17, 5, 4},
     true},
    {"",
     "<areas><area id='a' points='2,2 8,2 8,8' terrain='water' z='1' depth='2'/></areas>",
     {7, 4},
     false},
    {"",
     "<areas><area id='a' points='2,2 8,2 8,8' terrain='water' z='0.8' depth='2'/></areas>",
     {7, 4},
     true},
    {"bounds='0,0 5,5'", "", {4.85, 4.85}, true},
    {"bounds='0,0 5,5'", "", {5.05, 4}, false},
};

TEST_EACH(what_is_drawn_counts_beside_the_models, RN_COUNT(drawn)) {
    g_auto(Building) building = {0};
    add_ground(&building, 10);
    building_bake(&building, HUMAN, drawn[_i].attributes, drawn[_i].body);
    ck_assert_int_eq(can_stand(&building, drawn[_i].point), drawn[_i].stands);
}

TEST_EACH(clip_stops_all_and_deep_liquid_those_who_do_not_swim, 2) {
    g_auto(Building) building = {0};
    add_ground(&building, 10);
    building.material = RN_LIQUID;
    add_box(&building, AT(1, 1, -1), AT(4, 4, 1));
    building.material = RN_CLIP;
    add_box(&building, AT(6, 6, 0), AT(6.1, 9, 2));
    RnMover body = HUMAN;
    body.swims = _i;
    building_bake(&building, body, "", "");
    ck_assert_int_eq(can_stand(&building, AT(2, 2)), _i);
    ck_assert(!can_stand(&building, AT(6, 7)));
}

TEST_EACH(polygons_keep_to_the_floor_and_clear_of_what_is_over_it, 6) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(Building) building = {0};
    add_clutter(&building, dice);
    building_bake(&building, HUMAN, "", "");
    const RnScene *scene = building.overlay.scene;
    ck_assert_int_gt(building.mesh->polygons.count, 100);
    int strays = 0;
    for (int32_t i = 0; i < 10 * building.mesh->polygons.count; i++) {
        RnPlace place = random_place(building.mesh, i / 10, dice);
        double near;
        strays += !rn_floor_between(scene, place.position, place.z - 0.45, place.z + 0.45, &near);
        require(rn_floor_between(scene, place.position, place.z - 0.9, place.z + 0.9, &place.z),
                "no floor at %g,%g,%g", place.position.x, place.position.y, place.z);
        double angle = g_rand_double_range(dice, 0, 7);
        RondaPoint head = rn_point(place.position, place.z + g_rand_double_range(dice, 0.9, 1.4));
        require(!rn_triangles_block(scene->models, RN_FIRM, head,
                                    rn_add3(head, AT(0.2 * cos(angle), 0.2 * sin(angle)))),
                "no room at %g,%g,%g", head.x, head.y, head.z);
    }
    ck_assert_int_le(strays, 2); /* One cell may hold both treads of a step. */
}

static void fill_grid(FloorGrid *grid, const Building *building) {
    ck_assert(floor_grid_init(grid, building->overlay.scene, &building->body, NULL));
    for (int32_t i = 0; i < grid->across * grid->down; i++)
        grid_fill_tile(grid, i);
}

static int32_t island_at(const Building *building, const FloorGrid *grid, int x, int y, int floor) {
    RondaPoint point = grid_to_level(grid, AT(x + 0.5, y + 0.5, grid->heights.items[floor]));
    int32_t polygon =
        rn_nav_locate(building->nav, &building->body, (RnPlace){rn_on_plan(point), .z = point.z});
    return polygon == RN_NONE ? RN_NONE : building->mesh->islands[polygon];
}

/* The reference floods the cells themselves, each with one island of the mesh. */
static int flood(const Building *building, const FloorGrid *grid, bool *seen, RondaPoint start) {
    RN_ARRAY(RondaPoint) pending = {0};
    array_push(&pending, start);
    int32_t island = RN_NONE;
    int covered = 0;
    while (pending.count) {
        RondaPoint cell = pending.items[--pending.count];
        int32_t floor = grid_nearest(grid, (int)cell.x, (int)cell.y, cell.z, grid->step);
        if (floor == RN_NONE || seen[floor])
            continue;
        seen[floor] = true;
        int32_t here = island_at(building, grid, (int)cell.x, (int)cell.y, floor);
        require(here == island || here == RN_NONE || island == RN_NONE, "an island is split");
        island = MAX(island, here);
        covered += here != RN_NONE;
        for (int i = 0; i < 4; i++)
            array_push(&pending, AT(cell.x + (i == 0) - (i == 1), cell.y + (i == 2) - (i == 3),
                                    grid->heights.items[floor]));
    }
    g_free(pending.items);
    return covered;
}

TEST_EACH(the_mesh_covers_the_cells_and_joins_all_that_they_join, 6) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(100 + _i);
    g_auto(Building) building = {0};
    add_clutter(&building, dice);
    building_bake(&building, HUMAN, "", "");
    g_auto(FloorGrid) grid = {0};
    fill_grid(&grid, &building);
    g_autofree bool *seen = g_new0(bool, grid.heights.count);
    int covered = 0;
    for (int y = 0; y < grid.down * GRID_TILE; y++)
        for (int x = 0; x < grid.across * GRID_TILE; x++) {
            const int32_t *floors = grid_floors(&grid, x, y);
            for (int32_t i = floors ? floors[0] : 0; floors && i < floors[1]; i++)
                if (!seen[i])
                    covered += flood(&building, &grid, seen, AT(x, y, grid.heights.items[i]));
        }
    ck_assert_double_gt(covered, 0.96 * grid.heights.count);
}

TEST_EACH(the_polygon_at_a_place_is_the_nearest_of_all_that_hold_it, 3) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(200 + _i);
    g_auto(Building) building = {0};
    add_clutter(&building, dice);
    building_bake(&building, HUMAN, "", "");
    const RnMesh *mesh = building.mesh;
    for (int32_t i = 0; i < 4 * mesh->polygons.count; i++) {
        RnPlace place = random_place(mesh, i / 4, dice);
        place.position =
            i % 2 ? rn_snap(place.position, mesh->step) : mesh->polygons.items[i / 4].points[i % 3];
        place.z += g_rand_double_range(dice, -1, 1);
        int32_t nearest = RN_NONE;
        double least = 0.9;
        for (int32_t k = 0; k < mesh->polygons.count; k++) {
            double off = fabs(rn_mesh_height(mesh, k, place.position) - place.z);
            if (off < least && rn_polygon_holds(&mesh->polygons.items[k], place.position)) {
                nearest = k;
                least = off;
            }
        }
        require(rn_mesh_locate(mesh, place) == nearest, "polygon %d", i / 4);
    }
}

TEST(paving_stops_at_its_limit) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_auto(Building) building = {0};
    add_clutter(&building, dice);
    building_bake(&building, HUMAN, "", "");
    g_auto(FloorGrid) grid = {0};
    fill_grid(&grid, &building);
    g_auto(Triangles) all = {0};
    g_auto(Triangles) some = {0};
    ck_assert(pave_floors(&all, &grid, INT32_MAX, NULL));
    ck_assert(!pave_floors(&some, &grid, all.points.count - 1, NULL));
}

TEST(models_with_no_floor_have_an_empty_mesh) {
    g_auto(Building) building = {0};
    add_face(&building, AT(0, 0, 0), AT(5, 0, 0), AT(5, 0, 5), AT(0, 0, 5));
    RnMover body = HUMAN;
    body.jump_distance = 2;
    building_bake(&building, body, "", "");
    ck_assert(!building.mesh->polygons.count && !can_stand(&building, AT(1, 1)));
}
