/* Finding jumps and drops: straight out from points along a mesh's edge, the shortest first.
 *
 * One is kept only if it saves a long way round, counting those that have been kept before. That
 * joins islands, and keeps jumps few and far apart. Each is sought from its upper end. */
#include "bake/jumps.h"

#include "bake/arc.h"
#include "base/array.h"
#include "base/heap.h"
#include "base/marks.h"

enum {
    MOST_LENGTHS = 16, /* That are tried from each point. */
};

/* In radii. */
static const double spacing = 4;
static const double least_saving = 30;

/* In heights of the body: how much further it drops than it can jump back. */
static const double extra_drop = 1.5;

typedef struct Landing {
    RnPlace place;
    int32_t polygon;
} Landing;

typedef struct Brink {
    Landing start;
    RondaVector outward;
    double reach;    /* How far it is to a wall, at the top of the head. */
    Landing settled; /* The last floor that needs no more jumps from here. */
} Brink;

/* One way over a jump that has been kept. */
typedef struct KeptLeap {
    RondaVector from;
    Landing to;
    int32_t next; /* From the same polygon, plus one. */
} KeptLeap;

typedef struct Arrival {
    RondaVector point;
    double length;
} Arrival;

typedef struct JumpFinder {
    const RnMesh *mesh;
    const RnScene *scene;
    const RnMover *body;
    RN_ARRAY(Brink) brinks;
    RN_ARRAY(KeptLeap) leaps;
    int32_t *first_leap; /* By polygon, plus one. */
    GArray *ends;

    RnMarks visited; /* The search for a way round, by polygon. */
    Arrival *arrivals;
    RnHeap heap;
    RondaVector goal;
    double most;
} JumpFinder;

/* The way round. */

static void arrive(JumpFinder *finder, int32_t polygon, RondaVector point, double length) {
    double whole = length + rn_distance(point, finder->goal);
    if (whole > finder->most || !rn_mark(&finder->visited, polygon))
        return;
    finder->arrivals[polygon] = (Arrival){point, length};
    finder->heap.slots[polygon] = RN_NONE;
    rn_heap_offer(&finder->heap, polygon, whole);
}

static void leave(JumpFinder *finder, int32_t index) {
    const RnPolygon *polygon = &finder->mesh->polygons.items[index];
    Arrival here = finder->arrivals[index];
    for (int side = 0; side < polygon->count; side++) {
        if (polygon->neighbours[side] == RN_NONE)
            continue;
        RondaVector point = rn_segment_nearest(rn_polygon_side(polygon, side), here.point);
        arrive(finder, polygon->neighbours[side], point,
               here.length + rn_distance(here.point, point));
    }
    for (int32_t i = finder->first_leap[index]; i; i = finder->leaps.items[i - 1].next) {
        const KeptLeap *leap = &finder->leaps.items[i - 1];
        RondaVector end = leap->to.place.position;
        arrive(finder, leap->to.polygon, end,
               here.length + rn_distance(here.point, leap->from) + rn_distance(leap->from, end));
    }
}

/* A rough search, which enters each polygon once, at its nearest point. */
static bool saves_a_long_way(JumpFinder *finder, Landing from, Landing to) {
    finder->goal = to.place.position;
    finder->most =
        rn_distance(from.place.position, finder->goal) + least_saving * finder->body->radius;
    rn_marks_clear(&finder->visited);
    finder->heap.count = 0;
    arrive(finder, from.polygon, from.place.position, 0);
    while (finder->heap.count && !rn_is_marked(&finder->visited, to.polygon))
        leave(finder, rn_heap_pop(&finder->heap));
    return !rn_is_marked(&finder->visited, to.polygon);
}

/* Trying a jump. */

static bool can_rise(const JumpFinder *finder, Landing from, Landing to) {
    return to.place.z - from.place.z <= finder->body->jump_height;
}

static bool is_wanted(JumpFinder *finder, Landing from, Landing to) {
    return can_rise(finder, from, to) && saves_a_long_way(finder, from, to);
}

static void keep_end(JumpFinder *finder, Landing from, Landing to) {
    RondaPoint end = rn_point_of(from.place);
    g_array_append_val(finder->ends, end);
    if (!can_rise(finder, from, to))
        return;
    array_push(&finder->leaps,
               (KeptLeap){from.place.position, to, finder->first_leap[from.polygon]});
    finder->first_leap[from.polygon] = finder->leaps.count;
}

static Landing landing_at(const JumpFinder *finder, int32_t polygon, RondaVector point) {
    const RnMesh *mesh = finder->mesh;
    double z = rn_mesh_floor(mesh, finder->scene, polygon, point);
    return (Landing){{point, .z = round(z / mesh->step) * mesh->step}, polygon};
}

