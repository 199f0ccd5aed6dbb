/* Things that take their role from others that are like them. A game treats the things of one kind
 * alike, though only some of them may show what they are. */
#include "import/kin.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/roles.h"
#include "import/words.h"

enum {
    SHORTEST_FAMILY_NAME = 3,
};

static bool is_nobody_yet(const MapObject *object) {
    return !object->role && object->form == MAP_MARKER && !(object->says & SAYS_DECISIVE) &&
           !words_name_a_thing(object->label.name);
}

static bool is_built_like(const MapObject *object, const MapObject *model) {
    return g_str_equal(object->layer->label.name, model->layer->label.name) &&
           rn_same(map_object_size(object), map_object_size(model));
}

static void take_enemy(Map *map, MapObject *object) {
    object->role = IMPORT_ENEMY;
    roles_explain(map, object, IMPORT_NOTHING,
                  _("Took “%s” for an enemy, since it is built like one."));
}

/* Only the name of one of them was known. */
static void take_classmates(Map *map) {
    g_autoptr(GHashTable) models = g_hash_table_new(g_str_hash, g_str_equal);
    MAP_EACH (MapObject, object, map->objects)
        if (object->role == IMPORT_ENEMY && !object->chosen && *object->label.class &&
            object->shape.count && !(object->says & SAYS_ENEMY))
            g_hash_table_insert(models, (char *)object->label.class, object);
    MAP_EACH (MapObject, object, map->objects) {
        const MapObject *model = g_hash_table_lookup(models, object->label.class);
        if (model && is_nobody_yet(object) && is_built_like(object, model))
            take_enemy(map, object);
    }
}

/* "Zog" for a "Zog_archer". NULL if the name has one word, or its first says anything itself. */
static char *family_of(const MapObject *object) {
    const char *name = *object->label.class ? object->label.class : object->label.name;
    size_t length = strcspn(name, "_- ");
    g_autofree char *family = g_ascii_strdown(name, (gssize)length);
    bool is_telling = name[length] && length >= SHORTEST_FAMILY_NAME && object->shape.count &&
                      object->form == MAP_MARKER && words_in(family) == SAYS_MORE;
    return is_telling ? g_steal_pointer(&family) : NULL;
}

/* A word that the player or a pickup bears too, as in "obj_coin", names no family. */
static void take_families(Map *map) {
    g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MAP_EACH (MapObject, object, map->objects) {
        g_autofree char *family = family_of(object);
        if (!family)
            continue;
        bool is_other = object->says & SAYS_DECISIVE & ~(SAYS_ENEMY | SAYS_ROUTE) ||
                        words_name_a_thing(selector_category(map, object).name);
        if (object->role == IMPORT_ENEMY && !object->chosen &&
            !g_hash_table_contains(models, family))
            g_hash_table_insert(models, g_steal_pointer(&family), object);
        else if (object->role != IMPORT_ENEMY && is_other)
            g_hash_table_insert(models, g_steal_pointer(&family), NULL);
    }
    MAP_EACH (MapObject, object, map->objects) {
        g_autofree char *family = family_of(object);
        const MapObject *model = family ? g_hash_table_lookup(models, family) : NULL;
        /* A "Zog_patrol" is a Zog that patrols, and a "Zog_patrol_point" is not. */
        bool patrols = model && object->role == IMPORT_ROUTE && !object->chosen &&
                       words_label_includes(&object->label, "patrol") &&
                       !words_label_includes(&object->label, "point node path route waypoint");
        if (!model || !(patrols || is_nobody_yet(object)) || !is_built_like(object, model) ||
            object->says & (SAYS_START | SAYS_END | SAYS_CHARACTER))
            continue;
        take_enemy(map, object);
    }
}

void kin_find_enemies(Map *map) {
    take_classmates(map);
    take_families(map);
}

/* NULL for a thing that has neither a class nor a name. */
static char *kind_of(const MapObject *object) {
    RnText stem = words_stem(object->label.name, NULL);
    const char *type = words_sort_of(&object->label);
    if ((!*object->label.class && !stem.length) || !object->shape.closed || object->stamp)
        return NULL;
    return g_strdup_printf("%s\n%s\n%.*s\n%s", object->layer->label.name, object->label.class,
                           (int)stem.length, stem.start, type ? type : "");
}

int kin_find_walls(Map *map) {
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MAP_EACH (MapObject, object, map->objects) {
        bool is_model = object->role == IMPORT_WALL && !object->chosen &&
                        !words_solidity(&(MapLabel){"", "", object->label.properties});
        char *kind = is_model ? kind_of(object) : NULL;
        if (kind)
            g_hash_table_add(kinds, kind);
    }
    int found = 0;
    MAP_EACH (MapObject, object, map->objects) {
        g_autofree char *kind = object->role || object->route_field ? NULL : kind_of(object);
        if (kind && g_hash_table_contains(kinds, kind) && !words_solidity(&object->label)) {
            object->role = IMPORT_WALL;
            found++;
        }
    }
    return found;
}
