/* Moving the view: panning, zooming, framing and revealing. */
#include "ui/canvas/private.h"

enum {
    BESIDE_BARS = 24, /* Pixels that a fitted level leaves. */
    FOOT = 56,
};

double ronda_canvas_get_usual_zoom(RondaCanvas *self) {
    return 1 / rn_level_scale(ronda_document_get_level(self->document));
}

/* For what has too little size to frame. */
static double close_zoom(RondaCanvas *self) {
    return 2 * ronda_canvas_get_usual_zoom(self);
}

/* The origin keeps its fractions, so that slow scrolling adds up, but is shown on a whole pixel. */
Viewport ronda_canvas_get_viewport(RondaCanvas *self) {
    Viewport viewport = self->viewport;
    viewport.origin = (RondaVector){round(viewport.origin.x), round(viewport.origin.y)};
    return viewport;
}

/* What the tool bar, the storeys and the hint leave clear. */
static RnBox room_of(RondaCanvas *self) {
    const Viewport *viewport = &self->viewport;
    RondaVector least = {self->bars.left + BESIDE_BARS, 40};
    RondaVector most = {viewport->width - MAX(self->bars.right + BESIDE_BARS, 40),
                        viewport->height - FOOT};
    return (RnBox){least, {rn_max(most.x, least.x + 16), rn_max(most.y, least.y + 20)}};
}

static gboolean notify_readout(gpointer data) {
    RondaCanvas *self = data;
    self->readout = 0;
    g_object_notify(data, "zoom");
    return G_SOURCE_REMOVE;
}

static void view_moved(RondaCanvas *self) {
    Viewport *viewport = &self->viewport;
    RondaVector middle = box_middle(viewport_area(viewport));
    RondaVector place = to_level(viewport, middle);
    RondaVector within = {rn_clamp(place.x, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT),
                          rn_clamp(place.y, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT)};
    if (!rn_same(place, within))
        viewport_pin(viewport, within, middle, viewport->zoom);
    self->fitted = false;
    g_object_notify(G_OBJECT(self), "zoom");
    canvas_pointer_moved(self);
}

/* A shelf that covers none of the level does not move it. Otherwise the level goes beside the shelf
 * or below it, wherever it is larger. */
static void fit_round_shelf(RondaCanvas *self, RnBox extent, double most_zoom) {
    RnBox shelf = self->bars.shelf;
    RnBox room = room_of(self);
    Viewport *best = &self->viewport;
    viewport_fit(best, extent, room, most_zoom);
    if (rn_box_is_empty(shelf))
        return;
    Viewport other = *best;
    room.least.x = shelf.least.x + BESIDE_BARS;
    viewport_fit(&other, extent, room, most_zoom);
    RnBox shown = box_to_screen(&other, extent);
    double below = shelf.most.y + BESIDE_BARS;
    if (shown.least.x >= self->bars.left + BESIDE_BARS || shown.least.y >= below) {
        *best = other;
    } else if (below < room.most.y) {
        room.least.y = below;
        viewport_fit(&other, extent, room, most_zoom);
        *best = other.zoom > best->zoom ? other : *best;
    }
}

static void fit_level(RondaCanvas *self) {
    Scene scene = canvas_scene(self);
    RnBox extent = scene_extent(&scene);
    const RnGraph *graph = &scene.report->graph;
    bool sparse = !graph->scene->models && graph->node_count + graph->scene->walls.edge_count <= 4;
    if (rn_box_is_empty(extent))
        viewport_pin(&self->viewport, (RondaVector){0}, (RondaVector){0},
                     ronda_canvas_get_usual_zoom(self));
    else
        fit_round_shelf(self, extent,
                        sparse || rn_same(extent.least, extent.most) ? close_zoom(self)
                                                                     : MOST_ZOOM);
}

