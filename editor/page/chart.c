/* A level's chart: its colours, floors and backdrops, and the order in which it is filled in. */
#include "page/chart.h"

#include "draw/picture.h"
#include "level/elements.h"
#include "level/stealth.h"
#include "page/album.h"

enum {
    PLAN_SIDE = 2000,    /* Pixels. */
    FURTHEST_ZOOM = -14, /* Powers of two, between which the sizes of marks are listed. */
    NEAREST_ZOOM = 10,
};

static json_t *colour_new(Colour colour) {
    return json_sprintf("#%06x%02x", colour & 0xFFFFFF, colour >> 24);
}

json_t *ink_new(Colour light, Colour dark) {
    return json_pack("[oo]", colour_new(light), colour_new(dark));
}

static json_t *inks_new(void) {
    json_t *inks = json_object();
#define INK(name) json_object_set_new(inks, #name, ink_new(light_palette.name, dark_palette.name))
    INK(floor), INK(outside), INK(grid), INK(bounds), INK(wall), INK(wall_edge), INK(glass);
    INK(door), INK(area), INK(ground), INK(water), INK(shadow), INK(node), INK(spawn);
    INK(outline), INK(rim), INK(text), INK(dim_text), INK(plate), INK(selection), INK(error);
    INK(warning), INK(intruder), INK(goal), INK(signal), INK(darkness), INK(glow), INK(hiding);
    INK(note), INK(note_text);
#undef INK
    json_object_set_new(inks, "route", ink_new(light_palette.routes[0], dark_palette.routes[0]));
    return inks;
}

static json_t *box_new(RnBox box) {
    return json_pack("[ffff]", box.least.x, box.least.y, box.most.x, box.most.y);
}

json_t *chart_mark(Charting *chart, const char *look, const RondaVector *points, int count,
                   json_t *floors) {
    json_t *numbers = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(numbers, json_real(points[i].x));
        json_array_append_new(numbers, json_real(points[i].y));
    }
    json_t *mark = json_pack("{ss so so}", "look", look, "xy", numbers, "on", floors);
    json_array_append_new(chart->marks, mark);
    return mark;
}

json_t *chart_picture(Charting *chart, cairo_surface_t *image) {
    if (!image)
        return json_null();
    if (!g_hash_table_contains(chart->pictures, image))
        g_hash_table_insert(chart->pictures, image,
                            GINT_TO_POINTER(album_add(chart->album, image)));
    return json_integer(GPOINTER_TO_INT(g_hash_table_lookup(chart->pictures, image)));
}

static void add_layer_to(json_t *floors, const Charting *chart, const char *layer) {
    guint index;
    if (g_ptr_array_find_with_equal_func(chart->layers, layer ? layer : "", g_str_equal, &index))
        json_array_append_new(floors, json_integer(index));
}

json_t *floors_of_element(const Charting *chart, const RondaElement *element) {
    json_t *floors = json_array();
    for (int i = 0; chart->storeys && i < chart->floor_count; i++)
        if (cutaway_shows_element(&chart->storeys[i], element))
            json_array_append_new(floors, json_integer(i));
    add_layer_to(floors, chart, rn_string(element, RN_LAYER));
    if (rn_value(element, RN_TO_LAYER))
        add_layer_to(floors, chart, rn_string(element, RN_TO_LAYER));
    return floors;
}

json_t *floors_of_piece(const Charting *chart, int32_t link, int32_t piece) {
    json_t *floors = json_array();
    for (int i = 0; chart->storeys && i < chart->floor_count; i++)
        if (cutaway_shows_piece(&chart->storeys[i], link, piece))
            json_array_append_new(floors, json_integer(i));
    RnSymbol layer = rn_piece_layer(chart->graph, link, piece);
    add_layer_to(floors, chart, rn_symbols_string(&chart->graph->level->symbols, layer));
    return floors;
}

json_t *floors_of_place(const Charting *chart, const char *layer, RondaPoint feet) {
    json_t *floors = json_array();
    for (int i = 0; chart->storeys && i < chart->floor_count; i++)
        if (cutaway_shows(&chart->storeys[i], feet))
            json_array_append_new(floors, json_integer(i));
    add_layer_to(floors, chart, layer);
    return floors;
}

static void note_layer(Charting *chart, const char *layer) {
    if (!g_ptr_array_find_with_equal_func(chart->layers, layer, g_str_equal, NULL))
        g_ptr_array_add(chart->layers, (gpointer)layer);
}

/* The base layer comes first, if anything is on it, and then those that the level lists. */
static json_t *layers_new(Charting *chart) {
    const RondaLevel *level = chart->graph->level;
    EACH_ELEMENT (element, level)
        if (rn_kind_takes(element->kind, RN_LAYER) && !rn_symbol(element, RN_LAYER))
            note_layer(chart, "");
    RN_EACH (layer, level, RN_KIND_LAYER)
        note_layer(chart, id_of(layer));
    EACH_ELEMENT (element, level) {
        if (rn_symbol(element, RN_LAYER))
            note_layer(chart, rn_string(element, RN_LAYER));
        if (rn_value(element, RN_TO_LAYER))
            note_layer(chart, rn_string(element, RN_TO_LAYER));
    }
    if (!chart->layers->len)
        note_layer(chart, "");
    chart->floor_count = (int)chart->layers->len;
    json_t *floors = json_array();
    for (int i = 0; i < chart->floor_count; i++) {
        const char *layer = chart->layers->pdata[i];
        json_t *floor = json_pack("{so sf}", "layer", json_from_text(layer), "z", 0.0);
        set_text(floor, "name", name_for_id(chart->scene.names, layer));
        json_array_append_new(floors, floor);
    }
    return floors;
}

