/* Problems, each marked at its place: an error by a cross in a disc, a warning by a triangle. */
#include "base/i18n.h"
#include "draw/badges.h"
#include "draw/painters.h"
#include "edit/jumps.h"

#define BADGE_RADIUS 7.5
#define RING_RADIUS 12.5

enum {
    MOST_REACHES = 4 /* Of other impossible jumps in view, only the selected one shows its reach. */
};

static void paint_sign(const Scene *scene, Pen *pen, RondaVector at, RnSeverity severity,
                       double size) {
    const Palette *palette = scene->palette;
    double radius = BADGE_RADIUS * size;
    if (severity == RN_ERROR) {
        pen_disc(pen, at, radius + 1.25, palette->rim);
        pen_disc(pen, at, radius, palette->error);
        for (int angle = 45; angle < 180; angle += 90)
            pen_line(pen, rn_add(at, toward(angle, radius * 0.5)),
                     rn_add(at, toward(angle, radius * -0.5)), 1.8 * size, palette->rim);
        return;
    }
    for (int inner = 0; inner <= 1; inner++) {
        RondaVector corners[3];
        for (int i = 0; i < RN_COUNT(corners); i++)
            corners[i] = rn_add(at, toward(i * 120 - 90, radius * 1.35 + (inner ? 0 : 2.5)));
        pen_polygon(pen, corners, RN_COUNT(corners), inner ? palette->warning : palette->rim);
    }
    pen_line(pen, (RondaVector){at.x, at.y - radius * 0.55}, at, 1.7 * size, palette->rim);
    pen_disc(pen, (RondaVector){at.x, at.y + radius * 0.38}, 1.05 * size, palette->rim);
}

/* A glow along the link that is at fault. */
static void paint_link_fault(const Scene *scene, Pen *pen, const RnProblem *problem, double size,
                             Colour colour) {
    const RondaElement *from = problem->element;
    RnSegment line = {element_pixel(scene, from->kind == RN_KIND_BRANCH ? from->parent : from),
                      node_pixel(scene, problem->node)};
    double clear = SPAWN_RADIUS * size / rn_distance(line.from, line.to);
    if (clear < 0.4)
        pen_line(pen, rn_mix(line.from, line.to, clear), rn_mix(line.to, line.from, clear),
                 7 * size, colour_fade(colour, 0.3));
}

/* All that a jump from the link's start can get to, and by how much the link is beyond that. */
static void paint_reach(const Scene *scene, Pen *pen, const RnProblem *problem) {
    const RnGraph *graph = &scene->report->graph;
    JumpReach reach;
    if (!jump_reach(graph, rn_graph_index(graph, problem->element),
                    graph->nodes[problem->node].position, &reach))
        return;
    Colour colour = scene->palette->error;
    const RondaVector outline[] = {reach.foot, reach.limit[0], reach.limit[1], reach.limit[2]};
    pen_box(pen, box_to_screen(&scene->viewport, rn_box_of(reach.limit[0], reach.limit[2])),
            colour_fade(colour, 0.07));
    paint_edges(scene, pen, pen_dashes, (Contour){outline, RN_COUNT(outline)}, 1.25, colour);
    /* Translators: what an enemy can jump and what a link asks of it, both as lengths. */
    g_autofree char *text =
        reach.across > reach.distance
            ? g_strdup_printf(_("Jumps %.4g across, needs %.4g"), reach.distance, reach.across)
        : reach.climb > reach.height
            ? g_strdup_printf(_("Jumps %.4g high, needs %.4g"), reach.height, reach.climb)
            : g_strdup(_("In reach, but a wall is in the way"));
    RondaVector below = to_screen(
        &scene->viewport, (RondaVector){(reach.foot.x + reach.limit[2].x) / 2, reach.limit[2].y});
    if (!scene->hide_labels)
        paint_tag(scene, pen, (RondaVector){below.x, below.y + 14}, text, colour);
}

static bool is_selected(const Scene *scene, const RnProblem *problem) {
    const RondaElement *selected = scene->selection_count == 1 ? scene->selection[0] : NULL;
    return selected == problem->element ||
           selected == scene->report->graph.nodes[problem->node].element;
}

/* On a link, a problem is as high as the line between its nodes. */
static RondaVector problem_pixel(const Scene *scene, const RnProblem *problem) {
    const RondaElement *element = problem->element;
    if (!is_tilted(&scene->view.orbit) || !rn_kind_takes(element->kind, RN_Z))
        return floor_pixel(scene, problem->place);
    double z = element_foot(&scene->view, element);
    if (problem->node != RN_NONE) {
        RondaPoint end = node_point(&scene->view, problem->node);
        double gone = rn_distance(rn_position(element), problem->place);
        z += gone > 0 ? (end.z - z) * gone / (gone + rn_distance(problem->place, rn_on_plan(end)))
                      : 0;
    }
    return project(scene, problem->place, z);
}

static void paint_problem(const Scene *scene, Pen *pen, const RnProblem *problem, double size) {
    RnSeverity severity = problem->type->severity;
    Colour colour = severity == RN_ERROR ? scene->palette->error : scene->palette->warning;
    RondaVector at = problem_pixel(scene, problem);
    if (size < 0.4) {
        pen_disc(pen, at, (severity == RN_ERROR ? 2.5 : 0.5) + 8 * size, colour);
        return;
    }
    /* On a node the badge stands aside, so that the node still shows. */
    if (problem->node == RN_NONE && problem->element->kind == RN_KIND_NODE) {
        double ring = RING_RADIUS + spawn_radius(scene, problem->element) - SPAWN_RADIUS;
        pen_ring(pen, at, ring * size, 2 * size, colour);
        at = rn_add(at, toward(severity == RN_ERROR ? 35 : 145, (ring + 4) * size));
    }
    paint_sign(scene, pen, at, severity, size);
}

/* A link between storeys is seen from both. */
static bool is_shown(const Scene *scene, const RnProblem *problem) {
    return scene_showing(scene, problem->element) == SHOWING_FULL ||
           (scene->view.models && problem->node != RN_NONE &&
            scene_showing(scene, scene->report->graph.nodes[problem->node].element) ==
                SHOWING_FULL);
}

void paint_problems(const Scene *scene, Pen *pen) {
    const RnReport *report = scene->report;
    RnBox part = painted_part(scene, pen, 2 * RING_RADIUS + BADGE_RADIUS);
    double size = scene_mark_size(scene);
    int reaches = 0;
    /* Backward, so that errors lie on top. */
    for (int32_t i = report->problems.count - 1; i >= 0; i--) {
        const RnProblem *problem = &report->problems.items[i];
        if (!problem->placed || !rn_box_holds(part, problem->place) || !is_shown(scene, problem))
            continue;
        if (problem->type == &rn_link_impassable && size >= 0.4 &&
            (reaches++ < MOST_REACHES || is_selected(scene, problem)))
            paint_reach(scene, pen, problem);
        if (problem->node != RN_NONE && problem->type->severity == RN_ERROR && size >= 0.4)
            paint_link_fault(scene, pen, problem, size, scene->palette->error);
        paint_problem(scene, pen, problem, size < 0.4 ? size : rn_max(size, 0.8));
    }
}
