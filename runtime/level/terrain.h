/* A level's terrain: which way gravity pulls, and the ground, water and ladders among its walls. */
#pragma once

#include "level/walls.h"

/* A place with a height. In a side view, heights are 0 and y says it all. */
typedef struct RnSpot {
    RondaVector position;
    RnSymbol layer;
    double z;
} RnSpot;

/* The plane of an area of ground: its height at the origin, and what each unit of x and y adds. */
typedef struct RnSlope {
    double base;
    RondaVector gain;
} RnSlope;

typedef struct RnTerrain {
    RnWalls walls;
    RnWalls areas;
    RnSlope *slopes;   /* For each area. */
    unsigned features; /* Every barrier that some wall or area is. */
    double lowest_top; /* Of any wall that stops feet. */
    double gravity;
    int32_t lane_ticks;
    bool side;
} RnTerrain;

bool rn_is_side_view(const RondaLevel *level);

/* Whether it is seen from the top, with no terrain, roof, or wall that has a height. */
bool rn_is_flat(const RondaLevel *level);

/* Fills in the rest, once `walls` and `areas` are built. False when out of memory. */
bool rn_terrain_survey(RnTerrain *terrain, RnArena *arena, const RondaLevel *level);

/* The first area of one terrain that holds a spot, or NULL. */
const RnWall *rn_terrain_at(const RnTerrain *terrain, RnBarrier kind, RnSpot spot);

/* Seen from the top: the height of the highest ground or water at a spot, or 0 if none is. */
double rn_ground_height(const RnTerrain *terrain, RnSpot spot);

/* How deep the water at a spot is, seen from the top. Its bed shelves away from the shore. */
double rn_water_depth(const RnTerrain *terrain, RnSpot spot);

static inline double rn_spots_apart(RnSpot a, RnSpot b) {
    RondaVector across = rn_subtract(b.position, a.position);
    return sqrt(rn_dot(across, across) + (b.z - a.z) * (b.z - a.z));
}

/* The spot a share of the way from one to another, on the layer of the first. */
static inline RnSpot rn_spots_mix(RnSpot from, RnSpot to, double share) {
    return (RnSpot){rn_mix(from.position, to.position, share), from.layer,
                    from.z + (to.z - from.z) * share};
}

static inline RnSpot rn_spot_moved(RnSpot spot, double x, double y) {
    return (RnSpot){{spot.position.x + x, spot.position.y + y}, spot.layer, spot.z};
}
