/* Reading an export's <geometry>. */
#include "base/error.h"
#include "level/mesh_data.h"

typedef struct GeometryReader {
    const RondaAllocator *allocator;
    double step;
    int32_t model_count;
    RN_ARRAY(RondaPoint) vertices;
    RN_ARRAY(RnTriangle) triangles;
} GeometryReader;

static bool read_vertices(GeometryReader *reader, RnMeshData data) {
    for (RondaPoint sum = {0}; *data.text;) {
        if (!rn_mesh_take_point(&data, true, reader->step, &sum))
            return false;
        if (reader->vertices.count == 3 * RN_TRIANGLE_LIMIT)
            return rn_fail_damaged(data.error, data.element, N_("there are too many triangles"));
        if (!rn_push(reader->allocator, &reader->vertices, rn_scale3(sum, reader->step)))
            return rn_fail_memory(data.error);
    }
    return true;
}

static bool read_triangles(GeometryReader *reader, RnMeshData data) {
    RnTriangle triangle = {.model = (uint16_t)rn_number(data.element, RN_MESH_MODEL)};
    const char *const *materials = rn_attributes[RN_MESH_MATERIAL].choices;
    while (strcmp(materials[triangle.material], rn_string(data.element, RN_MESH_MATERIAL)) != 0)
        triangle.material++;
    if (triangle.model >= reader->model_count)
        return rn_fail_damaged(data.error, data.element,
                               N_("a polygon names a model that is not there"));
    for (double vertex = 0; *data.text;) {
        for (int i = 0; i < 3; i++) {
            if (!rn_mesh_take(&data, &vertex))
                return false;
            if (vertex < 0 || vertex >= reader->vertices.count)
                return rn_fail_damaged(data.error, data.element,
                                       N_("a polygon names a vertex that is not there"));
            triangle.corners[i] = (int32_t)vertex;
        }
        if (reader->triangles.count == RN_TRIANGLE_LIMIT)
            return rn_fail_damaged(data.error, data.element, N_("there are too many triangles"));
        if (!rn_push(reader->allocator, &reader->triangles, triangle))
            return rn_fail_memory(data.error);
    }
    return true;
}

static bool read_parts(GeometryReader *reader, const RondaElement *geometry, RondaError *error) {
    RN_EACH_CHILD (child, geometry, RN_KIND_VERTICES)
        if (!read_vertices(reader, rn_mesh_data(child, error)))
            return false;
    RN_EACH_CHILD (child, geometry, RN_KIND_POLYGONS)
        if (!read_triangles(reader, rn_mesh_data(child, error)))
            return false;
    return rn_mesh_checksum(geometry) == rn_number(geometry, RN_MESH_CHECKSUM) ||
           rn_fail_damaged(error, geometry, N_("its checksum is wrong"));
}

bool rn_level_read_geometry(RondaLevel *level, RondaError *error) {
    const RondaElement *geometry = rn_level_first(level, RN_KIND_GEOMETRY);
    GeometryReader reader = {&level->arena.allocator,
                             1.0 / (1 << (int)rn_number(geometry, RN_MESH_PRECISION))};
    RN_EACH (model, level, RN_KIND_MODEL)
        reader.model_count++;
    bool read = read_parts(&reader, geometry, error);
    if (read)
        rn_level_set_triangles(level,
                               rn_triangles_new(reader.vertices.items, reader.vertices.count,
                                                reader.triangles.items, reader.triangles.count,
                                                reader.allocator),
                               (RnLender){0});
    rn_free(reader.allocator, reader.vertices.items);
    rn_free(reader.allocator, reader.triangles.items);
    return read && (level->triangles || rn_fail_memory(error));
}
