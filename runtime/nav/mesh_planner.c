/* The planner for those whom the navmesh serves.
 *
 * An obstacle that is far off and can be skirted is not planned round until it is near. */
#include "move/step.h"
#include "nav/planner.h"

/* In radii: how far ahead a path goes round every obstacle. */
static const double horizon = 48;

/* The meshes end at the bounds. Unless the level states those, the ground beyond is open. */
static RnPlace within_meshes(const RnScene *scene, RnPlace place, double radius) {
    RnBox room = rn_box_grow(scene->bounds, -radius);
    if (!scene->bounded && !scene->models)
        place.position = (RondaVector){rn_clamp(place.position.x, room.least.x, room.most.x),
                                       rn_clamp(place.position.y, room.least.y, room.most.y)};
    return place;
}

/* The first place on a path that is past the horizon and clear of obstacles, and how far along it
 * that is. False if the path ends before. */
static bool find_horizon(const RnObstacles *obstacles, RnPath path, double radius, RnPlace *place,
                         double *along) {
    double start = 0;
    *along = horizon * radius;
    for (const RnWaypoint *to = path.points + 1; to < path.points + path.count; to++) {
        double length = rn_places_apart(to[-1].place, to->place);
        for (; *along < start + length; *along += 2 * radius) {
            *place = rn_places_mix(to[-1].place, to->place, (*along - start) / length);
            if (to->passage.kind == RN_STRAIGHT &&
                !rn_obstacle_at(obstacles, rn_whole_layer(place->layer), place->position,
                                2 * radius))
                return true;
        }
        start += length;
    }
    return false;
}

/* Going round each of many far obstacles would take long, and they may be gone by then. So those
 * that can be skirted are left until they are near, and the path ends at the horizon. */
static RnPath search_among_obstacles(RnPlanning *planning, int slot, const RnMover *mover,
                                     RnPlace from, RnPlace to) {
    const RnObstacles *obstacles = &planning->overlay->obstacles;
    RnPath rough = rn_find_rough_path(planning->finder, slot, mover, from, to);
    if (!rn_path_meets_obstacle(obstacles, rough, mover->radius))
        return rough;
    RnPlace place;
    double along = 0;
    RnPath near = {0};
    if (!planning->overlay->scene->models &&
        find_horizon(obstacles, rough, mover->radius, &place, &along))
        near = rn_find_path(planning->finder, mover, from, place);
    if (!near.count)
        return rn_find_path(planning->finder, mover, from, to);
    return (RnPath){near.points, near.count, near.length + rough.length - along, true,
                    near.one_way || rough.one_way};
}

static RnPath search(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    int slot = rn_recall_destination(planning->destinations, mover->radius, to, planning->tick);
    RnDestination *destination = &planning->destinations[slot];
    if (rn_is_worth_sharing(destination))
        return search_among_obstacles(planning, slot, mover, from, to);

    RnPath path = search_among_obstacles(planning, RN_NONE, mover, from, to);
    destination->effort += rn_pathfinder_effort(planning->finder);
    return path;
}

/* A flyer starts at its own height and ends at its goal's, and passes between at its altitude. */
static RnPath lifted(const RnScene *scene, const RnMover *mover, RnPath path, double from,
                     double to) {
    RnWaypoint *points =
        (RnWaypoint *)path.points; /* The pathfinder has no further use for them. */
    for (int32_t i = 1; i < path.count - 1 && i <= RN_PATH_POINTS; i++)
        points[i].place.z = rn_top_perch(scene, mover, points[i].place);
    points[0].place.z = from;
    points[path.count - 1].place.z = to;
    return path;
}

/* A game may make, or ask about, a body that is larger than any that a mesh was baked for. */
static bool is_unbaked(const RnNav *nav, const RnMover *mover, RnPlace place) {
    return isinf(rn_nav_mesh(nav, mover)->radius) && rn_nav_locate(nav, mover, place) == RN_NONE;
}

static RnPath find_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = planning->overlay->scene;
    RnPlace start = within_meshes(scene, from, mover->radius);
    RnPlace end = within_meshes(scene, to, mover->radius);
    if (!scene->models && is_unbaked(planning->nav, mover, start) &&
        !rn_needs_roadmap(mover, scene))
        return rn_roadmap_planner.find_path(planning, mover, from, to);
    bool beyond = !rn_same_place(start, from) || !rn_same_place(end, to);
    if (beyond && rn_has_obstacles(&planning->overlay->obstacles) && !scene->side &&
        !rn_needs_roadmap(mover, scene) &&
        !(rn_is_straight(planning->overlay, mover, from, start) &&
          rn_is_straight(planning->overlay, mover, end, to)))
        return rn_roadmap_planner.find_path(planning, mover, from, to);
    RnPath path = search(planning, mover, start, end);
    return path.count && rn_is_aloft(mover, scene) ? lifted(scene, mover, path, from.z, to.z)
                                                   : path;
}

static bool connects(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = planning->overlay->scene;
    return rn_path_exists(planning->finder, mover, within_meshes(scene, from, mover->radius),
                          within_meshes(scene, to, mover->radius));
}

const RnPlanner rn_mesh_planner = {find_path, connects};
