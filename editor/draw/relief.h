/* What is not flat: ground, water and ladders, the heights of walls, and the arcs of jumps. */
#pragma once

#include "draw/painters.h"

/* For an area that is one of the terrains. */
Colour terrain_colour(const Scene *scene, unsigned terrain);
void paint_terrain(const Scene *scene, Pen *pen, const RondaElement *area, Colour colour);

/* The heights of walls, seen from the top; from the side, how each route is really taken. */
void paint_relief(const Scene *scene, Pen *pen);

double height_above_ground(const Scene *scene, int enemy);
