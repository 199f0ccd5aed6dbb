/* Brush entities that move: which are doors, and where the others stand when the game begins. */
#pragma once

#include "model/quake/geometry.h"

/* An entity, and the triangles that it has just been given: the last of the shapes. */
typedef struct QuakeSolid {
    const QuakeMap *map;
    const QuakeEntity *entity;
    const QuakeShapes *shapes;
    int32_t first_vertex;
    int32_t first_triangle;
    RnVolume anchor; /* Its origin brush, or an empty volume. */
} QuakeSolid;

/* Lifts, hatches and drawers are made of doors too, and do not count. */
bool quake_is_door(const QuakeSolid *solid, QuakeDoor *door);

/* Whether it is a door that is long and thin, as one leaf of several may be. */
bool quake_is_leaf(const QuakeSolid *solid, QuakeDoor *door);

/* Whether it is a lift or a train, and how far from where it is drawn it then starts. `named` has
 * the first entity of each name. */
bool quake_is_lift(const QuakeSolid *solid, GHashTable *named, RondaPoint *shift);
