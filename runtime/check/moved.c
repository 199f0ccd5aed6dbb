/* Checking again after nodes have only moved, as they do on every frame of a drag. */
#include "check/rules.h"

/* The problems with walls stand together in a report, in this order. */
static const RnProblemType *const with_walls[] = {&rn_node_in_wall, &rn_link_blocked,
                                                  &rn_link_tight};

static int rank_of(const RnProblem *problem) {
    for (int i = 0; i < RN_COUNT(with_walls); i++)
        if (problem->type == with_walls[i])
            return i + 1;
    return problem->type->severity == RN_ERROR ? 0 : RN_COUNT(with_walls) + 1;
}

static bool is_with_walls(const RnProblem *problem) {
    return rank_of(problem) >= 1 && rank_of(problem) <= RN_COUNT(with_walls);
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
        if (!is_with_walls(&problem)) {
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
    drop_stale(report);
    int32_t kept = report->problems.count;
    rn_check_walls(report);
    rn_check_clearance(report);
    return !report->arena.failed && merge_in(report, kept);
}
