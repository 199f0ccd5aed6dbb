/* The one rule that keeps a body legal. */
#include "move/step.h"

#include "move/flight.h"
#include "move/floor_step.h"

enum {
    MOST_DEFLECTIONS = 3,
    MOST_STEPS = 256, /* In one slide. */
};

static const double skin = 1e-9;

/* What a step runs into: all within `room` of a segment, or else a top or an underside. */
typedef struct Contact {
    RnSegment core;
    double room;
    bool vertical;
} Contact;

static bool meets_shut_door(const RnOverlay *overlay, const RnMover *mover, RnPlace from,
                            RondaVector to, double room, Contact *contact) {
    const RnWalls *doors = &overlay->scene->doors;
    RnSegment line = {from.position, to};
    RnBoxSearch search = rn_search_segment(&doors->edge_tree, line, room);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        RnSegment door = doors->edges[i].segment;
        double had = rn_segment_distance(door, from.position);
        RondaVector point;
        const RnWall *shape = &doors->walls[doors->edges[i].wall];
        if (rn_wall_counts(shape, rn_shut_doors(overlay, from.layer, RN_STOPS_FEET)) &&
            rn_is_beside(overlay->scene, shape, rn_body_slice(mover, from)) && had > 0 &&
            rn_line_grazes(line, door, rn_min(room, had), overlay->scene->scale, &point)) {
            *contact = (Contact){.core = door, .room = room};
            return true;
        }
    }
    return false;
}

static bool find_contact(const RnOverlay *overlay, const RnMover *mover,
                         const RnSurroundings *known, RnPlace from, RnPlace to, double room,
                         Contact *contact) {
    RnObstruction wall = rn_walks_on_models(mover, overlay->scene)
                             ? (RnObstruction){0}
                             : rn_first_obstruction(overlay->scene, mover, from, to, room, known);
    if (wall.shape) {
        bool from_above_or_below =
            rn_is_aloft(mover, overlay->scene) && !rn_is_level_with(wall.shape, mover, from.z);
        *contact = (Contact){.room = room, .vertical = !wall.edge || from_above_or_below};
        if (wall.edge)
            contact->core = wall.edge->segment;
        return true;
    }
    const RnObstacle *obstacle =
        rn_obstacle_on(&overlay->obstacles, rn_slice(from, to, mover->height),
                       (RnSegment){from.position, to.position}, room);
    if (obstacle)
        *contact = (Contact){.core = obstacle->core, .room = obstacle->radius + room};
    return obstacle ||
           (mover->is_player && meets_shut_door(overlay, mover, from, to.position, room, contact));
}

/* No further out of the stated bounds than it is already. */
static RondaVector within_bounds(const RnScene *scene, RondaVector from, RondaVector to,
                                 double room) {
    if (!scene->bounded || room == 0)
        return to;
    RnBox box = rn_box_with(rn_box_grow(scene->bounds, -room), from);
    return (RondaVector){rn_clamp(to.x, box.least.x, box.most.x),
                         rn_clamp(to.y, box.least.y, box.most.y)};
}

bool rn_is_straight(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = overlay->scene;
    RnSegment line = {from.position, to.position};
    if (from.layer != to.layer ||
        !rn_same(within_bounds(scene, line.from, line.to, mover->radius * (1 - 1e-6)), line.to) ||
        rn_obstacle_on(&overlay->obstacles, rn_slice(from, to, mover->height), line, mover->radius))
        return false;
    if (rn_walks_on_models(mover, scene))
        return rn_mesh_leads_straight(overlay, mover, from, to);
    if (scene->models && rn_meets_in_air(overlay, mover, from, to, mover->radius, NULL))
        return false;
    return rn_is_grounded(mover, scene)
               ? rn_side_is_straight(scene, mover, from, to)
               : !rn_first_obstruction(scene, mover, from, to, mover->radius, NULL).shape;
}

/* Cuts a step back to the plane that touches the contact where it is nearest. What lies beyond that
 * plane is convex, so the whole of the new step is clear of it. */
