/* The two small charts of margins: along the safest route, and against a wait or a head start. */
#pragma once

#include "tune/curve.h"

#include <gtk/gtk.h>

typedef struct Chart {
    GtkWidget *widget; /* For its font and colour. */
    cairo_t *cairo;
    int width;
    int height;
} Chart;

/* `now` is the tick to mark, if it is past 0. */
void profile_draw(Chart chart, const Safest *safest, int64_t now);
int64_t profile_tick_at(const Safest *safest, int width, double x);

/* `stated` is the value to mark, and `pointed` a point or RN_NONE. */
void curve_draw(Chart chart, const Curve *curve, int64_t stated, int32_t pointed);
int32_t curve_point_at(const Curve *curve, int width, double x);
