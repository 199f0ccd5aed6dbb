/* The Dark Mod's doors that are models, and so have no size in the map. */
#pragma once

#include "import/map.h"
#include "model/quake/geometry.h"
#include "scene/scene.h"

/* False for any other entity, and for the doors of cupboards, chests and windows. */
bool doors_guess_size(const QuakeMap *map, const QuakeEntity *entity, QuakeDoor *door);

/* Turns such a door out of any wall that it lies in, and stands it on its floor. */
void doors_hang(Map *map, MapObject *door, const RnScene *scene);
