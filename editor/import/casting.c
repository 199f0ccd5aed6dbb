/* Which of a drawn map's objects are enemies, waypoints and routes, and which leads to which. */
#include "import/casting.h"

#include "base/i18n.h"
#include "import/words.h"

enum {
    SAYS_NO_PATROL = SAYS_AREA | SAYS_FIXTURE | SAYS_BARRIER,
};

typedef struct Casting {
    Map *map;
    Selector *routes;
    Selector *enemies;
    Selector *walls;
    Parts parts;
    GHashTable *by_key;
    GHashTable *by_name; /* Made when first needed. */
} Casting;

/* The number at the end of a name such as "Gate 2", and what stands before it. */
typedef struct Numbered {
    Part *part;
    RnText stem;
    double number;
} Numbered;

static bool split_number(Part *part, Numbered *numbered) {
    RnText name = rn_text_trim(rn_text(part->object->label.name));
    size_t length = name.length;
    while (length && g_ascii_isdigit(name.start[length - 1]))
        length--;
    *numbered = (Numbered){part, {name.start, length}, g_ascii_strtod(name.start + length, NULL)};
    while (numbered->stem.length && strchr(" _-.#:", name.start[numbered->stem.length - 1]))
        numbered->stem.length--;
    return length < name.length;
}

static bool may_be_route(const Casting *casting, const Part *part) {
    return casting->routes ? selector_picks(casting->routes, part->object)
                           : part->object->form != MAP_TEXT && !(part->says & SAYS_NO_PATROL);
}

static Role guess_path(const Casting *casting, const Part *part, unsigned says) {
    const MapObject *object = part->object;
    bool is_route = says & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CHARACTER) && !(says & SAYS_NO_PATROL);
    if (object->route_field)
        is_route = object->is_patrol || part->says & SAYS_ENEMY;
    bool is_picked = casting->enemies && selector_picks(casting->enemies, object);
    if (object->route_field && casting->enemies)
        is_route = is_picked;
    if (!casting->routes)
        return is_route || is_picked ? ROLE_ROUTE : ROLE_NONE;
    if (selector_picks(casting->routes, object))
        return ROLE_ROUTE;
    return object->route_field && is_route ? ROLE_ENEMY : ROLE_NONE;
}

static Role guess_marker(const Casting *casting, Part *part, unsigned says, unsigned layer_says) {
    /* Among waypoints, "Guard 2" with no class is the second stop of a guard. */
    if (says & SAYS_ENEMY && layer_says & SAYS_ROUTE && !*part->object->label.class &&
        split_number(part, &(Numbered){0}))
        says = SAYS_ROUTE;
    if (layer_says & SAYS_BARRIER && !(part->says & SAYS_ENEMY))
        says &= ~SAYS_ENEMY; /* A layer such as "Enemy collision". */
    bool is_waypoint = casting->routes ? selector_picks(casting->routes, part->object)
                                       : says & SAYS_ROUTE && !(says & SAYS_NO_PATROL);
    if (casting->enemies ? selector_picks(casting->enemies, part->object) : says & SAYS_ENEMY)
        return ROLE_ENEMY;
    return is_waypoint ? ROLE_WAYPOINT : ROLE_NONE;
}

/* That outranks a guess, but not another selector, nor a guard's link. */
static bool is_picked_as_wall(const Casting *casting, const Part *part) {
    bool is_guessed = !(part->role == ROLE_ENEMY ? casting->enemies : casting->routes);
    return part->role && is_guessed && casting->walls && part->object->shape.count >= 2 &&
           !part->object->route_field && selector_picks(casting->walls, part->object);
}

static void guess_roles(Casting *casting) {
    const MapLayer *layer = NULL;
    unsigned layer_says = 0;
    MAP_EACH (Part, part, casting->parts) {
        MapObject *object = part->object =
            &casting->map->objects.items[part - casting->parts.items];
        if (object->layer != layer)
            layer_says = words_of_layer(layer = object->layer);
        part->says = words_of_label(&object->label);
        /* Among routes, a name such as "North wall" or "Door 2" only says where one goes. */
        if (layer_says & SAYS_ROUTE)
            part->says &= ~(SAYS_FIXTURE | SAYS_WALL) | words_in(object->label.class);
        unsigned says =
            part->says & (SAYS_KIND | SAYS_BARRIER) ? part->says : part->says | layer_says;
        if (object->form == MAP_PATH && object->shape.count)
            part->role = guess_path(casting, part, says);
        else if (object->form == MAP_MARKER)
            part->role = guess_marker(casting, part, says, layer_says);
        if (is_picked_as_wall(casting, part))
            part->role = ROLE_NONE;
        if (*object->key && !g_hash_table_contains(casting->by_key, object->key))
            g_hash_table_insert(casting->by_key, (char *)object->key, part);
    }
}

