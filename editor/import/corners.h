/* The patrols of Quake-family maps: monsters, and the path corners that they target. */
#pragma once

#include "import/draft.h"

bool corners_is_monster(const MapObject *object);
bool corners_is_corner(const MapObject *object);

/* Also gives their roles to the doors and the player's start. */
void corners_take(Draft *draft);
