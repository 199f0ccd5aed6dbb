/* Finding bodies, and doors left open. */
#include "mind/evidence.h"

#include "base/angle.h"
#include "mind/hiding.h"
#include "mind/orders.h"
#include "mind/targets.h"
#include "mind/turn.h"
#include "scene/ground.h"
#include "scene/light.h"

typedef struct Evidence {
    RnPlace place;
    double height;
    int32_t corpse; /* RN_NONE for a door. */
} Evidence;

static void widen_reach(RnMinds *minds, const RnArchetype *archetype) {
    for (int32_t i = 0; i < archetype->phase_count * archetype->weapon_count; i++) {
        const RnProfile *profile = &archetype->profiles[i];
        if (rn_profile_value(profile, RN_WARY_TIME) > 0)
            minds->evidence_reach =
                rn_max(minds->evidence_reach, rn_profile_value(profile, RN_SIGHT_RANGE) *
                                                  rn_profile_value(profile, RN_WARY_FACTOR));
    }
}

void rn_evidence_measure(RnMinds *minds) {
    minds->evidence_reach = 0;
    widen_reach(minds, minds->archetypes[0]);
    RN_EACH (type, minds->field.level, RN_KIND_ENEMY_TYPE)
        widen_reach(minds, minds->archetypes[rn_symbol(type, RN_ID)]);
    for (int32_t i = 0; i < minds->first_pooled; i++)
        if (!i || minds->identities[i].archetype != minds->identities[i - 1].archetype)
            widen_reach(minds, minds->identities[i].archetype);
    RN_EACH_BIT (i, &minds->begun)
        widen_reach(minds, minds->minds[i].archetype);
}

static bool is_free_to_look(const RnAgent *agent) {
    return rn_is_alive(agent->body) && !agent->body->mover->fixed &&
           !rn_is_fighting(agent->mind->state) && agent->mind->state != RONDA_STATE_STAGGER &&
           !rn_is_paused(agent) && !rn_order_is(agent, RN_ORDER_GO) &&
           !rn_order_is(agent, RN_ORDER_ROUTE);
}

static bool would_find(const RnMinds *minds, int32_t enemy, const Evidence *evidence) {
    if (rn_profile_value(rn_profile_of(minds, enemy), RN_WARY_TIME) == 0)
        return false;
    RnEnemyCopy copy;
    RnAgent agent = rn_peek(minds, enemy, &copy);
    if (!is_free_to_look(&agent))
        return false;
    if (evidence->corpse != RN_NONE) {
        int32_t area = rn_hiding_place_of(agent.field, rn_body(&agent, evidence->corpse));
        if (rn_is_hostile(&agent, evidence->corpse) ||
            (area != RN_NONE && !rn_looks_into(&agent, area)))
            return false;
    }
    RnEye eye = rn_eye_of(&agent);
    eye.aggro = 0;
    eye.forward = rn_direction(agent.body->facing);
    return rn_sees_by_light(&agent.field->overlay, &eye, evidence->place, evidence->height);
}

static bool is_found_now(RnMinds *minds, Evidence evidence) {
    RnBodyList near =
        rn_enemies_in(&minds->field, rn_box_around(evidence.place.position, minds->evidence_reach));
    for (const int32_t *finder = near.bodies; finder < near.bodies + near.count; finder++) {
        if (!would_find(minds, *finder, &evidence))
            continue;
        RnAgent agent = rn_agent(minds, *finder);
        rn_suspect(&agent, evidence.place, RONDA_REASON_EVIDENCE);
        rn_make_wary(&agent);
        return true;
    }
    return false;
}

/* It shows as well as a player who stands in it. */
static Evidence doorway(const RnField *field, const RnWall *door) {
    double height = rn_player_height(field, field->player_radius);
    RnPlace middle = {rn_mix(door->points[0], door->points[1], 0.5), door->layer,
                      rn_number(door->element, RN_Z)};
    return (Evidence){rn_above_ground(field->scene, middle, height), height, RN_NONE};
}

/* It lies as low as a crouch. */
static Evidence corpse(const RnField *field, int32_t enemy) {
    const RnBody *body = &field->bodies.items[enemy];
    return (Evidence){body->place, RN_CROUCH_SHARE * body->mover->height, enemy};
}

void rn_evidence_show(RnMinds *minds) {
    RnField *field = &minds->field;
    if (minds->evidence_reach == 0)
        return;
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++) {
        const RnWall *shape = &field->scene->doors.walls[i];
        RnDoor *door = &field->doors[i];
        if (door->open && !door->found && !rn_flag(shape->element, RN_OPEN))
            door->found = is_found_now(minds, doorway(field, shape));
    }
    RN_EACH_BIT (i, &minds->unfound)
        if (!rn_is_corpse(minds, i) || is_found_now(minds, corpse(field, i)))
            rn_clear_bit(&minds->unfound, i);
}
