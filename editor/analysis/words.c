/* An analysis in sentences, translated and as plain text. */
#include "analysis/words.h"

#include "base/i18n.h"

const char *analysis_headline(const Analysis *analysis) {
    switch (analysis->answer) {
    case ANSWER_ROUTE:
        return _("There is a way through");
    case ANSWER_CLOSED:
        return _("No way through");
    case ANSWER_UNKNOWN:
        return _("No way found, but there may be one");
    default:
        return _("Coverage only");
    }
}

static void add_name(GString *names, const char *id) {
    g_string_append(names, names->len ? ", " : "");
    g_string_append_printf(names, _("“%s”"), id);
}

static char *explain_guards(const Analysis *analysis) {
    g_autoptr(GString) names = g_string_new(NULL);
    unsigned long count = 0;
    for (int32_t i = 0; i < analysis->guard_count; i++) {
        if (analysis->guards[i].bars)
            add_name(names, analysis->guards[i].id);
        count += analysis->guards[i].bars;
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

static char *explain_doors(const Analysis *analysis) {
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = g_strv_length(analysis->doors);
    for (guint i = 0; i < count; i++)
        add_name(names, analysis->doors[i]);
    if (analysis->cause != CAUSE_GUARDS) {
        g_autofree char *cause = g_strdup_printf(
            ngettext(
                "The door %s bars the way, and nothing that the intruder can reach opens it.",
                "The doors %s bar the way, and nothing that the intruder can reach opens them.",
                count),
            names->str);
        return g_strjoin(" ", cause, _("Give a door a key or a switch, or let it start open."),
                         NULL);
    }
    g_autofree char *guards = explain_guards(analysis);
    g_autofree char *doors = g_strdup_printf(
        ngettext("Another way is barred by the door %s, which the intruder cannot open unnoticed.",
                 "Another way is barred by the doors %s, which the intruder cannot open unnoticed.",
                 count),
        names->str);
    return g_strjoin(" ", guards, doors, NULL);
}

static const char *const plain_causes[] = {
    [CAUSE_NO_INTRUDER] = N_("Add an intruder and a goal to learn whether the level can be "
                             "sneaked through."),
    [CAUSE_NO_GOAL] = N_("Add a goal to learn whether the level can be sneaked through."),
    [CAUSE_ONLY_KEYS] = N_("Every goal sends a signal, and so counts as a key. Add a goal that "
                           "sends none, or mark one as ending the level."),
    [CAUSE_START_OUTSIDE] = N_("The start is outside the level's bounds. Move the intruder in."),
    [CAUSE_START_IN_WALL] = N_("The start is in a wall. Move the intruder clear."),
    [CAUSE_START_CRAMPED] = N_("The intruder's body does not fit at its start. Move it clear."),
    [CAUSE_WALLS] = N_("Walls or the bounds close the way even with no guards."),
    [CAUSE_TIME] = N_("Nothing proves that there is none: a chance may come later, or lie between "
                      "the grid's lines. Search more time, or smaller cells."),
    [CAUSE_SIGNALS] = N_("The way may depend on a signal whose effect the search cannot follow. "
                         "Play the level to find out."),
    [CAUSE_WAVES] = N_("A wave spoils the quickest route past the guards, and the search cannot "
                       "go round waves. Play the level to find out."),
    [CAUSE_UPSET] = N_("The route that the search found fails in play, where dangerous ground "
                       "kills the intruder, or the enemies act otherwise than with nobody there. "
                       "Play the level to find out."),
    [CAUSE_UNTRIED] = N_("Nothing proves that there is none: it may take something that was not "
                         "tried. Play the level to find out."),
    [CAUSE_OTHER_LAYER] = N_("A goal is on a layer that no gap link leads to. Draw one wherever a "
                             "player can change layer."),
    [CAUSE_MODELS] = N_("Nothing proves that there is none: among models, a player may get where "
                        "the navmesh does not lead. Play the level to find out."),
    [CAUSE_HEIGHTS] = N_("Nothing proves that there is none: a proof does not count on what guards "
                         "see across a change of height. Play the level to find out."),
};

char *analysis_explanation(const Analysis *analysis) {
    if (analysis->route)
        return g_strdup_printf(_("The quickest route found takes %.2f s; with no guards, %.2f s."),
                               seconds_of(route_ticks(analysis->route)),
                               seconds_of(analysis->unguarded_ticks));
    if (analysis->doors && *analysis->doors)
        return explain_doors(analysis);
    if (analysis->cause == CAUSE_GUARDS || analysis->cause == CAUSE_START_SEEN)
        return explain_guards(analysis);
    if (analysis->wall && analysis->cause == CAUSE_START_IN_WALL)
        return g_strdup_printf(_("The start is in the wall “%s”. Move the intruder clear."),
                               analysis->wall);
    if (analysis->wall)
        return g_strdup_printf(_("At its start, the intruder's body overlaps “%s”. Move it clear."),
                               analysis->wall);
    return g_strdup(_(plain_causes[analysis->cause]));
}

static char *margin_detail(const Analysis *analysis) {
    const Margin *margin = &analysis->margin;
    if (analysis->reached)
        return g_strdup_printf(_("The search gets as far as x %.1f, y %.1f."), analysis->closest.x,
                               analysis->closest.y);
    if (!analysis->route)
        return NULL;
    if (margin->ticks == RN_NONE)
        return g_strdup(_("Its margin is not known, since it sends a signal that guards answer."));
    if (margin->ticks == MARGIN_LIMIT)
        return g_strdup_printf(_("Its margin is %.0f s or more."), seconds_of(MARGIN_LIMIT));
    if (analysis->guards[margin->guard].is_door)
        return g_strdup_printf(_("Its margin is %.2f s: any later at x %.1f, y %.1f, %.2f s in, "
                                 "and the door has shut behind its guard."),
                               seconds_of(margin->ticks), margin->place.x, margin->place.y,
                               seconds_of(margin->tick));
    return g_strdup_printf(_("Its margin is %.2f s: any later at x %.1f, y %.1f, %.2f s in, and "
                             "“%s” sees, hears or touches the player."),
                           seconds_of(margin->ticks), margin->place.x, margin->place.y,
                           seconds_of(margin->tick), analysis->guards[margin->guard].id);
}

char *analysis_detail(const Analysis *analysis) {
    g_autofree char *margin = margin_detail(analysis);
    if (analysis->glimpsed)
        return g_strjoin(" ",
                         _("On this route a guard glimpses the player, but too briefly to notice."),
                         margin, NULL);
    if (analysis->route && route_has_throws(analysis->route))
        return g_strjoin(" ", _("The route draws a guard away with a thrown noise."), margin, NULL);
    return g_steal_pointer(&margin);
}

char *margin_text(int32_t ticks) {
    return ticks < MARGIN_LIMIT ? g_strdup_printf(_("%.2f s"), seconds_of(ticks))
                                : g_strdup_printf(_("%.0f s or more"), seconds_of(ticks));
}

char *analysis_difficulty(const Analysis *analysis) {
    const Safest *safest = &analysis->safest;
    const Margin *margin = &safest->margin;
    if (!analysis->route || analysis->margin.ticks == RN_NONE)
        return NULL;
    if (!safest->route)
        return g_strdup(_("The safest route's margin is not known, since play spoils the one that "
                          "the search found, as a wave may."));
    double seconds = seconds_of(route_ticks(safest->route));
    g_autofree char *width = margin_text(margin->ticks);
    if (!margin_has_place(margin))
        return g_strdup_printf(_("The safest route takes %.2f s, and has a margin of %s."), seconds,
                               width);
    return g_strdup_printf(_("The safest route takes %.2f s, and has a margin of %s. It is "
                             "tightest at x %.1f, y %.1f, %.2f s in, because of “%s”."),
                           seconds, width, margin->place.x, margin->place.y,
                           seconds_of(margin->tick), analysis->guards[margin->guard].id);
}

/* Translators: each follows "Not tried:" in a list. */
static const char *const untried_ways[UNTRIED_COUNT] = {
    [UNTRIED_SIGNALS] = N_("most ways of using signals that guards answer"),
    [UNTRIED_FOLLOWING] = N_("slipping through a door behind a guard who is off its patrol"),
    [UNTRIED_STAIRS] = N_("changing layer as a patrol does, and gap links with no room at an end"),
    [UNTRIED_NOISES] = N_("most ways of drawing a guard off with a noise"),
    [UNTRIED_GLIMPSES] = N_("most glimpses that are too short to be noticed"),
    [UNTRIED_CLIMBING] = N_("getting over walls that have a height"),
    [UNTRIED_JUMPS] = N_("jumps and drops that the navmesh does not have"),
    [UNTRIED_GAME] = N_("doors and signals that the game works"),
    [UNTRIED_OUTSIDE] = N_("going round outside a level that states no bounds"),
    [UNTRIED_OFF_GRID] = N_("ways between the grid's lines"),
    [UNTRIED_LATER] = N_("waiting past the time searched"),
};

char *analysis_untried(const Analysis *analysis) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (Untried way = 0; way < UNTRIED_COUNT; way++)
        if (analysis->untried[way])
            g_string_append_printf(list, "%s%s", list->len ? "; " : "", _(untried_ways[way]));
    return list->len ? g_strdup_printf(_("Not tried: %s."), list->str) : NULL;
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
    if (analysis->seeds.tried)
        g_string_append_printf(g_string_append_c(text, ' '),
                               _("Seeds with a way through: %d of %d. Proven closed: %d."),
                               analysis->seeds.open, analysis->seeds.tried, analysis->seeds.closed);
    if (analysis->cause == CAUSE_GUARDS)
        g_string_append(g_string_append_c(text, ' '),
                        _("The proof holds off the grid too, for any player who attacks nobody, "
                          "and makes no noise but what the level allows for."));
    return g_string_free(text, FALSE);
}
