/* Deleting elements without breaking what is left. */
#include "edit/delete.h"

#include "document/view.h"
#include "edit/links.h"
#include "edit/parts.h"
#include "patrol/waves.h"

enum {
    UNKNOWN = -2,
};

typedef struct Deletion {
    RondaDocument *document;
    const RnGraph *graph;
    bool *doomed;   /* By serial. */
    int32_t *heirs; /* For each node, the first from it onward that stays; or RN_NONE. */
} Deletion;

static bool is_doomed(const Deletion *deletion, const RondaElement *element) {
    return element->serial < deletion->graph->serial_count && deletion->doomed[element->serial];
}

static bool stays(const Deletion *deletion, int32_t node) {
    return !is_doomed(deletion, deletion->graph->nodes[node].element);
}

/* Each run of doomed nodes is walked twice: to find where it ends, then to tell its nodes. Marking
 * them on the way is what ends the walk round a cycle that goes whole. */
static void find_heirs(const Deletion *deletion) {
    const RnNode *nodes = deletion->graph->nodes;
    int32_t *heirs = deletion->heirs;
    for (int32_t i = 0; i < deletion->graph->node_count; i++)
        heirs[i] = stays(deletion, i) ? i : UNKNOWN;
    for (int32_t start = 0; start < deletion->graph->node_count; start++) {
        int32_t stop = start;
        for (; stop != RN_NONE && heirs[stop] == UNKNOWN; stop = nodes[stop].successor)
            heirs[stop] = RN_NONE;
        if (stop != RN_NONE && heirs[stop] != RN_NONE)
            for (int32_t i = start; i != stop; i = nodes[i].successor)
                heirs[i] = heirs[stop];
    }
}

/* The choices that a deleted node offered are now offered by the node before it. */
static void pass_on_branches(const Deletion *deletion, const RnLink *arrival) {
    const RnGraph *graph = deletion->graph;
    const RnNode *gone = &graph->nodes[arrival->to];
    for (int32_t i = 1; i < gone->link_count; i++) {
        const RnLink *link = &graph->links[gone->first_link + i];
        int32_t heir = deletion->heirs[link->to];
        if (heir == RN_NONE || heir == arrival->from || heir == deletion->heirs[arrival->to])
            continue;
        RondaElement *branch = new_branch(deletion->document, graph->nodes[arrival->from].element);
        if (!branch)
            return;
        copy_value(deletion->document, link->element, branch, RN_WEIGHT);
        set_successor(deletion->document, graph, branch, graph->nodes[heir].element);
    }
}

static void close_gaps(const Deletion *deletion) {
    const RnGraph *graph = deletion->graph;
    for (const RnLink *link = graph->links; link < graph->links + graph->link_count; link++) {
        if (is_doomed(deletion, link->element) || stays(deletion, link->to))
            continue;
        int32_t heir = deletion->heirs[link->to];
        if (heir == RN_NONE || (heir == link->from && link->element->kind == RN_KIND_BRANCH))
            edit_unlink(deletion->document, &link->element, 1);
        else
            set_successor(deletion->document, graph, link->element, graph->nodes[heir].element);
        pass_on_branches(deletion, link);
    }
}

static void pass_on_spawns(const Deletion *deletion) {
    const RnGraph *graph = deletion->graph;
    g_autofree double *walked = g_new0(double, graph->node_count + 1);
    g_autofree int32_t *stack = g_new(int32_t, graph->node_count + 1);
    for (int32_t i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].spawn && stays(deletion, i))
            rn_graph_flood(graph, i, 1, walked, stack);
    for (int32_t i = 0; i < graph->node_count; i++) {
        int32_t heir = deletion->heirs[i];
        if (!graph->nodes[i].spawn || heir == RN_NONE || walked[heir] > 0)
            continue;
        copy_enemy(deletion->document, graph->nodes[i].element, graph->nodes[heir].element);
        rn_graph_flood(graph, heir, 1, walked, stack);
    }
}

/* An order follows its node's heir, and its enemy if that was passed on. False if it cannot: left
 * naming nobody, it would be an order to everyone. */
static bool redirect(const Deletion *deletion, RondaElement *order, RnAttribute reference) {
    const RnGraph *graph = deletion->graph;
    int32_t named = rn_graph_find(graph, rn_symbol(order, reference));
    if (named == RN_NONE || stays(deletion, named))
        return true;
    const RnNode *heir =
        deletion->heirs[named] == RN_NONE ? NULL : &graph->nodes[deletion->heirs[named]];
    if (!heir || (reference == RN_WHO && (heir->spawn || !rn_flag(heir->element, RN_SPAWN))))
        return false;
    return ronda_document_set_string(deletion->document, order, reference, id_of(heir->element));
}

static void pass_on_orders(const Deletion *deletion) {
    RondaElement *order = rn_level_first(deletion->graph->level, RN_KIND_ORDER);
    for (RondaElement *next; order; order = next) {
        next = rn_element_next(order);
        if (!redirect(deletion, order, RN_WHO) || !redirect(deletion, order, RN_DESTINATION))
            ronda_document_remove(deletion->document, order);
    }
}

