/* The report of an import: what it took, from where, and what it left. */
#include "import/summary.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/corners.h"
#include "import/words.h"

enum {
    LISTED_CLASS_LIMIT = 30,
};

/* Things of one category that were left in a layer. */
typedef struct Leftover {
    Category like;
    int count;
} Leftover;

/* What became of the layers of one name: an LDtk world has a set of them for each level. */
typedef struct Tally {
    const char *name;
    int enemies;
    int routes;
    int walls;
    int wall_cells;
    int other_cells;
    int left_count;
    GHashTable *left; /* Leftover by selector. */
} Tally;

static void free_tally(gpointer tally) {
    g_hash_table_unref(((Tally *)tally)->left);
    g_free(tally);
}

static int compare_counts(gconstpointer first, gconstpointer second) {
    const Leftover *a = first;
    const Leftover *b = second;
    return a->count != b->count ? b->count - a->count : strcmp(a->like.name, b->like.name);
}

static char *list_classes(GHashTable *left) {
    g_autoptr(GList) counts = g_list_sort(g_hash_table_get_values(left), compare_counts);
    GString *list = g_string_new(NULL);
    GList *item = counts;
    for (int i = 0; item && i < LISTED_CLASS_LIMIT; i++, item = item->next) {
        const Leftover *each = item->data;
        g_string_append_printf(list, "%s%s (%d)", i ? ", " : "",
                               each->like.is_layer ? _("unnamed") : each->like.name, each->count);
    }
    return g_string_free(g_string_append(list, item ? ", …" : ""), FALSE);
}

static unsigned mentions_of(const MapLabel *label) {
    unsigned says = words_mentioned(label->class) | words_mentioned(label->name);
    for (const MapProperty *each = label->properties; each; each = each->next)
        says |=
            words_affirm(each->value) ? words_mentioned(each->name) & (SAYS_ENEMY | SAYS_ROUTE) : 0;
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
    bool is_someone = says & (SAYS_CREATURE | SAYS_CHARACTER) || (says & SAYS_START && !is_other);
    return says & SAYS_ENEMY || is_someone ? IMPORT_ENEMY : IMPORT_NOTHING;
}

bool summary_doubts(const Map *map, const MapObject *object) {
    if (object->role > IMPORT_NOTHING || object->chosen)
        return false;
    return map->convention ? corners_is_monster(object) : semblance_of(object) != IMPORT_NOTHING;
}

static void look_at_left(Map *map, const MapObject *object, Category like) {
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
    else if (map->convention == MAP_DARK_MOD_PATROLS &&
             g_str_has_prefix(like.name, "atdm:mover_door"))
        map_advise(map, IMPORT_LEFT, NULL,
                   _("Left the doors that are models, since the map does not give their size."));
}

/* A field such as `patrolRadius` tells of walking that an enemy without a route will not do. */
static void look_at_sentry(Map *map, const MapObject *object) {
    for (const MapProperty *each = object->label.properties; each; each = each->next)
        if (words_mentioned(each->name) & SAYS_ROUTE && words_affirm(each->value) &&
            !words_include(each->name, "file image sprite texture asset script sound"))
            map_advise(map, IMPORT_DOUBT, NULL,
                       _("“%s” stands still: its field “%s” gave no route."),
                       selector_category(map, object).name, each->name);
}

static void count_object(Map *map, Tally *tally, const MapObject *object) {
    tally->enemies += role_is_enemy(object->role);
    tally->routes += object->role == IMPORT_ROUTE;
    tally->walls += object->role == IMPORT_WALL || object->role == IMPORT_PLATFORM;
    if (object->role > IMPORT_NOTHING || object->is_art)
        return;
    Category like = selector_category(map, object);
    Leftover *left = g_hash_table_lookup(tally->left, like.selector);
    if (!left) {
        left = g_memdup2(&(Leftover){like}, sizeof *left);
        g_hash_table_insert(tally->left, (char *)like.selector, left);
    }
    left->count++;
    tally->left_count++;
    look_at_left(map, object, like);
}

static void count_cells(Map *map, Tally *tally, const MapLayer *layer, const MapLayer **seen_in) {
    unsigned layer_says = words_mentioned(layer->label.name) & (SAYS_ENEMY | SAYS_ROUTE);
    MAP_EACH (MapCell, cell, layer->cells) {
        tally->wall_cells += cell->role == IMPORT_WALL || cell->role == IMPORT_PLATFORM;
        tally->other_cells += cell->role <= IMPORT_NOTHING;
        if (cell->role > IMPORT_NOTHING || seen_in[cell->tile] == layer)
            continue;
        seen_in[cell->tile] = layer;
        const MapLabel *label = &map->tiles.items[cell->tile]->label;
        unsigned says = mentions_of(label) | layer_says;
        if (says & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CREATURE) &&
            !choices_for(map, layer, label).role)
            point_out(map, selector_tile_category(map, layer, label),
                      says & SAYS_ROUTE ? IMPORT_ROUTE : IMPORT_ENEMY);
    }
}

