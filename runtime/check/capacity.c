/* Rule: a level needs no more factions, timetables or bends than a world has room for. */
#include "check/rules.h"

#include "patrol/timetable.h"

#include <stdlib.h>

static const RnProblemType too_many_factions = {
    "over-limit", RN_ERROR,
    N_("The faction “{1}” is over the limit, which is 256 with the players. Use fewer.")};

static const RnProblemType too_many_speeds = {
    "over-limit", RN_ERROR,
    N_("With “{0}”, the timetables are over the limit of 32,000,000 stops: each node counts once "
       "for each speed that it is walked at. Use fewer different speeds on long routes.")};

static const RnProblemType too_many_bends = {
    "over-limit", RN_ERROR,
    N_("With the link from “{0}”, paths have more than the limit of 2,000,000 bends.")};

_Static_assert(RN_COUNT_LIMIT == 2000000 && RN_FACTION_LIMIT == 256 &&
                   RN_TIMETABLE_LIMIT == 32000000,
               "the messages state the limits");

typedef struct Census {
    RnReport *report;
    bool *met;         /* By symbol. */
    RnSymbol unstated; /* That of the built-in faction, where the level spells it out too. */
    int32_t count;
} Census;

static void count_faction(Census *census, RondaElement *source) {
    RnInheritance inheritance = rn_graph_inheritance(&census->report->graph, source);
    const RondaElement *stater = rn_setting_source(&inheritance, RN_FACTION);
    RnSymbol faction = rn_symbol(stater, RN_FACTION);
    bool *met = &census->met[faction ? faction : census->unstated];
    if (*met)
        return;
    *met = true;
    const char *name = rn_string(stater, RN_FACTION);
    if (strcmp(name, "players") == 0 || census->count++ != RN_FACTION_LIMIT)
        return;
    RnProblem *problem = rn_report_add(census->report, &too_many_factions, source);
    if (problem)
        problem->detail = name;
}

static void check_faction_count(RnReport *report) {
    const RnGraph *graph = &report->graph;
    RnText built_in = rn_text(rn_attributes[RN_FACTION].built_in_text);
    Census census = {report, rn_new(&report->arena, bool, graph->symbol_count),
                     rn_symbols_find(&graph->level->symbols, built_in), .count = 1};
    if (!census.met)
        return;
    bool met_plain = false; /* Plain spawns are all of one faction. */
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        if (node->spawn && !(node->plain && met_plain))
            count_faction(&census, node->element);
        met_plain |= node->spawn && node->plain;
    }
    RN_EACH (wave, graph->level, RN_KIND_WAVE)
        RN_EACH_CHILD (squad, wave, RN_KIND_SQUAD)
            count_faction(&census, squad);
}

static int by_speed(const void *a, const void *b) {
    const RnStart *first = a;
    const RnStart *second = b;
    if (first->speed != second->speed)
        return first->speed < second->speed ? -1 : 1;
    return first->node - second->node;
}

/* Walks as rn_timetable_build does, and only counts. */
static void count_stops(RnReport *report, int32_t spawn_count) {
    const RnGraph *graph = &report->graph;
    RnStart *starts = rn_new(&report->arena, RnStart, spawn_count);
    double *walked_at = rn_new(&report->arena, double, graph->node_count);
    if (!starts || !walked_at)
        return;
    for (int32_t i = 0, made = 0; i < graph->node_count; i++) {
        if (!graph->nodes[i].spawn)
            continue;
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        starts[made++] = (RnStart){.speed = rn_setting(&inheritance, RN_SPEED), .node = i};
    }
    qsort(starts, (size_t)spawn_count, sizeof *starts, by_speed);
    int32_t stops = 0;
    for (const RnStart *start = starts; start < starts + spawn_count; start++) {
        for (int32_t i = start->node; i != RN_NONE && walked_at[i] != start->speed; stops++) {
            walked_at[i] = start->speed;
            i = graph->nodes[i].successor;
        }
        if (stops > RN_TIMETABLE_LIMIT) {
            rn_report_node(report, &too_many_speeds, start->node);
            return;
        }
    }
}

/* Nearly every level would fit even if no two enemies had the same speed. */
static void check_timetables(RnReport *report) {
    const RnGraph *graph = &report->graph;
    int64_t most = 0;
    int32_t spawn_count = 0;
    for (const RnRoute *route = graph->routes; route < graph->routes + graph->route_count;
         route++) {
        most += (int64_t)route->spawn_count * route->node_count;
        spawn_count += route->spawn_count;
    }
    if (most > RN_TIMETABLE_LIMIT)
        count_stops(report, spawn_count);
}

/* An export has an element for each. */
static void count_bends(RnReport *report) {
    const RnGraph *graph = &report->graph;
    int64_t bends = 0;
    for (int32_t i = 0; graph->paths && i < graph->link_count && bends <= RN_COUNT_LIMIT; i++) {
        bends += rn_piece_count(graph, i) - 1;
        if (bends > RN_COUNT_LIMIT)
            rn_report_node(report, &too_many_bends, graph->links[i].from);
    }
}

void rn_check_capacity(RnReport *report) {
    count_bends(report);
    check_faction_count(report);
    check_timetables(report);
}
