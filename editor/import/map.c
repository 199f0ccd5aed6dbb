/* A map's memory, its properties, and what is said about it: refusals, warnings and notes. */
#include "import/map.h"

#include "base/i18n.h"
#include "base/number.h"

enum {
    NOTE_LIMIT = 100,       /* Of each kind. */
    NEIGHBOUR_LIMIT = 4096, /* How many of the levels before it one is compared with. */
};

static void free_picture(gpointer data) {
    ImportPicture *picture = data;
    g_free(picture->path);
    g_bytes_unref(picture->png);
    g_free(picture);
}

static void free_note(gpointer data) {
    ImportNote *note = data;
    g_free(note->text);
    g_free(note->option);
    g_free(note);
}

static void free_holding(gpointer data) {
    ImportHolding *holding = data;
    g_free(holding->name);
    g_free(holding->selector);
    g_free(holding);
}

static void free_field(gpointer data) {
    ImportField *field = data;
    g_free(field->name);
    g_free(field->example);
    g_free(field);
}

void import_free(Import *import) {
    if (!import)
        return;
    ronda_level_free(import->level);
    g_ptr_array_unref(import->notes);
    g_ptr_array_unref(import->pictures);
    g_ptr_array_unref(import->levels);
    g_ptr_array_unref(import->holdings);
    g_ptr_array_unref(import->fields);
    g_free(import);
}

Map *map_new(const char *path, GCancellable *cancellable) {
    Map *map = g_new(Map, 1);
    *map = (Map){.path = path,
                 .label = {"", ""},
                 .extent = RN_EMPTY_BOX,
                 .arena = {.allocator = glib_allocator},
                 .import = g_new(Import, 1),
                 .cell = 16,
                 .said = g_hash_table_new(g_str_hash, g_str_equal),
                 .images = g_hash_table_new(g_str_hash, g_str_equal),
                 .cancellable = cancellable};
    *map->import = (Import){.notes = g_ptr_array_new_with_free_func(free_note),
                            .holdings = g_ptr_array_new_with_free_func(free_holding),
                            .fields = g_ptr_array_new_with_free_func(free_field),
                            .pictures = g_ptr_array_new_with_free_func(free_picture),
                            .levels = g_ptr_array_new_with_free_func(g_free)};
    return map;
}

void map_free(Map *map) {
    MAP_EACH (MapLayer *, layer, map->layers) {
        g_free((*layer)->cells.items);
        g_free((*layer)->stamps.items);
    }
    g_free(map->layers.items);
    g_free(map->tiles.items);
    g_free(map->objects.items);
    g_free(map->files.items);
    g_free(map->plots.items);
    g_free(map->teleporters.items);
    g_hash_table_unref(map->said);
    g_hash_table_unref(map->images);
    g_clear_error(&map->error);
    import_free(map->import);
    rn_arena_free(&map->arena);
    g_free(map);
}

G_GNUC_PRINTF(3, 0)
static char *locate(const char *path, int line, const char *format, va_list arguments) {
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    g_autofree char *text = line ? g_strdup_printf("%s:%d: %s", path, line, cause)
                                 : g_strdup_printf("%s: %s", path, cause);
    return g_utf8_make_valid(text, -1);
}

