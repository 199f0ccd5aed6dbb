/* What is not flat: ground, water and ladders, the heights of walls, and the arcs of jumps. */
#include "draw/relief.h"

#include "scene/floor.h"

enum {
    ARC_PIECES = 24,
    RUNG_SPACING = 8, /* Pixels, at least. */
};

Colour terrain_colour(const Scene *scene, unsigned terrain) {
    const Palette *palette = scene->palette;
    return terrain & RN_WATER    ? palette->water
           : terrain & RN_GROUND ? palette->ground
                                 : palette->door;
}

/* In the middle of a box of the level, where that has room for it. */
static void paint_figure(const Scene *scene, Pen *pen, RnBox about, const char *text,
                         Colour colour) {
    RnBox box = box_to_screen(&scene->viewport, about);
    RondaVector size = pen_measure(pen, FONT_DETAIL, text);
    if (scene->hide_labels || rn_distance(box.least, box.most) < size.x + 16)
        return;
    RondaVector corner = rn_subtract(rn_mix(box.least, box.most, 0.5), rn_scale(size, 0.5));
    pen_plate(pen, (RnBox){corner, rn_add(corner, size)}, 2, scene->palette->plate);
    pen_text(pen, corner, FONT_DETAIL, text, colour);
}

static void paint_rungs(const Scene *scene, Pen *pen, RnBox ladder, Colour colour) {
    RnBox box = box_to_screen(&scene->viewport, ladder);
    double spacing = rn_max(RUNG_SPACING, (box.most.x - box.least.x) / 3);
    double first = floor(rn_max(0, pen->area.least.y - box.least.y) / spacing);
    for (int i = 1;; i++) {
        double y = box.least.y + (first + i) * spacing;
        if (y >= rn_min(box.most.y - 1, pen->area.most.y + 1))
            return;
        pen_line(pen, (RondaVector){box.least.x, y}, (RondaVector){box.most.x, y}, 1.25, colour);
    }
}

void paint_terrain(const Scene *scene, Pen *pen, const RondaElement *area, Colour colour) {
    Contour shape = contour_of(scene, area);
    unsigned terrain = rn_shape_stops(area);
    RnBox box = scene_element_box(scene, area);
    paint_inside(scene, pen, shape, colour_fade(colour, terrain & RN_WATER ? 0.16 : 0.1));
    paint_edges(scene, pen, pen_line, shape, 1.25, colour);
    if (terrain & RN_LADDER)
        paint_sides(scene, pen, area, colour);
    if (is_tilted(&scene->view.orbit))
        return;
    if (terrain & RN_LADDER)
        paint_rungs(scene, pen, box, colour);
    if (!(terrain & RN_GROUND))
        return;
    double z = rn_number(area, RN_Z);
    double rise = rn_number(area, RN_RISE);
    g_autofree char *text =
        rise != 0 ? g_strdup_printf("%g … %g", z, z + rise) : g_strdup_printf("%g", z);
    paint_figure(scene, pen, box, text, colour);
    if (rise == 0)
        return;
    RondaVector way = toward(rn_number(area, RN_UPHILL), 1);
    RondaVector middle = to_screen(&scene->viewport, rn_mix(box.least, box.most, 0.5));
    RondaVector half = rn_scale(rn_subtract(box.most, box.least), scene->viewport.zoom / 2);
    double reach = rn_min(half.x / fabs(way.x), half.y / fabs(way.y));
    pen_arrowhead(pen, rn_add(middle, rn_scale(way, 0.9 * reach)), way, rn_min(10, reach / 3),
                  colour);
}

static void paint_heights(const Scene *scene, Pen *pen) {
    const RnWalls *walls = &scene->report->graph.scene->walls;
    RnBoxSearch search =
        rn_search_box(&walls->wall_tree, painted_part(scene, pen, 2 * STILL_REACH));
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        bool roof = wall->stops & RN_ROOF;
        if ((!roof && isinf(wall->top)) || rn_is_cliff(wall) ||
            scene_showing(scene, wall->element) != SHOWING_FULL)
            continue;
        double top = scene->view.models ? rn_number(wall->element, RN_WALL_HEIGHT) : wall->top;
        g_autofree char *text = !roof ? g_strdup_printf("↑ %g", top)
                                : isinf(wall->top)
                                    ? g_strdup_printf("%g …", wall->bottom)
                                    : g_strdup_printf("%g … %g", wall->bottom, wall->top);
        paint_figure(scene, pen,
                     wall->closed ? wall->box : rn_box_of(wall->points[0], wall->points[1]), text,
                     roof ? scene->palette->door : scene->palette->dim_text);
    }
}

