/* Where a mover can be, and the nearest such place to one where it cannot. */
#include "base/angle.h"
#include "move/flight.h"
#include "move/floor_step.h"
#include "move/floor_walk.h"
#include "move/step.h"
#include "scene/floor.h"

enum {
    MOST_PUSHES = 4,
    RINGS = 12,
    BEARINGS = 16,
};

/* A body that has been moved out of something has this share of its radius to spare. */
static const double spare = 1e-5;

bool rn_come_to_rest(const RnScene *scene, const RnMover *mover, RnPlace *place) {
    if (rn_walks_on_models(mover, scene))
        return rn_rest_on_floor(scene, place, mover->height);
    if (scene->models) {
        place->z = rn_perch_height(scene, mover, *place, 0);
        return true;
    }
    place->z = 0;
    if (rn_is_aloft(mover, scene))
        place->z = rn_top_perch(scene, mover, *place);
    return !rn_is_grounded(mover, scene) || rn_side_settle(scene, mover, place);
}

/* For one that keeps to no floor. */
static bool is_crowded(const RnScene *scene, const RnMover *mover, RnPlace place, double room) {
    return rn_overlapping_wall(scene, mover, place, room) ||
           (scene->models && rn_overlaps_in_air(scene, mover, place, room, NULL));
}

/* From the side, its feet may sink toward a slope or a step, but not its shoulders into a wall. */
bool rn_has_room(const RnOverlay *overlay, const RnMover *mover, RnPlace place) {
    const RnScene *scene = overlay->scene;
    double room = mover->radius * (1 - spare);
    if ((scene->bounded && !rn_box_holds(rn_box_grow(scene->bounds, -room), place.position)) ||
        rn_obstacle_at(&overlay->obstacles, rn_body_slice(mover, place), place.position, room))
        return false;
    if (rn_walks_on_models(mover, scene))
        return rn_is_on_mesh(overlay, mover, place);
    if (!rn_is_grounded(mover, scene))
        return !is_crowded(scene, mover, place, room);
    RnSegment shoulders = {rn_place_moved(place, -room, 0).position,
                           rn_place_moved(place, room, 0).position};
    return !rn_overlapping_wall(scene, mover, place, rn_side_room(mover)) &&
           !rn_walls_block(&scene->walls, (RnWallFilter){place.layer, RN_STOPS_FEET}, shoulders);
}

static RondaVector pushed_from(RnSegment core, double room, RondaVector point) {
    RondaVector nearest = rn_segment_nearest(core, point);
    double distance = rn_distance(nearest, point);
    return distance > 0 && distance < room ? rn_mix(nearest, point, room / distance) : point;
}

/* Straight out of each thing that crowds it. */
static RnPlace pushed_out(const RnOverlay *overlay, const RnMover *mover, RnPlace place) {
    const RnScene *scene = overlay->scene;
    double room = mover->radius * (1 + spare);
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, NULL, place, place.position, room);
    for (RnNearEdge near; rn_next_edge(&search, &near);)
        if (rn_is_level_with(near.shape, mover, place.z))
            place.position = pushed_from(near.edge->segment, room, place.position);
    const RnObstacle *obstacle = rn_obstacle_at(&overlay->obstacles, rn_body_slice(mover, place),
                                                place.position, mover->radius);
    if (obstacle)
        place.position = pushed_from(obstacle->core, obstacle->radius + room, place.position);
    RnBox box = rn_box_grow(scene->bounds, -room);
    if (scene->bounded)
        place.position = (RondaVector){rn_clamp(place.position.x, box.least.x, box.most.x),
                                       rn_clamp(place.position.y, box.least.y, box.most.y)};
    return place;
}

static bool passes_obstacles(const RnObstacles *obstacles, RnSlice slice, RnSegment line,
                             double radius) {
    RnObstacleSearch search =
        rn_search_obstacles(obstacles, slice, rn_box_grow(rn_box_of(line.from, line.to), radius));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        RnSegment core = obstacles->items[i].core;
        double room = (obstacles->items[i].radius + radius) * (1 - spare);
        bool crowds = rn_segment_distance(core, line.from) < room ||
                      rn_segment_distance(core, line.to) < room;
        RondaVector point;
        if (crowds ? obstacles->items[i].radius == 0 &&
                         rn_line_grazes(line, core, 0, obstacles->scale, &point)
                   : rn_line_grazes(line, core, room, obstacles->scale, &point))
            return false;
    }
    return true;
}

bool rn_can_squeeze(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = overlay->scene;
    if (from.layer != to.layer ||
        !passes_obstacles(&overlay->obstacles, rn_slice(from, to, mover->height),
                          (RnSegment){from.position, to.position}, mover->radius))
        return false;
    if (rn_walks_on_models(mover, scene))
        return rn_mesh_leads_straight(overlay, mover, from, to) ||
               !rn_walk_line(scene, mover, from, to).fault;
    if (rn_is_grounded(mover, scene))
        return rn_side_is_straight(scene, mover, from, to);
    double room = mover->radius * (1 - spare);
    room = is_crowded(scene, mover, from, room) || is_crowded(scene, mover, to, room) ? 0 : room;
    return !rn_first_obstruction(scene, mover, from, to, room, NULL).shape &&
           !(scene->models && rn_meets_in_air(&(RnOverlay){scene}, mover, from, to, room, NULL));
}

