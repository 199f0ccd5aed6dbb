/* Actors need room to move and something to stand on, whatever the layers' names say. */
#include "import/room.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/grid.h"
#include "import/words.h"

/* Its class and its properties. */
static char *description_of(const MapTile *tile) {
    GString *text = g_string_new(tile->label.class);
    for (const MapProperty *each = tile->label.properties; each; each = each->next)
        g_string_append_printf(text, "\n%s=%s", each->name, each->value);
    return g_string_free(text, FALSE);
}

/* The tiles that actors are in, and those that are described as one of them is. */
static GHashTable *find_floor(Map *map, const MapLayer *layer) {
    g_autoptr(Footings) footings = footings_survey_tiles(map, layer->label.name);
    g_autoptr(GHashTable) trodden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MAP_EACH (MapTile *, tile, map->tiles)
        if (footings_of(footings, layer, *tile).inside)
            g_hash_table_add(trodden, description_of(*tile));
    GHashTable *floor = g_hash_table_new(NULL, NULL);
    MAP_EACH (MapTile *, tile, map->tiles) {
        g_autofree char *description = description_of(*tile);
        if (*description ? g_hash_table_contains(trodden, description)
                         : footings_of(footings, layer, *tile).inside)
            g_hash_table_add(floor, *tile);
    }
    return floor;
}

static bool is_solid_all_over(const Judge *judge, const MapLayer *layer) {
    MAP_EACH (MapCell, cell, layer->cells)
        if (cell->role != IMPORT_WALL)
            return false;
    if (!layer->cells.count || layer->is_logical || judge->map->plots.count > 1)
        return false;
    Footing footing =
        footings_of(judge->footings, layer, judge->map->tiles.items[layer->cells.items->tile]);
    return (double)footing.cells >= 0.9 * footing.room &&
           footing.inside * 2 > footings_actor_count(judge->footings);
}

void room_open_floors(Judge *judge) {
    Map *map = judge->map;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        if (!is_solid_all_over(judge, layer) || choices_for(map, layer, &(MapLabel){"", ""}).role)
            continue;
        g_autoptr(GHashTable) floor = find_floor(map, layer);
        MAP_EACH (MapTile *, tile, map->tiles)
            if ((*tile)->shape_count || choices_for(map, layer, &(*tile)->label).role)
                g_hash_table_remove(floor, *tile);
        int32_t count = 0;
        MAP_EACH (MapCell, cell, layer->cells)
            count += g_hash_table_contains(floor, map->tiles.items[cell->tile]);
        if (!count || count == layer->cells.count)
            continue;
        MAP_EACH (MapCell, cell, layer->cells)
            if (g_hash_table_contains(floor, map->tiles.items[cell->tile]))
                cell->role = IMPORT_NOTHING;
        judge->layer = layer;
        judge_explain(judge, NULL, IMPORT_WALL,
                      _("Took the tiles of “%s” that the actors are in for its floor."));
    }
}

static gpointer place_of(const MapCell *cell) {
    return GUINT_TO_POINTER((uint32_t)cell->row << 16 ^ (uint32_t)cell->column);
}

/* Art is drawn where the walls are, and what is drawn elsewhere has a job of its own. */
static bool is_apart_from_walls(const Map *map, const MapLayer *layer) {
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    MAP_EACH (MapCell, cell, layer->cells)
        g_hash_table_add(places, place_of(cell));
    int32_t covered = 0;
    MAP_EACH (MapLayer *, other, map->layers) {
        bool is_aligned = rn_same((*other)->grid.cell, layer->grid.cell);
        MAP_EACH (MapCell, cell, (*other)->cells) {
            if (cell->role != IMPORT_WALL && cell->role != IMPORT_PLATFORM)
                continue;
            if (!is_aligned)
                return false;
            covered += g_hash_table_remove(places, place_of(cell));
        }
    }
    return covered * 4 < layer->cells.count;
}

