/* Roaming: planning a trail to a goal, and following it. Steering may take a body off the planned
 * line only to where its next corner is still in plain reach, so no sum leads it into a pocket. */
#include "body/roam.h"

enum {
    TRUST_TICKS = 45, /* For a goal that moves only a little. */
    CLIMB_HALVINGS = 7,
    PRECISE_RADII = 4, /* This near home, it takes no notice of others. */
};

/* One on foot plans as if all were flat, and takes its height from what is under it. */
static RnPlace start_of(const RnField *field, const RnBody *body) {
    RnPlace spot = rn_spot_of(body);
    spot.z = rn_roam_of(field, body)->mover.moves == RN_FLIES ? spot.z : 0;
    return spot;
}

/* Where it would be, at a place. False for one with nothing under it. */
static bool aim_at(const RnField *field, const RnMover *mover, RnPlace place, RnPlace *aim) {
    *aim = (RnPlace){place.position, place.layer, 0};
    if (mover->moves == RN_FLIES)
        aim->z = rn_top_perch(field->scene, mover, *aim);
    return !field->scene->side || rn_side_settle(field->scene, mover, aim);
}

static bool aim_of(const RnField *field, const RnRoam *roam, const RnErrand *errand, RnPlace *aim) {
    if (!errand->exactly)
        return aim_at(field, &roam->mover, errand->goal, aim);
    *aim = (RnPlace){errand->goal.position, errand->goal.layer,
                    roam->mover.moves == RN_FLIES ? roam->home_height : 0};
    return true;
}

static bool same_spot(RnPlace a, RnPlace b) {
    return a.layer == b.layer && rn_same(a.position, b.position) && a.z == b.z;
}

static RnPlace corner_of(const RnWalk *walk, const RnRoam *roam, int i) {
    return (RnPlace){walk->corners[i].position, walk->corners[i].layer, roam->heights[i]};
}

static void plan(RnField *field, RnWalk *walk, const RnBody *body, const RnErrand *errand) {
    RnRoam *roam = rn_roam_of(field, body);
    RnPlace start = start_of(field, body);
    RnPlace aim;
    RnTrail trail = {0};
    if (aim_of(field, roam, errand, &aim))
        trail = rn_find_trail(field, &roam->mover, start, aim);
    *walk = (RnWalk){.goal = errand->goal,
                     .planned = field->tick,
                     .revision = field->revision,
                     .progress = trail.count ? RN_WALKING : RN_NO_WAY,
                     .count = (uint8_t)rn_min(trail.count, RN_WALK_CORNERS),
                     .partial = trail.count && (trail.partial || trail.count > RN_WALK_CORNERS)};
    for (int i = 0; i < walk->count; i++) {
        const RnStretch *stretch = &trail.stretches[i];
        walk->corners[i] = (RnWaypoint){stretch->end.position, stretch->end.layer, stretch->gap};
        roam->heights[i] = stretch->end.z;
        roam->passages[i] = stretch->passage;
        walk->rest += i ? rn_places_apart(stretch[-1].end, stretch->end) : 0;
    }
}

/* A trail costs far more than a straight line, so a goal must move well away to merit another. */
static bool needs_plan(const RnField *field, const RnWalk *walk, const RnBody *body,
                       const RnErrand *errand) {
    const RnRoam *roam = rn_roam_of(field, body);
    if (walk->progress == RN_UNPLANNED || walk->progress == RN_HALTED ||
        walk->revision != field->revision || (walk->partial && walk->next == walk->count))
        return true;
    double moved = rn_distance(walk->goal.position, errand->goal.position);
    if (walk->goal.layer != errand->goal.layer)
        return true;
    if (moved == 0)
        return false;
    RnPlace aim;
    return walk->progress == RN_ARRIVED || moved > 8 * body->radius + walk->rest / 4 ||
           (!walk->partial && field->tick - walk->planned >= TRUST_TICKS) ||
           (aim_of(field, roam, errand, &aim) &&
            rn_field_is_straight(field, &roam->mover, start_of(field, body), aim));
}

static void pass_corner(RnWalk *walk, const RnRoam *roam) {
    if (++walk->next < walk->count)
        walk->rest = rn_max(0, walk->rest - rn_places_apart(corner_of(walk, roam, walk->next - 1),
                                                           corner_of(walk, roam, walk->next)));
    else if (!walk->partial)
        walk->progress = RN_ARRIVED;
}

static void move_to(const RnRoam *roam, RnBody *body, RnPlace spot) {
    body->place.position = spot.position;
    body->z = roam->mover.moves == RN_FLIES ? spot.z : body->z;
}

