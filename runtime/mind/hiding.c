/* Hiding places: whom they hide, and from whom. */
#include "mind/hiding.h"

#include "body/doors.h"
#include "mind/orders.h"
#include "mind/targets.h"

bool rn_looks_into(const RnAgent *agent, int32_t area) {
    const RnScene *scene = agent->field->scene;
    const RnWall *shape = &scene->areas.walls[area];
    const RnBody *body = agent->body;
    if (agent->mind->state != RONDA_STATE_SEARCH && !rn_is_fighting(agent->mind->state))
        return false;
    if (!rn_is_beside(scene, shape, rn_body_slice(body->mover, body->place)))
        return false;
    RondaVector here = body->place.position;
    double reach = body->radius + RN_ARM_LENGTH * scene->scale;
    for (int32_t i = 0; i < shape->point_count; i++) {
        RnSegment edge = scene->areas.edges[shape->first_edge + i].segment;
        if (rn_distance(rn_segment_nearest(edge, here), here) <= reach)
            return true;
    }
    return rn_wall_holds(&scene->areas, area, here);
}

/* None of these is ever asleep. */
static bool is_aware(const RnAgent *agent, int32_t player) {
    return rn_is_alive(agent->body) &&
           (agent->fight->target == player ||
            (agent->fight->awareness > 0 && rn_is_hostile(agent, player)));
}

bool rn_is_watched_in_the_open(RnMinds *minds, int32_t player) {
    RnField *field = &minds->field;
    const RnBody *body = &field->bodies.items[player];
    if (!rn_is_alive(body) || rn_hiding_place_of(field, body) != RN_NONE)
        return false;
    RN_EACH_BIT (i, &field->nearby.awake) {
        RnAgent agent = rn_agent(minds, i);
        if (is_aware(&agent, player) && !rn_is_paused(&agent) && rn_in_view(&agent, player))
            return true;
    }
    return false;
}

static bool is_in_mind(RnMinds *minds, int32_t player) {
    RN_EACH_BIT (i, &minds->field.nearby.awake) {
        RnAgent agent = rn_agent(minds, i);
        if (is_aware(&agent, player))
            return true;
    }
    return false;
}

void rn_forget_the_exposed(RnMinds *minds) {
    RnField *field = &minds->field;
    for (int32_t i = field->first_player; i < field->bodies.count; i++)
        if (field->bodies.items[i].exposed)
            field->bodies.items[i].exposed = is_in_mind(minds, i);
}
