/* Deciding which of the three answers holds: a route, a proof that there is none, or neither. */
#include "analysis/solve.h"

#include "analysis/glimpses.h"
#include "analysis/ploys.h"
#include "analysis/replay.h"
#include "analysis/volume_proof.h"

static Answer answer_for(Cause cause) {
    switch (cause) {
    case CAUSE_NONE:
        return ANSWER_ROUTE;
    case CAUSE_NO_INTRUDER:
    case CAUSE_NO_GOAL:
    case CAUSE_ONLY_KEYS:
        return ANSWER_NOT_ASKED;
    case CAUSE_START_IN_WALL:
    case CAUSE_START_SEEN:
    case CAUSE_WALLS:
    case CAUSE_GUARDS:
        return ANSWER_CLOSED;
    default:
        return ANSWER_UNKNOWN;
    }
}

/* A player that starts in a wall stays there. One that only starts too near may step clear. */
Cause hindrance(const Site *site, const RondaElement **wall) {
    if (!site->intruder)
        return CAUSE_NO_INTRUDER;
    if (!site->leg_count)
        return site->goal_elsewhere ? CAUSE_OTHER_LAYER
               : site->goal_count   ? CAUSE_ONLY_KEYS
                                    : CAUSE_NO_GOAL;
    RnPlace start = site->start;
    if (!rn_box_holds(site->bounds, start.position))
        return CAUSE_START_OUTSIDE;
    const RnScene *scene = site->scene;
    RnWallFilter filter = {start.layer, RN_STOPS_FEET};
    int32_t around = scene->models ? RN_NONE : rn_walls_at(&scene->walls, filter, start.position);
    if (around != RN_NONE) {
        *wall = scene->walls.walls[around].element;
        bool tall = rn_wall_counts(&site->tall_walls.walls[around], filter);
        return tall ? CAUSE_START_IN_WALL : CAUSE_START_CRAMPED;
    }
    *wall = scene->models ? NULL : site_wall_near(site, start, start);
    *wall = *wall ? *wall : site_obstacle(site, start, start, site->open_at_first);
    bool embedded = scene->models && rn_is_embedded(scene, &site->walker.mover, start);
    return *wall || embedded ? CAUSE_START_CRAMPED : CAUSE_NONE;
}

static bool blame_guards(Analysis *analysis, const bool *barring) {
    bool anyone = false;
    for (int32_t i = 0; i < analysis->guard_count; i++)
        anyone |= analysis->guards[i].bars = barring[i];
    return anyone;
}

static bool start_is_seen(Analysis *analysis, const Guards *guards) {
    g_autofree bool *noticing = g_new0(bool, guards->count + 1);
    return start_is_noticed(guards, analysis->seed, noticing) && blame_guards(analysis, noticing);
}

/* Takes over a route, and keeps it or one as quick if a real world bears it out. */
static bool adopt(Analysis *analysis, GArray *found, Lookout *lookout, const Query *query) {
    const Guards *guards = lookout->survey->guards;
    g_autoptr(GArray) route = found;
    job_report(lookout->survey->job, 80);
    Margin margin = margin_widen(&route, lookout, *query);
    if (!route_replays(route, guards, analysis->seed))
        return false;
    analysis->route = g_steal_pointer(&route);
    analysis->margin = query->may_disturb ? (Margin){.ticks = RN_NONE} : margin;
    return true;
}

static bool has_slow_guard(const Guards *guards) {
    for (int32_t i = 0; i < guards->hostile_count; i++)
        if (guard_is_slow(&guards->guards[i]))
            return true;
    return false;
}

/* Takes over both routes, which may be missing. */
static bool adopt_ruse(Analysis *analysis, Ruse ruse) {
    analysis->route = ruse.quickest.route;
    analysis->margin = ruse.quickest.margin;
    analysis->safest = ruse.safest;
    g_free(ruse.quickest.steps);
    return analysis->route;
}

static bool try_ruses(Analysis *analysis, Lookout *lookout, const bool *reached) {
    analysis->disturbs =
        adopt_ruse(analysis, ploys_try(lookout, reached, analysis->first_horizon, analysis->seed));
    analysis->glimpsed =
        !analysis->disturbs && analysis->untried[UNTRIED_GLIMPSES] &&
        adopt_ruse(analysis, glimpses_try(lookout, analysis->horizon, analysis->seed));
    return analysis->route;
}

static bool is_proven(Survey *survey, const Outcome *outcome, const bool *reached,
                      Barriers barriers) {
    const Site *site = survey->site;
    return !site->goal_elsewhere &&
           (site->scene->models ? prove_closed_among_models(survey, barriers)
                                : prove_closed(survey, outcome, reached, barriers));
}

static GStrv door_ids(const Site *site, const bool *marked) {
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        if (marked[i] && rn_string(site->scene->doors.walls[i].element, RN_ID))
            g_strv_builder_add(ids, rn_string(site->scene->doors.walls[i].element, RN_ID));
    return g_strv_builder_end(ids);
}

/* The cause that a proof finds, or CAUSE_NONE if there is no proof. */
static Cause prove(Analysis *analysis, Survey *survey, const Outcome *outcome,
                   const bool *reached) {
    const Site *site = survey->site;
    g_autofree bool *guards = g_new0(bool, survey->guards->count + 1);
    g_autofree bool *doors = g_new0(bool, site->scene->doors.wall_count + 1);
    job_report(survey->job, 70);
    if (!is_proven(survey, outcome, reached, (Barriers){guards, doors}))
        return CAUSE_NONE;
    analysis->doors = door_ids(site, doors);
    return blame_guards(analysis, guards) ? CAUSE_GUARDS : CAUSE_WALLS;
}

