/* Players are solid to enemies: a step ends where it would touch one. */
#pragma once

#include "body/field.h"

typedef struct RnBump {
    const RnBody *player; /* NULL for none. */
    double share;         /* Of the step, up to there. */
} RnBump;

RnBump rn_find_bump(const RnField *field, const RnBody *body, RnSegment step);

/* The first living player that a step of an enemy's would run into. */
static inline RnBump rn_bump(const RnField *field, const RnBody *body, RondaVector from,
                             RondaVector to) {
    RnBox reach = rn_box_grow(rn_box_of(from, to), body->radius + field->widest_player);
    bool near = field->nearby.players.count && rn_boxes_meet(reach, field->nearby.players.box);
    return near ? rn_find_bump(field, body, (RnSegment){from, to}) : (RnBump){NULL, 1};
}

/* Whether an enemy at some height is clear above or below a player. Only a flyer can be. A game
 * that states no height has its player on the ground. */
static inline bool rn_flies_clear(const RnField *field, const RnBody *enemy, double z,
                                  const RnBody *player) {
    if (!rn_is_aloft(enemy->mover, field->scene))
        return false;
    double feet = rn_max(player->place.z, rn_ground_height(field->scene, player->place));
    return z >= feet + 2 * player->radius || z + 2 * enemy->radius <= feet;
}

/* Two bodies whose centres are this near touch, for a blow. */
static inline double rn_contact_reach(const RnBody *a, const RnBody *b) {
    return 1.02 * (a->radius + b->radius);
}
