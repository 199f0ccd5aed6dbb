/* Which radii a level's meshes are baked for. */
#include "bake/radii.h"

#include "bake/shapes.h"
#include "patrol/waves.h"

static int compare_falling(const void *a, const void *b) {
    return compare_numbers(*(const double *)b, *(const double *)a);
}

/* From the largest down, each radius serves all those that it is within a factor of. */
static bool share_out(Radii *radii, const double *falling, int32_t count, double factor) {
    *radii = (Radii){0};
    for (int32_t i = 0; i < count; i++) {
        if (radii->count && falling[i] >= radii->values[0] / factor)
            continue;
        if (radii->count == RN_MESH_LIMIT)
            return false;
        memmove(radii->values + 1, radii->values, radii->count++ * sizeof *radii->values);
        radii->values[0] = falling[i];
    }
    return true;
}

static void add_radius(GArray *used, const RnGraph *graph, const RondaElement *source) {
    RnInheritance inheritance = rn_graph_inheritance(graph, source);
    double radius = rn_setting(&inheritance, RN_RADIUS);
    if (!used->len || radius != g_array_index(used, double, used->len - 1))
        g_array_append_val(used, radius);
}

Radii choose_radii(const RondaLevel *level) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnGraph graph;
    rn_graph_build(&graph, &arena, level);
    g_autoptr(GArray) used = g_array_new(FALSE, FALSE, sizeof(double));
    for (int32_t i = 0; i < graph.node_count; i++)
        if (graph.nodes[i].spawn)
            add_radius(used, &graph, graph.nodes[i].element);
    RN_EACH_SQUAD (squad, level)
        add_radius(used, &graph, squad);
    g_array_sort(used, compare_falling);

    Radii radii;
    double factor = 1;
    while (!share_out(&radii, (const double *)used->data, (int32_t)used->len, factor))
        factor = factor < 2 ? factor + 1.0 / 64 : factor * 1.25;
    return radii;
}
