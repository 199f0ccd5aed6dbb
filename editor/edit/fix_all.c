/* Mending all the problems of one type in the same way. */
#include "edit/fixes.h"
#include "edit/parts.h"
#include "edit/remedies.h"

enum {
    MOST_WORK = 8000000, /* Nodes and wall edges checked, in all. */
    FEWEST_FIXES = 20,
};

/* What tells a problem again in a later report. */
typedef struct Complaint {
    const RondaElement *element;
    const RondaElement *far_end;
} Complaint;

static Complaint complaint_of(const RnReport *report, const RnProblem *problem) {
    return (Complaint){problem->element, problem->node == RN_NONE
                                             ? NULL
                                             : report->graph.nodes[problem->node].element};
}

int count_problems(const RnReport *report, const RnProblemType *type) {
    int count = 0;
    for (int32_t i = 0; i < report->problems.count; i++)
        count += report->problems.items[i].type == type;
    return count;
}

/* These ask for no new report, and none changes what another is to do. */
static bool is_independent(const RnProblemType *type, const Fix *fix) {
    static const char *const names[] = {
        "remove-repeat", "renumber",        "add-spawn", "make-sentry",
        "remove-type",   "remove-settings", NULL};
    return g_strv_contains(names, fix->name) ||
           (type == &rn_no_cycle && g_str_equal(fix->name, "close-loop"));
}

static void fix_from_one_report(RondaDocument *document, const RnProblemType *type,
                                const Fix *fix) {
    const RnReport *report = ronda_document_get_report(document);
    for (int32_t i = 0; i < report->problems.count; i++)
        if (report->problems.items[i].type == type)
            edit_fix_by_name(document, report, &report->problems.items[i], fix->name);
}

static const RnProblem *find_again(const RnReport *report, const RnProblemType *type,
                                   Complaint complaint) {
    for (int32_t i = 0; i < report->problems.count; i++) {
        const RnProblem *problem = &report->problems.items[i];
        if (problem->element == complaint.element && problem->type == type &&
            complaint_of(report, problem).far_end == complaint.far_end)
            return problem;
    }
    return NULL;
}

/* Returns whether it stopped short. */
static bool fix_in_turn(RondaDocument *document, const RnProblemType *type, const Fix *fix) {
    const RnReport *report = ronda_document_get_report(document);
    g_autoptr(GArray) complaints = g_array_new(FALSE, FALSE, sizeof(Complaint));
    for (int32_t i = 0; i < report->problems.count; i++) {
        Complaint complaint = complaint_of(report, &report->problems.items[i]);
        if (report->problems.items[i].type == type)
            g_array_append_val(complaints, complaint);
    }
    int size = report->graph.node_count + report->graph.scene->walls.edge_count + 1;
    guint most = MAX(MOST_WORK / size, FEWEST_FIXES);
    for (guint i = 0; i < MIN(complaints->len, most); i++) {
        report = ronda_document_get_report(document);
        const RnProblem *problem =
            find_again(report, type, g_array_index(complaints, Complaint, i));
        if (problem)
            edit_fix_by_name(document, report, problem, fix->name);
    }
    return complaints->len > most;
}

FixTally edit_fix_all(RondaDocument *document, const RnProblemType *type, const Fix *fix) {
    int before = count_problems(ronda_document_get_report(document), type);
    FixTally tally = {0};
    ronda_document_begin(document, _("Fix All"));
    if (is_independent(type, fix))
        fix_from_one_report(document, type, fix);
    else
        tally.stopped = fix_in_turn(document, type, fix);
    ronda_document_commit(document);
    tally.left = count_problems(ronda_document_get_report(document), type);
    tally.fixed = MAX(before - tally.left, 0);
    tally.stopped &= tally.fixed && tally.left;
    return tally;
}
