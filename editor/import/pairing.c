/* Which enemy walks which route, where no link says so. The signs, from the surest: the route is
 * named for it; it stands on the route's start; they have the same number; it stands elsewhere on
 * the route; and it is the nearest that has none. */
#include "import/casting.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/nearby.h"
#include "import/roles.h"
#include "import/walls.h"
#include "import/words.h"

enum {
    NEAR_CELLS = 3,
    FAR_CELLS = 20,
};

typedef struct Matchmaker {
    Map *map;
    Parts parts;
    Part **heads; /* For each waypoint and each path that no link leads an enemy to, its first. */
    GPtrArray *routes; /* Those firsts. */
} Matchmaker;

static Part *head_of(const Matchmaker *pairing, const Part *part) {
    return pairing->heads[part - pairing->parts.items];
}

static bool is_idle(const Part *part) {
    return part->role == PART_ENEMY && !part->next && part->object->role != IMPORT_SENTRY;
}

/* A thing that is nothing yet, but has a class or a name by which it could be someone. */
static bool is_bystander(const Map *map, const Part *part) {
    const MapObject *object = part->object;
    return !part->role && !object->role && object->form == MAP_MARKER &&
           (*object->label.class || *object->label.name || object->stamp) &&
           casting_may_be_enemy(map, object) && !(object->says & SAYS_DECORATION) &&
           !(words_of_layer(object->layer) & (SAYS_DECISIVE | SAYS_DECORATION) & ~SAYS_ROUTE);
}

/* A stroke no longer than a tile marks a place. */
static bool is_tick(const Map *map, const MapObject *object) {
    return object->shape.count == 2 &&
           rn_distance(object->shape.points[0], object->shape.points[1]) <= map->cell;
}

/* A line of which nothing is said becomes a route once an enemy is found for it. A triangle at an
 * enemy is what it sees. */
static bool is_blank_path(const Map *map, const Part *part) {
    const MapObject *object = part->object;
    return !part->role && !object->role && object->form == MAP_PATH && !object->route_field &&
           !(object->shape.closed && object->shape.count <= 3) && !is_tick(map, object) &&
           casting_may_be_route(map, object) && !words_solidity(&object->label) &&
           !((object->says | words_of_layer(object->layer)) & (SAYS_DECISIVE | SAYS_GROUND)) &&
           !walls_names_collision(object->layer);
}

static void mark_walked(Part *part) {
    for (; part && !part->has_enemy; part = part->next)
        part->has_enemy = true;
}

static void add_route(Matchmaker *pairing, Part *head) {
    head->is_doubtful |= head->is_spent;
    if (!head->is_spent)
        g_ptr_array_add(pairing->routes, head);
    for (Part *part = head; part && !head_of(pairing, part); part = part->next)
        pairing->heads[part - pairing->parts.items] = head;
}

static void find_routes(Matchmaker *pairing) {
    MAP_EACH (Part, part, pairing->parts)
        if (part->role == PART_ENEMY ||
            (part->role && role_is_enemy(part->object->role) && part->object->form == MAP_PATH))
            mark_walked(part);
    MAP_EACH (Part, part, pairing->parts)
        if (!part->has_enemy &&
            (part->is_first || (!part->is_led_to && (part->role == PART_ROUTE || part->next ||
                                                     is_blank_path(pairing->map, part)))))
            add_route(pairing, part);
    MAP_EACH (Part, part, pairing->parts)
        if (!part->has_enemy && part->next && !head_of(pairing, part))
            add_route(pairing, part);
}

static void pair(Matchmaker *pairing, Part *enemy, Part *to, const char *reason) {
    if (!to->role)
        to->role = PART_ROUTE;
    if (!enemy->role)
        roles_explain(pairing->map, enemy->object, IMPORT_NOTHING,
                      _("Took “%s” for an enemy, since it has a path."));
    else if (reason)
        roles_explain(pairing->map, enemy->object, IMPORT_SENTRY, reason);
    enemy->role = PART_ENEMY;
    enemy->next = to;
    to->is_led_to = true;
    head_of(pairing, to)->has_enemy = true;
}

/* A key that two routes have stands for neither. */
static void add_key(Matchmaker *pairing, GHashTable *table, Part *route, const char *name,
                    bool digits) {
    const char *key = words_key(pairing->map, name, digits);
    if (!*key)
        return;
    char *scoped = (char *)map_printf(pairing->map, "%s/%s", route->object->layer->scope, key);
    bool has_rival =
        g_hash_table_contains(table, scoped) && g_hash_table_lookup(table, scoped) != route;
    g_hash_table_insert(table, scoped, has_rival ? NULL : route);
}

static Part *find_key(Matchmaker *pairing, GHashTable *table, const Part *enemy, const char *name,
                      bool digits) {
    g_autofree char *scoped =
        g_strconcat(enemy->object->layer->scope, "/", words_key(pairing->map, name, digits), NULL);
    return g_hash_table_lookup(table, scoped);
}

/* Whether a property such as `patrol_id` or `guard` says what belongs together. */
static bool is_label(const MapProperty *property) {
    const char *name = property->name;
    return (words_in(name) & (SAYS_ENEMY | SAYS_ROUTE) || words_include(name, "id group owner")) &&
           !words_include(name,
                          "speed wait time pause delay type kind range distance radius parent");
}