/* This runs while a frame is painted, when other widgets must not be made to change. */
void canvas_follow_size(RondaCanvas *self) {
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    bool is_as_wide = width == self->viewport.width && self->bars.left == self->painted_bars.left &&
                      self->bars.right == self->painted_bars.right &&
                      self->bars.shelf.most.y == self->painted_bars.shelf.most.y;
    int lost = self->viewport.height - height;
    if (is_as_wide && lost == 0)
        return;
    self->painted_bars = self->bars;
    if (self->viewport.width)
        canvas_hurry(self);
    self->viewport.width = width;
    self->viewport.height = height;
    /* The bar that comes with play takes no more than the foot, and is no reason to move. */
    bool stays = is_as_wide && lost > 0 && lost < FOOT && ronda_playback_is_active(self->playback);
    if (!self->fitted || stays)
        return;
    fit_level(self);
    if (!self->readout)
        self->readout = g_idle_add(notify_readout, self);
}

/* A level with something in it stays where it is on the screen, since none of its numbers change.
 */
void canvas_follow_scale(RondaCanvas *self) {
    double usual = ronda_canvas_get_usual_zoom(self);
    if (usual == self->usual_zoom)
        return;
    self->usual_zoom = usual;
    Scene scene = canvas_scene(self);
    if (rn_box_is_empty(scene_extent(&scene)))
        ronda_canvas_frame_level(self);
    else
        view_moved(self);
}

void canvas_pan(RondaCanvas *self, RondaVector pixels) {
    self->viewport.origin = rn_add(self->viewport.origin, pixels);
    view_moved(self);
}

void canvas_zoom_at(RondaCanvas *self, RondaVector pixel, double zoom) {
    viewport_pin(&self->viewport, to_level(&self->viewport, pixel), pixel, zoom);
    canvas_hurry(self);
    view_moved(self);
}

void ronda_canvas_zoom_by(RondaCanvas *self, double factor) {
    RondaVector pixel = self->cursor_shown ? to_screen(&self->viewport, self->cursor)
                                           : box_middle(viewport_area(&self->viewport));
    canvas_zoom_at(self, pixel, self->viewport.zoom * factor);
}

void ronda_canvas_look_at(RondaCanvas *self, RondaVector place, double zoom) {
    viewport_pin(&self->viewport, place, box_middle(viewport_area(&self->viewport)), zoom);
    view_moved(self);
}

void canvas_keep_in_view(RondaCanvas *self, RondaVector place) {
    RnBox room = room_of(self);
    RondaVector at = to_screen(&self->viewport, place);
    if (!rn_box_holds(room, at))
        canvas_pan(self, (RondaVector){rn_clamp(at.x, room.least.x, room.most.x) - at.x,
                                       rn_clamp(at.y, room.least.y, room.most.y) - at.y});
    else
        canvas_pointer_moved(self);
}

/* The zoom as it is, or as much closer as it takes for nodes to have their full size. */
static double legible_zoom(RondaCanvas *self) {
    Scene scene = canvas_scene(self);
    for (int i = 0; i < 24 && scene_mark_size(&scene) < 1; i++)
        scene.viewport.zoom *= G_SQRT2;
    return scene.viewport.zoom;
}

void canvas_reveal(RondaCanvas *self, const RnBox *part) {
    if (rn_box_is_empty(*part) || !self->viewport.width)
        return;
    Cutaway view = canvas_cutaway(self);
    RnBox box = box_to_sheet(&view.orbit, *part, cutaway_floor(&view, box_middle(*part)));
    RnBox seen = box_to_level(&self->viewport, rn_box_grow(viewport_area(&self->viewport), -16));
    double zoom = legible_zoom(self);
    bool legible = zoom <= 2 * self->viewport.zoom;
    if (legible && rn_box_holds(seen, box.least) && rn_box_holds(seen, box.most))
        return;
    viewport_fit(&self->viewport, box, room_of(self), legible ? self->viewport.zoom : zoom);
    view_moved(self);
}

void ronda_canvas_frame_level(RondaCanvas *self) {
    fit_level(self);
    view_moved(self);
    self->fitted = true;
}

void ronda_canvas_frame(RondaCanvas *self) {
    Scene scene = canvas_scene(self);
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < scene.selection_count; i++)
        box = rn_box_union(box, scene_element_extent(&scene, scene.selection[i]));
    if (rn_box_is_empty(box)) {
        ronda_canvas_frame_level(self);
        return;
    }
    viewport_fit(&self->viewport, box, room_of(self), rn_max(legible_zoom(self), close_zoom(self)));
    view_moved(self);
}
