/* What an import may have got wrong, each with the option that changes it. */
#pragma once

#include "import/footing.h"
#include "import/selector.h"

/* Whether an object was left that may be an enemy or a route. */
bool doubts_has(Map *map, const MapObject *object);

/* Of things that were left, and whose words tell of an enemy or a route. */
void doubts_on_object(Map *map, const MapObject *object, Category like);
void doubts_on_tile(Map *map, const MapLayer *layer, const MapLabel *label);

/* Of the objects that were left, and whose words tell nothing. */
void doubts_on_strangers(Map *map);

/* Of a tile that only its layer makes an enemy. */
void doubts_on_painted_enemy(Map *map, const MapLayer *layer, const MapTile *tile);

void doubts_on_sentry(Map *map, const MapObject *object);
void doubts_on_door(Map *map, const MapObject *object);
void doubts_on_wall(Map *map, const MapObject *object);

/* Of a layer that may be the other of wall and nothing. */
void doubts_on_solidity(Map *map, const char *layer_name, ImportRole instead);

/* Of tile layers that are walls with actors inside, or that were left and could be walls. */
void doubts_on_layers(Map *map, const Footings *footings, bool has_collision_layer);
