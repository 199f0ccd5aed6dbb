/* The other things that have a place: goals, keys, lamps, the intruder's start, and notes. */
#include "draw/glyphs.h"
#include "level/stealth.h"
#include "scene/light.h"
#include "world/world.h"

enum {
    NOTE_REACH = 320
}; /* Pixels from a note's place to the far side of its card. */

static void paint_goal(Pen *pen, RondaVector at, double radius, Colour colour) {
    pen_disc(pen, at, radius, colour_fade(colour, 0.18));
    pen_ring(pen, at, radius, 1.75, colour);
    RondaVector star[10];
    double reach = rn_min(radius * 0.68, 11);
    for (int i = 0; i < RN_COUNT(star); i++)
        star[i] = rn_add(at, toward(i * 36 - 90, i % 2 ? reach * 0.46 : reach));
    pen_polygon(pen, star, RN_COUNT(star), colour);
}

/* A masked face. */
void paint_intruder(const Scene *scene, Pen *pen, RondaVector at, double radius, Colour colour) {
    Colour floor_colour = scene->palette->floor;
    RondaVector eye = {radius * 0.36, 0};
    RondaVector brow = {at.x, at.y - radius * 0.12};
    pen_disc(pen, at, radius + 1.5, colour_fade(floor_colour, (colour >> 24) / 255.0));
    pen_disc(pen, at, radius, colour);
    pen_plate(pen, (RnBox){rn_subtract(brow, eye), rn_add(brow, eye)}, radius * 0.32, floor_colour);
    pen_disc(pen, rn_subtract(brow, eye), radius * 0.15, colour);
    pen_disc(pen, rn_add(brow, eye), radius * 0.15, colour);
}

/* A sheet of paper with a few lines on it. */
static void paint_sheet(const Scene *scene, Pen *pen, RondaVector at, double strength) {
    Colour ink = colour_fade(scene->palette->note_text, strength * 0.75);
    RnBox core = rn_box_grow((RnBox){at, at}, 5);
    pen_plate(pen, core, 3, colour_fade(scene->palette->note, strength));
    pen_border(pen, core, 3, 1, ink);
    for (int i = -1; i <= 1; i++)
        pen_line(pen, (RondaVector){at.x - 4, at.y + 3.5 * i},
                 (RondaVector){at.x + (i < 1 ? 4 : 1), at.y + 3.5 * i}, 1.1, ink);
}

void paint_marker(const Scene *scene, Pen *pen, RnKind kind, RondaVector at, double radius,
                  double strength) {
    const Palette *palette = scene->palette;
    radius = screen_radius(scene, radius, 8);
    if (kind == RN_KIND_GOAL)
        paint_goal(pen, at, radius, colour_fade(palette->goal, strength));
    else if (kind == RN_KIND_INTRUDER)
        paint_intruder(scene, pen, at, radius, colour_fade(palette->intruder, strength));
    else if (kind == RN_KIND_STRUCTURE)
        paint_structure(scene, pen, at, radius, strength);
    else if (kind == RN_KIND_LAMP)
        paint_lamp(scene, pen, at, 10, true, strength);
    else if (kind == RN_KIND_NOTE)
        paint_sheet(scene, pen, at, strength);
}

void paint_caption(const Scene *scene, Pen *pen, const RondaElement *marker, Colour colour) {
    const char *id = name_of(scene->names, marker);
    if (!id || scene->hide_labels || scene_mark_size(scene) <= 0.6)
        return;
    RondaVector at = element_pixel(scene, marker);
    RondaVector size = pen_measure(pen, FONT_NAME, id);
    at.x -= size.x / 2;
    at.y += screen_radius(scene, marker_radius(marker), 8) + 3;
    pen_plate(pen, (RnBox){{at.x + 1, at.y + 5}, {at.x + size.x - 1, at.y + size.y - 5}}, 4,
              scene->palette->plate);
    pen_text(pen, at, FONT_NAME, id, colour);
}

static bool has_players(const Scene *scene) {
    return scene->chronicle &&
           ronda_world_player(scene->world, 0, &(RondaPlayer){.size = sizeof(RondaPlayer)});
}

