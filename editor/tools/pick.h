/* Finding what is under the pointer, among what is shown, not locked and on the current layer.
 * What is on another storey is found only if nothing on the shown one is. */
#pragma once

#include "document/document.h"
#include "level/orbit.h"

typedef struct Pointer {
    RondaVector position; /* On the sheet, before any snapping. In the plan, that is the level. */
    double zoom;          /* Pixels for each unit. */
    bool shift;           /* Adds to the selection; while dragging or drawing, keeps to 45°. */
    bool control;         /* Toggles in the selection; while dragging or drawing, snaps no more. */
    Orbit orbit;
} Pointer;

typedef struct Pick {
    RondaElement *element; /* NULL for nothing. */
    bool link;             /* The link that the element, a node or a branch, states. */
    int32_t edge;          /* The edge of a shape; RN_NONE inside it, and for other things. */
    RondaVector point;     /* The nearest point of what was picked, on the plan. */
    bool covered;          /* A floor lies between it and the cut. */
} Pick;

/* Things with a position come first, then links, then shapes. */
Pick pick_at(RondaDocument *document, Pointer pointer);

/* The nearest node within reach, or NULL. */
RondaElement *pick_node(RondaDocument *document, Pointer pointer);

/* Everything that lies wholly in a box, on the shown storey, in the file's order. Free with
 * g_ptr_array_unref. */
GPtrArray *pick_within(RondaDocument *document, RnBox box);
