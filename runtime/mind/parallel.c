/* Turns that threads can take side by side. */
#include "mind/parallel.h"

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
           mind->order == RN_NONE && !mind->paused && !mind->wary && !fight->unreachable_ticks &&
           !fight->phase && !fight->arms.lunge_left && !fight->arms.burst_left &&
           !agent->body->bleed_left && !rn_setting_of(agent, RN_TREE);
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
        if (i + 2 < end)
            rn_prefetch_mind(minds, crowd->unsorted[i + 2].id);
        RnAgent agent = rn_agent(minds, crowd->unsorted[i].id);
        agent.field = &field;
        if (needs_no_other(&agent))
            minds->turns[agent.index] =
                rn_think_and_move(&agent) ? RN_TURN_TO_ATTACK : RN_TURN_OVER;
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
