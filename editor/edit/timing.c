/* A route as a timetable of waits and walks, and the waits and phases that are set from it. */
#include "edit/timing.h"

#include "edit/parts.h"
#include "level/timing.h"

Timetable timetable_for(const RnGraph *graph, const RondaElement *spawn) {
    Timetable timetable = {0};
    int32_t at = rn_graph_index(graph, spawn);
    if (at == RN_NONE)
        return timetable;
    RnInheritance inheritance = rn_graph_inheritance(graph, spawn);
    double speed = rn_setting(&inheritance, RN_SPEED);
    timetable.legs = g_new(Leg, graph->routes[graph->nodes[at].route].node_count);

    int64_t clock = 0;
    for (int32_t entry = RN_NONE; at != entry && at != RN_NONE; at = graph->nodes[at].successor) {
        const RnNode *node = &graph->nodes[at];
        const RnNode *next = node->successor == RN_NONE ? NULL : &graph->nodes[node->successor];
        Leg leg = {node->element, next ? next->element : NULL, clock,
                   rn_wait_ticks(rn_number(node->element, RN_WAIT))};
        leg.link = next ? node->first_link : RN_NONE;
        if (next && next != node) {
            leg.extent = rn_link_travel(graph, leg.link);
            leg.travel = rn_travel_time(leg.extent, speed, rn_number(node->element, RN_PACE));
        }
        timetable.legs[timetable.count++] = leg;
        clock = MIN(clock + leg.wait + leg.travel, RONDA_LAST_TICK);
        if (!node->on_cycle) {
            timetable.cycle = timetable.count;
            timetable.lead_in = clock;
        } else if (entry == RN_NONE) {
            entry = at;
        }
    }
    if (timetable.count - timetable.cycle > 1)
        timetable.lap = clock - timetable.lead_in;
    return timetable;
}

void timetable_clear(Timetable *timetable) {
    g_free(timetable->legs);
    *timetable = (Timetable){0};
}

int64_t timetable_length(const Timetable *timetable) {
    if (!timetable->count)
        return 0;
    const Leg *last = &timetable->legs[timetable->count - 1];
    return last->start + last->wait + last->travel;
}

int64_t timetable_fold(const Timetable *timetable, int64_t tick) {
    if (!timetable->lap || tick < timetable->lead_in)
        return tick;
    return timetable->lead_in + (tick - timetable->lead_in) % timetable->lap;
}

static int64_t ticks_apart(const Timetable *timetable, int64_t a, int64_t b) {
    int64_t gap = ABS(a - b);
    bool round_trip = timetable->lap && MIN(a, b) >= timetable->lead_in;
    return round_trip ? MIN(gap, timetable->lap - gap) : gap;
}

/* A straight part of a leg, and the ticks of its travel at which that begins and ends. */
typedef struct LegPiece {
    RnSegment line;
    double begins;
    double ends;
} LegPiece;

static LegPiece walk_of(const RnGraph *graph, const Leg *leg, int32_t piece) {
    const RnLinkPath *path = leg->next ? rn_graph_bends(graph, leg->link) : NULL;
    if (path)
        return (LegPiece){rn_piece_line(graph, leg->link, piece),
                          rn_path_time(path, piece, leg->travel),
                          rn_path_time(path, piece + 1, leg->travel)};
    int32_t from = rn_graph_index(graph, leg->node);
    int32_t to = leg->next ? graph->links[leg->link].to : from;
    return (LegPiece){
        {rn_graph_footing(graph, from), rn_graph_footing(graph, to)}, 0, (double)leg->travel};
}

/* The ticks from the spawn to the point of the walk that is nearest to `point`. Where the route
 * passes there twice, the time nearer to `near`. */
static int64_t tick_at(const RnGraph *graph, const Timetable *timetable, RondaVector point,
                       int64_t near) {
    const double as_near = 1e-6;
    near = timetable_fold(timetable, near);
    int64_t best = 0;
    double least = INFINITY;
    for (const Leg *leg = timetable->legs; leg < timetable->legs + timetable->count; leg++)
        for (int32_t i = 0; i < (leg->next ? rn_piece_count(graph, leg->link) : 1); i++) {
            LegPiece walk = walk_of(graph, leg, i);
            RondaVector spot = rn_segment_nearest(walk.line, point);
            double length = rn_distance(walk.line.from, walk.line.to);
            double share = length > 0 ? rn_distance(walk.line.from, spot) / length : 0;
            int64_t walked = llround(walk.begins + share * (walk.ends - walk.begins));
            int64_t tick =
                timetable_fold(timetable, leg->start + (walked ? leg->wait + walked : 0));
            double distance = rn_distance(spot, point);
            if (distance < least - as_near ||
                (distance < least + as_near &&
                 ticks_apart(timetable, tick, near) < ticks_apart(timetable, best, near))) {
                best = tick;
                least = distance;
            }
        }
    return best;
}

RondaElement *route_spawn(const RnGraph *graph, RondaElement *node) {
    const RnNode *at = graph_node(graph, node);
    if (at && !at->spawn)
        EACH_MEMBER (i, graph, &graph->routes[at->route])
            if (graph->nodes[i].spawn)
                return graph->nodes[i].element;
    return node;
}

/* A hundredth of a second is less than a tick, so two places always do. */
double seconds_for_ticks(int64_t ticks) {
    double exact = (double)ticks / RONDA_TICKS_PER_SECOND;
    int places = 0;
    while (places < 2 && rn_wait_ticks(round_to_places(exact, places)) != ticks)
        places++;
    return round_to_places(exact, places);
}

static void set_ticks(RondaDocument *document, const char *label, RondaElement *node,
                      RnAttribute attribute, int64_t ticks) {
    ronda_document_begin(document, label);
    if (ticks <= 0)
        ronda_document_unset(document, node, attribute);
    else if (ticks != rn_wait_ticks(rn_number(node, attribute)))
        ronda_document_set_number(document, node, attribute, seconds_for_ticks(ticks));
    ronda_document_commit(document);
}

void edit_set_wait_ticks(RondaDocument *document, RondaElement *node, int64_t ticks) {
    set_ticks(document, _("Set Wait"), node, RN_WAIT, ticks);
}

void edit_set_phase_ticks(RondaDocument *document, RondaElement *spawn, int64_t ticks) {
    set_ticks(document, _("Set Head Start"), spawn, RN_PHASE, ticks);
}

void edit_set_phase_at(RondaDocument *document, RondaElement *spawn, RondaVector point,
                       int64_t tick) {
    g_auto(Timetable) timetable = timetable_for(ronda_document_get_graph(document), spawn);
    int64_t clock = tick + rn_wait_ticks(rn_number(spawn, RN_PHASE));
    int64_t wanted = tick_at(ronda_document_get_graph(document), &timetable, point, clock);
    int64_t phase = wanted - tick;
    if (phase < 0 && timetable.lap && wanted >= timetable.lead_in)
        phase = (phase % timetable.lap + timetable.lap) % timetable.lap;
    edit_set_phase_ticks(document, spawn, phase);
}
