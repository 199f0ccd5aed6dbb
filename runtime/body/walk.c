/* Walking off the rails: planning the shortest way to a goal, and following it. */
#include "body/walk.h"

#include "body/doors.h"
#include "body/roam.h"

enum {
    /* For a goal that moves only a little: how long a way is trusted, and how long the lack of one.
     */
    TRUST_TICKS = 60,
    RETRY_TICKS = 12,
    THRONG = 64, /* Bodies off the rails. */
};

/* A way starts on the meshes' lattice, at most this far from a body that is on them. */
static const double lattice_slack = 0.05;

static bool same_place(RnPlace a, RnPlace b) {
    return a.layer == b.layer && rn_same(a.position, b.position);
}

/* One that has been thrown into water may wade out. */
static bool water_bars(const RnField *field, RnPlace from, RondaVector to) {
    return field->scene->features & RN_WATER &&
           rn_walls_block(&field->scene->areas, (RnWallFilter){from.layer, RN_WATER},
                          (RnSegment){from.position, to}) &&
           !rn_terrain_at(field->scene, RN_WATER, (RnPlace){from.position, from.layer, 0});
}

static bool line_is_clear(const RnField *field, RnPlace from, RondaVector to) {
    RnWallFilter filter = {from.layer, RN_STOPS_FEET};
    return !rn_walls_block(&field->scene->walls, filter, (RnSegment){from.position, to}) &&
           !rn_doors_bar(field, from, to) && !water_bars(field, from, to);
}

/* The meshes end at the bounds. Unless the level states those, the ground beyond is open. */
static RnPlace within_meshes(const RnField *field, RnPlace place, double radius) {
    RnBox room = rn_box_grow(field->scene->bounds, -radius);
    if (!field->scene->bounded)
        place.position = (RondaVector){rn_clamp(place.position.x, room.least.x, room.most.x),
                                       rn_clamp(place.position.y, room.least.y, room.most.y)};
    return place;
}

bool rn_walk_is_straight(RnField *field, const RnBody *body, RondaVector to) {
    if (rn_roams(field, body))
        return rn_roam_is_straight(field, body, to);
    RnPlace from = body->place;
    RnBox room = rn_box_grow(field->scene->bounds, -body->radius);
    if (field->scene->bounded || (rn_box_holds(room, from.position) && rn_box_holds(room, to)))
        return rn_way_is_straight(field->finder, body->radius, from, to);
    RnWallFilter filter = {from.layer, RN_STOPS_FEET};
    RnSegment line = {from.position, to};
    return line_is_clear(field, from, to) &&
           rn_walls_nearest(&field->scene->walls, filter, line, body->radius).wall == RN_NONE;
}

static RnWay find_way(RnField *field, const RnBody *body, RnPlace goal) {
    return rn_find_way(field->finder, body->radius, within_meshes(field, body->place, body->radius),
                       within_meshes(field, goal, body->radius));
}

/* Rails may lead where the meshes leave no room, and a body must get out of there and back. */
static bool can_squeeze(RnField *field, const RnBody *body, RnPlace goal, bool exactly) {
    RnPlace start = within_meshes(field, body->place, body->radius);
    RnPlace end = within_meshes(field, goal, body->radius);
    bool cramped = !rn_find_footing(field->finder, body->radius, &start) ||
                   (exactly && !rn_find_footing(field->finder, body->radius, &end));
    return cramped && goal.layer == body->place.layer &&
           (!field->scene->bounded || exactly || rn_box_holds(field->scene->bounds, goal.position)) &&
           line_is_clear(field, body->place, goal.position);
}

double rn_walk_length(RnField *field, const RnBody *body, RnPlace goal) {
    if (rn_roams(field, body))
        return rn_roam_length(field, body, goal);
    if (goal.layer == body->place.layer && rn_walk_is_straight(field, body, goal.position))
        return rn_distance(body->place.position, goal.position);
    RnWay way = find_way(field, body, goal);
    if (way.count)
        return way.length;
    return can_squeeze(field, body, goal, false) ? rn_distance(body->place.position, goal.position)
                                                 : INFINITY;
}

static void add_corner(RnWalk *walk, RnWaypoint corner) {
    walk->partial = walk->count == RN_WALK_CORNERS;
    if (!walk->partial)
        walk->corners[walk->count++] = corner;
}

