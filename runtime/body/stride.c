/* One step along a way. A body that nothing disturbs keeps exactly to its planned line. One that
 * steering takes off it slides along what is in its way, and passes its corners at a distance. */
#include "body/walk.h"

enum {
    GLANCE_TICKS = 64, /* How often one that is astray checks that its corner is still in view. */
    BRUSH_TICKS = 4,   /* And how often while it brushes against something. */
    CLIMB_HALVINGS = 7,
};

/* In the body's own radii. */
static const double precise_within = 4;
static const double levels_out_in = 4;

static bool is_on_beat(const RnField *field, const RnBody *body, int ticks) {
    return (field->tick + body->handle.index) % ticks == 0;
}

RondaVector rn_edge_nudge(const RnField *field, RnSurroundings *known, const RnBody *body) {
    if (!rn_press_on(field, body)->felt || rn_needs_roadmap(body->mover, field->scene))
        return (RondaVector){0};
    return rn_wall_nudge(field->scene, body->mover, known, rn_start_of(field, body));
}

/* Whether a step is worth taking, and leads toward the next corner more than aside. */
static bool advances(const RnWalk *walk, const RnBody *body, RnPlace from, RnPlace to) {
    if (walk->stall.jostled == 0)
        return true; /* It makes no difference yet. */
    RnPlace corner = walk->corners[walk->next].place;
    double gain = rn_places_apart(from, corner) - rn_places_apart(to, corner);
    return gain > 0.7 * rn_places_apart(from, to) &&
           gain >= rn_min(0.05 * body->course.stride, rn_places_apart(from, corner));
}

/* The last word on every step. Returns where it has left the body, as planners have places. */
static RnPlace carry(RnField *field, RnWalk *walk, RnBody *body, RnPlace to, double room,
                     bool walks) {
    RnPlace here = rn_start_of(field, body);
    RnPlace end = rn_take_step(&field->overlay, body->mover, &walk->surroundings, here, to, room);
    RondaVector step = rn_subtract(end.position, here.position);
    if (!rn_may_step(walk, field, body, step, walks && advances(walk, body, here, end)))
        return here;
    body->place.position = end.position;
    if (rn_is_aloft(body->mover, field->scene))
        body->place.z = end.z;
    return end;
}

/* A step and a rise, cut to the body's speed. Nothing pushes a flyer into the ground. */
static RnPlace stepped(const RnField *field, const RnBody *body, RondaVector move, double rise,
                       double most) {
    RnPlace to = rn_start_of(field, body);
    if (rn_is_aloft(body->mover, field->scene)) {
        double length = sqrt(rn_dot(move, move) + rise * rise);
        double share = length > most ? most / length : 1;
        move = rn_scale(move, share);
        to.z = rn_max(to.z + rise * share, rn_min(to.z, rn_ground_height(field->scene, to)));
    }
    return rn_place_moved(to, move.x, move.y);
}

static double top_speed(const RnProfile *profile) {
    return rn_tuned(profile, RN_SPEED) / RONDA_TICKS_PER_SECOND;
}

/* From the side, a push can only take it along its floor. */
static void shuffle(RnField *field, RnWalk *walk, RnBody *body, double along, double most) {
    RnPlace to = rn_place_moved(body->place, along, 0);
    if (along == 0 || !rn_side_settle(field->scene, body->mover, &to))
        return;
    double distance = rn_places_apart(body->place, to);
    if (distance > 1.5 * fabs(along))
        return;
    to = distance > most ? rn_places_mix(body->place, to, most / distance) : to;
    if (rn_has_room(&field->overlay, body->mover, to) &&
        rn_is_straight(&field->overlay, body->mover, body->place, to))
        carry(field, walk, body, to, 0, false);
}

