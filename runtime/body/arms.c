/* An enemy's weapons: which is raised, when each is ready, and the attack that is under way. */
#include "body/arms.h"

#include "base/angle.h"
#include "body/solid.h"
#include "move/passage.h"

enum {
    SWAP_TICKS = 20,
};

/* A shot that misses flies this many times the weapon's range. */
static const double overshoot = 1.5;

static const RnProfile *profile_with(const RnAttacker *attacker, int32_t weapon) {
    return rn_archetype_profile(attacker->archetype, attacker->phase, weapon);
}

static bool is_dry(const RnArms *arms, const RnAttacker *attacker, int32_t weapon) {
    int32_t ammo = attacker->archetype->weapons[weapon].ammo;
    return ammo && arms->fired[weapon] >= ammo;
}

bool rn_arms_usable(const RnArms *arms, const RnAttacker *attacker) {
    const RnPhase *phase = &attacker->archetype->phases[attacker->phase];
    for (int32_t i = 0; i < phase->carried_count; i++)
        if (!is_dry(arms, attacker, phase->carried[i]))
            return true;
    return arms->lunge_left > 0;
}

static bool suits(const RnAttacker *attacker, int32_t weapon, bool structure) {
    return attacker->archetype->weapons[weapon].against !=
           (structure ? RN_AGAINST_FIGHTERS : RN_AGAINST_STRUCTURES);
}

bool rn_arms_suit(const RnAttacker *attacker, bool structure) {
    const RnPhase *phase = &attacker->archetype->phases[attacker->phase];
    for (int32_t i = 0; i < phase->carried_count; i++)
        if (suits(attacker, phase->carried[i], structure))
            return true;
    return false;
}

/* Higher is better: first suiting the distance, then being ready, then being in hand. */
static int merit_of(const RnArms *arms, const RnAttacker *attacker, int32_t weapon, double distance,
                    bool structure) {
    if (is_dry(arms, attacker, weapon) || !suits(attacker, weapon, structure))
        return 0;
    if (distance < attacker->archetype->weapons[weapon].min_range)
        return 1;
    if (distance > rn_profile_value(profile_with(attacker, weapon), RN_ATTACK_RANGE))
        return 2;
    return arms->ready[weapon] <= attacker->tick ? 5 : 3 + (weapon == arms->raised);
}

void rn_arms_choose(RnArms *arms, const RnAttacker *attacker, double distance, bool structure) {
    const RnPhase *phase = &attacker->archetype->phases[attacker->phase];
    bool keeps = memchr(phase->carried, arms->raised, (size_t)phase->carried_count) &&
                 (arms->burst_left || arms->lunge_left ||
                  (attacker->tick < arms->swapped &&
                   merit_of(arms, attacker, arms->raised, distance, structure)));
    if (keeps)
        return;
    int32_t best = phase->carried[0];
    for (int32_t i = 1; i < phase->carried_count; i++)
        if (merit_of(arms, attacker, phase->carried[i], distance, structure) >
            merit_of(arms, attacker, best, distance, structure))
            best = phase->carried[i];
    if (best != arms->raised) {
        arms->raised = best;
        arms->swapped = attacker->tick + SWAP_TICKS;
        arms->burst_left = arms->lunge_left = 0;
    }
}

/* A structure is gone for at its rim. */
static double touch_reach(const RnField *field, int32_t attacker, int32_t target) {
    const RnBody *bodies = field->bodies.items;
    return rn_is_structure(field, target) ? bodies[attacker].radius
                                          : rn_contact_reach(&bodies[attacker], &bodies[target]);
}

static bool touches(const RnField *field, int32_t attacker, int32_t target) {
    RnPlace from = field->bodies.items[attacker].place;
    RnPlace to = rn_mark_on(field, target, from.position);
    return from.layer == to.layer &&
           rn_distance(from.position, to.position) <= touch_reach(field, attacker, target) &&
           !rn_blocks(&field->overlay, RN_STOPS_FEET, from, to.position);
}

