/* A Tiled map as a whole: its grid, and its layers in their groups. */
#include "base/i18n.h"
#include "import/grid.h"
#include "import/sources.h"
#include "import/tiled/tiled.h"
#include "import/words.h"

/* How far right of the picture's corner the first cell is. */
static double origin_of(TiledFile *file, const MapGrid *grid) {
    return grid->orientation == MAP_ISOMETRIC
               ? tiled_whole(file, file->root, "height", 0, 0) * grid->cell.x / 2
               : 0;
}

static void read_grid(TiledFile *file, MapGrid *grid) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    const Tag *root = file->root;
    const char *name = tag_text(root, "orientation", orientations[0]);
    *grid = (MapGrid){.cell = {tiled_whole(file, root, "tilewidth", 1, 0),
                               tiled_whole(file, root, "tileheight", 1, 0)},
                      .side = tiled_whole(file, root, "hexsidelength", 0, 0),
                      .staggers_columns = g_str_equal(tag_text(root, "staggeraxis", ""), "x"),
                      .staggers_even = g_str_equal(tag_text(root, "staggerindex", ""), "even")};
    while (grid->orientation < MAP_HEXAGONAL && !g_str_equal(name, orientations[grid->orientation]))
        grid->orientation++;
    if (!g_str_equal(name, orientations[grid->orientation]))
        map_refuse(file->map, file->path, root->line, _("the orientation “%s” is unknown"), name);
    grid->origin.x = origin_of(file, grid);
}

static RnBox measure_painted(const Map *map, int32_t first_layer) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = first_layer; i < map->layers.count; i++) {
        const MapLayer *layer = map->layers.items[i];
        MAP_EACH (MapCell, cell, layer->cells)
            box = rn_box_union(box, grid_cell_box(&layer->grid, cell->column, cell->row));
    }
    return box;
}

static RnBox measure_cells(TiledFile *file) {
    RnBox box = RN_EMPTY_BOX;
    /* Staggering can make the second cell from an edge stick out further than the first. */
    int32_t right = tiled_whole(file, file->root, "width", 0, 0) - 1;
    int32_t bottom = tiled_whole(file, file->root, "height", 0, 0) - 1;
    const int32_t columns[] = {0, MIN(1, right), MAX(right - 1, 0), right};
    const int32_t rows[] = {0, MIN(1, bottom), MAX(bottom - 1, 0), bottom};
    for (int i = 0; i < 16 && right >= 0 && bottom >= 0; i++)
        box = rn_box_union(box, grid_cell_box(&file->tiled->grid, columns[i % 4], rows[i / 4]));
    return box;
}

static int compare_depths(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data) {
    double ahead = ((const MapStamp *)a)->depth - ((const MapStamp *)b)->depth;
    return (ahead > 0) - (ahead < 0);
}

static void read_objects(TiledFile *file, const Tag *group, MapLayer *layer) {
    TAG_EACH (tag, group, "object") {
        if (!map_goes_on(file->map))
            return;
        MapObject object = tiled_object(file, tag, &layer->grid, true);
        object.layer = layer;
        if (object.stamp)
            array_push(&layer->stamps, *object.stamp);
        array_push(&file->map->objects, object);
    }
    if (layer->stamps.count && !g_str_equal(tag_text(group, "draworder", ""), "index"))
        g_qsort_with_data(layer->stamps.items, layer->stamps.count, sizeof(MapStamp),
                          compare_depths, NULL);
}

static void read_image(TiledFile *file, const Tag *tag, MapLayer *layer) {
    const MapImage *image = tiled_image(file, tag);
    if (!image)
        return;
    MapTile *tile = map_add_tile(file->map);
    tile->image = image;
    tile->part = (cairo_rectangle_t){0, 0, image->width, image->height};
    RondaVector corner = {layer->grid.origin.x - origin_of(file, &layer->grid),
                          layer->grid.origin.y};
    MapStamp stamp = {tile, .opacity = 1, .repeats_x = tiled_flag(tag, "repeatx", false),
                      .repeats_y = tiled_flag(tag, "repeaty", false)};
    cairo_matrix_init_translate(&stamp.matrix, corner.x + tiled_number(file, tag, "x", 0),
                                corner.y + tiled_number(file, tag, "y", 0));
    array_push(&layer->stamps, stamp);
}

