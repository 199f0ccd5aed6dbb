/* What enemies remember of their behaviour trees, in a snapshot. */
#include "mind/tree.h"
#include "world/snapshot.h"

static void code_part_state(RnSnapshot *snapshot, RnPartState *state) {
    RnCodec *codec = &snapshot->codec;
    int32_t last = snapshot->census.counts[RN_LISTED_BRANCHES] - 1;
    RnRecord item = rn_item_open(codec);
    rn_code_require(codec, last >= 0);
    rn_code_count(codec, state->branch, last);
    rn_code_count(codec, state->child, last);
    rn_code_tick(codec, state->ends);
    rn_code_tick(codec, state->next_roll);
    rn_code_tick(codec, state->ready);
    rn_code_flag(codec, state->running, false);
    rn_code_flag(codec, state->done, false);
    rn_code_flag(codec, state->unlucky, false);
    rn_item_close(codec, item);
}

/* An edit may have taken the part away, or its need of a state. */
static void restore(RnSnapshot *snapshot, const RnAgent *agent, RnPartState state) {
    RnPartState *states = rn_part_states(agent->all, agent->index);
    int32_t *count = &agent->mind->part_state_count;
    int32_t child = state.child ? rn_patched(snapshot->patch, RN_LISTED_BRANCHES, state.child) : 0;
    state.child = child == RN_NONE ? 0 : child;
    state.branch = rn_patched(snapshot->patch, RN_LISTED_BRANCHES, state.branch);
    bool fits = state.branch != RN_NONE && agent->all->branches[state.branch].has_state &&
                *count < agent->all->part_state_room;
    for (int32_t i = 0; i < *count; i++)
        fits &= states[i].branch != state.branch;
    if (rn_code_require(&snapshot->codec, fits || snapshot->patch) && fits)
        states[(*count)++] = state;
}

void rn_code_part_states(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    int32_t count = agent->mind->part_state_count;
    rn_code_count(codec, count, 2 * RN_STATEFUL_PART_LIMIT);
    for (int32_t i = 0; i < count && !codec->failed; i++) {
        RnPartState state =
            codec->in ? (RnPartState){0} : rn_part_states(agent->all, agent->index)[i];
        code_part_state(snapshot, &state);
        if (codec->in && !codec->failed)
            restore(snapshot, agent, state);
    }
}
