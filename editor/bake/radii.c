/* Which radii a level's meshes are baked for. */
#include "bake/radii.h"

#include "bake/shapes.h"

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

Radii choose_radii(const RondaLevel *level) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnGraph graph;
    rn_graph_build(&graph, &arena, level);
    double *used = rn_new(&arena, double, graph.node_count);
    int32_t count = 0;
    for (int32_t i = 0; i < graph.node_count; i++) {
        if (!graph.nodes[i].spawn)
            continue;
        RnLadder ladder = rn_graph_ladder(&graph, graph.nodes[i].element);
        used[count] = rn_setting(&ladder, RN_RADIUS);
        count += !count || used[count] != used[count - 1];
    }
    qsort(used, count, sizeof *used, compare_falling);

    Radii radii;
    double factor = 1;
    while (!share_out(&radii, used, count, factor))
        factor = factor < 2 ? factor + 1.0 / 64 : factor * 1.25;
    return radii;
}
