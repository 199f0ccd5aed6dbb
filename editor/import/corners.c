/* The patrols of Quake-family maps: monsters, and the path corners that they target.
 *
 * The Dark Mod also has deeds, such as path_wait, which are done wherever the walker is by then.
 * A deed that surely follows a corner joins that corner's node. One that is a choice among several
 * gets a node of its own on the same spot. */
#include "import/corners.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/fields.h"
#include "import/words.h"

enum {
    DEED_RUN_LIMIT = 16, /* Deeds may go round in a circle. */
    HALT_LIMIT = 256,    /* Each costs a search of the paths that lead to it. */
};

/* An entity as it is reached: a corner or a monster at its own place, a deed at another's. */
typedef struct Visit {
    MapObject *entity;
    const MapObject *place;
    RondaElement *node;
    const char *signal;   /* That it halts for, or NULL. */
    RondaElement *onward; /* The node that its links leave: a second one, if it halts. */
    GSList *sources;      /* The visits that lead to it. */
} Visit;

typedef struct Walk {
    Draft *draft;
    bool is_dark_mod;
    GHashTable *steps;   /* The first corner or deed of each name. */
    GHashTable *names;   /* Of all entities. */
    GHashTable *signals; /* By the deed that waits for each. */
    GHashTable *visits;  /* A set. */
    GPtrArray *queue;    /* The visits, in the order that they were made. */
    int halt_count;
    bool has_patrols;
} Walk;

bool corners_is_monster(const MapObject *object) {
    const char *class = object->label.class;
    if (g_str_has_prefix(class, "monster_") || g_str_has_prefix(class, "atdm:ai_"))
        return true;
    return words_mentioned(class) & (SAYS_ENEMY | SAYS_CHARACTER) && !object->is_scenery &&
           !object->height && !(words_in(class) & (SAYS_DECISIVE & ~SAYS_ENEMY)) &&
           !words_include(class, "atdm func trigger target item weapon misc camera cam");
}

bool corners_is_corner(const MapObject *object) {
    const char *class = object->label.class;
    return g_str_equal(class, "path_corner") || words_include(class, "waypoint patrol") ||
           (words_include(class, "path") && words_include(class, "node point") &&
            !words_include(class, "flee"));
}

static bool is_deed(const Walk *walk, const MapObject *object) {
    return walk->is_dark_mod && g_str_has_prefix(object->label.class, "path_") &&
           !corners_is_corner(object) && !g_str_equal(object->label.class, "path_flee_point");
}

static bool is_target_key(const Walk *walk, const char *key) {
    return walk->is_dark_mod ? g_ascii_strncasecmp(key, "target", strlen("target")) == 0
                             : g_ascii_strcasecmp(key, "target") == 0;
}

static bool is_of(const MapObject *entity, const char *class) {
    return g_str_equal(entity->label.class, class);
}

static double number_of(const MapObject *entity, const char *key, double otherwise) {
    map_number(map_property(&entity->label, key), &otherwise);
    return otherwise;
}

/* The steps that an entity targets. Whatever else it targets is no path. */
static GPtrArray *successors_of(const Walk *walk, const MapObject *entity) {
    GPtrArray *successors = g_ptr_array_new();
    Map *map = walk->draft->map;
    if (entity->role == IMPORT_SENTRY || (walk->is_dark_mod && !number_of(entity, "patrol", 1)))
        return successors;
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
    if (!*name || (g_hash_table_lookup(walk->steps, name) && role_is_enemy(entity->role)))
        name = entity->label.class;
    visit->node = draft_add_node(walk->draft, visit->place, name, visit->place->position);
    visit->onward = visit->node;
    return visit;
}

static void free_visit(gpointer visit) {
    g_slist_free(((Visit *)visit)->sources);
    g_free(visit);
}

