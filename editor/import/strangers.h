/* Things of a body's size whose names are not known, judged by how they look and lie. */
#pragma once

#include "import/selector.h"

/* Takes those with enough signs of life, and marks those that are plainly scenery or machinery. */
void strangers_find_enemies(Map *map);

/* Where the map has no start, takes one of a kind that is on no patrol. */
void strangers_find_start(Map *map);

/* Whether it is such a thing, has become nothing, and might yet be somebody. */
bool strangers_include(Map *map, const MapObject *object);
