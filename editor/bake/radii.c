/* Which radii a level's meshes are baked for. */
#include "bake/radii.h"

#include "bake/shapes.h"
#include "patrol/waves.h"

static int compare_falling(const void *a, const void *b) {
    return compare_numbers(*(const double *)b, *(const double *)a);
}

static int compare_rising(const void *a, const void *b) {
    return compare_falling(b, a);
}

/* From the largest down, each radius serves all those that it is within a factor of. */
static bool share_within(Radii *radii, const GArray *falling, double factor, int most) {
    *radii = (Radii){0};
    for (guint i = 0; i < falling->len; i++) {
        double radius = g_array_index(falling, double, i);
        if (radii->count && radius >= radii->values[0] / factor)
            continue;
        if (radii->count == most)
            return false;
        memmove(radii->values + 1, radii->values, radii->count++ * sizeof *radii->values);
        radii->values[0] = radius;
    }
    return true;
}

/* A radius of 0 is within no factor of any other, so it is the last to share. */
static Radii share_out(const GArray *falling, int most) {
    Radii radii = {0};
    double factor = 1;
    while (most && !share_within(&radii, falling, factor, most))
        factor = factor < 2 ? factor + 1.0 / 64 : factor * 1.25;
    return radii;
}

static double largest(const GArray *falling) {
    return falling->len ? g_array_index(falling, double, 0) : -1;
}

static void add_radius(GArray *used, const RnGraph *graph, const RondaElement *source) {
    RnInheritance inheritance = rn_graph_inheritance(graph, source);
    double radius = rn_setting(&inheritance, RN_RADIUS);
    if (!used->len || radius != g_array_index(used, double, used->len - 1))
        g_array_append_val(used, radius);
}

static GArray *radii_in_play(const RnGraph *graph) {
    GArray *used = g_array_new(FALSE, FALSE, sizeof(double));
    for (int32_t i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].spawn)
            add_radius(used, graph, graph->nodes[i].element);
    RN_EACH_SQUAD (squad, graph->level)
        add_radius(used, graph, squad);
    g_array_sort(used, compare_falling);
    return used;
}

/* Those of the types that only a game's `spawn` brings. */
static GArray *radii_in_reserve(const RnGraph *graph, GArray *used) {
    GArray *others = g_array_new(FALSE, FALSE, sizeof(double));
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE) {
        RnInheritance inheritance = rn_type_inheritance(graph, type);
        double radius = rn_setting(&inheritance, RN_RADIUS);
        if (!g_array_binary_search(used, &radius, compare_falling, NULL))
            g_array_append_val(others, radius);
    }
    g_array_sort(others, compare_falling);
    return others;
}

Radii choose_radii(const RondaLevel *level) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnGraph graph;
    rn_graph_build(&graph, &arena, level);
    g_autoptr(GArray) used = radii_in_play(&graph);
    g_autoptr(GArray) others = radii_in_reserve(&graph, used);
    Radii radii = share_out(used, RN_MESH_LIMIT - (largest(others) > largest(used)));
    Radii more = share_out(others, RN_MESH_LIMIT - radii.count);
    memcpy(radii.values + radii.count, more.values, more.count * sizeof *more.values);
    radii.count += more.count;
    qsort(radii.values, radii.count, sizeof *radii.values, compare_rising);
    return radii;
}
