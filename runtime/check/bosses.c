/* Rule: a type's phases come in order, and it has no more phases or weapons than a world holds. */
#include "check/rules.h"

const RnProblemType rn_phases_out_of_order = {"phases-out-of-order", RN_ERROR,
                                              N_("A phase of “{0}” does not begin at less health "
                                                 "than the one before it. Put them in order.")};

const RnProblemType rn_over_limit = {
    "over-limit", RN_ERROR,
    N_("“{0}” is over the limit for one type, which is 32 phases and 8 weapons. Remove some.")};

_Static_assert(RN_PHASE_LIMIT == 32 && RN_WEAPON_LIMIT == 8, "the message states the limits");

static void check_phases(RnReport *report, RondaElement *type) {
    int count = 0;
    RondaElement *before = NULL;
    RN_EACH_CHILD (phase, type, RN_KIND_PHASE) {
        if (count++ == RN_PHASE_LIMIT)
            rn_report_add(report, &rn_over_limit, phase);
        bool falls = !before || rn_number(phase, RN_BELOW) < rn_number(before, RN_BELOW);
        RnProblem *problem = falls ? NULL : rn_report_add(report, &rn_phases_out_of_order, phase);
        if (problem)
            problem->other = before;
        before = phase;
    }
}

static void check_weapons(RnReport *report, RondaElement *type) {
    RnSymbol weapons[RN_WEAPON_LIMIT] = {0};
    int count = !rn_element_child(type, RN_KIND_CARRY);
    for (RondaElement *element = type; element; element = rn_element_following(element, type)) {
        RnSymbol weapon = rn_symbol(element, RN_CARRIED);
        int known = 0;
        while (known < count && weapons[known] != weapon)
            known++;
        if (!weapon || known < count)
            continue;
        if (count == RN_WEAPON_LIMIT) {
            rn_report_add(report, &rn_over_limit, element);
            return;
        }
        weapons[count++] = weapon;
    }
}

void rn_check_bosses(RnReport *report) {
    RN_EACH (type, report->graph.level, RN_KIND_ENEMY_TYPE) {
        check_phases(report, type);
        check_weapons(report, type);
    }
}
