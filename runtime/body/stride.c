/* One step along a path. A body that nothing disturbs keeps exactly to its planned line. One that
 * steering takes off it slides along what is in its way, and passes its corners at a distance. */
#include "body/follower.h"
#include "body/solid.h"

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
    if (!rn_separation_of(field, body)->felt || rn_needs_roadmap(body->mover, field->scene) ||
        field->scene->models)
        return (RondaVector){0};
    return rn_wall_nudge(field->scene, body->mover, known, rn_start_of(field, body));
}

/* A step and a rise, cut to the body's speed. Nothing pushes a flyer into the ground. */
static RnPlace stepped(const RnField *field, const RnBody *body, RondaVector move, double rise,
                       double most) {
    RnPlace to = rn_start_of(field, body);
    if (rn_is_aloft(body->mover, field->scene)) {
        double length = sqrt(rn_dot(move, move) + rise * rise);
        double share = length > most ? most / length : 1;
        move = rn_scale(move, share);
        double ground = field->scene->models ? -INFINITY : rn_ground_height(field->scene, to);
        to.z = rn_max(to.z + rise * share, rn_min(to.z, ground));
    }
    return rn_place_moved(to, move.x, move.y);
}

static double top_speed(const RnProfile *profile) {
    return rn_profile_value(profile, RN_SPEED) / RONDA_TICKS_PER_SECOND;
}

/* From the side, a push can only take it along its floor. */
static void shuffle(RnField *field, RnPathFollower *follower, RnBody *body, double along,
                    double most) {
    RnPlace to = rn_place_moved(body->place, along, 0);
    if (along == 0 || !rn_side_settle(field->scene, body->mover, &to))
        return;
    double distance = rn_places_apart(body->place, to);
    if (distance > 1.5 * fabs(along))
        return;
    to = distance > most ? rn_places_mix(body->place, to, most / distance) : to;
    if (rn_has_room(&field->overlay, body->mover, to) &&
        rn_is_straight(&field->overlay, body->mover, body->place, to))
        rn_step_to(field, follower, body, to, 0, false);
}

void rn_stand(RnField *field, RnPathFollower *follower, RnBody *body, const RnProfile *profile) {
    rn_set_course(body, body->place.position, 0, body->course.left);
    rn_note_effort(follower, field, body, false, false);
    if (!rn_separation_of(field, body)->felt && rn_profile_value(profile, RN_MAX_FORCE) == 0)
        return;
    RnStep step = rn_steer(field, body, profile, (RondaVector){0});
    if (step.plain)
        return;
    RnPlace before = body->place;
    if (rn_is_grounded(body->mover, field->scene))
        shuffle(field, follower, body, step.move.x, top_speed(profile));
    else
        rn_step_to(field, follower, body,
                   stepped(field, body, step.move, step.rise,
                           rn_max(top_speed(profile), rn_length(step.move))),
                   body->radius, false);
    follower->astray |= !rn_same(before.position, body->place.position) ||
                        (field->scene->models && before.z != body->place.z);
}

static bool leads_to_leap(const RnPathFollower *follower) {
    return follower->next + 1 < follower->count &&
           follower->corners[follower->next + 1].passage.kind != RN_STRAIGHT;
}

/* It takes no notice of others so near a point that it must pass through. */
static bool is_precise(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                       const RnMoveRequest *request) {
    if (rn_is_impatient(&follower->stall, body))
        return true;
    bool takes_off = leads_to_leap(follower) && !rn_is_grounded(body->mover, field->scene);
    if (follower->next >= follower->count || (!request->goal.exactly && !takes_off))
        return false;
    double left =
        rn_places_apart(rn_start_of(field, body), follower->corners[follower->next].place) +
        (takes_off ? 0 : follower->rest);
    return left <= rn_max(precise_within * body->radius, 3 * body->course.room) + request->stride;
}

bool rn_needs_line(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                   const RnMoveRequest *request) {
    return rn_is_grounded(body->mover, field->scene) ||
           is_precise(field, follower, body, request) ||
           (follower->next < follower->count &&
            follower->corners[follower->next].passage.kind != RN_STRAIGHT);
}

/* Whether the next corner is reached by a leap or in hops, and if so begins one, unless that would
 * turn it back too soon. Among others a hopper shuffles. */
