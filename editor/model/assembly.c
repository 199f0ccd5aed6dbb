/* Placing a level's models, rounding them to a lattice, and welding them into one set of triangles.
 * An export stores that lattice exactly, so a game has the very triangles that the editor had.
 *
 * A step of it is about a sixty-fifth of a millimetre, and triangles of no area are dropped. */
#include "model/assembly.h"

#include "base/array.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/i18n.h"
#include "base/number.h"
#include "level/mesh_data.h"
#include "model/model.h"

enum {
    METRE_PRECISION = 16, /* A step of a sixty-fifth of a millimetre. */
};

typedef struct Placement {
    Model *model; /* NULL if the element names no file. */
    RondaPoint offset;
    double scale;
    char *fault; /* One that the model has only here. */
} Placement;

/* What a level is lent. It never changes once made. */
typedef struct Assembly {
    RN_ARRAY(Placement) placements; /* One for each <model>. */
    int precision;
    RnTriangles *triangles;
} Assembly;

typedef struct Welder {
    double steps; /* In one unit. */
    RN_ARRAY(RondaPoint) vertices;
    RN_ARRAY(RnTriangle) triangles;
    int32_t *slots; /* A hash table of vertices, each as its number and 1. */
    size_t mask;
} Welder;

static int lattice_precision(const RondaLevel *level) {
    int precision = METRE_PRECISION - ilogb(rn_number(level->root, RN_UNITS_PER_METRE));
    return CLAMP(precision, 0, (int)rn_attributes[RN_MESH_PRECISION].most);
}

static RondaPoint place_vertex(const Welder *welder, const Placement *placement, int32_t vertex) {
    RondaPoint point = rn_scale3(placement->model->vertices.items[vertex], placement->scale);
    point = rn_scale3(rn_add3(point, placement->offset), welder->steps);
    point = (RondaPoint){rint(point.x) + 0.0, rint(point.y) + 0.0, rint(point.z) + 0.0};
    return rn_scale3(point, 1 / welder->steps);
}

static bool is_in_range(RondaPoint point) {
    return fabs(point.x) <= RN_COORDINATE_LIMIT && fabs(point.y) <= RN_COORDINATE_LIMIT &&
           fabs(point.z) <= RN_COORDINATE_LIMIT;
}

static bool has_area(const RondaPoint corners[3]) {
    RondaPoint normal =
        rn_cross3(rn_subtract3(corners[1], corners[0]), rn_subtract3(corners[2], corners[0]));
    return rn_dot3(normal, normal) > 0;
}

/* Vertices are numbered as they are first used, which keeps an export's differences small. */
static int32_t weld(Welder *welder, RondaPoint point) {
    size_t slot = rn_hash_number(rn_hash_number(rn_hash_number(0, point.x), point.y), point.z);
    for (; welder->slots[slot &= welder->mask]; slot++) {
        RondaPoint known = welder->vertices.items[welder->slots[slot] - 1];
        if (known.x == point.x && known.y == point.y && known.z == point.z)
            return welder->slots[slot] - 1;
    }
    array_push(&welder->vertices, point);
    return (welder->slots[slot] = welder->vertices.count) - 1;
}

/* False if one is out of range. */
static bool add_triangles(Welder *welder, const Placement *placement, int number,
                          RnMaterial material) {
    const Model *model = placement->model;
    for (int32_t i = 0; i < model->triangles.count; i++) {
        RnTriangle triangle = model->triangles.items[i];
        if (triangle.material != material)
            continue;
        RondaPoint corners[3];
        for (int j = 0; j < 3; j++)
            if (!is_in_range(corners[j] = place_vertex(welder, placement, triangle.corners[j])))
                return false;
        if (!has_area(corners))
            continue;
        for (int j = 0; j < 3; j++)
            triangle.corners[j] = weld(welder, corners[j]);
        triangle.model = (uint16_t)number;
        array_push(&welder->triangles, triangle);
    }
    return true;
}

