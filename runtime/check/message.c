/* Putting a problem into words. */
#include "base/number.h"
#include "check/check.h"

static const char *in_english(const char *english) {
    return english;
}

const RondaElement *rn_named_holder(const RondaElement *element) {
    while (element && !rn_value(element, RN_ID))
        element = element->parent;
    return element;
}

/* A wall may have no id, and then goes by where it starts. */
static void name_element(char *buffer, size_t size, const RondaElement *element) {
    const char *id = rn_string(rn_named_holder(element), RN_ID);
    const RnValue *points = rn_value(element, RN_POINTS);
    if (!id && points)
        rn_text_expand(buffer, size, "{0},{1} …",
                       (const char *[3]){rn_number_text(points->points[0].x).text,
                                         rn_number_text(points->points[0].y).text});
    else
        rn_text_copy(buffer, size, rn_text(id ? id : element ? rn_kinds[element->kind].name : ""));
}

void rn_route_title(char *buffer, size_t size, const RnGraph *graph, int32_t route,
                    RnTranslate translate) {
    const char *name = graph->routes[route].name;
    translate = translate ? translate : in_english;
    rn_text_expand(buffer, size, name ? "{1}" : translate(N_("Route {0}")),
                   (const char *[3]){rn_number_text(route + 1).text, name});
}

void rn_problem_message(char *buffer, size_t size, const RnReport *report, const RnProblem *problem,
                        RnTranslate translate) {
    char element[160];
    char other[160];
    char route[160] = "";
    translate = translate ? translate : in_english;
    name_element(element, sizeof element, problem->element);
    name_element(other, sizeof other, problem->other);
    if (problem->route != RN_NONE)
        rn_route_title(route, sizeof route, &report->graph, problem->route, translate);
    rn_text_expand(buffer, size, translate(problem->type->pattern),
                   (const char *[]){element, problem->detail ? problem->detail : other, route});
}
