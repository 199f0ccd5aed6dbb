/* Minds in a snapshot. What the level gives an enemy is not stored, only what has happened to it.
 */
#include "mind/evidence.h"
#include "mind/known.h"
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "world/snapshot.h"

#include <float.h>

static const RondaVector nowhere = {0};

/* One field: a weapon by its id, which the bare blow lacks. RN_NONE if it is no longer carried. */
static int32_t code_weapon(RnSnapshot *snapshot, const RnArchetype *archetype, int32_t weapon) {
    RnCodec *codec = &snapshot->codec;
    RnSymbol id = codec->in ? 0 : rn_symbol(archetype->weapons[weapon].element, RN_ID);
    bool gone = !rn_code_symbol(snapshot, &id);
    for (int32_t i = 0; !gone && i < archetype->weapon_count; i++)
        if (rn_symbol(archetype->weapons[i].element, RN_ID) == id)
            return i;
    rn_code_require(codec, snapshot->patch);
    return RN_NONE;
}

static void code_raised(RnSnapshot *snapshot, const RnAgent *agent) {
    RnArms *arms = &agent->fight->arms;
    const RnArchetype *archetype = agent->mind->archetype;
    if (snapshot->version == 1) {
        rn_code_whole(&snapshot->codec, arms->raised, archetype->phases[0].carried[0], 0,
                      archetype->weapon_count - 1);
        return;
    }
    int32_t raised = code_weapon(snapshot, archetype, arms->raised);
    if (snapshot->codec.in)
        arms->raised = raised;
}

/* Version 1 had a part for each weapon, in order. Now those that have been used are listed. */
static void code_used_weapons(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnArms *arms = &agent->fight->arms;
    const RnArchetype *archetype = agent->mind->archetype;
    for (int32_t i = 0; snapshot->version == 1 && i < archetype->weapon_count; i++) {
        RnRecord part = rn_part_open(codec);
        rn_code_tick(codec, arms->ready[i]);
        rn_code_count(codec, arms->fired[i], INT32_MAX);
        rn_part_close(codec, part);
    }
    if (snapshot->version == 1)
        return;
    int32_t used[RN_WEAPON_LIMIT] = {0};
    int32_t count = 0;
    for (int32_t i = 0; !codec->in && i < archetype->weapon_count; i++)
        if (arms->ready[i] || arms->fired[i])
            used[count++] = i;
    rn_code_count(codec, count, RN_WEAPON_LIMIT);
    for (int32_t i = 0; i < count; i++) {
        RnRecord item = rn_item_open(codec);
        int32_t weapon = code_weapon(snapshot, archetype, used[i]);
        int64_t *ready = weapon == RN_NONE ? &(int64_t){0} : &arms->ready[weapon];
        int32_t *fired = weapon == RN_NONE ? &(int32_t){0} : &arms->fired[weapon];
        rn_code_tick(codec, *ready);
        rn_code_count(codec, *fired, INT32_MAX);
        rn_item_close(codec, item);
    }
}

static void code_arms(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnArms *arms = &agent->fight->arms;
    RnRecord outer = rn_part_open(codec);
    code_raised(snapshot, agent);
    rn_code_count(codec, arms->burst_left, INT32_MAX);
    rn_code_count(codec, arms->lunge_left, INT32_MAX);
    rn_code_count(codec, arms->victim, rn_saved_bodies(snapshot) - 1);
    rn_code_real(codec, arms->aim.x, 0);
    rn_code_real(codec, arms->aim.y, 0);
    rn_code_tick(codec, arms->swapped);
    code_used_weapons(snapshot, agent);
    rn_code_real(codec, arms->aim.z, 0);
    rn_part_close(codec, outer);
    if (arms->raised == RN_NONE) {
        arms->raised = agent->mind->archetype->phases[agent->fight->phase].carried[0];
        arms->burst_left = arms->lunge_left = 0;
    }
}

static void code_search(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnSearch *search = &agent->fight->search;
    RnRecord outer = rn_part_open(codec);
    rn_code_place(snapshot, &search->place, nowhere);
    rn_code_vector(codec, &search->spot, nowhere);
    rn_code_ordinal(codec, search->ends, RN_SAVED_TICKS);
    rn_code_capped(snapshot, &search->stage, agent->mind->archetype->stage_count);
    rn_code_count(codec, search->round, UINT8_MAX);
    rn_code_count(codec, search->looked, INT16_MAX);
    rn_code_flag(codec, search->has_spot, false);
    rn_part_close(codec, outer);
}

