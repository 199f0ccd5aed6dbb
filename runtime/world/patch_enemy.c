/* The rules of a patch for enemies: their routes, what they have in mind, and their bodies.
 *
 * One whose link or node has moved or gone walks to the node that it was making for, or else to
 * the one that it left, or else to the nearest. One that has not begun its patrol is put there. */
#include "mind/orders.h"
#include "mind/states.h"
#include "patrol/pose.h"
#include "world/patch.h"

enum {
    /* A route with no timetable is followed leg by leg, so in an older world a new enemy on one
     * starts from its node. */
    LONGEST_CATCHING_UP = 3600 * RONDA_TICKS_PER_SECOND,
};

static const double rounding = 1e-9;

static int64_t clock_of(const RnRiding *riding, const RnSeat *seat) {
    return seat->offset + (seat->parked ? 0 : riding->tick);
}

static int32_t find_leg(const RnRails *rails, int32_t from, int32_t to) {
    const RnStop *stop = &rails->stops[from];
    for (int32_t leg = stop->first_leg; leg < stop->first_leg + stop->leg_count; leg++)
        if (rails->graph->links[leg].to == to)
            return leg;
    return RN_NONE;
}

/* The node, unless an edit has taken it off the route of a seat's enemy. */
static int32_t if_on_route(const RnPatch *patch, int32_t i, int32_t node) {
    const RnNode *nodes = patch->world->graph.nodes;
    int32_t start = patch->world->riding.seats[i].pacing.start;
    return node != RN_NONE && (patch->former[i].away || nodes[node].route == nodes[start].route)
               ? node
               : RN_NONE;
}

static bool patch_pacing(const RnPatch *patch, RnPacing *pacing) {
    int32_t entries = patch->world->riding.timetable.entries.count;
    pacing->entry = pacing->entry < entries ? pacing->entry : entries - 1;
    pacing->start = rn_patched(patch, RN_LISTED_NODES, pacing->start);
    return pacing->start != RN_NONE;
}

bool rn_patch_seat(RnPatch *patch, int32_t i, const RnSeat *saved) {
    RnRiding *riding = &patch->world->riding;
    RnSeat *seat = &riding->seats[i];
    RnFormerSeat *former = &patch->former[i];
    RnPacing pacing = saved->pacing;
    if (i < patch->world->placed_count)
        pacing = seat->pacing;
    else
        former->stranded = !patch_pacing(patch, &pacing);
    if (former->stranded) {
        pacing.start = 0;
        *seat = (RnSeat){.rider.leg = RN_NONE, .parked = true, .pacing = pacing};
        return former->from_game;
    }
    *seat = (RnSeat){saved->rider,   saved->offset, saved->parked,
                     saved->stalled, pacing,        seat->head_start};

    RnRider *rider = &seat->rider;
    int32_t node = if_on_route(patch, i, rn_patched(patch, RN_LISTED_NODES, rider->node));
    former->heading = if_on_route(patch, i, former->heading);
    former->lost = node == RN_NONE || (rider->duration && !riding->rails.stops[node].leg_count);
    if (!former->lost && rider->leg != RN_NONE) {
        rider->leg = find_leg(&riding->rails, node, former->heading);
        former->lost = rider->leg == RN_NONE ||
                       rider->piece >= rn_piece_count(riding->rails.graph, rider->leg);
    }
    former->heading = former->heading == RN_NONE ? node : former->heading;
    rider->node = node;
    rider->piece = rider->leg == RN_NONE ? 0 : rider->piece;
    if (former->lost)
        *rider = (RnRider){.began = clock_of(riding, seat),
                           .came = rider->facing,
                           .facing = rider->facing,
                           .turned = rider->facing,
                           .node = pacing.start,
                           .leg = RN_NONE};
    return true;
}

/* How long a new enemy is taken to have been in the world. */
static int64_t age_of_new(const RondaWorld *world, int32_t i) {
    const RnPacing *pacing = &world->riding.seats[i].pacing;
    const RnRoute *route = &world->graph.routes[world->graph.nodes[pacing->start].route];
    bool timetabled = !route->varies && pacing->turn == 0;
    return timetabled || world->tick <= LONGEST_CATCHING_UP ? world->tick : 0;
}

