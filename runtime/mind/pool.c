/* The pool: seats for the enemies that come during play. */
#include "mind/pool.h"

#include "base/hash.h"
#include "base/number.h"
#include "mind/boss.h"
#include "mind/states.h"
#include "mind/threat.h"
#include "mind/turn.h"

enum {
    CORPSE_TICKS = 120,
    SHORTEST_CORPSE_TICKS = 2, /* By then, all who were after it have had a turn to let go. */
};

/* Its event still names the last occupant in this tick, so a seat has two ids, used in turn. */
static char *room_for_id(const RnMinds *all, int32_t seat) {
    size_t pooled = (size_t)(seat - all->first_pooled);
    return all->pooled_ids + (2 * pooled + all->generations[pooled] % 2) * all->pooled_id_size;
}

static void set_identity(RnMinds *all, int32_t seat, const RnBreed *breed, const char *id) {
    RnIdentity *identity = &all->identities[seat];
    bool keeps_threats = rn_tuned(breed->profiles, RN_TARGETING);
    rn_threat_clear(all, seat);
    identity->id = id;
    identity->breed = breed;
    if (all->riding->movers)
        all->riding->movers[seat] = &breed->mover;
    identity->threats =
        keeps_threats ? all->threat_rows - all->field.first_structure + seat : RN_NONE;
}

void rn_pool_resume(RnMinds *minds, int32_t seat, const RnBreed *breed, const char *id) {
    set_identity(minds, seat, breed, memcpy(room_for_id(minds, seat), id, strlen(id) + 1));
}

static const char *name_newcomer(RnMinds *all, int32_t seat, int32_t node) {
    char *id = room_for_id(all, seat);
    const char *stem = rn_string(all->riding->rails.stops[node].element, RN_ID);
    RnNumberText number = rn_number_text(++all->spawned[node]);
    size_t length = strlen(stem);
    memcpy(id, stem, length + 1);
    id[length] = '#';
    memcpy(id + length + 1, number.text, (size_t)number.length + 1);
    return id;
}

/* Whether a body is the one to forget: a player, or for RN_NONE any that is not present. */
static bool is_gone(const RnField *field, int32_t body, int32_t player) {
    if (body == RN_NONE)
        return false;
    return player == RN_NONE ? !field->bodies.items[body].present : body == player;
}

static void forget_if_gone(const RnField *field, int32_t *body, int32_t player) {
    if (is_gone(field, *body, player))
        *body = RN_NONE;
}

/* A newcomer must not answer for what was done by the last in its seat. One that was fighting that
 * one is left with no target until it next judges, which it does before it acts. */
static void forget_the_gone(RnMinds *all, int32_t player) {
    RnField *field = &all->field;
    RN_EACH_BIT (i, &all->begun) {
        RnSelf self = rn_self(all, i);
        if (self.body->present && is_gone(field, self.fight->target, player))
            rn_set_target(&self, (RnPick){RN_NONE, RONDA_CHOICE_NONE, false});
        forget_if_gone(field, &self.fight->grudge, player);
        forget_if_gone(field, &self.mind->shunned, player);
        rn_threat_lower(&self, 0);
        if (player != RN_NONE)
            rn_forget_player(&self, player);
    }
    for (int32_t i = 0; i < field->missiles.count; i++)
        forget_if_gone(field, &field->missiles.items[i].charge.by, player);
    for (int32_t i = 0; i < field->hazards.count; i++)
        forget_if_gone(field, &field->hazards.items[i].charge.by, player);
}

void rn_minds_forget_player(RnMinds *minds, int32_t player) {
    forget_the_gone(minds, player);
}

void rn_pool_dismiss(const RnSelf *self) {
    if (self->fight->phase)
        rn_boss_dismiss_minions(self);
    rn_leave_rails(self);
    rn_tell(self, (RondaEvent){.type = RONDA_EVENT_DESPAWN, .name = self->body->name});
    self->body->present = false;
    self->all->seats_freed = true;
    self->all->riding->handles[self->index] = (RondaEnemy){0};
    self->all->states[self->index] = self->mind->state = RONDA_STATE_DEAD;
}

