/* Answering questions about ways, with the obstacles of the moment.
 *
 * A search starts out blind to obstacles. Those that its way runs into are outlined, and it tries
 * again. The first way that meets no other is the shortest, however many more there are. */
#include "nav/footing.h"
#include "nav/search.h"

static bool make_workspace(RnWayfinder *finder, int32_t obstacle_room) {
    int64_t own_stops = RN_ENDS + (int64_t)obstacle_room * RN_OUTLINE_POINTS;
    int64_t stops = own_stops + finder->view.stops.size;
    if (stops > INT32_MAX / 2)
        return false;
    RnWorkspace work = {.arena.allocator = finder->arena.allocator, .obstacle_room = obstacle_room};
    work.outlines = rn_new(&work.arena, RnOutline, obstacle_room);
    work.outlined = (RnMarks){rn_new(&work.arena, uint32_t, obstacle_room), 0, obstacle_room};
    work.own_stops = rn_new_unset(&work.arena, RnVertex, own_stops);
    work.visited = (RnMarks){rn_new(&work.arena, uint32_t, stops), 0, (int32_t)stops};
    work.visits = rn_new(&work.arena, RnVisit, stops);
    work.heap =
        (RnHeap){rn_new(&work.arena, RnHeapEntry, stops), rn_new(&work.arena, int32_t, stops)};
    work.waypoints = rn_new_unset(&work.arena, RnWaypoint, stops);
    if (work.arena.failed) {
        rn_arena_free(&work.arena);
        return false;
    }
    rn_arena_free(&finder->work.arena);
    finder->work = work;
    return true;
}

RnWayfinder *rn_wayfinder_new(const RnNav *nav, const RnOverlay *overlay) {
    RnArena arena = {.allocator = nav->arena.allocator};
    RnWayfinder *finder = rn_new(&arena, RnWayfinder, 1);
    if (!finder)
        return NULL;
    *finder = (RnWayfinder){.arena = arena, .nav = nav, .overlay = overlay};
    rn_view_init(&finder->view, &finder->arena, nav);
    rn_memo_init(&finder->memo, &finder->arena, nav);
    rn_shared_init(finder);
    if (!finder->arena.failed && make_workspace(finder, overlay->obstacles.count))
        return finder;
    rn_wayfinder_free(finder);
    return NULL;
}

void rn_wayfinder_free(RnWayfinder *finder) {
    if (!finder)
        return;
    rn_arena_free(&finder->work.arena);
    rn_arena_free(&finder->arena);
}

bool rn_wayfinder_reserve(RnWayfinder *finder, int32_t count) {
    int32_t room = finder->work.obstacle_room;
    return count <= room || make_workspace(finder, count / 2 < room ? 2 * room : count);
}

static void begin(RnWayfinder *finder, double radius) {
    finder->mesh = rn_nav_mesh(finder->nav, radius);
    finder->radius = radius;
    finder->outline_count = 0;
    finder->own_stop_count = RN_ENDS;
    rn_marks_clear(&finder->work.outlined);
}

/* From now on, searches go round the outline just drafted, by its corners. */
static void keep_outline(RnWayfinder *finder, int32_t index) {
    const RnOutline *outline = &finder->work.outlines[finder->outline_count++];
    rn_mark(&finder->work.outlined, index);
    for (int i = 0; i < outline->count; i++) {
        RondaVector corner = outline->points[i];
        RnVertex stop = {.position = corner,
                         .before = rn_subtract(outline->points[(i + 1) % outline->count], corner),
                         .after =
                             rn_subtract(outline->points[i ? i - 1 : outline->count - 1], corner),
                         .polygon = rn_mesh_locate(finder->mesh, (RnPlace){corner, outline->layer}),
                         .crossing = RN_NONE};
        if (stop.polygon != RN_NONE)
            finder->work.own_stops[finder->own_stop_count++] = stop;
    }
}

/* Outlines the further obstacles that a line runs into, and tells whether there were any. */
static bool meet_obstacles(RnWayfinder *finder, RnSymbol layer, RnSegment line) {
    int32_t known = finder->outline_count;
    const RnObstacles *obstacles = &finder->overlay->obstacles;
    if (!rn_has_obstacles(obstacles))
        return false;
    double step = finder->mesh->step;
    double margin =
        rn_outline_margin(&(RnObstacle){.radius = obstacles->widest}, finder->radius, step);
    RnObstacleSearch search =
        rn_search_obstacles(obstacles, layer, rn_box_grow(rn_box_of(line.from, line.to), margin));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &obstacles->items[i];
        RnOutline *outline = &finder->work.outlines[finder->outline_count];
        RondaVector point;
        if (rn_is_marked(&finder->work.outlined, i) ||
            !rn_line_grazes(line, obstacle->core, obstacle->radius + margin + step, &point))
            continue;
        rn_outline_build(outline, obstacle, finder->radius, step);
        if (rn_outline_blocks(outline, line))
            keep_outline(finder, i);
    }
    return finder->outline_count > known;
}

