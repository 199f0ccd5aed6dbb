/* Whom an enemy has in view. */
#include "scene/sight.h"
#include "base/angle.h"
#include "mind/targets.h"

enum {
    FEW = 8,          /* Bodies in a grid, which are not worth searching in steps. */
    RETRY_TICKS = 20, /* After a look for a way that found none. */
};

/* Off the rails, a target must come this far inside the leash to be taken up again. */
static const double leash_slack = 0.9;

static double view_range(const RnSelf *self) {
    return rn_max(rn_own(self, RN_SIGHT_RANGE), rn_own(self, RN_AGGRO_RADIUS));
}

double rn_sensing_range(const RnSelf *self, double other_radius) {
    return rn_max(view_range(self), self->body->radius + other_radius);
}

/* It knows where the structures are, and need not be facing one. */
static bool can_besiege(const RnSelf *self, int32_t structure) {
    RnPlace eye = self->body->place;
    RnPlace mark = rn_mark_on(self->field, structure, eye.position);
    double range = rn_own(self, RN_SIEGE_RANGE);
    return range > 0 && mark.layer == eye.layer &&
           rn_distance(mark.position, eye.position) <= range &&
           !rn_blocks(&self->field->overlay, RN_STOPS_EYES, eye, mark.position);
}

bool rn_touches(const RnSelf *self, int32_t body) {
    const RnBody *other = rn_body(self, body);
    return rn_bodies_touch(&self->field->overlay, self->body->place, other->place,
                           self->body->radius + other->radius);
}

bool rn_in_view(const RnSelf *self, int32_t body) {
    if (rn_is_structure(self->field, body))
        return can_besiege(self, body);
    RnEye eye = {self->body->place, .range = rn_own(self, RN_SIGHT_RANGE),
                 .cosine = self->mind->profile->sight_cosine,
                 .aggro = rn_own(self, RN_AGGRO_RADIUS)};
    RnPlace place = rn_body(self, body)->place;
    double distance = rn_distance(eye.place.position, place.position);
    if (distance > eye.aggro && distance <= eye.range) /* Only then does the facing count. */
        eye.forward = rn_direction(self->body->facing);
    return rn_sees(&self->field->overlay, &eye, place) ||
           (distance <= self->body->radius + rn_body(self, body)->radius && rn_touches(self, body));
}

static RondaVector leash_post(const RnSelf *self) {
    return rn_is_riding(self) ? self->body->place.position : self->mind->home.position;
}

bool rn_past_leash(const RnSelf *self, int32_t body) {
    double leash = rn_own(self, RN_LEASH_RADIUS);
    if (leash == 0)
        return false;
    bool gave_up = self->mind->state == RONDA_STATE_RETURN && self->mind->shunned == body;
    return rn_distance(leash_post(self), rn_body(self, body)->place.position) >
           leash * (gave_up ? leash_slack : 1);
}

RnPlace rn_within_leash(const RnSelf *self, RnPlace place) {
    double leash = rn_own(self, RN_LEASH_RADIUS);
    double distance = rn_distance(leash_post(self), place.position);
    if (leash > 0 && distance > leash)
        place.position = rn_mix(leash_post(self), place.position, leash / distance);
    return place;
}

bool rn_is_shunned(const RnSelf *self, int32_t body) {
    RnMind *mind = self->mind;
    if (body == self->fight->target && rn_is_fighting(mind->state))
        return self->fight->thwarted > RN_PATIENCE_TICKS;
    if (body == mind->shunned && self->tick < mind->shunned_until)
        return true;
    if (!mind->wary)
        return false;
    if (self->tick > mind->found_no_way && self->tick < mind->found_no_way + RETRY_TICKS)
        return true;
    if (rn_can_get_at(self, body))
        return false;
    mind->found_no_way = self->tick;
    return true;
}

bool rn_is_fair_game(const RnSelf *self, int32_t body) {
    if (!rn_is_alive(rn_body(self, body)) || !rn_in_view(self, body))
        return false;
    RnBearer bearer = rn_bearer(self);
    return rn_arms_suit(&bearer, rn_is_structure(self->field, body)) &&
           !rn_past_leash(self, body) && !rn_is_shunned(self, body);
}

typedef struct Nearest {
    int32_t body;
    double square; /* Of the distance that another must not pass. */
} Nearest;

/* Of two as near, the earlier wins, so the order of asking does not matter. */
static void consider(const RnSelf *self, int32_t body, RondaVector position, Nearest *nearest) {
    RondaVector offset = rn_subtract(position, self->body->place.position);
    double square = rn_dot(offset, offset);
    if (square > nearest->square ||
        (square == nearest->square && nearest->body != RN_NONE && body >= nearest->body))
        return;
    if (rn_is_enemy(self->field, body))
        rn_wake(self->field, body);
    if (rn_is_fair_game(self, body))
        *nearest = (Nearest){body, square};
}

static Nearest nobody_within(double range) {
    return (Nearest){RN_NONE, range * range * (1 + 1e-12)};
}

/* Looks in a box that doubles until it holds the nearest, so that a thick fight stays cheap. */
static void search_grid(const RnSelf *self, const RnGrid *grid, double drift, Nearest *nearest) {
    RondaVector eye = self->body->place.position;
    const RondaVector *positions = self->all->riding->positions;
    for (double reach = grid->count > FEW ? 1 / grid->cells_per_unit : INFINITY;; reach *= 2) {
        double limit = sqrt(nearest->square);
        reach = nearest->body == RN_NONE ? rn_min(reach, limit) : limit;
        RnGridSearch search = rn_grid_search(grid, rn_box_around(eye, reach + drift));
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            consider(self, item->id, drift > 0 ? positions[item->id] : item->position, nearest);
        if (reach == limit || reach * reach >= nearest->square)
            return;
    }
}

int32_t rn_nearest_player(const RnSelf *self) {
    const RnField *field = self->field;
    Nearest nearest = nobody_within(rn_sensing_range(self, field->player_radius));
    if (rn_factions_hostile(field, self->body->faction, RN_PLAYERS_FACTION))
        search_grid(self, &field->nearby.players, 0, &nearest);
    return nearest.body;
}

int32_t rn_nearest_structure(const RnSelf *self) {
    const RnField *field = self->field;
    if (field->first_structure == field->first_player || rn_own(self, RN_COWARD) ||
        !rn_factions_hostile(field, self->body->faction, RN_PLAYERS_FACTION))
        return RN_NONE;
    Nearest nearest = nobody_within(rn_own(self, RN_SIEGE_RANGE));
    for (int32_t i = field->first_structure; i < field->first_player; i++)
        consider(self, i, rn_mark_on(field, i, self->body->place.position).position, &nearest);
    return nearest.body;
}

int32_t rn_nearest_rival(const RnSelf *self) {
    RnField *field = self->field;
    int32_t own = self->body->faction;
    if (!self->all->has_rivals[own])
        return RN_NONE;
    Nearest nearest = nobody_within(rn_sensing_range(self, field->nearby.widest));
    for (int32_t faction = 0; faction < field->faction_count; faction++) {
        const RnGrid *grid = rn_enemy_grid(field, faction);
        if (grid->count && rn_factions_hostile(field, own, faction))
            search_grid(self, grid, rn_drift(&field->nearby), &nearest);
    }
    return nearest.body;
}
