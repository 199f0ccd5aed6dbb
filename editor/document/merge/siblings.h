/* The children of one element in three versions: which are the same child, and in what order. */
#pragma once

#include "document/merge/likeness.h"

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
    gboolean is_contested; /* One side's version, at a place that the other side did not give it. */
} Sibling;

typedef struct Siblings {
    /* One for each child of the base, then of ours, then of theirs. A child that is paired with an
     * earlier one leaves its own empty. */
    Sibling *all;
    guint count;
    gboolean order_is_disputed;
    GPtrArray *lists[SIDE_COUNT]; /* Each side's Siblings, in its order. */
    GQueue order;
} Siblings;

/* Tells which children are versions of one another. */
void siblings_pair(Siblings *siblings, Versions parent);

/* The same for two sides with no base, and only by name or for equal children. */
void siblings_pair_surely(Siblings *siblings, Versions parent);

/* Fills `order` with those that either side has: as ours has them, with their additions and moves.
 * One whose place the sides contest is there once for each side that has it. */
void siblings_order(Siblings *siblings);

/* Whether the sides have those children whose order matters, and that both have, in other orders.
 */
gboolean siblings_orders_differ(const Siblings *siblings);

void siblings_clear(Siblings *siblings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Siblings, siblings_clear)
