/* The Import dialog: a map as it would come in, the report on it, and the choices that change it.
 */
#pragma once

#include "base/runtime.h"

#include <adwaita.h>

#define RONDA_TYPE_IMPORT_DIALOG (ronda_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(RondaImportDialog, ronda_import_dialog, RONDA, IMPORT_DIALOG, AdwWindow)

/* Takes over the level, whose paths are absolute. Not called if the designer cancels. */
typedef void (*RondaImportDone)(RondaLevel *level, gpointer data);

/* The dialog closes with its parent. On Import, the backdrop is written beside the map. */
void ronda_import_dialog_show(GtkWindow *parent, const char *map_path, RondaImportDone done,
                              gpointer data);

/* The files that can be imported. */
GtkFileFilter *ronda_import_filter_new(void);
