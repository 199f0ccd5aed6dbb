/* The edges of walls and water that may stop a mover, and a body's memory of those near it. */
#pragma once

#include "move/mover.h"

enum {
    RN_REMEMBERED_EDGES = 6,
};

/* With these, most steps need no search. They save time, and change no result. All zeros is one
 * that knows nothing. */
typedef struct RnSurroundings {
    const RnMover *mover;
    RondaVector centre;
    double reach;   /* It has every edge that comes this near the centre. */
    double nearest; /* And none comes nearer than this. */
    RnSymbol layer;
    bool has_tops; /* A flyer could come down on something there, or up at it. */
    uint8_t count;
    int32_t edges[RN_REMEMBERED_EDGES]; /* Of the walls; or of the areas, counted after those. */
} RnSurroundings;

typedef struct RnNearEdge {
    const RnEdge *edge;
    const RnWall *shape;
} RnNearEdge;

typedef struct RnEdgeSearch {
    const RnScene *scene;
    const RnSurroundings *known; /* NULL where they do not serve. */
    int32_t left;                /* Of the known edges. */
    RnWallFilter filter;
    bool water_next;
    RnBoxSearch boxes;
} RnEdgeSearch;

static inline RnWallFilter rn_walls_stopping(const RnScene *scene, const RnMover *mover,
                                             RnPlace place) {
    return (RnWallFilter){place.layer, RN_STOPS_FEET | (rn_is_aloft(mover, scene) ? RN_ROOF : 0)};
}

static inline bool rn_minds_water(const RnScene *scene, const RnMover *mover) {
    return scene->features & RN_WATER && !mover->swims && !rn_is_aloft(mover, scene);
}

/* Makes them serve for all within `reach` of a place, if there are few enough edges there. */
void rn_survey(RnSurroundings *known, const RnScene *scene, const RnMover *mover, RnPlace place,
               double reach);

/* Whether they show that no edge is within `reach` of a place. */
static inline bool rn_is_in_the_open(const RnSurroundings *known, const RnMover *mover,
                                     RnPlace place, double reach) {
    RondaVector offset = rn_subtract(place.position, known->centre);
    double spare = known->nearest - reach;
    return known->mover == mover && known->layer == place.layer && !known->has_tops && spare > 0 &&
           rn_dot(offset, offset) < spare * spare;
}

/* Goes through the edges that may be within `room` of a line, in no fixed order. `known` may be
 * NULL. */
void rn_search_edges(RnEdgeSearch *search, const RnScene *scene, const RnMover *mover,
                     const RnSurroundings *known, RnPlace from, RondaVector to, double room);
bool rn_next_edge(RnEdgeSearch *search, RnNearEdge *near);
