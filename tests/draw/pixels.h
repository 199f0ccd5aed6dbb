/* Painting a level for a test, and reading the pixels. */
#pragma once

#include "draw/picture.h"
#include "support/test.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A level and its scene: 400 by 300 pixels, one for each unit, in light colours with no grid. */
typedef struct Fixture {
    RondaLevel *level;
    RondaWorld *world;
    RnReport report;
    Scene scene;
} Fixture;

Fixture *fixture_new(const char *body);
Fixture *fixture_of(RondaLevel *level); /* Takes it over. */
void fixture_free(Fixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

void fixture_play_to(Fixture *fixture, int64_t tick);

Colour pixel_at(cairo_surface_t *image, int x, int y);

/* How many pixels of an area have nearly this colour. */
int count_colour(cairo_surface_t *image, Area area, Colour colour);

/* The most that any channel differs, between two colours and between two images of one size. */
int colour_difference(Colour a, Colour b);
int image_difference(cairo_surface_t *a, cairo_surface_t *b);

void write_plain_png(const char *path, int width, int height, Colour colour);

#define assert_pixel(image, x, y, colour)                                                          \
    ck_assert_msg(colour_difference(pixel_at(image, x, y), colour) <= 3,                           \
                  "the pixel at %d,%d is %08X, not " #colour, x, y, pixel_at(image, x, y))
