/* The menus, as arrangements of commands. */
#pragma once

#include "ui/workspace.h"

GMenuModel *main_menu_new(void);
GMenuModel *recent_menu_new(void);

/* Offers what fits the selection, at a place in the canvas. */
void context_menu_show(Workspace *workspace, double x, double y);
