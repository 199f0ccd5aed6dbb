/* The order of a picture's parts, and the measures that they share. */
#include "draw/light.h"
#include "draw/overview.h"
#include "level/elements.h"

static void paint_additions(const Scene *scene, Pen *pen, PainterPass stage) {
    for (int i = 0; i < scene->painter_count && !is_tilted(&scene->view.orbit); i++) {
        if (scene->painters[i]->pass != stage)
            continue;
        cairo_save(pen->cairo);
        scene->painters[i]->paint(scene, pen, scene->painters[i]->data);
        cairo_restore(pen->cairo);
    }
}

static Scene for_painting(const Scene *given, Overview *spare) {
    Scene scene = *given;
    scene.overview = given->overview ? given->overview : spare;
    scene.view = scene_cutaway(given);
    RN_EACH (backdrop, given->report->graph.level, RN_KIND_BACKDROP)
        scene.over_art =
            scene.over_art || (given->backdrops && rn_number(backdrop, RN_OPACITY) > 0 &&
                               scene_showing(given, backdrop) == SHOWING_FULL &&
                               !backdrops_fault(given->backdrops, given->path, backdrop));
    return scene;
}

/* All of a painter's halos go under all of its shapes, so that none cuts into a neighbour. */
static void paint_with_halo(const Scene *scene, Pen *pen, void (*paint)(const Scene *, Pen *)) {
    if (scene->over_art) {
        pen->halo = scene->palette->plate;
        paint(scene, pen);
        pen->halo = 0;
    }
    paint(scene, pen);
}

void scene_paint_ground(const Scene *scene, Pen *pen) {
    g_auto(Overview) spare = {0};
    const Scene own = for_painting(scene, &spare);
    paint_ground(&own, pen);
}

void scene_paint_still(const Scene *scene, Pen *pen) {
    if (scene->bare)
        return;
    g_auto(Overview) spare = {0};
    const Scene own = for_painting(scene, &spare);
    scene = &own;
    paint_light(scene, pen);
    paint_additions(scene, pen, PAINT_BELOW_ROUTES);
    paint_with_halo(scene, pen, paint_walls);
    paint_with_halo(scene, pen, paint_routes);
}

void scene_paint_moving(const Scene *scene, Pen *pen) {
    if (scene->bare)
        return;
    g_auto(Overview) spare = {0};
    const Scene own = for_painting(scene, &spare);
    scene = &own;
    paint_additions(scene, pen, PAINT_ABOVE_ROUTES);
    paint_navmesh(scene, pen);
    paint_sight(scene, pen);
    paint_sweeps(scene, pen);
    paint_hazards(scene, pen);
    paint_with_halo(scene, pen, paint_fixtures);
    paint_with_halo(scene, pen, paint_defence);
    paint_with_halo(scene, pen, paint_wires);
    paint_with_halo(scene, pen, paint_markers);
    paint_watchers(scene, pen);
    paint_notes(scene, pen);
    paint_with_halo(scene, pen, paint_selection);
    paint_labels(scene, pen);
    paint_problems(scene, pen);
    paint_with_halo(scene, pen, paint_ways);
    paint_with_halo(scene, pen, paint_intentions);
    paint_enemies(scene, pen);
    paint_with_halo(scene, pen, paint_players);
    paint_action(scene, pen);
    paint_steering(scene, pen);
    paint_additions(scene, pen, PAINT_ON_TOP);
    paint_with_halo(scene, pen, paint_overlay);
}

/* How far apart nodes usually are, whatever the level's units, judged from a sample. */
static double usual_spacing(const RnGraph *graph) {
    enum {
        SAMPLE = 127
    };
    double lengths[SAMPLE];
    size_t length_count = 0;
    RnBox box = RN_EMPTY_BOX;
    int count = MIN(SAMPLE, graph->node_count);
    for (int64_t i = 0; i < count; i++) {
        const RnNode *node = &graph->nodes[i * graph->node_count / count];
        box = rn_box_with(box, node->position);
        const RnNode *next = node->successor == RN_NONE ? node : &graph->nodes[node->successor];
        if (!rn_same(node->position, next->position))
            lengths[length_count++] = rn_distance(node->position, next->position);
    }
    qsort(lengths, length_count, sizeof *lengths, least_first);
    RondaVector size = rn_subtract(box.most, box.least);
    double room =
        rn_max(sqrt(size.x * size.y / graph->node_count), (size.x + size.y) / graph->node_count);
    return length_count ? rn_min(room, lengths[length_count / 2]) : room;
}

double scene_mark_size(const Scene *scene) {
    const double roomy = 48; /* Pixels between nodes at which they reach their full size. */
    const RnGraph *graph = &scene->report->graph;
    double least = rn_max(3.5 / sqrt(graph->node_count + 1), 0.1);
    if (least >= 1)
        return 1;
    /* In steps, so that dragging one node seldom resizes all the others. */
    double spacing = exp2(round(4 * log2(usual_spacing(graph) + 1e-9)) / 4);
    return rn_clamp(pow(spacing * scene->viewport.zoom / roomy, 0.75), least, 1);
}

RnBox scene_element_box(const Scene *scene, const RondaElement *element) {
    if (element->kind == RN_KIND_BACKDROP)
        return backdrops_box(scene->backdrops, scene->path, element);
    return rn_box_grow(element_box(element), marker_radius(element));
}

static RnBox extent_of(const Scene *scene, const Cutaway *view, const RondaElement *element) {
    RnBox box = scene_element_box(scene, element);
    if (!is_tilted(&view->orbit) || rn_box_is_empty(box))
        return box;
    return box_to_sheet(&view->orbit, box, element_foot(view, element));
}

RnBox scene_element_extent(const Scene *scene, const RondaElement *element) {
    Cutaway view = scene_cutaway(scene);
    return extent_of(scene, &view, element);
}

/* The plan has one extent for all storeys, so that they lie over each other. */
static RnBox models_extent(const Cutaway *view) {
    if (!is_tilted(&view->orbit))
        return rn_volume_on_plan(view->models->bounds);
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < view->models->vertex_count; i++) {
        RondaPoint point = view->models->vertices[i];
        point.z = rn_min(point.z, view->cut.top);
        box = rn_box_with(box, to_sheet(&view->orbit, point));
    }
    return box;
}

RnBox scene_extent(const Scene *scene) {
    const RnGraph *graph = &scene->report->graph;
    const RondaElement *top = graph->level->root;
    const RnValue *bounds = rn_value(top, RN_BOUNDS);
    Cutaway view = scene_cutaway(scene);
    RnBox box = view.models ? models_extent(&view)
                : bounds    ? rn_box_of(bounds->points[0], bounds->points[1])
                            : RN_EMPTY_BOX;
    EACH_WITHIN (element, top)
        if (!(rn_kinds[element->kind].traits & RN_BAKED) &&
            scene_filtered(scene, element) != SHOWING_HIDDEN)
            box = rn_box_union(box, extent_of(scene, &view, element));
    for (int32_t link = 0; graph->paths && link < graph->link_count; link++)
        for (int32_t i = 1; i < rn_piece_count(graph, link); i++)
            if (piece_showing(scene, link, i) != SHOWING_HIDDEN)
                box = rn_box_with(box, piece_on_sheet(&view, link, i).from);
    return box;
}