static void say_patrols(Map *map, const Tally *tally) {
    int count = tally->enemies;
    if (count)
        map_note(
            map, IMPORT_TOOK,
            ngettext("Took %d enemy from layer “%s”.", "Took %d enemies from layer “%s”.", count),
            count, tally->name);
    count = tally->routes;
    if (count)
        map_note(map, IMPORT_TOOK,
                 ngettext("Took %d path or waypoint from layer “%s”.",
                          "Took %d paths or waypoints from layer “%s”.", count),
                 count, tally->name);
}

static void say_walls(Map *map, const Tally *tally) {
    int count = tally->walls;
    if (count)
        map_note(map, IMPORT_TOOK,
                 ngettext("Took walls from %d object in layer “%s”.",
                          "Took walls from %d objects in layer “%s”.", count),
                 count, tally->name);
    count = tally->wall_cells;
    if (count)
        map_note(map, IMPORT_TOOK,
                 ngettext("Took walls from %d tile in layer “%s”.",
                          "Took walls from %d tiles in layer “%s”.", count),
                 count, tally->name);
}

static void say_left(Map *map, const GPtrArray *tallies) {
    g_autoptr(GString) without_walls = g_string_new(NULL);
    const char *first_without = NULL;
    guint last_with_left = 0;
    for (guint i = 0; i < tallies->len; i++)
        last_with_left = ((const Tally *)tallies->pdata[i])->left_count ? i : last_with_left;
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        g_autofree char *classes = list_classes(tally->left);
        int count = tally->left_count;
        if (count)
            map_advise(map, IMPORT_LEFT, i == last_with_left ? "--take class:NAME=ROLE" : NULL,
                       ngettext("Left %d object in layer “%s”: %s.",
                                "Left %d objects in layer “%s”: %s.", count),
                       count, tally->name, classes);
        if (!tally->other_cells || tally->wall_cells)
            continue;
        g_string_append_printf(without_walls, "%s“%s”", first_without ? ", " : "", tally->name);
        first_without = first_without ? first_without : tally->name;
    }
    if (first_without)
        map_advise(map, IMPORT_LEFT, "--take layer:NAME=wall",
                   _("Took no walls from the tiles in %s."), without_walls->str);
}

static void say_totals(Draft *draft) {
    Map *map = draft->map;
    int patrols = 0;
    int sentries = 0;
    const MapObject **object = draft->node_objects.items;
    RN_EACH (node, draft->level, RN_KIND_NODE) {
        bool stands = rn_symbol(node, RN_NEXT) == rn_symbol(node, RN_ID);
        if (rn_flag(node, RN_SPAWN))
            *(stands ? &sentries : &patrols) += 1;
        if (stands && role_is_enemy((*object)->role) && !(*object)->chosen && !map->convention)
            look_at_sentry(map, *object);
        object++;
    }
    map_note(map, IMPORT_TOTAL, _("Enemies with a patrol: %d. Sentries: %d. Nodes: %d. Walls: %d."),
             patrols, sentries, draft->counts[RN_KIND_NODE], draft->counts[RN_KIND_WALL]);
    int starts = rn_level_first(draft->level, RN_KIND_INTRUDER) != NULL;
    const int *counts = draft->counts;
    if (starts + counts[RN_KIND_DOOR] + counts[RN_KIND_GOAL] + counts[RN_KIND_AREA])
        map_note(map, IMPORT_TOTAL,
                 _("Player's starts: %d. Goals: %d. Doors: %d. Ladders and water: %d."), starts,
                 counts[RN_KIND_GOAL], counts[RN_KIND_DOOR], counts[RN_KIND_AREA]);
    if (!patrols && !sentries && choices_leave_guess(map, IMPORT_ENEMY))
        map_advise(map, IMPORT_DOUBT, "--take class:NAME=enemy", _("Found no enemies."));
    if (!counts[RN_KIND_WALL] && !map->convention && choices_leave_guess(map, IMPORT_WALL))
        map_advise(map, IMPORT_DOUBT, "--take layer:NAME=wall", _("Found no walls."));
}

void summary_write(Draft *draft, bool is_refresh) {
    Map *map = draft->map;
    if (!is_refresh)
        say_totals(draft);
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(free_tally);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree const MapLayer **seen_in = g_new0(const MapLayer *, map->tiles.count + 1);
    MAP_EACH (MapLayer *, layer, map->layers) {
        const char *name = (*layer)->label.name;
        Tally *tally = g_hash_table_lookup(by_name, name);
        if (!tally) {
            tally = g_new0(Tally, 1);
            tally->name = name;
            tally->left = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
            g_ptr_array_add(tallies, tally);
            g_hash_table_insert(by_name, (char *)name, tally);
        }
        count_cells(map, tally, *layer, seen_in);
    }
    MAP_EACH (MapObject, object, map->objects)
        count_object(map, g_hash_table_lookup(by_name, object->layer->label.name), object);

    for (guint i = 0; i < tallies->len; i++) {
        if (!is_refresh)
            say_patrols(map, tallies->pdata[i]);
        say_walls(map, tallies->pdata[i]);
    }
    say_left(map, tallies);
}
