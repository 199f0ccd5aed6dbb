/* The children of one element in three versions: which are the same child, and in what order. */
#pragma once

#include "base/runtime.h"

typedef enum Side {
    BASE,
    OURS,
    THEIRS,
    SIDE_COUNT,
} Side;

/* One element through its versions. */
typedef struct Versions {
    const RondaElement *of[SIDE_COUNT]; /* NULL on a side that lacks it. */
} Versions;

typedef struct Sibling {
    Versions versions;
    GList link; /* Its place in the merged order; `data` is NULL until it has one. */
    gboolean we_moved;
} Sibling;

typedef struct Siblings {
    Sibling *all; /* The base's first, in its order. */
    guint count;
    GPtrArray *lists[SIDE_COUNT]; /* Each side's Siblings, in its order. */
    GQueue order;
} Siblings;

/* Tells which children are versions of one another. */
void siblings_pair(Siblings *siblings, Versions parent);

/* Fills `order` with those that either side has: as ours has them, with their additions and moves.
 */
void siblings_order(Siblings *siblings);

void siblings_clear(Siblings *siblings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Siblings, siblings_clear)

/* Its id, or a property's name; NULL if it has neither. */
const char *element_name(const RondaElement *element);
