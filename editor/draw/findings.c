/* Painting what the analysis found: the heat map under the walls, and the route over them. */
#include "draw/findings.h"

#include "analysis/words.h"
#include "base/i18n.h"
#include "draw/painters.h"

enum {
    MOST_SIDE = 4096,    /* Of the heat map's image. A finer grid is sampled. */
    NOTABLE_WAIT = 15,   /* Ticks. A shorter one is only a change of step. */
    LABEL_DISTANCE = 44, /* Pixels between the labels of two waits. */
};

const Colour never_seen_colour = 0x402EC27E;

/* Most spots are watched for a small share of the time, so the scale is stretched at that end. */
Colour heat_colour(double heat) {
    static const Colour stops[] = {0x20FFD95A, 0x58FFB13D, 0x88F2603A, 0xB0C2185B, 0xC87B1470};
    double place = sqrt(heat) * (RN_COUNT(stops) - 1);
    int low = MIN((int)place, RN_COUNT(stops) - 2);
    return colour_mix(stops[low], stops[low + 1], place - low);
}

static Colour cell_colour(const Findings *findings, int32_t cell) {
    const Analysis *analysis = findings->analysis;
    const Coverage *coverage = &analysis->coverage;
    if (!coverage->floor[cell])
        return 0;
    if (findings->guard && coverage->watchers[cell] == findings->guard - analysis->guards)
        return colour_fade(findings->palette->selection, 0.6);
    if (!findings->show_heat)
        return 0;
    bool seen = coverage->watchers[cell] != SEEN_BY_NOBODY;
    return colour_fade(seen ? heat_colour(coverage->heat[cell]) : never_seen_colour,
                       findings->guard ? 0.35 : 1);
}

static int sampling_step(const Lattice *lattice) {
    return (MAX(lattice->columns, lattice->rows) - 1) / MOST_SIDE + 1;
}

