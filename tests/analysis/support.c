/* Levels to analyse, and a judge of routes that owes nothing to the analysis. */
#include "support.h"

#include "base/files.h"

Analysis *analyse(const char *body, double cell, double seconds) {
    g_autoptr(RondaLevel) level = test_level(body);
    g_autoptr(GError) error = NULL;
    Analysis *analysis = analysis_new(level, &(AnalysisOptions){cell, seconds}, &error);
    require(analysis, "%s", error->message);
    if (analysis->route)
        assert_route_holds(level, analysis->route, 0);
    return analysis;
}

char *barring_ids(const Analysis *analysis) {
    GString *ids = g_string_new(NULL);
    for (int32_t i = 0; i < analysis->guard_count; i++)
        if (analysis->guards[i].bars)
            g_string_append_printf(ids, "%s%s", ids->len ? " " : "", analysis->guards[i].id);
    return g_string_free(ids, FALSE);
}

bool is_noticed(const char *level_path, const char *track_path, int32_t ticks, int seed) {
    g_autofree char *ticks_text = g_strdup_printf("%d", ticks);
    g_autofree char *seed_text = g_strdup_printf("%d", seed);
    g_auto(Run) run = run_ronda("simulate", level_path, "--ticks", ticks_text, "--seed", seed_text,
                                "--intruder", track_path);
    require(run.status == 0, "%s", run.err);
    assert_contains(run.out, "tick,enemy,x,y,facing,state");
    static const char *const roused[] = {",chase", ",attack", ",search", ",flee", ",return"};
    for (int i = 0; i < RN_COUNT(roused); i++)
        if (strstr(run.out, roused[i]))
            return true;
    return false;
}

static void assert_walk_holds(const RondaLevel *level, const GArray *route) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    double stride = rn_number(intruder, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
    double radius = rn_number(intruder, RN_INTRUDER_RADIUS);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    RnWallFilter filter = {rn_symbol(intruder, RN_LAYER), RN_STOPS_FEET};
    require(rn_same(route_position(route, 0), rn_position(intruder)), "it starts elsewhere");
    for (int32_t tick = 0; tick < route_ticks(route); tick++) {
        RnSegment step = {route_position(route, tick), route_position(route, tick + 1)};
        require(rn_distance(step.from, step.to) <= stride + 1e-9, "too fast at tick %d", tick);
        require(rn_box_holds(rn_box_grow(rn_level_bounds(level), 1e-9), step.to),
                "out of bounds at tick %d", tick);
        require(!rn_walls_block(&report.walls, filter, step) &&
                    rn_walls_nearest(&report.walls, filter, step, radius - 1e-9).wall == RN_NONE,
                "too near a wall at tick %d", tick);
    }
}

void assert_route_holds(const RondaLevel *level, const GArray *route, int seed) {
    assert_walk_holds(level, route);
    bool arrives = false;
    RondaVector end = route_position(route, route_ticks(route));
    RN_EACH (goal, level, RN_KIND_GOAL)
        arrives |= rn_distance(rn_position(goal), end) <= rn_number(goal, RN_GOAL_RADIUS);
    require(arrives, "it ends in no goal");

    const char *layer = rn_string(rn_level_first(level, RN_KIND_INTRUDER), RN_LAYER);
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    g_autoptr(GBytes) track = route_track(route, layer ? layer : "");
    require(file_replace("level.ronda", text, NULL) && file_replace("route.csv", track, NULL),
            "cannot write");
    require(!is_noticed("level.ronda", "route.csv", route_ticks(route), seed), "it is noticed");
}
