/* The storeys of a level's models, found from the areas of their floors. */
#pragma once

#include "level/level.h"

enum {
    MOST_STOREYS = 12,
};

/* In statures, over the floor. Such a cut passes through windows, and under the lintels of doors.
 */
#define CUT_HEIGHT 0.9

/* The heights that a picture shows. */
typedef struct Cut {
    double low;   /* What is no higher than this is faint. */
    double floor; /* The height at which most of the floor is. */
    double top;   /* The models are cut away above this. */
} Cut;

/* Lowest first. Each begins where the one below is cut. There is always one. */
typedef struct Storeys {
    Cut cuts[MOST_STOREYS];
    double areas[MOST_STOREYS];
    double covered; /* The share of all floor that has a ceiling. */
    int count;
} Storeys;

/* The height of a body, by which storeys are judged: that of the level's defaults, or a person's.
 */
double level_stature(const RondaLevel *level);

Storeys storeys_find(const RnTriangles *models, double stature);

/* The storey that a height is in; the top one for any above. */
int storey_at(const Storeys *storeys, double z);

/* The storey that has this very cut, or RN_NONE. */
int storey_of_cut(const Storeys *storeys, Cut cut);

/* Nothing is cut away, and nothing is faint. */
static inline Cut whole_cut(double floor) {
    return (Cut){-INFINITY, floor, INFINITY};
}

/* For a height that the designer chooses. */
Cut cut_at(double top, double stature);

static inline bool cuts_equal(Cut a, Cut b) {
    return a.low == b.low && a.floor == b.floor && a.top == b.top;
}
