/* Behaviour trees: flattening them, and running their branches. */
#include "mind/tree.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/number.h"

static int32_t count_parts(const RondaElement *tree) {
    int32_t count = 0;
    for (const RondaElement *part = tree; part; part = rn_element_following(part, tree))
        count += !(rn_kinds[part->kind].traits & RN_VERBATIM);
    return count;
}

/* Recursion is as deep as the file's nesting. */
static void flatten(RnMinds *minds, int32_t root, const RondaElement *part) {
    RnBranch *branch = &minds->branches[minds->branch_count++];
    for (const RondaElement *child = part->first_child; child; child = child->next)
        if (!(rn_kinds[child->kind].traits & RN_VERBATIM))
            flatten(minds, root, child);
    *branch = (RnBranch){
        .element = part,
        .leaf = rn_value(part, RN_LEAF) ? rn_leaf_of(part) : RN_LEAF_COUNT,
        .root = root,
        .end = minds->branch_count,
        .node = rn_graph_find(minds->riding->rails.graph, rn_symbol(part, RN_DESTINATION)),
        .cooldown = (int32_t)rn_wait_ticks(rn_number(part, RN_PART_COOLDOWN)),
        .value = rn_number(part, RN_LEAF_VALUE),
        .chance = rn_number(part, RN_PART_CHANCE),
        .negated = rn_flag(part, RN_NEGATED),
        .remembers = rn_flag(part, RN_REMEMBER),
        .has_state = rn_count_stateful_parts(part) > 0};
}

bool rn_trees_build(RnMinds *minds, RondaError *error) {
    const RondaLevel *level = minds->field.level;
    RnArena *arena = &minds->field.arena;
    int32_t count = 0;
    int32_t most_states = 0;
    RN_EACH (tree, level, RN_KIND_TREE) {
        int32_t states = rn_count_stateful_parts(tree);
        most_states = states > most_states ? states : most_states;
        count += count_parts(tree);
    }
    if (most_states > RN_STATEFUL_PART_LIMIT)
        return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(RN_STATEFUL_PART_LIMIT).text,
                       rn_kinds[RN_KIND_ACTION].name);
    if (!count)
        return true;
    int32_t seats = most_states ? minds->field.first_structure : 0;
    minds->part_state_room = 2 * most_states;
    minds->part_states = rn_new_unset(arena, RnPartState, (size_t)seats * 2 * (size_t)most_states);
    minds->sending_room = seats + most_states;
    minds->sendings = rn_new_unset(arena, RnSending, minds->sending_room);
    minds->branches = rn_new(arena, RnBranch, count);
    minds->tree_roots = rn_new(arena, int32_t, level->symbols.strings.count + 1);
    if (arena->failed)
        return rn_fail_memory(error);
    for (RnSymbol symbol = 0; symbol <= level->symbols.strings.count; symbol++)
        minds->tree_roots[symbol] = RN_NONE;
    RN_EACH (tree, level, RN_KIND_TREE) {
        int32_t *root = &minds->tree_roots[rn_symbol(tree, RN_ID)];
        *root = *root == RN_NONE ? minds->branch_count : *root;
        flatten(minds, minds->branch_count, tree);
    }
    return true;
}

/* What a part would have the enemy do, and the action that says so. */
typedef struct Bid {
    RnIntent intent;
    int32_t leaf;
} Bid;

static RondaOutcome run(const RnAgent *agent, int32_t index, Bid *bid);

/* After an edit, the child that it was at may be gone or elsewhere. */
static int32_t child_to_resume(const RnBranch *branches, int32_t index, const RnPartState *state) {
    int32_t end = branches[index].remembers && state->running ? branches[index].end : 0;
    for (int32_t child = index + 1; child < end; child = branches[child].end)
        if (child == state->child)
            return child;
    return index + 1;
}

static RondaOutcome run_in_order(const RnAgent *agent, int32_t index, RnPartState *state,
                                 Bid *bid) {
    const RnBranch *branches = agent->all->branches;
    RondaOutcome goes_on = branches[index].element->kind == RN_KIND_SEQUENCE ? RONDA_OUTCOME_DONE
                                                                             : RONDA_OUTCOME_FAILED;
    for (int32_t child = state ? child_to_resume(branches, index, state) : index + 1;
         child < branches[index].end; child = branches[child].end) {
        RondaOutcome outcome = run(agent, child, bid);
        if (outcome == RONDA_OUTCOME_RUNNING && state && branches[index].remembers)
            state->child = child;
        if (outcome != goes_on)
            return outcome;
    }
    return goes_on;
}

/* The first that moves has the feet, the first that looks somewhere has the head, and any may
 * attack. The enemy's state follows running away before attacking, and that before all else. */
