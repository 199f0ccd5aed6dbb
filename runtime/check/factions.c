/* Rule: an alliance is between factions that someone belongs to. */
#include "check/rules.h"

const RnProblemType rn_unknown_faction = {
    "unknown-faction", RN_ERROR,
    N_("An alliance names the faction “{1}”, and nobody belongs to it. Choose another.")};

static void check_side(RnReport *report, const bool *stated, RondaElement *alliance,
                       RnAttribute side) {
    const char *name = rn_string(alliance, side);
    if (!stated[rn_symbol(alliance, side)] && strcmp(name, "players") != 0 &&
        strcmp(name, rn_attributes[RN_FACTION].built_in_text) != 0)
        rn_report_name(report, &rn_unknown_faction, alliance, side);
}

void rn_check_factions(RnReport *report) {
    const RondaLevel *level = report->graph.level;
    bool *stated = rn_level_first(level, RN_KIND_ALLIANCE) && !level->lacks_shared
                       ? rn_new(&report->arena, bool, report->graph.symbol_count)
                       : NULL;
    if (!stated)
        return;
    for (const RondaElement *element = level->root; element;
         element = rn_element_following(element, level->root))
        stated[rn_symbol(element, RN_FACTION)] = true;
    RN_EACH (type, level, RN_KIND_ENEMY_TYPE) /* The shared ones too. */
        stated[rn_symbol(type, RN_FACTION)] = true;
    RN_EACH (alliance, level, RN_KIND_ALLIANCE) {
        check_side(report, stated, alliance, RN_ALLY);
        check_side(report, stated, alliance, RN_OTHER_ALLY);
    }
}
