/* Writing a <navmesh> or a <geometry>, as mesh/stored.h and level/mesh_data.h read them. */
#include "bake/store.h"

#include "base/number.h"
#include "level/mesh_data.h"

enum {
    LINE_LENGTH = 2000, /* XML parsers limit an attribute's length, so the data comes in parts. */
};

static void write_number(GString *data, double number) {
    if (data->len)
        g_string_append_c(data, ' ');
    g_string_append(data, rn_number_text(number + 0.0).text);
}

static RondaElement *add_part(RondaLevel *level, RondaElement *mesh, RnKind kind, GString *data) {
    RondaElement *part = rn_element_new(level, kind);
    rn_set_string(level, part, RN_MESH_DATA, data->str);
    rn_element_attach(part, mesh, mesh->last_child);
    g_string_truncate(data, 0);
    return part;
}

void store_points(RondaLevel *level, RondaElement *mesh, RnKind kind, const RondaPoint *points,
                  int32_t count, bool in_space, int group) {
    g_autoptr(GString) data = g_string_new(NULL);
    for (int32_t i = 0; i < count;) {
        for (RondaPoint before = {0}; i < count && (data->len < LINE_LENGTH || i % group); i++) {
            write_number(data, points[i].x - before.x);
            write_number(data, points[i].y - before.y);
            if (in_space)
                write_number(data, points[i].z - before.z);
            before = points[i];
        }
        add_part(level, mesh, kind, data);
    }
}

static void store_vertices(RondaLevel *level, RondaElement *mesh, const Polygons *polygons) {
    const Points *vertices = &polygons->vertices;
    bool in_space = polygons->heights.count;
    g_autofree RondaPoint *points = g_new(RondaPoint, vertices->count);
    for (int32_t i = 0; i < vertices->count; i++)
        points[i] = rn_point(vertices->items[i], in_space ? polygons->heights.items[i] : 0);
    store_points(level, mesh, RN_KIND_VERTICES, points, vertices->count, in_space, 1);
}

void store_polygons(RondaLevel *level, RondaElement *mesh, const Polygons *polygons, RnSymbol layer,
                    int32_t vertex_count) {
    store_vertices(level, mesh, polygons);
    g_autoptr(GString) data = g_string_new(NULL);
    const int32_t *corners = polygons->corners.items;
    for (int32_t i = 0; i < polygons->corners.count;) {
        int32_t before = -vertex_count;
        while (i < polygons->corners.count && data->len < LINE_LENGTH) {
            int32_t count = corners[i++];
            write_number(data, count);
            for (; count > 0; count--, before = corners[i++])
                write_number(data, corners[i] - before);
        }
        RondaElement *part = add_part(level, mesh, RN_KIND_POLYGONS, data);
        if (layer)
            rn_set_string(level, part, RN_MESH_LAYER, rn_symbols_string(&level->symbols, layer));
    }
}

/* The least power of two that makes every coordinate whole. */
static int precision_of(const RnTriangles *triangles) {
    int precision = 0;
    for (int32_t i = 0; i < triangles->vertex_count; i++) {
        RondaPoint point = rn_scale3(triangles->vertices[i], 1 << precision);
        for (; point.x != rint(point.x) || point.y != rint(point.y) || point.z != rint(point.z);
             precision++)
            point = rn_scale3(point, 2);
    }
    return precision;
}

static void store_triangles(RondaLevel *level, RondaElement *geometry) {
    g_autoptr(GString) data = g_string_new(NULL);
    const RnTriangle *next = level->triangles->items, *end = next + level->triangles->count;
    while (next < end) {
        RnTriangle first = *next;
        for (int32_t before = 0; next < end && data->len < LINE_LENGTH &&
                                 next->model == first.model && next->material == first.material;
             next++)
            for (int i = 0; i < 3; before = next->corners[i++])
                write_number(data, next->corners[i] - before);
        RondaElement *part = add_part(level, geometry, RN_KIND_POLYGONS, data);
        if (first.model)
            rn_set(level, part, rn_number_value(RN_MESH_MODEL, first.model));
        if (first.material)
            rn_set_string(level, part, RN_MESH_MATERIAL,
                          rn_attributes[RN_MESH_MATERIAL].choices[first.material]);
    }
}

void store_geometry(RondaLevel *level) {
    const RnTriangles *triangles = level->triangles;
    RondaElement *geometry = rn_level_first(level, RN_KIND_GEOMETRY);
    if (geometry)
        rn_element_detach(geometry);
    if (!triangles)
        return;
    int precision = precision_of(triangles);
    g_autofree RondaPoint *points = g_new(RondaPoint, triangles->vertex_count);
    for (int32_t i = 0; i < triangles->vertex_count; i++)
        points[i] = rn_scale3(triangles->vertices[i], 1 << precision);
    geometry = rn_element_new(level, RN_KIND_GEOMETRY);
    rn_set(level, geometry, rn_number_value(RN_MESH_PRECISION, precision));
    store_points(level, geometry, RN_KIND_VERTICES, points, triangles->vertex_count, true, 1);
    store_triangles(level, geometry);
    rn_set(level, geometry, rn_number_value(RN_MESH_CHECKSUM, rn_mesh_checksum(geometry)));
    rn_element_attach(geometry, level->root, level->root->last_child);
    for (RondaElement *mesh; (mesh = rn_element_child(level->shared, RN_KIND_NAVMESH));) {
        rn_element_detach(mesh);
        rn_element_attach(mesh, level->root, level->root->last_child);
    }
}
