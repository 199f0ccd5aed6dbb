/* Which destinations are sought so often that one search should serve all who want them.
 *
 * Up to eight are served at once. A way that meets a locked door or an obstacle is searched for
 * alone. */
#include "nav/destinations.h"

/* How many ticks of disuse one unit of effort outweighs, when one must be forgotten. */
static const double staying_power = 20;

static double claim_of(const RnDestination *destination) {
    return (double)destination->asked + staying_power * destination->effort;
}

int rn_recall_destination(RnDestination *known, double radius, RnPlace place, int64_t tick) {
    place.z = 0;
    int weakest = 0;
    for (int i = 0; i < RN_SHARED_LIMIT; i++) {
        if (known[i].radius == radius && rn_same_place(known[i].place, place)) {
            known[i].asked = tick;
            return i;
        }
        if (claim_of(&known[i]) < claim_of(&known[weakest]))
            weakest = i;
    }
    known[weakest] = (RnDestination){place, radius, 0, tick};
    return weakest;
}
