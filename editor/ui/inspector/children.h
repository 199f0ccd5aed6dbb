/* An element's children of one kind, such as a level's enemy types or a node's properties: a form
 * for each, and buttons to add and remove them. */
#pragma once

#include "ui/inspector/form.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(RondaChildren, ronda_children, RONDA, CHILDREN, AdwBin)

RondaChildren *ronda_children_new(RondaDocument *document, RondaPlayback *playback, RnKind kind);
void ronda_children_show(RondaChildren *self, RondaElement *owner);

/* Unfolds one of those shown, and returns its form. With no child, it unfolds only the list and
 * gives it the keyboard; but the defaults have a form even so. */
RondaForm *ronda_children_open(RondaChildren *self, RondaElement *child);
