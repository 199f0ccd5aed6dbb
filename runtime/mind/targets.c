/* Which hostile an enemy goes for. */
#include "mind/targets.h"

#include "mind/known.h"
#include "mind/threat.h"
#include "scene/ground.h"

/* Of its reach: how far above or below its target a flyer may be. With RN_CLOSING of it across,
 * that is still within. */
static const double striking_height = 0.5;

static const RnPick nobody = {RN_NONE, RONDA_CHOICE_NONE, false};

static bool is_alive(const RnAgent *agent, int32_t body) {
    return body != RN_NONE && rn_is_alive(rn_body(agent, body));
}

RnPlace rn_feet_at(const RnAgent *agent, RnPlace spot, RnPlace target) {
    const RnScene *scene = agent->field->scene;
    const RnMover *mover = agent->body->mover;
    if (scene->side)
        return spot;
    if (mover->moves == RN_FLIES) {
        double most = striking_height * rn_setting_of(agent, RN_ATTACK_RANGE);
        RnPlace aloft = {spot.position, spot.layer, target.z};
        double ground = rn_above_ground(scene, aloft, mover->height).z;
        rn_come_to_rest(scene, mover, &aloft);
        spot.z = rn_clamp(aloft.z, target.z - most, target.z + most);
        spot.z =
            ground > target.z ? rn_max(spot.z, rn_min(aloft.z, ground + mover->radius)) : spot.z;
    } else if (scene->models) {
        rn_come_to_rest(scene, mover, &spot);
    } else {
        double bed = rn_top_surface(scene, mover, spot) + agent->mind->lift;
        spot.z = mover->swims ? rn_clamp(target.z, bed, bed + rn_water_depth(scene, spot)) : bed;
    }
    return spot;
}

bool rn_find_firing_spot(const RnAgent *agent, int32_t body, RnPlace *spot) {
    RnPlace here = agent->body->place;
    RnPlace target = rn_mark_of(agent, body);
    if (agent->mind->archetype->weapons[agent->fight->arms.raised].kind != RN_SHOT ||
        target.layer != here.layer)
        return false;
    double range = RN_CLOSING * rn_setting_of(agent, RN_ATTACK_RANGE);
    double above = rn_is_aloft(agent->body->mover, agent->field->scene) ? 0 : target.z - here.z;
    double share =
        sqrt(range * range - above * above) / rn_distance(here.position, target.position);
    if (!(share < 1))
        return false;
    here.position = rn_mix(target.position, here.position, share);
    *spot = rn_feet_at(agent, here, target);
    return rn_can_go_straight(agent->field, agent->body, spot->position) &&
           rn_places_apart(*spot, target) <= rn_setting_of(agent, RN_ATTACK_RANGE) &&
           rn_has_line_to(agent, *spot, body);
}

static bool can_walk_within_reach(const RnAgent *agent, int32_t body) {
    const RnOverlay *overlay = &agent->field->overlay;
    const RnMover *mover = agent->body->mover;
    RnPlace target = rn_mark_of(agent, body);
    RnGoal goal = rn_goal_at(agent, target);
    goal.slack = rn_setting_of(agent, RN_ATTACK_RANGE);
    goal.at_height = rn_is_aloft(mover, overlay->scene);
    goal.place = goal.at_height ? rn_feet_at(agent, target, target) : goal.place;
    RnPlace end;
    if (!rn_aim_at(overlay->scene, mover, goal, &end))
        return false;
    rn_make_room(overlay, mover, &end,
                 rn_max(rn_footing_reach(overlay->scene, mover->radius), goal.slack));
    end = goal.at_height ? end : rn_feet_at(agent, end, target);
    RnAttacker attacker = rn_attacker(agent);
    return rn_arms_reach_from(agent->field, &agent->fight->arms, &attacker, body, end, target) &&
           rn_path_to(agent->field, agent->body, goal).count;
}

bool rn_can_get_at(const RnAgent *agent, int32_t body) {
    RnAttacker attacker = rn_attacker(agent);
    RnPlace spot;
    return rn_arms_reach(agent->field, &agent->fight->arms, &attacker, body) ||
           rn_find_firing_spot(agent, body, &spot) || can_walk_within_reach(agent, body);
}

void rn_forget_player(const RnAgent *agent, int32_t player) {
    RnFight *fight = agent->fight;
    rn_set_known(agent, player, false);
    if (fight->last_player == player)
        fight->last_player = RN_NONE;
    if (fight->arms.victim == player)
        fight->arms.burst_left = fight->arms.lunge_left = 0;
    if (fight->ring_slot.target == player)
        fight->ring_slot = rn_no_fight.ring_slot;
}

static void note_players(const RnAgent *agent) {
    const RnField *field = agent->field;
    double range = rn_sensing_range(agent, field->widest_player);
    RnGridSearch search =
        rn_grid_search(&field->nearby.players, rn_box_around(agent->body->place.position, range));
    for (const RnGridItem *player; (player = rn_grid_next(&search));)
        if (!rn_knows_of(agent, player->id) && rn_is_hostile(agent, player->id) &&
            rn_is_valid_target(agent, player->id))
            rn_set_known(agent, player->id, true);
}

