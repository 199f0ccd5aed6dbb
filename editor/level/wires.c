/* The ends of a level's signals. */
#include "level/wires.h"

#include "level/elements.h"
#include "patrol/waves.h"

static const RondaElement *node_named(const RnGraph *graph, const RondaElement *element,
                                      RnAttribute reference) {
    int32_t node = element ? rn_graph_find(graph, rn_symbol(element, reference)) : RN_NONE;
    return node == RN_NONE ? NULL : graph->nodes[node].element;
}

/* An order is shown at who obeys it, or else where all go; and a wave where it comes from.
 * A tree is nowhere. */
static const RondaElement *site_of(const RnGraph *graph, const RondaElement *element) {
    if (element->kind == RN_KIND_ORDER)
        return node_named(graph, element, rn_symbol(element, RN_WHO) ? RN_WHO : RN_DESTINATION);
    if (element->kind == RN_KIND_WAVE)
        return node_named(graph, rn_element_child(element, RN_KIND_SQUAD), RN_FROM);
    return element->kind == RN_KIND_ACTION ? NULL : element;
}

static void add_stated(GArray *ends, const RnGraph *graph, RondaElement *element) {
    for (int i = 0; i < element->value_count; i++) {
        RnValue value = element->values[i];
        RnSignalRole role = rn_signal_role(value.attribute);
        if (!role || !value.symbol ||
            (value.attribute == RN_CUE_SIGNAL && !rn_cue_is(element, "signal")))
            continue;
        WireEnd end = {value.symbol, role, element, value.attribute, site_of(graph, element)};
        g_array_append_val(ends, end);
    }
}

/* Most levels have no type that states it, and are spared the ladder for each spawn. */
static void add_setting(GArray *ends, const RnGraph *graph, RnAttribute setting) {
    bool inherited = rn_value(graph->defaults, setting);
    for (int32_t i = 0; graph->type_by_symbol && i < graph->symbol_count && !inherited; i++)
        inherited = rn_value(graph->type_by_symbol[i], setting);
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        if (!node->spawn || (!inherited && (node->plain || !rn_value(node->element, setting))))
            continue;
        RnInheritance inheritance = rn_graph_inheritance(graph, node->element);
        WireEnd end = {rn_symbol(rn_setting_source(&inheritance, setting), setting),
                       rn_signal_role(setting), node->element, setting, node->element};
        if (end.signal)
            g_array_append_val(ends, end);
    }
}

static int compare_ends(gconstpointer first, gconstpointer second) {
    const WireEnd *a = first;
    const WireEnd *b = second;
    return a->signal != b->signal ? a->signal - b->signal : (int)a->role - (int)b->role;
}

GArray *wire_ends_new(const RnGraph *graph) {
    static const RnKind kinds[] = {RN_KIND_DOOR,  RN_KIND_AREA,      RN_KIND_GOAL, RN_KIND_LAMP,
                                   RN_KIND_ORDER, RN_KIND_STRUCTURE, RN_KIND_WAVE};
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(WireEnd));
    for (int i = 0; i < RN_COUNT(kinds); i++)
        RN_EACH (element, graph->level, kinds[i])
            add_stated(ends, graph, element);
    RN_EACH (tree, graph->level, RN_KIND_TREE)
        for (RondaElement *part = tree; part; part = rn_element_following(part, tree))
            add_stated(ends, graph, part);
    add_setting(ends, graph, RN_ON_NOTICE);
    add_setting(ends, graph, RN_WAKE_ON);
    RN_EACH (signal, graph->level, RN_KIND_SIGNAL) {
        WireEnd sender = {rn_symbol(signal, RN_ID), RN_SENDS, signal, RN_GAME_SENDS};
        WireEnd hearer = {sender.signal, RN_HEARS, signal, RN_GAME_HEARS};
        g_array_append_vals(ends, &sender, rn_flag(signal, RN_GAME_SENDS));
        g_array_append_vals(ends, &hearer, rn_flag(signal, RN_GAME_HEARS));
    }
    g_array_sort(ends, compare_ends);
    return ends;
}

bool wire_has_end(const GArray *ends, RnSymbol signal, RnSignalRole role) {
    WireEnd wanted = {signal, role};
    return ends->len && bsearch(&wanted, ends->data, ends->len, sizeof wanted, compare_ends);
}

RondaVector wire_anchor(const RondaElement *element) {
    RnBox box = element_box(element);
    return rn_mix(box.least, box.most, 0.5);
}
