/* Projectiles, which fly straight and hit the first wall or body in their way, friend or foe.
 * Only the players' own fly past structures. */
#include "base/hash.h"
#include "body/harm.h"

void rn_missile_fire(RnField *field, const RnPayload *payload, RnPlace from, RondaVector at,
                     double speed, double range) {
    double distance = rn_distance(from.position, at);
    if (field->missiles.count == field->pool_size)
        return;
    RondaVector heading =
        distance > 0 ? rn_scale(rn_subtract(at, from.position), 1 / distance) : (RondaVector){1, 0};
    field->missiles.items[field->missiles.count++] =
        (RnMissile){.place = from,
                    .step = rn_scale(heading, speed / RONDA_TICKS_PER_SECOND),
                    .range_left = payload->blast_radius > 0 ? rn_min(distance, range) : range,
                    .payload = *payload,
                    .dice = rn_hash_word(rn_hash_word(field->seed, (uint64_t)field->tick),
                                         (uint64_t)payload->by)};
}

typedef struct Impact {
    int32_t victim;
    RondaVector point;
    double distance;
} Impact;

static void try_body(const RnField *field, const RnMissile *missile, RnSegment flight, int32_t i,
                     Impact *impact) {
    const RnBody *body = &field->bodies.items[i];
    if (i == missile->payload.by || !rn_is_alive(body) || body->place.layer != missile->place.layer)
        return;
    RondaVector nearest = rn_segment_nearest(flight, body->place.position);
    double distance = rn_distance(flight.from, nearest);
    bool ahead = rn_dot(rn_subtract(body->place.position, flight.from), missile->step) >= 0;
    if (ahead && rn_distance(nearest, body->place.position) <= body->radius &&
        (impact->victim == RN_NONE || distance < impact->distance) &&
        !rn_blocks(&field->overlay, RN_STOPS_EYES, rn_mark_on(field, i, nearest), nearest))
        *impact = (Impact){i, nearest, distance};
}

/* Returns whether it flies on. */
static bool fly(RnField *field, RnMissile *missile) {
    double stride = rn_length(missile->step);
    RondaVector from = missile->place.position;
    RnSegment flight = {
        from, rn_add(from, rn_scale(missile->step, rn_min(1, missile->range_left / stride)))};
    missile->range_left -= stride;
    RnWallHit wall = rn_cast(&field->overlay, RN_STOPS_EYES, missile->place, flight.to);
    if (wall.wall != RN_NONE) /* Short of the wall, so that a blast is on this side of it. */
        flight.to = rn_mix(from, wall.point, 0.99);

    Impact impact = {.victim = RN_NONE, .point = flight.to};
    RnBodyList near = rn_bodies_near(field, rn_box_of(from, flight.to));
    for (int32_t i = 0; i < near.count; i++)
        if (missile->payload.weapon || !rn_is_structure(field, near.bodies[i]))
            try_body(field, missile, flight, near.bodies[i], &impact);

    missile->place.position = impact.point;
    if (impact.victim == RN_NONE && wall.wall == RN_NONE && missile->range_left > 0)
        return true;
    rn_land(field, &missile->payload, impact.victim, missile->place);
    return false;
}

void rn_missiles_fly(RnField *field) {
    int32_t flying = 0;
    for (int32_t i = 0; i < field->missiles.count; i++)
        if (fly(field, &field->missiles.items[i]))
            field->missiles.items[flying++] = field->missiles.items[i];
    field->missiles.count = flying;
}
