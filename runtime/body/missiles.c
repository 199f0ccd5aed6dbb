/* Projectiles, which fly straight and hit the first surface or body in their way, friend or foe.
 * Only the players' own fly past structures. */
#include "base/hash.h"
#include "body/harm.h"

void rn_missile_fire(RnField *field, const RnPayload *payload, RnShot shot, double speed,
                     double range) {
    if (!rn_reserve(&field->arena.allocator, &field->missiles, field->missiles.count + 1))
        return;
    RondaPoint line = rn_subtract3(shot.at, rn_point_of(shot.from));
    double distance = rn_length3(line);
    double stride = speed / RONDA_TICKS_PER_SECOND;
    RondaPoint heading = distance > 0 ? rn_scale3(line, 1 / distance) : (RondaPoint){1, 0, 0};
    double gain = (shot.at_lift - shot.from_lift) / rn_max(distance, field->scene->scale);
    field->missiles.items[field->missiles.count++] =
        (RnMissile){.place = shot.from,
                    .step = rn_scale3(heading, stride),
                    .lift = field->scene->side ? 0 : shot.from_lift,
                    .lift_step = field->scene->side ? 0 : gain * stride,
                    .range_left = payload->blast_radius > 0 ? rn_min(distance, range) : range,
                    .payload = *payload,
                    .dice = rn_hash_word(rn_hash_word(field->seed, (uint64_t)field->tick),
                                         (uint64_t)payload->by)};
}

/* Without models, one that has missed a short target skims the ground. */
static RnMissile flown(const RnField *field, RnMissile missile, double ticks) {
    missile.place = rn_place_at(rn_add3(rn_point_of(missile.place), rn_scale3(missile.step, ticks)),
                                missile.place.layer);
    missile.lift += missile.lift_step * ticks;
    missile.lift = field->scene->models ? missile.lift : rn_max(missile.lift, 0);
    return missile;
}

/* The part of a tick's flight, in shares, on which it is level with a body. False if none is. */
static bool cut_to_level(const RnMissile ends[2], double feet, double height, double part[2]) {
    const double over_feet[] = {rn_missile_place(&ends[0]).z - feet,
                                rn_missile_place(&ends[1]).z - feet};
    const double under_top[] = {feet + height - ends[0].place.z, feet + height - ends[1].place.z};
    part[0] = 0;
    part[1] = 1;
    for (int i = 0; i < 2; i++) {
        const double *room = i ? under_top : over_feet;
        if (room[0] < 0 && room[1] < 0)
            return false;
        if (room[0] < 0)
            part[0] = rn_max(part[0], room[0] / (room[0] - room[1]));
        if (room[1] < 0)
            part[1] = rn_min(part[1], room[0] / (room[0] - room[1]));
    }
    return part[0] <= part[1];
}

static RnMissile between(const RnMissile ends[2], double share) {
    RnMissile missile = ends[share == 1];
    if (share < 1) {
        missile.place = rn_places_mix(ends[0].place, ends[1].place, share);
        missile.lift += (ends[1].lift - ends[0].lift) * share;
    }
    return missile;
}

typedef struct Impact {
    int32_t victim;
    RnMissile missile;
    double distance;
} Impact;

static void try_body(const RnField *field, const RnMissile ends[2], int32_t i, Impact *impact) {
    const RnBody *body = &field->bodies.items[i];
    double height = rn_height_of(field, body);
    double part[2];
    if (i == ends->payload.by || !rn_is_alive(body) || body->place.layer != ends->place.layer ||
        !cut_to_level(ends, body->place.z, height, part))
        return;
    RnSegment line = {between(ends, part[0]).place.position, between(ends, part[1]).place.position};
    RondaVector nearest = rn_segment_nearest(line, body->place.position);
    RondaPoint toward = rn_subtract3(rn_point_of(body->place), rn_point_of(ends->place));
    if (rn_distance(nearest, body->place.position) > body->radius ||
        rn_dot3(toward, ends->step) < 0)
        return;
    double length = rn_distance(line.from, line.to);
    double along = length > 0 ? rn_distance(line.from, nearest) / length : 0;
    RnMissile there = between(ends, part[0] + (part[1] - part[0]) * along);
    there.place.position = nearest;
    double distance = rn_places_apart(ends->place, there.place);
    RnPlace mark = rn_head_of(field, body, rn_mark_on(field, i, nearest));
    if ((impact->victim == RN_NONE || distance < impact->distance) &&
        !rn_blocks(&field->overlay, RN_STOPS_EYES, mark, rn_missile_place(&there)))
        *impact = (Impact){i, there, distance};
}

/* A blast goes off on the line between the feet, but not through a floor. */
static RnPlace landing_of(const RnField *field, const RnMissile *missile) {
    RnPlace landing = missile->place;
    RnPlace top = rn_missile_place(missile);
    if (missile->payload.blast_radius > 0 && !field->scene->flat && landing.z < top.z)
        landing.z = rn_cast(&field->overlay, RN_STOPS_EYES, top, landing).point.z;
    landing.z = rn_min(landing.z, top.z);
    return landing;
}

/* Returns whether it flies on. */
static bool fly(RnField *field, RnMissile *missile) {
    double stride = rn_length3(missile->step);
    RnMissile ends[] = {*missile, flown(field, *missile, rn_min(1, missile->range_left / stride))};
    RnHit hit = rn_cast(&field->overlay, RN_STOPS_EYES, rn_missile_place(&ends[0]),
                        rn_missile_place(&ends[1]));
    if (hit.surface) { /* Short of the surface, so that a blast is on this side of it. */
        ends[1] = between(ends, hit.share);
        ends[1] = between(ends, 0.99);
    }

    Impact impact = {RN_NONE, ends[1]};
    RnBodyList near =
        rn_bodies_near(field, rn_box_of(ends[0].place.position, ends[1].place.position));
    for (int32_t i = 0; i < near.count; i++)
        if (missile->payload.weapon || !rn_is_structure(field, near.bodies[i]))
            try_body(field, ends, near.bodies[i], &impact);

    *missile = impact.missile;
    missile->range_left -= stride;
    if (impact.victim == RN_NONE && !hit.surface && missile->range_left > 0)
        return true;
    rn_land(field, &missile->payload, impact.victim, landing_of(field, missile));
    return false;
}

void rn_missiles_fly(RnField *field) {
    int32_t flying = 0;
    for (int32_t i = 0; i < field->missiles.count; i++)
        if (fly(field, &field->missiles.items[i]))
            field->missiles.items[flying++] = field->missiles.items[i];
    field->missiles.count = flying;
}
