/* Steering: from the step that a body would take alone to the one that it takes.
 *
 * A step is the sum of seeking, separation, spreading, walls and edges, cut to the body's speed.
 * It then slides along whatever is in its way, so no sum carries a body into a wall. Within four
 * radii of a gap, or of where it left the rails, a body ignores the others and goes straight
 * there. */
#include "body/steer.h"

#include "base/haste.h"

/* The share of the gap to a leader that a follower closes in a tick. */
static const double closing = 0.25;

/* Nothing but a leader takes more than this share of a body's seeking from it, so the front of a
 * queue always moves and strangers squeeze past each other. */
static const double most_setback = 0.5;

/* A body with room enough stands still rather than creep at less than this share of its speed.
 * One that is going nowhere has no seeking to shiver against, and gives way more readily. */
static const double least_pace = 0.08;

/* The share of its speed at which one that is held up moves sideways. */
static const double shuffling = 0.4;

/* A ray, with x along the heading, as a share of the ray length. */
typedef struct Layout {
    int count;
    RondaVector rays[RN_RAY_LIMIT];
} Layout;

/* In the order of the table's choices. */
static const Layout layouts[] = {
    {0},
    {1, {{1, 0}}},
    {3, {{1, 0}, {0.5, 0.35}, {0.5, -0.35}}},
    {5, {{1, 0}, {0.866, 0.5}, {0.866, -0.5}, {0.5, 0.866}, {0.5, -0.866}}},
    {8, {{1, 0}, {0.7, 0.7}, {0, 1}, {-0.7, 0.7}, {-1, 0}, {-0.7, -0.7}, {0, -1}, {0.7, -0.7}}},
};

static RondaVector across_of(RondaVector heading) {
    return (RondaVector){-heading.y, heading.x};
}

static RondaVector at_most(RondaVector v, double length) {
    double square = rn_dot(v, v);
    return square > length * length ? rn_scale(v, length / sqrt(square)) : v;
}

void rn_set_course(RnBody *body, RondaVector corner, double stride, double rest) {
    RondaVector offset = rn_subtract(corner, body->place.position);
    double distance = rn_length(offset);
    body->course.heading = distance > 0 ? rn_scale(offset, 1 / distance) : offset;
    body->course.stride = distance > 0 ? stride : 0;
    body->course.to_corner = distance;
    body->course.left = distance + rest;
}

static RnSegment ray_line(const RnBody *body, const RnProfile *profile, RondaVector ray) {
    double length = rn_profile_value(profile, RN_RAY_LENGTH);
    RondaVector ahead = rn_scale(body->course.heading, length > 0 ? length : 4 * body->radius);
    RondaVector offset = rn_add(rn_scale(ahead, ray.x), rn_scale(across_of(ahead), ray.y));
    return (RnSegment){body->place.position, rn_add(body->place.position, offset)};
}

/* Rays pass through other bodies, and through doors, which open. */
static RnWallHit cast(const RnField *field, const RnBody *body, RnSegment line) {
    return rn_walls_cast(&field->scene->walls, (RnWallFilter){body->place.layer, RN_STOPS_FEET},
                         line);
}

static const Layout *layout_of(const RnBody *body, const RnProfile *profile) {
    return &layouts[body->course.stride > 0 ? (int)rn_profile_value(profile, RN_RAYS) : 0];
}

int rn_steering_rays(const RnField *field, const RnBody *body, const RnProfile *profile,
                     RnRay rays[RN_RAY_LIMIT]) {
    const Layout *layout = layout_of(body, profile);
    for (int i = 0; i < layout->count; i++) {
        RnSegment line = ray_line(body, profile, layout->rays[i]);
        RnWallHit hit = cast(field, body, line);
        rays[i] = (RnRay){line, hit.wall == RN_NONE ? line.to : hit.point};
    }
    return layout->count;
}

/* Each ray pushes straight out of the wall that it meets, by the share of it that is inside. */
static RondaVector feel_walls(const RnField *field, const RnBody *body, const RnProfile *profile) {
    const Layout *layout = layout_of(body, profile);
    RondaVector sum = {0};
    for (int i = 0; i < layout->count; i++) {
        RnSegment line = ray_line(body, profile, layout->rays[i]);
        RnWallHit hit = cast(field, body, line);
        if (hit.wall == RN_NONE)
            continue;
        RnSegment wall = field->scene->walls.edges[hit.edge].segment;
        RondaVector out = across_of(rn_subtract(wall.to, wall.from));
        double toward = rn_dot(out, rn_subtract(line.to, line.from));
        if (toward == 0)
            continue;
        double inside = 1 - hit.distance / rn_distance(line.from, line.to);
        sum = rn_add(sum, rn_scale(out, (toward > 0 ? -inside : inside) / rn_length(out)));
    }
    return at_most(sum, 1);
}

/* The most that its step can change from one tick to the next; 0 for no limit. */
static double agility_of(const RnProfile *profile) {
    return rn_profile_value(profile, RN_MAX_FORCE) /
           (rn_profile_value(profile, RN_MASS) * RONDA_TICKS_PER_SECOND * RONDA_TICKS_PER_SECOND);
}

/* It slows within its arriving radius, and early enough for its force to stop it. */
static double seeking_stride(const RnCourse *course, const RnProfile *profile) {
    double stride = course->stride * rn_profile_value(profile, RN_SEEK_WEIGHT);
    double radius = rn_profile_value(profile, RN_ARRIVE_RADIUS);
    double left = rn_max(course->left, course->to_corner);
    if (left < radius)
        stride *= sqrt(left / radius);
    if (rn_profile_value(profile, RN_MAX_FORCE) > 0)
        stride = rn_min(stride, sqrt(agility_of(profile) * left));
    return rn_min(stride, course->to_corner);
}

