/* The states, and every rule that leads from one to another. */
#include "mind/states.h"

#include "mind/boss.h"
#include "mind/orders.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "patrol/pose.h"

enum {
    AIRBORNE_PATIENCE = 6, /* Times as much, with a target in mid-jump. */
    SHUN_TICKS = 60,
    SAFE_TICKS = 120, /* Beyond its memory, before one that flees feels safe. */
};

/* How far past a limit a target must be for that to count at once. */
static const double clearly = 1.25;

const RnFight rn_no_fight = {.target = RN_NONE,
                             .grudge = RN_NONE,
                             .quarry = RN_NONE,
                             .began = RN_NONE,
                             .search.ends = RN_NONE,
                             .post.target = RN_NONE};

void rn_change_state(const RnSelf *self, RondaState state, RondaReason reason) {
    RnMind *mind = self->mind;
    if (mind->state == state)
        return;
    rn_tell(self,
            (RondaEvent){
                .type = RONDA_EVENT_STATE, .from = mind->state, .to = state, .reason = reason});
    self->all->states[self->index] = mind->state = state;
    mind->reason = reason;
    mind->changed = self->tick;
    if (!mind->walk.leaping)
        mind->walk.progress = RN_UNPLANNED;
}

void rn_take_home_from_rails(const RnSelf *self) {
    RnRailPose pose = rn_rail_pose(self->all->riding, self->index);
    self->mind->home = pose.base;
    self->mind->lift = pose.lift;
}

/* One that leaves its rails in a leap goes through with it, and will come back to where it lands.
 */
static void carry_on_from_rails(const RnSelf *self) {
    RnRiding *riding = self->all->riding;
    RnSeat *seat = &riding->seats[self->index];
    RnRailPose pose = rn_rail_pose(riding, self->index);
    const RnScene *scene = self->field->scene;
    self->mind->walk.settled = false;
    self->mind->hop =
        scene->side ? 0 : (int32_t)(pose.hop * rn_hop_ticks(self->body->mover, scene->gravity));
    if (pose.leapt <= 0)
        return;
    rn_leap_begin(&self->mind->walk, (RnLeap){pose.from, pose.to, pose.passage, pose.leapt}, false);
    seat->offset = seat->rider.began + seat->rider.duration;
    rn_rider_advance(&seat->rider, &seat->gait, &riding->rails);
}

void rn_leave_rails(const RnSelf *self) {
    if (!rn_is_riding(self))
        return;
    rn_riding_park(self->all->riding, self->index);
    carry_on_from_rails(self);
    rn_take_home_from_rails(self);
}

static void wake(const RnSelf *self, RondaState state, RondaReason reason) {
    rn_leave_rails(self);
    if (self->fight->began == RN_NONE && rn_is_fighting(state))
        self->fight->began = self->tick;
    self->fight->awareness = 0;
    rn_change_state(self, state, reason);
}

void rn_forget_fight(const RnSelf *self) {
    rn_set_target(self, (RnPick){RN_NONE, RONDA_CHOICE_NONE, false});
    rn_threat_clear(self->all, self->index);
    if (self->fight->phase)
        rn_boss_dismiss_minions(self);
    *self->fight = rn_no_fight;
    self->fight->arms.raised = self->mind->breed->phases[0].carried[0];
    rn_retune(self);
}

void rn_stand_down(const RnSelf *self, RondaReason reason) {
    rn_leave_rails(self);
    rn_forget_fight(self);
    if (rn_own(self, RN_RESTORE) || self->mind->breed->phase_count > 1)
        rn_restore(self->body);
    self->mind->alarm = 0;
    self->mind->wary = reason == RONDA_REASON_UNREACHABLE;
    if (self->mind->state == RONDA_STATE_STAGGER)
        self->mind->before_stagger = RONDA_STATE_RETURN;
    else
        rn_change_state(self, RONDA_STATE_RETURN, reason);
}

static void give_up(const RnSelf *self, RondaReason reason) {
    self->mind->shunned = self->fight->target;
    self->mind->shunned_until = self->tick + SHUN_TICKS;
    rn_stand_down(self, reason);
}

