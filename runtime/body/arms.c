/* An enemy's weapons: which is raised, when each is ready, and the attack that is under way. */
#include "body/arms.h"

#include "base/angle.h"
#include "body/solid.h"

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
    const RnBody *body = &field->bodies.items[attacker];
    return rn_bodies_touch(&field->overlay, body->place, body->mover->height,
                           rn_mark_on(field, target, body->place.position),
                           rn_height_of(field, &field->bodies.items[target]),
                           touch_reach(field, attacker, target));
}

static double eye_height(const RnArms *arms, const RnAttacker *attacker) {
    return rn_eye_height_of(profile_with(attacker, arms->raised), &attacker->archetype->mover);
}

/* A shot follows the line of sight. Any other attack goes from middle to middle. */
bool rn_arms_reach_from(const RnField *field, const RnArms *arms, const RnAttacker *attacker,
                        int32_t target, RnPlace from, RnPlace to) {
    const RnBody *victim = &field->bodies.items[target];
    double own_height = attacker->archetype->mover.height;
    double range = rn_profile_value(profile_with(attacker, arms->raised), RN_ATTACK_RANGE);
    bool near =
        rn_places_apart(from, to) <= range ||
        (rn_distance(from.position, to.position) <= touch_reach(field, attacker->body, target) &&
         rn_are_level(from, own_height, to, rn_height_of(field, victim)));
    if (!near || from.layer != to.layer ||
        !suits(attacker, arms->raised, rn_is_structure(field, target)))
        return false;
    if (attacker->archetype->weapons[arms->raised].kind == RN_SHOT)
        return !rn_blocks(&field->overlay, RN_STOPS_EYES,
                          rn_place_raised(from, eye_height(arms, attacker)),
                          rn_head_of(field, victim, to));
    return !rn_bodies_are_parted(&field->overlay, RN_STOPS_EYES | RN_STOPS_FEET, from, own_height,
                                 to, rn_height_of(field, victim));
}

bool rn_arms_reach(const RnField *field, const RnArms *arms, const RnAttacker *attacker,
                   int32_t target) {
    RnPlace from = field->bodies.items[attacker->body].place;
    return rn_arms_reach_from(field, arms, attacker, target, from,
                              rn_mark_on(field, target, from.position));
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
                                              .position = rn_on_plan(arms->aim),
                                              .z = arms->aim.z});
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
        rn_direction(rn_angle_of(rn_subtract(rn_on_plan(arms->aim), body->place.position)) + side);
    RnPlace muzzle = body->place;
    muzzle.position = rn_add(muzzle.position, rn_scale(across, payload->weapon->muzzle_gap / 2));
    double eyes = eye_height(arms, attacker);
    if (rn_blocks(&field->overlay, RN_STOPS_EYES, rn_place_raised(body->place, eyes),
                  rn_place_raised(muzzle, eyes)))
        muzzle = body->place;
    rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_SHOT,
                                              .enemy = body->handle,
                                              .element = payload->weapon->element,
                                              .position = rn_on_plan(arms->aim),
                                              .z = arms->aim.z});
    double range = rn_max(touch_reach(field, attacker->body, arms->victim),
                          rn_profile_value(profile_with(attacker, arms->raised), RN_ATTACK_RANGE));
    RnShot shot = {muzzle, eyes, arms->aim,
                   RN_HEAD_SHARE * rn_height_of(field, &field->bodies.items[arms->victim])};
    rn_missile_fire(field, payload, shot, payload->weapon->speed, overshoot * range);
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

static RnPlace lunge_end(const RnField *field, const RnArms *arms, const RnAttacker *attacker) {
    const RnBody *body = &field->bodies.items[attacker->body];
    return (RnPlace){rn_on_plan(arms->aim), body->place.layer,
                     rn_is_aloft(body->mover, field->scene) ? arms->aim.z : body->place.z};
}

void rn_arms_strike(RnField *field, RnArms *arms, const RnAttacker *attacker) {
    if (!arms->burst_left || arms->lunge_left || arms->ready[arms->raised] > attacker->tick)
        return;
    RnPayload payload = payload_of(arms, attacker);
    RnPlace place = field->bodies.items[attacker->body].place;
    if ((payload.weapon->kind == RN_SHOT || payload.weapon->linger) &&
        !rn_has_room_to_fire(field, 0))
        return;
    switch (payload.weapon->kind) {
    case RN_BLOW:
        if (rn_arms_reach(field, arms, attacker, arms->victim))
            rn_land(field, &payload, arms->victim, rn_mark_on(field, arms->victim, place.position));
        break;
    case RN_LUNGE: {
        double seconds =
            rn_places_apart(place, lunge_end(field, arms, attacker)) / payload.weapon->speed;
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

RnPlace rn_lunge_step(const RnField *field, const RnArms *arms, const RnAttacker *attacker) {
    RnPlace here = field->bodies.items[attacker->body].place;
    RnPlace end = lunge_end(field, arms, attacker);
    double most = attacker->archetype->weapons[arms->raised].speed / RONDA_TICKS_PER_SECOND;
    double distance = rn_places_apart(here, end);
    return rn_places_mix(
        here, end, distance > most * arms->lunge_left ? most / distance : 1.0 / arms->lunge_left);
}

void rn_arms_lunge(RnField *field, RnArms *arms, const RnAttacker *attacker) {
    const RnBody *body = &field->bodies.items[attacker->body];
    const RnBody *victim = &field->bodies.items[arms->victim];
    RnPayload payload = payload_of(arms, attacker);
    arms->lunge_left--;
    bool lands = rn_distance(body->place.position, victim->place.position) <=
                     rn_contact_reach(body, victim) &&
                 rn_bodies_touch(&field->overlay, body->place, body->mover->height,
                                 rn_mark_on(field, arms->victim, body->place.position),
                                 rn_height_of(field, victim), INFINITY);
    if (!lands && arms->lunge_left)
        return;
    arms->lunge_left = 0;
    rn_land(field, &payload, lands ? arms->victim : RN_NONE, body->place);
    spend(field, &payload);
}
