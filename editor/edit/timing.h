/* A route as a timetable of waits and walks, and edits made in terms of time. */
#pragma once

#include "document/document.h"

/* The wait at a node, and the walk on from it. In ticks. */
typedef struct Leg {
    RondaElement *node;
    RondaElement *next; /* NULL at a dead end. */
    int64_t start;      /* Since the spawn, leaving out its phase. */
    int64_t wait;
    int64_t travel; /* 0 at a dead end or a sentry post. */
    int32_t link;   /* In the graph; RN_NONE at a dead end. */
    RnTravel extent;
} Leg;

typedef struct Timetable {
    Leg *legs; /* In walking order: the lead-in, then once round the cycle. */
    int32_t count;
    int32_t cycle;   /* The first leg of the cycle; `count` if there is none. */
    int64_t lead_in; /* Ticks before that leg. */
    int64_t lap;     /* 0 without a cycle, and at a sentry post. */
} Timetable;

/* For an enemy that starts on this node, spawn or not. Declare it g_auto(Timetable). */
Timetable timetable_for(const RnGraph *graph, const RondaElement *spawn);
void timetable_clear(Timetable *timetable);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Timetable, timetable_clear)

/* The ticks to the end of its last leg. */
int64_t timetable_length(const Timetable *timetable);

/* The first tick at which the enemy is where it is at this one. */
int64_t timetable_fold(const Timetable *timetable, int64_t tick);

/* The first spawn of a node's route, or the node itself if it is one or the route has none. */
RondaElement *route_spawn(const RnGraph *graph, RondaElement *node);

/* The shortest decimal number of seconds that makes this many ticks. */
double seconds_for_ticks(int64_t ticks);

void edit_set_wait_ticks(RondaDocument *document, RondaElement *node, int64_t ticks);
void edit_set_phase_ticks(RondaDocument *document, RondaElement *spawn, int64_t ticks);

/* Sets a spawn's phase so that its enemy is at the route's nearest point to `point` at `tick`. */
void edit_set_phase_at(RondaDocument *document, RondaElement *spawn, RondaVector point,
                       int64_t tick);

typedef enum LapMeans {
    LAP_BY_EITHER, /* By waits where the cycle has some and they suffice; otherwise by speed. */
    LAP_BY_WAITS,  /* In proportion to those that there are. */
    LAP_BY_SPEED,  /* The spawn's own, with one pace trimmed if no speed gives the very tick. */
} LapMeans;

/* Makes the lap of a spawn's enemy last this long, to the tick, or says why it cannot. */
gboolean edit_set_lap(RondaDocument *document, RondaElement *spawn, double seconds, LapMeans means,
                      GError **error);
