/* Stations: the few spots at which a way off the navmesh may need to turn, take off or land. */
#pragma once

#include "patrol/passage.h"

enum {
    RN_STATION_LIMIT = 256,
    RN_START_STATION = 0,
    RN_GOAL_STATION = 1,
};

typedef struct RnStation {
    RnPlace spot;
    int32_t gap;    /* The gap that leads from here to `beyond`, in the file's order; or RN_NONE. */
    int32_t beyond; /* A station. */
} RnStation;

typedef struct RnStations {
    RnStation items[RN_STATION_LIMIT];
    int32_t count;
} RnStations;

/* The start, the goal, and then those of the walls, terrain and gaps that are least out of the way,
 * as many as there is room for. */
void rn_gather_stations(RnStations *stations, const RondaLevel *level, const RnScene *scene,
                        const RnMover *mover, RnPlace start, RnPlace goal);
