/* What a brush or a patch is made of, by the rules of its game. */
#pragma once

#include "model/quake/map.h"

/* Where the faces of a brush differ, the later of these decides. */
typedef enum QuakeContents {
    QUAKE_BLANK, /* A face that is not drawn, a decal, or a clip that lets monsters through. */
    QUAKE_CLIP,
    QUAKE_SOLID,
    QUAKE_LIQUID,
    QUAKE_MARKER, /* A trigger, a hint, a portal or fog. */
    QUAKE_ORIGIN, /* It marks the point by which its entity is placed. */
} QuakeContents;

QuakeContents quake_brush_contents(const QuakeMap *map, const QuakeBrush *brush);
QuakeContents quake_patch_contents(const QuakeMap *map, const QuakePatch *patch);
