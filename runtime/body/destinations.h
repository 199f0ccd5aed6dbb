/* Which destinations are sought so often that one search should serve all who want them. */
#pragma once

#include "nav/nav.h"

/* Of two ways that are as short, a shared search may pick the other. So these are state, for a
 * snapshot to carry; the distances behind them are not. All zeros is an unused one. */
typedef struct RnDestination {
    RnPlace place;
    double radius;
    double effort; /* Spent on searching for it, in searches of the whole level. */
    int64_t asked; /* The last tick. */
} RnDestination;

struct RnField;

/* As rn_find_way. */
RnWay rn_way_to_destination(struct RnField *field, double radius, RnPlace from, RnPlace to);
