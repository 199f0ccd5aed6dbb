/* Painting a level for a test, and reading the pixels. */
#include "pixels.h"

Fixture *fixture_new(const char *body) {
    return fixture_of(test_level(body));
}

Fixture *fixture_of(RondaLevel *level) {
    Fixture *fixture = g_new0(Fixture, 1);
    fixture->level = level;
    rn_check(&fixture->report, fixture->level);
    fixture->scene = (Scene){.report = &fixture->report,
                             .palette = &light_palette,
                             .viewport = {.zoom = 1, .width = 400, .height = 300},
                             .backdrops = backdrops_new(),
                             .hide_grid = true};
    return fixture;
}

void fixture_free(Fixture *fixture) {
    backdrops_free(fixture->scene.backdrops);
    rn_report_free(&fixture->report);
    ronda_world_free(fixture->world);
    ronda_level_free(fixture->level);
    g_free(fixture);
}

void fixture_play_to(Fixture *fixture, int64_t tick) {
    if (!fixture->world)
        fixture->scene.world = fixture->world = ronda_world_new(fixture->level, NULL, NULL);
    ck_assert(ronda_world_seek(fixture->world, tick));
}

Colour pixel_at(cairo_surface_t *image, int x, int y) {
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x] | 0xFF000000;
}

int colour_difference(Colour a, Colour b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = MAX(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

int count_colour(cairo_surface_t *image, Area area, Colour colour) {
    int count = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            count += colour_difference(pixel_at(image, x, y), colour) <= 12;
    return count;
}

int image_difference(cairo_surface_t *a, cairo_surface_t *b) {
    int most = 0;
    for (int y = 0; y < cairo_image_surface_get_height(a); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(a); x++) {
            int difference = colour_difference(pixel_at(a, x, y), pixel_at(b, x, y));
            most = MAX(most, difference);
        }
    }
    return most;
}

void write_plain_png(const char *path, int width, int height, Colour colour) {
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    Pen pen = pen_for_image(image, (Area){0, 0, width, height}, 1, NULL);
    pen_box(&pen, pen.area, colour);
    pen_finish(&pen);
    ck_assert_int_eq(cairo_surface_write_to_png(image, path), CAIRO_STATUS_SUCCESS);
}