/* Quake's monsters pass a corner whatever its `wait`, and Quake II's stand there. */
static bool waits_at_corner(Walk *walk, const RondaElement *node, const MapProperty *pair) {
    Map *map = walk->draft->map;
    double wait = 0;
    if (walk->is_dark_mod || rn_flag(node, RN_SPAWN) ||
        g_ascii_strcasecmp(pair->name, "wait") != 0 || !map_number(pair->value, &wait) ||
        wait <= 0 || choices_for_field(map, pair->name, &(RnAttribute){0}, &(double){0}))
        return false;
    if (map->game != QUAKE_1)
        map_advise(map, IMPORT_GUESSED, "--field wait=property",
                   _("Let monsters wait at corners, as in Quake II."));
    else
        map_advise(map, IMPORT_GUESSED, "--field wait=wait",
                   _("Let monsters pass corners without waiting, as in Quake."));
    return map->game != QUAKE_1;
}

static void add_properties(Walk *walk, RondaElement *node, const MapObject *entity) {
    static const char *const used[] = {"classname", "origin", "name", "targetname", NULL};
    for (const MapProperty *pair = entity->label.properties; pair; pair = pair->next)
        if (!g_strv_contains(used, pair->name) &&
            !(is_target_key(walk, pair->name) && g_hash_table_contains(walk->steps, pair->value)))
            fields_take(walk->draft, entity, pair, node, node,
                        waits_at_corner(walk, node, pair) ? RN_WAIT : RN_ATTRIBUTE_COUNT);
}

static bool has_wait(const RondaElement *node) {
    return rn_value(node, RN_WAIT) || rn_value(node, RN_WAIT_MAX);
}

/* The game rolls between `wait` and a positive `wait_max`, whichever is the greater. */
static void take_wait(Draft *draft, RondaElement *node, const MapObject *deed) {
    double wait = number_of(deed, "wait", 0);
    double other = number_of(deed, "wait_max", 0) > 0 ? number_of(deed, "wait_max", 0) : wait;
    double least = MIN(wait, other);
    double most = MAX(wait, other);
    if ((least != 0 && !draft_set_number(draft, node, RN_WAIT, least)) ||
        (most > least && !draft_set_number(draft, node, RN_WAIT_MAX, most)))
        map_warn(draft->map, draft->map->path, deed->line, _("the wait of “%s” is out of range"),
                 deed->label.name);
}

/* The signal has the deed's name. It wakes an enemy that has not set out yet. Further on, the route
 * ends here, and the signal orders the enemy onto the rest of it. */
static void wait_for_trigger(Walk *walk, Visit *visit, const MapObject *deed) {
    Draft *draft = walk->draft;
    bool halts = !rn_flag(visit->node, RN_SPAWN) || rn_value(visit->node, RN_WAKE_ON);
    g_autoptr(GPtrArray) successors = successors_of(walk, deed);
    if (halts && !successors->len)
        return;
    if (halts && walk->halt_count++ >= HALT_LIMIT) {
        map_warn(draft->map, draft->map->path, deed->line,
                 _("in the game an enemy waits at “%s” for a trigger; here it walks on"),
                 deed->label.name);
        return;
    }
    RondaElement *signal = g_hash_table_lookup(walk->signals, deed);
    if (!signal) {
        signal = draft_add(draft, RN_KIND_SIGNAL, deed->label.name);
        draft_set_number(draft, signal, RN_GAME_SENDS, true);
        g_hash_table_insert(walk->signals, (gpointer)deed, signal);
    }
    if (halts)
        visit->signal = rn_string(signal, RN_ID);
    else
        draft_set_text(draft, visit->node, RN_WAKE_ON, rn_string(signal, RN_ID));
}

/* One order for each enemy whose path leads to the halt. */
static void order_onward(Walk *walk, Visit *halt) {
    Draft *draft = walk->draft;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_hash_table_add(seen, halt);
    g_ptr_array_add(found, halt);
    for (guint i = 0; i < found->len && map_goes_on(draft->map); i++) {
        const Visit *visit = found->pdata[i];
        for (const GSList *source = visit->sources; source; source = source->next)
            if (g_hash_table_add(seen, source->data))
                g_ptr_array_add(found, source->data);
        if (!rn_flag(visit->node, RN_SPAWN))
            continue;
        const char *who = rn_string(visit->node, RN_ID);
        RondaElement *order =
            draft_add(draft, RN_KIND_ORDER, map_printf(draft->map, "%s.%s", halt->signal, who));
        draft_set_text(draft, order, RN_ON_SIGNAL, halt->signal);
        draft_set_text(draft, order, RN_WHO, who);
        draft_set_text(draft, order, RN_DO, "route");
        draft_set_text(draft, order, RN_DESTINATION, rn_string(halt->onward, RN_ID));
    }
}

