/* What can be walked to in a straight line across a mesh, obstacles aside. */
#include "nav/view.h"

enum {
    SMALL_VIEW = 48, /* Beams. Lighting so many costs less than choosing among them. */
};

/* Light spreading from a point: each side that a beam falls on passes a narrower beam on. */
typedef struct ViewSweep {
    RnView *view;
    const RnMesh *mesh;
    RondaVector origin;
    bool from_corner;
    int32_t beam_count;
    int32_t *found;
    int32_t found_count;

    /* In a look for the best vertex alone. Then `found` keeps just that. */
    const double *distances;
    double z;
    RondaVector to_goal;
    double shortest;

    int32_t unchecked; /* So many more beams go on without being judged by `shortest`. */
    bool partial;      /* One has been dropped by it. */
} ViewSweep;

void rn_view_init(RnView *view, RnArena *arena, const RnNav *nav) {
    *view = (RnView){0};
    for (const RnMesh *mesh = nav->meshes; mesh < nav->meshes + nav->mesh_count; mesh++) {
        view->polygons.size = (int32_t)rn_max(view->polygons.size, mesh->polygons.count);
        view->vertices.size = (int32_t)rn_max(view->vertices.size, mesh->vertices.count);
        /* Beams that wait do not overlap, and each starts at a vertex or at the first cone's edge.
         */
        view->beam_room = (int32_t)rn_max(view->beam_room, mesh->vertex_count + 3);
    }
    view->polygons.rounds = rn_new(arena, uint32_t, view->polygons.size);
    view->vertices.rounds = rn_new(arena, uint32_t, view->vertices.size);
    view->queue = rn_new(arena, int32_t, view->polygons.size);
    view->beams = rn_new(arena, RnBeam, view->beam_room);
}

static bool touches(RnSegment line, RnSegment side) {
    return rn_side(line.from, line.to, side.from) * rn_side(line.from, line.to, side.to) <= 0 &&
           rn_side(side.from, side.to, line.from) * rn_side(side.from, side.to, line.to) <= 0 &&
           rn_boxes_meet(rn_box_of(line.from, line.to), rn_box_of(side.from, side.to));
}

/* Marks and queues the polygons that a line touches, as far as they are joined to its first. */
static int32_t follow(RnView *view, const RnMesh *mesh, int32_t first, RnSegment line) {
    rn_marks_clear(&view->polygons);
    rn_mark(&view->polygons, first);
    view->queue[0] = first;
    int32_t count = 1;
    for (int32_t i = 0; i < count; i++) {
        const RnPolygon *polygon = &mesh->polygons.items[view->queue[i]];
        for (int side = 0; side < polygon->count; side++) {
            int32_t neighbour = polygon->neighbours[side];
            if (neighbour == RN_NONE || rn_is_marked(&view->polygons, neighbour) ||
                !touches(line, rn_polygon_side(polygon, side)))
                continue;
            rn_mark(&view->polygons, neighbour);
            view->queue[count++] = neighbour;
        }
    }
    return count;
}

bool rn_view_is_clear(RnView *view, const RnMesh *mesh, const RnVertex *from, const RnVertex *to) {
    follow(view, mesh, from->polygon, (RnSegment){from->position, to->position});
    return rn_is_marked(&view->polygons, to->polygon);
}

/* The point is off the lattice, so it may be a hair outside them all. */
int32_t rn_view_polygon_at(RnView *view, const RnMesh *mesh, int32_t first, RnSegment line,
                           RondaVector point) {
    int32_t best = first;
    double deepest = -INFINITY;
    for (int32_t i = 0, count = follow(view, mesh, first, line); i < count && deepest < 0; i++) {
        const RnPolygon *polygon = &mesh->polygons.items[view->queue[i]];
        double depth = INFINITY;
        for (int k = 0; k < polygon->count; k++) {
            RnSegment side = rn_polygon_side(polygon, k);
            depth = rn_min(depth,
                           rn_dot(rn_left_of(side.from, side.to), rn_subtract(point, side.from)));
        }
        best = depth > deepest ? view->queue[i] : best;
        deepest = rn_max(deepest, depth);
    }
    return best;
}

/* A cone of zeros holds every direction. */
static bool cone_holds(RnCone cone, RondaVector direction) {
    return rn_cross(cone.right, direction) >= 0 && rn_cross(direction, cone.left) >= 0;
}

