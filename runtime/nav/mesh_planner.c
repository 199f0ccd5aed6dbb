/* The planner for those whom the navmesh serves. */
#include "move/step.h"
#include "nav/planner.h"

/* The meshes end at the bounds. Unless the level states those, the ground beyond is open. */
static RnPlace within_meshes(const RnScene *scene, RnPlace place, double radius) {
    RnBox room = rn_box_grow(scene->bounds, -radius);
    if (!scene->bounded)
        place.position = (RondaVector){rn_clamp(place.position.x, room.least.x, room.most.x),
                                       rn_clamp(place.position.y, room.least.y, room.most.y)};
    return place;
}

static RnPath search(RnPlanning *planning, double radius, RnPlace from, RnPlace to) {
    int slot = rn_recall_destination(planning->destinations, radius, to, planning->tick);
    RnDestination *destination = &planning->destinations[slot];
    if (rn_is_worth_sharing(destination))
        return rn_find_shared_path(planning->finder, slot, radius, from, to);

    /* A search covers ground in proportion to the square of its path. */
    RnPath path = rn_find_path(planning->finder, radius, from, to);
    const RnScene *scene = planning->overlay->scene;
    RondaVector size = rn_subtract(scene->bounds.most, scene->bounds.least);
    double ground = rn_max(size.x * size.y, scene->scale * scene->scale);
    destination->effort += rn_min(1, path.length * path.length / ground);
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

static RnPath find_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = planning->overlay->scene;
    RnPlace start = within_meshes(scene, from, mover->radius);
    RnPlace end = within_meshes(scene, to, mover->radius);
    bool beyond = !rn_same_place(start, from) || !rn_same_place(end, to);
    if (beyond && rn_has_obstacles(&planning->overlay->obstacles) && !scene->side &&
        !rn_needs_roadmap(mover, scene) &&
        !(rn_is_straight(planning->overlay, mover, from, start) &&
          rn_is_straight(planning->overlay, mover, end, to)))
        return rn_roadmap_planner.find_path(planning, mover, from, to);
    RnPath path = search(planning, mover->radius, start, end);
    return path.count && rn_is_aloft(mover, scene) ? lifted(scene, mover, path, from.z, to.z)
                                                   : path;
}

static bool connects(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = planning->overlay->scene;
    return rn_path_exists(planning->finder, mover->radius,
                          within_meshes(scene, from, mover->radius),
                          within_meshes(scene, to, mover->radius));
}

const RnPlanner rn_mesh_planner = {find_path, connects};