/* A squad with no heir to come from is left without a node, which checking points out. */
static void pass_on_squads(const Deletion *deletion) {
    RN_EACH_SQUAD (squad, deletion->graph->level)
        redirect(deletion, squad, RN_FROM);
}

static void pass_on_name(const Deletion *deletion, const RnRoute *route) {
    RondaElement *heir = NULL;
    EACH_MEMBER (i, deletion->graph, route) {
        RondaElement *node = deletion->graph->nodes[i].element;
        if (!stays(deletion, i))
            continue;
        if (rn_string(node, RN_ROUTE) == route->name)
            return;
        heir = heir ? heir : node;
    }
    if (heir)
        ronda_document_set_string(deletion->document, heir, RN_ROUTE, route->name);
}

/* For each symbol, the kinds in which nothing will have it as an id any more. */
static RnKinds *find_lost_ids(const Deletion *deletion) {
    const RondaLevel *level = deletion->graph->level;
    RnKinds *lost = g_new0(RnKinds, level->symbols.strings.count + 1);
    EACH_ELEMENT (element, level)
        if (is_doomed(deletion, element))
            lost[rn_symbol(element, RN_ID)] |= RN_BIT(element->kind);
    EACH_ELEMENT (element, level)
        if (!is_doomed(deletion, element))
            lost[rn_symbol(element, RN_ID)] &= ~RN_BIT(element->kind);
    EACH_WITHIN (shared, level->shared)
        lost[rn_symbol(shared, RN_ID)] &= ~RN_BIT(shared->kind);
    return lost;
}

static void take_over_settings(const Deletion *deletion, RondaElement *node) {
    const RondaElement *type = rn_graph_inheritance(deletion->graph, node).sources[RN_SOURCE_TYPE];
    for (int i = 0; type && rn_flag(node, RN_SPAWN) && i < type->value_count; i++) {
        RnAttribute setting = type->values[i].attribute;
        if (rn_attributes[setting].traits & RN_SETTING && !rn_value(node, setting))
            copy_value(deletion->document, type, node, setting);
    }
}

static RnAttribute lost_reference(const RondaElement *element, const RnKinds *lost) {
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        const RnAttributeRow *row = &rn_attributes[v->attribute];
        if (row->type == RN_TYPE_REFERENCE && !(row->traits & RN_REQUIRED) &&
            lost[v->symbol] & RN_BIT(row->target))
            return v->attribute;
    }
    return RN_ATTRIBUTE_COUNT;
}

static void drop_references(const Deletion *deletion) {
    const RondaLevel *level = deletion->graph->level;
    g_autofree RnKinds *lost = find_lost_ids(deletion);
    EACH_ELEMENT (element, level) {
        RnAttribute reference;
        while (!is_doomed(deletion, element) &&
               (reference = lost_reference(element, lost)) != RN_ATTRIBUTE_COUNT) {
            if (reference == RN_ENEMY)
                take_over_settings(deletion, element);
            ronda_document_unset(deletion->document, element, reference);
        }
    }
    const char *layer = ronda_document_get_layer(deletion->document);
    RnSymbol symbol = layer ? rn_symbols_find(&level->symbols, rn_text(layer)) : 0;
    if (symbol && lost[symbol] & RN_BIT(RN_KIND_LAYER))
        ronda_document_set_layer(deletion->document, NULL);
}

/* An export's triangles name its models by their order, so they go with any of those. */
static void drop_geometry(const Deletion *deletion) {
    RondaElement *geometry = rn_level_first(deletion->graph->level, RN_KIND_GEOMETRY);
    RN_EACH (model, deletion->graph->level, RN_KIND_MODEL)
        if (geometry && is_doomed(deletion, model))
            ronda_document_remove(deletion->document, g_steal_pointer(&geometry));
}

void edit_delete(RondaDocument *document, RondaElement *const *elements, int32_t count) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RondaLevel *level = graph->level;
    g_autofree bool *doomed = g_new0(bool, level->serial_count);
    g_autofree int32_t *heirs = g_new(int32_t, graph->node_count + 1);
    const Deletion deletion = {document, graph, doomed, heirs};
    for (int32_t i = 0; i < count; i++)
        if (elements[i] != level->root)
            EACH_WITHIN (part, elements[i])
                doomed[part->serial] = true;

    ronda_document_begin(document, _("Delete"));
    find_heirs(&deletion);
    close_gaps(&deletion);
    pass_on_spawns(&deletion);
    pass_on_orders(&deletion);
    pass_on_squads(&deletion);
    for (int32_t i = 0; i < graph->route_count; i++)
        if (graph->routes[i].name)
            pass_on_name(&deletion, &graph->routes[i]);
    drop_references(&deletion);
    drop_geometry(&deletion);
    for (int32_t i = 0; i < count; i++)
        if (elements[i] != level->root && ronda_document_holds(document, elements[i]))
            ronda_document_remove(document, elements[i]);
    ronda_document_commit(document);
}

void edit_delete_selection(RondaDocument *document) {
    g_autoptr(GPtrArray) selection = g_ptr_array_ref(ronda_document_get_selection(document));
    edit_delete(document, (RondaElement *const *)selection->pdata, (int32_t)selection->len);
}
