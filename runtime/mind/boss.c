/* Bosses: phases at shares of their health, minions, and the enrage timer. */
#include "mind/boss.h"

#include "base/angle.h"
#include "mind/pool.h"
#include "mind/states.h"

/* It goes for its master's target, or searches where its master suspects one. */
static void take_side(const RnSelf *self, const RnFight *masters) {
    if (masters->target != RN_NONE && masters->target != self->index &&
        rn_is_alive(rn_body(self, masters->target))) {
        rn_engage(self, (RnPick){masters->target, RONDA_CHOICE_MASTER, false}, RONDA_REASON_CALL);
        self->fight->suspected = rn_last_known(masters);
    } else if (masters->has_suspected) {
        self->fight->suspected = masters->suspected;
        self->fight->has_suspected = true;
        self->mind->alarm = RONDA_REASON_CALL;
    }
}

static RnNewcomer minion_of(const RnSelf *master, const RnBreed *breed, double bearing) {
    const RnBody *body = master->body;
    double radius = rn_tuned(breed->profiles, RN_RADIUS);
    RnPlace from = rn_as_planned(&breed->mover, master->field->scene, body->place);
    RondaVector out = rn_scale(rn_direction(bearing), body->radius + 2 * radius);
    RnPlace place =
        rn_slide(&master->field->overlay, &breed->mover, from, rn_add(from.position, out));
    return (RnNewcomer){breed,
                        place,
                        body->facing,
                        body->faction,
                        master->all->identities[master->index].spawn,
                        master->index};
}

static void summon_all(const RnSelf *self, const RondaElement *phase) {
    int32_t seat = RN_NONE;
    int32_t summoned = 0;
    RN_EACH_CHILD (group, phase, RN_KIND_MINIONS) {
        const RnBreed *breed = self->all->breeds[rn_symbol(group, RN_MINION_TYPE)];
        for (int32_t i = 0; breed && i < rn_number(group, RN_MINION_COUNT); i++) {
            RnNewcomer newcomer =
                minion_of(self, breed, self->body->facing + 90 + 137.5 * summoned++);
            seat = rn_pool_admit(self->all, &newcomer, seat);
            if (seat == RN_NONE)
                return;
            RnSelf minion = rn_self(self->all, seat);
            take_side(&minion, self->fight);
        }
    }
}

void rn_boss_watch_health(const RnSelf *self) {
    const RnBreed *breed = self->mind->breed;
    RnFight *fight = self->fight;
    while (fight->phase + 1 < breed->phase_count &&
           rn_health_share(self->body) <= breed->phases[fight->phase + 1].below) {
        const RondaElement *phase = breed->phases[++fight->phase].element;
        rn_tell(self,
                (RondaEvent){.type = RONDA_EVENT_PHASE, .element = phase, .amount = fight->phase});
        rn_choose_weapon(self);
        rn_retune(self);
        summon_all(self, phase);
    }
}

void rn_boss_watch_clock(const RnSelf *self) {
    int64_t after = rn_own_ticks(self, RN_ENRAGE_AFTER);
    if (after && !self->fight->enraged && self->tick - self->fight->began >= after) {
        self->fight->enraged = true;
        rn_tell(self, (RondaEvent){.type = RONDA_EVENT_ENRAGE});
    }
}

void rn_boss_dismiss_minions(const RnSelf *self) {
    self->fight->phase = 0;
    for (int32_t i = self->all->first_pooled; i < self->all->riding->count; i++) {
        if (!rn_body(self, i)->present || self->all->minds[i].master != self->index ||
            i == self->index)
            continue;
        RnSelf minion = rn_self(self->all, i);
        rn_pool_dismiss(&minion);
    }
}
