/* Walls: closed ones as solid blocks, open ones as lines. One that can be seen through has the
 * colour of glass, and one that can be walked through a broken edge. Roofs and platforms are of
 * wood, and low cover is hatched. Over a backdrop, a block is only a tint. */
#include "draw/painters.h"
#include "level/stealth.h"
#include "world/world.h"

const RnScene *geometry_in_play(const Scene *scene) {
    const RnScene *drawn = scene->report->graph.scene;
    const RnScene *played = scene->world ? scene->world->minds.field.scene : drawn;
    return played->removed && played->level == drawn->level ? played : drawn;
}

ShownOverlay overlay_in_play(const Scene *scene) {
    const RnScene *geometry = geometry_in_play(scene);
    const RnWalls *doors = &geometry->doors;
    ShownOverlay overlay = {geometry, g_new(bool, doors->wall_count)};
    for (int32_t i = 0; i < doors->wall_count; i++)
        overlay.open[i] = door_is_open(scene, doors->walls[i].element);
    const RnOverlay *played = scene->world ? &scene->world->minds.field.overlay : NULL;
    if (played && played->scene->lamp_count == geometry->lamp_count)
        overlay.lit = played->lit;
    return overlay;
}

Contour contour_of(const Scene *scene, const RondaElement *shape) {
    const RnValue *points = rn_value(shape, RN_POINTS);
    return (Contour){points->points, points->count,
                     shape->kind == RN_KIND_AREA || rn_flag(shape, RN_CLOSED),
                     element_foot(&scene->view, shape)};
}

void paint_edges(const Scene *scene, Pen *pen, Stroke stroke, Contour contour, double width,
                 Colour colour) {
    RnBox part = rn_box_grow(pen->area, width + 1);
    for (int i = !contour.closed; i < contour.count; i++) {
        RondaVector from = project(scene, contour.points[i ? i - 1 : contour.count - 1], contour.z);
        RondaVector to = project(scene, contour.points[i], contour.z);
        if (rn_boxes_meet(part, rn_box_of(from, to)))
            stroke(pen, from, to, width, colour);
    }
}

void paint_inside(const Scene *scene, Pen *pen, Contour contour, Colour colour) {
    g_autofree RondaVector *pixels = g_new(RondaVector, contour.count);
    for (int i = 0; i < contour.count; i++)
        pixels[i] = project(scene, contour.points[i], contour.z);
    pen_polygon(pen, pixels, contour.count, colour);
}

/* Along a line, x + slant * y is the same all over. It is counted from the level's origin, so that
 * the lines move with the level. */
void paint_hatching(const Scene *scene, Pen *pen, Contour contour, double spacing, bool back,
                    Colour colour) {
    g_autofree RondaVector *pixels = g_new(RondaVector, contour.count);
    g_autofree double *crossings = g_new(double, contour.count);
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < contour.count; i++)
        box = rn_box_with(box, pixels[i] = project(scene, contour.points[i], contour.z));
    RnBox part = rn_box_grow(pen->area, 2);
    if (pen->halo || !rn_boxes_meet(box, part))
        return;
    box = (RnBox){{rn_max(box.least.x, part.least.x), rn_max(box.least.y, part.least.y)},
                  {rn_min(box.most.x, part.most.x), rn_min(box.most.y, part.most.y)}};
    RondaVector across = {1, back ? -1 : 1};
    double origin = rn_dot(scene->viewport.origin, across);
    double least = box.least.x + (back ? -box.most.y : box.least.y) - origin;
    double most = box.most.x + (back ? -box.least.y : box.most.y) - origin;
    for (int64_t line = (int64_t)ceil(least / spacing); line * spacing < most; line++) {
        double sum = origin + line * spacing;
        size_t count = 0;
        for (int i = 0, before = contour.count - 1; i < contour.count; before = i++) {
            double from = rn_dot(pixels[before], across) - sum;
            double to = rn_dot(pixels[i], across) - sum;
            if ((from < 0) != (to < 0))
                crossings[count++] = rn_mix(pixels[before], pixels[i], from / (from - to)).y;
        }
        qsort(crossings, count, sizeof *crossings, least_first);
        for (const double *y = crossings; y + 1 < crossings + count; y += 2)
            pen_line(pen, (RondaVector){sum - across.y * y[0], y[0]},
                     (RondaVector){sum - across.y * y[1], y[1]}, 1, colour);
    }
}

