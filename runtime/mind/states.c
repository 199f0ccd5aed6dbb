/* The states, and every rule that leads from one to another.
 *
 * So that no two rules undo each other tick after tick, an enemy stays in `attack` for a third
 * of a second after its target leaves its reach, unless that is a quarter further off than its
 * range. It then chases for as long before it attacks again, and neither a search nor a tree's
 * flight ends sooner than that.
 *
 * It ignores a target that it gave up on for a second, and while it returns, that one must come
 * a tenth inside the leash. A target in view is unreachable after half a second with no way to
 * it. From then on the enemy looks for a way three times a second before it gives chase, until
 * it stands down for another reason. */
#include "mind/states.h"

#include "mind/boss.h"
#include "mind/evidence.h"
#include "mind/known.h"
#include "mind/orders.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "patrol/pose.h"

enum {
    AIRBORNE_PATIENCE = 6, /* Times as much, with a target in mid-jump. */
    IGNORE_TICKS = 60,
    SAFE_TICKS = 120, /* Beyond its memory, before one that flees feels safe. */
};

/* How far past a limit a target must be for that to count at once. */
static const double clearly = 1.25;

const RnFight rn_no_fight = {.target = RN_NONE,
                             .grudge = RN_NONE,
                             .last_player = RN_NONE,
                             .began = RN_NONE,
                             .search.ends = RN_NONE,
                             .ring_slot.target = RN_NONE};

void rn_change_state(const RnAgent *agent, RondaState state, RondaReason reason) {
    RnMind *mind = agent->mind;
    if (mind->state == state)
        return;
    rn_tell(agent,
            (RondaEvent){
                .type = RONDA_EVENT_STATE, .from = mind->state, .to = state, .reason = reason});
    agent->all->states[agent->index] = mind->state = state;
    mind->reason = reason;
    mind->changed = agent->tick;
    if (!mind->follower.leaping)
        mind->follower.progress = RN_UNPLANNED;
}

void rn_take_home_from_rails(const RnAgent *agent) {
    RnRailPose pose = rn_rail_pose(agent->all->riding, agent->index);
    agent->mind->home = pose.base;
    agent->mind->lift = pose.lift;
}

/* One that leaves its rails in a leap goes through with it, and will come back to where it lands.
 */
static void carry_on_from_rails(const RnAgent *agent) {
    RnRiding *riding = agent->all->riding;
    RnSeat *seat = &riding->seats[agent->index];
    RnRailPose pose = rn_rail_pose(riding, agent->index);
    const RnScene *scene = agent->field->scene;
    agent->mind->follower.settled = false;
    agent->mind->hop =
        scene->side ? 0 : (int32_t)(pose.hop * rn_hop_ticks(agent->body->mover, scene->gravity));
    if (pose.leapt <= 0)
        return;
    rn_leap_begin(&agent->mind->follower, (RnLeap){pose.from, pose.to, pose.passage, pose.leapt},
                  false);
    seat->offset = seat->rider.began + seat->rider.duration;
    rn_rider_advance(&seat->rider, &seat->pacing, &riding->rails);
}

void rn_leave_rails(const RnAgent *agent) {
    if (!rn_is_riding(agent))
        return;
    rn_riding_park(agent->all->riding, agent->index);
    carry_on_from_rails(agent);
    rn_take_home_from_rails(agent);
}

static void wake(const RnAgent *agent, RondaState state, RondaReason reason) {
    rn_leave_rails(agent);
    if (agent->fight->began == RN_NONE && rn_is_fighting(state))
        agent->fight->began = agent->tick;
    agent->fight->awareness = 0;
    rn_change_state(agent, state, reason);
}

void rn_forget_fight(const RnAgent *agent) {
    rn_set_target(agent, (RnPick){RN_NONE, RONDA_CHOICE_NONE, false});
    rn_threat_clear(agent->all, agent->index);
    if (agent->fight->phase)
        rn_boss_dismiss_minions(agent);
    rn_known_clear(agent->all, agent->index);
    *agent->fight = rn_no_fight;
    agent->fight->arms.raised = agent->mind->archetype->phases[0].carried[0];
    rn_retune(agent);
}

void rn_stand_down(const RnAgent *agent, RondaReason reason) {
    rn_leave_rails(agent);
    rn_forget_fight(agent);
    if (rn_setting_of(agent, RN_RESTORE) || agent->mind->archetype->phase_count > 1)
        rn_restore(agent->body);
    agent->mind->alarm = 0;
    agent->mind->thwarted = reason == RONDA_REASON_UNREACHABLE;
    if (agent->mind->state == RONDA_STATE_STAGGER)
        agent->mind->before_stagger = RONDA_STATE_RETURN;
    else
        rn_change_state(agent, RONDA_STATE_RETURN, reason);
}

