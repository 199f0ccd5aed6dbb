/* Which patrols have most to do with a level's margin. */
#include "tune/suspects.h"

/* The ticks that the intruder would walk from a place, to come within the guard's reach. */
static double ticks_away(const Guard *guard, const Site *site, RondaVector place) {
    double distance = INFINITY;
    for (int32_t tick = 0; tick < guard->poses.count; tick += 8)
        distance = rn_min(distance, rn_distance(guard->poses.items[tick].position, place));
    return rn_max(distance - guard->reach / 2, 0) * RONDA_TICKS_PER_SECOND / site->speed;
}

static double rate_guard(const Rehearsal *rehearsal, int32_t index, const GArray *safest,
                         int32_t stuck) {
    Guards alone = rehearsal->guards;
    alone.guards += index;
    alone.count = 1;
    double rating = 0;
    if (safest) {
        guint passing = 0;
        for (guint i = 0; i < safest->len; i++)
            passing +=
                rn_box_holds(alone.guards->box, route_point(safest, i)->figure.place.position);
        rating = margin_of(safest, &alone).ticks - (double)passing / safest->len;
    }
    if (stuck != RN_NONE)
        rating +=
            ticks_away(alone.guards, &rehearsal->site, rehearsal->grid.places[stuck].position);
    return rating;
}

/* The second of those that share a spawn has the id "spawn#1". */
static int32_t spawn_of(const RnGraph *graph, const char *id) {
    RnText spawn = {id, strcspn(id, "#")};
    return rn_graph_find(graph, rn_symbols_find(&graph->level->symbols, spawn));
}

static int32_t route_of(const RnGraph *graph, const Guard *guard) {
    int32_t node = spawn_of(graph, guard->id);
    return node == RN_NONE ? RN_NONE : graph->nodes[node].route;
}

static bool is_camera(const RnGraph *graph, const char *id) {
    int32_t node = spawn_of(graph, id);
    if (node == RN_NONE)
        return false;
    RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[node].element);
    return rn_mover_of(&inheritance).fixed;
}

const char *suspect_camera(const RnGraph *graph, const Analysis *analysis) {
    const Margin *margin = &analysis->safest.margin;
    if (analysis->safest.route) {
        const char *id = margin_has_place(margin) ? analysis->guards[margin->guard].id : NULL;
        return id && is_camera(graph, id) ? id : NULL;
    }
    for (int32_t i = 0; i < analysis->guard_count; i++)
        if (analysis->guards[i].bars && is_camera(graph, analysis->guards[i].id))
            return analysis->guards[i].id;
    return NULL;
}

double *suspects_rate(const Rehearsal *rehearsal, const GArray *safest, int32_t stuck) {
    const RnGraph *graph = &rehearsal->site.graph;
    double *ratings = g_new(double, graph->route_count + 1);
    for (int32_t route = 0; route < graph->route_count; route++)
        ratings[route] = INFINITY;
    for (int32_t i = 0; i < rehearsal->guards.count; i++) {
        const Guard *guard = &rehearsal->guards.guards[i];
        int32_t route = guard->door ? RN_NONE : route_of(graph, guard);
        if (route != RN_NONE)
            ratings[route] = rn_min(ratings[route], rate_guard(rehearsal, i, safest, stuck));
    }
    return ratings;
}

int32_t middle_of_stay(const Rehearsal *rehearsal, int32_t node) {
    const RnGraph *graph = &rehearsal->site.graph;
    const Guard *guard = rehearsal->guards.guards;
    const Guard *end = guard + rehearsal->guards.hostile_count;
    while (guard < end && route_of(graph, guard) != graph->nodes[node].route)
        guard++;
    int32_t middle = RN_NONE;
    for (int32_t i = 0, stay = 0, longest = 0; guard < end && i < 2 * guard->period; i++) {
        RondaVector position = guard_pose(guard, guard->lead + i)->position;
        stay = rn_same(position, graph->nodes[node].position) ? stay + 1 : 0;
        middle = stay > longest ? guard->lead + i - stay / 2 : middle;
        longest = MAX(longest, stay);
    }
    return middle;
}
