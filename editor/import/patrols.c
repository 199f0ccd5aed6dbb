/* The nodes for a drawn map's enemies, waypoints and routes. */
#include "import/patrols.h"

#include "base/i18n.h"
#include "import/casting.h"
#include "import/choices.h"
#include "import/fields.h"
#include "import/roles.h"
#include "import/words.h"

/* What an enemy does at the end of a line. */
typedef enum Ending {
    ENDING_UNSTATED,
    ENDING_BACK,
    ENDING_LOOP,
    ENDING_STOP,
} Ending;

static const char looping[] = "loop looped looping closed cycle cyclic circular circuit";
static const char returning[] = "pingpong ping yoyo reverse bounce";

/* As a flag such as `loop` says it, or a value such as "ping-pong". */
static Ending stated_ending(const MapLabel *label) {
    for (const MapProperty *each = label->properties; each; each = each->next) {
        if (words_include(each->name, "anim animation sound music"))
            continue;
        if (words_include(each->value, returning))
            return ENDING_BACK;
        if (words_include(each->value, looping))
            return ENDING_LOOP;
        if (words_include(each->name, looping))
            return words_affirm(each->value) ? ENDING_LOOP : ENDING_BACK;
        if (words_include(each->name, returning) && words_affirm(each->value))
            return ENDING_BACK;
    }
    return words_label_includes(label, looping) ? ENDING_LOOP : ENDING_UNSTATED;
}

static Ending ending_of(const Map *map, const Part *part) {
    const char *chosen = map->import->ends;
    Ending ending = part->walker ? stated_ending(&part->walker->object->label) : ENDING_UNSTATED;
    ending = ending ? ending : stated_ending(&part->object->label);
    if (ending || !chosen)
        return !ending && part->is_one_way ? ENDING_STOP : ending;
    return g_str_equal(chosen, "back")   ? ENDING_BACK
           : g_str_equal(chosen, "loop") ? ENDING_LOOP
                                         : ENDING_STOP;
}

/* A line that is drawn by hand to end where it began misses by a little. */
static bool comes_round(const Map *map, const RondaVector *points, int32_t count) {
    double gap = rn_distance(points[0], points[count - 1]);
    return count > 1 && (gap == 0 || (count > 3 && gap <= map->cell / 2 &&
                                      gap * 4 < rn_distance(points[count - 2], points[count - 1]) &&
                                      gap * 4 < rn_distance(points[0], points[1])));
}

/* A list of stops is gone through again from its start, and a line is walked back. */
static Ending guess_ending(Map *map, const MapObject *object, int32_t count) {
    if (count > 2 && object->leads_in)
        map_advise(map, IMPORT_GUESSED, "--ends back",
                   _("After the last of its waypoints, an enemy goes on to the first."));
    else if (count > 2)
        map_advise(map, IMPORT_GUESSED, "--ends loop",
                   _("At the end of an open line, an enemy walks back along it."));
    return object->leads_in ? ENDING_LOOP : ENDING_BACK;
}

static void take_properties(Draft *draft, const MapObject *object, const MapProperty *link,
                            RondaElement *node, RondaElement *spawn) {
    const MapLabel *label = &object->label;
    if (object->form == MAP_MARKER && object->rotation != 0)
        draft_set_facing(draft, node, object->rotation);
    for (const MapProperty *property = label->properties; property; property = property->next) {
        bool is_spent = property == link || property->name == object->route_field ||
                        (property->is_link && !words_affirm(property->value));
        if (!is_spent && !map_property_is_hidden(label, property))
            fields_take(draft, object, property, node, spawn, fields_guess(property));
    }
}

