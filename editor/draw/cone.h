/* An enemy's cone of sight, or a lamp's of light. */
#pragma once

#include "draw/painters.h"
#include "scene/overlay.h"

typedef struct Cone {
    RnPlace eye;
    double range;
    double start; /* Degrees. */
    double width;
    Colour colour;
    double floor;       /* Among models: the height of that beneath it. */
    double eye_height;  /* Over its feet. */
    double body_height; /* Of those that it is to reach. */
    int32_t lamp;
} Cone;

/* Its outline in pixels: among models, and by walls and shut doors alone, whatever their heights.
 * Free with g_array_unref. */
GArray *cone_among_models(const Scene *scene, const Cone *cone, const RnOverlay *overlay);
GArray *cone_on_plan(const Scene *scene, const Cone *cone, const RnOverlay *overlay);

/* Whether it reaches one who stands at a place. */
typedef bool (*ConeTest)(const Cone *cone, const RnOverlay *overlay, RnPlace feet);

/* In the plan: the outline of each patch of the floor where a test holds. Unless the test is
 * `choosy`, it is taken to hold up to the first wall where nothing has a height. */
GPtrArray *cone_patches(const Scene *scene, const Cone *cone, const RnOverlay *overlay,
                        ConeTest test, bool choosy);

/* The same by the test alone, along rays that are so many degrees from its start. */
GPtrArray *cone_sampled(const Scene *scene, const Cone *cone, const RnOverlay *overlay,
                        ConeTest test, const double *turns, int count);
