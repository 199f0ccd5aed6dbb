/* The map's patrols in a refresh. A route is taken or left whole, and only when that is asked for.
 */
#include "import/refresh/parts.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "level/elements.h"

/* A level's routes as they stand. */
typedef struct Routes {
    RondaLevel *level;
    RnArena arena;
    RnGraph graph;
    int32_t *ranks; /* For each node, its place among those of its route. */
} Routes;

static void routes_build(Routes *routes, RondaLevel *level) {
    *routes = (Routes){level, {.allocator = glib_allocator}};
    rn_graph_build(&routes->graph, &routes->arena, level);
    routes->ranks = rn_new(&routes->arena, int32_t, routes->graph.node_count + 1);
    for (int32_t i = 0; i < routes->graph.node_count; i++)
        if (routes->graph.nodes[i].next_member != RN_NONE)
            routes->ranks[routes->graph.nodes[i].next_member] = routes->ranks[i] + 1;
}

static void routes_clear(Routes *routes) {
    rn_arena_free(&routes->arena);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Routes, routes_clear)

#define EACH_NODE(i, all, route)                                                                   \
    for (int32_t i = (all)->graph.routes[route].first; i != RN_NONE;                               \
         i = (all)->graph.nodes[i].next_member)

/* Ids are numbered anew when the map gains an enemy, and routes are named for them. */
static bool is_name(RnAttribute attribute) {
    return attribute == RN_ID || attribute == RN_NEXT || attribute == RN_ROUTE;
}

static Digest digest_of(const Routes *routes, int32_t route) {
    uint64_t hash = 0;
    EACH_NODE (i, routes, route) {
        const RnNode *node = &routes->graph.nodes[i];
        hash = refresh_hash(hash, routes->level, node->element, is_name);
        for (int32_t link = node->first_link; link < node->first_link + node->link_count; link++)
            hash = rn_hash_word(hash, (uint64_t)routes->ranks[routes->graph.links[link].to]);
    }
    return refresh_digest(hash);
}

static RondaElement *first_node(const Routes *routes, int32_t route) {
    return routes->graph.nodes[routes->graph.routes[route].first].element;
}

/* An object without an id is known by its name, or else by where it is. */
static char *origin_of(const MapObject *object) {
    if (*object->key || *object->label.name)
        return g_strconcat("object-", *object->key ? object->key : object->label.name, NULL);
    return g_strdup_printf("at-%.0f,%.0f", object->position.x, object->position.y);
}

void refresh_remember_routes(Draft *draft) {
    g_auto(Routes) routes;
    routes_build(&routes, draft->level);
    g_autoptr(GHashTable) origins = g_hash_table_new(g_str_hash, g_str_equal);
    RondaElement *source = rn_level_first(draft->level, RN_KIND_SOURCE);
    for (int32_t i = 0; i < routes.graph.route_count; i++) {
        g_autofree char *origin =
            origin_of(draft->node_objects.items[routes.graph.routes[i].first]);
        RondaElement *record = draft_add_child(draft, source, RN_KIND_IMPORTED_ROUTE);
        rn_set_string(draft->level, record, RN_ORIGIN, draft_id(draft->level, origins, origin));
        rn_set_string(draft->level, record, RN_IMPORTED_NODE, id_of(first_node(&routes, i)));
        rn_set_string(draft->level, record, RN_DIGEST, digest_of(&routes, i).text);
    }
}

/* One of the map's routes, with its record. */
typedef struct Addition {
    int32_t route;
    RondaElement *record;
} Addition;

typedef struct RouteMerge {
    const Refresh *refresh;
    Routes own;
    Routes fresh;
    GHashTable *records;  /* The old ones by origin, until the map's route of that origin is met. */
    GHashTable *recorded; /* The ids of the nodes that they name. */
    GHashTable *nodes;    /* From each id in the level to its node's index plus one. */
    GArray *removed;      /* Routes of the level. */
    RN_ARRAY(Addition) replacing; /* These have first pick of the ids. */
    RN_ARRAY(Addition) new;
    bool takes_changes;
    int new_count, changed_count, gone_count;
} RouteMerge;

/* The level's route that has the node which a record names, or RN_NONE. */
static int32_t own_route(const RouteMerge *merge, const RondaElement *record) {
    int32_t node =
        GPOINTER_TO_INT(g_hash_table_lookup(merge->nodes, text_of(record, RN_IMPORTED_NODE))) - 1;
    return node == RN_NONE ? RN_NONE : merge->own.graph.nodes[node].route;
}

