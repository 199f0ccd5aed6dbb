/* Shapes and lettering in a level's units, on an SDL renderer. */
#pragma once

#include "game.h"

#include <SDL.h>

typedef struct View {
    SDL_Renderer *renderer;
    RondaVector origin; /* The place in the window's top left corner. */
    RondaVector size;   /* The window's, in pixels. */
    double scale;       /* Pixels to a unit. */
} View;

/* Fits the level's bounds into the window. */
View view_of(const RondaLevel *level, SDL_Renderer *renderer);

/* The place under a pixel. */
RondaVector view_place(const View *view, double x, double y);

void paint_polygon(const View *view, const RondaVector *points, int count, SDL_Color colour);
void paint_box(const View *view, RondaVector centre, double width, double height, SDL_Color colour);
void paint_line(const View *view, RondaVector a, RondaVector b, double width, SDL_Color colour);
void paint_disc(const View *view, RondaVector centre, double radius, SDL_Color colour);

/* A wall or a door. */
void paint_shape(const View *view, const RondaElement *shape, SDL_Color colour);

/* A share of a ring, clockwise from the top. */
void paint_ring(const View *view, RondaVector centre, double radius, double share,
                SDL_Color colour);

/* Capitals, digits, "!" and "?", each made of 3 by 5 dots of a size. */
void paint_text(const View *view, RondaVector centre, double dot, const char *text,
                SDL_Color colour);
