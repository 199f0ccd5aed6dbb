/* Upright capsules against triangles: how near they are, standing or moving. */
#pragma once

#include "geometry/triangle_ray.h"

/* The axis of a capsule, from its lower end straight up. It may have no length. */
typedef struct RnAxis {
    RondaPoint foot;
    double length;
} RnAxis;

/* The shortest step from a triangle to an axis; zeros if they meet. */
RondaPoint rn_axis_offset(const RnTriangles *triangles, int32_t triangle, RnAxis axis);

/* Whether an axis that moves by `step` comes nearer a triangle than `room`, or than it starts, by
 * more than `rounding`. `offset` is then as above, at its start. Never, if they meet there. */
bool rn_axis_grazes(const RnTriangles *triangles, int32_t triangle, RnAxis axis, RondaPoint step,
                    double room, double rounding, RondaPoint *offset);

typedef struct RnGrownEdge {
    RondaPoint start;
    RondaPoint along;
    double reach;    /* The room, times its length on the plan. */
    double per_flat; /* 1 over the square of that length; 0 if it has none. */
    double sine;     /* Of its slope. */
    double shift;    /* How far across it the top of the grown face lies, as `reach` is measured. */
} RnGrownEdge;

/* All that is within some room of a triangle, made ready for many upright lines. */
typedef struct RnGrownTriangle {
    RnGrownEdge edges[3]; /* In the order in which its front, or else its back, faces up. */
    double room;
    RondaVector gain; /* What each unit of x and y adds to the height of its plane. */
    double rise;      /* From there to the top of the grown face; 0 if it stands upright. */
} RnGrownTriangle;

RnGrownTriangle rn_grow_triangle(const RnTriangles *triangles, int32_t triangle, double room);

/* The heights that it takes up over a point of the plan. False if there are none. */
bool rn_heights_within(const RnGrownTriangle *grown, RondaVector point, double *low, double *high);

typedef struct RnSweepSearch {
    RnTriangleSearch walk;
    RnBoxRay ray;
} RnSweepSearch;

/* Goes through the triangles that a moving capsule may meet, in no fixed order; RN_NONE at the end.
 */
void rn_search_sweep(RnSweepSearch *search, const RnTriangles *triangles, unsigned materials,
                     RnAxis axis, RondaPoint step, double radius);
int32_t rn_next_swept(RnSweepSearch *search);
