/* Levels to analyse, and a judge of routes that owes nothing to the analysis. */
#pragma once

#include "analysis/analysis.h"
#include "support/test.h"

/* 400 long and 40 wide, from the intruder at its west end to a goal at its east end. */
#define CORRIDOR                                                                                   \
    "<walls><wall points='0,0 400,0 400,40 0,40 0,0'/></walls>"                                    \
    "<intruder x='20' y='20' speed='60' radius='5'/>"                                              \
    "<goals><goal x='380' y='20' radius='6'/></goals>"

/* Analyses what goes inside <level>, which must not be refused. Zeros take the defaults. */
Analysis *analyse(const char *body, double cell, double seconds);

/* The same for a whole level. */
Analysis *analyse_level(const RondaLevel *level, double cell, double seconds);

/* The ids of the guards that bar the way, with spaces between. Free with g_free. */
char *barring_ids(const Analysis *analysis);

/* The level as a game reads it from an export; among models, its baked copy. */
RondaLevel *export_of(const RondaLevel *level);

/* Whether any guard goes for the intruder when `ronda simulate` plays a track on a level's file. */
bool is_noticed(const char *level_path, const char *track_path, int32_t ticks, int seed);

/* NULL if the route starts on the start, keeps to the speed, stays clear of walls, shut doors and
 * bodies by its radius, ends within a goal, and is never noticed. Else what is wrong with it. Where
 * there is more to it than walking, every tick must be one that ronda_world_steer can play. */
const char *route_fault(const RondaLevel *level, const GArray *route, int seed);

/* Fails if there is such a fault. */
void assert_route_holds(const RondaLevel *level, const GArray *route, int seed);