static void leap_on(RnField *field, RnWalk *walk, RnBody *body) {
    const RnRoam *roam = rn_roam_of(field, body);
    body->course.room = 0;
    if (rn_leap_on(field, walk, body) && walk->progress == RN_WALKING &&
        same_spot(roam->leap.to, corner_of(walk, roam, walk->next)))
        pass_corner(walk, roam);
}

/* Begins the leap, if the way to the next corner is one, or is taken in hops. */
static bool take_off(RnField *field, RnWalk *walk, RnBody *body, double stride) {
    const RnRoam *roam = rn_roam_of(field, body);
    RnLeap leap = {start_of(field, body), corner_of(walk, roam, walk->next),
                   roam->passages[walk->next]};
    double distance = rn_places_apart(leap.from, leap.to);
    if (!leap.passage.ticks && walk->corners[walk->next].gap != RN_NONE) {
        leap.passage.ticks = (int32_t)rn_min(distance / stride + 1, INT32_MAX);
    } else if (!leap.passage.ticks && field->scene->side && roam->mover.moves == RN_HOPS) {
        int32_t ticks = rn_hop_ticks(&roam->mover, field->scene->gravity);
        if (distance > stride * ticks)
            leap.to = rn_places_mix(leap.from, leap.to, stride * ticks / distance);
        leap.passage.arch = rn_side_hop_height(field->scene, &roam->mover, leap.from, leap.to);
        leap.passage.ticks = leap.passage.arch > 0 && distance > body->radius ? ticks : 0;
    }
    if (leap.passage.ticks)
        rn_leap_begin(field, walk, body, leap, true);
    return leap.passage.ticks;
}

static bool may_step(const RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = field->scene;
    double room = scene->side ? rn_side_room(mover) : 0.95 * mover->radius;
    return (mover->moves != RN_FLIES || to.z >= rn_ground_height(scene, to)) &&
           !rn_crowder(scene, mover, to, room) && rn_field_is_straight(field, mover, from, to);
}

static RnPlace stepped(const RnField *field, const RnMover *mover, RnPlace spot, RnStep step) {
    spot.z += mover->moves == RN_FLIES ? step.rise : 0;
    return rn_place_moved(spot, step.move.x, field->scene->side ? 0 : step.move.y);
}

/* The share of a line that one stride covers. A climber's stride goes upward as well as along. */
static double share_of_stride(const RnField *field, const RnMover *mover, RnPlace from, RnPlace to,
                              double stride) {
    const RnScene *scene = field->scene;
    double distance = rn_places_apart(from, to);
    if (scene->side || !mover->climbs || mover->moves != RN_WALKS)
        return rn_min(stride / distance, 1);
    from.z = rn_top_surface(scene, mover, from);
    double along = stride;
    for (int halvings = 1; halvings <= CLIMB_HALVINGS; halvings++) {
        RnPlace next = rn_places_mix(from, to, rn_min(along / distance, 1));
        next.z = rn_top_surface(scene, mover, next);
        bool too_far = rn_places_apart(from, next) > 1.001 * stride;
        if (!too_far && halvings == 1)
            break;
        along += (too_far ? -stride : stride) / (1 << halvings);
    }
    return rn_min(along / distance, 1);
}

/* The share of the way to the corner that a steered step makes good, or all of a plain one. */
static double headway(const RnBody *body, RnStep step, double most) {
    if (step.plain || body->course.to_corner == 0)
        return most;
    return rn_clamp(rn_dot(step.move, body->course.heading) / body->course.to_corner, 0, most);
}

static void stride_on(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand) {
    const RnRoam *roam = rn_roam_of(field, body);
    const RnMover *mover = &roam->mover;
    RnPlace here = start_of(field, body);
    RnPlace corner = corner_of(walk, roam, walk->next);
    double distance = rn_places_apart(here, corner);
    double most = share_of_stride(field, mover, here, corner, errand->stride);
    double across = rn_distance(here.position, corner.position);
    rn_set_course(body, corner.position, most * across, walk->rest + distance - across);
    RnStep step = rn_steer(field, body, errand->profile, (RondaVector){0});
    if (errand->exactly && distance + walk->rest <= PRECISE_RADII * body->radius) {
        body->course.room = 0;
        step.plain = true;
    }
    double share = headway(body, step, most);
    RnPlace next = share > 0.99 ? corner : rn_places_mix(here, corner, share);
    if (!step.plain && share <= 0.99 && !field->scene->side) {
        /* Others take at most half of its climb or dive, or a crowd could hold its own lid shut. */
        double climb = next.z - here.z;
        if (step.rise * (corner.z - here.z) < 0)
            step.rise = rn_clamp(step.rise, -fabs(climb) / 2, fabs(climb) / 2);
        double slack = share > 0 ? 0 : INFINITY; /* Only one that waits its turn gives ground. */
        RnPlace steered = stepped(field, mover, (RnPlace){here.position, here.layer, next.z}, step);
        if (rn_places_apart(steered, corner) <= distance - share * distance / 2 + slack &&
            may_step(field, mover, here, steered) &&
            rn_field_is_straight(field, mover, steered, corner))
            next = steered;
    }
    move_to(roam, body, next);
    if (share > 0.99)
        pass_corner(walk, roam);
    else if (rn_press_on(field, body)->settled && !step.plain && !errand->pursues &&
             !errand->exactly)
        walk->progress = RN_ARRIVED;
}

