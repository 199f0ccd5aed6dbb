/* Ids: making up new ones, and renaming. */
#pragma once

#include "document/document.h"

/* An id such as "kemo3" or "wall-kemo1" that the level has never used. The letters are drawn by lot
 * for each open document, so two people who add to their own branches of one file get different
 * ids. It lives as the level does. */
const char *edit_new_id(RondaDocument *document, RnKind kind);

/* The same after another word than the kind's name, such as "key". */
const char *edit_new_name(RondaDocument *document, const char *stem);

/* The same for a fresh copy of an element, so that a room's copy is a room too. */
const char *edit_id_like(RondaDocument *document, RondaElement *copy);

/* Makes the ids that follow repeatable. */
void edit_seed_ids(RondaDocument *document, guint32 seed);

/* What a reference names, if nothing else names that, and it has nothing but an id made up for this
 * document; else NULL. */
RondaElement *blank_target(RondaDocument *document, const RondaElement *element,
                           RnAttribute reference);

/* Whatever names the element follows. Refuses an id that is taken or not valid. An empty one
 * removes the id from a kind that can do without. */
gboolean edit_rename(RondaDocument *document, RondaElement *element, const char *id,
                     GError **error);
