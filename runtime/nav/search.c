/* The shortest path from vertex to vertex, by A*.
 *
 * A shortest path is a string pulled taut: it turns only at corners, and only around them. So from
 * each corner the search follows just the lines that graze another and bend the right way. Those
 * lines are found on first need and then remembered, so a level pays only for where bodies go. */
#include "nav/search.h"

enum {
    MEMO_PER_VERTEX = 48,
};

/* The vertex that the search is leaving. */
typedef struct Departure {
    int32_t index;
    const RnVertex *vertex;
    double length;
    int side;            /* That a corner is on; 0 at a free point. */
    RondaVector bending; /* The path goes on to the left of this, or any way if it is zero. */
} Departure;

void rn_memo_init(RnMemo *memo, RnArena *arena, const RnNav *nav) {
    double room = 2;
    for (int i = 0; i < nav->mesh_count; i++) {
        memo->starts[i] = rn_new(arena, int32_t, 2 * nav->meshes[i].vertices.count);
        room += (double)MEMO_PER_VERTEX * nav->meshes[i].vertices.count;
    }
    memo->used = 1;
    memo->room = (int32_t)rn_min(room, INT32_MAX);
    memo->lists = rn_new(arena, int32_t, memo->room);
}

static void forget(RnMemo *memo, const RnNav *nav) {
    for (int i = 0; i < nav->mesh_count; i++)
        memset(memo->starts[i], 0, 2 * (size_t)nav->meshes[i].vertices.count * sizeof(int32_t));
    memo->used = 1;
}

static int32_t *memo_entry(const RnPathfinder *finder, int32_t vertex, int side) {
    return &finder->memo.starts[finder->mesh - finder->nav->meshes][2 * vertex + (side > 0)];
}

/* Open hills have many polygons to look across. So the start first looks only where a short path
 * could lead, and waits in the heap to look further if none is found. */
static int32_t look_from_start(RnPathfinder *finder, const Departure *from, int32_t *found) {
    RondaVector goal = finder->work.own_vertices[RN_GOAL].position;
    double most = rn_distance(from->vertex->position, goal) + finder->detour;
    bool partial;
    int32_t count =
        rn_view_toward(&finder->view, finder->mesh, from->vertex, goal, most, found, &partial);
    finder->detour *= 8;
    if (partial)
        rn_heap_offer(&finder->work.heap, from->index, most);
    return count;
}

/* The mesh's vertices that come next, as a count and a list. */
static const int32_t *vertices_in_view(RnPathfinder *finder, const Departure *from) {
    RnMemo *memo = &finder->memo;
    const RnMesh *mesh = finder->mesh;
    bool lasts = from->index < mesh->vertices.count;
    int32_t *start = lasts ? memo_entry(finder, from->index, from->side) : NULL;
    if (start && *start)
        return &memo->lists[*start];

    if (memo->room - memo->used <= mesh->vertices.count)
        forget(memo, finder->nav);
    int32_t *list = &memo->lists[memo->used];
    bool is_start = from->index == mesh->vertices.count + RN_START && !finder->backward;
    list[0] = is_start && rn_is_spatial(mesh)
                  ? look_from_start(finder, from, list + 1)
                  : rn_view_vertices(&finder->view, mesh, from->vertex, from->side, list + 1);
    if (start) {
        *start = memo->used;
        memo->used += list[0] + 1;
    }
    return list;
}

static double span_of(const RnVertex *from, const RnVertex *to) {
    return rn_distance3(rn_point(from->position, from->z), rn_point(to->position, to->z));
}

static bool is_shorter(const RnWorkspace *work, int32_t vertex, double length) {
    return !rn_is_marked(&work->visited, vertex) || length < work->visits[vertex].length;
}

static void note(RnWorkspace *work, int32_t vertex, int32_t from, double length) {
    if (rn_mark(&work->visited, vertex)) {
        work->heap.slots[vertex] = RN_NONE;
        work->reached++;
    }
    work->visits[vertex] = (RnVisit){length, from};
}