void rn_stand(RnField *field, RnWalk *walk, RnBody *body, const RnProfile *profile) {
    rn_set_course(body, body->place.position, 0, body->course.left);
    rn_note_effort(walk, field, body, false);
    if (!rn_press_on(field, body)->felt && rn_tuned(profile, RN_MAX_FORCE) == 0)
        return;
    RnStep step = rn_steer(field, body, profile, (RondaVector){0});
    if (step.plain)
        return;
    RondaVector before = body->place.position;
    if (rn_is_grounded(body->mover, field->scene))
        shuffle(field, walk, body, step.move.x, top_speed(profile));
    else
        carry(field, walk, body,
              stepped(field, body, step.move, step.rise,
                      rn_max(top_speed(profile), rn_length(step.move))),
              body->radius, false);
    walk->astray |= !rn_same(before, body->place.position);
}

void rn_dart(RnField *field, RnWalk *walk, RnBody *body, RondaVector to, bool reckless) {
    RnPlace here = rn_start_of(field, body);
    RnPlace end = rn_slide(&field->overlay, body->mover, here, to);
    if (reckless || !rn_is_grounded(body->mover, field->scene) ||
        rn_can_get_back(field->scene, body->mover, here, end))
        body->place.position = end.position;
    walk->progress = RN_UNPLANNED;
    walk->settled = false;
}

static bool leads_to_leap(const RnWalk *walk) {
    return walk->next + 1 < walk->count &&
           walk->corners[walk->next + 1].passage.kind != RN_STRAIGHT;
}

/* It takes no notice of others so near a point that it must pass through. */
static bool is_precise(const RnField *field, const RnWalk *walk, const RnBody *body,
                       const RnErrand *errand) {
    if (rn_is_impatient(&walk->stall, body))
        return true;
    bool takes_off = leads_to_leap(walk) && !rn_is_grounded(body->mover, field->scene);
    if (walk->next >= walk->count || (!errand->goal.exactly && !takes_off))
        return false;
    double left = rn_places_apart(rn_start_of(field, body), walk->corners[walk->next].place) +
                  (takes_off ? 0 : walk->rest);
    return left <= rn_max(precise_within * body->radius, 3 * body->course.room) + errand->stride;
}

bool rn_needs_line(const RnField *field, const RnWalk *walk, const RnBody *body,
                   const RnErrand *errand) {
    return rn_is_grounded(body->mover, field->scene) || is_precise(field, walk, body, errand) ||
           (walk->next < walk->count && walk->corners[walk->next].passage.kind != RN_STRAIGHT);
}

/* Begins the leap, if the way to the next corner is one, or is taken in hops. Among others a
 * hopper shuffles. */
static bool take_off(const RnField *field, RnWalk *walk, const RnBody *body, double stride) {
    const RnScene *scene = field->scene;
    const RnWaypoint *corner = &walk->corners[walk->next];
    bool hops = scene->side && body->mover->moves == RN_HOPS && !rn_press_on(field, body)->felt;
    if (corner->passage.kind == RN_STRAIGHT && !hops)
        return false;
    RnLeap leap = {rn_start_of(field, body), corner->place, corner->passage};
    double distance = rn_places_apart(leap.from, leap.to);
    if (leap.passage.kind == RN_STRAIGHT) {
        leap.passage.ticks = rn_hop_ticks(body->mover, scene->gravity);
        if (distance > stride * leap.passage.ticks)
            leap.to = rn_places_mix(leap.from, leap.to, stride * leap.passage.ticks / distance);
        leap.passage.arch = rn_side_hop_height(scene, body->mover, leap.from, leap.to);
        if (leap.passage.arch == 0 || distance <= body->radius ||
            rn_passage_obstacle(&field->overlay.obstacles, leap.passage, leap.from, leap.to,
                                body->radius))
            return false;
    } else if (!leap.passage.ticks) {
        leap.passage.ticks = (int32_t)rn_min(distance / stride + 1, INT32_MAX);
    }
    rn_leap_begin(walk, leap, true);
    return true;
}

