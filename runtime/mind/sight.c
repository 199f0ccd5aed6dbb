/* Whom an enemy has in view. */
#include "base/angle.h"
#include "body/solid.h"
#include "mind/evidence.h"
#include "mind/hiding.h"
#include "mind/targets.h"
#include "scene/ducking.h"
#include "scene/light.h"

enum {
    FEW = 8,          /* Bodies in a grid, which are not worth searching in steps. */
    RETRY_TICKS = 20, /* After a look for a way that found none. */
};

/* Off the rails, a target must come this far inside the leash to be taken up again. */
static const double leash_slack = 0.9;

static double sight_range(const RnAgent *agent) {
    return rn_setting_of(agent, RN_SIGHT_RANGE) * rn_wariness(agent);
}

static double visibility_of(const RnAgent *agent, int32_t body) {
    return rn_is_player(agent->field, body) ? rn_body(agent, body)->visibility : 1;
}

RnEye rn_eye_of(const RnAgent *agent) {
    return (RnEye){agent->body->place, .range = sight_range(agent),
                   .cosine = agent->mind->profile->sight_cosine,
                   .aggro = rn_setting_of(agent, RN_AGGRO_RADIUS),
                   .height = rn_eye_height_of(agent->mind->profile, agent->body->mover)};
}

double rn_view_range(const RnAgent *agent, int32_t body) {
    const RnBody *other = rn_body(agent, body);
    double light =
        rn_light_at(&agent->field->overlay, other->place, rn_height_of(agent->field, other));
    return rn_max(sight_range(agent) * visibility_of(agent, body) * light,
                  rn_setting_of(agent, RN_AGGRO_RADIUS));
}

double rn_sensing_range(const RnAgent *agent, double other_radius) {
    double view = rn_max(sight_range(agent) * agent->field->most_visible,
                         rn_setting_of(agent, RN_AGGRO_RADIUS));
    return rn_max(view, agent->body->radius + other_radius);
}

/* It knows where the structures are, and need not be facing one. */
static bool can_besiege(const RnAgent *agent, int32_t structure) {
    double range = rn_setting_of(agent, RN_SIEGE_RANGE);
    return range > 0 && rn_body(agent, structure)->place.layer == agent->body->place.layer &&
           rn_range_to(agent, structure) <= range &&
           rn_has_line_to(agent, agent->body->place, structure);
}

int32_t rn_player_in_the_way(const RnAgent *agent) {
    if (!rn_is_riding(agent))
        return RN_NONE;
    const RnRiding *riding = agent->all->riding;
    RondaVector here = agent->body->place.position;
    RondaVector step = rn_scale(riding->spans[agent->index], 1 / riding->durations[agent->index]);
    const RnBody *player = rn_bump(agent->field, agent->body, here, rn_add(here, step)).player;
    return player ? (int32_t)(player - agent->field->bodies.items) : RN_NONE;
}

bool rn_touches(const RnAgent *agent, int32_t body) {
    const RnBody *other = rn_body(agent, body);
    return rn_bodies_touch(&agent->field->overlay, agent->body->place, agent->body->mover->height,
                           other->place, rn_height_of(agent->field, other),
                           agent->body->radius + other->radius) ||
           body == rn_player_in_the_way(agent);
}

/* Another enemy is seen going in only by one that has kept its eyes on it. */
static bool was_seen_going_in(const RnAgent *agent, int32_t body) {
    return rn_is_player(agent->field, body) ? rn_body(agent, body)->exposed
                                            : agent->fight->target == body && agent->fight->sees;
}

bool rn_in_view(const RnAgent *agent, int32_t body) {
    if (rn_is_structure(agent->field, body))
        return can_besiege(agent, body);
    RnEye eye = rn_eye_of(agent);
    eye.range *= visibility_of(agent, body);
    const RnBody *other = rn_body(agent, body);
    int32_t hiding_place = rn_hiding_place_of(agent->field, other);
    if (hiding_place != RN_NONE && !was_seen_going_in(agent, body)) {
        if (!rn_looks_into(agent, hiding_place))
            return rn_touches(agent, body);
        eye.cosine = -1; /* It looks into every corner of it. */
    }
    double distance = rn_places_apart(eye.place, other->place);
    if (distance > eye.aggro && distance <= eye.range) /* Only then does the facing count. */
        eye.forward = rn_direction(agent->body->facing);
    const RnOverlay *overlay = &agent->field->overlay;
    return (rn_sees_by_light(overlay, &eye, other->place, rn_height_of(agent->field, other)) &&
            !(other->crouching && rn_ducks_from(overlay, &eye, other->place, other->radius))) ||
           rn_touches(agent, body);
}

static RnPlace leash_post(const RnAgent *agent) {
    return rn_is_riding(agent) ? agent->body->place : agent->mind->home;
}

bool rn_past_leash(const RnAgent *agent, int32_t body) {
    double leash = rn_setting_of(agent, RN_LEASH_RADIUS);
    if (leash == 0)
        return false;
    bool gave_up = agent->mind->state == RONDA_STATE_RETURN && agent->mind->ignored == body;
    return rn_places_apart(leash_post(agent), rn_body(agent, body)->place) >
           leash * (gave_up ? leash_slack : 1);
}

