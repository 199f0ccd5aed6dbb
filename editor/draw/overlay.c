/* What editing adds to the picture: the selection, what the tool in hand would do, the keyboard's
 * cursor, and the invitation on an empty level. */
#include "base/i18n.h"
#include "draw/badges.h"
#include "draw/glyphs.h"
#include "level/stealth.h"

/* The link that a node's `next`, or a branch, states. */
static void highlight_link(const Scene *scene, Pen *pen, const RondaElement *element) {
    const RnGraph *graph = &scene->report->graph;
    int32_t link = rn_graph_link(graph, element);
    for (int32_t i = 0; link != RN_NONE && i < rn_piece_count(graph, link); i++) {
        RnSegment line = piece_to_screen(scene, link, i);
        pen_line(pen, line.from, line.to, 10, colour_fade(scene->palette->selection, 0.22));
    }
}

static void highlight(const Scene *scene, Pen *pen, const RondaElement *element, double size,
                      double strength) {
    Colour colour = colour_fade(scene->palette->selection, strength);
    if (element->kind == RN_KIND_GAP && is_tilted(&scene->view.orbit)) {
        Contour leap = contour_of(scene, element);
        pen_line(pen, project(scene, leap.points[0], leap.z),
                 project(scene, leap.points[leap.count - 1], gap_landing(&scene->view, element)), 3,
                 colour);
        return;
    }
    if (rn_value(element, RN_POINTS)) {
        paint_edges(scene, pen, pen_line, contour_of(scene, element), 3,
                    colour_mix(scene->palette->wall_edge, scene->palette->selection, strength));
        return;
    }
    if (element->kind == RN_KIND_BACKDROP) {
        pen_border(pen, box_to_screen(&scene->viewport, scene_element_extent(scene, element)), 2, 2,
                   colour);
        return;
    }
    if (element->kind == RN_KIND_BRANCH)
        highlight_link(scene, pen, element);
    if (!rn_kind_takes(element->kind, RN_X))
        return;
    RondaVector at = element_pixel(scene, element);
    if (element->kind == RN_KIND_LAMP && !is_tilted(&scene->view.orbit))
        pen_ring(pen, at, rn_number(element, RN_LAMP_RADIUS) * scene->viewport.zoom, 1,
                 colour_fade(colour, 0.6));
    if (element->kind == RN_KIND_NOTE) {
        pen_border(pen, rn_box_grow((RnBox){at, at}, 5), 5.5, 2.25, colour);
        return;
    }
    double radius =
        element->kind == RN_KIND_NODE
            ? ((rn_flag(element, RN_SPAWN) ? spawn_radius(scene, element) : NODE_RADIUS) + 4.5) *
                  size
            : screen_radius(scene, marker_radius(element), 9) + 5;
    if (radius < 3)
        pen_disc(pen, at, radius * 0.8, colour);
    else
        pen_ring(pen, at, radius, rn_min(radius / 3, 2.25), colour);
}

void paint_selection(const Scene *scene, Pen *pen) {
    enum {
        FEW = 50
    }; /* So few keep their size when zoomed out, and stay easy to find. */
    double size = rn_max(scene_mark_size(scene), scene->selection_count <= FEW ? 0.6 : 0);
    for (int i = 0; i < scene->selection_count; i++)
        highlight(scene, pen, scene->selection[i], size, 1);
}

static void paint_line(const Scene *scene, Pen *pen, const OverlayLine *line) {
    const Palette *palette = scene->palette;
    RnSegment ends = segment_to_screen(scene, line->segment.from, line->segment.to);
    switch (line->style) {
    case OVERLAY_LINK:
        paint_link(pen, ends, 1, true, palette->selection);
        break;
    case OVERLAY_BLOCKED:
        paint_link(pen, ends, 1, true, palette->error);
        break;
    case OVERLAY_EDGE:
        pen_line(pen, ends.from, ends.to, 2.5, palette->selection);
        break;
    case OVERLAY_WIRE:
        paint_wire(pen, ends, palette->signal);
        break;
    case OVERLAY_GUIDE:
        pen_dashes(pen, ends.from, ends.to, 1, colour_fade(palette->selection, 0.8));
        break;
    }
}