static void give_up(const RnAgent *agent, RondaReason reason) {
    agent->mind->ignored = agent->fight->target;
    agent->mind->ignored_until = agent->tick + IGNORE_TICKS;
    rn_stand_down(agent, reason);
}

static void begin_search(const RnAgent *agent, RnPlace place, RondaReason reason) {
    agent->fight->search = (RnSearch){.place = place, .ends = RN_NONE};
    agent->fight->sees = agent->fight->in_reach = false;
    wake(agent, RONDA_STATE_SEARCH, reason);
}

/* Why it would run, or RONDA_REASON_RALLIED if it would fight. */
static RondaReason weigh_flight(const RnAgent *agent) {
    RnAttacker attacker = rn_attacker(agent);
    double line = rn_setting_of(agent, RN_FLEE_BELOW);
    if (agent->mind->state == RONDA_STATE_FLEE && line > 0)
        line = rn_min(line + rn_setting_of(agent, RN_FLEE_MARGIN), 1);
    if (rn_setting_of(agent, RN_COWARD))
        return RONDA_REASON_COWARD;
    if (rn_health_share(agent->body) < line)
        return RONDA_REASON_BADLY_HURT;
    return rn_arms_usable(&agent->fight->arms, &attacker) ? RONDA_REASON_RALLIED
                                                          : RONDA_REASON_UNARMED;
}

void rn_choose_weapon(const RnAgent *agent) {
    RnFight *fight = agent->fight;
    if (agent->mind->archetype->weapon_count == 1 || (fight->target == RN_NONE && !fight->phase))
        return;
    RnAttacker attacker = rn_attacker(agent);
    double distance = fight->sees ? rn_range_to(agent, fight->target) : INFINITY;
    rn_arms_choose(&fight->arms, &attacker, distance, rn_is_structure(agent->field, fight->target));
    rn_retune(agent);
}

void rn_engage(const RnAgent *agent, RnPick pick, RondaReason reason) {
    RondaReason flight = weigh_flight(agent);
    bool fights = flight == RONDA_REASON_RALLIED;
    if (pick.in_view && rn_setting_of(agent, RN_ON_NOTICE) &&
        !rn_is_structure(agent->field, pick.body))
        rn_set_bit(&agent->all->noticers, agent->index);
    wake(agent, fights ? RONDA_STATE_CHASE : RONDA_STATE_FLEE, fights ? reason : flight);
    rn_set_target(agent, agent->mind->threats == RN_NONE ? pick : rn_threat_pick(agent, pick));
    agent->fight->contact = agent->tick;
    agent->fight->stuck = false;
    if (pick.in_view && rn_setting_of(agent, RN_CALL_RADIUS) > 0)
        rn_minds_alarm(agent->all, agent->body->place, rn_setting_of(agent, RN_CALL_RADIUS),
                       rn_body(agent, pick.body)->place, agent->index);
}

/* Awareness fills four times as fast up close as at the limit of sight, and drains at half the
 * slowest rate. One that is already fighting, has just been hurt or touched, or has come upon a
 * structure, needs none. */
static bool notices(const RnAgent *agent, RnPick pick) {
    RnFight *fight = agent->fight;
    double ticks = rn_setting_of(agent, RN_NOTICE_TIME) * RONDA_TICKS_PER_SECOND;
    if (pick.body == RN_NONE) {
        if (fight->awareness > 0)
            fight->awareness = rn_max(0, fight->awareness - 0.5 / ticks);
        return false;
    }
    if (ticks <= 1 || fight->began != RN_NONE || pick.choice == RONDA_CHOICE_HURT_IT ||
        pick.choice == RONDA_CHOICE_STRUCTURE || rn_touches(agent, pick.body))
        return true;
    double range = rn_view_range(agent, pick.body);
    double far = range > 0 ? rn_range_to(agent, pick.body) / range : 0;
    fight->awareness += rn_wariness(agent) / (ticks * (0.25 + 0.75 * far));
    return fight->awareness >= 1 - 1e-9;
}

static void judge_idle(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    int64_t start = rn_start_tick(mind->profile);
    if (!mind->routed || (!mind->woken && (start == RN_NONE || agent->tick < start)))
        return;
    rn_change_state(agent, RONDA_STATE_PATROL,
                    mind->woken ? RONDA_REASON_SIGNAL : RONDA_REASON_DELAY_OVER);
    rn_riding_board(agent->all->riding, agent->index, agent->field->tick, agent->field->events);
}

