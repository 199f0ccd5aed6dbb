/* Settings that are changed during play. */
#include "world/tweaks.h"

static int32_t profile_count(const RnBreed *breed) {
    return breed->phase_count * breed->weapon_count;
}

static RnTweak *find(const RnTweaks *tweaks, int32_t kind, RnSymbol id, int32_t setting) {
    for (int32_t i = 0; i < tweaks->shared.count; i++) {
        RnTweak *tweak = &tweaks->shared.items[i];
        if (tweak->kind == kind && tweak->subject == id && tweak->setting == setting)
            return tweak;
    }
    return NULL;
}

/* What an element says of a setting by now, or else `otherwise`. */
static double said(const RnTweaks *tweaks, RnKind kind, const RondaElement *element,
                   RnAttribute setting, double otherwise) {
    const RnTweak *tweak = find(tweaks, (int32_t)kind, rn_symbol(element, RN_ID), setting);
    if (tweak)
        return tweak->value;
    return rn_value(element, setting) ? rn_setting_value(element, setting) : otherwise;
}

/* Climbs the ladder from the bottom. `own` may be NULL. */
static double on_ladder(const RnTweaks *tweaks, const RnBreed *breed, const RnOwnBreed *own,
                        RnAttribute setting) {
    if (own && !isnan(own->values[setting - RN_SPEED]))
        return own->values[setting - RN_SPEED];
    const RondaElement *const *rungs = breed->ladder.rungs;
    double value = rn_setting_value(NULL, setting);
    value = said(tweaks, RN_KIND_DEFAULTS, rungs[RN_RUNG_DEFAULTS], setting, value);
    value = said(tweaks, RN_KIND_ENEMY_TYPE, rungs[RN_RUNG_TYPE], setting, value);
    return said(tweaks, RN_KIND_NODE, rungs[RN_RUNG_SPAWN], setting, value);
}

static void rewrite(const RnTweaks *tweaks, const RnBreed *breed, const RnOwnBreed *own,
                    RnAttribute setting) {
    double usual = on_ladder(tweaks, breed, own, setting);
    for (int32_t i = 0; i < profile_count(breed); i++) {
        const RondaElement *weapon = breed->weapons[i % breed->weapon_count].element;
        const RondaElement *phase = breed->phases[i / breed->weapon_count].element;
        double armed = said(tweaks, RN_KIND_WEAPON, weapon, setting, usual);
        breed->profiles[i].settings[setting - RN_SPEED] =
            said(tweaks, RN_KIND_PHASE, phase, setting, armed);
        rn_profile_derive(&breed->profiles[i]);
    }
}

/* What the body and the seat took from the settings when they began. Health keeps its share. */
static void refit(const RnTweaks *tweaks, RnMinds *minds, int32_t seat, RnAttribute setting) {
    RnBody *body = &minds->field.bodies.items[seat];
    const RnOwnBreed *own = rn_own_breed(tweaks, minds, seat);
    bool begun = rn_mind_if_begun(minds, seat);
    if (own)
        rewrite(tweaks, &own->breed, own, setting);
    double value = on_ladder(tweaks, minds->identities[seat].breed, own, setting);
    if (setting == RN_HEALTH && value != body->full_health && !(tweaks->resuming && begun)) {
        body->health = rn_health_share(body) * value;
        body->full_health = value;
    }
    if (tweaks->resuming) {
        if (seat < minds->first_pooled)
            rn_gait_set(&minds->riding->seats[seat].gait, setting, value);
        return;
    }
    if (begun)
        rn_wake(&minds->field, seat);
    RnGait gait = minds->riding->seats[seat].gait;
    if (rn_gait_set(&gait, setting, value))
        rn_riding_regait(minds->riding, seat, gait);
}

static void rewrite_all(const RnTweaks *tweaks, RnMinds *minds, RnAttribute setting) {
    for (RnSymbol type = 0; type < minds->riding->rails.graph->symbol_count; type++)
        if (minds->breeds[type])
            rewrite(tweaks, minds->breeds[type], NULL, setting);
    for (int32_t i = 0; i < minds->riding->count; i++) {
        const RnBreed *breed = minds->identities[i].breed;
        if (!minds->field.bodies.items[i].present)
            continue;
        if (breed->ladder.rungs[RN_RUNG_SPAWN])
            rewrite(tweaks, breed, NULL, setting);
        refit(tweaks, minds, i, setting);
    }
}

