/* What is underfoot among models. A floor is a triangle that stops feet and faces up, an area of
 * ground, or the top of a closed wall. */
#pragma once

#include "scene/scene.h"

/* The height of the highest floor at a point of the plan, from `low` to `high`. False if none is.
 */
bool rn_floor_between(const RnScene *scene, RondaVector point, double low, double high, double *z);

/* The same, with the cosine of its slope. */
bool rn_floor_and_slope(const RnScene *scene, RondaVector point, double low, double high, double *z,
                        double *cosine);

/* Raises a place that is below the ground: out of each floor that would pass through a body of this
 * height, or else, if there is no floor beneath it at all, to the first above. */
double rn_lift_from_ground(const RnScene *scene, RnPlace place, double height);

/* The same, and then down to the floor beneath. False, with the place unchanged, if there is none.
 */
bool rn_rest_on_floor(const RnScene *scene, RnPlace *place, double height);

/* The height of the surface of the water that a point is under. False if it is under none. */
bool rn_water_above(const RnScene *scene, RondaPoint point, double *surface);

/* A triangle of the solid that a point is inside, or RN_NONE. Models need not be closed, so it
 * counts as inside only if it sees backs, within `reach`, to all four sides. */
int32_t rn_solid_around(const RnScene *scene, RondaPoint point, double reach);

/* The top of a closed block that stands on the floor around a place, or else the place's height. */
double rn_top_of_block(const RnScene *scene, RnPlace place);

/* The <model> that a triangle is of. */
RondaElement *rn_model_of(const RnScene *scene, int32_t triangle);
