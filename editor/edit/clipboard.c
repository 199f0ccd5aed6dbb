/* Copying and pasting, through a small level that is here called the clip. */
#include "edit/clipboard.h"

#include "base/files.h"
#include "document/saving.h"
#include "document/view.h"
#include "edit/arrange.h"
#include "edit/delete.h"
#include "edit/floors.h"
#include "edit/ids.h"
#include "edit/parts.h"

enum {
    STEPS_ASIDE_MOST = 64,
};

static bool is_placed(RnKind kind) {
    return rn_kind_takes(kind, RN_X) || rn_kind_takes(kind, RN_POINTS);
}

/* Whether it makes sense apart from its parent, as a property or a section does not. */
static bool stands_alone(const RondaElement *element) {
    RnKind kind = element->kind;
    return (is_placed(kind) || rn_kind_takes(kind, RN_ID)) && !(rn_kinds[kind].traits & RN_BAKED) &&
           (element->parent->kind == RN_KIND_LEVEL ||
            rn_kinds[element->parent->kind].traits & RN_SECTION);
}

/* Sets of ids are arrays by symbol, of the kinds in which the symbol is meant. */
static RnKinds *id_set_new(const RondaLevel *level) {
    return g_new0(RnKinds, level->symbols.strings.count + 1);
}

static bool id_set_has(const RnKinds *set, const RondaElement *element) {
    return rn_symbol(element, RN_ID) && set[rn_symbol(element, RN_ID)] & RN_BIT(element->kind);
}

static RnKinds *ids_held(const RondaLevel *level) {
    RnKinds *held = id_set_new(level);
    EACH_ELEMENT (element, level)
        held[rn_symbol(element, RN_ID)] |= RN_BIT(element->kind);
    return held;
}

/* Notes the enemy type, the layer and whatever else without a place that an element names. */
static void note_needs(RnKinds *needed, const RondaElement *element) {
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        const RnAttributeRow *row = &rn_attributes[v->attribute];
        if (row->type == RN_TYPE_REFERENCE && !is_placed(row->target))
            needed[v->symbol] |= RN_BIT(row->target);
    }
}

static void drop_outward_links(RondaLevel *clip) {
    g_autofree RnKinds *held = ids_held(clip);
    RN_EACH (node, clip, RN_KIND_NODE) {
        if (!(held[rn_symbol(node, RN_NEXT)] & RN_BIT(RN_KIND_NODE)))
            rn_unset(node, RN_NEXT);
        for (RondaElement *child = node->first_child, *next; child; child = next) {
            next = child->next;
            if (child->kind == RN_KIND_BRANCH &&
                !(held[rn_symbol(child, RN_NEXT)] & RN_BIT(RN_KIND_NODE)))
                rn_element_detach(child);
        }
    }
}

/* Cuts the clip's ties to the level that it comes from: links, lines, the folder of its paths, and
 * the imported map, whose refresh would take a copied wall for the original. */
static void make_portable(RondaLevel *clip, const char *from_path, const char *to_path) {
    drop_outward_links(clip);
    EACH_ELEMENT (element, clip) {
        element->line = 0;
        rn_unset(element, RN_ORIGIN);
        for (int i = element->value_count - 1; i >= 0; i--) {
            RnValue value = element->values[i];
            if (rn_attributes[value.attribute].type == RN_TYPE_PATH) {
                g_autofree char *stored = path_moved(from_path, to_path, value.text);
                rn_set_string(clip, element, value.attribute, stored);
            }
        }
    }
}

static void add_to_clip(RondaLevel *clip, const RondaElement *element) {
    RondaElement *stand_in = rn_level_add(clip, element->kind);
    rn_element_attach(rn_element_copy(clip, element), stand_in->parent, stand_in);
    rn_element_detach(stand_in);
}

static bool is_copied(RondaDocument *document, const RnKinds *needed, const RondaElement *element) {
    return stands_alone(element) &&
           (ronda_document_is_selected(document, element) || id_set_has(needed, element));
}

