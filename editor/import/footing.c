/* Where a map's actors are among its cells. */
#include "import/footing.h"

#include "import/grid.h"

enum {
    PROBE_LIMIT = 20000, /* A sample is enough to tell. */
    PATH_PROBE_LIMIT = 200,
    BODY_CELLS = 4,
    LIE_LIMIT = 1 << 16, /* The cells of a layer by which its lie is judged. */
};

typedef enum Touch {
    TOUCH_INSIDE = 1 << 0,
    TOUCH_UPON = 1 << 1,
    TOUCH_CROSSED = 1 << 2,
} Touch;

typedef struct Probe {
    RondaVector point;
    Touch touch;
    const MapLayer *layer;
} Probe;

struct Footings {
    GHashTable *kinds;  /* Footing, by the layer's name and the value. */
    GHashTable *probes; /* An array of Probe for each scope. */
    const char *only;   /* The name of the layers that are counted by tile, or NULL. */
    int probe_count;
    int actor_count;
    int64_t commonest;
};

bool footing_may_be_solid(Footing footing) {
    return footing.inside * 4 <= footing.upon && (double)footing.cells <= 0.8 * footing.room &&
           MIN(footing.tops, footing.flanks) * 2 < footing.cells;
}

bool footing_is_actor(const MapObject *object) {
    return role_is_enemy(object->role) || object->role == IMPORT_START;
}

bool footing_is_bystander(const Map *map, const MapObject *object) {
    RondaVector size = map_object_size(object);
    return object->role <= IMPORT_NOTHING && object->form == MAP_MARKER &&
           MAX(size.x, size.y) <= (object->stamp ? 2 : 1) * BODY_CELLS * map->cell;
}

RondaVector footing_feet(const MapObject *object) {
    if (object->form != MAP_MARKER || !object->shape.count)
        return (RondaVector){object->position.x, object->position.y + object->half_height};
    return (RondaVector){object->position.x, map_shape_box(object->shape).most.y};
}

static void add_probe(Footings *footings, const MapObject *object, RondaVector point, Touch touch) {
    const char *scope = object->layer->scope;
    GArray *probes = g_hash_table_lookup(footings->probes, scope);
    if (!probes)
        g_hash_table_insert(footings->probes, (char *)scope,
                            probes = g_array_new(FALSE, FALSE, sizeof(Probe)));
    g_array_append_vals(probes, &(Probe){point, touch, object->layer}, 1);
    footings->probe_count++;
}

/* A point is probed a little above itself, since it may be drawn on a floor's very surface. Stops
 * that were worked out from fields were not drawn at all, and may well be in a wall. */
static void probe_object(Footings *footings, const Map *map, const MapObject *object) {
    RondaVector lift = {0, -map->cell / 4};
    add_probe(footings, object, rn_add(object->position, lift), TOUCH_INSIDE);
    if (footing_is_actor(object)) {
        footings->actor_count++;
        RondaVector under = footing_feet(object);
        under.y = MAX(under.y, object->position.y + 0.4 * map->cell) + 0.6 * map->cell;
        add_probe(footings, object, under, TOUCH_UPON);
    }
    int budget = PATH_PROBE_LIMIT;
    for (int32_t i = 1; object->form == MAP_PATH && i < object->shape.count; i++) {
        const RondaVector *ends = &object->shape.points[i - 1];
        int steps = (int)rn_clamp(rn_distance(ends[0], ends[1]) / map->cell, 1, PATH_PROBE_LIMIT);
        for (int step = 1; step <= steps && budget-- > 0; step++)
            add_probe(footings, object,
                      rn_add(rn_mix(ends[0], ends[1], (double)step / steps), lift),
                      step == steps && !object->leads_in ? TOUCH_INSIDE : TOUCH_CROSSED);
    }
}

static char *key_of(const Footings *footings, const MapLayer *layer, const MapTile *tile) {
    if (footings->only)
        return g_strdup_printf("%p", (const void *)tile);
    return g_strconcat(layer->label.name, layer->is_logical ? "\n" : NULL, tile->label.name, NULL);
}

static Footing *kind_of(Footings *footings, const MapLayer *layer, const MapTile *tile) {
    g_autofree char *key = key_of(footings, layer, tile);
    Footing *kind = g_hash_table_lookup(footings->kinds, key);
    if (!kind)
        g_hash_table_insert(footings->kinds, g_steal_pointer(&key), kind = g_new0(Footing, 1));
    return kind;
}

/* Cells far apart may share a place, which sways a count by one. */
static gpointer place_of(int32_t column, int32_t row) {
    return GUINT_TO_POINTER((uint32_t)row << 16 ^ (uint32_t)column);
}

