/* One level at work: its document and playback, and the canvas and panels that show them. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/export_bar.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline.h"
#include "ui/problems/problems.h"
#include "ui/toast.h"

/* Each window has one. While it shows the welcome page, all but `window` are NULL. */
typedef struct Workspace {
    GtkWindow *window;
    RondaDocument *document;
    RondaPlayback *playback;

    RondaCanvas *canvas;
    RondaInspector *inspector;
    RondaOutline *outline;
    RondaProblems *problems;
    GtkWidget *refresh_bar;
    RondaExportBar *export_bar;
    gboolean closing; /* As soon as its export is written. */
    GtkStack *side_panels;
    RondaToast *toast;

    /* These are NULL again once they have gone. */
    GtkWindow *question; /* About unsaved work. */
    GtkWidget *menu;     /* On the canvas, for the level's point `menu_place`. */
    RondaVector menu_place;
} Workspace;

/* Takes over a document, and returns the widget that shows it. Close before opening another. */
GtkWidget *workspace_open(Workspace *self, RondaDocument *document);
void workspace_close(Workspace *self);

/* Shows plain text in a toast: in place of the one before, or under what that says. */
void workspace_say(Workspace *self, const char *text);
void workspace_say_too(Workspace *self, const char *text);
void workspace_hush(Workspace *self);

/* Ends any gesture and applies what is being typed, so that the document is what is on screen. */
void workspace_settle(Workspace *self);

/* Where in the level to put something new. */
RondaVector workspace_get_place(Workspace *self);

/* Shows the inspector, with the keyboard in an attribute's field. */
void workspace_edit_attribute(Workspace *self, RnAttribute attribute);
