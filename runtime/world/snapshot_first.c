/* Version 1 of snapshots had no seats for a game to spawn into, so its structures and players were
 * numbered that much earlier. */
#include "mind/threat.h"
#include "world/snapshot.h"

int32_t rn_first_body(const RnSnapshot *snapshot, int32_t saved) {
    return saved < snapshot->census.seats
               ? saved
               : saved + snapshot->world->seat_count - snapshot->census.seats;
}

static void renumber_mind(const RnSnapshot *snapshot, const RnAgent *agent) {
    RnFight *fight = agent->fight;
    int32_t *bodies[] = {&fight->target,          &fight->grudge,           &fight->last_player,
                         &fight->arms.victim,     &fight->ring_slot.target, &agent->mind->ignored,
                         &agent->body->course.foe};
    for (int i = 0; i < RN_COUNT(bodies); i++)
        *bodies[i] = rn_first_body(snapshot, *bodies[i]);
    RnThreat *table = rn_threat_table(agent->all, agent->index);
    for (int32_t i = 0; table && i < agent->all->threat_columns && table[i].amount > 0; i++)
        table[i].body = rn_first_body(snapshot, table[i].body);
}

void rn_renumber_first_bodies(const RnSnapshot *snapshot) {
    RnMinds *minds = &snapshot->world->minds;
    RnField *field = &minds->field;
    RN_EACH_BIT (i, &minds->begun) {
        RnAgent agent = rn_agent(minds, i);
        renumber_mind(snapshot, &agent);
    }
    for (RnMissile *missile = field->missiles.items;
         missile < field->missiles.items + field->missiles.count; missile++)
        missile->payload.by = rn_first_body(snapshot, missile->payload.by);
    for (RnHazard *hazard = field->hazards.items;
         hazard < field->hazards.items + field->hazards.count; hazard++)
        hazard->payload.by = rn_first_body(snapshot, hazard->payload.by);
}
