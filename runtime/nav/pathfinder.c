/* Answering questions about paths, with the obstacles of the moment.
 *
 * A search starts out blind to obstacles. Those that its path runs into are outlined, and it tries
 * again. The first path that meets no other is the shortest, however many more there are.
 *
 * An end that is off the mesh by at most twice the radius and one unit moves to the nearest
 * point, and in a tie to the right and then down. So do the ends of a gap, which costs its
 * length, and which an obstacle that lies across it blocks. */
#include "move/step.h"
#include "nav/footing.h"
#include "nav/search.h"

/* A rough search for a goal that is more than so many radii away leans toward that goal. */
static const double far_off = 128;
static const double rough_weight = 1.05;

static bool make_workspace(RnPathfinder *finder, int32_t obstacle_room) {
    int64_t own_vertices = RN_ENDS + (int64_t)obstacle_room * RN_OUTLINE_POINTS;
    int64_t vertices = own_vertices + finder->view.vertices.size;
    if (vertices > INT32_MAX / 2)
        return false;
    RnWorkspace work = {.arena.allocator = finder->arena.allocator, .obstacle_room = obstacle_room};
    work.outlines = rn_new(&work.arena, RnOutline, obstacle_room);
    work.outlined = (RnMarks){rn_new(&work.arena, uint32_t, obstacle_room), 0, obstacle_room};
    work.own_vertices = rn_new_unset(&work.arena, RnVertex, own_vertices);
    work.visited = (RnMarks){rn_new(&work.arena, uint32_t, vertices), 0, (int32_t)vertices};
    work.visits = rn_new(&work.arena, RnVisit, vertices);
    work.heap = (RnHeap){rn_new(&work.arena, RnHeapEntry, vertices),
                         rn_new(&work.arena, int32_t, vertices)};
    work.waypoints = rn_new_unset(&work.arena, RnWaypoint, vertices);
    if (work.arena.failed) {
        rn_arena_free(&work.arena);
        return false;
    }
    rn_arena_free(&finder->work.arena);
    finder->work = work;
    return true;
}

RnPathfinder *rn_pathfinder_new(const RnNav *nav, const RnOverlay *overlay) {
    RnArena arena = {.allocator = nav->arena.allocator};
    RnPathfinder *finder = rn_new(&arena, RnPathfinder, 1);
    if (!finder)
        return NULL;
    *finder = (RnPathfinder){.arena = arena, .nav = nav, .overlay = overlay};
    rn_view_init(&finder->view, &finder->arena, nav);
    rn_memo_init(&finder->memo, &finder->arena, nav);
    rn_shared_init(finder);
    if (!finder->arena.failed && make_workspace(finder, overlay->obstacles.count))
        return finder;
    rn_pathfinder_free(finder);
    return NULL;
}

void rn_pathfinder_free(RnPathfinder *finder) {
    if (!finder)
        return;
    rn_arena_free(&finder->work.arena);
    rn_arena_free(&finder->arena);
}

bool rn_pathfinder_reserve(RnPathfinder *finder, int32_t count) {
    int32_t room = finder->work.obstacle_room;
    return count <= room || make_workspace(finder, count / 2 < room ? 2 * room : count);
}

static void begin(RnPathfinder *finder, const RnMover *mover) {
    finder->mesh = rn_nav_mesh(finder->nav, mover);
    finder->mover = mover;
    finder->weight = 1;
    finder->work.reached = 0;
    finder->outline_count = 0;
    finder->own_vertex_count = RN_ENDS;
    rn_marks_clear(&finder->work.outlined);
}

/* From now on, searches go round the outline just drafted, by its corners. */
static void keep_outline(RnPathfinder *finder, int32_t index, double z) {
    const RnOutline *outline = &finder->work.outlines[finder->outline_count++];
    rn_mark(&finder->work.outlined, index);
    for (int i = 0; i < outline->count; i++) {
        RondaVector corner = outline->points[i];
        RnVertex vertex = {
            .position = corner,
            .before = rn_subtract(outline->points[(i + 1) % outline->count], corner),
            .after = rn_subtract(outline->points[i ? i - 1 : outline->count - 1], corner),
            .polygon = rn_mesh_locate(finder->mesh, (RnPlace){corner, outline->obstacle->layer, z}),
            .crossing = RN_NONE};
        if (vertex.polygon == RN_NONE)
            continue;
        vertex.z = rn_mesh_floor(finder->mesh, finder->overlay->scene, vertex.polygon, corner);
        finder->work.own_vertices[finder->own_vertex_count++] = vertex;
    }
}

