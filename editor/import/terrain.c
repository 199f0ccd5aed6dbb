/* A map's ladders and water, which depend on how it is seen. */
#include "import/terrain.h"

#include "import/choices.h"
#include "import/patches.h"
#include "import/view.h"

enum {
    UPRIGHT = 3, /* How many times as high as it is wide a ladder is, to tell of a side view. */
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
        patches_trace(finder->map, finder->role, take_outline, finder);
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
    if (view ? g_str_equal(view, "side") : view_is_side(draft, has_upright_ladder(&finder))) {
        draft_set_text(draft, draft->level->root, RN_VIEW, "side");
    } else if (finder.patches.count) {
        keep_to_top_view(draft->map);
        find_patches(&finder);
    }
    for (int32_t i = 0; i < finder.patches.count && map_goes_on(draft->map); i++)
        add_area(draft, &finder.patches.items[i]);
    g_free(finder.patches.items);
}
