/* Making a document's level the same as another version of it, as one step. */
#include "document/matching.h"

static void remove_dropped(RondaDocument *self, GHashTable *originals) {
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, originals);
    for (gpointer original; g_hash_table_iter_next(&each, NULL, &original);)
        g_hash_table_add(kept, original);
    g_autoptr(GPtrArray) dropped = g_ptr_array_new();
    RondaElement *file = ronda_document_get_level(self)->file;
    EACH_WITHIN (element, file)
        if (element != file && !g_hash_table_contains(kept, element))
            g_ptr_array_add(dropped, element);
    for (guint i = 0; i < dropped->len; i++)
        if (ronda_document_holds(self, dropped->pdata[i]))
            ronda_document_remove(self, dropped->pdata[i]);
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

static gboolean match(RondaDocument *self, GHashTable *originals, RondaElement *original,
                      const RondaElement *copy) {
    gboolean taken = match_values(self, original, copy);
    RondaElement *after = NULL;
    for (const RondaElement *child = copy->first_child; child && taken; child = child->next) {
        RondaElement *own = g_hash_table_lookup(originals, child);
        if (own) {
            taken = (own->previous == after || ronda_document_insert(self, own, original, after)) &&
                    match(self, originals, own, child);
        } else {
            own = rn_element_copy(ronda_document_get_level(self), child);
            taken = ronda_document_insert(self, own, original, after);
        }
        after = own;
    }
    return taken;
}

gboolean ronda_document_match(RondaDocument *self, const RondaLevel *version, GHashTable *originals,
                              const char *label) {
    RondaElement *file = ronda_document_get_level(self)->file;
    if (elements_equal(file, version->file))
        return TRUE;
    ronda_document_begin(self, label);
    remove_dropped(self, originals);
    gboolean taken = match(self, originals, file, version->file);
    if (taken)
        ronda_document_commit(self);
    else
        ronda_document_cancel(self);
    return taken;
}
