/* The triangles of one model's file, and what the reader of each format calls to make them.
 *
 * A model has a level's axes and its file's units: z is up, and a triangle's front is the side to
 * which (b - a) × (c - a) points. Readers need not weld vertices or drop triangles of no area. */
#pragma once

#include "geometry/triangles.h"

#include <glib.h>

typedef struct Model {
    char *path;
    RN_ARRAY(RondaPoint) vertices;
    RN_ARRAY(RnTriangle) triangles;
    int left_out;      /* Meshes that are not for collision. */
    char *fault;       /* Why it cannot be used, translated and without its name; or NULL. */
    int line;          /* Of the fault, or 0. */
    GPtrArray *files;  /* All that were read or tried, its own first. */
    GPtrArray *stamps; /* What each of those was like just before. */
} Model;

/* Whether a path has the suffix of glTF or OBJ, which unlike a map hold nothing but a model. */
bool is_mesh_file(const char *path);

/* Never NULL: one that cannot be read has a fault. It does not change, so threads may share it. */
Model *model_read(const char *path);
Model *model_unreadable(const char *cause);
Model *model_ref(Model *model);
void model_unref(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_unref)

/* Whether reading it again would give the same. */
bool model_is_current(const Model *model);

/* One for each format, listed in model.c. A NUL follows the contents. False once refused. */
bool read_gltf(Model *model, GBytes *contents);
bool read_obj(Model *model, GBytes *contents);
bool read_quake_map(Model *model, GBytes *contents);
bool is_quake_map(GBytes *contents);

/* Gives the model its fault, unless it has one, and returns false. */
bool model_refuse(Model *model, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The contents of a further plain file that the model depends on. */
GBytes *model_read_file(Model *model, const char *path, GError **error);

/* These refuse the model, and return false, past the limit on triangles. Vertices are numbered from
 * 0 as they are added. A polygon's corners are such numbers, in order, and it may be concave. */
bool model_add_vertex(Model *model, RondaPoint vertex);
bool model_add_triangle(Model *model, int32_t a, int32_t b, int32_t c, RnMaterial material);
bool model_add_polygon(Model *model, const int32_t *corners, int32_t count, RnMaterial material);

/* Whether there is room for so many more of each. If not, it is refused. */
bool model_has_room(Model *model, double vertices, double triangles);

/* From the axes of glTF and OBJ. This is a mirror image, so their corners go in reverse. */
static inline RondaPoint point_from_y_up(RondaPoint point) {
    return (RondaPoint){point.x, point.z, point.y};
}
