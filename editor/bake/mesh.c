/* Baking one <navmesh> element, layer by layer. */
#include "bake/mesh.h"

#include "bake/area.h"
#include "bake/store.h"
#include "base/i18n.h"
#include "base/number.h"
#include "nav/stored.h"

typedef struct Sorting {
    const RnWalls *walls;
    const RnSymbols *symbols;
} Sorting;

/* By name, since a copy of the level numbers its layers differently. */
static int compare_layers(const void *a, const void *b, void *data) {
    const Sorting *sorting = data;
    const RnWall *walls = sorting->walls->walls;
    return strcmp(rn_symbols_string(sorting->symbols, walls[*(const int32_t *)a].layer),
                  rn_symbols_string(sorting->symbols, walls[*(const int32_t *)b].layer));
}

/* The indices of those that stop feet, layer after layer. */
static GArray *choose_walls(const RondaLevel *level, const RnWalls *walls) {
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t i = 0; i < walls->wall_count; i++)
        if (walls->walls[i].stops & RN_STOPS_FEET)
            g_array_append_val(chosen, i);
    g_array_sort_with_data(chosen, compare_layers, &(Sorting){walls, &level->symbols});
    return chosen;
}

static int choose_precision(const AreaPlan *plan) {
    RnBox box = plan->bounds;
    for (int32_t i = 0; i < plan->walls->wall_count; i++)
        if (plan->walls->walls[i].stops & RN_STOPS_FEET)
            box = rn_box_union(box, plan->walls->walls[i].box);
    return rn_lattice_precision(rn_box_grow(box, 1.5 * plan->radius));
}

static bool add_layer(RondaLevel *level, RondaElement *mesh, const AreaPlan *plan,
                      int32_t *vertex_count) {
    g_auto(Triangles) triangles = {0};
    if (!find_area(&triangles, plan))
        return false;
    g_auto(Polygons) polygons = {0};
    merge_triangles(&polygons, &triangles);
    store_polygons(level, mesh, &polygons, plan->layer, *vertex_count);
    *vertex_count += polygons.vertices.count;
    return true;
}

static bool add_layers(RondaLevel *level, RondaElement *mesh, AreaPlan plan) {
    g_autoptr(GArray) chosen = choose_walls(level, plan.walls);
    const RnWall *walls = plan.walls->walls;
    int32_t vertex_count = 0;
    for (guint i = 0; i < chosen->len;) {
        plan.chosen = &g_array_index(chosen, int32_t, i);
        plan.layer = walls[plan.chosen[0]].layer;
        plan.chosen_count = 0;
        for (; i < chosen->len && walls[plan.chosen[plan.chosen_count]].layer == plan.layer; i++)
            plan.chosen_count++;
        if (!add_layer(level, mesh, &plan, &vertex_count))
            return false;
    }
    return true;
}

RondaElement *bake_mesh(RondaLevel *level, double radius, double tolerance,
                        GCancellable *cancellable, GError **error) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnWalls walls;
    rn_impasses_build(&walls, &arena, level);
    AreaPlan plan = {.walls = &walls,
                     .bounds = rn_level_bounds(level),
                     .radius = radius,
                     .tolerance = tolerance,
                     .cancellable = cancellable};
    int precision = choose_precision(&plan);
    plan.scale = 1 << precision;

    RondaElement *mesh = rn_element_new(level, RN_KIND_NAVMESH);
    rn_set(level, mesh, rn_number_value(RN_MESH_RADIUS, radius));
    rn_set(level, mesh, rn_number_value(RN_MESH_PRECISION, precision));
    if (add_layers(level, mesh, plan)) {
        rn_set(level, mesh, rn_number_value(RN_MESH_CHECKSUM, rn_mesh_checksum(mesh)));
        return mesh;
    }
    if (!g_cancellable_set_error_if_cancelled(cancellable, error))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("the walls are too intricate for a navmesh: grown by a radius of %s, they "
                      "have more than %s sides and crossings"),
                    rn_number_text(radius).text, rn_limit_text(LINE_LIMIT).text);
    return NULL;
}
