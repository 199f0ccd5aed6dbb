/* The conditions and actions of behaviour trees. */
#include "base/angle.h"
#include "mind/targets.h"
#include "mind/tree.h"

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

/* Whether it stands in a sequence with a part that remembers, such as a pause or a signal. */
static bool is_a_step(const RnBranch *branch) {
    const RnBranch *parent = branch;
    while (parent->element != branch->element->parent)
        parent--;
    return parent->element->kind == RN_KIND_SEQUENCE && parent->has_state;
}

/* A chase stops where its weapon reaches. As a step it must end too, or the next would never come:
 * so it closes to its value however far the weapon reaches, and with no value ends in reach. */
static RondaOutcome chase(const RnAgent *agent, const RnBranch *branch, RnIntent *intent) {
    bool must_end = agent->fight->in_reach && is_a_step(branch);
    if (rn_range_to(agent, agent->fight->target) <= branch->value ||
        (must_end && branch->value <= 0))
        return RONDA_OUTCOME_DONE;
    rn_act_chase(agent, intent);
    if (must_end)
        intent->short_by = rn_min(intent->short_by, RN_CLOSING * branch->value);
    return RONDA_OUTCOME_RUNNING;
}

static RondaOutcome act_on_target(const RnAgent *agent, const RnBranch *branch, RnIntent *intent) {
    if (branch->leaf == RN_LEAF_CHASE)
        return chase(agent, branch, intent);
    if (branch->leaf == RN_LEAF_ATTACK && !agent->fight->in_reach)
        return RONDA_OUTCOME_FAILED;
    if (branch->leaf == RN_LEAF_ATTACK)
        rn_act_attack(agent, intent);
    else if (branch->leaf == RN_LEAF_ORBIT)
        rn_act_orbit(agent, branch->value, intent);
    else if (branch->leaf == RN_LEAF_FLEE)
        rn_act_flee(agent, intent);
    else
        rn_act_face_target(agent, intent);
    return RONDA_OUTCOME_RUNNING;
}

static RondaOutcome wait_out(const RnAgent *agent, const RnBranch *branch, RnPartState *state,
                             RnIntent *intent) {
    if (!state->running)
        state->ends = agent->tick + rn_wait_ticks(rn_clamp(branch->value, 0, RN_WAIT_LIMIT));
    if (agent->tick >= state->ends)
        return RONDA_OUTCOME_DONE;
    if (rn_is_fighting(agent->mind->state))
        rn_act_face_target(agent, intent);
    return RONDA_OUTCOME_RUNNING;
}

/* So that one with no way neither looks for it on every tick, nor twitches between two branches. */
static RondaOutcome find_no_way(const RnAgent *agent, RnPartState *state) {
    state->ready = agent->tick + RONDA_TICKS_PER_SECOND;
    return RONDA_OUTCOME_FAILED;
}

static RondaOutcome go_to_node(const RnAgent *agent, const RnBranch *branch, RnPartState *state,
                               RnIntent *intent) {
    if (branch->node == RN_NONE || agent->body->mover->fixed)
        return RONDA_OUTCOME_FAILED;
    const RnStop *stop = &agent->all->riding->rails.stops[branch->node];
    const RnPathFollower *follower = &agent->mind->follower;
    RnPlace place = rn_stop_place(stop);
    bool under_way = state->running && rn_same(follower->goal.position, place.position);
    if (under_way ? follower->progress == RN_NO_PATH
                  : !state->running && isinf(rn_path_length(agent, place)))
        return find_no_way(agent, state);
    bool there = under_way && follower->progress == RN_ARRIVED;
    if (there && (isnan(stop->facing) || agent->body->facing == rn_angle_wrap(stop->facing)))
        return RONDA_OUTCOME_DONE;
    rn_act_walk(intent, place);
    intent->wish.facing = there ? stop->facing : NAN;
    if (rn_is_fighting(agent->mind->state))
        intent->wish.pace = rn_setting_of(agent, RN_CHASE_PACE);
    return RONDA_OUTCOME_RUNNING;
}

/* In a tick that has no room for another, it waits for the next. */
static RondaOutcome send_signal(const RnAgent *agent, const RnBranch *branch) {
    RnMinds *all = agent->all;
    RnSymbol signal = rn_symbol(branch->element, RN_LEAF_SIGNAL);
    if (!signal)
        return RONDA_OUTCOME_FAILED;
    if (all->sending_count == all->sending_room)
        return RONDA_OUTCOME_RUNNING;
    all->sendings[all->sending_count++] = (RnSending){agent->body->handle, signal};
    return RONDA_OUTCOME_DONE;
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

RondaOutcome rn_run_leaf(const RnAgent *agent, const RnBranch *branch, RnPartState *state,
                         RnIntent *intent) {
    bool asks = branch->element->kind == RN_KIND_CONDITION;
    RnIntent unused = *intent;
    RondaOutcome outcome;
    if (branch->leaf == RN_LEAF_COUNT)
        outcome = rn_ask_game(agent, RONDA_SOCKET_LEAF, rn_symbol(branch->element, RN_LEAF),
                              branch->value, asks ? &unused : intent);
    else if (asks)
        outcome = holds(agent, branch) ? RONDA_OUTCOME_DONE : RONDA_OUTCOME_FAILED;
    else if (branch->leaf == RN_LEAF_WAIT)
        outcome = wait_out(agent, branch, state, intent);
    else if (branch->leaf == RN_LEAF_GO_TO)
        outcome = go_to_node(agent, branch, state, intent);
    else if (branch->leaf == RN_LEAF_SEND)
        outcome = send_signal(agent, branch);
    else
        outcome = act(agent, branch, intent);
    if (asks)
        return (outcome == RONDA_OUTCOME_FAILED) == branch->negated ? RONDA_OUTCOME_DONE
                                                                    : RONDA_OUTCOME_FAILED;
    return outcome;
}
