/* The shapes that are not walls: areas, doors, and links across gaps. */
#include "draw/glyphs.h"
#include "draw/relief.h"
#include "level/elements.h"
#include "level/stealth.h"
#include "level/wires.h"

static void paint_area(const Scene *scene, Pen *pen, Contour area, Colour colour) {
    paint_inside(scene, pen, area, colour_fade(colour, 0.1));
    paint_edges(scene, pen, pen_dashes, area, 1.25, colour);
}

static RondaVector middle_of(const Scene *scene, const RondaElement *area) {
    return project(scene, wire_anchor(area), contour_of(scene, area).z);
}

/* Pixels, across its shorter side. */
static double breadth_of(const Scene *scene, const RondaElement *area) {
    RnBox box = element_box(area);
    return rn_min(box.most.x - box.least.x, box.most.y - box.least.y) * scene->viewport.zoom;
}

/* Woven, like a hedge or a basket. */
static void paint_hiding_place(const Scene *scene, Pen *pen, const RondaElement *area,
                               double strength) {
    Colour colour = colour_fade(scene->palette->hiding, strength);
    Contour shape = contour_of(scene, area);
    paint_inside(scene, pen, shape, colour_fade(colour, 0.16));
    for (int back = 0; back <= 1; back++)
        paint_hatching(scene, pen, shape, 9, back, colour_fade(colour, 0.25));
    paint_edges(scene, pen, pen_line, shape, 1.75, colour);
    if (breadth_of(scene, area) < 18)
        return;
    pen_disc(pen, middle_of(scene, area), 9, colour_fade(scene->palette->plate, strength));
    paint_shut_eye(pen, middle_of(scene, area), 8, colour);
}

/* Boards, or for a quiet floor a rug. */
static void paint_loudness(const Scene *scene, Pen *pen, const RondaElement *area,
                           double strength) {
    double loudness = rn_number(area, RN_LOUDNESS);
    Colour colour =
        colour_fade(loudness > 1 ? scene->palette->warning : scene->palette->area, strength);
    Contour shape = contour_of(scene, area);
    paint_inside(scene, pen, shape, colour_fade(colour, 0.08));
    if (loudness > 1)
        paint_hatching(scene, pen, shape, 12, true, colour_fade(colour, 0.35));
    paint_edges(scene, pen, pen_line, shape, 1, colour_fade(colour, 0.7));
    if (breadth_of(scene, area) < 22 || strength < 1)
        return;
    g_autofree char *text = scene->hide_labels ? g_strdup("") : g_strdup_printf("×%g", loudness);
    RondaVector size = pen_measure(pen, FONT_DETAIL, text);
    RondaVector corner = project(scene, shape.points[0], shape.z);
    RondaVector inward = rn_subtract(middle_of(scene, area), corner);
    RondaVector at = rn_add(corner, rn_scale(inward, rn_min(1, 32 / rn_length(inward))));
    at.x = floor(at.x - size.x / 2);
    pen_plate(pen, (RnBox){at, {at.x + size.x, at.y}}, 9, scene->palette->plate);
    paint_sound(pen, at, 6, colour);
    pen_text(pen, (RondaVector){at.x + 6, floor(at.y - size.y / 2)}, FONT_DETAIL, text, colour);
}

/* Returns whether the area has any such look. Its light shows on the floor itself. */
static bool paint_stealth_area(const Scene *scene, Pen *pen, const RondaElement *area,
                               double strength) {
    bool is_a_switch = is_switch(scene->report->graph.level, area);
    bool has_light = rn_value(area, RN_AREA_LIGHT);
    if (has_light)
        paint_edges(scene, pen, pen_dashes, contour_of(scene, area), 1,
                    colour_fade(scene->palette->dim_text, 0.6 * strength));
    if (rn_value(area, RN_LOUDNESS))
        paint_loudness(scene, pen, area, strength);
    if (is_hiding_place(area))
        paint_hiding_place(scene, pen, area, strength);
    if (is_a_switch)
        paint_lever(scene, pen, middle_of(scene, area), rn_max(breadth_of(scene, area) / 2, 7),
                    strength);
    return is_a_switch || has_light || rn_value(area, RN_LOUDNESS) || is_hiding_place(area);
}

/* A solid leaf between two posts while it is shut, and only a trace while it is open. */
static void paint_door(const Scene *scene, Pen *pen, const RondaElement *door, double size,
                       Colour colour) {
    bool open = door_is_open(scene, door);
    Contour sill = contour_of(scene, door);
    if (!open)
        paint_sides(scene, pen, door, colour);
    paint_edges(scene, pen, open ? pen_dashes : pen_line, sill, (open ? 1.5 : 5) * size, colour);
    RnSegment ends = {project(scene, sill.points[0], sill.z),
                      project(scene, sill.points[sill.count - 1], sill.z)};
    pen_plate(pen, rn_box_grow((RnBox){ends.from, ends.from}, 3 * size), 1.5, colour);
    pen_plate(pen, rn_box_grow((RnBox){ends.to, ends.to}, 3 * size), 1.5, colour);
    if (open || !rn_flag(door, RN_LOCKED))
        return;
    RondaVector lock = rn_mix(ends.from, project(scene, sill.points[1], sill.z), 0.5);
    pen_disc(pen, lock, 7 * size, colour);
    pen_disc(pen, (RondaVector){lock.x, lock.y - 1.5 * size}, 2.4 * size, scene->palette->floor);
    pen_line(pen, lock, (RondaVector){lock.x, lock.y + 3.2 * size}, 2 * size,
             scene->palette->floor);
}

