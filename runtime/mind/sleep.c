/* Who may sleep, and what wakes them. */
#include "mind/sleep.h"

#include "body/doors.h"
#include "mind/evidence.h"
#include "mind/gravity.h"
#include "mind/known.h"
#include "mind/threat.h"

/* One that senses this many times as far as the average stays awake, so that a search for sleepers
 * need not reach as far for everyone. */
static const double outlier = 8;

bool rn_sleep_reserve(RnMinds *minds) {
    RnArena *arena = &minds->field.arena;
    minds->sleep.reaches = rn_new_unset(arena, float, minds->first_pooled);
    minds->sleep.watched = rn_bitset_new(arena, minds->field.first_structure);
    minds->begun = rn_bitset_new(arena, minds->field.first_structure);
    return !arena->failed;
}

static double reach_of(const RnField *field, const RnProfile *profile) {
    double touch =
        rn_profile_value(profile, RN_RADIUS) + rn_max(field->player_radius, field->nearby.widest);
    double sight = rn_max(rn_profile_value(profile, RN_SIGHT_RANGE),
                          rn_profile_value(profile, RN_AGGRO_RADIUS));
    bool besieges = field->first_player > field->first_structure;
    return rn_max(rn_max(touch, sight), besieges ? rn_profile_value(profile, RN_SIEGE_RANGE) : 0);
}

void rn_sleep_measure(RnMinds *minds) {
    RnSleep *sleep = &minds->sleep;
    double sum = 0;
    for (int32_t i = 0; i < minds->first_pooled; i++) {
        const RnMind *mind = rn_mind_if_begun(minds, i);
        const RnArchetype *archetype = mind ? mind->archetype : minds->identities[i].archetype;
        const RnProfile *calm = rn_archetype_profile(archetype, 0, archetype->phases[0].carried[0]);
        sum += sleep->reaches[i] = (float)(reach_of(&minds->field, calm) * (1 + 1e-6));
    }
    double usual = minds->first_pooled ? sum / minds->first_pooled
                                       : rn_built_in(RN_SIGHT_RANGE, minds->field.scene->scale);
    sleep->most_reach = 0;
    for (int32_t i = 0; i < minds->first_pooled; i++) {
        if (sleep->reaches[i] <= outlier * usual)
            sleep->most_reach = rn_max(sleep->most_reach, sleep->reaches[i]);
    }
    for (int32_t i = 0; i < minds->first_pooled; i++)
        if (sleep->reaches[i] > sleep->most_reach || sleep->never || minds->extensions.count ||
            rn_is_self_driven(minds, i))
            rn_wake(&minds->field, i);
    rn_evidence_measure(minds);
    minds->field.nearby.slack = usual / 2;
    minds->field.nearby.sorted = false;
}

static void watch(RnMinds *minds, int32_t enemy) {
    rn_wake(&minds->field, enemy);
    rn_set_bit(&minds->sleep.watched, enemy);
}

static void wake_in(RnMinds *minds, RnBox box) {
    RnBodyList near = rn_enemies_in(&minds->field, box);
    for (int32_t i = 0; i < near.count; i++)
        watch(minds, near.bodies[i]);
}

/* `rim` is how far out from its centre the body is sensed. */
static void wake_in_reach_of(RnMinds *minds, const RnBody *body, double rim) {
    double shows = rn_max(1, body->visibility);
    RnField *field = &minds->field;
    RondaVector centre = body->place.position;
    for (int32_t faction = 0; faction < field->faction_count; faction++) {
        const RnGrid *grid = rn_enemy_grid(field, faction);
        if (!rn_factions_hostile(field, faction, body->faction))
            continue;
        double reach = minds->sleep.most_reach * shows + rim + rn_drift(&field->nearby);
        RnGridSearch search = rn_grid_search(grid, rn_box_around(centre, reach));
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            if (item->id < minds->first_pooled &&
                rn_distance(minds->riding->positions[item->id], centre) <=
                    minds->sleep.reaches[item->id] * shows + rim)
                watch(minds, item->id);
    }
}

/* Whether a rival could come within its reach before the grid is next sorted. */
static bool rival_is_near(RnMinds *minds, int32_t enemy) {
    RnField *field = &minds->field;
    int32_t own = field->nearby.factions[enemy];
    RnBox box = rn_box_around(minds->riding->positions[enemy],
                              minds->sleep.reaches[enemy] + 3 * field->nearby.slack);
    for (int32_t faction = 0; minds->has_rivals[own] && faction < field->faction_count; faction++) {
        RnGridSearch search = rn_grid_search(rn_enemy_grid(field, faction), box);
        if (rn_factions_hostile(field, own, faction) && rn_grid_next(&search))
            return true;
    }
    return false;
}

static void wake_near_rivals(RnMinds *minds) {
    RnField *field = &minds->field;
    rn_enemy_grid(field, 0);
    if (minds->sleep.sorting == field->nearby.sortings)
        return;
    minds->sleep.sorting = field->nearby.sortings;
    for (int32_t i = 0; i < minds->first_pooled; i++)
        if (!rn_is_awake(field, i) && minds->states[i] != RONDA_STATE_DEAD &&
            rival_is_near(minds, i))
            watch(minds, i);
}

static bool all_are_awake(const RnMinds *minds) {
    return minds->field.nearby.awake_count >= minds->riding->count;
}

