/* A button that shows the present choice, and lists the options only when it is pressed. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(RondaChooser, ronda_chooser, RONDA, CHOOSER, AdwBin)

/* The first calls chooser_offer for each option; the second is told the value of the one taken. */
typedef void (*ChooserList)(gpointer owner, GMenu *options);
typedef void (*ChooserTake)(gpointer owner, const char *value);

RondaChooser *ronda_chooser_new(const char *name, ChooserList list, ChooserTake take,
                                gpointer owner);

/* For options that are things to do, and so are never ticked. It is an arrow alone, until it is
 * shown with a label. */
GtkWidget *ronda_chooser_new_menu(const char *name, ChooserList list, ChooserTake take,
                                  gpointer owner);

/* A NULL value ticks no option. */
void ronda_chooser_show(RondaChooser *self, const char *value, const char *label);

void chooser_offer(GMenu *options, const char *value, const char *label);
