/* The guesses of which no rule has spoken. A thing is passed over here only if the map says in
 * plain words what it is, the designer has chosen, or a note already gives the option that changes
 * it. All others are named, on one line for each way in which they may be wrong. A word such as
 * "plant" or "trap" only decides which line that is. */
#include "import/remainder.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/footing.h"
#include "import/walls.h"
#include "import/words.h"

enum {
    NAME_LIMIT = 100, /* On one line. */
    DAB_LIMIT = 40,   /* So few cells in a layer may each stand for somebody. */
    SAYS_FILLER = SAYS_NOTHING | SAYS_ORDINAL | SAYS_START,
    SAYS_NOBODY = (SAYS_KIND & ~(SAYS_ENEMY | SAYS_ROUTE)) | SAYS_PASSAGE | SAYS_DECORATION,
};

typedef enum Roster {
    TAKEN_ENEMIES,
    TAKEN_PATROLS,
    TAKEN_WALLS,
    TAKEN_START,
    LEFT_ENEMIES,
    LEFT_WALLS,
    LEFT_OTHERS,
    ROSTER_COUNT,
    PLAIN = ROSTER_COUNT,
} Roster;

static const struct {
    ImportRole instead;
    const char *format;
    ImportRole or_else; /* A note that offers this role will do as well. */
} lines[ROSTER_COUNT] = {
    {IMPORT_NOTHING, N_("Took these for enemies by their names or their layers: %s."),
     IMPORT_START},
    {IMPORT_SENTRY, N_("Took the points in the fields of these for patrols: %s.")},
    {IMPORT_NOTHING, N_("Took these for walls by their layers or their shapes: %s.")},
    {IMPORT_NOTHING, N_("Took %s for the player's start."), IMPORT_ENEMY},
    {IMPORT_ENEMY, N_("There may be enemies among these, which were left: %s.")},
    {IMPORT_WALL, N_("There may be walls among these, which were left: %s.")},
    {IMPORT_ENEMY, N_("Left these as well: %s."), IMPORT_WALL},
};

typedef struct Rosters {
    Map *map;
    GHashTable *options;           /* Those that have been offered. */
    GHashTable *met[ROSTER_COUNT]; /* Selectors. */
    GString *names[ROSTER_COUNT];
    int counts[ROSTER_COUNT];
    const char *last_options[ROSTER_COUNT];
    bool has_enemies;
    bool has_collision_layer;
} Rosters;

static void enter(Rosters *remainder, Roster roster, Category like) {
    if (roster == PLAIN || !g_hash_table_add(remainder->met[roster], (char *)like.selector) ||
        (roster >= LEFT_ENEMIES && !choices_leave_guess(remainder->map, lines[roster].instead)))
        return;
    const char *option = choices_option(remainder->map, like.selector, lines[roster].instead);
    const char *other = choices_option(remainder->map, like.selector, lines[roster].or_else);
    if (g_hash_table_contains(remainder->options, other) ||
        !g_hash_table_add(remainder->options, (char *)option))
        return;
    remainder->last_options[roster] = option;
    int count = remainder->counts[roster]++;
    if (count <= NAME_LIMIT)
        g_string_append_printf(remainder->names[roster], count < NAME_LIMIT ? "%s“%s”" : "%s…",
                               count ? ", " : "", like.name);
}

/* Whether a name has these words, and none that could mean something else. */
static bool says_plainly(const char *name, unsigned words) {
    unsigned says = words_mentioned(name);
    return says & words && !(says & ~(words | SAYS_FILLER));
}

/* A "Coin" is no more than that, but a "CoinSpawner" may be anything. */
static bool names_mere_item(const char *name) {
    return says_plainly(name, SAYS_ITEM) && !(words_mentioned(name) & SAYS_START);
}

static Roster roster_of_left(const Map *map, const MapObject *object, Category like) {
    unsigned says =
        object->says & SAYS_DECISIVE ? object->says : object->says | words_of_layer(object->layer);
    if (object->form == MAP_TEXT || names_mere_item(like.name) ||
        says_plainly(like.name, like.is_layer ? SAYS_DECORATION : SAYS_PLAYER))
        return PLAIN;
    if (says & SAYS_NOBODY || words_name_a_pickup(like.name))
        return LEFT_OTHERS;
    bool is_body = footing_is_bystander(map, object) && !words_name_a_bulk(like.name);
    return is_body && !(says & SAYS_GROUND) ? LEFT_ENEMIES
           : object->shape.count            ? LEFT_WALLS
                                            : LEFT_OTHERS;
}

static Roster roster_of_object(const Map *map, const MapObject *object, Category like) {
    if (role_is_enemy(object->role)) {
        bool is_plain = says_plainly(like.name, SAYS_ENEMY | SAYS_CREATURE) ||
                        (says_plainly(object->layer->label.name, SAYS_ENEMY) && !object->tile);
        return is_plain ? PLAIN : TAKEN_ENEMIES;
    }
    if (object->role == IMPORT_WALL)
        return says_plainly(like.name, SAYS_BARRIER) ? PLAIN : TAKEN_WALLS;
    if (object->role == IMPORT_START)
        return says_plainly(like.name, SAYS_PLAYER) ? PLAIN : TAKEN_START;
    return object->role > IMPORT_NOTHING ? PLAIN : roster_of_left(map, object, like);
}

