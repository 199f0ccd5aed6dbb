/* Models made of blocks, and a house of them, for the tests of the editor's views. In metres. */
#pragma once

#include "support/test.h"

typedef struct Block {
    RnVolume volume;
    RnMaterial material;
} Block;

static inline RnTriangles *triangles_of_blocks(const Block *blocks, int count) {
    static const int faces[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    g_autofree RondaPoint *vertices = g_new(RondaPoint, 8 * (gsize)count);
    g_autofree RnTriangle *items = g_new(RnTriangle, 12 * (gsize)count);
    for (int b = 0; b < count; b++) {
        RnVolume v = blocks[b].volume;
        for (int i = 0; i < 8; i++)
            vertices[8 * b + i] =
                (RondaPoint){i & 1 ? v.most.x : v.least.x, i & 2 ? v.most.y : v.least.y,
                             i & 4 ? v.most.z : v.least.z};
        for (int i = 0; i < 12; i++) {
            const int *face = faces[i / 2];
            items[12 * b + i] =
                (RnTriangle){{8 * b + face[0], 8 * b + face[1 + i % 2], 8 * b + face[2 + i % 2]},
                             .material = (uint8_t)blocks[b].material};
        }
    }
    return rn_triangles_new(vertices, 8 * count, items, 12 * count, NULL);
}

/* A yard of 20 by 10. Its western half is roofed by a floor at 3, on a pillar at 4.5,4.5. Stairs
 * along the north edge lead up to that from x = 16, and there is a pool at 18,7. */
static inline RnTriangles *house_triangles(void) {
    enum {
        FIXED = 4,
        STEPS = 15
    };
    Block blocks[FIXED + STEPS] = {{{{0, 0, -0.5}, {20, 10, 0}}},
                                   {{{0, 0, 2.75}, {10, 10, 3}}},
                                   {{{4, 4, 0}, {5, 5, 2.75}}},
                                   {{{17, 6, 0}, {19, 9, 0.5}}, RN_LIQUID}};
    for (int i = 0; i < STEPS; i++)
        blocks[FIXED + i].volume =
            (RnVolume){{16 - 0.4 * (i + 1), 0, 0}, {16 - 0.4 * i, 2, 0.2 * (i + 1)}};
    return triangles_of_blocks(blocks, RN_COUNT(blocks));
}

/* A document reads its models itself, so this writes what is solid as a file too. */
static inline RondaLevel *house_level(const char *body) {
    RnTriangles *house = house_triangles();
    g_autoptr(GString) model = g_string_new(NULL);
    for (const RondaPoint *v = house->vertices; v < house->vertices + house->vertex_count; v++)
        g_string_append_printf(model, "v %g %g %g\n", v->x, v->z, v->y);
    for (const RnTriangle *t = house->items; t < house->items + house->count; t++)
        if (t->material == RN_SOLID)
            g_string_append_printf(model, "f %d %d %d\n", t->corners[2] + 1, t->corners[1] + 1,
                                   t->corners[0] + 1);
    test_write("house.obj", model->str);
    g_autofree char *path = g_canonicalize_filename("house.obj", NULL);
    g_autofree char *text = g_strdup_printf(
        "<level version='1' units-per-metre='1'><defaults radius='0.3' body-height='1.8' "
        "step-height='0.4'/><model id='house' file='%s'/>%s</level>",
        path, body);
    RondaLevel *level = test_level(text);
    rn_level_set_triangles(level, house, (RnLender){0});
    return level;
}
