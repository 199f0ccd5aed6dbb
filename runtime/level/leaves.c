/* The conditions and actions that a behaviour tree can name. */
#include "level/leaves.h"

#define CONDITION(key, name, about) [RN_LEAF_##key] = {name, RN_KIND_CONDITION, about}
#define ACTION(key, name, about) [RN_LEAF_##key] = {name, RN_KIND_ACTION, about}

const RnLeafRow rn_leaves[RN_LEAF_COUNT] = {
    CONDITION(HAS_TARGET, "has-target", N_("It is fighting someone, or running from them.")),
    CONDITION(SEES_TARGET, "sees-target", N_("Its target is in view.")),
    CONDITION(TARGET_IS_PLAYER, "target-is-player", N_("Its target is a player.")),
    CONDITION(TARGET_IS_STRUCTURE, "target-is-structure", N_("Its target is a structure.")),
    CONDITION(IN_REACH, "in-reach", N_("Its raised weapon can reach its target.")),
    CONDITION(TARGET_WITHIN, "target-within", N_("Its target is no further away than the value.")),
    CONDITION(HEALTH_BELOW, "health-below", N_("Its share of health is under the value.")),
    CONDITION(WEAPON_READY, "weapon-ready", N_("Its raised weapon is loaded and has cooled.")),
    CONDITION(SEARCHING, "searching", N_("It has a place to search.")),
    CONDITION(PHASE_FROM, "phase-from",
              N_("At least as many boss phases as the value have begun.")),
    CONDITION(ENRAGED, "enraged", N_("It is enraged.")),
    ACTION(PATROL, "patrol", N_("Follows its route, going back to it first if need be.")),
    ACTION(STAND, "stand", N_("Stands still, facing its target if it has one.")),
    ACTION(CHASE, "chase", N_("Closes on its target. Succeeds once within the value of it.")),
    ACTION(ATTACK, "attack", N_("Attacks its target. Fails if that is out of reach.")),
    ACTION(ORBIT, "orbit",
           N_("Circles its target at the value's distance, attacking when it can.")),
    ACTION(FLEE, "flee", N_("Runs from its target.")),
    ACTION(SEARCH, "search", N_("Goes on with its search. Fails if it has none.")),
    ACTION(WAIT, "wait", N_("Pauses for the value's seconds, facing its target if it has one.")),
    ACTION(GO_TO, "go-to", N_("Goes to a node, and faces as that does. Fails if there is no way.")),
    ACTION(SEND, "signal", N_("Sends a signal, such as a warning or an alarm, once.")),
};

RnLeaf rn_leaf_of(const RondaElement *element) {
    const char *name = rn_string(element, RN_LEAF);
    RnLeaf leaf = 0;
    while (leaf < RN_LEAF_COUNT &&
           (rn_leaves[leaf].kind != element->kind || strcmp(rn_leaves[leaf].name, name) != 0))
        leaf++;
    return leaf;
}

int32_t rn_count_stateful_parts(const RondaElement *part) {
    if (rn_kinds[part->kind].traits & RN_VERBATIM)
        return 0;
    int32_t within = 0;
    for (const RondaElement *child = part->first_child; child; child = child->next)
        within += rn_count_stateful_parts(child);
    return within + (within || part->parent->kind == RN_KIND_PARALLEL ||
                     (rn_value(part, RN_LEAF) && rn_leaf_acts_once(rn_leaf_of(part))) ||
                     rn_flag(part, RN_REMEMBER) || rn_number(part, RN_PART_CHANCE) < 1 ||
                     rn_number(part, RN_PART_COOLDOWN) > 0);
}
