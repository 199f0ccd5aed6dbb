/* Fixes that guess what a name that leads nowhere was meant to be. */
#include "edit/parts.h"
#include "edit/remedies.h"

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

gboolean remedy_retype(const Patient *patient, GError **error) {
    RondaElement *node = patient->problem->element;
    const char *best = NULL;
    int least = G_MAXINT;
    RN_EACH (type, patient->report->graph.level, RN_KIND_ENEMY_TYPE) {
        int distance = rn_text_distance(rn_string(node, RN_ENEMY), id_of(type));
        if (distance < least) {
            least = distance;
            best = id_of(type);
        }
    }
    if (!best)
        return edit_refuse(error, _("The level has no enemy types."));
    return ronda_document_set_string(patient->document, node, RN_ENEMY, best);
}
