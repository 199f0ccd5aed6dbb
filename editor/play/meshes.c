/* A document's navmeshes. One bake runs at a time, on a copy of the level. */
#include "play/meshes.h"

#include "base/i18n.h"

struct Meshes {
    RondaDocument *document;
    void (*baked)(gpointer data);
    gpointer data;

    RondaLevel *copy; /* Holds the meshes. */
    guint64 fingerprint;
    RnNav *nav;
    guint64 nav_revision;

    GCancellable *baking;
    guint64 baking_fingerprint;
    gboolean abandoned; /* Freed during a bake, whose end finishes the job. */
};

Meshes *meshes_new(RondaDocument *document, void (*baked)(gpointer data), gpointer data) {
    Meshes *meshes = g_new(Meshes, 1);
    *meshes = (Meshes){document, baked, data, .copy = level_new()};
    return meshes;
}

void meshes_free(Meshes *meshes) {
    if (meshes->baking) {
        meshes->abandoned = TRUE;
        g_cancellable_cancel(meshes->baking);
        return;
    }
    g_clear_pointer(&meshes->nav, rn_nav_free);
    ronda_level_free(meshes->copy);
    g_free(meshes);
}

static void keep(Meshes *meshes, const RondaLevel *baked, guint64 fingerprint) {
    ronda_level_free(meshes->copy);
    meshes->copy = level_new();
    bake_adopt(meshes->copy, baked);
    meshes->fingerprint = fingerprint;
}

static void bake(GTask *task, gpointer source G_GNUC_UNUSED, gpointer level,
                 GCancellable *cancellable) {
    GError *error = NULL;
    if (bake_level(level, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_baked(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
    Meshes *meshes = data;
    g_clear_object(&meshes->baking);
    if (meshes->abandoned) {
        meshes_free(meshes);
        return;
    }
    g_autoptr(GError) error = NULL;
    gboolean done = g_task_propagate_boolean(G_TASK(result), &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        keep(meshes, done ? g_task_get_task_data(G_TASK(result)) : NULL,
             meshes->baking_fingerprint);
        if (error)
            ronda_document_notice(meshes->document, _("Enemies cannot leave their routes: %s"),
                                  error->message);
    }
    meshes->nav_revision = 0;
    meshes->baked(meshes->data);
}

static void follow_walls(Meshes *meshes, const RondaLevel *level) {
    guint64 fingerprint = bake_fingerprint(level);
    if (meshes->baking) {
        if (fingerprint != meshes->baking_fingerprint)
            g_cancellable_cancel(meshes->baking);
    } else if (!fingerprint) {
        keep(meshes, NULL, 0);
    } else if (fingerprint != meshes->fingerprint) {
        meshes->baking = g_cancellable_new();
        meshes->baking_fingerprint = fingerprint;
        g_autoptr(GTask) task = g_task_new(NULL, meshes->baking, on_baked, meshes);
        g_task_set_task_data(task, rn_level_copy(level), (GDestroyNotify)ronda_level_free);
        g_task_run_in_thread(task, bake);
    }
}

const RnNav *meshes_get(Meshes *meshes) {
    guint64 revision = ronda_document_get_revision(meshes->document);
    if (meshes->nav_revision != revision) {
        const RondaLevel *level = ronda_document_get_level(meshes->document);
        follow_walls(meshes, level);
        g_clear_pointer(&meshes->nav, rn_nav_free);
        meshes->nav = rn_nav_new(level, meshes->copy, &glib_allocator, NULL);
        meshes->nav_revision = revision;
    }
    return meshes->nav;
}

gboolean meshes_are_baking(const Meshes *meshes) {
    return meshes->baking != NULL;
}
