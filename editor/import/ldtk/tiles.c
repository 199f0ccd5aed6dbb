/* The IntGrid values and the tiles of an LDtk layer. */
#include "base/i18n.h"
#include "import/grid.h"
#include "import/ldtk/ldtk.h"
#include "import/sources.h"

static const MapImage *image_of(Ldtk *ldtk, json_t *instance) {
    const char *name = json_text_at(ldtk->map, instance, "__tilesetRelPath");
    if (!*name)
        name =
            json_text_at(ldtk->map, ldtk_definition(ldtk, instance, "__tilesetDefUid"), "relPath");
    return *name
               ? source_image(ldtk->map, source_resolve(ldtk->map, ldtk->map->path, name), RN_NONE)
               : NULL;
}

/* Finds the tile made from two numbers and a definition, or adds one and sets `is_new`. */
static uint32_t find_tile(Ldtk *ldtk, const void *definition, RondaVector pair, bool *is_new) {
    char *key = g_strdup_printf("%p %a %a", definition, pair.x, pair.y);
    gpointer index;
    *is_new = !g_hash_table_lookup_extended(ldtk->tiles, key, NULL, &index);
    if (*is_new) {
        index = GINT_TO_POINTER(ldtk->map->tiles.count);
        map_add_tile(ldtk->map);
    }
    g_hash_table_insert(ldtk->tiles, key, index);
    return GPOINTER_TO_UINT(index);
}

/* Old projects number the values by their place in the list. */
static json_t *definition_of_value(json_t *layer, int32_t value) {
    JSON_EACH (definition, layer, "intGridValues")
        if (json_number_at(definition, "value", definition_at.index + 1) == value)
            return definition;
    return NULL;
}

/* A value has its name as its class, and its group as a tag. It shows as a colour only where no
 * tiles stand for it. */
static uint32_t tile_for_value(Ldtk *ldtk, json_t *instance, const MapLayer *layer, int32_t value) {
    bool is_new;
    uint32_t index = find_tile(ldtk, layer, (RondaVector){value, 0}, &is_new);
    if (!is_new)
        return index;
    Map *map = ldtk->map;
    json_t *holder = ldtk_definition(ldtk, instance, "layerDefUid");
    json_t *definition = definition_of_value(holder, value);
    MapTile *tile = map->tiles.items[index];
    tile->part = (cairo_rectangle_t){0, 0, layer->grid.cell.x, layer->grid.cell.y};
    tile->label.class = json_text_at(map, definition, "identifier");
    tile->label.name = map_printf(map, "%d", value);
    JSON_EACH (group, holder, "intGridValuesGroups")
        if (json_equal(json_member(group, "uid"), json_member(definition, "groupUid")))
            tile->label.tags = json_text_at(map, group, "identifier");
    if (!image_of(ldtk, instance))
        tile->colour = source_colour(json_text_at(map, definition, "color"), 0);
    return index;
}

void ldtk_read_values(Ldtk *ldtk, json_t *instance, MapLayer *layer) {
    Map *map = ldtk->map;
    int32_t width = MAX(ldtk_whole(json_member(instance, "__cWid")), 1);
    double count = width * json_number_at(instance, "__cHei", 0);
    json_t *values = json_member(instance, "intGridCsv");
    layer->is_logical = true;
    if (values && json_length(values) != count)
        map_refuse(map, map->path, 0, _("layer “%s” has %d values for its %.0f cells"),
                   layer->label.name, json_length(values), count);

    /* Before LDtk 0.8, only the filled cells were listed, with values counted from 0. */
    int32_t last_value = 0;
    uint32_t tile = 0;
    JSON_EACH (cell, instance, values ? "intGridCsv" : "intGrid") {
        int32_t place = values ? cell_at.index : ldtk_whole(json_member(cell, "coordId"));
        int32_t value =
            values ? ldtk_whole(cell) : ldtk_whole(json_member(cell, "v")) % INT32_MAX + 1;
        if (value <= 0 || place < 0)
            continue;
        if (value != last_value)
            tile = tile_for_value(ldtk, instance, layer, value);
        last_value = value;
        array_push(&layer->cells, (MapCell){place % width, place / width, tile});
    }
}

