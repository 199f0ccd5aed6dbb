/* Adding elements. */
#include "edit/add.h"

#include "document/view.h"
#include "edit/ids.h"
#include "edit/parts.h"
#include "model/assembly.h"

static void begin_adding(RondaDocument *document, RnKind kind) {
    edit_begin_adding(document, rn_kinds[kind].label);
}

static RondaElement *finish_adding(RondaDocument *document, RondaElement *element, bool done) {
    return edit_conclude(document, element && done) ? element : NULL;
}

/* It goes after `after`, or for NULL after the others of its kind. */
static RondaElement *new_element(RondaDocument *document, RnKind kind, RondaElement *after) {
    RondaElement *element = rn_kinds[kind].traits & RN_SINGLE
                                ? rn_level_first(ronda_document_get_level(document), kind)
                                : NULL;
    if (!element)
        element = ronda_document_add(document, kind, after ? after->parent : NULL, after);
    if (element && rn_kind_takes(kind, RN_ID) && !(rn_kinds[kind].traits & RN_SINGLE))
        ronda_document_set_string(document, element, RN_ID, edit_new_id(document, kind));
    if (element && rn_kind_takes(kind, RN_LAYER) && ronda_document_get_layer(document))
        ronda_document_set_string(document, element, RN_LAYER, ronda_document_get_layer(document));
    return element;
}

RondaElement *edit_add(RondaDocument *document, RnKind kind) {
    begin_adding(document, kind);
    return finish_adding(document, new_element(document, kind, NULL), true);
}

RondaElement *edit_add_at(RondaDocument *document, RnKind kind, RondaVector position) {
    begin_adding(document, kind);
    RondaElement *element = new_element(document, kind, NULL);
    bool placed = element && ronda_document_set_position(document, element, position);
    if (placed && rn_kind_takes(kind, RN_NOTE_TEXT))
        ronda_document_set_string(document, element, RN_NOTE_TEXT, _("Note"));
    return finish_adding(document, element, placed);
}

RondaElement *edit_add_node(RondaDocument *document, RondaVector position, bool spawn,
                            RondaElement *previous) {
    begin_adding(document, RN_KIND_NODE);
    RondaElement *node = new_element(document, RN_KIND_NODE, previous);
    bool placed = node && ronda_document_set_position(document, node, position);
    if (placed && spawn)
        ronda_document_set_number(document, node, RN_SPAWN, true);
    if (placed && previous) {
        if (!ronda_document_get_layer(document))
            copy_value(document, previous, node, RN_LAYER);
        ronda_document_set_string(document, previous, RN_NEXT, id_of(node));
    }
    return finish_adding(document, node, placed);
}

RondaElement *edit_add_shape(RondaDocument *document, RnKind kind, const RondaVector *points,
                             int32_t count, bool closed) {
    begin_adding(document, kind);
    RondaElement *shape = new_element(document, kind, NULL);
    bool shaped = shape && ronda_document_set_points(document, shape, RN_POINTS, points, count);
    if (shaped && closed && rn_kind_takes(kind, RN_CLOSED))
        ronda_document_set_number(document, shape, RN_CLOSED, true);
    return finish_adding(document, shape, shaped);
}

static RondaElement *refuse_room(RnKind kind, GError **error) {
    edit_refuse(error, _("There is no room here for another <%s>."), rn_kinds[kind].name);
    return NULL;
}

RondaElement *edit_add_backdrop(RondaDocument *document, const char *stored_path,
                                RondaVector position, GError **error) {
    begin_adding(document, RN_KIND_BACKDROP);
    RondaElement *backdrop = edit_add_at(document, RN_KIND_BACKDROP, position);
    if (!backdrop)
        return finish_adding(document, refuse_room(RN_KIND_BACKDROP, error), false);
    return finish_adding(document, backdrop,
                         ronda_document_set_text(document, backdrop, RN_IMAGE, stored_path, error));
}

/* It keeps its made-up id if the file's name is taken, or cannot be one. */
static void name_after_file(RondaDocument *document, RondaElement *element, const char *path) {
    g_autofree char *stem = g_strdelimit(g_path_get_basename(path), " ", '-');
    stem[strcspn(stem, ".")] = '\0';
    if (*stem && !rn_level_find(ronda_document_get_level(document), element->kind, stem))
        ronda_document_set_text(document, element, RN_ID, stem, NULL);
}

RondaElement *edit_add_model(RondaDocument *document, const char *stored_path, GError **error) {
    begin_adding(document, RN_KIND_MODEL);
    RondaElement *model = new_element(document, RN_KIND_MODEL, NULL);
    if (!model)
        return finish_adding(document, refuse_room(RN_KIND_MODEL, error), false);
    name_after_file(document, model, stored_path);
    double scale = usual_model_scale(ronda_document_get_level(document), stored_path);
    if (scale != 1)
        ronda_document_set_number(document, model, RN_MODEL_SCALE, scale);
    return finish_adding(
        document, model,
        ronda_document_set_text(document, model, RN_MODEL_FILE, stored_path, error));
}

RondaElement *edit_add_include(RondaDocument *document, const char *stored_path, GError **error) {
    begin_adding(document, RN_KIND_INCLUDE);
    RondaElement *include = new_element(document, RN_KIND_INCLUDE, NULL);
    if (!include)
        return finish_adding(document, refuse_room(RN_KIND_INCLUDE, error), false);
    return finish_adding(
        document, include,
        ronda_document_set_text(document, include, RN_SHARED_FILE, stored_path, error));
}

static char *unused_property_name(const RondaElement *owner) {
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH_CHILD (property, owner, RN_KIND_PROPERTY)
        g_hash_table_add(taken, (gpointer)rn_string(property, RN_PROPERTY_NAME));
    char *name = g_strdup("property");
    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("property-%d", number);
    }
    return name;
}

RondaElement *edit_add_property(RondaDocument *document, RondaElement *owner, const char *name,
                                const char *value, GError **error) {
    g_autofree char *chosen = name ? g_strdup(name) : unused_property_name(owner);
    const RondaLevel *level = ronda_document_get_level(document);
    RondaElement *after =
        owner == level->root ? rn_level_place_for(level, RN_KIND_PROPERTY) : owner->last_child;
    begin_adding(document, RN_KIND_PROPERTY);
    RondaElement *property = ronda_document_add(document, RN_KIND_PROPERTY, owner, after);
    if (!property)
        return finish_adding(document, refuse_room(RN_KIND_PROPERTY, error), false);
    bool done =
        ronda_document_set_text(document, property, RN_PROPERTY_NAME, chosen, error) &&
        (!value || ronda_document_set_text(document, property, RN_PROPERTY_VALUE, value, error));
    return finish_adding(document, property, done);
}
