/* What the cells of a drawn map are. */
#include "import/tiles.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/choices.h"
#include "import/doubts.h"
#include "import/footing.h"
#include "import/grid.h"
#include "import/tracing.h"
#include "import/walls.h"
#include "import/words.h"

enum {
    MANY_WALLS = 8,   /* With so many objects for walls, a map's tiles are taken for art. */
    LEDGE_CELLS = 16, /* The length of ledge from which a layer's lie tells anything. */
};

typedef struct Judge {
    Map *map;
    Footings *footings;
    bool has_layer_named_collision;
    bool has_collision_layer; /* That, or anything else beside which the other tiles are art. */
    bool has_named_walls;     /* In an IntGrid's name, or in one of its values'. */
    bool has_any_walls;       /* That a name, a property or a shape makes so. */
    bool has_guessed_walls;
    const MapLayer *ground; /* The layer that gives walls for want of any other, or NULL. */
    const MapLayer *layer;  /* The rest is about this one. */
    unsigned says;
    bool is_collision;
    bool is_walls;
    bool has_solid_tiles; /* Some say so themselves, and so the others are not. */
} Judge;

typedef ImportRole (*Verdict)(Judge *judge, const MapTile *tile);

/* Asks once for each tile that a layer has, and gives the role to those of its cells that have
 * none. */
static void judge_layers(Judge *judge, Verdict verdict) {
    Map *map = judge->map;
    g_autofree struct {
        const MapLayer *judged_in;
        ImportRole role;
    } *known = g_malloc0_n(map->tiles.count + 1, sizeof *known);
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        if (!layer->cells.count || !map_goes_on(map))
            continue;
        judge->layer = layer;
        judge->says = words_of_layer(layer);
        judge->is_collision = walls_names_collision(layer);
        judge->is_walls = walls_names_walls(layer);
        int32_t solid_count = 0;
        MAP_EACH (MapCell, cell, layer->cells)
            solid_count += cell->role == IMPORT_WALL;
        judge->has_solid_tiles = solid_count * 50.0 > layer->cells.count;
        MAP_EACH (MapCell, cell, layer->cells) {
            if (cell->role)
                continue;
            if (known[cell->tile].judged_in != layer)
                known[cell->tile].role = verdict(judge, map->tiles.items[cell->tile]);
            known[cell->tile].judged_in = layer;
            cell->role = known[cell->tile].role;
            map->has_cells[cell->role] = true;
            judge->has_guessed_walls |= cell->role == IMPORT_WALL;
        }
    }
}

static void explain(const Judge *judge, const MapTile *tile, ImportRole instead,
                    const char *format) {
    Category like = selector_tile_category(
        judge->map, judge->layer, judge->layer->is_logical ? &tile->label : &(MapLabel){"", ""});
    g_autoptr(GString) text = g_string_new(format);
    g_string_replace(text, "%s", like.name, 1);
    map_advise(judge->map, IMPORT_GUESSED, choices_option(judge->map, like.selector, instead), "%s",
               text->str);
}

/* A tile may say what it is by a property's name alone, as `guard` set to "east" does. */
static unsigned words_of_tile(const MapTile *tile) {
    unsigned says = words_of_label(&(MapLabel){"", tile->label.class, tile->label.properties});
    for (const MapProperty *each = tile->label.properties; each && !(says & SAYS_DECISIVE);
         each = each->next) {
        unsigned named = words_in(each->name) & ~SAYS_NOTHING;
        if (words_affirm(each->value) && !(named & (SAYS_MORE | SAYS_NOT)))
            says |= named;
    }
    return says & SAYS_DECISIVE || !tile->label.tags ? says : says | words_in(tile->label.tags);
}

static ImportRole judge_marker(Judge *judge, const MapTile *tile) {
    Chosen chosen = choices_for(judge->map, judge->layer, &tile->label);
    bool stays_open = chosen.pick == PICK_LAYER && chosen.role == IMPORT_WALL &&
                      words_solidity(&tile->label) == SOLIDITY_OPEN;
    if (chosen.role && !stays_open)
        return chosen.role;
    unsigned says = words_of_tile(tile);
    if (!(says & SAYS_DECISIVE) && !judge->is_collision)
        says |= judge->says & ~SAYS_GOAL;
    if (says & (SAYS_BARRIER | SAYS_DECORATION) ||
        words_label_includes(&judge->layer->label, "above below over under"))
        return IMPORT_UNDECIDED;
    if (says & SAYS_ENEMY && choices_leave_guess(judge->map, IMPORT_ENEMY) &&
        !words_label_includes(&judge->layer->label, "camera cam"))
        return IMPORT_ENEMY;
    if (says & SAYS_PLAYER || (words_of_tile(tile) & ~SAYS_NOTHING) == SAYS_START)
        return IMPORT_START;
    return says & SAYS_GOAL ? IMPORT_GOAL : IMPORT_UNDECIDED;
}

