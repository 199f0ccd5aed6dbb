/* Where a map's actors are among its cells, which tells a wall from a floor when no name does. */
#pragma once

#include "import/map.h"

/* Counted over the cells of one kind. */
typedef struct Footing {
    int64_t cells;
    int inside;     /* Actors and waypoints that are in one. */
    int upon;       /* Actors that stand on one, as seen from the side. */
    int crossed;    /* Cells that a path runs through. */
    int64_t rim;    /* Cells at the edge of what the layer covers. */
    int64_t tops;   /* Cells with none of the layer's above them. */
    int64_t flanks; /* Cells with none to their left. */
    double room;    /* How many cells the levels that have it could hold. */
} Footing;

typedef struct Footings Footings;

/* IntGrids are counted value by value, and other layers as a whole; both over all levels. */
Footings *footings_survey(Map *map);

/* The same for the layers of one name alone, which are counted tile by tile. */
Footings *footings_survey_tiles(Map *map, const char *layer_name);
void footings_free(Footings *footings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Footings, footings_free)

Footing footings_of(const Footings *footings, const MapLayer *layer, const MapTile *tile);

/* The enemies and starts that were counted. */
int footings_actor_count(const Footings *footings);

/* The most cells that any value of an IntGrid has which nobody is inside. */
int64_t footings_commonest(const Footings *footings);

/* Whether a layer's tiles hang together, leave room to walk, and have hardly anybody inside. */
bool footing_may_be_solid(Footing footing);

bool footing_is_actor(const MapObject *object);

/* Whether it is a thing of a body's size that has become nothing. */
bool footing_is_bystander(const Map *map, const MapObject *object);

/* The point under an actor's middle at which its feet are. */
RondaVector footing_feet(const MapObject *object);
