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

/* Both bring the likeness up to date. The first tells whether the ground differs. The second
 * returns the part of the level where the rest does: around what moved, EVERYWHERE if things came,
 * went or were linked anew, or have heights among models, and perhaps nothing. */
bool likeness_update_ground(Likeness *likeness, const Scene *scene);
RnBox likeness_update(Likeness *likeness, const Scene *scene);
void likeness_free(Likeness *likeness);
