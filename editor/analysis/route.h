/* The intruder's route, as an array of waypoints with straight walks between them. */
#pragma once

#include "analysis/grid.h"

/* The first is at tick 0. Two in a row at one place are a wait. A move that is not straight has one
 * for each of its ticks. */
typedef struct Waypoint {
    Figure figure;
    const char *layer; /* Its name, which is interned: "" for the base layer. */
    int32_t tick;
    DoorSet open; /* What the intruder has left open by now. */
    int32_t spot; /* Of the grid that it was found on; within a move, the one that it left. */
    double noise; /* If not 0, it throws something on this tick that is heard so far off. */
    RnPlace aim;
} Waypoint;

GArray *route_new(const Site *site, const Grid *grid, int32_t start, DoorSet open);

/* Waits at the route's end for as long as need be, and then takes one of the moves from there. */
void route_add(GArray *route, const Site *site, const Grid *grid, const GridMove *move,
               int32_t arrival, DoorSet open);

/* Waits at the route's end until a later tick, and throws something then. */
void route_throw(GArray *route, int32_t tick, RnPlace aim, double noise);

/* A copy that first waits at its start for so long. */
GArray *route_delayed(const GArray *route, int32_t ticks);

static inline const Waypoint *route_point(const GArray *route, guint index) {
    return &g_array_index(route, Waypoint, index);
}

static inline const Waypoint *route_end(const GArray *route) {
    return route_point(route, route->len - 1);
}

static inline int32_t route_ticks(const GArray *route) {
    return route_end(route)->tick;
}

bool route_has_throws(const GArray *route);

/* After its last tick, the intruder stands at its end. */
Waypoint route_at(const GArray *route, int64_t tick);

static inline RondaVector route_position(const GArray *route, int64_t tick) {
    return route_at(route, tick).figure.place.position;
}

#define ROUTE_PLAYER "(the intruder)" /* No enemy's id has a space. */

/* Tells a world what the intruder does at a waypoint. */
bool waypoint_tell(const Waypoint *point, RondaWorld *world);

/* As the CSV that `ronda simulate --intruder` reads. */
GBytes *route_track(const GArray *route);
