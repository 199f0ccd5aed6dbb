/* The walls of a map: which of its tiles and objects are solid, and their outlines. */
#include "import/walls.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "base/number.h"
#include "import/grid.h"
#include "import/tracing.h"
#include "import/words.h"

static const char shape_prefix[] = "shape-";

typedef struct WholeCells {
    const MapGrid *grid;
    GArray *middles;
} WholeCells;

typedef struct Mason {
    Draft *draft;
    Selector *selector;
    bool has_collision_layer;
    bool has_named_walls; /* In a layer's name or a tile's class. */
    Solidity *tiles;      /* Of each tile, whatever its layer. */
    const char *floor;    /* The one being merged. */
    Outlines *outlines;
    RN_ARRAY(WholeCells) wholes;
} Mason;

void walls_set_shape_origin(RondaLevel *level, RondaElement *wall) {
    const RnValue *points = rn_value(wall, RN_POINTS);
    const char *layer = rn_string(wall, RN_LAYER);
    uint64_t hash = rn_hash_text(0, rn_text(layer ? layer : ""));
    for (int32_t i = 0; i < points->count; i++)
        hash = rn_hash_number(rn_hash_number(hash, points->points[i].x), points->points[i].y);
    char origin[32];
    g_snprintf(origin, sizeof origin, "%s%012" G_GINT64_MODIFIER "x", shape_prefix, hash >> 16);
    rn_set_string(level, wall, RN_ORIGIN, origin);
}

bool walls_is_shape_origin(const char *origin) {
    return g_str_has_prefix(origin, shape_prefix);
}

/* `matrix` may be NULL. Free with g_free. */
static RondaVector *place(Mason *mason, MapShape shape, const cairo_matrix_t *matrix, int line) {
    RondaVector *points = g_new(RondaVector, shape.count);
    for (int32_t i = 0; i < shape.count; i++)
        points[i] = draft_point(
            mason->draft, matrix ? matrix_apply(matrix, shape.points[i]) : shape.points[i], line);
    return points;
}

/* `object` is NULL for a wall of tiles. */
static void add_wall(Mason *mason, MapShape shape, const cairo_matrix_t *matrix,
                     const MapObject *object, int index) {
    Draft *draft = mason->draft;
    int line = object ? object->line : 0;
    if ((draft->wall_point_count += shape.count) > RN_COUNT_LIMIT)
        map_refuse(draft->map, draft->map->path, line,
                   _("its walls have more points than the limit of %s"),
                   rn_limit_text(RN_COUNT_LIMIT).text);
    if (draft->map->error)
        return;
    g_autofree char *name = object && *object->label.name
                                ? g_strdup(object->label.name)
                                : g_strdup_printf("w%d", draft->counts[RN_KIND_WALL] + 1);
    RondaElement *wall = draft_add(draft, RN_KIND_WALL, name);
    g_autofree RondaVector *points = place(mason, shape, matrix, line);
    RnValue value;
    rn_points_value(draft->level, RN_POINTS, points, shape.count, &value);
    rn_set(draft->level, wall, value);
    draft_set_number(draft, wall, RN_CLOSED, shape.closed && shape.count > 2);
    draft_set_floor(draft, wall, object ? object->layer->floor : mason->floor);
    if (object)
        draft_add_properties(draft, wall, &object->label);
    if (object && *object->key) {
        g_autofree char *origin = index ? g_strdup_printf("object-%s.%d", object->key, index)
                                        : g_strdup_printf("object-%s", object->key);
        draft_set_text(draft, wall, RN_ORIGIN, origin);
    } else {
        walls_set_shape_origin(draft->level, wall);
    }
}

static bool names_collision(const MapLayer *layer) {
    Solidity stated = words_solidity(&(MapLabel){"", "", layer->label.properties});
    if (stated)
        return stated == SOLIDITY_SOLID;
    unsigned says = words_of_label(&layer->label);
    if (says & (SAYS_COLLISION | SAYS_NOT | SAYS_KIND | SAYS_PASSAGE | SAYS_DECORATION))
        return says & SAYS_COLLISION && !(says & (SAYS_PASSAGE | SAYS_DECORATION));
    return layer->group && names_collision(layer->group);
}

