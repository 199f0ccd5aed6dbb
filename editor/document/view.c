/* What of a document is shown and can be picked, and snapping. */
#include "document/view.h"

#include "document/private.h"

static void filter_changed(RondaDocument *self) {
    g_autoptr(GPtrArray) barred = g_ptr_array_new();
    for (guint i = 0; i < self->selection->len; i++)
        if (!ronda_document_is_pickable(self, self->selection->pdata[i]))
            g_ptr_array_add(barred, self->selection->pdata[i]);
    ronda_document_select(self, (RondaElement **)barred->pdata, barred->len, SELECT_REMOVE);
    g_signal_emit_by_name(self, "view-changed");
}

static void set_filter(RondaDocument *self, RondaElement *top, Flag flag, gboolean on) {
    EACH_WITHIN (element, top)
        document_set_flag(self, element, flag, on);

    const RnGraph *graph = ronda_document_get_graph(self);
    int32_t node = rn_graph_index(graph, top);
    if (node != RN_NONE)
        node = graph->routes[graph->nodes[node].route].first;
    for (; node != RN_NONE; node = graph->nodes[node].next_member)
        document_set_flag(self, graph->nodes[node].element, flag, on);
}

static void set_filters(RondaDocument *self, gpointer *elements, guint count, Flag flag,
                        gboolean on) {
    for (guint i = 0; i < count; i++)
        set_filter(self, elements[i], flag, on);
    filter_changed(self);
}

void ronda_document_hide_all(RondaDocument *self, const GPtrArray *elements, gboolean hidden) {
    set_filters(self, elements->pdata, elements->len, FLAG_HIDDEN, hidden);
}

void ronda_document_lock_all(RondaDocument *self, const GPtrArray *elements, gboolean locked) {
    set_filters(self, elements->pdata, elements->len, FLAG_LOCKED, locked);
}

void ronda_document_set_hidden(RondaDocument *self, RondaElement *element, gboolean hidden) {
    set_filters(self, &(gpointer){element}, 1, FLAG_HIDDEN, hidden);
}

void ronda_document_set_locked(RondaDocument *self, RondaElement *element, gboolean locked) {
    set_filters(self, &(gpointer){element}, 1, FLAG_LOCKED, locked);
}

gboolean ronda_document_is_hidden(RondaDocument *self, const RondaElement *element) {
    return (document_flags(self, element) & FLAG_HIDDEN) != 0;
}

gboolean ronda_document_is_locked(RondaDocument *self, const RondaElement *element) {
    return (document_flags(self, element) & FLAG_LOCKED) != 0;
}

void ronda_document_set_layer(RondaDocument *self, const char *layer) {
    if (g_strcmp0(layer, self->layer) == 0)
        return;
    g_free(self->layer);
    self->layer = g_strdup(layer);
    RondaLevel *level = self->journal.level;
    self->layer_symbol =
        layer && *layer ? rn_symbols_add(&level->symbols, &level->arena, rn_text(layer)) : 0;
    filter_changed(self);
}

const char *ronda_document_get_layer(RondaDocument *self) {
    return self->layer;
}

gboolean ronda_document_is_faint(RondaDocument *self, const RondaElement *element) {
    return self->layer && rn_kind_takes(element->kind, RN_LAYER) &&
           rn_symbol(element, RN_LAYER) != self->layer_symbol;
}

gboolean ronda_document_is_pickable(RondaDocument *self, const RondaElement *element) {
    return !(document_flags(self, element) & (FLAG_HIDDEN | FLAG_LOCKED)) &&
           !ronda_document_is_faint(self, element);
}

const Storeys *ronda_document_get_storeys(RondaDocument *self) {
    const RondaLevel *level = self->journal.level;
    Storeys *storeys = &self->heights.storeys;
    if (!level->triangles)
        return NULL;
    double stature = level_stature(level);
    if (level->triangles->hash == self->heights.models && stature == self->heights.stature)
        return storeys;
    Cut *cut = &self->heights.cut;
    bool is_first = !storeys->count;
    bool was_storey = !is_first && storey_of_cut(storeys, *cut) != RN_NONE;
    *storeys = storeys_find(level->triangles, stature);
    self->heights.models = level->triangles->hash;
    self->heights.stature = stature;
    if (is_first)
        *cut = usual_cut(ronda_document_get_graph(self), storeys);
    else if (was_storey)
        *cut = storeys->cuts[storey_at(storeys, cut->floor)];
    return storeys;
}

void ronda_document_set_cut(RondaDocument *self, Cut cut) {
    if (cuts_equal(cut, ronda_document_get_cut(self)))
        return;
    self->heights.cut = cut;
    g_signal_emit_by_name(self, "view-changed");
}

Cut ronda_document_get_cut(RondaDocument *self) {
    return ronda_document_get_storeys(self) ? self->heights.cut : (Cut){0};
}

Cutaway ronda_document_get_cutaway(RondaDocument *self, Orbit orbit) {
    Cut cut = ronda_document_get_cut(self);
    return cutaway_new(ronda_document_get_graph(self), cut, orbit);
}

void ronda_document_set_snapping(RondaDocument *self, gboolean snapping) {
    if (!self->snapping == !snapping)
        return;
    self->snapping = snapping;
    g_signal_emit_by_name(self, "view-changed");
}

gboolean ronda_document_get_snapping(RondaDocument *self) {
    return self->snapping;
}

double ronda_document_get_grid(RondaDocument *self) {
    return rn_number(self->journal.level->root, RN_GRID);
}

/* The second rounding makes three steps of 0.1 come to 0.3, not to 0.30000000000000004. */
static double snapped(double coordinate, double grid) {
    return round(round(coordinate / grid) * grid * 1e8) / 1e8 + 0.0;
}

RondaVector ronda_document_snap(RondaDocument *self, RondaVector point) {
    double grid = ronda_document_get_grid(self);
    return self->snapping ? (RondaVector){snapped(point.x, grid), snapped(point.y, grid)} : point;
}

static bool is_on_grid(RondaVector point, double grid) {
    return snapped(point.x, grid) == point.x && snapped(point.y, grid) == point.y;
}

/* A wall counts by its first corner. */
gboolean ronda_document_keeps_to_grid(RondaDocument *self) {
    double half = ronda_document_get_grid(self) / 2;
    int lead = 0;
    RN_EACH (node, self->journal.level, RN_KIND_NODE)
        lead += is_on_grid(rn_position(node), half) ? 1 : -1;
    RN_EACH (wall, self->journal.level, RN_KIND_WALL)
        lead += is_on_grid(rn_value(wall, RN_POINTS)->points[0], half) ? 1 : -1;
    return lead >= 0;
}
