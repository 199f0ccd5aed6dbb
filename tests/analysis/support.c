/* Levels to analyse, and a judge of routes that owes nothing to the analysis. */
#include "support.h"

#include "bake/bake.h"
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

RondaLevel *export_of(const RondaLevel *level) {
    g_autoptr(RondaLevel) baked = rn_level_copy(level);
    require(bake_level(baked, NULL, NULL), "cannot bake");
    g_autoptr(GBytes) text = level_write(baked, RN_FOR_GAME);
    return level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "export", NULL);
}

bool is_noticed(const char *level_path, const char *track_path, int32_t ticks, int seed) {
    g_autofree char *ticks_text = g_strdup_printf("%d", ticks);
    g_autofree char *seed_text = g_strdup_printf("%d", seed);
    g_auto(Run) run = run_ronda("simulate", level_path, "--ticks", ticks_text, "--seed", seed_text,
                                "--intruder", track_path, "--events");
    require(run.status == 0, "%s", run.err);
    return strstr(run.out, "\"to\": \"intruder\"");
}

static const char *walk_fault(const RondaLevel *level, const GArray *route) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    double stride = rn_number(intruder, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
    double radius = rn_number(intruder, RN_INTRUDER_RADIUS);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    RnWallFilter filter = {rn_symbol(intruder, RN_LAYER), RN_STOPS_FEET};
    if (!rn_same(route_position(route, 0), rn_position(intruder)))
        return "starts elsewhere";
    for (int32_t tick = 0; tick < route_ticks(route); tick++) {
        RnSegment step = {route_position(route, tick), route_position(route, tick + 1)};
        if (rn_distance(step.from, step.to) > stride + 1e-9)
            return "is too fast";
        if (!rn_box_holds(rn_box_grow(rn_level_bounds(level), 1e-9), step.to))
            return "leaves the bounds";
        if (rn_walls_block(&report.graph.scene->walls, filter, step) ||
            rn_walls_nearest(&report.graph.scene->walls, filter, step, radius - 1e-9).wall !=
                RN_NONE)
            return "comes too near a wall";
    }
    RondaVector end = route_position(route, route_ticks(route));
    RN_EACH (goal, level, RN_KIND_GOAL)
        if (rn_distance(rn_position(goal), end) <= rn_number(goal, RN_GOAL_RADIUS))
            return NULL;
    return "ends in no goal";
}

static bool meets_anything(const RondaLevel *level, const RondaWorld *world, const RondaInput *move,
                           double radius) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++)
        if (enemies->states[i] != RONDA_STATE_DEAD &&
            g_strcmp0(ronda_enemy_layer(world, enemies->handles[i]), move->layer) == 0 &&
            rn_distance(enemies->positions[i], move->position) <
                radius + ronda_enemy_setting(world, enemies->handles[i], "radius"))
            return true;
    RN_EACH (door, level, RN_KIND_DOOR) {
        const RondaVector *ends = rn_value(door, RN_POINTS)->points;
        RondaVector nearest = rn_segment_nearest((RnSegment){ends[0], ends[1]}, move->position);
        if (!ronda_world_door_is_open(world, door) &&
            rn_distance(nearest, move->position) < radius - 1e-6)
            return true;
    }
    return false;
}

static bool bumps(const RondaLevel *level, const GArray *route, int seed, const char *layer) {
    g_autoptr(RondaLevel) exported = export_of(level);
    const RondaWorldOptions options = {.size = sizeof options, .seed = (uint64_t)seed};
    g_autoptr(RondaWorld) world = ronda_world_new(exported, &options, NULL);
    double radius = rn_number(rn_level_first(level, RN_KIND_INTRUDER), RN_INTRUDER_RADIUS);
    RondaInput move = {.size = sizeof move, .type = RONDA_INPUT_MOVE, .name = "p", .layer = layer};
    for (int32_t tick = 0; tick <= route_ticks(route); tick++) {
        move.position = route_position(route, tick);
        ronda_world_tell(world, &move, NULL);
        ronda_world_step(world);
        if (meets_anything(exported, world, &move, radius))
            return true;
    }
    return false;
}

const char *route_fault(const RondaLevel *level, const GArray *route, int seed) {
    const char *layer = rn_string(rn_level_first(level, RN_KIND_INTRUDER), RN_LAYER);
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    g_autoptr(GBytes) track = route_track(route, layer ? layer : "");
    require(file_replace("level.ronda", text, NULL) && file_replace("route.csv", track, NULL),
            "cannot write");
    if (is_noticed("level.ronda", "route.csv", route_ticks(route), seed))
        return "is noticed";
    if (bumps(level, route, seed, layer ? layer : ""))
        return "overlaps a body or a shut door";
    return walk_fault(level, route);
}

void assert_route_holds(const RondaLevel *level, const GArray *route, int seed) {
    const char *fault = route_fault(level, route, seed);
    require(!fault, "the route %s", fault);
}
