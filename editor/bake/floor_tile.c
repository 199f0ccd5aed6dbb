/* Finding the floors of one tile of a grid, by turning the scene around it into voxels. A block of
 * voxels is only so high, so a tall tile takes several. Each has a margin on all sides, which holds
 * whatever its own floors must keep clear of. */
#include "bake/floor_tile.h"

#include "bake/voxels.h"
#include "move/floor_walk.h"

enum {
    TILE_CELLS = GRID_TILE * GRID_TILE,
    Z_MARGIN = 6 * BODY_RISES,
    OWN_RISES = VOXELS_HIGH - 2 * Z_MARGIN,
};

typedef struct FoundFloor {
    int32_t cell;
    int32_t height;
} FoundFloor;

typedef struct TileFiller {
    FloorGrid *grid;
    int margin; /* On the plan, in cells. */
    int width;  /* With both margins. */
    RnBox box;
    Indices floors; /* The triangles that meet the box. */
    Indices others;
    RN_ARRAY(const RnWall *) shapes;
    bool is_wet;

    Voxels *voxels;
    RondaPoint corner; /* Of the block, in the grid. */
    RondaPoint origin; /* The same in the level. */
    RN_ARRAY(FoundFloor) found;
} TileFiller;

static int compare_indices(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void gather_shapes(TileFiller *tile, const RnWalls *shapes) {
    RnBoxSearch search = rn_search_box(&shapes->wall_tree, tile->box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        if (shapes->walls[i].stops & (RN_STOPS_FEET | RN_GROUND))
            array_push(&tile->shapes, &shapes->walls[i]);
        tile->is_wet |= (shapes->walls[i].stops & RN_WATER) != 0;
    }
}

/* Voxels depend on the order of the triangles, so that must not be the tree's. */
static void gather(TileFiller *tile) {
    const RnScene *scene = tile->grid->scene;
    RnTriangleSearch search;
    rn_search_triangles(
        &search, scene->models, RN_FIRM | RN_WET,
        (RnVolume){rn_point(tile->box.least, -INFINITY), rn_point(tile->box.most, INFINITY)});
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;) {
        if (scene->models->items[i].material == RN_LIQUID)
            tile->is_wet = true;
        else if (grid_takes_slope(tile->grid, rn_triangle_normal(scene->models, i)))
            array_push(&tile->floors, i);
        else
            array_push(&tile->others, i);
    }
    sort(&tile->floors, compare_indices);
    sort(&tile->others, compare_indices);
    gather_shapes(tile, &scene->walls);
    gather_shapes(tile, &scene->areas);
}

/* The least height in the grid, from some height up, at which there may be a floor; or infinity. */
static double next_floor(const TileFiller *tile, double from) {
    const FloorGrid *grid = tile->grid;
    double least = grid->origin.z + (from - BODY_RISES) * grid->rise;
    double next = INFINITY;
    for (int32_t i = 0; i < tile->floors.count + tile->shapes.count; i++) {
        RnVolume volume = RN_EMPTY_VOLUME;
        if (i >= tile->floors.count)
            volume = shape_floor(grid->scene, tile->shapes.items[i - tile->floors.count]);
        for (int k = 0; i < tile->floors.count && k < 3; k++)
            volume =
                rn_volume_with(volume, rn_corner(grid->scene->models, tile->floors.items[i], k));
        if (volume.most.z >= least)
            next = rn_min(next, volume.least.z);
    }
    return rn_max(from, floor((next - grid->origin.z) / grid->rise) - BODY_RISES);
}

/* Filling the block. */

static double to_rises(const TileFiller *tile, double z) {
    return (z - tile->origin.z) / tile->grid->rise;
}

static void add_triangle(TileFiller *tile, const RondaPoint corners[3], bool is_floor) {
    float voxels[3][3];
    for (int k = 0; k < 3; k++) {
        voxels[k][0] = (float)((corners[k].x - tile->origin.x) / tile->grid->cell);
        voxels[k][1] = (float)((corners[k].y - tile->origin.y) / tile->grid->cell);
        voxels[k][2] = (float)to_rises(tile, corners[k].z);
    }
    voxels_add_triangle(tile->voxels, voxels, is_floor);
}

/* Each is moved back a little, so that one on the line between two cells fills the solid one. */
static void add_models(TileFiller *tile, const Indices *triangles, bool are_floors) {
    const RnTriangles *models = tile->grid->scene->models;
    for (int32_t i = 0; i < triangles->count; i++) {
        RondaPoint normal = rn_triangle_normal(models, triangles->items[i]);
        double length = rn_length3(normal);
        if (length == 0)
            continue;
        RondaPoint back = rn_scale3(normal, -tile->grid->cell / 64 / length);
        back.z = rn_clamp(back.z, -tile->grid->rise / 4, tile->grid->rise / 4);
        RondaPoint corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = rn_add3(rn_corner(models, triangles->items[i], k), back);
        add_triangle(tile, corners, are_floors);
    }
}

static void add_wall_sides(TileFiller *tile) {
    const RnWalls *walls = &tile->grid->scene->walls;
    RnBoxSearch search = rn_search_box(&walls->edge_tree, tile->box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[walls->edges[i].wall];
        double bottom = rn_max(wall->bottom, tile->origin.z);
        double top = rn_min(wall->top, tile->origin.z + VOXELS_HIGH * tile->grid->rise);
        if (!(wall->stops & RN_STOPS_FEET) || bottom > top)
            continue;
        RnSegment side = walls->edges[i].segment;
        const RondaPoint strip[] = {rn_point(side.from, bottom), rn_point(side.to, bottom),
                                    rn_point(side.from, top), rn_point(side.to, top)};
        add_triangle(tile, strip, false);
        add_triangle(tile, strip + 1, false);
    }
}

