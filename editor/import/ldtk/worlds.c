/* An LDtk project as a whole: its worlds, and their levels each in its place. */
#include "base/files.h"
#include "base/i18n.h"
#include "import/grid.h"
#include "import/ldtk/ldtk.h"
#include "import/readers.h"
#include "import/sources.h"

enum {
    LEVEL_GAP = 32, /* Between the levels of a linear world, which have no places of their own. */
};

static void index_definitions(Ldtk *ldtk, json_t *holder, const char *list) {
    JSON_EACH (definition, holder, list) {
        g_hash_table_insert(ldtk->definitions,
                            GINT_TO_POINTER(ldtk_whole(json_member(definition, "uid"))),
                            definition);
        index_definitions(ldtk, definition, "fieldDefs");
    }
}

static void read_background(Map *map, json_t *level, RnBox box, MapLayer *layer) {
    MapTile *fill = map_add_tile(map);
    fill->part = (cairo_rectangle_t){0, 0, 1, 1};
    fill->colour = source_colour(json_text_at(map, level, "__bgColor"), 0);
    array_push(&layer->stamps, (MapStamp){fill, matrix_for_tile(fill, box, 0), 1});

    const char *name = json_text_at(map, level, "bgRelPath");
    json_t *place = json_member(level, "__bgPos");
    if (!*name || !place)
        return;
    MapTile *tile = map_add_tile(map);
    tile->image = source_image(map, source_resolve(map, map->path, name), RN_NONE);
    double crop[4];
    for (int i = 0; i < 4; i++)
        crop[i] = json_number(json_array_get(json_member(place, "cropRect"), i), 0);
    tile->part = (cairo_rectangle_t){crop[0], crop[1], crop[2], crop[3]};
    RondaVector scale = ldtk_pair(place, "scale");
    RondaVector corner = rn_add(box.least, ldtk_pair(place, "topLeftPx"));
    array_push(&layer->stamps, (MapStamp){tile, {scale.x, 0, 0, scale.y, corner.x, corner.y}, 1});
}

static void read_layer(Ldtk *ldtk, json_t *instance, const MapLayer *level) {
    Map *map = ldtk->map;
    MapLayer *layer = map_add_layer(map, json_text_at(map, instance, "__identifier"));
    double size = MAX(json_number_at(instance, "__gridSize", 1), 1);
    RondaVector offset = {json_number_at(instance, "__pxTotalOffsetX", 0),
                          json_number_at(instance, "__pxTotalOffsetY", 0)};
    layer->floor = level->floor;
    layer->scope = level->label.name;
    layer->grid = (MapGrid){MAP_ORTHOGONAL, rn_add(level->grid.origin, offset), {size, size}};
    layer->opacity =
        json_number_at(instance, "__opacity", 1) * json_number_at(instance, "visible", 1);
    if (g_str_equal(json_text_at(map, instance, "__type"), "IntGrid"))
        ldtk_read_values(ldtk, instance, layer);
    if (layer->is_logical && layer->cells.count > ldtk->most_values) {
        ldtk->most_values = layer->cells.count;
        map->cell = size;
    }
    ldtk_read_tiles(ldtk, instance, layer);
    JSON_EACH (entity, instance, "entityInstances")
        ldtk_read_entity(ldtk, entity, layer);
}

