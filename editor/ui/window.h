/* A window: the header bar, over the welcome page or one level's workspace. */
#pragma once

#include "ui/workspace.h"

#define RONDA_TYPE_WINDOW (ronda_window_get_type())
G_DECLARE_FINAL_TYPE(RondaWindow, ronda_window, RONDA, WINDOW, AdwApplicationWindow)

/* It starts on the welcome page. */
GtkWindow *ronda_window_new(GtkApplication *application);

/* Takes over a document and shows it, closing the one before without a question. */
void ronda_window_set_document(RondaWindow *self, RondaDocument *document);

/* As gtk_window_close, but without asking about unsaved work. */
void ronda_window_close_now(RondaWindow *self);

Workspace *workspace_of(GtkWindow *window);
