/* Printing a level's problems, for people and for programs. */
#include "cli/report.h"

#include "base/json_text.h"

static const char *const severities[] = {[RN_WARNING] = "warning", [RN_ERROR] = "error"};

static int by_line(gconstpointer a, gconstpointer b) {
    return ((const RnProblem *)a)->element->line - ((const RnProblem *)b)->element->line;
}

static GArray *sorted_problems(const RnReport *report) {
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(RnProblem));
    g_array_append_vals(problems, report->problems.items, report->problems.count);
    g_array_sort(problems, by_line);
    return problems;
}

void report_print(FILE *stream, const RnReport *report, const char *path, RnSeverity least) {
    g_autoptr(GArray) problems = sorted_problems(report);
    for (guint i = 0; i < problems->len; i++) {
        const RnProblem *problem = &g_array_index(problems, RnProblem, i);
        if (problem->type->severity < least)
            continue;
        g_autofree char *message = problem_message(report, problem);
        fprintf(stream, "%s:%d: %s: %s [%s]\n", path, problem->element->line,
                severities[problem->type->severity], g_strdelimit(message, "\r\n", ' '),
                problem->type->code);
    }
}

static void add_id(json_t *ids, const RondaElement *element) {
    if (rn_string(element, RN_ID))
        json_array_append_new(ids, json_from_text(rn_string(element, RN_ID)));
}

static json_t *problem_json(const RnReport *report, const RnProblem *problem) {
    char message[1024];
    rn_problem_message(message, sizeof message, report, problem, NULL);
    json_t *ids = json_array();
    add_id(ids, rn_named_holder(problem->element));
    if (problem->node != RN_NONE)
        add_id(ids, report->graph.nodes[problem->node].element);
    if (problem->type != &rn_duplicate_id)
        add_id(ids, problem->other);
    return json_pack("{ss ss si so so}", "code", problem->type->code, "severity",
                     severities[problem->type->severity], "line", problem->element->line, "ids",
                     ids, "message", json_from_text(message));
}

json_t *report_json(const RnReport *report) {
    g_autoptr(GArray) problems = sorted_problems(report);
    json_t *array = json_array();
    for (guint i = 0; i < problems->len; i++)
        json_array_append_new(array, problem_json(report, &g_array_index(problems, RnProblem, i)));
    return array;
}
