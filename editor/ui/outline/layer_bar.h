/* The choice of the layer to work on, which shows only in a level that has layers. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaLayerBar, ronda_layer_bar, RONDA, LAYER_BAR, GtkBox)

/* Goes in a panel. */
RondaLayerBar *ronda_layer_bar_new(void);
void ronda_layer_bar_refresh(RondaLayerBar *self);
