/* What each enemy remembers of the parts of its tree. */
#include "mind/tree.h"

/* There is room for twice the largest tree, so a full row has another tree's cooldown to spare. */
static RnPartState *make_room(const RnAgent *agent, int32_t root) {
    RnPartState *state = rn_part_states(agent->all, agent->index);
    if (agent->mind->part_state_count < agent->all->part_state_room)
        return &state[agent->mind->part_state_count++];
    while (agent->all->branches[state->branch].root == root)
        state++;
    return state;
}

RnPartState *rn_reach_part(const RnAgent *agent, int32_t branch) {
    RnPartState *state = rn_part_states(agent->all, agent->index);
    const RnPartState *end = state + agent->mind->part_state_count;
    while (state < end && state->branch != branch)
        state++;
    if (state == end) {
        state = make_room(agent, agent->all->branches[branch].root);
        *state = (RnPartState){.branch = branch};
    }
    state->reached = true;
    return state;
}

static void restart(RnPartState *state) {
    *state =
        (RnPartState){.branch = state->branch, .reached = state->reached, .ready = state->ready};
}

void rn_end_part(const RnAgent *agent, int32_t branch, bool took_time) {
    const RnBranch *branches = agent->all->branches;
    RnPartState *states = rn_part_states(agent->all, agent->index);
    for (RnPartState *state = states; state < states + agent->mind->part_state_count; state++) {
        if (state->branch < branch || state->branch >= branches[branch].end)
            continue;
        if (took_time || state->running)
            restart(state);
        else if (state->done && branches[state->branch].cooldown)
            rn_end_part(agent, state->branch, true);
    }
}

void rn_forget_unreached_parts(const RnAgent *agent) {
    RnPartState *states = rn_part_states(agent->all, agent->index);
    int32_t kept = 0;
    for (int32_t i = 0; i < agent->mind->part_state_count; i++) {
        RnPartState state = states[i];
        if (!state.reached && state.ready <= agent->tick)
            continue;
        if (!state.reached)
            restart(&state);
        state.reached = false;
        states[kept++] = state;
    }
    agent->mind->part_state_count = kept;
}
