/* Finding the maps in a folder. */
#include "base/files.h"
#include "import/sources.h"

enum {
    SAMPLE_LENGTH =
        4096, /* Of a file's start, in which a Quake-family map names its first class. */
};

static bool ends_in(const char *name, const char *ending) {
    size_t length = strlen(name);
    return length > strlen(ending) &&
           g_ascii_strcasecmp(name + length - strlen(ending), ending) == 0;
}

/* Many files end in ".json" or ".map" that are no maps, so those are looked into. */
static bool is_map(const char *path) {
    if (ends_in(path, ".tmx") || ends_in(path, ".tmj") || ends_in(path, ".ldtk"))
        return true;
    bool is_json = ends_in(path, ".json");
    g_autoptr(GBytes) contents =
        is_json || ends_in(path, ".map") ? file_read_plain(path, NULL) : NULL;
    const char *text = contents ? g_bytes_get_data(contents, NULL) : NULL;
    if (!text || !is_json)
        return text && g_strstr_len(text, SAMPLE_LENGTH, "\"classname\"");
    return (strstr(text, "\"tilewidth\"") && strstr(text, "\"layers\"")) ||
           (strstr(text, "\"defs\"") && strstr(text, "\"levels\""));
}

static bool is_link(const char *path) {
    g_autofree char *target = g_file_read_link(path, NULL);
    return target && *target;
}

/* Hidden folders and links to folders are passed over, and so are the backups that LDtk keeps. */
static bool find_maps(const char *folder, GPtrArray *maps, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name == '.')
            continue;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (is_map(path))
                g_ptr_array_add(maps, g_steal_pointer(&path));
        } else if (!is_link(path) && !g_str_equal(name, "backups") &&
                   !find_maps(path, maps, error)) {
            return false;
        }
    }
    return listing;
}

/* A ".json" is most often exported from another of the maps, and comes after them. */
static int compare_paths(gconstpointer first, gconstpointer second) {
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int order = ends_in(a, ".json") - ends_in(b, ".json");
    return order ? order : strcmp(a, b);
}

char **import_find_maps(const char *folder, GError **error) {
    g_autoptr(GPtrArray) maps = g_ptr_array_new_with_free_func(g_free);
    if (!find_maps(folder, maps, error))
        return NULL;
    g_ptr_array_sort(maps, compare_paths);
    g_ptr_array_add(maps, NULL);
    return (char **)g_ptr_array_steal(maps, NULL);
}
