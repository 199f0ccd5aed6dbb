/* One attribute in the inspector, made from its row of the table: a label, the control that suits
 * its type, where the value comes from, and a way to reset it. */
#pragma once

#include "ui/inspector/subject.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaField, ronda_field, RONDA, FIELD, GtkBox)

/* The subject must outlive it. A `bare` field is the control alone. */
RondaField *ronda_field_new(Subject *subject, RnAttribute attribute, bool bare);

void ronda_field_refresh(RondaField *self);
gboolean ronda_field_focus(RondaField *self);