/* Returns its fault, or NULL. Materials come in runs, since an export states one for each. */
static char *add_model(Welder *welder, const Placement *placement, int number) {
    int32_t before = welder->triangles.count;
    for (RnMaterial material = RN_SOLID; material <= RN_LIQUID; material++)
        if (!add_triangles(welder, placement, number, material))
            return g_strdup_printf(_("a model must lie within %s units of the origin"),
                                   rn_limit_text(RN_COORDINATE_LIMIT).text);
    return welder->triangles.count > before ? NULL
                                            : g_strdup(_("none of its triangles has any area"));
}

/* How many vertices they have in all, or RN_NONE if they cannot all be used. */
static int64_t count_vertices(Assembly *assembly) {
    int64_t vertices = 0, triangles = 0;
    for (int32_t i = 0; i < assembly->placements.count; i++) {
        Placement *placement = &assembly->placements.items[i];
        if (!placement->model || placement->model->fault)
            return RN_NONE;
        vertices += MIN(placement->model->vertices.count, 3 * placement->model->triangles.count);
        triangles += placement->model->triangles.count;
        if (triangles > RN_TRIANGLE_LIMIT)
            placement->fault = g_strdup_printf(_("a level's models may have at most %s triangles"),
                                               rn_limit_text(RN_TRIANGLE_LIMIT).text);
        else if (i > UINT16_MAX)
            placement->fault = g_strdup_printf(_("a level may have at most %s models"),
                                               rn_limit_text(UINT16_MAX + 1).text);
        if (placement->fault)
            return RN_NONE;
    }
    return vertices;
}

static void assemble(Assembly *assembly) {
    int64_t vertices = count_vertices(assembly);
    if (vertices == RN_NONE)
        return;
    size_t size = (size_t)1 << g_bit_storage(vertices + vertices / 2);
    Welder welder = {1 << assembly->precision, .slots = g_new0(int32_t, size), .mask = size - 1};
    bool is_whole = true;
    for (int32_t i = 0; i < assembly->placements.count; i++) {
        Placement *placement = &assembly->placements.items[i];
        placement->fault = add_model(&welder, placement, i);
        is_whole &= !placement->fault;
    }
    g_free(welder.slots);
    if (is_whole)
        assembly->triangles =
            rn_triangles_new(welder.vertices.items, welder.vertices.count, welder.triangles.items,
                             welder.triangles.count, &glib_allocator);
    g_free(welder.vertices.items);
    g_free(welder.triangles.items);
}

static void assembly_clear(gpointer data) {
    Assembly *assembly = data;
    for (int32_t i = 0; i < assembly->placements.count; i++) {
        g_clear_pointer(&assembly->placements.items[i].model, model_unref);
        g_free(assembly->placements.items[i].fault);
    }
    g_free(assembly->placements.items);
    rn_triangles_free(assembly->triangles);
}

static void assembly_retain(void *assembly) {
    (void)g_atomic_rc_box_acquire(assembly);
}

static void assembly_release(void *assembly) {
    g_atomic_rc_box_release_full(assembly, assembly_clear);
}

/* By path, those of an earlier assembly that are still good. */
static GHashTable *current_models(const Assembly *old) {
    GHashTable *models = g_hash_table_new(g_str_hash, g_str_equal);
    for (int32_t i = 0; old && i < old->placements.count; i++) {
        Model *model = old->placements.items[i].model;
        if (model && !g_hash_table_contains(models, model->path) && model_is_current(model))
            g_hash_table_insert(models, model->path, model);
    }
    return models;
}

static Model *find_model(GHashTable *models, const char *level_path, const char *file) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = path_from_level(level_path, file, &error);
    if (!path)
        return model_unreadable(error->message);
    Model *model = g_hash_table_lookup(models, path);
    model = model ? model_ref(model) : model_read(path);
    g_hash_table_insert(models, model->path, model);
    return model;
}

