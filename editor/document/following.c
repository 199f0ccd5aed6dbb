/* Following a level that Godot's addon rewrites whenever its scene is saved. Such a change is
 * expected, so it is merged with any unsaved edits, as one step, and nothing is asked. */
#include "base/i18n.h"
#include "base/sharing.h"
#include "document/matching.h"
#include "document/merge/likeness.h"
#include "document/merge/merge.h"
#include "document/private.h"

static RondaLevel *parse(GBytes *contents) {
    gsize length;
    const char *text = g_bytes_get_data(contents, &length);
    return level_parse(text, length, NULL, NULL);
}

static gboolean are_namesakes(const RondaElement *a, const RondaElement *b) {
    return a->kind == b->kind && g_strcmp0(element_name(a), element_name(b)) == 0;
}

/* A refresh keeps the order of what it keeps, so each search goes on from the last find. */
static void pair(GHashTable *originals, RondaElement *own, RondaElement *other) {
    g_hash_table_insert(originals, other, own);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (const RondaElement *child = own->first_child; child; child = child->next)
        if (element_name(child))
            g_hash_table_add(names, (char *)element_name(child));
    RondaElement *rest = own->first_child;
    for (RondaElement *child = other->first_child; child; child = child->next) {
        const char *name = element_name(child);
        RondaElement *found = name && !g_hash_table_contains(names, name) ? NULL : rest;
        while (found && !are_namesakes(found, child))
            found = found->next;
        if (found) {
            pair(originals, found, child);
            rest = found->next;
        }
    }
}

static RondaLevel *merge_with_edits(RondaDocument *self, GBytes *before, const RondaLevel *now) {
    g_autoptr(RondaLevel) base = parse(before);
    if (!base)
        return NULL;
    g_auto(Merged) merged = level_merge(base, self->journal.level, now);
    return merged.conflicts->len ? NULL : parse(merged.text);
}

gboolean document_follow_scene(RondaDocument *self, GBytes *before) {
    if (!before || !level_is_from_scene(self->journal.level))
        return FALSE;
    g_autoptr(RondaLevel) now = parse(self->watch.known);
    g_autoptr(RondaLevel) merged = now ? merge_with_edits(self, before, now) : NULL;
    if (!merged)
        return FALSE;
    g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
    pair(originals, self->journal.level->root, merged->root);
    if (!ronda_document_match(self, merged, originals, _("Refresh from Scene")))
        return FALSE;
    gboolean is_as_saved = elements_equal(self->journal.level->file, now->file);
    self->history.saved = is_as_saved ? (gint64)self->history.done : RN_NONE;
    ronda_document_notice(self, _("The level has followed its scene."));
    return TRUE;
}
