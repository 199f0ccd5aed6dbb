/* An analysis in sentences, translated and as plain text. */
#include "analysis/words.h"

#include "base/i18n.h"

const char *analysis_headline(const Analysis *analysis) {
    switch (analysis->answer) {
    case ANSWER_ROUTE:
        return _("There is a way through");
    case ANSWER_CLOSED:
        return _("No way through on this grid");
    case ANSWER_UNKNOWN:
        return _("No way found in the time searched");
    default:
        return _("Coverage only");
    }
}

static char *explain_guards(const Analysis *analysis) {
    g_autoptr(GString) names = g_string_new(NULL);
    unsigned long count = 0;
    for (int32_t i = 0; i < analysis->guard_count; i++) {
        if (!analysis->guards[i].bars)
            continue;
        g_string_append(names, count++ ? ", " : "");
        g_string_append_printf(names, _("“%s”"), analysis->guards[i].id);
    }
    if (analysis->cause == CAUSE_START_SEEN)
        return g_strdup_printf(
            ngettext("The guard %s sees the start at tick 0. Move the intruder out of view.",
                     "The guards %s see the start at tick 0. Move the intruder out of view.",
                     count),
            names->str);
    return g_strdup_printf(
        ngettext("The guard %s alone bars the way, however long the intruder waits.",
                 "The guards %s together bar the way, however long the intruder waits.", count),
        names->str);
}

static const char *const plain_causes[] = {
    [CAUSE_NO_INTRUDER] = N_("Add an intruder and a goal to learn whether the level can be "
                             "sneaked through."),
    [CAUSE_NO_GOAL] = N_("Add a goal to learn whether the level can be sneaked through."),
    [CAUSE_START_OUTSIDE] = N_("The start is outside the level's bounds. Move the intruder in."),
    [CAUSE_START_IN_WALL] = N_("The start is in a wall, or nearer to one than the intruder's "
                               "radius. Move the intruder clear."),
    [CAUSE_WALLS] = N_("Walls, doors or the bounds close the way even with no guards. If a passage "
                       "is only just wide enough, try smaller cells."),
    [CAUSE_TIME] = N_("Nothing proves that there is none: a gap may come later. Search more time."),
    [CAUSE_SIGNALS] = N_("The way may depend on a signal whose effect the search cannot follow. "
                         "Play the level to find out."),
    [CAUSE_WAVES] = N_("A wave spoils the quickest route past the guards, and the search cannot "
                       "go round waves. Play the level to find out."),
    [CAUSE_OTHER_LAYER] = N_("A goal is on another layer than the intruder, and the search keeps "
                             "to one layer."),
};

char *analysis_explanation(const Analysis *analysis) {
    if (analysis->route)
        return g_strdup_printf(_("The quickest route takes %.2f s; with no guards, %.2f s."),
                               seconds_of(route_ticks(analysis->route)),
                               seconds_of(analysis->unguarded_ticks));
    if (analysis->cause == CAUSE_GUARDS || analysis->cause == CAUSE_START_SEEN)
        return explain_guards(analysis);
    if (analysis->wall)
        return g_strdup_printf(_("The start is in the wall “%s”, or nearer to it than the "
                                 "intruder's radius. Move the intruder clear."),
                               analysis->wall);
    return g_strdup(_(plain_causes[analysis->cause]));
}

char *analysis_detail(const Analysis *analysis) {
    const Margin *margin = &analysis->margin;
    if (analysis->reached)
        return g_strdup_printf(_("The intruder gets as far as x %.1f, y %.1f."),
                               analysis->closest.x, analysis->closest.y);
    if (!analysis->route)
        return NULL;
    if (margin->ticks == RN_NONE)
        return g_strdup(_("Its margin is not known, since it sends a signal that guards answer."));
    if (margin->ticks == MARGIN_LIMIT)
        return g_strdup_printf(_("The margin is %.0f s or more."), seconds_of(MARGIN_LIMIT));
    return g_strdup_printf(_("The margin is %.2f s: any later at x %.1f, y %.1f, %.2f s in, and "
                             "“%s” sees the player."),
                           seconds_of(margin->ticks), margin->place.x, margin->place.y,
                           seconds_of(margin->tick), analysis->guards[margin->guard].id);
}

char *analysis_terms(const Analysis *analysis) {
    const Lattice *lattice = &analysis->lattice;
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("The grid has %d × %d cells of %.4g, and the time searched is %.4g s."),
                    lattice->columns, lattice->rows, lattice->cell, seconds_of(analysis->horizon));
    if (analysis->seed_matters)
        g_string_append_printf(g_string_append_c(text, ' '),
                               _("Some patrols are random, so this holds for seed %llu only."),
                               (unsigned long long)analysis->seed);
    if (analysis->route && analysis->avoids_signals)
        g_string_append(g_string_append_c(text, ' '),
                        _("A route that sets off a signal to the guards might be quicker."));
    if (analysis->avoids_doors && analysis->answer != ANSWER_CLOSED)
        g_string_append(g_string_append_c(text, ' '),
                        _("Slipping through a door behind a guard was not tried."));
    return g_string_free(text, FALSE);
}