bool rn_arms_reach(const RnField *field, const RnArms *arms, const RnAttacker *attacker,
                   int32_t target) {
    RnPlace from = field->bodies.items[attacker->body].place;
    RnPlace to = rn_mark_on(field, target, from.position);
    bool flies = attacker->archetype->weapons[arms->raised].kind == RN_SHOT;
    return from.layer == to.layer &&
           suits(attacker, arms->raised, rn_is_structure(field, target)) &&
           rn_distance(from.position, to.position) <=
               rn_max(touch_reach(field, attacker->body, target),
                      rn_profile_value(profile_with(attacker, arms->raised), RN_ATTACK_RANGE)) &&
           !rn_blocks(&field->overlay, RN_STOPS_EYES | (flies ? 0 : RN_STOPS_FEET), from,
                      to.position) &&
           !rn_roof_parts(field->scene, from, to);
}

bool rn_arms_ready(const RnArms *arms, const RnAttacker *attacker) {
    return arms->ready[arms->raised] <= attacker->tick && !arms->burst_left && !arms->lunge_left &&
           !is_dry(arms, attacker, arms->raised);
}

int32_t rn_arms_rounds(const RnArms *arms, const RnAttacker *attacker) {
    const RnWeapon *weapon = &attacker->archetype->weapons[arms->raised];
    int32_t fired = arms->fired[arms->raised];
    int32_t rounds = weapon->magazine ? weapon->magazine - fired % weapon->magazine : RN_NONE;
    if (weapon->ammo && (rounds == RN_NONE || weapon->ammo - fired < rounds))
        rounds = weapon->ammo - fired;
    return rounds;
}

void rn_arms_begin(RnField *field, RnArms *arms, const RnAttacker *attacker) {
    const RnWeapon *weapon = &attacker->archetype->weapons[arms->raised];
    int64_t ticks = rn_profile_ticks(profile_with(attacker, arms->raised), RN_WIND_UP);
    arms->burst_left = weapon->burst;
    if (!ticks)
        return;
    arms->ready[arms->raised] = attacker->tick + ticks;
    rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_WIND_UP,
                                              .enemy = field->bodies.items[attacker->body].handle,
                                              .element = weapon->element,
                                              .name = field->bodies.items[arms->victim].name,
                                              .amount = (double)ticks / RONDA_TICKS_PER_SECOND,
                                              .position = arms->aim});
}

static RnPayload payload_of(const RnArms *arms, const RnAttacker *attacker) {
    const RnWeapon *weapon = &attacker->archetype->weapons[arms->raised];
    const RnProfile *profile = profile_with(attacker, arms->raised);
    bool needs_radius = weapon->kind == RN_BLAST && weapon->blast_radius == 0;
    return (RnPayload){weapon, rn_profile_value(profile, RN_DAMAGE) * attacker->fury,
                       needs_radius ? rn_profile_value(profile, RN_ATTACK_RANGE)
                                    : weapon->blast_radius,
                       attacker->body};
}

static void spend(RnField *field, const RnPayload *payload) {
    if (payload->weapon->spends)
        rn_hurt(field, payload->by, RN_NONE, field->bodies.items[payload->by].health, false);
}

static void shoot(RnField *field, const RnArms *arms, const RnAttacker *attacker,
                  const RnPayload *payload) {
    const RnBody *body = &field->bodies.items[attacker->body];
    double side = arms->fired[arms->raised] % 2 ? 90 : -90;
    RondaVector across =
        rn_direction(rn_angle_of(rn_subtract(arms->aim, body->place.position)) + side);
    RnPlace muzzle = body->place;
    muzzle.position = rn_add(muzzle.position, rn_scale(across, payload->weapon->muzzle_gap / 2));
    if (rn_blocks(&field->overlay, RN_STOPS_EYES, body->place, muzzle.position))
        muzzle = body->place;
    rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_SHOT,
                                              .enemy = body->handle,
                                              .element = payload->weapon->element,
                                              .position = arms->aim});
    rn_missile_fire(field, payload, muzzle, arms->aim, payload->weapon->speed,
                    overshoot * rn_max(touch_reach(field, attacker->body, arms->victim),
                                       rn_profile_value(profile_with(attacker, arms->raised),
                                                        RN_ATTACK_RANGE)));
}

