/* A window's levels, each a workspace in a tab. The row of tabs is seen once there are two.
 *
 * A tab that is behind another is paused. Its exports, checks and drafts go on, and what it has to
 * say or ask waits until it is in front.
 *
 * Signals:
 *   "switched" ()   Another tab is in front, or there are more or fewer of them. */
#pragma once

#include "ui/workspace.h"

#define RONDA_TYPE_TABS (ronda_tabs_get_type())
G_DECLARE_FINAL_TYPE(RondaTabs, ronda_tabs, RONDA, TABS, GtkBox)

/* Takes over a document and shows it: in a new tab, or in place of `replaced`, which is closed
 * without a question. */
Workspace *ronda_tabs_open(RondaTabs *self, RondaDocument *document, Workspace *replaced);

/* With no tabs, this is a workspace that has no level. */
Workspace *ronda_tabs_get_front(RondaTabs *self);

int ronda_tabs_count(RondaTabs *self);

/* From the left. NULL past the last. */
Workspace *ronda_tabs_get(RondaTabs *self, int position);

/* Goes to the next tab or the one before, round the ends. */
void ronda_tabs_step(RondaTabs *self, int way);

/* For a window that is going: closes every level without a question. */
void ronda_tabs_close_all(RondaTabs *self);

/* Brings a tab to the front of its window. False if it has been closed. */
gboolean tab_raise(Workspace *workspace);

/* The first asks about unsaved work. The last tab takes its window with it. */
void tab_close(Workspace *workspace);
void tab_close_now(Workspace *workspace);

void tab_move_to_new_window(Workspace *workspace);
