/* Deciding: the list of claims on a tick, of which the first that wants it gets it. */
#include "base/angle.h"
#include "mind/gravity.h"
#include "mind/orders.h"
#include "mind/states.h"
#include "mind/tree.h"

RondaOutcome rn_ask_game(const RnAgent *agent, RondaSocket socket, int32_t key, double value,
                         RnIntent *intent) {
    const RnMinds *all = agent->all;
    for (int32_t i = 0; i < all->extensions.count; i++) {
        const RnExtension *extension = &all->extensions.items[i];
        if (extension->socket != socket || extension->key != key ||
            (extension->type &&
             extension->type != agent->mind->archetype->inheritance.sources[RN_SOURCE_TYPE]))
            continue;
        RondaIntent wish = intent->wish;
        RondaOutcome outcome =
            extension->behave(extension->context, all->world, agent->body->handle, value, &wish);
        bool sound = fabs(wish.destination.x) <= RN_DISTANCE_LIMIT &&
                     fabs(wish.destination.y) <= RN_DISTANCE_LIMIT &&
                     fabs(wish.height) <= RN_DISTANCE_LIMIT && wish.pace >= 0 &&
                     wish.pace <= RN_DISTANCE_LIMIT && !isinf(wish.facing) &&
                     (unsigned)wish.motion <= RONDA_MOTION_PATROL;
        if (outcome == RONDA_OUTCOME_RUNNING && sound)
            intent->wish = wish;
        if (outcome != RONDA_OUTCOME_FAILED)
            return outcome;
    }
    return RONDA_OUTCOME_FAILED;
}

static bool claim_stagger(const RnAgent *agent, RnIntent *intent) {
    (void)intent;
    return agent->mind->state == RONDA_STATE_STAGGER;
}

/* The level's own hazards never drive it from its route, or from its way back there. */
static bool claim_danger(const RnAgent *agent, RnIntent *intent) {
    RondaVector refuge;
    RondaVector here = agent->body->place.position;
    bool away = rn_is_fighting(agent->mind->state) || agent->mind->state == RONDA_STATE_SEARCH;
    if (agent->body->mover->fixed ||
        (!agent->field->hazards.count && !agent->field->has_hazard_areas) ||
        !rn_danger_at(agent->field, agent->index, agent->body->place, away, &refuge))
        return false;
    rn_act_run(agent, rn_angle_of(rn_subtract(refuge, here)), intent);
    intent->reason = RONDA_REASON_DANGER;
    return true;
}

static bool claim_state(const RnAgent *agent, RnIntent *intent) {
    RondaState state = agent->mind->state;
    if (agent->all->extensions.count &&
        (rn_ask_game(agent, RONDA_SOCKET_BRAIN, 0, 0, intent) == RONDA_OUTCOME_RUNNING ||
         rn_ask_game(agent, RONDA_SOCKET_STATE, (int32_t)state, 0, intent) ==
             RONDA_OUTCOME_RUNNING))
        return true;
    if (agent->all->tree_roots && rn_setting_of(agent, RN_TREE)) {
        bool acts = rn_tree_run(agent, intent);
        rn_follow_tree(agent);
        if (acts)
            return true;
        state = agent->mind->state;
    } else if (agent->mind->part_state_count) {
        rn_forget_unreached_parts(agent);
    }
    if (state == RONDA_STATE_PATROL || state == RONDA_STATE_RETURN)
        intent->wish.motion = RONDA_MOTION_PATROL;
    else if (state == RONDA_STATE_CHASE)
        rn_act_chase(agent, intent);
    else if (state == RONDA_STATE_ATTACK)
        rn_act_attack(agent, intent);
    else if (state == RONDA_STATE_FLEE)
        rn_act_flee(agent, intent);
    else if (state == RONDA_STATE_SEARCH)
        rn_act_search(agent, intent);
    return true;
}

/* It senses and fights as it would, and only its feet stay. It looks where it would have gone. */
static void hold_ground(const RnAgent *agent, RnIntent *intent) {
    RondaIntent *wish = &intent->wish;
    intent->holds = true;
    wish->attack &= agent->mind->archetype->weapons[agent->fight->arms.raised].kind != RN_LUNGE;
    if (wish->motion != RONDA_MOTION_WALK)
        return;
    wish->motion = RONDA_MOTION_STAND;
    if (isnan(wish->facing) && !rn_same(wish->destination, agent->body->place.position))
        wish->facing = rn_angle_of(rn_subtract(wish->destination, agent->body->place.position));
}

static bool claim_order(const RnAgent *agent, RnIntent *intent) {
    if (!rn_order_is(agent, RN_ORDER_HOLD))
        return rn_order_travel(agent, intent);
    claim_state(agent, intent);
    hold_ground(agent, intent);
    return true;
}

static bool (*const claims[RONDA_CLAIM_GAME])(const RnAgent *, RnIntent *) = {
    [RONDA_CLAIM_STAGGER] = claim_stagger, [RONDA_CLAIM_ORDER] = claim_order,
    [RONDA_CLAIM_AIR] = rn_claim_air,      [RONDA_CLAIM_DANGER] = claim_danger,
    [RONDA_CLAIM_STATE] = claim_state,
};

RnIntent rn_decide(const RnAgent *agent) {
    RnIntent intent = {.wish = {.destination = agent->body->place.position,
                                .pace = 1,
                                .facing = NAN,
                                .height = agent->body->place.z},
                       .layer = agent->body->place.layer,
                       .reason = RONDA_REASON_LED_OFF};
    agent->mind->leaf = RN_NONE;
    for (RondaClaim claim = 0; claim < RONDA_CLAIM_GAME; claim++) {
        bool games = agent->all->extensions.count &&
                     rn_ask_game(agent, RONDA_SOCKET_CLAIM, (int32_t)claim, 0, &intent) ==
                         RONDA_OUTCOME_RUNNING;
        if (games || (claims[claim] && claims[claim](agent, &intent))) {
            agent->mind->claim = games ? RONDA_CLAIM_GAME : claim;
            break;
        }
    }
    if (agent->body->mover->fixed && intent.wish.motion != RONDA_MOTION_PATROL)
        hold_ground(agent, &intent);
    return intent;
}