static void count_round(RnArms *arms, const RnAttacker *attacker) {
    const RnWeapon *weapon = &attacker->archetype->weapons[arms->raised];
    bool empties = rn_arms_rounds(arms, attacker) == 1;
    arms->fired[arms->raised] = arms->fired[arms->raised] % INT32_MAX + 1;
    arms->burst_left = empties ? 0 : arms->burst_left - 1;
    double cooldown =
        rn_profile_value(profile_with(attacker, arms->raised), RN_COOLDOWN) / attacker->fury;
    int64_t wait = arms->burst_left ? weapon->burst_gap : rn_wait_ticks(cooldown);
    arms->ready[arms->raised] =
        attacker->tick + (empties && weapon->reload > wait ? weapon->reload : wait);
}

void rn_arms_strike(RnField *field, RnArms *arms, const RnAttacker *attacker) {
    if (!arms->burst_left || arms->lunge_left || arms->ready[arms->raised] > attacker->tick)
        return;
    RnPayload payload = payload_of(arms, attacker);
    RnPlace place = field->bodies.items[attacker->body].place;
    switch (payload.weapon->kind) {
    case RN_BLOW:
        if (rn_arms_reach(field, arms, attacker, arms->victim))
            rn_land(field, &payload, arms->victim, rn_mark_on(field, arms->victim, place.position));
        break;
    case RN_LUNGE: {
        double seconds = rn_distance(place.position, arms->aim) / payload.weapon->speed;
        arms->lunge_left = (int32_t)rn_min(seconds * RONDA_TICKS_PER_SECOND, RN_WAIT_LIMIT) + 1;
        break;
    }
    case RN_SHOT:
        shoot(field, arms, attacker, &payload);
        break;
    case RN_BLAST:
        rn_land(field, &payload,
                touches(field, attacker->body, arms->victim) ? arms->victim : RN_NONE, place);
        break;
    }
    count_round(arms, attacker);
    if (payload.weapon->kind != RN_LUNGE && !arms->burst_left)
        spend(field, &payload);
}

RondaVector rn_lunge_step(const RnField *field, const RnArms *arms, const RnAttacker *attacker) {
    RondaVector here = field->bodies.items[attacker->body].place.position;
    double most = attacker->archetype->weapons[arms->raised].speed / RONDA_TICKS_PER_SECOND;
    double distance = rn_distance(here, arms->aim);
    return rn_mix(here, arms->aim,
                  distance > most * arms->lunge_left ? most / distance : 1.0 / arms->lunge_left);
}

void rn_arms_lunge(RnField *field, RnArms *arms, const RnAttacker *attacker) {
    const RnBody *body = &field->bodies.items[attacker->body];
    const RnBody *victim = &field->bodies.items[arms->victim];
    RnPayload payload = payload_of(arms, attacker);
    arms->lunge_left--;
    bool lands = victim->place.layer == body->place.layer &&
                 rn_distance(body->place.position, victim->place.position) <=
                     rn_contact_reach(body, victim) &&
                 !rn_blocks(&field->overlay, RN_STOPS_FEET, body->place,
                            rn_mark_on(field, arms->victim, body->place.position).position);
    if (!lands && arms->lunge_left)
        return;
    arms->lunge_left = 0;
    rn_land(field, &payload, lands ? arms->victim : RN_NONE, body->place);
    spend(field, &payload);
}