static void begin_search(const RnSelf *self, RnPlace place, RondaReason reason) {
    self->fight->search = (RnSearch){.place = place, .ends = RN_NONE};
    self->fight->sees = self->fight->in_reach = false;
    wake(self, RONDA_STATE_SEARCH, reason);
}

/* Why it would run, or RONDA_REASON_RALLIED if it would fight. */
static RondaReason weigh_flight(const RnSelf *self) {
    RnBearer bearer = rn_bearer(self);
    double line = rn_own(self, RN_FLEE_BELOW);
    if (self->mind->state == RONDA_STATE_FLEE && line > 0)
        line = rn_min(line + rn_own(self, RN_FLEE_MARGIN), 1);
    if (rn_own(self, RN_COWARD))
        return RONDA_REASON_COWARD;
    if (rn_health_share(self->body) < line)
        return RONDA_REASON_BADLY_HURT;
    return rn_arms_usable(&self->fight->arms, &bearer) ? RONDA_REASON_RALLIED
                                                       : RONDA_REASON_UNARMED;
}

void rn_choose_weapon(const RnSelf *self) {
    RnFight *fight = self->fight;
    if (self->mind->breed->weapon_count == 1 || (fight->target == RN_NONE && !fight->phase))
        return;
    RnBearer bearer = rn_bearer(self);
    double distance = fight->sees ? rn_range_to(self, fight->target) : INFINITY;
    rn_arms_choose(&fight->arms, &bearer, distance, rn_is_structure(self->field, fight->target));
    rn_retune(self);
}

void rn_engage(const RnSelf *self, RnPick pick, RondaReason reason) {
    RondaReason flight = weigh_flight(self);
    bool fights = flight == RONDA_REASON_RALLIED;
    wake(self, fights ? RONDA_STATE_CHASE : RONDA_STATE_FLEE, fights ? reason : flight);
    rn_set_target(self, self->mind->threats == RN_NONE ? pick : rn_threat_pick(self, pick));
    self->fight->contact = self->tick;
    self->fight->stuck = false;
    if (pick.in_view && rn_own(self, RN_CALL_RADIUS) > 0)
        rn_minds_alarm(self->all, self->body->place, rn_own(self, RN_CALL_RADIUS),
                       rn_body(self, pick.body)->place, self->index);
}

/* Awareness fills four times as fast up close as at the limit of sight, and drains at half the
 * slowest rate. One that is already fighting, has just been hurt or touched, or has come upon a
 * structure, needs none. */
static bool notices(const RnSelf *self, RnPick pick) {
    RnFight *fight = self->fight;
    double ticks = rn_own(self, RN_NOTICE_TIME) * RONDA_TICKS_PER_SECOND;
    if (pick.body == RN_NONE) {
        if (fight->awareness > 0)
            fight->awareness = rn_max(0, fight->awareness - 0.5 / ticks);
        return false;
    }
    if (ticks <= 1 || fight->began != RN_NONE || pick.choice == RONDA_CHOICE_HURT_IT ||
        pick.choice == RONDA_CHOICE_STRUCTURE || rn_touches(self, pick.body))
        return true;
    double range = rn_max(rn_own(self, RN_SIGHT_RANGE), rn_own(self, RN_AGGRO_RADIUS));
    double far = range > 0 ? rn_range_to(self, pick.body) / range : 0;
    fight->awareness += 1 / (ticks * (0.25 + 0.75 * far));
    return fight->awareness >= 1 - 1e-9;
}

static void judge_idle(const RnSelf *self) {
    RnMind *mind = self->mind;
    int64_t start = rn_start_tick(mind->profile);
    if (!mind->routed || (!mind->woken && (start == RN_NONE || self->tick < start)))
        return;
    rn_change_state(self, RONDA_STATE_PATROL,
                    mind->woken ? RONDA_REASON_SIGNAL : RONDA_REASON_DELAY_OVER);
    rn_riding_board(self->all->riding, self->index, self->field->tick, self->field->events);
}

