/* Seeded random edits to a level, as a patch would bring. */
#pragma once

#include "support/test.h"

/* Each may also do what those before it do. */
typedef enum EditKind {
    EDIT_WORDS, /* A title or a property: nothing that play depends on. */
    EDIT_MILD,  /* A setting, a wall, or the order of elements. */
    EDIT_ANY,   /* Anything added, removed, moved, renamed or pointed elsewhere. */
} EditKind;

/* A baked copy with a few edits, which `story` then tells of. One node that enemies come
 * from is always kept. */
RondaLevel *edited_copy(const RondaLevel *level, EditKind kind, GRand *dice, GString *story);
