/* An archetype: what a ladder makes of an enemy, read out of the level once. */
#include "body/archetype.h"

#include "base/angle.h"
#include "base/error.h"
#include "base/number.h"

static int index_among(const char *const *choices, RnText word) {
    int index = 0;
    while (choices[index + 1] && !rn_text_is(word, choices[index]))
        index++;
    return index;
}

int rn_choice_index(const RondaElement *element, RnAttribute attribute) {
    return index_among(rn_attributes[attribute].choices, rn_text(rn_string(element, attribute)));
}

static int32_t ticks_of(const RondaElement *element, RnAttribute attribute) {
    return (int32_t)rn_wait_ticks(rn_number(element, attribute));
}

static RnWeapon read_weapon(const RondaElement *element) {
    return (RnWeapon){.element = element,
                      .kind = rn_choice_index(element, RN_WEAPON_KIND),
                      .against = rn_choice_index(element, RN_AGAINST),
                      .burst = (int32_t)rn_number(element, RN_BURST),
                      .burst_gap = ticks_of(element, RN_BURST_GAP),
                      .magazine = (int32_t)rn_number(element, RN_MAGAZINE),
                      .reload = ticks_of(element, RN_RELOAD),
                      .ammo = (int32_t)rn_number(element, RN_AMMO),
                      .linger = ticks_of(element, RN_LINGER),
                      .wound_time = ticks_of(element, RN_WOUND_TIME),
                      .min_range = rn_number(element, RN_MIN_RANGE),
                      .speed = rn_number(element, RN_SHOT_SPEED),
                      .muzzle_gap = rn_number(element, RN_MUZZLE_GAP),
                      .blast_radius = rn_number(element, RN_BLAST_RADIUS),
                      .linger_damage = rn_number(element, RN_LINGER_DAMAGE),
                      .wound = rn_number(element, RN_WOUND),
                      .spends = rn_flag(element, RN_SPENDS)};
}

/* The weapons of an archetype that is being read. */
typedef struct Armoury {
    const RondaElement *weapons[RN_WEAPON_LIMIT];
    int32_t count;
    bool overfull;
} Armoury;

static void carry(Armoury *armoury, RnPhase *phase, const RondaElement *weapon) {
    int32_t slot = 0;
    while (slot < armoury->count && armoury->weapons[slot] != weapon)
        slot++;
    if (slot == RN_WEAPON_LIMIT) {
        armoury->overfull = true;
        return;
    }
    armoury->weapons[slot] = weapon;
    armoury->count += slot == armoury->count;
    if (!memchr(phase->carried, slot, (size_t)phase->carried_count))
        phase->carried[phase->carried_count++] = (uint8_t)slot;
}

/* A phase that names no weapon keeps those of the one before. */
static void read_phases(RnArchetype *archetype, const RondaLevel *level, Armoury *armoury) {
    const RondaElement *holder = archetype->inheritance.sources[RN_SOURCE_TYPE];
    for (int32_t i = 0; i < archetype->phase_count; i++) {
        RnPhase *phase = &archetype->phases[i];
        RN_EACH_CHILD (child, holder, RN_KIND_CARRY) {
            const RondaElement *weapon =
                rn_level_find(level, RN_KIND_WEAPON, rn_string(child, RN_CARRIED));
            if (weapon)
                carry(armoury, phase, weapon);
        }
        if (!phase->carried_count && i)
            *phase = phase[-1];
        else if (!phase->carried_count)
            carry(armoury, phase, NULL);
        phase->element = i ? holder : NULL;
        phase->below = rn_number(phase->element, RN_BELOW);
        holder = i ? rn_element_next(holder) : rn_element_child(holder, RN_KIND_PHASE);
    }
}

double rn_setting_value(const RondaElement *element, RnAttribute setting) {
    RnType type = rn_attributes[setting].type;
    return rn_type_is_number(type)  ? rn_number(element, setting)
           : type == RN_TYPE_CHOICE ? rn_choice_index(element, setting)
                                    : rn_symbol(element, setting);
}

void rn_profile_derive(RnProfile *profile) {
    profile->sight_cosine = rn_direction(rn_profile_value(profile, RN_SIGHT_ANGLE) / 2).x;
}

static void read_profile(RnProfile *profile, const RnInheritance *inheritance,
                         const RondaElement *phase, const RondaElement *weapon) {
    for (RnAttribute setting = RN_SPEED; setting < RN_SPEED + RN_SETTING_COUNT; setting++) {
        const RondaElement *source = rn_value(phase, setting) ? phase
                                     : rn_value(weapon, setting)
                                         ? weapon
                                         : rn_setting_source(inheritance, setting);
        profile->settings[setting - RN_SPEED] =
            source ? rn_setting_value(source, setting) : rn_built_in(setting, inheritance->scale);
    }
    rn_profile_derive(profile);
}

static void read_stages(RnArchetype *archetype) {
    const char *words = rn_string(rn_setting_source(&archetype->inheritance, RN_SEARCH), RN_SEARCH);
    while (*words && archetype->stage_count < RN_CHOICES_LIMIT) {
        RnText word = {words, strcspn(words, " ")};
        archetype->stages[archetype->stage_count++] =
            (uint8_t)index_among(rn_attributes[RN_SEARCH].choices, word);
        words += word.length + (words[word.length] == ' ');
    }
}

static RnArchetype *refuse(RondaError *error, int limit, RnKind kind) {
    rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(limit).text, rn_kinds[kind].name);
    return NULL;
}

RnArchetype *rn_archetype_new(RnArena *arena, const RondaLevel *level, RnInheritance inheritance,
                              RondaError *error) {
    RnArchetype archetype = {.inheritance = inheritance, .phase_count = 1};
    RN_EACH_CHILD (phase, inheritance.sources[RN_SOURCE_TYPE], RN_KIND_PHASE)
        archetype.phase_count++;
    if (archetype.phase_count > RN_PHASE_LIMIT + 1)
        return refuse(error, RN_PHASE_LIMIT, RN_KIND_PHASE);
    Armoury armoury = {0};
    archetype.phases = rn_new(arena, RnPhase, archetype.phase_count);
    if (archetype.phases)
        read_phases(&archetype, level, &armoury);
    if (armoury.overfull)
        return refuse(error, RN_WEAPON_LIMIT, RN_KIND_CARRY);

    archetype.weapon_count = armoury.count;
    archetype.weapons = rn_new(arena, RnWeapon, armoury.count);
    archetype.profiles = rn_new(arena, RnProfile, archetype.phase_count * armoury.count);
    RnArchetype *kept = rn_new(arena, RnArchetype, 1);
    if (arena->failed) {
        rn_fail_memory(error);
        return NULL;
    }
    for (int32_t w = 0; w < armoury.count; w++) {
        archetype.weapons[w] = read_weapon(armoury.weapons[w]);
        for (int32_t p = 0; p < archetype.phase_count; p++)
            read_profile(&archetype.profiles[p * armoury.count + w], &inheritance,
                         archetype.phases[p].element, armoury.weapons[w]);
    }
    read_stages(&archetype);
    archetype.mover =
        rn_mover_from(rn_archetype_profile(&archetype, 0, archetype.phases[0].carried[0])->settings,
                      inheritance.scale);
    *kept = archetype;
    return kept;
}
