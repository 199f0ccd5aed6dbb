/* The Import dialog's lists: what the map holds and its fields, each with a choice of what it
 * becomes. */
#pragma once

#include "import/import.h"

#include <adwaita.h>

#define RONDA_TYPE_IMPORT_CHOICES (ronda_import_choices_get_type())
G_DECLARE_FINAL_TYPE(RondaImportChoices, ronda_import_choices, RONDA, IMPORT_CHOICES, GtkBox)

/* It emits "chosen" with a line of choices, such as "take class:Bat=enemy". */

/* Rows that are there already stay, with the focus, and say what became of their things now. */
void ronda_import_choices_show(RondaImportChoices *self, const Import *import);
