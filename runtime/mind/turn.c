/* An enemy's turn, step by step.
 *
 * The dead and the paused have none. Timers, regeneration, a lasting wound and a stagger run
 * first. It then raises its best weapon, senses from where the last tick left it, may change
 * state, and decides. Last it moves or dodges, turns its head, and attacks. At tick 0 it senses
 * and decides, but does not move. */
#include "mind/turn.h"

#include "base/haste.h"
#include "mind/acts.h"
#include "mind/boss.h"
#include "mind/known.h"
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/states.h"
#include "mind/threat.h"

int64_t rn_start_tick(const RnProfile *profile) {
    int64_t delay = rn_profile_ticks(profile, RN_START_DELAY);
    return !delay && rn_profile_value(profile, RN_WAKE_ON) ? RN_NONE : delay;
}

static void set_calm(RnMind *mind, const RnMinds *minds, int32_t enemy) {
    const RnIdentity *identity = &minds->identities[enemy];
    *mind = (RnMind){.archetype = identity->archetype,
                     .profile = rn_profile_of(minds, enemy),
                     .state = RONDA_STATE_PATROL,
                     .claim = RONDA_CLAIM_STATE,
                     .routed = true,
                     .order = RN_NONE,
                     .order_ends = RN_NONE,
                     .leaf = RN_NONE,
                     .master = RN_NONE,
                     .threats = identity->threats,
                     .ignored = RN_NONE,
                     .fight = rn_no_fight};
    mind->fight.arms.raised = identity->archetype->phases[0].carried[0];
}

void rn_mind_begin(RnMinds *minds, int32_t enemy) {
    set_calm(&minds->minds[enemy], minds, enemy);
    rn_set_bit(&minds->begun, enemy);
}

void rn_enemy_reset(RnMinds *minds, int32_t enemy) {
    const RnRiding *riding = minds->riding;
    rn_threat_clear(minds, enemy);
    rn_known_clear(minds, enemy);
    rn_clear_bit(&minds->begun, enemy);
    rn_clear_bit(&minds->unfound, enemy);
    const RnProfile *profile = rn_profile_of(minds, enemy);
    minds->field.bodies.items[enemy] = (RnBody){.place = rn_riding_place(riding, enemy),
                                                .mover = &minds->identities[enemy].archetype->mover,
                                                .facing = riding->facings[enemy],
                                                .health = rn_profile_value(profile, RN_HEALTH),
                                                .full_health = rn_profile_value(profile, RN_HEALTH),
                                                .radius = rn_profile_value(profile, RN_RADIUS),
                                                .faction = minds->field.nearby.factions[enemy],
                                                .handle = riding->handles[enemy],
                                                .present = true,
                                                .name = minds->identities[enemy].id,
                                                .course.foe = RN_NONE};
    minds->states[enemy] = RONDA_STATE_PATROL;
}

RnAgent rn_peek(const RnMinds *minds, int32_t enemy, RnEnemyCopy *copy) {
    RnMinds *all = (RnMinds *)minds; /* A turn's functions take no const, and these only read. */
    RnMind *mind = &all->minds[enemy];
    RnBody *body = &all->field.bodies.items[enemy];
    if (!rn_is_awake(&all->field, enemy)) {
        copy->body = *body;
        body = &copy->body;
        rn_follow_rails(&all->field, enemy, body);
    }
    if (!rn_has_bit(&all->begun, enemy))
        set_calm(mind = &copy->mind, minds, enemy);
    return (RnAgent){
        all, &all->field, mind, &mind->fight, body, enemy, all->field.tick - mind->behind};
}

static void run_timers(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    if (agent->field->tick > 0)
        rn_body_tick(agent->field, agent->index, rn_setting_of(agent, RN_REGENERATION));
    if (mind->state == RONDA_STATE_STAGGER && agent->tick >= mind->stagger_ends)
        rn_change_state(agent, mind->before_stagger, RONDA_REASON_RECOVERED);
    if (agent->fight->grudge != RN_NONE && !rn_is_alive(rn_body(agent, agent->fight->grudge)))
        agent->fight->grudge = RN_NONE;
    if (agent->fight->began != RN_NONE)
        rn_boss_watch_clock(agent);
    if (mind->threats != RN_NONE)
        rn_threat_decay(agent);
}

static void use_weapon(const RnAgent *agent, bool attacks) {
    RnFight *fight = agent->fight;
    if (!attacks && !fight->arms.burst_left)
        return;
    RnAttacker attacker = rn_attacker(agent);
    if (!fight->arms.lunge_left && fight->sees && !rn_winds_up(agent->mind)) {
        fight->arms.victim = fight->target;
        fight->arms.aim = rn_point_of(fight->seen);
    }
    if (attacks && fight->sees && rn_arms_ready(&fight->arms, &attacker) &&
        rn_arms_reach(agent->field, &fight->arms, &attacker, fight->target))
        rn_arms_begin(agent->field, &fight->arms, &attacker);
    rn_arms_strike(agent->field, &fight->arms, &attacker);
}