static void judge_search(const RnSelf *self) {
    const RnFight *fight = self->fight;
    bool has_target = fight->target != RN_NONE;
    bool over = fight->search.stage == self->mind->breed->stage_count ||
                (fight->search.ends != RN_NONE && self->tick >= fight->search.ends);
    if (has_target && !rn_is_alive(rn_body(self, fight->target)))
        rn_stand_down(self, RONDA_REASON_TARGET_GONE);
    else if (has_target && rn_past_leash(self, fight->target))
        give_up(self, RONDA_REASON_LEASH);
    else if (has_target && rn_threat_is_spent(self))
        rn_stand_down(self, RONDA_REASON_THREAT_DECAYED);
    else if (over && self->tick - self->mind->changed >= RN_SETTLE_TICKS)
        rn_stand_down(self, RONDA_REASON_SEARCH_OVER);
}

static void judge_calm(const RnSelf *self, RondaReason alarm) {
    RnPick pick = rn_pick_target(self);
    if (notices(self, pick))
        rn_engage(self, pick, RONDA_REASON_NOTICED);
    else if (alarm)
        begin_search(self, self->fight->suspected, alarm);
    else if (self->mind->state == RONDA_STATE_IDLE)
        judge_idle(self);
    else if (self->mind->state == RONDA_STATE_SEARCH)
        judge_search(self);
}

/* With its back turned it still knows whether its pursuer could see it. */
static void judge_flight(const RnSelf *self) {
    RnFight *fight = self->fight;
    RnPlace pursuer = rn_body(self, fight->target)->place;
    double range = rn_range_to(self, fight->target);
    if (pursuer.layer == self->body->place.layer &&
        (range <= clearly * rn_own(self, RN_AGGRO_RADIUS) ||
         (range <= clearly * rn_own(self, RN_SIGHT_RANGE) &&
          !rn_blocks(&self->field->overlay, RN_STOPS_EYES, self->body->place, pursuer.position))))
        fight->contact = fight->stirred = self->tick;
    if (self->tick - fight->contact > rn_own_ticks(self, RN_MEMORY) + SAFE_TICKS)
        rn_stand_down(self, RONDA_REASON_SAFE);
}

/* With a threat table and another hostile in view, it stays in the fight: it goes to where the
 * target was, and only then turns to the other. */
static void lose_target(const RnSelf *self) {
    bool company = self->mind->threats != RN_NONE &&
                   (rn_nearest_player(self) != RN_NONE || rn_nearest_rival(self) != RN_NONE);
    if (!company || self->fight->stuck)
        rn_threat_lose(self, self->fight->target);
    if (company)
        rn_change_state(self, RONDA_STATE_CHASE, RONDA_REASON_OUT_OF_REACH);
    else
        begin_search(self, rn_last_known(self->fight), RONDA_REASON_LOST);
}

/* The action of its tree that last had a tick, or RN_LEAF_COUNT. */
static RnLeaf last_action(const RnSelf *self) {
    int32_t leaf = self->mind->leaf;
    return leaf == RN_NONE ? RN_LEAF_COUNT : self->all->branches[leaf].leaf;
}

static bool tree_holds_fire(const RnSelf *self) {
    RnLeaf action = last_action(self);
    return action == RN_LEAF_CHASE || action == RN_LEAF_STAND || action == RN_LEAF_PATROL;
}

static bool has_settled(const RnSelf *self) {
    return self->tick - self->mind->changed >= RN_SETTLE_TICKS;
}

static void open_fire(const RnSelf *self) {
    self->fight->reached = self->tick;
    if (has_settled(self) || self->mind->reason != RONDA_REASON_OUT_OF_REACH)
        rn_change_state(self, RONDA_STATE_ATTACK, RONDA_REASON_IN_REACH);
}

void rn_follow_tree(const RnSelf *self) {
    const RnMind *mind = self->mind;
    bool pursues = mind->state == RONDA_STATE_CHASE || mind->state == RONDA_STATE_ATTACK;
    if (pursues && mind->changed != self->tick && self->fight->in_reach && !tree_holds_fire(self))
        open_fire(self);
}

