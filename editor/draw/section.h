/* Where a level plane passes through models: the lines, and the solids that they enclose. */
#pragma once

#include "geometry/segment.h"
#include "geometry/triangles.h"

#include <glib.h>

typedef struct CrossSection {
    GArray *lines;   /* Of RnSegment. */
    GArray *corners; /* Of RondaVector: loop after loop, to be filled by the non-zero rule. */
    GArray *loops;   /* Of SectionLoop. */
} CrossSection;

typedef struct SectionLoop {
    guint first;
    guint count;
    RnBox box;
    bool is_solid; /* Or else a hole in one. */
} SectionLoop;

/* Ends that are nearer than `tolerance` are joined. A model that is not closed has lines, and
 * encloses nothing. */
CrossSection section_new(const RnTriangles *models, unsigned materials, double z, double tolerance);
void section_clear(CrossSection *section);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrossSection, section_clear)