/* Each reads only some keys, as in the game. A turn takes no time, and is to angle 0 if it states
 * none. A look is taken while walking on. */
static void do_deed(Walk *walk, Visit *visit, MapObject *deed) {
    static const char *const waiting[] = {"path_wait", "path_sit", "path_cycleanim", NULL};
    Draft *draft = walk->draft;
    RondaElement *node = visit->node;
    bool turns = is_of(deed, "path_turn");
    bool waits = g_strv_contains(waiting, deed->label.class);
    bool may_turn = waits || is_of(deed, "path_anim") || is_of(deed, "path_sleep");
    deed->role = IMPORT_ROUTE;
    if (!turns && !is_of(deed, "path_wait"))
        draft_add_property(draft, node, &(MapProperty){deed->label.class, deed->label.name});
    if (turns || (may_turn && map_property(&deed->label, "angle")))
        draft_set_facing(draft, node, -number_of(deed, "angle", 0));
    if (is_of(deed, "path_sit") && map_property(&deed->label, "sit_down_angle"))
        draft_set_facing(draft, node, -number_of(deed, "sit_down_angle", 0));
    if (waits)
        take_wait(draft, node, deed);
    if (is_of(deed, "path_waitfortrigger") || (is_of(deed, "path_cycleanim") && !has_wait(node)))
        wait_for_trigger(walk, visit, deed);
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
        double chance = MAX(number_of(successors->pdata[i], "chance", 0), 0);
        own = i == index ? MIN(chance, left) : own;
        left -= MIN(chance, left);
        unstated += chance == 0;
        likeliest = chance > highest ? i : likeliest;
        highest = MAX(highest, chance);
    }
    if (unstated == successors->len)
        return 1;
    if (number_of(successors->pdata[index], "chance", 0) <= 0)
        own = left / unstated;
    else if (!unstated && index == likeliest)
        own += left;
    return MAX(round(own * 1e6) / 1e6, 1e-6);
}

static void go_on_from(Walk *walk, Visit *visit) {
    MapObject *last = visit->entity;
    if (is_deed(walk, last))
        do_deed(walk, visit, last);
    else
        add_properties(walk, visit->node, last);
    g_autoptr(GPtrArray) successors = successors_of(walk, last);
    for (int run = 0; run < DEED_RUN_LIMIT && successors->len == 1 && !has_wait(visit->node) &&
                      !visit->signal && is_deed(walk, successors->pdata[0]);
         run++) {
        last = successors->pdata[0];
        do_deed(walk, visit, last);
        g_ptr_array_unref(successors);
        successors = successors_of(walk, last);
    }
    /* Where a path ends, the enemy stands. */
    if (!successors->len || visit->signal)
        draft_link(walk->draft, visit->node, visit->node);
    if (successors->len && visit->signal)
        visit->onward =
            draft_add_node(walk->draft, visit->place, last->label.name, visit->place->position);
    if (role_is_enemy(visit->entity->role) && !rn_value(visit->node, RN_FACING) &&
        (!successors->len || has_wait(visit->node) || rn_value(visit->node, RN_WAKE_ON)))
        draft_set_facing(walk->draft, visit->node, visit->entity->rotation);
    for (guint i = 0; i < successors->len; i++) {
        MapObject *step = successors->pdata[i];
        step->role = IMPORT_ROUTE;
        RondaElement *way =
            i ? draft_add_child(walk->draft, visit->onward, RN_KIND_BRANCH) : visit->onward;
        Visit *next = visit_of(walk, step, visit->place);
        next->sources = g_slist_prepend(next->sources, visit);
        draft_link(walk->draft, way, next->node);
        double weight = successors->len > 1 ? weight_of(successors, i) : 1;
        if (weight != 1)
            draft_set_number(walk->draft, way, RN_WEIGHT, weight);
    }
}

