/* Patrols between the markers at which a game turns its enemies round. */
#include "import/turns.h"

#include "base/i18n.h"
#include "import/beats.h"
#include "import/footing.h"
#include "import/grid.h"
#include "import/nearby.h"
#include "import/roles.h"
#include "import/words.h"

enum {
    FLANK_LIMIT = 200, /* A layer with more cells is art. */
    FALL_CELLS = 4,
    STOPPER_CELLS = 40, /* How far from an enemy the markers at which it turns may be. */
};

static const char stopping[] = "stopper constraint cliff turn turnaround reverse";

/* Beside ups and downs, a "left" is an arrow. */
static bool has_arrows(const Map *map) {
    MAP_EACH (MapObject, object, map->objects)
        if (!g_ascii_strcasecmp(object->label.name, "up") ||
            !g_ascii_strcasecmp(object->label.name, "down"))
            return true;
    return false;
}

/* Where other shapes are the ground, "colliders" that are each a lone cell make no walls. */
static bool has_lone_colliders(const Map *map) {
    const MapObject *last = NULL;
    bool has_ground = false;
    MAP_EACH (MapObject, object, map->objects) {
        RondaVector size = map_object_size(object);
        has_ground |= (object->says & ~SAYS_ORDINAL) == SAYS_GROUND && size.x > 2 * map->cell;
        if (object->says != SAYS_COLLISION)
            continue;
        if (MAX(size.x, size.y) > map->cell || !words_label_includes(&object->label, "collider") ||
            (last && rn_distance(last->position, object->position) < 2 * map->cell))
            return false;
        last = object;
    }
    return has_ground;
}

typedef struct Usage {
    bool are_sides_arrows;
    bool are_colliders_posts;
} Usage;

static bool is_stopper(const Map *map, const MapObject *object, Usage usage) {
    const MapLabel *layer = &object->layer->label;
    RondaVector size = map_object_size(object);
    if (object->role || size.x > 2 * map->cell)
        return false;
    unsigned says = words_mentioned(object->label.class) | words_mentioned(object->label.name) |
                    words_mentioned(layer->name);
    const MapLabel *named = *object->label.class || *object->label.name ? &object->label : layer;
    bool is_post = words_label_includes(named, "limit bumper edge") && size.y <= 2 * map->cell &&
                   !(says & (SAYS_BARRIER | SAYS_GROUND | SAYS_PLAYER));
    bool is_side = words_include(object->label.name, "left right") &&
                   !(says & ((SAYS_DECISIVE & ~SAYS_AREA) | SAYS_GROUND | SAYS_START)) &&
                   !object->stamp && fabs(object->position.x - map->extent.least.x) > map->cell &&
                   fabs(object->position.x - map->extent.most.x) > map->cell;
    is_side |= !g_ascii_strcasecmp(object->label.name, "left") ||
               !g_ascii_strcasecmp(object->label.name, "right");
    return (says & (SAYS_ENEMY | SAYS_ROUTE) && says & (SAYS_BARRIER | SAYS_AREA | SAYS_LIMIT)) ||
           is_post || (is_side && !usage.are_sides_arrows) ||
           (usage.are_colliders_posts && object->says == SAYS_COLLISION) ||
           words_label_includes(&object->label, stopping) || words_label_includes(layer, stopping);
}

/* Whether a layer has hardly more than a cell on each side of most of the enemies. */
static bool flanks_enemies(const Map *map, const MapLayer *layer) {
    int enemies = 0;
    int flanked = 0;
    MAP_EACH (MapObject, object, map->objects) {
        if (layer->cells.count > FLANK_LIMIT || !beats_may_walk(map, object) ||
            !g_str_equal(object->layer->scope, layer->scope))
            continue;
        unsigned sides = 0;
        MAP_EACH (MapCell, cell, layer->cells) {
            RnBox box = grid_cell_box(&layer->grid, cell->column, cell->row);
            if (fabs(rn_mix(box.least, box.most, 0.5).y - object->position.y) < map->cell)
                sides |= box.most.x <= object->position.x + map->cell / 2 ? 1 : 2;
        }
        enemies++;
        flanked += sides == 3;
    }
    return flanked >= 2 && flanked * 3 >= enemies * 2 && layer->cells.count <= 3 * flanked;
}

