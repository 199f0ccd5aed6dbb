/* Single links, and stepping along them. A link goes by the node that it leaves. */
#pragma once

#include "document/document.h"

/* Linking a node to itself makes a sentry post. */
void edit_link(RondaDocument *document, RondaElement *from, RondaElement *to);
void edit_unlink(RondaDocument *document, RondaElement *const *nodes, int32_t count);

/* A new node between `from` and its successor. Both halves keep the link's pace. */
RondaElement *edit_insert_node(RondaDocument *document, RondaElement *from, RondaVector position);

/* NULL where there is none. Of several nodes that link here, the one on the cycle comes first. */
RondaElement *node_next(const RnGraph *graph, const RondaElement *node);
RondaElement *node_previous(const RnGraph *graph, const RondaElement *node);

/* Selects the node after or before the last selected, or the level's first if none is.
 * Returns it, or NULL if there is nowhere to go. */
RondaElement *edit_select_along(RondaDocument *document, bool forward);
