/* The two small charts of margins. Both are bars, in the colours that the route has on the canvas.
 */
#include "ui/analysis/charts.h"

#include "analysis/words.h"
#include "base/i18n.h"
#include "draw/findings.h"
#include "ui/analysis/strip.h"

enum {
    AXIS_WIDTH = 30, /* Pixels, for the labels. */
    AXIS_HEIGHT = 14,
};

static void use_ink(Chart chart, double strength) {
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(chart.widget), &ink);
    cairo_set_source_rgba(chart.cairo, ink.red, ink.green, ink.blue, strength);
}

/* `align` is how much of the text lies left of and above the place, from 0 to 1. */
static void write_seconds(Chart chart, int32_t ticks, RondaVector place, RondaVector align) {
    g_autofree char *text = g_strdup_printf(_("%.3g s"), seconds_of(ticks));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(chart.widget, text);
    g_autoptr(PangoAttrList) smaller = pango_attr_list_new();
    pango_attr_list_insert(smaller, pango_attr_scale_new(0.75));
    pango_layout_set_attributes(layout, smaller);
    int width;
    int height;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(chart.cairo, place.x - width * align.x, place.y - height * align.y);
    use_ink(chart, 0.6);
    pango_cairo_show_layout(chart.cairo, layout);
}

/* From one share of the plot's width to another, and up to a share of its height. */
static void fill_bar(Chart chart, double from, double to, double up) {
    double across = chart.width - AXIS_WIDTH;
    double floor_line = chart.height - AXIS_HEIGHT;
    double left = round(AXIS_WIDTH + from * across);
    double height = rn_max(up * floor_line, 2);
    cairo_rectangle(chart.cairo, left, floor_line - height, round(AXIS_WIDTH + to * across) - left,
                    height);
    cairo_fill(chart.cairo);
}

static void draw_axes(Chart chart, int32_t last, int32_t top) {
    use_ink(chart, 0.06);
    fill_bar(chart, 0, 1, 1);
    write_seconds(chart, top, (RondaVector){AXIS_WIDTH - 4, 0}, (RondaVector){1, 0});
    write_seconds(chart, 0, (RondaVector){AXIS_WIDTH - 4, chart.height - AXIS_HEIGHT},
                  (RondaVector){1, 0.5});
    write_seconds(chart, last, (RondaVector){chart.width, chart.height}, (RondaVector){1, 1});
}

static void draw_mark(Chart chart, double share) {
    double pixel = 1.0 / (chart.width - AXIS_WIDTH);
    use_ink(chart, 1);
    fill_bar(chart, share - pixel, share + pixel, 1);
}

void profile_draw(Chart chart, const Safest *safest, int64_t now) {
    const GArray *route = safest->route;
    double ticks = MAX(route_ticks(route), 1);
    draw_axes(chart, route_ticks(route), MARGIN_LIMIT);
    for (guint i = 0; i + 1 < route->len; i++) {
        int32_t margin = safest->steps[i].ticks;
        use_colour(chart.cairo, margin_colour(margin, safest->margin.ticks));
        fill_bar(chart, route_point(route, i)->tick / ticks,
                 route_point(route, i + 1)->tick / ticks, (double)margin / MARGIN_LIMIT);
    }
    if (now > 0 && now <= route_ticks(route))
        draw_mark(chart, (double)now / ticks);
}

int64_t profile_tick_at(const Safest *safest, int width, double x) {
    return llround(rn_clamp((x - AXIS_WIDTH) / (width - AXIS_WIDTH), 0, 1) *
                   route_ticks(safest->route));
}

void curve_draw(Chart chart, const Curve *curve, int64_t stated, int32_t pointed) {
    int margins[CURVE_POINTS];
    int32_t top = RONDA_TICKS_PER_SECOND;
    for (int32_t i = 0; i < curve->count; i++)
        for (margins[i] = g_atomic_int_get(&curve->margins[i]); top < margins[i];)
            top += RONDA_TICKS_PER_SECOND;
    draw_axes(chart, (curve->count - 1) * curve->step, top);
    double gap = 1.0 / (chart.width - AXIS_WIDTH);
    for (int32_t i = 0; i < curve->count; i++) {
        if (margins[i] == NOT_YET)
            continue;
        use_colour(chart.cairo, margins[i] < 0 ? margin_colour(0, 0)
                                : i == pointed ? 0xFF1A5FB4
                                               : 0xFF62A0EA);
        fill_bar(chart, (double)i / curve->count, (i + 1.0) / curve->count - gap,
                 margins[i] < 0 ? 0.07 : (double)margins[i] / top);
    }
    draw_mark(chart, ((double)stated / curve->step + 0.5) / curve->count);
}

int32_t curve_point_at(const Curve *curve, int width, double x) {
    return (int32_t)rn_clamp((x - AXIS_WIDTH) * curve->count / (width - AXIS_WIDTH), 0,
                             curve->count - 1);
}
