/* Which hostile an enemy goes for. */
#include "mind/targets.h"

#include "mind/threat.h"

static const RnPick nobody = {RN_NONE, RONDA_CHOICE_NONE, false};

static bool is_alive(const RnSelf *self, int32_t body) {
    return body != RN_NONE && rn_is_alive(rn_body(self, body));
}

static RnPick pick_in_view(const RnSelf *self) {
    int32_t body = self->fight->grudge;
    if (body != RN_NONE && rn_is_fair_game(self, body))
        return (RnPick){body, RONDA_CHOICE_HURT_IT, true};
    body = rn_nearest_player(self);
    if (body != RN_NONE)
        return (RnPick){body, RONDA_CHOICE_NEAREST_PLAYER, true};
    body = rn_nearest_rival(self);
    return body == RN_NONE ? nobody : (RnPick){body, RONDA_CHOICE_NEAREST_HOSTILE, true};
}

static RnPick pick_remembered(const RnSelf *self) {
    const RnFight *fight = self->fight;
    int32_t body = is_alive(self, fight->target) ? fight->target : fight->quarry;
    if (!is_alive(self, body))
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
        if (!pick.in_view && pick.body != RN_NONE && !fight->has_seen) {
            fight->suspected = rn_body(self, pick.body)->place;
            fight->has_suspected = true;
        }
    }
    fight->target = pick.body;
    fight->choice = pick.choice;
    fight->sees = pick.in_view;
    if (!pick.in_view)
        return;
    fight->seen = rn_body(self, pick.body)->place;
    fight->has_seen = true;
    fight->contact = fight->stirred = self->tick;
    if (rn_is_player(self->field, pick.body)) {
        fight->quarry = pick.body;
        fight->quarry_seen = fight->seen;
    }
}
