/* Levels to analyse, and a judge of routes that owes nothing to the analysis. */
#include "support.h"

#include "bake/bake.h"
#include "base/files.h"
#include "replay/track.h"

Analysis *analyse(const char *body, double cell, double seconds) {
    g_autoptr(RondaLevel) level = test_level(body);
    return analyse_level(level, cell, seconds);
}

Analysis *analyse_level(const RondaLevel *level, double cell, double seconds) {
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
    if (level->triangles)
        return g_steal_pointer(&baked);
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

/* Seen from the top, with no models, ladders or gap links. */
static const char *walk_fault(const RondaLevel *level, const GArray *route) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    double stride = rn_number(intruder, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
    double radius = rn_number(intruder, RN_INTRUDER_RADIUS);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    if (!rn_same(route_position(route, 0), rn_position(intruder)))
        return "starts elsewhere";
    for (int32_t tick = 0; tick < route_ticks(route); tick++) {
        Figure figure = route_at(route, tick + 1).figure;
        RnWallFilter filter = {figure.place.layer, RN_STOPS_FEET};
        RnSegment step = {route_position(route, tick), figure.place.position};
        if (rn_distance(step.from, step.to) > stride + 1e-9)
            return "is too fast";
        if (!rn_box_holds(rn_box_grow(rn_level_bounds(level), 1e-9), step.to))
            return "leaves the bounds";
        if (rn_walls_block(&report.graph.scene->walls, filter, step) ||
            rn_walls_nearest(&report.graph.scene->walls, filter, step, radius - 1e-9).wall !=
                RN_NONE)
            return "comes too near a wall";
    }
    return NULL;
}

/* Of states that differ only in place, one is kept, so that no error builds up. */
static void keep_nearest(GArray *heroes, RondaIntruder hero, RondaVector wanted) {
    for (guint i = 0; i < heroes->len; i++) {
        RondaIntruder *known = &g_array_index(heroes, RondaIntruder, i);
        if (known->fall != hero.fall || known->airborne != hero.airborne ||
            known->crossing != hero.crossing)
            continue;
        if (rn_distance(hero.position, wanted) < rn_distance(known->position, wanted))
            *known = hero;
        return;
    }
    g_array_append_val(heroes, hero);
}

/* Adds to `next` each state in which some keys that a player could hold leave the intruder at a
 * waypoint. On the very edge of a step, either height will do. */
static void steer_to(const RondaWorld *world, const RondaIntruder *hero, Waypoint point,
                     double stride, GArray *next) {
    RnPlace place = point.figure.place;
    RondaVector way = rn_scale(rn_subtract(place.position, hero->position), 1 / stride);
    const double xs[] = {way.x, way.x < 0 ? -1 : 1};
    const double ys[] = {way.y, 0, 1e-9, 1, -1};
    for (int deed = 0; deed < 3; deed++) {
        for (int i = 0; i < RN_COUNT(xs) * RN_COUNT(ys); i++) {
            RondaControls controls = {sizeof controls,
                                      {xs[i % 2], ys[i / 2]},
                                      point.figure.crouched,
                                      .jump = deed == 1,
                                      .cross = deed == 2};
            RondaIntruder after = {sizeof after};
            bool fits = ronda_world_steer(world, hero, &controls, &after) &&
                        rn_distance(after.position, place.position) < stride / 1000 &&
                        (place.z == 0 || after.crossing || fabs(after.z - place.z) < 10 * stride) &&
                        g_str_equal(after.layer ? after.layer : "", point.layer);
            if (fits)
                keep_nearest(next, after, place.position);
        }
    }
}

/* `heroes` has every state that the intruder may be in. Returns whether any is left. */
static bool steer_all(const RondaWorld *world, GArray *heroes, Waypoint point, double stride) {
    g_autoptr(GArray) before = g_array_copy(heroes);
    g_array_set_size(heroes, 0);
    for (guint i = 0; i < before->len; i++)
        steer_to(world, &g_array_index(before, RondaIntruder, i), point,
                 point.figure.crouched ? stride / 2 : stride, heroes);
    return heroes->len;
}

static bool meets_anything(const RondaLevel *level, const RondaWorld *world, const RondaInput *move,
                           double radius) {
    RondaPlayer player = {sizeof player};
    ronda_world_player(world, 0, &player);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++) {
        double size = ronda_enemy_setting(world, enemies->handles[i], "radius");
        double above = enemies->heights[i] - player.z;
        if (enemies->states[i] != RONDA_STATE_DEAD &&
            g_strcmp0(ronda_enemy_layer(world, enemies->handles[i]), move->layer) == 0 &&
            rn_distance(enemies->positions[i], move->position) < radius + size &&
            above < player.height && -above < 2 * size)
            return true;
    }
    double room = rn_is_side_view(level) ? 0.65 * radius : radius;
    RN_EACH (door, level, RN_KIND_DOOR) {
        const RondaVector *ends = rn_value(door, RN_POINTS)->points;
        const char *layer = rn_string(door, RN_LAYER);
        if (!ronda_world_door_is_open(world, door) && !level->triangles &&
            g_str_equal(layer ? layer : "", move->layer) &&
            rn_segment_distance((RnSegment){ends[0], ends[1]}, move->position) < room - 1e-5)
            return true;
    }
    return false;
}