static bool is_marker(ImportRole role) {
    return role_is_enemy(role) || role == IMPORT_ROUTE || role == IMPORT_START ||
           role == IMPORT_GOAL;
}

/* Markers are dabbed on one by one. Where most lie side by side, they are art or a region. */
static void drop_regions(Map *map, MapLayer *layer) {
    int counts[IMPORT_ROLE_COUNT] = {0};
    int adjoining[IMPORT_ROLE_COUNT] = {0};
    MAP_EACH (MapCell, cell, layer->cells) {
        counts[cell->role]++;
        adjoining[cell->role] += cell > layer->cells.items && cell[-1].role == cell->role &&
                                 cell[-1].row == cell->row &&
                                 abs(cell[-1].column - cell->column) == 1;
    }
    const MapTile *asked = NULL;
    bool is_chosen = false;
    MAP_EACH (MapCell, cell, layer->cells) {
        const MapTile *tile = map->tiles.items[cell->tile];
        if (!is_marker(cell->role) || cell->role == IMPORT_GOAL ||
            adjoining[cell->role] * 2 <= counts[cell->role])
            continue;
        is_chosen = tile == asked ? is_chosen : choices_for(map, layer, &tile->label).role;
        asked = tile;
        cell->role = is_chosen ? cell->role : IMPORT_UNDECIDED;
    }
}

static void add_marker(Map *map, const MapLayer *layer, const MapCell *cell) {
    const MapTile *tile = map->tiles.items[cell->tile];
    RnBox box = grid_cell_box(&layer->grid, cell->column, cell->row);
    if (map->objects.count >= RN_COUNT_LIMIT)
        map_refuse(map, map->path, 0, _("it would make more “%s” elements than the limit of %s"),
                   rn_kinds[RN_KIND_NODE].name, rn_limit_text(RN_COUNT_LIMIT).text);
    array_push(&map->objects, (MapObject){{"", tile->label.class, tile->label.properties},
                                          "",
                                          layer,
                                          .position = rn_mix(box.least, box.most, 0.5),
                                          .half_height = (box.most.y - box.least.y) / 2,
                                          .tile = tile,
                                          .role = cell->role});
}

void tiles_find_markers(Map *map) {
    judge_layers(&(Judge){map}, judge_marker);
    MAP_EACH (MapLayer *, layer, map->layers) {
        drop_regions(map, *layer);
        MAP_EACH (MapCell, cell, (*layer)->cells) {
            bool goes_on_with_goal =
                cell->role == IMPORT_GOAL && cell > (*layer)->cells.items &&
                cell[-1].role == IMPORT_GOAL &&
                abs(cell[-1].row - cell->row) + abs(cell[-1].column - cell->column) == 1;
            if (is_marker(cell->role) && !goes_on_with_goal && !map->error)
                add_marker(map, *layer, cell);
        }
    }
}

/* By its own words, and else by its layer's. */
static ImportRole judge_by_words(Judge *judge, const MapTile *tile) {
    unsigned own = words_of_tile(tile);
    bool is_logical = judge->layer->is_logical;
    unsigned says = own & (SAYS_DECISIVE | SAYS_ONE_WAY) ? own : own | judge->says;
    Solidity stated = words_solidity(&tile->label);
    bool is_flagged = words_solidity(&(MapLabel){"", "", tile->label.properties}) == SOLIDITY_SOLID;
    if (says & (SAYS_LADDER | SAYS_WATER) && !(says & SAYS_DECORATION) && !is_flagged &&
        !(own & SAYS_BARRIER))
        return says & SAYS_LADDER ? IMPORT_LADDER : IMPORT_WATER;
    if ((is_logical ? says : own) & SAYS_DOOR)
        return IMPORT_DOOR;
    if (!choices_leave_guess(judge->map, IMPORT_WALL))
        return IMPORT_NOTHING;
    if (says & SAYS_ONE_WAY || (is_logical && words_include(tile->label.class, "platform") &&
                                judge->has_named_walls && !stated))
        return IMPORT_PLATFORM;
    if (is_logical && judge->says & SAYS_DECORATION && judge->has_layer_named_collision)
        return IMPORT_NOTHING;
    if (stated)
        return stated == SOLIDITY_SOLID ? IMPORT_WALL : IMPORT_NOTHING;
    if (is_logical)
        return own & (SAYS_DECORATION | SAYS_DECISIVE) && !(own & SAYS_GROUND) ? IMPORT_NOTHING
                                                                               : IMPORT_UNDECIDED;
    /* Coins and spikes have shapes too, by which they are touched. */
    bool is_touched = says & SAYS_ITEM || (says & SAYS_FIXTURE && !(says & SAYS_GROUND));
    bool is_solid = (tile->shape_count && !is_touched) || judge->is_collision ||
                    (judge->is_walls && !judge->has_collision_layer);
    return is_solid ? IMPORT_WALL : IMPORT_UNDECIDED;
}