/* Adds the node for one more point of a path. */
static RondaElement *add_stop(Draft *draft, const Part *part, RondaElement *last, int32_t point,
                              int32_t number) {
    const MapObject *object = part->object;
    g_autofree char *id = g_strdup_printf("%s.%d", rn_string(part->node, RN_ID), number);
    RondaElement *node = draft_add_node(draft, object, id, object->shape.points[point]);
    draft_link(draft, last, node);
    if (object->stops && object->stops[point])
        take_properties(draft, object->stops[point], NULL, node, NULL);
    return node;
}

/* An enemy that stands on the very first point of its route starts there, and needs no node more.
 */
static bool starts_on_route(const Part *enemy) {
    const Part *route = enemy->next;
    return route && route->role == PART_ROUTE && route->walker == enemy &&
           !route->object->leads_in &&
           rn_distance(enemy->object->position, route->object->position) < 0.5;
}

static void add_route(Draft *draft, Part *part) {
    const MapObject *object = part->object;
    const RondaVector *points = object->shape.points;
    int32_t first = object->leads_in;
    int32_t count = object->shape.count - first;
    bool is_round = comes_round(draft->map, points + first, count);
    count -= is_round;
    Ending ending = object->shape.closed || is_round ? ENDING_LOOP : ending_of(draft->map, part);
    ending = ending ? ending : guess_ending(draft->map, object, count);

    const MapObject *named =
        part->walker && starts_on_route(part->walker) ? part->walker->object : object;
    part->node = draft_add_node(
        draft, named,
        draft_name_of(named,
                      draft_name_of(object, role_is_enemy(object->role) ? "enemy" : "route")),
        points[0]);
    RondaElement *last = part->node;
    int32_t number = 1;
    if (first && rn_distance(points[0], points[1]) >= 0.5)
        last = add_stop(draft, part, last, first, ++number);
    RondaElement *lap_start = last;
    int32_t lap = ending == ENDING_BACK ? 2 * count - 2 : count;
    for (int32_t i = 1; i < lap && map_goes_on(draft->map); i++)
        last = add_stop(draft, part, last, first + (i < count ? i : lap - i), ++number);
    draft_link(draft, last, ending == ENDING_STOP ? last : lap_start);
    bool walker_has_name = part->walker && *part->walker->object->label.name;
    if (*object->label.name && lap > 1 && !walker_has_name)
        draft_set_text(draft, part->node, RN_ROUTE, object->label.name);
}

/* The waypoints from one to the end of its chain, once round, or up to those of another. */
static GPtrArray *trace_chain(Part *head) {
    GPtrArray *chain = g_ptr_array_new();
    for (Part *part = head; part && part->role == PART_WAYPOINT && !part->is_traced;
         part = part->next) {
        part->is_traced = true;
        g_ptr_array_add(chain, part);
    }
    return chain;
}

static void end_chain(Draft *draft, Part *head) {
    Map *map = draft->map;
    g_autoptr(GPtrArray) chain = trace_chain(head);
    Part *last = chain->len ? chain->pdata[chain->len - 1] : NULL;
    if (!last || (last->next && !(head->is_first && last->next == head)))
        return;
    Ending ending = ending_of(map, head);
    if (head->is_unordered)
        roles_explain(map, head->object, IMPORT_NOTHING,
                      _("Joined the waypoints “%s” in the order in which the map lists them."));
    if (!ending && !last->next)
        map_advise(map, IMPORT_GUESSED, "--ends back",
                   _("A chain of waypoints that stops is left as a dead end."));
    else if (!ending && chain->len > 2)
        map_advise(map, IMPORT_GUESSED, "--ends back",
                   _("After the last of its waypoints, an enemy goes on to the first."));
    RondaElement *node = last->node;
    for (int i = (int)chain->len - 2; ending == ENDING_BACK && i > 0; i--) {
        const Part *stop = chain->pdata[i];
        RondaElement *again = draft_add_node(draft, stop->object, NULL, stop->object->position);
        take_properties(draft, stop->object, stop->link, again, NULL);
        draft_link(draft, node, again);
        node = again;
    }
    if (ending)
        draft_link(draft, node, ending == ENDING_STOP ? node : head->node);
}

