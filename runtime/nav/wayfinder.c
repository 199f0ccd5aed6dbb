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
    work.own_stops = rn_new(&work.arena, RnVertex, own_stops);
    work.visited = (RnMarks){rn_new(&work.arena, uint32_t, stops), 0, (int32_t)stops};
    work.visits = rn_new(&work.arena, RnVisit, stops);
    work.heap = rn_new(&work.arena, RnPending, stops);
    work.waypoints = rn_new(&work.arena, RnWaypoint, stops);
    if (work.arena.failed) {
        rn_arena_free(&work.arena);
        return false;
    }
    rn_arena_free(&finder->work.arena);
    finder->work = work;
    return true;
}

RnWayfinder *rn_wayfinder_new(const RnNav *nav) {
    RnArena arena = {.allocator = nav->arena.allocator};
    RnWayfinder *finder = rn_new(&arena, RnWayfinder, 1);
    if (!finder)
        return NULL;
    *finder = (RnWayfinder){.arena = arena, .nav = nav};
    rn_view_init(&finder->view, &finder->arena, nav);
    rn_memo_init(&finder->memo, &finder->arena, nav);
    rn_shared_init(finder);
    if (!finder->arena.failed && make_workspace(finder, 0))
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

bool rn_wayfinder_set_obstacles(RnWayfinder *finder, const RnObstacle *obstacles, int32_t count) {
    int32_t room = finder->work.obstacle_room;
    if (count > room && !make_workspace(finder, count / 2 < room ? 2 * room : count))
        return false;
    finder->obstacles = obstacles;
    finder->obstacle_count = count;
    return true;
}

static void begin(RnWayfinder *finder, double radius) {
    finder->mesh = rn_nav_mesh(finder->nav, radius);
    finder->radius = radius;
    finder->outline_count = 0;
    finder->own_stop_count = RN_ENDS;
    rn_marks_clear(&finder->work.outlined);
}

/* An obstacle's outline, in the first free place, if it is new and may reach into a box. */
static const RnOutline *draft_outline(RnWayfinder *finder, int32_t index, RnSymbol layer,
                                      RnBox box) {
    const RnObstacle *obstacle = &finder->obstacles[index];
    RnWorkspace *work = &finder->work;
    if (!obstacle->count || obstacle->layer != layer || rn_is_marked(&work->outlined, index) ||
        !rn_boxes_meet(box, rn_outline_box(obstacle, finder->radius, finder->mesh->step)))
        return NULL;
    RnOutline *outline = &work->outlines[finder->outline_count];
    rn_outline_build(outline, obstacle, finder->radius, finder->mesh->step);
    return outline;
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
    for (int32_t i = 0; i < finder->obstacle_count; i++) {
        const RnOutline *outline = draft_outline(finder, i, layer, rn_box_of(line.from, line.to));
        if (outline && rn_outline_blocks(outline, line))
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
        footing = rn_nearest_footing(finder->mesh, finder->work.outlines, finder->outline_count,
                                     *place, reach);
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

bool rn_step_meets_obstacle(RnWayfinder *finder, double radius, RnPlace from, RondaVector to) {
    begin(finder, radius);
    double step = finder->mesh->step;
    return meet_obstacles(finder, from.layer,
                          (RnSegment){rn_snap(from.position, step), rn_snap(to, step)});
}

bool rn_way_is_straight(RnWayfinder *finder, double radius, RnPlace from, RondaVector to) {
    begin(finder, radius);
    const RnMesh *mesh = finder->mesh;
    RnSegment line = {rn_snap(from.position, mesh->step), rn_snap(to, mesh->step)};
    RnVertex start = free_point(line.from, rn_mesh_locate(mesh, (RnPlace){line.from, from.layer}));
    RnVertex end = free_point(line.to, rn_mesh_locate(mesh, (RnPlace){line.to, from.layer}));
    return start.polygon != RN_NONE && end.polygon != RN_NONE &&
           rn_view_is_clear(&finder->view, mesh, &start, &end) &&
           !meet_obstacles(finder, from.layer, line);
}

static int32_t gap_between(const RnWayfinder *finder, int32_t from, int32_t to) {
    int32_t crossing = from == RN_NONE ? RN_NONE : rn_stop(finder, from)->crossing;
    const RnCrossing *crossings = finder->mesh->crossings.items;
    return crossing != RN_NONE && crossings[crossing].to == to ? crossings[crossing].gap : RN_NONE;
}

/* Whether a waypoint could go with no change to the way. */
static bool is_needless(RnWaypoint before, RnWaypoint point, RnWaypoint after) {
    return point.gap == RN_NONE && after.gap == RN_NONE &&
           rn_is_between(before.position, point.position, after.position);
}

/* Writes the way that the search found, from its goal backward. Returns its first waypoint. */
static RnWaypoint *trace_back(const RnWayfinder *finder, RnWaypoint *end) {
    RnWaypoint *first = end;
    for (int32_t index = finder->mesh->stops.count + RN_GOAL; index != RN_NONE;) {
        const RnVertex *stop = rn_stop(finder, index);
        int32_t from = finder->work.visits[index].from;
        RnWaypoint point = {stop->position, rn_stop_layer(finder, stop),
                            gap_between(finder, from, index)};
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
        RnSegment leg = {point[0].position, point[1].position};
        met |= meet_obstacles(finder, point[0].layer, leg);
        if (point[1].layer != point[0].layer)
            met |= meet_obstacles(finder, point[1].layer, leg);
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

    first->position = from.position;
    end[-1].position = to.position;
    RnWay way = {.points = first, .count = (int32_t)(end - first)};
    for (int32_t i = 1; i < way.count; i++)
        way.length += rn_distance(first[i - 1].position, first[i].position);
    return way;
}

RnWay rn_find_way(RnWayfinder *finder, double radius, RnPlace from, RnPlace to) {
    return find_way(finder, NULL, radius, from, to);
}

RnWay rn_find_shared_way(RnWayfinder *finder, int slot, double radius, RnPlace from, RnPlace to) {
    return find_way(finder, &finder->shared[slot], radius, from, to);
}
