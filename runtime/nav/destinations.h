/* Which destinations are sought so often that one search should serve all who want them. */
#pragma once

#include "nav/nav.h"

/* Of two paths that are as short, a shared search may pick the other. So these are state, for a
 * snapshot to carry; the distances behind them are not. All zeros is an unused one. */
typedef struct RnDestination {
    RnPlace place;
    double radius;
    double effort; /* Spent on searching for it, in searches of the whole level. */
    int64_t asked; /* The last tick. */
} RnDestination;

/* The slot, among RN_SHARED_LIMIT, of one that is asked for. It may take that of another. */
int rn_recall_destination(RnDestination *known, double radius, RnPlace place, int64_t tick);

/* It shares once searching apart has cost about what sharing will, and so never loses much. */
static inline bool rn_is_worth_sharing(const RnDestination *destination) {
    return destination->effort >= 3;
}
