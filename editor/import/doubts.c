/* What an import may have got wrong, each with the option that changes it. */
#include "import/doubts.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/corners.h"
#include "import/strangers.h"
#include "import/tiles.h"
#include "import/words.h"

enum {
    STRANGER_LIMIT = 3, /* So many get a line each among the doubts. */
};

static unsigned mentions_of(const MapLabel *label) {
    unsigned says = words_mentioned(label->class) | words_mentioned(label->name);
    if (map_property(label, "type"))
        says |= words_mentioned(map_property(label, "type")) & SAYS_ROUTE;
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_tell_a_turn(each))
            says |= SAYS_ROUTE;
        else if (words_direction(each->value, &(double){0}) && words_liveliness(each->name) == 2)
            says |= SAYS_CREATURE;
        else if (words_affirm(each->value) && !words_include(each->name, "camera cam"))
            says |= words_mentioned(each->name) & (SAYS_ENEMY | SAYS_ROUTE);
    return says;
}

static void point_out(Map *map, Category like, ImportRole role) {
    map_advise(map, IMPORT_DOUBT, choices_option(map, like.selector, role),
               role == IMPORT_ROUTE ? _("“%s” may be a route, and was left.")
                                    : _("“%s” may be an enemy, and was left."),
               like.name);
}

/* What a thing that was left looks like: an enemy, a route, or neither. */
static ImportRole semblance_of(const MapObject *object) {
    unsigned own = mentions_of(&object->label);
    unsigned layer = words_mentioned(object->layer->label.name);
    unsigned says = object->says & SAYS_DECISIVE ? own : own | layer;
    bool is_other = object->says & SAYS_DECISIVE & ~(SAYS_ENEMY | SAYS_ROUTE);
    if (object->form == MAP_TEXT || (says | layer) & SAYS_DECORATION ||
        object->says & (SAYS_PLAYER | SAYS_ITEM))
        return IMPORT_NOTHING;
    if (object->route_field)
        return IMPORT_ENEMY;
    if ((says & SAYS_ROUTE && !(words_in(object->label.class) & SAYS_FIXTURE)) ||
        (object->form == MAP_PATH &&
         (says & SAYS_ENEMY || !(is_other || words_of_layer(object->layer) & SAYS_DECISIVE))))
        return IMPORT_ROUTE;
    const char *name = *object->label.name ? object->label.name : object->label.class;
    if (words_direction(name, &(double){0}) || (!is_other && words_include(name, "node")))
        return IMPORT_ROUTE;
    bool is_someone =
        says & SAYS_CREATURE ||
        (!is_other && (says & SAYS_CHARACTER || ((*name ? own : says) & SAYS_START &&
                                                 !words_name_a_thing(object->label.class) &&
                                                 !words_name_a_thing(object->label.name))));
    return says & SAYS_ENEMY || is_someone ? IMPORT_ENEMY : IMPORT_NOTHING;
}

/* Games call their enemies what they like, so any body whose name is not known may be one. */
static bool is_stranger(Map *map, const MapObject *object) {
    return strangers_include(map, object) && semblance_of(object) == IMPORT_NOTHING;
}

bool doubts_has(Map *map, const MapObject *object) {
    if (object->role > IMPORT_NOTHING || object->chosen)
        return false;
    return map->convention ? corners_is_monster(object)
                           : semblance_of(object) != IMPORT_NOTHING || is_stranger(map, object);
}

void doubts_on_object(Map *map, const MapObject *object, Category like) {
    if (object->chosen)
        return;
    if (map->convention == MAP_DRAWN_PATROLS && semblance_of(object) != IMPORT_NOTHING)
        point_out(map, like, semblance_of(object));
    else if (map->convention != MAP_DRAWN_PATROLS && corners_is_monster(object))
        map_advise(map, IMPORT_DOUBT,
                   choices_option(map,
                                  g_str_has_prefix(like.name, "monster_") ? "class:monster_*"
                                                                          : "class:atdm:ai_*",
                                  IMPORT_ENEMY),
                   _("Left the monsters that have no path."));
}

