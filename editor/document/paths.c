/* Keeping the paths that a level stores true when its file moves, in what undo holds as well. */
#include "base/files.h"
#include "document/level_file.h"
#include "document/private.h"

typedef struct Relocation {
    RondaLevel *level;
    const char *from;
    const char *to;
    GHashTable *seen; /* Elements. */
    gboolean changed;
} Relocation;

static void rebase_value(Relocation *move, RnValue *value) {
    if (rn_attributes[value->attribute].type != RN_TYPE_PATH || !*value->text)
        return;
    g_autofree char *stored = path_moved(move->from, move->to, value->text);
    if (strcmp(stored, value->text) == 0 ||
        !value_is_valid(move->level, (RnValue){value->attribute, .text = stored}))
        return;
    rn_text_value(move->level, value->attribute, rn_text(stored), value);
    move->changed = TRUE;
}

/* Rebases the whole tree that an element is in: the level, or something removed from it. */
static void rebase_tree(Relocation *move, RondaElement *top) {
    while (top->parent)
        top = top->parent;
    if (!g_hash_table_add(move->seen, top))
        return;
    EACH_WITHIN (element, top)
        for (int i = 0; i < element->value_count; i++)
            rebase_value(move, &element->values[i]);
}

static void rebase_swaps(Relocation *move, GArray *swaps) {
    for (guint i = 0; i < swaps->len; i++) {
        Swap *swap = &g_array_index(swaps, Swap, i);
        rebase_tree(move, swap->element);
        if (!swap->moves && swap->stated)
            rebase_value(move, &swap->value);
    }
}

static gboolean same_folder(const char *a, const char *b) {
    g_autofree char *folder_a = a ? g_path_get_dirname(a) : NULL;
    g_autofree char *folder_b = b ? g_path_get_dirname(b) : NULL;
    return g_strcmp0(folder_a, folder_b) == 0;
}

void level_rebase_paths(RondaLevel *level, const char *from, const char *to) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    rebase_tree(&(Relocation){level, from, to, seen}, level->file);
}

void document_rebase_paths(RondaDocument *self, const char *from, const char *to) {
    if (same_folder(from, to))
        return;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Relocation move = {self->journal.level, from, to, seen};
    rebase_tree(&move, move.level->file);
    rebase_swaps(&move, self->journal.open);
    for (guint i = 0; i < self->history.steps->len; i++)
        rebase_swaps(&move, g_array_index(self->history.steps, Step, i).swaps);
    if (move.changed)
        journal_touch_all(&self->journal);
}
