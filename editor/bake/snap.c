/* Cutting lines where they cross, with every cut on the lattice.
 *
 * This is snap rounding. Each end and each crossing claims the cell around its nearest lattice
 * point, and every line is bent through the middle of each claimed cell that it passes. Bending all
 * the lines alike is what keeps the rounding from making new crossings. */
#include "bake/snap.h"

#include "geometry/box_tree.h"

/* A point's rank in some order, and its index. */
typedef struct Ranked {
    double rank;
    int32_t point;
} Ranked;

typedef RN_ARRAY(Ranked) Ranking;

static int compare_ranks(const void *a, const void *b) {
    return compare_numbers(((const Ranked *)a)->rank, ((const Ranked *)b)->rank);
}

/* The whole number nearest to length * part / whole, halves upward, for 0 < part < whole. The
 * products overflow, but the remainder is small, and so comes out right modulo 2^64. */
static double rounded_share(double length, double part, double whole) {
    int64_t guess = (int64_t)floor(length * (part / whole) + 0.5);
    uint64_t twice = 2 * (uint64_t)(int64_t)length * (uint64_t)part;
    int64_t remainder = (int64_t)(twice + (uint64_t)whole * (1 - 2 * (uint64_t)guess));
    return (double)(guess - (remainder < 0) + (remainder >= 2 * (int64_t)whole));
}

/* Only where each passes from one side of the other to the other side. */
static bool find_crossing(RnSegment a, RnSegment b, RondaVector *point) {
    double start = rn_side(b.from, b.to, a.from);
    double end = rn_side(b.from, b.to, a.to);
    if (start * end >= 0 || rn_side(a.from, a.to, b.from) * rn_side(a.from, a.to, b.to) >= 0)
        return false;
    RondaVector along = rn_subtract(a.to, a.from);
    *point = (RondaVector){a.from.x + rounded_share(along.x, fabs(start), fabs(start - end)),
                           a.from.y + rounded_share(along.y, fabs(start), fabs(start - end))};
    return true;
}

static bool claim_cells(Points *cells, const Lines *lines, int64_t limit,
                        GCancellable *cancellable) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnTreeShape *shapes = rn_new(&arena, RnTreeShape, lines->count);
    for (int32_t i = 0; i < lines->count; i++)
        shapes[i] = rn_segment_shape(&lines->items[i].segment, 0);
    RnBoxTree tree;
    rn_shape_tree_build(&tree, &arena, shapes, lines->count);

    int64_t total = lines->count;
    for (int32_t i = 0; i < lines->count; i++) {
        if (total > limit || g_cancellable_is_cancelled(cancellable))
            return false;
        RnSegment line = lines->items[i].segment;
        if (!i || !rn_same(line.from, lines->items[i - 1].segment.to))
            array_push(cells, line.from);
        array_push(cells, line.to);
        RnBoxSearch search = rn_search_segment(&tree, line, 0.5);
        RondaVector crossing;
        for (int32_t other; (other = rn_search_next(&search)) != RN_NONE;)
            if (other < i && find_crossing(line, lines->items[other].segment, &crossing)) {
                array_push(cells, crossing);
                total++;
            }
    }
    return true;
}

static uint64_t spread_bits(double number) {
    uint64_t bits = (uint64_t)number;
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

/* Keeps each cell once, in order along a Z-shaped curve. */
static void keep_points(Drawing *drawing, const Points *cells) {
    drawing->box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < cells->count; i++)
        drawing->box = rn_box_with(drawing->box, cells->items[i]);
    g_autofree Ranked *order = g_new(Ranked, cells->count + 1);
    for (int32_t i = 0; i < cells->count; i++) {
        RondaVector offset = rn_subtract(cells->items[i], drawing->box.least);
        order[i] = (Ranked){(double)(spread_bits(offset.x) | spread_bits(offset.y) << 1), i};
    }
    qsort(order, cells->count, sizeof *order, compare_ranks);
    for (int32_t i = 0; i < cells->count; i++)
        if (!i || order[i].rank != order[i - 1].rank)
            array_push(&drawing->points, cells->items[order[i].point]);
}

/* Of its four corners, a cell holds only the least. */
static bool passes_cell(RnSegment line, RondaVector middle) {
    RondaVector along = rn_subtract(line.to, line.from);
    double offset = 2 * rn_side(line.from, line.to, middle);
    return rn_box_holds(rn_box_of(line.from, line.to), middle) &&
           (fabs(offset) < fabs(along.x) + fabs(along.y) || offset == along.x - along.y);
}

static void bend_line(Drawing *drawing, const RnBoxTree *tree, Line line, Ranking *passed) {
    RondaVector along = rn_subtract(line.segment.to, line.segment.from);
    RnBoxSearch search = rn_search_segment(tree, line.segment, 0.5);
    passed->count = 0;
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        RondaVector point = drawing->points.items[i];
        if (passes_cell(line.segment, point))
            array_push(passed, (Ranked){rn_dot(rn_subtract(point, line.segment.from), along), i});
    }
    sort(passed, compare_ranks);
    for (int32_t i = 1; i < passed->count; i++)
        array_push(&drawing->strokes,
                   (DrawnSegment){passed->items[i - 1].point, passed->items[i].point, line.cover});
}

static bool bend_lines(Drawing *drawing, const Lines *lines, GCancellable *cancellable) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnBox *boxes = rn_new(&arena, RnBox, drawing->points.count);
    for (int32_t i = 0; i < drawing->points.count; i++)
        boxes[i] = rn_box_of(drawing->points.items[i], drawing->points.items[i]);
    RnBoxTree tree;
    rn_box_tree_build(&tree, &arena, boxes, drawing->points.count);

    Ranking passed = {0};
    for (int32_t i = 0; i < lines->count && !g_cancellable_is_cancelled(cancellable); i++)
        bend_line(drawing, &tree, lines->items[i], &passed);
    g_free(passed.items);
    return !g_cancellable_is_cancelled(cancellable);
}

bool snap_lines(Drawing *drawing, const Lines *lines, int64_t limit, GCancellable *cancellable) {
    Points cells = {0};
    bool claimed = lines->count <= limit && claim_cells(&cells, lines, limit, cancellable);
    if (claimed)
        keep_points(drawing, &cells);
    g_free(cells.items);
    return claimed && bend_lines(drawing, lines, cancellable);
}

void drawing_clear(Drawing *drawing) {
    g_free(drawing->points.items);
    g_free(drawing->strokes.items);
}