static void paint_handle(const Scene *scene, Pen *pen, const Handle *handle) {
    const Palette *palette = scene->palette;
    RondaVector at = to_screen(&scene->viewport, handle->position);
    if (handle->kind == HANDLE_PHASE) {
        pen_ring(pen, at, handle->hot ? 6 : 5, 2, palette->selection);
        return;
    }
    if (handle->kind == HANDLE_WIRE) {
        pen_diamond(pen, at, 7.5 + handle->hot, palette->signal);
        if (!handle->hot)
            pen_diamond(pen, at, 4.5, palette->floor);
        return;
    }
    double radius = (handle->kind == HANDLE_EDGE ? 3.5 : 5) + handle->hot;
    double flat = handle->kind == HANDLE_CORNER ? radius - 2 : 0;
    RnBox core = rn_box_grow((RnBox){at, at}, flat);
    pen_plate(pen, core, radius - flat + 0.5, palette->selection);
    if (!handle->hot)
        pen_plate(pen, core, radius - flat - 1.25, palette->floor);
}

static void paint_ghost(const Scene *scene, Pen *pen, const Overlay *overlay) {
    const double strength = 0.55;
    double scale = scene->report->graph.scene->scale;
    double radius = rn_built_in(RN_GOAL_RADIUS, scale);
    RondaVector at = to_screen(&scene->viewport, overlay->ghost_position);
    if (overlay->ghost_look == GHOST_CAMERA)
        paint_camera(scene, pen, at, screen_way(scene, 90), CAMERA_SIZE,
                     colour_fade(scene->palette->text, strength));
    else if (overlay->ghost_look == GHOST_KEY)
        paint_key(scene, pen, at, screen_radius(scene, radius, 10), strength);
    else if (overlay->ghost_look == GHOST_SWITCH)
        paint_lever(scene, pen, at, screen_radius(scene, SWITCH_SIDE * scale / 2, 7), strength);
    else if (overlay->ghost_type)
        paint_typed_spawn(scene, pen, at, overlay->ghost_type, 1, strength);
    else if (overlay->ghost == RN_KIND_NODE)
        paint_node(scene, pen, at, overlay->ghost_look == GHOST_SPAWN, 1, strength);
    else if (rn_kind_takes(overlay->ghost, RN_POINTS))
        paint_handle(scene, pen, &(Handle){HANDLE_CORNER, overlay->ghost_position});
    else
        paint_marker(scene, pen, overlay->ghost, at, radius, strength);
}

/* Problems and verdicts name walls, doors and lamps, which have no label of their own. */
static void paint_hovered_name(const Scene *scene, Pen *pen, const Overlay *overlay) {
    RnKind kind = overlay->hovered ? overlay->hovered->kind : RN_KIND_FILE;
    if (scene->hide_labels || overlay->caption || !overlay->pointing ||
        (kind != RN_KIND_WALL && kind != RN_KIND_DOOR && kind != RN_KIND_LAMP &&
         kind != RN_KIND_GAP && kind != RN_KIND_AREA))
        return;
    const char *name = name_of(scene->names, overlay->hovered);
    RondaVector at = to_screen(&scene->viewport, overlay->pointer);
    if (name)
        paint_tag(scene, pen, (RondaVector){at.x, at.y - 30}, name, scene->palette->dim_text);
}

