/* The panel's two small pictures: the key to the heat map, and when one spot is safe. */
#pragma once

#include "analysis/analysis.h"
#include "draw/palette.h"

#include <cairo.h>

void use_colour(cairo_t *cairo, Colour colour);

void heat_legend_draw(cairo_t *cairo, int width, int height);

/* The time searched runs from left to right, with a line at `tick`. `cell` may be RN_NONE. */
void safety_strip_draw(cairo_t *cairo, int width, int height, const Analysis *analysis,
                       int32_t cell, int64_t tick);

/* The same in words. Free with g_free. */
char *safety_text(const Analysis *analysis, int32_t cell);