void room_take_ledges(Judge *judge) {
    Map *map = judge->map;
    if (!judge->has_layer_named_collision || map->plots.count > 1 ||
        !choices_leave_guess(map, IMPORT_WALL))
        return;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        if (!layer->cells.count || layer->is_logical ||
            (words_of_layer(layer) & ~SAYS_NOTHING) != (SAYS_FIXTURE | SAYS_GROUND) ||
            choices_for(map, layer, &(MapLabel){"", ""}).role ||
            footings_of(judge->footings, layer, map->tiles.items[layer->cells.items->tile])
                .inside ||
            !is_apart_from_walls(map, layer))
            continue;
        MAP_EACH (MapCell, cell, layer->cells)
            if (cell->role <= IMPORT_NOTHING &&
                !choices_for(map, layer, &map->tiles.items[cell->tile]->label).role)
                map->has_cells[cell->role = IMPORT_PLATFORM] = true;
        judge->layer = layer;
        judge_explain(judge, NULL, IMPORT_NOTHING,
                      _("Took “%s” for platforms, since no wall covers them."));
    }
}

void room_take_bearing(Judge *judge) {
    Map *map = judge->map;
    int actors = footings_actor_count(judge->footings);
    if (judge->has_collision_layer || actors < 2 || map->plots.count > 1 ||
        !choices_leave_guess(map, IMPORT_WALL))
        return;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        bool has_shapes = false;
        MAP_EACH (MapCell, cell, layer->cells)
            has_shapes |= cell->role == IMPORT_WALL && map->tiles.items[cell->tile]->shape_count;
        if (!has_shapes)
            continue;
        g_autoptr(Footings) footings = footings_survey_tiles(map, layer->label.name);
        g_autofree bool *is_plain = g_new0(bool, map->tiles.count + 1);
        Footing plain = {0};
        for (int32_t i = 0; i < map->tiles.count; i++) {
            const MapTile *tile = map->tiles.items[i];
            is_plain[i] = !tile->shape_count && !*tile->label.class && !tile->label.properties &&
                          !choices_for(map, layer, &tile->label).role;
            plain.upon += is_plain[i] * footings_of(footings, layer, tile).upon;
            plain.inside += is_plain[i] * footings_of(footings, layer, tile).inside;
        }
        if (plain.inside || plain.upon * 4 < MAX(actors, 8))
            continue;
        MAP_EACH (MapCell, cell, layer->cells)
            cell->role = is_plain[cell->tile] ? IMPORT_WALL : cell->role;
        judge->layer = layer;
        judge_explain(judge, NULL, IMPORT_NOTHING,
                      _("Took “%s” for solid ground, since nobody is inside it."));
    }
}

/* Unlike movable crates, such a layer covers much of the map, and has the actors in it. */
static bool marks_floor(Map *map, const MapLayer *layer) {
    if (!layer->cells.count || layer->is_logical || layer->grid.orientation != MAP_ORTHOGONAL ||
        !words_label_includes(&layer->label, "walkable passable movable moveable") ||
        words_of_layer(layer) & (SAYS_DECISIVE | SAYS_NOT) ||
        choices_for(map, layer, &(MapLabel){"", ""}).role)
        return false;
    g_autoptr(Footings) footings = footings_survey(map);
    Footing footing = footings_of(footings, layer, map->tiles.items[layer->cells.items->tile]);
    return (double)footing.cells * 8 > footing.room &&
           footing.inside * 2 > footings_actor_count(footings);
}

bool room_enclose_floor(Map *map) {
    if (map->has_cells[IMPORT_WALL] || map->plots.count > 1 ||
        !choices_leave_guess(map, IMPORT_WALL))
        return false;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        if (!marks_floor(map, layer))
            continue;
        g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
        MAP_EACH (MapCell, cell, layer->cells)
            g_hash_table_add(places, place_of(cell));
        RondaVector size = layer->grid.cell;
        RondaVector least = rn_subtract(map->extent.least, layer->grid.origin);
        RondaVector most = rn_subtract(map->extent.most, layer->grid.origin);
        MapCell cell = {.tile = map->tiles.count, .role = IMPORT_WALL};
        map_add_tile(map);
        for (cell.row = grid_whole(least.y / size.y); cell.row * size.y < most.y; cell.row++)
            for (cell.column = grid_whole(least.x / size.x); cell.column * size.x < most.x;
                 cell.column++)
                if (!g_hash_table_contains(places, place_of(&cell)))
                    array_push(&layer->cells, cell);
        judge_explain(&(Judge){map, .layer = layer}, NULL, IMPORT_NOTHING,
                      _("Took “%s” for where one may walk, and all the rest for walls."));
        return map->has_cells[IMPORT_WALL] = true;
    }
    return false;
}
