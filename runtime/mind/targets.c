/* Which hostile an enemy goes for. */
#include "mind/targets.h"

#include "mind/threat.h"

static const RnPick nobody = {RN_NONE, RONDA_CHOICE_NONE, false};

static bool is_alive(const RnSelf *self, int32_t body) {
    return body != RN_NONE && rn_is_alive(rn_body(self, body));
}

bool rn_find_firing_spot(const RnSelf *self, int32_t body, RnPlace *spot) {
    RnPlace target = rn_mark_of(self, body);
    double share = RN_CLOSING * rn_own(self, RN_ATTACK_RANGE) / rn_range_to(self, body);
    if (self->mind->breed->weapons[self->fight->arms.raised].kind != RN_SHOT || !(share < 1) ||
        target.layer != self->body->place.layer)
        return false;
    *spot = (RnPlace){rn_mix(target.position, self->body->place.position, share), target.layer};
    return rn_walk_is_straight(self->field, self->body, spot->position) &&
           !rn_blocks(&self->field->overlay, RN_STOPS_EYES, *spot, target.position);
}

static bool can_walk_within_reach(const RnSelf *self, RnPlace target) {
    const RnOverlay *overlay = &self->field->overlay;
    const RnMover *mover = self->body->mover;
    RnPlace end = target;
    if (!rn_come_to_rest(overlay->scene, mover, &end))
        return false;
    rn_make_room(overlay, mover, &end, rn_footing_reach(mover->radius));
    unsigned stops = RN_STOPS_EYES | (rn_is_aloft(mover, overlay->scene) ? 0 : RN_STOPS_FEET);
    return rn_distance(end.position, target.position) <= rn_own(self, RN_ATTACK_RANGE) &&
           !rn_blocks(overlay, stops, end, target.position) &&
           rn_way_length(self, target) < INFINITY;
}

bool rn_can_get_at(const RnSelf *self, int32_t body) {
    RnBearer bearer = rn_bearer(self);
    RnPlace spot;
    return rn_arms_reach(self->field, &self->fight->arms, &bearer, body) ||
           rn_find_firing_spot(self, body, &spot) ||
           can_walk_within_reach(self, rn_mark_of(self, body));
}

static uint64_t bit_of(const RnSelf *self, int32_t body) {
    int32_t player = body - self->field->first_player;
    return player >= 0 && player < RN_KNOWN_PLAYERS ? UINT64_C(1) << player : 0;
}

void rn_know_of(const RnSelf *self, int32_t body) {
    self->fight->known_players |= bit_of(self, body);
}

void rn_forget_player(const RnSelf *self, int32_t player) {
    RnFight *fight = self->fight;
    fight->known_players &= ~bit_of(self, player);
    if (fight->quarry == player)
        fight->quarry = RN_NONE;
    if (fight->arms.victim == player)
        fight->arms.burst_left = fight->arms.lunge_left = 0;
    if (fight->post.target == player)
        fight->post = rn_no_fight.post;
}

static void note_players(const RnSelf *self) {
    const RnField *field = self->field;
    if (!rn_factions_hostile(field, self->body->faction, RN_PLAYERS_FACTION))
        return;
    for (int32_t i = field->first_player; i < field->bodies.count && bit_of(self, i); i++)
        if (!(self->fight->known_players & bit_of(self, i)) && rn_is_fair_game(self, i))
            rn_know_of(self, i);
}

static int32_t nearest_known_player(const RnSelf *self) {
    int32_t nearest = RN_NONE;
    for (int32_t i = self->field->first_player; i < self->field->bodies.count && bit_of(self, i);
         i++)
        if (self->fight->known_players & bit_of(self, i) && is_alive(self, i) &&
            !rn_past_leash(self, i) &&
            (nearest == RN_NONE || rn_range_to(self, i) < rn_range_to(self, nearest)))
            nearest = i;
    return nearest;
}

/* A structure waits until it has given up on whoever it has lost sight of. */
static RnPick pick_structure(const RnSelf *self) {
    int32_t target = self->fight->target;
    bool hunts = is_alive(self, target) && !rn_is_structure(self->field, target);
    int32_t body = hunts ? RN_NONE : rn_nearest_structure(self);
    return body == RN_NONE ? nobody : (RnPick){body, RONDA_CHOICE_STRUCTURE, true};
}

static RnPick pick_in_view(const RnSelf *self) {
    int32_t body = self->fight->grudge;
    if (body != RN_NONE && rn_is_fair_game(self, body))
        return (RnPick){body, RONDA_CHOICE_HURT_IT, true};
    body = rn_nearest_player(self);
    if (body != RN_NONE)
        return (RnPick){body, RONDA_CHOICE_NEAREST_PLAYER, true};
    body = rn_nearest_rival(self);
    return body == RN_NONE ? pick_structure(self)
                           : (RnPick){body, RONDA_CHOICE_NEAREST_HOSTILE, true};
}

static RnPick pick_remembered(const RnSelf *self) {
    const RnFight *fight = self->fight;
    int32_t body = is_alive(self, fight->target)   ? fight->target
                   : is_alive(self, fight->quarry) ? fight->quarry
                                                   : nearest_known_player(self);
    if (body == RN_NONE)
        return nobody;
    return (RnPick){body, RONDA_CHOICE_REMEMBERED, rn_in_view(self, body)};
}

RnPick rn_pick_target(const RnSelf *self) {
    RnPick pick = pick_in_view(self);
    if (!rn_is_fighting(self->mind->state))
        return pick;
    if (self->mind->threats != RN_NONE)
        return rn_threat_pick(self, pick);
    return pick.body == RN_NONE ? pick_remembered(self) : pick;
}

/* For a target that it takes up unseen. Only one that it has no place for gives itself away. */
static void guess_place(const RnSelf *self, int32_t body) {
    RnFight *fight = self->fight;
    const RnThreat *entry = rn_threat_entry(self, body);
    fight->suspicion_is_newer = entry || !fight->has_seen;
    if (fight->suspicion_is_newer) {
        fight->suspected = entry ? entry->place : rn_body(self, body)->place;
        fight->has_suspected = true;
    }
}

void rn_set_target(const RnSelf *self, RnPick pick) {
    RnFight *fight = self->fight;
    if (pick.body != fight->target) {
        rn_tell(self,
                (RondaEvent){.type = RONDA_EVENT_TARGET,
                             .name = pick.body == RN_NONE ? NULL : rn_body(self, pick.body)->name});
        fight->has_seen = pick.body == fight->quarry && pick.body != RN_NONE;
        fight->seen = fight->quarry_seen;
        fight->contact = self->tick;
        fight->thwarted = 0;
        fight->stuck = false;
        if (!pick.in_view && pick.body != RN_NONE)
            guess_place(self, pick.body);
    }
    fight->target = pick.body;
    fight->choice = pick.choice;
    fight->sees = fight->in_reach = pick.in_view;
    if (pick.body != RN_NONE)
        note_players(self);
    if (!pick.in_view)
        return;
    RnBearer bearer = rn_bearer(self);
    fight->in_reach = rn_arms_reach(self->field, &fight->arms, &bearer, pick.body);
    fight->suspicion_is_newer = false;
    fight->seen = rn_mark_of(self, pick.body);
    fight->has_seen = true;
    fight->contact = fight->stirred = self->tick;
    if (rn_is_player(self->field, pick.body)) {
        fight->quarry = pick.body;
        fight->quarry_seen = fight->seen;
    }
}
