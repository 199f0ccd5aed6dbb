/* Merging polygons into outlines that can be walls: simple, without holes, in a settled order. */
#pragma once

#include "import/map.h"

typedef struct Outlines Outlines;

/* The points last only for the call. */
typedef void (*OutlineTaker)(MapShape outline, void *context);

Outlines *outlines_new(Map *map);
void outlines_free(Outlines *outlines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outlines, outlines_free)

/* Adds a polygon, which may cross itself; or one that is left out of whatever is added. */
void outlines_add(Outlines *outlines, const RondaVector *points, int32_t count);
void outlines_leave_out(Outlines *outlines, const RondaVector *points, int32_t count);

bool outlines_are_empty(const Outlines *outlines);

/* Hands over the outlines of all that was added. A closed wall is solid inside, so one around a
 * courtyard is cut in two through it. Returns whether anything was left out. */
bool outlines_take(Outlines *outlines, OutlineTaker take, void *context);
