/* The stages of a search. Each either takes the tick or is over. */
#include "base/angle.h"
#include "base/hash.h"
#include "mind/acts.h"

enum {
    LOOK_TICKS = 120,  /* For a whole turn on the spot. */
    GLANCE_TICKS = 30, /* At each spot that it checks. */
    CORNER_ROUNDS = 2,
    SWEEP_ROUNDS = 8,
    MOST_EDGES = 64, /* That it thinks of hiding behind. */
};

static const double golden_angle = 137.5;

/* What looks like chance in a search comes from who is searching. */
static double whim(const RnSelf *self, int32_t about) {
    return rn_hash_share(
        rn_hash_word(self->all->riding->seats[self->index].gait.dice, (uint64_t)about));
}

/* How far from the place it thinks of looking. */
static double search_reach(const RnSelf *self) {
    return rn_max(0.75 * rn_own(self, RN_SIGHT_RANGE), 4 * self->body->radius);
}

static bool walk_to(const RnSelf *self, RondaVector point, RnIntent *intent) {
    const RnWalk *walk = &self->mind->walk;
    if (rn_walk_is_over(walk) && rn_same(walk->goal.position, point))
        return false;
    rn_act_walk(intent, (RnPlace){point, self->fight->search.place.layer});
    return true;
}

static bool go(const RnSelf *self, RnIntent *intent) {
    RondaVector place = self->fight->search.place.position;
    if (walk_to(self, place, intent))
        return true;
    if (rn_distance(place, self->body->place.position) > self->body->radius)
        intent->wish.facing = rn_angle_of(rn_subtract(place, self->body->place.position));
    return false;
}

static bool look(const RnSelf *self, RnIntent *intent) {
    if (self->fight->search.looked++ >= LOOK_TICKS)
        return false;
    double facing = isnan(intent->wish.facing) ? self->body->facing : intent->wish.facing;
    intent->wish.facing = facing + (whim(self, 0) < 0.5 ? 360.0 : -360.0) / LOOK_TICKS;
    return true;
}

/* Just round the end of a nearby wall, out of sight of the place. */
static bool find_corner(const RnSelf *self, RondaVector *spot) {
    const RnSearch *search = &self->fight->search;
    const RnWalls *walls = &self->field->scene->walls;
    RnBox near =
        rn_box_grow((RnBox){search->place.position, search->place.position}, search_reach(self));
    RnBoxSearch edges = rn_search_box(&walls->edge_tree, near);
    double best = 1;
    for (int32_t i, tried = 0; tried < MOST_EDGES && (i = rn_search_next(&edges)) != RN_NONE;
         tried++) {
        for (int side = 0; side < 4; side++) {
            RondaVector corner =
                side / 2 ? walls->edges[i].segment.to : walls->edges[i].segment.from;
            double past =
                rn_angle_of(rn_subtract(corner, search->place.position)) + (side % 2 ? 45 : -45);
            RnPlace hidden = {
                rn_add(corner, rn_scale(rn_direction(past), 3 * self->body->radius + 1)),
                search->place.layer};
            double rank = whim(self, (i * 4 + side) * CORNER_ROUNDS + search->round);
            if (rank < best && rn_box_holds(near, corner) &&
                rn_blocks(&self->field->overlay, RN_STOPS_EYES, search->place, hidden.position) &&
                rn_way_length(self, hidden) <= 3 * search_reach(self)) {
                best = rank;
                *spot = hidden.position;
            }
        }
    }
    return best < 1;
}

/* On a widening spiral about the place, as far along as it can walk straight. */
static bool find_sweep(const RnSelf *self, RondaVector *spot) {
    const RnSearch *search = &self->fight->search;
    RondaVector way = rn_direction(whim(self, 1) * 360 + golden_angle * search->round);
    double distance = search_reach(self) * (search->round + 2) / (SWEEP_ROUNDS + 1);
    RondaVector aim = rn_add(search->place.position, rn_scale(way, distance));
    for (int halvings = 0; halvings < 3; halvings++) {
        *spot = rn_mix(self->body->place.position, aim, 1.0 / (1 << halvings));
        if (rn_walk_is_straight(self->field, self->body, *spot))
            return true;
    }
    *spot = self->body->place.position;
    return true;
}

static bool visit_spots(const RnSelf *self, int32_t rounds,
                        bool (*find)(const RnSelf *, RondaVector *), RnIntent *intent) {
    RnSearch *search = &self->fight->search;
    if (search->looked >= GLANCE_TICKS) {
        search->round++;
        search->looked = 0;
        search->has_spot = false;
    }
    if (search->round == rounds || self->body->place.layer != search->place.layer ||
        (!search->has_spot && !find(self, &search->spot)))
        return false;
    search->has_spot = true;
    if (!walk_to(self, search->spot, intent))
        intent->wish.facing = self->body->facing + (search->looked++ < GLANCE_TICKS / 3 ? -4 : 4);
    return true;
}

static bool check_corners(const RnSelf *self, RnIntent *intent) {
    return visit_spots(self, CORNER_ROUNDS, find_corner, intent);
}

static bool sweep(const RnSelf *self, RnIntent *intent) {
    return visit_spots(self, SWEEP_ROUNDS, find_sweep, intent);
}

static bool ask_game(const RnSelf *self, RnIntent *intent) {
    return rn_ask_game(self, RONDA_SOCKET_STAGE, 0, 0, intent) == RONDA_OUTCOME_RUNNING;
}

/* In the order of the table's choices. */
static bool (*const stages[])(const RnSelf *, RnIntent *) = {go, look, check_corners, sweep,
                                                             ask_game};

void rn_act_search(const RnSelf *self, RnIntent *intent) {
    RnSearch *search = &self->fight->search;
    const RnBreed *breed = self->mind->breed;
    while (search->stage < breed->stage_count) {
        if (stages[breed->stages[search->stage]](self, intent))
            return;
        *search =
            (RnSearch){.place = search->place, .ends = search->ends, .stage = search->stage + 1};
    }
}

void rn_search_watch_clock(const RnSelf *self, const RnIntent *intent) {
    RnSearch *search = &self->fight->search;
    const RnMind *mind = self->mind;
    bool arrived =
        rn_walk_is_over(&mind->walk) && rn_same(mind->walk.goal.position, search->place.position);
    bool on_its_way = mind->claim == RONDA_CLAIM_DANGER ||
                      (intent->wish.motion == RONDA_MOTION_WALK &&
                       rn_same(intent->wish.destination, search->place.position));
    if (search->ends == RN_NONE && (arrived || !on_its_way))
        search->ends = self->tick + rn_own_ticks(self, RN_SEARCH_TIME);
}
