/* The report of an import: what it took, from where, and what it left. */
#include "import/summary.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/doubts.h"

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
    double wall_area; /* In cells, roughly. */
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

static void count_object(Map *map, Tally *tally, const MapObject *object) {
    tally->enemies += role_is_enemy(object->role);
    tally->routes += object->role == IMPORT_ROUTE;
    tally->walls += object->role == IMPORT_WALL || object->role == IMPORT_PLATFORM;
    if (object->role == IMPORT_WALL && object->shape.count) {
        RnBox box = rn_box_grow(map_shape_box(object->shape), 1);
        tally->wall_area +=
            (box.most.x - box.least.x) / map->cell * (box.most.y - box.least.y) / map->cell;
    }
    if (object->role == IMPORT_WALL && !object->chosen && !map->convention)
        doubts_on_wall(map, object);
    if (object->role == IMPORT_DOOR && !object->chosen && !map->convention)
        doubts_on_door(map, object);
    if (object->role > IMPORT_NOTHING || object->is_scenery)
        return;
    Category like = selector_category(map, object);
    Leftover *left = g_hash_table_lookup(tally->left, like.selector);
    if (!left) {
        left = g_memdup2(&(Leftover){like}, sizeof *left);
        g_hash_table_insert(tally->left, (char *)like.selector, left);
    }
    left->count++;
    tally->left_count++;
    doubts_on_object(map, object, like);
}

static void count_cells(Map *map, Tally *tally, const MapLayer *layer, const MapLayer **seen_in) {
    MAP_EACH (MapCell, cell, layer->cells) {
        tally->wall_cells += cell->role == IMPORT_WALL || cell->role == IMPORT_PLATFORM;
        tally->wall_area += cell->role == IMPORT_WALL;
        tally->other_cells += cell->role <= IMPORT_NOTHING;
        if (cell->role > IMPORT_NOTHING || seen_in[cell->tile] == layer)
            continue;
        seen_in[cell->tile] = layer;
        doubts_on_tile(map, layer, &map->tiles.items[cell->tile]->label);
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

/* Beside the layer with most of the walls, another may well be for something else: light, bullets
 * or harm. */
static void doubt_lesser_walls(Map *map, const GPtrArray *tallies) {
    const Tally *chief = NULL;
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        if (!chief || tally->wall_area > chief->wall_area)
            chief = tally;
    }
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        /* Where shapes are the walls, a few tiles named so may be pictures that hang on them. */
        if (tally != chief && tally->wall_cells && chief->walls && !chief->wall_cells)
            doubts_on_solidity(map, tally->name, IMPORT_NOTHING);
        else if (tally != chief && tally->walls + tally->wall_cells)
            doubts_on_lesser_walls(map, tally->name);
    }
}

/* Things are picked by class, name, tag or layer, so the commonest serves as an example. */
static const char *option_for_left(Map *map, const Tally *tally) {
    g_autoptr(GList) counts = g_list_sort(g_hash_table_get_values(tally->left), compare_counts);
    return choices_option(map, ((const Leftover *)counts->data)->like.selector, IMPORT_ENEMY);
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
            map_advise(map, IMPORT_LEFT, i == last_with_left ? option_for_left(map, tally) : NULL,
                       ngettext("Left %d object in layer “%s”: %s.",
                                "Left %d objects in layer “%s”: %s.", count),
                       count, tally->name, classes);
        if (!tally->other_cells || tally->wall_cells)
            continue;
        g_string_append_printf(without_walls, "%s“%s”", first_without ? ", " : "", tally->name);
        first_without = first_without ? first_without : tally->name;
    }
    g_autofree char *selector = first_without ? selector_write("layer", first_without) : NULL;
    if (selector)
        map_advise(map, IMPORT_LEFT, choices_option(map, selector, IMPORT_WALL),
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
            doubts_on_sentry(map, *object);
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
    if (!starts && patrols + sentries && !map->convention)
        map_advise(map, IMPORT_DOUBT, "--take class:NAME=start", _("Found no player's start."));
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
    doubt_lesser_walls(map, tallies);
    doubts_on_strangers(map);
    say_left(map, tallies);
}
