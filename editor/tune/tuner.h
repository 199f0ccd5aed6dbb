/* The search for the least change of timing that gives a level some margin. */
#pragma once

#include "tune/dials.h"
#include "tune/rehearsal.h"

/* The best timing found. `target` is a margin or PROVEN_SHUT, and `leeway` is how many ticks from
 * it will do. The search is the same on every run, and leaves the rehearsal's level at its result.
 */
Timing tuner_run(Rehearsal *rehearsal, const Dials *dials, int32_t target, int32_t leeway);
