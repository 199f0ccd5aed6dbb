/* A level as JSON, for games. An element is an object, and its attributes are members. */
#pragma once

#include "base/runtime.h"

/* Where an element stands in the object of its parent. */
typedef enum JsonSlot {
    SLOT_NONE,    /* Nowhere: only the editor needs it. */
    SLOT_OBJECT,  /* A member of its own name. */
    SLOT_SECTION, /* A member of its own name, which is the array of its children. */
    SLOT_LISTED,  /* In an array of its name, with the others of its kind. */
    SLOT_ORDERED, /* In the array `children`, among other kinds, with its name as `element`. */
} JsonSlot;

JsonSlot json_slot_of(RnKind kind);

/* What level_write gives for a game, in the same order and one element a line. */
GBytes *level_write_json(const RondaLevel *level);
