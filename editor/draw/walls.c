/* Walls: closed ones as solid blocks, open ones as lines. One that can be seen through has the
 * colour of glass, and one that can be walked through a broken edge. Roofs and platforms are of
 * wood. Over a backdrop, a block is only a tint. */
#include "draw/painters.h"
#include "world/world.h"

const RnScene *geometry_in_play(const Scene *scene) {
    const RnScene *drawn = scene->report->graph.scene;
    const RnScene *played = scene->world ? scene->world->minds.field.scene : drawn;
    return played->removed && played->level == drawn->level ? played : drawn;
}

void paint_edges(const Scene *scene, Pen *pen, Stroke stroke, const RondaVector *points, int count,
                 bool closed, double width, Colour colour) {
    RnBox part = painted_part(scene, pen, width + 1);
    for (int i = !closed; i < count; i++) {
        RondaVector before = points[i ? i - 1 : count - 1];
        RnSegment edge = segment_to_screen(scene, before, points[i]);
        if (rn_boxes_meet(part, rn_box_of(before, points[i])))
            stroke(pen, edge.from, edge.to, width, colour);
    }
}

void paint_inside(const Scene *scene, Pen *pen, const RondaVector *points, int count,
                  Colour colour) {
    g_autofree RondaVector *pixels = g_new(RondaVector, count);
    for (int i = 0; i < count; i++)
        pixels[i] = to_screen(&scene->viewport, points[i]);
    pen_polygon(pen, pixels, count, colour);
}

static Colour edge_colour(const Scene *scene, const RnWall *wall) {
    if (wall->stops & (RN_ROOF | RN_PLATFORM))
        return scene->palette->door;
    return wall->stops & RN_STOPS_EYES ? scene->palette->wall_edge : scene->palette->glass;
}

static void paint_block(const Scene *scene, Pen *pen, const RnWall *wall, double strength) {
    bool solid = wall->stops == (RN_STOPS_FEET | RN_STOPS_EYES);
    Colour colour = solid && !scene->over_art
                        ? weakened(scene, scene->palette->wall, strength)
                        : colour_fade(edge_colour(scene, wall), (solid ? 0.28 : 0.16) * strength);
    paint_inside(scene, pen, wall->points, wall->point_count, colour);
}

/* A wall of a few pixels has a thinner edge, so that it does not swell into a blot. */
static void paint_outline(const Scene *scene, Pen *pen, const RnWall *wall, double strength) {
    double across = rn_distance(wall->box.least, wall->box.most) * scene->viewport.zoom;
    paint_edges(scene, pen, wall->stops & (RN_STOPS_FEET | RN_PLATFORM) ? pen_line : pen_dashes,
                wall->points, wall->point_count, wall->closed,
                rn_clamp(across / 14, 0.6, wall->closed ? 1.5 : 3),
                weakened(scene, edge_colour(scene, wall), strength));
}

/* Outlines come after all blocks, so that no block cuts into its neighbour's. */
static void paint_those(const Scene *scene, Pen *pen, Showing showing) {
    const RnWalls *walls = &geometry_in_play(scene)->walls;
    RnBox part = painted_part(scene, pen, STILL_REACH);
    for (int outlines = 0; outlines <= 1; outlines++) {
        for (int32_t i = 0; i < walls->wall_count; i++) {
            const RnWall *wall = &walls->walls[i];
            if (!rn_boxes_meet(wall->box, part) || scene_showing(scene, wall->element) != showing)
                continue;
            if (outlines)
                paint_outline(scene, pen, wall, strength_of(showing));
            else if (wall->closed)
                paint_block(scene, pen, wall, strength_of(showing));
        }
    }
}

void paint_walls(const Scene *scene, Pen *pen) {
    if (scene->filter)
        paint_those(scene, pen, SHOWING_FAINT);
    paint_those(scene, pen, SHOWING_FULL);
}
