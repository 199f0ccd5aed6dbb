/* Fixes that guess what a name that leads nowhere was meant to be. */
#include "edit/parts.h"
#include "edit/remedies.h"
#include "level/leaves.h"
#include "level/signals.h"

/* How many letters differ, where few enough do for a slip of the finger; else one more. */
static int misspelling(const char *written, const char *id) {
    int most = MIN(2, (int)strlen(written) / 3);
    return MIN(rn_text_distance(written, id), most + 1);
}

/* The id most like the one written. Among equals, a node that nothing links to, as when the one
 * before it was deleted from the file; and among those, the nearest. */
gboolean remedy_relink(const Patient *patient, GError **error) {
    const RnGraph *graph = &patient->report->graph;
    RondaElement *from = patient->problem->element;
    const char *written = patient->problem->detail;
    g_autofree bool *entered = g_new0(bool, graph->node_count);
    for (int32_t i = 0; i < graph->link_count; i++)
        entered[graph->links[i].to] = true;

    RondaElement *best = NULL;
    double least = INFINITY;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        if (node->element == from || node->duplicate)
            continue;
        int rank = 2 * misspelling(written, id_of(node->element)) + entered[i];
        double cost = (double)rank * RN_DISTANCE_LIMIT;
        cost += rn_distance(rn_position(from), node->position);
        if (cost < least) {
            least = cost;
            best = node->element;
        }
    }
    if (!best)
        return edit_refuse(error, _("There is no other node to link to."));
    set_successor(patient->document, graph, patient->way, best);
    return TRUE;
}

typedef struct Guess {
    const char *written;
    const char *best;
} Guess;

static void consider(Guess *guess, const char *name) {
    if (name && (!guess->best || rn_text_distance(guess->written, name) <
                                     rn_text_distance(guess->written, guess->best)))
        guess->best = name;
}

static void consider_factions(Guess *guess, const RondaLevel *level) {
    consider(guess, "players");
    EACH_ELEMENT (element, level)
        if (rn_kind_takes(element->kind, RN_FACTION))
            consider(guess, rn_string(element, RN_FACTION));
}

/* Those that the other end of a signal names. */
static void consider_signals(Guess *guess, const RondaLevel *level, RnSignalRole own) {
    EACH_ELEMENT (element, level)
        for (int i = 0; i < element->value_count; i++)
            if (rn_signal_role(element->values[i].attribute) & ~own)
                consider(guess, element->values[i].text);
    RN_EACH (signal, level, RN_KIND_SIGNAL)
        if (rn_flag(signal, own == RN_SENDS ? RN_GAME_HEARS : RN_GAME_SENDS))
            consider(guess, id_of(signal));
}

gboolean remedy_rename(const Patient *patient, GError **error) {
    const RondaLevel *level = patient->report->graph.level;
    RondaElement *element = patient->problem->element;
    RnAttribute attribute = patient->problem->attribute;
    Guess guess = {.written = patient->problem->detail};
    if (attribute == RN_LEAF) {
        for (RnLeaf leaf = 0; leaf < RN_LEAF_COUNT; leaf++)
            consider(&guess, rn_leaves[leaf].kind == element->kind ? rn_leaves[leaf].name : NULL);
    } else if (rn_signal_role(attribute)) {
        consider_signals(&guess, level, rn_signal_role(attribute));
    } else if (element->kind == RN_KIND_ALLIANCE) {
        consider_factions(&guess, level);
    } else {
        RN_EACH (candidate, level, rn_attributes[attribute].target)
            if (attribute != RN_WHO || rn_flag(candidate, RN_SPAWN))
                consider(&guess, id_of(candidate));
    }
    if (!guess.best)
        return edit_refuse(error, _("The level has nothing of that kind to choose from."));
    return ronda_document_set_string(patient->document, element, attribute, guess.best);
}
