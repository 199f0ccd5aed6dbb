/* Players are solid to enemies. */
#include "body/solid.h"

RnBump rn_find_bump(const RnField *field, const RnBody *body, RnSegment step) {
    RnBump first = {NULL, 1};
    RnBox reach = rn_box_grow(rn_box_of(step.from, step.to), body->radius + field->widest_player);
    RnGridSearch search = rn_grid_search(&field->nearby.players, reach);
    for (const RnGridItem *item; (item = rn_grid_next(&search));) {
        const RnBody *player = &field->bodies.items[item->id];
        double share =
            rn_share_outside(step, item->position, (body->radius + player->radius) * (1 - 1e-9));
        if (share < first.share && player->place.layer == body->place.layer &&
            !rn_flies_clear(field, body, body->place.z, player) &&
            !rn_blocks(&field->overlay, RN_STOPS_FEET, body->place, item->position))
            first = (RnBump){player, share};
    }
    return first;
}