/* An unlocked door proves nothing where a guard might stray and open it. But it may well be why no
 * way was found, so the doors are named that would close the level if none did. */
static void name_unlocked_doors(Analysis *analysis, const Survey *survey, const Outcome *outcome,
                                const bool *reached) {
    Site calm = *survey->site;
    calm.roaming = false;
    const Guards nobody = {.site = &calm};
    g_auto(Survey) alone = {&calm, survey->grid, &nobody, survey->estimates, .job = survey->job};
    g_autofree bool *doors = g_new0(bool, calm.scene->doors.wall_count + 1);
    if (is_proven(&alone, outcome, reached, (Barriers){&(bool){false}, doors}))
        analysis->doors = door_ids(&calm, doors);
}

static void list_untried(Analysis *analysis, const Survey *survey, const Outcome *outcome) {
    const Site *site = survey->site;
    bool *untried = analysis->untried;
    untried[UNTRIED_SIGNALS] = outcome->held_back;
    for (int32_t i = 0; site->roaming && i < site->scene->doors.wall_count; i++)
        untried[UNTRIED_FOLLOWING] |= !rn_flag(site->scene->doors.walls[i].element, RN_LOCKED) &&
                                      site_door_stops(site, i, site->open_at_first, RN_STOPS_FEET);
    for (int32_t i = 0; i < site->gap_count; i++)
        untried[UNTRIED_STAIRS] |= !site->gaps[i].usable;
    for (int32_t i = 0; i < survey->guards->hostile_count; i++)
        untried[UNTRIED_NOISES] |=
            survey->guards->guards[i].hears && (site->throws || site->loudest_step > 0);
    untried[UNTRIED_GLIMPSES] = has_slow_guard(survey->guards);
    untried[UNTRIED_CLIMBING] = site->has_low_walls && !site->scene->models;
    untried[UNTRIED_JUMPS] = site->scene->models;
    untried[UNTRIED_GAME] = site->game_acts;
}

static bool reaches_edge(const Grid *grid, RnBox bounds, const bool *reached) {
    RnBox inner = rn_box_grow(bounds, -grid->lattice.cell);
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        if (reached[spot] && !rn_box_holds(inner, grid->places[spot].position))
            return true;
    return false;
}

/* Why neither a route nor a proof was found. */
static Cause explain_doubt(Analysis *analysis, const Survey *survey, const Outcome *outcome,
                           const bool *reached) {
    const Site *site = survey->site;
    bool *untried = analysis->untried;
    untried[UNTRIED_OUTSIDE] = !rn_value(site->level->root, RN_BOUNDS) &&
                               reaches_edge(survey->grid, site->bounds, reached);
    untried[UNTRIED_OFF_GRID] = true;
    untried[UNTRIED_LATER] = outcome->survived && survey->open_unguarded;
    if (outcome->held_back || site->signals_elsewhere)
        return CAUSE_SIGNALS;
    if (site->goal_elsewhere)
        return CAUSE_OTHER_LAYER;
    if (site->scene->models)
        return CAUSE_MODELS;
    if (survey->guards->has_heights && survey->open_unguarded)
        return CAUSE_HEIGHTS;
    return untried[UNTRIED_LATER] && !analysis_skips_ways(analysis) ? CAUSE_TIME : CAUSE_UNTRIED;
}

static Cause find_route(Analysis *analysis, Lookout *lookout, bool may_prove) {
    Survey *survey = lookout->survey;
    g_autofree bool *reached = g_new0(bool, survey->grid->spot_count);
    Query query = {.horizon = analysis->horizon, .reached = reached};
    Outcome outcome = search_route(lookout, &query);
    list_untried(analysis, survey, &outcome);
    if (outcome.route && adopt(analysis, outcome.route, lookout, &query))
        return CAUSE_NONE;
    if (outcome.route) /* The search knows nothing of enemies that come later. */
        return rn_level_first(survey->site->level, RN_KIND_WAVE) ? CAUSE_WAVES : CAUSE_UPSET;

    query = (Query){.horizon = analysis->horizon, .may_disturb = true, .route_only = true};
    GArray *bold = outcome.held_back ? search_route(lookout, &query).route : NULL;
    if (bold && adopt(analysis, bold, lookout, &query))
        return CAUSE_NONE;
    Cause cause = may_prove ? prove(analysis, survey, &outcome, reached) : CAUSE_NONE;
    if (cause == CAUSE_NONE && survey->open_unguarded && try_ruses(analysis, lookout, reached))
        return CAUSE_NONE;
    if (cause == CAUSE_NONE && may_prove && !survey->open_unguarded &&
        analysis->untried[UNTRIED_FOLLOWING])
        name_unlocked_doors(analysis, survey, &outcome, reached);
    if (cause == CAUSE_NONE)
        cause = explain_doubt(analysis, survey, &outcome, reached);
    else
        memset(analysis->untried, false, sizeof analysis->untried);
    if (outcome.closest != RN_NONE) {
        analysis->reached = g_steal_pointer(&reached);
        analysis->closest = survey->grid->places[outcome.closest].position;
    }
    return cause;
}

void find_answer(Analysis *analysis, Lookout *lookout, bool may_prove) {
    const RondaElement *wall = NULL;
    Cause cause = hindrance(lookout->survey->site, &wall);
    if (cause == CAUSE_NONE)
        cause = start_is_seen(analysis, lookout->survey->guards)
                    ? CAUSE_START_SEEN
                    : find_route(analysis, lookout, may_prove);
    analysis->wall = g_strdup(rn_string(wall, RN_ID));
    analysis->cause = cause;
    analysis->answer = answer_for(cause);
}

bool analysis_skips_ways(const Analysis *analysis) {
    return memchr(analysis->untried, true, UNTRIED_OFF_GRID);
}
