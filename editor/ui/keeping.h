/* Keeping the designer's work: saving, exporting, and the questions before any of it is lost. */
#pragma once

#include "ui/workspace.h"

/* Both save whatever the level's problems, and then show those. */
void save_level(Workspace *workspace);
void save_level_as(Workspace *workspace);

/* Both lead to the first error instead, if there is one. The first asks for a file only once. */
void export_level(Workspace *workspace);
void export_level_as(Workspace *workspace);
void export_page(Workspace *workspace);

/* Follows the export bar's "ended". */
void report_export(Workspace *workspace, const char *path, const GError *error);

/* False if there is nothing to lose. Otherwise they wait for exports, ask about unsaved work, and
 * close the tab or the window as the answer says. */
gboolean ask_before_closing_tab(Workspace *workspace);
gboolean ask_before_closing_window(GtkWindow *window);

/* For a file that changed on disk while the level had edits. */
void ask_about_conflict(Workspace *workspace);

/* Beside the level's file and under its name, with another suffix. Free with g_free. */
char *suggest_path(RondaDocument *document, const char *suffix);
