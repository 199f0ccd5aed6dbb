/* Walls: closed ones as solid blocks, open ones as lines. */
#include "draw/painters.h"

void paint_edges(const Scene *scene, Pen *pen, const RondaVector *points, int count, bool closed,
                 double width, Colour colour) {
    RnBox part = painted_part(scene, pen, width + 1);
    for (int i = !closed; i < count; i++) {
        RondaVector before = points[i ? i - 1 : count - 1];
        RnSegment edge = segment_to_screen(scene, before, points[i]);
        if (rn_boxes_meet(part, rn_box_of(before, points[i])))
            pen_line(pen, edge.from, edge.to, width, colour);
    }
}

static void fill_wall(const Scene *scene, Pen *pen, const RnWall *wall, GArray *room,
                      Colour colour) {
    RondaVector *points = (RondaVector *)g_array_set_size(room, wall->point_count)->data;
    for (int32_t i = 0; i < wall->point_count; i++)
        points[i] = to_screen(&scene->viewport, wall->points[i]);
    pen_polygon(pen, points, wall->point_count, colour);
}

/* A wall of a few pixels has a thinner edge, so that it does not swell into a blot. */
static double edge_width(const Scene *scene, const RnWall *wall) {
    double across = rn_distance(wall->box.least, wall->box.most) * scene->viewport.zoom;
    return rn_clamp(across / 14, 0.6, wall->closed ? 1.5 : 3);
}

/* Edges come after all fills, so that no block cuts into its neighbour's outline. */
static void paint_those(const Scene *scene, Pen *pen, Showing showing) {
    const RnWalls *walls = &scene->report->walls;
    RnBox part = painted_part(scene, pen, STILL_REACH);
    g_autoptr(GArray) room = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    Colour fill = weakened(scene, scene->palette->wall, strength_of(showing));
    Colour edge = weakened(scene, scene->palette->wall_edge, strength_of(showing));
    for (int edges = 0; edges <= 1; edges++) {
        for (int32_t i = 0; i < walls->wall_count; i++) {
            const RnWall *wall = &walls->walls[i];
            if (!rn_boxes_meet(wall->box, part) || scene_showing(scene, wall->element) != showing)
                continue;
            if (edges)
                paint_edges(scene, pen, wall->points, wall->point_count, wall->closed,
                            edge_width(scene, wall), edge);
            else if (wall->closed)
                fill_wall(scene, pen, wall, room, fill);
        }
    }
}

void paint_walls(const Scene *scene, Pen *pen) {
    if (scene->filter)
        paint_those(scene, pen, SHOWING_FAINT);
    paint_those(scene, pen, SHOWING_FULL);
}
