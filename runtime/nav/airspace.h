/* An airspace: where one size of flyer has room among models.
 *
 * The plan is a lattice of columns, and each column has spans: the heights at which the body's
 * underside may be. Spans leave enough to spare that it can go straight from one column to the
 * next, at any height that both have. In each square tile of columns, like spans are gathered into
 * cells, which searches step through. A tile is surveyed on first need and remembered, so a level
 * pays only for where flyers go; no answer depends on which are known. */
#pragma once

#include "base/heap.h"
#include "move/flight.h"
#include "nav/planner.h"

enum {
    RN_TILE_SIDE = 16,
    RN_TILE_COLUMNS = RN_TILE_SIDE * RN_TILE_SIDE,
    RN_TILE_BUCKETS = 4096,
    RN_AIR_EFFORT = 2000000, /* The most that the tiles of one search may weigh. */
    RN_SHARED_AIR_EFFORT = RN_AIR_EFFORT / 4,
};

typedef struct RnAirSpan {
    float low;
    float high;
    int32_t cell;
} RnAirSpan;

/* A rectangle of one tile's columns, with a span of each. All of them hold `low` to `high`. */
typedef struct RnAirCell {
    int32_t tile;
    uint8_t first[2];
    uint8_t last[2];
    float low;
    float high;
} RnAirCell;

typedef struct RnAirTile {
    int32_t x; /* Of its first column. */
    int32_t y;
    int32_t next;       /* In its bucket. */
    int32_t weight;     /* The work of surveying it: at least its columns and its spans. */
    uint64_t obstacles; /* A hash of those that it was surveyed with, */
    uint64_t checked;   /* and of all that there were when that was last compared. */
    int32_t starts[RN_TILE_COLUMNS + 1]; /* Of each column's spans, row by row. */
} RnAirTile;

/* A height in a span of a column. */
typedef struct RnAirSpot {
    int32_t x;
    int32_t y;
    double z;
    int32_t cell; /* RN_NONE for no spot. */
} RnAirSpot;

/* How a search has come into a cell: by a level step from the last column of an earlier one. */
typedef struct RnAirVisit {
    RnAirSpot spot;
    int32_t before; /* The earlier visit; RN_NONE for the first. */
    int8_t step[2];
    double cost;
} RnAirVisit;

/* A search, which can be taken further at any time. All zeros is an unused one. */
typedef struct RnAirSearch {
    RN_ARRAY(RnAirVisit) visits;
    RN_ARRAY(RnHeapEntry) entries;
    RN_ARRAY(int32_t) slots;
    RnHeap heap;
    RN_ARRAY(int32_t) by_cell; /* Its visit, if that is in turn of this cell. */
    RN_ARRAY(bool) weighed;    /* By tile. */
    int64_t weight;
    RnAirSpot aim;
    double haste; /* What the distance to the aim counts for; 0 to flood evenly. */
} RnAirSearch;

/* A span that is still being cut, in a list from the lowest up. */
typedef struct RnRoughSpan {
    double low;
    double high;
    int32_t next;
} RnRoughSpan;

struct RnAirspace {
    RondaAllocator allocator;
    const RnOverlay *overlay;
    RnMover mover;  /* Only its size counts. */
    double spacing; /* Of the columns. */
    double room;    /* From its axis to anything, in a span. */
    bool tight;
    bool failed; /* It ran out of memory. */

    int64_t revision;   /* Of the scene. */
    uint64_t obstacles; /* A hash of all. */
    int64_t weight;     /* Of all tiles. */
    int32_t buckets[RN_TILE_BUCKETS];
    RN_ARRAY(RnAirTile) tiles;
    RN_ARRAY(RnAirSpan) spans;
    RN_ARRAY(RnAirCell) cells;
    RN_ARRAY(RnRoughSpan) rough;

    RnAirSearch searches[2]; /* From either end. */
    RnAirSearch floods[RN_SHARED_LIMIT];
    RN_ARRAY(RnWaypoint) way; /* The last that was found. */
};

/* A `tight` one has a way wherever the body can pass at all, and so in places a way that leaves it
 * only half its radius. NULL when out of memory. */
RnAirspace *rn_airspace_new(const RnMover *mover, bool tight, const RondaAllocator *allocator);
void rn_airspace_free(RnAirspace *space);

/* Call before each question. It forgets what no longer holds, and everything if it knows too much.
 */
void rn_airspace_refresh(RnAirspace *space, const RnOverlay *overlay);

/* The tile that holds a column; RN_NONE when out of memory. It may move the airspace's arrays. */
int32_t rn_air_tile(RnAirspace *space, int32_t x, int32_t y);

/* Where the start of a column's spans is, with their end after it. */
static inline const int32_t *rn_column_spans(const RnAirTile *tile, int32_t x, int32_t y) {
    return &tile->starts[(y - tile->y) * RN_TILE_SIDE + x - tile->x];
}

static inline RnPlace rn_air_place(const RnAirspace *space, int32_t x, int32_t y, double z) {
    return (RnPlace){{x * space->spacing, y * space->spacing}, 0, z};
}

/* All that can bear on a tile's columns. */
static inline RnBox rn_tile_reach(const RnAirspace *space, const RnAirTile *tile) {
    RnBox columns = {
        rn_air_place(space, tile->x, tile->y, 0).position,
        rn_air_place(space, tile->x + RN_TILE_SIDE - 1, tile->y + RN_TILE_SIDE - 1, 0).position};
    return rn_box_grow(columns, space->room);
}

/* The nearest spot that the body can go straight to, from a place where it has room. */
RnAirSpot rn_air_spot_near(RnAirspace *space, RnPlace place);

/* air_survey.c: adds a tile's spans to the airspace's, and sets its starts and its weight. */
void rn_survey_tile(RnAirspace *space, RnAirTile *tile);

/* air_search.c. Each sets the airspace's `way`, from spot to spot, if it finds one. */

typedef enum RnAirOutcome {
    RN_AIR_FOUND,
    RN_AIR_NO_WAY,
    RN_AIR_TOO_HARD,
} RnAirOutcome;

/* A* from both ends in turn, so that it ends as soon as either is shut in. It gives up once its
 * tiles weigh `limit`. */
RnAirOutcome rn_air_search(RnAirspace *space, RnAirSpot from, RnAirSpot to, int64_t limit);

/* By a flood from the goal's cell, which a slot keeps for all who want that cell. */
RnAirOutcome rn_air_shared_search(RnAirspace *space, int slot, RnAirSpot from, RnAirSpot to);

/* Where that flood starts. */
RnAirSpot rn_cell_anchor(const RnAirspace *space, int32_t cell);

void rn_air_search_free(RnAirSearch *search, const RondaAllocator *allocator);
