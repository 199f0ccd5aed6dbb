/* Making a document's level the same as a refreshed copy of it, as one step. */
#include "edit/refresh.h"

#include "edit/parts.h"

/* A copy of a level numbers its elements in the file's order, and what is added later after them.
 * So an element's serial in the copy is its original's place in `originals`. */
typedef struct Pairing {
    RondaDocument *document;
    GPtrArray *originals;
} Pairing;

static RondaElement *original_of(const Pairing *pairing, const RondaElement *copy) {
    return (guint)copy->serial < pairing->originals->len ? pairing->originals->pdata[copy->serial]
                                                         : NULL;
}

static void remove_dropped(const Pairing *pairing, const RondaLevel *refreshed) {
    g_autofree gboolean *kept = g_new0(gboolean, pairing->originals->len);
    const RondaElement *top = refreshed->file;
    EACH_WITHIN (copy, top)
        if (original_of(pairing, copy))
            kept[copy->serial] = TRUE;
    for (guint i = 0; i < pairing->originals->len; i++)
        if (!kept[i] && ronda_document_holds(pairing->document, pairing->originals->pdata[i]))
            ronda_document_remove(pairing->document, pairing->originals->pdata[i]);
}

static gboolean match_values(RondaDocument *document, RondaElement *original,
                             const RondaElement *copy) {
    gboolean taken = TRUE;
    for (int i = original->value_count - 1; i >= 0; i--)
        if (!rn_value(copy, original->values[i].attribute))
            taken &= ronda_document_unset(document, original, original->values[i].attribute);
    for (int i = 0; i < copy->value_count; i++)
        if (!rn_values_equal(&copy->values[i], rn_value(original, copy->values[i].attribute)))
            taken &= ronda_document_set(document, original, copy->values[i]);
    return taken;
}

static gboolean match(const Pairing *pairing, RondaElement *original, const RondaElement *copy) {
    RondaLevel *level = ronda_document_get_level(pairing->document);
    gboolean taken = match_values(pairing->document, original, copy);
    RondaElement *after = NULL;
    for (const RondaElement *child = copy->first_child; child && taken; child = child->next) {
        RondaElement *own = original_of(pairing, child);
        if (own) {
            taken = match(pairing, own, child);
        } else {
            own = rn_element_copy(level, child);
            taken = ronda_document_insert(pairing->document, own, original, after);
        }
        after = own;
    }
    return taken;
}

gboolean edit_refresh(RondaDocument *document, const RondaLevel *refreshed) {
    RondaLevel *level = ronda_document_get_level(document);
    if (elements_equal(level->root, refreshed->root))
        return TRUE;
    g_autoptr(GPtrArray) originals = g_ptr_array_new();
    EACH_WITHIN (each, level->file)
        g_ptr_array_add(originals, each);
    Pairing pairing = {document, originals};
    ronda_document_begin(document, _("Refresh from Map"));
    remove_dropped(&pairing, refreshed);
    return edit_conclude(document, match(&pairing, level->root, refreshed->root));
}
