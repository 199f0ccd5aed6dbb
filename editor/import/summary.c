/* The report of an import: its totals, what it may have got wrong, and what became of each thing.
 */
#include "import/summary.h"

#include "base/i18n.h"
#include "import/account.h"
#include "import/choices.h"
#include "import/doubts.h"
#include "import/remainder.h"
#include "import/words.h"

enum {
    SPARSE_WALLS = 100, /* Less than one cell in so many is hardly any. */
};

/* The walls from the layers of one name: an LDtk world has a set of them for each level. */
typedef struct Tally {
    const char *name;
    int walls;
    int wall_cells;
    int left_cells;   /* Unless its name says what else they are. */
    double wall_area; /* In cells, roughly. */
} Tally;

static void count_object(Map *map, Tally *tally, const MapObject *object) {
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
    if (object->role <= IMPORT_NOTHING && !object->is_scenery)
        doubts_on_object(map, object, selector_category(map, object));
}

static void count_cells(Map *map, Tally *tally, const MapLayer *layer, const MapLayer **seen_in) {
    bool is_other = words_of_layer(layer) & (SAYS_DECORATION | SAYS_NOT | SAYS_ITEM | SAYS_PASSAGE);
    MAP_EACH (MapCell, cell, layer->cells) {
        tally->wall_cells += cell->role == IMPORT_WALL || cell->role == IMPORT_PLATFORM;
        tally->wall_area += cell->role == IMPORT_WALL;
        tally->left_cells += cell->role <= IMPORT_NOTHING && !is_other;
        if (cell->role > IMPORT_NOTHING || seen_in[cell->tile] == layer)
            continue;
        seen_in[cell->tile] = layer;
        doubts_on_tile(map, layer, &map->tiles.items[cell->tile]->label);
    }
}

/* Where shapes are the walls, a few tiles named so may be pictures that hang on them. */
static void doubt_lesser_walls(Map *map, const GPtrArray *tallies) {
    const Tally *chief = NULL;
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        if (!chief || tally->wall_area > chief->wall_area)
            chief = tally;
    }
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        if (tally != chief && tally->wall_cells && chief->walls && !chief->wall_cells)
            doubts_on_solidity(map, tally->name, IMPORT_NOTHING);
    }
}

/* Where hardly anything is a wall, the layers that were left are likely to have the rest. The one
 * that is nearest to filling a third of the map is neither a floor nor a detail. */
static void doubt_few_walls(Map *map, const GPtrArray *tallies) {
    RondaVector size = rn_scale(rn_subtract(map->extent.most, map->extent.least), 1 / map->cell);
    double room = size.x * size.y;
    double area = 0;
    for (guint i = 0; i < tallies->len; i++)
        area += ((const Tally *)tallies->pdata[i])->wall_area;
    if (map->convention || map->plots.count > 1 || area * SPARSE_WALLS >= room ||
        !choices_leave_guess(map, IMPORT_WALL))
        return;
    const Tally *best = NULL;
    for (guint i = 0; i < tallies->len; i++) {
        const Tally *tally = tallies->pdata[i];
        if (tally->left_cells > 4 * area && tally->left_cells < 0.8 * room &&
            (!best || fabs(tally->left_cells - room / 3) < fabs(best->left_cells - room / 3)))
            best = tally;
    }
    if (!best)
        return;
    g_autofree char *selector = selector_write("layer", best->name);
    if (!choices_for_selector(map, selector))
        map_advise(map, IMPORT_MISS, choices_option(map, selector, IMPORT_WALL),
                   _("There are hardly any walls. Layer “%s” may have them."), best->name);
}

static void raise_doubts(Map *map) {
    g_autoptr(GPtrArray) tallies = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree const MapLayer **seen_in = g_new0(const MapLayer *, map->tiles.count + 1);
    MAP_EACH (MapLayer *, layer, map->layers) {
        const char *name = (*layer)->label.name;
        Tally *tally = g_hash_table_lookup(by_name, name);
        if (!tally) {
            tally = g_memdup2(&(Tally){name}, sizeof *tally);
            g_ptr_array_add(tallies, tally);
            g_hash_table_insert(by_name, (char *)name, tally);
        }
        count_cells(map, tally, *layer, seen_in);
    }
    MAP_EACH (MapObject, object, map->objects)
        count_object(map, g_hash_table_lookup(by_name, object->layer->label.name), object);
    doubt_lesser_walls(map, tallies);
    doubt_few_walls(map, tallies);
    doubts_on_strangers(map);
    if (!map->convention)
        remainder_name(map);
}

/* Adds the enemies that have no route to `standing`. */
static void say_totals(Draft *draft, GHashTable *standing) {
    Map *map = draft->map;
    int patrols = 0;
    int sentries = 0;
    const MapObject **object = draft->node_objects.items;
    RN_EACH (node, draft->level, RN_KIND_NODE) {
        bool stands = rn_symbol(node, RN_NEXT) == rn_symbol(node, RN_ID);
        if (rn_flag(node, RN_SPAWN))
            *(stands ? &sentries : &patrols) += 1;
        if (stands && rn_flag(node, RN_SPAWN) && role_is_enemy((*object)->role)) {
            g_hash_table_add(standing, (gpointer)*object);
            if (!(*object)->chosen && !map->convention)
                doubts_on_sentry(map, *object);
        }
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
        map_advise(map, IMPORT_MISS, "--take SELECTOR=enemy", _("Found no enemies."));
    if (!starts)
        map_advise(map, IMPORT_DOUBT, "--take SELECTOR=start", _("Found no player's start."));
    if (!counts[RN_KIND_WALL] && !map->convention && choices_leave_guess(map, IMPORT_WALL))
        map_advise(map, IMPORT_MISS, "--take SELECTOR=wall", _("Found no walls."));
}

void summary_write(Draft *draft, bool is_refresh) {
    g_autoptr(GHashTable) standing = g_hash_table_new(NULL, NULL);
    if (!is_refresh)
        say_totals(draft, standing);
    raise_doubts(draft->map);
    if (!is_refresh)
        account_write(draft->map, standing);
}
