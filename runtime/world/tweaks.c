/* Settings that are changed during play.
 *
 * An enemy on the rails changes its speed where it stands. */
#include "world/tweaks.h"

static int32_t profile_count(const RnArchetype *archetype) {
    return archetype->phase_count * archetype->weapon_count;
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
static double inherited_value(const RnTweaks *tweaks, const RnArchetype *archetype,
                              const RnOwnArchetype *own, RnAttribute setting) {
    if (own && !isnan(own->values[setting - RN_SPEED]))
        return own->values[setting - RN_SPEED];
    const RondaElement *const *sources = archetype->inheritance.sources;
    double value = rn_built_in(setting, archetype->inheritance.scale);
    value = said(tweaks, RN_KIND_DEFAULTS, sources[RN_SOURCE_DEFAULTS], setting, value);
    value = said(tweaks, RN_KIND_ENEMY_TYPE, sources[RN_SOURCE_TYPE], setting, value);
    return said(tweaks, RN_KIND_NODE, sources[RN_SOURCE_SPAWN], setting, value);
}

static void rewrite(const RnTweaks *tweaks, const RnArchetype *archetype, const RnOwnArchetype *own,
                    RnAttribute setting) {
    double usual = inherited_value(tweaks, archetype, own, setting);
    for (int32_t i = 0; i < profile_count(archetype); i++) {
        const RondaElement *weapon = archetype->weapons[i % archetype->weapon_count].element;
        const RondaElement *phase = archetype->phases[i / archetype->weapon_count].element;
        double armed = said(tweaks, RN_KIND_WEAPON, weapon, setting, usual);
        archetype->profiles[i].settings[setting - RN_SPEED] =
            said(tweaks, RN_KIND_PHASE, phase, setting, armed);
        rn_profile_derive(&archetype->profiles[i]);
    }
}

/* What the body and the seat took from the settings when they began. Health keeps its share. */
static void refit(const RnTweaks *tweaks, RnMinds *minds, int32_t seat, RnAttribute setting) {
    RnBody *body = &minds->field.bodies.items[seat];
    const RnOwnArchetype *own = rn_own_archetype(tweaks, minds, seat);
    bool begun = rn_mind_if_begun(minds, seat);
    if (own)
        rewrite(tweaks, &own->archetype, own, setting);
    double value = inherited_value(tweaks, minds->identities[seat].archetype, own, setting);
    if (setting == RN_HEALTH && value != body->full_health && !(tweaks->resuming && begun)) {
        minds->healths[seat] = body->health = rn_health_share(body) * value;
        body->full_health = value;
    }
    if (tweaks->resuming) {
        if (seat < minds->first_pooled)
            rn_pacing_set(&minds->riding->seats[seat].pacing, setting, value);
        return;
    }
    rn_stop_coasting(&body->course);
    if (begun)
        rn_wake(&minds->field, seat);
    RnPacing pacing = minds->riding->seats[seat].pacing;
    if (rn_pacing_set(&pacing, setting, value))
        rn_riding_repace(minds->riding, seat, pacing);
}

static void rewrite_all(const RnTweaks *tweaks, RnMinds *minds, RnAttribute setting) {
    for (RnSymbol type = 0; type < minds->riding->rails.graph->symbol_count; type++)
        if (minds->archetypes[type])
            rewrite(tweaks, minds->archetypes[type], NULL, setting);
    for (int32_t i = 0; i < minds->riding->count; i++) {
        const RnArchetype *archetype = minds->identities[i].archetype;
        if (!minds->field.bodies.items[i].present)
            continue;
        if (archetype->inheritance.sources[RN_SOURCE_SPAWN])
            rewrite(tweaks, archetype, NULL, setting);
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
static RnOwnArchetype *own_archetype_new(RnMinds *minds, int32_t seat) {
    bool pooled = seat >= minds->first_pooled;
    int32_t room = pooled ? 1 : profile_count(minds->identities[seat].archetype);
    for (RnSymbol type = 0; pooled && type < minds->riding->rails.graph->symbol_count; type++)
        if (minds->archetypes[type] && profile_count(minds->archetypes[type]) > room)
            room = profile_count(minds->archetypes[type]);
    return rn_arena_take(&minds->field.arena,
                         sizeof(RnOwnArchetype) + (size_t)room * sizeof(RnProfile), 1);
}

bool rn_tweaks_reserve(RnTweaks *tweaks, RnMinds *minds, RnTweak tweak, int32_t queued) {
    RnArena *arena = &minds->field.arena;
    int32_t seat;
    int32_t count = seats_of(minds, tweak, &seat);
    if (!count)
        return rn_reserve(&arena->allocator, &tweaks->shared, tweaks->shared.count + queued + 1);
    if (!tweaks->own)
        tweaks->own = rn_new(arena, RnOwnArchetype *, minds->field.first_structure);
    for (; tweaks->own && count; count--, seat++) {
        if (!tweaks->own[seat])
            tweaks->own[seat] = own_archetype_new(minds, seat);
        if (!tweaks->own[seat])
            return false;
    }
    return tweaks->own;
}

static void tweak_enemy(RnTweaks *tweaks, RnMinds *minds, int32_t seat, RnTweak tweak) {
    RnAgent agent = rn_agent(minds, seat);
    RnOwnArchetype *own = tweaks->own[seat];
    if (!agent.body->present)
        return;
    if (!rn_own_archetype(tweaks, minds, seat)) {
        const RnArchetype *shared = agent.mind->archetype;
        own->archetype = *shared;
        own->archetype.profiles = memcpy(own->profiles, shared->profiles,
                                         (size_t)profile_count(shared) * sizeof(RnProfile));
        for (int i = 0; i < RN_SETTING_COUNT; i++)
            own->values[i] = NAN;
        agent.mind->archetype = &own->archetype;
        rn_retune(&agent);
    }
    own->values[tweak.setting - RN_SPEED] = tweak.value;
    refit(tweaks, minds, seat, tweak.setting);
}

void rn_tweaks_apply(RnTweaks *tweaks, RnMinds *minds, RnTweak tweak) {
    minds->field.nearby.sorted = false; /* A change of speed may shift those on the rails. */
    minds->anyone_dodges |= tweak.setting == RN_DODGE;
    minds->anyone_surrounds |= tweak.setting == RN_SURROUND_RADIUS;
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
        const RnOwnArchetype *own = rn_own_archetype(tweaks, minds, i);
        if (!own)
            continue;
        RnAgent agent = rn_agent(minds, i);
        agent.mind->archetype = minds->identities[i].archetype;
        rn_retune(&agent);
        for (RnAttribute setting = RN_SPEED; setting < RN_SPEED + RN_SETTING_COUNT; setting++)
            if (!isnan(own->values[setting - RN_SPEED]))
                refit(tweaks, minds, i, setting);
    }
}
