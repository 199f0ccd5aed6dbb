/* Copying and pasting. What is copied is the text of a small level, so it can go to another
 * window, a text editor or a bug report and back. */
#pragma once

#include "document/document.h"

/* The selection, with the layers, types, weapons and trees that it needs. Links to nodes
 * left out are dropped. NULL if nothing selected can be copied. Free with g_free. */
char *edit_copy(RondaDocument *document);
char *edit_cut(RondaDocument *document);

/* Adds what the text holds, and selects it. Ids that are taken give way to new ones, and links
 * inside the copy stay inside it. It is centred on `centre`, or for NULL lands where it was, moved
 * aside if its original is still there. */
gboolean edit_paste(RondaDocument *document, const char *text, const RondaVector *centre,
                    GError **error);

/* A copy of the selection beside it, which is then selected. */
void edit_duplicate(RondaDocument *document);
