/* What planning is for every mover: getting out of a tight spot and into one, and coming back. */
#include "nav/planner.h"

#include "move/step.h"
#include "nav/air_planner.h"

/* A path starts on the meshes' lattice, at most this far from a body that is on them. */
static const double lattice_slack = 0.05;

/* In radii: how far it looks for a path out of a slit that its rails lead through. */
static const double longest_squeeze = 12;

bool rn_aim_at(const RnScene *scene, const RnMover *mover, RnGoal goal, RnPlace *aim) {
    *aim = rn_as_planned(mover, scene, goal.place);
    return goal.exactly || (goal.at_height && rn_is_aloft(mover, scene)) ||
           rn_come_to_rest(scene, mover, aim);
}

/* Rails may lead where there is no room, and a game may drop anything on a body. */
static bool squeeze_out(const RnOverlay *overlay, const RnMover *mover, RnPlace *place) {
    const RnObstacle *obstacle = rn_obstacle_at(&overlay->obstacles, rn_body_slice(mover, *place),
                                                place->position, mover->radius);
    double reach = longest_squeeze * mover->radius + (obstacle ? 2 * obstacle->radius : 0);
    return rn_make_room(overlay, mover, place, reach);
}

static bool is_in_a_slit(const RnOverlay *overlay, const RnMover *mover, RnPlace place) {
    RnOverlay walls_alone = {overlay->scene, .nav = overlay->nav};
    return !rn_make_room(&walls_alone, mover, &place,
                         rn_footing_reach(overlay->scene, mover->radius));
}

static void add_point(RnPath *path, RnWaypoint *points, RnWaypoint point) {
    if (path->count == RN_PATH_POINTS)
        path->partial = true;
    else
        points[path->count++] = point;
}

/* Joins a planner's path to the very place of the body, and if need be to that of the goal. */
static RnPath join_ends(RnPlanning *planning, const RnMover *mover, RnPath found, RnPlace from,
                        RnPlace aim, bool exactly) {
    RnWaypoint *points = planning->points;
    RnPath path = {points, 0, found.length, found.partial, found.one_way};
    add_point(&path, points, rn_straight_to(from));
    RnPlace first = found.points[0].place;
    first.z = rn_walks_on_models(mover, planning->overlay->scene) ? from.z : first.z;
    double squeezed = rn_places_apart(from, first);
    if (squeezed > rn_min(lattice_slack * planning->overlay->scene->scale, mover->radius / 2)) {
        add_point(&path, points, rn_straight_to(found.points[0].place));
        path.length += squeezed;
    }
    for (int32_t i = 1; i < found.count && i <= RN_PATH_POINTS; i++)
        add_point(&path, points, found.points[i]);
    RnPlace last = found.points[found.count - 1].place;
    if (path.partial || rn_is_at(mover, planning->overlay->scene, last, aim))
        return path;
    if (exactly ? rn_can_squeeze(planning->overlay, mover, last, aim)
                : rn_is_straight(planning->overlay, mover, last, aim)) {
        add_point(&path, points, rn_straight_to(aim));
        path.length += rn_places_apart(last, aim);
    }
    return path;
}

/* Where a goal has no room, the nearest place that has may do. */
static bool move_end(const RnOverlay *overlay, const RnMover *mover, RnGoal goal, RnPlace *end) {
    if (goal.exactly)
        return squeeze_out(overlay, mover, end);
    if (rn_obstacle_at(&overlay->obstacles, rn_body_slice(mover, *end), end->position,
                       mover->radius))
        squeeze_out(overlay, mover, end);
    else if (goal.slack > rn_footing_reach(overlay->scene, mover->radius))
        rn_make_room(overlay, mover, end, goal.slack);
    return true;
}

static bool leads_back(RnPlanning *planning, const RnPlanner *planner, const RnMover *mover,
                       RnPlace from, RnPlace to) {
    return planner->connects(planning, mover, from, to) &&
           (!rn_has_obstacles(&planning->overlay->obstacles) ||
            planner->find_path(planning, mover, from, to).count);
}

RnPath rn_plan_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnGoal goal) {
    const RnOverlay *overlay = planning->overlay;
    bool in_air = rn_flies_among_models(mover, overlay->scene);
    const RnPlanner *planner = in_air                                    ? &rn_air_planner
                               : rn_needs_roadmap(mover, overlay->scene) ? &rn_roadmap_planner
                                                                         : &rn_mesh_planner;
    RnPlace aim;
    if (!rn_aim_at(overlay->scene, mover, goal, &aim))
        return (RnPath){0};
    RnPlace start = from;
    RnPlace end = aim;
    bool pinned = rn_obstacle_at(&overlay->obstacles, rn_body_slice(mover, from), from.position,
                                 0.999 * mover->radius);
    RnPath path = pinned ? (RnPath){0} : planner->find_path(planning, mover, start, end);
    if (!path.count && squeeze_out(overlay, mover, &start) &&
        move_end(overlay, mover, goal, &end) &&
        !(rn_same_place(start, from) && rn_same_place(end, aim)))
        path = planner->find_path(planning, mover, start, end);
    if (!path.count && in_air && goal.exactly)
        path = rn_find_tight_flight(planning, mover, start, end);
    if (path.count) {
        start = path.points[0].place;
        path = join_ends(planning, mover, path, from, aim, goal.exactly);
        bool strands =
            path.one_way && !goal.reckless && !leads_back(planning, planner, mover, end, start);
        return strands ? (RnPath){0} : path;
    }
    bool squeezes = (goal.exactly || is_in_a_slit(overlay, mover, from)) &&
                    (goal.exactly || !overlay->scene->bounded ||
                     rn_box_holds(overlay->scene->bounds, aim.position)) &&
                    (!goal.exactly || !rn_has_room(overlay, mover, aim) ||
                     is_in_a_slit(overlay, mover, from)) &&
                    rn_can_squeeze(overlay, mover, from, aim);
    planning->points[0] = rn_straight_to(from);
    planning->points[1] = rn_straight_to(aim);
    return (RnPath){planning->points, squeezes ? 2 : 0, rn_places_apart(from, aim)};
}

RnRoadmap *rn_roadmap_for(RnPlanning *planning, const RnMover *mover) {
    for (int i = 0; i < RN_ROADMAP_LIMIT; i++) {
        RnRoadmap *map = planning->roadmaps[i];
        if (map && map->revision != planning->overlay->scene->revision) {
            rn_roadmap_free(map);
            planning->roadmaps[i] = NULL;
            planning->roadmaps_made = 0;
        } else if (map && rn_same_mover(&map->mover, mover)) {
            return map;
        }
    }
    RnRoadmap **slot = &planning->roadmaps[planning->roadmaps_made % RN_ROADMAP_LIMIT];
    rn_roadmap_free(*slot);
    *slot = rn_roadmap_new(planning->overlay->scene, mover, &planning->allocator);
    if (*slot)
        planning->roadmaps_made = planning->roadmaps_made % RN_ROADMAP_LIMIT + 1;
    return *slot;
}

void rn_planning_free(RnPlanning *planning) {
    rn_pathfinder_free(planning->finder);
    for (int i = 0; i < RN_ROADMAP_LIMIT; i++)
        rn_roadmap_free(planning->roadmaps[i]);
    for (int i = 0; i < RN_AIRSPACE_LIMIT; i++)
        rn_airspace_free(planning->airspaces[i]);
}
