/* Rule: the files that a level includes can be read, and do not include each other.
 * Whoever read them left a note for each fault among the shared elements: an <include> that
 * states the path as the level does, with the cause as its content, or none for a circle. */
#include "check/rules.h"

const RnProblemType rn_missing_include = {
    "missing-include", RN_ERROR, N_("A shared file cannot be used: {1}. Mend it, or remove it.")};

const RnProblemType rn_circular_include = {"circular-include", RN_ERROR,
                                           N_("The shared file “{1}” leads to files that include "
                                              "each other. Remove one of the includes.")};

static void check_include(RnReport *report, RondaElement *include) {
    RN_EACH_CHILD (note, report->graph.level->shared, RN_KIND_INCLUDE) {
        if (rn_symbol(note, RN_SHARED_FILE) != rn_symbol(include, RN_SHARED_FILE))
            continue;
        const char *cause = rn_string(note, RN_CONTENT);
        RnProblem *problem =
            rn_report_add(report, cause ? &rn_missing_include : &rn_circular_include, include);
        if (problem)
            problem->detail = cause ? cause : rn_string(include, RN_SHARED_FILE);
        return;
    }
}

void rn_check_includes(RnReport *report) {
    RN_EACH (include, report->graph.level, RN_KIND_INCLUDE)
        check_include(report, include);
}
