/* What tells who watches how: cameras with their sweeps, and the marks of evidence. */
#include "draw/badges.h"
#include "draw/cone.h"
#include "draw/glyphs.h"
#include "draw/overview.h"
#include "level/stealth.h"

enum {
    ARC_STEP = 6, /* Degrees. */
};

/* A broken line round all that it comes to see. */
static void paint_swept(const Scene *scene, Pen *pen, int32_t node, CameraSweep sweep,
                        const RnOverlay *overlay, Colour colour) {
    const RnNode *camera = &scene->report->graph.nodes[node];
    Cone cone = {.eye = {camera->position, camera->layer},
                 .range = sweep.range,
                 .start = sweep.facing - (sweep.look + sweep.width) / 2,
                 .width = rn_min(sweep.look + sweep.width, 360)};
    g_autoptr(GArray) rim = cone_on_plan(scene, &cone, overlay);
    const RondaVector *points = (RondaVector *)rim->data;
    pen_polygon(pen, points, (int)rim->len, colour_fade(colour, 0.05));
    for (guint i = 0; i < rim->len; i++)
        pen_dashes(pen, points[i], points[(i + 1) % rim->len], 1, colour_fade(colour, 0.5));
}

static RondaVector arc_pixel(const Scene *scene, int32_t node, CameraSweep sweep, double share) {
    RondaPoint foot = node_point(&scene->view, node);
    RondaVector out =
        toward(sweep.facing + sweep.look * (share - 0.5), SWEEP_ARC_SHARE * sweep.range);
    return project(scene, rn_add(rn_on_plan(foot), out), foot.z);
}

/* The way that the middle of its view goes, with an arrowhead at each end. */
static void paint_arc(const Scene *scene, Pen *pen, int32_t node, CameraSweep sweep,
                      Colour colour) {
    int steps = (int)(sweep.look / ARC_STEP) + 1;
    double length = sweep.look * G_PI / 180 * SWEEP_ARC_SHARE * sweep.range * scene->viewport.zoom;
    if (length < 20)
        return;
    double head = 6 / length;
    for (int i = 0; i < steps; i++)
        pen_line(pen, arc_pixel(scene, node, sweep, head + (1 - 2 * head) * i / steps),
                 arc_pixel(scene, node, sweep, head + (1 - 2 * head) * (i + 1) / steps), 1.5,
                 colour);
    for (int end = 0; end <= 1; end++) {
        RondaVector tip = arc_pixel(scene, node, sweep, end);
        RondaVector way = rn_subtract(tip, arc_pixel(scene, node, sweep, end ? 1 - head : head));
        pen_arrowhead(pen, tip, rn_scale(way, 1 / rn_max(rn_length(way), 1e-9)), 9, colour);
    }
}

void paint_sweeps(const Scene *scene, Pen *pen) {
    const RnGraph *graph = &scene->report->graph;
    if (scene->hide_sight || scene_mark_size(scene) < 0.45)
        return;
    RnBox part = painted_part(scene, pen, 0);
    g_auto(ShownOverlay) overlay = {0};
    const GArray *cameras = overview_nodes(scene)->cameras;
    for (guint k = 0; k < cameras->len; k++) {
        int32_t i = g_array_index(cameras, int32_t, k);
        const RnNode *node = &graph->nodes[i];
        if (scene_showing(scene, node->element) != SHOWING_FULL)
            continue;
        CameraSweep sweep = camera_sweep(graph, node->element);
        if (sweep.look == 0 || !rn_box_holds(rn_box_grow(part, sweep.range), node->position))
            continue;
        if (!overlay.scene)
            overlay = overlay_in_play(scene);
        if (!scene->view.models)
            paint_swept(scene, pen, i, sweep, &overlay, spawn_colour(scene, i));
        paint_arc(scene, pen, i, sweep, spawn_colour(scene, i));
    }
}

static void paint_spawn_marks(const Scene *scene, Pen *pen, int32_t index, double size) {
    const RnGraph *graph = &scene->report->graph;
    const RnNode *node = &graph->nodes[index];
    double strength = strength_of(scene_showing(scene, node->element));
    RondaVector at = node_pixel(scene, index);
    bool is_a_camera = node_is_camera(graph, index);
    double radius = spawn_radius(scene, node->element);
    bool has_badge = radius > SPAWN_RADIUS && (is_a_camera || (strength == 1 && size >= 0.55));
    if (has_badge && node->successor == index) /* A post's arrow would peep out from under it. */
        pen_disc(pen, at, (radius + 2) * size,
                 colour_fade(colour_mix(scene->palette->floor, spawn_colour(scene, index), 0.3),
                             strength));
    if (has_badge)
        paint_typed_spawn(scene, pen, at, spawn_type(graph, node->element), size, strength);
    else if (is_a_camera && (!scene->world || scene->resting))
        paint_camera(scene, pen, at, screen_way(scene, rn_number(node->element, RN_FACING)),
                     CAMERA_SIZE * size, colour_fade(spawn_colour(scene, index), strength));
    if (is_a_camera)
        return;
    RnInheritance inheritance = rn_graph_inheritance(graph, node->element);
    if (strength == 1 && size >= 0.55 && rn_setting(&inheritance, RN_WARY_TIME) > 0)
        paint_lens(scene, pen, rn_add(at, toward(40, (radius + 9.5) * size)), 8 * size,
                   scene->palette->text);
}

/* Zoomed far out, a camera is a dot like any other spawn. */
void paint_watchers(const Scene *scene, Pen *pen) {
    const RnGraph *graph = &scene->report->graph;
    RnBox part = painted_part(scene, pen, 2 * STILL_REACH);
    double size = scene_mark_size(scene);
    if (size < LEAST_CAMERA_SIZE)
        return;
    EACH_NODE_NEAR (i, scene, part)
        if (graph->nodes[i].spawn && rn_box_holds(part, graph->nodes[i].position))
            paint_spawn_marks(scene, pen, i, size);
}
