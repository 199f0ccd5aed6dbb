/* Going through a map's cells, to give each kind of tile in each layer a role. */
#include "import/judge.h"

#include "import/choices.h"
#include "import/walls.h"
#include "import/words.h"

void judge_layers(Judge *judge, Verdict verdict) {
    Map *map = judge->map;
    g_autofree struct {
        const MapLayer *judged_in;
        ImportRole role;
        bool is_flagged;
    } *known = g_malloc0_n(map->tiles.count + 1, sizeof *known);
    for (int32_t i = 0; i < map->tiles.count; i++)
        known[i].is_flagged =
            words_solidity(&(MapLabel){"", "", map->tiles.items[i]->label.properties}) ==
            SOLIDITY_SOLID;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        if (!layer->cells.count || !map_goes_on(map))
            continue;
        judge->layer = layer;
        judge->says = words_of_layer(layer);
        judge->is_collision = walls_names_collision(layer);
        judge->is_walls = walls_names_walls(layer);
        int32_t solid_count = 0;
        int32_t flagged_count = 0;
        MAP_EACH (MapCell, cell, layer->cells) {
            solid_count += cell->role == IMPORT_WALL;
            flagged_count += known[cell->tile].is_flagged;
        }
        judge->is_flagged = flagged_count > layer->cells.count / 2;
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

void judge_explain(const Judge *judge, const MapTile *tile, ImportRole instead,
                   const char *format) {
    Category like = selector_tile_category(
        judge->map, judge->layer, judge->layer->is_logical ? &tile->label : &(MapLabel){"", ""});
    g_autoptr(GString) text = g_string_new(format);
    g_string_replace(text, "%s", like.name, 1);
    map_advise(judge->map, IMPORT_GUESSED, choices_option(judge->map, like.selector, instead), "%s",
               text->str);
}
