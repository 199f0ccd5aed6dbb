/* One step on foot. A body that nothing disturbs keeps exactly to its planned line. One that
 * steering takes off it slides along the mesh's edge, and passes its corners at a distance. */
#include "body/walk.h"

#include "nav/footing.h"
#include "nav/surface.h"

enum {
    GLANCE_TICKS = 64, /* How often one that is astray checks that its corner is still in view. */
    BRUSH_TICKS = 4,   /* And how often while it brushes against something. */
    SURVEY_TICKS = 16, /* How often one that knows of no open ground looks for some. */
};

static const double precise_within = 4; /* Of the body's own radii. */

static bool is_on_beat(const RnField *field, const RnBody *body, int ticks) {
    return (field->tick + body->handle.index) % ticks == 0;
}

/* For a body that is not known to be in the open. */
static RnStance take_stance(const RnField *field, RnWalk *walk, const RnBody *body) {
    RnStance stance = rn_stance(field->nav, body->radius, body->place, walk->polygon);
    walk->polygon = stance.polygon;
    return stance;
}

RondaVector rn_edge_nudge(const RnField *field, RnWalk *walk, const RnBody *body) {
    if (!rn_press_on(field, body)->felt ||
        rn_is_in_the_open(&walk->clearing, body, body->place.position))
        return (RondaVector){0};
    RnStance stance = take_stance(field, walk, body);
    return stance.polygon == RN_NONE ? (RondaVector){0}
                                     : rn_stance_nudge(&stance, rn_edge_margin(body));
}

/* The meshes end at the bounds, though the ground may not. */
static bool is_past_meshes(const RnField *field, RondaVector point, double radius) {
    return !field->scene->bounded &&
           !rn_box_holds(rn_box_grow(field->scene->bounds, -rn_footing_reach(radius)), point);
}

/* Off the mesh, only walls hold it back. */
static RondaVector keep_on_mesh(const RnField *field, RnWalk *walk, const RnBody *body,
                                RondaVector to) {
    RnStance stance = take_stance(field, walk, body);
    if (stance.polygon == RN_NONE)
        return rn_field_slide(field, body->place, to, body->radius);
    if (is_on_beat(field, body, SURVEY_TICKS))
        rn_clearing_survey(&walk->clearing, field, body);
    RondaVector end = rn_stance_glide(&stance, body->place.position, to);
    walk->polygon = stance.polygon;
    return end;
}

/* Moves a body as far as there is room, and tells whether that was all the way. The meshes may be
 * older than the walls, so the walls have the last word. */
static bool carry(RnField *field, RnWalk *walk, RnBody *body, RondaVector to) {
    bool past = is_past_meshes(field, to, body->radius);
    RondaVector end = to;
    if (past || (field->obstacles.count &&
                 rn_step_meets_obstacle(field->finder, body->radius, body->place, to)))
        end = rn_field_slide(field, body->place, to, body->radius);
    if (!past && !rn_is_in_the_open(&walk->clearing, body, end))
        end = keep_on_mesh(field, walk, body, end);
    if (rn_crosses_wall(&walk->clearing, field, body, end))
        end = body->place.position;
    body->place.position = end;
    walk->astray = true;
    return rn_same(end, to);
}

void rn_stand(RnField *field, RnWalk *walk, RnBody *body, const RnProfile *profile) {
    rn_set_course(body, body->place.position, 0, body->course.left);
    if (!rn_press_on(field, body)->felt && rn_tuned(profile, RN_MAX_FORCE) == 0)
        return;
    RnStep step = rn_steer(field, body, profile, (RondaVector){0});
    if (!step.plain)
        carry(field, walk, body, rn_add(body->place.position, step.move));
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
    if (corner->gap == RN_NONE && rn_crosses_wall(&walk->clearing, field, body, next)) {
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
    bool glances =
        brushed ? is_on_beat(field, body, BRUSH_TICKS) : is_on_beat(field, body, GLANCE_TICKS);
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
    RnStep step = rn_steer(field, body, errand->profile, rn_edge_nudge(field, walk, body));
    if (step.plain && !walk->astray) {
        keep_to_line(field, walk, body, errand->stride);
        return true;
    }

    double distance = body->course.to_corner;
    bool reaches = distance <= errand->stride &&
                   (press->felt || rn_dot(step.move, body->course.heading) >= 0.99 * distance);
    RondaVector to = reaches ? corner : rn_add(body->place.position, step.move);
    bool free = carry(field, walk, body, to);
    if (reaches && !leads_to_gap(walk))
        take_next_corner(walk);
    else if (press->felt && press->settled && !errand->pursues && !errand->exactly)
        walk->progress = RN_ARRIVED;
    return !corner_is_hidden(field, walk, body, !free);
}
