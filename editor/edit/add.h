/* Adding elements. Each gets a new id if its kind has ids, and goes on the current layer.
 * None of these changes the selection. */
#pragma once

#include "document/document.h"

/* An element that stands nowhere: an enemy type, a layer, the defaults. Of a kind that a level has
 * only one of, returns the one that is there. */
RondaElement *edit_add(RondaDocument *document, RnKind kind);

/* A node, a note, a goal or the like. The intruder, of whom there is one, moves if it exists. */
RondaElement *edit_add_at(RondaDocument *document, RnKind kind, RondaVector position);

/* A node that `previous` then links to, written next to it in the file. `previous` may be NULL. */
RondaElement *edit_add_node(RondaDocument *document, RondaVector position, bool spawn,
                            RondaElement *previous);

/* A wall, or another kind with points. `closed` counts only for a kind that can be open. */
RondaElement *edit_add_shape(RondaDocument *document, RnKind kind, const RondaVector *points,
                             int32_t count, bool closed);

/* A picture under the level. `stored_path` is as path_for_level gives it. */
RondaElement *edit_add_backdrop(RondaDocument *document, const char *stored_path,
                                RondaVector position, GError **error);

/* A model by such a path, at its own origin and at the usual scale. */
RondaElement *edit_add_model(RondaDocument *document, const char *stored_path, GError **error);

/* Another file's enemy types, weapons and trees, by such a path too. */
RondaElement *edit_add_include(RondaDocument *document, const char *stored_path, GError **error);

/* A game's own data, on an element that can hold it. With a NULL name, makes up one not in use. */
RondaElement *edit_add_property(RondaDocument *document, RondaElement *owner, const char *name,
                                const char *value, GError **error);
