/* Painting what the analysis found: the heat map under the walls, and the route over them. */
#include "draw/findings.h"

#include "analysis/words.h"
#include "base/hash.h"
#include "base/i18n.h"
#include "draw/painters.h"

enum {
    MOST_SIDE = 4096,    /* Of the heat map's image. A finer grid is sampled. */
    NOTABLE_WAIT = 15,   /* Ticks. A shorter one is only a change of step. */
    EASY_MARGIN = 180,   /* Ticks more than the least. */
    LABEL_DISTANCE = 44, /* Pixels between the labels of two waits. */
};

enum {
    HEAT_STOP_COUNT = 5
};

typedef struct HeatScale {
    Colour never_seen;
    Colour stops[HEAT_STOP_COUNT];
} HeatScale;

/* On a light floor, hotter is darker. On a dark one it is brighter, and begins in violet, since
 * thin yellow there is olive. */
static const HeatScale *heat_scale(const Palette *palette) {
    static const HeatScale light = {0x402EC27E,
                                    {0x20FFD95A, 0x58FFB13D, 0x88F2603A, 0xB0C2185B, 0xC87B1470}};
    static const HeatScale dark = {0x3400D8B4,
                                   {0x406A4CFF, 0x68B83CF0, 0x98F0388C, 0xC8FF6E4A, 0xE0FFB45A}};
    return palette == &dark_palette ? &dark : &light;
}

Colour never_seen_colour(const Palette *palette) {
    return heat_scale(palette)->never_seen;
}

/* Most spots are watched for a small share of the time, so the scale is stretched at that end. */
Colour heat_colour(const Palette *palette, double heat) {
    const Colour *stops = heat_scale(palette)->stops;
    double place = sqrt(heat) * (HEAT_STOP_COUNT - 1);
    int low = MIN((int)place, HEAT_STOP_COUNT - 2);
    return colour_mix(stops[low], stops[low + 1], place - low);
}

Colour margin_colour(int32_t ticks, int32_t least) {
    static const Colour tight = 0xFFE01B24, middling = 0xFFF5C211, easy = 0xFF26A269;
    double ease = ticks >= MARGIN_LIMIT ? 1 : rn_min((double)(ticks - least) / EASY_MARGIN, 1);
    return ease < 0.5 ? colour_mix(tight, middling, 2 * ease)
                      : colour_mix(middling, easy, 2 * ease - 1);
}

/* How a node on the layer of this name would be shown. */
static Showing layer_showing(const Scene *scene, const char *layer) {
    const RnSymbols *symbols = &scene->report->graph.level->symbols;
    RnValue value = {RN_LAYER, .symbol = rn_symbols_find(symbols, rn_text(layer)), .text = layer};
    RondaElement stand_in = *scene->report->graph.level->root;
    stand_in.kind = RN_KIND_INTRUDER;
    stand_in.values = &value;
    stand_in.value_count = *layer != 0;
    return scene_filtered(scene, &stand_in);
}

/* A digest of which layers, or which storey, a scene shows. */
static uint64_t view_of(const Scene *scene, const Coverage *coverage) {
    uint64_t view = rn_hash_number(rn_hash_number(0, scene->cut.low), scene->cut.top);
    for (int32_t tier = 0; tier < coverage->tier_count; tier++)
        view = rn_hash_word(view, layer_showing(scene, coverage->layers[tier]));
    return view;
}

/* Of the tiers in view that have floor at a cell, the first is shown. */
static int32_t *find_shown(const Scene *scene, const Analysis *analysis) {
    const Coverage *coverage = &analysis->coverage;
    int32_t cells = analysis->lattice.columns * analysis->lattice.rows;
    int32_t *shown = g_new0(int32_t, cells);
    for (int32_t cell = 0; cell < cells; cell++)
        shown[cell] = RN_NONE;
    for (int32_t tier = coverage->tier_count - 1; tier >= 0; tier--) {
        if (layer_showing(scene, coverage->layers[tier]) != SHOWING_FULL)
            continue;
        for (int32_t i = tier * cells; i < (tier + 1) * cells; i++)
            if (coverage->floor[i] &&
                showing_at(scene, rn_point_of(coverage->places[i])) == SHOWING_FULL)
                shown[i % cells] = i;
    }
    return shown;
}

