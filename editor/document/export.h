/* Exporting a level for games, the same from the editor and from the command line. */
#pragma once

#include "document/document.h"

#define EXPORT_ERROR (export_error_quark())
GQuark export_error_quark(void);

typedef enum ExportError {
    EXPORT_ERROR_PROBLEMS, /* The level has errors. */
    EXPORT_ERROR_OWN_FILE, /* The export would take the place of the level itself. */
} ExportError;

/* What belongs in the file at `path`, for a level whose own file is `level_path` (or NULL):
 * the level without what only the editor needs, and with its navmeshes. */
GBytes *level_export(const RondaLevel *level, const char *level_path, const char *path,
                     GError **error);

/* Where the level remembers exporting to, as an absolute path; or NULL. Free with g_free. */
char *ronda_document_get_export_path(RondaDocument *self);

/* Writes the export, and has the level remember the path, which is an edit if it is a new one. */
gboolean ronda_document_export(RondaDocument *self, const char *path, GError **error);
