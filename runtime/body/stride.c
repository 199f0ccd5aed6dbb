/* One step on foot. A body that nothing disturbs keeps exactly to its planned line. One that
 * steering takes off it slides along the mesh's edge, and passes its corners at a distance. */
#include "body/walk.h"

#include "nav/footing.h"
#include "nav/surface.h"

enum {
    GLANCE_TICKS = 64, /* How often one that is astray checks that its corner is still in view. */
    BRUSH_TICKS = 4,   /* And how often while it brushes against something. */
};

/* These are in the body's own radii. */
static const double edge_margin = 0.5;
static const double precise_within = 4;
static const double clearing_reach = 12;

static RnStance stance_of(const RnField *field, const RnWalk *walk, const RnBody *body) {
    return rn_stance(field->nav, body->radius, body->place, walk->polygon);
}

static RondaVector nudge_at(const RnStance *stance, const RnBody *body) {
    return stance->polygon == RN_NONE ? (RondaVector){0}
                                      : rn_stance_nudge(stance, edge_margin * body->radius);
}

RondaVector rn_edge_nudge(const RnField *field, const RnWalk *walk, const RnBody *body) {
    if (!rn_press_on(field, body)->felt)
        return (RondaVector){0};
    RnStance stance = stance_of(field, walk, body);
    return nudge_at(&stance, body);
}

/* The meshes end at the bounds, though the ground may not. */
static bool is_past_meshes(const RnField *field, RondaVector point, double radius) {
    return !field->bounded &&
           !rn_box_holds(rn_box_grow(field->bounds, -rn_footing_reach(radius)), point);
}

/* Moves in one side of a box until a wall is outside it, on the side that leaves a point most room.
 * Where the wall's own box holds the point, nothing may be left. */
static RnBox cut_out(RnBox box, RnSegment wall, RondaVector point) {
    RnBox solid = rn_box_grow(rn_box_of(wall.from, wall.to), 1e-6);
    double east = solid.least.x - point.x;
    double west = point.x - solid.most.x;
    double south = solid.least.y - point.y;
    double north = point.y - solid.most.y;
    double most = rn_max(rn_max(east, west), rn_max(south, north));
    if (most == east)
        box.most.x = rn_min(box.most.x, solid.least.x);
    else if (most == west)
        box.least.x = rn_max(box.least.x, solid.most.x);
    else if (most == south)
        box.most.y = rn_min(box.most.y, solid.least.y);
    else
        box.least.y = rn_max(box.least.y, solid.most.y);
    return box;
}

static bool is_within(const RnClearing *clearing, RnPlace from, RondaVector to) {
    return clearing->known && clearing->layer == from.layer &&
           rn_box_holds(clearing->box, from.position) && rn_box_holds(clearing->box, to);
}

/* The meshes may be older than the walls, so every step is tried against the walls themselves. */
static bool crosses_wall(const RnField *field, RnWalk *walk, const RnBody *body, RondaVector to) {
    RnPlace from = body->place;
    if (!field->walls.edge_count || is_within(&walk->clearing, from, to))
        return false;
    RnWallFilter filter = {from.layer, RN_STOPS_FEET};
    RnSegment step = {from.position, to};
    RnBox around = rn_box_grow(rn_box_of(step.from, to), clearing_reach * body->radius);
    RnBoxSearch search = rn_search_box(&field->walls.edge_tree, around);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &field->walls.edges[i];
        if (rn_wall_counts(&field->walls.walls[edge->wall], filter))
            around = cut_out(around, edge->segment, step.from);
    }
    walk->clearing = (RnClearing){around, from.layer, true};
    return !is_within(&walk->clearing, from, to) && rn_walls_block(&field->walls, filter, step);
}

/* Moves a body as far as there is room, and tells whether that was all the way. */
static bool carry(RnField *field, RnWalk *walk, RnBody *body, RnStance stance, RondaVector to) {
    RnPlace from = body->place;
    bool on_mesh = stance.polygon != RN_NONE && !is_past_meshes(field, to, body->radius);
    RondaVector end = to;
    if (!on_mesh ||
        (field->obstacles.count && rn_step_meets_obstacle(field->finder, body->radius, from, to)))
        end = rn_field_slide(field, from, to, body->radius);
    if (on_mesh)
        end = rn_stance_glide(&stance, from.position, end);
    if (crosses_wall(field, walk, body, end))
        end = from.position;
    body->place.position = end;
    walk->polygon = stance.polygon;
    walk->astray = true;
    return rn_same(end, to);
}

void rn_stand(RnField *field, RnWalk *walk, RnBody *body, const RnProfile *profile) {
    rn_set_course(body, body->place.position, 0, body->course.left);
    if (!rn_press_on(field, body)->felt && rn_tuned(profile, RN_MAX_FORCE) == 0)
        return;
    RnStep step = rn_steer(field, body, profile, (RondaVector){0});
    if (!step.plain)
        carry(field, walk, body, stance_of(field, walk, body),
              rn_add(body->place.position, step.move));
}

