/* The walls of a map: which of its tiles and objects are solid, and their outlines. */
#include "import/walls.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/choices.h"
#include "import/footing.h"
#include "import/grid.h"
#include "import/kin.h"
#include "import/nearby.h"
#include "import/roles.h"
#include "import/tracing.h"
#include "import/words.h"

enum {
    NOT_IN_THE_WAY = SAYS_PASSAGE | SAYS_DECORATION | SAYS_ITEM | SAYS_GOAL,
    ROOM_CELLS = 3, /* What is narrower is no place to walk in. */
};

typedef struct WholeCells {
    const MapGrid *grid;
    GArray *middles;
} WholeCells;

typedef struct Mason {
    Draft *draft;
    ImportRole role;   /* Of the walls being added: solid ones, or platforms. */
    const char *floor; /* The one being merged. */
    Outlines *outlines;
    RN_ARRAY(WholeCells) wholes;
} Mason;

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
    draft_set_points(draft, wall, (MapShape){points, shape.count}, line);
    draft_set_number(draft, wall, RN_CLOSED, shape.closed && shape.count > 2);
    draft_set_floor(draft, wall, object ? object->layer->floor : mason->floor);
    if (object)
        draft_add_properties(draft, wall, &object->label);
    if (mason->role == IMPORT_PLATFORM)
        draft_set_text(draft, wall, RN_WALL_KIND, "platform");
    if (object && object->height > 0)
        draft_set_heights(draft, wall, object);
    draft_set_origin(draft, wall, object, index);
}

/* A platform is only the edges of a shape that face up. */
static void add_platform(Mason *mason, MapShape shape, const MapObject *object) {
    double area = 0;
    for (int32_t i = 0; i < shape.count; i++)
        area += rn_cross(shape.points[i], shape.points[(i + 1) % shape.count]);
    if (!shape.closed)
        add_wall(mason, shape, NULL, object, 0);
    for (int32_t i = 0; shape.closed && i < shape.count; i++) {
        RondaVector edge[] = {shape.points[i], shape.points[(i + 1) % shape.count]};
        if ((edge[1].x - edge[0].x) * area > 0)
            add_wall(mason, (MapShape){edge, 2}, NULL, object, i);
    }
}

bool walls_names_collision(const MapLayer *layer) {
    Solidity stated = words_solidity(&(MapLabel){"", "", layer->label.properties});
    if (stated)
        return stated == SOLIDITY_SOLID;
    unsigned says = words_of_label(&layer->label);
    if (says & (SAYS_COLLISION | SAYS_NOT | SAYS_KIND | SAYS_PASSAGE | SAYS_DECORATION))
        return says & SAYS_COLLISION && !(says & NOT_IN_THE_WAY) &&
               (says & (SAYS_FIXTURE | SAYS_GROUND)) != SAYS_FIXTURE;
    return layer->group && walls_names_collision(layer->group);
}

bool walls_have_collision_layer(const Map *map) {
    MAP_EACH (MapLayer *, layer, map->layers)
        if ((*layer)->cells.count && walls_names_collision(*layer))
            return true;
    const MapLayer *asked = NULL;
    MAP_EACH (MapObject, object, map->objects)
        if (object->shape.count && object->layer != asked &&
            walls_names_collision(asked = object->layer))
            return true;
    return false;
}

bool walls_names_walls(const MapLayer *layer) {
    unsigned says = words_of_layer(layer);
    bool is_boundary = layer->cells.count && !(says & SAYS_MORE) &&
                       words_label_includes(&layer->label, "bound boundary boundaries") &&
                       !(words_mentioned(layer->label.name) & (SAYS_ENEMY | SAYS_FIXTURE));
    return (says & SAYS_WALL || is_boundary) &&
           !(says & (NOT_IN_THE_WAY | SAYS_ENEMY | SAYS_ROUTE));
}

bool walls_names_blocks(const MapLayer *layer) {
    return words_label_includes(&layer->label, "block brick platform");
}

/* What holds for all the objects of a layer. */
typedef struct Surroundings {
    bool is_solid;
    bool has_solid_art; /* Tiles in a layer of walls are mere decoration beside one of collision. */
    unsigned says;
    bool has_named_walls;
    bool has_ground_art; /* Its tiles may be ground, since nothing is named for collision. */
} Surroundings;

/* A layer of obstacles may hold all of a map's objects. Their own names tell then, the more so
 * where its walls are named as such. */
static bool is_named_otherwise(const MapObject *object, Surroundings layer) {
    const char *name = *object->label.class ? object->label.class : object->label.name;
    if (!*name || object->says & (SAYS_GROUND | SAYS_BARRIER))
        return false;
    bool is_known = words_name_a_pickup(name) || object->says & SAYS_KIND & ~SAYS_AREA;
    if (object->says & SAYS_FIXTURE || is_known)
        return object->says & SAYS_FIXTURE || layer.has_named_walls || object->is_among_actors;
    return object->is_among_actors && layer.has_named_walls && !words_name_a_bulk(name);
}

