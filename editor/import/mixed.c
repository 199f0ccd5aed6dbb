/* A layer that holds both floor and walls. The floor is what actors are in, or else the commonest
 * tile. The walls are what frames it, or what actors stand upon. Any other tile goes with the one
 * of those that it looks most like. */
#include "import/mixed.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/looks.h"
#include "import/words.h"

enum {
    SORT_LIMIT = 512, /* A layer with more kinds of tile is a painting. */
    LEAST_CELLS = 36,
    TELLING_ACTORS = 3,
};

static const double least_difference = 0.08; /* Between the looks of a floor and a wall. */

typedef struct TileSort {
    const MapTile *tile;
    Footing footing;
    TileLook look;
    ImportRole seed; /* As its place tells. */
    ImportRole role;
} TileSort;

typedef RN_ARRAY(TileSort) TileSorts;

/* In the order of the map's tiles. */
static TileSorts list_sorts(const Map *map, const Footings *footings, const MapLayer *layer,
                            TileLooks *looks) {
    TileSorts sorts = {0};
    for (int32_t i = 0; i < map->tiles.count && sorts.count <= SORT_LIMIT; i++) {
        Footing footing = footings_of(footings, layer, map->tiles.items[i]);
        if (footing.cells)
            array_push(&sorts, (TileSort){map->tiles.items[i], footing});
    }
    sorts.count = sorts.count > SORT_LIMIT ? 0 : sorts.count;
    MAP_EACH (TileSort, sort, sorts)
        sort->look = looks_of(looks, sort->tile);
    return sorts;
}

static const TileSort *nearest_seed(TileSorts sorts, const TileSort *sort, double reach) {
    const TileSort *nearest = NULL;
    MAP_EACH (TileSort, seed, sorts) {
        double difference = seed->seed ? looks_difference(seed->look, sort->look) : INFINITY;
        nearest = difference < reach ? seed : nearest;
        reach = MIN(reach, difference);
    }
    return nearest;
}

/* One actor on a rug does not make walls of the lawn around it. */
static void seed_floor(TileSorts sorts, int actors) {
    TileSort *commonest = sorts.items;
    int64_t trodden = 0;
    int64_t all = 0;
    MAP_EACH (TileSort, sort, sorts) {
        Footing footing = sort->footing;
        if (footing.cells - footing.rim > commonest->footing.cells - commonest->footing.rim)
            commonest = sort;
        sort->seed = footing.inside * 2 > footing.upon ? IMPORT_NOTHING : IMPORT_UNDECIDED;
        trodden += sort->seed ? footing.cells : 0;
        all += footing.cells;
    }
    if (actors < TELLING_ACTORS ||
        (actors < 3 * TELLING_ACTORS && trodden * 8 < all && !commonest->footing.upon))
        commonest->seed =
            commonest->footing.upon > commonest->footing.inside ? commonest->seed : IMPORT_NOTHING;
}

/* False if what is no floor neither frames the layer nor bears the actors. */
static bool seed_walls(TileSorts sorts, int actors) {
    int64_t rim = 0;
    int64_t framing = 0;
    int64_t floor_cells = 0;
    int64_t all = 0;
    int bearing = 0;
    MAP_EACH (TileSort, sort, sorts) {
        bool is_floor = sort->seed || nearest_seed(sorts, sort, least_difference);
        sort->role = is_floor ? IMPORT_NOTHING : IMPORT_UNDECIDED;
        all += sort->footing.cells;
        floor_cells += is_floor ? sort->footing.cells : 0;
        rim += sort->footing.rim;
        framing += is_floor ? 0 : sort->footing.rim;
        bearing += is_floor ? 0 : sort->footing.upon;
    }
    /* With nobody about, only a whole frame round a wide floor tells. */
    bool frames =
        actors ? framing * 5 >= rim * 3 : framing * 8 >= rim * 7 && floor_cells * 4 >= all;
    bool bears = actors >= TELLING_ACTORS && bearing * 4 >= actors * 3;
    MAP_EACH (TileSort, sort, sorts)
        if (!sort->role && ((frames && sort->footing.rim) || (bears && sort->footing.upon)))
            sort->seed = sort->role = IMPORT_WALL;
    return frames || bears;
}

static void take_walls(Map *map, const MapLayer *like, TileSorts sorts) {
    g_autoptr(GHashTable) walls = g_hash_table_new(NULL, NULL);
    MAP_EACH (TileSort, sort, sorts) {
        const TileSort *model = sort->role ? sort : nearest_seed(sorts, sort, INFINITY);
        if (model && model->role == IMPORT_WALL)
            g_hash_table_add(walls, (gpointer)sort->tile);
    }
    MAP_EACH (MapLayer *, layer, map->layers)
        MAP_EACH (MapCell, cell, (*layer)->cells)
            if (cell->role <= IMPORT_NOTHING &&
                g_hash_table_contains(walls, map->tiles.items[cell->tile]) &&
                g_str_equal((*layer)->label.name, like->label.name) &&
                !choices_for(map, *layer, &map->tiles.items[cell->tile]->label).role)
                map->has_cells[cell->role = IMPORT_WALL] = true;
    g_autofree char *selector = selector_write("layer", like->label.name);
    map_advise(map, IMPORT_DOUBT, choices_option(map, selector, IMPORT_NOTHING),
               _("Told the walls in “%s” from its floor by how its tiles lie and look."),
               like->label.name);
}

/* What covers little of its level lies on a floor, and is none. */
static const MapLayer *find_largest(Map *map, const Footings *whole) {
    const MapLayer *largest = NULL;
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        if (layer->cells.count < (largest ? largest->cells.count : LEAST_CELLS))
            continue;
        Footing footing = footings_of(whole, layer, map->tiles.items[layer->cells.items->tile]);
        if ((double)footing.cells * 4 >= footing.room && !layer->is_logical &&
            layer->grid.orientation == MAP_ORTHOGONAL &&
            !(words_of_layer(layer) & (SAYS_DECISIVE | SAYS_DECORATION | SAYS_NOT)))
            largest = layer;
    }
    return largest;
}

void mixed_find_walls(Map *map, const Footings *whole) {
    const MapLayer *layer = find_largest(map, whole);
    if (!layer || !choices_leave_guess(map, IMPORT_WALL) ||
        choices_for(map, layer, &(MapLabel){"", ""}).role)
        return;
    g_autoptr(Footings) footings = footings_survey_tiles(map, layer->label.name);
    g_autoptr(TileLooks) looks = looks_new();
    TileSorts sorts = list_sorts(map, footings, layer, looks);
    int actors = footings_actor_count(footings);
    if (sorts.count > 1) {
        seed_floor(sorts, actors);
        if (seed_walls(sorts, actors))
            take_walls(map, layer, sorts);
    }
    g_free(sorts.items);
}
