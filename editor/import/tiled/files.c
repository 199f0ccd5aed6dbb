/* What every Tiled file has: a root, numbers, labels and images. */
#include "base/i18n.h"
#include "base/number.h"
#include "import/json.h"
#include "import/sources.h"
#include "import/tiled/tiled.h"

enum {
    WHOLE_LIMIT = GID_MASK,
};

static const Tag *parse(Map *map, const char *path, GBytes *contents, const char *root_name) {
    SourceSyntax syntax = source_syntax(contents);
    if (syntax != SOURCE_JSON)
        return syntax == SOURCE_XML ? tags_from_xml(map, path, contents) : NULL;
    json_auto_t *root = json_read(map, path, contents);
    const char *type = json_text_at(map, root, "type");
    return root ? tags_from_json(map, root, *type ? type : root_name) : NULL;
}

TiledFile *tiled_open(Tiled *tiled, const char *path, const char *root_name) {
    Map *map = tiled->map;
    g_autoptr(GBytes) contents = source_read_part(map, path);
    if (!contents)
        return NULL;
    const Tag *root = parse(map, path, contents, root_name);
    if (!root || !tag_is(root, root_name)) {
        map_refuse(map, path, 0, _("this is not a Tiled file of the kind “%s”"), root_name);
        return NULL;
    }
    source_remember(map, path, contents);
    TiledFile *file = rn_new(&map->arena, TiledFile, 1);
    *file = (TiledFile){tiled, map, path, root};
    return file;
}

double tiled_number(TiledFile *file, const Tag *tag, const char *name, double otherwise) {
    const char *text = tag_text(tag, name, "");
    if (*text && !map_number(text, &otherwise))
        map_refuse(file->map, file->path, tag->line, _("“%s” must be a number, not “%.40s”"), name,
                   text);
    return otherwise;
}

int32_t tiled_whole(TiledFile *file, const Tag *tag, const char *name, int32_t least,
                    int32_t otherwise) {
    double number = tiled_number(file, tag, name, otherwise);
    if (number >= least && number <= WHOLE_LIMIT && number == floor(number))
        return (int32_t)number;
    map_refuse(file->map, file->path, tag->line,
               _("“%s” must be a whole number from %s to the limit of %s, not “%.40s”"), name,
               rn_limit_text(least).text, rn_limit_text(WHOLE_LIMIT).text, tag_text(tag, name, ""));
    return MAX(least, 0);
}

bool tiled_flag(const Tag *tag, const char *name, bool otherwise) {
    RnText text = rn_text_trim(rn_text(tag_text(tag, name, otherwise ? "1" : "0")));
    return !rn_text_is(text, "0") && !rn_text_is(text, "false");
}

/* A list becomes its items with spaces between. */
static void add_list(Map *map, MapProperties *list, const Tag *tag, const char *name) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool are_links = true;
    TAG_EACH (item, tag, "item") {
        if (item->first_child) {
            map_warn(map, map->path, tag->line,
                     _("the property “%s” is a list of classes or lists, and is left out"), name);
            return;
        }
        g_string_append_printf(text, "%s%s", text->len ? " " : "",
                               tag_text(item, "value", item->text ? item->text : ""));
        are_links &= g_str_equal(tag_text(item, "type", ""), "object");
    }
    map_add_property(map, list, name, map_text(map, text->str, text->len), are_links);
}

/* The members of a class become "class.member". Those that it leaves out have their defaults. */
static void add_properties(Tiled *tiled, MapProperties *list, const Tag *holder,
                           const char *prefix) {
    Map *map = tiled->map;
    TAG_EACH (tag, tag_child(holder, "properties"), "property") {
        const char *name = tag_text(tag, "name", "");
        const char *type = tag_text(tag, "type", "");
        if (prefix)
            name = map_printf(map, "%.200s.%s", prefix, name);
        if (g_str_equal(type, "list")) {
            add_list(map, list, tag, name);
        } else if (g_str_equal(type, "class") || tag_child(tag, "properties")) {
            add_properties(tiled, list, tag, name);
            tiled_add_members(tiled, list, tag_text(tag, "propertytype", ""), name);
        } else {
            map_add_property(map, list, name, tag_text(tag, "value", tag->text ? tag->text : ""),
                             g_str_equal(type, "object"));
        }
    }
}

MapLabel tiled_label(TiledFile *file, const Tag *tag, const MapLabel *inherited) {
    MapLabel label = inherited ? *inherited : (MapLabel){"", ""};
    const char *class = tag_text(tag, "class", "");
    if (!*class)
        class = tag_text(tag, "type", "");
    RnText trimmed = rn_text_trim(rn_text(class));
    if (trimmed.length < strlen(class))
        class = map_text(file->map, trimmed.start, trimmed.length);
    MapProperties list = {0};
    add_properties(file->tiled, &list, tag, NULL);
    return (MapLabel){tag_text(tag, "name", label.name), *class ? class : label.class,
                      map_properties(&list, label.properties)};
}

const MapImage *tiled_image(TiledFile *file, const Tag *holder) {
    const Tag *image = tag_child(holder, "image");
    const char *source = tag_text(image, "source", "");
    if (tag_child(image, "data"))
        map_warn(file->map, file->path, image->line, _("an embedded image is left out"));
    if (!*source)
        return NULL;
    uint32_t clear = source_colour(tag_text(image, "trans", ""), 0);
    return source_image(file->map, source_resolve(file->map, file->path, source),
                        clear ? (int32_t)(clear & 0xFFFFFF) : RN_NONE);
}
