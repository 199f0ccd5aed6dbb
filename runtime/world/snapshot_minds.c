/* Minds in a snapshot. What the level gives an enemy is not stored, only what has happened to it.
 */
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "world/snapshot.h"

#include <float.h>

static const RondaVector nowhere = {0};

static void code_arms(RnCodec *codec, const RnAgent *agent) {
    RnArms *arms = &agent->fight->arms;
    const RnArchetype *archetype = agent->mind->archetype;
    RnRecord outer = rn_part_open(codec);
    rn_code_whole(codec, arms->raised, archetype->phases[0].carried[0], 0,
                  archetype->weapon_count - 1);
    rn_code_count(codec, arms->burst_left, INT32_MAX);
    rn_code_count(codec, arms->lunge_left, INT32_MAX);
    rn_code_count(codec, arms->victim, agent->field->bodies.count - 1);
    rn_code_vector(codec, &arms->aim, nowhere);
    rn_code_tick(codec, arms->swapped);
    for (int32_t i = 0; i < archetype->weapon_count; i++) {
        RnRecord weapon = rn_part_open(codec);
        rn_code_tick(codec, arms->ready[i]);
        rn_code_count(codec, arms->fired[i], INT32_MAX);
        rn_part_close(codec, weapon);
    }
    rn_part_close(codec, outer);
}

static void code_search(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnSearch *search = &agent->fight->search;
    RnRecord outer = rn_part_open(codec);
    rn_code_place(snapshot, &search->place, nowhere);
    rn_code_vector(codec, &search->spot, nowhere);
    rn_code_ordinal(codec, search->ends, RN_SAVED_TICKS);
    rn_code_count(codec, search->stage, agent->mind->archetype->stage_count);
    rn_code_count(codec, search->round, UINT8_MAX);
    rn_code_count(codec, search->looked, INT16_MAX);
    rn_code_flag(codec, search->has_spot, false);
    rn_part_close(codec, outer);
}

static void code_ring_slot(RnCodec *codec, const RnAgent *agent) {
    RnRingSlot *ring_slot = &agent->fight->ring_slot;
    RnRecord outer = rn_part_open(codec);
    rn_code_ordinal(codec, ring_slot->target, agent->field->bodies.count);
    rn_code_count(codec, ring_slot->members, agent->field->first_structure);
    rn_code_real(codec, ring_slot->bearing, 0);
    rn_code_tick(codec, ring_slot->ends);
    rn_code_require(codec, ring_slot->target != RN_NONE || !ring_slot->members);
    rn_part_close(codec, outer);
}

static void code_fight(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnFight *fight = agent->fight;
    int32_t bodies = agent->field->bodies.count;
    RnRecord outer = rn_part_open(codec);
    rn_code_index(codec, fight->target, bodies);
    rn_code_index(codec, fight->grudge, bodies);
    rn_code_index(codec, fight->last_player, bodies);
    rn_code_count(codec, fight->phase, agent->mind->archetype->phase_count - 1);
    rn_code_amount(codec, fight->awareness, 0);
    rn_code_ordinal(codec, fight->began, RN_SAVED_TICKS);
    rn_code_count(codec, fight->choice, RONDA_CHOICE_STRUCTURE);
    rn_code_flag(codec, fight->sees, false);
    rn_code_flag(codec, fight->in_reach, false);
    rn_code_flag(codec, fight->has_seen, false);
    rn_code_flag(codec, fight->has_suspected, false);
    rn_code_flag(codec, fight->suspicion_is_newer, false);
    rn_code_flag(codec, fight->enraged, false);
    rn_code_flag(codec, fight->stuck, false);
    rn_code_bits(codec, fight->known_players);
    rn_code_place(snapshot, &fight->seen, nowhere);
    rn_code_place(snapshot, &fight->suspected, nowhere);
    rn_code_place(snapshot, &fight->last_player_seen, fight->seen.position);
    rn_code_tick(codec, fight->contact);
    rn_code_tick(codec, fight->reached);
    rn_code_tick(codec, fight->last_threat);
    rn_code_count(codec, fight->unreachable_ticks, INT32_MAX / 2);
    rn_code_count(codec, fight->dodge_left, INT32_MAX);
    rn_code_vector(codec, &fight->dodge, nowhere);
    code_arms(codec, agent);
    code_search(snapshot, agent);
    code_ring_slot(codec, agent);
    rn_code_require(codec, fight->target != RN_NONE || !(fight->sees || fight->in_reach));
    rn_part_close(codec, outer);
}

