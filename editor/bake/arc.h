/* Whether a body can jump from one place to another among models, on the arc of rn_jump_between. */
#pragma once

#include "move/mover.h"

/* The first heeds only the middle of the body, and is much the quicker. */
bool arc_is_open(const RnScene *scene, const RnMover *body, RnPlace from, RnPlace to);
bool arc_has_room(const RnScene *scene, const RnMover *body, RnPlace from, RnPlace to);
