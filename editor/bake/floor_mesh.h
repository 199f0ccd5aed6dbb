/* Baking one <navmesh> element among models. */
#pragma once

#include "bake/bake.h"

enum {
    PAVING_LIMIT = 8000000, /* The points that a grid's floors take before they are thinned out. */
};

/* A detached element, or else NULL and an error. It adds `share` to the progress, bit by bit. */
RondaElement *bake_floor_mesh(RondaLevel *level, const RnMover *body, BakeProgress *progress,
                              int share, GCancellable *cancellable, GError **error);
