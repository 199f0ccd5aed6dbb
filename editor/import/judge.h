/* Going through a map's cells, to give each kind of tile in each layer a role. */
#pragma once

#include "import/footing.h"

typedef struct Judge {
    Map *map;
    Footings *footings;
    bool has_layer_named_collision;
    bool has_collision_layer; /* That, or anything else beside which the other tiles are art. */
    bool has_named_walls;     /* In an IntGrid's name, or in one of its values'. */
    bool has_any_walls;       /* That a name, a property or a shape makes so. */
    bool has_guessed_walls;
    bool has_enemy_objects;  /* In a layer that is named for them. */
    bool has_bearing_ground; /* A layer that is named for ground, and stood on. */
    const MapLayer *ground;  /* The layer that gives walls for want of any other, or NULL. */
    const MapLayer *layer;   /* The rest is about this one. */
    unsigned says;
    bool is_collision;
    bool is_walls;
    bool has_solid_tiles; /* Some say so themselves, and so the others are not. */
    bool is_flagged;      /* Most have a property that says so. */
} Judge;

typedef ImportRole (*Verdict)(Judge *judge, const MapTile *tile);

/* Asks once for each tile that a layer has, and gives the role to those of its cells that have
 * none. */
void judge_layers(Judge *judge, Verdict verdict);

/* Says what was guessed of the layer at hand, or of an IntGrid's value, and how to give it another
 * role. `format` has a "%s" for its name. */
void judge_explain(const Judge *judge, const MapTile *tile, ImportRole instead, const char *format);
