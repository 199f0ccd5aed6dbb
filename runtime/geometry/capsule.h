/* Upright capsules against triangles: how near they are, standing or moving. */
#pragma once

#include "geometry/triangle_ray.h"

/* The axis of a capsule, from its lower end straight up. It may have no length. */
typedef struct RnAxis {
    RnPoint foot;
    double length;
} RnAxis;

/* The shortest step from a triangle to an axis; zeros if they meet. */
RnPoint rn_axis_offset(const RnTriangles *triangles, int32_t triangle, RnAxis axis);

/* Whether an axis that moves by `step` comes nearer a triangle than `room`, or than it starts, by
 * more than `rounding`. `offset` is then as above, at its start. Never, if they meet there. */
bool rn_axis_grazes(const RnTriangles *triangles, int32_t triangle, RnAxis axis, RnPoint step,
                    double room, double rounding, RnPoint *offset);

/* The heights over a point of the plan that are within `room` of a triangle. False if none is. */
bool rn_heights_near(const RnTriangles *triangles, int32_t triangle, RondaVector point, double room,
                     double *low, double *high);

typedef struct RnSweepSearch {
    RnTriangleSearch walk;
    RnBoxRay ray;
} RnSweepSearch;

/* Goes through the triangles that a moving capsule may meet, in no fixed order; RN_NONE at the end.
 */
void rn_search_sweep(RnSweepSearch *search, const RnTriangles *triangles, unsigned materials,
                     RnAxis axis, RnPoint step, double radius);
int32_t rn_next_swept(RnSweepSearch *search);
