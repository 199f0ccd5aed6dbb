/* Exporting a level for games. */
#include "document/export.h"

#include "bake/bake.h"
#include "base/files.h"
#include "base/i18n.h"
#include "base/sharing.h"
#include "document/level_file.h"
#include "document/saving.h"

#include <glib/gstdio.h>

G_DEFINE_QUARK(ExportError, export_error)

/* Under whatever names, through links too. */
static gboolean same_file(const char *a, const char *b) {
    GStatBuf first;
    GStatBuf second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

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

GBytes *level_export(const RondaLevel *level, const char *level_path, const char *path,
                     GError **error) {
    if (level_path && same_file(level_path, path)) {
        g_autofree char *name = g_utf8_make_valid(path, -1);
        g_set_error(error, EXPORT_ERROR, EXPORT_ERROR_OWN_FILE,
                    _("%s: this is the level itself; export to another file"), name);
        return NULL;
    }
    if (!is_free_of_errors(level, error))
        return NULL;
    g_autoptr(RondaLevel) baked = rn_level_copy(level);
    level_absorb_shared(baked);
    return bake_level(baked, NULL, error) ? level_write(baked, RN_FOR_GAME) : NULL;
}

char *ronda_document_get_export_path(RondaDocument *self) {
    const char *stored = rn_string(ronda_document_get_level(self)->root, RN_EXPORT);
    return stored && *stored ? path_from_level(ronda_document_get_path(self), stored) : NULL;
}

gboolean ronda_document_export(RondaDocument *self, const char *path, GError **error) {
    RondaLevel *level = ronda_document_get_level(self);
    const char *level_path = ronda_document_get_path(self);
    g_autoptr(GBytes) contents = level_export(level, level_path, path, error);
    if (!contents || !(file_holds(path, contents) || level_file_replace(path, contents, error)))
        return FALSE;

    g_autofree char *remembered = ronda_document_get_export_path(self);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (g_strcmp0(remembered, absolute) != 0) {
        g_autofree char *stored = path_for_level(level_path, absolute);
        ronda_document_begin(self, _("Choose Export File"));
        ronda_document_set_string(self, level->root, RN_EXPORT, stored);
        ronda_document_commit(self);
    }
    return TRUE;
}
