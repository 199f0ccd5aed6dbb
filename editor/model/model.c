/* Reading a model's file with the reader of its format. */
#include "model/model.h"

#include "base/array.h"
#include "base/files.h"
#include "base/i18n.h"
#include "base/number.h"

typedef struct ModelFormat {
    const char *suffix;
    bool (*read)(Model *model, GBytes *contents);
} ModelFormat;

static const ModelFormat formats[] = {
    {".glb", read_gltf},
    {".gltf", read_gltf},
    {".obj", read_obj},
    {".map", read_quake_map},
};

static const ModelFormat *format_of(const char *path) {
    for (int i = 0; i < RN_COUNT(formats); i++)
        if (path_has_suffix(path, formats[i].suffix))
            return &formats[i];
    return NULL;
}

bool is_mesh_file(const char *path) {
    return format_of(path) && !path_has_suffix(path, ".map");
}

bool model_refuse(Model *model, int line, const char *format, ...) {
    if (model->fault)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    model->fault = g_utf8_make_valid(fault, -1);
    model->line = line;
    return false;
}

/* Text that changes whenever the file does. */
static char *stamp_of(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file,
                          "etag::value,id::file,standard::size,time::changed,"
                          "time::changed-usec",
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_auto(GStrv) names = info ? g_file_info_list_attributes(info, NULL) : NULL;
    GString *stamp = g_string_new(NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *value = g_file_info_get_attribute_as_string(info, *name);
        g_string_append_printf(stamp, "%s\n", value);
    }
    return g_string_free(stamp, FALSE);
}

GBytes *model_read_file(Model *model, const char *path, GError **error) {
    g_ptr_array_add(model->files, g_strdup(path));
    g_ptr_array_add(model->stamps, stamp_of(path));
    return file_read_plain(path, error);
}

bool model_is_current(const Model *model) {
    for (guint i = 0; i < model->files->len; i++) {
        g_autofree char *stamp = stamp_of(model->files->pdata[i]);
        if (strcmp(stamp, model->stamps->pdata[i]) != 0)
            return false;
    }
    return true;
}

static Model *model_new(const char *path) {
    Model *model = g_atomic_rc_box_new0(Model);
    model->path = g_strdup(path);
    model->files = g_ptr_array_new_with_free_func(g_free);
    model->stamps = g_ptr_array_new_with_free_func(g_free);
    return model;
}

Model *model_unreadable(const char *cause) {
    Model *model = model_new("");
    model_refuse(model, 0, "%s", cause);
    return model;
}

/* An import takes a map whatever its name ends in, so that is known by its contents too. */
Model *model_read(const char *path) {
    Model *model = model_new(path);
    const ModelFormat *format = format_of(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = model_read_file(model, path, &error);
    if (!format && !(contents && is_quake_map(contents)))
        model_refuse(model, 0, _("a model must be a .gltf, .glb, .obj or .map file"));
    else if (!contents)
        model_refuse(model, 0, "%s", error->message);
    else if ((format ? format->read : read_quake_map)(model, contents) && !model->triangles.count)
        model_refuse(model, 0, _("it has no triangles"));
    return model;
}

Model *model_ref(Model *model) {
    return g_atomic_rc_box_acquire(model);
}

static void model_clear(gpointer data) {
    Model *model = data;
    g_free(model->path);
    g_free(model->vertices.items);
    g_free(model->triangles.items);
    g_free(model->fault);
    g_ptr_array_unref(model->files);
    g_ptr_array_unref(model->stamps);
}

void model_unref(Model *model) {
    g_atomic_rc_box_release_full(model, model_clear);
}

bool model_has_room(Model *model, double vertices, double triangles) {
    if (model->triangles.count + triangles > RN_TRIANGLE_LIMIT)
        return model_refuse(model, 0, _("a level's models may have at most %s triangles"),
                            rn_limit_text(RN_TRIANGLE_LIMIT).text);
    if (model->vertices.count + vertices > 3 * RN_TRIANGLE_LIMIT)
        return model_refuse(model, 0, _("a model may have at most %s vertices"),
                            rn_limit_text(3 * RN_TRIANGLE_LIMIT).text);
    return true;
}

bool model_add_vertex(Model *model, RondaPoint vertex) {
    if (!model_has_room(model, 1, 0))
        return false;
    array_push(&model->vertices, vertex);
    return true;
}

bool model_add_triangle(Model *model, int32_t a, int32_t b, int32_t c, RnMaterial material) {
    if (!model_has_room(model, 0, 1))
        return false;
    array_push(&model->triangles, (RnTriangle){{a, b, c}, .material = material});
    return true;
}
