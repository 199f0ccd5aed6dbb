/* Whole routes. Each goes by any of its nodes. */
#pragma once

#include "document/document.h"

/* An empty name takes the name away. */
gboolean edit_name_route(RondaDocument *document, RondaElement *node, const char *name,
                         GError **error);

/* Turns round the cycle of each route that has one of these nodes. Waits stay with their nodes,
 * paces with their links, and lead-ins still lead in. An open chain turns round whole, and a spawn
 * at its start moves to the new start. Branches keep their direction. */
void edit_reverse_routes(RondaDocument *document, RondaElement *const *nodes, int32_t count);

/* Links an open route's end back to its start. */
gboolean edit_close_route(RondaDocument *document, RondaElement *node, GError **error);

/* Makes an open chain a patrol that walks to its end and back. Each node between the ends gets a
 * twin on the same spot, which moves with it and has a wait of its own. */
gboolean edit_there_and_back(RondaDocument *document, RondaElement *node, GError **error);

/* Two nodes of one cycle part it into two loops, with one of the nodes first in each. With a NULL
 * `second`, the route is cut after `first`. A part that is left without a spawn gets one. */
gboolean edit_split_route(RondaDocument *document, RondaElement *first, RondaElement *second,
                          GError **error);

/* Makes one route of two. Two loops become one at these nodes, which undoes a split; the end of an
 * open route is linked to the other node. */
gboolean edit_join_routes(RondaDocument *document, RondaElement *first, RondaElement *second,
                          GError **error);

/* Adds to the selection every node of the routes that it touches. */
void edit_select_routes(RondaDocument *document);
