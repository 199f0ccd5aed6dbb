/* Packing boxes into a tree: layer by layer, and within a layer along a Z-shaped curve.
 *
 * The boxes of long slanting shapes can all overlap though the shapes are far apart. Such a tangle
 * is sorted by the lines that its shapes lie along instead, and bounded by slabs as well. */
#include "geometry/box_tree.h"

typedef struct SortKey {
    uint64_t place;
    int32_t item;
} SortKey;

typedef struct Packing {
    const RnBox *boxes;
    const RnTreeShape *shapes; /* May be NULL. */
    SortKey *spare;
    bool tangled;
} Packing;

enum {
    AXIS_BITS = 22,
    DIGIT_BITS = 11,
    FEW_KEYS = 100,    /* Sorting these by insertion is quicker than counting their digits. */
    TANGLE_DEPTH = 16, /* Boxes are a tangle where they lie this many deep, on average. */
    LONG_PARTS = 32,   /* A long shape spans more than one of this many parts of its tangle. */
};

static uint64_t spread_bits(double share) {
    uint64_t bits = (uint64_t)(rn_clamp(share, 0, 1) * ((1 << AXIS_BITS) - 1));
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

static void insert_keys(SortKey *keys, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        SortKey key = keys[i];
        int32_t hole = i;
        for (; hole > 0 && keys[hole - 1].place > key.place; hole--)
            keys[hole] = keys[hole - 1];
        keys[hole] = key;
    }
}

/* A radix sort: stable, so the order is the same everywhere. */
static void sort_keys(SortKey *keys, SortKey *spare, int32_t count) {
    _Static_assert(2 * AXIS_BITS % (2 * DIGIT_BITS) == 0, "an even number of passes ends in keys");
    if (count <= FEW_KEYS) {
        insert_keys(keys, count);
        return;
    }
    const uint64_t mask = (1 << DIGIT_BITS) - 1;
    for (int shift = 0; shift < 2 * AXIS_BITS; shift += DIGIT_BITS) {
        int32_t starts[(1 << DIGIT_BITS) + 1] = {0};
        for (int32_t i = 0; i < count; i++)
            starts[(keys[i].place >> shift & mask) + 1]++;
        for (int digit = 0; digit < 1 << DIGIT_BITS; digit++)
            starts[digit + 1] += starts[digit];
        for (int32_t i = 0; i < count; i++)
            spare[starts[keys[i].place >> shift & mask]++] = keys[i];
        SortKey *sorted = spare;
        spare = keys;
        keys = sorted;
    }
}

static double longer_side(RnBox box) {
    return rn_max(rn_max(box.most.x - box.least.x, box.most.y - box.least.y), 1e-9);
}

static double area_of(RnBox box) {
    return (box.most.x - box.least.x) * (box.most.y - box.least.y);
}

static RondaVector centre_of(RnBox box) {
    return rn_mix(box.least, box.most, 0.5);
}

static void sort_by_centre(const Packing *packing, SortKey *keys, int32_t count) {
    RnBox all = RN_EMPTY_BOX;
    for (int32_t i = 0; i < count; i++)
        all = rn_box_union(all, packing->boxes[i]);
    double size = longer_side(all);
    for (int32_t i = 0; i < count; i++) {
        RondaVector centre = rn_subtract(centre_of(packing->boxes[i]), all.least);
        keys[i] = (SortKey){spread_bits(centre.x / size) | spread_bits(centre.y / size) << 1, i};
    }
    sort_keys(keys, packing->spare, count);
}

static RondaVector farthest_from(const RnTreeShape *shape, RondaVector point) {
    RondaVector farthest = point;
    for (int32_t i = 0; i < shape->count; i++)
        if (rn_distance(point, shape->points[i]) > rn_distance(point, farthest))
            farthest = shape->points[i];
    return farthest;
}

/* A unit vector across a shape's length. Its y is never negative. */
static RondaVector normal_of(const RnTreeShape *shape) {
    RondaVector end = farthest_from(shape, shape->points[0]);
    RondaVector along = rn_subtract(farthest_from(shape, end), end);
    double length = rn_length(along);
    if (length < 1e-9)
        return (RondaVector){1, 0};
    return rn_scale((RondaVector){-along.y, along.x}, (along.x < 0 ? -1 : 1) / length);
}

/* Sorts the long shapes by direction and offset, after the short ones, whose number it returns. */
static int32_t sort_by_line(const Packing *packing, SortKey *keys, int32_t count, RnBox all) {
    double size = longer_side(all);
    int32_t short_count = 0;
    for (SortKey *key = keys; key < keys + count; key++) {
        RnBox box = packing->boxes[key->item];
        if (longer_side(box) * LONG_PARTS < size) {
            key->place = 0;
            short_count++;
            continue;
        }
        RondaVector normal = normal_of(&packing->shapes[key->item]);
        double turn = normal.x / (fabs(normal.x) + normal.y);
        double offset = rn_dot(normal, rn_subtract(centre_of(box), centre_of(all))) / size;
        key->place = spread_bits(0.5 + offset / 2) | spread_bits(0.5 + turn / 2) << 1;
    }
    sort_keys(keys, packing->spare, count);
    return short_count;
}

