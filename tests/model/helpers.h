/* What the tests of models share. */
#pragma once

#include "model/model.h"
#include "support/test.h"

/* In OBJ's axes: a floor 1 up, from 0 to 4 in x and from 0 to 2 in z. */
#define FLOOR_OBJ "v 0 1 0\nv 0 1 2\nv 4 1 2\nv 4 1 0\nf -4 -3 -2 -1\n"

/* Writes a file and reads it. The second requires that it is taken. */
Model *model_from(const char *name, const char *text);
Model *good_model_from(const char *name, const char *text);

/* A level in metres with this inside it, written as "a.ronda" and loaded. */
RondaLevel *level_from(const char *body);

RnVolume bounds_of(const Model *model);

/* The area of all its triangles; and that on the plan, less what faces down. */
double area_of(const Model *model);
double floor_area_of(const Model *model);

/* Between it and the point -1, -1, -1. For a closed one, above 0 if its fronts are outside. */
double volume_of(const Model *model);

void assert_volume(RnVolume found, RnVolume expected, double tolerance);