static Part *part_named(Casting *casting, const char *name) {
    if (!casting->by_name) {
        casting->by_name = g_hash_table_new(g_str_hash, g_str_equal);
        MAP_EACH (Part, part, casting->parts)
            if (!g_hash_table_contains(casting->by_name, part->object->label.name))
                g_hash_table_insert(casting->by_name, (char *)part->object->label.name, part);
    }
    return *name ? g_hash_table_lookup(casting->by_name, name) : NULL;
}

/* Tiled had no links before 1.4, so a property named like one may hold a name or an id. */
static Part *target_of(Casting *casting, const Part *part, const MapProperty *property,
                       unsigned says) {
    bool is_telling = says & (SAYS_NEXT | SAYS_ROUTE);
    if (!property->is_link && (!is_telling || says & SAYS_MORE))
        return NULL;
    Part *target = property->is_link ? NULL : part_named(casting, property->value);
    if (target || !words_affirm(property->value))
        return target;
    target = g_hash_table_lookup(casting->by_key, property->value);
    if (!target && is_telling && part->role && property->is_link)
        map_warn(casting->map, casting->map->path, part->object->line,
                 _("the property “%s” names object %s, which is not in the map"), property->name,
                 property->value);
    return target;
}

/* Whether points of one class name each other in turn, whatever the property is called. */
static bool continues_chain(const Part *part, const Part *target, const MapProperty *property) {
    const MapObject *from = part->object;
    const MapObject *to = target->object;
    return property->is_link && part->role != ROLE_ENEMY && !target->role && !from->shape.count &&
           !to->shape.count && g_str_equal(from->label.class, to->label.class) &&
           (part->is_led_to || map_property(&to->label, property->name));
}

/* How surely a property that names the target is the way on: 0 not at all, 2 by its own name. */
static int rank_link(const Casting *casting, const Part *part, const Part *target,
                     const MapProperty *property, unsigned says) {
    bool is_path = target->object->form == MAP_PATH;
    bool is_telling = says & (SAYS_ROUTE | SAYS_NEXT);
    if (says & (SAYS_PREVIOUS | SAYS_AREA) || (is_path && !target->object->shape.count))
        return 0;
    bool is_stated = part->role == ROLE_ENEMY && says & SAYS_ROUTE && !casting->routes &&
                     target->object->form != MAP_TEXT;
    if (!target->role && !is_stated && !may_be_route(casting, target))
        return 0;
    if (is_path)
        return is_telling ? 2 : part->role != ROLE_NONE;
    if (target->role == ROLE_WAYPOINT)
        return is_telling ? 2 : part->role != ROLE_NONE;
    bool is_named = says & SAYS_NEXT ? part->role || !(says & SAYS_MORE)
                                     : says & SAYS_ROUTE && part->role && !target->role;
    return is_named ? 2 : continues_chain(part, target, property);
}

static bool follow_links(Casting *casting, Part *part) {
    const MapLabel *label = &part->object->label;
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
    Part *target = part->next;
    bool to_path = target->object->form == MAP_PATH;
    if (!part->role && part->says & SAYS_NO_PATROL) {
        if (to_path && !target->is_led_to && !casting->routes)
            target->role = ROLE_NONE; /* A moving platform's, say. */
        part->next = NULL;
        return;
    }
    bool starts_route =
        to_path || (words_in(part->link->name) & (SAYS_ROUTE | SAYS_NEXT)) == SAYS_ROUTE;
    if (!part->role && (starts_route ? casting->enemies != NULL : !may_be_route(casting, part))) {
        part->next = NULL;
        return;
    }
    if (!part->role)
        part->role = starts_route ? ROLE_ENEMY : ROLE_WAYPOINT;
    if (to_path && part->role == ROLE_WAYPOINT && !casting->enemies && !part->is_led_to &&
        words_in(part->link->name) & SAYS_ROUTE)
        part->role = ROLE_ENEMY;

    /* What only its name or layer made an enemy is a stop on the way if a link leads to it. */
    bool stays_enemy =
        target->role == ROLE_ENEMY &&
        (casting->enemies || target == part || words_in(target->object->label.class) & SAYS_ENEMY);
    if (!stays_enemy)
        target->role = to_path ? ROLE_ROUTE : ROLE_WAYPOINT;
    target->is_led_to = true;
}

