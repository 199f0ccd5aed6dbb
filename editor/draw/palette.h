/* The colours of a picture, light or dark. */
#pragma once

#include "draw/colour.h"

enum {
    ROUTE_COLOUR_COUNT = 6
};

typedef struct Palette {
    Colour floor;
    Colour outside; /* Beyond the bounds. */
    Colour grid;
    Colour bounds;
    Colour wall;
    Colour wall_edge;
    Colour glass; /* A wall that can be seen through. */
    Colour door;
    Colour area;
    Colour ground; /* Of some height. */
    Colour water;
    Colour lit; /* The faces of models: level ones, those turned to the light, and those away. */
    Colour glint;
    Colour shaded;
    Colour cut; /* The inside of one. */
    Colour shadow;
    Colour node;
    Colour spawn;
    Colour outline;                    /* Round a node. */
    Colour routes[ROUTE_COLOUR_COUNT]; /* Links and enemies take these in turn, route by route. */
    Colour rim;                        /* Round an enemy or a badge. */
    Colour text;
    Colour dim_text;
    Colour plate; /* Behind a label. */
    Colour selection;
    Colour error;
    Colour warning;
    Colour intruder;
    Colour goal;
    Colour signal;   /* Keys, switches, and the lines from them. */
    Colour darkness; /* Over the floor, where there is no light at all. */
    Colour glow;     /* The same, where lamps give full light. With the last, at most opaque. */
    Colour hiding;
    Colour note;
    Colour note_text;
} Palette;

extern const Palette light_palette;
extern const Palette dark_palette;
