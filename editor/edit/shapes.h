/* The corners of a wall, or of any element with points. */
#pragma once

#include "document/document.h"

/* Whether an edge joins its last corner to its first. */
bool shape_is_closed(const RondaElement *shape);

/* Whether it is a room: a line that comes back to its first point, which is then one corner. */
bool shape_is_hollow(const RondaElement *shape);

/* Call after a wall's RN_CLOSED has changed. It keeps all its sides, and repeats no point while it
 * is solid. */
void edit_keep_sides(RondaDocument *document, RondaElement *wall);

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