static bool names_walls(const MapLayer *layer) {
    unsigned says = words_of_layer(layer);
    return says & SAYS_WALL && !(says & (SAYS_DECORATION | SAYS_ENEMY | SAYS_ROUTE));
}

/* Whether all that is in a layer is solid, unless it says otherwise. Art may be mere decoration. */
static bool is_solid_layer(const Mason *mason, const MapLayer *layer, bool holds_art) {
    if (mason->selector)
        return selector_picks_layer(mason->selector, layer);
    if (names_collision(layer))
        return true;
    if (names_walls(layer))
        return !holds_art || !mason->has_collision_layer;
    return layer->is_logical && !mason->has_named_walls && !(words_of_layer(layer) & SAYS_PASSAGE);
}

/* A selector's pick holds whatever the thing says of itself. */
static Solidity solidity_of(const Mason *mason, const MapLabel *label) {
    Solidity stated = words_solidity(label);
    if (!mason->selector)
        return stated;
    if (selector_picks_label(mason->selector, label))
        return SOLIDITY_SOLID;
    return stated == SOLIDITY_OPEN ? stated : SOLIDITY_UNSTATED;
}

static bool is_wall_object(const Mason *mason, const MapObject *object, bool in_solid_layer) {
    Solidity own = solidity_of(mason, &object->label);
    if (own || mason->selector)
        return own ? own == SOLIDITY_SOLID : in_solid_layer;
    unsigned says = words_of_label(&object->label);
    if (says & SAYS_BARRIER && !object->stamp && !(says & SAYS_DECORATION))
        return true;
    /* Characters and pickups have shapes of collision too, and they have a class or a name. */
    bool is_scenery = object->stamp && object->stamp->tile->shape_count && !*object->label.class &&
                      !*object->label.name;
    return is_scenery || (in_solid_layer && !(says & (SAYS_PASSAGE | SAYS_AREA)));
}

static void take_objects(Mason *mason) {
    const MapLayer *layer = NULL;
    bool is_solid[2] = {0};
    MAP_EACH (MapObject, object, mason->draft->map->objects) {
        if (object->use > MAP_USED_FOR_ART || object->shape.count < 2 || object->route_field)
            continue;
        if (!layer || object->layer != layer) {
            layer = object->layer;
            is_solid[false] = is_solid_layer(mason, layer, false);
            is_solid[true] = is_solid_layer(mason, layer, true);
        }
        if (!is_wall_object(mason, object, is_solid[object->stamp != NULL]))
            continue;
        object->use = MAP_USED_FOR_WALL;
        int32_t shape_count = object->stamp ? object->stamp->tile->shape_count : 0;
        for (int32_t i = 0; i < shape_count; i++)
            add_wall(mason, object->stamp->tile->shapes[i], &object->stamp->matrix, object, i);
        if (!shape_count)
            add_wall(mason, object->shape, NULL, object, 0);
    }
}

static void add_to_outlines(Mason *mason, MapShape shape, const cairo_matrix_t *matrix) {
    g_autofree RondaVector *points = place(mason, shape, matrix, 0);
    outlines_add(mason->outlines, points, shape.count);
}

/* Whether a tile's one shape is just its square cell, as it is in many a tileset. */
static bool fills_cell(const MapTile *tile, const cairo_matrix_t *matrix, const MapGrid *grid,
                       RnBox cell) {
    const MapShape *shape = tile->shapes;
    if (grid->orientation != MAP_ORTHOGONAL || tile->shape_count != 1 || shape->count != 4 ||
        !shape->closed)
        return false;
    unsigned corners = 0;
    for (int i = 0; i < 4; i++) {
        RondaVector point = matrix_apply(matrix, shape->points[i]);
        if ((point.x == cell.least.x || point.x == cell.most.x) &&
            (point.y == cell.least.y || point.y == cell.most.y))
            corners |= 1U << (2 * (point.x == cell.most.x) + (point.y == cell.most.y));
    }
    return corners == 0xF;
}

