/* The levels in the folder of the tab in front, each with its problems. Those of an open level are
 * as its tab has them. It is out of sight while a level has no neighbours, and reads none of them
 * while it is folded. */
#pragma once

#include "ui/workspace.h"

#define RONDA_TYPE_LEVEL_LIST (ronda_level_list_get_type())
G_DECLARE_FINAL_TYPE(RondaLevelList, ronda_level_list, RONDA, LEVEL_LIST, AdwBin)

/* A window has one, which moves to the tab in front and so keeps its place. Takes NULL. */
void ronda_level_list_move_to(RondaLevelList *self, Workspace *workspace);

/* Unfolds it and gives it the keyboard. False if it is out of sight. */
gboolean ronda_level_list_enter(RondaLevelList *self);