/* A value is open if actors are in it, or if there is little of it and patrols run through it. */
static ImportRole judge_value(Judge *judge, const MapTile *tile) {
    Footing footing = footings_of(judge->footings, judge->layer, tile);
    int actors = footings_actor_count(judge->footings);
    bool is_named = judge->is_collision || judge->is_walls;
    bool is_occupied =
        footing.inside * 2 > footing.upon && footing.inside * (is_named ? 3 : 10) >= MAX(actors, 1);
    bool is_scattered = footing.crossed + footing.inside > footing.upon &&
                        footing.cells * 4 < footings_commonest(judge->footings);
    if (!is_named && (judge->says & (SAYS_DECORATION | (SAYS_DECISIVE & ~SAYS_FIXTURE)) ||
                      (judge->says & (SAYS_FIXTURE | SAYS_GROUND)) == SAYS_FIXTURE))
        return IMPORT_NOTHING;
    bool is_ground = (words_of_tile(tile) | judge->says) & SAYS_GROUND;
    bool is_trodden = words_include(tile->label.class, "road trail street carpet roof") ||
                      words_label_includes(&judge->layer->label, "roof");
    if (!is_named && (is_trodden ? !footing.upon || footing.inside
                                 : judge->has_layer_named_collision && !(is_ground && actors)))
        return IMPORT_NOTHING;
    if (!is_named && judge->has_named_walls) {
        if (is_occupied || !footing.upon || !(is_ground || footing.upon * 2 >= actors))
            return IMPORT_NOTHING;
        explain(judge, tile, IMPORT_NOTHING,
                _("Took “%s” for solid ground, since nobody is inside it."));
        return IMPORT_WALL;
    }
    if (is_occupied || (is_scattered && !is_named)) {
        explain(judge, tile, IMPORT_WALL,
                _("Took “%s” for open ground, since someone is inside it or walks through it."));
        return IMPORT_NOTHING;
    }
    if (!is_named)
        explain(judge, tile, IMPORT_NOTHING,
                _("Took “%s” for a wall, since no value is named as one."));
    return IMPORT_WALL;
}

/* Unlike ground, these are solid from whichever side they are seen. */
static bool names_blocks(const MapLayer *layer) {
    return words_label_includes(&layer->label, "block brick platform");
}

/* A layer that nobody is in is solid if it is named for ground and stood on. Where nothing else is
 * a wall, it needs no name, and may also frame the map instead. */
static ImportRole judge_by_place(Judge *judge, const MapTile *tile) {
    if (judge->layer->is_logical)
        return judge_value(judge, tile);
    if (judge->has_collision_layer || judge->has_named_walls || judge->has_solid_tiles ||
        judge->layer->grid.orientation != MAP_ORTHOGONAL ||
        judge->says & (SAYS_DECORATION | SAYS_NOT) ||
        (judge->says & SAYS_DECISIVE && !(judge->says & SAYS_GROUND)))
        return IMPORT_NOTHING;
    Footing footing = footings_of(judge->footings, judge->layer, tile);
    int actors = footings_actor_count(judge->footings);
    RondaVector size = rn_subtract(judge->map->extent.most, judge->map->extent.least);
    bool is_stood_on = footing.upon && footing.inside * 4 <= footing.upon;
    bool frames =
        !footing.inside && actors && (double)footing.rim * judge->map->cell >= size.x + size.y;
    bool is_ground = judge->says & SAYS_GROUND &&
                     (is_stood_on || (!footing.inside && actors > 1 && !judge->has_any_walls));
    bool stands_out =
        !judge->has_any_walls && (frames || (is_stood_on && footing.upon * 3 >= actors));
    bool is_blocks =
        names_blocks(judge->layer) && !(judge->says & SAYS_MORE) && footing_may_be_solid(footing);
    if (!is_ground && !stands_out && !is_blocks)
        return IMPORT_UNDECIDED;
    explain(judge, tile, IMPORT_NOTHING,
            _("Took “%s” for solid ground, since nobody is inside it."));
    return IMPORT_WALL;
}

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
        bool is_blocks = names_blocks(layer);
        if (!footing_may_be_solid(footing) && is_ground && !is_blocks &&
            footing.cells > MAX(most, LEDGE_CELLS))
            return NULL;
        bool is_thin = footing.cells < 5 * footing.tops && footing.tops > footing.flanks;
        bool lies_flat = footing.tops * 2 >= footing.flanks * 3 || (is_ground && is_thin);
        largest = footing_may_be_solid(footing) ? MAX(largest, footing.cells) : largest;
        bool stands_out =
            footing.tops >= LEDGE_CELLS &&
            (lies_flat || (is_alone && !words_label_includes(&layer->label, "floor")));
        int64_t weight = footing.cells * (is_ground ? 4 : 1);
        if (footing_may_be_solid(footing) && (stands_out || is_blocks) && weight > most) {
            best = layer;
            most = weight;
        }
    }
    return most * 4 >= largest ? best : NULL;
}