static RondaVector middle_of(const TileFiller *tile, int x, int y) {
    return rn_add(rn_on_plan(tile->origin),
                  rn_scale((RondaVector){x + 0.5, y + 0.5}, tile->grid->cell));
}

static void add_shape_cell(TileFiller *tile, const RnWall *shape, int x, int y) {
    const RnScene *scene = tile->grid->scene;
    bool is_ground = shape->stops & RN_GROUND;
    RondaVector middle = middle_of(tile, x, y);
    if (!rn_wall_holds(is_ground ? &scene->areas : &scene->walls, shape->index, middle))
        return;
    const RnSlope *slope = is_ground ? &scene->slopes[shape->index] : &(RnSlope){shape->top};
    double top = ceil(to_rises(tile, slope->base + rn_dot(slope->gain, middle)) - 0.25);
    double bottom = rn_min(top - 1, is_ground ? top : floor(to_rises(tile, shape->bottom)));
    if (top > 0 && bottom < VOXELS_HIGH)
        voxels_add_column(tile->voxels, x, y, (int)rn_max(bottom, 0), (int)rn_min(top, VOXELS_HIGH),
                          top < VOXELS_HIGH);
}

static int to_cell(const TileFiller *tile, double offset) {
    return (int)rn_clamp(offset / tile->grid->cell, 0, tile->width - 1);
}

/* The inside of a closed wall, or an area of ground. */
static void add_shape(TileFiller *tile, const RnWall *shape) {
    RondaVector least = rn_subtract(shape->box.least, tile->box.least);
    RondaVector most = rn_subtract(shape->box.most, tile->box.least);
    for (int y = to_cell(tile, least.y); y <= to_cell(tile, most.y); y++)
        for (int x = to_cell(tile, least.x); x <= to_cell(tile, most.x); x++)
            add_shape_cell(tile, shape, x, y);
}

/* Taking its floors. */

static bool is_under_water(void *data, int x, int y, int z) {
    const TileFiller *tile = data;
    RnPlace place = {middle_of(tile, x, y), .z = tile->origin.z + z * tile->grid->rise};
    return rn_is_out_of_depth(tile->grid->scene, place, tile->grid->body.height);
}

static bool is_in_bounds(const TileFiller *tile, int x, int y) {
    RnBox inner = rn_box_grow(tile->grid->scene->bounds, -tile->grid->cell / 2);
    RondaVector middle = middle_of(tile, x, y);
    return middle.x >= inner.least.x && middle.x <= inner.most.x && middle.y >= inner.least.y &&
           middle.y <= inner.most.y;
}

static void keep_floor(void *data, int x, int y, int z) {
    TileFiller *tile = data;
    unsigned column = x - tile->margin;
    unsigned row = y - tile->margin;
    if (column < GRID_TILE && row < GRID_TILE && z >= Z_MARGIN && z < Z_MARGIN + OWN_RISES &&
        (!tile->grid->scene->bounded || is_in_bounds(tile, x, y)))
        array_push(&tile->found,
                   (FoundFloor){(int32_t)(row * GRID_TILE + column), (int32_t)tile->corner.z + z});
}

static void search_block(TileFiller *tile, double lowest) {
    const FloorGrid *grid = tile->grid;
    tile->corner.z = lowest - Z_MARGIN;
    tile->origin = grid_to_level(grid, tile->corner);
    tile->voxels = voxels_new(tile->width, (VoxelBody){grid->radius, BODY_RISES - 1, grid->step});
    add_models(tile, &tile->floors, true);
    for (int32_t i = 0; i < tile->shapes.count; i++)
        if (tile->shapes.items[i]->closed)
            add_shape(tile, tile->shapes.items[i]);
    add_models(tile, &tile->others, false);
    add_wall_sides(tile);
    bool fears_water = tile->is_wet && !grid->body.swims;
    voxels_find_floors(tile->voxels,
                       (FloorVisitor){fears_water ? is_under_water : NULL, keep_floor, tile});
    voxels_free(tile->voxels);
}

static int32_t *sort_by_cell(const TileFiller *tile) {
    Indices *heights = &tile->grid->heights;
    const FoundFloor *found = tile->found.items;
    int32_t *starts = g_new0(int32_t, TILE_CELLS + 1);
    starts[0] = heights->count;
    for (int32_t i = 0; i < tile->found.count; i++)
        starts[found[i].cell]++;
    for (int32_t i = 0; i < TILE_CELLS; i++)
        starts[i + 1] += starts[i];
    array_reserve(heights, starts[TILE_CELLS]);
    heights->count = starts[TILE_CELLS];
    for (int32_t i = tile->found.count; i--;)
        heights->items[--starts[found[i].cell]] = found[i].height;
    return starts;
}

void grid_fill_tile(FloorGrid *grid, int32_t index) {
    int margin = grid->radius + 2;
    int32_t x = index % grid->across * GRID_TILE - margin;
    int32_t y = index / grid->across * GRID_TILE - margin;
    TileFiller tile = {grid, margin, GRID_TILE + 2 * margin, .corner = {x, y}};
    RondaPoint far = {x + tile.width, y + tile.width};
    tile.box =
        (RnBox){rn_on_plan(grid_to_level(grid, tile.corner)), rn_on_plan(grid_to_level(grid, far))};
    gather(&tile);
    for (double z = next_floor(&tile, -BODY_RISES); z < INT32_MAX / 2;
         z = next_floor(&tile, z + OWN_RISES))
        search_block(&tile, z);
    if (tile.found.count)
        grid->tiles[index] = sort_by_cell(&tile);
    g_free(tile.floors.items);
    g_free(tile.others.items);
    g_free(tile.shapes.items);
    g_free(tile.found.items);
}