static void paint_gesture(const Scene *scene, Pen *pen, const Overlay *overlay) {
    Colour colour = scene->palette->selection;
    if (overlay->hovered && overlay->hovered_link)
        highlight_link(scene, pen, overlay->hovered);
    else if (overlay->hovered)
        highlight(scene, pen, overlay->hovered, rn_max(scene_mark_size(scene), 0.6), 0.55);
    for (int32_t i = 0; i < overlay->line_count; i++)
        paint_line(scene, pen, &overlay->lines[i]);
    for (int32_t i = 0; i < overlay->handle_count; i++)
        paint_handle(scene, pen, &overlay->handles[i]);
    if (!rn_box_is_empty(overlay->box)) {
        RnBox box = box_to_screen(&scene->viewport, overlay->box);
        pen_box(pen, box, colour_fade(colour, 0.12));
        pen_border(pen, box, 0.5, 1, colour);
    }

    paint_ghost(scene, pen, overlay);
    paint_hovered_name(scene, pen, overlay);
    if (overlay->snapped)
        pen_ring(pen, to_screen(&scene->viewport, overlay->snap), 10, 1.5, colour);
    RondaVector at = to_screen(&scene->viewport, overlay->caption_position);
    if (overlay->caption)
        paint_tag(scene, pen, (RondaVector){at.x, at.y + 22}, overlay->caption, colour);
}

static void paint_cursor(const Scene *scene, Pen *pen, RondaVector at) {
    for (int inner = 0; inner <= 1; inner++)
        for (int angle = 0; angle < 360; angle += 90)
            pen_line(pen, rn_add(at, toward(angle, 9)), rn_add(at, toward(angle, 19)),
                     inner ? 2 : 5, inner ? scene->palette->text : scene->palette->floor);
}

static void paint_invitation(const Scene *scene, Pen *pen) {
    const Palette *palette = scene->palette;
    RondaVector middle = box_middle(viewport_area(&scene->viewport));
    const RondaVector loop[] = {{-70, -62}, {-42, -142}, {62, -132}, {72, -56}};
    for (int i = 0; i < RN_COUNT(loop); i++) {
        RnSegment line = {rn_add(middle, loop[i]), rn_add(middle, loop[(i + 1) % RN_COUNT(loop)])};
        paint_link(pen, line, 1, i == RN_COUNT(loop) - 1, weakened(scene, palette->routes[0], 0.6));
    }
    for (int i = 0; i < RN_COUNT(loop); i++)
        paint_node(scene, pen, rn_add(middle, loop[i]), i == 0, 1, 0.7);

    const char *title = _("Draw a Patrol");
    const char *advice =
        _("Press R and click a few places, then the first again to close the loop. F5 plays it.");
    RondaVector size = pen_measure(pen, FONT_TITLE, title);
    pen_text(pen, (RondaVector){middle.x - size.x / 2, middle.y - 20}, FONT_TITLE, title,
             palette->text);
    pen_text(pen,
             (RondaVector){middle.x - pen_measure(pen, FONT_ADVICE, advice).x / 2,
                           middle.y - 12 + size.y},
             FONT_ADVICE, advice, palette->dim_text);
}

static bool is_bare(const RnReport *report) {
    const RnKind kinds[] = {RN_KIND_NODE,     RN_KIND_WALL,      RN_KIND_BACKDROP, RN_KIND_NOTE,
                            RN_KIND_INTRUDER, RN_KIND_GOAL,      RN_KIND_DOOR,     RN_KIND_GAP,
                            RN_KIND_AREA,     RN_KIND_STRUCTURE, RN_KIND_MODEL,    RN_KIND_LAMP};
    for (int i = 0; i < RN_COUNT(kinds); i++)
        if (rn_level_first(report->graph.level, kinds[i]))
            return false;
    return true;
}

void paint_overlay(const Scene *scene, Pen *pen) {
    if (scene->invites && is_bare(scene->report) && !(scene->overlay && scene->overlay->line_count))
        paint_invitation(scene, pen);
    if (scene->overlay)
        paint_gesture(scene, pen, scene->overlay);
    if (scene->cursor)
        paint_cursor(scene, pen, to_screen(&scene->viewport, *scene->cursor));
}