static bool tells_of_walking(const char *field) {
    bool is_far_end = words_include(field, "end dest destination") &&
                      !words_include(field, "time frame angle level game");
    return is_far_end || words_mentioned(field) & SAYS_ROUTE ||
           (words_include(field,
                          "range distance dist bound boundary limit wander roam left right") &&
            !words_include(
                field, "sight vision view detect detection aggro attack shoot fire hearing chase"));
}

/* A field such as `patrolRadius` tells of walking that an enemy without a route will not do. */
void doubts_on_sentry(Map *map, const MapObject *object) {
    static const char walking[] = "patrol patrolling patroling patroller";
    Category like = selector_category(map, object);
    const char *option = choices_option(map, like.selector, IMPORT_PACER);
    if (words_label_includes(&object->label, walking))
        map_advise(map, IMPORT_MISS, option, _("“%s” stands still: the map has no route for it."),
                   like.name);
    for (const MapProperty *each = object->label.properties; each; each = each->next)
        if ((tells_of_walking(each->name) || words_include(each->value, walking)) &&
            words_affirm(each->value) &&
            !words_include(each->name,
                           "rotation angle file image sprite texture asset script sound"))
            map_advise(map, IMPORT_DOUBT, option,
                       _("“%s” stands still: its field “%s” gave no route."), like.name,
                       each->name);
}

void doubts_on_door(Map *map, const MapObject *object) {
    bool leads_on = false;
    for (const MapProperty *each = object->label.properties; each; each = each->next)
        leads_on |= words_affirm(each->value) &&
                    words_include(each->name, "level map scene destination dest path");
    if (!leads_on)
        return;
    Category like = selector_category(map, object);
    map_advise(map, IMPORT_DOUBT, choices_option(map, like.selector, IMPORT_GOAL),
               _("Took “%s” for a door that bars the way, but it may lead elsewhere."), like.name);
}

/* Bodies are solid too, and a wall may be a mere marker that has its size in its fields. */
void doubts_on_wall(Map *map, const MapObject *object) {
    if (!object->label.properties)
        return;
    Category like = selector_category(map, object);
    if (object->is_among_actors && !like.is_layer && !words_name_a_thing(like.name) &&
        !((object->says | words_of_layer(object->layer)) & (SAYS_DECISIVE | SAYS_GROUND)))
        map_advise(map, IMPORT_DOUBT, choices_option(map, like.selector, IMPORT_ENEMY),
                   _("Took “%s” for a wall, since it is solid, but it may be an enemy."),
                   like.name);
    for (const MapProperty *each = object->label.properties; each; each = each->next) {
        double number = 0;
        if (words_include(each->name, "left right top bottom width length") &&
            map_number(each->value, &number) && number > 1) {
            map_advise(map, IMPORT_DOUBT, choices_option(map, like.selector, IMPORT_NOTHING),
                       _("Gave the walls “%s” the size that they are drawn with, whatever their "
                         "fields say."),
                       like.name);
            return;
        }
    }
}

void doubts_on_painted_enemy(Map *map, const MapLayer *layer, const MapTile *tile) {
    if (choices_for(map, layer, &tile->label).role)
        return;
    Category like = selector_tile_category(map, layer, &tile->label);
    map_advise(map, IMPORT_DOUBT, choices_option(map, like.selector, IMPORT_NOTHING),
               _("Took the tiles of “%s” for enemies, but they may only mark where enemies turn."),
               like.name);
}

void doubts_on_tile(Map *map, const MapLayer *layer, const MapLabel *label) {
    unsigned says = mentions_of(label) | (words_mentioned(layer->label.name) &
                                          (SAYS_ENEMY | SAYS_ROUTE | SAYS_CREATURE));
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_include(each->name, "dir direction") &&
            words_direction(each->value, &(double){0}))
            says |= SAYS_ROUTE; /* An arrow. */
    if (says & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CREATURE) && !choices_for(map, layer, label).role)
        point_out(map, selector_tile_category(map, layer, label),
                  says & SAYS_ROUTE ? IMPORT_ROUTE : IMPORT_ENEMY);
}

