/* What the cells of a drawn map are. */
#include "import/tiles.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/doubts.h"
#include "import/ground.h"
#include "import/mixed.h"
#include "import/room.h"
#include "import/walls.h"
#include "import/words.h"

enum {
    MANY_WALLS = 8,   /* With so many objects for walls, a map's tiles are taken for art. */
    STRAY_SHARE = 10, /* A background with fewer than one in so many of the walls has none. */
};

static bool is_solid_on_top(const MapTile *tile) {
    for (const MapProperty *each = tile->label.properties; each; each = each->next)
        if (words_in(each->name) & SAYS_COLLISION && words_affirm(each->value) &&
            words_include(each->name, "top up"))
            return true;
    return false;
}

/* By its own words, and else by its layer's. */
static ImportRole judge_by_words(Judge *judge, const MapTile *tile) {
    unsigned own = words_of_tile(tile);
    bool is_logical = judge->layer->is_logical;
    unsigned says = own & (SAYS_DECISIVE | SAYS_ONE_WAY) ? own : own | judge->says;
    Solidity stated = words_solidity(&tile->label);
    bool is_flagged = words_solidity(&(MapLabel){"", "", tile->label.properties}) == SOLIDITY_SOLID;
    bool is_impassable =
        judge->says & SAYS_WATER && judge->says & SAYS_COLLISION &&
        words_label_includes(&judge->layer->label, "blocking blocked impassable unwalkable");
    if (says & (SAYS_LADDER | SAYS_WATER) && !(says & SAYS_DECORATION) && !is_flagged &&
        !(own & SAYS_BARRIER) && !is_impassable)
        return says & SAYS_LADDER ? IMPORT_LADDER : IMPORT_WATER;
    if ((is_logical ? says : own) & SAYS_DOOR)
        return IMPORT_DOOR;
    if (!choices_leave_guess(judge->map, IMPORT_WALL))
        return IMPORT_NOTHING;
    bool is_platform = words_include(tile->label.class, "platform") ||
                       (!*tile->label.class && judge->says == (SAYS_FIXTURE | SAYS_GROUND));
    if (says & SAYS_ONE_WAY || (!stated && is_solid_on_top(tile)) ||
        (is_logical && is_platform && judge->has_named_walls && !stated))
        return IMPORT_PLATFORM;
    if (is_logical && judge->says & SAYS_DECORATION && judge->has_layer_named_collision)
        return IMPORT_NOTHING;
    if (stated)
        return stated == SOLIDITY_SOLID ? IMPORT_WALL : IMPORT_NOTHING;
    if (is_logical)
        return own & (SAYS_DECORATION | SAYS_DECISIVE) && !(own & SAYS_GROUND) ? IMPORT_NOTHING
                                                                               : IMPORT_UNDECIDED;
    /* Coins and spikes have shapes too, by which they are touched. */
    bool is_touched =
        says & (SAYS_ITEM | SAYS_ENEMY) || (says & SAYS_FIXTURE && !(says & SAYS_GROUND));
    bool is_named = judge->is_collision || (judge->is_walls && !judge->has_collision_layer);
    bool is_solid =
        (tile->shape_count && !is_touched) || is_impassable || (is_named && !judge->is_flagged);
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
        judge_explain(judge, tile, IMPORT_NOTHING,
                      _("Took “%s” for solid ground, since nobody is inside it."));
        return IMPORT_WALL;
    }
    if (is_occupied || (is_scattered && !is_named)) {
        judge_explain(
            judge, tile, IMPORT_WALL,
            _("Took “%s” for open ground, since someone is inside it or walks through it."));
        return IMPORT_NOTHING;
    }
    if (!is_named)
        judge_explain(judge, tile, IMPORT_NOTHING,
                      _("Took “%s” for a wall, since no value is named as one."));
    return IMPORT_WALL;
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
    if (!is_stood_on && judge->has_bearing_ground &&
        words_label_includes(&judge->layer->label, "foreground fore front back behind"))
        return IMPORT_NOTHING; /* It is drawn in front of the actors, or behind them. */
    bool is_ground = judge->says & SAYS_GROUND &&
                     (is_stood_on || (!footing.inside && actors > 1 && !judge->has_any_walls));
    bool stands_out =
        !judge->has_any_walls && (frames || (is_stood_on && footing.upon * 3 >= actors));
    bool is_blocks = walls_names_blocks(judge->layer) && !(judge->says & SAYS_MORE) &&
                     footing_may_be_solid(footing);
    /* A floor would hold most of the actors, and in ledges only a few have sunk in. */
    bool is_ledges = judge->says & SAYS_GROUND && !judge->has_any_walls && footing.upon &&
                     footing.inside <= footing.upon && footing.tops * 2 >= footing.flanks * 3 &&
                     footing.cells * 2 < footing.room;
    if (!is_ground && !stands_out && !is_blocks && !is_ledges)
        return IMPORT_UNDECIDED;
    judge_explain(judge, tile, IMPORT_NOTHING,
                  _("Took “%s” for solid ground, since nobody is inside it."));
    return IMPORT_WALL;
}

