/* What a map holds and what became of it. */
#include "import/inventory.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/doubts.h"

enum {
    NUMBERED_LIMIT = 64, /* A layer with more kinds of tile is too long a list. */
};

typedef struct Inventory {
    Map *map;
    GHashTable *by_selector;
} Inventory;

const char *import_shelf_label(ImportShelf shelf) {
    const char *const labels[] = {_("Layers"), _("Classes and Names"), _("Tiles"),
                                  _("IntGrid Values")};
    return labels[shelf];
}

char *import_holding_outcome(const ImportHolding *holding) {
    GString *text = g_string_new(NULL);
    for (int step = 0; step < IMPORT_ROLE_COUNT - 1; step++) {
        ImportRole role =
            step + IMPORT_ENEMY < IMPORT_ROLE_COUNT ? step + IMPORT_ENEMY : IMPORT_NOTHING;
        int count = holding->became[role];
        if (count)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", import_role_label(role));
        if (count && count < holding->count)
            g_string_append_printf(text, " (%d)", count);
    }
    return g_string_free(text, FALSE);
}

static ImportHolding *holding_for(Inventory *inventory, ImportShelf shelf, Category like) {
    ImportHolding *holding = g_hash_table_lookup(inventory->by_selector, like.selector);
    if (holding)
        return holding;
    holding = g_new(ImportHolding, 1);
    *holding = (ImportHolding){shelf, g_utf8_make_valid(*like.name ? like.name : _("unnamed"), -1),
                               g_strdup(like.selector),
                               choices_for_selector(inventory->map, like.selector)};
    g_ptr_array_add(inventory->map->import->holdings, holding);
    g_hash_table_insert(inventory->by_selector, holding->selector, holding);
    return holding;
}

static ImportHolding *holding_for_layer(Inventory *inventory, const MapLayer *layer) {
    g_autofree char *selector = selector_write("layer", layer->label.name);
    return holding_for(inventory, IMPORT_LAYERS, (Category){layer->label.name, selector});
}

static void count(ImportHolding *holding, ImportRole role) {
    if (!holding)
        return;
    holding->count++;
    holding->became[role ? role : IMPORT_NOTHING]++;
}

/* Where walls and floor share a layer and say nothing, only their numbers tell them apart. */
static void count_by_number(Inventory *inventory, const MapLayer *layer) {
    Map *map = inventory->map;
    g_autoptr(GHashTable) holdings = g_hash_table_new(NULL, NULL);
    MAP_EACH (MapCell, cell, layer->cells)
        g_hash_table_insert(holdings, map->tiles.items[cell->tile], NULL);
    if (g_hash_table_size(holdings) < 2 || g_hash_table_size(holdings) > NUMBERED_LIMIT)
        return;
    g_autofree char *whole = selector_write("layer", layer->label.name);
    MAP_EACH (MapCell, cell, layer->cells) {
        MapTile *tile = map->tiles.items[cell->tile];
        ImportHolding *holding = g_hash_table_lookup(holdings, tile);
        if (!holding) {
            Category like = {map_printf(map, "%s: %s", layer->label.name, tile->label.name),
                             map_printf(map, "%s/name:%s", whole, tile->label.name)};
            g_hash_table_insert(holdings, tile,
                                holding = holding_for(inventory, IMPORT_TILES, like));
        }
        count(holding, cell->role);
    }
}

static void count_cells(Inventory *inventory) {
    Map *map = inventory->map;
    g_autofree ImportHolding **by_tile = g_new0(ImportHolding *, map->tiles.count + 1);
    g_autofree bool *is_known = g_new0(bool, map->tiles.count + 1);
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        ImportHolding *whole = layer->cells.count ? holding_for_layer(inventory, layer) : NULL;
        MAP_EACH (MapCell, cell, layer->cells) {
            if (!is_known[cell->tile]) {
                Category like =
                    selector_tile_category(map, layer, &map->tiles.items[cell->tile]->label);
                ImportShelf shelf = layer->is_logical ? IMPORT_VALUES : IMPORT_TILES;
                by_tile[cell->tile] = like.is_layer ? NULL : holding_for(inventory, shelf, like);
                is_known[cell->tile] = true;
            }
            count(whole, cell->role);
            count(by_tile[cell->tile], cell->role);
        }
        if (map->has_bare_art && !layer->is_logical)
            count_by_number(inventory, layer);
    }
}

static int compare_shelves(gconstpointer a, gconstpointer b) {
    return (int)(*(ImportHolding *const *)a)->shelf - (int)(*(ImportHolding *const *)b)->shelf;
}

void inventory_take(Map *map) {
    g_autoptr(GHashTable) by_selector = g_hash_table_new(g_str_hash, g_str_equal);
    Inventory inventory = {map, by_selector};
    count_cells(&inventory);
    const MapLayer *layer = NULL;
    ImportHolding *whole = NULL;
    MAP_EACH (MapObject, object, map->objects) {
        if (object->tile || object->is_scenery)
            continue;
        if (object->layer != layer && map->convention == MAP_DRAWN_PATROLS)
            whole = holding_for_layer(&inventory, layer = object->layer);
        Category like = selector_category(map, object);
        count(whole, object->role);
        ImportHolding *own = like.is_layer ? NULL : holding_for(&inventory, IMPORT_CLASSES, like);
        count(own, object->role);
        if (own)
            own->is_doubted |= doubts_has(map, object);
    }
    g_ptr_array_sort(map->import->holdings, compare_shelves);
}
