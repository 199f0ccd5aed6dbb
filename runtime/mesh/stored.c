/* Reading a <navmesh> element, and trusting none of it.
 *
 * The checksum finds accidents. Safety rests on the rest: every polygon is convex, on the lattice,
 * and joined only to one that has the same side the other way round. Any line then makes headway
 * from polygon to polygon, so every search ends.
 *
 * Meshes come in order of radius, and an enemy takes the first that asks no more of it than it
 * can do. A polygon has 3 to 6 vertices, clockwise on the screen, and two that share a side are
 * neighbours. Among models, its surface is the fan of triangles from its first vertex, which
 * keeps within about a quarter of the body's height of the floor, or within a step. A jump leads
 * each way that rises no more than `jump-height`. Counts are written as they are, and other
 * numbers as differences that start from 0 in each element. */
#include "mesh/stored.h"

#include "base/error.h"
#include "base/hash.h"

enum {
    EMPTY = 0, /* A slot of the table of sides. Others hold the side's number, plus one. */
};

typedef struct MeshReader {
    RnMesh *mesh;
    const RondaAllocator *allocator;
    RnMeshData data;
    RN_ARRAY(RondaPoint) vertices;
    RnBox span;
} MeshReader;

static bool refuse(const MeshReader *reader, const char *cause) {
    return rn_fail_damaged(reader->data.error, reader->data.element, cause);
}

static bool take_point(MeshReader *reader, RondaPoint *sum, RondaPoint *point) {
    double step = reader->mesh->step;
    if (!rn_mesh_take_point(&reader->data, rn_is_spatial(reader->mesh), step, sum))
        return false;
    *point = rn_scale3(*sum, step);
    reader->span = rn_box_with(reader->span, rn_on_plan(*point));
    RondaVector size = rn_subtract(reader->span.most, reader->span.least);
    return rn_max(size.x, size.y) <= RN_LATTICE_SPAN * step ||
           refuse(reader, N_("a vertex is out of range"));
}

static bool read_vertices(MeshReader *reader) {
    for (RondaPoint sum = {0}, vertex; *reader->data.text;) {
        if (!take_point(reader, &sum, &vertex))
            return false;
        if (!rn_push(reader->allocator, &reader->vertices, vertex))
            return rn_fail_memory(reader->data.error);
    }
    return true;
}

static bool read_jumps(MeshReader *reader) {
    RnFoundJump jump;
    for (RondaPoint sum = {0}; *reader->data.text;) {
        if (!take_point(reader, &sum, &jump.ends[0]) || !take_point(reader, &sum, &jump.ends[1]))
            return false;
        if (!rn_push(reader->allocator, &reader->mesh->jumps, jump))
            return rn_fail_memory(reader->data.error);
    }
    return true;
}

/* No point is right of any side or comes twice, and some point is left of each side. */
static bool is_convex(const RnPolygon *polygon) {
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        double depth = 0;
        for (int k = 0; k < polygon->count; k++) {
            double height = rn_side(side.from, side.to, polygon->points[k]);
            if (height < 0 || (k != i && rn_same(polygon->points[k], side.from)))
                return false;
            depth += height;
        }
        if (depth == 0)
            return false;
    }
    return true;
}

static bool read_polygons(MeshReader *reader) {
    for (double vertex = 0; *reader->data.text;) {
        double count = 0;
        if (!rn_mesh_take(&reader->data, &count))
            return false;
        if (count < 3 || count > RN_POLYGON_SIDES)
            return refuse(reader, N_("a polygon has too few or too many vertices"));
        RnPolygon polygon = {.count = (int32_t)count,
                             .layer = rn_symbol(reader->data.element, RN_MESH_LAYER)};
        RnHeights heights = {0};
        for (int i = 0; i < polygon.count; i++) {
            if (!rn_mesh_take(&reader->data, &vertex))
                return false;
            if (vertex < 0 || vertex >= reader->vertices.count)
                return refuse(reader, N_("a polygon names a vertex that is not there"));
            polygon.points[i] = rn_on_plan(reader->vertices.items[(int32_t)vertex]);
            heights.z[i] = reader->vertices.items[(int32_t)vertex].z;
            polygon.neighbours[i] = RN_NONE;
        }
        if (!is_convex(&polygon))
            return refuse(reader, N_("a polygon is not convex"));
        if (!rn_push(reader->allocator, &reader->mesh->polygons, polygon) ||
            (rn_is_spatial(reader->mesh) &&
             !rn_push(reader->allocator, &reader->mesh->heights, heights)))
            return rn_fail_memory(reader->data.error);
    }
    return true;
}

/* Twice the middle of a side, by its number. */
static RondaPoint middle_of(const RnMesh *mesh, uint32_t number) {
    const RnPolygon *polygon = &mesh->polygons.items[number / RN_POLYGON_SIDES];
    int i = (int)(number % RN_POLYGON_SIDES);
    RnSegment side = rn_polygon_side(polygon, i);
    const double *z = rn_is_spatial(mesh) ? mesh->heights.items[number / RN_POLYGON_SIDES].z : NULL;
    return rn_point(rn_add(side.from, side.to), z ? z[i] + z[rn_next_side(polygon, i)] : 0);
}

