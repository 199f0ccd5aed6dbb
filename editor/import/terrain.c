/* Whether a map is seen from the side, and if so its ladders and water. No format says so, and the
 * signs are a map's own `view` property, or ladders that stand upright in a grid of values. */
#include "import/terrain.h"

#include "base/i18n.h"
#include "import/grid.h"
#include "import/tracing.h"

enum {
    UPRIGHT = 3, /* How many times as high as it is wide a ladder is, to tell of a side view. */
};

typedef struct Terrain {
    const char *name;
    const char *classes; /* A pattern for those of its tiles. */
    RnAttribute ability;
} Terrain;

static const Terrain terrains[] = {
    {"ladder", "(^|[^a-z])(ladder|rope|vine)s?($|[^a-z])", RN_CLIMBS},
    {"water", "(^|[^a-z])water($|[^a-z])", RN_SWIMS},
};

typedef struct Patch {
    const Terrain *terrain;
    const char *floor;
    MapShape shape;
} Patch;

typedef struct Finder {
    Map *map;
    const Terrain *terrain; /* These two are what is being traced. */
    const char *floor;
    RN_ARRAY(Patch) patches;
    bool upright;
} Finder;

static void take_outline(MapShape outline, void *context) {
    Finder *finder = context;
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < outline.count; i++)
        box = rn_box_with(box, outline.points[i]);
    finder->upright |= finder->terrain->ability == RN_CLIMBS &&
                       box.most.y - box.least.y >= UPRIGHT * (box.most.x - box.least.x);
    array_push(&finder->patches,
               (Patch){finder->terrain, finder->floor,
                       map_shape(finder->map, outline.points, outline.count, true)});
}

/* A ladder that runs on from one level of a world into the next comes out as one. */
static void trace_floor(Finder *finder, const bool *belongs) {
    g_autoptr(GArray) middles = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    const MapGrid *grid = NULL;
    MAP_EACH (MapLayer *, each, finder->map->layers) {
        const MapLayer *layer = *each;
        if (!layer->is_logical || !g_str_equal(layer->floor, finder->floor) ||
            (grid && !rn_same(grid->cell, layer->grid.cell)))
            continue;
        MAP_EACH (MapCell, cell, layer->cells) {
            if (!belongs[cell->tile])
                continue;
            grid = &layer->grid;
            RnBox box = grid_cell_box(grid, cell->column, cell->row);
            RondaVector middle = rn_mix(box.least, box.most, 0.5);
            g_array_append_val(middles, middle);
        }
    }
    if (grid)
        trace_cells(finder->map, grid, middles, take_outline, finder);
}

static void find_patches(Finder *finder, const Terrain *terrain) {
    Map *map = finder->map;
    g_autoptr(GRegex) classes =
        g_regex_new(terrain->classes, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autofree bool *belongs = g_new0(bool, map->tiles.count + 1);
    for (int32_t i = 0; i < map->tiles.count; i++)
        belongs[i] = g_regex_match(classes, map->tiles.items[i]->label.class, 0, NULL);
    g_autofree const char **floors = map_floors(map);
    finder->terrain = terrain;
    for (const char **floor = floors; *floor; floor++) {
        finder->floor = *floor;
        trace_floor(finder, belongs);
    }
}

/* Enemies may use whatever terrain the map has, until the designer says otherwise. */
static void add_area(Draft *draft, const Patch *patch) {
    RondaElement *area = draft_add(draft, RN_KIND_AREA, patch->terrain->name);
    g_autofree RondaVector *points = g_new(RondaVector, patch->shape.count);
    for (int32_t i = 0; i < patch->shape.count; i++)
        points[i] = draft_point(draft, patch->shape.points[i], 0);
    RnValue value;
    rn_points_value(draft->level, RN_POINTS, points, patch->shape.count, &value);
    rn_set(draft->level, area, value);
    draft_set_text(draft, area, RN_TERRAIN, patch->terrain->name);
    draft_set_floor(draft, area, patch->floor);
    RondaElement *defaults = rn_level_first(draft->level, RN_KIND_DEFAULTS);
    draft_set_number(draft, defaults ? defaults : rn_level_add(draft->level, RN_KIND_DEFAULTS),
                     patch->terrain->ability, true);
}

void terrain_take(Draft *draft) {
    Finder finder = {.map = draft->map};
    for (int i = 0; i < RN_COUNT(terrains) && map_goes_on(draft->map); i++)
        find_patches(&finder, &terrains[i]);
    const char *view = map_property(&draft->map->label, "view");
    if (view ? g_ascii_strcasecmp(view, "side") == 0 : finder.upright) {
        draft_set_text(draft, draft->level->root, RN_VIEW, "side");
        for (int32_t i = 0; i < finder.patches.count && map_goes_on(draft->map); i++)
            add_area(draft, &finder.patches.items[i]);
        map_note(draft->map, IMPORT_TOOK,
                 view ? _("Took it as a side view, as its “view” property says.")
                      : _("Took it as a side view, since it has upright ladders."));
    }
    g_free(finder.patches.items);
}
