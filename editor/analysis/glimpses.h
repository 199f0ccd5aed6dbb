/* Routes that pass through a guard's view, too briefly to be noticed. */
#pragma once

#include "analysis/safest.h"

/* It has no routes unless a real world bears one out. */
Ruse glimpses_try(const Lookout *lookout, int32_t horizon, uint64_t seed);
