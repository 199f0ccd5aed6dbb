/* Deciding which of the three answers holds: a route, none on this grid, or none found. */
#include "analysis/solve.h"

#include "analysis/proof.h"
#include "analysis/replay.h"
#include "analysis/stage.h"

static const Answer answers[] = {
    [CAUSE_NONE] = ANSWER_ROUTE,           [CAUSE_NO_INTRUDER] = ANSWER_NOT_ASKED,
    [CAUSE_NO_GOAL] = ANSWER_NOT_ASKED,    [CAUSE_START_OUTSIDE] = ANSWER_CLOSED,
    [CAUSE_START_IN_WALL] = ANSWER_CLOSED, [CAUSE_START_SEEN] = ANSWER_CLOSED,
    [CAUSE_WALLS] = ANSWER_CLOSED,         [CAUSE_GUARDS] = ANSWER_CLOSED,
    [CAUSE_TIME] = ANSWER_UNKNOWN,         [CAUSE_SIGNALS] = ANSWER_UNKNOWN,
    [CAUSE_WAVES] = ANSWER_UNKNOWN,        [CAUSE_OTHER_LAYER] = ANSWER_UNKNOWN,
};

Cause hindrance(const Site *site, const RondaElement **wall) {
    if (!site->intruder)
        return CAUSE_NO_INTRUDER;
    if (!site->leg_count)
        return site->goal_elsewhere ? CAUSE_OTHER_LAYER : CAUSE_NO_GOAL;
    if (!rn_box_holds(site->bounds, site->start))
        return CAUSE_START_OUTSIDE;
    RnWallFilter filter = {site->layer, RN_STOPS_FEET};
    int32_t around = rn_walls_at(&site->walls, filter, site->start);
    *wall = around != RN_NONE
                ? site->walls.walls[around].element
                : site_obstacle(site, (RnSegment){site->start, site->start}, site->open_at_first);
    return *wall ? CAUSE_START_IN_WALL : CAUSE_NONE;
}

static bool start_is_seen(Analysis *analysis, const Guards *guards) {
    const Site *site = guards->site;
    DoorSet open = doorways_at((Doorways){stage_first(site).open, true}, guards, 0);
    bool seen = false;
    for (int32_t i = 0; i < guards->count; i++) {
        const Guard *guard = &guards->guards[i];
        analysis->guards[i].bars = guard_sees(guard, site, guard_pose(guard, 0), site->start, open);
        seen |= analysis->guards[i].bars;
    }
    return seen;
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

/* Why a route that alarms no guard failed in a real world. The search sees no wave's enemies. */
static Cause upset(const Site *site) {
    return rn_level_first(site->level, RN_KIND_WAVE) ? CAUSE_WAVES : CAUSE_SIGNALS;
}

static Cause explain(Analysis *analysis, Survey *survey, const Outcome *outcome) {
    if (outcome->held_back || survey->site->fights_signal)
        return CAUSE_SIGNALS;
    if (survey->site->goal_elsewhere)
        return CAUSE_OTHER_LAYER;
    g_autofree bool *barring = g_new(bool, analysis->guard_count + 1);
    job_report(survey->job, 70);
    if (!prove_closed(survey, outcome, analysis->reached, barring))
        return CAUSE_TIME;
    bool anyone = false;
    for (int32_t i = 0; i < analysis->guard_count; i++)
        anyone |= analysis->guards[i].bars = barring[i];
    return anyone ? CAUSE_GUARDS : CAUSE_WALLS;
}

static Cause find_route(Analysis *analysis, Lookout *lookout) {
    const Grid *grid = lookout->survey->grid;
    g_autofree bool *reached = g_new0(bool, grid->spot_count);
    Query query = {.horizon = analysis->horizon, .reached = reached};
    Outcome outcome = search_route(lookout, &query);
    analysis->avoids_signals = outcome.held_back;
    analysis->avoids_doors = lookout->survey->site->swinging;
    if (outcome.route)
        return adopt(analysis, outcome.route, lookout, &query) ? CAUSE_NONE
                                                               : upset(lookout->survey->site);

    query = (Query){.horizon = analysis->horizon, .may_disturb = true, .route_only = true};
    GArray *bold = outcome.held_back ? search_route(lookout, &query).route : NULL;
    if (bold && adopt(analysis, bold, lookout, &query))
        return CAUSE_NONE;
    if (outcome.closest == RN_NONE)
        return CAUSE_SIGNALS;
    analysis->reached = g_steal_pointer(&reached);
    analysis->closest = grid->positions[outcome.closest];
    return explain(analysis, lookout->survey, &outcome);
}

void find_answer(Analysis *analysis, Lookout *lookout) {
    const RondaElement *wall = NULL;
    Cause cause = hindrance(lookout->survey->site, &wall);
    if (cause == CAUSE_NONE)
        cause = start_is_seen(analysis, lookout->survey->guards) ? CAUSE_START_SEEN
                                                                 : find_route(analysis, lookout);
    analysis->wall = g_strdup(rn_string(wall, RN_ID));
    analysis->cause = cause;
    analysis->answer = answers[cause];
}