static void code_threats(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnThreat *table = rn_threat_table(agent->all, agent->index);
    int32_t bodies = agent->field->bodies.count;
    int32_t room = table ? bodies - agent->field->first_player + RN_THREAT_SPARE : 0;
    int32_t count = 0;
    if (codec->in)
        rn_threat_clear(agent->all, agent->index);
    while (count < room && table[count].amount > 0)
        count++;
    rn_code_count(codec, count, room);
    for (int32_t i = 0; table && i < count; i++) {
        RnRecord item = rn_item_open(codec);
        rn_code_count(codec, table[i].body, bodies - 1);
        rn_code_flag(codec, table[i].noticed, false);
        rn_code_flag(codec, table[i].lost, false);
        rn_code_number(codec, table[i].amount, 1, DBL_TRUE_MIN, DBL_MAX);
        rn_code_place(snapshot, &table[i].place, nowhere);
        rn_item_close(codec, item);
    }
}

static void code_conduct(RnCodec *codec, const RnAgent *agent) {
    RnMind *mind = agent->mind;
    rn_code_whole(codec, mind->state, RONDA_STATE_PATROL, 0, RONDA_STATE_DEAD);
    rn_code_count(codec, mind->reason, UINT8_MAX);
    rn_code_whole(codec, mind->claim, RONDA_CLAIM_STATE, 0, RONDA_CLAIM_GAME);
    rn_code_count(codec, mind->before_stagger, RONDA_STATE_RETURN);
    rn_code_count(codec, mind->alarm, UINT8_MAX);
    rn_code_flag(codec, mind->paused, false);
    rn_code_flag(codec, mind->routed, true);
    rn_code_flag(codec, mind->woken, false);
    rn_code_flag(codec, mind->wary, false);
    rn_code_flag(codec, mind->busy, false);
    rn_code_index(codec, mind->order, agent->all->order_count);
    rn_code_index(codec, mind->leaf, agent->all->branch_count);
    rn_code_index(codec, mind->master, agent->field->first_structure);
    rn_code_index(codec, mind->ignored, agent->field->bodies.count);
    rn_code_tick(codec, mind->behind);
    rn_code_tick(codec, mind->ignored_until);
    rn_code_tick(codec, mind->found_no_path);
    rn_code_tick(codec, mind->changed);
    rn_code_tick(codec, mind->stagger_ends);
    rn_code_ordinal(codec, mind->order_ends, RN_SAVED_TICKS);
    rn_code_require(codec, ronda_reason_name(mind->reason) && ronda_reason_name(mind->alarm));
}

/* Who has the seat of the pool, or had it last. */
static void code_occupant(RnSnapshot *snapshot, int32_t seat) {
    RnCodec *codec = &snapshot->codec;
    RnMinds *all = &snapshot->world->minds;
    RnIdentity *identity = &all->identities[seat];
    RnSymbol type =
        codec->in ? 0 : rn_symbol(identity->archetype->inheritance.sources[RN_SOURCE_TYPE], RN_ID);
    const char *id = identity->id;
    RnRecord outer = rn_part_open(codec);
    rn_code_count(codec, all->generations[seat - all->first_pooled], UINT32_MAX);
    rn_code_symbol(snapshot, &type);
    rn_code_text(codec, &id);
    rn_code_count(codec, identity->spawn, snapshot->world->graph.node_count - 1);
    rn_code_count(codec, all->field.nearby.factions[seat], all->field.faction_count - 1);
    rn_code_ordinal(codec, identity->wave, snapshot->world->waves.count);
    rn_part_close(codec, outer);
    if (codec->in &&
        rn_code_require(codec, type < snapshot->world->graph.symbol_count &&
                                   all->archetypes[type] && strlen(id) < all->pooled_id_size)) {
        rn_pool_resume(all, seat, all->archetypes[type], id);
        rn_enemy_reset(all, seat);
    }
}

