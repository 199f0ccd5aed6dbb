/* What the edits are built from. None of these asks the document for its report, so an edit can
 * use them by the thousand while it reads the one graph that it began with. */
#pragma once

#include "base/i18n.h"
#include "document/document.h"
#include "level/units.h"

/* Sets an error for the designer, and returns FALSE. */
gboolean edit_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "Add: Node", translated, given the English name; and beginning the step of that label. */
char *adding_label(const char *name);
void edit_begin_adding(RondaDocument *document, const char *name);

/* Commits the open step if all went well and cancels it if not. Returns `done`. */
gboolean edit_conclude(RondaDocument *document, gboolean done);

/* To so many decimal places. TIDY_PLACES keeps 0.1 + 0.2 from reaching the file as it is. */
enum {
    TIDY_PLACES = 6,
};

/* The graph's entry for an element; NULL if that is not one of its nodes. */
const RnNode *graph_node(const RnGraph *graph, const RondaElement *element);

#define EACH_MEMBER(index, graph, route)                                                           \
    for (int32_t index = (route)->first; index != RN_NONE;                                         \
         index = (graph)->nodes[index].next_member)

/* The one node from which an enemy would walk the whole route. RN_NONE where there are several,
 * as in a plain loop, or none, as where two lead-ins meet. */
int32_t route_sole_start(const RnGraph *graph, const RnRoute *route);

/* That node, or else the first spawn, or else the first node. */
int32_t route_start(const RnGraph *graph, const RnRoute *route);

/* The elements, and the nodes that share both a route and a spot with one of them; each once. */
GPtrArray *with_twins(const RnGraph *graph, RondaElement *const *elements, int32_t count);

/* States on `to` just what `from` does for this attribute. */
void copy_value(RondaDocument *document, const RondaElement *from, RondaElement *to,
                RnAttribute attribute);

/* Makes `to` a spawn for an enemy like that of `from`; and takes a node's enemy away. */
void copy_enemy(RondaDocument *document, const RondaElement *from, RondaElement *to);
void remove_enemy(RondaDocument *document, RondaElement *node);

/* Makes a way lead to a node. One whose id an earlier node has gets a new id, or the way would
 * lead to that. */
void set_successor(RondaDocument *document, const RnGraph *graph, RondaElement *way,
                   RondaElement *to);

/* A new node part of the way along, written after the way's own. NULL if the level is full. */
RondaElement *splice_node(RondaDocument *document, RondaElement *way, RondaVector position);

/* A further way from a node, with no end yet. */
RondaElement *new_branch(RondaDocument *document, RondaElement *node);
