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

/* Whether an enemy at a place and a player of some height would run into each other, were they
 * near enough. A hopper does not get past by being in the air. */
bool rn_is_solid_to(const RnField *field, const RnMover *enemy, RnPlace place, RnPlace player,
                    double height);

/* Two bodies whose centres are this near touch, for a blow. */
static inline double rn_contact_reach(const RnBody *a, const RnBody *b) {
    return 1.02 * (a->radius + b->radius);
}