/* Whether the level's route is as it was imported, and so is the map's to change. */
static bool give_up(RouteMerge *merge, const RondaElement *record) {
    int32_t route = own_route(merge, record);
    bool is_untouched = route != RN_NONE &&
                        g_str_equal(digest_of(&merge->own, route).text, text_of(record, RN_DIGEST));
    if (is_untouched)
        g_array_append_val(merge->removed, route);
    else
        map_warn(
            merge->refresh->map, merge->refresh->map->path, 0,
            _("the route of “%s” has changed both here and in the map, and stays as it is here"),
            text_of(record, RN_IMPORTED_NODE));
    return is_untouched;
}

/* `record` is the new one, which stays, goes, or is made the old one again. */
static void weigh(RouteMerge *merge, RondaElement *record, int32_t route) {
    RondaLevel *level = merge->refresh->level;
    const RondaElement *old = g_hash_table_lookup(merge->records, text_of(record, RN_ORIGIN));
    g_hash_table_remove(merge->records, text_of(record, RN_ORIGIN));
    /* A level from before routes were recorded has them under the same ids. */
    if (!old && own_route(merge, record) != RN_NONE &&
        !g_hash_table_contains(merge->recorded, text_of(record, RN_IMPORTED_NODE)))
        return;
    bool differs = !old || !g_str_equal(text_of(old, RN_DIGEST), text_of(record, RN_DIGEST));
    merge->new_count += !old;
    merge->changed_count += old && differs;
    if (old)
        refresh_copy_value(level, record, RN_IMPORTED_NODE, rn_value(old, RN_IMPORTED_NODE));
    if (merge->takes_changes && !old)
        array_push(&merge->new, (Addition){route, record});
    else if (merge->takes_changes && differs && give_up(merge, old))
        array_push(&merge->replacing, (Addition){route, record});
    else if (!merge->takes_changes && old)
        refresh_copy_value(level, record, RN_DIGEST, rn_value(old, RN_DIGEST));
    else if (!merge->takes_changes)
        rn_element_detach(record);
}

/* What a node names and the level lacks comes with it. */
static void bring_along(const Refresh *refresh, RnKind kind, const char *id) {
    const RondaElement *needed = id ? rn_level_find(refresh->fresh, kind, id) : NULL;
    if (needed && !rn_level_find(refresh->level, kind, id))
        refresh_add_copy(refresh->level, needed);
}

static void add_route(RouteMerge *merge, int32_t route, RondaElement *record, GHashTable *ids) {
    RondaLevel *level = merge->refresh->level;
    g_autoptr(GHashTable) renamed = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_NODE (i, &merge->fresh, route) {
        const char *id = id_of(merge->fresh.graph.nodes[i].element);
        bool keeps_id = i == merge->fresh.graph.routes[route].first;
        g_hash_table_insert(
            renamed, (char *)id,
            (char *)draft_id(level, ids, keeps_id ? text_of(record, RN_IMPORTED_NODE) : id));
    }
    EACH_NODE (i, &merge->fresh, route) {
        RondaElement *node = refresh_add_copy(level, merge->fresh.graph.nodes[i].element);
        if (g_strcmp0(rn_string(node, RN_ROUTE), id_of(node)) == 0)
            rn_set_string(level, node, RN_ROUTE, g_hash_table_lookup(renamed, id_of(node)));
        rn_set_string(level, node, RN_ID, g_hash_table_lookup(renamed, id_of(node)));
        EACH_WITHIN (way, node)
            if (rn_value(way, RN_NEXT))
                rn_set_string(level, way, RN_NEXT,
                              g_hash_table_lookup(renamed, rn_string(way, RN_NEXT)));
        bring_along(merge->refresh, RN_KIND_ENEMY_TYPE, rn_string(node, RN_ENEMY));
        bring_along(merge->refresh, RN_KIND_SIGNAL, rn_string(node, RN_WAKE_ON));
        RN_EACH (gap, merge->refresh->fresh, RN_KIND_GAP)
            if (rn_same(rn_value(gap, RN_POINTS)->points[0], rn_position(node)))
                bring_along(merge->refresh, RN_KIND_GAP, id_of(gap));
    }
    rn_set_string(level, record, RN_IMPORTED_NODE,
                  g_hash_table_lookup(renamed, id_of(first_node(&merge->fresh, route))));
}

/* An import names an order for its signal and its enemy. */
static bool is_imported_order(const RondaElement *order) {
    g_autofree char *id =
        g_strdup_printf("%s.%s", text_of(order, RN_ON_SIGNAL), text_of(order, RN_WHO));
    return g_str_has_prefix(text_of(order, RN_ID), id);
}