Contour paint_sides(const Scene *scene, Pen *pen, const RondaElement *shape, Colour colour) {
    const Cutaway *view = &scene->view;
    Contour foot = contour_of(scene, shape);
    if (!is_tilted(&view->orbit))
        return foot;
    Contour top = foot;
    top.z = rn_value(shape, RN_WALL_HEIGHT)
                ? rn_number(shape, RN_Z) + rn_number(shape, RN_WALL_HEIGHT)
                : rn_max(view->models->bounds.most.z, foot.z + view->stature);
    top.z = rn_max(rn_min(top.z, view->cut.top), foot.z);
    for (int i = !foot.closed; i < foot.count; i++) {
        RondaVector a = foot.points[i ? i - 1 : foot.count - 1];
        RondaVector b = foot.points[i];
        const RondaVector side[] = {project(scene, a, foot.z), project(scene, b, foot.z),
                                    project(scene, b, top.z), project(scene, a, top.z)};
        pen_polygon(pen, side, RN_COUNT(side), colour_fade(colour, 0.3));
        for (int k = 0; k < RN_COUNT(side); k++)
            pen_line(pen, side[k], side[(k + 1) % RN_COUNT(side)], 1, colour_fade(colour, 0.5));
    }
    return top;
}

static Colour edge_colour(const Scene *scene, const RnWall *wall) {
    if (wall->stops & (RN_ROOF | RN_PLATFORM))
        return scene->palette->door;
    return wall->stops & RN_STOPS_EYES ? scene->palette->wall_edge : scene->palette->glass;
}

static void paint_block(const Scene *scene, Pen *pen, const RnWall *wall, Contour top,
                        double strength) {
    bool solid = wall->stops == (RN_STOPS_FEET | RN_STOPS_EYES);
    Colour colour = solid && !scene->over_art
                        ? weakened(scene, scene->palette->wall, strength)
                        : colour_fade(edge_colour(scene, wall), (solid ? 0.28 : 0.16) * strength);
    paint_inside(scene, pen, top, colour);
}

/* A wall of a few pixels has a thinner edge, so that it does not swell into a blot. */
static void paint_outline(const Scene *scene, Pen *pen, const RnWall *wall, Contour top,
                          double strength) {
    double across = rn_distance(wall->box.least, wall->box.most) * scene->viewport.zoom;
    paint_edges(scene, pen, wall->stops & (RN_STOPS_FEET | RN_PLATFORM) ? pen_line : pen_dashes,
                top, rn_clamp(across / 14, 0.6, wall->closed ? 1.5 : 3),
                weakened(scene, edge_colour(scene, wall), strength));
}

static void paint_cover(const Scene *scene, Pen *pen, const RnWall *wall, Contour top,
                        double strength) {
    Colour edge = weakened(scene, scene->palette->wall_edge, strength);
    Colour fill = weakened(scene, scene->palette->wall, 0.55 * strength);
    if (wall->closed) {
        paint_inside(scene, pen, top, scene->over_art ? colour_fade(edge, 0.16) : fill);
        paint_hatching(scene, pen, top, 7, false, colour_fade(edge, 0.6));
        paint_edges(scene, pen, pen_line, top, 1.25, edge);
    } else {
        paint_edges(scene, pen, pen_line, top, 6, edge);
        paint_edges(scene, pen, pen_line, top, 3.5, fill);
    }
}

/* Outlines come after all blocks, so that no block cuts into its neighbour's. A tilted eye sees
 * each wall whole. */
static void paint_those(const Scene *scene, Pen *pen, Showing showing) {
    const RnWalls *walls = &geometry_in_play(scene)->walls;
    RnBox part = painted_part(scene, pen, STILL_REACH);
    bool tilted = is_tilted(&scene->view.orbit);
    double tall = intruder_height(scene->report->graph.level);
    for (int outlines = tilted; outlines <= 1; outlines++) {
        for (int32_t i = 0; i < walls->wall_count; i++) {
            const RnWall *wall = &walls->walls[i];
            if (!rn_boxes_meet(wall->box, part) || scene_showing(scene, wall->element) != showing)
                continue;
            double strength = strength_of(showing);
            Contour top = {wall->points, wall->point_count, wall->closed};
            if (tilted)
                top = paint_sides(scene, pen, wall->element,
                                  weakened(scene, edge_colour(scene, wall), strength));
            if (is_low_cover(scene->report->graph.scene, wall, tall)) {
                if (outlines)
                    paint_cover(scene, pen, wall, top, strength);
                continue;
            }
            if (wall->closed && (tilted || !outlines))
                paint_block(scene, pen, wall, top, strength);
            if (outlines)
                paint_outline(scene, pen, wall, top, strength);
        }
    }
}

void paint_walls(const Scene *scene, Pen *pen) {
    if (has_faint(scene))
        paint_those(scene, pen, SHOWING_FAINT);
    paint_those(scene, pen, SHOWING_FULL);
}
