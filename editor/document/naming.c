/* The readable names of an open level's elements. */
#include "document/naming.h"

typedef struct KeptNames {
    Names *names;
    const RondaLevel *level;
    guint64 revision;
    int32_t serial_count;
} KeptNames;

static void kept_free(gpointer data) {
    g_clear_pointer(&((KeptNames *)data)->names, names_free);
    g_free(data);
}

/* A drag that makes no element renames nothing, and is not held up to count them all again. */
Names *ronda_document_get_names(RondaDocument *self) {
    static const char key[] = "ronda-names";
    KeptNames *kept = g_object_get_data(G_OBJECT(self), key);
    if (!kept) {
        kept = g_new0(KeptNames, 1);
        g_object_set_data_full(G_OBJECT(self), key, kept, kept_free);
    }
    const RondaLevel *level = ronda_document_get_level(self);
    guint64 revision = ronda_document_get_revision(self);
    bool is_drag = ronda_document_in_step(self) && level->serial_count == kept->serial_count;
    if (level != kept->level || (revision != kept->revision && !is_drag)) {
        g_clear_pointer(&kept->names, names_free);
        *kept = (KeptNames){names_new(level), level, revision, level->serial_count};
    }
    return kept->names;
}