static int compare_series(const Numbered *a, const Numbered *b) {
    const MapLayer *layers[] = {a->part->object->layer, b->part->object->layer};
    if (layers[0] != layers[1])
        return (uintptr_t)layers[0] < (uintptr_t)layers[1] ? -1 : 1;
    if (a->stem.length != b->stem.length)
        return a->stem.length < b->stem.length ? -1 : 1;
    return g_ascii_strncasecmp(a->stem.start, b->stem.start, a->stem.length);
}

static int compare_numbered(gconstpointer first, gconstpointer second) {
    const Numbered *a = first;
    const Numbered *b = second;
    int series = compare_series(a, b);
    return series ? series : (a->number > b->number) - (a->number < b->number);
}

/* "Cook 1", "Cook 2" and so on make a loop, which whoever is named "Cook" walks. Plain points
 * are taken so only if one of them is a waypoint, or an enemy has their name. */
static void close_series(Casting *casting, const Numbered *series, guint count) {
    g_autofree char *stem = g_strndup(series->stem.start, series->stem.length);
    Part *walker = part_named(casting, stem);
    bool is_route = walker && walker->role == ROLE_ENEMY;
    for (guint i = 0; i < count; i++)
        is_route |= series[i].part->role == ROLE_WAYPOINT;
    if (!is_route)
        return;
    for (guint i = 0; i < count; i++) {
        series[i].part->role = ROLE_WAYPOINT;
        series[i].part->next = series[(i + 1) % count].part;
        series[i].part->is_led_to = true;
    }
    series->part->is_first = true;
    if (walker && walker->object->form == MAP_MARKER && !walker->next && !walker->is_led_to &&
        (walker->role == ROLE_ENEMY || !casting->enemies)) {
        walker->role = ROLE_ENEMY;
        walker->next = series->part;
    }
}

static bool is_plain_point(const Casting *casting, const Part *part) {
    const MapObject *object = part->object;
    return !part->role && object->form == MAP_MARKER && !object->shape.count &&
           !*object->label.class && may_be_route(casting, part);
}

static void chain_numbered(Casting *casting) {
    g_autofree bool *ends_chain = g_new0(bool, casting->map->objects.count + 1);
    MAP_EACH (Part, part, casting->parts)
        if (part->role == ROLE_WAYPOINT && part->next)
            ends_chain[part->next - casting->parts.items] = true;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Numbered));
    Numbered numbered;
    MAP_EACH (Part, part, casting->parts)
        if ((part->role == ROLE_WAYPOINT || is_plain_point(casting, part)) && !part->next &&
            !ends_chain[part - casting->parts.items] && split_number(part, &numbered))
            g_array_append_val(all, numbered);
    g_array_sort(all, compare_numbered);
    for (guint start = 0, end = 0; start < all->len; start = end) {
        const Numbered *series = &g_array_index(all, Numbered, start);
        while (end < all->len && compare_series(series, &g_array_index(all, Numbered, end)) == 0)
            end++;
        close_series(casting, series, end - start);
    }
}

Parts casting_guess(Map *map, Selectors selectors) {
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    Parts parts = {g_new0(Part, map->objects.count), map->objects.count};
    Casting casting = {map, selectors.routes, selectors.enemies, selectors.walls, parts, by_key};
    guess_roles(&casting);
    MAP_EACH (Part, part, parts)
        if (part->object->form == MAP_MARKER)
            follow_links(&casting, part);
    MAP_EACH (Part, part, parts)
        if (part->next)
            settle_link(&casting, part);

    /* Only now is it known that a plain point, which may lead on or be named, is on a chain. */
    MAP_EACH (Part, part, parts)
        if (part->role && part->object->form == MAP_MARKER && !part->next &&
            follow_links(&casting, part))
            settle_link(&casting, part);
    chain_numbered(&casting);
    MAP_EACH (Part, part, parts)
        if (part->role == ROLE_WAYPOINT && !part->next && !part->is_led_to)
            part->role = ROLE_NONE;
    g_clear_pointer(&casting.by_name, g_hash_table_unref);
    return parts;
}
