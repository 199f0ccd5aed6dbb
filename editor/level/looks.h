/* How the enemies of a type look: a colour and an icon, as data that any painter can use. */
#pragma once

#include "level/level.h"

enum {
    ICON_SIZE = 24,
    ICON_COUNT = 8,
    HUE_COUNT = 8,
};

typedef struct Icon {
    const char *name;
    /* SVG path data in a square of ICON_SIZE, of absolute M, L, C and Z alone. It is filled by the
     * even-odd rule, in the colour of a body's rim, and keeps within the circle in that square. */
    const char *path;
} Icon;

typedef struct Hue {
    const char *name;
    uint32_t light; /* 0xAARRGGBB, for each style. */
    uint32_t dark;
} Hue;

extern const Icon icons[ICON_COUNT];
extern const Hue hues[HUE_COUNT];

/* As the type states, or else by its place among the level's types. */
const Hue *type_hue(const RondaLevel *level, const RondaElement *type);

/* As the type states, or else by what it is: a boss, a flyer, a camera, or by its weapons.
 * RN_PICTURE, where it is stated and can be read, is shown instead. */
const Icon *type_icon(const RondaLevel *level, const RondaElement *type);