/* The models alone, as the canvas draws them. */
static int plan_add(Charting *chart, Scene scene, const Palette *palette) {
    scene.palette = palette;
    cairo_surface_t *image = picture_image(&scene, 1);
    int index = album_add(chart->album, image);
    cairo_surface_destroy(image);
    return index;
}

static json_t *storeys_new(Charting *chart, int *usual, GCancellable *cancellable) {
    const RondaLevel *level = chart->graph->level;
    Storeys storeys = storeys_find(level->triangles, level_stature(level));
    *usual = storey_at(&storeys, usual_cut(chart->graph, &storeys).floor);
    chart->floor_count = storeys.count;
    chart->storeys = g_new0(Cutaway, storeys.count);
    Scene scene = {.report = chart->scene.report, .hide_grid = true, .bare = true};
    scene.viewport = picture_viewport(&scene, PLAN_SIDE, 0);
    RnBox box = box_to_level(&scene.viewport, viewport_area(&scene.viewport));
    json_t *floors = json_array();
    for (int i = 0; i < storeys.count; i++) {
        scene.cut = storeys.cuts[i];
        chart->storeys[i] = scene_cutaway(&scene);
        if (g_cancellable_is_cancelled(cancellable))
            continue;
        int light = plan_add(chart, scene, &light_palette);
        int dark = plan_add(chart, scene, &dark_palette);
        json_t *floor = json_pack("{ss sf so s[ii]}", "layer", "", "z", scene.cut.floor, "box",
                                  box_new(box), "plans", light, dark);
        set_number(floor, "top", rn_min(scene.cut.top, G_MAXDOUBLE));
        json_array_append_new(floors, floor);
    }
    return floors;
}

/* One that the canvas does not show stays behind. */
static void add_backdrops(Charting *chart) {
    const Scene *scene = &chart->scene;
    RN_EACH (backdrop, chart->graph->level, RN_KIND_BACKDROP) {
        cairo_surface_t *image = backdrops_image(scene->backdrops, scene->path, backdrop);
        if (!image || rn_number(backdrop, RN_OPACITY) <= 0)
            continue;
        RnBox box = scene_element_box(scene, backdrop);
        json_t *mark = chart_mark(chart, "backdrop", (RondaVector[]){box.least, box.most}, 2,
                                  floors_of_element(chart, backdrop));
        set_number(mark, "opacity", rn_number(backdrop, RN_OPACITY));
        json_object_set_new(mark, "picture", chart_picture(chart, image));
    }
}

static json_t *mark_sizes_new(Scene scene) {
    json_t *sizes = json_array();
    for (int power = FURTHEST_ZOOM; power <= NEAREST_ZOOM; power++) {
        scene.viewport.zoom = exp2(power);
        json_array_append_new(sizes,
                              json_pack("[ff]", scene.viewport.zoom, scene_mark_size(&scene)));
    }
    return sizes;
}

static void add_measures(json_t *whole, const Charting *chart) {
    const RondaLevel *level = chart->graph->level;
    RnBox extent = scene_extent(&chart->scene);
    if (rn_box_is_empty(extent))
        extent = (RnBox){0};
    if (rn_same(extent.least, extent.most))
        extent = rn_box_grow(extent, 200 * chart->graph->scene->scale);
    json_object_set_new(whole, "extent", box_new(extent));
    const RnValue *bounds = rn_value(level->root, RN_BOUNDS);
    if (bounds && !chart->storeys)
        json_object_set_new(whole, "bounds",
                            box_new(rn_box_of(bounds->points[0], bounds->points[1])));
    set_number(whole, "grid", rn_number(level->root, RN_GRID));
    set_number(whole, "unit", chart->graph->scene->scale);
    set_number(whole, "stature", intruder_height(level));
    set_flag(whole, "dark", chart->graph->scene->dark);
    json_object_set_new(whole, "markSizes", mark_sizes_new(chart->scene));
}

/* Those of what the page tells of, but does not draw. */
static json_t *names_of_kind(const Charting *chart, RnKind kind) {
    json_t *names = json_array();
    RN_EACH (element, chart->graph->level, kind)
        json_array_append_new(names, json_from_text(name_of(chart->scene.names, element)));
    return names;
}

json_t *chart_new(const RondaLevel *level, const char *level_path, bool analyses, GPtrArray *album,
                  GCancellable *cancellable) {
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(Names) names = names_new(level);
    g_autoptr(Backdrops) backdrops = backdrops_new();
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    g_autoptr(GHashTable) pictures = g_hash_table_new(NULL, NULL);
    Charting chart = {
        .scene = {.report = &report, .names = names, .backdrops = backdrops, .path = level_path},
        .graph = &report.graph,
        .layers = layers,
        .marks = json_array(),
        .album = album,
        .pictures = pictures};

    int usual = 0;
    json_t *floors =
        level->triangles ? storeys_new(&chart, &usual, cancellable) : layers_new(&chart);
    json_t *whole = json_pack("{so so si so}", "inks", inks_new(), "floors", floors, "usual", usual,
                              "marks", chart.marks);
    add_measures(whole, &chart);
    add_backdrops(&chart);
    chart_add_scenery(&chart);
    chart_add_patrols(&chart);
    json_object_set_new(whole, "types", chart_types_new(&chart));
    json_object_set_new(whole, "waves", names_of_kind(&chart, RN_KIND_WAVE));
    json_object_set_new(whole, "way", analyses ? chart_add_way(&chart, cancellable) : json_null());
    g_free(chart.storeys);
    return whole;
}
