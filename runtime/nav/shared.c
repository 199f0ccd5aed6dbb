/* One search for all who share a destination.
 *
 * A search outward from the goal gives every stop its distance and the next stop on its way. A
 * body's own way then takes only a look round for the stop in view that makes it shortest. */
#include "nav/search.h"

void rn_shared_init(RnWayfinder *finder) {
    int32_t stops = finder->view.stops.size;
    for (int i = 0; i < RN_SHARED_LIMIT; i++)
        finder->shared[i] = (RnDistances){.lengths = rn_new(&finder->arena, double, stops),
                                          .next = rn_new(&finder->arena, int32_t, stops)};
}

/* The search runs from the goal. It leaves the question as it found it. */
static void measure(RnWayfinder *finder, RnDistances *distances) {
    RnWorkspace *work = &finder->work;
    RnVertex start = work->own_stops[RN_START];
    distances->mesh = finder->mesh;
    distances->goal = work->own_stops[RN_START] = work->own_stops[RN_GOAL];
    rn_search_backward(finder);
    for (int32_t i = 0; i < finder->mesh->stops.count; i++) {
        distances->lengths[i] = rn_is_marked(&work->visited, i) ? work->visits[i].length : INFINITY;
        distances->next[i] = work->visits[i].from;
    }
    work->own_stops[RN_START] = start;
}

bool rn_search_shared(RnWayfinder *finder, RnDistances *distances) {
    RnWorkspace *work = &finder->work;
    const RnVertex *ends = work->own_stops;
    int32_t own = finder->mesh->stops.count;
    int32_t last = own + RN_START;
    if (!rn_view_is_clear(&finder->view, finder->mesh, &ends[RN_START], &ends[RN_GOAL])) {
        if (distances->mesh != finder->mesh || distances->goal.polygon != ends[RN_GOAL].polygon ||
            !rn_same(distances->goal.position, ends[RN_GOAL].position))
            measure(finder, distances);
        int32_t stop = rn_view_best_stop(&finder->view, finder->mesh, &ends[RN_START],
                                         ends[RN_GOAL].position, distances->lengths);
        if (stop == RN_NONE)
            return false;
        for (; stop < own; stop = distances->next[stop]) {
            work->visits[stop].from = last;
            last = stop;
        }
    }
    work->visits[own + RN_START].from = RN_NONE;
    work->visits[own + RN_GOAL].from = last;
    return true;
}
