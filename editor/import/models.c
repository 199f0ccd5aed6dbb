/* Making a level of a glTF or OBJ file, or adding one to a level. */
#include "import/models.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/number.h"
#include "import/draft.h"
#include "import/sources.h"
#include "level/sharing.h"
#include "level/units.h"
#include "model/assembly.h"
#include "model/model.h"

enum {
    UNLIKELY_METRES = 200, /* For a level's height. A single storey has more centimetres. */
};

typedef struct BodySetting {
    RnAttribute attribute;
    double value;
} BodySetting;

/* In metres. It fits through a door, and jumps as one does who is not an athlete. */
static const BodySetting human[] = {
    {RN_RADIUS, 0.25},  {RN_BODY_HEIGHT, 1.8}, {RN_STEP_HEIGHT, 0.4},
    {RN_MAX_SLOPE, 45}, {RN_JUMP_HEIGHT, 0.6}, {RN_JUMP_DISTANCE, 1.5},
};

static void begin_level(Draft *draft) {
    RondaElement *root = draft->level->root;
    draft_set_text(draft, root, RN_LEVEL_NAME, source_stem(draft->map, draft->map->path));
    draft_set_number(draft, root, RN_UNITS_PER_METRE, 1);
    for (int i = 0; i < RN_COUNT(human); i++)
        draft_set_number(draft, draft_defaults(draft), human[i].attribute, human[i].value);
}

static RondaElement *find_model(const Draft *draft, const char *level_path) {
    RN_EACH (model, draft->level, RN_KIND_MODEL) {
        const char *file = rn_string(model, RN_MODEL_FILE);
        g_autofree char *path = file ? path_from_level(level_path, file, NULL) : NULL;
        if (path && file_is_same(path, draft->map->path))
            return model;
    }
    return NULL;
}

static RondaElement *add_model(Draft *draft, const char *level_path) {
    RondaLevel *level = draft->level;
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (other, level, RN_KIND_MODEL)
        if (rn_value(other, RN_ID))
            g_hash_table_insert(ids, (char *)rn_string(other, RN_ID), NULL);
    RondaElement *model = rn_level_add(level, RN_KIND_MODEL);
    g_autofree char *stored = path_for_level(level_path, draft->map->path);
    rn_set_string(level, model, RN_ID,
                  draft_id(level, ids, source_stem(draft->map, draft->map->path)));
    draft_set_text(draft, model, RN_MODEL_FILE, stored);
    double scale = usual_model_scale(level, stored);
    if (scale != 1)
        draft_set_number(draft, model, RN_MODEL_SCALE, scale);
    return model;
}

static void describe(Map *map, const RondaLevel *level, const Model *model) {
    RondaPoint size = rn_subtract3(level->triangles->bounds.most, level->triangles->bounds.least);
    size = rn_scale3(size, 1 / rn_number(level->root, RN_UNITS_PER_METRE));
    map_note(map, IMPORT_TOTAL,
             ngettext("The level has %d triangle, and is %s by %s metres, and %s high.",
                      "The level has %d triangles, and is %s by %s metres, and %s high.",
                      level->triangles->count),
             level->triangles->count, rn_number_text(round_to_places(size.x, 2)).text,
             rn_number_text(round_to_places(size.y, 2)).text,
             rn_number_text(round_to_places(size.z, 2)).text);
    if (size.z > UNLIKELY_METRES)
        map_note(map, IMPORT_DOUBT,
                 _("The model may be in centimetres. If so, divide its scale by 100."));
    if (model->left_out)
        map_note(map, IMPORT_LEFT,
                 ngettext("Left %d mesh that the file's names say is not for collision.",
                          "Left %d meshes that the file's names say are not for collision.",
                          model->left_out),
                 model->left_out);
}

static bool makes_choices(const ImportRequest *request) {
    const char *choices[] = {request->routes, request->enemies, request->walls, request->level,
                             request->choices};
    for (int i = 0; i < RN_COUNT(choices); i++)
        if (choices[i] && *choices[i])
            return true;
    return false;
}

void models_import(Map *map, const ImportRequest *request, const RondaLevel *old) {
    if (makes_choices(request)) {
        map_refuse(map, map->path, 0, _("a model has no layers or classes to choose from"));
        return;
    }
    RondaLevel *level = map->import->level = old ? rn_level_copy(old) : level_new();
    g_auto(Draft) draft = {map, level};
    if (!old)
        begin_level(&draft);
    RondaElement *element = find_model(&draft, request->level_path);
    element = element ? element : add_model(&draft, request->level_path);
    level_share(level, request->level_path, NULL);
    const Model *model = level_model(level, element);
    if (model->fault)
        map_refuse(map, map->path, model->line, "%s", model->fault);
    else if (!level->triangles)
        g_set_error_literal(&map->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            level_model_fault(level));
    else
        describe(map, level, model);
}