static void combine(const RnBranch *branches, Bid *all, Bid next) {
    if (all->leaf == RN_NONE) {
        *all = next;
        return;
    }
    RondaIntent first = all->intent.wish;
    bool takes_feet =
        first.motion == RONDA_MOTION_STAND && next.intent.wish.motion != RONDA_MOTION_STAND;
    if (branches[all->leaf].leaf != RN_LEAF_FLEE &&
        ((takes_feet && branches[next.leaf].leaf == RN_LEAF_FLEE) ||
         (!first.attack && (takes_feet || next.intent.wish.attack))))
        all->leaf = next.leaf;
    if (takes_feet)
        all->intent = next.intent;
    all->intent.wish.facing = isnan(first.facing) ? next.intent.wish.facing : first.facing;
    all->intent.wish.attack = first.attack || next.intent.wish.attack;
}

static RondaOutcome run_at_once(const RnAgent *agent, int32_t index, Bid *bid) {
    const RnBranch *branches = agent->all->branches;
    Bid all = {.leaf = RN_NONE};
    for (int32_t child = index + 1; child < branches[index].end; child = branches[child].end) {
        bool was_running = rn_reach_part(agent, child)->running;
        Bid next = *bid;
        RondaOutcome outcome = run(agent, child, &next);
        if (outcome == RONDA_OUTCOME_RUNNING)
            combine(branches, &all, next);
        else if (outcome == RONDA_OUTCOME_FAILED || was_running)
            return outcome;
    }
    if (all.leaf == RN_NONE)
        return RONDA_OUTCOME_DONE;
    *bid = all;
    return RONDA_OUTCOME_RUNNING;
}

static RondaOutcome run_part(const RnAgent *agent, int32_t index, RnPartState *state, Bid *bid) {
    const RnBranch *branch = &agent->all->branches[index];
    RnKind kind = branch->element->kind;
    if (kind == RN_KIND_PARALLEL)
        return run_at_once(agent, index, bid);
    if (kind != RN_KIND_CONDITION && kind != RN_KIND_ACTION)
        return run_in_order(agent, index, state, bid);
    RondaOutcome outcome = rn_run_leaf(agent, branch, state, &bid->intent);
    if (outcome == RONDA_OUTCOME_RUNNING)
        bid->leaf = index;
    return outcome;
}

/* A roll stands for a second, or a part that is asked on every tick would soon win any. It is by
 * the part's place in its own tree, so that other trees have no say in it. */
static bool is_lucky(const RnAgent *agent, int32_t index, RnPartState *state) {
    const RnBranch *branch = &agent->all->branches[index];
    if (branch->chance < 1 && agent->tick >= state->next_roll) {
        uint64_t dice = agent->all->riding->seats[agent->index].pacing.dice;
        dice = rn_hash_word(rn_hash_word(dice, (uint64_t)agent->tick),
                            (uint64_t)(index - branch->root));
        state->unlucky = rn_hash_share(dice) >= branch->chance;
        state->next_roll = agent->tick + RONDA_TICKS_PER_SECOND;
    }
    return branch->chance >= 1 || !state->unlucky;
}

static RondaOutcome run(const RnAgent *agent, int32_t index, Bid *bid) {
    const RnBranch *branch = &agent->all->branches[index];
    if (!branch->has_state)
        return run_part(agent, index, NULL, bid);
    RnPartState *state = rn_reach_part(agent, index);
    if (state->done)
        return RONDA_OUTCOME_DONE;
    if (!state->running && (agent->tick < state->ready || !is_lucky(agent, index, state)))
        return RONDA_OUTCOME_FAILED;
    RondaOutcome outcome = run_part(agent, index, state, bid);
    bool was_running = state->running;
    if (branch->cooldown && (was_running || outcome != RONDA_OUTCOME_FAILED))
        state->ready = agent->tick + branch->cooldown;
    state->running = outcome == RONDA_OUTCOME_RUNNING;
    state->done = outcome == RONDA_OUTCOME_DONE && index != branch->root &&
                  (was_running || branch->cooldown || rn_leaf_acts_once(branch->leaf));
    if (!state->running && !state->done)
        rn_end_part(agent, index, was_running);
    return outcome;
}

bool rn_tree_run(const RnAgent *agent, RnIntent *intent) {
    int32_t root = agent->all->tree_roots[(RnSymbol)rn_setting_of(agent, RN_TREE)];
    Bid bid = {*intent, RN_NONE};
    bool acts = root != RN_NONE && run(agent, root, &bid) == RONDA_OUTCOME_RUNNING;
    rn_forget_unreached_parts(agent);
    if (acts) {
        *intent = bid.intent;
        agent->mind->leaf = bid.leaf;
    }
    return acts;
}