/* Narrows a cone to its part within another. False if that has no width. */
static bool narrow(RnCone *cone, RnCone within) {
    RnCone part = {cone_holds(within, cone->right) ? cone->right : within.right,
                   cone_holds(within, cone->left) ? cone->left : within.left};
    bool has_width = rn_cross(part.right, part.left) > 0 && cone_holds(*cone, part.right) &&
                     cone_holds(*cone, part.left);
    *cone = part;
    return has_width;
}

/* A free point just where a corner is has no direction, and is in view of all that the corner is.
 */
static bool is_worth_reaching(const ViewSweep *sweep, const RnVertex *vertex,
                              RondaVector direction) {
    if (rn_is_corner(vertex))
        return rn_passing_side(vertex, direction);
    return !sweep->from_corner || !rn_same(vertex->position, sweep->origin);
}

static void keep_vertex(ViewSweep *sweep, int32_t index, RondaVector direction) {
    if (!sweep->distances) {
        sweep->found[sweep->found_count++] = index;
        return;
    }
    double rise = sweep->mesh->vertices.items[index].z - sweep->z;
    double length = rn_length3(rn_point(direction, rise)) + sweep->distances[index];
    if (length < sweep->shortest) {
        sweep->shortest = length;
        sweep->found[0] = index;
    }
}

/* Whether any path out through a side, within a cone, is longer than the shortest so far even as
 * the crow flies. Those that are not end inside an ellipse about the origin and the goal. */
static bool is_hopeless(const ViewSweep *sweep, RnCone side, RnCone cone) {
    RondaVector goal = sweep->to_goal;
    if (cone_holds(cone, goal))
        return false;
    double toward = rn_max(rn_dot(cone.right, goal) / rn_length(cone.right),
                           rn_dot(cone.left, goal) / rn_length(cone.left));
    double furthest =
        (sweep->shortest * sweep->shortest - rn_dot(goal, goal)) / (2 * (sweep->shortest - toward));
    RondaVector nearest = rn_segment_nearest((RnSegment){side.right, side.left}, (RondaVector){0});
    return rn_dot(nearest, nearest) > furthest * furthest;
}

static bool is_dropped(ViewSweep *sweep, RnCone side, RnCone cone) {
    bool dropped =
        sweep->shortest < INFINITY && --sweep->unchecked < 0 && is_hopeless(sweep, side, cone);
    sweep->partial |= dropped;
    return dropped;
}

static void light_vertices(ViewSweep *sweep, RnBeam beam) {
    const RnMesh *mesh = sweep->mesh;
    for (int32_t i = mesh->vertices_start[beam.polygon]; i < mesh->vertices_start[beam.polygon + 1];
         i++) {
        int32_t index = mesh->vertices_held[i];
        const RnVertex *vertex = &mesh->vertices.items[index];
        RondaVector direction = rn_subtract(vertex->position, sweep->origin);
        if (cone_holds(beam.cone, direction) && is_worth_reaching(sweep, vertex, direction) &&
            rn_mark(&sweep->view->vertices, index))
            keep_vertex(sweep, index, direction);
    }
}

/* The same for two cones within one half of the plane, as all are past the first polygon. */
static bool narrow_ahead(RnCone *cone, RnCone within) {
    if (rn_cross(cone->right, within.right) > 0)
        cone->right = within.right;
    if (rn_cross(within.left, cone->left) > 0)
        cone->left = within.left;
    return rn_cross(cone->right, cone->left) > 0;
}

static void pass_on(ViewSweep *sweep, RnBeam beam, bool is_first) {
    const RnPolygon *polygon = &sweep->mesh->polygons.items[beam.polygon];
    RondaVector left = rn_subtract(polygon->points[0], sweep->origin);
    for (int i = polygon->count - 1; i >= 0; i--) {
        RnCone cone = {rn_subtract(polygon->points[i], sweep->origin), left};
        RnCone side = cone;
        left = cone.right;
        if (polygon->neighbours[i] != RN_NONE && rn_cross(cone.right, cone.left) > 0 &&
            (is_first ? narrow(&cone, beam.cone) : narrow_ahead(&cone, beam.cone)) &&
            !is_dropped(sweep, side, cone))
            sweep->view->beams[sweep->beam_count++] = (RnBeam){cone, polygon->neighbours[i]};
    }
}

