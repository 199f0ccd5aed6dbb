/* Shaping behaviour trees. A tree's parts are its branches, conditions and actions. */
#pragma once

#include "document/document.h"

/* A tree, a selector, a sequence or a parallel. */
bool holds_parts(const RondaElement *element);

/* The tree that an element is, or is a part of; else NULL. */
const RondaElement *tree_of(const RondaElement *element);

/* Whether a condition or an action makes use of its value, as any of the game's may. */
bool leaf_takes_value(const RondaElement *leaf);

/* Goes last in `at` if that holds parts, and else just after it. A condition or an action needs a
 * `name`, and gets a value to start from. A branch may have that of an attribute, such as
 * "cooldown", which then gets one. */
RondaElement *edit_add_part(RondaDocument *document, RondaElement *at, RnKind kind,
                            const char *name, GError **error);

/* Makes a leaf another of its kind. Its value, which meant something else, starts afresh. */
gboolean edit_name_leaf(RondaDocument *document, RondaElement *leaf, const char *name,
                        GError **error);

typedef struct PartPlace {
    RondaElement *parent; /* NULL for nowhere. */
    RondaElement *after;  /* NULL for first. */
} PartPlace;

typedef enum PartMove {
    PART_UP,
    PART_DOWN,
    PART_OUT, /* To just after what holds it. */
    PART_IN,  /* To the end of the selector or sequence just before it. */
    PART_MOVE_COUNT,
} PartMove;

/* Where a move would take a part. */
PartPlace part_destination(const RondaElement *part, PartMove move);

/* With all that it holds. Refuses a place inside the part itself, and one too deep for a file. */
gboolean edit_move_part(RondaDocument *document, RondaElement *part, PartPlace place,
                        GError **error);
