/* Running an analysis: choosing the grid and the time to search, and taking each step in turn.
 *
 * The grid has about 128 by 128 cells, or up to about 512 by 512 to make a cell as small as the
 * intruder's radius. If walls alone close the way the cell is halved, up to 1,280 by 1,280. The
 * time is 60 s or twice the time with no guards, and five times as long if that decides nothing. */
#include "analysis/analysis.h"

#include "analysis/estimate.h"
#include "analysis/hazards.h"
#include "analysis/solve.h"
#include "bake/bake.h"
#include "base/i18n.h"
#include "level/timing.h"

enum {
    USUAL_HORIZON = 60 * RONDA_TICKS_PER_SECOND,
    HORIZON_LIMIT = ANALYSIS_SECONDS_LIMIT * RONDA_TICKS_PER_SECOND,
    SECOND_TRY = 5, /* Times as long as the first. */
};

static double chosen(double option, const Site *site, RnAttribute attribute) {
    const RnValue *stated = rn_value(site->intruder, attribute);
    return option > 0 || !stated ? option : stated->number;
}

static int32_t time_unguarded(Survey survey) {
    const Guards nobody = {.site = survey.site};
    survey.guards = &nobody;
    g_auto(Lookout) lookout = lookout_new(&survey, HORIZON_LIMIT + 1);
    Query query = {.horizon = HORIZON_LIMIT, .may_disturb = true, .route_only = true};
    g_autoptr(GArray) route = search_route(&lookout, &query).route;
    return route ? route_ticks(route) : RN_NONE;
}

static void list_guards(Analysis *analysis, const Guards *guards) {
    const RnGraph *graph = &guards->site->graph;
    for (const RnRoute *route = graph->routes; route < graph->routes + graph->route_count; route++)
        analysis->seed_matters |= route->varies && route->spawn_count;
    analysis->guards = g_new0(GuardShare, guards->count);
    analysis->guard_count = guards->hostile_count;
    analysis->enemy_count = guards->count;
    for (int32_t i = 0; i < guards->count; i++) {
        analysis->guards[i].id = g_strdup(guards->guards[i].id);
        analysis->guards[i].is_door = guards->guards[i].door;
    }
}

/* Fills in a copy of `outline`: with no `options`, only its answer. NULL if the job stops. */
static Analysis *attempt(Survey plan, const Analysis *outline, const AnalysisOptions *options,
                         bool may_prove) {
    int32_t ticks = outline->horizon + MARGIN_LIMIT + 1;
    g_auto(Guards) guards = {0};
    if (!guards_record(&guards, plan.site, outline->seed, ticks, plan.job))
        return NULL;
    g_autoptr(Analysis) analysis = g_memdup2(outline, sizeof *outline);
    list_guards(analysis, &guards);
    g_auto(Survey) survey = plan;
    survey.guards = &guards;
    g_auto(Lookout) lookout = lookout_new(&survey, ticks);
    job_report(plan.job, 20);
    if (options)
        measure_coverage(analysis, &lookout);
    job_report(plan.job, 50);
    find_answer(analysis, &lookout, may_prove);
    if (!options || !options->safest)
        safest_clear(&analysis->safest);
    else if (analysis->route && analysis->margin.ticks != RN_NONE && !analysis->safest.route)
        analysis->safest = safest_find(&lookout, analysis->route, analysis->horizon, outline->seed);
    return job_stopped(plan.job) ? NULL : g_steal_pointer(&analysis);
}

/* Takes over both. Nobody asked for the second try, so where it is too large the first stands. */
static Analysis *settle(Analysis *first, Analysis *second, Job *job) {
    if (g_error_matches(job->error, G_IO_ERROR, G_IO_ERROR_NO_SPACE)) {
        g_clear_error(&job->error);
        return first;
    }
    analysis_free(first);
    return second;
}

static void tally_seed(SeedTally *tally, const Analysis *analysis) {
    tally->tried++;
    tally->open += analysis && analysis->answer == ANSWER_ROUTE;
    tally->closed += analysis && analysis->answer == ANSWER_CLOSED;
}

/* Takes over the analysis of the first seed. A seed that is past some limit is unknown. */
static Analysis *count_seeds(Analysis *first, Survey plan, Analysis outline, int32_t count,
                             bool may_prove) {
    g_autoptr(Analysis) analysis = first;
    if (!analysis || !analysis->seed_matters || !plan.open_unguarded || count < 2)
        return g_steal_pointer(&analysis);
    Job *job = plan.job;
    outline.horizon = analysis->horizon;
    tally_seed(&analysis->seeds, analysis);
    for (int32_t i = 1; i < count && !job_stopped(job); i++) {
        job_report(job, 80 + 19 * i / count);
        plan.job = &(Job){job->cancellable};
        outline.seed++;
        g_autoptr(Analysis) other = attempt(plan, &outline, NULL, may_prove);
        g_clear_error(&plan.job->error);
        tally_seed(&analysis->seeds, other);
    }
    return job_stopped(job) ? NULL : g_steal_pointer(&analysis);
}

/* Which try this is. Only the first may prove anything. */
typedef enum GridTry {
    TRY_FIRST,
    TRY_FINER,
    TRY_UNHURT,
} GridTry;

