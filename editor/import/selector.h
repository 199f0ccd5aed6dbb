/* Selectors, with which a designer says which things are meant: "class:Fence*", or within a layer
 * "layer:Terrain/name:2". */
#pragma once

#include "import/map.h"

typedef struct Selector Selector;

/* NULL for text that is none. */
Selector *selector_parse(const char *text);
void selector_free(Selector *selector);

typedef enum SelectorHit {
    PICK_NONE,
    PICK_LAYER, /* As one of all that is in its layer, or in a group around that. */
    PICK_OWN,
} SelectorHit;

/* How it picks a tile or an object in a layer. `label` is NULL to ask of the layer alone. */
SelectorHit selector_pick(const Selector *selector, const MapLayer *layer, const MapLabel *label);

/* The selector for the things of one name in a field such as "class". Free with g_free. */
char *selector_write(const char *field, const char *name);

/* What things like this object are called: their class, or else their name with "*" for a number at
 * its end, or else their tag or their layer. Both last as long as the map. */
typedef struct Category {
    const char *name;
    const char *selector;
    bool is_layer;
} Category;

Category selector_category(Map *map, const MapObject *object);

/* The same for a tile in a layer. */
Category selector_tile_category(Map *map, const MapLayer *layer, const MapLabel *label);
