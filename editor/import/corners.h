/* The patrols of Quake-family maps: monsters, and the path corners that they target. */
#pragma once

#include "import/draft.h"
#include "import/selector.h"

bool corners_is_monster(const MapObject *object);
bool corners_is_corner(const MapObject *object);

/* Either selector may be NULL, for the game's own rule. */
void corners_take(Draft *draft, Selector *routes, Selector *enemies);
