/* The rails: a graph's nodes and links with what walking them needs, packed for the tick. */
#pragma once

#include "patrol/paths.h"

/* A link, in the graph's order. */
typedef struct RnLeg {
    RondaVector end;
    double heading;   /* The one that it ends with; NaN on a link of no length. */
    double threshold; /* Among branches, the first whose threshold is above a roll is taken. */
} RnLeg;

/* A node, in the graph's order. */
typedef struct RnStop {
    RondaVector position;
    double z;      /* Among models, that of the feet; else 0. */
    double facing; /* NaN where the node states none. */
    double pace;
    const RondaElement *element;
    int32_t wait; /* Ticks; a roll adds from 0 to `wait_spread` more. */
    int32_t wait_spread;
    int32_t first_leg;
    int32_t leg_count; /* 0 at a sentry post or a dead end. */
    int32_t successor;
    RnSymbol layer;
} RnStop;

static inline RnPlace rn_stop_place(const RnStop *stop) {
    return (RnPlace){stop->position, stop->layer, stop->z};
}

typedef struct RnRails {
    const RnGraph *graph;
    RnStop *stops;
    RnLeg *legs;
    double *outsets; /* For each node, the first heading that its successors lead along, or 0. */
} RnRails;

/* False when out of memory. */
bool rn_rails_build(RnRails *rails, RnArena *arena, const RnGraph *graph);

static inline int64_t rn_leg_ticks(const RnRails *rails, const RnStop *stop, int32_t leg,
                                   double speed) {
    RnTravel travel = rails->graph->courses || rails->graph->paths
                          ? rn_link_travel(rails->graph, leg)
                          : (RnTravel){rn_distance(stop->position, rails->legs[leg].end)};
    return rn_travel_time(travel, speed, stop->pace);
}

/* NaN for a piece of no length. */
double rn_piece_heading(const RnLinkPath *path, int32_t piece);
