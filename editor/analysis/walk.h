/* A walk: one move of the intruder's, tick by tick. */
#pragma once

#include "analysis/site.h"

/* The way of a move that is no straight walk, such as a jump or the crossing of a gap link. */
typedef struct WalkTrail {
    RnBox box;
    double stride;       /* The furthest that it goes in a tick, on the plan. */
    RondaPoint points[]; /* For each tick, both ends included. */
} WalkTrail;

/* It is on the layer and in the stance that it starts in until it arrives. */
typedef struct GridWalk {
    Figure from;
    Figure to;
    int32_t ticks;
    const WalkTrail *trail; /* NULL for a straight one. */
} GridWalk;

/* Where it has got to after some of its ticks, to the same bits as in a track. */
static inline RondaVector walk_position(const GridWalk *walk, int32_t elapsed) {
    RondaVector from = walk->from.place.position;
    RondaVector to = walk->to.place.position;
    if (elapsed == walk->ticks)
        return to;
    if (walk->trail)
        return rn_on_plan(walk->trail->points[elapsed]);
    return (RondaVector){from.x + (to.x - from.x) * elapsed / walk->ticks,
                         from.y + (to.y - from.y) * elapsed / walk->ticks};
}

static inline RnBox walk_box(const GridWalk *walk) {
    RnBox ends = rn_box_of(walk->from.place.position, walk->to.place.position);
    return walk->trail ? rn_box_union(ends, walk->trail->box) : ends;
}

/* In a side view, only what it goes across counts. */
static inline double walk_speed(const Site *site, const GridWalk *walk, int32_t elapsed) {
    RondaVector step = rn_subtract(walk_position(walk, elapsed), walk_position(walk, elapsed - 1));
    return (site->scene->side ? fabs(step.x) : rn_length(step)) * RONDA_TICKS_PER_SECOND;
}

/* Among models, a straight one keeps to the floor. */
static inline Figure walk_figure(const Site *site, const GridWalk *walk, int32_t elapsed) {
    Figure figure = elapsed == walk->ticks ? walk->to : walk->from;
    if (elapsed && site->loudest_step > 0)
        figure.speed = walk_speed(site, walk, elapsed) * (1 + 1e-9);
    if (!elapsed || elapsed == walk->ticks)
        return figure;
    figure.place.position = walk_position(walk, elapsed);
    if (walk->trail) {
        figure.place.z = walk->trail->points[elapsed].z;
    } else if (walk->from.place.z != walk->to.place.z) {
        figure.place.z += (walk->to.place.z - figure.place.z) * elapsed / walk->ticks;
        figure.place.z = rn_floor_underfoot(site->scene, &site->walker.mover, figure.place);
    }
    return figure;
}