static cairo_surface_t *heat_image(const Findings *findings) {
    const Lattice *lattice = &findings->analysis->lattice;
    int step = sampling_step(lattice);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (lattice->columns - 1) / step + 1, (lattice->rows - 1) / step + 1);
    uint32_t *pixel = (uint32_t *)cairo_image_surface_get_data(image);
    for (int32_t row = 0; pixel && row < lattice->rows; row += step) {
        for (int32_t column = 0; column < lattice->columns; column += step) {
            Colour colour = cell_colour(findings, row * lattice->columns + column);
            *pixel++ = colour_blend(0, colour | 0xFF000000, colour >> 24);
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void paint_heat(const Scene *scene, Pen *pen, void *data) {
    Findings *findings = data;
    if (!findings->analysis || !(findings->show_heat || findings->guard))
        return;
    if (findings->palette != scene->palette) {
        findings_clear(findings);
        findings->palette = scene->palette;
        findings->heat = heat_image(findings);
    }
    const Lattice *lattice = &findings->analysis->lattice;
    double cell = lattice->cell * scene->viewport.zoom;
    double pixel = cell * sampling_step(lattice);
    RondaVector first = to_screen(&scene->viewport, lattice_centre(lattice, 0, 0));
    RnBox box = box_to_screen(&scene->viewport, findings->analysis->bounds);
    if (!rn_boxes_meet(box, pen->area))
        return;
    cairo_t *cairo = pen->cairo;
    cairo_save(cairo);
    pen_trace_box(pen, box);
    cairo_translate(cairo, first.x - cell / 2, first.y - cell / 2);
    cairo_scale(cairo, pixel, pixel);
    cairo_set_source_surface(cairo, findings->heat, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

static void paint_remark(const Scene *scene, Pen *pen, RondaVector at, const char *text,
                         Colour colour) {
    if (!scene->hide_labels)
        paint_tag(scene, pen, (RondaVector){at.x, at.y + 13}, text, colour);
}

static void paint_line(const Scene *scene, Pen *pen, const GArray *route, double width,
                       Colour colour) {
    RondaVector from = route_point(route, 0)->figure.place.position;
    for (guint i = 1; i < route->len; i++) {
        RondaVector to = route_point(route, i)->figure.place.position;
        RondaVector way = rn_subtract(to, from);
        RondaVector onward =
            rn_subtract(route_point(route, MIN(i + 1, route->len - 1))->figure.place.position, to);
        if (fabs(rn_cross(way, onward)) < 1e-6 * rn_dot(way, onward))
            continue; /* It goes straight on. */
        pen_line(pen, to_screen(&scene->viewport, from), to_screen(&scene->viewport, to), width,
                 colour);
        from = to;
    }
}

static void paint_waits(const Scene *scene, Pen *pen, const GArray *route) {
    RondaVector labelled = {INFINITY, INFINITY};
    for (guint i = 1; i < route->len; i++) {
        const Waypoint *point = route_point(route, i);
        int32_t ticks = point->tick - point[-1].tick;
        if (!rn_same(point->figure.place.position, point[-1].figure.place.position) ||
            ticks < NOTABLE_WAIT)
            continue;
        RondaVector at = to_screen(&scene->viewport, point->figure.place.position);
        pen_disc(pen, at, 7, scene->palette->intruder);
        pen_disc(pen, at, 4, scene->palette->rim);
        if (rn_distance(at, labelled) < LABEL_DISTANCE)
            continue;
        g_autofree char *text = g_strdup_printf(_("wait %.1f s"), seconds_of(ticks));
        paint_remark(scene, pen, labelled = at, text, scene->palette->intruder);
    }
}

static void paint_mark(const Scene *scene, Pen *pen, RondaVector place, const char *text) {
    RondaVector at = to_screen(&scene->viewport, place);
    pen_diamond(pen, at, 9, scene->palette->rim);
    pen_diamond(pen, at, 7, scene->palette->error);
    paint_remark(scene, pen, at, text, scene->palette->error);
}

static void paint_ghost(const Scene *scene, Pen *pen, const Analysis *analysis, int64_t tick) {
    RondaVector at = to_screen(&scene->viewport, route_position(analysis->route, tick));
    double radius = rn_max(analysis->radius * scene->viewport.zoom, 6);
    pen_disc(pen, at, radius + 7, colour_fade(scene->palette->intruder, 0.3));
    pen_disc(pen, at, radius + 2, scene->palette->intruder);
    pen_disc(pen, at, radius, colour_fade(scene->palette->rim, 0.8));
}

static void paint_route(const Scene *scene, Pen *pen, void *data) {
    const Findings *findings = data;
    const Analysis *analysis = findings->analysis;
    if (!analysis || !findings->show_route || !analysis->route)
        return;
    paint_line(scene, pen, analysis->route, 6, scene->palette->rim);
    paint_line(scene, pen, analysis->route, 3.5, scene->palette->intruder);
}

static void paint_remarks(const Scene *scene, Pen *pen, void *data) {
    const Findings *findings = data;
    const Analysis *analysis = findings->analysis;
    if (!analysis || !findings->show_route)
        return;
    if (analysis->reached)
        paint_mark(scene, pen, analysis->closest,
                   analysis->answer == ANSWER_CLOSED ? _("no further") : _("furthest found"));
    if (!analysis->route)
        return;
    paint_waits(scene, pen, analysis->route);
    if (margin_has_place(&analysis->margin)) {
        g_autofree char *text =
            g_strdup_printf(_("%.2f s to spare"), seconds_of(analysis->margin.ticks));
        paint_mark(scene, pen, analysis->margin.place, text);
    }
    if (findings->tick > 0)
        paint_ghost(scene, pen, analysis, findings->tick);
}

void findings_clear(Findings *findings) {
    g_clear_pointer(&findings->heat, cairo_surface_destroy);
    findings->palette = NULL;
}

Painter findings_heat_painter(Findings *findings) {
    return (Painter){PAINT_BELOW_ROUTES, paint_heat, findings};
}

Painter findings_route_painter(Findings *findings) {
    return (Painter){PAINT_ABOVE_ROUTES, paint_route, findings};
}

Painter findings_remarks_painter(Findings *findings) {
    return (Painter){PAINT_ON_TOP, paint_remarks, findings};
}