/* Layers with cells of one size share a list, so that their walls merge. */
static GArray *middles_for(Mason *mason, const MapGrid *grid) {
    MAP_EACH (WholeCells, whole, mason->wholes)
        if (rn_same(whole->grid->cell, grid->cell))
            return whole->middles;
    GArray *middles = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    array_push(&mason->wholes, (WholeCells){grid, middles});
    return middles;
}

static void take_cells(Mason *mason, MapLayer *layer) {
    Map *map = mason->draft->map;
    bool in_solid_layer = is_solid_layer(mason, layer, !layer->is_logical);
    GArray *middles = middles_for(mason, &layer->grid);
    MAP_EACH (MapCell, cell, layer->cells) {
        const MapTile *tile = map->tiles.items[cell->tile];
        Solidity own = mason->tiles[cell->tile];
        bool is_solid =
            own ? own == SOLIDITY_SOLID : in_solid_layer || (tile->shape_count && !mason->selector);
        if (!is_solid || map->error)
            continue;
        layer->wall_cell_count++;
        RnBox box = grid_cell_box(&layer->grid, cell->column, cell->row);
        cairo_matrix_t matrix = grid_tile_matrix(&layer->grid, tile, *cell);
        if (!tile->shape_count || fills_cell(tile, &matrix, &layer->grid, box)) {
            RondaVector middle = draft_point(mason->draft, rn_mix(box.least, box.most, 0.5), 0);
            g_array_append_val(middles, middle);
            continue;
        }
        for (int32_t i = 0; i < tile->shape_count; i++)
            if (tile->shapes[i].closed)
                add_to_outlines(mason, tile->shapes[i], &matrix);
            else
                add_wall(mason, tile->shapes[i], &matrix, NULL, 0);
    }
}

static void take_outline(MapShape outline, void *mason) {
    add_wall(mason, outline, NULL, NULL, 0);
}

static void merge_outline(MapShape outline, void *mason) {
    add_to_outlines(mason, outline, NULL);
}

/* Whole cells are traced, which is quick. Shapes within tiles need merging, and then all joins in.
 */
static void take_floor(Mason *mason, const char *floor) {
    g_autoptr(Outlines) outlines = outlines_new(mason->draft->map);
    mason->floor = floor;
    mason->outlines = outlines;
    MAP_EACH (MapLayer *, layer, mason->draft->map->layers)
        if ((*layer)->cells.count && g_str_equal((*layer)->floor, floor))
            take_cells(mason, *layer);
    OutlineTaker take = outlines_are_empty(outlines) ? take_outline : merge_outline;
    MAP_EACH (WholeCells, whole, mason->wholes) {
        trace_cells(mason->draft->map, whole->grid, whole->middles, take, mason);
        g_array_unref(whole->middles);
    }
    mason->wholes.count = 0;
    outlines_take(outlines, take_outline, mason);
}

/* Grids of values are all taken as walls only where nothing in any of them is named so. */
static void survey(Mason *mason) {
    Map *map = mason->draft->map;
    for (int32_t i = 0; i < map->tiles.count; i++)
        mason->tiles[i] = solidity_of(mason, &map->tiles.items[i]->label);
    MAP_EACH (MapLayer *, layer, map->layers) {
        mason->has_collision_layer |= names_collision(*layer);
        if (!(*layer)->is_logical)
            continue;
        mason->has_named_walls |= names_collision(*layer) || names_walls(*layer);
        MAP_EACH (MapCell, cell, (*layer)->cells)
            mason->has_named_walls |= mason->tiles[cell->tile] == SOLIDITY_SOLID;
    }
}

void walls_take(Draft *draft, Selector *selector) {
    g_autofree Solidity *tiles = g_new(Solidity, draft->map->tiles.count + 1);
    Mason mason = {draft, selector, .tiles = tiles};
    survey(&mason);
    take_objects(&mason);
    g_autofree const char **floors = map_floors(draft->map);
    for (const char **floor = floors; *floor; floor++)
        take_floor(&mason, *floor);
    g_free(mason.wholes.items);
}
