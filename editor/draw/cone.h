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
    double floor; /* Among models: the height of that beneath it, and of its eyes over its feet. */
    double eye_height;
} Cone;

/* Its outline, in pixels. Free with g_array_unref. */
GArray *cone_among_models(const Scene *scene, const Cone *cone, const RnOverlay *overlay);