/* Whether a property of a line, such as `parentId`, holds the id of whoever walks it. */
static bool holds_id(const MapProperty *property) {
    return words_include(property->name, "parent") && words_include(property->name, "id");
}

static GHashTable *index_names(Matchmaker *pairing, bool digits) {
    GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pairing->routes->len; i++) {
        Part *route = pairing->routes->pdata[i];
        const MapObject *object = route->object;
        if (digits && (route->has_enemy || !route->role || route->is_doubtful))
            continue;
        const char *name = route->series_name ? route->series_name : object->label.name;
        add_key(pairing, table, route,
                *words_key(pairing->map, name, digits) ? name : object->layer->label.name, digits);
        for (const MapProperty *each = object->label.properties; each && !digits; each = each->next)
            if ((is_label(each) || (holds_id(each) && route->role == PART_ROUTE)) &&
                !route->is_first)
                add_key(pairing, table, route,
                        each->is_link || holds_id(each)
                            ? map_printf(pairing->map, "link %s", each->value)
                            : each->value,
                        false);
    }
    return table;
}

static Part *find_by_name(Matchmaker *pairing, GHashTable *table, const Part *part) {
    const MapObject *object = part->object;
    Part *route = NULL;
    for (const MapProperty *each = object->label.properties; each && !route && part->role;
         each = each->next)
        route = is_label(each) ? find_key(pairing, table, part, each->value, false) : NULL;
    const char *id = strrchr(object->key, '/') ? strrchr(object->key, '/') + 1 : object->key;
    if (!route && *id)
        route = find_key(pairing, table, part, map_printf(pairing->map, "link %s", id), false);
    if (!route)
        route = find_key(pairing, table, part, object->label.name, false);
    /* A line and a thing that merely share a name are not yet a patrol. */
    return route && (part->role || (route->role && !route->is_doubtful)) ? route : NULL;
}

static void pair_by_name(Matchmaker *pairing, bool digits) {
    g_autoptr(GHashTable) table = index_names(pairing, digits);
    MAP_EACH (Part, part, pairing->parts) {
        Part *route = NULL;
        if (!g_hash_table_size(table))
            return;
        if (digits && is_idle(part) && !roles_is_fixed(part->object))
            route = find_key(pairing, table, part, part->object->label.name, true);
        else if (!digits && (is_idle(part) || is_bystander(pairing->map, part)))
            route = find_by_name(pairing, table, part);
        if (route)
            pair(pairing, part, route,
                 digits ? _("Gave “%s” the route that has its number.") : NULL);
    }
}

/* How far from a thing's middle a route may start, and still be under it. */
static double reach_of(const Map *map, const MapObject *object) {
    double size = rn_length(map_object_size(object)) / 2;
    return MIN(MAX(size, map->cell / 2), NEAR_CELLS * map->cell) + map->cell / 4;
}

static void pair_by_start(Matchmaker *pairing) {
    Map *map = pairing->map;
    g_autoptr(Nearby) starts = nearby_new();
    for (guint i = 0; i < pairing->routes->len; i++) {
        Part *route = pairing->routes->pdata[i];
        if (!route->has_enemy)
            nearby_add(starts, (MapShape){&route->object->position, 1}, route->object->layer,
                       route);
    }
    MAP_EACH (Part, part, pairing->parts) {
        Part *route = is_idle(part) ? nearby_find(starts, part->object->position,
                                                  part->object->layer, reach_of(map, part->object))
                                          .owner
                                    : NULL;
        if (route)
            pair(pairing, part, route,
                 route->role && !route->is_doubtful ? NULL
                                                    : _("Gave “%s” the route that it stands on."));
    }
    MAP_EACH (Part, part, pairing->parts) {
        const MapObject *object = part->object;
        bool is_lift = object->says & SAYS_FIXTURE &&
                       words_label_includes(&object->label, "platform lift elevator saw");
        if (object->form != MAP_MARKER || part->role || !(is_lift || is_bystander(map, part)))
            continue;
        Part *route =
            nearby_find(starts, object->position, object->layer, reach_of(map, object)).owner;
        if (!route || route->has_enemy || route->role != PART_ROUTE)
            continue;
        if (is_lift && !route->object->chosen && !(route->object->says & SAYS_ENEMY)) {
            route->role = PART_NONE;
            route->object->role = IMPORT_NOTHING;
        } else if (!is_lift && (!object->stamp || *object->label.class || *object->label.name)) {
            pair(pairing, part, route, NULL);
        }
    }
}

/* A route that is named for a kind of enemy is that enemy, and needs no other. */
static bool wants_enemy(const Part *route) {
    return !route->has_enemy && route->role &&
           !(route->role == PART_ROUTE && roles_is_named_enemy(route->object));
}

