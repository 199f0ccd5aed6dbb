/* A copy of a level on which one timing after another is tried. */
#include "tune/rehearsal.h"

#include "analysis/estimate.h"
#include "analysis/hazards.h"
#include "analysis/words.h"
#include "bake/bake.h"
#include "base/i18n.h"

static bool lay_out(Rehearsal *rehearsal) {
    Job *job = rehearsal->job;
    if (!site_build(&rehearsal->site, rehearsal->level, job))
        return false;
    if (site_needs_baking(&rehearsal->site)) {
        site_clear(&rehearsal->site);
        rehearsal->site = (Site){0};
        if (!bake_level(rehearsal->level, job->cancellable, &job->error) ||
            !site_build(&rehearsal->site, rehearsal->level, job))
            return false;
    }
    if (!(rehearsal->before = rehearsal_analyse(rehearsal)))
        return false;
    if (rehearsal->before->unguarded_ticks == RN_NONE) {
        g_autofree char *cause = analysis_explanation(rehearsal->before);
        g_set_error(&job->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("No timing of the guards gives this level a way through. %s"), cause);
        return false;
    }
    if (!grid_build(&rehearsal->grid, &rehearsal->site, rehearsal->before->lattice.cell, job))
        return false;
    const GArray *safest = rehearsal->before->safest.route;
    if (site_has_hazards(&rehearsal->site) && safest &&
        !route_meets_hazard(&rehearsal->site, safest))
        grid_shun_hazards(&rehearsal->grid, &rehearsal->site);
    while (rehearsal->glances.count < rehearsal->before->enemy_count)
        array_push(&rehearsal->glances, (Glances){0});
    rehearsal->strict = g_new0(bool, rehearsal->grid.spot_count);
    rehearsal->estimates = estimates_new(&rehearsal->site, &rehearsal->grid, job);
    return rehearsal->estimates;
}

Rehearsal *rehearsal_new(const RondaLevel *level, const AnalysisOptions *options, Job *job) {
    g_autoptr(Rehearsal) rehearsal = g_new0(Rehearsal, 1);
    rehearsal->level = rn_level_copy(level);
    rehearsal->job = job;
    rehearsal->options = *options;
    rehearsal->options.progress = NULL;
    rehearsal->options.safest = true;
    rehearsal->options.cache = options->cache ? sweep_cache_ref(options->cache) : sweep_cache_new();
    return lay_out(rehearsal) ? g_steal_pointer(&rehearsal) : NULL;
}

static void end_timing(Rehearsal *rehearsal) {
    if (rehearsal->lookout.survey) {
        lookout_clear(&rehearsal->lookout);
        survey_clear(&rehearsal->survey);
    }
    rehearsal->lookout = (Lookout){0};
    g_clear_pointer(&rehearsal->whole, analysis_free);
}

void rehearsal_free(Rehearsal *rehearsal) {
    end_timing(rehearsal);
    guards_clear(&rehearsal->guards);
    for (int i = 0; i < WITNESSES; i++)
        g_clear_pointer(&rehearsal->witnesses[i], g_array_unref);
    for (int32_t i = 0; i < rehearsal->glances.count; i++)
        glances_clear(&rehearsal->glances.items[i]);
    g_free(rehearsal->glances.items);
    g_free(rehearsal->strict);
    g_free(rehearsal->estimates);
    grid_clear(&rehearsal->grid);
    site_clear(&rehearsal->site);
    analysis_free(rehearsal->before);
    sweep_cache_unref(rehearsal->options.cache);
    ronda_level_free(rehearsal->level);
    g_free(rehearsal);
}

