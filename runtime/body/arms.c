/* An enemy's weapons: which is raised, when each is ready, and the attack that is under way. */
#include "body/arms.h"

#include "base/angle.h"
#include "move/passage.h"

enum {
    SWAP_TICKS = 20,
};

/* A shot that misses flies this many times the weapon's range. */
static const double overshoot = 1.5;

static const RnProfile *profile_with(const RnBearer *bearer, int32_t weapon) {
    return rn_breed_profile(bearer->breed, bearer->phase, weapon);
}

static bool is_dry(const RnArms *arms, const RnBearer *bearer, int32_t weapon) {
    int32_t ammo = bearer->breed->weapons[weapon].ammo;
    return ammo && arms->fired[weapon] >= ammo;
}

bool rn_arms_usable(const RnArms *arms, const RnBearer *bearer) {
    const RnPhase *phase = &bearer->breed->phases[bearer->phase];
    for (int32_t i = 0; i < phase->carried_count; i++)
        if (!is_dry(arms, bearer, phase->carried[i]))
            return true;
    return arms->lunge_left > 0;
}

static bool suits(const RnBearer *bearer, int32_t weapon, bool structure) {
    return bearer->breed->weapons[weapon].against !=
           (structure ? RN_AGAINST_FIGHTERS : RN_AGAINST_STRUCTURES);
}

bool rn_arms_suit(const RnBearer *bearer, bool structure) {
    const RnPhase *phase = &bearer->breed->phases[bearer->phase];
    for (int32_t i = 0; i < phase->carried_count; i++)
        if (suits(bearer, phase->carried[i], structure))
            return true;
    return false;
}

/* Higher is better: first suiting the distance, then being ready, then being in hand. */
static int merit_of(const RnArms *arms, const RnBearer *bearer, int32_t weapon, double distance,
                    bool structure) {
    if (is_dry(arms, bearer, weapon) || !suits(bearer, weapon, structure))
        return 0;
    if (distance < bearer->breed->weapons[weapon].min_range)
        return 1;
    if (distance > rn_tuned(profile_with(bearer, weapon), RN_ATTACK_RANGE))
        return 2;
    return arms->ready[weapon] <= bearer->tick ? 5 : 3 + (weapon == arms->raised);
}

void rn_arms_choose(RnArms *arms, const RnBearer *bearer, double distance, bool structure) {
    const RnPhase *phase = &bearer->breed->phases[bearer->phase];
    bool keeps = memchr(phase->carried, arms->raised, (size_t)phase->carried_count) &&
                 (arms->burst_left || arms->lunge_left ||
                  (bearer->tick < arms->swapped &&
                   merit_of(arms, bearer, arms->raised, distance, structure)));
    if (keeps)
        return;
    int32_t best = phase->carried[0];
    for (int32_t i = 1; i < phase->carried_count; i++)
        if (merit_of(arms, bearer, phase->carried[i], distance, structure) >
            merit_of(arms, bearer, best, distance, structure))
            best = phase->carried[i];
    if (best != arms->raised) {
        arms->raised = best;
        arms->swapped = bearer->tick + SWAP_TICKS;
        arms->burst_left = arms->lunge_left = 0;
    }
}

bool rn_arms_reach(const RnField *field, const RnArms *arms, const RnBearer *bearer,
                   int32_t target) {
    RnPlace from = field->bodies.items[bearer->body].place;
    RnPlace to = rn_mark_on(field, target, from.position);
    bool flies = bearer->breed->weapons[arms->raised].kind == RN_SHOT;
    return from.layer == to.layer && suits(bearer, arms->raised, rn_is_structure(field, target)) &&
           rn_distance(from.position, to.position) <=
               rn_tuned(profile_with(bearer, arms->raised), RN_ATTACK_RANGE) &&
           !rn_blocks(&field->overlay, RN_STOPS_EYES | (flies ? 0 : RN_STOPS_FEET), from,
                      to.position) &&
           !rn_roof_parts(field->scene, from, to);
}

bool rn_arms_ready(const RnArms *arms, const RnBearer *bearer) {
    return arms->ready[arms->raised] <= bearer->tick && !arms->burst_left && !arms->lunge_left &&
           !is_dry(arms, bearer, arms->raised);
}

int32_t rn_arms_rounds(const RnArms *arms, const RnBearer *bearer) {
    const RnWeapon *weapon = &bearer->breed->weapons[arms->raised];
    int32_t fired = arms->fired[arms->raised];
    int32_t rounds = weapon->magazine ? weapon->magazine - fired % weapon->magazine : RN_NONE;
    if (weapon->ammo && (rounds == RN_NONE || weapon->ammo - fired < rounds))
        rounds = weapon->ammo - fired;
    return rounds;
}

void rn_arms_begin(RnArms *arms, const RnBearer *bearer) {
    arms->burst_left = bearer->breed->weapons[arms->raised].burst;
}

