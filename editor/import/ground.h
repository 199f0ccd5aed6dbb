/* The walls of a map in which no name, property or shape makes any tile one. */
#pragma once

#include "import/judge.h"

/* Where some of a layer's tiles are marked walkable, takes its others. False if none is so. */
bool ground_take_unmarked(Judge *judge);

/* Takes the layer that lies as ground does, if there is one. */
void ground_take_layer(Judge *judge);
