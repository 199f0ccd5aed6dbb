/* The end of an import's report: what became of each thing in the map.
 *
 * Every object and every cell is counted once, whichever rule judged it, under a selector that
 * picks it. So a wrong guess can always be seen here and overruled, even one that raised no doubt.
 */
#include "import/account.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/words.h"

enum {
    ENTRY_LIMIT = 40, /* On one line. */
    DAB_LIMIT = 40,   /* So few cells in a layer may each stand for something. */
    DAB_KIND_LIMIT = 8,
};

/* The lines: one for each role, of which IMPORT_NOTHING's has the objects, and one more. */
enum {
    LEFT_TILES = IMPORT_ROLE_COUNT,
    LINE_COUNT,
};

typedef struct Entry {
    const char *selector;
    int64_t counts[LINE_COUNT];
    int64_t total;
} Entry;

typedef struct Account {
    Map *map;
    GHashTable *standing;
    GHashTable *by_selector;
    GPtrArray *entries; /* In the map's order. */
} Account;

static Entry *entry_for(Account *account, const char *selector) {
    Entry *entry = g_hash_table_lookup(account->by_selector, selector);
    if (!entry) {
        entry = rn_new(&account->map->arena, Entry, 1);
        entry->selector = selector;
        g_hash_table_insert(account->by_selector, (char *)selector, entry);
        g_ptr_array_add(account->entries, entry);
    }
    return entry;
}

static void count(Entry *entry, int line) {
    entry->counts[line]++;
    entry->total++;
}

static int line_of(const Account *account, const MapObject *object) {
    if (g_hash_table_contains(account->standing, object))
        return IMPORT_SENTRY;
    return role_is_enemy(object->role) ? IMPORT_ENEMY : MAX(object->role, IMPORT_NOTHING);
}

static const char *within(Map *map, const MapLayer *layer, const char *field, const char *name) {
    g_autofree char *whole = selector_write("layer", layer->label.name);
    g_autofree char *part = selector_write(field, name);
    return map_printf(map, "%s/%s", whole, part);
}

/* Where the things of one class fared differently, their layers and names tell them apart. */
static const char *narrow(Map *map, const MapObject *object, Category like) {
    if (like.is_layer || object->tile || map->convention)
        return like.selector;
    MapObject unclassed = *object;
    unclassed.label.class = "";
    g_autofree char *layer = selector_write("layer", object->layer->label.name);
    bool has_name = words_stem(object->label.name, NULL).length;
    return map_printf(map, "%s/%s", layer,
                      has_name ? selector_category(map, &unclassed).selector : like.selector);
}

/* A level has one start, so a class of them is split by that alone. */
static void count_objects(Account *account) {
    Map *map = account->map;
    g_autofree Category *likes = g_new(Category, map->objects.count + 1);
    g_autoptr(GHashTable) lines = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) mixed_layers = g_hash_table_new(g_str_hash, g_str_equal);
    MAP_EACH (MapObject, object, map->objects) {
        Category like = likes[object - map->objects.items] = selector_category(map, object);
        if (!like.is_layer)
            g_hash_table_add(mixed_layers, (char *)object->layer->label.name);
        guint met = GPOINTER_TO_UINT(g_hash_table_lookup(lines, like.selector));
        int line = role_is_enemy(object->role) ? IMPORT_ENEMY : line_of(account, object);
        line = line == IMPORT_START ? IMPORT_NOTHING : line;
        if (!object->is_scenery)
            g_hash_table_insert(lines, (char *)like.selector, GUINT_TO_POINTER(met | 1U << line));
    }
    MAP_EACH (MapObject, object, map->objects) {
        Category like = likes[object - map->objects.items];
        guint met = GPOINTER_TO_UINT(g_hash_table_lookup(lines, like.selector));
        if (like.is_layer && !object->tile && !*object->label.name &&
            g_hash_table_contains(mixed_layers, object->layer->label.name))
            like.selector = within(map, object->layer, "name", "");
        if (!object->is_scenery)
            count(entry_for(account, met & (met - 1) ? narrow(map, object, like) : like.selector),
                  line_of(account, object));
    }
}

