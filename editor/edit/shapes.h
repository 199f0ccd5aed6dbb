/* The corners of a wall, or of any element with points. */
#pragma once

#include "document/document.h"

/* Whether an edge joins its last corner to its first. */
bool shape_is_closed(const RondaElement *shape);

/* Edge `i` starts at corner `i`. An element without points has none. */
int32_t shape_edge_count(const RondaElement *shape);
RnSegment shape_edge(const RondaElement *shape, int32_t edge);

void edit_move_corner(RondaDocument *document, RondaElement *shape, int32_t corner,
                      RondaVector position);

/* The new corner is number `edge + 1`. */
void edit_insert_corner(RondaDocument *document, RondaElement *shape, int32_t edge,
                        RondaVector position);

/* Refuses to leave too few. */
gboolean edit_remove_corner(RondaDocument *document, RondaElement *shape, int32_t corner,
                            GError **error);
