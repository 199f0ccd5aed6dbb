/* What painters draw with. */
#include "draw/pen.h"

#include "draw/specks.h"

#define HALO_WIDTH 1.25 /* Pixels, to each side. */

Pen pen_for_paths(cairo_surface_t *surface, RnBox area, Lettering *lettering) {
    Pen pen = {.cairo = cairo_create(surface), .area = area, .density = 1, .lettering = lettering};
    cairo_set_line_cap(pen.cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_fill_rule(pen.cairo, CAIRO_FILL_RULE_EVEN_ODD);
    return pen;
}

static RnBox scaled(RnBox box, double factor) {
    return (RnBox){rn_scale(box.least, factor), rn_scale(box.most, factor)};
}

Pen pen_for_image(cairo_surface_t *image, Area part, int density, Lettering *lettering) {
    RnBox area = {{part.left, part.top}, {part.right, part.bottom}};
    Pen pen = pen_for_paths(image, scaled(area, 1.0 / density), lettering);
    cairo_rectangle(pen.cairo, part.left, part.top, part.right - part.left, part.bottom - part.top);
    cairo_clip(pen.cairo);
    cairo_scale(pen.cairo, density, density);
    cairo_surface_flush(image);
    cairo_surface_mark_dirty(image); /* Or cairo takes a new one to be blank, and does not blend. */
    pen.density = density;
    pen.raster = (Raster){.pixels = (uint32_t *)cairo_image_surface_get_data(image),
                          .stride = cairo_image_surface_get_stride(image) / 4,
                          .clip = part};
    return pen;
}

void pen_finish(Pen *pen) {
    if (pen->raster.pixels)
        cairo_surface_mark_dirty(cairo_get_target(pen->cairo));
    raster_free(&pen->raster);
    cairo_destroy(pen->cairo);
}

static cairo_t *inked(Pen *pen, Colour colour) {
    cairo_set_source_rgba(pen->cairo, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, (colour >> 24) / 255.0);
    return pen->cairo;
}

/* Turns a colour into its halo's if the pen paints those, and returns how far that stands out. */
static double swell(const Pen *pen, Colour *colour) {
    if (!pen->halo)
        return 0;
    *colour = colour_fade(pen->halo, (*colour >> 24) / 255.0);
    return HALO_WIDTH;
}

void pen_trace_box(Pen *pen, RnBox box) {
    RondaVector least = {round(rn_max(box.least.x, pen->area.least.x - 1)),
                         round(rn_max(box.least.y, pen->area.least.y - 1))};
    cairo_rectangle(pen->cairo, least.x, least.y,
                    round(rn_min(box.most.x, pen->area.most.x + 1)) - least.x,
                    round(rn_min(box.most.y, pen->area.most.y + 1)) - least.y);
}

void pen_fill_path(Pen *pen, Colour colour) {
    cairo_set_fill_rule(pen->cairo, CAIRO_FILL_RULE_WINDING);
    cairo_fill(inked(pen, colour));
    cairo_set_fill_rule(pen->cairo, CAIRO_FILL_RULE_EVEN_ODD);
}

void pen_box(Pen *pen, RnBox box, Colour colour) {
    if (pen->raster.pixels && !pen->halo) {
        raster_box(&pen->raster, scaled(box, pen->density), colour);
        return;
    }
    const RondaVector corners[] = {
        box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
    pen_polygon(pen, corners, G_N_ELEMENTS(corners), colour);
}

static void trace_round(cairo_t *cairo, RnBox core, double radius) {
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, core.most.x, core.most.y, radius, 0, G_PI_2);
    cairo_arc(cairo, core.least.x, core.most.y, radius, G_PI_2, G_PI);
    cairo_arc(cairo, core.least.x, core.least.y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cairo, core.most.x, core.least.y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cairo);
}

static void fill_round(Pen *pen, RnBox core, double radius, double hollow, Colour colour) {
    if (pen->raster.pixels) {
        raster_round(&pen->raster, scaled(core, pen->density), radius * pen->density,
                     hollow * pen->density, colour);
        return;
    }
    trace_round(pen->cairo, core, radius);
    if (hollow > 0)
        trace_round(pen->cairo, core, hollow);
    cairo_fill(inked(pen, colour));
}

static void fill_polygon(Pen *pen, const RondaVector *points, int count, Colour colour) {
    if (pen->raster.pixels) {
        raster_polygon(&pen->raster, points, count, pen->density, colour);
        return;
    }
    for (int i = 0; i < count; i++)
        cairo_line_to(pen->cairo, points[i].x, points[i].y);
    cairo_close_path(pen->cairo);
    cairo_fill(inked(pen, colour));
}

void pen_plate(Pen *pen, RnBox core, double radius, Colour colour) {
    if (!pen->halo)
        fill_round(pen, core, radius, 0, colour);
}

void pen_disc(Pen *pen, RondaVector middle, double radius, Colour colour) {
    if (pen->halo && colour >> 24 < 0xFF)
        return; /* It would show through. */
    radius += swell(pen, &colour);
    if (pen->raster.pixels && radius * pen->density <= LARGEST_DOT)
        raster_dot(&pen->raster, rn_scale(middle, pen->density), radius * pen->density, colour);
    else
        fill_round(pen, (RnBox){middle, middle}, radius, 0, colour);
}

void pen_border(Pen *pen, RnBox core, double radius, double width, Colour colour) {
    width += 2 * swell(pen, &colour);
    fill_round(pen, core, radius + width / 2, radius - width / 2, colour);
}

void pen_arc(Pen *pen, RondaVector middle, double radius, double width, double start, double sweep,
             Colour colour) {
    enum {
        MOST_STEPS = 64
    };
    RondaVector points[2 * MOST_STEPS + 2];
    width += 2 * swell(pen, &colour);
    int steps = (int)rn_clamp(sweep / 360 * 7 * sqrt(radius * pen->density) + 1, 1, MOST_STEPS);
    for (int i = 0; i <= steps; i++) {
        RondaVector way = toward(start + sweep * i / steps, 1);
        points[i] = rn_add(middle, rn_scale(way, radius + width / 2));
        points[2 * steps + 1 - i] = rn_add(middle, rn_scale(way, radius - width / 2));
    }
    fill_polygon(pen, points, 2 * steps + 2, colour);
}

void pen_line(Pen *pen, RondaVector from, RondaVector to, double width, Colour colour) {
    width += 2 * swell(pen, &colour);
    if (pen->raster.pixels) {
        raster_line(&pen->raster, rn_scale(from, pen->density), rn_scale(to, pen->density),
                    width * pen->density, colour);
        return;
    }
    cairo_move_to(pen->cairo, from.x, from.y);
    cairo_line_to(pen->cairo, to.x, to.y);
    cairo_set_line_width(pen->cairo, width);
    cairo_stroke(inked(pen, colour));
}

void pen_dashes(Pen *pen, RondaVector from, RondaVector to, double width, Colour colour) {
    double length = rn_distance(from, to);
    double dash = 2 + width;
    double period = dash + 2 + 1.5 * width;
    /* Zoomed in, a line may be millions of dashes long: take only those abreast of the area. */
    RondaVector way = rn_scale(rn_subtract(to, from), 1 / rn_max(length, 1e-9));
    double abreast = rn_dot(rn_subtract(rn_mix(pen->area.least, pen->area.most, 0.5), from), way);
    double reach = rn_distance(pen->area.least, pen->area.most) / 2 + period;
    double end = rn_min(abreast + reach, length);
    for (int64_t i = (int64_t)(rn_max(abreast - reach, 0) / period); i * period < end; i++)
        pen_line(pen, rn_add(from, rn_scale(way, i * period)),
                 rn_add(from, rn_scale(way, rn_min(i * period + dash, length))), width, colour);
}

void pen_polygon(Pen *pen, const RondaVector *points, int count, Colour colour) {
    if (!pen->halo)
        fill_polygon(pen, points, count, colour);
}

void pen_arrowhead(Pen *pen, RondaVector tip, RondaVector way, double size, Colour colour) {
    double more = swell(pen, &colour);
    tip = rn_add(tip, rn_scale(way, 2.5 * more));
    size += 4 * more;
    RondaVector back = rn_subtract(tip, rn_scale(way, size));
    RondaVector side = rn_scale(right_of(way), size * 0.45);
    const RondaVector points[] = {tip, rn_add(back, side), rn_mix(tip, back, 0.78),
                                  rn_subtract(back, side)};
    fill_polygon(pen, points, G_N_ELEMENTS(points), colour);
}

void pen_diamond(Pen *pen, RondaVector middle, double radius, Colour colour) {
    const RondaVector points[] = {{middle.x, middle.y - radius},
                                  {middle.x + radius, middle.y},
                                  {middle.x, middle.y + radius},
                                  {middle.x - radius, middle.y}};
    pen_polygon(pen, points, G_N_ELEMENTS(points), colour);
}

RondaVector pen_measure(Pen *pen, Font font, const char *text) {
    return lettering_measure(pen->lettering, font, text);
}

void pen_text(Pen *pen, RondaVector corner, Font font, const char *text, Colour colour) {
    if (pen->halo) {
        RnBox box = {corner, rn_add(corner, pen_measure(pen, font, text))};
        box = (RnBox){{box.least.x + 1, box.least.y + 5}, {box.most.x - 1, box.most.y - 5}};
        if (*text)
            fill_round(pen, box, 4, 0, pen->halo);
    } else if (pen->raster.pixels) {
        lettering_stamp(pen->lettering, &pen->raster, corner, font, text, colour);
    } else {
        lettering_show(pen->lettering, inked(pen, colour), corner, font, text);
    }
}
