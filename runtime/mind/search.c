/* The stages of a search. Each either takes the tick or is over. */
#include "base/angle.h"
#include "base/hash.h"
#include "mind/acts.h"

enum {
    LOOK_TICKS = 120,  /* For a whole turn on the spot. */
    GLANCE_TICKS = 30, /* At each spot that it checks. */
    CORNER_ROUNDS = 2,
    HIDING_ROUNDS = 4,
    SWEEP_ROUNDS = 8,
    MOST_EDGES = 64, /* That it thinks of hiding behind. */
};

static const double golden_angle = 137.5;

/* What looks like chance in a search comes from who is searching. */
static double roll(const RnAgent *agent, int32_t about) {
    return rn_hash_share(
        rn_hash_word(agent->all->riding->seats[agent->index].pacing.dice, (uint64_t)about));
}

/* How far from the place it thinks of looking. */
static double search_reach(const RnAgent *agent) {
    return rn_max(0.75 * rn_setting_of(agent, RN_SIGHT_RANGE), 4 * agent->body->radius);
}

static bool walk_to(const RnAgent *agent, RondaVector point, RnIntent *intent) {
    const RnPathFollower *follower = &agent->mind->follower;
    if (rn_path_is_over(follower) && rn_same(follower->goal.position, point))
        return false;
    rn_act_walk(intent,
                (RnPlace){point, agent->fight->search.place.layer, agent->fight->search.place.z});
    return true;
}

static bool go(const RnAgent *agent, RnIntent *intent) {
    RondaVector place = agent->fight->search.place.position;
    if (walk_to(agent, place, intent))
        return true;
    if (rn_distance(place, agent->body->place.position) > agent->body->radius)
        intent->wish.facing = rn_angle_of(rn_subtract(place, agent->body->place.position));
    return false;
}

static bool look(const RnAgent *agent, RnIntent *intent) {
    if (agent->fight->search.looked++ >= LOOK_TICKS)
        return false;
    double facing = isnan(intent->wish.facing) ? agent->body->facing : intent->wish.facing;
    intent->wish.facing = facing + (roll(agent, 0) < 0.5 ? 360.0 : -360.0) / LOOK_TICKS;
    return true;
}

typedef struct BestCorner {
    RnBox near;
    double rank; /* Of the best so far, by a roll; 1 for none. */
    RondaVector spot;
} BestCorner;

static bool is_hidden(const RnAgent *agent, RnPlace place) {
    const RnOverlay *overlay = &agent->field->overlay;
    RnPlace from = agent->fight->search.place;
    double head = RN_HEAD_SHARE * agent->body->mover->height;
    return rn_blocks(overlay, RN_STOPS_EYES, rn_place_raised(from, head),
                     rn_place_raised(place, head));
}

/* Tries just round a corner, on both sides. `number` tells it from the others. */
static void try_corner(const RnAgent *agent, RondaVector corner, int32_t number, BestCorner *best) {
    const RnSearch *search = &agent->fight->search;
    for (int side = 0; side < 2; side++) {
        double past = rn_angle_of(rn_subtract(corner, search->place.position)) + (side ? 45 : -45);
        RnPlace hidden = search->place;
        hidden.position =
            rn_add(corner, rn_scale(rn_direction(past),
                                    3 * agent->body->radius + agent->field->scene->scale));
        double rank = roll(agent, (number * 2 + side) * CORNER_ROUNDS + search->round);
        if (rank < best->rank && rn_box_holds(best->near, corner) && is_hidden(agent, hidden) &&
            rn_path_length(agent, hidden) <= 3 * search_reach(agent)) {
            best->rank = rank;
            best->spot = hidden.position;
        }
    }
}

static void try_walls(const RnAgent *agent, BestCorner *best) {
    const RnWalls *walls = &agent->field->scene->walls;
    RnBoxSearch edges = rn_search_box(&walls->edge_tree, best->near);
    for (int32_t i, tried = 0; tried < MOST_EDGES && (i = rn_search_next(&edges)) != RN_NONE;
         tried++) {
        try_corner(agent, walls->edges[i].segment.from, 2 * i, best);
        try_corner(agent, walls->edges[i].segment.to, 2 * i + 1, best);
    }
}

/* Among models, its navmesh shows where the corners are. */
static void try_mesh(const RnAgent *agent, BestCorner *best) {
    const RnMesh *mesh = rn_nav_mesh(agent->field->overlay.nav, agent->body->mover);
    RnBoxSearch polygons = rn_search_box(&mesh->tree, best->near);
    for (int32_t i, tried = 0; tried < MOST_EDGES && (i = rn_search_next(&polygons)) != RN_NONE;)
        for (int32_t k = mesh->vertices_start[i]; k < mesh->vertices_start[i + 1]; k++) {
            const RnVertex *vertex = &mesh->vertices.items[mesh->vertices_held[k]];
            if (vertex->polygon != i || !rn_is_corner(vertex) ||
                fabs(vertex->z - agent->fight->search.place.z) > mesh->body.height)
                continue;
            try_corner(agent, vertex->position, mesh->vertices_held[k], best);
            tried++;
        }
}

/* Just round the end of a nearby wall, out of sight of the place. */
static bool find_corner(const RnAgent *agent, RondaVector *spot) {
    BestCorner best = {rn_box_around(agent->fight->search.place.position, search_reach(agent)), 1,
                       *spot};
    (agent->field->scene->models ? try_mesh : try_walls)(agent, &best);
    *spot = best.spot;
    return best.rank < 1;
}

