/* Reading a <navmesh> element, and trusting none of it.
 *
 * The checksum finds accidents. Safety rests on the rest: every polygon is convex, on the lattice,
 * and joined only to one that has the same side the other way round. Any line then makes headway
 * from polygon to polygon, so every search ends. */
#include "nav/stored.h"

#include "base/error.h"
#include "base/hash.h"

enum {
    MOST_DIGITS = 15,
    EMPTY = 0, /* A slot of the table of sides. Others hold the side's number, plus one. */
};

typedef struct MeshReader {
    RnMesh *mesh;
    const RondaAllocator *allocator;
    RondaError *error;
    const RondaElement *element; /* Whose data is being read. */
    const char *data;            /* What is left of it. */
    RN_ARRAY(RondaVector) vertices;
    RnBox span;
} MeshReader;

bool rn_fail_damaged(RondaError *error, const RondaElement *element, const char *cause) {
    rn_fail(error, RONDA_ERROR_DAMAGED_NAVMESH, cause);
    if (error)
        error->line = element->line;
    return false;
}

static bool refuse(const MeshReader *reader, const char *cause) {
    return rn_fail_damaged(reader->error, reader->element, cause);
}

static const char *skip_spaces(const char *text) {
    while (rn_is_space(*text))
        text++;
    return text;
}

/* By words, so that an XML tool may wrap the lines. */
static uint64_t hash_words(uint64_t hash, const char *text) {
    while (text && *(text = skip_spaces(text))) {
        RnText word = {text, 0};
        for (; *text && !rn_is_space(*text); text++)
            word.length++;
        hash = rn_hash_text(hash, word);
    }
    return hash;
}

uint32_t rn_mesh_checksum(const RondaElement *element) {
    uint64_t hash = rn_hash_number(0, rn_number(element, RN_MESH_RADIUS));
    hash = rn_hash_number(hash, rn_number(element, RN_MESH_PRECISION));
    for (const RondaElement *child = element->first_child; child; child = child->next) {
        hash = hash_words(hash, rn_string(child, RN_MESH_LAYER));
        hash = hash_words(hash, rn_string(child, RN_MESH_DATA));
    }
    return (uint32_t)hash;
}

static void start_on(MeshReader *reader, const RondaElement *element) {
    reader->element = element;
    reader->data = skip_spaces(rn_string(element, RN_MESH_DATA));
}

/* Adds the next number to a running sum. */
static bool take(MeshReader *reader, double *sum) {
    bool negative = *reader->data == '-';
    const char *digits = reader->data + negative;
    int64_t number = 0;
    int length = 0;
    for (; length < MOST_DIGITS && digits[length] >= '0' && digits[length] <= '9'; length++)
        number = 10 * number + (digits[length] - '0');
    if (!length || (digits[length] && !rn_is_space(digits[length])))
        return refuse(reader, N_("a whole number is missing"));
    reader->data = skip_spaces(digits + length);
    *sum += (double)(negative ? -number : number);
    return true;
}

static bool read_vertices(MeshReader *reader) {
    double step = reader->mesh->step;
    for (RondaVector sum = {0, 0}; *reader->data;) {
        if (!take(reader, &sum.x) || !take(reader, &sum.y))
            return false;
        RondaVector vertex = rn_scale(sum, step);
        reader->span = rn_box_with(reader->span, vertex);
        RondaVector size = rn_subtract(reader->span.most, reader->span.least);
        if (rn_max(size.x, size.y) > RN_LATTICE_SPAN * step ||
            rn_max(fabs(vertex.x), fabs(vertex.y)) > RN_DISTANCE_LIMIT)
            return refuse(reader, N_("a vertex is out of range"));
        if (!rn_push(reader->allocator, &reader->vertices, vertex))
            return rn_fail_memory(reader->error);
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
    for (double vertex = 0; *reader->data;) {
        double count = 0;
        if (!take(reader, &count))
            return false;
        if (count < 3 || count > RN_POLYGON_SIDES)
            return refuse(reader, N_("a polygon has too few or too many vertices"));
        RnPolygon polygon = {.count = (int32_t)count,
                             .layer = rn_symbol(reader->element, RN_MESH_LAYER)};
        for (int i = 0; i < polygon.count; i++) {
            if (!take(reader, &vertex))
                return false;
            if (vertex < 0 || vertex >= reader->vertices.count)
                return refuse(reader, N_("a polygon names a vertex that is not there"));
            polygon.points[i] = reader->vertices.items[(int32_t)vertex];
            polygon.neighbours[i] = RN_NONE;
        }
        if (!is_convex(&polygon))
            return refuse(reader, N_("a polygon is not convex"));
        if (!rn_push(reader->allocator, &reader->mesh->polygons, polygon))
            return rn_fail_memory(reader->error);
    }
    return true;
}

/* The slot that holds a side in either direction, or else the empty one for it. */
static uint32_t *find_slot(const RnMesh *mesh, uint32_t *slots, size_t slot_count, RnSegment side) {
    RondaVector middle = rn_add(side.from, side.to);
    uint64_t hash = rn_hash_number(rn_hash_number(0, middle.x), middle.y);
    for (size_t i = hash % slot_count;; i = i + 1 < slot_count ? i + 1 : 0) {
        if (slots[i] == EMPTY)
            return &slots[i];
        const RnPolygon *other = &mesh->polygons.items[(slots[i] - 1) / RN_POLYGON_SIDES];
        RnSegment known = rn_polygon_side(other, (slots[i] - 1) % RN_POLYGON_SIDES);
        if (rn_same(rn_add(known.from, known.to), middle))
            return &slots[i];
    }
}

/* Sides are known by their middles, which no two share unless polygons overlap. */
static bool join_polygon(RnMesh *mesh, uint32_t *slots, size_t slot_count, int32_t index) {
    RnPolygon *polygon = &mesh->polygons.items[index];
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        uint32_t *slot = find_slot(mesh, slots, slot_count, side);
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
            joined = rn_fail_memory(reader->error);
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

static bool read_mesh(MeshReader *reader, const RondaElement *element) {
    RN_EACH_CHILD (child, element, RN_KIND_VERTICES) {
        start_on(reader, child);
        if (!read_vertices(reader))
            return false;
    }
    RN_EACH_CHILD (child, element, RN_KIND_POLYGONS) {
        start_on(reader, child);
        if (!read_polygons(reader))
            return false;
    }
    reader->element = element;
    if (!join_polygons(reader))
        return false;
    return rn_mesh_checksum(element) == rn_number(element, RN_MESH_CHECKSUM) ||
           refuse(reader, N_("its checksum is wrong"));
}

bool rn_mesh_read(RnMesh *mesh, const RondaElement *element, const RondaAllocator *allocator,
                  RondaError *error) {
    mesh->radius = rn_number(element, RN_MESH_RADIUS);
    mesh->step = 1.0 / (1 << (int)rn_number(element, RN_MESH_PRECISION));
    MeshReader reader = {
        .mesh = mesh, .allocator = allocator, .error = error, .span = RN_EMPTY_BOX};
    bool read = read_mesh(&reader, element);
    mesh->vertex_count = reader.vertices.count;
    rn_free(allocator, reader.vertices.items);
    return read;
}
