/* One level at work: its document and playback, and the canvas and panels that show them. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/export_bar.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline.h"
#include "ui/problems/problems.h"
#include "ui/toast.h"

/* What follows once a level has been saved or exported. */
typedef enum Sequel {
    THEN_STAY,
    THEN_CLOSE_TAB,
    THEN_CLOSE_WINDOW,
    THEN_SAVE_THE_REST, /* And close the window. */
} Sequel;

/* Each tab has one. Once it is closed, and in that of the welcome page, all but `window` are NULL.
 */
typedef struct Workspace {
    GtkWindow *window;
    AdwTabPage *tab;
    GtkWidget *page;
    RondaDocument *document;
    RondaPlayback *playback;

    RondaCanvas *canvas;
    RondaInspector *inspector;
    RondaOutline *outline;
    RondaProblems *problems;
    GtkWidget *refresh_bar;
    RondaExportBar *export_bar;
    GtkStack *side_panels;
    RondaToast *toast;
    GtkPaned *left_divider;
    GtkPaned *right_divider;
    AdwBin *levels_slot;

    Sequel after_export;
    gboolean
        conflicted;    /* Its file changed under its edits, and the designer is yet to be asked. */
    gboolean given_up; /* It is to close whatever it holds. */

    /* These are NULL again once they have gone. */
    GtkWindow *question; /* About unsaved work. */
    GtkWidget *menu;     /* On the canvas, for the level's point `menu_place`. */
    RondaVector menu_place;
} Workspace;

/* Takes over a document, which may be NULL. */
Workspace *workspace_new(GtkWindow *window, RondaDocument *document);
void workspace_close(Workspace *self);

/* For whatever answers later, by when the workspace may be closed or behind another. */
Workspace *workspace_ref(Workspace *self);
void workspace_unref(Workspace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_unref)

/* One comes to rest, and the other takes its place and the widths of its panels. Both may be NULL.
 */
void workspace_hand_over(Workspace *from, Workspace *to);

/* With a dot after it while there are unsaved changes. Free with g_free. */
char *marked_title(RondaDocument *document);

/* Shows plain text in a toast: in place of the one before, or under what that says. */
void workspace_say(Workspace *self, const char *text);
void workspace_say_too(Workspace *self, const char *text);
void workspace_hush(Workspace *self);

/* Ends any gesture and applies what is being typed, so that the document is what is on screen. */
void workspace_settle(Workspace *self);

/* Where in the level to put something new. */
RondaVector workspace_get_place(Workspace *self);

/* Shows the inspector, with the keyboard in an attribute's field unless that is
 * RN_ATTRIBUTE_COUNT. */
void workspace_edit_attribute(Workspace *self, RnAttribute attribute);
