/* Whether a map is seen from the side, and its ladders and water. No format says how it is seen.
 * The signs are a property of the map, upright ladders, and actors that stand on floors. */
#include "import/terrain.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/footing.h"
#include "import/tiles.h"
#include "import/words.h"

enum {
    UPRIGHT = 3, /* How many times as high as it is wide a ladder is, to tell of a side view. */
    ACTOR_LIMIT = 1000,
    TELLING_CELLS = 40, /* The length of wall from which its lie tells anything. */
};

typedef struct Patch {
    ImportRole role;
    const MapLayer *layer;
    const MapObject *object; /* Or NULL. */
    MapShape shape;
} Patch;

typedef struct Finder {
    Map *map;
    ImportRole role; /* What is being traced. */
    RN_ARRAY(Patch) patches;
} Finder;

static void take_outline(MapShape outline, const MapLayer *layer, void *context) {
    Finder *finder = context;
    array_push(&finder->patches,
               (Patch){finder->role, layer, NULL,
                       map_shape(finder->map, outline.points, outline.count, true)});
}

static bool has_upright_ladder(const Finder *finder) {
    MAP_EACH (Patch, patch, finder->patches) {
        RnBox box = map_shape_box(patch->shape);
        if (patch->role == IMPORT_LADDER &&
            box.most.y - box.least.y >= UPRIGHT * (box.most.x - box.least.x))
            return true;
    }
    return false;
}

static bool has_words_of_side_view(const Map *map) {
    static const char words[] = "platform oneway spike jump sky parallax ladder gravity slope";
    bool found = false;
    MAP_EACH (MapLayer *, layer, map->layers)
        found |= words_label_includes(&(*layer)->label, words);
    MAP_EACH (MapTile *, tile, map->tiles)
        found |= *(*tile)->label.class && words_include((*tile)->label.class, words);
    for (int32_t i = 0; i < MIN(map->objects.count, 10 * ACTOR_LIMIT) && !found; i++)
        found = words_label_includes(&map->objects.items[i].label, words);
    return found || map->has_cells[IMPORT_PLATFORM];
}

/* How many actors have a wall close by on each side. */
typedef struct Stances {
    int count;
    int below;
    int above;
    int beside;     /* On whichever side has more. */
    int over_floor; /* At any height. */
    int under_sky;  /* Of those. */
} Stances;

static Stances survey_stances(Draft *draft, const RnWalls *walls) {
    const Map *map = draft->map;
    int counts[4] = {0};
    Stances stances = {0};
    MAP_EACH (MapObject, object, map->objects) {
        bool counts_too = object->role == IMPORT_ROUTE && object->form == MAP_PATH;
        if (!(footing_is_actor(object) || counts_too) || stances.count == ACTOR_LIMIT)
            continue;
        RondaVector middle = {object->position.x, object->position.y - map->cell / 8};
        double reach = MAX(footing_feet(object).y - middle.y, 0.4 * map->cell) + 0.8 * map->cell;
        const RondaVector steps[] = {{0, reach}, {0, -reach}, {reach, 0}, {-reach, 0}};
        RnWallFilter filter = {draft_floor_symbol(draft, object->layer->floor),
                               RN_STOPS_FEET | RN_PLATFORM};
        for (int i = 0; i < 4; i++)
            counts[i] +=
                rn_walls_block(walls, filter, (RnSegment){middle, rn_add(middle, steps[i])});
        bool has_floor =
            rn_walls_block(walls, filter, (RnSegment){middle, {middle.x, RN_COORDINATE_LIMIT}});
        stances.over_floor += has_floor;
        stances.under_sky +=
            has_floor &&
            !rn_walls_block(walls, filter, (RnSegment){middle, {middle.x, -RN_COORDINATE_LIMIT}});
        stances.count++;
    }
    stances.below = counts[0];
    stances.above = counts[1];
    stances.beside = MAX(counts[2], counts[3]);
    return stances;
}

/* How far the walls run across and up, but for their edges along the map's own. */
static RondaVector measure_walls(const Map *map, const RnWalls *walls) {
    RondaVector run = {0, 0};
    for (int32_t i = 0; i < walls->edge_count; i++) {
        RnSegment edge = walls->edges[i].segment;
        if (rn_box_holds(rn_box_grow(map->extent, -1), rn_mix(edge.from, edge.to, 0.5)))
            run = rn_add(
                run, (RondaVector){fabs(edge.to.x - edge.from.x), fabs(edge.to.y - edge.from.y)});
    }
    return run;
}

/* Seen from the top, a wall is as likely on one side of an actor as on another, and runs as often
 * one way as the other. Each sign against that scores, and none is enough alone but the surest. */
