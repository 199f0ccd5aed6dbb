/* The Moving AI benchmark's grid maps as levels, and their trips. */
#pragma once

#include "base/runtime.h"
#include "geometry/segment.h"

typedef enum MapStyle {
    WALL_PER_CELL,
    WALL_PER_RUN, /* Of blocked cells in a row. */
} MapStyle;

RondaLevel *map_level(const char *path, MapStyle style);

/* An RnSegment for each row of the scenario file beside a map. */
GArray *map_trips(const char *path);
