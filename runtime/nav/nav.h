/* Navigation: where a body of some radius can stand, and its shortest path between two places.
 *
 * An RnNav holds a level's navmeshes and never changes, so threads may share one. An RnPathfinder
 * holds the memory that searches need, and serves one thread. Answers depend only on the meshes,
 * the obstacles and the question: never on the platform, nor on what was asked before. */
#pragma once

#include "move/floor_step.h"
#include "nav/path.h"
#include "scene/overlay.h"

enum {
    RN_SHARED_LIMIT = 8, /* The goals that a pathfinder keeps distances to. */
};

typedef struct RnPathfinder RnPathfinder;

/* For the reader: whether the stored meshes, if any, are sound. If not, the error has its code and
 * line, and awaits rn_error_locate. */
bool rn_nav_verify(const RondaLevel *level, RondaError *error);

/* Takes layers, gaps and bounds from `level`, and meshes from `baked`: the same level, or a copy of
 * it, however old. Neither need outlive the result. A layer with no wall that stops feet needs no
 * mesh; on any other, a body larger than every baked radius has nowhere to stand.
 * NULL with an error as above. `allocator` may be NULL. */
RnNav *rn_nav_new(const RondaLevel *level, const RondaLevel *baked, const RondaAllocator *allocator,
                  RondaError *error);
void rn_nav_free(RnNav *nav);

/* The polygons, of all layers, that a body walks on: see rn_nav_mesh. */
const RnPolygon *rn_nav_polygons(const RnNav *nav, const RnMover *mover, int32_t *count);

/* The index among them of one that holds a place, or RN_NONE. It knows nothing of obstacles. */
int32_t rn_nav_locate(const RnNav *nav, const RnMover *mover, RnPlace place);

/* NULL when out of memory. The meshes and the overlay must outlive it. */
RnPathfinder *rn_pathfinder_new(const RnNav *nav, const RnOverlay *overlay);
void rn_pathfinder_free(RnPathfinder *finder);

/* Call before the overlay has more obstacles. This alone allocates, for a count greater than any
 * before. False, with nothing changed, when out of memory. */
bool rn_pathfinder_reserve(RnPathfinder *finder, int32_t obstacle_count);

/* Moves a place that is just off the walkable area, or just inside an obstacle, to the nearest
 * where the body can stand on the same side of any wall or locked door. False if that is more than
 * twice the radius and one usual unit away. */
bool rn_find_footing(RnPathfinder *finder, const RnMover *mover, RnPlace *place);

/* The shortest path between two places, each first moved as by rn_find_footing. */
RnPath rn_find_path(RnPathfinder *finder, const RnMover *mover, RnPlace from, RnPlace to);

/* A path as short, for a goal that many ask for. The first to ask pays for a search of the whole
 * mesh, which a slot (under RN_SHARED_LIMIT) keeps until it is asked for another goal. */
RnPath rn_find_shared_path(RnPathfinder *finder, int slot, const RnMover *mover, RnPlace from,
                           RnPlace to);

/* As either, by the slot or RN_NONE, but straight through any obstacle that can be skirted. To a
 * far goal it may be up to a twentieth longer than the shortest. */
RnPath rn_find_rough_path(RnPathfinder *finder, int slot, const RnMover *mover, RnPlace from,
                          RnPlace to);

/* The share of the mesh that the last question had to search. */
double rn_pathfinder_effort(const RnPathfinder *finder);

/* Whether walking and gaps lead from one place to another, obstacles aside. */
bool rn_path_exists(RnPathfinder *finder, const RnMover *mover, RnPlace from, RnPlace to);