static bool has_nodes_of(GHashTable *ids, const RondaElement *order) {
    return g_hash_table_contains(ids, text_of(order, RN_WHO)) &&
           g_hash_table_contains(ids, text_of(order, RN_DESTINATION));
}

/* The orders that join the parts of a path come and go with them. */
static void follow_with_orders(const RouteMerge *merge, GHashTable *kept_ids, GHashTable *ids) {
    const Refresh *refresh = merge->refresh;
    g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func((GDestroyNotify)refresh_remove);
    RN_EACH (order, refresh->level, RN_KIND_ORDER)
        if (is_imported_order(order) && !has_nodes_of(kept_ids, order))
            g_ptr_array_add(gone, order);
    g_ptr_array_set_size(gone, 0);
    RN_EACH (order, refresh->fresh, RN_KIND_ORDER)
        if (has_nodes_of(ids, order) && !has_nodes_of(kept_ids, order)) {
            refresh_add_copy(refresh->level, order);
            bring_along(refresh, RN_KIND_SIGNAL, rn_string(order, RN_ON_SIGNAL));
        }
}

static GHashTable *node_ids_of(const RondaLevel *level) {
    GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (node, level, RN_KIND_NODE)
        g_hash_table_insert(ids, (char *)id_of(node), NULL);
    return ids;
}

static void carry_out(RouteMerge *merge) {
    for (guint i = 0; i < merge->removed->len; i++)
        EACH_NODE (node, &merge->own, g_array_index(merge->removed, int32_t, i))
            if (merge->own.graph.nodes[node].element->parent)
                refresh_remove(merge->own.graph.nodes[node].element);
    g_autoptr(GHashTable) kept_ids = node_ids_of(merge->refresh->level);
    g_autoptr(GHashTable) ids = node_ids_of(merge->refresh->level);
    MAP_EACH (Addition, each, merge->replacing)
        add_route(merge, each->route, each->record, ids);
    MAP_EACH (Addition, each, merge->new)
        add_route(merge, each->route, each->record, ids);
    if (merge->takes_changes)
        follow_with_orders(merge, kept_ids, ids);
}

static void report(const RouteMerge *merge) {
    Map *map = merge->refresh->map;
    int count = merge->new_count + merge->changed_count + merge->gone_count;
    map->import->offered_patrols = merge->takes_changes ? 0 : count;
    if (count && merge->takes_changes)
        map_note(map, IMPORT_TOTAL, _("Patrols new in the map: %d. Changed: %d. Gone: %d."),
                 merge->new_count, merge->changed_count, merge->gone_count);
    else if (count)
        map_advise(map, IMPORT_LEFT, "--patrols",
                   _("Left the changes to the map's patrols. New: %d. Changed: %d. Gone: %d."),
                   merge->new_count, merge->changed_count, merge->gone_count);
}

void refresh_routes(const Refresh *refresh, bool takes_changes) {
    g_autoptr(GHashTable) records = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) recorded = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) nodes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(int32_t));
    RouteMerge merge = {refresh,        .records = records, .recorded = recorded,
                        .nodes = nodes, .removed = removed, .takes_changes = takes_changes};
    routes_build(&merge.own, refresh->level);
    routes_build(&merge.fresh, refresh->fresh);
    for (int32_t i = merge.own.graph.node_count - 1; i >= 0; i--)
        g_hash_table_insert(nodes, (char *)id_of(merge.own.graph.nodes[i].element),
                            GINT_TO_POINTER(i + 1));
    RN_EACH_CHILD (old, refresh->old_source, RN_KIND_IMPORTED_ROUTE) {
        g_hash_table_insert(records, (char *)text_of(old, RN_ORIGIN), old);
        g_hash_table_add(recorded, (char *)text_of(old, RN_IMPORTED_NODE));
    }

    RondaElement *next = rn_element_child(refresh->source, RN_KIND_IMPORTED_ROUTE);
    for (int32_t route = 0; next; route++) {
        RondaElement *record = next;
        next = rn_element_next(record);
        weigh(&merge, record, route);
    }
    RN_EACH_CHILD (old, refresh->old_source, RN_KIND_IMPORTED_ROUTE) {
        if (g_hash_table_lookup(records, text_of(old, RN_ORIGIN)) != old ||
            own_route(&merge, old) == RN_NONE)
            continue;
        merge.gone_count++;
        if (takes_changes)
            give_up(&merge, old);
        else
            rn_element_attach(rn_element_copy(refresh->level, old), refresh->source,
                              refresh->source->last_child);
    }
    carry_out(&merge);
    report(&merge);
    g_free(merge.replacing.items);
    g_free(merge.new.items);
    routes_clear(&merge.own);
    routes_clear(&merge.fresh);
}