static bool is_in_view(const Scene *scene, const Pen *pen, const RondaElement *marker) {
    return scene_showing(scene, marker) != SHOWING_HIDDEN &&
           rn_boxes_meet(painted_part(scene, pen, 100), scene_element_box(scene, marker));
}

static void paint_lamps(const Scene *scene, Pen *pen) {
    if (!scene->report->graph.scene->lamp_count)
        return;
    g_auto(ShownOverlay) overlay = overlay_in_play(scene);
    double size = 10 * rn_max(scene_mark_size(scene), 0.4);
    for (int32_t i = 0; i < overlay.scene->lamp_count; i++) {
        const RondaElement *lamp = overlay.scene->lamps[i].element;
        if (is_in_view(scene, pen, lamp))
            paint_lamp(scene, pen, element_pixel(scene, lamp), size, rn_lamp_is_lit(&overlay, i),
                       strength_of(scene_showing(scene, lamp)));
    }
}

/* A key that has been taken leaves only a trace. */
static void paint_goals(const Scene *scene, Pen *pen) {
    int32_t index = -1;
    RN_EACH (goal, scene->report->graph.level, RN_KIND_GOAL) {
        index++;
        if (!is_in_view(scene, pen, goal))
            continue;
        double strength = strength_of(scene_showing(scene, goal));
        RondaVector at = element_pixel(scene, goal);
        bool key = is_key(goal);
        if (key && scene->world && index < scene->world->goal_count &&
            scene->world->goals_reached[index])
            strength *= 0.25;
        if (key)
            paint_key(scene, pen, at, screen_radius(scene, marker_radius(goal), 10), strength);
        else
            paint_marker(scene, pen, RN_KIND_GOAL, at, marker_radius(goal), strength);
        if (strength == 1)
            paint_caption(scene, pen, goal, key ? scene->palette->signal : scene->palette->goal);
    }
}

void paint_markers(const Scene *scene, Pen *pen) {
    paint_lamps(scene, pen);
    paint_goals(scene, pen);
    const RondaElement *start = rn_level_first(scene->report->graph.level, RN_KIND_INTRUDER);
    if (!start || !is_in_view(scene, pen, start))
        return;
    double strength = strength_of(scene_showing(scene, start)) * (has_players(scene) ? 0.25 : 1);
    paint_marker(scene, pen, RN_KIND_INTRUDER, element_pixel(scene, start), marker_radius(start),
                 strength);
    if (strength == 1)
        paint_caption(scene, pen, start, scene->palette->goal);
}

static void paint_card(const Scene *scene, Pen *pen, RondaVector at, const char *text) {
    RondaVector corner = {floor(at.x) + 14, floor(at.y) - 8};
    RnBox core = {{at.x - 7, at.y - 7}, rn_add(corner, pen_measure(pen, FONT_NOTE, text))};
    core.most = (RondaVector){core.most.x + 2, rn_max(core.most.y - 1, at.y + 7)};
    RondaVector drop = {0, 2};
    pen_plate(pen, (RnBox){rn_add(core.least, drop), rn_add(core.most, drop)}, 7,
              scene->palette->shadow);
    pen_plate(pen, core, 6, scene->palette->note);
    pen_text(pen, corner, FONT_NOTE, text, scene->palette->note_text);
}

/* Zoomed out, a note folds into its sheet. */
void paint_notes(const Scene *scene, Pen *pen) {
    RnBox part = painted_part(scene, pen, NOTE_REACH);
    bool open = !scene->hide_labels && scene_mark_size(scene) > 0.6;
    RN_EACH (note, scene->report->graph.level, RN_KIND_NOTE) {
        double strength = strength_of(scene_showing(scene, note));
        if (strength == 0 || !rn_box_holds(part, rn_position(note)))
            continue;
        RondaVector at = element_pixel(scene, note);
        const char *text = rn_string(note, RN_NOTE_TEXT);
        if (open && strength == 1 && text && *text)
            paint_card(scene, pen, at, text);
        paint_sheet(scene, pen, at, strength);
    }
}
