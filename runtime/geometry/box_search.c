/* Searching a tree of boxes, with no stack: a box's place tells those of its parent and children.
 */
#include "geometry/box_tree.h"

RnBoxSearch rn_search_box(const RnBoxTree *tree, RnBox box) {
    return (RnBoxSearch){.tree = tree, .box = box, .row = tree->top, .end = tree->count};
}

RnBoxSearch rn_search_segment(const RnBoxTree *tree, RnSegment segment, double margin) {
    margin += 1e-6; /* So that rounding never hides a box that the segment only touches. */
    RondaVector a = segment.from;
    RondaVector b = segment.to;
    return (RnBoxSearch){.tree = tree,
                         .box = {{rn_min(a.x, b.x) - margin, rn_min(a.y, b.y) - margin},
                                 {rn_max(a.x, b.x) + margin, rn_max(a.y, b.y) + margin}},
                         .segment = {{a.x, a.y}, {b.x, b.y}},
                         .margin = margin,
                         .row = tree->top,
                         .end = tree->count};
}

static int32_t first_above(const RnBoxTree *tree, int32_t layer) {
    int32_t low = 0;
    int32_t high = tree->count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (tree->layers[middle] <= layer)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void rn_search_layer(RnBoxSearch *search, int32_t layer) {
    if (!search->tree->layers)
        return;
    search->first = first_above(search->tree, layer - 1);
    search->end = first_above(search->tree, layer);
    search->position = search->first >> RN_TREE_ROW_BITS * search->row;
}

static bool meets_box(const RnBoxSearch *search, RnBox box) {
    if (!rn_boxes_meet(search->box, box))
        return false;
    RondaVector along = rn_subtract(search->segment.to, search->segment.from);
    RondaVector half = rn_scale(rn_subtract(box.most, box.least), 0.5);
    RondaVector centre = rn_subtract(rn_add(box.least, half), search->segment.from);
    return fabs(rn_cross(along, centre)) <=
           (half.x + search->margin) * fabs(along.y) + (half.y + search->margin) * fabs(along.x);
}

/* A box reaches as far across a slab as one of its diagonals does. */
static bool meets_slab(const RnBoxSearch *search, const RnSlab *slab) {
    RnBox box = search->box;
    RnSegment line = search->margin > 0 ? search->segment
                     : slab->normal.x * slab->normal.y >= 0
                         ? (RnSegment){box.least, box.most}
                         : (RnSegment){{box.least.x, box.most.y}, {box.most.x, box.least.y}};
    double from = rn_dot(line.from, slab->normal);
    double to = rn_dot(line.to, slab->normal);
    double margin = search->margin * (fabs(slab->normal.x) + fabs(slab->normal.y));
    bool before = from + margin < slab->least && to + margin < slab->least;
    bool beyond = from - margin > slab->most && to - margin > slab->most;
    return !before && !beyond;
}

int32_t rn_search_next(RnBoxSearch *search) {
    const RnBoxTree *tree = search->tree;
    int row = search->row;
    int32_t position = search->position;
    int32_t found = RN_NONE;
    while (found == RN_NONE && (int64_t)position << RN_TREE_ROW_BITS * row < search->end) {
        bool wanted = meets_box(search, tree->rows[row][position]) &&
                      (!tree->slabs[row] || meets_slab(search, &tree->slabs[row][position]));
        if (wanted && row > 0) {
            int32_t first = search->first >> RN_TREE_ROW_BITS * --row;
            position = position * RN_TREE_FAN_OUT > first ? position * RN_TREE_FAN_OUT : first;
            continue;
        }
        if (wanted)
            found = tree->items[position];
        position++;
        while (row < tree->top && position % RN_TREE_FAN_OUT == 0) {
            row++;
            position /= RN_TREE_FAN_OUT;
        }
    }
    search->row = row;
    search->position = position;
    return found;
}
