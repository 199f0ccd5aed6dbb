/* Patrols that are no line and no chain. Each makes a path of the enemy's own object. */
#pragma once

#include "import/casting.h"

/* Those that a rectangle or a list of points gives. */
void beats_find_drawn(Map *map);

/* For the enemies that are still without a route, those from side to side. */
void beats_find_paced(Map *map, Parts parts);

/* The path is copied, and starts where the enemy stands. With one point more it is walked there and
 * back, and otherwise those are its lap. `field` is the name of the property that gave it. */
void beats_give(Map *map, MapObject *object, MapShape path, const char *field);

/* Whether it is an enemy that could be given a path; and whether it is one that has no route. */
bool beats_may_walk(const Map *map, const MapObject *object);
bool beats_is_idle(const Map *map, const Part *part);

/* Lets an enemy go from side to side, and turn early at a wall or a ledge. */
void beats_pace(Map *map, MapObject *object, double left, double right, const char *field);
