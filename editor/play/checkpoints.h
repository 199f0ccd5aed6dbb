/* Snapshots of a world at even intervals, so that going to any tick takes few steps. When they pass
 * a budget, every other one goes and the interval doubles. */
#pragma once

#include "base/runtime.h"

typedef struct Checkpoints Checkpoints;

/* The budget is in bytes. */
Checkpoints *checkpoints_new(size_t budget);
void checkpoints_free(Checkpoints *checkpoints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checkpoints, checkpoints_free)

/* Call after each step: takes a snapshot if one is due. */
void checkpoints_note(Checkpoints *checkpoints, const RondaWorld *world);

/* From a tick on, something else will happen. */
void checkpoints_cut(Checkpoints *checkpoints, int64_t tick);

/* Puts a world at the latest snapshot from `least` to `most`, or returns false. */
bool checkpoints_restore(const Checkpoints *checkpoints, RondaWorld *world, int64_t least,
                         int64_t most);

size_t checkpoints_size(const Checkpoints *checkpoints);
