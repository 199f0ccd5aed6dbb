/* Where a timetable's waits and walks lie along a strip, and drawing them there. */
#pragma once

#include "draw/palette.h"
#include "edit/timing.h"

#include <gtk/gtk.h>

typedef struct Strip {
    const Timetable *timetable;
    const Palette *palette;
    double width;
    double height;
    int64_t span;    /* The ticks that the width stands for. */
    int32_t current; /* The leg of the selected node, and the one under the pointer; or RN_NONE. */
    int32_t pointed;
} Strip;

int64_t timetable_length(const Timetable *timetable);

double strip_x(const Strip *strip, int64_t tick);
int64_t strip_tick(const Strip *strip, double x);

/* The leg whose wait ends within reach of this place, and the leg that it is in; or RN_NONE. */
int32_t strip_handle_at(const Strip *strip, double x);
int32_t strip_leg_at(const Strip *strip, double x);

/* The widget gives the font. */
void strip_draw(const Strip *strip, GtkWidget *widget, GtkSnapshot *snapshot);
void strip_draw_playhead(const Strip *strip, int64_t tick, GtkSnapshot *snapshot);

/* What the bars of routes and of waves share. */

void snapshot_fill(GtkSnapshot *snapshot, Colour colour, double left, double right, double top,
                   double bottom);

/* Writes nothing, and returns false, unless it fits. */
bool snapshot_write(GtkSnapshot *snapshot, PangoLayout *layout, const char *text, Colour colour,
                    double left, double right, double middle);

/* Each takes the widget first. Only `leave` may be NULL. */
typedef struct BarsHandlers {
    GCallback drag_begin;
    GCallback drag_update;
    GCallback drag_end;
    GCallback drag_cancel;
    GCallback motion;
    GCallback leave;
    GCallback key;
    GCallback restyle;
} BarsHandlers;

void bars_listen(GtkWidget *bars, const BarsHandlers *handlers);
