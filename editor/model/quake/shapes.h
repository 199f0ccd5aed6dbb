/* Making triangles of brushes and patches. */
#pragma once

#include "model/quake/map.h"

enum {
    QUAKE_CUT_LIMIT = 100000000, /* How often a face may be held against another's plane. */
};

/* A convex polygon, which runs counterclockwise round its normal. */
typedef RN_ARRAY(RondaPoint) Winding;

/* Where an entity's own axes and their origin lie in the level. */
typedef struct QuakeFrame {
    RondaPoint axes[3];
    RondaPoint origin;
} QuakeFrame;

#define QUAKE_SAME_FRAME ((QuakeFrame){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}})

typedef struct LiquidBrush {
    QuakeRange planes;
    RnVolume bounds;
} LiquidBrush;

/* Start from zeros. */
typedef struct QuakeShapes {
    RN_ARRAY(RondaPoint) vertices;
    RN_ARRAY(RnTriangle) triangles;
    RN_ARRAY(LiquidBrush) liquids; /* These wait until all are known. */
    RN_ARRAY(QuakePlane) planes;   /* Theirs, with normals of length 1. */
    int64_t cuts;
} QuakeShapes;

void quake_shapes_clear(QuakeShapes *shapes);

/* Past one, nothing more is added. */
static inline bool quake_is_past_limits(const QuakeShapes *shapes) {
    return shapes->cuts > QUAKE_CUT_LIMIT || shapes->triangles.count > RN_TRIANGLE_LIMIT;
}

/* Of the vertices from one on. */
RnVolume quake_bounds_from(const QuakeShapes *shapes, int32_t first_vertex);

/* Adds a closed surface. False, with nothing added, if the brush's faces enclose nothing. */
bool quake_add_brush(QuakeShapes *shapes, const QuakeMap *map, const QuakeBrush *brush,
                     const QuakeFrame *frame, RnMaterial material);

/* patches.c. The patch's points are first taken relative to `pivot`. */
void quake_add_patch(QuakeShapes *shapes, const QuakeMap *map, const QuakePatch *patch,
                     RondaPoint pivot, const QuakeFrame *frame, RnMaterial material);

/* liquids.c: adds the parts of the liquids' faces that touch no other liquid. */
void quake_add_liquids(QuakeShapes *shapes);

/* What the three files share. */

/* Keeps the part behind a plane. False if it lies in the plane, and so stays whole. */
bool winding_clip(QuakeShapes *shapes, Winding *winding, QuakePlane plane);

/* Makes it one face of the solid that some planes bound. It is empty if that plane is not needed.
 */
void winding_of_face(QuakeShapes *shapes, Winding *winding, QuakeRange range, int face);

/* Its corners are shared with the vertices from `first_vertex` on that are as good as the same. */
void winding_add(QuakeShapes *shapes, const Winding *winding, int32_t first_vertex,
                 RnMaterial material);