static void fade_after(const RnSelf *self, int64_t ticks) {
    if (self->body->present && self->mind->state == RONDA_STATE_DEAD &&
        self->tick - self->mind->changed >= ticks)
        rn_pool_dismiss(self);
}

void rn_pool_fade(const RnSelf *self) {
    if (self->index >= self->all->first_pooled)
        fade_after(self, CORPSE_TICKS);
}

static int32_t free_seat(const RnMinds *all, int32_t from) {
    while (from < all->field.first_structure && all->field.bodies.items[from].present)
        from++;
    return from < all->field.first_structure ? from : RN_NONE;
}

/* With no seat free, the dead make room early. */
static int32_t find_seat(RnMinds *all, int32_t after) {
    int32_t seat = free_seat(all, after == RN_NONE ? all->first_pooled : after + 1);
    if (seat != RN_NONE)
        return seat;
    for (int32_t i = all->first_pooled; i < all->riding->count; i++) {
        RnSelf self = rn_self(all, i);
        fade_after(&self, SHORTEST_CORPSE_TICKS);
    }
    return free_seat(all, all->first_pooled);
}

static void take_seat(RnMinds *all, int32_t seat, const RnNewcomer *newcomer) {
    RnRiding *riding = all->riding;
    int32_t node = newcomer->node;
    riding->count = seat < riding->count ? riding->count : seat + 1;
    riding->handles[seat] = (RondaEnemy){seat, ++all->generations[seat - all->first_pooled]};
    const char *id = name_newcomer(all, seat, node);
    set_identity(all, seat, newcomer->breed, id);
    all->identities[seat].spawn = node;
    all->identities[seat].wave = RN_NONE;
    all->field.nearby.factions[seat] = (uint8_t)newcomer->faction;
    bool marches = newcomer->master == RN_NONE;
    RnGait gait = {.speed = rn_tuned(newcomer->breed->profiles, RN_SPEED),
                   .look_ticks = 1,
                   .dice = rn_hash_text(all->field.seed, rn_text(id)),
                   .start = node,
                   .entry = marches ? RN_NONE : riding->seats[newcomer->master].gait.entry};
    riding->seats[seat] = (RnSeat){.rider = marches ? rn_rider_from(node, &gait, &riding->rails)
                                                    : (RnRider){.node = node, .leg = RN_NONE},
                                   .parked = true,
                                   .gait = gait};
    RnPlace place = {newcomer->place.position, newcomer->place.layer};
    if (rn_is_aloft(&newcomer->breed->mover, all->field.scene))
        rn_come_to_rest(all->field.scene, &newcomer->breed->mover, &place);
    riding->positions[seat] = place.position;
    rn_riding_show(riding, seat, place, newcomer->facing);
}

int32_t rn_pool_admit(RnMinds *minds, const RnNewcomer *newcomer, int32_t after) {
    int32_t seat = find_seat(minds, after);
    if (seat == RN_NONE)
        return RN_NONE;
    if (minds->seats_freed)
        forget_the_gone(minds, RN_NONE);
    minds->seats_freed = false;
    minds->field.nearby.sorted = false;
    take_seat(minds, seat, newcomer);

    rn_enemy_reset(minds, seat);
    RnSelf self = rn_self(minds, seat);
    self.mind->routed = newcomer->master == RN_NONE;
    self.mind->home = self.body->place;
    self.mind->master = newcomer->master;
    self.mind->changed = self.tick;
    rn_forget_fight(&self);
    minds->states[seat] = self.mind->state =
        self.mind->routed ? RONDA_STATE_PATROL : RONDA_STATE_IDLE;
    rn_tell(&self, (RondaEvent){.type = RONDA_EVENT_SPAWN,
                                .name = self.body->name,
                                .position = newcomer->place.position});
    return seat;
}
