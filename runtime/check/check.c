/* Running the rules, and keeping what they find. */
#include "check/rules.h"
#include "patrol/paths.h"

/* Those that find errors come first. */
static void (*const rules[])(RnReport *) = {
    rn_check_includes, rn_check_models,   rn_check_ids,     rn_check_references, rn_check_cycles,
    rn_check_names,    rn_check_trees,    rn_check_bosses,  rn_check_factions,   rn_check_orders,
    rn_check_waves,    rn_check_capacity, rn_check_cameras, rn_check_walls,      rn_check_clearance,
    rn_check_doors,    rn_check_settings, rn_check_spawns,  rn_check_signals,    rn_check_cover,
    rn_check_cliffs,
};

static bool prepare_for_walls(RnReport *report) {
    int32_t count = report->graph.node_count;
    /* Without its models it would be checked as if it were flat. */
    if (!report->graph.scene->models && rn_level_first(report->graph.level, RN_KIND_MODEL))
        return true;
    if (!report->graph.scene->walls.wall_count && !report->graph.courses && !report->graph.paths)
        return true;
    report->walled = rn_new(&report->arena, bool, count);
    report->stale = rn_new(&report->arena, bool, count);
    if (report->stale)
        memset(report->stale, true, (size_t)count);
    return !report->arena.failed;
}

bool rn_check(RnReport *report, const RondaLevel *level) {
    RnReport before = *report;
    if (!before.graph.paths) /* They are all that is worth keeping. */
        rn_report_free(&before);
    *report = (RnReport){.arena.allocator = level->arena.allocator};
    bool built = rn_graph_build(&report->graph, &report->arena, level) &&
                 rn_graph_find_paths(&report->graph, &report->arena, &before.graph);
    rn_report_free(&before);
    if (!built || !prepare_for_walls(report))
        return false;
    for (int i = 0; i < RN_COUNT(rules) && !report->arena.failed; i++)
        rules[i](report);
    return !report->arena.failed;
}

void rn_report_free(RnReport *report) {
    rn_graph_free_nav(&report->graph);
    rn_free(&report->arena.allocator, report->problems.items);
    rn_arena_free(&report->arena);
    *report = (RnReport){0};
}

RnProblem *rn_report_add(RnReport *report, const RnProblemType *type, RondaElement *element) {
    int32_t node = rn_graph_index(&report->graph, element);
    const RnValue *points = rn_value(element, RN_POINTS);
    RnProblem problem = {.type = type,
                         .element = element,
                         .node = RN_NONE,
                         .route = node == RN_NONE ? RN_NONE : report->graph.nodes[node].route,
                         .place = points ? points->points[0] : rn_position(element),
                         .placed = points || rn_kind_takes(element->kind, RN_X)};
    if (!rn_push(&report->arena.allocator, &report->problems, problem)) {
        report->arena.failed = true;
        return NULL;
    }
    report->error_count += type->severity == RN_ERROR;
    return &report->problems.items[report->problems.count - 1];
}

RnProblem *rn_report_node(RnReport *report, const RnProblemType *type, int32_t node) {
    const RnNode *at = &report->graph.nodes[node];
    return at->duplicate ? NULL : rn_report_add(report, type, at->element);
}

void rn_report_name(RnReport *report, const RnProblemType *type, RondaElement *element,
                    RnAttribute attribute) {
    const char *name = rn_string(element, attribute);
    RnProblem *problem = rn_report_add(report, type, element);
    if (problem) {
        problem->detail = name ? name : "";
        problem->attribute = attribute;
    }
}
