/* Which of a drawn map's enemies, waypoints and routes leads to which, as their properties say. */
#include "import/casting.h"

#include "base/i18n.h"
#include "import/beats.h"
#include "import/choices.h"
#include "import/roles.h"
#include "import/words.h"

typedef struct Casting {
    Map *map;
    Parts parts;
    GHashTable *by_key;
    GHashTable *by_name; /* Made when first needed. A name has its scope before it. */
} Casting;

bool casting_may_be_route(const Map *map, const MapObject *object) {
    if (object->chosen)
        return object->chosen == IMPORT_ROUTE;
    return choices_leave_guess(map, IMPORT_ROUTE) && object->role != IMPORT_NOTHING &&
           !roles_is_no_patrol(object);
}

bool casting_may_be_enemy(const Map *map, const MapObject *object) {
    if (object->chosen)
        return role_is_enemy(object->chosen);
    return choices_leave_guess(map, IMPORT_ENEMY) && object->role != IMPORT_NOTHING &&
           !(object->says & (SAYS_DECISIVE & ~(SAYS_ENEMY | SAYS_ROUTE)));
}

static PartRole role_of(const Map *map, const MapObject *object) {
    if (object->role == IMPORT_ROUTE)
        return object->form == MAP_PATH ? PART_ROUTE : PART_WAYPOINT;
    if (!role_is_enemy(object->role))
        return PART_NONE;
    bool stands = object->role == IMPORT_SENTRY ||
                  (object->route_field && !choices_leave_guess(map, IMPORT_ROUTE));
    return object->form == MAP_PATH && !stands ? PART_ROUTE : PART_ENEMY;
}

static void add_name(Casting *casting, Part *part, const char *name) {
    const char *scoped = map_printf(casting->map, "%s/%s", part->object->layer->scope, name);
    if (*name && !g_hash_table_contains(casting->by_name, scoped))
        g_hash_table_insert(casting->by_name, (char *)scoped, part);
}

/* A route that is called "path2" also answers to "2". */
static Part *part_named(Casting *casting, const Part *from, const char *name) {
    if (!casting->by_name) {
        casting->by_name = g_hash_table_new(g_str_hash, g_str_equal);
        MAP_EACH (Part, part, casting->parts)
            if (part->role == PART_ROUTE || part->role == PART_WAYPOINT)
                add_name(casting, part, part->object->label.name);
        MAP_EACH (Part, part, casting->parts)
            add_name(casting, part, part->object->label.name);
        MAP_EACH (Part, part, casting->parts)
            if (part->role == PART_ROUTE)
                add_name(casting, part, words_key(casting->map, part->object->label.name, false));
    }
    g_autofree char *scoped = g_strconcat(from->object->layer->scope, "/", name, NULL);
    return g_hash_table_lookup(casting->by_name, scoped);
}

static Part *part_keyed(const Casting *casting, const Part *from, const char *key) {
    g_autofree char *scoped = g_strconcat(from->object->layer->scope, "/", key, NULL);
    Part *part = g_hash_table_lookup(casting->by_key, key);
    return part ? part : g_hash_table_lookup(casting->by_key, scoped);
}

/* Tiled had no links before 1.4, so a property named like one may hold a name or an id. A number
 * that several waypoints share, though, is that of their route. */
static Part *target_of(Casting *casting, const Part *part, const MapProperty *property,
                       unsigned says) {
    bool is_telling = says & (SAYS_NEXT | SAYS_ROUTE);
    if (!property->is_link && (!is_telling || says & SAYS_MORE))
        return NULL;
    if (!property->is_link && !(says & SAYS_NEXT) && part->role == PART_WAYPOINT)
        return NULL;
    Part *target = property->is_link ? NULL : part_named(casting, part, property->value);
    if (target || !words_affirm(property->value) ||
        (property->is_link && strchr(property->value, ' ')))
        return target == part && !(says & SAYS_NEXT) ? NULL : target;
    target = part_keyed(casting, part, property->value);
    if (!target && is_telling && part->role && property->is_link)
        map_warn(casting->map, casting->map->path, part->object->line,
                 _("the property “%s” names object %s, which is not in the map"), property->name,
                 property->value);
    if (!target || property->is_link || says & SAYS_NEXT)
        return target;
    bool is_shared = map_property(&target->object->label, property->name);
    return target->role != PART_ENEMY && !is_shared &&
                   casting_may_be_route(casting->map, target->object)
               ? target
               : NULL;
}

/* Whether points of one class name each other in turn, whatever the property is called. */
static bool continues_chain(const Part *part, const Part *target, const MapProperty *property) {
    const MapObject *from = part->object;
    const MapObject *to = target->object;
    return property->is_link && part->role != PART_ENEMY && !target->role && !from->shape.count &&
           !to->shape.count && g_str_equal(from->label.class, to->label.class) &&
           (part->is_led_to || map_property(&to->label, property->name));
}