static RnPlace deflect(const RnScene *scene, Contact contact, RnPlace from, RnPlace to) {
    if (contact.vertical)
        return (RnPlace){to.position, to.layer, from.z};
    RondaVector out = rn_subtract(from.position, rn_segment_nearest(contact.core, from.position));
    double distance = rn_length(out);
    if (distance == 0)
        return from;
    out = rn_scale(out, 1 / distance);
    double spare = rn_max(0, distance - rn_max(contact.room, 1e-6 * scene->scale));
    double excess = -rn_dot(rn_subtract(to.position, from.position), out) - spare;
    to.position = rn_add(to.position, rn_scale(out, rn_max(0, excess) + skin * scene->scale));
    return to;
}

/* The same in space. */
static RnPlace deflect_in_air(const RnScene *scene, const RnAirContact *contact, RnPlace from,
                              RnPlace to) {
    double excess = -rn_dot3(rn_subtract3(rn_point_of(to), rn_point_of(from)), contact->out) -
                    rn_max(0, contact->spare);
    return rn_place_plus(to, rn_scale3(contact->out, rn_max(0, excess) + skin * scene->scale));
}

RnPlace rn_take_step(const RnOverlay *overlay, const RnMover *mover, RnSurroundings *known,
                     RnPlace from, RnPlace to, double room) {
    const RnScene *scene = overlay->scene;
    to.position = within_bounds(scene, from.position, to.position, room);
    bool on_models = rn_walks_on_models(mover, scene);
    known = scene->models ? NULL : known;
    if (known) {
        RondaVector step = rn_subtract(to.position, from.position);
        double reach = room + fabs(step.x) + fabs(step.y);
        if (!rn_has_obstacles(&overlay->obstacles) && rn_is_in_the_open(known, mover, from, reach))
            return to;
        rn_survey(known, scene, mover, from, reach);
    }
    for (int i = 0;; i++) {
        Contact contact;
        RnAirContact plane;
        if (find_contact(overlay, mover, known, from, to, room, &contact)) {
            contact.vertical &= to.z != from.z;
            to = deflect(scene, contact, from, to);
        } else if (scene->models && !on_models &&
                   rn_meets_in_air(overlay, mover, from, to, room, &plane)) {
            to = deflect_in_air(scene, &plane, from, to);
        } else if (!on_models || room == 0 || !rn_turn_at_edge(overlay, mover, from, &to)) {
            return to;
        }
        if (i == MOST_DEFLECTIONS)
            return from;
        to.position = within_bounds(scene, from.position, to.position, room);
    }
}

int rn_slide_steps(const RnScene *scene, double length, double room) {
    double longest = rn_max(room / 2, 0.01 * scene->scale);
    return (int)rn_min(floor(length / longest) + 1, MOST_STEPS);
}

RnPlace rn_slide(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RondaVector to) {
    RondaVector whole = rn_subtract(to, from.position);
    double room = mover->radius;
    int steps = rn_slide_steps(overlay->scene, rn_length(whole), room);
    RondaVector step = rn_scale(whole, 1.0 / steps);
    bool untouched = true;
    for (int i = 0; i < steps; i++) {
        RnPlace next = rn_place_moved(from, step.x, step.y);
        from = rn_take_step(overlay, mover, NULL, from, next, room);
        untouched &= rn_same(from.position, next.position);
        if (rn_walks_on_models(mover, overlay->scene))
            from.z = rn_floor_underfoot(overlay->scene, mover, from);
    }
    from.position = untouched ? to : from.position;
    return from;
}

/* The strongest push each way along each axis counts, so that the order of the edges does not. */
RondaVector rn_wall_nudge(const RnScene *scene, const RnMover *mover, RnSurroundings *known,
                          RnPlace place) {
    double reach = 1.5 * mover->radius;
    if (rn_is_in_the_open(known, mover, place, reach))
        return (RondaVector){0};
    rn_survey(known, scene, mover, place, reach);
    RnBox pushes = {0};
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, known, place, place.position, reach);
    for (RnNearEdge near; rn_next_edge(&search, &near);) {
        RondaVector out =
            rn_subtract(place.position, rn_segment_nearest(near.edge->segment, place.position));
        double square = rn_dot(out, out);
        if (square > 0 && square < reach * reach && rn_is_level_with(near.shape, mover, place.z)) {
            double distance = sqrt(square);
            double strength = rn_min(1, 2 * (reach - distance) / mover->radius);
            pushes = rn_box_with(pushes, rn_scale(out, strength / distance));
        }
    }
    RondaVector sum = rn_add(pushes.least, pushes.most);
    return rn_scale(sum, 1 / rn_max(1, rn_length(sum)));
}
