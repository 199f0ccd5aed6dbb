/* An archetype: what a ladder makes of an enemy, read out of the level once so that a tick never
 * searches elements. Enemies whose spawn nodes state no settings share that of their type. */
#pragma once

#include "level/inheritance.h"
#include "level/timing.h"
#include "move/mover.h"

enum {
    RN_SETTING_COUNT = RN_TREE - RN_SPEED + 1,
};

/* This and the next are in the order of the table's choices. */
typedef enum RnWeaponKind {
    RN_BLOW,
    RN_LUNGE,
    RN_SHOT,
    RN_BLAST,
} RnWeaponKind;

typedef enum RnAgainst {
    RN_AGAINST_ALL,
    RN_AGAINST_STRUCTURES,
    RN_AGAINST_FIGHTERS,
} RnAgainst;

/* Times are ticks, and speeds and rates are for one second. */
typedef struct RnWeapon {
    const RondaElement *element; /* NULL for the bare blow. */
    RnWeaponKind kind;
    RnAgainst against;
    int32_t burst;
    int32_t burst_gap;
    int32_t magazine;
    int32_t reload;
    int32_t ammo;
    int32_t linger;
    int32_t wound_time;
    double min_range;
    double speed;
    double muzzle_gap;
    double blast_radius;
    double linger_damage;
    double wound;
    bool spends;
} RnWeapon;

/* Every setting, for one phase and one raised weapon. A choice is its index, other text its
 * symbol. */
typedef struct RnProfile {
    double settings[RN_SETTING_COUNT];
    double sight_cosine; /* Of half the cone. */
} RnProfile;

typedef struct RnPhase {
    const RondaElement *element; /* NULL for the time before the first. */
    double below;
    uint8_t carried[RN_WEAPON_LIMIT]; /* Of the archetype's weapons, best first. */
    int32_t carried_count;
} RnPhase;

typedef struct RnArchetype {
    RnInheritance inheritance;
    RnMover mover;
    RnWeapon *weapons;
    RnPhase *phases;     /* One more than the type states. */
    RnProfile *profiles; /* By phase, then weapon. */
    int32_t weapon_count;
    int32_t phase_count;
    uint8_t stages[RN_CHOICES_LIMIT]; /* Of its search, as indices of the table's choices. */
    int32_t stage_count;
} RnArchetype;

/* NULL, with an error, past the limits or when out of memory. */
RnArchetype *rn_archetype_new(RnArena *arena, const RondaLevel *level, RnInheritance inheritance,
                              RondaError *error);

static inline const RnProfile *rn_archetype_profile(const RnArchetype *archetype, int32_t phase,
                                                    int32_t weapon) {
    return &archetype->profiles[phase * archetype->weapon_count + weapon];
}

static inline double rn_profile_value(const RnProfile *profile, RnAttribute setting) {
    return profile->settings[setting - RN_SPEED];
}

static inline int64_t rn_profile_ticks(const RnProfile *profile, RnAttribute setting) {
    return rn_wait_ticks(rn_profile_value(profile, setting));
}

static inline const char *rn_faction_of(const RnArchetype *archetype) {
    return rn_string(rn_setting_source(&archetype->inheritance, RN_FACTION), RN_FACTION);
}

/* Where the value of a choice stands among its row's. */
int rn_choice_index(const RondaElement *element, RnAttribute attribute);

/* What an element says of a setting, as a profile holds it. */
double rn_setting_value(const RondaElement *element, RnAttribute setting);

/* Works out what follows from a profile's settings. */
void rn_profile_derive(RnProfile *profile);