/* A tile without art that stands for one in the game's rules, with its enum's values as its class.
 */
static uint32_t tile_for_tags(Ldtk *ldtk, json_t *tileset, json_t *placed) {
    json_t *id = json_member(placed, "t") ? json_member(placed, "t")
                                          : json_array_get(json_member(placed, "d"), 0);
    bool is_new;
    uint32_t index = find_tile(ldtk, tileset, (RondaVector){ldtk_whole(id), INFINITY}, &is_new);
    if (!is_new)
        return index;
    Map *map = ldtk->map;
    MapLabel *label = &map->tiles.items[index]->label;
    label->name = map_printf(map, "#%d", ldtk_whole(id));
    map->tiles.items[index]->art_set = json_text_at(map, tileset, "identifier");
    JSON_EACH (tag, tileset, "enumTags")
        JSON_EACH (member, tag, "tileIds")
            if (json_equal(member, id))
                label->class = map_printf(map, "%.200s%s%s", label->class, *label->class ? " " : "",
                                          json_text_at(map, tag, "enumValueId"));
    label->tags = label->class;
    return index;
}

/* Tiles that were placed by hand are cells, as are a rule's if they have tags. */
static void read_cells(Ldtk *ldtk, json_t *instance, const char *list, MapLayer *layer) {
    json_t *tileset = ldtk_definition(ldtk, instance, "__tilesetDefUid");
    bool are_placed = g_str_equal(list, "gridTiles");
    if (layer->is_logical || (!are_placed && !json_length(json_member(tileset, "enumTags"))))
        return;
    JSON_EACH (placed, instance, list) {
        uint32_t index = tile_for_tags(ldtk, tileset, placed);
        RondaVector cell = rn_scale(ldtk_pair(placed, "px"), 1 / layer->grid.cell.x);
        if (are_placed || *ldtk->map->tiles.items[index]->label.class)
            array_push(&layer->cells, (MapCell){grid_whole(cell.x), grid_whole(cell.y), index});
    }
}

void ldtk_read_tiles(Ldtk *ldtk, json_t *instance, MapLayer *layer) {
    const char *list =
        json_length(json_member(instance, "gridTiles")) ? "gridTiles" : "autoLayerTiles";
    const MapImage *image =
        json_length(json_member(instance, list)) ? image_of(ldtk, instance) : NULL;
    read_cells(ldtk, instance, list, layer);
    if (!image)
        return;
    json_t *tileset = ldtk_definition(ldtk, instance, "__tilesetDefUid");
    double size = json_number_at(tileset, "tileGridSize", layer->grid.cell.x);
    JSON_EACH (placed, instance, list) {
        RondaVector source = ldtk_pair(placed, "src");
        bool is_new;
        uint32_t index = find_tile(ldtk, tileset ? (void *)tileset : layer, source, &is_new);
        MapTile *tile = ldtk->map->tiles.items[index];
        tile->image = image;
        tile->part = (cairo_rectangle_t){source.x, source.y, size, size};
        if (layer->cells.count && !layer->is_logical) {
            uint32_t cell_tile = tile_for_tags(ldtk, tileset, placed);
            ldtk->map->tiles.items[cell_tile]->shown_as = tile;
        }
        RondaVector corner = rn_add(layer->grid.origin, ldtk_pair(placed, "px"));
        RnBox box = {corner, {corner.x + size, corner.y + size}};
        int32_t mirror = MAX(ldtk_whole(json_member(placed, "f")), 0);
        unsigned flips = (mirror & 1 ? MAP_FLIP_X : 0) | (mirror & 2 ? MAP_FLIP_Y : 0);
        array_push(&layer->stamps, (MapStamp){tile, matrix_for_tile(tile, box, flips),
                                              json_number_at(placed, "a", 1)});
    }
}