bool rn_is_embedded(const RnScene *scene, const RnMover *mover, RnPlace place) {
    if (!scene->models)
        return rn_overlapping_wall(scene, mover, place, 0);
    return rn_wall_around(scene, mover, place) ||
           rn_solid_around(scene, rn_point(place.position, place.z + mover->height / 2),
                           4 * mover->height) != RN_NONE;
}

bool rn_parts_in_space(const RnOverlay *overlay, RnPlace from, RnPlace to, double height) {
    return rn_firm_thing_on(overlay->scene, rn_point(from.position, from.z + 0.75 * height),
                            rn_point(to.position, to.z + 0.75 * height)) ||
           rn_obstacle_on(&overlay->obstacles, rn_slice(from, to, height),
                          (RnSegment){from.position, to.position}, 0);
}

/* It may be off a table or a crate, as well as away from a wall. */
static bool serves_on_models(const RnOverlay *overlay, const RnMover *mover, RnPlace wanted,
                             RnPlace *found, double reach) {
    return rn_rest_on_floor(overlay->scene, found, mover->height) &&
           fabs(found->z - wanted.z) <= rn_max(reach, mover->height / 2) &&
           rn_has_room(overlay, mover, *found) &&
           (!rn_parts_in_space(overlay, wanted, *found, mover->height) ||
            rn_is_embedded(overlay->scene, mover, wanted));
}

/* A place inside a wall has no side of it to keep to. */
static bool serves(const RnOverlay *overlay, const RnMover *mover, RnPlace wanted, RnPlace *found,
                   double reach) {
    const RnScene *scene = overlay->scene;
    bool grounded = rn_is_grounded(mover, scene);
    if (rn_walks_on_models(mover, scene))
        return serves_on_models(overlay, mover, wanted, found, reach);
    if ((grounded && !rn_side_settle(scene, mover, found)) ||
        rn_distance(wanted.position, found->position) > reach ||
        !rn_has_room(overlay, mover, *found))
        return false;
    RnMover swimmer = *mover;
    swimmer.swims = true;
    if (grounded && rn_overlapping_wall(scene, mover, wanted, rn_side_room(mover)))
        return !rn_parts(overlay, wanted, found->position);
    return rn_can_squeeze(overlay, mover, wanted, *found) ||
           rn_overlapping_wall(scene, &swimmer, wanted, 0);
}

bool rn_make_room(const RnOverlay *overlay, const RnMover *mover, RnPlace *place, double reach) {
    if (rn_flies_among_models(mover, overlay->scene))
        return rn_make_room_in_air(overlay, mover, place, reach);
    if (rn_has_room(overlay, mover, *place))
        return true;
    bool grounded = rn_is_grounded(mover, overlay->scene);
    RnPlace found = *place;
    for (int i = 0; !grounded && !rn_walks_on_models(mover, overlay->scene) && i < MOST_PUSHES;
         i++) {
        found = pushed_out(overlay, mover, found);
        if (serves(overlay, mover, *place, &found, reach)) {
            *place = found;
            return true;
        }
    }
    int rings = grounded ? 2 * RINGS : RINGS;
    for (int ring = 1; ring <= rings; ring++)
        for (int i = 0; i < BEARINGS; i += grounded ? BEARINGS / 2 : 1) {
            RondaVector out =
                rn_scale(rn_direction(360.0 * i / BEARINGS), reach * ring / (rings + 1));
            found = rn_place_moved(*place, out.x, out.y);
            if (serves(overlay, mover, *place, &found, grounded ? 2 * reach : reach)) {
                *place = found;
                return true;
            }
        }
    return false;
}

bool rn_can_be_skirted(const RnOverlay *overlay, const RnObstacle *obstacle, double radius) {
    RnPlace centre = {obstacle->core.from, obstacle->layer};
    double reach = obstacle->radius + 2 * radius;
    if (obstacle->radius == 0 || overlay->scene->models ||
        !rn_box_holds(rn_box_grow(overlay->scene->bounds, -reach), centre.position))
        return false;
    RnObstacleSearch others = rn_search_obstacles(&overlay->obstacles, rn_whole_layer(centre.layer),
                                                  rn_box_around(centre.position, reach));
    for (int32_t i; (i = rn_next_obstacle(&others)) != RN_NONE;)
        if (&overlay->obstacles.items[i] != obstacle)
            return false;
    RnEdgeSearch edges;
    rn_search_edges(&edges, overlay->scene, &(RnMover){.radius = radius}, NULL, centre,
                    centre.position, reach);
    RondaVector side = {0};
    for (RnNearEdge near; rn_next_edge(&edges, &near);) {
        RondaVector toward =
            rn_subtract(rn_segment_nearest(near.edge->segment, centre.position), centre.position);
        double distance = rn_length(toward);
        if (distance >= reach)
            continue;
        side = rn_length(side) > 0 ? side : toward;
        if (distance < radius || rn_dot(side, toward) < 0.7 * distance * rn_length(side))
            return false;
    }
    return true;
}