/* A type that comes along has needs of its own, so this goes on until no more come. */
static RnKinds *needs_of_selection(RondaDocument *document) {
    const RondaLevel *level = ronda_document_get_level(document);
    RnKinds *needed = id_set_new(level);
    for (int32_t before = -1, count = 0; count > before;) {
        before = count;
        count = 0;
        EACH_ELEMENT (element, level) {
            if (!is_copied(document, needed, element))
                continue;
            count++;
            EACH_WITHIN (part, element)
                note_needs(needed, part);
        }
    }
    return needed;
}

char *edit_copy(RondaDocument *document) {
    g_autofree RnKinds *needed = needs_of_selection(document);
    g_autoptr(RondaLevel) clip = level_new();
    EACH_ELEMENT (element, ronda_document_get_level(document))
        if (is_copied(document, needed, element))
            add_to_clip(clip, element);
    make_portable(clip, ronda_document_get_path(document), NULL);
    root_take_scale(clip, clip->root, ronda_document_get_level(document));
    return clip->root->first_child ? rn_level_write(clip, RN_FOR_DESIGNER, NULL) : NULL;
}

char *edit_cut(RondaDocument *document) {
    char *text = edit_copy(document);
    if (text) {
        ronda_document_begin(document, _("Cut"));
        edit_delete_selection(document);
        ronda_document_commit(document);
    }
    return text;
}

static bool spot_is_taken(const RondaLevel *level, const RondaElement *copy, RondaVector offset) {
    RondaVector spot = rn_add(element_box(copy).least, offset);
    RN_EACH (element, level, copy->kind)
        if (rn_distance(element_box(element).least, spot) < 1e-5)
            return true;
    return false;
}

/* A model is never dragged, but it stays under the nodes that were copied with it. */
static void shift_models(RondaDocument *clip, RondaVector offset) {
    RN_EACH (model, ronda_document_get_level(clip), RN_KIND_MODEL) {
        RondaVector from = {rn_number(model, RN_MODEL_X), rn_number(model, RN_MODEL_Y)};
        if (offset.x)
            ronda_document_set_number(clip, model, RN_MODEL_X, from.x + offset.x);
        if (offset.y)
            ronda_document_set_number(clip, model, RN_MODEL_Y, from.y + offset.y);
    }
}

/* Moves what the clip holds to where it is to land. */
static void position_clip(RondaDocument *document, RondaDocument *clip, const RondaVector *centre) {
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    EACH_ELEMENT (element, ronda_document_get_level(clip))
        if (is_placed(element->kind) && stands_alone(element))
            g_ptr_array_add(placed, element);
    if (!placed->len)
        return;
    ronda_document_select(clip, (RondaElement *const *)placed->pdata, placed->len, SELECT_REPLACE);

    const RondaLevel *level = ronda_document_get_level(document);
    RondaVector offset = {0, 0};
    if (centre) {
        int places = unit_places(rn_level_scale(level));
        RnBox box = selection_box(clip);
        offset = rn_subtract(*centre, rn_mix(box.least, box.most, 0.5));
        offset = ronda_document_snap(document, (RondaVector){round_to_places(offset.x, places),
                                                             round_to_places(offset.y, places)});
    }
    double cell = ronda_document_get_grid(document);
    for (int i = 0; i < STEPS_ASIDE_MOST && spot_is_taken(level, placed->pdata[0], offset); i++)
        offset = rn_add(offset, (RondaVector){cell, cell});
    edit_move(clip, offset);
    shift_models(clip, offset);
}

/* An id within its kind, as the key of a hash table. */
static gpointer id_key(RnSymbol id, RnKind kind) {
    return GSIZE_TO_POINTER((gsize)id * RN_KIND_COUNT + kind);
}

static void follow_renaming(RondaLevel *clip, GHashTable *renamed) {
    EACH_ELEMENT (element, clip) {
        for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
            const RnAttributeRow *row = &rn_attributes[v->attribute];
            const char *id = g_hash_table_lookup(renamed, id_key(v->symbol, row->target));
            if (row->type == RN_TYPE_REFERENCE && id)
                rn_set_string(clip, element, v->attribute, id);
        }
    }
}

/* Takes out of the clip what the level has already and would not want twice: the enemy types that
 * only came along, or an intruder. Gives the rest ids that are free. */
