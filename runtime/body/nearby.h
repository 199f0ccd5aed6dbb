/* Who is near a point: bodies sorted into a grid for each faction, so that looking for a hostile
 * never wades through allies. */
#pragma once

#include "base/memory.h"
#include "geometry/vector.h"

typedef struct RnNeighbour {
    RondaVector position; /* When the grids were sorted. */
    int32_t body;
    int32_t faction;
} RnNeighbour;

typedef struct RnFactionGrid {
    RnBox box;
    double cell_size;
    int32_t columns;
    int32_t rows;
    int32_t first_cell;
    int32_t count;
} RnFactionGrid;

typedef struct RnNearby {
    RnFactionGrid *grids;
    int32_t grid_count;
    int32_t *starts; /* For each cell, where its neighbours begin. */
    RnNeighbour *neighbours;
    RnNeighbour *unsorted;
    double widest; /* The greatest radius among them. */
    bool sorted;
} RnNearby;

typedef struct RnNearbySearch {
    const RnNearby *nearby;
    RnBox box;
    int32_t faction;
    int32_t last_faction;
    int32_t row;
    int32_t last_row;
    int32_t column;
    int32_t last_column;
    int32_t next;
    int32_t end;
} RnNearbySearch;

/* False when out of memory. */
bool rn_nearby_reserve(RnNearby *nearby, RnArena *arena, int32_t bodies, int32_t factions);

/* Sorts the first `count` of `unsorted`. */
void rn_nearby_sort(RnNearby *nearby, int32_t count);

/* Goes through those in a box and some just outside it: of one faction, or of all for RN_NONE. */
RnNearbySearch rn_nearby_search(const RnNearby *nearby, int32_t faction, RnBox box);
const RnNeighbour *rn_nearby_next(RnNearbySearch *search);
