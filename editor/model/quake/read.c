/* A Quake-family map as a model. */
#include "model/model.h"
#include "model/quake/geometry.h"

static RnText text_of(GBytes *contents) {
    RnText text;
    text.start = g_bytes_get_data(contents, &text.length);
    return text;
}

bool is_quake_map(GBytes *contents) {
    return quake_is_map(text_of(contents));
}

bool read_quake_map(Model *model, GBytes *contents) {
    g_autoptr(QuakeMap) map = quake_map_read(text_of(contents), NULL);
    if (map->fault.cause)
        return model_refuse(model, map->fault.line, "%s", map->fault.cause);
    g_autoptr(QuakeGeometry) geometry = quake_geometry_new(map, NULL);
    if (geometry->fault.cause)
        return model_refuse(model, geometry->fault.line, "%s", geometry->fault.cause);
    const QuakeShapes *shapes = &geometry->shapes;
    for (int32_t i = 0; i < shapes->vertices.count && !model->fault; i++)
        model_add_vertex(model, shapes->vertices.items[i]);
    for (int32_t i = 0; i < shapes->triangles.count && !model->fault; i++) {
        const RnTriangle *each = &shapes->triangles.items[i];
        model_add_triangle(model, each->corners[0], each->corners[1], each->corners[2],
                           each->material);
    }
    return !model->fault;
}
