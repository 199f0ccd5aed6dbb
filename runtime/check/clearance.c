/* Rule: a link leaves room between the walls for the widest enemy that walks it, and time for a
 * flyer to rise or sink. */
#include "check/rules.h"

#include "move/floor_walk.h"
#include "patrol/waves.h"

#include <stdlib.h>

/* A sentry that stands so near has it too. */
const RnProblemType rn_link_tight = {
    "link-tight", RN_WARNING,
    N_("The link from “{0}” passes nearer the wall “{1}” than its enemy's radius. Move it away.")};

const RnProblemType rn_link_near_model = {"link-tight", RN_WARNING,
                                          N_("The link from “{0}” passes nearer a wall of the "
                                             "model “{1}” than its enemy's radius. Let it "
                                             "find its way, or move it away.")};

/* Among models, a flyer's straight link rises or sinks by more than its length on the plan. */
const RnProblemType rn_link_too_fast = {"link-too-fast", RN_WARNING,
                                        N_("The link from “{0}” is steep, and is timed on the "
                                           "plan, so its flyer far exceeds its speed. "
                                           "Let it find its way.")};

typedef struct Walker {
    double radius;
    int32_t spawn;
} Walker;

static int widest_first(const void *a, const void *b) {
    double difference = ((const Walker *)b)->radius - ((const Walker *)a)->radius;
    return (difference > 0) - (difference < 0);
}

/* The widest enemy goes first, so that each node is visited once. */
static double *find_radii(RnReport *report) {
    const RnGraph *graph = &report->graph;
    Walker *walkers = rn_new(&report->arena, Walker, graph->node_count);
    double *radii = rn_new(&report->arena, double, graph->node_count);
    int32_t *stack = rn_new(&report->arena, int32_t, graph->node_count);
    if (report->arena.failed)
        return NULL;
    size_t count = 0;
    for (int32_t i = 0; i < graph->node_count; i++) {
        if (!graph->nodes[i].spawn)
            continue;
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        if (!rn_is_fixed(&inheritance)) /* A camera may hang close by a wall. */
            walkers[count++] = (Walker){rn_setting(&inheritance, RN_RADIUS), i};
    }
    qsort(walkers, count, sizeof *walkers, widest_first);
    for (const Walker *walker = walkers; walker < walkers + count; walker++)
        rn_graph_flood(graph, walker->spawn, walker->radius, radii, stack);
    RN_EACH_SQUAD (squad, graph->level) {
        RnInheritance inheritance = rn_graph_inheritance(graph, squad);
        int32_t origin = rn_graph_find(graph, rn_symbol(squad, RN_FROM));
        if (origin != RN_NONE)
            rn_graph_flood(graph, origin, rn_setting(&inheritance, RN_RADIUS), radii, stack);
    }
    return radii;
}

/* One that goes over walls, or stands on them, has no need to keep away from them. */
static bool keeps_to_the_plan(const RnGraph *graph, int32_t link) {
    const RnRoutePassages *courses = graph->courses;
    const RnLinkPath *path = rn_graph_path(graph, link);
    if (path && path->outcome > RN_LINK_BENT)
        return false;
    if (graph->scene->models)
        return rn_graph_mover(graph, graph->links[link].from)->moves != RN_FLIES;
    return !courses ||
           ((path || courses->passages[link].kind == RN_STRAIGHT) &&
            !rn_needs_roadmap(rn_graph_mover(graph, graph->links[link].from), graph->scene));
}

/* The nearest wall or model so far. */
typedef struct Nearest {
    RnFault fault;
    double distance;
} Nearest;

static RnFault nearest_on(const RnGraph *graph, const RnNode *node, RnSegment line, double radius) {
    RnWallHit hit = rn_walls_nearest(&graph->scene->walls, rn_walls_for(node), line, radius);
    if (hit.wall == RN_NONE || hit.distance == 0)
        return (RnFault){0};
    return (RnFault){&rn_link_tight, graph->scene->walls.walls[hit.wall].element, hit.point};
}