typedef struct Strangers {
    Category like;
    int life;
    int count;
} Strangers;

static int compare_strangers(gconstpointer first, gconstpointer second) {
    const Strangers *a = first;
    const Strangers *b = second;
    if (a->life != b->life)
        return b->life - a->life;
    return a->count != b->count ? b->count - a->count : strcmp(a->like.selector, b->like.selector);
}

void doubts_on_strangers(Map *map) {
    if (!choices_leave_guess(map, IMPORT_ENEMY))
        return;
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    bool has_enemies = false;
    MAP_EACH (MapObject, object, map->objects) {
        has_enemies |= role_is_enemy(object->role);
        if (!is_stranger(map, object))
            continue;
        Category like = selector_category(map, object);
        Strangers *kind = g_hash_table_lookup(kinds, like.selector);
        if (!kind)
            g_hash_table_insert(kinds, (char *)like.selector,
                                kind = g_memdup2(&(Strangers){like, object->life}, sizeof *kind));
        kind->count++;
    }
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_values(kinds), compare_strangers);
    int said = 0;
    for (const GList *item = sorted; item && said < STRANGER_LIMIT; item = item->next, said++) {
        const Strangers *kind = item->data;
        if (kind->count > 1 || !has_enemies || !sorted->next)
            point_out(map, kind->like, IMPORT_ENEMY);
    }
}

static void advise_on_layer(Map *map, const char *name, ImportRole instead, const char *format) {
    g_autofree char *selector = selector_write("layer", name);
    g_autoptr(GString) text = g_string_new(format);
    g_string_replace(text, "%s", name, 1);
    if (choices_leave_guess(map, IMPORT_WALL) && !choices_for_selector(map, selector))
        map_advise(map, IMPORT_DOUBT, choices_option(map, selector, instead), "%s", text->str);
}

void doubts_on_solidity(Map *map, const char *layer_name, ImportRole instead) {
    advise_on_layer(map, layer_name, instead,
                    instead == IMPORT_WALL ? _("Layer “%s” may be solid, and was left.")
                                           : _("Layer “%s” gave walls, but may not be solid."));
}

void doubts_on_layers(Map *map, const Footings *footings, bool has_collision_layer) {
    int64_t all_walls = tiles_count_walls(map);
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        if (!layer->cells.count || layer->is_logical)
            continue;
        int32_t taken = 0;
        int32_t walls = 0;
        MAP_EACH (MapCell, cell, layer->cells) {
            taken += cell->role > IMPORT_NOTHING;
            walls += cell->role == IMPORT_WALL;
        }
        Footing footing = footings_of(footings, layer, map->tiles.items[layer->cells.items->tile]);
        unsigned says = words_of_layer(layer);
        bool is_other =
            says & (SAYS_DECORATION | SAYS_NOT) || (says & SAYS_DECISIVE && !(says & SAYS_GROUND));
        /* A layer of collision that is much smaller than the ground cannot be covering it. */
        bool is_uncovered = says & SAYS_GROUND && all_walls && footing.cells > 2 * all_walls &&
                            footing.tops > footing.flanks;
        if (!taken &&
            g_regex_match_simple("door", layer->label.name, G_REGEX_CASELESS | G_REGEX_RAW, 0) &&
            !words_include(layer->label.name, "indoor outdoor"))
            advise_on_layer(map, layer->label.name, IMPORT_DOOR,
                            _("Layer “%s” may have doors, and was left."));
        else if (walls == layer->cells.count && footing.inside * 3 > footings_actor_count(footings))
            doubts_on_solidity(map, layer->label.name, IMPORT_NOTHING);
        else if (walls && taken * 3 < layer->cells.count * 2 && !has_collision_layer &&
                 footing_may_be_solid(footing))
            advise_on_layer(
                map, layer->label.name, IMPORT_WALL,
                _("Only some tiles of layer “%s” say that they are solid, but all may be."));
        else if (!taken && (!has_collision_layer || is_uncovered) && !is_other &&
                 footing_may_be_solid(footing))
            doubts_on_solidity(map, layer->label.name, IMPORT_WALL);
    }
}
