/* Setting one attribute on many elements. */
#include "edit/values.h"

#include "edit/ids.h"
#include "edit/parts.h"
#include "edit/routes.h"
#include "edit/shapes.h"
#include "edit/trees.h"

/* Opens the step, and lists the elements that it concerns. Twins stay on one spot. */
static GPtrArray *begin_setting(RondaDocument *document, RondaElement *const *elements,
                                int32_t count, RnAttribute attribute, const char *pattern) {
    g_autoptr(GPtrArray) takers = g_ptr_array_sized_new(count);
    for (int32_t i = 0; i < count; i++)
        if (rn_kind_takes(elements[i]->kind, attribute))
            g_ptr_array_add(takers, elements[i]);
    g_autofree char *label = g_strdup_printf(pattern, _(rn_attributes[attribute].label));
    ronda_document_begin(document, label);
    if (attribute != RN_X && attribute != RN_Y && attribute != RN_Z && attribute != RN_LAYER)
        return g_steal_pointer(&takers);
    return with_twins(ronda_document_get_graph(document), (RondaElement *const *)takers->pdata,
                      (int32_t)takers->len);
}

/* The name stands once on each route: on the first of the nodes given. */
static gboolean name_routes(RondaDocument *document, const GPtrArray *nodes, const char *name,
                            GError **error) {
    const RnGraph *graph = ronda_document_get_graph(document);
    g_autofree bool *named = g_new0(bool, graph->route_count + 1);
    for (guint i = 0; i < nodes->len; i++) {
        const RnNode *node = graph_node(graph, nodes->pdata[i]);
        if (!node || named[node->route])
            continue;
        named[node->route] = true;
        EACH_MEMBER (member, graph, &graph->routes[node->route])
            copy_value(document, NULL, graph->nodes[member].element, RN_ROUTE);
        if (*name && !ronda_document_set_text(document, node->element, RN_ROUTE, name, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean set_solid(RondaDocument *document, RondaElement *wall, const char *text,
                          GError **error) {
    bool was_solid = shape_is_closed(wall);
    gboolean done = ronda_document_set_text(document, wall, RN_CLOSED, text, error);
    if (shape_is_closed(wall) != was_solid)
        edit_keep_sides(document, wall);
    return done;
}

static gboolean set_one(RondaDocument *document, RondaElement *element, RnAttribute attribute,
                        const char *text, GError **error) {
    if (attribute == RN_ID)
        return edit_rename(document, element, text, error);
    if (attribute == RN_CLOSED)
        return set_solid(document, element, text, error);
    if (attribute == RN_LEAF)
        return edit_name_leaf(document, element, text, error);
    return ronda_document_set_text(document, element, attribute, text, error);
}

static gboolean set_each(RondaDocument *document, const GPtrArray *elements, RnAttribute attribute,
                         const char *text, GError **error) {
    if (attribute == RN_ROUTE)
        return name_routes(document, elements, text, error);
    for (guint i = 0; i < elements->len; i++)
        if (!set_one(document, elements->pdata[i], attribute, text, error))
            return FALSE;
    return TRUE;
}

gboolean edit_set_text(RondaDocument *document, RondaElement *const *elements, int32_t count,
                       RnAttribute attribute, const char *text, GError **error) {
    /* Translators: an undo step. %s is a setting, such as “Wait” or “Speed”. */
    g_autoptr(GPtrArray) takers = begin_setting(document, elements, count, attribute, _("Set: %s"));
    return edit_conclude(document, set_each(document, takers, attribute, text, error));
}

gboolean edit_name_route(RondaDocument *document, RondaElement *node, const char *name,
                         GError **error) {
    return edit_set_text(document, &node, 1, RN_ROUTE, name, error);
}

void edit_set_number(RondaDocument *document, RondaElement *const *elements, int32_t count,
                     RnAttribute attribute, double number) {
    g_autoptr(GPtrArray) takers = begin_setting(document, elements, count, attribute, _("Set: %s"));
    for (guint i = 0; i < takers->len; i++)
        ronda_document_set_number(document, takers->pdata[i], attribute, number);
    ronda_document_commit(document);
}

void edit_reset(RondaDocument *document, RondaElement *const *elements, int32_t count,
                RnAttribute attribute) {
    /* Translators: an undo step. %s is a setting, such as “Wait” or “Speed”. */
    const char *pattern = _("Reset: %s");
    g_autoptr(GPtrArray) takers = begin_setting(document, elements, count, attribute, pattern);
    if (attribute == RN_ROUTE)
        name_routes(document, takers, "", NULL);
    for (guint i = 0; i < takers->len; i++)
        ronda_document_unset(document, takers->pdata[i], attribute);
    ronda_document_commit(document);
}
