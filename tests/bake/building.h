/* Levels of boxes and slopes, in metres, for the tests of baking among models. */
#pragma once

#include "bake/bake.h"
#include "base/array.h"

#define AT(...) ((RondaPoint){__VA_ARGS__})
#define HUMAN ((RnMover){.radius = 0.3, .height = 1.8, .step_height = 0.4, .max_slope = 45})

/* Declare it g_auto(Building), add shapes, and then bake it. */
typedef struct Building {
    RN_ARRAY(RondaPoint) vertices;
    RN_ARRAY(RnTriangle) triangles;
    RnMaterial material; /* Of the next shapes. */

    RondaLevel *level;
    RnMover body;
    RnNav *nav;
    const RnMesh *mesh;
    RnOverlay overlay;
    RnPathfinder *finder;
    RnArena arena;
} Building;

void building_clear(Building *building);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Building, building_clear)

void add_face(Building *building, RondaPoint a, RondaPoint b, RondaPoint c, RondaPoint d);
void add_box(Building *building, RondaPoint least, RondaPoint most);

/* Hills, with boxes and decks strewn over them at any angle. */
void add_clutter(Building *building, GRand *dice);

/* A level of the shapes so far. `attributes` go on <level>, and `body` inside it. */
RondaLevel *building_level(const Building *building, const char *attributes, const char *body);

void building_bake(Building *building, RnMover mover, const char *attributes, const char *body);

/* The length of the shortest way, or infinity. */
double way_length(const Building *building, RondaPoint from, RondaPoint to);

bool can_stand(const Building *building, RondaPoint point);
