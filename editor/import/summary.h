/* The report of an import: what it took, from where, and what it left. */
#pragma once

#include "import/draft.h"

/* Whether an object that was left looks like an enemy or a route. */
bool summary_doubts(const Map *map, const MapObject *object);

/* A refresh has totals of its own. */
void summary_write(Draft *draft, bool is_refresh);
