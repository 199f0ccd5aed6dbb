/* The waits and head starts that tuning may change, and changes to them. Times are ticks. */
#pragma once

#include "base/array.h"

typedef struct Dial {
    int32_t node; /* Its index in the graph. */
    int32_t route;
    RnAttribute attribute; /* RN_WAIT or RN_PHASE. */
    int64_t ticks;         /* As the level has it. */
    int32_t least;         /* How far it may be turned from there: down, and up. */
    int32_t most;
    int32_t lap; /* For a head start, that of its enemy. */
} Dial;

typedef RN_ARRAY(Dial) Dials;

/* Whether that attribute of a node has any effect on an enemy; and if so, its dial. */
bool dial_find(const RnGraph *graph, int32_t node, RnAttribute attribute, Dial *dial);

/* All but those of locked routes. Free the items with g_free. */
Dials dials_list(const RnGraph *graph);

bool route_is_locked(const RnGraph *graph, int32_t route);

/* Turns a dial by so many ticks from where it was found. */
void dial_turn(RondaLevel *level, const RnGraph *graph, const Dial *dial, int32_t by);

enum {
    MOST_TURNS = 64,
};

typedef struct Turn {
    int32_t dial;
    int32_t by; /* Never 0. */
} Turn;

/* A level's timing, as the few dials in which it differs from the designer's. */
typedef struct Timing {
    int32_t count;
    Turn turns[MOST_TURNS];
} Timing;

int32_t timing_get(const Timing *timing, int32_t dial);

/* Keeps within the dial's range. Does nothing if there is no room for another turn. */
void timing_set(Timing *timing, const Dials *dials, int32_t dial, int32_t by);

/* The sum of all the ticks by which two differ. */
int32_t timing_distance(const Timing *a, const Timing *b);

/* The one that is `part` of `whole` of the way from one to another, or beyond. */
Timing timing_between(const Timing *from, const Timing *to, const Dials *dials, int32_t part,
                      int32_t whole);

int32_t timing_cost(const Timing *timing);

/* The dials of one route follow one another, its head starts first. */
int32_t dials_end_of_route(const Dials *dials, int32_t dial);

void timing_add(const Dials *dials, Timing *timing, int32_t dial, int32_t by);

/* As a timing leaves it. 0 for a route whose first dial is no head start. */
int32_t timing_lap(const Dials *dials, const Timing *timing, int32_t route);

/* Of a route, as a timing leaves them; or RN_NONE. */
int32_t timing_longest_wait(const Dials *dials, const Timing *timing, int32_t route);
