/* Losing and regaining health. */
#include "body/harm.h"
#include "scene/ground.h"

static void queue(RnField *field, RnWound wound) {
    (void)rn_push(&field->arena.allocator, &field->wounds, wound);
}

static RnBody *woken(RnField *field, int32_t body) {
    if (rn_is_enemy(field, body))
        rn_wake(field, body);
    return &field->bodies.items[body];
}

static int32_t if_present(RnField *field, int32_t body) {
    return body != RN_NONE && woken(field, body)->present ? body : RN_NONE;
}

static void lose_health(RnField *field, int32_t victim, int32_t by, double amount, bool hit) {
    RnBody *body = &field->bodies.items[victim];
    if (!body->immortal)
        body->health = rn_max(0, body->health - amount);
    const char *culprit = by == RN_NONE ? NULL : field->bodies.items[by].name;
    rn_events_add(field->events,
                  (RondaEvent){.type = hit ? RONDA_EVENT_HIT : RONDA_EVENT_HURT,
                               .enemy = field->bodies.items[hit ? by : victim].handle,
                               .name = body->name,
                               .amount = amount,
                               .position = body->place.position,
                               .z = body->place.z,
                               .by = culprit});
    if (body->health <= 0 && !rn_is_structure(field, victim))
        rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_DEATH,
                                                  .enemy = body->handle,
                                                  .name = body->name,
                                                  .position = body->place.position,
                                                  .z = body->place.z,
                                                  .by = culprit});
}

void rn_hurt(RnField *field, int32_t victim, int32_t by, double amount, bool sudden) {
    if (!rn_is_alive(woken(field, victim)))
        return;
    by = if_present(field, by);
    lose_health(field, victim, by, amount, by != RN_NONE && by != victim && rn_is_enemy(field, by));
    queue(field, (RnWound){victim, by == victim ? RN_NONE : by, amount, sudden});
}

/* The one who dealt the wound has the credit, but is not given away by it. */
static void bleed(RnField *field, int32_t victim, double amount) {
    const RnBody *body = woken(field, victim);
    if (!rn_is_alive(body))
        return;
    lose_health(field, victim, if_present(field, body->wounded_by), amount, false);
    queue(field, (RnWound){victim, RN_NONE, amount, false});
}

void rn_heal(RnField *field, int32_t patient, int32_t by, double amount) {
    RnBody *body = woken(field, patient);
    double healed = rn_is_alive(body) ? rn_min(amount, body->full_health - body->health) : 0;
    if (healed > 0) {
        body->health = rn_min(body->health + healed, body->full_health);
        queue(field, (RnWound){patient, by, -healed, true});
        if (by != RN_NONE)
            woken(field, by);
    }
}

void rn_body_tick(RnField *field, int32_t index, double regeneration) {
    RnBody *body = &field->bodies.items[index];
    if (regeneration > 0)
        body->health =
            rn_min(body->health + regeneration / RONDA_TICKS_PER_SECOND, body->full_health);
    if (!body->bleed_left)
        return;
    body->bleed_left--;
    if (++body->bleed_owed < RN_PULSE_TICKS && body->bleed_left)
        return;
    bleed(field, index, body->bleeding * body->bleed_owed / RONDA_TICKS_PER_SECOND);
    body->bleed_owed = 0;
}

void rn_restore(RnBody *body) {
    body->health = body->full_health;
    body->bleed_left = body->bleed_owed = 0;
}

/* Lasting wounds do not add up: the worse rate and the longer time count. */
static void strike(RnField *field, int32_t victim, const RnPayload *payload) {
    rn_hurt(field, victim, payload->by, payload->damage, true);
    RnBody *body = &field->bodies.items[victim];
    const RnWeapon *weapon = payload->weapon;
    if (!weapon || weapon->wound == 0)
        return;
    body->bleeding = rn_max(body->bleed_left ? body->bleeding : 0, weapon->wound);
    body->wounded_by = payload->by;
    if (weapon->wound_time > body->bleed_left)
        body->bleed_left = weapon->wound_time;
}

bool rn_is_exposed(const RnField *field, RnPlace blast, const RnBody *body, RnPlace feet) {
    return !rn_blocks(&field->overlay, RN_STOPS_EYES, rn_off_the_ground(field->scene, blast),
                      rn_head_of(field, body, feet));
}

static void touch_if_near(RnField *field, int32_t i, RnPlace place, const RnPayload *payload,
                          RnTouch touch) {
    const RnBody *body = &field->bodies.items[i];
    bool spared = i == payload->by && payload->weapon;
    RnPlace mark = rn_mark_on(field, i, place.position);
    if (!spared && rn_is_alive(body) && body->place.layer == place.layer &&
        rn_places_apart(mark, place) <= payload->blast_radius &&
        rn_is_exposed(field, place, body, mark))
        touch(field, i, payload);
}

void rn_touch_within(RnField *field, RnPlace place, const RnPayload *payload, RnTouch touch) {
    RnBodyList near = rn_bodies_near(field, rn_box_around(place.position, payload->blast_radius));
    for (int32_t i = 0; i < near.count; i++)
        touch_if_near(field, near.bodies[i], place, payload, touch);
}

void rn_land(RnField *field, const RnPayload *payload, int32_t victim, RnPlace place) {
    if (victim != RN_NONE &&
        (payload->blast_radius == 0 ||
         rn_places_apart(rn_mark_on(field, victim, place.position), place) > payload->blast_radius))
        strike(field, victim, payload);
    if (payload->blast_radius == 0)
        return;
    const char *layer = place.layer ? rn_symbols_string(&field->level->symbols, place.layer) : NULL;
    rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_BLAST,
                                              .name = layer,
                                              .position = place.position,
                                              .z = place.z,
                                              .amount = payload->blast_radius});
    rn_touch_within(field, place, payload, strike);
    if (payload->weapon && payload->weapon->linger) {
        RnHazard ground = {
            .place = place, .payload = *payload, .ends = field->tick + payload->weapon->linger};
        ground.payload.damage = payload->weapon->linger_damage;
        rn_hazard_add(field, ground);
    }
}