static void code_ring_slot(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnRingSlot *ring_slot = &agent->fight->ring_slot;
    RnRecord outer = rn_part_open(codec);
    rn_code_ordinal(codec, ring_slot->target, rn_saved_bodies(snapshot));
    rn_code_count(codec, ring_slot->members, snapshot->census.seats);
    rn_code_real(codec, ring_slot->bearing, 0);
    rn_code_tick(codec, ring_slot->ends);
    rn_code_require(codec, ring_slot->target != RN_NONE || !ring_slot->members);
    rn_part_close(codec, outer);
}

/* The words of the players after the first 64, of whom it knows any. */
static void code_later_players(RnSnapshot *snapshot, const RnAgent *agent) {
    _Static_assert(RN_PLAYER_LIMIT <= 64 * 64, "the words are the fields of one record");
    RnRecord outer = rn_part_open(&snapshot->codec);
    for (int32_t word = 1; word < rn_known_words(agent->field); word++)
        rn_code_bits(&snapshot->codec, *rn_known_word(agent, word));
    rn_part_close(&snapshot->codec, outer);
}

static void code_fight(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnFight *fight = agent->fight;
    int32_t bodies = rn_saved_bodies(snapshot);
    RnRecord outer = rn_part_open(codec);
    rn_code_index(codec, fight->target, bodies);
    rn_code_index(codec, fight->grudge, bodies);
    rn_code_index(codec, fight->last_player, bodies);
    rn_code_capped(snapshot, &fight->phase, agent->mind->archetype->phase_count - 1);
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
    code_arms(snapshot, agent);
    code_search(snapshot, agent);
    code_ring_slot(snapshot, agent);
    rn_code_whole(codec, fight->target_moved, fight->contact, -RN_SAVED_TICKS, RN_SAVED_TICKS);
    rn_code_tick(codec, fight->grudge_holds);
    code_later_players(snapshot, agent);
    rn_code_require(codec, fight->target != RN_NONE || !(fight->sees || fight->in_reach));
    rn_part_close(codec, outer);
}

static void code_threats(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnThreat *table = rn_threat_table(agent->all, agent->index);
    int32_t room = agent->field->bodies.count - agent->field->first_player + RN_THREAT_SPARE;
    int32_t count = 0;
    if (codec->in)
        rn_threat_clear(agent->all, agent->index);
    while (table && count < room && table[count].amount > 0)
        count++;
    rn_code_count(codec, count, table || snapshot->patch ? room : 0);
    for (int32_t i = 0, kept = 0; i < count; i++) {
        RnThreat threat = table && !codec->in ? table[i] : (RnThreat){0};
        RnRecord item = rn_item_open(codec);
        rn_code_count(codec, threat.body, rn_saved_bodies(snapshot) - 1);
        rn_code_flag(codec, threat.noticed, false);
        rn_code_flag(codec, threat.lost, false);
        rn_code_number(codec, threat.amount, 1, DBL_TRUE_MIN, DBL_MAX);
        rn_code_place(snapshot, &threat.place, nowhere);
        rn_item_close(codec, item);
        threat.body = rn_patched_body(snapshot->patch, threat.body);
        if (codec->in && table && threat.body != RN_NONE)
            table[kept++] = threat;
    }
}

static void code_own_order(RnSnapshot *snapshot, RnOrder *order) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_part_open(codec);
    bool faces = !isnan(order->facing);
    rn_code_count(codec, order->kind, RN_ORDER_INVESTIGATE);
    rn_code_whole(codec, order->duration, 0, RN_NONE, RN_SAVED_TICKS);
    rn_code_place(snapshot, &order->place, nowhere);
    rn_code_flag(codec, faces, true);
    if (faces)
        rn_code_real(codec, order->facing, 0);
    else if (codec->in)
        order->facing = NAN;
    rn_part_close(codec, outer);
}

