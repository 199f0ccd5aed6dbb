/* Where reading Tiled's files begins: with one map, or with a world that lays out several. */
#include "base/i18n.h"
#include "import/json.h"
#include "import/readers.h"
#include "import/sources.h"
#include "import/tiled/tiled.h"

static Tiled tiled_start(Map *map) {
    Tiled tiled = {map,
                   .tilesets = g_hash_table_new(g_str_hash, g_str_equal),
                   .templates = g_hash_table_new(g_str_hash, g_str_equal),
                   .classes = g_hash_table_new(g_str_hash, g_str_equal),
                   .scope = "",
                   .tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref)};
    tiled_read_project(&tiled);
    return tiled;
}

static void tiled_clear(Tiled *tiled) {
    g_hash_table_unref(tiled->tilesets);
    g_hash_table_unref(tiled->templates);
    g_hash_table_unref(tiled->classes);
    g_ptr_array_unref(tiled->tables);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tiled, tiled_clear)

static void read_alone(Map *map, const Tag *root) {
    if (!tag_is(root, "map")) {
        map_refuse(map, map->path, root->line, _("this is not a Tiled map: its root is “%s”"),
                   root->name);
        return;
    }
    g_auto(Tiled) tiled = tiled_start(map);
    tiled_read_map(&(TiledFile){&tiled, map, map->path, root}, (RondaVector){0, 0});
}

void tiled_read_xml(Map *map, GBytes *contents) {
    const Tag *root = tags_from_xml(map, map->path, contents);
    if (root)
        read_alone(map, root);
}

void tiled_read_json(Map *map, json_t *root) {
    read_alone(map, tags_from_json(map, root, "map"));
}

/* As in Tiled, a map lies in a world once. */
static void read_member(Tiled *tiled, GHashTable *seen, const char *name, RondaVector corner) {
    Map *map = tiled->map;
    const char *path = source_resolve(map, map->path, name);
    if (!map_goes_on(map) || !g_hash_table_add(seen, (char *)path))
        return;
    TiledFile *file = tiled_open(tiled, path, "map");
    tiled->scope = source_stem(map, name);
    if (file)
        tiled_read_map(file, corner);
}

/* Worlds are often written by hand, so their numbers are held to the same rule as a map's. */
static RondaVector read_pair(Tiled *tiled, json_t *holder, const char *x, const char *y,
                             double otherwise) {
    Map *map = tiled->map;
    TiledFile file = {tiled, map, map->path, tags_from_json(map, holder, "world")};
    RondaVector pair = {tiled_number(&file, file.root, x, otherwise)};
    pair.y = tiled_number(&file, file.root, y, otherwise);
    return pair;
}

static int compare_names(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A pattern takes a map's place from two numbers in its name. */
static void read_pattern(Tiled *tiled, GHashTable *seen, json_t *pattern) {
    Map *map = tiled->map;
    const char *text = json_text_at(map, pattern, "regexp");
    g_autoptr(GRegex) regex = g_regex_new(text, G_REGEX_RAW, 0, NULL);
    if (!regex || g_regex_get_capture_count(regex) != 2) {
        map_refuse(map, map->path, 0, _("“%s” is not a pattern that captures two numbers"), text);
        return;
    }
    RondaVector step = read_pair(tiled, pattern, "multiplierX", "multiplierY", 1);
    RondaVector offset = read_pair(tiled, pattern, "offsetX", "offsetY", 0);
    g_autoptr(GDir) folder = g_dir_open(source_resolve(map, map->path, "."), 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(regex, names->pdata[i], 0, &match))
            continue;
        g_autofree char *x = g_match_info_fetch(match, 1);
        g_autofree char *y = g_match_info_fetch(match, 2);
        RondaVector corner = {0, 0};
        map_number(x, &corner.x);
        map_number(y, &corner.y);
        corner = rn_add((RondaVector){corner.x * step.x, corner.y * step.y}, offset);
        read_member(tiled, seen, names->pdata[i], corner);
    }
}

void tiled_read_world(Map *map, json_t *root) {
    g_auto(Tiled) tiled = tiled_start(map);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    JSON_EACH (entry, root, "maps")
        read_member(&tiled, seen, json_text_at(map, entry, "fileName"),
                    read_pair(&tiled, entry, "x", "y", 0));
    JSON_EACH (pattern, root, "patterns")
        read_pattern(&tiled, seen, pattern);
    if (!map->tiles.count)
        map_refuse(map, map->path, 0, _("the world has no map that can be read"));
}
