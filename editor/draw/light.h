/* Light and dark on the floor, which belong to the still layer. */
#pragma once

#include "draw/painters.h"

void paint_light(const Scene *scene, Pen *pen);

/* Of all that this depends on but the walls; 0 for a level with no dark. */
uint64_t light_digest(const Scene *scene);

/* All where the light may be different, after a change to the walls within a box. */
RnBox light_affected(const RnScene *geometry, RnBox changed);
