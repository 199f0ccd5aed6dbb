/* Which part of a level a picture shows: the way from the level's units to pixels, and back.
 * With a tilted orbit, what is here called the level is its sheet. */
#pragma once

#include "level/orbit.h"

#define LEAST_ZOOM 1e-4
#define MOST_ZOOM 1e3

/* Pixels here are the toolkit's: on a dense screen each is several of the screen's own. */
typedef struct Viewport {
    RondaVector origin; /* The pixel at which the level's 0,0 lies. */
    double zoom;        /* Pixels for each unit. */
    int width;
    int height;
    Orbit orbit;
} Viewport;

static inline RondaVector to_screen(const Viewport *viewport, RondaVector place) {
    return rn_add(rn_scale(place, viewport->zoom), viewport->origin);
}

static inline RondaVector to_level(const Viewport *viewport, RondaVector pixel) {
    return rn_scale(rn_subtract(pixel, viewport->origin), 1 / viewport->zoom);
}

static inline RnBox box_to_screen(const Viewport *viewport, RnBox box) {
    return (RnBox){to_screen(viewport, box.least), to_screen(viewport, box.most)};
}

static inline RnBox box_to_level(const Viewport *viewport, RnBox box) {
    return (RnBox){to_level(viewport, box.least), to_level(viewport, box.most)};
}

static inline RnBox viewport_area(const Viewport *viewport) {
    return (RnBox){{0, 0}, {viewport->width, viewport->height}};
}

static inline RondaVector box_middle(RnBox box) {
    return rn_mix(box.least, box.most, 0.5);
}

/* Sets the zoom, within its limits, and puts a place of the level at a pixel. */
static inline void viewport_pin(Viewport *viewport, RondaVector place, RondaVector pixel,
                                double zoom) {
    viewport->zoom = rn_clamp(zoom, LEAST_ZOOM, MOST_ZOOM);
    viewport->origin = rn_subtract(pixel, rn_scale(place, viewport->zoom));
}

/* Shows a box of the level in the middle of `room`, in pixels, as large as fits and `most_zoom`
 * allows. */
static inline void viewport_fit(Viewport *viewport, RnBox box, RnBox room, double most_zoom) {
    RondaVector size = rn_subtract(box.most, box.least);
    RondaVector pixels = rn_subtract(room.most, room.least);
    double zoom = rn_min(rn_max(pixels.x, 1) / size.x, rn_max(pixels.y, 1) / size.y);
    viewport_pin(viewport, box_middle(box), box_middle(room), rn_min(zoom, most_zoom));
}
