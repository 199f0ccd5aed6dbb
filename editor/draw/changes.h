/* Finding what an edit did to the still layer, by comparing a report with the one before. */
#pragma once

#include "draw/scene.h"

#define EVERYWHERE ((RnBox){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}})

/* What the still layer was last painted from. Start from zeros. */
typedef struct Likeness {
    RnNode *nodes;
    RnLink *links;
    struct ShapeLikeness *walls;
    struct ShapeLikeness *paths; /* For each link; NULL while none has had one. */
    int32_t node_count;
    int32_t link_count;
    int32_t wall_count;
    uint64_t ground;
} Likeness;

/* Brings the likeness up to date, and returns the part of the level that differs: around what
 * moved, EVERYWHERE if things came, went or were linked anew, and perhaps nothing. */
RnBox likeness_update(Likeness *likeness, const Scene *scene);
void likeness_free(Likeness *likeness);