static void end_chains(Draft *draft, Parts parts) {
    MAP_EACH (Part, part, parts)
        if (part->is_first)
            end_chain(draft, part);
    MAP_EACH (Part, part, parts)
        if (part->role == PART_WAYPOINT && (part->walker || !part->is_led_to))
            end_chain(draft, part);
}

static void start_enemy(Draft *draft, Part *part) {
    MapObject *object = part->object;
    bool is_enemy = part->role == PART_ENEMY || role_is_enemy(object->role) ||
                    words_in(object->label.class) & (SAYS_ENEMY | SAYS_CHARACTER | SAYS_CREATURE);
    draft_spawn(draft, part->node, is_enemy ? object : NULL);
    if (is_enemy && !role_is_enemy(object->role))
        object->role = IMPORT_ENEMY;
    if (!is_enemy && !object->chosen && !roles_is_named_enemy(object))
        map_advise(draft->map, IMPORT_GUESSED, "--take class:NAME=enemy",
                   _("Put an enemy on each route in layer “%s” for which the map had none."),
                   object->layer->label.name);
    for (; part && !part->has_enemy; part = part->next)
        part->has_enemy = true;
}

/* A route that no enemy is led to has one at its head, or in a loop on its first point. */
static void start_enemies(Draft *draft, Parts parts) {
    MAP_EACH (Part, part, parts)
        if (part->role == PART_ENEMY)
            start_enemy(draft, part);
    MAP_EACH (Part, part, parts)
        if (part->role && !part->has_enemy && (!part->is_led_to || part->is_first))
            start_enemy(draft, part);
    MAP_EACH (Part, part, parts)
        if (part->role && !part->has_enemy)
            start_enemy(draft, part);
}

/* A path's nodes follow each other in the level. */
static RondaElement *node_to_go_to(const Part *part) {
    RondaElement *node = part->next ? part->next->node : part->node;
    for (int32_t i = 0;
         i < part->joins_at && rn_symbol(node, RN_NEXT) == rn_symbol(node->next, RN_ID); i++)
        node = node->next;
    return node;
}

static void settle_role(Part *part) {
    MapObject *object = part->object;
    if (part->role == PART_WAYPOINT || part->is_spent ||
        (part->role == PART_ROUTE && !role_is_enemy(object->role)))
        object->role = IMPORT_ROUTE;
    else if (part->role == PART_ENEMY && !role_is_enemy(object->role))
        object->role = IMPORT_ENEMY;
    else if (!part->role && object->role == IMPORT_ROUTE)
        object->role = IMPORT_NOTHING;
    if (part->role == PART_ENEMY && part->next && !part->next->walker)
        part->next->walker = part;
}

void patrols_take(Draft *draft) {
    Parts parts = casting_guess(draft->map);
    MAP_EACH (Part, part, parts)
        settle_role(part);
    MAP_EACH (Part, part, parts)
        if (part->role == PART_ROUTE)
            add_route(draft, part);
        else if (part->role && !starts_on_route(part))
            part->node = draft_add_node(draft, part->object, NULL, part->object->position);
    MAP_EACH (Part, part, parts)
        if (part->role && !part->node)
            part->node = part->next->node;
    MAP_EACH (Part, part, parts)
        if (part->role && !starts_on_route(part) && (part->next || part->role == PART_ENEMY))
            draft_link(draft, part->node, node_to_go_to(part));
    end_chains(draft, parts);
    if (!choices_want_no_enemies(draft->map))
        start_enemies(draft, parts);
    for (PartRole role = PART_ENEMY; role <= PART_ROUTE; role++)
        MAP_EACH (Part, part, parts)
            if (part->role == role)
                take_properties(draft, part->object, part->link, part->node,
                                role == PART_ROUTE && part->walker ? part->walker->node
                                                                   : part->node);
    g_free(parts.items);
}
