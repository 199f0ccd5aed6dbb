/* Dots and hairlines in whole-number arithmetic. */
#include "draw/specks.h"

#include <glib.h>

enum {
    UNIT = 256,    /* Steps to a pixel. */
    FAR = 1 << 15, /* Pixels. Added to every coordinate, so that division rounds down. */
};

static bool is_near(RondaVector point) {
    return fabs(point.x) < FAR - 16 && fabs(point.y) < FAR - 16;
}

/* From the middle of the pixel at -FAR. */
static int steps(double coordinate) {
    return (int)((coordinate + (FAR - 0.5)) * UNIT + 0.5);
}

static int pixel_of(int step) {
    return (int)((unsigned)step / UNIT) - FAR;
}

static void blend(uint32_t *pixel, Colour colour, unsigned weight) {
    *pixel = colour_blend(*pixel, colour | 0xFF000000, weight);
}

/* A dot too small to have a shape: its area, shared among the four nearest pixels. */
static void speck(const Raster *raster, int x, int y, double radius, Colour colour) {
    Area clip = raster->clip;
    ptrdiff_t stride = raster->stride;
    unsigned opacity = (colour >> 24) + 1;
    unsigned area = (unsigned)(int)(G_PI * radius * radius * opacity);
    unsigned right = (unsigned)x % UNIT;
    unsigned below = (unsigned)y % UNIT;
    const unsigned shares[] = {(UNIT - right) * (UNIT - below), right * (UNIT - below),
                               (UNIT - right) * below, right * below};
    for (int i = 0; i < 4; i++) {
        int column = pixel_of(x) + i % 2;
        int row = pixel_of(y) + i / 2;
        if (column >= clip.left && column < clip.right && row >= clip.top && row < clip.bottom)
            blend(raster->pixels + row * stride + column, colour,
                  MIN(shares[i] * area / (UNIT * UNIT), opacity));
    }
}

/* Across the edge, coverage falls with the square of the distance, which spares the root. */
void raster_dot(Raster *raster, RondaVector middle, double radius, Colour colour) {
    if (!is_near(middle))
        return;
    int x = steps(middle.x);
    int y = steps(middle.y);
    if (radius <= 1) {
        speck(raster, x, y, radius, colour);
        return;
    }
    Area clip = raster->clip;
    int reach = (int)((radius + 0.5) * UNIT);
    int opacity = (int)(colour >> 24) + 1;
    int slope = (int)(opacity * 4 / radius); /* Weight for each squared step, times 2^19. */
    int left = MAX(pixel_of(x - reach) + 1, clip.left);
    int right = MIN(pixel_of(x + reach) + 1, clip.right);
    int bottom = MIN(pixel_of(y + reach) + 1, clip.bottom);
    for (int row = MAX(pixel_of(y - reach) + 1, clip.top); row < bottom; row++) {
        uint32_t *pixels = raster->pixels + (ptrdiff_t)row * raster->stride;
        int down = (row + FAR) * UNIT - y;
        int room = reach * reach - down * down;
        for (int column = left; column < right; column++) {
            int across = (column + FAR) * UNIT - x;
            int weight = MAX(room - across * across, 0) * slope >> 19;
            blend(pixels + column, colour, MIN(weight, opacity));
        }
    }
}

/* Two pixels for each step along the longer axis. */
bool raster_hairline(Raster *raster, RondaVector from, RondaVector to, double width,
                     Colour colour) {
    if (!is_near(from) || !is_near(to))
        return false;
    Area clip = raster->clip;
    ptrdiff_t along_stride = 1;
    ptrdiff_t across_stride = raster->stride;
    if (fabs(to.y - from.y) > fabs(to.x - from.x)) {
        from = (RondaVector){from.y, from.x};
        to = (RondaVector){to.y, to.x};
        clip = (Area){clip.top, clip.left, clip.bottom, clip.right};
        along_stride = raster->stride;
        across_stride = 1;
    }
    int first = MAX(pixel_of(steps(rn_min(from.x, to.x)) + UNIT - 1), clip.left);
    int end = MIN(pixel_of(steps(rn_max(from.x, to.x)) + UNIT - 1), clip.right);
    if (first >= end)
        return true;
    /* These two have 24 more bits of fraction. */
    int64_t slope = (int64_t)((to.y - from.y) / (to.x - from.x) * (1 << 24));
    int64_t height =
        ((int64_t)steps(from.y) << 24) + slope * ((first + FAR) * UNIT - steps(from.x));
    unsigned weight = (unsigned)(int)(width * ((colour >> 24) + 1));
    for (int along = first; along < end; along++, height += slope * UNIT) {
        int across = pixel_of((int)(height >> 24));
        unsigned second = (unsigned)(height >> 24) % UNIT * weight / UNIT;
        ptrdiff_t index = along * along_stride + across * across_stride;
        if (across >= clip.top && across < clip.bottom)
            blend(raster->pixels + index, colour, weight - second);
        if (across + 1 >= clip.top && across + 1 < clip.bottom)
            blend(raster->pixels + index + across_stride, colour, second);
    }
    return true;
}
