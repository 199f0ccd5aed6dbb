/* Cliffs: the parts of a ground's edge at which it is more than a step higher or lower than what
 * lies beside it. Each is a fence from the lower height to the higher, with the area as its
 * element, so whatever knows a scene's walls knows them. Only a plan without models has any. */
#pragma once

#include "scene/scene.h"

typedef RN_ARRAY(RnWall) RnCliffs;

/* Adds those of one area, whether or not it asks for them. Their points are the arena's, and the
 * array is of its allocator. False when out of memory. */
bool rn_find_cliffs(const RnScene *scene, const RnWall *area, RnArena *arena, RnCliffs *cliffs);

/* Whether some area asks for them. */
bool rn_may_have_cliffs(const RondaLevel *level);

/* The step that they are higher than. */
static inline double rn_usual_step(const RondaLevel *level) {
    return rn_number_in(level, rn_level_first(level, RN_KIND_DEFAULTS), RN_STEP_HEIGHT);
}
