/* Exporting a level for games. */
#include "document/export.h"

#include "bake/bake.h"
#include "bake/bends.h"
#include "bake/store.h"
#include "base/files.h"
#include "base/i18n.h"
#include "document/level_file.h"
#include "document/private.h"
#include "document/saving.h"
#include "level/json.h"
#include "level/sharing.h"
#include "level/units.h"

G_DEFINE_QUARK(ExportError, export_error)

static gboolean is_free_of_errors(const RondaLevel *level, GError **error) {
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    int count = report.error_count;
    if (count) {
        g_autofree char *first = problem_message(&report, &report.problems.items[0]);
        g_set_error(
            error, EXPORT_ERROR, EXPORT_ERROR_PROBLEMS,
            ngettext("The level has %d error: %s", "The level has %d errors. The first: %s", count),
            count, first);
    }
    return !count;
}

/* Some limits, such as that on factions, only a world finds. A game should not be the first. */
static gboolean starts(const RondaLevel *level, const char *level_path, GError **error) {
    RondaError cause;
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, &cause);
    if (!world)
        set_runtime_error(error, &cause, level_path);
    return world != NULL;
}

RondaLevel *level_for_games(const RondaLevel *level, const char *level_path, const char *path,
                            GCancellable *cancellable, GError **error) {
    if (level_path && file_is_same(level_path, path) && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *name = g_utf8_make_valid(path, -1);
        g_set_error(error, EXPORT_ERROR, EXPORT_ERROR_OWN_FILE,
                    _("%s: this is the level itself; export to another file"), name);
        return NULL;
    }
    g_autoptr(RondaLevel) baked = rn_level_copy(level);
    if (!bake_for_links(baked, cancellable, error) || !is_free_of_errors(baked, error))
        return NULL;
    level_absorb_shared(baked);
    level_state_built_ins(baked);
    store_geometry(baked);
    if (links_need_meshes(baked) && !bake_level(baked, cancellable, error))
        return NULL;
    bake_bends(baked);
    bool done = starts(baked, level_path, error) && bake_level(baked, cancellable, error);
    return done ? g_steal_pointer(&baked) : NULL;
}

GBytes *level_export(const RondaLevel *level, const char *level_path, const char *path,
                     GCancellable *cancellable, GError **error) {
    g_autoptr(RondaLevel) baked = level_for_games(level, level_path, path, cancellable, error);
    if (!baked)
        return NULL;
    return path_has_suffix(path, ".json") ? level_write_json(baked)
                                          : level_write(baked, RN_FOR_GAME);
}

char *ronda_document_get_export_path(RondaDocument *self) {
    const char *stored = rn_string(ronda_document_get_level(self)->root, RN_EXPORT);
    const char *level_path = ronda_document_get_path(self);
    return stored && *stored ? path_from_level(level_path, stored, NULL) : NULL;
}

typedef struct ExportWork {
    Exporter exporter;
    RondaLevel *level;
    char *level_path;
    char *path;
} ExportWork;

static void work_free(gpointer data) {
    ExportWork *work = data;
    ronda_level_free(work->level);
    g_free(work->level_path);
    g_free(work->path);
    g_free(work);
}

static void run(GTask *task, gpointer self G_GNUC_UNUSED, gpointer data,
                GCancellable *cancellable) {
    const ExportWork *work = data;
    GError *error = NULL;
    GBytes *contents =
        work->exporter(work->level, work->level_path, work->path, cancellable, &error);
    if (contents)
        g_task_return_pointer(task, contents, (GDestroyNotify)g_bytes_unref);
    else
        g_task_return_error(task, error);
}

void ronda_document_export_async(RondaDocument *self, Exporter exporter, const char *path,
                                 GCancellable *cancellable, GAsyncReadyCallback done,
                                 gpointer data) {
    ExportWork work = {exporter, rn_level_copy(ronda_document_get_level(self)),
                       g_strdup(ronda_document_get_path(self)), g_strdup(path)};
    g_autoptr(GTask) task = g_task_new(self, cancellable, done, data);
    g_task_set_task_data(task, g_memdup2(&work, sizeof work), work_free);
    g_task_run_in_thread(task, run);
}

/* Whether saving would write just what the file holds. */
static gboolean is_as_saved(RondaDocument *self) {
    if (!self->path || ronda_document_is_modified(self))
        return FALSE;
    g_autoptr(GBytes) contents = level_write(self->journal.level, RN_FOR_DESIGNER);
    return file_holds(self->path, contents);
}

/* This is no edit. It goes into the level's file at once if nothing else there would change, and
 * otherwise, or if the file cannot be written, with the next save. */
static void remember(RondaDocument *self, const char *path) {
    g_autofree char *remembered = ronda_document_get_export_path(self);
    g_autofree char *absolute = path_absolute(path);
    g_autofree char *stored = path_for_level(self->path, absolute);
    RondaLevel *level = self->journal.level;
    if (g_strcmp0(remembered, absolute) == 0 ||
        !value_is_valid(level, (RnValue){RN_EXPORT, .text = stored}))
        return;
    gboolean saves = is_as_saved(self);
    rn_set_string(level, level->root, RN_EXPORT, stored);
    journal_touch_all(&self->journal);
    if (saves)
        ronda_document_save(self, NULL, NULL);
    document_settle(self);
}

gboolean ronda_document_export_finish(RondaDocument *self, GAsyncResult *result, GError **error) {
    const ExportWork *work = g_task_get_task_data(G_TASK(result));
    g_autoptr(GBytes) contents = g_task_propagate_pointer(G_TASK(result), error);
    if (!contents ||
        !(file_holds(work->path, contents) || level_file_replace(work->path, contents, error)))
        return FALSE;
    if (work->exporter == level_export)
        remember(self, work->path);
    return TRUE;
}
