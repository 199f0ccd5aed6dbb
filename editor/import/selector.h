/* Selectors, with which a designer overrules a guess: "layer:Collision,class:Fence*". */
#pragma once

#include "import/map.h"

typedef struct Selector Selector;

/* NULL for empty text, which leaves it to the guess, and for text that the map is refused for. */
Selector *selector_parse(Map *map, const char *text);
void selector_free(Selector *selector);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selector, selector_free)

/* An import's three. Each is NULL where the guess stands. */
typedef struct Selectors {
    Selector *routes;
    Selector *enemies;
    Selector *walls;
} Selectors;

/* Whether it is "none". Takes NULL. */
bool selector_is_none(const Selector *selector);

/* Whether it picks a layer as a whole, or a group around it. */
bool selector_picks_layer(Selector *selector, const MapLayer *layer);

/* Whether it picks a tile or an object by its own label. */
bool selector_picks_label(Selector *selector, const MapLabel *label);

/* Whether it picks an object in either way. */
bool selector_picks(Selector *selector, const MapObject *object);

/* Warns of each term that has picked nothing, which is most likely misspelt. Takes NULL. */
void selector_warn_of_misses(Map *map, const Selector *selector);
