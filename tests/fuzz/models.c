/* Models: one that is taken has triangles of its own vertices, and they can be given to a level. */
#include "fuzz.h"
#include "level/sharing.h"
#include "model/assembly.h"
#include "model/model.h"

static void read_as(const char *name, const char *bytes, size_t size) {
    fuzz_file(name, bytes, size);
    g_autoptr(RondaLevel) level = level_new();
    RondaElement *element = rn_level_add(level, RN_KIND_MODEL);
    rn_set_string(level, element, RN_MODEL_FILE, name);
    level_share(level, NULL, NULL);
    g_assert(!level->triangles != !level_model_fault(level));
    const Model *model = level_model(level, element);
    for (int32_t i = 0; i < 3 * model->triangles.count; i++)
        g_assert((guint)model->triangles.items[i / 3].corners[i % 3] <
                 (guint)model->vertices.count);
}

FUZZ(gltf, NULL) {
    read_as("input.gltf", bytes, size);
}

static void seed_objs(void) {
    fuzz_seed_files("tests/compatibility/*/*.obj");
}

FUZZ(obj, seed_objs) {
    read_as("input.obj", bytes, size);
}
