/* The last word on a route: playing it in a real world, with every signal taking effect. */
#pragma once

#include "analysis/guards.h"
#include "analysis/route.h"

/* Whether no guard ever sees the intruder and no shut door is ever in its way. */
bool route_replays(const GArray *route, const Guards *guards, uint64_t seed);