/* Among others it cannot hope to tread on a corner, and passes one that no longer hides the next.
 */
static void cut_corner(const RnField *field, RnWalk *walk, const RnBody *body) {
    const RnRoam *roam = rn_roam_of(field, body);
    int after = walk->next + 1;
    if (!field->scene->side && after < walk->count && rn_press_on(field, body)->felt &&
        walk->corners[walk->next].gap == RN_NONE && walk->corners[after].gap == RN_NONE &&
        rn_field_is_straight(field, &roam->mover, start_of(field, body),
                             corner_of(walk, roam, after)))
        pass_corner(walk, roam);
}

static bool is_unsupported(const RnField *field, const RnBody *body) {
    return field->scene->side &&
           !rn_side_holds(field->scene, &rn_roam_of(field, body)->mover, rn_spot_of(body));
}

RnProgress rn_roam(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand) {
    if (walk->leaping) {
        leap_on(field, walk, body);
        return walk->progress;
    }
    if (is_unsupported(field, body))
        return walk->progress = RN_NO_WAY;
    if (needs_plan(field, walk, body, errand))
        plan(field, walk, body, errand);
    const RnRoam *roam = rn_roam_of(field, body);
    while (walk->progress == RN_WALKING && walk->next < walk->count &&
           same_spot(start_of(field, body), corner_of(walk, roam, walk->next)))
        pass_corner(walk, roam);
    if (walk->progress == RN_WALKING && walk->next < walk->count && errand->stride > 0) {
        cut_corner(field, walk, body);
        if (take_off(field, walk, body, errand->stride))
            leap_on(field, walk, body);
        else
            stride_on(field, walk, body, errand);
    } else if (errand->exactly) {
        body->course.room = 0;
    } else {
        rn_roam_stand(field, walk, body, errand->profile);
    }
    return walk->progress;
}

void rn_roam_stand(RnField *field, RnWalk *walk, RnBody *body, const RnProfile *profile) {
    const RnRoam *roam = rn_roam_of(field, body);
    rn_set_course(body, body->place.position, 0, body->course.left);
    RnStep step = rn_steer(field, body, profile, (RondaVector){0});
    RnPlace here = start_of(field, body);
    RnPlace next = stepped(field, &roam->mover, here, step);
    if (step.plain || !may_step(field, &roam->mover, here, next))
        return;
    move_to(roam, body, next);
    if (walk->progress == RN_WALKING)
        walk->progress = RN_UNPLANNED;
}

double rn_roam_length(RnField *field, const RnBody *body, RnPlace goal) {
    const RnRoam *roam = rn_roam_of(field, body);
    RnPlace start;
    RnPlace aim;
    if (!aim_at(field, &roam->mover, goal, &aim) ||
        !aim_at(field, &roam->mover, body->place, &start))
        return INFINITY;
    RnTrail trail = rn_find_trail(field, &roam->mover,
                                  field->scene->side ? start : start_of(field, body), aim);
    return trail.count ? trail.length : INFINITY;
}

bool rn_roam_is_straight(const RnField *field, const RnBody *body, RondaVector to) {
    const RnMover *mover = &rn_roam_of(field, body)->mover;
    RnPlace aim;
    return aim_at(field, mover, (RnPlace){to, body->place.layer}, &aim) &&
           may_step(field, mover, start_of(field, body), aim);
}

bool rn_roam_gets_within(RnField *field, const RnBody *body, RnPlace goal, double distance) {
    RnPlace aim;
    return aim_at(field, &rn_roam_of(field, body)->mover, goal, &aim) &&
           rn_distance(aim.position, goal.position) <= distance &&
           rn_roam_length(field, body, goal) < INFINITY;
}
