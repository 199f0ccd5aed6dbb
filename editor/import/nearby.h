/* Which of some shapes is nearest to a point, or holds it, among those of the point's floor. */
#pragma once

#include "import/map.h"

typedef struct Nearby Nearby;

Nearby *nearby_new(void);
void nearby_free(Nearby *nearby);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Nearby, nearby_free)

/* All are added before the first question. A shape may be a single point. */
void nearby_add(Nearby *nearby, MapShape shape, const MapLayer *layer, void *owner);

typedef struct Neighbour {
    void *owner;  /* NULL if none is within reach. */
    int32_t edge; /* The one that starts at the shape's point of this index. */
    double distance;
} Neighbour;

Neighbour nearby_find(Nearby *nearby, RondaVector point, const MapLayer *layer, double reach);

/* The first that a line meets. */
Neighbour nearby_cast(Nearby *nearby, RnSegment line, const MapLayer *layer);

/* The owner of a shape that the point is in or on, or NULL. */
void *nearby_holder(Nearby *nearby, RondaVector point, const MapLayer *layer);
