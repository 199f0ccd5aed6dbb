/* One search for all who share a destination.
 *
 * A search outward from the goal gives every vertex its distance and the next vertex on its path. A
 * body's own path then takes only a look round for the vertex in view that makes it shortest. */
#include "nav/search.h"

void rn_shared_init(RnPathfinder *finder) {
    int32_t vertices = finder->view.vertices.size;
    for (int i = 0; i < RN_SHARED_LIMIT; i++)
        finder->shared[i] = (RnDistances){.lengths = rn_new(&finder->arena, double, vertices),
                                          .next = rn_new(&finder->arena, int32_t, vertices)};
}

/* The search runs from the goal. It leaves the question as it found it. */
static void measure(RnPathfinder *finder, RnDistances *distances) {
    RnWorkspace *work = &finder->work;
    RnVertex start = work->own_vertices[RN_START];
    distances->mesh = finder->mesh;
    distances->jumps = rn_takes_jumps(finder);
    distances->goal = work->own_vertices[RN_START] = work->own_vertices[RN_GOAL];
    rn_search_backward(finder);
    for (int32_t i = 0; i < finder->mesh->vertices.count; i++) {
        distances->lengths[i] = rn_is_marked(&work->visited, i) ? work->visits[i].length : INFINITY;
        distances->next[i] = work->visits[i].from;
    }
    work->own_vertices[RN_START] = start;
}

bool rn_search_shared(RnPathfinder *finder, RnDistances *distances) {
    RnWorkspace *work = &finder->work;
    const RnVertex *ends = work->own_vertices;
    int32_t own = finder->mesh->vertices.count;
    int32_t last = own + RN_START;
    if (!rn_view_is_clear(&finder->view, finder->mesh, &ends[RN_START], &ends[RN_GOAL])) {
        if (distances->mesh != finder->mesh ||
            (finder->mesh->jumps.count && distances->jumps != rn_takes_jumps(finder)) ||
            distances->goal.polygon != ends[RN_GOAL].polygon ||
            !rn_same(distances->goal.position, ends[RN_GOAL].position))
            measure(finder, distances);
        int32_t vertex = rn_view_best_vertex(&finder->view, finder->mesh, &ends[RN_START],
                                             ends[RN_GOAL].position, distances->lengths);
        if (vertex == RN_NONE)
            return false;
        for (; vertex < own; vertex = distances->next[vertex]) {
            work->visits[vertex].from = last;
            last = vertex;
        }
    }
    work->visits[own + RN_START].from = RN_NONE;
    work->visits[own + RN_GOAL].from = last;
    return true;
}
