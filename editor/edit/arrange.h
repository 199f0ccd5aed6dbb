/* Moving and turning the selection: whatever in it has a position or points and is not locked.
 * Nodes of one route on one spot move as one. Among models, what stands on a floor follows it. */
#pragma once

#include "document/document.h"

typedef enum Axis {
    AXIS_X, /* Left and right. */
    AXIS_Y,
} Axis;

typedef enum Alignment {
    ALIGN_LEAST, /* Left or top. */
    ALIGN_MIDDLE,
    ALIGN_MOST,
} Alignment;

/* Empty if it stands nowhere. */
RnBox selection_box(RondaDocument *document);

void edit_move(RondaDocument *document, RondaVector offset);

/* About the selection's centre, clockwise on the screen. Facings follow. */
void edit_rotate(RondaDocument *document, double degrees);
void edit_flip(RondaDocument *document, Axis axis);

void edit_align(RondaDocument *document, Axis axis, Alignment alignment);

/* Spaces the centres evenly between the outermost two. */
void edit_distribute(RondaDocument *document, Axis axis);

/* For a drag: remembers where the selection is, so that each offset counts from there. */
typedef struct Movers Movers;
Movers *movers_new(RondaDocument *document);
void movers_shift(Movers *movers, RondaVector offset);

/* The same, for a drag over surfaces: what stood at `from` goes to the very floor that `to` is on.
 */
void movers_carry(Movers *movers, RondaVector from, RondaPoint to);
void movers_free(Movers *movers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Movers, movers_free)