/* Painted markers stand in columns, and never side by side as walls do. */
static bool has_stoppers(const Map *map, const MapLayer *layer) {
    unsigned says = words_mentioned(layer->label.name);
    int32_t adjoining = 0;
    MAP_EACH (MapCell, cell, layer->cells)
        adjoining += cell > layer->cells.items && cell[-1].row == cell->row &&
                     abs(cell[-1].column - cell->column) == 1;
    return adjoining * 4 < layer->cells.count &&
           ((says & SAYS_ENEMY && says & (SAYS_BARRIER | SAYS_AREA | SAYS_LIMIT)) ||
            words_label_includes(&layer->label, stopping) ||
            (!(says & (SAYS_DECISIVE | SAYS_DECORATION)) && flanks_enemies(map, layer)));
}

static void add_stopper(Map *map, Nearby *stoppers, RnBox box, const MapLayer *layer, void *owner) {
    box.least.y -= map->cell / 2;
    box.most.y += map->cell / 2;
    RondaVector corners[4];
    box_corners(box, corners);
    nearby_add(stoppers, (MapShape){corners, 4, true}, layer, owner);
}

/* A marker's owner is its part, and a painted one's is the map. */
static Nearby *index_stoppers(Map *map, Parts parts, Usage usage) {
    Nearby *stoppers = nearby_new();
    MAP_EACH (Part, part, parts) {
        const MapObject *object = part->object;
        if (is_stopper(map, object, usage))
            add_stopper(map, stoppers, rn_box_with(map_shape_box(object->shape), object->position),
                        object->layer, part);
    }
    MAP_EACH (MapLayer *, layer, map->layers) {
        if (!has_stoppers(map, *layer))
            continue;
        MAP_EACH (MapCell, cell, (*layer)->cells) {
            if (cell->role)
                continue;
            cell->role = IMPORT_ROUTE;
            add_stopper(map, stoppers, grid_cell_box(&(*layer)->grid, cell->column, cell->row),
                        *layer, map);
        }
    }
    return stoppers;
}

/* On a side without a marker, it goes on to a wall, a ledge or the map's edge. */
static bool find_stoppers(Map *map, MapObject *object, Nearby *stoppers, int fall, int needed) {
    Neighbour ends[2];
    RondaVector at = {object->position.x, object->position.y + fall * map->cell};
    for (int i = 0; i < 2; i++) {
        RondaVector far = {at.x + (i ? 1 : -1) * STOPPER_CELLS * map->cell, at.y};
        ends[i] = nearby_cast(stoppers, (RnSegment){at, far}, object->layer);
        if (!ends[i].owner)
            ends[i].distance =
                fabs(rn_clamp(far.x, map->extent.least.x, map->extent.most.x) - at.x);
    }
    if (!!ends[0].owner + !!ends[1].owner < needed ||
        ends[0].distance + ends[1].distance < 2 * map->cell)
        return false;
    if (fall) {
        object->half_height = footing_feet(object).y - object->position.y;
        object->shape.count = 0;
        object->position = at;
    }
    beats_pace(map, object, at.x - ends[0].distance + map->cell / 2,
               at.x + ends[1].distance - map->cell / 2, "");
    roles_explain(map, object, IMPORT_SENTRY,
                  _("Let “%s” pace between the markers on each side of it."));
    return true;
}

/* Where no enemy is level with the markers, the game lets them fall there. */
static bool drop_to_stoppers(Map *map, Parts parts, Nearby *stoppers) {
    bool has_turned = false;
    MAP_EACH (Part, part, parts)
        for (int fall = 1; fall <= FALL_CELLS && beats_is_idle(map, part); fall++)
            if (find_stoppers(map, part->object, stoppers, fall, 2)) {
                part->role = PART_ROUTE;
                has_turned = true;
            }
    return has_turned;
}

void turns_find(Map *map, Parts parts) {
    g_autoptr(Nearby) stoppers = NULL;
    Usage usage = {has_arrows(map), has_lone_colliders(map)};
    bool has_turned = false;
    MAP_EACH (Part, part, parts) {
        if (!beats_is_idle(map, part))
            continue;
        stoppers = stoppers ? stoppers : index_stoppers(map, parts, usage);
        if (find_stoppers(map, part->object, stoppers, 0, 2)) {
            part->role = PART_ROUTE;
            has_turned = true;
        }
    }
    has_turned = has_turned || (stoppers && drop_to_stoppers(map, parts, stoppers));
    MAP_EACH (Part, part, parts)
        if (has_turned && beats_is_idle(map, part) &&
            find_stoppers(map, part->object, stoppers, 0, 1))
            part->role = PART_ROUTE;
    MAP_EACH (Part, part, parts) /* What stops only enemies is no wall. */
        part->is_spent |= has_turned && is_stopper(map, part->object, usage);
}
