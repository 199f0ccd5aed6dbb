/* Square cells laid over the plan. */
#include "analysis/lattice.h"

static int32_t nearest_whole(double place, int32_t least, int32_t most) {
    return (int32_t)rn_clamp(floor(place + 0.5), least, most);
}

CellRange lattice_range(const Lattice *lattice, RnBox box) {
    RondaVector least = lattice_place(lattice, box.least);
    RondaVector most = lattice_place(lattice, box.most);
    return (CellRange){
        nearest_whole(least.x, 0, lattice->columns), nearest_whole(most.x + 1, 0, lattice->columns),
        nearest_whole(least.y, 0, lattice->rows), nearest_whole(most.y + 1, 0, lattice->rows)};
}

int32_t lattice_cell(const Lattice *lattice, RondaVector point) {
    CellRange range = lattice_range(lattice, rn_box_of(point, point));
    bool inside = range.first_column < range.end_column && range.first_row < range.end_row;
    return inside ? range.first_row * lattice->columns + range.first_column : RN_NONE;
}

void lattice_mark(const Lattice *lattice, bool *marks, RnBox box) {
    CellRange range = lattice_range(lattice, box);
    for (int32_t row = range.first_row; row < range.end_row; row++)
        memset(marks + row * lattice->columns + range.first_column, true,
               (size_t)(range.end_column - range.first_column));
}