static bool looks_like_side_view(Draft *draft) {
    const Map *map = draft->map;
    if (map->grid_size == 0 || !draft->counts[RN_KIND_WALL])
        return false;
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnWalls walls;
    rn_walls_build(&walls, &arena, draft->level);
    Stances stances = survey_stances(draft, &walls);
    int lead = stances.below - MAX(stances.above, stances.beside / 2);
    int score = has_words_of_side_view(map) + (lead > 0 && lead * 4 >= stances.count) +
                (lead >= 2 && lead * 5 >= stances.count * 2) +
                (lead >= 3 && lead * 3 >= stances.count * 2) -
                2 * (stances.over_floor * 2 < stances.count);
    RondaVector run = measure_walls(map, &walls);
    RondaVector size = rn_subtract(map->extent.most, map->extent.least);
    if (run.x + run.y >= TELLING_CELLS * map->cell)
        score += (run.x >= 1.35 * run.y) + (run.x >= 2.2 * run.y) +
                 (stances.under_sky * 2 > stances.count) +
                 (map->plots.count <= 1 && size.x >= 4 * size.y);
    return score >= 3;
}

static bool is_side_view(Draft *draft, const Finder *finder) {
    Map *map = draft->map;
    const char *view = map_property(&map->label, "view");
    const char *gravity = map_property(&map->label, "gravity");
    if (view && words_include(view, "side top platformer")) {
        map_note(map, IMPORT_TOOK, _("Took the view from the map's property “view”."));
        return !words_include(view, "top");
    }
    const char *reason = NULL;
    if (gravity && words_affirm(gravity))
        reason = _("Took it as a side view, since it has gravity.");
    else if (has_upright_ladder(finder))
        reason = _("Took it as a side view, since it has upright ladders.");
    else if (looks_like_side_view(draft))
        reason = _("Took it as a side view, since its walls are floors to its actors.");
    if (reason)
        map_advise(map, IMPORT_GUESSED, "--view top", "%s", reason);
    else if (map->grid_size != 0)
        map_advise(map, IMPORT_GUESSED, "--view side", _("Took it as seen from the top."));
    return reason;
}

/* In a side view, enemies may use whatever terrain the map has until the designer says otherwise.
 */
static void add_area(Draft *draft, const Patch *patch) {
    const char *name = import_role_word(patch->role);
    RondaElement *area = draft_add(draft, RN_KIND_AREA, name);
    draft_set_points(draft, area, patch->shape, patch->object ? patch->object->line : 0);
    draft_set_text(draft, area, RN_TERRAIN, name);
    draft_set_floor(draft, area, patch->layer->floor);
    draft_set_origin(draft, area, patch->object, 0);
    if (rn_is_side_view(draft->level))
        draft_set_number(draft, draft_defaults(draft),
                         patch->role == IMPORT_LADDER ? RN_CLIMBS : RN_SWIMS, true);
}

/* Seen from the top, a ladder is a picture on the floor, and so is water that is only art. */
static void keep_to_top_view(Map *map) {
    MAP_EACH (MapObject, object, map->objects)
        if (object->role == IMPORT_LADDER && !object->chosen)
            object->role = IMPORT_NOTHING;
    MAP_EACH (MapLayer *, each, map->layers) {
        MapLayer *layer = *each;
        const MapTile *asked = NULL;
        bool stays = false;
        MAP_EACH (MapCell, cell, layer->cells) {
            const MapTile *tile = map->tiles.items[cell->tile];
            if (cell->role != IMPORT_LADDER && cell->role != IMPORT_WATER)
                continue;
            if (tile != asked)
                stays = choices_for(map, layer, &tile->label).role == cell->role ||
                        (cell->role == IMPORT_WATER && layer->is_logical);
            asked = tile;
            cell->role = stays ? cell->role : IMPORT_NOTHING;
        }
    }
}

static void find_patches(Finder *finder) {
    finder->patches.count = 0;
    for (finder->role = IMPORT_LADDER; finder->role <= IMPORT_WATER; finder->role++) {
        tiles_trace(finder->map, finder->role, take_outline, finder);
        MAP_EACH (MapObject, object, finder->map->objects)
            if (object->role == finder->role)
                array_push(&finder->patches,
                           (Patch){object->role, object->layer, object, object->shape});
    }
}

void terrain_take(Draft *draft, const char *view) {
    Finder finder = {.map = draft->map};
    find_patches(&finder);
    view = view ? view : draft->map->import->view;
    if (view ? g_str_equal(view, "side") : is_side_view(draft, &finder)) {
        draft_set_text(draft, draft->level->root, RN_VIEW, "side");
    } else if (finder.patches.count) {
        keep_to_top_view(draft->map);
        find_patches(&finder);
    }
    for (int32_t i = 0; i < finder.patches.count && map_goes_on(draft->map); i++)
        add_area(draft, &finder.patches.items[i]);
    g_free(finder.patches.items);
}
