/* Deciding: the list of claims on a tick, of which the first that wants it gets it. */
#include "base/angle.h"
#include "mind/acts.h"
#include "mind/gravity.h"
#include "mind/orders.h"
#include "mind/states.h"

RondaOutcome rn_ask_game(const RnSelf *self, RondaSocket socket, int32_t key, double value,
                         RnIntent *intent) {
    const RnMinds *all = self->all;
    for (int32_t i = 0; i < all->extensions.count; i++) {
        const RnExtension *extension = &all->extensions.items[i];
        if (extension->socket != socket || extension->key != key ||
            (extension->type && extension->type != self->mind->breed->ladder.rungs[RN_RUNG_TYPE]))
            continue;
        RondaIntent wish = intent->wish;
        RondaOutcome outcome =
            extension->behave(extension->context, all->world, self->body->handle, value, &wish);
        bool sound = fabs(wish.destination.x) <= RN_DISTANCE_LIMIT &&
                     fabs(wish.destination.y) <= RN_DISTANCE_LIMIT && wish.pace >= 0 &&
                     wish.pace <= RN_DISTANCE_LIMIT && !isinf(wish.facing) &&
                     (unsigned)wish.motion <= RONDA_MOTION_PATROL;
        if (outcome == RONDA_OUTCOME_RUNNING && sound)
            intent->wish = wish;
        if (outcome != RONDA_OUTCOME_FAILED)
            return outcome;
    }
    return RONDA_OUTCOME_FAILED;
}

static bool claim_stagger(const RnSelf *self, RnIntent *intent) {
    (void)intent;
    return self->mind->state == RONDA_STATE_STAGGER;
}

/* The level's own hazards never drive it from its route, or from its way back there. */
static bool claim_danger(const RnSelf *self, RnIntent *intent) {
    RondaVector refuge;
    RondaVector here = self->body->place.position;
    bool away = rn_is_fighting(self->mind->state) || self->mind->state == RONDA_STATE_SEARCH;
    if ((!self->field->hazards.count && !self->field->has_hazard_areas) ||
        !rn_danger_at(self->field, self->index, here, away, &refuge))
        return false;
    rn_act_run(self, rn_angle_of(rn_subtract(refuge, here)), intent);
    intent->reason = RONDA_REASON_DANGER;
    return true;
}

static bool claim_state(const RnSelf *self, RnIntent *intent) {
    RondaState state = self->mind->state;
    if (self->all->extensions.count &&
        (rn_ask_game(self, RONDA_SOCKET_BRAIN, 0, 0, intent) == RONDA_OUTCOME_RUNNING ||
         rn_ask_game(self, RONDA_SOCKET_STATE, (int32_t)state, 0, intent) == RONDA_OUTCOME_RUNNING))
        return true;
    if (self->all->tree_roots && rn_own(self, RN_TREE)) {
        bool acts = rn_tree_run(self, intent);
        rn_follow_tree(self);
        if (acts)
            return true;
        state = self->mind->state;
    }
    if (state == RONDA_STATE_PATROL || state == RONDA_STATE_RETURN)
        intent->wish.motion = RONDA_MOTION_PATROL;
    else if (state == RONDA_STATE_CHASE)
        rn_act_chase(self, intent);
    else if (state == RONDA_STATE_ATTACK)
        rn_act_attack(self, intent);
    else if (state == RONDA_STATE_FLEE)
        rn_act_flee(self, intent);
    else if (state == RONDA_STATE_SEARCH)
        rn_act_search(self, intent);
    return true;
}

/* One that holds its ground senses and fights as its state says, and only its feet stay. */
static bool claim_order(const RnSelf *self, RnIntent *intent) {
    if (!rn_order_is(self, RN_ORDER_HOLD))
        return rn_order_travel(self, intent);
    claim_state(self, intent);
    RondaIntent *wish = &intent->wish;
    intent->holds = true;
    wish->attack &= self->mind->breed->weapons[self->fight->arms.raised].kind != RN_LUNGE;
    if (wish->motion != RONDA_MOTION_WALK)
        return true;
    wish->motion = RONDA_MOTION_STAND;
    if (isnan(wish->facing) && !rn_same(wish->destination, self->body->place.position))
        wish->facing = rn_angle_of(rn_subtract(wish->destination, self->body->place.position));
    return true;
}

static bool (*const claims[RONDA_CLAIM_GAME])(const RnSelf *, RnIntent *) = {
    [RONDA_CLAIM_STAGGER] = claim_stagger, [RONDA_CLAIM_ORDER] = claim_order,
    [RONDA_CLAIM_AIR] = rn_claim_air,      [RONDA_CLAIM_DANGER] = claim_danger,
    [RONDA_CLAIM_STATE] = claim_state,
};

RnIntent rn_decide(const RnSelf *self) {
    RnIntent intent = {
        .wish = {.destination = self->body->place.position, .pace = 1, .facing = NAN},
        .layer = self->body->place.layer,
        .reason = RONDA_REASON_LED_OFF};
    self->mind->leaf = RN_NONE;
    for (RondaClaim claim = 0; claim < RONDA_CLAIM_GAME; claim++) {
        bool games = self->all->extensions.count &&
                     rn_ask_game(self, RONDA_SOCKET_CLAIM, (int32_t)claim, 0, &intent) ==
                         RONDA_OUTCOME_RUNNING;
        if (games || (claims[claim] && claims[claim](self, &intent))) {
            self->mind->claim = games ? RONDA_CLAIM_GAME : claim;
            break;
        }
    }
    return intent;
}
