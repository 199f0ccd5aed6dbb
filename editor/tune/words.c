/* Tunings and suggestions in sentences. */
#include "tune/words.h"

#include "analysis/words.h"
#include "base/i18n.h"

char *difficulty_text(const Analysis *analysis) {
    if (analysis->safest.route)
        return margin_text(analysis->safest.margin.ticks);
    return g_strdup(analysis->answer == ANSWER_CLOSED ? _("no way through")
                    : analysis->route                 ? _("not known")
                                                      : _("no way found"));
}

static char *outcome_text(const Tuning *tuning) {
    g_autofree char *before = difficulty_text(tuning->before);
    g_autofree char *after = difficulty_text(tuning->after);
    bool changed = tuning->changes.count;
    if (tuning->reached && !changed)
        return g_strdup_printf(_("Nothing needs to change. Margin: %s."), after);
    if (tuning->reached)
        return g_strdup_printf(_("Margin with these changes: %s, was: %s."), after, before);
    if (!tuning->can_turn)
        return g_strdup_printf(_("There is nothing to tune: every guard stands still, or its route "
                                 "is locked. Margin: %s."),
                               after);
    g_autofree char *failure =
        tuning->aim.close ? g_strdup(_("No timing was found that is proven to close the level."))
                          : g_strdup_printf(_("No timing was found with a margin of %.2f s."),
                                            tuning->aim.margin);
    if (tuning->aim.close && !changed) /* Smaller margins were not sought. */
        return g_steal_pointer(&failure);
    return changed ? g_strdup_printf(_("%s The nearest: %s, was: %s."), failure, after, before)
                   : g_strdup_printf(_("%s None comes nearer than the level as it is: %s."),
                                     failure, after);
}

static char *outcome_with_cause(const Tuning *tuning) {
    g_autofree char *outcome = outcome_text(tuning);
    if (!tuning->camera)
        return g_steal_pointer(&outcome);
    return g_strdup_printf(_("%s The camera “%s” watches the tightest place, and tuning cannot "
                             "slow its sweep. Change its sweep or its range, or move it."),
                           outcome, tuning->camera);
}

char *tuning_summary(const Tuning *tuning) {
    g_autofree char *outcome = outcome_with_cause(tuning);
    if (!tuning->after->seed_matters)
        return g_steal_pointer(&outcome);
    g_autofree char *seed =
        g_strdup_printf(_("Some patrols are random, so this holds for seed %llu only."),
                        (unsigned long long)tuning->after->seed);
    return g_strjoin(" ", outcome, seed, NULL);
}

char *retiming_tag(const Retiming *change) {
    return g_strdup_printf(change->attribute == RN_WAIT ? _("wait %.10g → %.10g s")
                                                        : _("head start %.10g → %.10g s"),
                           change->from, change->to);
}

char *retiming_text(const Retiming *change) {
    g_autofree char *tag = retiming_tag(change);
    return g_strdup_printf(_("“%s”: %s"), change->id, tag);
}

char *suggestion_summary(const Suggestion *suggestion) {
    g_autofree char *watch =
        g_strdup_printf(_("With this patrol, %.0f%% of the floor there is seen at some time, up "
                          "from %.0f%%."),
                        100 * suggestion->seen_after, 100 * suggestion->seen_before);
    if (!suggestion->after->route)
        return g_steal_pointer(&watch);
    g_autofree char *margin = difficulty_text(suggestion->after);
    return g_strdup_printf(_("%s There is still a way through. Margin: %s."), watch, margin);
}
