/* The patrols of Quake-family maps: monsters, and the path corners that they target.
 *
 * The Dark Mod also has deeds, such as path_wait, which are done wherever the walker is by then.
 * A deed that surely follows a corner joins that corner's node. One that is a choice among several
 * gets a node of its own on the same spot. */
#include "import/corners.h"

#include "base/i18n.h"

enum {
    DEED_RUN_LIMIT = 16, /* Deeds may go round in a circle. */
};

/* An entity as it is reached: a corner or a monster at its own place, a deed at another's. */
typedef struct Visit {
    MapObject *entity;
    const MapObject *place;
    RondaElement *node;
} Visit;

typedef struct Walk {
    Draft *draft;
    bool is_dark_mod;
    GHashTable *steps;  /* The first corner or deed of each name. */
    GHashTable *names;  /* Of all entities. */
    GHashTable *visits; /* A set. */
    GPtrArray *queue;   /* The visits, in the order that they were made. */
} Walk;

bool corners_is_monster(const MapObject *object) {
    const char *class = object->label.class;
    return g_str_has_prefix(class, "monster_") || g_str_has_prefix(class, "atdm:ai_");
}

bool corners_is_corner(const MapObject *object) {
    return g_str_equal(object->label.class, "path_corner");
}

static bool is_deed(const Walk *walk, const MapObject *object) {
    return walk->is_dark_mod && g_str_has_prefix(object->label.class, "path_") &&
           !corners_is_corner(object) && !g_str_equal(object->label.class, "path_flee_point");
}

static bool is_target_key(const Walk *walk, const char *key) {
    if (g_ascii_strncasecmp(key, "target", strlen("target")) != 0)
        return false;
    const char *rest = key + strlen("target");
    return !rest[walk->is_dark_mod ? strspn(rest, "_0123456789") : 0];
}

/* The steps that an entity targets. Whatever else it targets is no path. */
static GPtrArray *successors_of(const Walk *walk, const MapObject *entity) {
    GPtrArray *successors = g_ptr_array_new();
    Map *map = walk->draft->map;
    for (const MapProperty *pair = entity->label.properties; pair; pair = pair->next) {
        if (!is_target_key(walk, pair->name))
            continue;
        MapObject *step = g_hash_table_lookup(walk->steps, pair->value);
        if (step)
            g_ptr_array_add(successors, step);
        else if (*pair->value && !g_str_equal(pair->value, "-") &&
                 !g_hash_table_contains(walk->names, pair->value))
            map_warn(map, map->path, entity->line, _("a %s targets “%s”, which is not in the map"),
                     entity->label.class, pair->value);
    }
    return successors;
}

static guint hash_visit(gconstpointer data) {
    const Visit *visit = data;
    return g_direct_hash(visit->entity) * 31 + g_direct_hash(visit->place);
}

static gboolean are_same_visit(gconstpointer a, gconstpointer b) {
    return ((const Visit *)a)->entity == ((const Visit *)b)->entity &&
           ((const Visit *)a)->place == ((const Visit *)b)->place;
}

static Visit *visit_of(Walk *walk, MapObject *entity, const MapObject *from) {
    Visit wanted = {entity, is_deed(walk, entity) ? from : entity};
    Visit *visit = g_hash_table_lookup(walk->visits, &wanted);
    if (visit)
        return visit;
    visit = g_memdup2(&wanted, sizeof wanted);
    g_hash_table_add(walk->visits, visit);
    g_ptr_array_add(walk->queue, visit);

    /* A monster may share a name with a corner, which is to keep it. */
    const char *name = entity->label.name;
    if (!*name || (g_hash_table_lookup(walk->steps, name) && entity->use == MAP_USED_FOR_ENEMY))
        name = entity->label.class;
    visit->node = draft_add_node(walk->draft, visit->place, name, visit->place->position);
    return visit;
}

static void add_properties(Walk *walk, RondaElement *node, const MapObject *entity) {
    static const char *const used[] = {"classname", "origin", "name", "targetname", NULL};
    for (const MapProperty *pair = entity->label.properties; pair; pair = pair->next)
        if (!g_strv_contains(used, pair->name) &&
            !(is_target_key(walk, pair->name) && g_hash_table_contains(walk->steps, pair->value)))
            draft_add_property(walk->draft, node, pair);
}

static bool has_wait(const RondaElement *node) {
    return rn_value(node, RN_WAIT) || rn_value(node, RN_WAIT_MAX);
}

static double number_of(const MapObject *entity, const char *key) {
    double number = 0;
    map_number(map_property(&entity->label, key), &number);
    return number;
}

/* The game rolls between `wait` and a positive `wait_max`, whichever is the greater. */
static void take_wait(Draft *draft, RondaElement *node, const MapObject *deed) {
    double wait = number_of(deed, "wait");
    double other = number_of(deed, "wait_max") > 0 ? number_of(deed, "wait_max") : wait;
    double least = MIN(wait, other);
    double most = MAX(wait, other);
    if ((least != 0 && !draft_set_number(draft, node, RN_WAIT, least)) ||
        (most > least && !draft_set_number(draft, node, RN_WAIT_MAX, most)))
        map_warn(draft->map, draft->map->path, deed->line, _("the wait of “%s” is out of range"),
                 deed->label.name);
}

