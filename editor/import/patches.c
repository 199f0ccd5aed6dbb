/* The outlines of the cells that are ladders, water or doors. */
#include "import/patches.h"

#include "import/grid.h"
#include "import/tracing.h"

typedef struct PatchHandler {
    const MapLayer *layer;
    PatchTaker take;
    void *context;
} PatchHandler;

static void take_outline(MapShape outline, void *patch) {
    ((PatchHandler *)patch)
        ->take(outline, ((PatchHandler *)patch)->layer, ((PatchHandler *)patch)->context);
}

/* What runs on from one level of a world into the next comes out as one. */
void patches_trace(Map *map, ImportRole role, PatchTaker take, void *context) {
    g_autofree bool *is_traced = g_new0(bool, map->layers.count + 1);
    for (int32_t first = 0; map->has_cells[role] && first < map->layers.count; first++) {
        const MapLayer *like = map->layers.items[first];
        g_autoptr(GArray) middles = g_array_new(FALSE, FALSE, sizeof(RondaVector));
        for (int32_t i = first; (i == first || middles->len) && i < map->layers.count; i++) {
            const MapLayer *layer = map->layers.items[i];
            if (is_traced[i] || !g_str_equal(layer->floor, like->floor) ||
                !rn_same(layer->grid.cell, like->grid.cell))
                continue;
            is_traced[i] = true;
            MAP_EACH (MapCell, cell, layer->cells) {
                RnBox box = grid_cell_box(&layer->grid, cell->column, cell->row);
                RondaVector middle = rn_mix(box.least, box.most, 0.5);
                if (cell->role == role &&
                    MAX(fabs(middle.x), fabs(middle.y)) <= RN_COORDINATE_LIMIT)
                    g_array_append_val(middles, middle);
            }
        }
        trace_cells(map, &like->grid, middles, take_outline, &(PatchHandler){like, take, context});
    }
}