static bool is_wall_object(const MapObject *object, Surroundings layer) {
    MapLabel label = object->label;
    label.tags = object->stamp ? NULL : label.tags; /* A picture's name says nothing of this. */
    Solidity own = words_solidity(&label);
    unsigned says = object->says;
    if (own) /* A coin may be solid only so that it can be touched. */
        return own == SOLIDITY_SOLID &&
               (says & (SAYS_BARRIER | SAYS_GROUND) || !((says | layer.says) & SAYS_ITEM));
    says |= says & SAYS_GROUND ? words_in(label.name) & SAYS_BARRIER : 0;
    if (says & SAYS_BARRIER && !object->stamp && !(says & SAYS_DECORATION))
        return true;
    /* Characters and pickups have shapes of collision too, and they have a class or a name. */
    bool is_scenery = object->stamp && object->stamp->tile->shape_count && !*label.class &&
                      !*label.name && !(layer.says & (SAYS_ITEM | SAYS_PLAYER | SAYS_CHARACTER));
    bool is_in_solid_layer = object->stamp ? layer.has_solid_art : layer.is_solid;
    return is_scenery ||
           (is_in_solid_layer && !(says & SAYS_PASSAGE) && !is_named_otherwise(object, layer) &&
            (!(says & SAYS_AREA) || words_label_includes(&label, "bound boundary limit")));
}

/* A shape that is named for ground is solid unless most actors are in it, as on a floor seen from
 * the top. */
static bool is_ground(const MapObject *object, Surroundings layer) {
    unsigned says = object->says & (SAYS_DECISIVE | SAYS_GROUND) ? object->says : layer.says;
    bool is_worked =
        object->says & SAYS_FIXTURE && !words_label_includes(&object->label, "platform");
    bool has_other_kind = says & SAYS_KIND & ~SAYS_FIXTURE || is_worked;
    RnBox box = map_shape_box(object->shape);
    bool is_ledge = words_label_includes(&object->label, "platform") &&
                    box.most.x - box.least.x >= 2 * (box.most.y - box.least.y);
    bool is_more =
        object->says & SAYS_GROUND && ((object->says & SAYS_MORE && !is_ledge) ||
                                       (!object->shape.closed && object->form == MAP_PATH));
    return says & SAYS_GROUND && !(says & NOT_IN_THE_WAY) && !has_other_kind && !is_more &&
           (!object->stamp || layer.has_ground_art) &&
           !words_label_includes(&object->label, "moving") &&
           !words_label_includes(&object->layer->label, "moving") &&
           words_solidity(&object->label) != SOLIDITY_OPEN;
}

static bool is_border(const MapObject *object) {
    const MapLabel *label =
        *object->label.class || *object->label.name ? &object->label : &object->layer->label;
    unsigned says = words_mentioned(label->class) | words_mentioned(label->name) |
                    words_mentioned(object->layer->label.name);
    return words_label_includes(label, "boundary boundaries border") && !object->stamp &&
           !(says & (SAYS_ENEMY | SAYS_ROUTE | NOT_IN_THE_WAY)) &&
           (words_in(label->name) & (SAYS_FIXTURE | SAYS_GROUND)) != SAYS_FIXTURE;
}

static int take_ground(Map *map, const GPtrArray *ground) {
    g_autoptr(Nearby) shapes = nearby_new();
    for (guint i = 0; i < ground->len; i++)
        nearby_add(shapes, ((MapObject *)ground->pdata[i])->shape,
                   ((MapObject *)ground->pdata[i])->layer, ground->pdata[i]);
    int actors = 0;
    int inside = 0;
    MAP_EACH (MapObject, object, map->objects)
        if (role_is_enemy(object->role) || object->role == IMPORT_START) {
            RondaVector body = {object->position.x, object->position.y - map->cell / 4};
            inside += nearby_holder(shapes, body, object->layer) != NULL;
            actors++;
        }
    for (guint i = 0; i < ground->len && inside * 2 <= actors; i++) {
        MapObject *object = ground->pdata[i];
        Category like = selector_category(map, object);
        object->role = IMPORT_WALL;
        map_advise(map, IMPORT_GUESSED, choices_option(map, like.selector, IMPORT_NOTHING),
                   _("Took “%s” for solid ground, since nobody is inside it."), like.name);
    }
    return inside * 2 <= actors ? (int)ground->len : 0;
}

