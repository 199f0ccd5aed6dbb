/* Cells that are painted to stand for an enemy, a start or a goal. */
#include "import/markers.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/choices.h"
#include "import/doubts.h"
#include "import/grid.h"
#include "import/judge.h"
#include "import/words.h"

enum {
    GOAL_CELLS = 4,   /* Tiles of a goal that are so near each other are parts of one picture. */
    START_LIMIT = 16, /* In one layer. */
};

/* Beside enemies that are objects, a layer such as "Enemy turns" has something else for them. */
static bool is_for_enemies(const Judge *judge, const MapTile *tile) {
    return judge->has_enemy_objects && judge->says & SAYS_MORE &&
           !(words_of_tile(tile) & SAYS_ENEMY);
}

/* Whether all that is known of a tile is one word in its layer's name. */
static bool is_named_only(const Judge *judge, const MapTile *tile, Says word) {
    return !judge->layer->is_logical && !words_of_tile(tile) &&
           (judge->says & ~SAYS_NOTHING) == (unsigned)word;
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
    if (says & SAYS_ENEMY && !words_include(tile->label.class, "cover shelter") &&
        choices_leave_guess(judge->map, IMPORT_ENEMY) &&
        !words_label_includes(&judge->layer->label, "camera cam") && !is_for_enemies(judge, tile))
        return IMPORT_ENEMY;
    bool is_creature = is_named_only(judge, tile, SAYS_CREATURE) ||
                       (is_named_only(judge, tile, SAYS_MORE) &&
                        words_label_includes(&judge->layer->label, "creature critter beast"));
    is_creature |=
        (words_of_tile(tile) & ~SAYS_NOTHING) == SAYS_CREATURE && !judge->layer->is_logical;
    if (is_creature && choices_leave_guess(judge->map, IMPORT_ENEMY))
        return IMPORT_ENEMY;
    if (is_named_only(judge, tile, SAYS_START) && judge->layer->cells.count == 1)
        return IMPORT_START;
    if (says & SAYS_PLAYER || (words_of_tile(tile) & ~SAYS_NOTHING) == SAYS_START)
        return IMPORT_START;
    return says & SAYS_GOAL ? IMPORT_GOAL : IMPORT_UNDECIDED;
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
        bool is_art = adjoining[cell->role] * 2 > counts[cell->role] ||
                      (cell->role == IMPORT_START && counts[IMPORT_START] > START_LIMIT);
        if (!role_is_marker(cell->role) || cell->role == IMPORT_GOAL || !is_art)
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
    unsigned says = cell->role == IMPORT_ENEMY ? words_of_tile(tile) : SAYS_ENEMY;
    if (!(says & SAYS_ENEMY) || (says & (SAYS_MORE | SAYS_CREATURE | SAYS_START)) == SAYS_MORE)
        doubts_on_painted_enemy(map, layer, tile);
    array_push(&map->objects, (MapObject){{"", tile->label.class, tile->label.properties},
                                          "",
                                          layer,
                                          .position = rn_mix(box.least, box.most, 0.5),
                                          .half_height = (box.most.y - box.least.y) / 2,
                                          .tile = tile,
                                          .role = cell->role});
}

void markers_find(Map *map) {
    Judge judge = {map};
    MAP_EACH (MapObject, object, map->objects)
        if (object == map->objects.items || object->layer != object[-1].layer)
            judge.has_enemy_objects |=
                (words_of_layer(object->layer) & SAYS_DECISIVE) == SAYS_ENEMY;
    judge_layers(&judge, judge_marker);
    MAP_EACH (MapLayer *, layer, map->layers) {
        drop_regions(map, *layer);
        const MapCell *goal = NULL;
        MAP_EACH (MapCell, cell, (*layer)->cells) {
            bool goes_on_with_goal =
                cell->role == IMPORT_GOAL && goal &&
                MAX(abs(goal->row - cell->row), abs(goal->column - cell->column)) <= GOAL_CELLS;
            goal = cell->role == IMPORT_GOAL ? cell : goal;
            if (role_is_marker(cell->role) && !goes_on_with_goal && !map->error)
                add_marker(map, *layer, cell);
        }
    }
}