static json_t *open_level(Map *map, const char *name) {
    const char *path = source_resolve(map, map->path, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = file_read_plain(path, &error);
    if (!contents) {
        map_refuse(map, path, 0, "%s", error->message);
        return NULL;
    }
    source_remember(map, path, contents);
    json_t *level = source_syntax(contents) == SOURCE_JSON ? json_read(map, path, contents) : NULL;
    if (!json_member(level, "layerInstances"))
        map_refuse(map, path, 0, _("this is not an LDtk level"));
    return level;
}

/* Levels that come in together keep the fields on which they all agree. */
static void take_fields(Ldtk *ldtk, json_t *level) {
    Map *map = ldtk->map;
    MapLabel own = {.properties = ldtk_read_fields(map, level)};
    if (!ldtk->level_count++) {
        map->label.properties = own.properties;
        return;
    }
    MapProperties agreed = {0};
    for (const MapProperty *field = map->label.properties; field; field = field->next)
        if (g_strcmp0(map_property(&own, field->name), field->value) == 0)
            map_add_property(map, &agreed, field->name, field->value, field->is_link);
        else
            map_advise(map, IMPORT_LEFT, "--level NAME",
                       _("Left the levels' field “%s”, on which they differ."), field->name);
    map->label.properties = map_properties(&agreed, NULL);
}

static void read_level(Ldtk *ldtk, json_t *level, RnBox box, const char *floor) {
    Map *map = ldtk->map;
    const char *separate = json_text_at(map, level, "externalRelPath");
    json_auto_t *own = *separate ? open_level(map, separate) : NULL;
    MapLayer *background = map_add_layer(map, json_text_at(map, level, "identifier"));
    background->floor = floor;
    background->grid.origin = box.least;
    read_background(map, level, box, background);
    map->extent = rn_box_union(map->extent, box);

    take_fields(ldtk, own ? own : level);

    json_t *instances = json_member(own ? own : level, "layerInstances");
    for (int i = json_length(instances) - 1; i >= 0 && map_goes_on(map); i--)
        read_layer(ldtk, json_array_get(instances, i), background);
}

/* Levels that would lie over each other, in other worlds or at other depths, get a layer each. */
static const char *floor_of(Map *map, const char *world, json_t *level) {
    int32_t depth = (int32_t)rn_clamp(json_number_at(level, "worldDepth", 0), -1e6, 1e6);
    return depth ? map_printf(map, "%s%sdepth%+d", world, *world ? "." : "", depth) : world;
}

/* `name` is empty for a project's only world. Returns whether the wanted level was in it. */
static bool read_world(Ldtk *ldtk, json_t *world, const char *name, const char *wanted) {
    Map *map = ldtk->map;
    const char *layout = json_text_at(map, world, "worldLayout");
    bool in_row = g_str_equal(layout, "LinearHorizontal");
    bool in_column = g_str_equal(layout, "LinearVertical");
    bool found = false;
    RondaVector next = {0, 0};
    JSON_EACH (level, world, "levels") {
        const char *own_name = json_text_at(map, level, "identifier");
        char *full_name = g_strconcat(name, *name ? "/" : "", own_name, NULL);
        g_ptr_array_add(map->import->levels, full_name);
        RondaVector size = {json_number_at(level, "pxWid", 0), json_number_at(level, "pxHei", 0)};
        RondaVector corner = {json_number_at(level, "worldX", 0),
                              json_number_at(level, "worldY", 0)};
        if (in_row || in_column)
            corner = next;
        next = rn_add(
            next, (RondaVector){in_row * (size.x + LEVEL_GAP), in_column * (size.y + LEVEL_GAP)});
        if (!wanted) {
            RnBox box = {corner, rn_add(corner, size)};
            read_level(ldtk, level, box,
                       map_claim_floor(map, box, floor_of(map, name, level), own_name));
        } else if (!map->layers.count && (g_ascii_strcasecmp(wanted, full_name) == 0 ||
                                          g_ascii_strcasecmp(wanted, own_name) == 0)) {
            read_level(ldtk, level, (RnBox){{0, 0}, size}, "");
            map->label.name = own_name;
            found = true;
        }
    }
    return found;
}

void ldtk_read(Map *map, json_t *root, const char *level) {
    g_autoptr(GHashTable) definitions = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) tiles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Ldtk ldtk = {map, definitions, tiles};
    index_definitions(&ldtk, json_member(root, "defs"), "layers");
    index_definitions(&ldtk, json_member(root, "defs"), "entities");
    index_definitions(&ldtk, json_member(root, "defs"), "tilesets");
    map->grid_size = json_number_at(root, "defaultGridSize", 0);
    map->cell = map->grid_size >= 1 ? map->grid_size : map->cell;

    bool found = read_world(&ldtk, root, "", level);
    bool has_several = json_length(json_member(root, "worlds")) > 1;
    JSON_EACH (world, root, "worlds")
        found |= read_world(&ldtk, world, has_several ? json_text_at(map, world, "identifier") : "",
                            level);
    if (level && !found) {
        g_ptr_array_add(map->import->levels, NULL);
        g_autofree char *names = g_strjoinv(", ", (char **)map->import->levels->pdata);
        map_refuse(map, map->path, 0, _("it has no level “%s”; its levels are %s"), level, names);
    }
}
