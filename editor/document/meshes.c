/* A document's navmeshes. One bake runs at a time, on a copy of the level. */
#include "document/meshes.h"

#include "base/i18n.h"
#include "document/private.h"

typedef struct BakeWork {
    RondaLevel *level;
    guint64 fingerprint;
    BakeProgress progress;
} BakeWork;

struct Meshes {
    RondaLevel *copy; /* Holds the meshes. */
    guint64 fingerprint;
    gboolean lent; /* The level has been given them, for its path links. */
    RnNav *nav;
    guint64 nav_revision;

    gboolean in_background; /* Even for the report. */
    gboolean postponed;     /* Play asked in the middle of a step. */
    guint64 cancelled_at;   /* A revision. */
    GCancellable *baking;
    const BakeWork *work;
};

Meshes *meshes_new(void) {
    Meshes *meshes = g_new(Meshes, 1);
    *meshes = (Meshes){level_new()};
    return meshes;
}

void meshes_stop(Meshes *meshes) {
    meshes->in_background = meshes->postponed = FALSE;
    g_cancellable_cancel(meshes->baking);
}

void meshes_free(Meshes *meshes) {
    rn_nav_free(meshes->nav);
    ronda_level_free(meshes->copy);
    g_free(meshes);
}

static void keep(Meshes *meshes, const RondaLevel *baked, guint64 fingerprint) {
    ronda_level_free(meshes->copy);
    meshes->copy = level_new();
    bake_adopt(meshes->copy, baked);
    meshes->fingerprint = fingerprint;
    meshes->lent = FALSE;
}

static void work_free(gpointer data) {
    BakeWork *work = data;
    ronda_level_free(work->level);
    g_free(work);
}

static void bake(GTask *task, gpointer self G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable) {
    BakeWork *work = data;
    GError *error = NULL;
    if (bake_level_watched(work->level, &work->progress, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_baked(GObject *object, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
    RondaDocument *self = RONDA_DOCUMENT(object);
    Meshes *meshes = self->meshes;
    const BakeWork *work = g_steal_pointer(&meshes->work);
    g_clear_object(&meshes->baking);
    g_autoptr(GError) error = NULL;
    gboolean done = g_task_propagate_boolean(G_TASK(result), &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        keep(meshes, done ? work->level : NULL, work->fingerprint);
        if (error)
            ronda_document_notice(self, _("Enemies cannot leave their routes: %s"), error->message);
        if (links_need_meshes(self->journal.level))
            journal_touch_all(&self->journal);
    }
    meshes->nav_revision = 0;
    g_signal_emit_by_name(self, "baked");
    document_settle(self);
}

static void follow_walls(RondaDocument *self) {
    Meshes *meshes = self->meshes;
    guint64 fingerprint = bake_fingerprint(self->journal.level);
    meshes->postponed = FALSE;
    if (meshes->baking) {
        if (fingerprint != meshes->work->fingerprint)
            g_cancellable_cancel(meshes->baking);
    } else if (!fingerprint) {
        keep(meshes, NULL, 0);
    } else if (fingerprint != meshes->fingerprint &&
               meshes->cancelled_at != self->journal.revision) {
        BakeWork *work = g_new(BakeWork, 1);
        *work = (BakeWork){rn_level_copy(self->journal.level), fingerprint};
        meshes->work = work;
        meshes->baking = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(self, meshes->baking, on_baked, NULL);
        g_task_set_task_data(task, work, work_free);
        g_task_run_in_thread(task, bake);
        g_signal_emit_by_name(self, "baking");
    }
}

void document_follow_floors(RondaDocument *self) {
    const Meshes *meshes = self->meshes;
    if (!ronda_document_in_step(self) &&
        (meshes->postponed || (meshes->in_background && links_need_meshes(self->journal.level))))
        follow_walls(self);
}

/* Reading the models again takes the meshes from the level. */
void document_lend_meshes(RondaDocument *self) {
    Meshes *meshes = self->meshes;
    RondaLevel *level = self->journal.level;
    if (!links_need_meshes(level))
        return;
    if (!level->shared)
        level->shared = rn_element_new(level, RN_KIND_LEVEL);
    if (!meshes->in_background) {
        bake_for_links(level, NULL, NULL);
    } else if (!meshes->lent || !rn_element_child(level->shared, RN_KIND_NAVMESH)) {
        bake_adopt(level, meshes->copy);
        meshes->lent = TRUE;
    }
}

void document_excuse_links(RondaDocument *self) {
    const Meshes *meshes = self->meshes;
    RnReport *report = &self->report;
    if (!meshes->in_background || !links_need_meshes(self->journal.level) ||
        (meshes->fingerprint && !meshes->baking))
        return;
    int32_t kept = 0;
    for (int32_t i = 0; i < report->problems.count; i++)
        if (report->problems.items[i].type != &rn_no_way)
            report->problems.items[kept++] = report->problems.items[i];
    report->error_count -= report->problems.count - kept;
    report->problems.count = kept;
}

/* Among models a bake is too long to follow a drag. */
const RnNav *ronda_document_get_nav(RondaDocument *self) {
    Meshes *meshes = self->meshes;
    const RondaLevel *level = self->journal.level;
    if (meshes->nav_revision != self->journal.revision) {
        meshes->postponed = level->triangles && ronda_document_in_step(self);
        if (!meshes->postponed)
            follow_walls(self);
        if (self->journal.reshaped_at > meshes->nav_revision) {
            rn_nav_free(meshes->nav);
            meshes->nav = rn_nav_new(level, meshes->copy, &glib_allocator, NULL);
        }
        meshes->nav_revision = self->journal.revision;
    }
    return meshes->nav;
}

gboolean ronda_document_is_baking(RondaDocument *self) {
    return self->meshes->baking != NULL;
}

double ronda_document_get_bake_progress(RondaDocument *self) {
    const BakeWork *work = self->meshes->work;
    return work ? (double)g_atomic_int_get(&work->progress.done) / BAKE_DONE : 1;
}

void ronda_document_cancel_bake(RondaDocument *self) {
    self->meshes->cancelled_at = self->journal.revision;
    g_cancellable_cancel(self->meshes->baking);
}

void ronda_document_keep_baked(RondaDocument *self) {
    self->meshes->in_background = TRUE;
    document_follow_floors(self);
}
