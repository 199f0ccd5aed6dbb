/* Where cells and their tiles lie, on square, isometric, staggered and hexagonal grids. */
#include "import/grid.h"

/* A staggered cell is a hexagon whose straight sides have no length. Along each axis a cell is a
 * slope, a side and a slope, in whole pixels as Tiled has them. */
typedef struct Hexagon {
    RondaVector slope;
    RondaVector side;
    RondaVector size;
} Hexagon;

static Hexagon hexagon_of(const MapGrid *grid) {
    double length = grid->orientation == MAP_HEXAGONAL ? grid->side : 0;
    RondaVector side = grid->staggers_columns ? (RondaVector){length, 0} : (RondaVector){0, length};
    RondaVector slope = {floor((grid->cell.x - side.x) / 2), floor((grid->cell.y - side.y) / 2)};
    return (Hexagon){slope, side, rn_add(rn_scale(slope, 2), side)};
}

RnBox grid_cell_box(const MapGrid *grid, int32_t column, int32_t row) {
    RondaVector size = grid->cell;
    RondaVector corner = {column * size.x, row * size.y};
    if (grid->orientation == MAP_ISOMETRIC) {
        corner =
            (RondaVector){(column - 1.0 - row) * size.x / 2, (0.0 + column + row) * size.y / 2};
    } else if (grid->orientation != MAP_ORTHOGONAL) {
        Hexagon hexagon = hexagon_of(grid);
        bool shifted = ((grid->staggers_columns ? column : row) & 1) != grid->staggers_even;
        RondaVector step = rn_add(hexagon.slope, hexagon.side);
        size = hexagon.size;
        corner = grid->staggers_columns
                     ? (RondaVector){column * step.x, (2.0 * row + shifted) * step.y}
                     : (RondaVector){(2.0 * column + shifted) * step.x, row * step.y};
    }
    corner = rn_add(corner, grid->origin);
    return (RnBox){corner, rn_add(corner, size)};
}

RondaVector grid_project(const MapGrid *grid, RondaVector step) {
    if (grid->orientation != MAP_ISOMETRIC)
        return step;
    return (RondaVector){(step.x - step.y) * grid->cell.x / (2 * grid->cell.y),
                         (step.x + step.y) / 2};
}

int grid_outline(const MapGrid *grid, RondaVector corners[GRID_CORNER_LIMIT]) {
    Hexagon hexagon = {.side = grid->cell, .size = grid->cell};
    if (grid->orientation == MAP_ISOMETRIC)
        hexagon.side = (RondaVector){0, 0};
    else if (grid->orientation != MAP_ORTHOGONAL)
        hexagon = hexagon_of(grid);
    RondaVector far = rn_scale(hexagon.size, 0.5);
    RondaVector near = rn_scale(hexagon.side, 0.5);
    const RondaVector around[GRID_CORNER_LIMIT] = {
        {-far.x, -near.y}, {-near.x, -far.y}, {near.x, -far.y}, {far.x, -near.y},
        {far.x, near.y},   {near.x, far.y},   {-near.x, far.y}, {-far.x, near.y}};
    int count = 0;
    for (int i = 0; i < GRID_CORNER_LIMIT; i++)
        if (!rn_same(around[i], around[(i + 1) % GRID_CORNER_LIMIT]))
            corners[count++] = around[i];
    return count;
}

cairo_matrix_t matrix_for_tile(const MapTile *tile, RnBox box, unsigned flips) {
    RondaVector from = {flips & MAP_FLIP_X ? box.most.x : box.least.x,
                        flips & MAP_FLIP_Y ? box.most.y : box.least.y};
    RondaVector span = rn_subtract(rn_add(box.least, box.most), rn_scale(from, 2));
    double width = MAX(tile->part.width, 1);
    double height = MAX(tile->part.height, 1);
    if (flips & MAP_FLIP_DIAGONAL)
        return (cairo_matrix_t){0, span.y / width, span.x / height, 0, from.x, from.y};
    return (cairo_matrix_t){span.x / width, 0, 0, span.y / height, from.x, from.y};
}

RnBox box_for_tile(const MapTile *tile, RnBox given) {
    RondaVector own = {MAX(tile->part.width, 1), MAX(tile->part.height, 1)};
    RondaVector size = rn_subtract(given.most, given.least);
    RondaVector scale = {size.x / own.x, size.y / own.y};
    RondaVector drawn = size;
    if (tile->keeps_aspect) {
        scale.x = scale.y = MIN(scale.x, scale.y);
        drawn = rn_scale(own, scale.x);
    }
    RondaVector corner = {given.least.x + (size.x - drawn.x) / 2 + tile->offset.x * scale.x,
                          given.least.y + (size.y - drawn.y) / 2 + tile->offset.y * scale.y};
    return (RnBox){corner, rn_add(corner, drawn)};
}

cairo_matrix_t grid_tile_matrix(const MapGrid *grid, const MapTile *tile, MapCell cell) {
    bool turns = grid->orientation == MAP_HEXAGONAL;
    unsigned flips = turns ? cell.flips & (MAP_FLIP_X | MAP_FLIP_Y) : cell.flips;
    RondaVector size = {tile->part.width, tile->part.height};
    if (tile->fits_cell)
        size = grid->cell;

    /* A tile stands on its cell's bottom left corner, however large it is and however turned. */
    RnBox box = grid_cell_box(grid, cell.column, cell.row);
    box.least.y = box.most.y - size.y;
    box = box_for_tile(tile, (RnBox){box.least, rn_add(box.least, size)});
    if (flips & MAP_FLIP_DIAGONAL) {
        RondaVector half = rn_scale(rn_subtract(box.most, box.least), 0.5);
        double shift = (size.y - size.x) / 2;
        RondaVector middle = {box.least.x + half.x + shift, box.least.y + half.y + shift};
        box =
            (RnBox){{middle.x - half.y, middle.y - half.x}, {middle.x + half.y, middle.y + half.x}};
    }
    cairo_matrix_t matrix = matrix_for_tile(tile, box, flips);

    int sixths = !!(cell.flips & MAP_FLIP_DIAGONAL) + 2 * !!(cell.flips & MAP_TURN_120);
    if (turns && sixths) {
        RondaVector middle = rn_mix(box.least, box.most, 0.5);
        cairo_matrix_t turn;
        cairo_matrix_init_translate(&turn, middle.x, middle.y);
        cairo_matrix_rotate(&turn, sixths * G_PI / 3);
        cairo_matrix_translate(&turn, -middle.x, -middle.y);
        cairo_matrix_multiply(&matrix, &matrix, &turn);
    }
    return matrix;
}

void box_corners(RnBox box, RondaVector corners[4]) {
    corners[0] = box.least;
    corners[1] = (RondaVector){box.most.x, box.least.y};
    corners[2] = box.most;
    corners[3] = (RondaVector){box.least.x, box.most.y};
}

RnBox box_of_tile(const MapTile *tile, const cairo_matrix_t *matrix) {
    RondaVector corners[4];
    box_corners((RnBox){{0, 0}, {tile->part.width, tile->part.height}}, corners);
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < 4; i++)
        box = rn_box_with(box, matrix_apply(matrix, corners[i]));
    return box;
}
