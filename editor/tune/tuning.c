/* Tuning a level, and taking the changes. Its figures are those of a whole analysis, with the route
 * replayed, and never the tuner's own. */
#include "tune/tuning.h"

#include "base/i18n.h"
#include "edit/timing.h"
#include "tune/suspects.h"
#include "tune/tuner.h"

enum {
    TENTH = RONDA_TICKS_PER_SECOND / 10,
};

/* In ticks. */
static double miss(const Analysis *analysis, TuningAim aim) {
    if (aim.close)
        return analysis->route ? INFINITY : analysis->answer == ANSWER_CLOSED ? 0 : MARGIN_LIMIT;
    if (!analysis->safest.route)
        return INFINITY;
    return fabs(analysis->safest.margin.ticks - aim.margin * RONDA_TICKS_PER_SECOND);
}

static int by_node(const void *a, const void *b) {
    const Retiming *first = a;
    const Retiming *second = b;
    return first->node != second->node ? first->node - second->node
                                       : (int)first->attribute - (int)second->attribute;
}

static void list_changes(Tuning *tuning, const RondaLevel *level, const Dials *dials,
                         const Timing *timing) {
    for (const Turn *turn = timing->turns; turn < timing->turns + timing->count; turn++) {
        const Dial *dial = &dials->items[turn->dial];
        const RondaElement *node = rn_level_first(level, RN_KIND_NODE);
        for (int32_t i = 0; i < dial->node; i++)
            node = rn_element_next(node);
        array_push(&tuning->changes,
                   (Retiming){dial->node, g_strdup(rn_string(node, RN_ID)), rn_position(node),
                              dial->attribute, rn_number(node, dial->attribute),
                              seconds_for_ticks(dial->ticks + turn->by)});
    }
    if (tuning->changes.items)
        qsort(tuning->changes.items, (size_t)tuning->changes.count, sizeof(Retiming), by_node);
}

static Tuning *tune(const RondaLevel *level, TuningAim aim, Rehearsal *rehearsal) {
    g_autoptr(Tuning) tuning = g_new0(Tuning, 1);
    Dials dials = dials_list(&rehearsal->site.graph);
    *tuning = (Tuning){aim, .can_turn = dials.count};
    double missed = miss(rehearsal->before, aim);
    if (missed > TENTH + 1e-9) {
        int32_t target =
            aim.close ? PROVEN_SHUT : (int32_t)round(aim.margin * RONDA_TICKS_PER_SECOND);
        Timing timing = tuner_run(rehearsal, &dials, target, aim.close ? 0 : TENTH - 1);
        g_autoptr(Analysis) after = timing.count ? rehearsal_analyse(rehearsal) : NULL;
        if (after && miss(after, aim) < missed) {
            missed = miss(after, aim);
            tuning->after = g_steal_pointer(&after);
            list_changes(tuning, level, &dials, &timing);
        }
    }
    g_free(dials.items);
    tuning->reached = missed <= TENTH + 1e-9;
    tuning->before = g_steal_pointer(&rehearsal->before);
    tuning->after = tuning->after ? tuning->after : tuning->before;
    if (!tuning->reached && !aim.close &&
        analysis_best_margin(tuning->after) < aim.margin * RONDA_TICKS_PER_SECOND)
        tuning->camera = suspect_camera(&rehearsal->site.graph, tuning->after);
    return job_stopped(rehearsal->job) ? NULL : g_steal_pointer(&tuning);
}

Tuning *tuning_new(const RondaLevel *level, TuningAim aim, const AnalysisOptions *options,
                   GError **error) {
    Job job = {options->cancellable, options->progress};
    g_autoptr(Rehearsal) rehearsal = rehearsal_new(level, options, &job);
    Tuning *tuning = rehearsal ? tune(level, aim, rehearsal) : NULL;
    if (tuning)
        job_report(&job, 100);
    else
        g_propagate_error(error, job.error);
    return tuning;
}

void tuning_free(Tuning *tuning) {
    for (int32_t i = 0; i < tuning->changes.count; i++)
        g_free(tuning->changes.items[i].id);
    g_free(tuning->changes.items);
    if (tuning->after != tuning->before)
        analysis_free(tuning->after);
    analysis_free(tuning->before);
    g_free(tuning);
}

void tuning_apply(const Tuning *tuning, RondaLevel *level) {
    RondaElement *node = rn_level_first(level, RN_KIND_NODE);
    for (int32_t i = 0, index = 0; i < tuning->changes.count; i++) {
        const Retiming *change = &tuning->changes.items[i];
        for (; index < change->node; index++)
            node = rn_element_next(node);
        if (change->to > 0)
            rn_set(level, node, rn_number_value(change->attribute, change->to));
        else
            rn_unset(node, change->attribute);
    }
}

void tuning_apply_to_document(const Tuning *tuning, RondaDocument *document) {
    const RnGraph *graph = ronda_document_get_graph(document);
    ronda_document_begin(document, _("Tune"));
    for (int32_t i = 0; i < tuning->changes.count; i++) {
        const Retiming *change = &tuning->changes.items[i];
        RondaElement *node = graph->nodes[change->node].element;
        if (change->to > 0)
            ronda_document_set_number(document, node, change->attribute, change->to);
        else
            ronda_document_unset(document, node, change->attribute);
    }
    ronda_document_commit(document);
}

void edit_lock_route(RondaDocument *document, RondaElement *node, bool locked) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnRoute *route = &graph->routes[graph->nodes[rn_graph_index(graph, node)].route];
    ronda_document_begin(document, locked ? _("Lock Route") : _("Unlock Route"));
    for (int32_t i = route->first; i != RN_NONE; i = graph->nodes[i].next_member)
        ronda_document_unset(document, graph->nodes[i].element, RN_ROUTE_LOCKED);
    if (locked)
        ronda_document_set_number(document, node, RN_ROUTE_LOCKED, true);
    ronda_document_commit(document);
}
