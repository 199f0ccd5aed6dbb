/* A way round players, for a body that cannot slip past them: they stand by a wall, on a corner of
 * its path, or side by side. It is the shortest through a ring of points round each, and a small
 * one round the body, by which it backs out. */
#include "base/angle.h"
#include "body/follower.h"
#include "body/solid.h"

enum {
    RING_POINTS = 12,
    MOST_RINGS = 4,
    MOST_POINTS = 1 + RN_FOLLOWER_CORNERS + (1 + MOST_RINGS) * RING_POINTS,
};

/* Of the distance at which two bodies touch. The sides of the ring just clear that. */
static const double ring_radius = 1.05;

typedef struct DetourPoint {
    RnPlace place;
    double cost;
    int before;
    bool done;
} DetourPoint;

/* The first point is where it rejoins its path, and the second is where it stands. */
typedef struct Detour {
    const RnField *field;
    const RnBody *body;
    DetourPoint points[MOST_POINTS];
    int count;
} Detour;

static void add_point(Detour *detour, RnPlace place) {
    detour->points[detour->count++] = (DetourPoint){place, INFINITY, RN_NONE};
}

static bool is_clear(const Detour *detour, RnPlace from, RnPlace to) {
    return !rn_bump(detour->field, detour->body, from.position, to.position).player &&
           rn_is_straight(&detour->field->overlay, detour->body->mover, from, to);
}

static void add_ring(Detour *detour, RnPlace here, RondaVector centre, double radius) {
    for (int i = 0; i < RING_POINTS; i++) {
        RondaVector offset = rn_scale(rn_direction(360.0 * i / RING_POINTS), radius);
        RnPlace place = {rn_add(centre, offset), here.layer, here.z};
        if (rn_walks_on_models(detour->body->mover, detour->field->scene))
            place.z = rn_floor_underfoot(detour->field->scene, detour->body->mover, place);
        if (rn_has_room(&detour->field->overlay, detour->body->mover, place))
            add_point(detour, place);
    }
}

/* Round the player in its way, and round those whom there is no passing between. */
static void add_rings(Detour *detour, RnPlace here, const RnBody *first) {
    const RnField *field = detour->field;
    const RnBody *ringed[MOST_RINGS] = {first};
    int count = 1;
    add_ring(detour, here, here.position, (detour->body->radius + first->radius) / 4);
    for (int i = 0; i < count; i++) {
        add_ring(detour, here, ringed[i]->place.position,
                 ring_radius * (detour->body->radius + ringed[i]->radius));
        double reach =
            ring_radius * (ringed[i]->radius + 2 * detour->body->radius + field->widest_player);
        RnGridSearch search =
            rn_grid_search(&field->nearby.players, rn_box_around(ringed[i]->place.position, reach));
        for (const RnGridItem *item; count < MOST_RINGS && (item = rn_grid_next(&search));) {
            const RnBody *player = &field->bodies.items[item->id];
            bool is_new = player->place.layer == here.layer &&
                          rn_distance(item->position, ringed[i]->place.position) < reach;
            for (int k = 0; k < count; k++)
                is_new &= ringed[k] != player;
            if (is_new)
                ringed[count++] = player;
        }
    }
}

/* Dijkstra's search, from the first point to the second. */
static bool search(Detour *detour) {
    DetourPoint *points = detour->points;
    points[0].cost = 0;
    for (int at = 0; at != 1;) {
        points[at].done = true;
        int next = RN_NONE;
        for (int i = 0; i < detour->count; i++) {
            double cost = points[at].cost + rn_places_apart(points[at].place, points[i].place);
            if (points[i].done)
                continue;
            if (cost < points[i].cost && is_clear(detour, points[i].place, points[at].place))
                points[i] = (DetourPoint){points[i].place, cost, at};
            if (points[i].cost < (next == RN_NONE ? INFINITY : points[next].cost))
                next = i;
        }
        if (next == RN_NONE)
            return false;
        at = next;
    }
    return true;
}

static bool is_covered(const RnBody *body, const RnBody *player, RnPlace place) {
    return rn_distance(place.position, player->place.position) < body->radius + player->radius;
}

/* The first corner from which a player is no longer in the way; RN_NONE if the path ends or leaps
 * before that. */
static int corner_beyond(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                         const RnBody *player) {
    for (int i = follower->next; i < follower->count; i++) {
        const RnWaypoint *corner = &follower->corners[i];
        if (corner->passage.kind != RN_STRAIGHT)
            break;
        if (!is_covered(body, player, corner->place) &&
            (i + 1 == follower->count ||
             rn_bump(field, body, corner->place.position, corner[1].place.position).player !=
                 player))
            return i;
    }
    return RN_NONE;
}

static double length_of(const RnWaypoint *corners, int count) {
    double length = 0;
    for (int i = 1; i < count; i++)
        length += rn_places_apart(corners[i - 1].place, corners[i].place);
    return length;
}

/* Puts the detour in the place of the corners before `rejoins`. */
static void splice(const Detour *detour, RnPathFollower *follower, int rejoins) {
    RnWaypoint corners[MOST_POINTS + RN_FOLLOWER_CORNERS];
    int count = 0;
    for (int i = detour->points[1].before; i != 0; i = detour->points[i].before)
        corners[count++] = rn_straight_to(detour->points[i].place);
    follower->rest -= length_of(follower->corners + follower->next, rejoins - follower->next + 1);
    corners[count] = follower->corners[rejoins];
    follower->rest = rn_max(follower->rest, 0) + length_of(corners, count + 1);
    for (int i = rejoins; i < follower->count; i++)
        corners[count++] = follower->corners[i];
    follower->partial |= count > RN_FOLLOWER_CORNERS;
    follower->count = (uint8_t)rn_min(count, RN_FOLLOWER_CORNERS);
    memcpy(follower->corners, corners, follower->count * sizeof *corners);
    follower->next = 0;
    follower->astray = false;
    follower->start = detour->body->place.position;
    follower->planned = detour->field->tick;
}

void rn_plan_detour(const RnField *field, RnPathFollower *follower, const RnBody *body) {
    RnPlace here = rn_start_of(field, body);
    RondaVector corner = follower->corners[follower->next].place.position;
    RnBump bump = rn_bump(field, body, here.position, corner);
    if (!bump.player || bump.share * rn_distance(here.position, corner) > body->radius)
        return;
    int rejoins = corner_beyond(field, follower, body, bump.player);
    if (rejoins == RN_NONE)
        return;
    Detour detour = {field, body};
    add_point(&detour, follower->corners[rejoins].place);
    add_point(&detour, here);
    for (int i = follower->next; i < rejoins; i++)
        add_point(&detour, follower->corners[i].place);
    add_rings(&detour, here, bump.player);
    if (search(&detour))
        splice(&detour, follower, rejoins);
}
