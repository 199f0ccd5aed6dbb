/* The waits and head starts that tuning may change, and changes to them. */
#include "tune/dials.h"

#include "analysis/guards.h"
#include "edit/timing.h"
#include "level/timing.h"

enum {
    MOST_ADDED_WAIT = 30 * RONDA_TICKS_PER_SECOND,
};

static int64_t stated_ticks(const RondaElement *node, RnAttribute attribute) {
    return rn_wait_ticks(rn_number(node, attribute));
}

/* A sentry's lap is its look from side to side. */
static int32_t lap_from(const RnGraph *graph, const RondaElement *spawn) {
    g_auto(Timetable) timetable = timetable_for(graph, spawn);
    RnInheritance inheritance = rn_graph_inheritance(graph, spawn);
    int64_t lap = timetable.lap;
    if (!lap && rn_setting(&inheritance, RN_LOOK_ANGLE) > 0)
        lap = rn_wait_ticks(rn_setting(&inheritance, RN_LOOK_TIME));
    return (int32_t)MIN(MAX(lap, timetable.lead_in), PERIOD_LIMIT);
}

/* A range of waits stays a range. */
static bool wait_dial(const RnGraph *graph, int32_t index, Dial *dial) {
    const RnNode *node = &graph->nodes[index];
    int64_t ticks = stated_ticks(node->element, RN_WAIT);
    int64_t limit = rn_value(node->element, RN_WAIT_MAX)
                        ? stated_ticks(node->element, RN_WAIT_MAX) - 1
                        : rn_wait_ticks(rn_attributes[RN_WAIT].most);
    *dial = (Dial){index, node->route,     RN_WAIT,
                   ticks, (int32_t)-ticks, (int32_t)MIN(limit - ticks, MOST_ADDED_WAIT)};
    bool stays = !node->link_count || (node->link_count == 1 && node->successor == index);
    return node->reached && !stays && graph->routes[node->route].spawn_count && ticks <= limit;
}

static bool phase_dial(const RnGraph *graph, int32_t index, Dial *dial) {
    const RnNode *node = &graph->nodes[index];
    if (!node->spawn)
        return false;
    int32_t lap = lap_from(graph, node->element);
    int64_t ticks = stated_ticks(node->element, RN_PHASE);
    int64_t room = rn_wait_ticks(rn_attributes[RN_PHASE].most) - ticks;
    *dial = (Dial){
        index, node->route, RN_PHASE, ticks, (int32_t)-MIN(ticks, lap), (int32_t)MIN(room, lap),
        lap};
    return lap > 0;
}

bool dial_find(const RnGraph *graph, int32_t node, RnAttribute attribute, Dial *dial) {
    return attribute == RN_WAIT ? wait_dial(graph, node, dial) : phase_dial(graph, node, dial);
}

bool route_is_locked(const RnGraph *graph, int32_t route) {
    for (int32_t i = graph->routes[route].first; i != RN_NONE; i = graph->nodes[i].next_member)
        if (rn_flag(graph->nodes[i].element, RN_ROUTE_LOCKED))
            return true;
    return false;
}

Dials dials_list(const RnGraph *graph) {
    Dials dials = {0};
    Dial dial;
    for (int32_t route = 0; route < graph->route_count; route++) {
        int32_t first = route_is_locked(graph, route) ? RN_NONE : graph->routes[route].first;
        for (int32_t i = first; i != RN_NONE; i = graph->nodes[i].next_member)
            if (phase_dial(graph, i, &dial))
                array_push(&dials, dial);
        for (int32_t i = first; i != RN_NONE; i = graph->nodes[i].next_member)
            if (wait_dial(graph, i, &dial))
                array_push(&dials, dial);
    }
    return dials;
}

void dial_turn(RondaLevel *level, const RnGraph *graph, const Dial *dial, int32_t by) {
    RondaElement *node = graph->nodes[dial->node].element;
    if (dial->ticks + by)
        rn_set(level, node, rn_number_value(dial->attribute, seconds_for_ticks(dial->ticks + by)));
    else
        rn_unset(node, dial->attribute);
}

/* Its index, or the count. */
static int32_t find_turn(const Timing *timing, int32_t dial) {
    int32_t i = 0;
    while (i < timing->count && timing->turns[i].dial != dial)
        i++;
    return i;
}

int32_t timing_get(const Timing *timing, int32_t dial) {
    int32_t i = find_turn(timing, dial);
    return i < timing->count ? timing->turns[i].by : 0;
}

void timing_set(Timing *timing, const Dials *dials, int32_t dial, int32_t by) {
    int32_t i = find_turn(timing, dial);
    by = CLAMP(by, dials->items[dial].least, dials->items[dial].most);
    if (by && i < MOST_TURNS) {
        timing->turns[i] = (Turn){dial, by};
        timing->count = MAX(timing->count, i + 1);
    } else if (i < timing->count) {
        timing->turns[i] = timing->turns[--timing->count];
    }
}

int32_t timing_distance(const Timing *a, const Timing *b) {
    int32_t distance = 0;
    for (const Turn *turn = a->turns; turn < a->turns + a->count; turn++)
        distance += abs(turn->by - timing_get(b, turn->dial));
    for (const Turn *turn = b->turns; turn < b->turns + b->count; turn++)
        distance += timing_get(a, turn->dial) ? 0 : abs(turn->by);
    return distance;
}

Timing timing_between(const Timing *from, const Timing *to, const Dials *dials, int32_t part,
                      int32_t whole) {
    const Timing *ends[] = {from, to};
    Timing between = {0};
    for (int end = 0; end < RN_COUNT(ends); end++) {
        for (int32_t i = 0; i < ends[end]->count; i++) {
            int32_t dial = ends[end]->turns[i].dial;
            int32_t first = timing_get(from, dial);
            int64_t change = timing_get(to, dial) - first;
            timing_set(&between, dials, dial, first + (int32_t)(change * part / whole));
        }
    }
    return between;
}

int32_t timing_cost(const Timing *timing) {
    return timing_distance(timing, &(Timing){0});
}

int32_t dials_end_of_route(const Dials *dials, int32_t dial) {
    int32_t end = dial;
    while (end < dials->count && dials->items[end].route == dials->items[dial].route)
        end++;
    return end;
}

void timing_add(const Dials *dials, Timing *timing, int32_t dial, int32_t by) {
    timing_set(timing, dials, dial, timing_get(timing, dial) + by);
}

int32_t timing_lap(const Dials *dials, const Timing *timing, int32_t route) {
    int32_t lap = dials->items[route].lap;
    for (int32_t dial = route, past = dials_end_of_route(dials, route); lap && dial < past; dial++)
        lap += dials->items[dial].attribute == RN_WAIT ? timing_get(timing, dial) : 0;
    return lap;
}

int32_t timing_longest_wait(const Dials *dials, const Timing *timing, int32_t route) {
    int32_t longest = RN_NONE;
    int64_t most = -1;
    for (int32_t i = route, past = dials_end_of_route(dials, route); i < past; i++) {
        int64_t ticks = dials->items[i].ticks + timing_get(timing, i);
        if (dials->items[i].attribute == RN_WAIT && ticks > most) {
            most = ticks;
            longest = i;
        }
    }
    return longest;
}
