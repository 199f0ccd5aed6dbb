/* Making a document's level the same as a refreshed copy of it, as one step. */
#include "edit/refresh.h"

#include "base/i18n.h"
#include "document/matching.h"

/* A copy of a level numbers its elements in the file's order, and what is added later after them.
 * So an element's serial in the copy is its original's place in that order. */
gboolean edit_refresh(RondaDocument *document, const RondaLevel *refreshed) {
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    EACH_WITHIN (each, ronda_document_get_level(document)->file)
        g_ptr_array_add(order, each);
    g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
    EACH_WITHIN (copy, refreshed->file)
        if ((guint)copy->serial < order->len)
            g_hash_table_insert(originals, copy, order->pdata[copy->serial]);
    return ronda_document_match(document, refreshed, originals, _("Refresh from Map"));
}
