/* Smooth shapes written straight into an opaque image. */
#include "draw/raster.h"

#include "draw/specks.h"

#include <glib.h>

/* An opaque colour, and its strength out of 256 where it covers a whole pixel. */
typedef struct Ink {
    Colour colour;
    double strength;
} Ink;

static Ink ink_of(Colour colour) {
    return (Ink){colour | 0xFF000000, (colour >> 24) * (256.0 / 255)};
}

static double share(double value) {
    return rn_clamp(value, 0, 1);
}

static uint32_t *row_of(const Raster *raster, int y) {
    return raster->pixels + (ptrdiff_t)y * raster->stride;
}

static void cover(uint32_t *pixel, Ink ink, double coverage) {
    *pixel = colour_blend(*pixel, ink.colour, (uint32_t)(int)(ink.strength * coverage + 0.5));
}

static void cover_run(uint32_t *row, int left, int right, Ink ink, double coverage) {
    uint32_t weight = (uint32_t)(int)(ink.strength * coverage + 0.5);
    if (weight == 256)
        for (int x = left; x < right; x++)
            row[x] = ink.colour;
    else if (weight > 0)
        for (int x = left; x < right; x++)
            row[x] = colour_blend(row[x], ink.colour, weight);
}

void raster_free(Raster *raster) {
    g_clear_pointer(&raster->cells, g_free);
    raster->cell_count = 0;
}

void raster_box(Raster *raster, RnBox box, Colour colour) {
    Area area = area_under(raster->clip, rn_box_grow(box, -0.5));
    Ink ink = ink_of(colour);
    uint32_t *column = raster->pixels + area.left;
    ptrdiff_t stride = raster->stride;
    if (area.right - area.left == 1) /* As half of the grid's lines are. */
        for (int y = area.top; y < area.bottom; y++)
            cover(column + y * stride, ink, 1);
    else
        for (int y = area.top; y < area.bottom; y++)
            cover_run(row_of(raster, y), area.left, area.right, ink, 1);
}

static double beyond(double value, double least, double most) {
    return rn_max(rn_max(least - value, value - most), 0);
}

/* Half the width of a circle at a height above its middle; 0 above its top. */
static double half_chord(double radius, double height) {
    return radius > height ? sqrt(radius * radius - height * height) : 0;
}

static double round_coverage(double distance, double radius, double hollow) {
    return share(radius + 0.5 - distance) - (hollow > 0 ? share(hollow + 0.5 - distance) : 0);
}

void raster_round(Raster *raster, RnBox core, double radius, double hollow, Colour colour) {
    Area area = area_under(raster->clip, rn_box_grow(core, radius + 1));
    Ink ink = ink_of(colour);
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = row_of(raster, y);
        double down = beyond(y + 0.5, core.least.y, core.most.y);
        double outer = half_chord(radius + 0.5, down);
        double inner = half_chord((hollow > 0 ? hollow : radius) - 0.5, down);
        int left = (int)rn_clamp(core.least.x - outer + 0.5, area.left, area.right);
        int right = (int)rn_clamp(core.most.x + outer + 0.5, left, area.right);
        /* Between these two the coverage does not change. */
        int flat_left = (int)rn_clamp(core.least.x - inner + 0.5, left, right);
        int flat_right = (int)rn_clamp(core.most.x + inner + 0.5, flat_left, right);
        cover_run(row, flat_left, flat_right, ink, round_coverage(down, radius, hollow));
        for (int x = left; x < right; x++) {
            if (x == flat_left && (x = flat_right) == right)
                break;
            double across = beyond(x + 0.5, core.least.x, core.most.x);
            cover(row + x, ink,
                  round_coverage(sqrt(across * across + down * down), radius, hollow));
        }
    }
}

void raster_line(Raster *raster, RondaVector from, RondaVector to, double width, Colour colour) {
    if (width <= 1 && raster_hairline(raster, from, to, width, colour))
        return;
    Ink ink = ink_of(colour);
    double reach = width / 2 + 0.5;
    Area area = area_under(raster->clip, rn_box_grow(rn_box_of(from, to), reach));
    double length = rn_distance(from, to);
    RondaVector way = length > 0 ? rn_scale(rn_subtract(to, from), 1 / length) : (RondaVector){1};
    bool level = fabs(way.y) < 1e-9;
    double slant = level ? 0 : way.x / way.y;
    double half_row = level ? INFINITY : reach / fabs(way.y);
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = row_of(raster, y);
        double down = y + 0.5 - from.y;
        double middle = from.x + down * slant + 0.5;
        int right = (int)rn_clamp(middle + half_row, area.left, area.right);
        for (int x = (int)rn_clamp(middle - half_row, area.left, area.right); x < right; x++) {
            RondaVector offset = {x + 0.5 - from.x, down};
            double aside = fabs(rn_cross(way, offset));
            double past = beyond(rn_dot(way, offset), 0, length);
            double distance = past > 0 ? sqrt(aside * aside + past * past) : aside;
            cover(row + x, ink, share(reach - distance));
        }
    }
}

