/* Players are solid to enemies.
 *
 * One that a player has moved into may leave, but comes no nearer. A jump or a fall that has
 * begun is finished, and one who is wholly above or below a player passes it. */
#include "body/solid.h"

bool rn_is_solid_to(const RnField *field, const RnMover *enemy, RnPlace place, RnPlace player,
                    double height) {
    double hop = enemy->moves == RN_HOPS ? enemy->hop_height : 0;
    return rn_are_level(rn_place_raised(place, -hop), enemy->height + hop, player, height) &&
           !rn_bodies_are_parted(&field->overlay, RN_STOPS_FEET, place, enemy->height, player,
                                 height);
}

RnBump rn_find_bump(const RnField *field, const RnBody *body, RnSegment step) {
    RnBump first = {NULL, 1};
    RnBox reach = rn_box_grow(rn_box_of(step.from, step.to), body->radius + field->widest_player);
    RnGridSearch search = rn_grid_search(&field->nearby.players, reach);
    for (const RnGridItem *item; (item = rn_grid_next(&search));) {
        const RnBody *player = &field->bodies.items[item->id];
        double share =
            rn_share_outside(step, item->position, (body->radius + player->radius) * (1 - 1e-9));
        if (share < first.share && rn_is_solid_to(field, body->mover, body->place, player->place,
                                                  rn_height_of(field, player)))
            first = (RnBump){player, share};
    }
    return first;
}
