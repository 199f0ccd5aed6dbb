/* Real Quake and Dark Mod maps in three dimensions, where RONDA_SHARED names a folder of them. */
#include "bake/bake.h"
#include "import/helpers.h"
#include "model/quake/contents.h"
#include "model/quake/geometry.h"
#include "support/shared.h"

enum {
    SEGMENT_COUNT = 1500,
};

static const char *const maps[] = {
    "corpus/quake/id1/e1m1.map",        "corpus/quake/id1/e1m2.map",
    "corpus/quake/id1/e4m1.map",        "corpus/quake/librequake/e0m2.map",
    "corpus/quake/librequake/e3m4.map", "corpus/quake/darkmod/man2.map",
};

/* A line that passes nearer than this to a brush's edge may count either way. */
static const double doubt = 0.02;

/* Whether a segment has a point that is at least so deep in a brush, and an end that is not. */
static bool enters(const QuakeMap *map, const QuakeBrush *brush, RondaPoint from, RondaPoint to,
                   double depth) {
    double first = 0, last = 1;
    bool is_within = true;
    QUAKE_EACH (const QuakeFace, face, map->faces, brush->faces) {
        QuakePlane plane = face->plane;
        double length = rn_length3(plane.normal);
        double start = (rn_dot3(plane.normal, from) - plane.distance) / length + depth;
        double end = (rn_dot3(plane.normal, to) - plane.distance) / length + depth;
        if (start > 0 && end > 0)
            return false;
        if (start > 0)
            first = MAX(first, start / (start - end));
        if (end > 0)
            last = MIN(last, start / (start - end));
        is_within &= MAX(start, end) <= 2 * depth;
    }
    return first <= last && !is_within;
}

/* For Doom 3, whose brushes are written as their entity sees them. */
static RondaPoint as_seen_by(const QuakeMap *map, const QuakeEntity *entity, RondaPoint point) {
    double m[9];
    if (map->game != QUAKE_DOOM_3)
        return point;
    point = rn_subtract3(point, quake_origin(map, entity));
    if (!quake_numbers(map, entity, "rotation", m, 9))
        return point;
    point.y = -point.y;
    return (RondaPoint){rn_dot3(point, (RondaPoint){m[0], m[1], m[2]}),
                        -rn_dot3(point, (RondaPoint){m[3], m[4], m[5]}),
                        rn_dot3(point, (RondaPoint){m[6], m[7], m[8]})};
}

static bool meets_a_brush(const QuakeMap *map, const QuakeGeometry *geometry, RondaPoint from,
                          RondaPoint to, double depth) {
    for (int32_t i = 0; i < geometry->scenery.count; i++) {
        const QuakeEntity *entity = geometry->scenery.items[i];
        RondaPoint ends[] = {as_seen_by(map, entity, from), as_seen_by(map, entity, to)};
        QUAKE_EACH (const QuakeBrush, brush, map->brushes, entity->brushes)
            if (enters(map, brush, ends[0], ends[1], depth) &&
                quake_brush_contents(map, brush) == QUAKE_SOLID)
                return true;
    }
    return false;
}

/* Leaves only brushes that stand where they are drawn. */
static void keep_fixed_brushes(QuakeMap *map) {
    for (int32_t i = 0; i < map->entities.count; i++) {
        QuakeEntity *entity = &map->entities.items[i];
        entity->patches.count = 0;
        entity->is_omitted |= !entity->brushes.count ||
                              !g_regex_match_simple("worldspawn|func_(group|detail|wall|static)",
                                                    entity->class, 0, 0);
    }
}

static RondaPoint near_an_entity(const QuakeMap *map, GRand *dice, RondaPoint other) {
    RondaPoint point;
    do
        point =
            quake_origin(map, &map->entities.items[g_rand_int_range(dice, 0, map->entities.count)]);
    while (!rn_length3(point) || (rn_length3(other) && rn_distance3(point, other) > 400));
    point.x += g_rand_double_range(dice, -40, 40);
    point.y += g_rand_double_range(dice, -40, 40);
    point.z += g_rand_double_range(dice, -10, 60);
    return point;
}

TEST_EACH(sight_agrees_with_the_planes_of_every_brush, RN_COUNT(maps)) {
    g_autofree char *path = test_shared(maps[_i]);
    g_autofree char *text = test_read(path);
    g_autoptr(QuakeMap) map = quake_map_read(rn_text(text), NULL);
    keep_fixed_brushes(map);
    g_autoptr(QuakeGeometry) geometry = quake_geometry_new(map, NULL);
    const QuakeShapes *shapes = &geometry->shapes;
    RnTriangles *fixed = rn_triangles_new(shapes->vertices.items, shapes->vertices.count,
                                          shapes->triangles.items, shapes->triangles.count, NULL);
    g_autoptr(Import) import = import_with((ImportRequest){path});
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    int blocked = 0;
    for (int i = 0; i < SEGMENT_COUNT; i++) {
        RondaPoint from = near_an_entity(map, dice, (RondaPoint){0});
        RondaPoint to = near_an_entity(map, dice, from);
        bool blocks = rn_triangles_block(fixed, RN_OPAQUE, from, to);
        require(blocks == meets_a_brush(map, geometry, from, to, blocks ? -doubt : doubt),
                "%s: segment %d is %s", maps[_i], i, blocks ? "blocked" : "clear");
        require(!blocks || rn_triangles_block(import->level->triangles, RN_OPAQUE, from, to),
                "%s: segment %d is clear in the level", maps[_i], i);
        blocked += blocks;
    }
    rn_triangles_free(fixed);
    ck_assert_int_gt(blocked, SEGMENT_COUNT / 10);
    ck_assert_int_lt(blocked, SEGMENT_COUNT * 9 / 10);
}

/* Whether an enemy comes to a node that has an error. */
static bool meets_error(const RnGraph *graph, int32_t node, const bool *has_error, bool *seen) {
    bool meets = has_error[node];
    seen[node] = true;
    for (int32_t i = 0; i < graph->nodes[node].link_count && !meets; i++) {
        int32_t next = graph->links[graph->nodes[node].first_link + i].to;
        meets = !seen[next] && meets_error(graph, next, has_error, seen);
    }
    return meets;
}

TEST_EACH(nine_in_ten_patrols_have_no_error, RN_COUNT(maps)) {
    g_autofree char *path = test_shared(maps[_i]);
    g_autoptr(Import) import = import_with((ImportRequest){path});
    ck_assert(bake_for_links(import->level, NULL, NULL));
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    const RnGraph *graph = &report.graph;
    g_autofree bool *has_error = g_new0(bool, graph->node_count);
    for (int32_t i = 0; i < report.problems.count; i++)
        if (report.problems.items[i].type->severity == RN_ERROR)
            has_error[rn_graph_index(graph, report.problems.items[i].element)] = true;
    int patrols = 0, sound = 0;
    for (int32_t i = 0; i < graph->node_count; i++) {
        g_autofree bool *seen = g_new0(bool, graph->node_count);
        patrols += graph->nodes[i].spawn;
        sound += graph->nodes[i].spawn && !meets_error(graph, i, has_error, seen);
    }
    ck_assert_msg(patrols && 10 * sound >= 9 * patrols, "%s: %d of %d", maps[_i], sound, patrols);
}