static ImportRole judge_by_lie(Judge *judge, const MapTile *tile) {
    if (!g_str_equal(judge->layer->label.name, judge->ground->label.name))
        return IMPORT_UNDECIDED;
    explain(judge, tile, IMPORT_NOTHING,
            _("Took “%s” for solid ground, since nothing else is a wall."));
    return IMPORT_WALL;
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
    explain(judge, tile, IMPORT_NOTHING,
            _("Took the tiles of “%s” that are not marked walkable for walls."));
    return IMPORT_WALL;
}

static ImportRole note_named_walls(Judge *judge, const MapTile *tile) {
    if (judge->layer->is_logical)
        judge->has_named_walls |= judge->is_collision || judge->is_walls ||
                                  words_solidity(&tile->label) == SOLIDITY_SOLID;
    return IMPORT_UNDECIDED;
}

void tiles_find_roles(Map *map, int wall_object_count) {
    Judge judge = {map, .has_layer_named_collision = walls_have_collision_layer(map)};
    judge_layers(&judge, note_named_walls);
    judge.has_collision_layer = judge.has_layer_named_collision || judge.has_named_walls;
    judge_layers(&judge, judge_by_words);
    judge.has_collision_layer |= wall_object_count >= MANY_WALLS;
    g_autoptr(Footings) footings = footings_survey(map);
    judge.footings = footings;
    int64_t wall_count = wall_object_count;
    MAP_EACH (MapLayer *, layer, map->layers)
        MAP_EACH (MapCell, cell, (*layer)->cells)
            wall_count += (*layer)->is_logical || cell->role == IMPORT_WALL;
    judge.has_any_walls = wall_count >= MANY_WALLS / 2;
    judge.ground = judge.has_any_walls || judge.has_collision_layer ? NULL : find_marked_floor(map);
    if (judge.ground)
        judge_layers(&judge, judge_unmarked);
    judge.has_any_walls |= judge.ground != NULL;
    judge_layers(&judge, judge_by_place);
    bool has_walls =
        map->has_cells[IMPORT_WALL] || judge.has_any_walls || judge.has_collision_layer;
    judge.ground = has_walls || wall_object_count ? NULL : find_ground(&judge);
    if (judge.ground)
        judge_layers(&judge, judge_by_lie);
    map->has_bare_art = !judge.has_guessed_walls && wall_object_count < MANY_WALLS;
    doubts_on_layers(map, footings, judge.has_collision_layer);
}

typedef struct PatchHandler {
    const MapLayer *layer;
    PatchTaker take;
    void *context;
} PatchHandler;

static void take_outline(MapShape outline, void *patch) {
    ((PatchHandler *)patch)
        ->take(outline, ((PatchHandler *)patch)->layer, ((PatchHandler *)patch)->context);
}

/* What runs on from one level of a world into the next comes out as one. */
void tiles_trace(Map *map, ImportRole role, PatchTaker take, void *context) {
    g_autofree bool *is_traced = g_new0(bool, map->layers.count + 1);
    for (int32_t first = 0; map->has_cells[role] && first < map->layers.count; first++) {
        const MapLayer *like = map->layers.items[first];
        g_autoptr(GArray) middles = g_array_new(FALSE, FALSE, sizeof(RondaVector));
        for (int32_t i = first; (i == first || middles->len) && i < map->layers.count; i++) {
            const MapLayer *layer = map->layers.items[i];
            if (is_traced[i] || !g_str_equal(layer->floor, like->floor) ||
                !rn_same(layer->grid.cell, like->grid.cell))
                continue;
            is_traced[i] = true;
            MAP_EACH (MapCell, cell, layer->cells) {
                RnBox box = grid_cell_box(&layer->grid, cell->column, cell->row);
                RondaVector middle = rn_mix(box.least, box.most, 0.5);
                if (cell->role == role &&
                    MAX(fabs(middle.x), fabs(middle.y)) <= RN_COORDINATE_LIMIT)
                    g_array_append_val(middles, middle);
            }
        }
        trace_cells(map, &like->grid, middles, take_outline, &(PatchHandler){like, take, context});
    }
}