static void code_conduct(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    const RnCensus *census = &snapshot->census;
    RnMind *mind = agent->mind;
    rn_code_whole(codec, mind->state, RONDA_STATE_PATROL, 0, RONDA_STATE_DEAD);
    rn_code_count(codec, mind->reason, UINT8_MAX);
    rn_code_whole(codec, mind->claim, RONDA_CLAIM_STATE, 0, RONDA_CLAIM_GAME);
    rn_code_count(codec, mind->before_stagger, RONDA_STATE_RETURN);
    rn_code_count(codec, mind->alarm, UINT8_MAX);
    rn_code_flag(codec, mind->paused, false);
    rn_code_flag(codec, mind->routed, true);
    rn_code_flag(codec, mind->woken, false);
    rn_code_flag(codec, mind->thwarted, false);
    rn_code_flag(codec, mind->busy, false);
    rn_code_whole(codec, mind->order, RN_NONE, RN_OWN_ORDER, census->counts[RN_LISTED_ORDERS] - 1);
    rn_code_index(codec, mind->leaf, census->counts[RN_LISTED_BRANCHES]);
    rn_code_index(codec, mind->master, census->seats);
    rn_code_index(codec, mind->ignored, rn_saved_bodies(snapshot));
    rn_code_tick(codec, mind->behind);
    rn_code_tick(codec, mind->ignored_until);
    rn_code_tick(codec, mind->found_no_path);
    rn_code_tick(codec, mind->changed);
    rn_code_tick(codec, mind->stagger_ends);
    rn_code_ordinal(codec, mind->order_ends, RN_SAVED_TICKS);
    if (snapshot->version > 1)
        code_own_order(snapshot, &mind->own_order);
    rn_code_require(codec, ronda_reason_name(mind->reason) && ronda_reason_name(mind->alarm));
}

static void code_evidence(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    bool found = rn_is_found(agent->all, agent->index);
    RnRecord outer = rn_part_open(codec);
    rn_code_tick(codec, agent->mind->wary_until);
    rn_code_flag(codec, found, false);
    rn_part_close(codec, outer);
    if (codec->in && agent->mind->state == RONDA_STATE_DEAD && !found)
        rn_set_bit(&agent->all->unfound, agent->index);
}