static bool leaves_guess(const Map *map, const MapObject *entity, ImportRole role) {
    return !entity->chosen && choices_leave_guess(map, role);
}

static void index_entities(Walk *walk) {
    Map *map = walk->draft->map;
    MAP_EACH (MapObject, entity, map->objects) {
        char *name = (char *)entity->label.name;
        g_hash_table_add(walk->names, name);
        entity->chosen = choices_for(map, entity->layer, &entity->label).role;
        bool is_step = entity->chosen == IMPORT_ROUTE ||
                       (leaves_guess(map, entity, IMPORT_ROUTE) &&
                        (corners_is_corner(entity) || is_deed(walk, entity)));
        if (!is_step || !*name)
            continue;
        if (g_hash_table_contains(walk->steps, name))
            map_warn(map, map->path, entity->line,
                     _("another corner is named “%s” already, and the first counts"), name);
        else
            g_hash_table_insert(walk->steps, name, entity);
    }
}

static bool has_path(const Walk *walk, const MapObject *monster) {
    for (const MapProperty *pair = monster->label.properties; pair; pair = pair->next)
        if (is_target_key(walk, pair->name) && g_hash_table_contains(walk->steps, pair->value))
            return true;
    return false;
}

/* Beside patrols, a monster that has no path is taken only if it is chosen. It is a sentry. */
static void take_monster(Walk *walk, MapObject *monster) {
    if (walk->has_patrols && !has_path(walk, monster) && !monster->chosen) {
        g_ptr_array_unref(successors_of(walk, monster)); /* For its warnings. */
        return;
    }
    guint next = walk->queue->len;
    monster->role = monster->chosen ? monster->chosen : IMPORT_ENEMY;
    draft_spawn(walk->draft, visit_of(walk, monster, monster)->node, monster);
    for (; next < walk->queue->len && map_goes_on(walk->draft->map); next++)
        go_on_from(walk, walk->queue->pdata[next]);
}

static ImportRole role_of_fixture(const MapObject *entity) {
    ImportRole role = entity->chosen;
    unsigned says = words_in(entity->label.class) & ~SAYS_NOTHING;
    if (!role && (is_of(entity, "info_player_start") || (says & ~SAYS_START) == SAYS_PLAYER))
        return IMPORT_START;
    if (!role && entity->shape.count) /* Only doors have outlines. */
        return IMPORT_DOOR;
    bool fits = role == IMPORT_START || role == IMPORT_GOAL || role == IMPORT_DOOR;
    return fits || (role == IMPORT_WALL && entity->shape.count) ? role : IMPORT_UNDECIDED;
}

void corners_take(Draft *draft) {
    Map *map = draft->map;
    g_autoptr(GHashTable) steps = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) signals = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) visits = g_hash_table_new(hash_visit, are_same_visit);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(free_visit);
    Walk walk = {draft, map->convention == MAP_DARK_MOD_PATROLS, steps, names, signals, visits,
                 queue};
    index_entities(&walk);
    MAP_EACH (MapObject, entity, map->objects)
        walk.has_patrols |= corners_is_monster(entity) && has_path(&walk, entity);
    MAP_EACH (MapObject, entity, map->objects) {
        bool is_monster = role_is_enemy(entity->chosen) ||
                          (leaves_guess(map, entity, IMPORT_ENEMY) && corners_is_monster(entity));
        if (is_monster && g_hash_table_lookup(steps, entity->label.name) != entity)
            take_monster(&walk, entity);
        else if (!entity->role)
            entity->role = role_of_fixture(entity);
    }
    for (guint i = 0; i < queue->len; i++)
        if (((Visit *)queue->pdata[i])->onward != ((Visit *)queue->pdata[i])->node)
            order_onward(&walk, queue->pdata[i]);
    /* The Dark Mod's enemies find their own way from corner to corner. */
    if (walk.is_dark_mod && queue->len)
        draft_set_text(draft, draft_defaults(draft), RN_LINK, "path");
}
