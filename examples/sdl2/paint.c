/* Every shape is a polygon, filled a row of pixels at a time. */
#include "paint.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDES = 32,
    CROSSING_LIMIT = 64, /* Of one row by one polygon's edges. */
};

/* A glyph's five octal digits are its rows, from the top. */
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?";
static const uint16_t glyphs[] = {
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
    055655, 044447, 057755, 065555, 025552, 065644, 025573, 065655, 034216, 072222,
    055557, 055552, 055775, 055255, 055222, 071247, 075557, 026227, 061247, 061216,
    055711, 074616, 034757, 071222, 075757, 075716, 022202, 061202,
};

View view_of(const RondaLevel *level, SDL_Renderer *renderer) {
    RondaVector least;
    RondaVector most;
    int width;
    int height;
    ronda_level_bounds(level, &least, &most);
    SDL_GetRendererOutputSize(renderer, &width, &height);
    double scale = fmin(width / (most.x - least.x), height / (most.y - least.y));
    return (View){renderer,
                  {(least.x + most.x - width / scale) / 2, (least.y + most.y - height / scale) / 2},
                  {width, height},
                  scale};
}

RondaVector view_place(const View *view, double x, double y) {
    return (RondaVector){view->origin.x + x / view->scale, view->origin.y + y / view->scale};
}

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void fill_row(const View *view, const RondaVector *points, int count, int row) {
    double y = view_place(view, 0, row + 0.5).y;
    int columns[CROSSING_LIMIT];
    int crossings = 0;
    for (int i = 0; i < count && crossings < CROSSING_LIMIT; i++) {
        RondaVector a = points[i];
        RondaVector b = points[(i + 1) % count];
        if ((a.y < y) == (b.y < y))
            continue;
        double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        columns[crossings++] =
            (int)SDL_clamp(round((x - view->origin.x) * view->scale), 0, view->size.x);
    }
    qsort(columns, crossings, sizeof *columns, compare);
    for (int i = 1; i < crossings; i += 2)
        if (columns[i] > columns[i - 1])
            SDL_RenderFillRect(view->renderer,
                               &(SDL_Rect){columns[i - 1], row, columns[i] - columns[i - 1], 1});
}

void paint_polygon(const View *view, const RondaVector *points, int count, SDL_Color colour) {
    double top = view->size.y;
    double bottom = 0;
    for (int i = 0; i < count; i++) {
        top = fmin(top, (points[i].y - view->origin.y) * view->scale);
        bottom = fmax(bottom, (points[i].y - view->origin.y) * view->scale);
    }
    SDL_SetRenderDrawColor(view->renderer, colour.r, colour.g, colour.b, colour.a);
    for (int row = (int)fmax(top, 0); row < fmin(bottom, view->size.y); row++)
        fill_row(view, points, count, row);
}

void paint_line(const View *view, RondaVector a, RondaVector b, double width, SDL_Color colour) {
    double across = bearing(a, b) + 90;
    const RondaVector corners[] = {toward(a, across, width / 2), toward(b, across, width / 2),
                                   toward(b, across, -width / 2), toward(a, across, -width / 2)};
    paint_polygon(view, corners, 4, colour);
}

void paint_shape(const View *view, const RondaElement *shape, SDL_Color colour) {
    int32_t count;
    const RondaVector *points = ronda_element_points(shape, &count);
    if (ronda_element_number(shape, "closed") == 1)
        paint_polygon(view, points, count, colour);
    else
        for (int32_t i = 1; i < count; i++)
            paint_line(view, points[i - 1], points[i], 4, colour);
}

void paint_box(const View *view, RondaVector centre, double width, double height,
               SDL_Color colour) {
    paint_line(view, toward(centre, 0, -width / 2), toward(centre, 0, width / 2), height, colour);
}

void paint_disc(const View *view, RondaVector centre, double radius, SDL_Color colour) {
    RondaVector rim[SIDES];
    for (int i = 0; i < SIDES; i++)
        rim[i] = toward(centre, 360.0 * i / SIDES, radius);
    paint_polygon(view, rim, SIDES, colour);
}

void paint_ring(const View *view, RondaVector centre, double radius, double share,
                SDL_Color colour) {
    RondaVector rims[2 * SIDES];
    for (int i = 0; i < SIDES; i++) {
        double angle = 270 + 360 * share * i / (SIDES - 1);
        rims[i] = toward(centre, angle, radius + 1.2);
        rims[2 * SIDES - 1 - i] = toward(centre, angle, radius - 1.2);
    }
    paint_polygon(view, rims, 2 * SIDES, colour);
}

void paint_text(const View *view, RondaVector centre, double dot, const char *text,
                SDL_Color colour) {
    double left = centre.x - dot * (2.0 * (double)strlen(text) - 1);
    for (int i = 0; text[i]; i++) {
        const char *letter = strchr(letters, text[i]);
        for (int row = 0; letter && row < 5; row++)
            for (int column = 0; column < 3; column++)
                if (glyphs[letter - letters] >> (14 - 3 * row - column) & 1)
                    paint_box(
                        view,
                        (RondaVector){left + dot * (4 * i + column), centre.y + dot * (row - 2)},
                        dot, dot, colour);
    }
}
