/* Checking again after nodes have only moved, as they do on every frame of a drag. */
#include "check/rules.h"

/* The problems with walls and terrain stand together in a report, in this order. */
typedef enum Rank {
    EARLIER,
    AT_NODE,
    ON_LINK,
    TIGHT,
    LATER,
} Rank;

static Rank rank_of(const RnProblem *problem) {
    const RnProblemType *type = problem->type;
    if (type == &rn_node_in_wall || type == &rn_node_in_air || type == &rn_node_in_water ||
        type == &rn_node_in_model)
        return AT_NODE;
    if (type == &rn_link_blocked || type == &rn_link_impassable || type == &rn_link_needs_climber ||
        type == &rn_link_needs_swimmer || type == &rn_no_way || type == &rn_way_too_hard ||
        type == &rn_link_meets_model || type == &rn_link_over_drop ||
        type == &rn_link_breaks_surface || type == &rn_link_too_steep ||
        type == &rn_link_over_cliff)
        return ON_LINK;
    if (type == &rn_link_tight || type == &rn_link_near_model || type == &rn_link_too_fast)
        return TIGHT;
    return type->severity == RN_ERROR ? EARLIER : LATER;
}

static bool is_with_walls(const RnProblem *problem) {
    return rank_of(problem) != EARLIER && rank_of(problem) != LATER;
}

static int64_t order_of(const RnReport *report, const RnProblem *problem) {
    int32_t node = is_with_walls(problem) ? rn_graph_index(&report->graph, problem->element) : 0;
    return (int64_t)rank_of(problem) << 32 | node;
}

/* The problems before `kept` are in order, and so are the new ones after them. */
static bool merge_in(RnReport *report, int32_t kept) {
    RnProblem *problems = report->problems.items;
    int32_t count = report->problems.count - kept;
    RnProblem *fresh = rn_reallocate(&report->arena.allocator, NULL, (size_t)count * sizeof *fresh);
    if (!fresh)
        return false;
    for (int32_t i = 0; i < count; i++)
        fresh[i] = problems[kept + i];
    for (int32_t to = report->problems.count - 1; count; to--) {
        bool old_is_later =
            kept && order_of(report, &problems[kept - 1]) > order_of(report, &fresh[count - 1]);
        problems[to] = old_is_later ? problems[--kept] : fresh[--count];
    }
    rn_free(&report->arena.allocator, fresh);
    return true;
}

/* Drops the problems that must be found again, and moves the marks of the rest. */
static void drop_stale(RnReport *report) {
    int32_t kept = 0;
    for (int32_t i = 0; i < report->problems.count; i++) {
        RnProblem problem = report->problems.items[i];
        int32_t node = rn_graph_index(&report->graph, problem.element);
        if (!report->stale || !is_with_walls(&problem)) {
            problem.place = node == RN_NONE ? problem.place : report->graph.nodes[node].position;
        } else if (report->stale[node] ||
                   (problem.node != RN_NONE && report->stale[problem.node])) {
            report->error_count -= problem.type->severity == RN_ERROR;
            continue;
        }
        report->problems.items[kept++] = problem;
    }
    report->problems.count = kept;
}

bool rn_check_moved(RnReport *report, RondaElement *const *nodes, int32_t count) {
    RnGraph *graph = &report->graph;
    if (report->stale)
        memset(report->stale, false, (size_t)graph->node_count);
    for (int32_t i = 0; i < count; i++) {
        int32_t node = rn_graph_index(graph, nodes[i]);
        if (node == RN_NONE)
            continue;
        graph->nodes[node].position = rn_position(nodes[i]);
        if (report->stale)
            report->stale[node] = true;
    }
    if (graph->courses)
        rn_graph_lay_again(graph, report->stale);
    if (graph->paths && !rn_graph_find_paths_again(graph, &report->arena, report->stale))
        return false;
    drop_stale(report);
    int32_t kept = report->problems.count;
    rn_check_walls(report);
    rn_check_clearance(report);
    return !report->arena.failed && merge_in(report, kept);
}