void rn_wake_those_concerned(RnMinds *minds) {
    RnField *field = &minds->field;
    if (all_are_awake(minds) && !minds->sleep.anyone_calm)
        return;
    for (int32_t i = field->first_structure; i < field->bodies.count; i++) {
        const RnBody *body = &field->bodies.items[i];
        if (!rn_is_alive(body))
            continue;
        wake_in_reach_of(minds, body, rn_is_structure(field, i) ? body->radius : 0);
        if (rn_is_player(field, i)) /* It stands in the way of friends too. */
            wake_in(minds,
                    rn_box_around(body->place.position, body->radius + field->nearby.widest +
                                                            2 * minds->riding->longest_step));
    }
    if (minds->anyone_has_rivals)
        wake_near_rivals(minds);
    double widest = field->nearby.widest;
    for (const RnHazard *hazard = field->hazards.items;
         hazard < field->hazards.items + field->hazards.count; hazard++)
        wake_in(minds,
                rn_box_around(hazard->place.position, hazard->payload.blast_radius + widest));
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++)
        if (field->doors[i].locked && !field->doors[i].open)
            wake_in(minds, rn_box_grow(field->scene->doors.walls[i].box,
                                       widest + 2 * minds->riding->longest_step));
}

void rn_wake_those_at_doors(RnMinds *minds) {
    const RnField *field = &minds->field;
    double reach = field->nearby.widest + (RN_ARM_LENGTH + 1) * field->scene->scale;
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++)
        if (!field->doors[i].locked)
            wake_in(minds, rn_box_grow(field->scene->doors.walls[i].box, reach));
}

static void wake_if_enemy(RnField *field, int32_t body) {
    if (body != RN_NONE && rn_is_enemy(field, body))
        rn_wake(field, body);
}

void rn_wake_those_in_mind(const RnAgent *agent) {
    const RnFight *fight = agent->fight;
    wake_if_enemy(agent->field, fight->target);
    wake_if_enemy(agent->field, fight->grudge);
    if (fight->arms.burst_left || fight->arms.lunge_left)
        wake_if_enemy(agent->field, fight->arms.victim);
    const RnThreat *table =
        agent->mind->threats == RN_NONE ? NULL : rn_threat_table(agent->all, agent->index);
    for (int32_t i = 0; table && i < agent->all->threat_columns && table[i].amount > 0; i++)
        wake_if_enemy(agent->field, table[i].body);
}

bool rn_is_self_driven(const RnMinds *minds, int32_t enemy) {
    return (minds->tree_roots && rn_profile_value(rn_profile_of(minds, enemy), RN_TREE)) ||
           rn_may_need_air(minds->field.scene, &minds->identities[enemy].archetype->mover);
}

/* Whether a turn with nothing near it would change nothing. */
static bool is_at_rest(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    const RnBody *body = agent->body;
    const RnThreat *table = rn_threat_table(agent->all, agent->index);
    if (agent->index >= agent->all->first_pooled || rn_is_self_driven(agent->all, agent->index) ||
        mind->part_state_count || mind->follower.push_left ||
        !rn_same(body->velocity, (RondaVector){0}))
        return false;
    if (mind->state == RONDA_STATE_DEAD)
        return !agent->all->riding->movers || !body->present ||
               (mind->follower.settled && !mind->follower.leaping);
    return mind->state == RONDA_STATE_PATROL && rn_is_riding(agent) && body->course.room == 0 &&
           mind->order == RN_NONE && !mind->paused && !mind->alarm && !mind->busy &&
           !rn_is_wary(agent) && mind->breath.afloat == 0 && mind->claim == RONDA_CLAIM_STATE &&
           agent->fight->awareness == 0 && agent->fight->grudge == RN_NONE &&
           agent->fight->began == RN_NONE && !agent->fight->phase && !body->bleed_left &&
           !(table && table->amount > 0) &&
           (body->health == body->full_health || rn_setting_of(agent, RN_REGENERATION) == 0);
}

bool rn_is_untouched(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    return mind->state == RONDA_STATE_PATROL && mind->reason == RONDA_REASON_START &&
           !mind->behind && mind->archetype == agent->all->identities[agent->index].archetype &&
           agent->body->health == agent->body->full_health && !agent->fight->has_suspected &&
           !rn_knows_of_anyone(agent) && is_at_rest(agent);
}

void rn_let_sleep(RnMinds *minds) {
    RnSleep *sleep = &minds->sleep;
    RnNearby *nearby = &minds->field.nearby;
    sleep->anyone_calm = false;
    RN_EACH_BIT (i, &nearby->awake) {
        if (minds->states[i] != RONDA_STATE_PATROL && minds->states[i] != RONDA_STATE_DEAD)
            continue;
        sleep->anyone_calm = true;
        if (rn_has_bit(&sleep->watched, i) || sleep->never || minds->extensions.count)
            continue;
        RnAgent agent = rn_agent(minds, i);
        if (!is_at_rest(&agent) ||
            (agent.mind->state != RONDA_STATE_DEAD &&
             (sleep->reaches[i] > sleep->most_reach || rival_is_near(minds, i))))
            continue;
        if (rn_is_untouched(&agent))
            rn_clear_bit(&minds->begun, i);
        rn_clear_bit(&nearby->awake, i);
        nearby->awake_count--;
    }
    rn_clear_bits(&sleep->watched);
}