static void judge_search(const RnAgent *agent) {
    const RnFight *fight = agent->fight;
    bool has_target = fight->target != RN_NONE;
    bool over = fight->search.stage == agent->mind->archetype->stage_count ||
                (fight->search.ends != RN_NONE && agent->tick >= fight->search.ends);
    if (agent->mind->reason == RONDA_REASON_EVIDENCE) /* Its while begins once it has looked. */
        rn_make_wary(agent);
    if (has_target && !rn_is_alive(rn_body(agent, fight->target)))
        rn_stand_down(agent, RONDA_REASON_TARGET_GONE);
    else if (has_target && rn_past_leash(agent, fight->target))
        give_up(agent, RONDA_REASON_LEASH);
    else if (has_target && rn_threat_is_spent(agent))
        rn_stand_down(agent, RONDA_REASON_THREAT_DECAYED);
    else if (over && agent->tick - agent->mind->changed >= RN_SETTLE_TICKS)
        rn_stand_down(agent, RONDA_REASON_SEARCH_OVER);
}

static void judge_calm(const RnAgent *agent, RondaReason alarm) {
    RnPick pick = rn_pick_target(agent);
    if (notices(agent, pick))
        rn_engage(agent, pick, RONDA_REASON_NOTICED);
    else if (alarm)
        begin_search(agent, agent->fight->suspected, alarm);
    else if (agent->mind->state == RONDA_STATE_IDLE)
        judge_idle(agent);
    else if (agent->mind->state == RONDA_STATE_SEARCH)
        judge_search(agent);
}

/* With its back turned it still knows whether its pursuer could see it. */
static void judge_flight(const RnAgent *agent) {
    RnFight *fight = agent->fight;
    RnPlace pursuer = rn_body(agent, fight->target)->place;
    double range = rn_range_to(agent, fight->target);
    if (pursuer.layer == agent->body->place.layer &&
        (range <= clearly * rn_setting_of(agent, RN_AGGRO_RADIUS) ||
         (range <= clearly * rn_setting_of(agent, RN_SIGHT_RANGE) &&
          rn_has_line_to(agent, agent->body->place, fight->target))))
        fight->contact = fight->last_threat = agent->tick;
    if (agent->tick - fight->contact > rn_ticks_of(agent, RN_MEMORY) + SAFE_TICKS)
        rn_stand_down(agent, RONDA_REASON_SAFE);
}

/* With a threat table and another hostile in view, it stays in the fight: it goes to where the
 * target was, and only then turns to the other. */
static void lose_target(const RnAgent *agent) {
    bool company = agent->mind->threats != RN_NONE &&
                   (rn_nearest_player(agent) != RN_NONE || rn_nearest_rival(agent) != RN_NONE);
    if (!company || agent->fight->stuck)
        rn_threat_lose(agent, agent->fight->target);
    if (company)
        rn_change_state(agent, RONDA_STATE_CHASE, RONDA_REASON_OUT_OF_REACH);
    else
        begin_search(agent, rn_last_known(agent->fight), RONDA_REASON_LOST);
}

/* The action of its tree that last had a tick, or RN_LEAF_COUNT. */
static RnLeaf last_action(const RnAgent *agent) {
    int32_t leaf = agent->mind->leaf;
    return leaf == RN_NONE ? RN_LEAF_COUNT : agent->all->branches[leaf].leaf;
}

static bool tree_holds_fire(const RnAgent *agent) {
    RnLeaf action = last_action(agent);
    return action == RN_LEAF_CHASE || action == RN_LEAF_STAND || action == RN_LEAF_PATROL ||
           rn_leaf_acts_once(action);
}

static bool has_settled(const RnAgent *agent) {
    return agent->tick - agent->mind->changed >= RN_SETTLE_TICKS;
}

static void open_fire(const RnAgent *agent) {
    agent->fight->reached = agent->tick;
    if (has_settled(agent) || agent->mind->reason != RONDA_REASON_OUT_OF_REACH)
        rn_change_state(agent, RONDA_STATE_ATTACK, RONDA_REASON_IN_REACH);
}

void rn_follow_tree(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    bool pursues = mind->state == RONDA_STATE_CHASE || mind->state == RONDA_STATE_ATTACK;
    if (pursues && mind->changed != agent->tick && agent->fight->in_reach &&
        !tree_holds_fire(agent))
        open_fire(agent);
}