static bool tells_of_goal(const RondaWorld *world) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++)
        if (events[i].type == RONDA_EVENT_GOAL)
            return true;
    return false;
}

static bool ends_in_goal(const RondaLevel *level, const GArray *route) {
    Waypoint end = route_at(route, route_ticks(route));
    RN_EACH (goal, level, RN_KIND_GOAL)
        if (rn_symbol(goal, RN_LAYER) == end.figure.place.layer &&
            rn_distance(rn_position(goal), end.figure.place.position) <=
                rn_number(goal, RN_GOAL_RADIUS))
            return true;
    return false;
}

/* Plays the track as it was written, beside an intruder that is steered where that is asked for. */
static const char *play_fault(const RondaLevel *level, const GArray *route, int seed, bool steers) {
    g_autoptr(RondaLevel) exported = export_of(level);
    if (steers && !rn_is_side_view(level) && !level->triangles)
        rn_unset(exported->root, RN_BOUNDS); /* A route's middle may come right up to them. */
    const RondaWorldOptions options = {.size = sizeof options, .seed = (uint64_t)seed};
    g_autoptr(RondaWorld) world = ronda_world_new(exported, &options, NULL);
    g_autoptr(Recording) track = track_load("route.csv", NULL);
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    double stride = rn_number(intruder, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
    g_autoptr(GArray) heroes = g_array_new(FALSE, FALSE, sizeof(RondaIntruder));
    g_array_append_vals(heroes, &(RondaIntruder){sizeof(RondaIntruder)}, 1);
    bool arrived = false;
    for (int32_t tick = 0; tick <= route_ticks(route); tick++) {
        Waypoint point = route_at(route, tick);
        if (steers && !steer_all(world, heroes, point, stride))
            return g_strdup_printf("cannot be played at tick %d, to %g,%g,%g", tick,
                                   point.figure.place.position.x, point.figure.place.position.y,
                                   point.figure.place.z);
        track_feed(track, world);
        ronda_world_step(world);
        arrived |= tells_of_goal(world);
        RondaInput move = {.position = point.figure.place.position, .layer = point.layer};
        if (meets_anything(exported, world, &move, rn_number(intruder, RN_INTRUDER_RADIUS)))
            return "overlaps a body or a shut door";
    }
    return arrived && ends_in_goal(level, route) ? NULL : "ends in no goal";
}

static bool is_plain(const RondaLevel *level) {
    RN_EACH (area, level, RN_KIND_AREA)
        if (rn_shape_stops(area) & RN_LADDER)
            return false;
    return !level->triangles && !rn_is_side_view(level) && !rn_level_first(level, RN_KIND_GAP);
}

const char *route_fault(const RondaLevel *level, const GArray *route, int seed) {
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    g_autoptr(GBytes) track = route_track(route);
    require(file_replace("level.ronda", text, NULL) && file_replace("route.csv", track, NULL),
            "cannot write");
    if (is_noticed("level.ronda", "route.csv", route_ticks(route), seed))
        return "is noticed";
    const char *fault = play_fault(level, route, seed, !is_plain(level));
    return fault || !is_plain(level) ? fault : walk_fault(level, route);
}

void assert_route_holds(const RondaLevel *level, const GArray *route, int seed) {
    const char *fault = route_fault(level, route, seed);
    require(!fault, "the route %s", fault);
}
