/* Which destinations are sought so often that one search should serve all who want them. */
#include "body/field.h"

/* It shares once searching apart has cost about what sharing will, and so never loses much. */
static const double worth_sharing = 3;

/* How many ticks of disuse one unit of effort outweighs, when one must be forgotten. */
static const double staying_power = 20;

static double claim_of(const RnDestination *destination) {
    return (double)destination->asked + staying_power * destination->effort;
}

static int recall(RnField *field, double radius, RnPlace place) {
    RnDestination *known = field->destinations;
    int weakest = 0;
    for (int i = 0; i < RN_SHARED_LIMIT; i++) {
        if (known[i].radius == radius && known[i].place.layer == place.layer &&
            rn_same(known[i].place.position, place.position))
            return i;
        if (claim_of(&known[i]) < claim_of(&known[weakest]))
            weakest = i;
    }
    known[weakest] = (RnDestination){place, radius};
    return weakest;
}

RnWay rn_way_to_destination(RnField *field, double radius, RnPlace from, RnPlace to) {
    int slot = recall(field, radius, to);
    RnDestination *destination = &field->destinations[slot];
    destination->asked = field->tick;
    if (destination->effort >= worth_sharing)
        return rn_find_shared_way(field->finder, slot, radius, from, to);

    /* A search covers ground in proportion to the square of its way. */
    RnWay way = rn_find_way(field->finder, radius, from, to);
    RondaVector size = rn_subtract(field->scene->bounds.most, field->scene->bounds.least);
    destination->effort += rn_min(1, way.length * way.length / rn_max(size.x * size.y, 1));
    return way;
}
