/* A button that lists what a behaviour tree can be made of, each with what it does. */
#pragma once

#include "level/table.h"

#include <gtk/gtk.h>

/* The first says which kinds of part to list. The second is told the one taken, with its name as
 * edit_add_part takes it: for a leaf of the game's, only how that name starts. */
typedef RnKinds (*PaletteKinds)(gpointer owner);
typedef void (*PaletteTake)(gpointer owner, RnKind kind, const char *name);

GtkMenuButton *palette_new(const char *name, GtkWidget *face, PaletteKinds kinds, PaletteTake take,
                           gpointer owner);
