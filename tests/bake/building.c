/* Levels of boxes and slopes, for the tests of baking among models. */
#include "building.h"

#include "support/test.h"

void building_clear(Building *building) {
    g_clear_pointer(&building->finder, rn_pathfinder_free);
    rn_nav_free(building->nav);
    rn_arena_free(&building->arena);
    ronda_level_free(building->level);
    g_free(building->vertices.items);
    g_free(building->triangles.items);
}

void add_face(Building *building, RondaPoint a, RondaPoint b, RondaPoint c, RondaPoint d) {
    int32_t first = building->vertices.count;
    const RondaPoint corners[] = {a, b, c, d};
    for (int i = 0; i < RN_COUNT(corners); i++)
        array_push(&building->vertices, corners[i]);
    for (int i = 1; i <= 2; i++)
        array_push(&building->triangles,
                   (RnTriangle){{first, first + i, first + i + 1}, 0, building->material});
}

void add_box(Building *building, RondaPoint least, RondaPoint most) {
    static const int faces[][4] = {{4, 5, 7, 6}, {0, 2, 3, 1}, {0, 1, 5, 4},
                                   {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    RondaPoint corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (RondaPoint){i & 1 ? most.x : least.x, i & 2 ? most.y : least.y,
                                  i & 4 ? most.z : least.z};
    for (int i = 0; i < RN_COUNT(faces); i++)
        add_face(building, corners[faces[i][0]], corners[faces[i][1]], corners[faces[i][2]],
                 corners[faces[i][3]]);
}

RondaLevel *building_level(const Building *building, const char *attributes, const char *body) {
    g_autofree char *text = g_strdup_printf(
        "<level version='1' units-per-metre='1' %s><model id='m'/>%s</level>", attributes, body);
    RondaLevel *level = test_level(text);
    rn_level_set_triangles(level,
                           rn_triangles_new(building->vertices.items, building->vertices.count,
                                            building->triangles.items, building->triangles.count,
                                            &glib_allocator),
                           (RnLender){0});
    return level;
}

void building_bake(Building *building, RnMover mover, const char *attributes, const char *body) {
    RondaLevel *level = building_level(building, attributes, body);
    g_autoptr(GError) error = NULL;
    require(bake_level_for(level, &mover, NULL, &error), "%s", error->message);
    RondaError damage = {sizeof damage};
    building->level = level;
    building->body = mover;
    building->nav = rn_nav_new(level, level, NULL, &damage);
    require(building->nav, "%s", damage.message);
    building->mesh = rn_nav_mesh(building->nav, &mover);
    building->overlay = (RnOverlay){rn_scene_new(&building->arena, level), .nav = building->nav};
    building->finder = rn_pathfinder_new(building->nav, &building->overlay);
}

double way_length(const Building *building, RondaPoint from, RondaPoint to) {
    RnPath path =
        rn_find_path(building->finder, &building->body, (RnPlace){rn_on_plan(from), .z = from.z},
                     (RnPlace){rn_on_plan(to), .z = to.z});
    return path.count ? path.length : INFINITY;
}

bool can_stand(const Building *building, RondaPoint point) {
    return rn_nav_locate(building->nav, &building->body,
                         (RnPlace){rn_on_plan(point), .z = point.z}) != RN_NONE;
}

void add_clutter(Building *building, GRand *dice) {
    double z[11][11];
    for (int i = 0; i < 121; i++)
        z[i / 11][i % 11] = g_rand_double_range(dice, 0, 1.6);
    for (int y = 0; y < 10; y++)
        for (int x = 0; x < 10; x++)
            add_face(building, AT(2 * x, 2 * y, z[y][x]), AT(2 * x + 2, 2 * y, z[y][x + 1]),
                     AT(2 * x + 2, 2 * y + 2, z[y + 1][x + 1]), AT(2 * x, 2 * y + 2, z[y + 1][x]));
    for (int i = 0; i < 25; i++) {
        RondaPoint half = {g_rand_double_range(dice, 0.1, 2), g_rand_double_range(dice, 0.1, 2),
                           0.3};
        RondaPoint middle = {g_rand_double_range(dice, 0, 20), g_rand_double_range(dice, 0, 20),
                             g_rand_double_range(dice, 0, 5)};
        double angle = g_rand_double_range(dice, 0, 7);
        add_box(building, rn_scale3(half, -1), half);
        for (int k = 1; k <= 24; k++) {
            RondaPoint *corner = &building->vertices.items[building->vertices.count - k];
            *corner =
                rn_add3(middle, AT(corner->x * cos(angle) - corner->y * sin(angle),
                                   corner->x * sin(angle) + corner->y * cos(angle), corner->z));
        }
    }
}
