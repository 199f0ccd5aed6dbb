/* The walls of a map: which of its tiles and objects are solid, and their outlines. */
#pragma once

#include "import/draft.h"
#include "import/selector.h"

/* The selector may be NULL, for the guess. Objects that are on a patrol are never walls. */
void walls_take(Draft *draft, Selector *selector);

/* Where a wall that no object stands for comes from: it is known by its shape and layer alone. */
void walls_set_shape_origin(RondaLevel *level, RondaElement *wall);
bool walls_is_shape_origin(const char *origin);
