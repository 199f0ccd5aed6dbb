/* The report of an import: what it took, from where, and what it left. */
#include "import/summary.h"

#include "base/i18n.h"

enum {
    LISTED_CLASS_LIMIT = 8,
};

typedef struct ClassCount {
    const char *class;
    int count;
} ClassCount;

/* What became of the layers of one name: an LDtk world has a set of them for each level. */
typedef struct Tally {
    const char *name;
    int uses[MAP_USE_COUNT];
    int wall_cells;
    int other_cells;
    GHashTable *left; /* ClassCount by class. */
} Tally;

static void free_tally(gpointer tally) {
    g_hash_table_unref(((Tally *)tally)->left);
    g_free(tally);
}

static int compare_counts(gconstpointer first, gconstpointer second) {
    const ClassCount *a = first;
    const ClassCount *b = second;
    return a->count != b->count ? b->count - a->count : strcmp(a->class, b->class);
}

static char *list_classes(GHashTable *left) {
    g_autoptr(GList) counts = g_list_sort(g_hash_table_get_values(left), compare_counts);
    GString *list = g_string_new(NULL);
    GList *item = counts;
    for (int i = 0; item && i < LISTED_CLASS_LIMIT; i++, item = item->next) {
        const ClassCount *count = item->data;
        g_string_append_printf(list, "%s%s (%d)", i ? ", " : "", count->class, count->count);
    }
    return g_string_free(g_string_append(list, item ? ", …" : ""), FALSE);
}

static void count_object(Tally *tally, const MapObject *object) {
    tally->uses[object->use]++;
    if (object->use != MAP_UNUSED)
        return;
    const char *class = *object->label.class  ? object->label.class
                        : *object->label.name ? object->label.name
                                              : _("unnamed");
    ClassCount *count = g_hash_table_lookup(tally->left, class);
    if (!count) {
        count = g_memdup2(&(ClassCount){class}, sizeof *count);
        g_hash_table_insert(tally->left, (char *)class, count);
    }
    count->count++;
}

static void say_patrols(Map *map, const Tally *tally) {
    int count = tally->uses[MAP_USED_FOR_ENEMY];
    if (count)
        map_note(
            map, IMPORT_TOOK,
            ngettext("Took %d enemy from layer “%s”.", "Took %d enemies from layer “%s”.", count),
            count, tally->name);
    count = tally->uses[MAP_USED_FOR_ROUTE];
    if (count)
        map_note(map, IMPORT_TOOK,
                 ngettext("Took %d path or waypoint from layer “%s”.",
                          "Took %d paths or waypoints from layer “%s”.", count),
                 count, tally->name);
}

static void say_walls(Map *map, const Tally *tally) {
    int count = tally->uses[MAP_USED_FOR_WALL];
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
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        g_autofree char *classes = list_classes(tally->left);
        int count = tally->uses[MAP_UNUSED];
        if (count)
            map_note(map, IMPORT_LEFT,
                     ngettext("Left %d object in layer “%s”: %s.",
                              "Left %d objects in layer “%s”: %s.", count),
                     count, tally->name, classes);
        if (tally->other_cells && !tally->wall_cells)
            g_string_append_printf(without_walls, "%s“%s”", without_walls->len ? ", " : "",
                                   tally->name);
    }
    if (without_walls->len)
        map_note(map, IMPORT_LEFT, _("Took no walls from the tiles in %s."), without_walls->str);
}

static void say_totals(Draft *draft) {
    int patrols = 0;
    int sentries = 0;
    RN_EACH (node, draft->level, RN_KIND_NODE)
        if (rn_flag(node, RN_SPAWN))
            *(rn_symbol(node, RN_NEXT) == rn_symbol(node, RN_ID) ? &sentries : &patrols) += 1;
    map_note(draft->map, IMPORT_TOOK,
             _("Enemies with a patrol: %d. Sentries: %d. Nodes: %d. Walls: %d."), patrols, sentries,
             draft->counts[RN_KIND_NODE], draft->counts[RN_KIND_WALL]);
}

void summary_write(Draft *draft, bool with_patrols) {
    Map *map = draft->map;
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(free_tally);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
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
        tally->wall_cells += (*layer)->wall_cell_count;
        tally->other_cells += (*layer)->cells.count - (*layer)->wall_cell_count;
    }
    MAP_EACH (MapObject, object, map->objects)
        count_object(g_hash_table_lookup(by_name, object->layer->label.name), object);

    if (with_patrols)
        say_totals(draft);
    for (guint i = 0; i < tallies->len; i++) {
        if (with_patrols)
            say_patrols(map, tallies->pdata[i]);
        say_walls(map, tallies->pdata[i]);
    }
    if (with_patrols)
        say_left(map, tallies);
}
