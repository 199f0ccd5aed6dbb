/* The settings ladder: an enemy's setting is the first stated by its spawn node, its type or the
 * level's defaults, or else the built-in one. */
#pragma once

#include "level/level.h"

typedef enum RnSource {
    RN_SOURCE_SPAWN,
    RN_SOURCE_TYPE,
    RN_SOURCE_DEFAULTS,
    RN_SOURCE_BUILT_IN,
} RnSource;

/* A rung that the enemy lacks is NULL. rn_graph_inheritance makes one for a node. */
typedef struct RnInheritance {
    const RondaElement *sources[RN_SOURCE_BUILT_IN + 1];
    double scale; /* The level's, for what is built in. */
} RnInheritance;

static inline RnSource rn_inherited_from(const RnInheritance *inheritance, RnAttribute setting) {
    RnSource rung = RN_SOURCE_SPAWN;
    while (rung < RN_SOURCE_BUILT_IN && !rn_value(inheritance->sources[rung], setting))
        rung++;
    return rung;
}

/* The element that states a setting, or NULL for one that is built in. */
static inline const RondaElement *rn_setting_source(const RnInheritance *inheritance,
                                                    RnAttribute setting) {
    return inheritance->sources[rn_inherited_from(inheritance, setting)];
}

static inline double rn_setting(const RnInheritance *inheritance, RnAttribute setting) {
    const RondaElement *source = rn_setting_source(inheritance, setting);
    return source ? rn_number(source, setting) : rn_built_in(setting, inheritance->scale);
}
