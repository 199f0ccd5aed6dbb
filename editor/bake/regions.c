/* Reading triangles: how many shapes cover each, which belong together, and their outlines. */
#include "bake/regions.h"

int32_t *count_covers(const Triangles *triangles, int32_t cover_at_frame) {
    int32_t count = triangles->edges.count / 3;
    g_autofree bool *seen = g_new0(bool, count);
    int32_t *covers = g_new0(int32_t, count);
    Indices pending = {0};
    int32_t first = triangles->leaving[triangles->points.count - 1] / 3;
    seen[first] = true;
    covers[first] = cover_at_frame;
    array_push(&pending, first);
    while (pending.count) {
        int32_t triangle = pending.items[--pending.count];
        for (int k = 0; k < 3; k++) {
            Edge edge = triangles->edges.items[3 * triangle + k];
            if (edge.twin != RN_NONE && !seen[edge.twin / 3]) {
                seen[edge.twin / 3] = true;
                covers[edge.twin / 3] = covers[triangle] + edge.cover;
                array_push(&pending, edge.twin / 3);
            }
        }
    }
    g_free(pending.items);
    return covers;
}

void find_region(const Triangles *triangles, int32_t first, bool *seen, Indices *region) {
    region->count = 0;
    seen[first] = true;
    array_push(region, first);
    for (int32_t i = 0; i < region->count; i++)
        for (int k = 0; k < 3; k++) {
            Edge edge = triangles->edges.items[3 * region->items[i] + k];
            if (!edge.drawn && edge.twin != RN_NONE && !seen[edge.twin / 3]) {
                seen[edge.twin / 3] = true;
                array_push(region, edge.twin / 3);
            }
        }
}

int32_t next_drawn(const Triangles *triangles, int32_t edge) {
    edge = edge_after(edge);
    while (!triangles->edges.items[edge].drawn)
        edge = edge_after(triangles->edges.items[edge].twin);
    return edge;
}