void rehearsal_begin(Rehearsal *rehearsal) {
    int32_t ticks = rehearsal->before->first_horizon + MARGIN_LIMIT + 1;
    end_timing(rehearsal);
    if (!guards_record_again(&rehearsal->guards, &rehearsal->site, rehearsal->options.seed, ticks,
                             rehearsal->job))
        guards_clear(&rehearsal->guards);
    rehearsal->survey = (Survey){.site = &rehearsal->site,
                                 .grid = &rehearsal->grid,
                                 .guards = &rehearsal->guards,
                                 .estimates = rehearsal->estimates,
                                 .open_unguarded = true,
                                 .job = rehearsal->job,
                                 .cache = rehearsal->options.cache,
                                 .glances = rehearsal->glances.items};
    rehearsal->lookout = lookout_new(&rehearsal->survey, ticks);
}

static Query query_for(const Rehearsal *rehearsal, int32_t margin) {
    return (Query){.horizon = rehearsal->before->first_horizon, .slack = margin};
}

static int32_t analysed_margin(Rehearsal *rehearsal) {
    AnalysisOptions options = rehearsal->options;
    options.seconds = seconds_of(rehearsal->before->first_horizon);
    options.seeds = 0;
    if (!rehearsal->whole && !job_stopped(rehearsal->job))
        rehearsal->whole = analysis_new(rehearsal->level, &options, &rehearsal->job->error);
    return rehearsal->whole ? MAX(analysis_best_margin(rehearsal->whole), NO_WAY) : NO_WAY;
}

static void bring_forward(GArray **witnesses, int index) {
    GArray *route = witnesses[index];
    memmove(witnesses + 1, witnesses, (size_t)index * sizeof(GArray *));
    witnesses[0] = route;
}

bool rehearsal_has_margin(Rehearsal *rehearsal, int32_t margin, bool roughly) {
    if (rehearsal_is_slow(rehearsal))
        return analysed_margin(rehearsal) >= margin;
    GArray **witnesses = rehearsal->witnesses;
    for (int i = 0; i < WITNESSES && witnesses[i] && !job_stopped(rehearsal->job); i++) {
        if (route_keeps_margin(witnesses[i], &rehearsal->guards, margin, roughly)) {
            bring_forward(witnesses, i);
            return true;
        }
    }
    GArray *route = roughly ? rehearsal_glance(rehearsal, margin).route
                            : route_with_margin(&rehearsal->lookout, query_for(rehearsal, margin),
                                                rehearsal->strict);
    if (!route)
        return false;
    g_clear_pointer(&witnesses[WITNESSES - 1], g_array_unref);
    witnesses[WITNESSES - 1] = route;
    bring_forward(witnesses, WITNESSES - 1);
    return true;
}

Outcome rehearsal_glance(Rehearsal *rehearsal, int32_t margin) {
    return search_roughly(&rehearsal->lookout, query_for(rehearsal, margin));
}

int32_t rehearsal_margin(Rehearsal *rehearsal, GArray **route) {
    if (rehearsal_is_slow(rehearsal))
        return analysed_margin(rehearsal);
    g_autoptr(GArray) unwanted = NULL;
    return widest_margin(&rehearsal->lookout, query_for(rehearsal, 0), NO_WAY,
                         route ? route : &unwanted);
}

bool rehearsal_is_shut(Rehearsal *rehearsal) {
    AnalysisOptions options = rehearsal->options;
    options.seconds = seconds_of(rehearsal->before->first_horizon);
    options.safest = false;
    if (job_stopped(rehearsal->job))
        return false;
    g_autoptr(Analysis) analysis = analysis_new(rehearsal->level, &options, &rehearsal->job->error);
    return analysis && analysis->answer == ANSWER_CLOSED;
}

Analysis *rehearsal_analyse(Rehearsal *rehearsal) {
    if (job_stopped(rehearsal->job))
        return NULL;
    return analysis_new(rehearsal->level, &rehearsal->options, &rehearsal->job->error);
}

int32_t analysis_best_margin(const Analysis *analysis) {
    if (analysis->route)
        return analysis->safest.route ? analysis->safest.margin.ticks : 0;
    return analysis->answer == ANSWER_CLOSED ? PROVEN_SHUT : NO_WAY;
}
