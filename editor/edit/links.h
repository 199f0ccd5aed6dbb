/* Single links, and stepping along them. A link goes by its "way": the element that states it,
 * which is the node that it leaves or else a branch of that node. */
#pragma once

#include "document/document.h"

static inline RondaElement *way_node(RondaElement *way) {
    return way->kind == RN_KIND_BRANCH ? way->parent : way;
}

/* Linking a node to itself makes a sentry post. */
void edit_link(RondaDocument *document, RondaElement *way, RondaElement *to);
void edit_unlink(RondaDocument *document, RondaElement *const *ways, int32_t count);

/* Gives a node one more way on, or its first. */
void edit_branch(RondaDocument *document, RondaElement *from, RondaElement *to);

/* A new node on a link. Both halves keep the link's pace. */
RondaElement *edit_insert_node(RondaDocument *document, RondaElement *way, RondaVector position);

/* NULL where there is none. Of several nodes that link here, the one on the cycle comes first. */
RondaElement *node_next(const RnGraph *graph, const RondaElement *node);
RondaElement *node_previous(const RnGraph *graph, const RondaElement *node);

/* Where to insert a node on the first link of a node that has one: the middle of the longest piece
 * that is walked on the node's own layer. */
RondaVector link_middle(const RnGraph *graph, const RondaElement *node);
