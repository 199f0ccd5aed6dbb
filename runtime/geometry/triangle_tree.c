/* Building the tree of a set of triangles: each range is split where the surface areas of the two
 * halves promise the fewest tests.
 *
 * A node has four branches, whose boxes are tested at once. */
#include "base/hash.h"
#include "geometry/triangle_node.h"

enum {
    BINS = 12,
    FAIR_DEPTH =
        36, /* Below this, ranges are halved as they lie, so that the tree stays shallow. */
};

typedef struct TriangleRange {
    int32_t first;
    int32_t end;
    RnVolume volume;
} TriangleRange;

typedef struct TreeBuilder {
    RnTriangles *triangles;
    RnVolume *volumes; /* By triangle. */
    RN_ARRAY(RnTriangleNode) nodes;
    double padding;
} TreeBuilder;

static double along(RondaPoint point, int axis) {
    return axis == 0 ? point.x : axis == 1 ? point.y : point.z;
}

static double half_area(RnVolume volume) {
    RondaPoint size = rn_subtract3(volume.most, volume.least);
    return size.x < 0 ? 0 : size.x * size.y + size.y * size.z + size.z * size.x;
}

static RondaPoint twice_the_centre(RnVolume volume) {
    return rn_add3(volume.least, volume.most);
}

static TriangleRange range_of(const TreeBuilder *builder, int32_t first, int32_t end) {
    TriangleRange range = {first, end, RN_EMPTY_VOLUME};
    for (int32_t i = first; i < end; i++)
        range.volume =
            rn_volume_union(range.volume, builder->volumes[builder->triangles->order[i]]);
    return range;
}

typedef struct Split {
    int axis;
    double start; /* Of the first bin, and the bins to a unit. */
    double density;
    int bin; /* The first of the second half. */
    double cost;
} Split;

static int bin_of(const Split *split, RnVolume volume) {
    return (int)rn_min(
        (along(twice_the_centre(volume), split->axis) - split->start) * split->density, BINS - 1);
}

static void try_split(const TreeBuilder *builder, TriangleRange range, Split split, Split *best) {
    RnVolume volumes[BINS];
    int32_t counts[BINS] = {0};
    for (int bin = 0; bin < BINS; bin++)
        volumes[bin] = RN_EMPTY_VOLUME;
    for (int32_t i = range.first; i < range.end; i++) {
        RnVolume volume = builder->volumes[builder->triangles->order[i]];
        int bin = bin_of(&split, volume);
        volumes[bin] = rn_volume_union(volumes[bin], volume);
        counts[bin]++;
    }
    double areas_after[BINS];
    RnVolume sum = RN_EMPTY_VOLUME;
    for (int bin = BINS - 1; bin > 0; bin--)
        areas_after[bin] = half_area(sum = rn_volume_union(sum, volumes[bin]));
    sum = RN_EMPTY_VOLUME;
    int32_t before = 0;
    for (split.bin = 1; split.bin < BINS; split.bin++) {
        sum = rn_volume_union(sum, volumes[split.bin - 1]);
        before += counts[split.bin - 1];
        int32_t after = range.end - range.first - before;
        split.cost = half_area(sum) * before + areas_after[split.bin] * after;
        if (before && after && split.cost < best->cost)
            *best = split;
    }
}

/* Sorts a range into two halves, and returns where the second starts. */
static int32_t divide(const TreeBuilder *builder, TriangleRange range, int depth) {
    int32_t *order = builder->triangles->order;
    RnVolume centres = RN_EMPTY_VOLUME;
    for (int32_t i = range.first; i < range.end; i++)
        centres = rn_volume_with(centres, twice_the_centre(builder->volumes[order[i]]));
    Split best = {.cost = INFINITY};
    for (int axis = 0; axis < 3 && depth < FAIR_DEPTH; axis++) {
        double width = along(centres.most, axis) - along(centres.least, axis);
        if (width > builder->padding)
            try_split(builder, range, (Split){axis, along(centres.least, axis), BINS / width},
                      &best);
    }
    if (isinf(best.cost))
        return range.first + (range.end - range.first) / 2;
    int32_t middle = range.first;
    for (int32_t i = range.first; i < range.end; i++) {
        int32_t triangle = order[i];
        if (bin_of(&best, builder->volumes[triangle]) < best.bin) {
            order[i] = order[middle];
            order[middle++] = triangle;
        }
    }
    return middle;
}

static void set_box(const TreeBuilder *builder, RnTriangleNode *node, int branch, RnVolume volume) {
    RondaPoint origin = builder->triangles->bounds.least;
    volume = rn_volume_grow(volume, builder->padding);
    for (int axis = 0; axis < 3; axis++) {
        node->sides[0][axis][branch] = (float)(along(volume.least, axis) - along(origin, axis));
        node->sides[1][axis][branch] = (float)(along(volume.most, axis) - along(origin, axis));
    }
}

