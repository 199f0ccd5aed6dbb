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

static RnWay search(RnPlanning *planning, double radius, RnPlace from, RnPlace to) {
    int slot = rn_recall_destination(planning->destinations, radius, to, planning->tick);
    RnDestination *destination = &planning->destinations[slot];
    if (rn_is_worth_sharing(destination))
        return rn_find_shared_way(planning->finder, slot, radius, from, to);

    /* A search covers ground in proportion to the square of its way. */
    RnWay way = rn_find_way(planning->finder, radius, from, to);
    RnBox bounds = planning->overlay->scene->bounds;
    RondaVector size = rn_subtract(bounds.most, bounds.least);
    destination->effort += rn_min(1, way.length * way.length / rn_max(size.x * size.y, 1));
    return way;
}

/* A flyer starts at its own height and ends at its goal's, and passes between at its altitude. */
static RnWay lifted(const RnScene *scene, const RnMover *mover, RnWay way, double from, double to) {
    RnWaypoint *points = (RnWaypoint *)way.points; /* The wayfinder has no further use for them. */
    for (int32_t i = 1; i < way.count - 1 && i <= RN_WAY_POINTS; i++)
        points[i].place.z = rn_top_perch(scene, mover, points[i].place);
    points[0].place.z = from;
    points[way.count - 1].place.z = to;
    return way;
}

static RnWay find_way(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = planning->overlay->scene;
    RnPlace start = within_meshes(scene, from, mover->radius);
    RnPlace end = within_meshes(scene, to, mover->radius);
    bool beyond = !rn_same_place(start, from) || !rn_same_place(end, to);
    if (beyond && rn_has_obstacles(&planning->overlay->obstacles) && !scene->side &&
        !rn_needs_roadmap(mover, scene) &&
        !(rn_is_straight(planning->overlay, mover, from, start) &&
          rn_is_straight(planning->overlay, mover, end, to)))
        return rn_roadmap_planner.find_way(planning, mover, from, to);
    RnWay way = search(planning, mover->radius, start, end);
    return way.count && rn_is_aloft(mover, scene) ? lifted(scene, mover, way, from.z, to.z) : way;
}

static bool connects(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = planning->overlay->scene;
    return rn_way_exists(planning->finder, mover->radius, within_meshes(scene, from, mover->radius),
                         within_meshes(scene, to, mover->radius));
}

const RnPlanner rn_mesh_planner = {find_way, connects};
