/* Every way for a level to come into a window. `from` is the window in which it was asked for. */
#pragma once

#include "ui/workspace.h"

/* Takes over a document, and shows it in a new tab of `from`. It takes the place of a tab that has
 * the same file unchanged, or else of the one in front if nothing was ever put in that. */
Workspace *open_document(GtkWindow *from, RondaDocument *document);

/* The tab of any window that has a file, under whatever name; or NULL. */
Workspace *workspace_with(const char *path);

/* Goes to the tab that has the file, if there is one. A folder stands for its first level.
 * What cannot be read gives a dialog. */
void open_path(GtkWindow *from, const char *path);
void open_file(GtkWindow *from, GFile *file);

/* Another editor's map, through the Import dialog. The two above tell one by its suffix. */
void open_map(GtkWindow *from, const char *path);

/* As an untitled level, so that saving leaves the example as it is. */
void open_example(GtkWindow *from, const char *path);

/* Replays an inputs file in the window's level. */
void open_run(Workspace *workspace, const char *path);

/* A picture or a model is added to the level, a run is replayed, and anything else is opened. */
void open_dropped_file(Workspace *workspace, GFile *file);

/* Its corner goes on the origin, so that its pixels are the level's coordinates. */
void open_backdrop(Workspace *workspace, const char *path);

/* Adds a model to the level. If it cannot be used, that is among the problems. */
void open_model(Workspace *workspace, const char *path);
GtkFileFilter *model_filter_new(void);

/* The folder of a file as people read it, with "~" for home. Free with g_free. */
char *folder_for_display(const char *path);
