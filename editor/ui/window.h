/* A window: the header bar, over the welcome page or the tabs of its levels. */
#pragma once

#include "ui/tabs.h"

#define RONDA_TYPE_WINDOW (ronda_window_get_type())
G_DECLARE_FINAL_TYPE(RondaWindow, ronda_window, RONDA, WINDOW, AdwApplicationWindow)

/* It starts on the welcome page. */
GtkWindow *ronda_window_new(GtkApplication *application);

/* As gtk_window_close, but without asking about unsaved work. */
void ronda_window_close_now(RondaWindow *self);

RondaTabs *tabs_of(GtkWindow *window);

/* The one in front. */
Workspace *workspace_of(GtkWindow *window);