static void judge_pursuit(const RnAgent *agent) {
    RnFight *fight = agent->fight;
    const RnMind *mind = agent->mind;
    if (fight->in_reach && !tree_holds_fire(agent)) {
        open_fire(agent);
    } else if (fight->unreachable_ticks > RN_PATIENCE_TICKS) {
        give_up(agent, RONDA_REASON_UNREACHABLE);
    } else if (has_settled(agent) && !rn_remembers(agent)) {
        lose_target(agent);
    } else if (mind->state == RONDA_STATE_ATTACK &&
               (agent->tick - fight->reached >= RN_SETTLE_TICKS ||
                rn_range_to(agent, fight->target) >
                    clearly * rn_setting_of(agent, RN_ATTACK_RANGE))) {
        rn_change_state(agent, RONDA_STATE_CHASE,
                        fight->in_reach ? RONDA_REASON_TREE : RONDA_REASON_OUT_OF_REACH);
    }
}

/* Whether it should be fleeing, and why. What its tree has it do outranks its settings, and stands
 * while something else has the tick. */
static bool should_flee(const RnAgent *agent, RondaReason *reason) {
    const RnMind *mind = agent->mind;
    RnLeaf action = last_action(agent);
    bool flees = mind->state == RONDA_STATE_FLEE;
    bool unsettled = mind->reason == RONDA_REASON_TREE && !has_settled(agent);
    bool interrupted = mind->claim == RONDA_CLAIM_STAGGER || mind->claim == RONDA_CLAIM_AIR ||
                       mind->claim == RONDA_CLAIM_DANGER;
    *reason = RONDA_REASON_TREE;
    if (action == RN_LEAF_FLEE)
        return true;
    if ((flees && unsettled) || (interrupted && rn_setting_of(agent, RN_TREE)))
        return flees;
    if (action == RN_LEAF_CHASE || action == RN_LEAF_ATTACK || action == RN_LEAF_ORBIT)
        return false;
    *reason = weigh_flight(agent);
    return *reason != RONDA_REASON_RALLIED;
}

/* Whether a player has nothing under its feet, and so will soon be somewhere else. */
static bool is_airborne(const RnAgent *agent, int32_t body) {
    const RnScene *scene = agent->field->scene;
    const RnBody *target = rn_body(agent, body);
    RnMover anyone = {
        .climbs = true, .swims = true, .radius = rn_max(target->radius, scene->scale)};
    if (!rn_is_player(agent->field, body))
        return false;
    return scene->side ? !rn_side_holds(scene, &anyone, target->place)
                       : target->place.z > rn_top_landing(scene, target->place) + anyone.radius / 2;
}

static void judge_fight(const RnAgent *agent) {
    RnFight *fight = agent->fight;
    if (!fight->sees || fight->in_reach || !fight->stuck)
        fight->unreachable_ticks = 0;
    else
        fight->unreachable_ticks +=
            agent->tick % AIRBORNE_PATIENCE == 0 || !is_airborne(agent, fight->target);
    if (fight->unreachable_ticks > RN_PATIENCE_TICKS) {
        agent->mind->thwarted = true;
        agent->mind->found_no_path = agent->tick;
    }
    RnPick pick = rn_pick_target(agent);
    if (pick.body == RN_NONE) {
        bool lives = fight->target != RN_NONE && rn_is_alive(rn_body(agent, fight->target));
        rn_stand_down(agent, lives ? RONDA_REASON_THREAT_DECAYED : RONDA_REASON_TARGET_GONE);
        return;
    }
    rn_set_target(agent, pick);
    RondaReason reason;
    bool flees = should_flee(agent, &reason);
    if (rn_past_leash(agent, pick.body))
        give_up(agent, RONDA_REASON_LEASH);
    else if (flees != (agent->mind->state == RONDA_STATE_FLEE))
        rn_change_state(agent, flees ? RONDA_STATE_FLEE : RONDA_STATE_CHASE, reason);
    else if (flees)
        judge_flight(agent);
    else
        judge_pursuit(agent);
}

void rn_judge(const RnAgent *agent) {
    RondaReason alarm = agent->mind->alarm;
    agent->mind->alarm = 0;
    if (rn_order_is(agent, RN_ORDER_GO) || rn_order_is(agent, RN_ORDER_ROUTE))
        return;
    if (rn_is_fighting(agent->mind->state))
        judge_fight(agent);
    else
        judge_calm(agent, alarm);
}
