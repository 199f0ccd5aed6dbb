/* The plans of a level's storeys, for its web page. */
#pragma once

#include "base/storeys.h"

#include <gio/gio.h>

typedef struct StoreyPlan {
    Cut cut;
    RnBox box; /* What of the level the picture covers. */
    GBytes *png;
} StoreyPlan;

/* Of StoreyPlan, lowest first, and none for a level without models. `usual` gets the index of the
 * one to begin with. NULL with an error. */
GArray *storey_plans_new(const RondaLevel *level, int *usual, GError **error);