bool map_refuse(Map *map, const char *path, int line, const char *format, ...) {
    if (map->error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = locate(path, line, format, arguments);
    va_end(arguments);
    g_set_error_literal(&map->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, text);
    return false;
}

bool map_goes_on(Map *map) {
    return !map->error && !g_cancellable_set_error_if_cancelled(map->cancellable, &map->error);
}

static void add_note(Map *map, ImportNoteKind kind, const char *text, const char *option) {
    ImportNote note = {kind, g_utf8_make_valid(text, -1),
                       option ? g_utf8_make_valid(option, -1) : NULL};
    g_ptr_array_add(map->import->notes, g_memdup2(&note, sizeof note));
}

void map_note(Map *map, ImportNoteKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_note(map, kind, text, NULL);
}

static void add_once(Map *map, ImportNoteKind kind, const char *text, const char *option) {
    if (map->said_counts[kind] > NOTE_LIMIT || g_hash_table_contains(map->said, text))
        return;
    g_hash_table_add(map->said, (char *)map_text(map, text, strlen(text)));
    if (++map->said_counts[kind] <= NOTE_LIMIT)
        add_note(map, kind, text, option);
    else if (kind == IMPORT_WARNING)
        map_note(map, kind, _("There are more warnings than these %d."), NOTE_LIMIT);
    else
        map_note(map, kind, _("There are more notes like these %d."), NOTE_LIMIT);
}

void map_advise(Map *map, ImportNoteKind kind, const char *option, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_once(map, kind, text, option);
}

void map_warn(Map *map, const char *path, int line, const char *format, ...) {
    if (map->said_counts[IMPORT_WARNING] > NOTE_LIMIT)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = locate(path, line, format, arguments);
    va_end(arguments);
    add_once(map, IMPORT_WARNING, text, NULL);
}

const char *map_text(Map *map, const char *text, size_t length) {
    return memcpy(rn_new(&map->arena, char, length + 1), text, length);
}

const char *map_printf(Map *map, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return map_text(map, text, strlen(text));
}

MapShape map_shape(Map *map, const RondaVector *points, int32_t count, bool closed) {
    RondaVector *copy = rn_new(&map->arena, RondaVector, count);
    for (int32_t i = 0; i < count; i++)
        copy[i] = points[i];
    return (MapShape){copy, count, closed};
}

MapLayer *map_add_layer(Map *map, const char *name) {
    MapLayer *layer = rn_new(&map->arena, MapLayer, 1);
    *layer =
        (MapLayer){.label = {name, ""}, .floor = "", .scope = "", .opacity = 1, .tint = 0xFFFFFF};
    array_push(&map->layers, layer);
    return layer;
}

MapTile *map_add_tile(Map *map) {
    MapTile *tile = rn_new(&map->arena, MapTile, 1);
    tile->label = (MapLabel){"", ""};
    array_push(&map->tiles, tile);
    return tile;
}

const char *map_claim_floor(Map *map, RnBox box, const char *floor, const char *name) {
    for (int32_t i = MAX(map->plots.count - NEIGHBOUR_LIMIT, 0); i < map->plots.count; i++) {
        const MapPlot *plot = &map->plots.items[i];
        if (!rn_boxes_meet(rn_box_grow(box, -0.5), plot->box) || !g_str_equal(plot->floor, floor))
            continue;
        map_advise(map, IMPORT_GUESSED, NULL,
                   _("Put “%s” on a layer of its own, since it overlaps another level."), name);
        return map_printf(map, "%s%s%s", floor, *floor ? "." : "", name);
    }
    array_push(&map->plots, (MapPlot){box, floor});
    return floor;
}

RnBox map_shape_box(MapShape shape) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < shape.count; i++)
        box = rn_box_with(box, shape.points[i]);
    return box;
}

RondaVector map_object_size(const MapObject *object) {
    RnBox box = map_shape_box(object->shape);
    return object->shape.count ? rn_subtract(box.most, box.least) : (RondaVector){0, 0};
}

const char **map_floors(const Map *map) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char **floors = g_new0(const char *, map->layers.count + 1);
    MAP_EACH (MapLayer *, layer, map->layers)
        if (g_hash_table_add(seen, (char *)(*layer)->floor))
            floors[g_hash_table_size(seen) - 1] = (*layer)->floor;
    return floors;
}

bool map_count_cells(Map *map, const char *path, int line, double count) {
    if (count > MAP_CELL_LIMIT - map->cell_count)
        return map_refuse(map, path, line,
                          _("the tile data inflates past the limit of %s cells (%d MiB)"),
                          rn_limit_text(MAP_CELL_LIMIT).text, MAP_CELL_LIMIT >> 18);
    map->cell_count += (int64_t)count;
    return true;
}

void map_add_property(Map *map, MapProperties *list, const char *name, const char *value,
                      bool is_link) {
    if (++list->count > MAP_PROPERTY_LIMIT) {
        map_refuse(map, map->path, 0, _("“%s” is past the limit of %s properties on one thing"),
                   name, rn_limit_text(MAP_PROPERTY_LIMIT).text);
        return;
    }
    MapProperty *property = rn_new(&map->arena, MapProperty, 1);
    *property = (MapProperty){name, value, is_link};
    if (list->last)
        list->last->next = property;
    else
        list->first = property;
    list->last = property;
}

const MapProperty *map_properties(MapProperties *list, const MapProperty *inherited) {
    if (!list->last)
        return inherited;
    list->last->next = inherited;
    return list->first;
}

const MapProperty *map_properties_over(Map *map, const MapProperty *own, const MapProperty *rest) {
    if (!rest)
        return own;
    MapProperties list = {0};
    for (; own; own = own->next)
        map_add_property(map, &list, own->name, own->value, own->is_link);
    return map_properties(&list, rest);
}

const char *map_property(const MapLabel *label, const char *name) {
    for (const MapProperty *property = label->properties; property; property = property->next)
        if (g_ascii_strcasecmp(property->name, name) == 0)
            return property->value;
    return NULL;
}

bool map_property_is_hidden(const MapLabel *label, const MapProperty *property) {
    for (const MapProperty *other = label->properties; other != property; other = other->next)
        if (g_str_equal(other->name, property->name))
            return true;
    return false;
}

bool map_number(const char *text, double *number) {
    RnText trimmed = rn_text_trim(rn_text(text ? text : ""));
    double scanned = 0;
    if (!trimmed.length || rn_number_scan(trimmed, &scanned) < trimmed.length || !isfinite(scanned))
        return false;
    *number = scanned;
    return true;
}
