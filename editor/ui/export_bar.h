/* Exporting in the background, behind a bar that appears with Cancel if that takes a while.
 * The same bar shows the document's bakes among models.
 *
 * Signals:
 *   "ended" (const char *path, const GError *error)   The error is NULL if the file was written. */
#pragma once

#include "document/export.h"

#include <adwaita.h>

#define RONDA_TYPE_EXPORT_BAR (ronda_export_bar_get_type())
G_DECLARE_FINAL_TYPE(RondaExportBar, ronda_export_bar, RONDA, EXPORT_BAR, AdwBin)

GtkWidget *ronda_export_bar_new(RondaDocument *document);

/* Exports the level as it is now. One that is still on its way to the same file is dropped. */
void ronda_export_bar_begin(RondaExportBar *self, Exporter exporter, const char *path);
gboolean ronda_export_bar_is_busy(RondaExportBar *self);