/* Outlines the further obstacles that a line runs into, and tells whether there were any. */
static bool meet_obstacles(RnPathfinder *finder, RnPlace from, RnPlace to, bool leaps,
                           bool roughly) {
    RnSegment line = {from.position, to.position};
    int32_t known = finder->outline_count;
    const RnObstacles *obstacles = &finder->overlay->obstacles;
    if (!rn_has_obstacles(obstacles))
        return false;
    double step = finder->mesh->step;
    double margin =
        rn_outline_margin(&(RnObstacle){.radius = obstacles->widest}, finder->mover->radius, step);
    RnObstacleSearch search = rn_search_obstacles(
        obstacles, rn_whole_layer(from.layer), rn_box_grow(rn_box_of(line.from, line.to), margin));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &obstacles->items[i];
        RnOutline *outline = &finder->work.outlines[finder->outline_count];
        RondaVector point;
        if (rn_is_marked(&finder->work.outlined, i) ||
            !rn_line_grazes(line, obstacle->core, obstacle->radius + margin + step,
                            obstacles->scale, &point) ||
            (roughly && rn_can_be_skirted(finder->overlay, obstacle, margin + step)))
            continue;
        rn_outline_build(outline, obstacle, finder->mover->radius, step);
        RnSlice body = rn_heights_beside(finder, obstacle, from, to, leaps);
        if (rn_outline_blocks(outline, line) && rn_obstacle_is_in(obstacle, body))
            keep_outline(finder, i, body.low);
    }
    return finder->outline_count > known;
}

/* A place that needs no moving keeps its exact position, though its vertex is on the lattice. */
static bool stand(RnPathfinder *finder, RnPlace *place, RnVertex *vertex) {
    double reach = rn_footing_reach(finder->overlay->scene, finder->mover->radius);
    RnFooting footing;
    do
        footing = rn_nearest_footing(finder->mesh, finder->overlay, finder->work.outlines,
                                     finder->outline_count, *place, reach);
    while (footing.polygon != RN_NONE &&
           meet_obstacles(finder, footing.place, footing.place, true, false));
    if (footing.polygon == RN_NONE)
        return false;
    *vertex = (RnVertex){footing.place.position, .z = footing.place.z, .polygon = footing.polygon,
                         .crossing = RN_NONE};
    place->z = rn_is_spatial(finder->mesh) ? vertex->z : place->z;
    if (!rn_same(vertex->position, rn_snap(place->position, finder->mesh->step)))
        place->position = vertex->position;
    return true;
}

bool rn_find_footing(RnPathfinder *finder, const RnMover *mover, RnPlace *place) {
    RnVertex vertex;
    begin(finder, mover);
    return stand(finder, place, &vertex);
}

bool rn_path_exists(RnPathfinder *finder, const RnMover *mover, RnPlace from, RnPlace to) {
    RnVertex ends[2];
    begin(finder, mover);
    return stand(finder, &from, &ends[0]) && stand(finder, &to, &ends[1]) &&
           rn_view_connects(&finder->view, finder->mesh, ends[0].polygon, ends[1].polygon,
                            rn_takes_jumps(finder));
}

static int32_t gap_between(const RnPathfinder *finder, int32_t from, int32_t to) {
    int32_t crossing = from == RN_NONE ? RN_NONE : rn_vertex(finder, from)->crossing;
    const RnCrossing *crossings = finder->mesh->crossings.items;
    return crossing != RN_NONE && crossings[crossing].to == to ? crossings[crossing].gap : RN_NONE;
}

/* Whether a waypoint could go with no change to the path. */
static bool is_needless(RnWaypoint before, RnWaypoint point, RnWaypoint after) {
    return point.passage.kind == RN_STRAIGHT && after.passage.kind == RN_STRAIGHT &&
           rn_is_between(before.place.position, point.place.position, after.place.position);
}

