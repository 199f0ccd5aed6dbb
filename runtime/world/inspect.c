/* What a game can ask about an enemy's mind. */
#include "mind/evidence.h"
#include "mind/orders.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "world/world.h"

static int64_t left_until(int64_t end, int64_t tick) {
    return end > tick ? end - tick : 0;
}

static void describe_fight(const RnAgent *agent, RondaMind *out) {
    const RnFight *fight = agent->fight;
    RnAttacker attacker = rn_attacker(agent);
    out->choice = fight->choice;
    out->target = fight->target == RN_NONE ? NULL : rn_body(agent, fight->target)->name;
    out->sees_target = fight->sees;
    out->has_seen = fight->has_seen;
    out->has_suspected = fight->has_suspected;
    out->enraged = fight->enraged;
    out->seen = fight->seen.position;
    out->suspected = fight->suspected.position;
    out->seen_z = fight->seen.z;
    out->suspected_z = fight->suspected.z;
    out->awareness = rn_is_fighting(agent->mind->state) ? 1 : fight->awareness;
    out->phase = fight->phase;
    out->rounds = rn_arms_rounds(&fight->arms, &attacker);
    out->weapon = agent->mind->archetype->weapons[fight->arms.raised].element;
    *(rn_winds_up(agent->mind) ? &out->wind_up_left : &out->cooldown_left) =
        left_until(fight->arms.ready[fight->arms.raised], agent->tick);
    if (rn_is_fighting(agent->mind->state))
        out->memory_left = left_until(fight->contact + rn_ticks_of(agent, RN_MEMORY), agent->tick);
    if (agent->mind->state == RONDA_STATE_SEARCH)
        out->search_left = fight->search.ends != RN_NONE
                               ? left_until(fight->search.ends, agent->tick)
                               : rn_ticks_of(agent, RN_SEARCH_TIME);
    if (fight->began != RN_NONE)
        out->enrage_left =
            left_until(fight->began + rn_ticks_of(agent, RN_ENRAGE_AFTER), agent->tick);
}

static void describe(const RnAgent *agent, RondaMind *out) {
    const RnMind *mind = agent->mind;
    out->reason = mind->reason;
    out->claim = mind->claim;
    out->paused = rn_is_paused(agent);
    out->arrived = mind->follower.progress == RN_ARRIVED;
    out->blocked = mind->follower.progress == RN_NO_PATH || mind->follower.progress == RN_HALTED;
    RnPlace home = rn_is_riding(agent) ? agent->body->place : mind->home;
    out->home = home.position;
    out->home_z = home.z;
    out->health = agent->body->health;
    out->leaf = mind->leaf == RN_NONE ? NULL : agent->all->branches[mind->leaf].element;
    out->order = mind->order == RN_NONE ? NULL : rn_order_of(agent)->element;
    out->in_state = left_until(agent->tick, mind->changed);
    out->wary_left = rn_wary_left(agent->all, mind);
    describe_fight(agent, out);
}

bool ronda_enemy_mind(const RondaWorld *world, RondaEnemy enemy, RondaMind *mind) {
    int32_t i = rn_world_index(world, enemy);
    if (i == RN_NONE || !mind)
        return false;
    RondaMind known = {.size = sizeof known, .state = world->states[i]};
    RnEnemyCopy copy;
    RnAgent agent = rn_peek(&world->minds, i, &copy);
    describe(&agent, &known);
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

/* The next corners, of which a game has room for `count`. */
static const RnWaypoint *way_of(const RondaWorld *world, RondaEnemy enemy, int32_t *count) {
    bool roams = rn_world_index(world, enemy) != RN_NONE && world->riding.seats[enemy.index].parked;
    const RnPathFollower *follower = roams ? &world->minds.minds[enemy.index].follower : NULL;
    if (!follower || follower->progress != RN_WALKING) {
        *count = 0;
        return NULL;
    }
    *count = (int32_t)rn_clamp(*count, 0, follower->count - follower->next);
    return &follower->corners[follower->next];
}

int32_t ronda_enemy_way(const RondaWorld *world, RondaEnemy enemy, RondaVector *corners,
                        int32_t room) {
    const RnWaypoint *way = way_of(world, enemy, &room);
    for (int32_t i = 0; i < room; i++)
        corners[i] = way[i].place.position;
    return room;
}

int32_t ronda_enemy_way_3d(const RondaWorld *world, RondaEnemy enemy, RondaPoint *corners,
                           int32_t room) {
    const RnField *field = &world->minds.field;
    const RnWaypoint *way = way_of(world, enemy, &room);
    for (int32_t i = 0; i < room; i++)
        corners[i] = rn_point_of(
            rn_as_walked(field->bodies.items[enemy.index].mover, field->scene, way[i].place));
    return room;
}