/* A turn takes no time, and is to angle 0 if it states none. A look is taken while walking on. */
static void do_deed(Walk *walk, RondaElement *node, MapObject *deed) {
    Draft *draft = walk->draft;
    const char *class = deed->label.class;
    bool turns = g_str_equal(class, "path_turn");
    deed->use = MAP_USED_FOR_ROUTE;
    if (!turns && !g_str_equal(class, "path_wait"))
        draft_add_property(draft, node, &(MapProperty){class, deed->label.name});
    if (g_str_equal(class, "path_lookat"))
        return;
    if (turns || map_property(&deed->label, "angle") || map_property(&deed->label, "rotation"))
        draft_set_facing(draft, node, deed->rotation);
    if (!turns)
        take_wait(draft, node, deed);
}

/* Stated chances take their shares of 1 in turn, while any is left. The rest is split among the
 * targets that state none or, if all do, goes to the likeliest. */
static double weight_of(const GPtrArray *successors, guint index) {
    double left = 1;
    double own = 0;
    double highest = 0;
    guint likeliest = 0;
    guint unstated = 0;
    for (guint i = 0; i < successors->len; i++) {
        double chance = MAX(number_of(successors->pdata[i], "chance"), 0);
        own = i == index ? MIN(chance, left) : own;
        left -= MIN(chance, left);
        unstated += chance == 0;
        likeliest = chance > highest ? i : likeliest;
        highest = MAX(highest, chance);
    }
    if (unstated == successors->len)
        return 1;
    if (number_of(successors->pdata[index], "chance") <= 0)
        own = left / unstated;
    else if (!unstated && index == likeliest)
        own += left;
    return MAX(round(own * 1e6) / 1e6, 1e-6);
}

static void go_on_from(Walk *walk, const Visit *visit) {
    MapObject *last = visit->entity;
    if (is_deed(walk, last))
        do_deed(walk, visit->node, last);
    else
        add_properties(walk, visit->node, last);
    g_autoptr(GPtrArray) successors = successors_of(walk, last);
    for (int run = 0; run < DEED_RUN_LIMIT && successors->len == 1 && !has_wait(visit->node) &&
                      is_deed(walk, successors->pdata[0]);
         run++) {
        last = successors->pdata[0];
        do_deed(walk, visit->node, last);
        g_ptr_array_unref(successors);
        successors = successors_of(walk, last);
    }
    for (guint i = 0; i < successors->len; i++) {
        MapObject *step = successors->pdata[i];
        step->use = MAP_USED_FOR_ROUTE;
        RondaElement *way =
            i ? draft_add_child(walk->draft, visit->node, RN_KIND_BRANCH) : visit->node;
        draft_link(walk->draft, way, visit_of(walk, step, visit->place)->node);
        double weight = successors->len > 1 ? weight_of(successors, i) : 1;
        if (weight != 1)
            draft_set_number(walk->draft, way, RN_WEIGHT, weight);
    }
}

static void index_entities(Walk *walk, Selector *routes) {
    Map *map = walk->draft->map;
    MAP_EACH (MapObject, entity, map->objects) {
        char *name = (char *)entity->label.name;
        g_hash_table_add(walk->names, name);
        bool is_step = routes ? selector_picks(routes, entity)
                              : corners_is_corner(entity) || is_deed(walk, entity);
        if (!is_step || !*name)
            continue;
        if (g_hash_table_contains(walk->steps, name))
            map_warn(map, map->path, entity->line,
                     _("another corner is named “%s” already, and the first counts"), name);
        else
            g_hash_table_insert(walk->steps, name, entity);
    }
}

/* A monster without a path is taken only if a selector picks it, and is then a sentry. */
static void take_monster(Walk *walk, MapObject *monster, bool is_picked) {
    g_autoptr(GPtrArray) successors = successors_of(walk, monster);
    if (!successors->len && !is_picked)
        return;
    guint next = walk->queue->len;
    monster->use = MAP_USED_FOR_ENEMY;
    RondaElement *node = visit_of(walk, monster, monster)->node;
    draft_spawn(walk->draft, node, monster);
    if (!successors->len) {
        draft_link(walk->draft, node, node);
        draft_set_facing(walk->draft, node, monster->rotation);
    }
    for (; next < walk->queue->len && map_goes_on(walk->draft->map); next++)
        go_on_from(walk, walk->queue->pdata[next]);
}

void corners_take(Draft *draft, Selector *routes, Selector *enemies) {
    g_autoptr(GHashTable) steps = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) visits = g_hash_table_new(hash_visit, are_same_visit);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    Walk walk = {draft, draft->map->convention == MAP_DARK_MOD_PATROLS, steps, names, visits,
                 queue};
    index_entities(&walk, routes);
    MAP_EACH (MapObject, entity, draft->map->objects)
        if ((enemies ? selector_picks(enemies, entity) : corners_is_monster(entity)) &&
            g_hash_table_lookup(steps, entity->label.name) != entity)
            take_monster(&walk, entity, enemies != NULL);
}