static RnPlace place_of(const RnPathfinder *finder, int32_t index) {
    return rn_vertex_place(finder, rn_vertex(finder, index));
}

/* Writes the path that the search found, from its goal backward. Returns its first waypoint. */
static RnWaypoint *trace_back(const RnPathfinder *finder, RnWaypoint *end, bool *one_way) {
    RnWaypoint *first = end;
    *one_way = false;
    for (int32_t index = finder->mesh->vertices.count + RN_GOAL; index != RN_NONE;) {
        int32_t from = finder->work.visits[index].from;
        int32_t gap = gap_between(finder, from, index);
        *one_way |= gap != RN_NONE && gap_between(finder, index, from) == RN_NONE;
        RnWaypoint point = {place_of(finder, index), {gap == RN_NONE ? RN_STRAIGHT : RN_JUMP}, gap};
        if (gap == RN_FOUND_JUMP)
            point = (RnWaypoint){point.place,
                                 rn_jump_between(finder->overlay->scene, finder->mover,
                                                 place_of(finder, from), point.place),
                                 RN_NONE};
        if (end - first >= 2 && is_needless(point, first[0], first[1]))
            first++;
        *--first = point;
        index = from;
    }
    return first;
}

static bool path_meets_obstacles(RnPathfinder *finder, const RnWaypoint *point,
                                 const RnWaypoint *end, bool roughly) {
    bool met = false;
    for (; point + 1 < end; point++) {
        RnPlace from = point[0].place;
        bool leaps = point[1].passage.kind != RN_STRAIGHT;
        met |= meet_obstacles(finder, from, point[1].place, leaps, roughly);
        from.layer = point[1].place.layer;
        if (from.layer != point[0].place.layer)
            met |= meet_obstacles(finder, from, point[1].place, leaps, roughly);
    }
    return met;
}

/* With distances, it tries those first: they know of no obstacle, so they serve if it meets none.
 */
static RnPath find_path(RnPathfinder *finder, RnDistances *distances, const RnMover *mover,
                        RnPlace from, RnPlace to, bool roughly) {
    begin(finder, mover);
    if (roughly && rn_distance(from.position, to.position) > far_off * mover->radius)
        finder->weight = rough_weight;
    RnVertex *ends = finder->work.own_vertices;
    if (!stand(finder, &from, &ends[RN_START]) || !stand(finder, &to, &ends[RN_GOAL]) ||
        !rn_view_connects(&finder->view, finder->mesh, ends[RN_START].polygon,
                          ends[RN_GOAL].polygon, rn_takes_jumps(finder)))
        return (RnPath){0};

    RnWaypoint *end = finder->work.waypoints + finder->work.visited.size;
    RnWaypoint *first;
    bool one_way;
    do {
        bool shares = distances && !finder->outline_count;
        if (!(shares ? rn_search_shared(finder, distances) : rn_search_path(finder)))
            return (RnPath){0};
        first = trace_back(finder, end, &one_way);
    } while (path_meets_obstacles(finder, first, end, roughly));

    first->place.position = from.position;
    end[-1].place.position = to.position;
    RnPath path = {.points = first, .count = (int32_t)(end - first), .one_way = one_way};
    for (int32_t i = 1; i < path.count; i++)
        path.length += rn_places_apart(first[i - 1].place, first[i].place);
    return path;
}

RnPath rn_find_path(RnPathfinder *finder, const RnMover *mover, RnPlace from, RnPlace to) {
    return find_path(finder, NULL, mover, from, to, false);
}

RnPath rn_find_shared_path(RnPathfinder *finder, int slot, const RnMover *mover, RnPlace from,
                           RnPlace to) {
    return find_path(finder, &finder->shared[slot], mover, from, to, false);
}

RnPath rn_find_rough_path(RnPathfinder *finder, int slot, const RnMover *mover, RnPlace from,
                          RnPlace to) {
    return find_path(finder, slot == RN_NONE ? NULL : &finder->shared[slot], mover, from, to, true);
}

double rn_pathfinder_effort(const RnPathfinder *finder) {
    return rn_min(1, (double)finder->work.reached / (finder->mesh->vertices.count + RN_ENDS));
}
