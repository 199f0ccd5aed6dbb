/* What the edits are built from. */
#include "edit/parts.h"

#include "base/hash.h"
#include "edit/ids.h"
#include "edit/links.h"

gboolean edit_refuse(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(
        error, g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, format, arguments));
    va_end(arguments);
    return FALSE;
}

char *adding_label(const char *name) {
    /* Translators: an undo step, or a button. %s is a kind of element, such as “Enemy Type”. */
    return g_strdup_printf(_("Add: %s"), _(name));
}

void edit_begin_adding(RondaDocument *document, const char *name) {
    g_autofree char *label = adding_label(name);
    ronda_document_begin(document, label);
}

gboolean edit_conclude(RondaDocument *document, gboolean done) {
    if (done)
        ronda_document_commit(document);
    else
        ronda_document_cancel(document);
    return done;
}

const RnNode *graph_node(const RnGraph *graph, const RondaElement *element) {
    int32_t index = rn_graph_index(graph, element);
    return index == RN_NONE ? NULL : &graph->nodes[index];
}

/* In a single chain each node but the first is also a successor, so pairing them off leaves the
 * first. Walking from that one tells whether the chain was single. */
int32_t route_sole_start(const RnGraph *graph, const RnRoute *route) {
    if (route->node_count == 1)
        return route->first;
    const RnNode *nodes = graph->nodes;
    int32_t start = 0;
    int32_t off_cycle = 0;
    EACH_MEMBER (i, graph, route) {
        if (nodes[i].on_cycle)
            continue;
        off_cycle++;
        start ^= i;
        if (nodes[i].successor != RN_NONE && !nodes[nodes[i].successor].on_cycle)
            start ^= nodes[i].successor;
    }
    if (!off_cycle || start >= graph->node_count || nodes[start].route != nodes[route->first].route)
        return RN_NONE;
    for (int32_t i = start; i != RN_NONE && !nodes[i].on_cycle; i = nodes[i].successor)
        off_cycle--;
    return off_cycle ? RN_NONE : start;
}

int32_t route_start(const RnGraph *graph, const RnRoute *route) {
    int32_t start = route_sole_start(graph, route);
    if (start != RN_NONE)
        return start;
    EACH_MEMBER (i, graph, route)
        if (graph->nodes[i].spawn)
            return i;
    return route->first;
}

/* A node's route and place. Its height counts only among models. */
typedef struct RouteSpot {
    RnPlace place;
    int32_t route;
} RouteSpot;

static RouteSpot spot_of(const RnGraph *graph, const RnNode *node) {
    double z = graph->scene->models ? graph->courses->footings[node - graph->nodes].z : 0;
    return (RouteSpot){{node->position, node->layer, z}, node->route};
}

static guint spot_hash(gconstpointer key) {
    const RouteSpot *spot = key;
    RondaVector position = spot->place.position;
    return (guint)rn_hash_number(rn_hash_number(spot->route, position.x), position.y);
}

static gboolean same_spot(gconstpointer first, gconstpointer second) {
    const RouteSpot *a = first;
    const RouteSpot *b = second;
    return a->route == b->route && rn_same_place(a->place, b->place);
}

GPtrArray *with_twins(const RnGraph *graph, RondaElement *const *elements, int32_t count) {
    GPtrArray *all = g_ptr_array_sized_new(count);
    g_autoptr(GHashTable) spots = g_hash_table_new(spot_hash, same_spot);
    g_autofree RouteSpot *taken = g_new(RouteSpot, count);
    g_autofree bool *touched = g_new0(bool, graph->route_count + 1);
    for (int32_t i = 0; i < count; i++) {
        const RnNode *node = graph_node(graph, elements[i]);
        if (node) {
            taken[i] = spot_of(graph, node);
            g_hash_table_add(spots, &taken[i]);
            touched[node->route] = true;
        } else {
            g_ptr_array_add(all, elements[i]);
        }
    }
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        if (!touched[node->route])
            continue;
        RouteSpot spot = spot_of(graph, node);
        if (g_hash_table_contains(spots, &spot))
            g_ptr_array_add(all, node->element);
    }
    return all;
}

void copy_value(RondaDocument *document, const RondaElement *from, RondaElement *to,
                RnAttribute attribute) {
    const RnValue *value = rn_value(from, attribute);
    if (value)
        ronda_document_set(document, to, *value);
    else if (rn_value(to, attribute))
        ronda_document_unset(document, to, attribute);
}

void copy_enemy(RondaDocument *document, const RondaElement *from, RondaElement *to) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (attribute == RN_SPAWN || rn_attributes[attribute].traits & RN_SPAWN_ONLY)
            copy_value(document, from, to, attribute);
}

void remove_enemy(RondaDocument *document, RondaElement *node) {
    copy_enemy(document, NULL, node);
}

void set_successor(RondaDocument *document, const RnGraph *graph, RondaElement *way,
                   RondaElement *to) {
    int32_t holder = rn_graph_find(graph, rn_symbol(to, RN_ID));
    if (holder != RN_NONE && graph->nodes[holder].element != to)
        ronda_document_set_string(document, to, RN_ID, edit_new_id(document, RN_KIND_NODE));
    ronda_document_set_string(document, way, RN_NEXT, id_of(to));
}

RondaElement *splice_node(RondaDocument *document, RondaElement *way, RondaVector position) {
    RondaElement *from = way_node(way);
    RondaElement *node = ronda_document_add(document, RN_KIND_NODE, from->parent, from);
    if (!node)
        return NULL;
    ronda_document_set_string(document, node, RN_ID, edit_new_id(document, RN_KIND_NODE));
    ronda_document_set_position(document, node, position);
    static const RnAttribute inherited[] = {RN_PACE, RN_LINK, RN_LAYER, RN_Z};
    for (int i = 0; i < RN_COUNT(inherited); i++)
        copy_value(document, from, node, inherited[i]);
    copy_value(document, way, node, RN_NEXT);
    ronda_document_set_string(document, way, RN_NEXT, id_of(node));
    return node;
}

RondaElement *new_branch(RondaDocument *document, RondaElement *node) {
    return ronda_document_add(document, RN_KIND_BRANCH, node, node->last_child);
}