void rn_patch_new_seats(RnPatch *patch) {
    RnRiding *riding = &patch->world->riding;
    for (int32_t i = 0; i < patch->world->placed_count; i++) {
        if (patch->former[i].kept)
            continue;
        int64_t age = age_of_new(patch->world, i);
        rn_riding_seat(riding, i, riding->seats[i].head_start + (age < 0 ? 0 : age), riding->tick);
    }
}

static void patch_fight(const RnPatch *patch, RnFight *fight) {
    fight->target = rn_patched_body(patch, fight->target);
    fight->grudge = rn_patched_body(patch, fight->grudge);
    fight->last_player = rn_patched_body(patch, fight->last_player);
    fight->arms.victim = rn_patched_body(patch, fight->arms.victim);
    fight->ring_slot.target = rn_patched_body(patch, fight->ring_slot.target);
    if (fight->target == RN_NONE)
        fight->sees = fight->in_reach = false;
    if (fight->arms.victim == RN_NONE)
        fight->arms.victim = fight->arms.burst_left = fight->arms.lunge_left = 0;
    if (fight->ring_slot.target == RN_NONE)
        fight->ring_slot = rn_no_fight.ring_slot;
}

static void flatten(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    agent->body->place.z = mind->home.z = mind->lift = 0;
    mind->follower.leap.from.z = mind->follower.leap.to.z = 0;
    mind->breath = (RnBreath){0};
    mind->hop = 0;
}

void rn_patch_mind(RnPatch *patch, const RnAgent *agent) {
    RnMind *mind = agent->mind;
    patch_fight(patch, agent->fight);
    agent->body->course.foe = rn_patched_body(patch, agent->body->course.foe);
    mind->master = rn_patched_body(patch, mind->master);
    mind->ignored = rn_patched_body(patch, mind->ignored);
    mind->leaf = rn_patched(patch, RN_LISTED_BRANCHES, mind->leaf);
    int32_t order = rn_patched(patch, RN_LISTED_ORDERS, mind->order);
    if (order == RN_NONE && mind->order != RN_NONE) {
        rn_patch_tell(patch, RONDA_CHANGE_DROPPED, "order", agent->body->name);
        mind->order_ends = RN_NONE;
    }
    mind->order = order;
    if (!agent->all->riding->movers)
        flatten(agent);
}

static void forget_path(const RnAgent *agent) {
    rn_forget_path(&agent->mind->follower);
    rn_stop_coasting(&agent->body->course);
    agent->mind->follower.partial = agent->mind->follower.settled = false;
}

static void put(const RnAgent *agent, RnPlace place) {
    agent->body->place = place;
    agent->mind->follower.leaping = false;
    forget_path(agent);
    agent->all->riding->positions[agent->index] = place.position;
    rn_riding_show(agent->all->riding, agent->index, place, agent->body->facing);
}

static void move_at_once(RnPatch *patch, const RnAgent *agent, RnPlace place) {
    put(agent, place);
    rn_patch_tell(patch, RONDA_CHANGE_MOVED, "enemy", agent->body->name);
}

/* From the side, anyone can have fallen into water. */
static bool is_walled_in(const RnAgent *agent, RnPlace place) {
    RnMover mover = *agent->body->mover;
    mover.swims |= rn_is_grounded(&mover, agent->field->scene);
    return rn_is_embedded(agent->field->scene, &mover, place);
}

/* Among models, an edit may have raised or lowered the floor of one on foot, or taken it away. */
static bool find_floor(const RnAgent *agent, RnPlace *place) {
    const RnScene *scene = agent->field->scene;
    if (!rn_walks_on_models(agent->body->mover, scene) || agent->mind->hop)
        return true;
    return rn_come_to_rest(scene, agent->body->mover, place);
}