static bool is_worth_trying(const JumpFinder *finder, const Brink *brink, int32_t polygon,
                            RondaVector point) {
    const RnMover *body = finder->body;
    const int32_t *islands = finder->mesh->islands;
    double z = rn_mesh_height(finder->mesh, polygon, point);
    double drop = brink->start.place.z - z;
    return drop >= -body->height / 4 && drop <= body->jump_height + extra_drop * body->height &&
           (brink->settled.polygon == RN_NONE ||
            islands[brink->settled.polygon] != islands[polygon] ||
            fabs(brink->settled.place.z - z) > body->height / 4);
}

static void try_length(JumpFinder *finder, Brink *brink, double length) {
    const RnMesh *mesh = finder->mesh;
    Landing start = brink->start;
    RnPlace far = {
        rn_snap(rn_add(start.place.position, rn_scale(brink->outward, length)), mesh->step)};
    int32_t count;
    const int32_t *near = rn_polygons_near(&mesh->cells, far.position, &count);
    for (int32_t k = 0; k < count; k++) {
        int32_t i = near[k];
        if (!rn_polygon_holds(&mesh->polygons.items[i], far.position) ||
            !is_worth_trying(finder, brink, i, far.position))
            continue;
        Landing end = landing_at(finder, i, far.position);
        if (!arc_is_open(finder->scene, finder->body, start.place, end.place))
            continue;
        if (!is_wanted(finder, start, end) && !is_wanted(finder, end, start)) {
            brink->settled = end;
        } else if (arc_has_room(finder->scene, finder->body, start.place, end.place)) {
            keep_end(finder, start, end);
            keep_end(finder, end, start);
        }
    }
}

/* The points to jump from. */

static double open_reach(const JumpFinder *finder, const Brink *brink) {
    const RnMover *body = finder->body;
    RondaPoint head = rn_point(brink->start.place.position, brink->start.place.z + body->height);
    RondaPoint end = rn_add3(head, rn_point(rn_scale(brink->outward, body->jump_distance), 0));
    RnTriangleHit hit = rn_triangles_cast(finder->scene->models, RN_FIRM, head, end);
    return body->jump_distance * (hit.triangle == RN_NONE ? 1 : hit.share);
}

static void add_brinks(JumpFinder *finder, int32_t polygon, RnSegment side) {
    double length = rn_distance(side.from, side.to);
    int count = (int)ceil(length / (spacing * finder->body->radius));
    RondaVector inward = rn_left_of(side.from, side.to);
    for (int i = 0; i < count; i++) {
        RondaVector point = rn_add(rn_mix(side.from, side.to, (i + 0.5) / count),
                                   rn_scale(inward, 2 * finder->mesh->step));
        Brink brink = {landing_at(finder, polygon, rn_snap(point, finder->mesh->step)),
                       rn_scale(inward, -1), .settled.polygon = RN_NONE};
        brink.reach = open_reach(finder, &brink);
        if (brink.reach > 2 * finder->body->radius)
            array_push(&finder->brinks, brink);
    }
}

static void try_all(JumpFinder *finder, GCancellable *cancellable) {
    double radius = finder->body->radius;
    double most = finder->body->jump_distance - 2 * finder->mesh->step;
    int lengths = (int)rn_clamp(ceil(most / radius - 2), 1, MOST_LENGTHS);
    for (int k = 1; k <= lengths; k++) {
        double share = (double)k / lengths;
        double length = 2 * radius + (most - 2 * radius) * share * (1 + share) / 2;
        for (int32_t i = 0; i < finder->brinks.count && !g_cancellable_is_cancelled(cancellable);
             i++)
            if (length < finder->brinks.items[i].reach)
                try_length(finder, &finder->brinks.items[i], length);
    }
}

GArray *find_jumps(const RnMesh *mesh, const RnScene *scene, const RnMover *body,
                   GCancellable *cancellable) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(RondaPoint));
    int32_t count = mesh->polygons.count;
    JumpFinder finder = {
        mesh,
        scene,
        body,
        .first_leap = rn_new(&arena, int32_t, count),
        .ends = ends,
        .visited = {rn_new(&arena, uint32_t, count), .size = count},
        .arrivals = rn_new(&arena, Arrival, count),
        .heap = {rn_new(&arena, RnHeapEntry, count), rn_new(&arena, int32_t, count)}};
    for (int32_t i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
        const RnPolygon *polygon = &mesh->polygons.items[i];
        for (int side = 0; side < polygon->count; side++)
            if (polygon->neighbours[side] == RN_NONE)
                add_brinks(&finder, i, rn_polygon_side(polygon, side));
    }
    try_all(&finder, cancellable);
    g_free(finder.brinks.items);
    g_free(finder.leaps.items);
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&ends);
}
