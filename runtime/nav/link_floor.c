/* The way of a link over the floors of models. */
#include "move/floor_walk.h"
#include "nav/link_planner.h"

static void add_point(RnLinkPlanner *planner, RnWaypoint point) {
    planner->arena.failed |= !rn_push(&planner->arena.allocator, &planner->points, point);
}

static void go_on_to(RnLinkPlanner *planner, const RnMover *mover, RnWaypoint point) {
    if (planner->arena.failed)
        return;
    RnPlace last = planner->points.items[planner->points.count - 1].place;
    if (point.passage.kind == RN_STRAIGHT) {
        if (rn_same(last.position, point.place.position))
            return;
        RnKnots knots = rn_knots(planner->overlay.scene, mover, last, point.place);
        for (RnPlace knot; rn_next_knot(&knots, &knot);)
            add_point(planner, rn_straight_to(knot));
    }
    add_point(planner, point);
}

static bool read_meshes(RnLinkPlanner *planner) {
    const RondaLevel *level = planner->overlay.scene->level;
    if (!planner->nav)
        planner->overlay.nav = planner->nav =
            rn_nav_new(level, level, &planner->arena.allocator, NULL);
    if (planner->nav && !planner->planning.finder)
        planner->planning.finder = rn_pathfinder_new(planner->nav, &planner->overlay);
    planner->arena.failed |= !planner->planning.finder;
    return planner->planning.finder;
}

/* A patrol takes a jump that was found for it only where it cannot walk. */
static RnPath find_on_mesh(RnLinkPlanner *planner, const RnLinkQuery *query, bool may_jump) {
    RnMover mover = query->mover;
    mover.jump_distance = may_jump ? mover.jump_distance : 0;
    return rn_find_path(planner->planning.finder, &mover, query->from, query->to);
}

/* A line that can be walked stays straight, unless the mesh has a way with more room that is not
 * much longer. */
RnLinkOutcome rn_plan_on_floors(RnLinkPlanner *planner, const RnLinkQuery *query) {
    const RnMover *mover = &query->mover;
    bool walkable = !rn_walk_line(planner->overlay.scene, mover, query->from, query->to).fault;
    RnPath path = {0};
    if (!query->straight && read_meshes(planner))
        path = find_on_mesh(planner, query, false);
    if (!path.count && !walkable && !query->straight && !planner->arena.failed)
        path = find_on_mesh(planner, query, true);
    if (walkable && (path.count == 2 ||
                     path.length > rn_places_apart(query->from, query->to) + 4 * mover->radius))
        path.count = 0;
    if (!path.count && !walkable)
        return query->straight ? RN_LINK_OBSTRUCTED : RN_LINK_NO_PATH;
    planner->points.count = 0;
    add_point(planner, rn_straight_to(query->from));
    for (int32_t i = 0; i < path.count; i++)
        go_on_to(planner, mover, path.points[i]);
    go_on_to(planner, mover, rn_straight_to(query->to));
    bool leaps = planner->points.count == 2 && planner->points.items[1].passage.kind != RN_STRAIGHT;
    return planner->points.count > 2 || leaps ? RN_LINK_BENT : RN_LINK_DIRECT;
}