/* The seats that a tweak on an enemy or on a node is for: from `*first`, so many. */
static int32_t seats_of(const RnMinds *minds, RnTweak tweak, int32_t *first) {
    *first = tweak.subject;
    if (tweak.kind != RN_KIND_NODE)
        return tweak.kind == RN_KIND_COUNT;
    int32_t node = rn_graph_find(minds->riding->rails.graph, tweak.subject);
    int32_t count = 0;
    for (int32_t i = minds->first_pooled - 1; i >= 0; i--) {
        if (minds->identities[i].spawn == node) {
            *first = i;
            count++;
        }
    }
    return count;
}

/* A seat of the pool may hold any type in its time. */
static RnOwnBreed *own_breed_new(RnMinds *minds, int32_t seat) {
    bool pooled = seat >= minds->first_pooled;
    int32_t room = pooled ? 1 : profile_count(minds->identities[seat].breed);
    for (RnSymbol type = 0; pooled && type < minds->riding->rails.graph->symbol_count; type++)
        if (minds->breeds[type] && profile_count(minds->breeds[type]) > room)
            room = profile_count(minds->breeds[type]);
    return rn_arena_take(&minds->field.arena, sizeof(RnOwnBreed) + (size_t)room * sizeof(RnProfile),
                         1);
}

bool rn_tweaks_reserve(RnTweaks *tweaks, RnMinds *minds, RnTweak tweak, int32_t queued) {
    RnArena *arena = &minds->field.arena;
    int32_t seat;
    int32_t count = seats_of(minds, tweak, &seat);
    if (!count)
        return rn_reserve(&arena->allocator, &tweaks->shared, tweaks->shared.count + queued + 1);
    if (!tweaks->own)
        tweaks->own = rn_new(arena, RnOwnBreed *, minds->field.first_structure);
    for (; tweaks->own && count; count--, seat++) {
        if (!tweaks->own[seat])
            tweaks->own[seat] = own_breed_new(minds, seat);
        if (!tweaks->own[seat])
            return false;
    }
    return tweaks->own;
}

static void tweak_enemy(RnTweaks *tweaks, RnMinds *minds, int32_t seat, RnTweak tweak) {
    RnSelf self = rn_self(minds, seat);
    RnOwnBreed *own = tweaks->own[seat];
    if (!self.body->present)
        return;
    if (!rn_own_breed(tweaks, minds, seat)) {
        const RnBreed *shared = self.mind->breed;
        own->breed = *shared;
        own->breed.profiles = memcpy(own->profiles, shared->profiles,
                                     (size_t)profile_count(shared) * sizeof(RnProfile));
        for (int i = 0; i < RN_SETTING_COUNT; i++)
            own->values[i] = NAN;
        self.mind->breed = &own->breed;
        rn_retune(&self);
    }
    own->values[tweak.setting - RN_SPEED] = tweak.value;
    refit(tweaks, minds, seat, tweak.setting);
}

void rn_tweaks_apply(RnTweaks *tweaks, RnMinds *minds, RnTweak tweak) {
    minds->field.nearby.sorted = false; /* A change of speed may shift those on the rails. */
    minds->anyone_dodges |= tweak.setting == RN_DODGE;
    if (tweak.kind == RN_KIND_COUNT || tweak.kind == RN_KIND_NODE) {
        int32_t seat;
        for (int32_t count = seats_of(minds, tweak, &seat); count; count--)
            tweak_enemy(tweaks, minds, seat++, tweak);
        return;
    }
    RnTweak *known = find(tweaks, tweak.kind, tweak.subject, tweak.setting);
    *(known ? known : &tweaks->shared.items[tweaks->shared.count++]) = tweak;
    rewrite_all(tweaks, minds, tweak.setting);
}

void rn_tweaks_undo(RnTweaks *tweaks, RnMinds *minds) {
    while (tweaks->shared.count)
        rewrite_all(tweaks, minds, tweaks->shared.items[--tweaks->shared.count].setting);
    for (int32_t i = 0; tweaks->own && i < minds->riding->count; i++) {
        const RnOwnBreed *own = rn_own_breed(tweaks, minds, i);
        if (!own)
            continue;
        RnSelf self = rn_self(minds, i);
        self.mind->breed = minds->identities[i].breed;
        rn_retune(&self);
        for (RnAttribute setting = RN_SPEED; setting < RN_SPEED + RN_SETTING_COUNT; setting++)
            if (!isnan(own->values[setting - RN_SPEED]))
                refit(tweaks, minds, i, setting);
    }
}