enum {
    WHOLE_PIXEL = 1 << 12
};

/* The integral of `share` from 0. */
static double ramp_area(double value) {
    return value > 1 ? value - 0.5 : value > 0 ? value * value / 2 : 0;
}

/* A row's cells hold how the covered area changes from each pixel to the next. This adds the part
 * of an edge that crosses the row between two places, with a signed height. */
static void add_crossing(int32_t *cells, Area area, double least, double most, int height) {
    int before = 0;
    int last = (int)rn_clamp(most + 1, area.left, area.right - 1);
    for (int x = (int)rn_clamp(least, area.left, area.right); x <= last; x++) {
        double covered = share(x + 1 - least);
        if (most - least > 1e-6)
            covered = (ramp_area(x + 1 - least) - ramp_area(x + 1 - most)) / (most - least);
        int now = x >= most ? height : (int)(height * covered);
        cells[x - area.left] += now - before;
        before = now;
    }
}

static void add_edge(Raster *raster, Area area, RondaVector from, RondaVector to) {
    if (from.y == to.y)
        return;
    double least = rn_clamp(rn_min(from.y, to.y), area.top, area.bottom);
    double most = rn_clamp(rn_max(from.y, to.y), area.top, area.bottom);
    double slant = (to.x - from.x) / (to.y - from.y);
    for (int y = (int)least; y < most; y++) {
        double top = rn_max(y, least);
        double bottom = rn_min(y + 1, most);
        int height = (int)((bottom - y) * WHOLE_PIXEL) - (int)((top - y) * WHOLE_PIXEL);
        double enters = from.x + (top - from.y) * slant;
        double leaves = from.x + (bottom - from.y) * slant;
        add_crossing(raster->cells + (ptrdiff_t)(y - area.top) * (area.right - area.left), area,
                     rn_min(enters, leaves), rn_max(enters, leaves),
                     to.y > from.y ? height : -height);
    }
}

/* Paints a row from its cells, and leaves them at zero. */
static void cover_cells(uint32_t *row, int32_t *cells, int width, Ink ink) {
    uint32_t sum = 0;
    for (int x = 0, end; x < width; x = end) {
        sum += (uint32_t)cells[x];
        cells[x] = 0;
        for (end = x + 1; end < width && !cells[end];)
            end++;
        int folded = WHOLE_PIXEL - abs((int)(sum % (2 * WHOLE_PIXEL)) - WHOLE_PIXEL);
        cover_run(row, x, end, ink, (double)folded / WHOLE_PIXEL);
    }
}

void raster_polygon(Raster *raster, const RondaVector *points, int count, double scale,
                    Colour colour) {
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < count; i++)
        box = rn_box_with(box, rn_scale(points[i], scale));
    Area area = area_under(raster->clip, box);
    if (area_is_empty(area))
        return;
    int width = area.right - area.left;
    size_t cell_count = (size_t)width * (area.bottom - area.top);
    if (cell_count > raster->cell_count) {
        g_free(raster->cells);
        raster->cells = g_new0(int32_t, cell_count);
        raster->cell_count = cell_count;
    }
    for (int i = 0, before = count - 1; i < count; before = i++)
        add_edge(raster, area, rn_scale(points[before], scale), rn_scale(points[i], scale));
    for (int y = area.top; y < area.bottom; y++)
        cover_cells(row_of(raster, y) + area.left,
                    raster->cells + (ptrdiff_t)(y - area.top) * width, width, ink_of(colour));
}

void raster_stamp(Raster *raster, Area place, const uint8_t *mask, int stride, Colour colour) {
    const Area *clip = &raster->clip;
    uint32_t strength = (uint32_t)(ink_of(colour).strength * 257.0 + 256);
    int right = MIN(place.right, clip->right);
    for (int y = MAX(place.top, clip->top); y < MIN(place.bottom, clip->bottom); y++) {
        uint32_t *row = row_of(raster, y);
        const uint8_t *levels = mask + (ptrdiff_t)(y - place.top) * stride;
        for (int x = MAX(place.left, clip->left); x < right; x++)
            row[x] =
                colour_blend(row[x], colour | 0xFF000000, levels[x - place.left] * strength >> 16);
    }
}
