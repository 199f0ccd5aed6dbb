/* The outlines of the cells that are ladders, water or doors. */
#pragma once

#include "import/map.h"

/* Traces the cells of a role on each floor. The points last only for the call. */
typedef void (*PatchTaker)(MapShape outline, const MapLayer *layer, void *context);
void patches_trace(Map *map, ImportRole role, PatchTaker take, void *context);
