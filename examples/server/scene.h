/* The client's picture: the level's walls, and the actors where the replica has them. */
#pragma once

#include "link.h"
#include "sdl2/paint.h"

void scene_draw(const View *view, const RondaLevel *level, const Link *link);
