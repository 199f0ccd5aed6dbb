/* Patrols between the markers at which a game turns its enemies round. */
#pragma once

#include "import/casting.h"

/* For the enemies that have no route yet. */
void turns_find(Map *map, Parts parts);
