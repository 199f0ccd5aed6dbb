/* An enemy's cone of sight. */
#pragma once

#include "draw/painters.h"
#include "scene/overlay.h"

typedef struct Cone {
    RnPlace eye;
    double range;
    double start; /* Degrees. */
    double width;
    Colour colour;
    double floor;      /* Among models: the height of that beneath it. */
    double eye_height; /* Over its feet. */
} Cone;

/* Its outline, in pixels. Free with g_array_unref. */
GArray *cone_among_models(const Scene *scene, const Cone *cone, const RnOverlay *overlay);

/* Without models: the outline of each patch, along rays that are so many degrees from its start. */
GPtrArray *cone_over_heights(const Scene *scene, const Cone *cone, const RnOverlay *overlay,
                             const double *turns, int count);