/* A climber's stride goes upward as well as along. */
static double climbing_stride(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to,
                              double stride) {
    double distance = rn_places_apart(from, to);
    from.z = rn_top_surface(scene, mover, from);
    double along = stride;
    for (int halvings = 1; halvings <= CLIMB_HALVINGS; halvings++) {
        RnPlace next = rn_places_mix(from, to, rn_min(along / distance, 1));
        RnPlace between = rn_places_mix(from, next, 0.5); /* It may be a crest. */
        next.z = rn_top_surface(scene, mover, next);
        between.z = rn_top_surface(scene, mover, between);
        bool too_far =
            rn_places_apart(from, between) + rn_places_apart(between, next) > 1.001 * stride;
        if (!too_far && halvings == 1)
            break;
        along += (too_far ? -stride : stride) / (1 << halvings);
    }
    return along;
}

/* Whether the next corner no longer hides the one after: the body has come round to the outside of
 * the line between them, or is beyond the corner along both of its legs. That is sure only of a
 * navmesh's way, which is taut and flat. */
static bool has_rounded(const RnField *field, const RnWalk *walk, const RnBody *body) {
    if (walk->next + 1 >= walk->count || leads_to_leap(walk))
        return false;
    const RnWaypoint *corner = &walk->corners[walk->next];
    RondaVector point = corner->place.position;
    RondaVector in = rn_subtract(point, walk->next ? corner[-1].place.position : walk->start);
    RondaVector out = rn_subtract(corner[1].place.position, point);
    RondaVector offset = rn_subtract(body->place.position, point);
    if (!rn_needs_roadmap(body->mover, field->scene))
        return rn_cross(in, out) * rn_cross(out, offset) <= 0 ||
               (rn_dot(in, offset) > 0 && rn_dot(out, offset) > 0);
    double near = precise_within * body->radius;
    return is_on_beat(field, body,
                      rn_dot(offset, offset) < near * near ? BRUSH_TICKS : GLANCE_TICKS) &&
           rn_is_straight(&field->overlay, body->mover, rn_start_of(field, body), corner[1].place);
}

static bool corner_is_hidden(const RnField *field, const RnWalk *walk, const RnBody *body,
                             bool brushed) {
    return walk->progress == RN_WALKING && walk->next < walk->count &&
           is_on_beat(field, body, brushed ? BRUSH_TICKS : GLANCE_TICKS) &&
           !rn_is_straight(&field->overlay, body->mover, rn_start_of(field, body),
                           walk->corners[walk->next].place);
}

/* The stretch that is in hand. */
typedef struct Leg {
    RnPlace from;
    RnPlace to;
    double length;
    double stride;
} Leg;

/* A flyer with nothing to get over or under follows the ground at its altitude. */
static Leg leg_of(const RnField *field, const RnWalk *walk, const RnBody *body,
                  const RnErrand *errand) {
    const RnScene *scene = field->scene;
    const RnMover *mover = body->mover;
    Leg leg = {rn_start_of(field, body), walk->corners[walk->next].place, .stride = errand->stride};
    if (rn_is_aloft(mover, scene) && !rn_needs_roadmap(mover, scene)) {
        double runs =
            rn_distance(leg.from.position, leg.to.position) / (levels_out_in * body->radius);
        double altitude = rn_ground_height(scene, leg.from) + mover->altitude + errand->lift;
        if (runs > 1)
            leg.to.z = leg.from.z + (altitude - leg.from.z) * runs;
        else if (!errand->goal.exactly || walk->next + 1 < walk->count)
            leg.to.z += errand->lift;
    }
    if (mover->climbs && mover->moves == RN_WALKS && !scene->side && !scene->flat)
        leg.stride = climbing_stride(scene, mover, leg.from, leg.to, leg.stride);
    leg.length = rn_places_apart(leg.from, leg.to);
    return leg;
}

