/* Poses on the rails, in a level where heights matter. */
#include "patrol/pose.h"

bool rn_has_relief(const RnGraph *graph) {
    bool found = graph->courses || rn_value(graph->defaults, RN_MOVES);
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE)
        found = found || rn_value(type, RN_MOVES);
    for (const RnNode *node = graph->nodes; !found && node < graph->nodes + graph->node_count;
         node++)
        found =
            !node->plain && (rn_value(node->element, RN_MOVES) || rn_value(node->element, RN_Z));
    return found;
}

/* A route is laid for the widest of its enemies, and a smaller one stands lower. */
static RnPlace place_of_node(const RnGraph *graph, const RnMover *mover, int32_t node) {
    if (graph->scene->models)
        return graph->courses->footings[node];
    RnPlace place = {rn_graph_footing(graph, node), graph->nodes[node].layer, 0};
    if (!graph->scene->side)
        place.z = graph->nodes[node].plain ? 0 : rn_number(graph->nodes[node].element, RN_Z);
    else if (mover->moves != RN_FLIES)
        place.position.y += rn_graph_mover(graph, node)->radius - mover->radius;
    return place;
}

static RnPlace place_of_bend(const RnGraph *graph, const RnMover *mover, int32_t node,
                             const RnLinkPoint *bend) {
    RnPlace place = bend->place;
    if (rn_is_grounded(mover, graph->scene))
        place.position.y += rn_graph_mover(graph, node)->radius - mover->radius;
    return place;
}

/* A link is taken in a whole number of hops. */
static void take_hops(RnRailPose *pose, const RnScene *scene, const RnMover *mover,
                      int64_t duration, double share) {
    double each = rn_hop_ticks(mover, scene->gravity);
    double hops = rn_max(1, floor((double)duration / each + 0.5));
    pose->hop = share * hops - floor(share * hops);
    pose->hop_pace = hops / (double)duration;
}

/* A flyer keeps a straight line between its heights at the nodes, as validation has it. */
static double flying_height(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to,
                            double share) {
    from.z += rn_ground_height(scene, from) + mover->altitude;
    to.z += rn_ground_height(scene, to) + mover->altitude;
    RnPlace place = rn_places_mix(from, to, share);
    return rn_max(place.z, rn_ground_height(scene, place));
}

static void add_relief(RnRailPose *pose, const RnScene *scene, const RnMover *mover, double share) {
    if (scene->side) {
        pose->base.position =
            rn_passage_point(pose->passage, pose->from.position, pose->to.position, share);
        pose->place = pose->base;
        if (pose->hop > 0 && pose->passage.kind == RN_STRAIGHT)
            pose->place.position.y -=
                rn_arc_height(rn_side_hop_height(scene, mover, pose->from, pose->to), pose->hop);
        return;
    }
    if (scene->models) {
        pose->base.z = rn_passage_place(pose->passage, pose->from, pose->to, share).z;
        bool on_floor = mover->moves != RN_FLIES && pose->leapt <= 0;
        pose->base.z = on_floor ? rn_floor_underfoot(scene, mover, pose->base) : pose->base.z;
        pose->place = pose->base;
        pose->place.z += on_floor ? rn_top_hop(scene, mover, pose->base, pose->hop) : 0;
        return;
    }
    pose->lift = rn_places_mix(pose->from, pose->to, share).z;
    pose->base.z = mover->moves == RN_FLIES
                       ? flying_height(scene, mover, pose->from, pose->to, share)
                       : rn_top_surface(scene, mover, pose->base) + pose->lift;
    pose->place = pose->base;
    pose->place.z += rn_top_hop(scene, mover, pose->base, pose->hop);
}

/* Seen from the top, a gap is a leap that takes as long as walking it would. */
static void take_piece(RnRailPose *pose, const RnPieceTimes *times, const RnRider *rider,
                       int64_t elapsed) {
    pose->from = times->start[0].place;
    pose->to = times->start[1].place;
    pose->passage = times->start->onward;
    if (pose->passage.kind == RN_STRAIGHT)
        return;
    pose->leapt = (int32_t)rn_min((double)elapsed, INT32_MAX - 2);
    if (pose->passage.ticks)
        return;
    pose->leapt++; /* It is over the gap from the interval's first tick. */
    pose->passage.ticks = (int32_t)rn_min((double)rider->duration + 1, INT32_MAX);
}

RnRailPose rn_rail_pose(const RnRiding *riding, int32_t index) {
    const RnRails *rails = &riding->rails;
    const RnGraph *graph = rails->graph;
    const RnSeat *seat = &riding->seats[index];
    const RnRider *rider = &seat->rider;
    int64_t clock = seat->offset + (seat->parked ? 0 : riding->tick);
    int64_t elapsed = clock - rider->began;
    RnRailPose pose = {.base = {rn_rider_position(rider, &seat->pacing, rails, clock),
                                rn_rider_layer(rider, rails)}};
    pose.place = pose.base;
    RnPieceTimes times = rn_rider_piece(rider, &seat->pacing, rails);
    if (times.start)
        take_piece(&pose, &times, rider, elapsed);
    if (!riding->movers)
        return pose;
    const RnMover *mover = riding->movers[index];
    double share = rider->leg == RN_NONE ? 0 : rn_piece_share(&times, elapsed);
    if (times.start) {
        pose.from = place_of_bend(graph, mover, rider->node, &times.start[0]);
        pose.to = place_of_bend(graph, mover, rider->node, &times.start[1]);
    } else {
        pose.from = pose.to = place_of_node(graph, mover, rider->node);
    }
    if (!times.start && rider->leg != RN_NONE) {
        pose.to = place_of_node(graph, mover, graph->links[rider->leg].to);
        pose.passage = graph->courses ? graph->courses->passages[rider->leg] : pose.passage;
        pose.leapt = pose.passage.ticks ? (int32_t)elapsed : 0;
    }
    if (mover->moves == RN_HOPS && !rn_same(pose.from.position, pose.to.position)) {
        if (graph->scene->side)
            take_hops(&pose, graph->scene, mover, rider->duration, share);
        else
            take_hops(&pose, graph->scene, mover, times.link_ticks,
                      (double)(times.first + elapsed) / (double)times.link_ticks);
    }
    add_relief(&pose, graph->scene, mover, share);
    return pose;
}