static GHashTable *index_probes(const Footings *footings, const MapLayer *layer) {
    GHashTable *touches = g_hash_table_new(NULL, NULL);
    const GArray *probes = g_hash_table_lookup(footings->probes, layer->scope);
    const MapGrid *grid = &layer->grid;
    for (guint i = 0; probes && grid->orientation == MAP_ORTHOGONAL && i < probes->len; i++) {
        const Probe *probe = &g_array_index(probes, Probe, i);
        RondaVector within = rn_subtract(probe->point, grid->origin);
        gpointer place =
            place_of(grid_whole(within.x / grid->cell.x), grid_whole(within.y / grid->cell.y));
        if (g_str_equal(probe->layer->floor, layer->floor))
            g_hash_table_insert(
                touches, place,
                GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(touches, place)) |
                                 probe->touch));
    }
    return touches;
}

static void survey_lie(Footing *kind, const Map *map, const MapLayer *layer) {
    g_autoptr(GHashTable) filled = g_hash_table_new(NULL, NULL);
    int32_t count = MIN(layer->cells.count, LIE_LIMIT);
    const MapCell *cells = layer->cells.items;
    for (int32_t i = 0; i < count; i++)
        g_hash_table_add(filled, place_of(cells[i].column, cells[i].row));
    for (int32_t i = 0; i < count; i++) {
        kind->tops += !g_hash_table_contains(filled, place_of(cells[i].column, cells[i].row - 1));
        kind->flanks += !g_hash_table_contains(filled, place_of(cells[i].column - 1, cells[i].row));
    }
    RnBox box = map->extent;
    MAP_EACH (MapPlot, plot, map->plots)
        if (rn_same(plot->box.least, layer->grid.origin))
            box = plot->box;
    kind->room += (box.most.x - box.least.x) / layer->grid.cell.x * (box.most.y - box.least.y) /
                  layer->grid.cell.y;
}

static void survey_layer(Footings *footings, const Map *map, const MapLayer *layer) {
    g_autoptr(GHashTable) touches = index_probes(footings, layer);
    RnBox span = RN_EMPTY_BOX;
    MAP_EACH (MapCell, cell, layer->cells)
        span = rn_box_with(span, (RondaVector){cell->column, cell->row});
    bool is_by_tile = layer->is_logical || footings->only;
    Footing *kind = NULL;
    MAP_EACH (MapCell, cell, layer->cells) {
        if (!kind || (is_by_tile && cell->tile != cell[-1].tile))
            kind = kind_of(footings, layer, map->tiles.items[cell->tile]);
        Touch touch =
            GPOINTER_TO_UINT(g_hash_table_lookup(touches, place_of(cell->column, cell->row)));
        kind->cells++;
        kind->inside += !!(touch & TOUCH_INSIDE);
        kind->upon += !!(touch & TOUCH_UPON);
        kind->crossed += !!(touch & TOUCH_CROSSED);
        kind->rim += cell->column == span.least.x || cell->column == span.most.x ||
                     cell->row == span.least.y || cell->row == span.most.y;
    }
    if (kind && !is_by_tile)
        survey_lie(kind, map, layer);
}

Footings *footings_survey_tiles(Map *map, const char *layer_name) {
    Footings *footings = g_new0(Footings, 1);
    footings->only = layer_name;
    footings->kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    footings->probes =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    MAP_EACH (MapObject, object, map->objects)
        if (footings->probe_count < PROBE_LIMIT &&
            (footing_is_actor(object) || object->role == IMPORT_ROUTE))
            probe_object(footings, map, object);
    MAP_EACH (MapLayer *, layer, map->layers)
        if ((*layer)->cells.count && map_goes_on(map) &&
            (!layer_name || g_str_equal(layer_name, (*layer)->label.name)))
            survey_layer(footings, map, *layer);
    GHashTableIter each;
    gpointer key;
    gpointer value;
    for (g_hash_table_iter_init(&each, footings->kinds);
         g_hash_table_iter_next(&each, &key, &value);)
        if (strchr(key, '\n') && ((Footing *)value)->inside <= ((Footing *)value)->upon / 4)
            footings->commonest = MAX(footings->commonest, ((Footing *)value)->cells);
    return footings;
}

Footings *footings_survey(Map *map) {
    return footings_survey_tiles(map, NULL);
}

void footings_free(Footings *footings) {
    g_hash_table_unref(footings->kinds);
    g_hash_table_unref(footings->probes);
    g_free(footings);
}

Footing footings_of(const Footings *footings, const MapLayer *layer, const MapTile *tile) {
    g_autofree char *key = key_of(footings, layer, tile);
    const Footing *kind = g_hash_table_lookup(footings->kinds, key);
    return kind ? *kind : (Footing){0};
}

int footings_actor_count(const Footings *footings) {
    return footings->actor_count;
}

int64_t footings_commonest(const Footings *footings) {
    return footings->commonest;
}
