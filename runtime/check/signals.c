/* Rule: every signal has a sender and a hearer, and every locked door a way to open. */
#include "level/signals.h"

#include "check/rules.h"
#include "level/leaves.h"
#include "patrol/waves.h"

const RnProblemType rn_signal_never_heard = {
    "signal-never-heard", RN_WARNING,
    N_("“{0}” sends the signal “{1}”, which nothing hears. Let a door, an order or a wave answer "
       "it, or say that the game hears it.")};

const RnProblemType rn_signal_never_sent = {
    "signal-never-sent", RN_WARNING,
    N_("“{0}” waits for the signal “{1}”, which nothing sends. Let a goal or an area send it, or "
       "say that the game sends it.")};

/* It starts shut, and has neither `open-on` nor `game-opens`. */
const RnProblemType rn_door_never_opens = {
    "door-never-opens", RN_WARNING,
    N_("The door “{0}” is locked, and nothing opens it. Give it a signal to open on, or say that "
       "the game opens it.")};

/* Called for each use of a signal. `roles` holds RnSignalRole bits for each symbol. */
typedef void (*VisitUse)(RnReport *report, uint8_t *roles, RondaElement *element,
                         RnAttribute attribute);

static void note_use(RnReport *report, uint8_t *roles, RondaElement *element,
                     RnAttribute attribute) {
    (void)report;
    roles[rn_symbol(element, attribute)] |= rn_signal_role(attribute);
}

/* A signal that lacks an end is one cause, so only its first use is reported. */
static void check_use(RnReport *report, uint8_t *roles, RondaElement *element,
                      RnAttribute attribute) {
    uint8_t *found = &roles[rn_symbol(element, attribute)];
    if (*found != (RN_SENDS | RN_HEARS))
        rn_report_name(report, *found == RN_SENDS ? &rn_signal_never_heard : &rn_signal_never_sent,
                       element, attribute);
    *found = RN_SENDS | RN_HEARS;
}

static void visit_enemy(RnReport *report, uint8_t *roles, VisitUse visit,
                        const RondaElement *spawn) {
    RnInheritance inheritance = rn_graph_inheritance(&report->graph, spawn);
    static const RnAttribute settings[] = {RN_WAKE_ON, RN_ON_NOTICE};
    for (int i = 0; i < RN_COUNT(settings); i++) {
        const RondaElement *source = rn_setting_source(&inheritance, settings[i]);
        if (rn_symbol(source, settings[i]))
            visit(report, roles, (RondaElement *)source, settings[i]);
    }
}

static void visit_element(RnReport *report, uint8_t *roles, VisitUse visit, RondaElement *element) {
    for (int i = 0; i < element->value_count; i++) {
        RnAttribute attribute = element->values[i].attribute;
        if (rn_signal_role(attribute) && element->values[i].symbol &&
            (attribute != RN_CUE_SIGNAL || rn_cue_is(element, "signal")))
            visit(report, roles, element, attribute);
    }
}

/* A setting or a tree counts only where an enemy of this level takes it. */
static void visit_uses(RnReport *report, uint8_t *roles, VisitUse visit) {
    static const RnKind kinds[] = {RN_KIND_DOOR,  RN_KIND_LAMP,      RN_KIND_AREA, RN_KIND_GOAL,
                                   RN_KIND_ORDER, RN_KIND_STRUCTURE, RN_KIND_WAVE};
    const RnGraph *graph = &report->graph;
    for (int i = 0; i < RN_COUNT(kinds); i++)
        RN_EACH (element, graph->level, kinds[i])
            visit_element(report, roles, visit, element);
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->spawn && !node->duplicate)
            visit_enemy(report, roles, visit, node->plain ? NULL : node->element);
    RN_EACH_SQUAD (squad, graph->level)
        visit_enemy(report, roles, visit, squad);
    const uint8_t *used = rn_find_used_trees(report);
    RN_EACH (tree, graph->level, RN_KIND_TREE)
        for (RondaElement *part = tree; part; part = rn_element_following(part, tree))
            if (used && used[rn_symbol(tree, RN_ID)] && rn_is_leaf(part, RN_LEAF_SEND))
                visit_element(report, roles, visit, part);
}

void rn_check_signals(RnReport *report) {
    const RondaLevel *level = report->graph.level;
    RN_EACH (door, level, RN_KIND_DOOR)
        if (rn_flag(door, RN_LOCKED) && !rn_flag(door, RN_OPEN) && !rn_symbol(door, RN_OPEN_ON) &&
            !rn_flag(door, RN_GAME_OPENS))
            rn_report_add(report, &rn_door_never_opens, door);

    /* A missing shared file may hold the hearer, and has its own problem. */
    uint8_t *roles =
        level->lacks_shared ? NULL : rn_new(&report->arena, uint8_t, report->graph.symbol_count);
    if (!roles)
        return;
    RN_EACH (signal, level, RN_KIND_SIGNAL)
        roles[rn_symbol(signal, RN_ID)] |= (rn_flag(signal, RN_GAME_SENDS) ? RN_SENDS : 0) |
                                           (rn_flag(signal, RN_GAME_HEARS) ? RN_HEARS : 0);
    visit_uses(report, roles, note_use);
    visit_uses(report, roles, check_use);
}