/* It stops short of its ends, where the nodes are. A change of lane is a broken line. */
static void paint_leap(const Scene *scene, Pen *pen, RnSegment ends, RnPassage passage, double size,
                       Colour colour) {
    RondaVector points[ARC_PIECES + 1];
    for (int i = 0; i <= ARC_PIECES; i++)
        points[i] = to_screen(&scene->viewport, rn_passage_point(passage, ends.from, ends.to,
                                                                 (double)i / ARC_PIECES));
    for (int i = 0; i < ARC_PIECES; i++)
        if ((passage.kind == RN_JUMP || i % 4 < 2) &&
            rn_distance(points[i], points[0]) > NODE_RADIUS * size &&
            rn_distance(points[i + 1], points[ARC_PIECES]) > NODE_RADIUS * size)
            pen_line(pen, points[i], points[i + 1], 2 * size, colour);
    int head = 2 * ARC_PIECES / 3;
    RondaVector step = rn_subtract(points[head + 1], points[head - 1]);
    if (rn_length(step) > 1) {
        RondaVector way = rn_scale(step, 1 / rn_length(step));
        pen_arrowhead(pen, rn_add(points[head], rn_scale(way, 5 * size)), way, 11 * size, colour);
    }
}

/* From a node that is not where its enemies stand, down to there. */
static void paint_plumb_line(Pen *pen, RnSegment line, double size, Colour colour) {
    double length = rn_distance(line.from, line.to);
    if (length < 2 * SPAWN_RADIUS * size)
        return;
    pen_dashes(pen, rn_mix(line.from, line.to, SPAWN_RADIUS * size / length), line.to, 1, colour);
    pen_ring(pen, line.to, 3 * size, 1.25, colour);
}

static void paint_leaps_of(const Scene *scene, Pen *pen, int32_t link, double size, Colour colour) {
    const RnGraph *graph = &scene->report->graph;
    const RnLinkPath *path = rn_graph_bends(graph, link);
    RnBox part = painted_part(scene, pen, STILL_REACH);
    for (int32_t i = 0; i < rn_piece_count(graph, link); i++) {
        RnPassage passage = path ? path->points[i].onward : graph->courses->passages[link];
        RnSegment ends = path ? rn_piece_line(graph, link, i)
                              : (RnSegment){rn_graph_footing(graph, graph->links[link].from),
                                            rn_graph_footing(graph, graph->links[link].to)};
        if (passage.ticks &&
            rn_boxes_meet(part, rn_box_grow(rn_box_of(ends.from, ends.to), passage.arch)))
            paint_leap(scene, pen, ends, passage, size, colour);
    }
}

static void paint_courses(const Scene *scene, Pen *pen, double size) {
    const RnGraph *graph = &scene->report->graph;
    RnBox part = painted_part(scene, pen, STILL_REACH);
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        double strength = strength_of(scene_showing(scene, node->element));
        Colour colour = weakened(scene, route_colour(scene, node->route), strength);
        RondaVector footing = rn_graph_footing(graph, i);
        if (strength == 0)
            continue;
        if (rn_boxes_meet(part, rn_box_of(node->position, footing)))
            paint_plumb_line(pen, segment_to_screen(scene, node->position, footing), size, colour);
        for (int32_t k = node->first_link; k < node->first_link + node->link_count; k++)
            paint_leaps_of(scene, pen, k, size, colour);
    }
}

void paint_relief(const Scene *scene, Pen *pen) {
    const RnRoutePassages *courses = scene->report->graph.courses;
    double size = scene_mark_size(scene);
    if (!courses || size < 0.4 || is_tilted(&scene->view.orbit))
        return;
    if (scene->report->graph.scene->side)
        paint_courses(scene, pen, size);
    else
        paint_heights(scene, pen);
}

double height_above_ground(const Scene *scene, int enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    const RnGraph *graph = &scene->report->graph;
    double height = enemies->heights[enemy];
    if (scene->view.models) {
        double floor = height;
        rn_floor_between(graph->scene, enemies->positions[enemy], -INFINITY,
                         height + scene->view.stature / 4, &floor);
        return rn_max(height - floor, 0);
    }
    if (height == 0)
        return 0;
    const RondaElement *spawn = ronda_enemy_spawn(scene->world, enemies->handles[enemy]);
    RnPlace spot = {enemies->positions[enemy], rn_symbol(spawn, RN_LAYER), height};
    /* A map of several storeys has heights at its nodes, and no ground to measure from. */
    if (!graph->courses)
        return rn_value(spawn, RN_Z) ? 0 : height;
    return height - rn_top_landing(graph->scene, spot);
}
