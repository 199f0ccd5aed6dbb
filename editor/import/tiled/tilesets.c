/* Tiled's tilesets, and the tiles in them, each made when a map first uses it. */
#include "base/i18n.h"
#include "import/sources.h"
#include "import/tiled/tiled.h"
#include "import/words.h"

struct Tileset {
    TiledFile *file;
    const Tag *tag;
    const MapImage *image;
    GHashTable *tags;  /* From a tile's id to the tag that describes it. */
    GHashTable *tiles; /* From a tile's id to its index in the map. */
};

static GHashTable *new_table(Tiled *tiled) {
    GHashTable *table = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(tiled->tables, table);
    return table;
}

static Tileset *new_tileset(TiledFile *file, const Tag *tag) {
    Tileset *tileset = rn_new(&file->map->arena, Tileset, 1);
    *tileset = (Tileset){file, tag, tiled_image(file, tag), new_table(file->tiled),
                         new_table(file->tiled)};
    TAG_EACH (tile, tag, "tile")
        g_hash_table_insert(tileset->tags, GINT_TO_POINTER(tiled_whole(file, tile, "id", 0, 0)),
                            (gpointer)tile);
    return tileset;
}

static Tileset *open_tileset(Tiled *tiled, const char *path) {
    gpointer tileset = NULL;
    if (g_hash_table_lookup_extended(tiled->tilesets, path, NULL, &tileset))
        return tileset;
    TiledFile *file = tiled_open(tiled, path, "tileset");
    tileset = file ? new_tileset(file, file->root) : NULL;
    g_hash_table_insert(tiled->tilesets, (char *)path, tileset);
    return tileset;
}

static int compare_uses(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    return (int)((const TilesetUse *)a)->first_gid - (int)((const TilesetUse *)b)->first_gid;
}

void tiled_read_tilesets(TiledFile *file) {
    int count = 0;
    TAG_EACH (tag, file->root, "tileset")
        count++;
    file->uses = rn_new(&file->map->arena, TilesetUse, count + 1);
    TAG_EACH (tag, file->root, "tileset") {
        const char *source = tag_text(tag, "source", NULL);
        Tileset *tileset =
            source ? open_tileset(file->tiled, source_resolve(file->map, file->path, source))
                   : new_tileset(file, tag);
        file->uses[file->use_count++] =
            (TilesetUse){tiled_whole(file, tag, "firstgid", 1, 1), tileset};
    }
    g_qsort_with_data(file->uses, count, sizeof *file->uses, compare_uses, NULL);
}

static void cut_from_sheet(const Tileset *tileset, uint32_t id, MapTile *tile) {
    TiledFile *file = tileset->file;
    int32_t width = tiled_whole(file, tileset->tag, "tilewidth", 1, 1);
    int32_t height = tiled_whole(file, tileset->tag, "tileheight", 1, 1);
    tile->part = (cairo_rectangle_t){0, 0, width, height};
    tile->image = tileset->image;
    if (!tile->image)
        return;
    int32_t margin = tiled_whole(file, tileset->tag, "margin", 0, 0);
    int32_t spacing = tiled_whole(file, tileset->tag, "spacing", 0, 0);
    uint32_t columns = MAX(1, (tile->image->width - margin + spacing) / (width + spacing));
    uint32_t row = id / columns;
    tile->part.x = margin + (double)(id % columns) * (width + spacing);
    tile->part.y = margin + (double)row * (height + spacing);
}

static void take_own_image(TiledFile *file, const Tag *tag, MapTile *tile) {
    const Tag *image = tag_child(tag, "image");
    tile->image = tiled_image(file, tag);
    double width = tile->image ? tile->image->width : tiled_number(file, image, "width", 0);
    double height = tile->image ? tile->image->height : tiled_number(file, image, "height", 0);
    tile->part = (cairo_rectangle_t){
        tiled_number(file, tag, "x", 0), tiled_number(file, tag, "y", 0),
        tiled_number(file, tag, "width", width), tiled_number(file, tag, "height", height)};
}

static RondaVector anchor_of(const Tileset *tileset) {
    const char *alignment = tag_text(tileset->tag, "objectalignment", "unspecified");
    if (g_str_equal(alignment, "unspecified"))
        return (RondaVector){tileset->file->tiled->grid.orientation == MAP_ISOMETRIC ? 0.5 : 0, 1};
    return (RondaVector){(1 - !!strstr(alignment, "left") + !!strstr(alignment, "right")) / 2.0,
                         (1 - !!strstr(alignment, "top") + !!strstr(alignment, "bottom")) / 2.0};
}