static Colour cell_colour(const Findings *findings, int32_t cell) {
    const Analysis *analysis = findings->analysis;
    const Coverage *coverage = &analysis->coverage;
    if (cell == RN_NONE)
        return 0;
    if (findings->guard && coverage->watchers[cell] == findings->guard - analysis->guards)
        return colour_fade(findings->palette->selection, 0.6);
    if (!findings->show_heat)
        return 0;
    bool seen = coverage->watchers[cell] != SEEN_BY_NOBODY;
    return colour_fade(seen ? heat_colour(findings->palette, coverage->heat[cell])
                            : never_seen_colour(findings->palette),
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
            Colour colour = cell_colour(findings, findings->shown[row * lattice->columns + column]);
            *pixel++ = colour_blend(0, colour | 0xFF000000, colour >> 24);
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void paint_heat(const Scene *scene, Pen *pen, void *data) {
    Findings *findings = data;
    if (!findings->analysis || is_tilted(&scene->view.orbit))
        return;
    uint64_t view = view_of(scene, &findings->analysis->coverage);
    if (findings->palette != scene->palette || findings->view != view) {
        findings_clear(findings);
        findings->view = view;
        findings->shown = find_shown(scene, findings->analysis);
        findings->palette = scene->palette;
        findings->heat = heat_image(findings);
    }
    const Lattice *lattice = &findings->analysis->lattice;
    double cell = lattice->cell * scene->viewport.zoom;
    double pixel = cell * sampling_step(lattice);
    RondaVector first = to_screen(&scene->viewport, lattice_centre(lattice, 0, 0));
    RnBox box = box_to_screen(&scene->viewport, findings->analysis->bounds);
    if (!(findings->show_heat || findings->guard) || !rn_boxes_meet(box, pen->area))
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
    g_autofree char *words = names_in_text(scene->names, text);
    if (!scene->hide_labels)
        paint_tag(scene, pen, (RondaVector){at.x, at.y + 13}, words, colour);
}

static RondaVector waypoint_pixel(const Scene *scene, const Waypoint *point) {
    RnPlace place = point->figure.place;
    return project(scene, place.position, scene->view.models ? place.z : 0);
}

static double waypoint_strength(const Scene *scene, const Waypoint *point) {
    Showing showing = showing_at(scene, rn_point_of(point->figure.place));
    return strength_of(MAX(showing, layer_showing(scene, point->layer)));
}

static bool is_safest_shown(const Findings *findings) {
    return findings->show_safest && findings->analysis->safest.route;
}

/* Of the step from a waypoint. With no `safest`, all are of the plain colour. */
static Colour step_colour(const Scene *scene, const GArray *route, guint index,
                          const Safest *safest, Colour plain) {
    Colour colour =
        safest ? margin_colour(safest->steps[index].ticks, safest->margin.ticks) : plain;
    return colour_fade(colour, waypoint_strength(scene, route_point(route, index)));
}

static void paint_line(const Scene *scene, Pen *pen, const GArray *route, double width,
                       const Safest *safest, Colour plain) {
    RondaVector from = waypoint_pixel(scene, route_point(route, 0));
    for (guint i = 1; i < route->len; i++) {
        RondaVector to = waypoint_pixel(scene, route_point(route, i));
        RondaVector way = rn_subtract(to, from);
        RondaVector onward =
            rn_subtract(waypoint_pixel(scene, route_point(route, MIN(i + 1, route->len - 1))), to);
        Colour colour = step_colour(scene, route, i - 1, safest, plain);
        if (fabs(rn_cross(way, onward)) < 1e-6 * rn_dot(way, onward) &&
            colour == step_colour(scene, route, i, safest, plain))
            continue; /* It goes straight on. */
        pen_line(pen, from, to, width, colour);
        from = to;
    }
}

static void paint_waits(const Scene *scene, Pen *pen, const GArray *route) {
    RondaVector labelled = {INFINITY, INFINITY};
    for (guint i = 1; i < route->len; i++) {
        const Waypoint *point = route_point(route, i);
        int32_t ticks = point->tick - point[-1].tick;
        bool waits =
            rn_same_place(point->figure.place, point[-1].figure.place) && ticks >= NOTABLE_WAIT;
        if (!(waits || point->noise) || waypoint_strength(scene, point) < 1)
            continue;
        RondaVector at = waypoint_pixel(scene, point);
        pen_disc(pen, at, 7, scene->palette->intruder);
        pen_disc(pen, at, 4, scene->palette->rim);
        if (point->noise) {
            RondaVector aim = waypoint_pixel(scene, &(Waypoint){{point->aim}});
            pen_dashes(pen, at, aim, 2, scene->palette->intruder);
            pen_ring(pen, aim, 6, 2, scene->palette->intruder);
            paint_remark(scene, pen, aim, _("thrown noise"), scene->palette->intruder);
        }
        if (!waits || rn_distance(at, labelled) < LABEL_DISTANCE)
            continue;
        g_autofree char *text = g_strdup_printf(_("wait %.1f s"), seconds_of(ticks));
        paint_remark(scene, pen, labelled = at, text, scene->palette->intruder);
    }
}

static void paint_mark(const Scene *scene, Pen *pen, RondaVector at, const char *text) {
    pen_diamond(pen, at, 9, scene->palette->rim);
    pen_diamond(pen, at, 7, scene->palette->error);
    paint_remark(scene, pen, at, text, scene->palette->error);
}

static void paint_ghost(const Scene *scene, Pen *pen, const Waypoint *point, double size) {
    RondaVector at = waypoint_pixel(scene, point);
    double radius = rn_max(size * scene->viewport.zoom, 6) * (point->figure.crouched ? 0.7 : 1);
    double strength = waypoint_strength(scene, point);
    pen_disc(pen, at, radius + 7, colour_fade(scene->palette->intruder, 0.3 * strength));
    pen_disc(pen, at, radius + 2, colour_fade(scene->palette->intruder, strength));
    pen_disc(pen, at, radius, colour_fade(scene->palette->rim, 0.8 * strength));
}

/* The route that is not chosen stays as a thin line. */
static void paint_route(const Scene *scene, Pen *pen, void *data) {
    const Findings *findings = data;
    const Analysis *analysis = findings->analysis;
    if (!analysis || !findings->show_route || !analysis->route)
        return;
    const Safest *safest = is_safest_shown(findings) ? &analysis->safest : NULL;
    const GArray *route = safest ? safest->route : analysis->route;
    const GArray *other = safest ? analysis->route : analysis->safest.route;
    if (other)
        paint_line(scene, pen, other, 1.25, NULL, scene->palette->intruder);
    paint_line(scene, pen, route, safest ? 7.5 : 6, NULL, scene->palette->rim);
    paint_line(scene, pen, route, safest ? 4.5 : 3.5, safest, scene->palette->intruder);
}

static void paint_remarks(const Scene *scene, Pen *pen, void *data) {
    const Findings *findings = data;
    const Analysis *analysis = findings->analysis;
    if (!analysis || !findings->show_route)
        return;
    if (analysis->reached)
        paint_mark(scene, pen, floor_pixel(scene, analysis->closest),
                   analysis->answer == ANSWER_CLOSED ? _("no further") : _("furthest found"));
    if (!analysis->route)
        return;
    const GArray *route = is_safest_shown(findings) ? analysis->safest.route : analysis->route;
    const Margin *margin = is_safest_shown(findings) ? &analysis->safest.margin : &analysis->margin;
    paint_waits(scene, pen, route);
    if (margin_has_place(margin)) {
        g_autofree char *text = g_strdup_printf(_("%.2f s to spare"), seconds_of(margin->ticks));
        Waypoint tightest = route_at(route, margin->tick);
        paint_mark(scene, pen, waypoint_pixel(scene, &tightest), text);
    }
    if (findings->tick > 0) {
        Waypoint now = route_at(route, findings->tick);
        paint_ghost(scene, pen, &now, analysis->radius);
    }
}

int32_t findings_cell(const Findings *findings, RondaVector place) {
    int32_t cell = findings->analysis ? lattice_cell(&findings->analysis->lattice, place) : RN_NONE;
    if (cell == RN_NONE)
        return RN_NONE;
    return findings->shown                            ? findings->shown[cell]
           : findings->analysis->coverage.floor[cell] ? cell
                                                      : RN_NONE;
}

void findings_clear(Findings *findings) {
    g_clear_pointer(&findings->heat, cairo_surface_destroy);
    g_clear_pointer(&findings->shown, g_free);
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