static void code_mind(RnSnapshot *snapshot, int32_t i) {
    RnCodec *codec = &snapshot->codec;
    RnMinds *all = &snapshot->world->minds;
    RnRecord outer = rn_item_open(codec);
    if (i >= all->first_pooled)
        code_occupant(snapshot, i);
    if (codec->failed)
        return;
    RnEnemyCopy copy;
    const RnAgent agent = codec->in ? rn_agent(all, i) : rn_peek(all, i, &copy);
    RnMind *mind = agent.mind;
    double facing =
        rn_is_riding(&agent) ? all->riding->seats[i].rider.facing : all->riding->facings[i];
    rn_code_body(snapshot, agent.body, all->riding->positions[i], facing);
    code_conduct(codec, &agent);
    code_fight(snapshot, &agent);
    rn_code_follower(snapshot, &agent);
    code_threats(snapshot, &agent);
    rn_code_place(snapshot, &mind->home, nowhere);
    rn_code_heights(snapshot, &agent);
    rn_code_require(codec, all->riding->movers || agent.body->place.z == 0);
    rn_code_require(codec, agent.body->present == (all->riding->handles[i].generation > 0));
    rn_item_close(codec, outer);
    if (!codec->in)
        return;
    rn_retune(&agent);
    all->states[i] = mind->state;
    agent.body->handle = all->riding->handles[i];
}

static bool needs_record(const RnMinds *all, int32_t i) {
    RnEnemyCopy copy;
    RnAgent agent = rn_peek(all, i, &copy);
    return !rn_is_untouched(&agent);
}

/* Only those who are not as the level has them are stored, each after its index. */
static void code_touched_minds(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RnMinds *all = &snapshot->world->minds;
    for (int32_t next = 0, i = 0; !codec->failed; next = ++i) {
        while (!codec->in && (i = rn_next_bit(&all->begun, i)) != RN_NONE && !needs_record(all, i))
            i++;
        RnRecord item = rn_item_open(codec);
        rn_code_whole(codec, i, RN_NONE, next, all->riding->count - 1);
        rn_item_close(codec, item);
        if (i == RN_NONE)
            return;
        code_mind(snapshot, i);
    }
}

void rn_code_minds(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnMinds *all = &world->minds;
    RnRecord outer = rn_part_open(codec);
    if (codec->in)
        rn_world_reset_enemies(world);
    if (snapshot->version > 1)
        code_touched_minds(snapshot);
    for (int32_t i = 0; snapshot->version == 1 && i < world->riding.count && !codec->failed; i++)
        code_mind(snapshot, i);
    for (int32_t i = 0; codec->in && i < world->riding.count; i++)
        if (!rn_mind_if_begun(all, i))
            rn_code_require(codec, i < world->placed_count && !world->riding.seats[i].parked);
    rn_code_flag(codec, all->seats_freed, false);
    for (int32_t i = 0; world->seat_count > world->placed_count && i < world->graph.node_count; i++)
        if (world->graph.nodes[i].spawn || world->graph.nodes[i].origin) {
            RnRecord item = rn_item_open(codec);
            rn_code_count(codec, all->spawned[i], INT32_MAX / 2);
            rn_item_close(codec, item);
        }
    rn_part_close(codec, outer);
}