/* It stops on each corner, so that no tick's movement cuts one. A navmesh may be older than the
 * walls, and then the way ends at one. */
static void keep_to_line(RnField *field, RnWalk *walk, RnBody *body, const Leg *leg,
                         double stride) {
    bool reaches = leg->length <= stride;
    RnPlace next = reaches ? leg->to : rn_places_mix(leg->from, leg->to, stride / leg->length);
    RnPlace end = carry(field, walk, body, next, 0, true);
    if (rn_same_place(end, next) && reaches)
        rn_pass_corner(walk);
    else if (!rn_same_place(end, next) && !rn_same_place(end, leg->from))
        walk->progress = RN_NO_WAY;
}

/* Others take at most half of a flyer's climb or dive, or a crowd could hold its own lid shut. */
static bool leave_line(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand,
                       const Leg *leg, RnStep step) {
    double across = body->course.to_corner;
    bool reaches =
        leg->length <= leg->stride && (rn_press_on(field, body)->felt ||
                                       rn_dot(step.move, body->course.heading) >= 0.99 * across);
    RnPlace to = leg->to;
    if (!reaches) {
        double climb = (leg->to.z - leg->from.z) * rn_min(1, leg->stride / leg->length);
        bool opposed = step.rise * climb < 0 && rn_needs_roadmap(body->mover, field->scene);
        double rise = opposed ? rn_clamp(step.rise, -fabs(climb) / 2, fabs(climb) / 2) : step.rise;
        to = stepped(field, body, step.move, climb + rise,
                     rn_max(leg->stride, top_speed(errand->profile)));
    }
    bool free = rn_same_place(carry(field, walk, body, to, body->radius, true), to);
    walk->astray = true;
    if (reaches && !leads_to_leap(walk) && (free || !errand->goal.exactly))
        rn_pass_corner(walk);
    return !corner_is_hidden(field, walk, body, !free);
}

bool rn_stride(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand) {
    while (walk->astray && has_rounded(field, walk, body))
        rn_pass_corner(walk);
    if (!walk->astray && take_off(field, walk, body, errand->stride)) {
        rn_leap_on(field, walk, body);
        return true;
    }
    Leg leg = leg_of(field, walk, body, errand);
    double rise = fabs(leg.to.z - leg.from.z);
    double across = rise == 0 ? leg.length : rn_distance(leg.from.position, leg.to.position);
    rn_set_course(body, leg.to.position, rise == 0 ? leg.stride : leg.stride * across / leg.length,
                  walk->rest + rn_min(leg.length - across,
                                      fabs(walk->corners[walk->next].place.z - leg.from.z)));
    bool queued = rn_is_queued(field, body, errand->profile);
    bool precise = !walk->astray && is_precise(field, walk, body, errand);
    rn_note_effort(walk, field, body, queued && !precise);
    if (precise) {
        body->course.room = 0;
        keep_to_line(field, walk, body, &leg, leg.stride);
        return true;
    }

    const RnPress *press = rn_press_on(field, body);
    RnStep step =
        rn_steer(field, body, errand->profile, rn_edge_nudge(field, &walk->surroundings, body));
    double headway = rn_dot(step.move, body->course.heading);
    bool reaches = headway >= 0.99 * leg.length || (press->felt && leg.length <= leg.stride);
    bool in_view = true;
    if (step.plain && !walk->astray)
        keep_to_line(field, walk, body, &leg, leg.stride);
    else if (rn_is_grounded(body->mover, field->scene))
        keep_to_line(field, walk, body, &leg,
                     reaches ? leg.stride : rn_clamp(headway, 0, leg.stride));
    else
        in_view = leave_line(field, walk, body, errand, &leg, step);
    if (press->felt && press->settled && !step.plain && !errand->pursues && !errand->goal.exactly &&
        walk->progress == RN_WALKING)
        walk->progress = RN_ARRIVED;
    return in_view;
}
