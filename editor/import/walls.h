/* The walls of a map: which of its tiles and objects are solid, and their outlines. */
#pragma once

#include "import/draft.h"

/* Objects that have another role by now are never walls. The cells have their roles already. */
void walls_take(Draft *draft);

/* Whether a layer is named for collision, or has a property that says so; and whether for walls. */
bool walls_names_collision(const MapLayer *layer);
bool walls_names_walls(const MapLayer *layer);

/* Unlike ground, blocks are solid from whichever side they are seen. */
bool walls_names_blocks(const MapLayer *layer);

/* Whether a layer that is named for collision has any cells or shapes. */
bool walls_have_collision_layer(const Map *map);

/* Gives their role to the objects that are walls, and returns how many there are. */
int walls_find_objects(Map *map);
