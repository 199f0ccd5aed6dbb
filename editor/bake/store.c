/* Writing polygons into a <navmesh> element, as mesh/stored.h reads them. */
#include "bake/store.h"

#include "base/number.h"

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

static void store_vertices(RondaLevel *level, RondaElement *mesh, const Points *vertices) {
    g_autoptr(GString) data = g_string_new(NULL);
    for (int32_t i = 0; i < vertices->count;) {
        for (RondaVector before = {0, 0}; i < vertices->count && data->len < LINE_LENGTH; i++) {
            write_number(data, vertices->items[i].x - before.x);
            write_number(data, vertices->items[i].y - before.y);
            before = vertices->items[i];
        }
        add_part(level, mesh, RN_KIND_VERTICES, data);
    }
}

void store_polygons(RondaLevel *level, RondaElement *mesh, const Polygons *polygons, RnSymbol layer,
                    int32_t vertex_count) {
    store_vertices(level, mesh, &polygons->vertices);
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