/* Looks for tangles in ever smaller runs of one layer. */
static void untangle(Packing *packing, SortKey *keys, int32_t count) {
    if (count <= TANGLE_DEPTH)
        return;
    RnBox all = RN_EMPTY_BOX;
    double area = 0;
    for (int32_t i = 0; i < count; i++) {
        all = rn_box_union(all, packing->boxes[keys[i].item]);
        area += area_of(packing->boxes[keys[i].item]);
    }
    if (area > TANGLE_DEPTH * area_of(all)) {
        packing->tangled = true;
        count = sort_by_line(packing, keys, count, all);
    }
    int32_t run = count / RN_TREE_FAN_OUT + 1;
    for (int32_t start = 0; area > 0 && start < count; start += run)
        untangle(packing, keys + start, count - start < run ? count - start : run);
}

static bool part_layers(RnBoxTree *tree, RnArena *arena, Packing *packing, SortKey *keys) {
    const RnTreeShape *shapes = packing->shapes;
    int32_t count = tree->count;
    int32_t alike = 1;
    while (alike < count && shapes[alike].layer == shapes[0].layer)
        alike++;
    if (alike == count) {
        untangle(packing, keys, count);
        return true;
    }
    tree->layers = rn_new(arena, int32_t, count);
    if (!tree->layers)
        return false;
    for (int32_t i = 0; i < count; i++)
        keys[i].place = (uint64_t)shapes[keys[i].item].layer;
    sort_keys(keys, packing->spare, count);
    for (int32_t i = 0, start = 0; i < count; i++) {
        tree->layers[i] = (int32_t)keys[i].place;
        if (i + 1 == count || keys[i + 1].place != keys[i].place) {
            untangle(packing, keys + start, i + 1 - start);
            start = i + 1;
        }
    }
    return true;
}

static bool order_items(RnBoxTree *tree, RnArena *arena, Packing *packing) {
    SortKey *keys = rn_reallocate(&arena->allocator, NULL, 2 * (size_t)tree->count * sizeof *keys);
    if (!keys)
        return false;
    packing->spare = keys + tree->count;
    sort_by_centre(packing, keys, tree->count);
    bool ordered = !packing->shapes || part_layers(tree, arena, packing, keys);
    for (int32_t i = 0; i < tree->count; i++)
        tree->items[i] = keys[i].item;
    rn_free(&arena->allocator, keys);
    return ordered;
}

/* Lies along the middle one of some items, with room for the rounding of its tests. */
static RnSlab slab_around(const RnTreeShape *shapes, const int32_t *items, int32_t count) {
    RnSlab slab = {normal_of(&shapes[items[count / 2]]), INFINITY, -INFINITY};
    for (int32_t i = 0; i < count; i++) {
        const RnTreeShape *shape = &shapes[items[i]];
        for (const RondaVector *point = shape->points; point < shape->points + shape->count;
             point++) {
            double room = 1e-6 + 1e-12 * (fabs(point->x) + fabs(point->y));
            slab.least = rn_min(slab.least, rn_dot(*point, slab.normal) - room);
            slab.most = rn_max(slab.most, rn_dot(*point, slab.normal) + room);
        }
    }
    return slab;
}

static bool add_slabs(RnBoxTree *tree, RnArena *arena, const RnTreeShape *shapes) {
    for (int row = 0; row <= tree->top; row++) {
        int32_t run = 1 << RN_TREE_ROW_BITS * row;
        RnSlab *slab = tree->slabs[row] = rn_new(arena, RnSlab, (tree->count - 1) / run + 1);
        if (!slab)
            return false;
        for (int32_t left = tree->count; left > 0; left -= run)
            *slab++ =
                slab_around(shapes, tree->items + tree->count - left, left < run ? left : run);
    }
    return true;
}

static bool pack(RnBoxTree *tree, RnArena *arena, Packing packing, int32_t count) {
    *tree = (RnBoxTree){.count = count};
    if (!count)
        return true;
    tree->items = rn_new(arena, int32_t, count);
    tree->rows[0] = rn_new(arena, RnBox, count);
    if (arena->failed || !order_items(tree, arena, &packing))
        return false;
    for (int32_t i = 0; i < count; i++)
        tree->rows[0][i] = packing.boxes[tree->items[i]];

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
        count = parents;
    }
    return !packing.tangled || add_slabs(tree, arena, packing.shapes);
}

bool rn_box_tree_build(RnBoxTree *tree, RnArena *arena, const RnBox *boxes, int32_t count) {
    return pack(tree, arena, (Packing){boxes}, count);
}

bool rn_shape_tree_build(RnBoxTree *tree, RnArena *arena, const RnTreeShape *shapes,
                         int32_t count) {
    RnBox *boxes = rn_reallocate(&arena->allocator, NULL, (size_t)count * sizeof *boxes);
    if (!boxes)
        return false;
    for (int32_t i = 0; i < count; i++) {
        boxes[i] = RN_EMPTY_BOX;
        for (int32_t k = 0; k < shapes[i].count; k++)
            boxes[i] = rn_box_with(boxes[i], shapes[i].points[k]);
    }
    bool built = pack(tree, arena, (Packing){boxes, shapes}, count);
    rn_free(&arena->allocator, boxes);
    return built;
}