static void take_next_corner(RnWalk *walk) {
    const RnWaypoint *corner = &walk->corners[walk->next++];
    if (walk->next < walk->count)
        walk->rest = rn_max(0, walk->rest - rn_distance(corner[0].position, corner[1].position));
    else if (!walk->partial)
        walk->progress = RN_ARRIVED;
}

/* It stops on each corner, so that no tick's movement cuts one. */
static void keep_to_line(const RnField *field, RnWalk *walk, RnBody *body, double stride) {
    const RnWaypoint *corner = &walk->corners[walk->next];
    double distance = body->course.to_corner;
    bool reaches = distance <= stride;
    RondaVector next = reaches ? corner->position
                               : rn_mix(body->place.position, corner->position, stride / distance);
    walk->leaping = corner->gap != RN_NONE && !reaches;
    if (corner->gap == RN_NONE && crosses_wall(field, walk, body, next)) {
        walk->progress = RN_NO_WAY;
        return;
    }
    body->place = (RnPlace){next, reaches ? corner->layer : body->place.layer};
    if (reaches)
        take_next_corner(walk);
}

static bool leads_to_gap(const RnWalk *walk) {
    return walk->next + 1 < walk->count && walk->corners[walk->next + 1].gap != RN_NONE;
}

bool rn_stride_is_precise(const RnWalk *walk, const RnBody *body, const RnErrand *errand) {
    if (walk->next >= walk->count)
        return false;
    const RnWaypoint *corner = &walk->corners[walk->next];
    if (!errand->exactly && !leads_to_gap(walk))
        return corner->gap != RN_NONE;
    double left =
        rn_distance(body->place.position, corner->position) + (leads_to_gap(walk) ? 0 : walk->rest);
    return corner->gap != RN_NONE ||
           left <= rn_max(precise_within * body->radius, 3 * body->course.room) + errand->stride;
}

/* Whether the next corner no longer hides the one after: the body has come round to the outside of
 * the line between them, or is beyond the corner along both of its legs. */
static bool has_rounded(const RnWalk *walk, RondaVector position) {
    if (walk->next + 1 >= walk->count || leads_to_gap(walk))
        return false;
    const RnWaypoint *corner = &walk->corners[walk->next];
    RondaVector in = rn_subtract(corner->position, walk->next ? corner[-1].position : walk->start);
    RondaVector out = rn_subtract(corner[1].position, corner->position);
    RondaVector offset = rn_subtract(position, corner->position);
    return rn_cross(in, out) * rn_cross(out, offset) <= 0 ||
           (rn_dot(in, offset) > 0 && rn_dot(out, offset) > 0);
}

static bool corner_is_hidden(RnField *field, const RnWalk *walk, const RnBody *body, bool brushed) {
    int64_t beat = field->tick + (body - field->bodies.items);
    bool glances = beat % GLANCE_TICKS == 0 || (brushed && beat % BRUSH_TICKS == 0);
    return walk->progress == RN_WALKING && walk->next < walk->count && glances &&
           !rn_walk_is_straight(field, body, walk->corners[walk->next].position);
}

bool rn_stride(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand) {
    while (walk->astray && has_rounded(walk, body->place.position))
        take_next_corner(walk);
    RondaVector corner = walk->corners[walk->next].position;
    rn_set_course(body, corner, errand->stride, walk->rest);
    bool precise = !walk->astray && rn_stride_is_precise(walk, body, errand);
    if (precise) {
        body->course.room = 0;
        keep_to_line(field, walk, body, errand->stride);
        return true;
    }
    const RnPress *press = rn_press_on(field, body);
    RnStance stance = {.polygon = RN_NONE};
    if (press->felt)
        stance = stance_of(field, walk, body);
    RnStep step = rn_steer(field, body, errand->profile, nudge_at(&stance, body));
    if (step.plain && !walk->astray) {
        keep_to_line(field, walk, body, errand->stride);
        return true;
    }

    double distance = body->course.to_corner;
    bool reaches = distance <= errand->stride &&
                   (press->felt || rn_dot(step.move, body->course.heading) >= 0.99 * distance);
    RondaVector to = reaches ? corner : rn_add(body->place.position, step.move);
    bool free = carry(field, walk, body, press->felt ? stance : stance_of(field, walk, body), to);
    if (reaches && !leads_to_gap(walk))
        take_next_corner(walk);
    else if (press->felt && press->settled && !errand->pursues && !errand->exactly)
        walk->progress = RN_ARRIVED;
    return !corner_is_hidden(field, walk, body, !free);
}
