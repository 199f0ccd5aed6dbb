/* The costly checks, which need a navmesh or the solver. A worker thread may run them on its own
 * copy of a level. */
#pragma once

#include "base/runtime.h"
#include "check/check.h"

/* Whether there is anything to audit in a checked level. There is not while it has errors. */
bool audit_applies(const RnReport *report);

/* Adds to the problems of a checked level. If cancelled, what it adds is worthless. */
void audit_level(RnReport *report, GCancellable *cancellable);