static RnVertex free_point(RondaVector position, int32_t polygon) {
    return (RnVertex){.position = position, .polygon = polygon, .crossing = RN_NONE};
}

/* A place that needs no moving keeps its exact position, though its stop is on the lattice. */
static bool stand(RnWayfinder *finder, RnPlace *place, RnVertex *stop) {
    double reach = rn_footing_reach(finder->radius);
    RnFooting footing;
    do
        footing = rn_nearest_footing(finder->mesh, finder->overlay, finder->work.outlines,
                                     finder->outline_count, *place, reach);
    while (footing.polygon != RN_NONE &&
           meet_obstacles(finder, place->layer,
                          (RnSegment){footing.place.position, footing.place.position}));
    if (footing.polygon == RN_NONE)
        return false;
    *stop = free_point(footing.place.position, footing.polygon);
    if (!rn_same(stop->position, rn_snap(place->position, finder->mesh->step)))
        place->position = stop->position;
    return true;
}

bool rn_find_footing(RnWayfinder *finder, double radius, RnPlace *place) {
    RnVertex stop;
    begin(finder, radius);
    return stand(finder, place, &stop);
}

bool rn_way_exists(RnWayfinder *finder, double radius, RnPlace from, RnPlace to) {
    RnVertex ends[2];
    begin(finder, radius);
    return stand(finder, &from, &ends[0]) && stand(finder, &to, &ends[1]) &&
           rn_view_connects(&finder->view, finder->mesh, ends[0].polygon, ends[1].polygon);
}

static int32_t gap_between(const RnWayfinder *finder, int32_t from, int32_t to) {
    int32_t crossing = from == RN_NONE ? RN_NONE : rn_stop(finder, from)->crossing;
    const RnCrossing *crossings = finder->mesh->crossings.items;
    return crossing != RN_NONE && crossings[crossing].to == to ? crossings[crossing].gap : RN_NONE;
}

/* Whether a waypoint could go with no change to the way. */
static bool is_needless(RnWaypoint before, RnWaypoint point, RnWaypoint after) {
    return point.gap == RN_NONE && after.gap == RN_NONE &&
           rn_is_between(before.place.position, point.place.position, after.place.position);
}

/* Writes the way that the search found, from its goal backward. Returns its first waypoint. */
static RnWaypoint *trace_back(const RnWayfinder *finder, RnWaypoint *end) {
    RnWaypoint *first = end;
    for (int32_t index = finder->mesh->stops.count + RN_GOAL; index != RN_NONE;) {
        const RnVertex *stop = rn_stop(finder, index);
        int32_t from = finder->work.visits[index].from;
        int32_t gap = gap_between(finder, from, index);
        RnWaypoint point = {{stop->position, rn_stop_layer(finder, stop)},
                            {gap == RN_NONE ? RN_STRAIGHT : RN_JUMP},
                            gap};
        if (end - first >= 2 && is_needless(point, first[0], first[1]))
            first++;
        *--first = point;
        index = from;
    }
    return first;
}

static bool way_meets_obstacles(RnWayfinder *finder, const RnWaypoint *point,
                                const RnWaypoint *end) {
    bool met = false;
    for (; point + 1 < end; point++) {
        RnSegment leg = {point[0].place.position, point[1].place.position};
        met |= meet_obstacles(finder, point[0].place.layer, leg);
        if (point[1].place.layer != point[0].place.layer)
            met |= meet_obstacles(finder, point[1].place.layer, leg);
    }
    return met;
}

/* With distances, it tries those first: they know of no obstacle, so they serve if it meets none.
 */
static RnWay find_way(RnWayfinder *finder, RnDistances *distances, double radius, RnPlace from,
                      RnPlace to) {
    begin(finder, radius);
    RnVertex *ends = finder->work.own_stops;
    if (!stand(finder, &from, &ends[RN_START]) || !stand(finder, &to, &ends[RN_GOAL]) ||
        !rn_view_connects(&finder->view, finder->mesh, ends[RN_START].polygon,
                          ends[RN_GOAL].polygon))
        return (RnWay){0};

    RnWaypoint *end = finder->work.waypoints + finder->work.visited.size;
    RnWaypoint *first;
    do {
        bool shares = distances && !finder->outline_count;
        if (!(shares ? rn_search_shared(finder, distances) : rn_search_way(finder)))
            return (RnWay){0};
        first = trace_back(finder, end);
    } while (way_meets_obstacles(finder, first, end));

    first->place.position = from.position;
    end[-1].place.position = to.position;
    RnWay way = {.points = first, .count = (int32_t)(end - first)};
    for (int32_t i = 1; i < way.count; i++) {
        way.length += rn_distance(first[i - 1].place.position, first[i].place.position);
        way.one_way |= first[i].gap != RN_NONE;
    }
    return way;
}

RnWay rn_find_way(RnWayfinder *finder, double radius, RnPlace from, RnPlace to) {
    return find_way(finder, NULL, radius, from, to);
}

RnWay rn_find_shared_way(RnWayfinder *finder, int slot, double radius, RnPlace from, RnPlace to) {
    return find_way(finder, &finder->shared[slot], radius, from, to);
}
