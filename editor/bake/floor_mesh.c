/* Baking one <navmesh> element among models.
 *
 * Recast finds the floors that the body can stand on. The polygons are made here, since the search
 * needs them exactly convex and exactly joined, and Recast's own may fold over or lose a link. */
#include "bake/floor_mesh.h"

#include "bake/floor_tile.h"
#include "bake/jumps.h"
#include "bake/paving.h"
#include "bake/store.h"
#include "bake/thinning.h"
#include "base/i18n.h"
#include "base/number.h"
#include "mesh/stored.h"

static void advance(BakeProgress *progress, int amount) {
    g_atomic_int_add(&progress->done, amount);
}

static bool fill_grid(FloorGrid *grid, BakeProgress *progress, int64_t share,
                      GCancellable *cancellable) {
    int32_t count = grid->across * grid->down;
    for (int32_t i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
        grid_fill_tile(grid, i);
        advance(progress, (int)(share * (i + 1) / count - share * i / count));
    }
    return !g_cancellable_is_cancelled(cancellable);
}

static bool fits_floor(const RondaPoint *points, int count, const void *grid) {
    for (int i = 2; i < count; i++)
        if ((i > 2 && !grid_fits_line(grid, points[0], points[i - 1])) ||
            !grid_fits_triangle(grid, points[0], points[i - 1], points[i]))
            return false;
    return true;
}

static bool find_polygons(Polygons *polygons, const FloorGrid *grid, GCancellable *cancellable) {
    g_auto(Triangles) triangles = {0};
    if (!pave_floors(&triangles, grid, PAVING_LIMIT, cancellable) ||
        !thin_triangles(&triangles, grid, cancellable))
        return false;
    merge_triangles(polygons, &triangles, (MergeTest){fits_floor, grid});
    for (int32_t i = 0; i < polygons->vertices.count; i++) {
        RondaPoint point = rn_point(polygons->vertices.items[i], polygons->heights.items[i]);
        point = rn_scale3(grid_to_level(grid, point), 1 << grid->precision);
        polygons->vertices.items[i] = rn_on_plan(point);
        polygons->heights.items[i] = round(point.z);
    }
    return true;
}

static RondaElement *new_mesh(RondaLevel *level, const FloorGrid *grid) {
    const RnMover *body = &grid->body;
    RondaElement *mesh = rn_element_new(level, RN_KIND_NAVMESH);
    rn_set(level, mesh, rn_number_value(RN_MESH_RADIUS, body->radius));
    rn_set(level, mesh, rn_number_value(RN_MESH_HEIGHT, body->height));
    rn_set(level, mesh, rn_number_value(RN_MESH_STEP, body->step_height));
    rn_set(level, mesh, rn_number_value(RN_MESH_SLOPE, body->max_slope));
    if (body->jump_distance > 0) {
        rn_set(level, mesh, rn_number_value(RN_MESH_JUMP_HEIGHT, body->jump_height));
        rn_set(level, mesh, rn_number_value(RN_MESH_JUMP_DISTANCE, body->jump_distance));
    }
    if (body->swims)
        rn_set(level, mesh, rn_number_value(RN_MESH_SWIMS, true));
    rn_set(level, mesh, rn_number_value(RN_MESH_PRECISION, grid->precision));
    return mesh;
}

static void seal(RondaLevel *level, RondaElement *mesh) {
    rn_set(level, mesh, rn_number_value(RN_MESH_CHECKSUM, rn_mesh_checksum(mesh)));
}

/* They are sought on the mesh as a game will read it. */
static bool add_jumps(RondaLevel *level, RondaElement *element, const FloorGrid *grid,
                      GCancellable *cancellable, GError **error) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnMesh mesh = {0};
    RondaError damage;
    g_autoptr(GArray) ends = NULL;
    if (!rn_mesh_read(&mesh, element, &glib_allocator, &damage))
        set_runtime_error(error, &damage, NULL);
    else if (rn_mesh_index(&mesh, &arena) &&
             !(ends = find_jumps(&mesh, grid->scene, &grid->body, cancellable)))
        g_cancellable_set_error_if_cancelled(cancellable, error);
    rn_mesh_free(&mesh, &glib_allocator);
    if (!ends)
        return false;
    RondaPoint *points = (RondaPoint *)ends->data;
    for (guint i = 0; i < ends->len; i++)
        points[i] = rn_scale3(points[i], 1 << grid->precision);
    store_points(level, element, RN_KIND_JUMPS, points, (int32_t)ends->len, true, 2);
    seal(level, element);
    return true;
}

RondaElement *bake_floor_mesh(RondaLevel *level, const RnMover *body, BakeProgress *progress,
                              int share, GCancellable *cancellable, GError **error) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    g_auto(FloorGrid) grid = {0};
    g_auto(Polygons) polygons = {0};
    if (!floor_grid_init(&grid, rn_scene_new(&arena, level), body, error))
        return NULL;
    if (!fill_grid(&grid, progress, share - share / 4, cancellable) ||
        !find_polygons(&polygons, &grid, cancellable)) {
        if (!g_cancellable_set_error_if_cancelled(cancellable, error))
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        _("the floors are too intricate for a navmesh: for a radius of %s, they "
                          "have more than %s corners"),
                        rn_number_text(body->radius).text, rn_limit_text(PAVING_LIMIT).text);
        return NULL;
    }
    RondaElement *mesh = new_mesh(level, &grid);
    store_polygons(level, mesh, &polygons, 0, 0);
    seal(level, mesh);
    if (body->jump_distance > 0 && !add_jumps(level, mesh, &grid, cancellable, error))
        return NULL;
    advance(progress, share / 4);
    return mesh;
}
