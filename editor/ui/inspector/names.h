/* The names that a field can offer: the ids, signals or factions that the level has already. */
#pragma once

#include "base/runtime.h"

/* Whether there can be any. A link's next node has none, being set on the canvas. */
bool attribute_offers_names(RnAttribute attribute);

/* Each once, as the level's own strings: its own in the file's order, and then shared ones. Of a
 * great many, only the first. */
GPtrArray *names_for(const RondaLevel *level, RnAttribute attribute);