static void sit_out(const RnAgent *agent) {
    if (rn_is_riding(agent))
        rn_riding_stall(agent->all->riding, agent->index, agent->field->tick);
    if (agent->mind->follower.push_left && !rn_is_alive(agent->body)) {
        rn_push_on(agent->field, &agent->mind->follower, agent->body);
        rn_riding_show(agent->all->riding, agent->index, agent->body->place, agent->body->facing);
    }
    agent->body->velocity = (RondaVector){0};
    agent->mind->behind += rn_is_alive(agent->body);
    rn_pool_fade(agent);
}

static bool is_far_from_players(const RnAgent *agent) {
    double near = rn_max(rn_setting_of(agent, RN_THINK_RADIUS),
                         rn_sensing_range(agent, agent->field->widest_player));
    RnGridSearch search = rn_grid_search(&agent->field->nearby.players,
                                         rn_box_around(agent->body->place.position, near));
    for (const RnGridItem *player; (player = rn_grid_next(&search));)
        if (rn_is_alive(rn_body(agent, player->id)) && rn_range_to(agent, player->id) <= near)
            return false;
    return true;
}

/* Whether it goes on with its patrol unthinking. Neighbours think on different ticks. */
static bool dozes(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    if (rn_setting_of(agent, RN_THINK_EVERY) == 0 || mind->busy || mind->alarm ||
        mind->order != RN_NONE ||
        (mind->state != RONDA_STATE_PATROL && mind->state != RONDA_STATE_RETURN) ||
        agent->fight->awareness > 0 || agent->fight->grudge != RN_NONE)
        return false;
    int64_t every = rn_ticks_of(agent, RN_THINK_EVERY);
    return every > 1 && (agent->field->tick + agent->index) % every && is_far_from_players(agent);
}

void rn_prefetch_mind(const RnMinds *minds, int32_t enemy) {
    rn_prefetch(&minds->minds[enemy], offsetof(RnMind, follower.corners[2]));
    rn_prefetch(&minds->field.bodies.items[enemy], sizeof(RnBody));
    rn_prefetch(&minds->riding->seats[enemy].parked, 1);
}

bool rn_think_and_move(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    rn_riding_release(agent->all->riding, agent->index);
    if (agent->body->course.coasts) { /* It has been cut short, and has felt nobody. */
        agent->body->course.coasts = 0;
        agent->field->crowd.separations[agent->index].felt = false;
    }
    if (mind->order != RN_NONE)
        rn_order_expire(agent);
    bool paused = rn_is_paused(agent);
    if (!paused && rn_is_alive(agent->body))
        run_timers(agent);
    if (paused || !rn_is_alive(agent->body)) {
        sit_out(agent);
        return false;
    }
    if (dozes(agent)) {
        rn_move(agent,
                &(RnIntent){.wish = {.motion = RONDA_MOTION_PATROL, .pace = 1, .facing = NAN}});
        return false;
    }
    rn_choose_weapon(agent);
    if (mind->state != RONDA_STATE_STAGGER)
        rn_judge(agent);
    RnIntent intent = rn_decide(agent);
    if (rn_winds_up(mind))
        intent = (RnIntent){.wish = {.motion = RONDA_MOTION_STAND, .facing = NAN}, .holds = true};
    mind->busy = intent.wish.motion != RONDA_MOTION_PATROL || intent.holds || intent.wish.attack;
    rn_move(agent, &intent);
    if (mind->state == RONDA_STATE_SEARCH)
        rn_search_watch_clock(agent, &intent);
    return intent.wish.attack;
}

/* The rails need little of a mind, so one that is on patrol is not fetched ahead. */
void rn_mind_take_turn(RnMinds *minds, int32_t enemy) {
    RnTurn turn = minds->turns[enemy];
    minds->turns[enemy] = RN_TURN_TO_COME;
    if (turn == RN_TURN_OVER)
        return;
    int32_t ahead = enemy + 2;
    if (ahead < minds->riding->count && minds->states[ahead] != RONDA_STATE_PATROL &&
        minds->turns[ahead] != RN_TURN_OVER)
        rn_prefetch_mind(minds, ahead);
    RnAgent agent = rn_agent(minds, enemy);
    if (!agent.body->present)
        return;
    rn_wake_those_in_mind(&agent);
    bool attacks = turn == RN_TURN_TO_ATTACK || rn_think_and_move(&agent);
    if (rn_is_alive(agent.body) && !rn_is_paused(&agent))
        use_weapon(&agent, attacks);
}