static int32_t nearest_known_player(const RnAgent *agent) {
    int32_t nearest = RN_NONE;
    for (int32_t i = agent->field->first_player; i < agent->field->bodies.count; i++)
        if (rn_knows_of(agent, i) && is_alive(agent, i) && !rn_past_leash(agent, i) &&
            (nearest == RN_NONE || rn_range_to(agent, i) < rn_range_to(agent, nearest)))
            nearest = i;
    return nearest;
}

/* A structure waits until it has given up on whoever it has lost sight of. */
static RnPick pick_structure(const RnAgent *agent) {
    int32_t target = agent->fight->target;
    bool hunts = is_alive(agent, target) && !rn_is_structure(agent->field, target);
    int32_t body = hunts ? RN_NONE : rn_nearest_structure(agent);
    return body == RN_NONE ? nobody : (RnPick){body, RONDA_CHOICE_STRUCTURE, true};
}

/* Whether it is after another player who is nearly as near. Up close, its radius is the margin. */
static bool keeps_target(const RnAgent *agent, int32_t nearest) {
    int32_t target = agent->fight->target;
    if (target == nearest || !rn_is_player(agent->field, target))
        return false;
    double range = rn_range_to(agent, nearest);
    return rn_range_to(agent, target) <=
               rn_max(range * RN_TARGET_MARGIN, range + agent->body->radius) &&
           rn_is_valid_target(agent, target);
}

static RnPick pick_in_view(const RnAgent *agent) {
    int32_t body = agent->fight->grudge;
    if (body != RN_NONE && rn_is_valid_target(agent, body))
        return (RnPick){body, RONDA_CHOICE_HURT_IT, true};
    body = rn_nearest_player(agent);
    if (body != RN_NONE)
        return (RnPick){keeps_target(agent, body) ? agent->fight->target : body,
                        RONDA_CHOICE_NEAREST_PLAYER, true};
    body = rn_nearest_rival(agent);
    return body == RN_NONE ? pick_structure(agent)
                           : (RnPick){body, RONDA_CHOICE_NEAREST_HOSTILE, true};
}

static RnPick pick_remembered(const RnAgent *agent) {
    const RnFight *fight = agent->fight;
    int32_t body = is_alive(agent, fight->target)        ? fight->target
                   : is_alive(agent, fight->last_player) ? fight->last_player
                                                         : nearest_known_player(agent);
    if (body == RN_NONE)
        return nobody;
    return (RnPick){body, RONDA_CHOICE_REMEMBERED, rn_in_view(agent, body)};
}

RnPick rn_pick_target(const RnAgent *agent) {
    RnPick pick = pick_in_view(agent);
    if (!rn_is_fighting(agent->mind->state))
        return pick;
    if (agent->mind->threats != RN_NONE)
        return rn_threat_pick(agent, pick);
    return pick.body == RN_NONE ? pick_remembered(agent) : pick;
}

/* For a target that it takes up unseen. Only one that it has no place for gives itself away. */
static void guess_place(const RnAgent *agent, int32_t body) {
    RnFight *fight = agent->fight;
    const RnThreat *entry = rn_threat_entry(agent, body);
    fight->suspicion_is_newer = entry || !fight->has_seen;
    if (fight->suspicion_is_newer) {
        fight->suspected = entry ? entry->place : rn_body(agent, body)->place;
        fight->has_suspected = true;
    }
}

void rn_set_target(const RnAgent *agent, RnPick pick) {
    RnFight *fight = agent->fight;
    if (pick.body != fight->target) {
        rn_tell(agent, (RondaEvent){
                           .type = RONDA_EVENT_TARGET,
                           .name = pick.body == RN_NONE ? NULL : rn_body(agent, pick.body)->name});
        fight->has_seen = pick.body == fight->last_player && pick.body != RN_NONE;
        fight->seen = fight->last_player_seen;
        fight->contact = agent->tick;
        fight->unreachable_ticks = 0;
        fight->stuck = false;
        if (!pick.in_view && pick.body != RN_NONE)
            guess_place(agent, pick.body);
    }
    fight->target = pick.body;
    fight->choice = pick.choice;
    fight->sees = fight->in_reach = pick.in_view;
    if (pick.body != RN_NONE)
        note_players(agent);
    if (!pick.in_view)
        return;
    RnAttacker attacker = rn_attacker(agent);
    fight->in_reach = rn_arms_reach(agent->field, &fight->arms, &attacker, pick.body);
    fight->suspicion_is_newer = false;
    RnPlace mark = rn_mark_of(agent, pick.body);
    if (!fight->has_seen || !rn_same_place(mark, fight->seen))
        fight->target_moved = agent->tick;
    fight->seen = mark;
    fight->has_seen = true;
    fight->contact = fight->last_threat = agent->tick;
    if (rn_is_player(agent->field, pick.body)) {
        fight->last_player = pick.body;
        fight->last_player_seen = fight->seen;
    }
}
