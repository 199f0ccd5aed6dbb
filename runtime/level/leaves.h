/* The conditions and actions that a behaviour tree can name. */
#pragma once

#include "level/level.h"

#define RN_GAME_LEAF_PREFIX "game:"

typedef enum RnLeaf {
    RN_LEAF_HAS_TARGET,
    RN_LEAF_SEES_TARGET,
    RN_LEAF_TARGET_IS_PLAYER,
    RN_LEAF_TARGET_IS_STRUCTURE,
    RN_LEAF_IN_REACH,
    RN_LEAF_TARGET_WITHIN,
    RN_LEAF_HEALTH_BELOW,
    RN_LEAF_WEAPON_READY,
    RN_LEAF_SEARCHING,
    RN_LEAF_PHASE_FROM,
    RN_LEAF_ENRAGED,
    RN_LEAF_PATROL,
    RN_LEAF_STAND,
    RN_LEAF_CHASE,
    RN_LEAF_ATTACK,
    RN_LEAF_ORBIT,
    RN_LEAF_FLEE,
    RN_LEAF_SEARCH,
    RN_LEAF_WAIT,
    RN_LEAF_GO_TO,
    RN_LEAF_SEND,
    RN_LEAF_COUNT,
} RnLeaf;

typedef struct RnLeafRow {
    const char *name;
    RnKind kind; /* A condition or an action. */
    const char *description;
} RnLeafRow;

extern const RnLeafRow rn_leaves[RN_LEAF_COUNT];

/* The leaf that a <condition> or an <action> names; RN_LEAF_COUNT if it is not built in. */
RnLeaf rn_leaf_of(const RondaElement *element);

/* Whether a leaf's value is a length. */
static inline bool rn_leaf_takes_length(RnLeaf leaf) {
    return leaf == RN_LEAF_TARGET_WITHIN || leaf == RN_LEAF_CHASE || leaf == RN_LEAF_ORBIT;
}

/* Whether it is an action that comes to an end, and then stays done. */
static inline bool rn_leaf_acts_once(RnLeaf leaf) {
    return leaf == RN_LEAF_WAIT || leaf == RN_LEAF_GO_TO || leaf == RN_LEAF_SEND;
}

/* Whether a part of a tree is a built-in leaf of some kind. */
static inline bool rn_is_leaf(const RondaElement *part, RnLeaf leaf) {
    return rn_value(part, RN_LEAF) && rn_leaf_of(part) == leaf;
}

/* Of a part of a tree and all within it, how many an enemy must remember something of: those that
 * act once, roll, cool down, keep their place or run in parallel, and all that hold any of them. */
int32_t rn_count_stateful_parts(const RondaElement *part);