/* A group named such as "Floor 2" or "Upper deck". */
static bool is_storey(const Tag *tag) {
    unsigned says = words_in(tag_text(tag, "name", ""));
    return tag_is(tag, "group") && says & SAYS_STOREY && says & SAYS_ORDINAL &&
           !(says & SAYS_DECORATION);
}

static uint32_t multiply_colours(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int shift = 0; shift < 24; shift += 8)
        product |= (a >> shift & 0xFF) * (b >> shift & 0xFF) / 0xFF << shift;
    return product;
}

static MapLayer *add_layer(TiledFile *file, const Tag *tag, const MapLayer *group) {
    MapLayer *layer = map_add_layer(file->map, "");
    layer->grid = file->tiled->grid;
    layer->floor = file->tiled->floor;
    if (group)
        *layer = (MapLayer){.group = group,
                            .floor = group->floor,
                            .grid = group->grid,
                            .opacity = group->opacity,
                            .tint = group->tint};
    uint32_t tint = source_colour(tag_text(tag, "tintcolor", ""), UINT32_MAX);
    layer->label = tiled_with_defaults(file->tiled, tiled_label(file, tag, NULL));
    layer->scope = file->tiled->scope;
    layer->tint = multiply_colours(layer->tint, tint);
    layer->opacity *= tiled_flag(tag, "visible", true) * (tint >> 24) / 255.0 *
                      rn_clamp(tiled_number(file, tag, "opacity", 1), 0, 1);
    layer->grid.origin.x += tiled_number(file, tag, "offsetx", 0);
    layer->grid.origin.y += tiled_number(file, tag, "offsety", 0);
    return layer;
}

static void read_layers(TiledFile *file, const Tag *holder, const MapLayer *group) {
    static const char *const kinds[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
    int storey_count = 0;
    TAG_EACH (tag, holder, "group")
        storey_count += is_storey(tag);
    for (const Tag *tag = holder->first_child; tag && map_goes_on(file->map); tag = tag->next) {
        if (!g_strv_contains(kinds, tag->name))
            continue;
        MapLayer *layer = add_layer(file, tag, group);
        if (storey_count > 1 && is_storey(tag))
            layer->floor = layer->label.name;
        if (tag_is(tag, "layer"))
            tiled_read_cells(file, tag, layer);
        else if (tag_is(tag, "objectgroup"))
            read_objects(file, tag, layer);
        else if (tag_is(tag, "imagelayer"))
            read_image(file, tag, layer);
        else
            read_layers(file, tag, layer);
    }
}

void tiled_read_map(TiledFile *file, RondaVector corner) {
    Map *map = file->map;
    Tiled *tiled = file->tiled;
    read_grid(file, &tiled->grid);
    tiled->grid.origin = rn_add(tiled->grid.origin, corner);
    tiled->floor = "";
    if (*tiled->scope)
        tiled->floor = map_claim_floor(map, measure_cells(file), "", tiled->scope);
    if (!map->label.properties)
        map->label.properties =
            tiled_with_defaults(tiled, tiled_label(file, file->root, NULL)).properties;
    map->grid_size = tiled->grid.orientation == MAP_ORTHOGONAL ? tiled->grid.cell.x : 0;
    map->cell = MAX(MIN(tiled->grid.cell.x, tiled->grid.cell.y), 1);

    MapTile *blank = map_add_tile(map);
    blank->part = (cairo_rectangle_t){0, 0, tiled->grid.cell.x, tiled->grid.cell.y};
    blank->anchor = (RondaVector){tiled->grid.orientation == MAP_ISOMETRIC ? 0.5 : 0, 1};
    int32_t first_layer = map->layers.count;
    tiled_read_tilesets(file);
    read_layers(file, file->root, NULL);
    map->extent = rn_box_union(map->extent, tiled_flag(file->root, "infinite", false)
                                                ? measure_painted(map, first_layer)
                                                : measure_cells(file));
}
