/* The safest route's margin against the value of one wait or head start. */
#pragma once

#include "tune/dials.h"
#include "tune/rehearsal.h"

enum {
    CURVE_POINTS = 33, /* At most. */
    NOT_YET = -3,      /* In place of a margin. */
};

/* Its points are `step` ticks apart, from a value of 0. */
typedef struct Curve {
    Dial dial;
    int32_t step;
    int32_t count;
    int margins[CURVE_POINTS]; /* Or NO_WAY. While it is measured, read with g_atomic_int_get. */
} Curve;

/* A head start's spans a lap; a wait's, twice the wait or 6 s. */
Curve curve_for(const Dial *dial);

/* Fills in the margins, a few far apart first. Fails as tuning does. */
bool curve_measure(Curve *curve, const RondaLevel *level, const AnalysisOptions *options,
                   GError **error);