RnPlace rn_within_leash(const RnAgent *agent, RnPlace place) {
    double leash = rn_setting_of(agent, RN_LEASH_RADIUS);
    double distance = rn_places_apart(leash_post(agent), place);
    if (leash == 0 || distance <= leash)
        return place;
    return rn_place_at(rn_point_of(rn_places_mix(leash_post(agent), place, leash / distance)),
                       place.layer);
}

bool rn_is_ignored(const RnAgent *agent, int32_t body) {
    RnMind *mind = agent->mind;
    if (body == agent->fight->target && rn_is_fighting(mind->state))
        return agent->fight->unreachable_ticks > RN_PATIENCE_TICKS;
    if (body == mind->ignored && agent->tick < mind->ignored_until)
        return true;
    if (!mind->thwarted)
        return false;
    if (agent->tick > mind->found_no_path && agent->tick < mind->found_no_path + RETRY_TICKS)
        return true;
    if (rn_can_get_at(agent, body))
        return false;
    mind->found_no_path = agent->tick;
    return true;
}

bool rn_is_valid_target(const RnAgent *agent, int32_t body) {
    if (!rn_is_alive(rn_body(agent, body)) || !rn_in_view(agent, body))
        return false;
    RnAttacker attacker = rn_attacker(agent);
    return rn_arms_suit(&attacker, rn_is_structure(agent->field, body)) &&
           !rn_past_leash(agent, body) && !rn_is_ignored(agent, body);
}

typedef struct NearestBody {
    int32_t body;
    double square; /* Of the distance that another must not pass: with no body yet, on the plan. */
} NearestBody;

/* Of two as near, the earlier wins, so the order of asking does not matter. */
static void consider(const RnAgent *agent, int32_t body, RondaVector position,
                     NearestBody *nearest) {
    RondaVector offset = rn_subtract(position, agent->body->place.position);
    double square = rn_dot(offset, offset);
    if (square > nearest->square)
        return;
    double above = (rn_is_enemy(agent->field, body) ? agent->all->riding->heights[body]
                                                    : rn_body(agent, body)->place.z) -
                   agent->body->place.z;
    square += above * above;
    if (nearest->body != RN_NONE &&
        (square > nearest->square || (square == nearest->square && body >= nearest->body)))
        return;
    if (rn_is_enemy(agent->field, body))
        rn_wake(agent->field, body);
    if (rn_is_hostile(agent, body) && rn_is_valid_target(agent, body))
        *nearest = (NearestBody){body, square};
}

static NearestBody nobody_within(double range) {
    return (NearestBody){RN_NONE, range * range * (1 + 1e-12)};
}

/* Looks in a box that doubles until it holds the nearest, so that a thick fight stays cheap. */
static void search_grid(const RnAgent *agent, const RnGrid *grid, double drift,
                        NearestBody *nearest) {
    RondaVector eye = agent->body->place.position;
    const RondaVector *positions = agent->all->riding->positions;
    for (double reach = grid->count > FEW ? 1 / grid->cells_per_unit : INFINITY;; reach *= 2) {
        double limit = sqrt(nearest->square);
        reach = nearest->body == RN_NONE ? rn_min(reach, limit) : limit;
        RnGridSearch search = rn_grid_search(grid, rn_box_around(eye, reach + drift));
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            consider(agent, item->id, drift > 0 ? positions[item->id] : item->position, nearest);
        if (reach == limit || reach * reach >= nearest->square)
            return;
    }
}

int32_t rn_nearest_player(const RnAgent *agent) {
    const RnField *field = agent->field;
    NearestBody nearest = nobody_within(rn_sensing_range(agent, field->widest_player));
    search_grid(agent, &field->nearby.players, 0, &nearest);
    int32_t met = nearest.body == RN_NONE ? rn_player_in_the_way(agent) : RN_NONE;
    return met != RN_NONE && rn_is_hostile(agent, met) && rn_is_valid_target(agent, met)
               ? met
               : nearest.body;
}

int32_t rn_nearest_structure(const RnAgent *agent) {
    const RnField *field = agent->field;
    if (field->first_structure == field->first_player || rn_setting_of(agent, RN_COWARD) ||
        !rn_factions_hostile(field, agent->body->faction, RN_PLAYERS_FACTION))
        return RN_NONE;
    NearestBody nearest = nobody_within(rn_setting_of(agent, RN_SIEGE_RANGE));
    for (int32_t i = field->first_structure; i < field->first_player; i++)
        consider(agent, i, rn_mark_on(field, i, agent->body->place.position).position, &nearest);
    return nearest.body;
}

int32_t rn_nearest_rival(const RnAgent *agent) {
    RnField *field = agent->field;
    int32_t own = agent->body->faction;
    if (!agent->all->has_rivals[own])
        return RN_NONE;
    NearestBody nearest = nobody_within(rn_sensing_range(agent, field->nearby.widest));
    for (int32_t faction = 0; faction < field->faction_count; faction++) {
        const RnGrid *grid = rn_enemy_grid(field, faction);
        if (grid->count && rn_factions_hostile(field, own, faction))
            search_grid(agent, grid, rn_drift(&field->nearby), &nearest);
    }
    return nearest.body;
}
