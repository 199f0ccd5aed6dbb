/* The last word on a route: playing it in a real world, with every signal taking effect. */
#pragma once

#include "analysis/guards.h"
#include "analysis/route.h"

/* Whether any guard notices the intruder on its start at tick 0, crouched or not. Marks each one
 * that does. */
bool start_is_noticed(const Guards *guards, uint64_t seed, bool *noticing);

/* Whether nobody ever notices or touches the intruder, none of these guards ever sees it, no
 * shut door is ever in its way, and it lives. */
bool route_replays(const GArray *route, const Guards *guards, uint64_t seed);