/* A hop of dots, with an arrowhead at each end that can be landed on. */
static void paint_gap(const Scene *scene, Pen *pen, const RondaElement *gap, double size,
                      Colour colour) {
    Contour leap = contour_of(scene, gap);
    RnSegment ends = {project(scene, leap.points[0], leap.z),
                      project(scene, leap.points[leap.count - 1], gap_landing(&scene->view, gap))};
    RondaVector step = rn_subtract(ends.to, ends.from);
    double length = rn_length(step);
    pen_ring(pen, ends.from, 4 * size, 1.5, colour);
    pen_ring(pen, ends.to, 4 * size, 1.5, colour);
    int count = (int)rn_min(length / 7, 200);
    if (count < 4)
        return;
    RondaVector rise = rn_scale(right_of(step), -rn_min(length * 0.7, 80) / length);
    if (is_tilted(&scene->view.orbit))
        rise = (RondaVector){0, -rn_length(rise)};
    RondaVector before = ends.from;
    for (int i = 1; i < count; i++) {
        double share = (double)i / count;
        RondaVector at =
            rn_add(rn_mix(ends.from, ends.to, share), rn_scale(rise, share * (1 - share)));
        RondaVector way = rn_scale(rn_subtract(at, before), 1 / rn_distance(at, before));
        if (i == count - 1)
            pen_arrowhead(pen, at, way, 10 * size, colour);
        else if (i == 1 && !rn_flag(gap, RN_ONE_WAY))
            pen_arrowhead(pen, at, rn_scale(way, -1), 10 * size, colour);
        else
            pen_disc(pen, at, 1.5, colour);
        before = at;
    }
}

/* Whether an outline holds a box of the level, without touching it. */
static bool holds_box(Contour outline, RnBox box) {
    const RnSegment diagonals[] = {{box.least, box.most},
                                   {{box.least.x, box.most.y}, {box.most.x, box.least.y}}};
    bool inside = false;
    for (int i = 0; i < outline.count; i++) {
        RnSegment edge = {outline.points[i ? i - 1 : outline.count - 1], outline.points[i]};
        double share;
        if (rn_boxes_meet(box, rn_box_of(edge.from, edge.to)) &&
            (rn_box_holds(box, edge.to) || rn_segments_meet(edge, diagonals[0], &share) ||
             rn_segments_meet(edge, diagonals[1], &share)))
            return false;
        inside ^= rn_segment_is_right_of(edge, box.least);
    }
    return inside;
}

/* At the first place, reading from the top left, where the area has room for it. */
static void paint_name(const Scene *scene, Pen *pen, const RondaElement *area, Colour colour) {
    enum {
        STEPS = 8
    };
    const char *name = name_of(scene->names, area);
    if (!name)
        return;
    RnBox box = box_to_screen(&scene->viewport, scene_element_box(scene, area));
    RondaVector text = pen_measure(pen, FONT_DETAIL, name);
    RondaVector spare = {box.most.x - box.least.x - text.x - 12,
                         box.most.y - box.least.y - text.y - 8};
    for (int down = 0; down <= STEPS && spare.x > 0 && spare.y > 0; down++) {
        for (int across = 0; across <= STEPS; across++) {
            RondaVector corner = {box.least.x + 6 + floor(spare.x * across / STEPS),
                                  box.least.y + 4 + floor(spare.y * down / STEPS)};
            RnBox taken = rn_box_grow((RnBox){corner, rn_add(corner, text)}, 1);
            if (holds_box(contour_of(scene, area), box_to_level(&scene->viewport, taken))) {
                pen_text(pen, corner, FONT_DETAIL, name, colour);
                return;
            }
        }
    }
}

static void paint_fixture(const Scene *scene, Pen *pen, const RondaElement *element, double size,
                          double strength) {
    const Palette *palette = scene->palette;
    bool burns = element->kind == RN_KIND_AREA && rn_number(element, RN_HAZARD) > 0;
    unsigned terrain = element->kind == RN_KIND_AREA ? rn_shape_stops(element) : 0;
    Colour colour = weakened(scene,
                             element->kind == RN_KIND_DOOR ? palette->door
                             : burns                       ? palette->spawn
                             : terrain                     ? terrain_colour(scene, terrain)
                                                           : palette->area,
                             strength);
    if (terrain)
        paint_terrain(scene, pen, element, colour);
    if (element->kind == RN_KIND_AREA &&
        ((paint_stealth_area(scene, pen, element, strength) && !burns) || terrain))
        return;
    if (element->kind == RN_KIND_AREA)
        paint_area(scene, pen, contour_of(scene, element), colour);
    else if (element->kind == RN_KIND_DOOR)
        paint_door(scene, pen, element, size, colour);
    else
        paint_gap(scene, pen, element, size, weakened(scene, palette->dim_text, strength));

    if (element->kind == RN_KIND_AREA && strength == 1 && !scene->hide_labels &&
        !is_tilted(&scene->view.orbit))
        paint_name(scene, pen, element, colour);
}

void paint_fixtures(const Scene *scene, Pen *pen) {
    const RnKind kinds[] = {RN_KIND_AREA, RN_KIND_GAP, RN_KIND_DOOR};
    RnBox part = painted_part(scene, pen, 2 * STILL_REACH);
    double size = rn_max(scene_mark_size(scene), 0.4);
    for (int i = 0; i < RN_COUNT(kinds); i++) {
        RN_EACH (element, scene->report->graph.level, kinds[i]) {
            double strength = strength_of(scene_showing(scene, element));
            if (strength > 0 && rn_boxes_meet(part, scene_element_box(scene, element)))
                paint_fixture(scene, pen, element, size, strength);
        }
    }
    paint_relief(scene, pen);
}
