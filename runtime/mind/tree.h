/* What the files of behaviour trees share: the states of their parts, and the leaves.
 *
 * A tree is asked from its root on every tick. A part that must know its past has a state, which
 * lasts for as long as every run reaches that part. So when an earlier branch interrupts a later,
 * the later starts afresh. Only the time before which a part may not start again lasts longer.
 * One that has done its work stays done, so that the sequence which holds it can pass on. */
#pragma once

#include "mind/acts.h"

/* tree_state.c */

static inline RnPartState *rn_part_states(const RnMinds *minds, int32_t enemy) {
    return minds->part_states + (size_t)enemy * (size_t)minds->part_state_room;
}

/* The state of a part that has one, which is then marked as reached. */
RnPartState *rn_reach_part(const RnAgent *agent, int32_t branch);

/* A part has ended, and may be asked again on the next tick. If it took time, all within it start
 * afresh. If not, what is done stays so, unless a cooldown says how often it may be repeated: that
 * is why a signal is not sent on every tick. */
void rn_end_part(const RnAgent *agent, int32_t branch, bool took_time);

/* After a run: forgets the parts that it did not reach. */
void rn_forget_unreached_parts(const RnAgent *agent);

/* tree_leaves.c. `state` is NULL for a leaf that has none. */

RondaOutcome rn_run_leaf(const RnAgent *agent, const RnBranch *branch, RnPartState *state,
                         RnIntent *intent);