static Nearby *index_wanting(Matchmaker *pairing) {
    Nearby *nearby = nearby_new();
    MAP_EACH (Part, part, pairing->parts) {
        const MapObject *object = part->object;
        if (head_of(pairing, part) && !part->is_spent && wants_enemy(head_of(pairing, part)))
            nearby_add(nearby,
                       part->role == PART_ROUTE ? object->shape : (MapShape){&object->position, 1},
                       object->layer, part);
    }
    return nearby;
}

static void pair_by_touch(Matchmaker *pairing) {
    g_autoptr(Nearby) nearby = index_wanting(pairing);
    MAP_EACH (Part, part, pairing->parts) {
        const MapObject *object = part->object;
        if (!is_idle(part) || roles_is_fixed(part->object))
            continue;
        Neighbour near =
            nearby_find(nearby, object->position, object->layer, reach_of(pairing->map, object));
        Part *route = near.owner;
        if (!route)
            continue;
        pair(pairing, part, route, _("Gave “%s” the route that it stands on."));
        if (route->role == PART_ROUTE)
            part->joins_at = (near.edge + 1) % route->object->shape.count;
    }
}

/* To its start, or with `anywhere` to any of its points. */
static Part *nearest_to_route(Nearby *enemies, const MapObject *route, double reach,
                              bool anywhere) {
    Neighbour best = nearby_find(enemies, route->position, route->layer, reach);
    for (int32_t i = 1;
         anywhere && route->form == MAP_PATH && i < route->shape.count && !best.owner; i++)
        best = nearby_find(enemies, route->shape.points[i], route->layer, reach);
    return best.owner;
}

/* From further off, an enemy takes a route only if there is one for each that has none. */
static void pair_the_rest(Matchmaker *pairing, bool anywhere) {
    g_autoptr(Nearby) idle = nearby_new();
    int surplus = 0;
    MAP_EACH (Part, part, pairing->parts)
        if (is_idle(part) && !roles_is_fixed(part->object)) {
            nearby_add(idle, (MapShape){&part->object->position, 1}, part->object->layer, part);
            surplus++;
        }
    for (guint i = 0; i < pairing->routes->len; i++) {
        const Part *route = pairing->routes->pdata[i];
        surplus -= wants_enemy(route) && (!route->is_doubtful || route->object->role);
    }
    double reach = (surplus ? NEAR_CELLS : FAR_CELLS) * pairing->map->cell;
    for (guint i = 0; i < pairing->routes->len; i++) {
        Part *route = pairing->routes->pdata[i];
        if (!wants_enemy(route) || (route->is_doubtful && !route->object->role))
            continue;
        Part *enemy = nearest_to_route(idle, route->object, reach, anywhere);
        if (enemy && is_idle(enemy))
            pair(pairing, enemy, route, _("Gave “%s” the nearest route that had no enemy."));
    }
}

/* With no player and no enemies, a start is where the enemies come in to take the map's one open
 * route, as in tower defence. */
static void pair_entrance(Matchmaker *pairing) {
    Part *route = pairing->routes->pdata[0];
    Part *entrance = NULL;
    MAP_EACH (Part, part, pairing->parts) {
        const MapObject *object = part->object;
        bool is_start = object->role == IMPORT_START;
        if (role_is_enemy(object->role) || (is_start && (entrance || object->chosen)) ||
            (is_start && (object->says | words_of_layer(object->layer)) & SAYS_PLAYER))
            return;
        entrance = is_start ? part : entrance;
    }
    static const char guarding[] = "patrol guard loop";
    const MapObject *first = route->object;
    if (!entrance || pairing->routes->len > 1 || !route->role || route->is_doubtful ||
        (first->form == MAP_PATH && first->shape.closed) ||
        words_label_includes(&first->label, guarding) ||
        words_label_includes(&first->layer->label, guarding) ||
        !choices_leave_guess(pairing->map, IMPORT_ENEMY))
        return;
    roles_explain(pairing->map, entrance->object, IMPORT_START,
                  _("Took “%s” for where enemies come in, since the map has no player."));
    entrance->object->role = IMPORT_ENEMY;
    entrance->role = PART_ENEMY;
    pair(pairing, entrance, route, NULL);
    route->is_one_way = true;
}

static void drop_doubtful(Matchmaker *pairing) {
    MAP_EACH (Part, part, pairing->parts) {
        const Part *head = head_of(pairing, part);
        bool is_alone = part->role == PART_WAYPOINT && !part->next && !part->is_led_to;
        if (is_alone || (head && head->is_doubtful && !head->has_enemy)) {
            part->role = PART_NONE;
            part->next = NULL;
        }
    }
    MAP_EACH (Part, part, pairing->parts)
        part->has_enemy = false;
}

void pairing_pair(Map *map, Parts parts) {
    g_autofree Part **heads = g_new0(Part *, parts.count + 1);
    g_autoptr(GPtrArray) routes = g_ptr_array_new();
    Matchmaker pairing = {map, parts, heads, routes};
    find_routes(&pairing);
    if (routes->len) {
        pair_entrance(&pairing);
        pair_by_name(&pairing, false);
        pair_by_start(&pairing);
        pair_by_name(&pairing, true);
        pair_by_touch(&pairing);
        pair_the_rest(&pairing, false);
        pair_the_rest(&pairing, true);
    }
    drop_doubtful(&pairing);
}
