/* Settings that are changed during play. A tweak counts as if its element had stated the value, and
 * one on an enemy as if its spawn node had. It is written into the archetypes, so a tick pays
 * nothing.
 */
#pragma once

#include "mind/mind.h"

typedef struct RnTweak {
    int32_t kind;    /* That of an element; RN_KIND_COUNT for one enemy. */
    int32_t subject; /* The element's id (0 for the defaults), or the enemy's seat. */
    int32_t setting;
    double value; /* As a profile holds it. */
} RnTweak;

/* A copy of an archetype for one enemy. It is in use while that enemy's mind points to it. */
typedef struct RnOwnArchetype {
    RnArchetype archetype;
    double values[RN_SETTING_COUNT]; /* NaN for each that has not been changed. */
    RnProfile profiles[];
} RnOwnArchetype;

typedef struct RnTweaks {
    RN_ARRAY(RnTweak) shared; /* Those on types, weapons and the defaults. */
    RnOwnArchetype **own;     /* By seat. It and each entry are NULL until needed. */
    bool resuming; /* From a snapshot, whose health and clocks have had these tweaks already. */
} RnTweaks;

/* Whether a setting can change once a world is made. */
static inline bool rn_is_tweakable(RnAttribute setting) {
    const RnAttributeRow *row = &rn_attributes[setting];
    return (row->traits & (RN_SETTING | RN_FIXED)) == RN_SETTING &&
           (rn_type_is_number(row->type) || row->type == RN_TYPE_CHOICE);
}

static inline bool rn_kind_is_tweakable(RnKind kind) {
    return kind == RN_KIND_ENEMY_TYPE || kind == RN_KIND_WEAPON || kind == RN_KIND_NODE ||
           kind == RN_KIND_DEFAULTS;
}

/* Makes room for one, to come after so many others. False when out of memory. */
bool rn_tweaks_reserve(RnTweaks *tweaks, RnMinds *minds, RnTweak tweak, int32_t queued);
void rn_tweaks_apply(RnTweaks *tweaks, RnMinds *minds, RnTweak tweak);

/* Puts every archetype and pacing back as the level has it. */
void rn_tweaks_undo(RnTweaks *tweaks, RnMinds *minds);

/* NULL for an enemy that has no tweak of its own. */
static inline RnOwnArchetype *rn_own_archetype(const RnTweaks *tweaks, const RnMinds *minds,
                                               int32_t seat) {
    RnOwnArchetype *own = tweaks->own ? tweaks->own[seat] : NULL;
    return own && rn_mind_if_begun(minds, seat) && minds->minds[seat].archetype == &own->archetype
               ? own
               : NULL;
}
