/* Exporting a level for games, the same from the editor and from the command line. */
#pragma once

#include "document/document.h"

#define EXPORT_ERROR (export_error_quark())
GQuark export_error_quark(void);

typedef enum ExportError {
    EXPORT_ERROR_PROBLEMS, /* The level has errors. */
    EXPORT_ERROR_OWN_FILE, /* The export would take the place of the level itself. */
} ExportError;

/* Makes what belongs in the file at `path`, for a level whose own file is `level_path` (or NULL).
 * It may run on any thread. */
typedef GBytes *(*Exporter)(const RondaLevel *level, const char *level_path, const char *path,
                            GCancellable *cancellable, GError **error);

/* What any of them starts from: a copy with its shared types and baked data. */
RondaLevel *level_for_games(const RondaLevel *level, const char *level_path, const char *path,
                            GCancellable *cancellable, GError **error);

/* The one for games: that, without what only the editor needs. JSON for a .json, and else XML. */
GBytes *level_export(const RondaLevel *level, const char *level_path, const char *path,
                     GCancellable *cancellable, GError **error);

/* Where the level remembers exporting to, as an absolute path; or NULL. Free with g_free. */
char *ronda_document_get_export_path(RondaDocument *self);

/* Runs an exporter on another thread, on a copy of the level. Only finishing writes the file, so
 * one that is cancelled leaves it alone. The level then remembers the path of an export for games,
 * which is no edit: it leaves nothing to undo and nothing unsaved. */
void ronda_document_export_async(RondaDocument *self, Exporter exporter, const char *path,
                                 GCancellable *cancellable, GAsyncReadyCallback done,
                                 gpointer data);
gboolean ronda_document_export_finish(RondaDocument *self, GAsyncResult *result, GError **error);
