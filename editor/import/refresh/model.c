/* The model of a Quake-family map in a refresh. It is the map's own file, so it follows the map by
 * itself, and is of concern here only if the map has moved or the level lacks it. */
#include "base/i18n.h"
#include "import/refresh/parts.h"

/* What the designer has stated stays. */
static void fill_in(RondaLevel *level, RondaElement *own, const RondaElement *fresh) {
    for (int i = 0; own && fresh && i < fresh->value_count; i++)
        if (!rn_value(own, fresh->values[i].attribute))
            refresh_copy_value(level, own, fresh->values[i].attribute, &fresh->values[i]);
}

static void give_bodies(RondaLevel *level, const RondaLevel *fresh) {
    RondaElement *defaults = rn_level_first(level, RN_KIND_DEFAULTS);
    fill_in(level, defaults ? defaults : rn_level_add(level, RN_KIND_DEFAULTS),
            rn_level_first(fresh, RN_KIND_DEFAULTS));
    fill_in(level, rn_level_first(level, RN_KIND_INTRUDER),
            rn_level_first(fresh, RN_KIND_INTRUDER));
    RN_EACH (type, level, RN_KIND_ENEMY_TYPE)
        fill_in(level, type, rn_level_find(fresh, RN_KIND_ENEMY_TYPE, text_of(type, RN_ID)));
}

/* A flat level had a picture in the place of the brushes. */
static void make_solid(const Refresh *refresh, const RondaElement *model) {
    RondaLevel *level = refresh->level;
    if (rn_level_first(level, RN_KIND_LAYER)) {
        map_advise(refresh->map, IMPORT_WARNING, NULL,
                   _("The level stays flat, since it has layers and a model allows none."));
        return;
    }
    refresh_add_copy(level, model);
    give_bodies(level, refresh->fresh);
    RN_EACH (backdrop, level, RN_KIND_BACKDROP)
        if (g_str_equal(text_of(backdrop, RN_ORIGIN), "art")) {
            refresh_remove(backdrop);
            break;
        }
    map_note(refresh->map, IMPORT_TOTAL,
             _("The level is now three-dimensional, with the map as its model."));
}

void refresh_model(const Refresh *refresh) {
    const RondaElement *fresh = rn_level_first(refresh->fresh, RN_KIND_MODEL);
    if (fresh && !rn_level_first(refresh->level, RN_KIND_MODEL))
        make_solid(refresh, fresh);
    RN_EACH (model, refresh->level, RN_KIND_MODEL)
        if (fresh && refresh->old_source &&
            g_str_equal(text_of(model, RN_MODEL_FILE), text_of(refresh->old_source, RN_SOURCE_MAP)))
            refresh_copy_value(refresh->level, model, RN_MODEL_FILE,
                               rn_value(fresh, RN_MODEL_FILE));
}