/* How surely a property that names the target is the way on: 0 not at all, 2 by its own name. */
static int rank_link(const Casting *casting, const Part *part, const Part *target,
                     const MapProperty *property, unsigned says) {
    const MapObject *to = target->object;
    bool is_path = to->form == MAP_PATH;
    bool is_telling = says & (SAYS_ROUTE | SAYS_NEXT);
    if (says & (SAYS_PREVIOUS | SAYS_AREA) || (is_path && role_is_enemy(to->role)))
        return 0;
    bool is_stated = part->role == PART_ENEMY && says & SAYS_ROUTE &&
                     to->chosen != IMPORT_NOTHING &&
                     choices_leave_guess(casting->map, IMPORT_ROUTE) && to->form != MAP_TEXT &&
                     (!is_path || to->shape.count);
    if (!target->role && !is_stated && !casting_may_be_route(casting->map, to))
        return 0;
    if (is_path || target->role == PART_WAYPOINT)
        return is_telling ? 2 : part->role != PART_NONE;
    bool is_named = says & SAYS_NEXT ? part->role || !(says & SAYS_MORE)
                                     : says & SAYS_ROUTE && part->role && !target->role;
    return is_named ? 2 : continues_chain(part, target, property);
}

static bool follow_links(Casting *casting, Part *part) {
    const MapLabel *label = &part->object->label;
    if (part->object->form != MAP_MARKER || part->object->role == IMPORT_SENTRY)
        return false;
    int best = 0;
    for (const MapProperty *property = label->properties; property; property = property->next) {
        unsigned says = words_in(property->name);
        if (map_property_is_hidden(label, property))
            continue;
        Part *target = target_of(casting, part, property, says);
        int rank = target ? rank_link(casting, part, target, property, says) : 0;
        if (rank > best) {
            best = rank;
            part->next = target;
            part->link = property;
        }
    }
    return best > 0;
}

/* A link makes a route of its target, and of its source an enemy or one more waypoint. */
static void settle_link(Casting *casting, Part *part) {
    Map *map = casting->map;
    Part *target = part->next;
    bool to_path = target->object->form == MAP_PATH;
    if (!part->role && roles_is_no_patrol(part->object)) {
        if (to_path && !target->is_led_to && !target->object->chosen) {
            target->role = PART_NONE; /* A moving platform's, say. */
            target->object->role = IMPORT_NOTHING;
        }
        part->next = NULL;
        return;
    }
    bool starts_route =
        to_path || (words_in(part->link->name) & (SAYS_ROUTE | SAYS_NEXT)) == SAYS_ROUTE;
    if (!part->role &&
        !(starts_route ? casting_may_be_enemy : casting_may_be_route)(map, part->object)) {
        part->next = NULL;
        return;
    }
    if (!part->role && starts_route)
        roles_explain(map, part->object, IMPORT_NOTHING,
                      _("Took “%s” for an enemy, since it has a path."));
    if (!part->role)
        part->role = starts_route ? PART_ENEMY : PART_WAYPOINT;

    /* What only its name or layer made an enemy is a stop on the way if a link leads to it. */
    bool stays_enemy =
        target->role == PART_ENEMY && (target->object->chosen || target == part ||
                                       words_in(target->object->label.class) & SAYS_ENEMY);
    if (!stays_enemy)
        target->role = to_path ? PART_ROUTE : PART_WAYPOINT;
    target->is_led_to = true;
}

/* Adds the markers that a property names. False if one of them leads on by itself. */
static bool add_stops(Casting *casting, const Part *part, const MapProperty *property,
                      GPtrArray *stops) {
    unsigned says = words_mentioned(property->name);
    bool is_telling = says & (SAYS_ROUTE | SAYS_NEXT);
    if ((!property->is_link && !(says & SAYS_ROUTE && strchr(property->value, ','))) ||
        (!is_telling && (!part->role || says & SAYS_DECISIVE)))
        return true;
    g_auto(GStrv) keys = g_strsplit(property->value, property->is_link ? " " : ",", -1);
    for (char **key = keys; *key; key++) {
        Part *stop = property->is_link ? NULL : part_named(casting, part, g_strstrip(*key));
        stop = stop ? stop : part_keyed(casting, part, *key);
        const MapObject *to = stop ? stop->object : NULL;
        if (!to || to->form != MAP_MARKER || stop->role == PART_ENEMY || stop == part ||
            !casting_may_be_route(casting->map, to) ||
            !(stop->role || is_telling || !*to->label.class))
            continue;
        if (stop->next && !keys[1])
            return false;
        g_ptr_array_add(stops, stop);
    }
    return true;
}

/* A point that is level with an enemy's top edge is where its top left corner goes. This is the way
 * from there to its middle. */
static RondaVector offset_of_stops(const MapObject *enemy, const MapObject *first) {
    RnBox box = map_shape_box(enemy->shape);
    bool is_for_corner =
        enemy->shape.count && !first->shape.count && first->position.y == box.least.y;
    return is_for_corner ? rn_subtract(enemy->position, box.least) : (RondaVector){0, 0};
}

