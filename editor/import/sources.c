/* Opening the files that a map is made of: its own text, what it refers to, and its images. */
#include "import/sources.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/pictures.h"
#include "model/quake/tokens.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    IMAGE_SIDE_LIMIT = 16384,
};

GBytes *source_read_part(Map *map, const char *path) {
    g_autoptr(GError) error = NULL;
    GBytes *contents = file_read_plain(path, &error);
    if (!contents)
        map_warn(map, path, 0, "%s", error->message);
    return contents;
}

static char *digest_of(GBytes *contents) {
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents);
}

void source_remember(Map *map, const char *path, GBytes *contents) {
    g_autofree char *digest = digest_of(contents);
    array_push(&map->files, (MapFile){path, map_printf(map, "%s", digest)});
}

gboolean import_sources_changed(char **sources) {
    for (; *sources; sources += 2) {
        g_autoptr(GBytes) contents = file_read_plain(sources[0], NULL);
        g_autofree char *digest = contents ? digest_of(contents) : NULL;
        if (digest && !g_str_equal(digest, sources[1]))
            return TRUE;
    }
    return FALSE;
}

RnText source_text(GBytes *contents) {
    RnText text;
    text.start = g_bytes_get_data(contents, &text.length);
    if (text.length >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0)
        return (RnText){text.start + 3, text.length - 3};
    return text;
}

/* A Quake map opens with a brace and a string too, but no colon follows. Comments are passed over,
 * so that JSON which has some is refused as JSON. */
static bool opens_json_object(RnText text) {
    Tokens tokens = {.rest = text};
    tokens_advance(&tokens);
    if (!tokens_take(&tokens, "{"))
        return false;
    tokens_advance(&tokens);
    return !tokens.at_end && !tokens.quoted && *tokens.token.start == ':';
}

SourceSyntax source_syntax(GBytes *contents) {
    RnText text = rn_text_trim(source_text(contents));
    if (!text.length)
        return SOURCE_OTHER;
    if (text.length > 3 &&
        (memcmp(text.start, "\xFF\xFE", 2) == 0 || memcmp(text.start, "\xFE\xFF", 2) == 0))
        return memchr(text.start, '<', 4) ? SOURCE_XML : SOURCE_UTF16;
    if (*text.start == '<')
        return SOURCE_XML;
    return opens_json_object(text) ? SOURCE_JSON : SOURCE_OTHER;
}

/* A ".." in the name is taken by its text, as Tiled does, whatever links there are. */
char *source_join(const char *from, const char *name) {
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *base = path_absolute(folder);
    g_autofree char *portable = g_strdelimit(g_strdup(name), "\\", '/');
    return g_canonicalize_filename(portable, base);
}

const char *source_resolve(Map *map, const char *from, const char *name) {
    g_autoptr(GError) error = NULL;
    g_autofree char *joined = source_join(from, name);
    g_autofree char *path = path_from_level(from, joined, &error);
    if (!path)
        map_refuse(map, from, 0, "%s: %s", name, error->message);
    return path ? map_text(map, path, strlen(path)) : "";
}

static char *find_in(const char *folder, const char *pattern) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autofree char *first = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_pattern_match_simple(pattern, name) && (!first || strcmp(name, first) < 0)) {
            g_free(first);
            first = g_strdup(name);
        }
    return first ? g_build_filename(folder, first, NULL) : NULL;
}

char *source_find_above(const char *from, const char *pattern) {
    g_autofree char *below = path_absolute(from);
    g_autofree char *folder = g_path_get_dirname(below);
    g_autofree char *git = g_build_filename(folder, ".git", NULL);
    char *found = find_in(folder, pattern);
    bool is_top = g_str_equal(folder, below) || g_file_test(git, G_FILE_TEST_EXISTS);
    return found || is_top ? found : source_find_above(folder, pattern);
}

const char *source_stem(Map *map, const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !G_IS_DIR_SEPARATOR(name[-1]))
        name--;
    const char *dot = strrchr(name, '.');
    return map_text(map, name, dot ? (size_t)(dot - name) : strlen(name));
}

const MapImage *source_image(Map *map, const char *path, int32_t clear_colour) {
    const char *key = map_printf(map, "%d %s", clear_colour, path);
    gpointer known;
    if (g_hash_table_lookup_extended(map->images, key, NULL, &known))
        return known;
    MapImage image = {.path = path, .clear_colour = clear_colour};
    MapImage *found = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        map_warn(map, path, 0, _("the image is missing"));
    else if (picture_refusal(path))
        map_warn(map, path, 0, "%s", picture_refusal(path));
    else if (!gdk_pixbuf_get_file_info(path, &image.width, &image.height))
        map_warn(map, path, 0, _("this is not an image that can be read"));
    else if (MAX(image.width, image.height) > IMAGE_SIDE_LIMIT)
        map_warn(map, path, 0, _("the image is larger than the limit of %d pixels a side"),
                 IMAGE_SIDE_LIMIT);
    else
        found = memcpy(rn_new(&map->arena, MapImage, 1), &image, sizeof image);
    g_hash_table_insert(map->images, (char *)key, found);
    return found;
}

uint32_t source_colour(const char *text, uint32_t otherwise) {
    const char *digits = *text == '#' ? text + 1 : text;
    guint64 colour;
    if (!g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &colour, NULL))
        return otherwise;
    return strlen(digits) > 6 ? colour : colour | 0xFF000000;
}
