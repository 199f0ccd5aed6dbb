/* Between a level's coordinates and Godot's.
 *
 *     2D                 (x, y), as they are
 *     3D, from the top   (x, z, y), in metres
 *     3D, from the side  (x, -y, lane), in metres, with each lane behind the last */
#pragma once

#include "engine.h"

#include <ronda/ronda.h>

typedef struct GdTransform {
    double rows[3][4]; /* The last column is the origin. */
} GdTransform;

typedef struct GdSpace {
    const RondaLevel *level;
    bool is_3d;
    bool is_side;
    double units; /* The level's, to each of the world node's own. */
    double lane_spacing;
    const char *layer;   /* Of the points that name none. */
    GdTransform outward; /* From the world node's own coordinates, */
    GdTransform inward;  /* and back. */
} GdSpace;

/* In the world node's own coordinates. */
GdSpace space_new(const RondaLevel *level, bool is_3d, double lane_spacing);

/* Makes it that of a node's global coordinates. */
void space_make_global(GdSpace *space, GdValue node);

/* Whether Godot's vectors have the level's heights in them. */
bool space_has_heights(const GdSpace *space);

/* How far along Godot's z a layer lies; and the layer that lies nearest to a vector. */
double space_lane_depth(const GdSpace *space, const char *layer);
const char *space_nearest_lane(const GdSpace *space, GdValue vector);

/* In the world node's own coordinates, as the numbers of a Vector2 or a Vector3. */
RondaPoint space_local(const GdSpace *space, RondaPoint point, double lane_depth);

GdValue space_point_out(const GdSpace *space, RondaPoint point, const char *layer);
GdValue space_offset_out(const GdSpace *space, RondaPoint offset);
GdValue space_normal_out(const GdSpace *space, RondaPoint normal);
double space_length_out(const GdSpace *space, double length);

RondaPoint space_point_in(const GdSpace *space, GdValue vector);
RondaPoint space_offset_in(const GdSpace *space, GdValue vector);
double space_length_in(const GdSpace *space, double length);

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

static inline RondaVector on_plan(RondaPoint point) {
    return (RondaVector){point.x, point.y};
}

static inline RondaPoint at_height(RondaVector position, double z) {
    return (RondaPoint){position.x, position.y, z};
}
