/* The rasteriser, against cairo's own paths. */
#include "pixels.h"

enum {
    SIDE = 64,
    SHAPE_COUNT = 6
};

static RondaVector random_point(GRand *dice) {
    return (RondaVector){g_rand_double_range(dice, -20, SIDE + 20),
                         g_rand_double_range(dice, -20, SIDE + 20)};
}

static void draw_shape(Pen *pen, int seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    RondaVector points[3];
    for (int i = 0; i < 3; i++)
        points[i] = random_point(dice);
    double size = g_rand_double_range(dice, 3, 25);
    const Colour white = 0xFFFFFFFF;
    switch (seed % SHAPE_COUNT) {
    case 0:
        pen_line(pen, points[0], points[1], size / 2, white);
        break;
    case 1:
        pen_line(pen, points[0], points[1], 0.6, white);
        break;
    case 2:
        pen_disc(pen, points[0], size, white);
        break;
    case 3:
        pen_border(pen, rn_box_of(points[0], points[1]), size, 2, white);
        break;
    case 4:
        pen_arc(pen, points[0], size, 3, points[1].x, points[1].y + 100, white);
        break;
    default:
        pen_polygon(pen, points, 3, white);
    }
}

static cairo_surface_t *blank(void) {
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
}

static void raster_part(cairo_surface_t *image, Area part, int seed) {
    g_auto(Pen) pen = pen_for_image(image, part, 1, NULL);
    draw_shape(&pen, seed);
}

TEST(shapes_cover_what_cairo_covers) {
    for (int seed = 0; seed < 600; seed++) {
        g_autoptr(cairo_surface_t) ours = blank();
        g_autoptr(cairo_surface_t) theirs = blank();
        raster_part(ours, (Area){0, 0, SIDE, SIDE}, seed);
        g_auto(Pen) pen = pen_for_paths(theirs, (RnBox){{0, 0}, {SIDE, SIDE}}, NULL);
        draw_shape(&pen, seed);
        cairo_surface_flush(theirs);
        /* A hairline has square ends, and is always spread over two pixels. */
        int allowed = seed % SHAPE_COUNT == 1 ? 100 : 40;
        int difference = image_difference(ours, theirs);
        require(difference <= allowed, "seed %d differs by %d", seed, difference);
    }
}

TEST(a_shape_painted_in_quarters_has_no_seam) {
    for (int seed = 0; seed < 600; seed++) {
        g_autoptr(cairo_surface_t) whole = blank();
        g_autoptr(cairo_surface_t) parts = blank();
        raster_part(whole, (Area){0, 0, SIDE, SIDE}, seed);
        int x = seed % SIDE;
        int y = seed * 7 % SIDE;
        const Area quarters[] = {
            {0, 0, x, y}, {x, 0, SIDE, y}, {0, y, x, SIDE}, {x, y, SIDE, SIDE}};
        for (int i = 0; i < RN_COUNT(quarters); i++)
            raster_part(parts, quarters[i], seed);
        require(image_difference(whole, parts) == 0, "seed %d has a seam", seed);
    }
}

TEST(shapes_a_billion_pixels_across_are_drawn_where_they_cross_the_image) {
    g_autoptr(cairo_surface_t) image = blank();
    g_auto(Pen) pen = pen_for_image(image, (Area){0, 0, SIDE, SIDE}, 1, NULL);
    const RondaVector lower_left[] = {{-1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}};
    pen_polygon(&pen, lower_left, 3, 0xFFFF0000);
    pen_line(&pen, (RondaVector){-1e9, 5.5}, (RondaVector){1e9, 5.5}, 3, 0xFF00FF00);
    pen_dashes(&pen, (RondaVector){60.5, -1e9}, (RondaVector){60.5, 1e9}, 1, 0xFF0000FF);
    assert_pixel(image, 10, 40, 0xFFFF0000);
    assert_pixel(image, 40, 20, 0xFF000000);
    assert_pixel(image, 40, 5, 0xFF00FF00);
    int dashed = count_colour(image, (Area){60, 0, 61, SIDE}, 0xFF0000FF);
    ck_assert(dashed > SIDE / 5 && dashed < SIDE * 4 / 5);
}
