/* The pool: seats for the enemies that come during play.
 *
 * It is reserved when the world is made, so that spawning never allocates. It has a seat for
 * everyone who can be alive at once, and the level's `spawn-room` besides. Waves that follow one
 * another by clearing share their seats. */
#include "mind/pool.h"

#include "base/hash.h"
#include "base/number.h"
#include "mind/boss.h"
#include "mind/states.h"
#include "mind/threat.h"
#include "mind/turn.h"

enum {
    CORPSE_TICKS = 120,
    SHORTEST_CORPSE_TICKS = 2, /* By then, all who were after it have had a turn to let go. */
};

/* Its event still names the last occupant in this tick, so a seat has two ids, used in turn. */
static char *room_for_id(const RnMinds *all, int32_t seat) {
    size_t pooled = (size_t)(seat - all->first_pooled);
    return all->pooled_ids + (2 * pooled + all->generations[pooled] % 2) * all->pooled_id_size;
}

static void set_identity(RnMinds *all, int32_t seat, const RnArchetype *archetype, const char *id) {
    RnIdentity *identity = &all->identities[seat];
    bool keeps_threats = rn_profile_value(archetype->profiles, RN_TARGETING);
    rn_threat_clear(all, seat);
    identity->id = id;
    identity->archetype = archetype;
    if (all->riding->movers)
        all->riding->movers[seat] = &archetype->mover;
    identity->threats =
        keeps_threats ? all->threat_rows - all->field.first_structure + seat : RN_NONE;
}

void rn_pool_resume(RnMinds *minds, int32_t seat, const RnArchetype *archetype, const char *id) {
    set_identity(minds, seat, archetype, memcpy(room_for_id(minds, seat), id, strlen(id) + 1));
}

static const char *name_newcomer(RnMinds *all, int32_t seat, const RnSpawnRequest *spawn) {
    char *id = room_for_id(all, seat);
    if (spawn->id)
        return memcpy(id, spawn->id, strlen(spawn->id) + 1);
    bool stray = spawn->node == RN_NONE;
    const char *stem = stray ? all->identities[spawn->master].id
                             : rn_string(all->riding->rails.stops[spawn->node].element, RN_ID);
    RnNumberText number = rn_number_text(stray ? ++all->strays + 1 : ++all->spawned[spawn->node]);
    size_t length = (size_t)rn_min((double)strcspn(stem, "#"),
                                   (double)(all->pooled_id_size - sizeof "#2147483647"));
    memcpy(id, stem, length);
    id[length] = '#';
    memcpy(id + length + 1, number.text, (size_t)number.length + 1);
    return id;
}

/* Whether a body is the one to forget: a player, or for RN_NONE any that is not present. */
static bool is_gone(const RnField *field, int32_t body, int32_t player) {
    if (body == RN_NONE)
        return false;
    return player == RN_NONE ? !field->bodies.items[body].present : body == player;
}

static void forget_if_gone(const RnField *field, int32_t *body, int32_t player) {
    if (is_gone(field, *body, player))
        *body = RN_NONE;
}

static void forget_wounder(const RnField *field, RnBody *body, int32_t player) {
    if (body->bleed_left)
        forget_if_gone(field, &body->wounded_by, player);
}

/* A newcomer must not answer for what was done by the last in its seat. One that was fighting that
 * one is left with no target until it next judges, which it does before it acts. */
static void forget_the_gone(RnMinds *all, int32_t player) {
    RnField *field = &all->field;
    RN_EACH_BIT (i, &all->begun) {
        RnAgent agent = rn_agent(all, i);
        if (agent.body->present && is_gone(field, agent.fight->target, player))
            rn_set_target(&agent, (RnPick){RN_NONE, RONDA_CHOICE_NONE, false});
        forget_if_gone(field, &agent.fight->grudge, player);
        forget_if_gone(field, &agent.mind->ignored, player);
        forget_wounder(field, agent.body, player);
        rn_threat_lower(&agent, 0);
        if (player != RN_NONE)
            rn_forget_player(&agent, player);
    }
    for (int32_t i = field->first_structure; i < field->bodies.count; i++)
        forget_wounder(field, &field->bodies.items[i], player);
    for (int32_t i = 0; i < field->missiles.count; i++)
        forget_if_gone(field, &field->missiles.items[i].payload.by, player);
    for (int32_t i = 0; i < field->hazards.count; i++)
        forget_if_gone(field, &field->hazards.items[i].payload.by, player);
}

void rn_minds_forget_player(RnMinds *minds, int32_t player) {
    forget_the_gone(minds, player);
}

void rn_pool_dismiss(const RnAgent *agent) {
    if (agent->fight->phase)
        rn_boss_dismiss_minions(agent);
    rn_leave_rails(agent);
    rn_tell(agent, (RondaEvent){.type = RONDA_EVENT_DESPAWN, .name = agent->body->name});
    agent->body->present = false;
    agent->all->seats_freed = true;
    agent->all->rivals_counted = agent->all->identities[agent->index].leaving = false;
    agent->all->riding->handles[agent->index] = (RondaEnemy){0};
    agent->all->states[agent->index] = agent->mind->state = RONDA_STATE_DEAD;
}