static void settle_ids(RondaDocument *document, RondaLevel *clip, GPtrArray *arrivals) {
    const RondaLevel *level = ronda_document_get_level(document);
    g_autofree RnKinds *needed = id_set_new(clip);
    g_autofree RnKinds *taken = id_set_new(clip);
    EACH_ELEMENT (element, clip)
        note_needs(needed, element);
    EACH_ELEMENT (element, level)
        if (id_of(element))
            taken[rn_symbols_find(&clip->symbols, rn_text(id_of(element)))] |=
                RN_BIT(element->kind);

    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    EACH_ELEMENT (element, clip) {
        RnKind kind = element->kind;
        if (!stands_alone(element) || (id_set_has(taken, element) && id_set_has(needed, element)) ||
            (rn_kinds[kind].traits & RN_SINGLE && rn_level_first(level, kind)))
            continue;
        g_ptr_array_add(arrivals, element);
        if (!id_set_has(taken, element))
            continue;
        gpointer old = id_key(rn_symbol(element, RN_ID), kind);
        const char *id;
        do {
            id = edit_id_like(document, element);
        } while (rn_symbols_find(&clip->symbols, rn_text(id)));
        rn_set_string(clip, element, RN_ID, id);
        if (!g_hash_table_contains(renamed, old))
            g_hash_table_insert(renamed, old, (gpointer)id);
    }
    follow_renaming(clip, renamed);
}

/* A copy of “Gate” is “Gate 2”, so that the outline tells them apart. */
static void settle_route_names(const RondaLevel *level, RondaLevel *clip) {
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (node, level, RN_KIND_NODE)
        if (rn_string(node, RN_ROUTE))
            g_hash_table_add(taken, (gpointer)rn_string(node, RN_ROUTE));
    RN_EACH (node, clip, RN_KIND_NODE) {
        const char *name = rn_string(node, RN_ROUTE);
        for (int n = 2; name && g_hash_table_contains(taken, rn_string(node, RN_ROUTE)); n++) {
            g_autofree char *numbered = g_strdup_printf("%s %d", name, n);
            rn_set_string(clip, node, RN_ROUTE, numbered);
        }
    }
}

/* What has a place is selected; if nothing has, all is. */
static gboolean bring_in(RondaDocument *document, const GPtrArray *arrivals) {
    RondaLevel *level = ronda_document_get_level(document);
    const char *layer = ronda_document_get_layer(document);
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 0; i < arrivals->len; i++) {
        RondaElement *copy = rn_element_copy(level, arrivals->pdata[i]);
        if (layer && rn_kind_takes(copy->kind, RN_LAYER))
            rn_set_string(level, copy, RN_LAYER, layer);
        if (!ronda_document_insert(document, copy, NULL, NULL))
            return FALSE;
        g_ptr_array_add(is_placed(copy->kind) ? placed : others, copy);
    }
    const GPtrArray *chosen = placed->len ? placed : others;
    ronda_document_select(document, (RondaElement *const *)chosen->pdata, chosen->len,
                          SELECT_REPLACE);
    return TRUE;
}

gboolean edit_paste(RondaDocument *document, const char *text, const RondaVector *centre,
                    GError **error) {
    RondaLevel *clip = level_parse(text, strlen(text), _("Clipboard"), error);
    if (!clip)
        return FALSE;
    level_rescale_for(clip, ronda_document_get_level(document));
    g_autoptr(RondaDocument) clip_document = ronda_document_new(clip);
    position_clip(document, clip_document, centre);
    make_portable(clip, NULL, ronda_document_get_path(document));
    g_autoptr(GPtrArray) arrivals = g_ptr_array_new();
    settle_ids(document, clip, arrivals);
    settle_route_names(ronda_document_get_level(document), clip);
    if (!arrivals->len)
        return edit_refuse(error, _("The clipboard holds nothing that this level can take."));

    ronda_document_begin(document, _("Paste"));
    gboolean brought = bring_in(document, arrivals);
    if (brought && centre)
        edit_land_selection(document);
    return edit_conclude(document,
                         brought || edit_refuse(error, _("The level has no room for so much.")));
}

void edit_duplicate(RondaDocument *document) {
    g_autofree char *text = edit_copy(document);
    g_autoptr(GError) error = NULL;
    ronda_document_begin(document, _("Duplicate"));
    if (!edit_conclude(document, text && edit_paste(document, text, NULL, &error)) && error)
        ronda_document_notice(document, "%s", error->message);
}
