/* Finding one's place in a mesh: which polygon holds a point, and which island a polygon. */
#include "mesh/mesh.h"

#include "scene/floor.h"

static bool build_tree(RnMesh *mesh, RnArena *arena) {
    int32_t count = mesh->polygons.count;
    RnTreeShape *shapes = rn_reallocate(&arena->allocator, NULL, (size_t)count * sizeof *shapes);
    if (!shapes)
        return false;
    for (int32_t i = 0; i < count; i++) {
        const RnPolygon *polygon = &mesh->polygons.items[i];
        shapes[i] = (RnTreeShape){polygon->points, polygon->count, polygon->layer};
    }
    bool built = rn_shape_tree_build(&mesh->tree, arena, shapes, count);
    rn_free(&arena->allocator, shapes);
    return built;
}

static void flood_island(RnMesh *mesh, int32_t island, int32_t *pending) {
    int32_t count = 0;
    pending[count++] = mesh->islands[island] = island;
    while (count) {
        const RnPolygon *polygon = &mesh->polygons.items[pending[--count]];
        for (int side = 0; side < polygon->count; side++) {
            int32_t neighbour = polygon->neighbours[side];
            if (neighbour != RN_NONE && mesh->islands[neighbour] == RN_NONE) {
                mesh->islands[neighbour] = island;
                pending[count++] = neighbour;
            }
        }
    }
}

static bool find_islands(RnMesh *mesh, RnArena *arena) {
    int32_t count = mesh->polygons.count;
    mesh->islands = rn_new(arena, int32_t, count);
    if (arena->failed)
        return false;
    int32_t *pending = rn_reallocate(&arena->allocator, NULL, (size_t)count * sizeof *pending);
    if (!pending)
        return false;
    for (int32_t i = 0; i < count; i++)
        mesh->islands[i] = RN_NONE;
    for (int32_t i = 0; i < count; i++)
        if (mesh->islands[i] == RN_NONE)
            flood_island(mesh, i, pending);
    rn_free(&arena->allocator, pending);
    return true;
}

bool rn_mesh_index(RnMesh *mesh, RnArena *arena) {
    return build_tree(mesh, arena) && find_islands(mesh, arena) &&
           (!rn_is_spatial(mesh) || !mesh->polygons.count || rn_mesh_list_cells(mesh, arena));
}

void rn_mesh_free(RnMesh *mesh, const RondaAllocator *allocator) {
    rn_free(allocator, mesh->polygons.items);
    rn_free(allocator, mesh->heights.items);
    rn_free(allocator, mesh->jumps.items);
    rn_free(allocator, mesh->vertices.items);
    rn_free(allocator, mesh->crossings.items);
}

double rn_mesh_height(const RnMesh *mesh, int32_t polygon, RondaVector point) {
    if (!rn_is_spatial(mesh))
        return 0;
    const RnPolygon *shape = &mesh->polygons.items[polygon];
    const RondaVector *points = shape->points;
    const double *z = mesh->heights.items[polygon].z;
    double height = z[0];
    for (int i = 1; i + 1 < shape->count; i++) {
        double area = rn_side(points[0], points[i], points[i + 1]);
        if (area == 0)
            continue;
        double before = rn_side(points[0], point, points[i + 1]);
        double after = rn_side(points[0], points[i], point);
        height = z[0] + (before * (z[i] - z[0]) + after * (z[i + 1] - z[0])) / area;
        if (before >= 0)
            break;
    }
    return height;
}

double rn_mesh_floor(const RnMesh *mesh, const RnScene *scene, int32_t polygon, RondaVector point) {
    double z = rn_mesh_height(mesh, polygon, point);
    double reach = rn_floor_reach(mesh->body.height, mesh->body.step_height);
    if (rn_is_spatial(mesh) && scene->models)
        rn_floor_between(scene, point, z - reach, z + reach, &z);
    return z;
}

bool rn_polygon_holds(const RnPolygon *polygon, RondaVector point) {
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        if (rn_side(side.from, side.to, point) < 0)
            return false;
    }
    return true;
}

int32_t rn_mesh_next_holder(const RnMesh *mesh, RnBoxSearch *search, RnPlace place) {
    for (int32_t i; (i = rn_search_next(search)) != RN_NONE;) {
        const RnPolygon *polygon = &mesh->polygons.items[i];
        if (polygon->layer == place.layer && rn_polygon_holds(polygon, place.position))
            return i;
    }
    return RN_NONE;
}

int32_t rn_mesh_locate(const RnMesh *mesh, RnPlace place) {
    if (!rn_is_spatial(mesh)) {
        RnBoxSearch search = rn_search_box(&mesh->tree, rn_box_of(place.position, place.position));
        rn_search_layer(&search, place.layer);
        return rn_mesh_next_holder(mesh, &search, place);
    }
    int32_t count;
    const int32_t *near = rn_polygons_near(&mesh->cells, place.position, &count);
    int32_t nearest = RN_NONE;
    double least = rn_floor_reach(mesh->body.height, mesh->body.step_height);
    for (int32_t i = 0; i < count; i++) {
        const RnPolygon *polygon = &mesh->polygons.items[near[i]];
        if (polygon->layer != place.layer || !rn_polygon_holds(polygon, place.position))
            continue;
        double off = fabs(rn_mesh_height(mesh, near[i], place.position) - place.z);
        if (off < least) {
            nearest = near[i];
            least = off;
        }
    }
    return nearest;
}