/* Takes out of a force what sets the body back by more than is allowed, and counts the rest. */
static RondaVector allow(RondaVector force, const RnCourse *course, double *allowed) {
    double setback = -rn_dot(force, course->heading);
    double excess = rn_max(0, setback - *allowed);
    *allowed -= setback - excess;
    return rn_add(force, rn_scale(course->heading, excess));
}

static const RnSeparation *felt_separation(const RnField *field, const RnBody *body,
                                           const RnProfile *profile) {
    static const RnSeparation alone = {.gap = INFINITY};
    const RnSeparation *separation = rn_separation_of(field, body);
    return separation->felt && rn_profile_value(profile, RN_SEPARATE_WEIGHT) > 0 ? separation
                                                                                 : &alone;
}

bool rn_is_queued(const RnField *field, const RnBody *body, const RnProfile *profile) {
    return closing * felt_separation(field, body, profile)->gap < body->course.stride;
}

/* It swerves only into free room, and gently while it is held up. Beside its corner a swerve would
 * swing its heading round and call for the opposite one, so there it fades. */
static double swerve(const RnCourse *course, const RnSeparation *separation,
                     const RnProfile *profile, double stride, double queued) {
    if (separation->aside == 0)
        return 0;
    double pace = (queued + shuffling * (stride - queued)) *
                  rn_min(1, course->to_corner / (4 * course->room));
    return rn_clamp(pace * separation->aside * rn_profile_value(profile, RN_SPREAD_WEIGHT),
                    -closing * rn_max(0, separation->side_gaps[0]),
                    closing * rn_max(0, separation->side_gaps[1]));
}

static RN_INLINE void weigh(const RnField *field, const RnBody *body, const RnProfile *profile,
                            RondaVector edge, RondaVector forces[RN_FORCE_COUNT]) {
    const RnCourse *course = &body->course;
    const RnSeparation *separation = felt_separation(field, body, profile);
    double stride = seeking_stride(course, profile);
    double queued = rn_clamp(closing * separation->gap, 0, stride);
    double allowed = separation->gap > 0 ? most_setback * stride : INFINITY;
    double weight = rn_profile_value(profile, RN_SEPARATE_WEIGHT);

    forces[RN_FORCE_SEEK] = rn_scale(course->heading, queued);
    forces[RN_FORCE_SEPARATE] = rn_add(rn_scale(separation->yield, weight),
                                       allow(rn_scale(separation->push, weight), course, &allowed));
    forces[RN_FORCE_SPREAD] =
        rn_scale(across_of(course->heading), swerve(course, separation, profile, stride, queued));
    forces[RN_FORCE_WALLS] = forces[RN_FORCE_EDGE] = (RondaVector){0};
    if (rn_profile_value(profile, RN_RAYS) > 0 && !rn_is_grounded(body->mover, field->scene))
        forces[RN_FORCE_WALLS] = allow(rn_scale(feel_walls(field, body, profile),
                                                queued * rn_profile_value(profile, RN_WALL_WEIGHT)),
                                       course, &allowed);
    if (edge.x != 0 || edge.y != 0)
        forces[RN_FORCE_EDGE] = allow(
            rn_scale(edge, queued * rn_profile_value(profile, RN_EDGE_WEIGHT)), course, &allowed);
}

void rn_steering_forces(const RnField *field, const RnBody *body, const RnProfile *profile,
                        RondaVector edge, RondaVector forces[RN_FORCE_COUNT]) {
    weigh(field, body, profile, edge, forces);
}

RnStep rn_steer(const RnField *field, const RnBody *body, const RnProfile *profile,
                RondaVector edge) {
    const RnCourse *course = &body->course;
    const RnSeparation *separation = felt_separation(field, body, profile);
    RondaVector forces[RN_FORCE_COUNT];
    weigh(field, body, profile, edge, forces);
    RondaVector sum = {0};
    for (int i = 0; i < RN_FORCE_COUNT; i++)
        sum = rn_add(sum, forces[i]);

    RondaVector alone = rn_scale(course->heading, rn_min(course->stride, course->to_corner));
    double top =
        rn_max(course->stride, rn_profile_value(profile, RN_SPEED) / RONDA_TICKS_PER_SECOND);
    double least = (course->stride > 0 ? least_pace : least_pace / 4) * top;
    bool hindered = course->stride == 0 || rn_is_queued(field, body, profile);
    if (hindered && !separation->squashed && rn_dot(sum, sum) < least * least)
        sum = (RondaVector){0};
    if (!rn_same(sum, alone))
        sum = at_most(sum, top);
    if (rn_profile_value(profile, RN_MAX_FORCE) > 0) {
        RondaVector last = rn_scale(body->velocity, 1.0 / RONDA_TICKS_PER_SECOND);
        sum = rn_add(last, at_most(rn_subtract(sum, last), agility_of(profile)));
    }
    double rise = separation->rise * rn_profile_value(profile, RN_SEPARATE_WEIGHT) +
                  course->stride * separation->over * rn_profile_value(profile, RN_SPREAD_WEIGHT);
    return (RnStep){sum, rn_clamp(rise, -top, top), rn_same(sum, alone)};
}
