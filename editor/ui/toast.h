/* A message that floats over the foot of the canvas for a few seconds. There is only ever one. */
#pragma once

#include <adwaita.h>

#define RONDA_TYPE_TOAST (ronda_toast_get_type())
G_DECLARE_FINAL_TYPE(RondaToast, ronda_toast, RONDA, TOAST, AdwBin)

/* Adds one to a canvas, which owns it and finds it a place. */
RondaToast *ronda_toast_new(GtkWidget *canvas);

/* Shows plain text in place of what it said before. */
void ronda_toast_show(RondaToast *self, const char *text);
void ronda_toast_hide(RondaToast *self);

/* NULL while it is hidden. */
const char *ronda_toast_get_text(RondaToast *self);
