/* The walls of a map in which no name, property or shape makes any tile one. */
#include "import/ground.h"

#include "base/i18n.h"
#include "import/walls.h"
#include "import/words.h"

enum {
    LEDGE_CELLS = 16, /* The length of ledge from which a layer's lie tells anything. */
};

static bool is_candidate(const MapLayer *layer) {
    unsigned says = words_of_layer(layer);
    return layer->cells.count && !layer->is_logical && layer->grid.orientation == MAP_ORTHOGONAL &&
           !(says & (SAYS_DECORATION | SAYS_NOT)) &&
           (!(says & SAYS_DECISIVE) || says & SAYS_GROUND);
}

/* Where nothing at all is a wall, the ground is the largest layer with no floor behind it that lies
 * in ledges, is named for blocks, or is the only one besides backgrounds. */
static const MapLayer *find_ground(const Judge *judge) {
    const Map *map = judge->map;
    const char *first = NULL;
    bool is_alone = true;
    MAP_EACH (MapLayer *, layer, map->layers)
        if (is_candidate(*layer)) {
            first = first ? first : (*layer)->label.name;
            is_alone &= g_str_equal(first, (*layer)->label.name);
        }
    RondaVector size = rn_subtract(map->extent.most, map->extent.least);
    const MapLayer *best = NULL;
    int64_t most = 0;
    int64_t largest = 0;
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        if (!is_candidate(layer))
            continue;
        Footing footing =
            footings_of(judge->footings, layer, map->tiles.items[layer->cells.items->tile]);
        bool is_ground = words_of_layer(layer) & SAYS_GROUND;
        bool is_blocks = walls_names_blocks(layer);
        bool frames = !footing.inside && footing.cells * 2 <= footing.room &&
                      (double)footing.rim * map->cell >= 1.2 * (size.x + size.y);
        bool may_be_solid = frames || footing_may_be_solid(footing);
        if (!may_be_solid && is_ground && !is_blocks && footing.cells > MAX(most, LEDGE_CELLS))
            return NULL;
        bool is_thin = footing.cells < 5 * footing.tops && footing.tops > footing.flanks;
        bool lies_flat = footing.tops * 2 >= footing.flanks * 3 || (is_ground && is_thin);
        largest = may_be_solid ? MAX(largest, footing.cells) : largest;
        bool stands_out =
            footing.tops >= LEDGE_CELLS &&
            (lies_flat || frames || (is_alone && !words_label_includes(&layer->label, "floor")));
        int64_t weight = footing.cells * (is_ground ? 4 : 1);
        if (may_be_solid && (stands_out || is_blocks) && weight > most) {
            best = layer;
            most = weight;
        }
    }
    return most * 4 >= largest ? best : NULL;
}

static ImportRole judge_by_lie(Judge *judge, const MapTile *tile) {
    unsigned own = words_of_tile(tile);
    if (!g_str_equal(judge->layer->label.name, judge->ground->label.name) ||
        (own & (SAYS_DECORATION | SAYS_KIND) && !(own & SAYS_GROUND)))
        return IMPORT_UNDECIDED;
    judge_explain(judge, tile, IMPORT_NOTHING,
                  _("Took “%s” for solid ground, since nothing else is a wall."));
    return IMPORT_WALL;
}

/* Between what is drawn below the actors and what is drawn above them is what they run into. */
static const MapLayer *find_middle(const Map *map) {
    for (int32_t i = 1; i + 1 < map->layers.count; i++) {
        MapLayer **layer = &map->layers.items[i];
        if (is_candidate(*layer) && (*layer)->cells.count < layer[-1]->cells.count &&
            words_label_includes(&layer[-1]->label, "below under") &&
            words_label_includes(&layer[1]->label, "above over"))
            return *layer;
    }
    return NULL;
}

void ground_take_layer(Judge *judge) {
    judge->ground = find_middle(judge->map);
    judge->ground = judge->ground ? judge->ground : find_ground(judge);
    if (judge->ground)
        judge_layers(judge, judge_by_lie);
}

static bool is_marked_walkable(const MapTile *tile) {
    for (const MapProperty *each = tile->label.properties; each; each = each->next)
        if ((words_in(each->name) & ~SAYS_NOTHING) == SAYS_WALKABLE)
            return words_affirm(each->value);
    return false;
}

/* A layer that has a good share of its tiles marked walkable, or NULL. */
static const MapLayer *find_marked_floor(const Map *map) {
    g_autofree bool *is_marked = g_new0(bool, map->tiles.count + 1);
    for (int32_t i = 0; i < map->tiles.count; i++)
        is_marked[i] = is_marked_walkable(map->tiles.items[i]);
    MAP_EACH (MapLayer *, layer, map->layers) {
        int32_t count = 0;
        MAP_EACH (MapCell, cell, (*layer)->cells)
            count += is_marked[cell->tile];
        if (count > (*layer)->cells.count / 8)
            return *layer;
    }
    return NULL;
}

static ImportRole judge_unmarked(Judge *judge, const MapTile *tile) {
    if (!g_str_equal(judge->layer->label.name, judge->ground->label.name))
        return IMPORT_UNDECIDED;
    judge_explain(judge, tile, IMPORT_NOTHING,
                  _("Took the tiles of “%s” that are not marked walkable for walls."));
    return IMPORT_WALL;
}

bool ground_take_unmarked(Judge *judge) {
    judge->ground = find_marked_floor(judge->map);
    if (judge->ground)
        judge_layers(judge, judge_unmarked);
    return judge->ground;
}