static void judge_pursuit(const RnSelf *self) {
    RnFight *fight = self->fight;
    const RnMind *mind = self->mind;
    if (fight->in_reach && !tree_holds_fire(self)) {
        open_fire(self);
    } else if (fight->thwarted > RN_PATIENCE_TICKS) {
        give_up(self, RONDA_REASON_UNREACHABLE);
    } else if (has_settled(self) && !rn_remembers(self)) {
        lose_target(self);
    } else if (mind->state == RONDA_STATE_ATTACK &&
               (self->tick - fight->reached >= RN_SETTLE_TICKS ||
                rn_range_to(self, fight->target) > clearly * rn_own(self, RN_ATTACK_RANGE))) {
        rn_change_state(self, RONDA_STATE_CHASE,
                        fight->in_reach ? RONDA_REASON_TREE : RONDA_REASON_OUT_OF_REACH);
    }
}

/* Whether it should be fleeing, and why. What its tree has it do outranks its settings, and stands
 * while something else has the tick. */
static bool should_flee(const RnSelf *self, RondaReason *reason) {
    const RnMind *mind = self->mind;
    RnLeaf action = last_action(self);
    bool flees = mind->state == RONDA_STATE_FLEE;
    bool unsettled = mind->reason == RONDA_REASON_TREE && !has_settled(self);
    bool interrupted = mind->claim == RONDA_CLAIM_STAGGER || mind->claim == RONDA_CLAIM_AIR ||
                       mind->claim == RONDA_CLAIM_DANGER;
    *reason = RONDA_REASON_TREE;
    if (action == RN_LEAF_FLEE)
        return true;
    if ((flees && unsettled) || (interrupted && rn_own(self, RN_TREE)))
        return flees;
    if (action == RN_LEAF_CHASE || action == RN_LEAF_ATTACK || action == RN_LEAF_ORBIT)
        return false;
    *reason = weigh_flight(self);
    return *reason != RONDA_REASON_RALLIED;
}

/* Whether a player has nothing under its feet, and so will soon be somewhere else. */
static bool is_airborne(const RnSelf *self, int32_t body) {
    const RnScene *scene = self->field->scene;
    const RnBody *target = rn_body(self, body);
    RnMover anyone = {.climbs = true, .swims = true, .radius = rn_max(target->radius, 1)};
    if (!rn_is_player(self->field, body))
        return false;
    return scene->side ? !rn_side_holds(scene, &anyone, target->place)
                       : target->place.z > rn_top_landing(scene, target->place) + anyone.radius / 2;
}

static void judge_fight(const RnSelf *self) {
    RnFight *fight = self->fight;
    if (!fight->sees || fight->in_reach || !fight->stuck)
        fight->thwarted = 0;
    else
        fight->thwarted += self->tick % AIRBORNE_PATIENCE == 0 || !is_airborne(self, fight->target);
    if (fight->thwarted > RN_PATIENCE_TICKS) {
        self->mind->wary = true;
        self->mind->found_no_way = self->tick;
    }
    RnPick pick = rn_pick_target(self);
    if (pick.body == RN_NONE) {
        bool lives = fight->target != RN_NONE && rn_is_alive(rn_body(self, fight->target));
        rn_stand_down(self, lives ? RONDA_REASON_THREAT_DECAYED : RONDA_REASON_TARGET_GONE);
        return;
    }
    rn_set_target(self, pick);
    RondaReason reason;
    bool flees = should_flee(self, &reason);
    if (rn_past_leash(self, pick.body))
        give_up(self, RONDA_REASON_LEASH);
    else if (flees != (self->mind->state == RONDA_STATE_FLEE))
        rn_change_state(self, flees ? RONDA_STATE_FLEE : RONDA_STATE_CHASE, reason);
    else if (flees)
        judge_flight(self);
    else
        judge_pursuit(self);
}

void rn_judge(const RnSelf *self) {
    RondaReason alarm = self->mind->alarm;
    self->mind->alarm = 0;
    if (rn_order_is(self, RN_ORDER_GO) || rn_order_is(self, RN_ORDER_ROUTE))
        return;
    if (rn_is_fighting(self->mind->state))
        judge_fight(self);
    else
        judge_calm(self, alarm);
}