/* The slot that holds a side in either direction, or else the empty one for it. */
static uint32_t *find_slot(const RnMesh *mesh, uint32_t *slots, size_t slot_count, uint32_t side) {
    RondaPoint middle = middle_of(mesh, side);
    uint64_t hash = rn_hash_number(rn_hash_number(0, middle.x), middle.y + middle.z);
    for (size_t i = hash % slot_count;; i = i + 1 < slot_count ? i + 1 : 0) {
        if (slots[i] == EMPTY)
            return &slots[i];
        RondaPoint known = middle_of(mesh, slots[i] - 1);
        if (known.x == middle.x && known.y == middle.y && known.z == middle.z)
            return &slots[i];
    }
}

/* Sides are known by their middles, which no two share unless polygons overlap. */
static bool join_polygon(RnMesh *mesh, uint32_t *slots, size_t slot_count, int32_t index) {
    RnPolygon *polygon = &mesh->polygons.items[index];
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        uint32_t *slot = find_slot(mesh, slots, slot_count, (uint32_t)index * RN_POLYGON_SIDES + i);
        if (*slot == EMPTY) {
            *slot = (uint32_t)index * RN_POLYGON_SIDES + i + 1;
            continue;
        }
        int32_t neighbour = (int32_t)((*slot - 1) / RN_POLYGON_SIDES);
        int shared = (int)((*slot - 1) % RN_POLYGON_SIDES);
        RnPolygon *other = &mesh->polygons.items[neighbour];
        if (other->neighbours[shared] != RN_NONE || !rn_same(other->points[shared], side.to))
            return false;
        other->neighbours[shared] = index;
        polygon->neighbours[i] = neighbour;
    }
    return true;
}

/* A layer's polygons come together, so each layer has a table that is no larger than it needs. */
static bool join_polygons(MeshReader *reader) {
    RnMesh *mesh = reader->mesh;
    const RnPolygon *polygons = mesh->polygons.items;
    RN_ARRAY(uint32_t) slots = {0};
    bool joined = true;
    for (int32_t i = 0, end = 0; joined && i < mesh->polygons.count;) {
        while (end < mesh->polygons.count && polygons[end].layer == polygons[i].layer)
            end++;
        size_t slot_count = (size_t)(end - i) * (RN_POLYGON_SIDES + 2) + 1;
        if (!rn_reserve(reader->allocator, &slots, (int64_t)slot_count)) {
            joined = rn_fail_memory(reader->data.error);
            break;
        }
        memset(slots.items, EMPTY, slot_count * sizeof *slots.items);
        for (; joined && i < end; i++)
            joined = join_polygon(mesh, slots.items, slot_count, i) ||
                     refuse(reader, N_("two polygons overlap"));
    }
    rn_free(reader->allocator, slots.items);
    return joined;
}

static bool read_each(MeshReader *reader, const RondaElement *element, RnKind kind,
                      bool (*read)(MeshReader *)) {
    RN_EACH_CHILD (child, element, kind) {
        reader->data = rn_mesh_data(child, reader->data.error);
        if (!read(reader))
            return false;
    }
    return true;
}

static bool read_mesh(MeshReader *reader, const RondaElement *element) {
    if (!read_each(reader, element, RN_KIND_VERTICES, read_vertices) ||
        !read_each(reader, element, RN_KIND_POLYGONS, read_polygons) ||
        !read_each(reader, element, RN_KIND_JUMPS, read_jumps))
        return false;
    reader->data.element = element;
    if (!join_polygons(reader))
        return false;
    return rn_mesh_checksum(element) == rn_number(element, RN_MESH_CHECKSUM) ||
           refuse(reader, N_("its checksum is wrong"));
}

bool rn_mesh_read(RnMesh *mesh, const RondaElement *element, const RondaAllocator *allocator,
                  RondaError *error) {
    mesh->radius = rn_number(element, RN_MESH_RADIUS);
    mesh->body = (RnMeshBody){
        rn_number(element, RN_MESH_HEIGHT),        rn_number(element, RN_MESH_STEP),
        rn_number(element, RN_MESH_SLOPE),         rn_number(element, RN_MESH_JUMP_HEIGHT),
        rn_number(element, RN_MESH_JUMP_DISTANCE), rn_flag(element, RN_MESH_SWIMS)};
    mesh->step = 1.0 / (1 << (int)rn_number(element, RN_MESH_PRECISION));
    MeshReader reader = {
        .mesh = mesh, .allocator = allocator, .data.error = error, .span = RN_EMPTY_BOX};
    bool read = read_mesh(&reader, element);
    mesh->vertex_count = reader.vertices.count;
    rn_free(allocator, reader.vertices.items);
    return read;
}
