/* An enemy's weapons: which is raised, when each is ready, and the attack that is under way. */
#pragma once

#include "body/harm.h"

/* All zeros is a full armoury with nothing under way. */
typedef struct RnArms {
    int32_t raised;                 /* Among the archetype's weapons. */
    int32_t burst_left;             /* Strikes or shots still to come. */
    int32_t lunge_left;             /* Ticks. */
    int32_t victim;                 /* Of the burst or the lunge. */
    RondaPoint aim;                 /* At the victim's feet. */
    int64_t swapped;                /* The tick from which another may be raised. */
    int64_t ready[RN_WEAPON_LIMIT]; /* The tick from which each can strike. */
    int32_t fired[RN_WEAPON_LIMIT];
} RnArms;

/* Who bears the arms. */
typedef struct RnAttacker {
    int32_t body;
    const RnArchetype *archetype;
    int32_t phase;
    double fury;  /* Multiplies its damage and divides its cooldown. */
    int64_t tick; /* On its own clock. */
} RnAttacker;

/* Whether any of the phase's weapons has not run dry. */
bool rn_arms_usable(const RnArms *arms, const RnAttacker *attacker);

/* Whether any of them is for use on a structure, or on anyone else. */
bool rn_arms_suit(const RnAttacker *attacker, bool structure);

/* Raises the best weapon for a target at this distance. */
void rn_arms_choose(RnArms *arms, const RnAttacker *attacker, double distance, bool structure);

/* Whether the raised weapon could reach a body now, with a clear line. */
bool rn_arms_reach(const RnField *field, const RnArms *arms, const RnAttacker *attacker,
                   int32_t target);

/* The same if the attacker's feet were at one place, and the target's mark at another. */
bool rn_arms_reach_from(const RnField *field, const RnArms *arms, const RnAttacker *attacker,
                        int32_t target, RnPlace from, RnPlace to);

bool rn_arms_ready(const RnArms *arms, const RnAttacker *attacker);

/* The shots before it reloads or runs dry; RN_NONE for no end. */
int32_t rn_arms_rounds(const RnArms *arms, const RnAttacker *attacker);

/* Starts an attack on `arms->victim`, with the raised weapon ready. */
void rn_arms_begin(RnField *field, RnArms *arms, const RnAttacker *attacker);

/* Whether an attack has begun and has yet to strike, which it does when the weapon is ready. */
static inline bool rn_is_winding_up(const RnArms *arms, const RnArchetype *archetype) {
    return arms->burst_left && arms->burst_left == archetype->weapons[arms->raised].burst;
}

/* Goes on with a burst for one tick. Blows are for `arms->victim`, and shots go at `arms->aim`. */
void rn_arms_strike(RnField *field, RnArms *arms, const RnAttacker *attacker);

/* Where the next tick of its lunge would take the attacker. Only a flyer's height changes. */
RnPlace rn_lunge_step(const RnField *field, const RnArms *arms, const RnAttacker *attacker);

/* Ends that tick, once it has moved: the blow lands if it touches its victim. */
void rn_arms_lunge(RnField *field, RnArms *arms, const RnAttacker *attacker);