static RnFault nearest_at(const RnGraph *graph, const RnNode *node, double radius) {
    return nearest_on(graph, node, (RnSegment){node->position, node->position}, radius);
}

/* Among models, only a wall that is beside the body counts, and not one on another storey. */
static void approach(Nearest *hit, const RnScene *scene, const RnMover *mover, RnPlace from,
                     RnPlace to) {
    const RnWalls *walls = &scene->walls;
    RnSegment line = {from.position, to.position};
    double length = rn_distance(line.from, line.to);
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, line, hit->distance);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &walls->edges[i];
        const RnWall *wall = &walls->walls[edge->wall];
        RondaVector point;
        double gap = rn_segments_gap(line, edge->segment, &point);
        double along = rn_distance(line.from, rn_segment_nearest(line, point));
        double z = rn_places_mix(from, to, length > 0 ? along / length : 0).z;
        if (gap < hit->distance && wall->stops & RN_STOPS_FEET &&
            wall->top > z + 2 * mover->step_height && wall->bottom < z + mover->height)
            *hit = (Nearest){{gap > 0 ? &rn_link_tight : NULL, wall->element, point}, gap};
    }
    RnFlank flank = rn_nearest_flank(scene, mover, from, to, hit->distance);
    if (flank.model)
        *hit = (Nearest){{&rn_link_near_model, flank.model, flank.point}, flank.distance};
}

static RnFault nearest_among_models(const RnGraph *graph, int32_t i, double radius) {
    const RnMover *mover = rn_graph_mover(graph, graph->links[i].from);
    const RnLinkPath *path = rn_graph_path(graph, i);
    RnPlace from = graph->courses->footings[graph->links[i].from];
    RnPlace to = graph->courses->footings[graph->links[i].to];
    Nearest hit = {.distance = radius};
    bool straight = path && path->straight;
    for (int32_t k = 1; straight && k < path->count - 1; k++) {
        approach(&hit, graph->scene, mover, from, path->points[k].place);
        from = path->points[k].place;
    }
    approach(&hit, graph->scene, mover, from, straight ? to : from);
    approach(&hit, graph->scene, mover, to, to);
    return hit.fault;
}

/* A path has room all along, so only its nodes can be too near. */
static RnFault nearest_wall(const RnGraph *graph, int32_t i, double radius) {
    RnLink link = graph->links[i];
    if (graph->scene->models)
        return nearest_among_models(graph, i, radius);
    if (!rn_graph_path(graph, i))
        return nearest_on(graph, &graph->nodes[link.from], rn_link_line(graph, link), radius);
    RnFault fault = nearest_at(graph, &graph->nodes[link.from], radius);
    return fault.type ? fault : nearest_at(graph, &graph->nodes[link.to], radius);
}

static RnFault hurry_on(const RnGraph *graph, int32_t i) {
    const RnLinkPath *path = rn_graph_path(graph, i);
    if (!graph->scene->models || !path || !path->straight || path->outcome > RN_LINK_BENT)
        return (RnFault){0};
    double rise = fabs(path->to.z - path->from.z);
    bool is_steep = rise > rn_distance(path->from.position, path->to.position);
    return (RnFault){is_steep ? &rn_link_too_fast : NULL, NULL,
                     rn_mix(path->from.position, path->to.position, 0.5)};
}

void rn_check_clearance(RnReport *report) {
    const RnGraph *graph = &report->graph;
    if (report->stale && !report->radii)
        report->radii = find_radii(report);
    const double *radii = report->radii;
    for (int32_t i = 0; radii && i < graph->link_count; i++) {
        RnLink link = graph->links[i];
        if (!rn_link_needs_check(report, link))
            continue;
        RnFault fault = keeps_to_the_plan(graph, i) ? nearest_wall(graph, i, radii[link.from])
                                                    : hurry_on(graph, i);
        RnProblem *problem = fault.type ? rn_report_node(report, fault.type, link.from) : NULL;
        if (problem) {
            problem->other = fault.other;
            problem->node = link.to;
            problem->place = fault.place;
        }
    }
}
