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

/* Its longer axis is `along`. All in steps. */
typedef struct Hairline {
    int along;
    int across;
    int run;
    int rise;
} Hairline;

/* Two pixels for each step along the longer axis. */
bool raster_hairline(Raster *raster, RondaVector from, RondaVector to, double width,
                     Colour colour) {
    if (!is_near(from) || !is_near(to))
        return false;
    Hairline line = {steps(from.x), steps(from.y), steps(to.x) - steps(from.x),
                     steps(to.y) - steps(from.y)};
    Area clip = raster->clip;
    ptrdiff_t along_stride = 1;
    ptrdiff_t across_stride = raster->stride;
    if (abs(line.rise) > abs(line.run)) {
        line = (Hairline){line.across, line.along, line.rise, line.run};
        clip = (Area){clip.top, clip.left, clip.bottom, clip.right};
        along_stride = raster->stride;
        across_stride = 1;
    }
    int least = line.along + MIN(line.run, 0) + UNIT / 2;
    int most = least + abs(line.run);
    int first = MAX(pixel_of(least), clip.left);
    int end = MIN(pixel_of(most) + 1, clip.right);
    if (first >= end || !line.run)
        return true;

    double slant = (double)line.rise / line.run;
    int weight = (int)(rn_min(width * (1 + 0.41 * slant * slant), 1) * ((colour >> 24) + 1));
    /* These two have 24 more bits of fraction. */
    int64_t slope = (int64_t)(slant * (1 << 24));
    int64_t height = ((int64_t)line.across << 24) + slope * ((first + FAR) * UNIT - line.along);
    for (int along = first; along < end; along++, height += slope * UNIT) {
        int start = (along + FAR) * UNIT;
        unsigned both = (unsigned)((MIN(start + UNIT, most) - MAX(start, least)) * weight) / UNIT;
        unsigned second = (unsigned)(height >> 24) % UNIT * both / UNIT;
        int across = pixel_of((int)(height >> 24));
        ptrdiff_t index = along * along_stride + across * across_stride;
        if (across >= clip.top && across < clip.bottom)
            blend(raster->pixels + index, colour, both - second);
        if (across + 1 >= clip.top && across + 1 < clip.bottom)
            blend(raster->pixels + index + across_stride, colour, second);
    }
    return true;
}
