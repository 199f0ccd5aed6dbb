/* Finding what is under the pointer, among what is shown, not locked and on the current layer. */
#pragma once

#include "document/document.h"

typedef struct Pick {
    RondaElement *element; /* NULL for nothing. */
    bool link;             /* The link that the element, a node or a branch, states. */
    int32_t edge;          /* The edge of a shape; RN_NONE inside it, and for other things. */
    RondaVector point;     /* The nearest point of what was picked. */
} Pick;

/* `zoom` is pixels for each unit. Things with a position come first, then links, then shapes. */
Pick pick_at(RondaDocument *document, RondaVector point, double zoom);

/* The nearest node within reach, or NULL. */
RondaElement *pick_node(RondaDocument *document, RondaVector point, double zoom);

/* Everything that lies wholly in a box, in the file's order. Free with g_ptr_array_unref. */
GPtrArray *pick_within(RondaDocument *document, RnBox box);