static Analysis *run_on_grid(const Site *site, double cell, const AnalysisOptions *options,
                             GridTry turn, Job *job) {
    bool may_prove = turn == TRY_FIRST;
    g_auto(Grid) grid = {0};
    if (!grid_build(&grid, site, cell, job))
        return NULL;
    if (turn == TRY_UNHURT)
        grid_shun_hazards(&grid, site);
    const RondaElement *wall;
    bool sets_out = hindrance(site, &wall) == CAUSE_NONE;
    g_autofree Estimates *estimates = sets_out ? estimates_new(site, &grid, job) : NULL;
    Survey plan = {
        .site = site, .grid = &grid, .estimates = estimates, .job = job, .cache = options->cache};
    Analysis outline = {.lattice = grid.lattice,
                        .bounds = site->bounds,
                        .radius = site->radius,
                        .seed = options->seed,
                        .unguarded_ticks = estimates ? time_unguarded(plan) : RN_NONE};
    plan.open_unguarded = outline.unguarded_ticks != RN_NONE;
    job_report(job, 10);

    double seconds = chosen(options->seconds, site, RN_ANALYSIS_TIME);
    outline.horizon = seconds > 0
                          ? (int32_t)rn_wait_ticks(seconds)
                          : CLAMP(2 * outline.unguarded_ticks, USUAL_HORIZON, HORIZON_LIMIT);
    outline.first_horizon = outline.horizon;
    Analysis *first = attempt(plan, &outline, options, may_prove);
    if (first && first->untried[UNTRIED_LATER] && seconds <= 0) {
        outline.horizon = MIN(SECOND_TRY * outline.horizon, HORIZON_LIMIT);
        first = settle(first, attempt(plan, &outline, options, may_prove), job);
    }
    return count_seeds(first, plan, outline, options->seeds, may_prove);
}

/* Where walls alone close the usual grid and nothing is proven, smaller cells may find a way. */
static Analysis *run_on_fit_grid(const Site *site, const AnalysisOptions *options, Job *job) {
    double cell = chosen(options->cell, site, RN_ANALYSIS_CELL);
    Analysis *first = run_on_grid(site, cell, options, TRY_FIRST, job);
    if (!first || !first->untried[UNTRIED_OFF_GRID] || first->unguarded_ticks != RN_NONE ||
        first->doors || cell > 0)
        return first;
    cell = grid_finer_cell(site, &first->lattice);
    return cell > 0 ? settle(first, run_on_grid(site, cell, options, TRY_FINER, job), job) : first;
}

/* Whether play spoilt a route that the search found. */
static bool is_spoilt(const Analysis *analysis, const AnalysisOptions *options) {
    if (!analysis->route)
        return analysis->cause == CAUSE_UPSET || analysis->cause == CAUSE_WAVES;
    return options->safest && analysis->margin.ticks != RN_NONE && !analysis->safest.route;
}

/* Where dangerous ground may be what spoilt a route, one round it is sought. */
static Analysis *run_on_site(const Site *site, const AnalysisOptions *options, Job *job) {
    Analysis *first = run_on_fit_grid(site, options, job);
    if (!first || !is_spoilt(first, options) || !site_has_hazards(site))
        return first;
    g_autoptr(Analysis) unhurt = run_on_grid(site, first->lattice.cell, options, TRY_UNHURT, job);
    if (!unhurt || (unhurt->route && !first->route))
        return settle(first, g_steal_pointer(&unhurt), job);
    if (unhurt->safest.route) {
        first->safest = unhurt->safest;
        unhurt->safest = (Safest){0};
    }
    return first;
}

static Analysis *run(const RondaLevel *level, const AnalysisOptions *options, Job *job) {
    if (!level->triangles && rn_level_first(level, RN_KIND_MODEL)) {
        job_refuse(job, _("The level cannot be analysed while a model is missing."));
        return NULL;
    }
    g_autoptr(RondaLevel) baked = NULL;
    g_auto(Site) site = {0};
    if (!site_build(&site, level, job))
        return NULL;
    if (site_needs_baking(&site)) {
        baked = rn_level_copy(level);
        site_clear(&site);
        site = (Site){0};
        if (!bake_level(baked, job->cancellable, &job->error) || !site_build(&site, baked, job))
            return NULL;
    }
    return run_on_site(&site, options, job);
}

Analysis *analysis_new(const RondaLevel *level, const AnalysisOptions *options, GError **error) {
    Job job = {options->cancellable, options->progress};
    Analysis *analysis = run(level, options, &job);
    if (analysis)
        job_report(&job, 100);
    else
        g_propagate_error(error, job.error);
    return analysis;
}

void analysis_free(Analysis *analysis) {
    if (!analysis)
        return;
    for (int32_t i = 0; i < analysis->enemy_count; i++)
        g_free(analysis->guards[i].id);
    g_free(analysis->guards);
    g_free(analysis->coverage.layers);
    g_free(analysis->coverage.places);
    g_free(analysis->coverage.floor);
    g_free(analysis->coverage.heat);
    g_free(analysis->coverage.watchers);
    watch_clear(&analysis->coverage.watch);
    g_free(analysis->wall);
    g_strfreev(analysis->doors);
    g_clear_pointer(&analysis->route, g_array_unref);
    safest_clear(&analysis->safest);
    g_free(analysis->reached);
    g_free(analysis);
}