int64_t tiles_count_walls(const Map *map) {
    int64_t count = 0;
    MAP_EACH (MapLayer *, layer, map->layers)
        MAP_EACH (MapCell, cell, (*layer)->cells)
            count += cell->role == IMPORT_WALL;
    return count;
}

/* A tile that is solid in the level is also drawn behind it, where actors then walk through it. */
static void open_background(Map *map) {
    MapLayer *background = NULL;
    int64_t behind = 0;
    int64_t others = 0;
    MAP_EACH (MapLayer *, layer, map->layers) {
        bool is_behind = !background && !(*layer)->is_logical &&
                         words_of_layer(*layer) & SAYS_DECORATION &&
                         words_label_includes(&(*layer)->label, "background bg back");
        MAP_EACH (MapCell, cell, (*layer)->cells)
            *(is_behind ? &behind : &others) += cell->role == IMPORT_WALL;
        background = is_behind && behind ? *layer : background;
    }
    if (!background || behind >= others)
        return;
    g_autoptr(Footings) footings = footings_survey_tiles(map, background->label.name);
    g_autofree bool *opens = g_new0(bool, map->tiles.count + 1);
    int inside = 0;
    MAP_EACH (MapCell, cell, background->cells) {
        const MapTile *tile = map->tiles.items[cell->tile];
        if (cell->role != IMPORT_WALL || opens[cell->tile] ||
            choices_for(map, background, &tile->label).role)
            continue;
        opens[cell->tile] = true;
        inside += footings_of(footings, background, tile).inside;
    }
    if (inside < 2 && behind * 2 < background->cells.count && behind * STRAY_SHARE > others)
        return;
    MAP_EACH (MapCell, cell, background->cells)
        cell->role = opens[cell->tile] ? IMPORT_NOTHING : cell->role;
    judge_explain(&(Judge){map, .layer = background}, NULL, IMPORT_WALL,
                  _("Took “%s” for open ground, since someone is inside it or walks through it."));
}

/* Beside other walls, a solid layer that holds most of the actors has the floor in it. */
static void open_trodden(Judge *judge, int wall_object_count) {
    Map *map = judge->map;
    int actors = footings_actor_count(judge->footings);
    int64_t walls = tiles_count_walls(map) + wall_object_count;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        bool is_whole = layer->cells.count && !layer->is_logical && !walls_names_collision(layer) &&
                        walls - layer->cells.count >= MANY_WALLS;
        MAP_EACH (MapCell, cell, layer->cells)
            is_whole &= cell->role == IMPORT_WALL;
        if (!is_whole || choices_for(map, layer, &(MapLabel){"", ""}).role ||
            footings_of(judge->footings, layer, map->tiles.items[layer->cells.items->tile]).inside *
                    2 <=
                MAX(actors, 2))
            continue;
        MAP_EACH (MapCell, cell, layer->cells)
            cell->role = choices_for(map, layer, &map->tiles.items[cell->tile]->label).role
                             ? cell->role
                             : IMPORT_NOTHING;
        judge->layer = layer;
        judge_explain(
            judge, NULL, IMPORT_WALL,
            _("Took “%s” for open ground, since someone is inside it or walks through it."));
    }
}

static ImportRole note_bearing_ground(Judge *judge, const MapTile *tile) {
    Footing footing = footings_of(judge->footings, judge->layer, tile);
    judge->has_bearing_ground |=
        judge->says & SAYS_GROUND && footing.upon && footing.inside * 4 <= footing.upon;
    return IMPORT_UNDECIDED;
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
    open_background(map);
    judge.has_collision_layer |= wall_object_count >= MANY_WALLS || room_enclose_floor(map);
    g_autoptr(Footings) footings = footings_survey(map);
    judge.footings = footings;
    open_trodden(&judge, wall_object_count);
    room_open_floors(&judge);
    int64_t wall_count = wall_object_count;
    MAP_EACH (MapLayer *, layer, map->layers)
        MAP_EACH (MapCell, cell, (*layer)->cells)
            wall_count += (*layer)->is_logical || cell->role == IMPORT_WALL;
    judge.has_any_walls = wall_count >= MANY_WALLS / 2;
    if (!judge.has_any_walls && !judge.has_collision_layer)
        judge.has_any_walls = ground_take_unmarked(&judge);
    judge_layers(&judge, note_bearing_ground);
    judge_layers(&judge, judge_by_place);
    if (!wall_object_count)
        room_take_ledges(&judge);
    room_take_bearing(&judge);
    bool has_walls =
        map->has_cells[IMPORT_WALL] || judge.has_any_walls || judge.has_collision_layer;
    bool has_scraps = !judge.has_collision_layer && wall_count < MANY_WALLS / 2 &&
                      tiles_count_walls(map) < MANY_WALLS;
    if ((!has_walls || has_scraps) && !wall_object_count)
        ground_take_layer(&judge);
    map->has_bare_art = !judge.has_guessed_walls && wall_object_count < MANY_WALLS;
    if (!map->has_cells[IMPORT_WALL] && !has_walls && !wall_object_count)
        mixed_find_walls(map, footings);
    doubts_on_layers(map, footings, judge.has_collision_layer);
}