static RnCharge charge_of(const RnArms *arms, const RnBearer *bearer) {
    const RnWeapon *weapon = &bearer->breed->weapons[arms->raised];
    const RnProfile *profile = profile_with(bearer, arms->raised);
    bool needs_radius = weapon->kind == RN_BLAST && weapon->blast_radius == 0;
    return (RnCharge){weapon, rn_tuned(profile, RN_DAMAGE) * bearer->fury,
                      needs_radius ? rn_tuned(profile, RN_ATTACK_RANGE) : weapon->blast_radius,
                      bearer->body};
}

static void spend(RnField *field, const RnCharge *charge) {
    if (charge->weapon->spends)
        rn_hurt(field, charge->by, RN_NONE, field->bodies.items[charge->by].health, false);
}

static void shoot(RnField *field, const RnArms *arms, const RnBearer *bearer,
                  const RnCharge *charge) {
    const RnBody *body = &field->bodies.items[bearer->body];
    double side = arms->fired[arms->raised] % 2 ? 90 : -90;
    RondaVector across =
        rn_direction(rn_angle_of(rn_subtract(arms->aim, body->place.position)) + side);
    RnPlace muzzle = body->place;
    muzzle.position = rn_add(muzzle.position, rn_scale(across, charge->weapon->muzzle_gap / 2));
    if (rn_blocks(&field->overlay, RN_STOPS_EYES, body->place, muzzle.position))
        muzzle = body->place;
    rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_SHOT,
                                              .enemy = body->handle,
                                              .element = charge->weapon->element,
                                              .position = arms->aim});
    rn_missile_fire(field, charge, muzzle, arms->aim, charge->weapon->speed,
                    overshoot * rn_tuned(profile_with(bearer, arms->raised), RN_ATTACK_RANGE));
}

static void count_round(RnArms *arms, const RnBearer *bearer) {
    const RnWeapon *weapon = &bearer->breed->weapons[arms->raised];
    bool empties = rn_arms_rounds(arms, bearer) == 1;
    arms->fired[arms->raised] = arms->fired[arms->raised] % INT32_MAX + 1;
    arms->burst_left = empties ? 0 : arms->burst_left - 1;
    double cooldown = rn_tuned(profile_with(bearer, arms->raised), RN_COOLDOWN) / bearer->fury;
    int64_t wait = arms->burst_left ? weapon->burst_gap : rn_wait_ticks(cooldown);
    arms->ready[arms->raised] =
        bearer->tick + (empties && weapon->reload > wait ? weapon->reload : wait);
}

void rn_arms_strike(RnField *field, RnArms *arms, const RnBearer *bearer) {
    if (!arms->burst_left || arms->lunge_left || arms->ready[arms->raised] > bearer->tick)
        return;
    RnCharge charge = charge_of(arms, bearer);
    RnPlace place = field->bodies.items[bearer->body].place;
    switch (charge.weapon->kind) {
    case RN_BLOW:
        if (rn_arms_reach(field, arms, bearer, arms->victim))
            rn_land(field, &charge, arms->victim, rn_mark_on(field, arms->victim, place.position));
        break;
    case RN_LUNGE: {
        double seconds = rn_distance(place.position, arms->aim) / charge.weapon->speed;
        arms->lunge_left = (int32_t)rn_min(seconds * RONDA_TICKS_PER_SECOND, RN_WAIT_LIMIT) + 1;
        break;
    }
    case RN_SHOT:
        shoot(field, arms, bearer, &charge);
        break;
    case RN_BLAST:
        rn_land(field, &charge, RN_NONE, place);
        break;
    }
    count_round(arms, bearer);
    if (charge.weapon->kind != RN_LUNGE && !arms->burst_left)
        spend(field, &charge);
}

RondaVector rn_lunge_step(const RnField *field, const RnArms *arms, const RnBearer *bearer) {
    RondaVector here = field->bodies.items[bearer->body].place.position;
    double most = bearer->breed->weapons[arms->raised].speed / RONDA_TICKS_PER_SECOND;
    double distance = rn_distance(here, arms->aim);
    return rn_mix(here, arms->aim,
                  distance > most * arms->lunge_left ? most / distance : 1.0 / arms->lunge_left);
}

void rn_arms_lunge(RnField *field, RnArms *arms, const RnBearer *bearer) {
    const RnBody *body = &field->bodies.items[bearer->body];
    const RnBody *victim = &field->bodies.items[arms->victim];
    RnCharge charge = charge_of(arms, bearer);
    arms->lunge_left--;
    bool lands = victim->place.layer == body->place.layer &&
                 rn_distance(body->place.position, victim->place.position) <=
                     body->radius + victim->radius &&
                 !rn_blocks(&field->overlay, RN_STOPS_FEET, body->place,
                            rn_mark_on(field, arms->victim, body->place.position).position);
    if (!lands && arms->lunge_left)
        return;
    arms->lunge_left = 0;
    rn_land(field, &charge, lands ? arms->victim : RN_NONE, body->place);
    spend(field, &charge);
}
