/* The settings ladder: an enemy's setting is the first stated by its spawn node, its type or the
 * level's defaults, or else the built-in one. */
#pragma once

#include "level/level.h"

typedef enum RnRung {
    RN_RUNG_SPAWN,
    RN_RUNG_TYPE,
    RN_RUNG_DEFAULTS,
    RN_RUNG_BUILT_IN,
} RnRung;

/* A rung that the enemy lacks is NULL. rn_graph_ladder makes one for a node. */
typedef struct RnLadder {
    const RondaElement *rungs[RN_RUNG_BUILT_IN + 1];
} RnLadder;

static inline RnRung rn_ladder_rung(const RnLadder *ladder, RnAttribute setting) {
    RnRung rung = RN_RUNG_SPAWN;
    while (rung < RN_RUNG_BUILT_IN && !rn_value(ladder->rungs[rung], setting))
        rung++;
    return rung;
}

/* The element to read a setting from, with rn_number and its like. NULL gives the built-in. */
static inline const RondaElement *rn_ladder_source(const RnLadder *ladder, RnAttribute setting) {
    return ladder->rungs[rn_ladder_rung(ladder, setting)];
}

static inline double rn_setting(const RnLadder *ladder, RnAttribute setting) {
    return rn_number(rn_ladder_source(ladder, setting), setting);
}