static void get_out_of_walls(RnPatch *patch, const RnAgent *agent) {
    RnPathFollower *follower = &agent->mind->follower;
    follower->leaping &= !is_walled_in(agent, follower->leap.to);
    RnPlace place = agent->body->place;
    bool floored = follower->leaping || find_floor(agent, &place);
    if (follower->leaping || (floored && !is_walled_in(agent, place))) {
        if (!rn_is_at(agent->body->mover, agent->field->scene, agent->body->place, place))
            move_at_once(patch, agent, place);
        return;
    }
    bool freed = floored && rn_free_from_walls(agent->field, agent->body->mover, &place);
    move_at_once(patch, agent, freed ? place : agent->mind->home);
    if (!agent->mind->routed && is_walled_in(agent, agent->mind->home))
        agent->mind->home = agent->body->place;
}

/* The nearest on its own route, and on its layer if any is. */
static int32_t nearest_node(const RnRails *rails, int32_t start, RnPlace place) {
    const RnNode *nodes = rails->graph->nodes;
    int32_t nearest = start;
    double least = INFINITY;
    for (int32_t i = rails->graph->routes[nodes[start].route].first; i != RN_NONE;
         i = nodes[i].next_member) {
        RnPlace stop = rn_stop_place(&rails->stops[i]);
        stop.z = rails->graph->scene->models ? stop.z : place.z;
        double distance =
            rn_places_apart(stop, place) + (nodes[i].layer == place.layer ? 0 : RN_DISTANCE_LIMIT);
        if (nodes[i].reached && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* Gives a parked seat's rider the node that it was heading for, or else the nearest. */
static void restart_route(const RnPatch *patch, const RnAgent *agent) {
    RnRiding *riding = agent->all->riding;
    RnSeat *seat = &riding->seats[agent->index];
    int32_t node = patch->former[agent->index].heading;
    if (node == RN_NONE)
        node = nearest_node(&riding->rails, seat->pacing.start, agent->body->place);
    seat->rider = rn_rider_from(node, &seat->pacing, &riding->rails);
    seat->offset = 0;
}

static bool has_way_home(const RnAgent *agent, RnPlace from) {
    RnBody body = *agent->body;
    body.place = from;
    RnGoal home = {rn_as_planned(body.mover, agent->field->scene, agent->mind->home),
                   .exactly = true, .reckless = true};
    return rn_path_to(agent->field, &body, home).count;
}

/* One that has not begun its patrol simply waits at the new start of it. */
static void move_idler(RnPatch *patch, const RnAgent *agent) {
    RnRiding *riding = agent->all->riding;
    rn_riding_seat(riding, agent->index, riding->seats[agent->index].head_start, riding->tick);
    rn_riding_park(riding, agent->index);
    rn_take_home_from_rails(agent);
    agent->body->facing = riding->facings[agent->index];
    if (!rn_same_place(agent->body->place, rn_riding_place(riding, agent->index)))
        move_at_once(patch, agent, rn_riding_place(riding, agent->index));
}

static void send_to_route(RnPatch *patch, const RnAgent *agent, RnPlace former_home) {
    if (patch->catalogue.reshaped)
        get_out_of_walls(patch, agent);
    if (!has_way_home(agent, is_walled_in(agent, former_home) ? agent->body->place : former_home))
        move_at_once(patch, agent, agent->mind->home);
    rn_patch_tell(patch, RONDA_CHANGE_REROUTED, "enemy", agent->body->name);
    if (agent->mind->state == RONDA_STATE_PATROL)
        rn_change_state(agent, RONDA_STATE_RETURN, RONDA_REASON_LED_OFF);
}

/* One that follows its route on foot needs only a node to make for, on a layer that there is. */
static void patch_march(RnPatch *patch, const RnAgent *agent) {
    const RnRails *rails = &agent->all->riding->rails;
    const RnRider *rider = &agent->all->riding->seats[agent->index].rider;
    if (patch->former[agent->index].lost ||
        (!rider->duration && rails->stops[rider->node].leg_count)) {
        restart_route(patch, agent);
        rn_patch_tell(patch, RONDA_CHANGE_REROUTED, "enemy", agent->body->name);
    }
    const RnStop *stop = &rails->stops[rider->node];
    RnGoal node = {rn_stop_place(stop), .reckless = true};
    if (stop->layer != agent->body->place.layer &&
        !rn_path_to(agent->field, agent->body, node).count)
        move_at_once(patch, agent, node.place);
}

/* What a rider has not yet begun to do, it does as the level now says. A straight link is finished
 * at the former speed. On a bent one the new speed holds at once, which may shift it a little. */
static void refresh_rider(RnSeat *seat, const RnRiding *riding, const RnPacing *former) {
    RnRider *rider = &seat->rider;
    const RnRails *rails = &riding->rails;
    const RnStop *stop = &rails->stops[rider->node];
    bool sets_off = clock_of(riding, seat) == rider->began;
    if (rider->leg == RN_NONE) {
        rider->facing = isnan(stop->facing) ? rider->came : stop->facing;
    } else if (rn_rider_path(rider, rails)) {
        if (sets_off || former->speed != seat->pacing.speed)
            rn_rider_change_speed(rider, former, seat->pacing.speed, rails, clock_of(riding, seat));
    } else if (sets_off) {
        rider->duration = rn_leg_ticks(rails, stop, rider->leg, seat->pacing.speed);
        if (!isnan(rails->legs[rider->leg].heading))
            rider->facing = rider->came = rails->legs[rider->leg].heading;
    }
}

/* Where a seat's clock puts its enemy; or, for one off the rails, its home. */
static RnPlace rail_place(const RnRiding *riding, int32_t i) {
    RnRailPose pose = rn_rail_pose(riding, i);
    return riding->seats[i].parked ? pose.base : pose.place;
}

/* How far from its rails an enemy may be and yet be on them. A change of speed while it was off
 * them may have shifted its rider from its home by up to a stride. */
static double slack_of(const RnRiding *riding, const RnSeat *seat) {
    double stride =
        seat->pacing.speed * riding->rails.stops[seat->rider.node].pace / RONDA_TICKS_PER_SECOND;
    return seat->parked ? stride : rounding * riding->rails.graph->scene->scale;
}

/* Whether the rails would still have an enemy where it was, at the speed that it had. */
static bool keeps_rider(RnPatch *patch, int32_t i, RnPlace was) {
    RnRiding *riding = &patch->world->riding;
    RnSeat *seat = &riding->seats[i];
    const RnStop *stop = &riding->rails.stops[seat->rider.node];
    if (patch->former[i].lost || (!seat->rider.duration && stop->leg_count))
        return false;
    RnPacing pacing = seat->pacing;
    seat->pacing.speed = patch->former[i].speed > 0 ? patch->former[i].speed : pacing.speed;
    RnPacing former = seat->pacing;
    RnPlace is = rail_place(riding, i);
    seat->pacing = pacing;
    bool same_storey =
        !riding->rails.graph->scene->models || fabs(was.z - is.z) < riding->movers[i]->height / 2;
    if (was.layer != is.layer || !same_storey ||
        rn_distance(was.position, is.position) > slack_of(riding, seat))
        return false;
    refresh_rider(seat, riding, &former);
    return true;
}

/* One of the game's whose route has gone stands guard where it is. */
static void strand(RnPatch *patch, const RnAgent *agent) {
    RnMind *mind = agent->mind;
    if (!mind->routed)
        return;
    put(agent, patch->former[agent->index].place);
    mind->home = agent->body->place;
    mind->routed = false;
    mind->order = RN_NONE;
    if (mind->state == RONDA_STATE_PATROL)
        rn_change_state(agent, RONDA_STATE_IDLE, RONDA_REASON_LED_OFF);
    rn_patch_tell(patch, RONDA_CHANGE_REROUTED, "enemy", agent->body->name);
}

static void patch_route(RnPatch *patch, int32_t i) {
    RnMinds *minds = &patch->world->minds;
    RnRiding *riding = minds->riding;
    const RnSeat *seat = &riding->seats[i];
    const RnMind *mind = rn_mind_if_begun(minds, i);
    if (mind && (!mind->routed || !rn_is_alive(&minds->field.bodies.items[i])))
        return;
    if (seat->parked && seat->pacing.entry == RN_NONE) {
        RnAgent marcher = rn_agent(minds, i);
        patch_march(patch, &marcher);
        return;
    }
    RnPlace was = mind && seat->parked ? mind->home : patch->former[i].place;
    bool kept = keeps_rider(patch, i, was);
    RnPlace is = rail_place(riding, i);
    is.z = rn_is_aloft(&minds->identities[i].archetype->mover, minds->field.scene) ? is.z : was.z;
    bool retimed = patch->former[i].speed > 0 && patch->former[i].speed != seat->pacing.speed;
    if (kept && rn_places_apart(was, is) <= (retimed ? 0 : slack_of(riding, seat)))
        return;
    RnAgent agent = rn_agent(minds, i);
    if (seat->parked && agent.mind->state == RONDA_STATE_IDLE) {
        move_idler(patch, &agent);
        return;
    }
    bool rode = rn_is_riding(&agent);
    if (rode) {
        rn_riding_park(riding, i);
        put(&agent, (RnPlace){was.position, was.layer, riding->movers ? was.z : 0});
    }
    if (!kept)
        restart_route(patch, &agent);
    rn_take_home_from_rails(&agent);
    if (rode && rn_same_place(agent.body->place, agent.mind->home))
        rn_riding_board(riding, i, riding->tick, NULL);
    else if (!kept)
        send_to_route(patch, &agent, was);
}

/* One that cannot walk to its post is put there. */
static void patch_camera(RnPatch *patch, const RnAgent *agent) {
    if (!agent->mind->routed || rn_is_riding(agent) || !rn_is_alive(agent->body))
        return;
    if (rn_order_is(agent, RN_ORDER_GO) || rn_order_is(agent, RN_ORDER_ROUTE))
        agent->mind->order = RN_NONE;
    if (!rn_same_place(agent->body->place, agent->mind->home))
        move_at_once(patch, agent, agent->mind->home);
}

static void patch_body(RnPatch *patch, const RnAgent *agent) {
    const RnArchetype *archetype = agent->mind->archetype;
    const RnProfile *calm = rn_archetype_profile(archetype, 0, archetype->phases[0].carried[0]);
    RnBody *body = agent->body;
    bool resized = body->radius != rn_profile_value(calm, RN_RADIUS);
    body->radius = rn_profile_value(calm, RN_RADIUS);
    rn_patch_health(body, rn_profile_value(calm, RN_HEALTH));
    if (rn_is_riding(agent) || !(resized || patch->catalogue.reshaped))
        return;
    forget_path(agent);
    if (rn_is_alive(body) && !(agent->mind->routed && agent->mind->state == RONDA_STATE_IDLE))
        get_out_of_walls(patch, agent);
}

void rn_patch_enemies(RnPatch *patch) {
    RondaWorld *world = patch->world;
    RnMinds *minds = &world->minds;
    if (patch->catalogue.reshaped)
        memset(minds->field.planning.destinations, 0, sizeof minds->field.planning.destinations);
    for (int32_t i = 0; i < world->riding.count; i++) {
        if (!patch->former[i].kept) {
            rn_delay_start(minds, i, age_of_new(world, i));
            continue;
        }
        if (rn_mind_if_begun(minds, i)) {
            RnAgent agent = rn_agent(minds, i);
            if (patch->former[i].stranded)
                strand(patch, &agent);
            patch_body(patch, &agent);
        }
        patch_route(patch, i);
        if (rn_mind_if_begun(minds, i) && minds->identities[i].archetype->mover.fixed) {
            RnAgent agent = rn_agent(minds, i);
            patch_camera(patch, &agent);
        }
    }
    rn_riding_resume(&world->riding);
}
