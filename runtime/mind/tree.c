/* Behaviour trees. One is asked from its root on every tick and keeps no state of its own, so an
 * earlier branch can always interrupt a later. */
#include "mind/acts.h"

/* Returns the index after the element's own. Recursion is as deep as the file's nesting. */
static int32_t flatten(RnBranch *branches, int32_t index, const RondaElement *element) {
    int32_t end = index + 1;
    for (const RondaElement *child = element->first_child; child; child = child->next)
        if (!(rn_kinds[child->kind].traits & RN_VERBATIM))
            end = flatten(branches, end, child);
    if (branches)
        branches[index] =
            (RnBranch){.element = element,
                       .leaf = rn_value(element, RN_LEAF) ? rn_leaf_of(element) : RN_LEAF_COUNT,
                       .end = end,
                       .value = rn_number(element, RN_LEAF_VALUE),
                       .negated = rn_flag(element, RN_NEGATED)};
    return end;
}

bool rn_trees_build(RnMinds *minds) {
    const RondaLevel *level = minds->field.level;
    int32_t count = 0;
    RN_EACH (tree, level, RN_KIND_TREE)
        count = flatten(NULL, count, tree);
    if (!count)
        return true;
    minds->branches = rn_new(&minds->field.arena, RnBranch, count);
    minds->tree_roots = rn_new(&minds->field.arena, int32_t, level->symbols.strings.count + 1);
    if (minds->field.arena.failed)
        return false;
    minds->branch_count = count;
    for (RnSymbol symbol = 0; symbol <= level->symbols.strings.count; symbol++)
        minds->tree_roots[symbol] = RN_NONE;
    count = 0;
    RN_EACH (tree, level, RN_KIND_TREE) {
        int32_t *root = &minds->tree_roots[rn_symbol(tree, RN_ID)];
        *root = *root == RN_NONE ? count : *root;
        count = flatten(minds->branches, count, tree);
    }
    return true;
}

static bool holds(const RnAgent *agent, const RnBranch *branch) {
    const RnFight *fight = agent->fight;
    bool has_target = rn_is_fighting(agent->mind->state);
    RnAttacker attacker = rn_attacker(agent);
    switch (branch->leaf) {
    case RN_LEAF_SEES_TARGET:
        return has_target && fight->sees;
    case RN_LEAF_TARGET_IS_PLAYER:
        return has_target && rn_is_player(agent->field, fight->target);
    case RN_LEAF_TARGET_IS_STRUCTURE:
        return has_target && rn_is_structure(agent->field, fight->target);
    case RN_LEAF_IN_REACH:
        return has_target && agent->fight->in_reach;
    case RN_LEAF_TARGET_WITHIN:
        return has_target && rn_range_to(agent, fight->target) <= branch->value;
    case RN_LEAF_HEALTH_BELOW:
        return rn_health_share(agent->body) < branch->value;
    case RN_LEAF_WEAPON_READY:
        return rn_arms_ready(&fight->arms, &attacker);
    case RN_LEAF_SEARCHING:
        return agent->mind->state == RONDA_STATE_SEARCH;
    case RN_LEAF_PHASE_FROM:
        return fight->phase >= branch->value;
    case RN_LEAF_ENRAGED:
        return fight->enraged;
    default:
        return has_target;
    }
}

static RondaOutcome act_on_target(const RnAgent *agent, const RnBranch *branch, RnIntent *intent) {
    if (branch->leaf == RN_LEAF_CHASE && rn_range_to(agent, agent->fight->target) <= branch->value)
        return RONDA_OUTCOME_DONE;
    if (branch->leaf == RN_LEAF_ATTACK && !agent->fight->in_reach)
        return RONDA_OUTCOME_FAILED;
    if (branch->leaf == RN_LEAF_CHASE)
        rn_act_chase(agent, intent);
    else if (branch->leaf == RN_LEAF_ATTACK)
        rn_act_attack(agent, intent);
    else if (branch->leaf == RN_LEAF_ORBIT)
        rn_act_orbit(agent, branch->value, intent);
    else if (branch->leaf == RN_LEAF_FLEE)
        rn_act_flee(agent, intent);
    else
        rn_act_face_target(agent, intent);
    return RONDA_OUTCOME_RUNNING;
}

static RondaOutcome act(const RnAgent *agent, const RnBranch *branch, RnIntent *intent) {
    if (branch->leaf == RN_LEAF_PATROL) {
        intent->wish.motion = RONDA_MOTION_PATROL;
        return RONDA_OUTCOME_RUNNING;
    }
    if (branch->leaf == RN_LEAF_SEARCH) {
        if (agent->mind->state != RONDA_STATE_SEARCH)
            return RONDA_OUTCOME_FAILED;
        rn_act_search(agent, intent);
        return RONDA_OUTCOME_RUNNING;
    }
    if (rn_is_fighting(agent->mind->state))
        return act_on_target(agent, branch, intent);
    return branch->leaf == RN_LEAF_STAND ? RONDA_OUTCOME_RUNNING : RONDA_OUTCOME_FAILED;
}

static RondaOutcome run_leaf(const RnAgent *agent, const RnBranch *branch, RnIntent *intent) {
    bool asks = branch->element->kind == RN_KIND_CONDITION;
    RnIntent unused = *intent;
    RondaOutcome outcome;
    if (branch->leaf == RN_LEAF_COUNT)
        outcome = rn_ask_game(agent, RONDA_SOCKET_LEAF, rn_symbol(branch->element, RN_LEAF),
                              branch->value, asks ? &unused : intent);
    else if (asks)
        outcome = holds(agent, branch) ? RONDA_OUTCOME_DONE : RONDA_OUTCOME_FAILED;
    else
        outcome = act(agent, branch, intent);
    if (asks)
        return (outcome == RONDA_OUTCOME_FAILED) == branch->negated ? RONDA_OUTCOME_DONE
                                                                    : RONDA_OUTCOME_FAILED;
    return outcome;
}

static RondaOutcome run(const RnAgent *agent, int32_t index, RnIntent *intent) {
    const RnBranch *branches = agent->all->branches;
    RnKind kind = branches[index].element->kind;
    if (kind == RN_KIND_CONDITION || kind == RN_KIND_ACTION) {
        RondaOutcome outcome = run_leaf(agent, &branches[index], intent);
        if (outcome == RONDA_OUTCOME_RUNNING)
            agent->mind->leaf = index;
        return outcome;
    }
    RondaOutcome goes_on = kind == RN_KIND_SEQUENCE ? RONDA_OUTCOME_DONE : RONDA_OUTCOME_FAILED;
    for (int32_t child = index + 1; child < branches[index].end; child = branches[child].end) {
        RondaOutcome outcome = run(agent, child, intent);
        if (outcome != goes_on)
            return outcome;
    }
    return goes_on;
}

bool rn_tree_run(const RnAgent *agent, RnIntent *intent) {
    int32_t root = agent->all->tree_roots[(RnSymbol)rn_setting_of(agent, RN_TREE)];
    return root != RN_NONE && run(agent, root, intent) == RONDA_OUTCOME_RUNNING;
}
