/* The panel's two small pictures: the key to the heat map, and when one spot is safe. */
#include "ui/analysis/strip.h"

#include "analysis/words.h"
#include "base/i18n.h"
#include "draw/findings.h"
#include "ui/look.h"

void use_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgba(cairo, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                          (colour & 255) / 255.0, (colour >> 24) / 255.0);
}

static void fill(cairo_t *cairo, double from, double to, int height, Colour colour) {
    use_colour(cairo, colour);
    cairo_rectangle(cairo, from, 0, to - from, height);
    cairo_fill(cairo);
}

void heat_legend_draw(cairo_t *cairo, int width, int height) {
    const Palette *palette = look_palette();
    int start = width / 4;
    fill(cairo, 0, start - 4, height, never_seen_colour(palette));
    for (int x = start; x < width; x++)
        fill(cairo, x, x + 1, height,
             heat_colour(palette, (double)(x + 1 - start) / (width - start)));
}

void safety_strip_draw(cairo_t *cairo, int width, int height, const Analysis *analysis,
                       int32_t cell, int64_t tick) {
    static const Colour idle = 0x30808080, unsafe = 0xFFC2185B, safe = 0xFF8FE0B4, now = 0xFF241F31;
    fill(cairo, 0, width, height, cell == RN_NONE ? idle : unsafe);
    if (cell == RN_NONE)
        return;
    double scale = width / (analysis->horizon + 1.0);
    int32_t count;
    const Window *windows = analysis_windows(analysis, cell, &count);
    for (int32_t i = 0; i < count; i++)
        fill(cairo, windows[i].from * scale, (windows[i].to + 1) * scale, height, safe);
    if (tick > 0 && tick <= analysis->horizon)
        fill(cairo, (double)tick * scale - 1, (double)tick * scale + 1, height, now);
}

char *safety_text(const Analysis *analysis, int32_t cell) {
    if (cell == RN_NONE)
        return g_strdup(_("Point at the floor to see when a spot is safe."));
    if (analysis->coverage.watchers[cell] == SEEN_BY_NOBODY)
        return g_strdup(_("Never seen."));
    Window longest = analysis_longest_window(analysis, cell);
    if (longest.to < longest.from)
        return g_strdup(_("Watched all the time."));
    return g_strdup_printf(_("Watched %.0f%% of the time. Safe longest for %.1f s, from %.1f s."),
                           100 * analysis->coverage.heat[cell],
                           seconds_of(longest.to - longest.from + 1), seconds_of(longest.from));
}