/* Who has the seat of the pool, or had it last. */
static void code_occupant(RnSnapshot *snapshot, int32_t seat) {
    RnCodec *codec = &snapshot->codec;
    RnMinds *all = &snapshot->world->minds;
    RnIdentity *identity = &all->identities[seat];
    RnSymbol type =
        codec->in ? 0 : rn_symbol(identity->archetype->inheritance.sources[RN_SOURCE_TYPE], RN_ID);
    const char *id = identity->id;
    const RnPatch *patch = snapshot->patch;
    const int32_t *counts = snapshot->census.counts;
    int32_t spawn = identity->spawn;
    int32_t faction = all->field.nearby.factions[seat];
    int32_t wave = identity->wave;
    RnRecord outer = rn_part_open(codec);
    rn_code_count(codec, all->generations[seat - all->first_pooled], UINT32_MAX);
    rn_code_symbol(snapshot, &type);
    rn_code_text(codec, &id);
    rn_code_whole(codec, spawn, 0, RN_NONE, counts[RN_LISTED_NODES] - 1);
    rn_code_count(codec, faction, counts[RN_LISTED_FACTIONS] - 1);
    rn_code_ordinal(codec, wave, counts[RN_LISTED_WAVES]);
    rn_part_close(codec, outer);
    if (!codec->in || codec->failed)
        return;
    bool from_game = spawn == RN_NONE;
    spawn = rn_patched(patch, RN_LISTED_NODES, spawn);
    if (!rn_code_require(codec, type < snapshot->world->graph.symbol_count &&
                                    all->archetypes[type] && strlen(id) < all->pooled_id_size &&
                                    (from_game || (spawn != RN_NONE &&
                                                   spawn < snapshot->world->graph.node_count)) &&
                                    counts[RN_LISTED_FACTIONS]))
        return;
    identity->spawn = spawn;
    identity->wave = rn_patched(patch, RN_LISTED_WAVES, wave);
    all->field.nearby.factions[seat] =
        (uint8_t)(patch ? rn_patched_faction(patch, faction, all->archetypes[type]) : faction);
    rn_pool_resume(all, seat, all->archetypes[type], id);
    rn_enemy_reset(all, seat);
    if (!from_game || !all->riding->handles[seat].generation)
        return;
    RnDirectoryEntry *entry = rn_directory_add(&snapshot->world->directory, id, false);
    if (entry) {
        entry->seat = seat;
        entry->was_enemy = true;
    }
    rn_code_allocated(snapshot, entry);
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
    code_conduct(snapshot, &agent);
    code_fight(snapshot, &agent);
    rn_code_follower(snapshot, &agent);
    code_threats(snapshot, &agent);
    rn_code_place(snapshot, &mind->home, nowhere);
    rn_code_heights(snapshot, &agent);
    code_evidence(snapshot, &agent);
    rn_code_part_states(snapshot, &agent);
    if (snapshot->patch && !codec->failed)
        rn_patch_mind(snapshot->patch, &agent);
    rn_code_require(codec, all->riding->movers || agent.body->place.z == 0);
    if (codec->in && i < all->first_pooled && !agent.body->present &&
        rn_code_require(codec, mind->state == RONDA_STATE_DEAD && !rn_is_riding(&agent)))
        all->riding->handles[i] = (RondaEnemy){0};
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

/* A span, since the mind of an enemy that has gone is passed over. */
static void code_mind_span(RnSnapshot *snapshot, int32_t saved) {
    RnCodec *codec = &snapshot->codec;
    if (!codec->in) {
        size_t span = rn_span_open(codec);
        code_mind(snapshot, saved);
        rn_span_close(codec, span);
        return;
    }
    size_t size = rn_span_take(codec).size;
    size_t end = codec->at;
    int32_t i = rn_patched_body(snapshot->patch, saved);
    if (i == RN_NONE || codec->failed)
        return;
    codec->at -= size;
    code_mind(snapshot, i);
    rn_code_require(codec, codec->at == end);
}

/* Only those who are not as the level has them are stored, each after its index. */
static void code_touched_minds(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RnMinds *all = &snapshot->world->minds;
    int32_t count = snapshot->patch ? snapshot->patch->saved_seat_count : all->riding->count;
    for (int32_t next = 0, i = 0; !codec->failed; next = ++i) {
        while (!codec->in && (i = rn_next_bit(&all->begun, i)) != RN_NONE && !needs_record(all, i))
            i++;
        RnRecord item = rn_item_open(codec);
        rn_code_whole(codec, i, RN_NONE, next, count - 1);
        rn_item_close(codec, item);
        if (i == RN_NONE)
            return;
        code_mind_span(snapshot, i);
    }
}

static void load_first_spawned(RnSnapshot *snapshot) {
    RondaWorld *world = snapshot->world;
    for (int32_t i = 0; i < world->graph.node_count; i++)
        if (world->graph.nodes[i].spawn || world->graph.nodes[i].origin) {
            RnRecord item = rn_item_open(&snapshot->codec);
            rn_code_count(&snapshot->codec, world->minds.spawned[i], INT32_MAX / 2);
            rn_item_close(&snapshot->codec, item);
        }
}

/* How many have come from each node, where that is more than the one of a plain spawn. */
static void code_spawned(RnSnapshot *snapshot, bool has_pool) {
    RnCodec *codec = &snapshot->codec;
    const RnGraph *graph = &snapshot->world->graph;
    int32_t *spawned = snapshot->world->minds.spawned;
    int32_t end = has_pool ? graph->node_count : 0;
    for (int32_t i = 0; codec->in && !snapshot->patch && i < end; i++)
        spawned[i] = graph->nodes[i].spawn;
    for (int32_t next = 0, i = 0; !codec->failed; next = ++i) {
        while (!codec->in && i < end && spawned[i] == graph->nodes[i].spawn)
            i++;
        int32_t count = !codec->in && i < end ? spawned[i] : 0;
        i = i < end ? i : RN_NONE;
        RnRecord item = rn_item_open(codec);
        rn_code_whole(codec, i, RN_NONE, next, snapshot->census.counts[RN_LISTED_NODES] - 1);
        rn_code_count(codec, count, INT32_MAX / 2);
        rn_item_close(codec, item);
        if (i == RN_NONE)
            return;
        int32_t node = rn_patched(snapshot->patch, RN_LISTED_NODES, i);
        if (codec->in && has_pool && node != RN_NONE && count > spawned[node])
            spawned[node] = count;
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
    rn_code_count(codec, all->strays, INT32_MAX / 2);
    bool has_pool = world->level_seats > world->placed_count;
    if (snapshot->version > 1)
        code_spawned(snapshot, has_pool);
    else if (has_pool)
        load_first_spawned(snapshot);
    rn_part_close(codec, outer);
}