static void fade_after(const RnAgent *agent, int64_t ticks) {
    if (agent->body->present && agent->mind->state == RONDA_STATE_DEAD &&
        agent->tick - agent->mind->changed >= ticks)
        rn_pool_dismiss(agent);
}

void rn_pool_fade(const RnAgent *agent) {
    if (agent->index >= agent->all->first_pooled)
        fade_after(agent, CORPSE_TICKS);
}

int32_t rn_free_seat(const RnMinds *minds, int32_t from) {
    while (from < minds->field.first_structure &&
           (minds->riding->handles[from].generation || minds->identities[from].claimant))
        from++;
    return from < minds->field.first_structure ? from : RN_NONE;
}

/* With no seat free, the dead make room early. */
static int32_t find_seat(RnMinds *all, int32_t after) {
    int32_t seat = rn_free_seat(all, after == RN_NONE ? all->first_pooled : after + 1);
    if (seat != RN_NONE)
        return seat;
    for (int32_t i = all->first_pooled; i < all->riding->count; i++) {
        if (!all->field.bodies.items[i].present)
            continue;
        RnAgent agent = rn_agent(all, i);
        fade_after(&agent, SHORTEST_CORPSE_TICKS);
    }
    return rn_free_seat(all, all->first_pooled);
}

static void take_seat(RnMinds *all, int32_t seat, const RnSpawnRequest *spawn) {
    RnRiding *riding = all->riding;
    int32_t node = spawn->node == RN_NONE ? 0 : spawn->node;
    riding->count = seat < riding->count ? riding->count : seat + 1;
    riding->handles[seat] = (RondaEnemy){seat, ++all->generations[seat - all->first_pooled]};
    const char *id = name_newcomer(all, seat, spawn);
    set_identity(all, seat, spawn->archetype, id);
    all->identities[seat].spawn = spawn->node;
    all->identities[seat].claimant = NULL;
    all->identities[seat].wave = RN_NONE;
    all->field.nearby.factions[seat] = (uint8_t)spawn->faction;
    bool marches = spawn->master == RN_NONE && !spawn->id;
    RnPacing pacing = {.speed = rn_profile_value(spawn->archetype->profiles, RN_SPEED),
                       .look_ticks = 1,
                       .dice = rn_hash_text(all->field.seed, rn_text(id)),
                       .start = node,
                       .entry = marches ? RN_NONE : RN_UNTIMED};
    riding->seats[seat] = (RnSeat){.rider = marches ? rn_rider_from(node, &pacing, &riding->rails)
                                                    : (RnRider){.node = node, .leg = RN_NONE},
                                   .parked = true,
                                   .pacing = pacing};
    RnPlace place = {spawn->place.position, spawn->place.layer};
    place.z = all->field.scene->models ? spawn->place.z : 0;
    if (rn_is_aloft(&spawn->archetype->mover, all->field.scene) || all->field.scene->models)
        rn_come_to_rest(all->field.scene, &spawn->archetype->mover, &place);
    riding->positions[seat] = place.position;
    riding->gaits[seat] = RONDA_GAIT_STANDING;
    rn_riding_show(riding, seat, place, spawn->facing);
}

RnAgent rn_pool_seat(RnMinds *minds, const RnSpawnRequest *spawn, int32_t seat) {
    if (minds->seats_freed)
        forget_the_gone(minds, RN_NONE);
    minds->seats_freed = false;
    minds->field.nearby.sorted = minds->rivals_counted = false;
    take_seat(minds, seat, spawn);

    rn_enemy_reset(minds, seat);
    RnAgent agent = rn_agent(minds, seat);
    agent.mind->routed = spawn->master == RN_NONE && !spawn->id;
    agent.mind->home = agent.body->place;
    agent.mind->master = spawn->master;
    agent.mind->changed = agent.tick;
    rn_forget_fight(&agent);
    minds->states[seat] = agent.mind->state =
        agent.mind->routed ? RONDA_STATE_PATROL : RONDA_STATE_IDLE;
    rn_tell(&agent, (RondaEvent){.type = RONDA_EVENT_SPAWN,
                                 .name = agent.body->name,
                                 .position = spawn->place.position,
                                 .z = agent.body->place.z});
    return agent;
}

int32_t rn_pool_admit(RnMinds *minds, const RnSpawnRequest *spawn, int32_t after) {
    int32_t seat = find_seat(minds, after);
    return seat == RN_NONE ? RN_NONE : rn_pool_seat(minds, spawn, seat).index;
}

void rn_count_rivals(RnMinds *minds) {
    if (minds->rivals_counted)
        return;
    const RnField *field = &minds->field;
    bool manned[RN_FACTION_LIMIT];
    memcpy(manned, minds->manned, sizeof manned);
    for (int32_t i = minds->first_pooled; i < minds->riding->count; i++)
        manned[field->nearby.factions[i]] |= minds->riding->handles[i].generation > 0;
    minds->anyone_has_rivals = false;
    for (int32_t a = 0; a < field->faction_count; a++) {
        minds->has_rivals[a] = false;
        for (int32_t b = 0; b < field->faction_count; b++)
            minds->has_rivals[a] |= manned[b] && rn_factions_hostile(field, a, b);
        minds->anyone_has_rivals |= manned[a] && minds->has_rivals[a];
    }
    minds->rivals_counted = true;
}
