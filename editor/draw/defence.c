/* Things to defend, and the nodes that waves come from. */
#include "draw/painters.h"
#include "patrol/waves.h"

enum {
    MERLONS = 8,
};

/* A round tower from above. */
void paint_structure(const Scene *scene, Pen *pen, RondaVector at, double radius, double strength) {
    Colour colour = colour_fade(scene->palette->intruder, strength);
    double thickness = rn_clamp(radius / 5, 2, 9);
    pen_disc(pen, at, radius, colour_fade(colour, 0.2));
    pen_ring(pen, at, radius - thickness, 1.5, colour);
    for (int i = 0; i < MERLONS; i++)
        pen_arc(pen, at, radius - thickness / 2, thickness, (i - 0.3) * 360 / MERLONS,
                0.6 * 360 / MERLONS, colour);
    pen_diamond(pen, at, rn_min(radius * 0.36, 12), colour);
}

/* The share of its health that the structure of an index has by now. */
static double health_share(const Scene *scene, int32_t index) {
    RondaStructure structure = {.size = sizeof structure};
    bool known = scene->world && ronda_world_structure(scene->world, index, &structure);
    return known ? structure.health / structure.full_health : 1;
}

static void paint_structures(const Scene *scene, Pen *pen) {
    RnBox part = painted_part(scene, pen, 100);
    int32_t index = 0;
    RN_EACH (element, scene->report->graph.level, RN_KIND_STRUCTURE) {
        double share = health_share(scene, index++);
        double strength = strength_of(scene_showing(scene, element));
        if (strength == 0 || !rn_boxes_meet(part, scene_element_box(scene, element)))
            continue;
        RondaVector at = element_pixel(scene, element);
        double radius = screen_radius(scene, marker_radius(element), 8);
        paint_structure(scene, pen, at, radius, share > 0 ? strength : strength * 0.25);
        if (share <= 0)
            paint_fallen(scene, pen, at, radius, strength);
        paint_health(scene, pen, at, radius, share);
        if (strength == 1)
            paint_caption(scene, pen, element, scene->palette->intruder);
    }
}

/* Ripples round the node. */
static void paint_origins(const Scene *scene, Pen *pen) {
    const RnGraph *graph = &scene->report->graph;
    RN_EACH_SQUAD (squad, graph->level) {
        int32_t node = rn_graph_find(graph, rn_symbol(squad, RN_FROM));
        if (node == RN_NONE || scene_showing(scene, graph->nodes[node].element) != SHOWING_FULL)
            continue;
        RondaVector at = node_pixel(scene, node);
        double size = scene_mark_size(scene);
        for (int i = 0; i < 8; i++)
            pen_arc(pen, at, (i % 2 ? 17 : 12) * size, 2 * size, 45.0 * i - 25, 50,
                    scene->palette->spawn);
    }
}

void paint_defence(const Scene *scene, Pen *pen) {
    paint_origins(scene, pen);
    paint_structures(scene, pen);
}
