/* Bosses: phases at shares of their health, minions from a pool, and the enrage timer. */
#include "mind/boss.h"

#include "base/angle.h"
#include "base/hash.h"
#include "base/number.h"
#include "mind/states.h"
#include "mind/threat.h"
#include "mind/turn.h"

enum {
    CORPSE_TICKS = 120,
};

/* Its event still names the last occupant in this tick, so a seat has two ids, used in turn. */
static const char *name_minion(RnMinds *all, int32_t seat, int32_t spawn) {
    size_t slot =
        2 * (size_t)(seat - all->first_minion) + all->riding->handles[seat].generation % 2;
    char *id = all->minion_ids + slot * all->minion_id_size;
    const char *stem = rn_string(all->riding->rails.stops[spawn].element, RN_ID);
    RnNumberText number = rn_number_text(++all->spawned[spawn]);
    size_t length = strlen(stem);
    memcpy(id, stem, length + 1);
    id[length] = '#';
    memcpy(id + length + 1, number.text, (size_t)number.length + 1);
    return id;
}

static int32_t free_seat(const RnMinds *all, int32_t from) {
    while (from < all->field.first_player && all->field.bodies.items[from].present)
        from++;
    return from < all->field.first_player ? from : RN_NONE;
}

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

static void summon(const RnSelf *master, int32_t seat, const RnBreed *breed, double bearing) {
    RnMinds *all = master->all;
    RnRiding *riding = all->riding;
    int32_t spawn = all->identities[master->index].spawn;
    riding->count = seat < riding->count ? riding->count : seat + 1;
    riding->handles[seat] = (RondaEnemy){seat, ++all->generations[seat - all->first_minion]};
    all->identities[seat] = (RnIdentity){name_minion(all, seat, spawn), breed->ladder, spawn};
    const RnProfile *profile = rn_breed_profile(breed, 0, 0);
    riding->seats[seat] =
        (RnSeat){.rider = {.node = spawn, .leg = RN_NONE},
                 .parked = true,
                 .gait = {.speed = rn_tuned(profile, RN_SPEED),
                          .dice = rn_hash_text(all->field.seed, rn_text(all->identities[seat].id)),
                          .start = spawn,
                          .entry = riding->seats[master->index].gait.entry}};
    double radius = rn_tuned(profile, RN_RADIUS);
    RnPlace place = master->body->place;
    RondaVector out = rn_scale(rn_direction(bearing), master->body->radius + 2 * radius);
    place.position = rn_field_slide(master->field, place, rn_add(place.position, out), radius);
    rn_riding_show(riding, seat, place.position, master->body->facing);

    rn_mind_begin(all, seat, breed);
    RnSelf self = rn_self(all, seat);
    self.body->faction = master->body->faction;
    self.mind->home = self.body->place = place;
    self.mind->routed = false;
    self.mind->master = master->index;
    self.mind->changed = self.tick;
    self.mind->threats =
        rn_own(&self, RN_TARGETING) ? all->threat_rows - all->field.first_player + seat : RN_NONE;
    rn_forget_fight(&self);
    all->states[seat] = self.mind->state = RONDA_STATE_IDLE;
    rn_tell(&self, (RondaEvent){.type = RONDA_EVENT_SPAWN,
                                .name = self.body->name,
                                .position = place.position});
    take_side(&self, master->fight);
}

static void forget_if_gone(const RnField *field, int32_t *body) {
    if (*body != RN_NONE && !field->bodies.items[*body].present)
        *body = RN_NONE;
}

/* A newcomer must not answer for what was done by the last in its seat. */
static void forget_the_gone(RnMinds *all) {
    RnField *field = &all->field;
    all->seats_freed = false;
    for (int32_t i = 0; i < all->riding->count; i++) {
        RnSelf self = rn_self(all, i);
        forget_if_gone(field, &self.fight->grudge);
        forget_if_gone(field, &self.mind->shunned);
        rn_threat_lower(&self, 0);
    }
    for (int32_t i = 0; i < field->missiles.count; i++)
        forget_if_gone(field, &field->missiles.items[i].charge.by);
    for (int32_t i = 0; i < field->hazards.count; i++)
        forget_if_gone(field, &field->hazards.items[i].charge.by);
}

static void summon_all(const RnSelf *self, const RondaElement *phase) {
    if (self->all->seats_freed)
        forget_the_gone(self->all);
    self->field->nearby.sorted = false;
    int32_t seat = self->all->first_minion;
    int32_t summoned = 0;
    RN_EACH_CHILD (group, phase, RN_KIND_MINIONS) {
        const RnBreed *breed = self->all->breeds[rn_symbol(group, RN_MINION_TYPE)];
        for (int32_t i = 0; breed && i < rn_number(group, RN_MINION_COUNT); i++) {
            seat = free_seat(self->all, seat);
            if (seat == RN_NONE)
                return;
            summon(self, seat, breed, self->body->facing + 90 + 137.5 * summoned++);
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
    if (after && !self->fight->enraged && self->tick + 1 - self->fight->began >= after) {
        self->fight->enraged = true;
        rn_tell(self, (RondaEvent){.type = RONDA_EVENT_ENRAGE});
    }
}

static void despawn(const RnSelf *self) {
    if (self->fight->phase)
        rn_boss_dismiss_minions(self);
    rn_leave_rails(self);
    rn_tell(self, (RondaEvent){.type = RONDA_EVENT_DESPAWN, .name = self->body->name});
    self->body->present = false;
    self->all->seats_freed = true;
    self->all->riding->handles[self->index] = (RondaEnemy){0};
    self->all->states[self->index] = self->mind->state = RONDA_STATE_DEAD;
}

void rn_boss_dismiss_minions(const RnSelf *self) {
    self->fight->phase = 0;
    for (int32_t i = self->all->first_minion; i < self->all->riding->count; i++) {
        RnSelf minion = rn_self(self->all, i);
        if (minion.body->present && minion.mind->master == self->index && i != self->index)
            despawn(&minion);
    }
}

void rn_minion_fade(const RnSelf *self) {
    if (self->body->present && self->mind->master != RN_NONE &&
        self->mind->state == RONDA_STATE_DEAD && self->tick - self->mind->changed >= CORPSE_TICKS)
        despawn(self);
}
