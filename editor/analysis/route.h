/* The intruder's route, as an array of waypoints with straight walks between them. */
#pragma once

#include "analysis/site.h"

/* The first is at tick 0. Two in a row at one position are a wait. */
typedef struct Waypoint {
    RondaVector position;
    int32_t tick;
    DoorSet open; /* What the intruder has left open by now. */
    int32_t spot; /* Of the grid that it was found on. */
} Waypoint;

static inline const Waypoint *route_point(const GArray *route, guint index) {
    return &g_array_index(route, Waypoint, index);
}

static inline int32_t route_ticks(const GArray *route) {
    return route_point(route, route->len - 1)->tick;
}

/* After its last tick, the intruder stands at its end. */
RondaVector route_position(const GArray *route, int64_t tick);

/* As the CSV that `ronda simulate --intruder` reads. `layer` is "" for the base layer. */
GBytes *route_track(const GArray *route, const char *layer);
