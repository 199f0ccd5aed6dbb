/* Listing a mesh's polygons by the cells of a grid that they touch. */
#include "mesh/mesh.h"

enum {
    CELLS_PER_POLYGON = 16,   /* At most. */
    ENTRIES_PER_POLYGON = 64, /* On average. Where many lie over each other, cells are larger. */
};

static int32_t cell_of(double offset, double scale, int32_t count) {
    return (int32_t)rn_clamp(offset * scale, 0, count - 1);
}

/* The least and most x of a polygon between two values of y, as a box's. */
static RnBox extent_between(const RnPolygon *polygon, double top, double bottom) {
    RnBox extent = RN_EMPTY_BOX;
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        double run = side.to.y - side.from.y;
        if (run == 0 || rn_max(side.from.y, side.to.y) < top ||
            rn_min(side.from.y, side.to.y) > bottom)
            continue;
        const double ends[] = {top, bottom};
        for (int k = 0; k < RN_COUNT(ends); k++)
            extent = rn_box_with(
                extent, rn_mix(side.from, side.to, rn_clamp((ends[k] - side.from.y) / run, 0, 1)));
    }
    return extent;
}

/* Counts the cells that a polygon touches. With `starts` it counts in each of them too, or else,
 * once there is a list, enters it there. */
static int64_t enter(RnPolygonCells *cells, const RnMesh *mesh, int32_t index) {
    const RnPolygon *polygon = &mesh->polygons.items[index];
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < polygon->count; i++)
        box = rn_box_with(box, rn_subtract(polygon->points[i], cells->origin));
    int64_t count = 0;
    int32_t last_row = cell_of(box.most.y, cells->scale, cells->rows);
    for (int32_t row = cell_of(box.least.y, cells->scale, cells->rows); row <= last_row; row++) {
        double top = cells->origin.y + row / cells->scale;
        RnBox extent =
            rn_box_grow(extent_between(polygon, top, top + 1 / cells->scale), mesh->step);
        int32_t first = cell_of(extent.least.x - cells->origin.x, cells->scale, cells->columns);
        int32_t last = cell_of(extent.most.x - cells->origin.x, cells->scale, cells->columns);
        count += last - first + 1;
        for (int32_t column = first; cells->starts && column <= last; column++) {
            int32_t *start = &cells->starts[row * cells->columns + column];
            if (cells->polygons)
                cells->polygons[--*start] = index;
            else
                ++*start;
        }
    }
    return count;
}

static bool is_coarse_enough(RnPolygonCells *cells, const RnMesh *mesh, RondaVector size) {
    int64_t count = mesh->polygons.count;
    cells->columns = (int32_t)(size.x * cells->scale) + 1;
    cells->rows = (int32_t)(size.y * cells->scale) + 1;
    if ((int64_t)cells->columns * cells->rows > CELLS_PER_POLYGON * count)
        return false;
    int64_t room =
        count < INT32_MAX / ENTRIES_PER_POLYGON ? ENTRIES_PER_POLYGON * count : INT32_MAX;
    for (int32_t i = 0; i < count && room >= 0; i++)
        room -= enter(cells, mesh, i);
    return room >= 0;
}

bool rn_mesh_list_cells(RnMesh *mesh, RnArena *arena) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < mesh->polygons.count; i++)
        for (int k = 0; k < mesh->polygons.items[i].count; k++)
            box = rn_box_with(box, mesh->polygons.items[i].points[k]);
    RnPolygonCells *cells = &mesh->cells;
    *cells = (RnPolygonCells){box.least, 1 / mesh->step};
    while (!is_coarse_enough(cells, mesh, rn_subtract(box.most, box.least)))
        cells->scale /= 2;
    int32_t count = cells->columns * cells->rows;
    cells->starts = rn_new(arena, int32_t, count + 1);
    if (!cells->starts)
        return false;
    for (int32_t i = 0; i < mesh->polygons.count; i++)
        enter(cells, mesh, i);
    for (int32_t i = 0; i < count; i++)
        cells->starts[i + 1] += cells->starts[i];
    cells->polygons = rn_new(arena, int32_t, cells->starts[count]);
    for (int32_t i = mesh->polygons.count; cells->polygons && i--;)
        enter(cells, mesh, i);
    return cells->polygons;
}

const int32_t *rn_polygons_near(const RnPolygonCells *cells, RondaVector point, int32_t *count) {
    *count = 0;
    if (!cells->polygons)
        return NULL;
    int32_t row = cell_of(point.y - cells->origin.y, cells->scale, cells->rows);
    int32_t column = cell_of(point.x - cells->origin.x, cells->scale, cells->columns);
    const int32_t *start = &cells->starts[row * cells->columns + column];
    *count = start[1] - start[0];
    return &cells->polygons[start[0]];
}