static void plan(RnField *field, RnWalk *walk, const RnBody *body, RnPlace goal, bool exactly,
                 bool straight) {
    walk->goal = goal;
    walk->planned = field->tick;
    walk->revision = field->revision;
    walk->count = walk->next = 0;
    walk->astray = false;
    walk->start = body->place.position;
    RnWaypoint end = {goal.position, goal.layer, RN_NONE};
    RnWay way = {0};
    if (!straight)
        way = rn_way_to_destination(field, body->radius,
                                    within_meshes(field, body->place, body->radius),
                                    within_meshes(field, goal, body->radius));
    for (int32_t i = 0; i < way.count; i++)
        if (i || rn_distance(way.points[0].position, body->place.position) >
                     rn_min(lattice_slack, body->radius / 2))
            add_corner(walk, way.points[i]);
    if (way.count) {
        RnPlace last = {way.points[way.count - 1].position, goal.layer};
        bool beyond = !same_place(within_meshes(field, goal, body->radius), goal);
        if ((exactly || beyond) && !same_place(last, goal) &&
            line_is_clear(field, last, goal.position))
            add_corner(walk, end);
    } else if (straight || can_squeeze(field, body, goal, exactly)) {
        add_corner(walk, end);
    }
    walk->progress = walk->count ? RN_WALKING : RN_NO_WAY;
    walk->rest = 0;
    if (way.count > 2)
        walk->rest =
            rn_max(0, way.length - rn_distance(way.points[0].position, walk->corners[0].position));
}

/* One far back in a crowd has no use for news of a goal that has moved a little. */
static bool is_out_of_earshot(const RnField *field, const RnWalk *walk, RnPlace goal) {
    return (walk->astray || field->crowd.grid.count >= THRONG) && walk->progress == RN_WALKING &&
           goal.layer == walk->goal.layer &&
           rn_distance(walk->goal.position, goal.position) < walk->rest / 4;
}

static bool is_stale(const RnField *field, const RnWalk *walk, const RnBody *body,
                     const RnErrand *errand) {
    /* One that is astray passes a corner by looking at the one after. */
    return walk->progress == RN_UNPLANNED || walk->progress == RN_HALTED ||
           walk->revision != field->revision ||
           (walk->partial && walk->next + walk->astray >= walk->count) ||
           (walk->astray && walk->progress == RN_WALKING &&
            rn_stride_is_precise(walk, body, errand));
}

static void keep_plan_fresh(RnField *field, RnWalk *walk, const RnBody *body,
                            const RnErrand *errand) {
    RnPlace goal = errand->goal;
    bool stale = is_stale(field, walk, body, errand);
    if (walk->leaping ||
        (!stale && (same_place(walk->goal, goal) || is_out_of_earshot(field, walk, goal))))
        return;
    bool straight =
        goal.layer == body->place.layer && rn_walk_is_straight(field, body, goal.position);
    bool jumped = rn_distance(walk->goal.position, goal.position) > 4 * body->radius;
    bool walking = walk->progress == RN_WALKING;
    if (!stale && !straight && !jumped && walk->progress != RN_ARRIVED &&
        field->tick - walk->planned < (walking ? TRUST_TICKS : RETRY_TICKS))
        return;
    if (straight || field->searches_left-- > 0)
        plan(field, walk, body, goal, errand->exactly, straight);
    else if (stale || !walking)
        walk->progress = RN_UNPLANNED;
}

RnProgress rn_walk(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand) {
    if (rn_roams(field, body))
        return rn_roam(field, walk, body, errand);
    if (same_place(body->place, errand->goal) && !walk->leaping) {
        walk->goal = errand->goal;
        walk->count = walk->next = 0;
        walk->partial = false;
        walk->progress = RN_ARRIVED;
    } else {
        keep_plan_fresh(field, walk, body, errand);
    }
    if (walk->progress == RN_WALKING && errand->stride > 0) {
        if (!rn_stride(field, walk, body, errand) && field->tick - walk->planned >= RETRY_TICKS)
            walk->progress = RN_UNPLANNED;
    } else if (errand->exactly) {
        body->course.room = 0;
    } else {
        rn_stand(field, walk, body, errand->profile);
    }
    return walk->progress;
}

bool rn_walk_gets_within(RnField *field, const RnBody *body, RnPlace goal, double distance) {
    if (rn_roams(field, body))
        return rn_roam_gets_within(field, body, goal, distance);
    RnPlace end = goal;
    if (field->scene->bounded || rn_box_holds(field->scene->bounds, goal.position))
        rn_find_footing(field->finder, body->radius, &end);
    return rn_distance(end.position, goal.position) <= distance &&
           !rn_blocks(&field->overlay, RN_STOPS_FEET | RN_STOPS_EYES, end, goal.position) &&
           rn_walk_length(field, body, goal) < INFINITY;
}
