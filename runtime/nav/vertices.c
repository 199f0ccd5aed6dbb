/* Finding a mesh's vertices: the corners that jut into it, and the ends of the level's gaps. */
#include "nav/vertices.h"

#include "nav/footing.h"
#include "scene/floor.h"

/* A vertex, and one of the polygons that hold it. */
typedef struct Holding {
    int32_t vertex;
    int32_t polygon;
} Holding;

typedef struct VertexFinder {
    RnMesh *mesh;
    const RondaAllocator *allocator;
    RnOverlay overlay;
    RN_ARRAY(Holding) holdings;
} VertexFinder;

static int side_starting_at(const RnPolygon *polygon, RondaVector point) {
    int side = 0;
    while (!rn_same(polygon->points[side], point))
        side++;
    return side;
}

/* Turns about the end of a side at the area's edge, through each polygon there, to the next such
 * side; and keeps the place if the edge bends away. */
static bool add_corner(VertexFinder *finder, int32_t index, RnSegment arriving) {
    RnMesh *mesh = finder->mesh;
    RnVertex corner = {.position = arriving.to,
                       .before = rn_subtract(arriving.from, arriving.to),
                       .z = rn_mesh_floor(mesh, finder->overlay.scene, index, arriving.to),
                       .polygon = index,
                       .crossing = RN_NONE};
    int32_t held = finder->holdings.count;
    while (index != RN_NONE) {
        if (!rn_push(finder->allocator, &finder->holdings, (Holding){mesh->vertices.count, index}))
            return false;
        const RnPolygon *polygon = &mesh->polygons.items[index];
        int side = side_starting_at(polygon, corner.position);
        corner.after = rn_subtract(rn_polygon_side(polygon, side).to, corner.position);
        index = polygon->neighbours[side];
    }
    if (rn_cross(corner.before, corner.after) > 0)
        return rn_push(finder->allocator, &mesh->vertices, corner);
    finder->holdings.count = held;
    return true;
}

static bool add_corners(VertexFinder *finder) {
    for (int32_t i = 0; i < finder->mesh->polygons.count; i++) {
        const RnPolygon *polygon = &finder->mesh->polygons.items[i];
        for (int side = 0; side < polygon->count; side++)
            if (polygon->neighbours[side] == RN_NONE &&
                !add_corner(finder, i, rn_polygon_side(polygon, side)))
                return false;
    }
    return true;
}

static bool add_gap_end(VertexFinder *finder, RnFooting footing) {
    RnMesh *mesh = finder->mesh;
    RondaVector position = footing.place.position;
    RnBoxSearch search = rn_search_box(&mesh->tree, rn_box_of(position, position));
    rn_search_layer(&search, footing.place.layer);
    double z = rn_mesh_height(mesh, footing.polygon, position);
    for (int32_t i; (i = rn_mesh_next_holder(mesh, &search, footing.place)) != RN_NONE;)
        if (fabs(rn_mesh_height(mesh, i, position) - z) <= mesh->body.height / 4 &&
            !rn_push(finder->allocator, &finder->holdings, (Holding){mesh->vertices.count, i}))
            return false;
    RnVertex vertex = {.position = position,
                       .z = rn_is_spatial(mesh) ? footing.place.z : 0,
                       .polygon = footing.polygon,
                       .crossing = RN_NONE};
    return rn_push(finder->allocator, &mesh->vertices, vertex);
}

static bool add_crossing(VertexFinder *finder, int32_t gap, int32_t from, int32_t to) {
    RnMesh *mesh = finder->mesh;
    RnVertex *start = &mesh->vertices.items[from];
    int32_t *first = &mesh->first_crossing[mesh->islands[start->polygon]];
    if (!rn_push(finder->allocator, &mesh->crossings, (RnCrossing){gap, to, *first}))
        return false;
    *first = start->crossing = mesh->crossings.count - 1;
    return true;
}