/* A Shell sort, since qsort may allocate, and orders equals as it likes. */
static void sort_by_bend(const ViewSweep *sweep, int side) {
    const RnVertex *vertices = sweep->mesh->vertices.items;
    int32_t *found = sweep->found;
    for (int32_t gap = sweep->found_count; gap > 1;) {
        gap = gap > 12 ? gap / 4 : 1;
        for (int32_t i = gap; i < sweep->found_count; i++) {
            int32_t vertex = found[i];
            int32_t k = i;
            for (; k >= gap && side * rn_side(sweep->origin, vertices[found[k - gap]].position,
                                              vertices[vertex].position) >
                                   0;
                 k -= gap)
                found[k] = found[k - gap];
            found[k] = vertex;
        }
    }
}

static void spread_light(ViewSweep *sweep, int32_t polygon, RnCone cone) {
    RnView *view = sweep->view;
    rn_marks_clear(&view->vertices);
    int32_t count = follow(view, sweep->mesh, polygon, (RnSegment){sweep->origin, sweep->origin});
    for (int32_t i = 0; i < count; i++) {
        view->beams[sweep->beam_count++] = (RnBeam){cone, view->queue[i]};
        for (bool is_first = true; sweep->beam_count; is_first = false) {
            RnBeam beam = view->beams[--sweep->beam_count];
            light_vertices(sweep, beam);
            pass_on(sweep, beam, is_first);
        }
    }
}

int32_t rn_view_vertices(RnView *view, const RnMesh *mesh, const RnVertex *from, int side,
                         int32_t *found) {
    ViewSweep sweep = {
        view, mesh, from->position, .from_corner = side != 0, .found = found, .shortest = INFINITY};
    RnCone leaving = side > 0 ? (RnCone){rn_scale(from->after, -1), from->before}
                              : (RnCone){from->after, rn_scale(from->before, -1)};
    spread_light(&sweep, from->polygon, leaving);
    if (side)
        sort_by_bend(&sweep, side);
    return sweep.found_count;
}

int32_t rn_view_toward(RnView *view, const RnMesh *mesh, const RnVertex *from, RondaVector goal,
                       double most, int32_t *found, bool *partial) {
    ViewSweep sweep = {view,
                       mesh,
                       from->position,
                       .found = found,
                       .to_goal = rn_subtract(goal, from->position),
                       .shortest = most,
                       .unchecked = SMALL_VIEW};
    spread_light(&sweep, from->polygon, (RnCone){0});
    *partial = sweep.partial;
    return sweep.found_count;
}

/* Looking toward the goal first soon finds a path that rules out most of the rest. */
int32_t rn_view_best_vertex(RnView *view, const RnMesh *mesh, const RnVertex *from,
                            RondaVector goal, const double *distances) {
    int32_t best = RN_NONE;
    ViewSweep sweep = {view,
                       mesh,
                       from->position,
                       .found = &best,
                       .distances = distances,
                       .z = from->z,
                       .to_goal = rn_subtract(goal, from->position),
                       .shortest = INFINITY};
    RondaVector ahead = sweep.to_goal;
    RondaVector aside = rn_snap(rn_scale((RondaVector){-ahead.y, ahead.x}, 0.25), mesh->step);
    spread_light(&sweep, from->polygon, (RnCone){rn_subtract(ahead, aside), rn_add(ahead, aside)});
    spread_light(&sweep, from->polygon, (RnCone){0});
    return best;
}

bool rn_view_connects(RnView *view, const RnMesh *mesh, int32_t from, int32_t to, bool jumps) {
    rn_marks_clear(&view->polygons);
    rn_mark(&view->polygons, view->queue[0] = mesh->islands[from]);
    for (int32_t i = 0, count = 1; i < count; i++) {
        if (view->queue[i] == mesh->islands[to])
            return true;
        for (int32_t k = mesh->first_crossing[view->queue[i]]; k != RN_NONE;) {
            const RnCrossing *crossing = &mesh->crossings.items[k];
            int32_t island = mesh->islands[mesh->vertices.items[crossing->to].polygon];
            if ((jumps || crossing->gap != RN_FOUND_JUMP) && rn_mark(&view->polygons, island))
                view->queue[count++] = island;
            k = crossing->next;
        }
    }
    return false;
}