/* The part that gains most by being split, or RN_NONE if all are leaves. */
static int largest_part(const TriangleRange *parts, int count, int depth) {
    int largest = RN_NONE;
    double most = -1;
    for (int i = 0; i < count; i++) {
        int32_t size = parts[i].end - parts[i].first;
        double weight = depth < FAIR_DEPTH ? half_area(parts[i].volume) : size;
        if (size > RN_LEAF_SIZE && weight > most) {
            largest = i;
            most = weight;
        }
    }
    return largest;
}

/* Returns the node's index, or RN_NONE when out of memory. */
static int32_t add_node(TreeBuilder *builder, TriangleRange range, int depth) {
    TriangleRange parts[RN_BRANCHES] = {range};
    int count = 1;
    for (int i; count < RN_BRANCHES && (i = largest_part(parts, count, depth)) != RN_NONE;) {
        int32_t middle = divide(builder, parts[i], depth);
        parts[count++] = range_of(builder, middle, parts[i].end);
        parts[i] = range_of(builder, parts[i].first, middle);
    }
    int32_t index = builder->nodes.count;
    RnTriangleNode node = {0};
    if (!rn_push(&builder->triangles->arena.allocator, &builder->nodes, node))
        return RN_NONE;
    for (int i = 0; i < RN_BRANCHES; i++) {
        int32_t size = parts[i].end - parts[i].first;
        set_box(builder, &node, i, size ? parts[i].volume : RN_EMPTY_VOLUME);
        node.branches[i] = size > RN_LEAF_SIZE ? add_node(builder, parts[i], depth + 1)
                                               : rn_leaf(parts[i].first, size);
        if (size > RN_LEAF_SIZE && node.branches[i] == RN_NONE)
            return RN_NONE;
    }
    builder->nodes.items[index] = node;
    return index;
}

static void survey(RnTriangles *triangles, RnVolume *volumes) {
    triangles->bounds = triangles->count ? RN_EMPTY_VOLUME : (RnVolume){0};
    for (int32_t i = 0; i < triangles->count; i++) {
        const RnTriangle *triangle = &triangles->items[i];
        uint64_t hash =
            rn_hash_word(triangles->hash, (uint64_t)triangle->model << 8 | triangle->material);
        volumes[i] = RN_EMPTY_VOLUME;
        for (int k = 0; k < 3; k++) {
            RondaPoint corner = rn_corner(triangles, i, k);
            volumes[i] = rn_volume_with(volumes[i], corner);
            hash =
                rn_hash_number(rn_hash_number(rn_hash_number(hash, corner.x), corner.y), corner.z);
        }
        triangles->order[i] = i;
        triangles->hash = hash;
        triangles->materials |= 1u << triangle->material;
        triangles->bounds = rn_volume_union(triangles->bounds, volumes[i]);
    }
}

static bool build_tree(RnTriangles *triangles) {
    const RondaAllocator *allocator = &triangles->arena.allocator;
    TreeBuilder builder = {
        triangles,
        rn_reallocate(allocator, NULL, ((size_t)triangles->count + 1) * sizeof(RnVolume))};
    if (!builder.volumes)
        return false;
    survey(triangles, builder.volumes);
    builder.padding = rn_distance3(triangles->bounds.least, triangles->bounds.most) * 0x1p-19;
    bool built = add_node(&builder, range_of(&builder, 0, triangles->count), 0) != RN_NONE;
    triangles->nodes = builder.nodes.items;
    rn_free(allocator, builder.volumes);
    return built;
}

RnTriangles *rn_triangles_new(const RondaPoint *vertices, int32_t vertex_count,
                              const RnTriangle *items, int32_t count,
                              const RondaAllocator *allocator) {
    RnArena arena = {.allocator = allocator ? *allocator : (RondaAllocator){0}};
    RnTriangles *triangles = rn_new(&arena, RnTriangles, 1);
    if (!triangles)
        return NULL;
    *triangles = (RnTriangles){.vertex_count = vertex_count, .count = count};
    triangles->vertices = rn_new_unset(&arena, RondaPoint, vertex_count);
    triangles->items = rn_new_unset(&arena, RnTriangle, count);
    triangles->order = rn_new_unset(&arena, int32_t, count);
    triangles->arena = arena;
    for (int32_t i = 0; !arena.failed && i < vertex_count; i++)
        triangles->vertices[i] = vertices[i];
    for (int32_t i = 0; !arena.failed && i < count; i++)
        triangles->items[i] = items[i];
    if (!arena.failed && build_tree(triangles))
        return triangles;
    rn_triangles_free(triangles);
    return NULL;
}

void rn_triangles_free(RnTriangles *triangles) {
    if (!triangles)
        return;
    rn_free(&triangles->arena.allocator, triangles->nodes);
    rn_arena_free(&triangles->arena);
}