/* The hiding places that it thinks of, nearest to the place first. */
typedef struct HidingPlaces {
    int32_t areas[HIDING_ROUNDS + 1]; /* The last is room for one that is too far. */
    double distances[HIDING_ROUNDS + 1];
    int32_t count;
} HidingPlaces;

static void rank_hiding_place(HidingPlaces *near, int32_t area, double distance) {
    int32_t i = near->count;
    for (; i && near->distances[i - 1] > distance; i--) {
        near->areas[i] = near->areas[i - 1];
        near->distances[i] = near->distances[i - 1];
    }
    near->areas[i] = area;
    near->distances[i] = distance;
    near->count += near->count < HIDING_ROUNDS;
}

static HidingPlaces list_hiding_places(const RnAgent *agent) {
    const RnScene *scene = agent->field->scene;
    RnPlace place = agent->fight->search.place;
    HidingPlaces near = {0};
    RnBoxSearch areas =
        rn_search_box(&scene->areas.wall_tree, rn_box_around(place.position, search_reach(agent)));
    for (int32_t i; scene->has_hiding && (i = rn_search_next(&areas)) != RN_NONE;) {
        const RnWall *area = &scene->areas.walls[i];
        RondaVector nearest = {rn_clamp(place.position.x, area->box.least.x, area->box.most.x),
                               rn_clamp(place.position.y, area->box.least.y, area->box.most.y)};
        if (scene->covers[i].hides && area->layer == place.layer &&
            rn_is_beside(scene, area, rn_body_slice(agent->body->mover, place)))
            rank_hiding_place(&near, i, rn_distance(nearest, place.position));
    }
    return near;
}

/* The middle of each hiding place, or a corner of one that has no middle; then behind walls. */
static bool find_cover(const RnAgent *agent, RondaVector *spot) {
    HidingPlaces near = list_hiding_places(agent);
    if (agent->fight->search.round >= near.count)
        return find_corner(agent, spot);
    const RnWalls *areas = &agent->field->scene->areas;
    const RnWall *area = &areas->walls[near.areas[agent->fight->search.round]];
    RondaVector middle = rn_mix(area->box.least, area->box.most, 0.5);
    *spot = rn_wall_holds(areas, area->index, middle) ? middle : area->points[0];
    return true;
}

/* On a widening spiral about the place, as far along as it can walk straight. */
static bool find_sweep(const RnAgent *agent, RondaVector *spot) {
    const RnSearch *search = &agent->fight->search;
    RondaVector way = rn_direction(roll(agent, 1) * 360 + golden_angle * search->round);
    double distance = search_reach(agent) * (search->round + 2) / (SWEEP_ROUNDS + 1);
    RondaVector aim = rn_add(search->place.position, rn_scale(way, distance));
    for (int halvings = 0; halvings < 3; halvings++) {
        *spot = rn_mix(agent->body->place.position, aim, 1.0 / (1 << halvings));
        if (rn_can_go_straight(agent->field, agent->body, *spot))
            return true;
    }
    *spot = agent->body->place.position;
    return true;
}

static bool visit_spots(const RnAgent *agent, int32_t rounds,
                        bool (*find)(const RnAgent *, RondaVector *), RnIntent *intent) {
    RnSearch *search = &agent->fight->search;
    if (search->looked >= GLANCE_TICKS) {
        search->round++;
        search->looked = 0;
        search->has_spot = false;
    }
    if (search->round >= rounds || agent->body->place.layer != search->place.layer ||
        (!search->has_spot && !find(agent, &search->spot)))
        return false;
    search->has_spot = true;
    if (!walk_to(agent, search->spot, intent))
        intent->wish.facing = agent->body->facing + (search->looked++ < GLANCE_TICKS / 3 ? -4 : 4);
    return true;
}

static bool check_corners(const RnAgent *agent, RnIntent *intent) {
    return visit_spots(agent, list_hiding_places(agent).count + CORNER_ROUNDS, find_cover, intent);
}

static bool sweep(const RnAgent *agent, RnIntent *intent) {
    return visit_spots(agent, SWEEP_ROUNDS, find_sweep, intent);
}

static bool ask_game(const RnAgent *agent, RnIntent *intent) {
    return rn_ask_game(agent, RONDA_SOCKET_STAGE, 0, 0, intent) == RONDA_OUTCOME_RUNNING;
}

/* In the order of the table's choices. */
static bool (*const stages[])(const RnAgent *, RnIntent *) = {go, look, check_corners, sweep,
                                                              ask_game};

void rn_act_search(const RnAgent *agent, RnIntent *intent) {
    RnSearch *search = &agent->fight->search;
    const RnArchetype *archetype = agent->mind->archetype;
    while (search->stage < archetype->stage_count) {
        if (stages[archetype->stages[search->stage]](agent, intent))
            return;
        *search =
            (RnSearch){.place = search->place, .ends = search->ends, .stage = search->stage + 1};
    }
}

void rn_search_watch_clock(const RnAgent *agent, const RnIntent *intent) {
    RnSearch *search = &agent->fight->search;
    const RnMind *mind = agent->mind;
    bool arrived = rn_path_is_over(&mind->follower) &&
                   rn_same(mind->follower.goal.position, search->place.position);
    bool on_its_way = mind->claim == RONDA_CLAIM_DANGER ||
                      (intent->wish.motion == RONDA_MOTION_WALK &&
                       rn_same(intent->wish.destination, search->place.position));
    bool timed = mind->reason == RONDA_REASON_ORDER && mind->own_order.duration != RN_NONE;
    if (search->ends == RN_NONE && (arrived || !on_its_way))
        search->ends =
            agent->tick + (timed ? mind->own_order.duration : rn_ticks_of(agent, RN_SEARCH_TIME));
}