static void reach(RnPathfinder *finder, int32_t vertex, int32_t from, double length) {
    RnWorkspace *work = &finder->work;
    note(work, vertex, from, length);
    double rest =
        finder->backward ? 0 : span_of(rn_vertex(finder, vertex), &work->own_vertices[RN_GOAL]);
    rn_heap_offer(&work->heap, vertex, length + finder->weight * rest);
}

/* Whether it is remembered that a corner, reached in this direction, leads nowhere. Leaving it
 * would do nothing, so knowing this saves time and changes no answer. */
static bool is_dead_end(const RnPathfinder *finder, int32_t index, RondaVector came) {
    const RnVertex *vertices = finder->mesh->vertices.items;
    const RnVertex *corner = &vertices[index];
    int side = rn_passing_side(corner, came);
    int32_t start = *memo_entry(finder, index, side);
    if (!side || !start || finder->outline_count)
        return false;
    const int32_t *list = &finder->memo.lists[start];
    if (list[0] &&
        side * rn_cross(came, rn_subtract(vertices[list[1]].position, corner->position)) >= 0)
        return false;
    if (finder->backward)
        return true;
    RondaVector to_goal =
        rn_subtract(finder->work.own_vertices[RN_GOAL].position, corner->position);
    return side * rn_cross(came, to_goal) < 0 || rn_passing_side(corner, to_goal) != side;
}

RnSlice rn_heights_beside(RnPathfinder *finder, const RnObstacle *obstacle, RnPlace from,
                          RnPlace to, bool leaps) {
    const RnMesh *mesh = finder->mesh;
    RnSegment line = {from.position, to.position};
    int32_t polygon = rn_is_spatial(mesh) && !leaps ? rn_mesh_locate(mesh, from) : RN_NONE;
    if (polygon != RN_NONE) {
        double share;
        RondaVector point;
        if (rn_segments_meet(line, obstacle->core, &share))
            point = rn_mix(line.from, line.to, share);
        else
            rn_segments_gap(obstacle->core, line, &point);
        polygon = rn_view_polygon_at(&finder->view, mesh, polygon, line, point);
        from.z = to.z = rn_mesh_floor(mesh, finder->overlay->scene, polygon, point);
    }
    return rn_slice(from, to, mesh->body.height);
}

static bool is_blocked(RnPathfinder *finder, const RnVertex *from, const RnVertex *to, bool leaps) {
    for (int32_t i = 0; i < finder->outline_count; i++) {
        const RnOutline *outline = &finder->work.outlines[i];
        if (rn_outline_blocks(outline, (RnSegment){from->position, to->position}) &&
            rn_obstacle_is_in(outline->obstacle,
                              rn_heights_beside(finder, outline->obstacle,
                                                rn_vertex_place(finder, from),
                                                rn_vertex_place(finder, to), leaps)))
            return true;
    }
    return false;
}

static void walk_to_mesh_vertices(RnPathfinder *finder, const Departure *from) {
    const int32_t *list = vertices_in_view(finder, from);
    for (int32_t i = 1; i <= list[0]; i++) {
        const RnVertex *to = &finder->mesh->vertices.items[list[i]];
        RondaVector direction = rn_subtract(to->position, from->vertex->position);
        if (rn_cross(from->bending, direction) < 0)
            break;
        double length = from->length + span_of(from->vertex, to);
        if (!is_shorter(&finder->work, list[i], length) ||
            is_blocked(finder, from->vertex, to, false))
            continue;
        if (is_dead_end(finder, list[i], direction))
            note(&finder->work, list[i], from->index, length);
        else
            reach(finder, list[i], from->index, length);
    }
}

static void walk_to_own_vertices(RnPathfinder *finder, const Departure *from) {
    for (int32_t i = RN_GOAL; i < finder->own_vertex_count; i++) {
        const RnVertex *to = &finder->work.own_vertices[i];
        RondaVector direction = rn_subtract(to->position, from->vertex->position);
        if (rn_cross(from->bending, direction) < 0 ||
            rn_passing_side(from->vertex, direction) != from->side ||
            (rn_is_corner(to) && !rn_passing_side(to, direction)))
            continue;
        int32_t index = finder->mesh->vertices.count + i;
        double length = from->length + span_of(from->vertex, to);
        if (is_shorter(&finder->work, index, length) &&
            !is_blocked(finder, from->vertex, to, false) &&
            rn_view_is_clear(&finder->view, finder->mesh, from->vertex, to))
            reach(finder, index, from->index, length);
    }
}

