/* An aviary: a level in metres whose model is made in the test, with a watch on its flyers. */
#pragma once

#include "support/test.h"

#include "level/level.h"

/* The flyer "g", which knows where the player is and goes there. */
#define BIRD(x, y, z, more)                                                                        \
    "<nodes><node id='g' x='" #x "' y='" #y "' z='" #z "' next='g' spawn='true' " more "/></"      \
    "nodes>"

typedef struct Aviary {
    GArray *corners;
    GArray *triangles;
    RnMaterial material; /* Of those that are added next. */
    RondaLevel *level;
    RondaWorld *world;
    double least_room; /* In radii, that the watch allows. */
} Aviary;

Aviary *aviary_new(void);
void aviary_free(Aviary *aviary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Aviary, aviary_free)

/* Its front is the side from which the corners go anticlockwise. */
void add_quad(Aviary *aviary, RondaPoint a, RondaPoint b, RondaPoint c, RondaPoint d);
void add_sheet(Aviary *aviary, RnBox box, double z);
void add_box(Aviary *aviary, RondaPoint least, RondaPoint most);

/* Makes the level, in which enemies fly at 3 a second and 1.5 high, with a radius of 0.25. */
RondaLevel *aviary_level(Aviary *aviary, const char *body);

/* Makes the level and its world, at tick 0. */
void aviary_open(Aviary *aviary, const char *body);

/* Tells an input for the next tick. Players cannot die. */
void aviary_tell(Aviary *aviary, RondaInput input);
void aviary_move_player(Aviary *aviary, RondaPoint feet);

RondaPoint aviary_feet(const Aviary *aviary, int32_t enemy);
RondaState aviary_state(const Aviary *aviary, int32_t enemy);

/* Steps, and fails if a living flyer is ever too fast or too near a triangle. Returns all that the
 * first one's feet have covered. */
RnVolume aviary_run(Aviary *aviary, int ticks);

/* The same until the first is in a state, which must be within a minute. */
RnVolume aviary_run_until(Aviary *aviary, RondaState state);

double slow_distance(const RnTriangles *triangles, int32_t triangle, RondaPoint point);

/* From a body's axis to the nearest triangle, by points along it; at most `most`. */
double slow_room(const RnTriangles *triangles, RondaPoint feet, double radius, double height,
                 double most);
