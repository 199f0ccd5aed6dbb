/* Taking in what another program has written to a level's file. It is one step, which keeps the
 * elements that the file still has, so the selection and the earlier steps hold. */
#include "base/i18n.h"
#include "document/level_file.h"
#include "document/matching.h"
#include "document/merge/merge.h"
#include "document/merge/siblings.h"
#include "document/private.h"
#include "document/saving.h"
#include "level/sharing.h"

static RondaLevel *parse(GBytes *contents) {
    if (!contents)
        return NULL;
    return level_parse(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), NULL, NULL);
}

/* Comments and what an export has baked cannot be edited, and a section that is emptied goes. */
static gboolean can_become(const RondaElement *own, const RondaElement *other) {
    unsigned traits = own->parent ? rn_kinds[own->kind].traits : 0;
    gboolean is_fixed =
        traits & (RN_VERBATIM | RN_BAKED) || (traits & RN_SECTION && !other->first_child);
    return !is_fixed || elements_equal(own, other);
}

static void pair(GHashTable *originals, const RondaElement *own, const RondaElement *other) {
    if (!can_become(own, other))
        return;
    g_hash_table_insert(originals, (gpointer)other, (gpointer)own);
    if (!own->first_child || !other->first_child)
        return;
    g_auto(Siblings) siblings = {0};
    siblings_pair(&siblings, (Versions){{own, own, other}});
    for (guint i = 0; i < siblings.count; i++) {
        const RondaElement *const *of = siblings.all[i].versions.of;
        if (of[BASE] && of[THEIRS])
            pair(originals, of[BASE], of[THEIRS]);
    }
}

static gboolean become(RondaDocument *self, const RondaLevel *version, const char *label) {
    g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
    pair(originals, self->journal.level->file, version->file);
    return ronda_document_match(self, version, originals,
                                level_is_from_scene(self->journal.level) ? _("Refresh from Scene")
                                                                         : label);
}

static void conclude(RondaDocument *self, GBytes *contents, gboolean is_as_saved) {
    document_set_file(self, self->path, g_bytes_ref(contents));
    self->history.saved = is_as_saved ? (gint64)self->history.done : RN_NONE;
    document_settle(self);
}

gboolean ronda_document_reload(RondaDocument *self, GError **error) {
    g_return_val_if_fail(self->path && !ronda_document_in_step(self), FALSE);
    g_autoptr(GBytes) contents = NULL;
    g_autoptr(RondaLevel) level = level_file_read(self->path, &contents, error);
    if (!level)
        return FALSE;
    if (!contents || !become(self, level, _("Reload"))) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("Close the level and open it again."));
        return FALSE;
    }
    conclude(self, contents, TRUE);
    return TRUE;
}

/* It has no text if the file cannot be read, or if what the edits began from is not known. */
static Merged merge_with(RondaDocument *self, const RondaLevel *now) {
    g_autoptr(RondaLevel) base = now ? parse(self->watch.base) : NULL;
    return base ? level_merge(base, self->journal.level, now) : (Merged){0};
}

GPtrArray *ronda_document_list_clashes(RondaDocument *self) {
    g_autoptr(RondaLevel) now = parse(self->watch.known);
    g_auto(Merged) merged = merge_with(self, now);
    GPtrArray *clashes = merged.text ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (guint i = 0; clashes && i < merged.conflicts->len; i++)
        g_ptr_array_add(clashes,
                        g_strdup(g_array_index(merged.conflicts, MergeConflict, i).message));
    return clashes;
}

gboolean ronda_document_merge(RondaDocument *self, Winner winner) {
    g_autoptr(RondaLevel) now = parse(self->watch.known);
    g_auto(Merged) merged = merge_with(self, now);
    if (!merged.text || (merged.conflicts->len && winner == WINNER_NONE))
        return FALSE;
    g_autoptr(RondaLevel) level = merge_parse_version(merged.text, winner != WINNER_FILE);
    if (!level || !become(self, level, _("Merge from Disk")))
        return FALSE;
    conclude(self, self->watch.known, elements_equal(self->journal.level->file, now->file));
    return TRUE;
}