/* A game may read a few dabs in a layer by their numbers, as its enemies or their waypoints. */
static bool is_dabbed(const Map *map, const MapLayer *layer) {
    if (layer->is_logical || layer->cells.count > DAB_LIMIT || map->plots.count > 1 ||
        words_of_layer(layer) & (SAYS_DECISIVE | SAYS_DECORATION | SAYS_GROUND))
        return false;
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    MAP_EACH (MapCell, cell, layer->cells)
        g_hash_table_add(kinds, map->tiles.items[cell->tile]);
    return g_hash_table_size(kinds) > 1 && g_hash_table_size(kinds) <= DAB_KIND_LIMIT;
}

/* A cell that stands for an enemy, a waypoint, a start or a goal is counted as its object. */
static void count_cells(Account *account, const MapLayer *layer, bool by_number) {
    Map *map = account->map;
    g_autoptr(GHashTable) by_tile = g_hash_table_new(NULL, NULL);
    MAP_EACH (MapCell, cell, layer->cells) {
        if (role_is_marker(cell->role))
            continue;
        MapTile *tile = map->tiles.items[cell->tile];
        Entry *entry = g_hash_table_lookup(by_tile, tile);
        if (!entry) {
            Category like = selector_tile_category(map, layer, &tile->label);
            if (layer->is_logical && *tile->label.class)
                like.selector = within(map, layer, "class", tile->label.class);
            else if (like.is_layer && by_number)
                like.selector = within(map, layer, "name", tile->label.name);
            g_hash_table_insert(by_tile, tile, entry = entry_for(account, like.selector));
        }
        count(entry, cell->role > IMPORT_NOTHING ? (int)cell->role : LEFT_TILES);
    }
}

static const char *heading_of(int line) {
    return line == LEFT_TILES       ? _("Tiles left out")
           : line == IMPORT_NOTHING ? _("Objects left out")
                                    : import_role_label(line);
}

static void write_line(const Account *account, int line) {
    g_autoptr(GString) list = g_string_new(NULL);
    int listed = 0;
    for (guint i = 0; i < account->entries->len; i++) {
        const Entry *entry = account->entries->pdata[i];
        int own = (int)entry->counts[line];
        if (!own || listed++ >= ENTRY_LIMIT)
            continue;
        g_string_append_printf(list, "%s%s ", list->len ? ", " : "", entry->selector);
        if (own < entry->total)
            g_string_append_printf(list, _("(%d of %d)"), own, (int)entry->total);
        else
            g_string_append_printf(list, "(%d)", own);
    }
    if (listed > ENTRY_LIMIT)
        g_string_append_printf(list, _(", and %d more in --list"), listed - ENTRY_LIMIT);
    if (listed)
        map_note(account->map, IMPORT_ACCOUNT, "%s: %s", heading_of(line), list->str);
}

void account_write(Map *map, GHashTable *standing) {
    g_autoptr(GHashTable) by_selector = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    Account account = {map, standing, by_selector, entries};
    count_objects(&account);
    MAP_EACH (MapLayer *, layer, map->layers)
        count_cells(&account, *layer, !g_hash_table_size(standing) && is_dabbed(map, *layer));
    for (int line = IMPORT_ENEMY; line < IMPORT_ROLE_COUNT; line++)
        write_line(&account, line);
    write_line(&account, IMPORT_NOTHING);
    write_line(&account, LEFT_TILES);
    g_autoptr(GString) roles = g_string_new(NULL);
    for (ImportRole role = IMPORT_ENEMY; role < IMPORT_ROLE_COUNT; role++)
        g_string_append_printf(roles, "%s, ", import_role_word(role));
    if (entries->len)
        map_note(map, IMPORT_ACCOUNT, _("To change any of these: --take SELECTOR=ROLE, with %s%s."),
                 roles->str, import_role_word(IMPORT_NOTHING));
}
