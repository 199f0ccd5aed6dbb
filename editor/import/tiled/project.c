/* The Tiled project that a map lies in, whose classes give properties their defaults. */
#include "import/json.h"
#include "import/sources.h"
#include "import/tiled/tiled.h"

enum {
    CLASS_DEPTH_LIMIT = 4, /* Of members within members. A class may hold itself. */
};

typedef struct Project {
    Map *map;
    GHashTable *types; /* From a class's name to its JSON. */
} Project;

/* `stated` holds what outer classes say of these members, or is NULL. */
static void add_defaults(const Project *project, MapProperties *list, json_t *class, json_t *stated,
                         const char *prefix, int depth) {
    Map *map = project->map;
    JSON_EACH (member, class, "members") {
        const char *own_name = json_text_at(map, member, "name");
        const char *name = prefix ? map_printf(map, "%.200s.%s", prefix, own_name) : own_name;
        const char *type = json_text_at(map, member, "type");
        json_t *value = json_member(stated, own_name) ? json_member(stated, own_name)
                                                      : json_member(member, "value");
        json_t *inner =
            g_hash_table_lookup(project->types, json_text_at(map, member, "propertyType"));
        if (!map_goes_on(map))
            return;
        if (json_is_container(value) && depth < CLASS_DEPTH_LIMIT &&
            list->count < MAP_PROPERTY_LIMIT) {
            list->count++;
            add_defaults(project, list, inner, value, name, depth + 1);
        } else if (!json_is_container(value) || list->count >= MAP_PROPERTY_LIMIT) {
            map_add_property(map, list, name, json_text(map, value), g_str_equal(type, "object"));
        }
    }
}

/* A project lists the folders that belong to it. */
static bool holds_map(Map *map, const char *path, json_t *root) {
    const char *own = source_resolve(map, map->path, ".");
    JSON_EACH (folder, root, "folders") {
        g_autofree char *listed = source_join(path, json_text(map, folder));
        size_t length = strlen(listed);
        if (g_str_has_prefix(own, listed) && (!own[length] || own[length] == G_DIR_SEPARATOR))
            return true;
    }
    return g_str_equal(own, source_resolve(map, path, "."));
}

void tiled_read_project(Tiled *tiled) {
    Map *map = tiled->map;
    g_autofree char *found = source_find_above(map->path, "*.tiled-project");
    const char *path = found ? map_printf(map, "%s", found) : NULL;
    g_autoptr(GBytes) contents = path ? source_read_part(map, path) : NULL;
    json_auto_t *root = contents ? json_read(map, path, contents) : NULL;
    if (!root || !holds_map(map, path, root))
        return;
    source_remember(map, path, contents);
    g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
    JSON_EACH (type, root, "propertyTypes")
        g_hash_table_insert(types, (char *)json_text_at(map, type, "name"), type);
    JSON_EACH (type, root, "propertyTypes") {
        MapProperties list = {0};
        add_defaults(&(Project){map, types}, &list, type, NULL, NULL, 0);
        g_hash_table_insert(tiled->classes, (char *)json_text_at(map, type, "name"), list.first);
    }
}

MapLabel tiled_with_defaults(Tiled *tiled, MapLabel label) {
    label.properties = map_properties_over(tiled->map, label.properties,
                                           g_hash_table_lookup(tiled->classes, label.class));
    return label;
}

void tiled_add_members(Tiled *tiled, MapProperties *list, const char *class, const char *prefix) {
    const MapProperty *member = g_hash_table_lookup(tiled->classes, class);
    for (; member && map_goes_on(tiled->map); member = member->next)
        map_add_property(tiled->map, list,
                         map_printf(tiled->map, "%.200s.%s", prefix, member->name), member->value,
                         member->is_link);
}