static bool take_off(const RnField *field, RnPathFollower *follower, const RnBody *body,
                     const RnMoveRequest *request) {
    const RnScene *scene = field->scene;
    double stride = request->stride;
    const RnWaypoint *corner = &follower->corners[follower->next];
    bool hops =
        scene->side && body->mover->moves == RN_HOPS && !rn_separation_of(field, body)->felt;
    if (corner->passage.kind == RN_STRAIGHT && !hops)
        return false;
    RnLeap leap = {rn_start_of(field, body), corner->place, corner->passage};
    double distance = rn_places_apart(leap.from, leap.to);
    if (leap.passage.kind == RN_STRAIGHT) {
        leap.passage.ticks = rn_hop_ticks(body->mover, scene->gravity);
        double most =
            rn_min(stride * leap.passage.ticks, distance + follower->rest - request->short_by);
        most = rn_min(most,
                      distance * rn_bump(field, body, leap.from.position, leap.to.position).share);
        if (distance > most)
            leap.to = rn_places_mix(leap.from, leap.to, rn_max(most, 0) / distance);
        leap.passage.arch = rn_side_hop_height(scene, body->mover, leap.from, leap.to);
        if (leap.passage.arch == 0 || rn_min(distance, most) <= body->radius ||
            rn_passage_obstacle(&field->overlay.obstacles, leap.passage, leap.from, leap.to,
                                body->radius))
            return false;
    } else if (!leap.passage.ticks) {
        leap.passage.ticks = (int32_t)rn_min(distance / stride + 1, INT32_MAX);
    }
    if (rn_may_step(follower, field, body, rn_subtract(leap.to.position, leap.from.position), true))
        rn_leap_begin(follower, leap, true);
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
 * navmesh's path, which is taut and flat. */
static bool has_rounded(const RnField *field, const RnPathFollower *follower, const RnBody *body) {
    if (follower->next + 1 >= follower->count || leads_to_leap(follower))
        return false;
    const RnWaypoint *corner = &follower->corners[follower->next];
    RondaVector point = corner->place.position;
    RondaVector in =
        rn_subtract(point, follower->next ? corner[-1].place.position : follower->start);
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

static bool corner_is_hidden(const RnField *field, const RnPathFollower *follower,
                             const RnBody *body, bool brushed) {
    return follower->progress == RN_WALKING && follower->next < follower->count &&
           is_on_beat(field, body, brushed ? BRUSH_TICKS : GLANCE_TICKS) &&
           !rn_is_straight(&field->overlay, body->mover, rn_start_of(field, body),
                           follower->corners[follower->next].place);
}

/* The stretch that is in hand. */
typedef struct Stretch {
    RnPlace from;
    RnPlace to;
    double length;
    double stride;
} Stretch;

/* A flyer with nothing to get over or under follows the ground at its altitude. */
static Stretch stretch_of(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                          const RnMoveRequest *request) {
    const RnScene *scene = field->scene;
    const RnMover *mover = body->mover;
    Stretch stretch = {rn_start_of(field, body), follower->corners[follower->next].place,
                       .stride = request->stride};
    if (rn_is_aloft(mover, scene) && !rn_needs_roadmap(mover, scene) && !request->goal.at_height) {
        double runs = rn_distance(stretch.from.position, stretch.to.position) /
                      (levels_out_in * body->radius);
        double altitude = rn_ground_height(scene, stretch.from) + mover->altitude + request->lift;
        if (runs > 1)
            stretch.to.z = stretch.from.z + (altitude - stretch.from.z) * runs;
        else if (!request->goal.exactly || follower->next + 1 < follower->count)
            stretch.to.z += request->lift;
    }
    if (rn_flies_among_models(mover, scene) && (request->pursues || !request->goal.at_height)) {
        double slope =
            rn_cruising_slope(&field->overlay, mover, stretch.from, stretch.to, stretch.stride);
        if (!isnan(slope))
            stretch.to.z =
                stretch.from.z + slope * rn_distance(stretch.from.position, stretch.to.position);
    }
    if (rn_walks_on_models(mover, scene))
        stretch.to.z = stretch.from.z;
    else if (mover->climbs && mover->moves == RN_WALKS && !scene->side && !scene->flat)
        stretch.stride = climbing_stride(scene, mover, stretch.from, stretch.to, stretch.stride);
    stretch.length = rn_places_apart(stretch.from, stretch.to);
    return stretch;
}

/* It stops on each corner, so that no tick's movement cuts one. A navmesh may be older than the
 * walls, and then the path ends at one. */
static void keep_to_line(RnField *field, RnPathFollower *follower, RnBody *body,
                         const Stretch *stretch, double stride) {
    bool reaches = stretch->length <= stride;
    RnPlace next =
        reaches ? stretch->to : rn_places_mix(stretch->from, stretch->to, stride / stretch->length);
    RnPlace end = rn_step_to(field, follower, body, next, 0, true);
    if (rn_same_place(end, next) && reaches)
        rn_pass_corner(follower);
    else if (!rn_same_place(end, next) && !rn_same(end.position, stretch->from.position) &&
             !rn_bump(field, body, stretch->from.position, next.position).player)
        follower->progress = RN_NO_PATH;
}

/* Steering may take a share of every step, and must not keep it from the last of a stretch. */
static bool reaches_corner(const RnField *field, const RnBody *body, const RnProfile *profile,
                           const Stretch *stretch, RnStep step) {
    return stretch->length <= stretch->stride &&
           (rn_separation_of(field, body)->felt ||
            (rn_profile_value(profile, RN_RAYS) > 0 && stretch->length <= stretch->stride / 16) ||
            rn_dot(step.move, body->course.heading) >= 0.99 * body->course.to_corner);
}

/* Others take at most half of a flyer's climb or dive, or a crowd could hold its own lid shut. */
static bool leave_line(RnField *field, RnPathFollower *follower, RnBody *body,
                       const RnMoveRequest *request, const Stretch *stretch, RnStep step) {
    bool reaches = reaches_corner(field, body, request->profile, stretch, step);
    RnPlace to = stretch->to;
    if (!reaches) {
        double climb =
            (stretch->to.z - stretch->from.z) * rn_min(1, stretch->stride / stretch->length);
        bool opposed = step.rise * climb < 0 && rn_needs_roadmap(body->mover, field->scene);
        double rise = opposed ? rn_clamp(step.rise, -fabs(climb) / 2, fabs(climb) / 2) : step.rise;
        to = stepped(field, body, step.move, climb + rise,
                     rn_max(stretch->stride, top_speed(request->profile)));
    }
    bool free = rn_same_place(rn_step_to(field, follower, body, to, body->radius, true), to);
    follower->astray = true;
    if (reaches && !leads_to_leap(follower) && (free || !request->goal.exactly))
        rn_pass_corner(follower);
    return !corner_is_hidden(field, follower, body, !free);
}

bool rn_stride(RnField *field, RnPathFollower *follower, RnBody *body,
               const RnMoveRequest *request) {
    while (follower->astray && has_rounded(field, follower, body))
        rn_pass_corner(follower);
    if (!follower->astray && take_off(field, follower, body, request)) {
        if (follower->leaping)
            rn_leap_on(field, follower, body);
        return true;
    }
    Stretch stretch = stretch_of(field, follower, body, request);
    double rise = fabs(stretch.to.z - stretch.from.z);
    double across =
        rise == 0 ? stretch.length : rn_distance(stretch.from.position, stretch.to.position);
    rn_set_course(body, stretch.to.position,
                  rise == 0 ? stretch.stride : stretch.stride * across / stretch.length,
                  follower->rest +
                      rn_min(stretch.length - across,
                             fabs(follower->corners[follower->next].place.z - stretch.from.z)));
    bool queued = rn_is_queued(field, body, request->profile);
    bool precise = !follower->astray && is_precise(field, follower, body, request);
    rn_note_effort(follower, field, body, queued && !precise, request->short_by == 0);
    if (precise) {
        body->course.room = 0;
        keep_to_line(field, follower, body, &stretch, stretch.stride);
        return true;
    }

    const RnSeparation *separation = rn_separation_of(field, body);
    RnStep step = rn_steer(field, body, request->profile,
                           rn_edge_nudge(field, &follower->surroundings, body));
    double headway = rn_dot(step.move, body->course.heading);
    bool reaches = reaches_corner(field, body, request->profile, &stretch, step);
    bool in_view = true;
    if (step.plain && !follower->astray)
        keep_to_line(field, follower, body, &stretch, stretch.stride);
    else if (rn_is_grounded(body->mover, field->scene))
        keep_to_line(field, follower, body, &stretch,
                     reaches ? stretch.stride : rn_clamp(headway, 0, stretch.stride));
    else
        in_view = leave_line(field, follower, body, request, &stretch, step);
    if (separation->felt && separation->settled && !step.plain && !request->pursues &&
        !request->goal.exactly && follower->progress == RN_WALKING)
        follower->progress = RN_ARRIVED;
    return in_view;
}
