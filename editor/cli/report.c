/* Printing a level's problems, for people and for programs. */
#include "cli/report.h"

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

static void add_id(JsonBuilder *json, const RondaElement *element) {
    if (rn_string(element, RN_ID))
        json_builder_add_string_value(json, rn_string(element, RN_ID));
}

static void add_problem(JsonBuilder *json, const RnReport *report, const RnProblem *problem) {
    char message[1024];
    rn_problem_message(message, sizeof message, report, problem, NULL);
    json_builder_begin_object(json);
    json_builder_add_string_value(json_builder_set_member_name(json, "code"), problem->type->code);
    json_builder_add_string_value(json_builder_set_member_name(json, "severity"),
                                  severities[problem->type->severity]);
    json_builder_add_int_value(json_builder_set_member_name(json, "line"), problem->element->line);
    json_builder_begin_array(json_builder_set_member_name(json, "ids"));
    add_id(json, rn_named_holder(problem->element));
    if (problem->node != RN_NONE)
        add_id(json, report->graph.nodes[problem->node].element);
    if (problem->type != &rn_duplicate_id)
        add_id(json, problem->other);
    json_builder_end_array(json);
    json_builder_add_string_value(json_builder_set_member_name(json, "message"), message);
    json_builder_end_object(json);
}

void report_build_json(JsonBuilder *json, const RnReport *report) {
    g_autoptr(GArray) problems = sorted_problems(report);
    for (guint i = 0; i < problems->len; i++)
        add_problem(json, report, &g_array_index(problems, RnProblem, i));
}
