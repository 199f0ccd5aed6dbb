/* Painting a level for a test, and reading the pixels. */
#include "pixels.h"

Stage *stage_new(const char *body) {
    Stage *stage = g_new0(Stage, 1);
    stage->level = test_level(body);
    rn_check(&stage->report, stage->level);
    stage->scene = (Scene){.report = &stage->report,
                           .palette = &light_palette,
                           .viewport = {.zoom = 1, .width = 400, .height = 300},
                           .backdrops = backdrops_new(),
                           .hide_grid = true};
    return stage;
}

void stage_free(Stage *stage) {
    backdrops_free(stage->scene.backdrops);
    rn_report_free(&stage->report);
    ronda_world_free(stage->world);
    ronda_level_free(stage->level);
    g_free(stage);
}

void stage_play_to(Stage *stage, int64_t tick) {
    if (!stage->world)
        stage->scene.world = stage->world = ronda_world_new(stage->level, NULL, NULL);
    ck_assert(ronda_world_seek(stage->world, tick));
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
