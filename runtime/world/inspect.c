/* What a game can ask about an enemy's mind. */
#include "mind/orders.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "world/world.h"

static int64_t left_until(int64_t end, int64_t tick) {
    return end > tick ? end - tick : 0;
}

static void describe_fight(const RnSelf *self, RondaMind *out) {
    const RnFight *fight = self->fight;
    RnBearer bearer = rn_bearer(self);
    out->choice = fight->choice;
    out->target = fight->target == RN_NONE ? NULL : rn_body(self, fight->target)->name;
    out->sees_target = fight->sees;
    out->has_seen = fight->has_seen;
    out->has_suspected = fight->has_suspected;
    out->enraged = fight->enraged;
    out->seen = fight->seen.position;
    out->suspected = fight->suspected.position;
    out->awareness = rn_is_fighting(self->mind->state) ? 1 : fight->awareness;
    out->phase = fight->phase;
    out->rounds = rn_arms_rounds(&fight->arms, &bearer);
    out->weapon = self->mind->breed->weapons[fight->arms.raised].element;
    out->cooldown_left = left_until(fight->arms.ready[fight->arms.raised], self->tick);
    if (rn_is_fighting(self->mind->state))
        out->memory_left = left_until(fight->contact + rn_own_ticks(self, RN_MEMORY), self->tick);
    if (self->mind->state == RONDA_STATE_SEARCH)
        out->search_left = fight->search.ends != RN_NONE
                               ? left_until(fight->search.ends, self->tick)
                               : rn_own_ticks(self, RN_SEARCH_TIME);
    if (fight->began != RN_NONE)
        out->enrage_left =
            left_until(fight->began + rn_own_ticks(self, RN_ENRAGE_AFTER), self->tick);
}

static void describe(const RnSelf *self, RondaMind *out) {
    const RnMind *mind = self->mind;
    out->reason = mind->reason;
    out->claim = mind->claim;
    out->paused = rn_is_paused(self);
    out->arrived = mind->walk.progress == RN_ARRIVED;
    out->blocked = mind->walk.progress == RN_NO_WAY || mind->walk.progress == RN_HALTED;
    out->home = rn_is_riding(self) ? self->body->place.position : mind->home.position;
    out->health = self->body->health;
    out->leaf = mind->leaf == RN_NONE ? NULL : self->all->branches[mind->leaf].element;
    out->order = mind->order == RN_NONE ? NULL : self->all->orders[mind->order].element;
    out->in_state = left_until(self->tick, mind->changed);
    describe_fight(self, out);
}

bool ronda_enemy_mind(const RondaWorld *world, RondaEnemy enemy, RondaMind *mind) {
    int32_t i = rn_world_index(world, enemy);
    if (i == RN_NONE || !mind)
        return false;
    RondaMind known = {.size = sizeof known, .state = world->states[i]};
    RnEnemyCopy copy;
    RnSelf self = rn_peek(&world->minds, i, &copy);
    describe(&self, &known);
    rn_copy_sized(mind, &known);
    return true;
}

const char *ronda_enemy_threat(const RondaWorld *world, RondaEnemy enemy, int32_t index,
                               double *threat) {
    if (rn_world_index(world, enemy) == RN_NONE)
        return NULL;
    const RnMinds *minds = &world->minds;
    const RnThreat *table = rn_threat_table(minds, enemy.index);
    if (!table || index < 0 || index >= minds->threat_columns || table[index].amount <= 0)
        return NULL;
    if (threat)
        *threat = table[index].amount;
    return minds->field.bodies.items[table[index].body].name;
}

int32_t ronda_enemy_way(const RondaWorld *world, RondaEnemy enemy, RondaVector *corners,
                        int32_t room) {
    if (rn_world_index(world, enemy) == RN_NONE || !world->riding.seats[enemy.index].parked)
        return 0;
    const RnWalk *walk = &world->minds.minds[enemy.index].walk;
    int32_t count = 0;
    for (; walk->progress == RN_WALKING && count < room && walk->next + count < walk->count;
         count++)
        corners[count] = walk->corners[walk->next + count].place.position;
    return count;
}