/* An enemy that names its stops itself gets them as a path of its own, for others may name them in
 * another order. With one stop it goes there and back. */
static void gather_stops(Casting *casting, Part *part) {
    Map *map = casting->map;
    MapObject *object = part->object;
    bool may_walk = part->role == PART_ENEMY || (!part->role && casting_may_be_enemy(map, object));
    if (!may_walk || object->form != MAP_MARKER || object->role == IMPORT_SENTRY ||
        part->is_led_to || (part->next && (part->next->role != PART_WAYPOINT || part->next->next)))
        return;
    g_autoptr(GPtrArray) stops = g_ptr_array_new();
    for (const MapProperty *each = object->label.properties; each; each = each->next) {
        guint before = stops->len;
        if (!map_property_is_hidden(&object->label, each) && !add_stops(casting, part, each, stops))
            return;
        object->route_field = stops->len > before ? each->name : object->route_field;
    }
    if (!stops->len && part->next) {
        g_ptr_array_add(stops, part->next);
        object->route_field = part->link->name;
    }
    if (!stops->len)
        return;
    g_autofree RondaVector *points = g_new(RondaVector, stops->len + 1);
    object->stops = rn_new(&map->arena, const MapObject *, stops->len + 1);
    points[0] = object->position;
    RondaVector offset = offset_of_stops(object, ((Part *)stops->pdata[0])->object);
    for (guint i = 0; i < stops->len; i++) {
        Part *stop = stops->pdata[i];
        points[i + 1] = rn_add(stop->object->position, offset);
        object->stops[i + 1] = stop->object;
        stop->is_spent = true;
    }
    if (!part->role)
        roles_explain(map, object, IMPORT_NOTHING,
                      _("Took “%s” for an enemy, since it has a path."));
    object->role = part->role && object->role ? object->role : IMPORT_ENEMY;
    beats_give(map, object, (MapShape){points, (int32_t)stops->len + 1}, object->route_field);
    *part = (Part){object, PART_ROUTE};
}

static void follow_all_links(Casting *casting) {
    MAP_EACH (Part, part, casting->parts)
        follow_links(casting, part);
    MAP_EACH (Part, part, casting->parts)
        if (part->next)
            settle_link(casting, part);

    /* Only now is it known that a plain point, which may lead on or be named, is on a chain. */
    MAP_EACH (Part, part, casting->parts)
        if (part->role && !part->next && follow_links(casting, part))
            settle_link(casting, part);
}

/* The first point of a chain that only an enemy names is known as one by that alone. */
static void find_named_chains(Casting *casting, Part *part) {
    for (const MapProperty *each = part->object->label.properties; each; each = each->next) {
        Part *target = each->is_link ? part_keyed(casting, part, each->value) : NULL;
        if (target && target->role == PART_WAYPOINT && target->next && !part->next) {
            part->next = target;
            part->link = each;
            target->is_led_to = true;
        }
    }
}

/* What a property such as `owner_enemy` names is one. */
static void find_named_enemies(Casting *casting, const Part *part) {
    for (const MapProperty *each = part->object->label.properties; each; each = each->next) {
        bool names_enemy = each->is_link && words_in(each->name) & SAYS_ENEMY;
        Part *named = names_enemy ? part_keyed(casting, part, each->value) : NULL;
        if (named && !named->object->role && named->object->form == MAP_MARKER &&
            casting_may_be_enemy(casting->map, named->object)) {
            named->role = PART_ENEMY;
            named->object->role = IMPORT_ENEMY;
        }
    }
}

Parts casting_guess(Map *map) {
    beats_find_drawn(map);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    Parts parts = {g_new0(Part, map->objects.count), map->objects.count};
    Casting casting = {map, parts, by_key};
    MAP_EACH (Part, part, parts) {
        MapObject *object = &map->objects.items[part - parts.items];
        *part = (Part){object, role_of(map, object)};
        if (*object->key && !g_hash_table_contains(by_key, object->key))
            g_hash_table_insert(by_key, (char *)object->key, part);
    }
    MAP_EACH (Part, part, parts)
        find_named_enemies(&casting, part);
    follow_all_links(&casting);
    series_link(map, parts, true);
    MAP_EACH (Part, part, parts)
        if (part->role == PART_ENEMY && part->object->role != IMPORT_SENTRY)
            find_named_chains(&casting, part);
    MAP_EACH (Part, part, parts)
        gather_stops(&casting, part);
    MAP_EACH (Part, part, parts)
        if (part->is_spent && !part->next)
            part->role = PART_NONE;
    MAP_EACH (Part, part, parts)
        if (part->role && part->next && part->next->is_spent)
            part->next->role = PART_WAYPOINT;
    series_link(map, parts, false);
    pairing_pair(map, parts);
    beats_find_paced(map, parts);
    g_clear_pointer(&casting.by_name, g_hash_table_unref);
    return parts;
}
