/* Turns that threads can take side by side. */
#include "mind/parallel.h"

#include "base/haste.h"
#include "base/workers.h"
#include "mind/turn.h"

enum {
    PART_EVENTS = 48,
    TURN_EVENTS = 12, /* More than one such turn can have. */
};

/* Once a part is short of room for events, the rest of its turns wait for the others. */
struct RnPartEvents {
    RondaEvent items[PART_EVENTS];
    int32_t count;
};

bool rn_parallel_reserve(RnMinds *minds) {
    RnArena *arena = &minds->field.arena;
    int32_t seats = minds->field.first_structure;
    minds->turns = rn_new(arena, uint8_t, seats);
    minds->part_events =
        rn_new_unset(arena, struct RnPartEvents, seats > RN_CROWD_PART ? rn_crowd_parts(seats) : 0);
    return !arena->failed;
}

static bool is_other_enemy(const RnAgent *agent, int32_t body) {
    return body != RN_NONE && rn_is_enemy(agent->field, body);
}

/* Whether its turn will look at no other enemy, hurt nobody and search for no path. */
static bool needs_no_other(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    const RnFight *fight = agent->fight;
    const RnPathFollower *follower = &mind->follower;
    bool has_path = follower->progress != RN_UNPLANNED && !follower->wants_search &&
                    !(follower->partial && follower->next + follower->astray >= follower->count);
    return rn_is_fighting(mind->state) && has_path && rn_remembers(agent) &&
           !is_other_enemy(agent, fight->target) && !is_other_enemy(agent, fight->grudge) &&
           !agent->all->has_rivals[agent->body->faction] && mind->threats == RN_NONE &&
           mind->order == RN_NONE && !mind->paused && !mind->thwarted &&
           !fight->unreachable_ticks && !fight->phase && !fight->arms.lunge_left &&
           !fight->arms.burst_left && !agent->body->bleed_left && !rn_setting_of(agent, RN_TREE);
}

/* Nothing that its mind would decide can be due within a few ticks. */
static bool may_coast(const RnAgent *agent) {
    return agent->mind->state == RONDA_STATE_CHASE && agent->mind->claim == RONDA_CLAIM_STATE &&
           !agent->fight->dodge_left && !agent->mind->follower.push_left &&
           rn_range_to(agent, agent->fight->target) >
               2 * (rn_setting_of(agent, RN_ATTACK_RANGE) + agent->body->course.room) &&
           rn_setting_of(agent, RN_REGENERATION) == 0 && rn_setting_of(agent, RN_TURN_SPEED) == 0;
}

static bool coasts_on(RnMinds *minds, int32_t enemy) {
    const RnField *field = &minds->field;
    RnBody *body = &field->bodies.items[enemy];
    if (!body->course.coasts || minds->states[enemy] != RONDA_STATE_CHASE || field->hazards.count ||
        body->course.foe == RN_NONE || !rn_is_alive(&field->bodies.items[body->course.foe]) ||
        !rn_coast(field, body))
        return false;
    minds->riding->origins[enemy] = body->place.position;
    minds->riding->heights[enemy] = body->place.z;
    return true;
}

static RnTurn take_turn(RnMinds *minds, RnField *field, int32_t enemy) {
    if (coasts_on(minds, enemy))
        return RN_TURN_OVER;
    RnAgent agent = rn_agent(minds, enemy);
    agent.field = field;
    if (!needs_no_other(&agent))
        return RN_TURN_TO_COME;
    double height = agent.body->place.z;
    if (rn_think_and_move(&agent))
        return RN_TURN_TO_ATTACK;
    if (!field->has_hazard_areas && may_coast(&agent))
        rn_begin_coasting(field, &agent.mind->follower, agent.body, agent.body->place.z - height);
    return RN_TURN_OVER;
}

/* Its enemies see a copy of the field, which has events of its own and no searches to spare. */
static void take_part(void *work, int32_t part) {
    RnMinds *minds = work;
    const RnCrowd *crowd = &minds->field.crowd;
    RnEvents events = {.list = {.items = minds->part_events[part].items, .capacity = PART_EVENTS}};
    RnField field = minds->field;
    field.events = &events;
    field.searches_left = 0;
    int32_t end = (int32_t)rn_min((part + 1) * RN_CROWD_PART, crowd->grid.count);
    for (int32_t i = part * RN_CROWD_PART;
         i < end && events.list.count + TURN_EVENTS <= PART_EVENTS; i++) {
        const RnGridItem *member = &crowd->unsorted[i];
        if (i + 8 < end)
            rn_prefetch(&field.bodies.items[member[8].id], sizeof(RnBody));
        if (i + 4 < end && !field.bodies.items[member[4].id].course.coasts)
            rn_prefetch_mind(minds, member[4].id);
        minds->turns[member->id] = (uint8_t)take_turn(minds, &field, member->id);
    }
    minds->part_events[part].count = events.list.count;
}

void rn_take_parallel_turns(RnMinds *minds) {
    RnField *field = &minds->field;
    int32_t parts = rn_crowd_parts(field->crowd.grid.count);
    if (parts < 2 || minds->extensions.count)
        return;
    rn_share(&field->crowd.workers, take_part, minds, parts);
    for (int32_t part = 0; part < parts; part++)
        for (int32_t i = 0; i < minds->part_events[part].count; i++)
            rn_events_add(field->events, minds->part_events[part].items[i]);
}
