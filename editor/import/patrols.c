/* The nodes for a drawn map's enemies, waypoints and routes. */
#include "import/patrols.h"

#include "base/i18n.h"
#include "import/casting.h"
#include "import/words.h"

/* Properties that mean what an attribute does. Their names are compared by their letters alone. */
static const struct {
    const char *name;
    RnAttribute attribute;
} settings[] = {
    {"wait", RN_WAIT},
    {"waittime", RN_WAIT},
    {"pause", RN_WAIT},
    {"waitmax", RN_WAIT_MAX},
    {"facing", RN_FACING},
    {"angle", RN_FACING},
    {"pace", RN_PACE},
    {"speed", RN_SPEED},
    {"sightrange", RN_SIGHT_RANGE},
    {"sightangle", RN_SIGHT_ANGLE},
    {"fov", RN_SIGHT_ANGLE},
};

static RnAttribute setting_named(const char *name) {
    char letters[16] = "";
    for (size_t length = 0; *name && length + 1 < sizeof letters; name++)
        if (!strchr(" _-", *name))
            letters[length++] = g_ascii_tolower(*name);
    for (int i = 0; i < RN_COUNT(settings); i++)
        if (g_str_equal(letters, settings[i].name))
            return settings[i].attribute;
    return RN_ATTRIBUTE_COUNT;
}

static bool take_as_setting(Draft *draft, const Part *part, const MapProperty *property) {
    RnAttribute attribute = setting_named(property->name);
    if (attribute == RN_ATTRIBUTE_COUNT ||
        (rn_attributes[attribute].traits & RN_SPAWN_ONLY && !rn_flag(part->node, RN_SPAWN)))
        return false;
    double number;
    if (map_number(property->value, &number) &&
        draft_set_number(draft, part->node, attribute, number))
        return true;
    map_warn(draft->map, draft->map->path, part->object->line,
             _("“%s” cannot be “%s” here, so it stays a property"), property->name,
             property->value);
    return false;
}

static void take_properties(Draft *draft, const Part *part) {
    const MapLabel *label = &part->object->label;
    if (part->role != ROLE_ROUTE && part->object->rotation != 0)
        draft_set_facing(draft, part->node, part->object->rotation);
    for (const MapProperty *property = label->properties; property; property = property->next) {
        bool is_spent =
            property == part->link || (property->is_link && !words_affirm(property->value));
        if (!is_spent && !map_property_is_hidden(label, property) &&
            !take_as_setting(draft, part, property))
            draft_add_property(draft, part->node, property);
    }
}

/* A line is walked there and back, unless it ends where it began. */
static RondaElement *add_route(Draft *draft, const MapObject *object) {
    const RondaVector *points = object->shape.points;
    int32_t count = object->shape.count;
    bool returns = count > 1 && rn_same(points[0], points[count - 1]);
    count -= returns;
    int32_t lap = object->shape.closed || returns ? count : 2 * count - 2;

    const char *name = *object->label.name ? object->label.name : object->label.class;
    RondaElement *first = draft_add_node(draft, object, *name ? name : "route", points[0]);
    if (*object->label.name && lap > 1)
        draft_set_text(draft, first, RN_ROUTE, object->label.name);
    RondaElement *last = first;
    for (int32_t i = 1; i < lap && map_goes_on(draft->map); i++) {
        g_autofree char *id = g_strdup_printf("%s.%d", rn_string(first, RN_ID), i + 1);
        RondaElement *node = draft_add_node(draft, object, id, points[i < count ? i : lap - i]);
        draft_link(draft, last, node);
        last = node;
    }
    draft_link(draft, last, first);
    return first;
}

static void walk_from(Part *part) {
    for (; part && !part->has_enemy; part = part->next)
        part->has_enemy = true;
}

static void start_enemy(Draft *draft, Part *part) {
    bool has_type = part->role == ROLE_ENEMY || part->object->route_field ||
                    words_in(part->object->label.class) & (SAYS_ENEMY | SAYS_CHARACTER);
    draft_spawn(draft, part->node, has_type ? part->object : NULL);
    if (has_type)
        part->object->use = MAP_USED_FOR_ENEMY;
    walk_from(part);
}

/* A route that no enemy is led to has one at its head, or in a loop on its first point. */
static void start_enemies(Draft *draft, Parts parts) {
    MAP_EACH (Part, part, parts)
        if (part->role == ROLE_ENEMY)
            start_enemy(draft, part);
    MAP_EACH (Part, part, parts)
        if (part->role && !part->has_enemy && (!part->is_led_to || part->is_first))
            start_enemy(draft, part);
    MAP_EACH (Part, part, parts)
        if (part->role && !part->has_enemy)
            start_enemy(draft, part);
}

void patrols_take(Draft *draft, Selectors selectors) {
    Parts parts = casting_guess(draft->map, selectors);
    MAP_EACH (Part, part, parts) {
        if (!part->role)
            continue;
        MapObject *object = part->object;
        object->use = MAP_USED_FOR_ROUTE;
        part->node = part->role == ROLE_ROUTE
                         ? add_route(draft, object)
                         : draft_add_node(draft, object, NULL, object->position);
    }
    if (!selector_is_none(selectors.enemies))
        start_enemies(draft, parts);
    MAP_EACH (Part, part, parts) {
        if (!part->role)
            continue;
        if (part->next || part->role == ROLE_ENEMY)
            draft_link(draft, part->node, part->next ? part->next->node : part->node);
        take_properties(draft, part);
    }
    g_free(parts.items);
}
