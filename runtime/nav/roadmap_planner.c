/* The planner for those who fly, hop, climb, swim or jump where the navmesh does not go. */
#include "move/step.h"
#include "nav/planner.h"
#include "nav/vault.h"

enum {
    MOST_SKIPPED = 16, /* Nodes, by one straight line. */
    TAUT_POINTS = 7,   /* Of a path. It is planned again from the last. */
};

/* A vault is taken with no search if it is at most this many times as long as a straight line. */
static const double good_vault = 1.1;

/* The furthest point of a run of straight passages that can be reached in one. */
static int32_t skip_ahead(const RnOverlay *overlay, const RnMover *mover, RnPath path,
                          int32_t from) {
    int32_t to = from + 1;
    while (to - from < MOST_SKIPPED && to + 1 < path.count &&
           path.points[to].passage.kind == RN_STRAIGHT &&
           path.points[to + 1].passage.kind == RN_STRAIGHT)
        to++;
    while (to > from + 1 &&
           !rn_is_straight(overlay, mover, path.points[from].place, path.points[to].place))
        to = from + (to - from + 1) * 2 / 3 - (to - from == 2);
    return to;
}

static RnPath pull_taut(const RnOverlay *overlay, const RnMover *mover, RnPath path) {
    RnWaypoint *points = (RnWaypoint *)path.points; /* The search has no further use for them. */
    RnPath taut = {points, path.count > 0, .one_way = path.one_way};
    for (int32_t i = 0, next; i + 1 < path.count; i = next) {
        taut.partial = taut.count == TAUT_POINTS;
        next = taut.partial ? i + 1 : skip_ahead(overlay, mover, path, i);
        taut.length += rn_places_apart(points[i].place, points[next].place);
        if (!taut.partial)
            points[taut.count++] = points[next];
    }
    return taut;
}

static RnPath search(RnPlanning *planning, RnRoadmap *map, RnPlace from, RnPlace to) {
    const RnOverlay *overlay = planning->overlay;
    int32_t anchor = rn_roadmap_anchor(map, overlay, to);
    RnDestination *destination = NULL;
    if (anchor != RN_NONE) {
        int slot = rn_recall_destination(planning->destinations, map->mover.radius,
                                         map->nodes.items[anchor].place, planning->tick);
        destination = &planning->destinations[slot];
        if (rn_is_worth_sharing(destination)) {
            RnPath path = rn_roadmap_shared_path(map, overlay, planning->door_changes,
                                                 &map->trees[slot], anchor, from, to);
            RnPassage jump = path.count ? (RnPassage){0} : rn_roadmap_try(map, from, to);
            if (!jump.kind && !rn_path_meets_obstacle(&overlay->obstacles, path, map->mover.radius))
                return path;
        }
    }
    double effort = 0;
    RnPath path = rn_roadmap_search(map, overlay, from, to, &effort);
    if (destination)
        destination->effort += 4 * effort;
    return path;
}

/* Seen from the top, the navmesh finds the tightest of the ways that a walker has. */
static RnPath walkers_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    if (planning->overlay->scene->side || !rn_needs_roadmap(mover, planning->overlay->scene))
        return (RnPath){0};
    RnPath path = rn_mesh_planner.find_path(planning, mover, from, to);
    if (path.count && !rn_is_straight(planning->overlay, mover, from, path.points[0].place))
        return (RnPath){0};
    for (int32_t i = 1; i < path.count && i <= RN_PATH_POINTS; i++)
        if (path.points[i].gap == RN_NONE &&
            !rn_is_straight(planning->overlay, mover, path.points[i - 1].place,
                            path.points[i].place))
            return (RnPath){0};
    return path;
}

static RnPath find_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnOverlay *overlay = planning->overlay;
    RnRoadmap *map = rn_roadmap_for(planning, mover);
    double reach = rn_footing_reach(overlay->scene, mover->radius);
    RnPlace start = from;
    bool wades = rn_minds_water(overlay->scene, mover) && overlay->scene->side &&
                 rn_terrain_at(overlay->scene, RN_WATER, from);
    if (!map || !(wades || rn_make_room(overlay, mover, &start, reach)) ||
        !rn_make_room(overlay, mover, &to, reach))
        return (RnPath){0};
    RnPath direct = {map->short_path, 2, rn_places_apart(start, to)};
    map->short_path[0] = rn_straight_to(start);
    map->short_path[1] = rn_straight_to(to);
    if (rn_is_straight(overlay, mover, start, to))
        return direct;
    RnPath vault = {0};
    if (rn_is_aloft(mover, overlay->scene))
        vault = rn_vault(overlay, mover, start, to, map->short_path);
    if (vault.count && vault.length <= good_vault * direct.length)
        return vault;
    RnPath path = pull_taut(overlay, mover, search(planning, map, start, to));
    if (vault.count && (!path.count || vault.length <= good_vault * path.length))
        return vault;
    return path.count ? path : walkers_path(planning, mover, start, to);
}

/* By the map's own nodes: a jump that works from just one spot may be missed on the way back. */
static bool connects(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnOverlay *overlay = planning->overlay;
    RnRoadmap *map = rn_roadmap_for(planning, mover);
    if (!map ||
        !rn_make_room(overlay, mover, &from, rn_footing_reach(overlay->scene, mover->radius)))
        return false;
    int32_t first = rn_roadmap_anchor(map, overlay, from);
    int32_t last = rn_roadmap_anchor(map, overlay, to);
    if (first != RN_NONE && last != RN_NONE)
        return rn_roadmap_connects(map, overlay, planning->door_changes, first, last);
    bool stranded_already = !rn_has_room(overlay, mover, to);
    return stranded_already || find_path(planning, mover, from, to).count;
}

const RnPlanner rn_roadmap_planner = {find_path, connects};