static Roster roster_of_cell(const Rosters *remainder, const MapLayer *layer, const MapCell *cell,
                             Category like) {
    const Map *map = remainder->map;
    const MapTile *tile = map->tiles.items[cell->tile];
    if (cell->role == IMPORT_WALL) {
        bool is_bare = layer->is_logical ? !*tile->label.class : like.is_layer;
        bool is_plain = words_solidity(&tile->label) ||
                        (is_bare && says_plainly(layer->label.name, SAYS_BARRIER));
        return is_plain ? PLAIN : TAKEN_WALLS;
    }
    unsigned own = words_of_tile(tile);
    unsigned says = words_of_layer(layer) | (layer->is_logical ? own & SAYS_KIND : own);
    if (cell->role > IMPORT_NOTHING || (!like.is_layer && names_mere_item(like.name)) ||
        (like.is_layer && says & SAYS_DECORATION))
        return PLAIN;
    if (says & SAYS_BARRIER && words_solidity(&tile->label) != SOLIDITY_OPEN)
        return LEFT_WALLS;
    if (words_solidity(&tile->label) ||
        (says & (SAYS_NOBODY | SAYS_NOT) && !(says & SAYS_GROUND && !(says & SAYS_DECORATION))))
        return LEFT_OTHERS;
    bool is_dab = layer->cells.count <= DAB_LIMIT || (!like.is_layer && !layer->is_logical);
    if (is_dab && !remainder->has_enemies && !(says & SAYS_GROUND))
        return LEFT_ENEMIES;
    RondaVector size = rn_subtract(map->extent.most, map->extent.least);
    bool is_floor =
        layer->cells.count * layer->grid.cell.x * layer->grid.cell.y > 0.8 * size.x * size.y;
    is_floor = (is_floor && !layer->is_logical) || words_label_includes(&layer->label, "floor");
    bool is_art = is_floor || (!layer->is_logical && remainder->has_collision_layer);
    if (!is_art || walls_names_collision(layer))
        return LEFT_WALLS;
    return is_floor && like.is_layer ? PLAIN : LEFT_OTHERS;
}

static void enter_cells(Rosters *remainder) {
    Map *map = remainder->map;
    g_autofree const MapLayer **seen_in = g_new0(const MapLayer *, map->tiles.count + 1);
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        MAP_EACH (MapCell, cell, layer->cells) {
            const MapLabel *label = &map->tiles.items[cell->tile]->label;
            if (seen_in[cell->tile] == layer)
                continue;
            seen_in[cell->tile] = layer;
            Category like = selector_tile_category(map, layer, label);
            if (!choices_for(map, layer, label).role)
                enter(remainder, roster_of_cell(remainder, layer, cell, like), like);
        }
    }
}

void remainder_name(Map *map) {
    g_autoptr(GHashTable) options = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->import->notes->len; i++)
        if (((ImportNote *)map->import->notes->pdata[i])->option)
            g_hash_table_add(options, ((ImportNote *)map->import->notes->pdata[i])->option);
    Rosters remainder = {map, options, .has_collision_layer = walls_have_collision_layer(map)};
    for (Roster roster = 0; roster < ROSTER_COUNT; roster++) {
        remainder.met[roster] = g_hash_table_new(g_str_hash, g_str_equal);
        remainder.names[roster] = g_string_new(NULL);
    }
    MAP_EACH (MapObject, object, map->objects) {
        remainder.has_enemies |= role_is_enemy(object->role);
        if (object->chosen || object->is_scenery ||
            (object->tile && choices_for(map, object->layer, &object->tile->label).role))
            continue;
        Category like = selector_category(map, object);
        enter(&remainder, roster_of_object(map, object, like), like);
        if (role_is_enemy(object->role) && object->route_field && *object->route_field &&
            object->shape.count > 1 && !(words_mentioned(object->route_field) & SAYS_ROUTE))
            enter(&remainder, TAKEN_PATROLS, like);
    }
    enter_cells(&remainder);
    for (Roster roster = 0; roster < ROSTER_COUNT; roster++) {
        g_hash_table_unref(remainder.met[roster]);
        g_autofree char *names = g_string_free(remainder.names[roster], FALSE);
        g_autoptr(GString) text = g_string_new(_(lines[roster].format));
        g_string_replace(text, "%s", names, 1);
        if (remainder.counts[roster])
            map_advise(map,
                       roster == LEFT_ENEMIES && !remainder.has_enemies ? IMPORT_DOUBT
                                                                        : IMPORT_GUESSED,
                       remainder.counts[roster] == 1
                           ? remainder.last_options[roster]
                           : choices_option(map, "SELECTOR", lines[roster].instead),
                       "%s", text->str);
    }
}