/* A wall with most of the actors in it was drawn round the place where they walk. */
static void open_enclosure(Map *map) {
    g_autoptr(Nearby) shapes = nearby_new();
    MAP_EACH (MapObject, object, map->objects) {
        RnBox box = map_shape_box(object->shape);
        if (object->role == IMPORT_WALL && object->shape.closed && !object->stamp &&
            MIN(box.most.x - box.least.x, box.most.y - box.least.y) > ROOM_CELLS * map->cell)
            nearby_add(shapes, object->shape, object->layer, object);
    }
    MapObject *leader = NULL;
    int lead = 0; /* Boyer and Moore's vote, which a majority wins. */
    MAP_EACH (MapObject, object, map->objects) {
        if (!footing_is_actor(object))
            continue;
        RondaVector body = {object->position.x, object->position.y - map->cell};
        MapObject *holder = nearby_holder(shapes, object->position, object->layer);
        holder = holder == nearby_holder(shapes, body, object->layer) ? holder : NULL;
        leader = lead ? leader : holder;
        lead += holder == leader ? 1 : -1;
    }
    if (!leader || !lead)
        return;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    g_array_append_vals(points, leader->shape.points, leader->shape.count);
    g_array_append_vals(points, leader->shape.points, 1);
    leader->shape = map_shape(map, (RondaVector *)points->data, (int32_t)points->len, false);
    roles_explain(map, leader, IMPORT_NOTHING,
                  _("Left a wall of “%s” hollow, since the actors are inside it."));
}

/* An open line is ground too where it has the name of shapes that are. */
static void take_ground_lines(Map *map, const GPtrArray *ground) {
    g_autoptr(GHashTable) layers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < ground->len; i++) {
        const MapObject *object = ground->pdata[i];
        if (object->role == IMPORT_WALL && *object->label.name)
            g_hash_table_insert(layers, (char *)object->label.name, (gpointer)object->layer);
    }
    MAP_EACH (MapObject, object, map->objects)
        if (!object->role && object->form == MAP_PATH && object->shape.count >= 2 &&
            !object->route_field &&
            g_hash_table_lookup(layers, object->label.name) == object->layer)
            object->role = IMPORT_WALL;
}

/* Of the layer that starts with this object. */
static Surroundings survey(const Map *map, const MapObject *first, bool has_collision_layer) {
    const MapLayer *layer = first->layer;
    bool is_collision = walls_names_collision(layer);
    bool is_walls = walls_names_walls(layer);
    Surroundings around = {is_collision || is_walls,
                           is_collision || (is_walls && !has_collision_layer),
                           words_of_layer(layer)};
    const MapObject *end = map->objects.items + map->objects.count;
    for (const MapObject *object = first; object < end && object->layer == layer; object++)
        around.has_named_walls |= object->says & SAYS_BARRIER;
    around.has_ground_art = !has_collision_layer && around.says & SAYS_GROUND &&
                            !words_label_includes(&layer->label, "foreground");
    return around;
}

int walls_find_objects(Map *map) {
    bool has_collision_layer = walls_have_collision_layer(map);
    g_autoptr(GPtrArray) ground = g_ptr_array_new();
    g_autoptr(GPtrArray) borders = g_ptr_array_new();
    Surroundings around = {0};
    int found = 0;
    MAP_EACH (MapObject, object, map->objects) {
        if (object == map->objects.items || object->layer != object[-1].layer)
            around = survey(map, object, has_collision_layer);
        if (!object->role && object->shape.count >= 2 && !object->route_field &&
            choices_leave_guess(map, IMPORT_WALL)) {
            if ((object->says | around.says) & SAYS_ONE_WAY && !object->stamp)
                object->role = IMPORT_PLATFORM;
            else if (is_wall_object(object, around))
                object->role = IMPORT_WALL;
            else if (is_ground(object, around))
                g_ptr_array_add(ground, object);
            else if (is_border(object))
                g_ptr_array_add(borders, object);
        }
        found += object->role == IMPORT_WALL;
    }
    open_enclosure(map);
    found += borders->len > 1 ? take_ground(map, borders) : 0; /* One alone is the camera's. */
    found += take_ground(map, ground);
    take_ground_lines(map, ground);
    return found + kin_find_walls(map);
}

static void take_objects(Mason *mason) {
    MAP_EACH (MapObject, object, mason->draft->map->objects) {
        mason->role = object->role;
        if (object->role == IMPORT_PLATFORM)
            add_platform(mason, object->shape, object);
        if (object->role != IMPORT_WALL)
            continue;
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
    GArray *middles = middles_for(mason, &layer->grid);
    MAP_EACH (MapCell, cell, layer->cells) {
        const MapTile *tile = map->tiles.items[cell->tile];
        if (cell->role != mason->role || map->error)
            continue;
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
    if (((Mason *)mason)->role == IMPORT_PLATFORM)
        add_platform(mason, outline, NULL);
    else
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

void walls_take(Draft *draft) {
    Mason mason = {draft};
    take_objects(&mason);
    g_autofree const char **floors = map_floors(draft->map);
    for (mason.role = IMPORT_WALL; mason.role <= IMPORT_PLATFORM; mason.role++)
        for (const char **floor = floors; *floor && draft->map->has_cells[mason.role]; floor++)
            take_floor(&mason, *floor);
    g_free(mason.wholes.items);
}