/* On an isometric tileset, shapes are drawn on a diamond at the foot of the tile. */
static MapGrid grid_for_shapes(const Tileset *tileset, const MapTile *tile) {
    const Tag *tag = tag_child(tileset->tag, "grid");
    if (!g_str_equal(tag_text(tag, "orientation", ""), "isometric"))
        return (MapGrid){MAP_ORTHOGONAL};
    RondaVector cell = {tiled_whole(tileset->file, tag, "width", 1, 1),
                        tiled_whole(tileset->file, tag, "height", 1, 1)};
    RondaVector top = {cell.x / 2, tile->part.height - cell.y};
    return (MapGrid){MAP_ISOMETRIC, top, cell};
}

static void read_shapes(const Tileset *tileset, const Tag *group, MapTile *tile) {
    int count = 0;
    TAG_EACH (tag, group, "object")
        count++;
    MapShape *shapes = rn_new(&tileset->file->map->arena, MapShape, count);
    MapGrid grid = grid_for_shapes(tileset, tile);
    TAG_EACH (tag, group, "object") {
        MapObject object = tiled_object(tileset->file, tag, &grid, false);
        if (object.shape.count >= 2 && words_solidity(&object.label) != SOLIDITY_OPEN)
            shapes[tile->shape_count++] = object.shape;
    }
    tile->shapes = shapes;
}

static void describe(const Tileset *tileset, uint32_t id, MapTile *tile) {
    TiledFile *file = tileset->file;
    const Tag *tag = g_hash_table_lookup(tileset->tags, GUINT_TO_POINTER(id));
    const Tag *offset = tag_child(tileset->tag, "tileoffset");
    if (tag_child(tag, "image"))
        take_own_image(file, tag, tile);
    else
        cut_from_sheet(tileset, id, tile);
    const char *picture = tag_text(tag_child(tag, "image"), "source", NULL);
    tile->art_name = picture ? source_stem(file->map, picture) : tag_text(tileset->tag, "name", "");
    g_autofree char *folder = picture ? g_path_get_dirname(picture) : g_strdup("");
    tile->art_set = map_printf(file->map, "%s %s", tag_text(tileset->tag, "name", ""),
                               source_stem(file->map, folder));
    tile->label = tiled_with_defaults(file->tiled, tiled_label(file, tag, NULL));
    tile->label.name = map_printf(file->map, "#%u", id);
    tile->offset =
        (RondaVector){tiled_number(file, offset, "x", 0), tiled_number(file, offset, "y", 0)};
    tile->anchor = anchor_of(tileset);
    tile->fits_cell = g_str_equal(tag_text(tileset->tag, "tilerendersize", ""), "grid");
    tile->keeps_aspect = g_str_equal(tag_text(tileset->tag, "fillmode", ""), "preserve-aspect-fit");
    read_shapes(tileset, tag_child(tag, "objectgroup"), tile);
}

uint32_t tiled_tile(TiledFile *file, uint32_t gid) {
    if (!file->uses)
        tiled_read_tilesets(file);
    int32_t after = 0;
    for (int32_t end = file->use_count; after < end;) {
        int32_t middle = (after + end) / 2;
        if (file->uses[middle].first_gid <= gid)
            after = middle + 1;
        else
            end = middle;
    }
    if (!after)
        map_warn(file->map, file->path, 0, _("some tiles belong to no tileset"));
    const Tileset *tileset = after ? file->uses[after - 1].tileset : NULL;
    if (!tileset)
        return 0; /* The blank tile, which still fills its cell. */

    gpointer id = GUINT_TO_POINTER(gid - file->uses[after - 1].first_gid);
    uint32_t index = GPOINTER_TO_UINT(g_hash_table_lookup(tileset->tiles, id));
    if (index)
        return index;
    if (file->map->tiles.count > RN_COUNT_LIMIT)
        return map_refuse(file->map, file->path, 0,
                          _("it uses more different tiles than the limit of %d"), RN_COUNT_LIMIT);
    index = file->map->tiles.count;
    g_hash_table_insert(tileset->tiles, id, GUINT_TO_POINTER(index));
    describe(tileset, GPOINTER_TO_UINT(id), map_add_tile(file->map));
    return index;
}
