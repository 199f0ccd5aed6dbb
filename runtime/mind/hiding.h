/* Hiding places: whom they hide, and from whom. */
#pragma once

#include "mind/mind.h"
#include "scene/areas.h"

/* An area, or RN_NONE. */
static inline int32_t rn_hiding_place_of(const RnField *field, const RnBody *body) {
    return field->scene->has_hiding
               ? rn_hiding_place_at(field->scene, body->place, rn_height_of(field, body))
               : RN_NONE;
}

static inline bool rn_is_hidden(const RnField *field, const RnBody *player) {
    return player->present && !player->exposed && rn_hiding_place_of(field, player) != RN_NONE;
}

/* Whether it is after someone, and near enough to a hiding place to look into it. */
bool rn_looks_into(const RnAgent *agent, int32_t area);

/* Whether a player who is in no hiding place would be seen going into one: it is in view of an
 * enemy that is already aware of somebody. */
bool rn_is_watched_in_the_open(RnMinds *minds, int32_t player);

/* Ends a tick. One who was seen going in is hidden after all, once nobody has it in mind. */
void rn_forget_the_exposed(RnMinds *minds);
