/* Baking one <navmesh> element, layer by layer. */
#include "bake/mesh.h"

#include "bake/area.h"
#include "bake/store.h"
#include "base/i18n.h"
#include "base/number.h"
#include "mesh/stored.h"

/* By name, since a copy of the level numbers its layers differently. */
static int compare_layers(const void *a, const void *b, void *symbols) {
    return strcmp(rn_symbols_string(symbols, (*(const RnWall *const *)a)->layer),
                  rn_symbols_string(symbols, (*(const RnWall *const *)b)->layer));
}

/* The walls that stop feet and the water, layer after layer. */
static GPtrArray *choose_walls(const RnScene *scene) {
    GPtrArray *chosen = g_ptr_array_new();
    const RnWalls *kinds[] = {&scene->walls, &scene->areas};
    for (int k = 0; k < RN_COUNT(kinds); k++)
        for (int32_t i = 0; i < kinds[k]->wall_count; i++)
            if (kinds[k]->walls[i].stops & (RN_STOPS_FEET | RN_WATER))
                g_ptr_array_add(chosen, &kinds[k]->walls[i]);
    g_ptr_array_sort_with_data(chosen, compare_layers, (void *)&scene->level->symbols);
    return chosen;
}

static int choose_precision(const AreaPlan *plan, const GPtrArray *chosen) {
    RnBox box = plan->bounds;
    for (guint i = 0; i < chosen->len; i++)
        box = rn_box_union(box, ((const RnWall *)chosen->pdata[i])->box);
    return rn_lattice_precision(rn_box_grow(box, 1.5 * plan->radius), plan->scene->scale);
}

static bool add_layer(RondaLevel *level, RondaElement *mesh, const AreaPlan *plan,
                      int32_t *vertex_count) {
    g_auto(Triangles) triangles = {0};
    if (!find_area(&triangles, plan))
        return false;
    g_auto(Polygons) polygons = {0};
    merge_triangles(&polygons, &triangles, (MergeTest){0});
    store_polygons(level, mesh, &polygons, plan->layer, *vertex_count);
    *vertex_count += polygons.vertices.count;
    return true;
}

static bool add_layers(RondaLevel *level, RondaElement *mesh, AreaPlan plan,
                       const GPtrArray *chosen) {
    int32_t vertex_count = 0;
    for (guint i = 0; i < chosen->len;) {
        plan.chosen = (const RnWall *const *)&chosen->pdata[i];
        plan.layer = plan.chosen[0]->layer;
        plan.chosen_count = 0;
        for (; i < chosen->len && plan.chosen[plan.chosen_count]->layer == plan.layer; i++)
            plan.chosen_count++;
        if (!add_layer(level, mesh, &plan, &vertex_count))
            return false;
    }
    return true;
}

RondaElement *bake_mesh(RondaLevel *level, double radius, double tolerance,
                        GCancellable *cancellable, GError **error) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    const RnScene *scene = rn_scene_new(&arena, level);
    g_autoptr(GPtrArray) chosen = choose_walls(scene);
    AreaPlan plan = {.scene = scene,
                     .bounds = rn_level_bounds(level),
                     .radius = radius,
                     .tolerance = tolerance * scene->scale,
                     .cancellable = cancellable};
    int precision = choose_precision(&plan, chosen);
    plan.scale = 1 << precision;

    RondaElement *mesh = rn_element_new(level, RN_KIND_NAVMESH);
    rn_set(level, mesh, rn_number_value(RN_MESH_RADIUS, radius));
    rn_set(level, mesh, rn_number_value(RN_MESH_PRECISION, precision));
    if (add_layers(level, mesh, plan, chosen)) {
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