static int32_t vertex_across(const RnMesh *mesh, const RnVertex *vertex) {
    return vertex->crossing == RN_NONE ? RN_NONE : mesh->crossings.items[vertex->crossing].to;
}

/* The vertex from which a gap leads to this one. A gap's ends are numbered one after the other. */
static int32_t vertex_behind(const RnMesh *mesh, int32_t index) {
    for (int32_t other = index - 1; other <= index + 1; other += 2)
        if (other >= 0 && other < mesh->vertices.count &&
            vertex_across(mesh, &mesh->vertices.items[other]) == index)
            return other;
    return RN_NONE;
}

/* A jump that was found must save more than the height of the body, to be worth taking. */
static void cross_gap(RnPathfinder *finder, const Departure *from) {
    int32_t index = finder->backward ? vertex_behind(finder->mesh, from->index)
                                     : vertex_across(finder->mesh, from->vertex);
    if (index == RN_NONE)
        return;
    const RnVertex *to = rn_vertex(finder, index);
    int32_t crossing = (finder->backward ? to : from->vertex)->crossing;
    bool found = finder->mesh->crossings.items[crossing].gap == RN_FOUND_JUMP;
    double length =
        from->length + span_of(from->vertex, to) + (found ? finder->mesh->body.height : 0);
    if ((!found || rn_takes_jumps(finder)) && is_shorter(&finder->work, index, length) &&
        !is_blocked(finder, from->vertex, to, true) && !is_blocked(finder, to, from->vertex, true))
        reach(finder, index, from->index, length);
}

static void leave(RnPathfinder *finder, int32_t index) {
    const RnVisit *visit = &finder->work.visits[index];
    Departure from = {.index = index, .vertex = rn_vertex(finder, index), .length = visit->length};
    if (rn_is_corner(from.vertex)) {
        RondaVector came =
            rn_subtract(from.vertex->position, rn_vertex(finder, visit->from)->position);
        from.side = rn_passing_side(from.vertex, came);
        from.bending = rn_scale(came, from.side);
    }
    cross_gap(finder, &from);
    if (!finder->backward)
        walk_to_own_vertices(finder, &from);
    walk_to_mesh_vertices(finder, &from);
}

bool rn_search_path(RnPathfinder *finder) {
    RnWorkspace *work = &finder->work;
    const RnVertex *ends = work->own_vertices;
    int32_t start = finder->mesh->vertices.count + RN_START;
    int32_t goal = finder->mesh->vertices.count + RN_GOAL;
    rn_marks_clear(&work->visited);
    finder->work.heap.count = 0;
    finder->detour = span_of(&ends[RN_START], &ends[RN_GOAL]) / 64 + finder->mesh->radius;
    reach(finder, start, RN_NONE, 0);

    if (!is_blocked(finder, &ends[RN_START], &ends[RN_GOAL], false) &&
        rn_view_is_clear(&finder->view, finder->mesh, &ends[RN_START], &ends[RN_GOAL])) {
        work->visits[goal].from = start;
        return true;
    }
    while (finder->work.heap.count) {
        int32_t vertex = rn_heap_pop(&finder->work.heap);
        if (vertex == goal)
            return true;
        leave(finder, vertex);
    }
    return false;
}

void rn_search_backward(RnPathfinder *finder) {
    rn_marks_clear(&finder->work.visited);
    finder->work.heap.count = 0;
    finder->backward = true;
    reach(finder, finder->mesh->vertices.count + RN_START, RN_NONE, 0);
    while (finder->work.heap.count)
        leave(finder, rn_heap_pop(&finder->work.heap));
    finder->backward = false;
}