/* All but the triangles. */
static Assembly *plan_assembly(const RondaLevel *level, const char *path) {
    g_autoptr(GHashTable) models = current_models(level->lender.owner);
    Assembly *assembly = g_atomic_rc_box_new0(Assembly);
    assembly->precision = lattice_precision(level);
    RN_EACH (element, level, RN_KIND_MODEL) {
        const char *file = rn_string(element, RN_MODEL_FILE);
        RondaPoint offset = {rn_number(element, RN_MODEL_X), rn_number(element, RN_MODEL_Y),
                             rn_number(element, RN_MODEL_Z)};
        Placement placement = {file && *file ? find_model(models, path, file) : NULL, offset,
                               rn_number(element, RN_MODEL_SCALE)};
        array_push(&assembly->placements, placement);
    }
    return assembly;
}

static bool is_same_plan(const Assembly *a, const Assembly *b) {
    bool same = a->precision == b->precision && a->placements.count == b->placements.count;
    for (int32_t i = 0; same && i < a->placements.count; i++) {
        const Placement *first = &a->placements.items[i], *second = &b->placements.items[i];
        same = first->model == second->model && first->scale == second->scale &&
               rn_distance3(first->offset, second->offset) == 0;
    }
    return same;
}

/* As "file:line: cause", or NULL. */
static char *describe_fault(const Placement *placement, const char *file) {
    const Model *model = placement->model;
    if (!model)
        return g_strdup(_("it names no file"));
    if (model->line)
        return g_strdup_printf("%s:%d: %s", file, model->line, model->fault);
    const char *cause = model->fault ? model->fault : placement->fault;
    return cause ? g_strdup_printf("%s: %s", file, cause) : NULL;
}

/* See check/models.c. */
static void note_faults(RondaLevel *level, const Assembly *assembly) {
    const Placement *placement = assembly->placements.items;
    if (!level->shared)
        level->shared = rn_element_new(level, RN_KIND_LEVEL);
    RN_EACH (element, level, RN_KIND_MODEL) {
        g_autofree char *fault = describe_fault(placement++, rn_string(element, RN_MODEL_FILE));
        RondaElement *note = rn_element_new(level, RN_KIND_MODEL);
        if (fault)
            rn_set_string(level, note, RN_CONTENT, fault);
        rn_element_attach(note, level->shared, level->shared->last_child);
    }
}

static bool is_export(const RondaLevel *level) {
    RN_EACH (element, level, RN_KIND_MODEL)
        if (rn_value(element, RN_MODEL_FILE))
            return false;
    return rn_level_first(level, RN_KIND_GEOMETRY);
}

void level_assemble_models(RondaLevel *level, const char *path, GPtrArray *files) {
    Assembly *old = level->lender.owner;
    if (!rn_level_first(level, RN_KIND_MODEL)) {
        rn_level_set_triangles(level, NULL, (RnLender){0});
        return;
    }
    if (is_export(level)) {
        if (old || !level->triangles)
            rn_level_read_geometry(level, NULL);
        return;
    }
    Assembly *planned = plan_assembly(level, path);
    if (!old || !is_same_plan(old, planned)) {
        assemble(planned);
        rn_level_set_triangles(level, planned->triangles,
                               (RnLender){planned, assembly_retain, assembly_release});
    }
    assembly_release(planned);

    const Assembly *assembly = level->lender.owner;
    if (!assembly->triangles)
        note_faults(level, assembly);
    for (int32_t i = 0; files && i < assembly->placements.count; i++) {
        const Model *model = assembly->placements.items[i].model;
        for (guint j = 0; model && j < model->files->len; j++)
            g_ptr_array_add(files, g_strdup(model->files->pdata[j]));
    }
}

const Model *level_model(const RondaLevel *level, const RondaElement *element) {
    const Assembly *assembly = level->lender.owner;
    int32_t number = 0;
    while ((element = element->previous))
        number += element->kind == RN_KIND_MODEL;
    return assembly ? assembly->placements.items[number].model : NULL;
}

const char *level_model_fault(const RondaLevel *level) {
    RN_EACH_CHILD (note, level->shared, RN_KIND_MODEL)
        if (rn_value(note, RN_CONTENT))
            return rn_string(note, RN_CONTENT);
    return NULL;
}

double usual_model_scale(const RondaLevel *level, const char *file) {
    return is_mesh_file(file) ? rn_number(level->root, RN_UNITS_PER_METRE) : 1;
}