/* `ways` says whether it leads forth, and whether back. */
static bool add_leap(VertexFinder *finder, RnPlace start, RnPlace end, int32_t gap,
                     const bool ways[2]) {
    RnMesh *mesh = finder->mesh;
    double reach =
        rn_footing_reach(finder->overlay.scene, mesh->radius < INFINITY ? mesh->radius : 0);
    RnFooting from = rn_nearest_footing(mesh, &finder->overlay, NULL, 0, start, reach);
    RnFooting to = rn_nearest_footing(mesh, &finder->overlay, NULL, 0, end, reach);
    if (from.polygon == RN_NONE || to.polygon == RN_NONE)
        return true;
    int32_t vertex = mesh->vertices.count;
    return add_gap_end(finder, from) && add_gap_end(finder, to) &&
           (!ways[0] || add_crossing(finder, gap, vertex, vertex + 1)) &&
           (!ways[1] || add_crossing(finder, gap, vertex + 1, vertex));
}

static bool add_gap(VertexFinder *finder, const RondaElement *gap, int32_t number) {
    const RnValue *points = rn_value(gap, RN_POINTS);
    RnPlace start = {points->points[0], rn_symbol(gap, RN_LAYER)};
    RnPlace end = {points->points[points->count - 1],
                   rn_symbol(gap, rn_value(gap, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER)};
    if (rn_is_spatial(finder->mesh)) {
        start.z = rn_number(gap, RN_Z);
        end.z = rn_number(gap, rn_value(gap, RN_TO_Z) ? RN_TO_Z : RN_Z);
        rn_rest_on_floor(finder->overlay.scene, &start, finder->mesh->body.height);
        rn_rest_on_floor(finder->overlay.scene, &end, finder->mesh->body.height);
    }
    return add_leap(finder, start, end, number, (bool[]){true, !rn_flag(gap, RN_ONE_WAY)});
}

static bool add_jump(VertexFinder *finder, const RondaPoint ends[2]) {
    double rise = ends[1].z - ends[0].z;
    double most = finder->mesh->body.jump_height;
    return add_leap(finder, (RnPlace){rn_on_plan(ends[0]), .z = ends[0].z},
                    (RnPlace){rn_on_plan(ends[1]), .z = ends[1].z}, RN_FOUND_JUMP,
                    (bool[]){rise <= most, -rise <= most});
}

static bool add_gaps(VertexFinder *finder, RnArena *arena, const RondaLevel *level) {
    RnMesh *mesh = finder->mesh;
    mesh->first_crossing = rn_new(arena, int32_t, mesh->polygons.count);
    if (arena->failed)
        return false;
    for (int32_t i = 0; i < mesh->polygons.count; i++)
        mesh->first_crossing[i] = RN_NONE;
    int32_t number = 0;
    RN_EACH (gap, level, RN_KIND_GAP)
        if (!add_gap(finder, gap, number++))
            return false;
    for (int32_t i = 0; rn_is_spatial(mesh) && i < mesh->jumps.count; i++)
        if (!add_jump(finder, mesh->jumps.items[i].ends))
            return false;
    return true;
}

static bool sort_by_polygon(const VertexFinder *finder, RnArena *arena) {
    RnMesh *mesh = finder->mesh;
    const Holding *holdings = finder->holdings.items;
    mesh->vertices_start = rn_new(arena, int32_t, mesh->polygons.count + 1);
    mesh->vertices_held = rn_new(arena, int32_t, finder->holdings.count);
    if (arena->failed)
        return false;
    for (int32_t i = 0; i < finder->holdings.count; i++)
        mesh->vertices_start[holdings[i].polygon]++;
    for (int32_t i = 0; i < mesh->polygons.count; i++)
        mesh->vertices_start[i + 1] += mesh->vertices_start[i];
    for (int32_t i = 0; i < finder->holdings.count; i++)
        mesh->vertices_held[--mesh->vertices_start[holdings[i].polygon]] = holdings[i].vertex;
    return true;
}

bool rn_mesh_add_vertices(RnMesh *mesh, RnArena *arena, const RondaLevel *level,
                          const RnScene *scene) {
    VertexFinder finder = {.mesh = mesh, .allocator = &arena->allocator, .overlay.scene = scene};
    bool added =
        add_corners(&finder) && add_gaps(&finder, arena, level) && sort_by_polygon(&finder, arena);
    rn_free(finder.allocator, finder.holdings.items);
    return added;
}
