/* Layers of shapes that say nothing of themselves. Things of one kind have one size, so shapes of
 * many sizes that nobody is inside were drawn round what is solid. So were those of a layer that
 * is named only for their form. */
#include "import/unnamed.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/doubts.h"
#include "import/footing.h"
#include "import/nearby.h"
#include "import/roles.h"
#include "import/walls.h"
#include "import/words.h"

enum {
    TELLING_SIZES = 3,
    ACTOR_LIMIT = 200, /* A sample is enough to tell. */
};

static bool is_bare(const MapObject *object) {
    return !object->role && object->shape.closed && !object->stamp && !*object->label.class &&
           !*object->label.name && !object->label.properties;
}

/* Sizes are counted in whole cells, since a hand draws no two alike. */
static bool look_solid(const Map *map, MapObject *first, const MapObject *end,
                       const GPtrArray *actors, bool is_among_walls) {
    g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
    g_autoptr(Nearby) shapes = nearby_new();
    for (MapObject *object = first; object < end; object++) {
        if (!is_bare(object))
            continue;
        RnBox box = map_shape_box(object->shape);
        RondaVector size = rn_scale(rn_subtract(box.most, box.least), 1 / map->cell);
        if (object->form == MAP_MARKER || is_among_walls)
            g_hash_table_add(sizes, GINT_TO_POINTER((int)round(rn_clamp(size.x, 1, 999)) * 1000 +
                                                    (int)round(rn_clamp(size.y, 1, 999))));
        nearby_add(shapes, object->shape, object->layer, object);
    }
    bool is_geometry =
        g_hash_table_size(sizes) &&
        words_label_includes(&first->layer->label, "rectangle rect circle ellipse polygon shape");
    if (g_hash_table_size(sizes) < TELLING_SIZES && !is_geometry)
        return false;
    guint inside = 0;
    for (guint i = 0; i < actors->len; i++) {
        const MapObject *actor = actors->pdata[i];
        RondaVector body = {actor->position.x, actor->position.y - map->cell / 4};
        inside += nearby_holder(shapes, body, actor->layer) != NULL;
    }
    return inside * 4 <= actors->len;
}

static bool has_solid_tiles(const Map *map) {
    MAP_EACH (MapLayer *, layer, map->layers)
        if ((*layer)->cells.count && ((*layer)->is_logical || walls_names_walls(*layer)))
            return true;
    MAP_EACH (MapTile *, tile, map->tiles)
        if ((*tile)->shape_count || words_solidity(&(*tile)->label) == SOLIDITY_SOLID)
            return true;
    return walls_have_collision_layer(map);
}

static void join_points(Map *map, MapObject *first, const MapObject *end) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    for (const MapObject *object = first; object < end; object++) {
        if (object->role || object->form != MAP_MARKER || object->shape.count ||
            *object->label.class || *object->label.name)
            return;
        g_array_append_val(points, object->position);
    }
    if (points->len < 3)
        return;
    first->form = MAP_PATH;
    first->shape = map_shape(map, (RondaVector *)points->data, (int32_t)points->len, false);
    for (MapObject *object = first + 1; object < end; object++) {
        object->role = IMPORT_NOTHING;
        object->is_scenery = true;
    }
    roles_explain(
        map, first, IMPORT_NOTHING,
        _("Joined the points of “%s” into walls, in the order in which the map lists them."));
}

void unnamed_join_points(Map *map) {
    MapObject *objects = map->objects.items;
    for (int32_t start = 0, end = 0; start < map->objects.count; start = end) {
        const MapLayer *layer = objects[start].layer;
        while (end < map->objects.count && objects[end].layer == layer)
            end++;
        if (walls_names_collision(layer) && !(words_of_layer(layer) & (SAYS_ENEMY | SAYS_ROUTE)) &&
            choices_leave_guess(map, IMPORT_WALL) &&
            !choices_for(map, layer, &objects[start].label).role)
            join_points(map, &objects[start], &objects[end]);
    }
}

int unnamed_find_walls(Map *map, int wall_count) {
    if (!choices_leave_guess(map, IMPORT_WALL))
        return wall_count;
    bool has_solid_art = has_solid_tiles(map);
    bool has_others = wall_count || has_solid_art;
    g_autoptr(GPtrArray) actors = g_ptr_array_new();
    MAP_EACH (MapObject, object, map->objects)
        if (footing_is_actor(object) && actors->len < ACTOR_LIMIT)
            g_ptr_array_add(actors, object);
    for (int32_t start = 0, end = 0; start < map->objects.count; start = end) {
        MapObject *objects = map->objects.items;
        const MapLayer *layer = objects[start].layer;
        while (end < map->objects.count && objects[end].layer == layer)
            end++;
        bool is_among_walls = false;
        for (int32_t i = start; i < end; i++)
            is_among_walls |= objects[i].role == IMPORT_WALL;
        if (words_of_layer(layer) & (SAYS_DECISIVE | SAYS_DECORATION | SAYS_START | SAYS_NOT |
                                     SAYS_GROUND | SAYS_CHARACTER | SAYS_WALKABLE) ||
            !look_solid(map, &objects[start], &objects[end], actors, is_among_walls))
            continue;
        bool is_taken = !has_others || (is_among_walls && !has_solid_art);
        if (!is_taken)
            doubts_on_solidity(map, layer->label.name, IMPORT_WALL);
        for (MapObject *object = &objects[start]; object < &objects[end]; object++) {
            if (!is_bare(object))
                continue;
            object->says |= SAYS_AREA; /* And so it is no enemy. */
            if (!is_taken)
                continue;
            object->role = IMPORT_WALL;
            wall_count++;
            roles_explain(map, object, IMPORT_NOTHING,
                          _("Took “%s” for solid ground, since nobody is inside it."));
        }
    }
    return wall_count;
}
