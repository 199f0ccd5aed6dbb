/* What can be walked to in a straight line across a mesh, obstacles aside. */
#pragma once

#include "base/marks.h"
#include "mesh/mesh.h"

/* The directions from `right` leftward to `left`, which is less than half a turn. */
typedef struct RnCone {
    RondaVector right;
    RondaVector left;
} RnCone;

typedef struct RnBeam {
    RnCone cone;
    int32_t polygon; /* That it is about to enter. */
} RnBeam;

/* Room to work in, on any of a level's meshes. */
typedef struct RnView {
    RnMarks polygons;
    RnMarks vertices;
    int32_t *queue; /* With room for every polygon. */
    RnBeam *beams;
    int32_t beam_room;
} RnView;

/* Failure shows in the arena. */
void rn_view_init(RnView *view, RnArena *arena, const RnNav *nav);

/* Whether the line between two vertices stays on the mesh. */
bool rn_view_is_clear(RnView *view, const RnMesh *mesh, const RnVertex *from, const RnVertex *to);

/* Lists, each once, the mesh's vertices that a shortest path could go to next: free points, and
 * corners that it would graze. It leaves a corner with that on one side (as rn_passing_side has
 * it), and a free point with side 0. Those that bend furthest round the corner come first. One that
 * lies exactly behind another corner may be left out. */
int32_t rn_view_vertices(RnView *view, const RnMesh *mesh, const RnVertex *from, int side,
                         int32_t *found);

/* The same for a free point, but in wide country it may leave out those through which every path to
 * a goal is longer than `most`. It then sets `partial`. */
int32_t rn_view_toward(RnView *view, const RnMesh *mesh, const RnVertex *from, RondaVector goal,
                       double most, int32_t *found, bool *partial);

/* Of the vertices that a free point could go to next, the one that makes its path to a goal
 * shortest, given each one's distance from that goal; or RN_NONE. */
int32_t rn_view_best_vertex(RnView *view, const RnMesh *mesh, const RnVertex *from,
                            RondaVector goal, const double *distances);

/* Whether walking and gaps, and if it `jumps` those too, lead a body from one polygon to another.
 */
bool rn_view_connects(RnView *view, const RnMesh *mesh, int32_t from, int32_t to, bool jumps);

/* Among models: the polygon over which a line from another passes a point of it. */
int32_t rn_view_polygon_at(RnView *view, const RnMesh *mesh, int32_t first, RnSegment line,
                           RondaVector point);
