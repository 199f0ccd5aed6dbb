/* A fixed set of boxes, packed into a tree that finds those near a box or along a segment. */
#include "geometry/box_tree.h"

typedef struct Key {
    uint64_t place; /* Along a Z-shaped curve through the plane. */
    int32_t item;
} Key;

enum {
    AXIS_BITS = 22,
    DIGIT_BITS = 11,
};

static uint64_t spread_bits(double share) {
    uint64_t bits = (uint64_t)(rn_clamp(share, 0, 1) * ((1 << AXIS_BITS) - 1));
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

/* A radix sort: stable, so the order is the same everywhere. */
static void sort_keys(Key *keys, Key *spare, int32_t count) {
    _Static_assert(2 * AXIS_BITS % (2 * DIGIT_BITS) == 0, "an even number of passes ends in keys");
    const uint64_t mask = (1 << DIGIT_BITS) - 1;
    for (int shift = 0; shift < 2 * AXIS_BITS; shift += DIGIT_BITS) {
        int32_t starts[(1 << DIGIT_BITS) + 1] = {0};
        for (int32_t i = 0; i < count; i++)
            starts[(keys[i].place >> shift & mask) + 1]++;
        for (int digit = 0; digit < 1 << DIGIT_BITS; digit++)
            starts[digit + 1] += starts[digit];
        for (int32_t i = 0; i < count; i++)
            spare[starts[keys[i].place >> shift & mask]++] = keys[i];
        Key *sorted = spare;
        spare = keys;
        keys = sorted;
    }
}

static bool order_items(int32_t *items, const RondaAllocator *allocator, const RnBox *boxes,
                        int32_t count) {
    Key *keys = rn_reallocate(allocator, NULL, 2 * (size_t)count * sizeof *keys);
    if (!keys)
        return false;
    RnBox all = RN_EMPTY_BOX;
    for (int32_t i = 0; i < count; i++)
        all = rn_box_union(all, boxes[i]);
    double size = rn_max(rn_max(all.most.x - all.least.x, all.most.y - all.least.y), 1e-9);
    for (int32_t i = 0; i < count; i++) {
        RondaVector centre = rn_subtract(rn_mix(boxes[i].least, boxes[i].most, 0.5), all.least);
        keys[i] = (Key){spread_bits(centre.x / size) | spread_bits(centre.y / size) << 1, i};
    }
    sort_keys(keys, keys + count, count);
    for (int32_t i = 0; i < count; i++)
        items[i] = keys[i].item;
    rn_free(allocator, keys);
    return true;
}

bool rn_box_tree_build(RnBoxTree *tree, RnArena *arena, const RnBox *boxes, int32_t count) {
    *tree = (RnBoxTree){.counts = {count}};
    if (!count)
        return true;
    tree->items = rn_new(arena, int32_t, count);
    tree->rows[0] = rn_new(arena, RnBox, count);
    if (arena->failed || !order_items(tree->items, &arena->allocator, boxes, count))
        return false;
    for (int32_t i = 0; i < count; i++)
        tree->rows[0][i] = boxes[tree->items[i]];

    while (count > RN_TREE_FAN_OUT) {
        int32_t parents = (count + RN_TREE_FAN_OUT - 1) / RN_TREE_FAN_OUT;
        const RnBox *below = tree->rows[tree->top++];
        RnBox *row = rn_new(arena, RnBox, parents);
        if (!row)
            return false;
        for (int32_t i = 0; i < count; i++) {
            RnBox *parent = &row[i / RN_TREE_FAN_OUT];
            *parent = i % RN_TREE_FAN_OUT ? rn_box_union(*parent, below[i]) : below[i];
        }
        tree->rows[tree->top] = row;
        tree->counts[tree->top] = count = parents;
    }
    return true;
}

RnBoxSearch rn_search_box(const RnBoxTree *tree, RnBox box) {
    return (RnBoxSearch){.tree = tree, .box = box, .row = tree->top};
}

RnBoxSearch rn_search_segment(const RnBoxTree *tree, RnSegment segment, double margin) {
    margin += 1e-6; /* So that rounding never hides a box that the segment only touches. */
    RnBoxSearch search =
        rn_search_box(tree, rn_box_grow(rn_box_of(segment.from, segment.to), margin));
    search.segment = segment;
    search.margin = margin;
    return search;
}

static bool is_wanted(const RnBoxSearch *search, RnBox box) {
    if (!rn_boxes_meet(search->box, box))
        return false;
    RondaVector along = rn_subtract(search->segment.to, search->segment.from);
    RondaVector half = rn_scale(rn_subtract(box.most, box.least), 0.5);
    RondaVector centre = rn_subtract(rn_add(box.least, half), search->segment.from);
    return fabs(rn_cross(along, centre)) <=
           (half.x + search->margin) * fabs(along.y) + (half.y + search->margin) * fabs(along.x);
}

int32_t rn_search_next(RnBoxSearch *search) {
    const RnBoxTree *tree = search->tree;
    int row = search->row;
    int32_t position = search->position;
    int32_t found = RN_NONE;
    while (found == RN_NONE && position < tree->counts[row]) {
        bool wanted = is_wanted(search, tree->rows[row][position]);
        if (wanted && row > 0) {
            row--;
            position *= RN_TREE_FAN_OUT;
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
