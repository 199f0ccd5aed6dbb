/* The canvas as a 3D view: going to it and back, and orbiting. */
#include "document/view.h"
#include "ui/canvas/private.h"

#define DEGREES_PER_PIXEL 0.35

enum {
    SETTLING_TIME = 150, /* Milliseconds at rest, after which models are shaded finely again. */
};

Cutaway canvas_cutaway(RondaCanvas *self) {
    return ronda_document_get_cutaway(self->document, self->viewport.orbit);
}

static void settle(gpointer data) {
    RondaCanvas *self = data;
    self->hurry = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void canvas_hurry(RondaCanvas *self) {
    if (!ronda_document_get_level(self->document)->triangles)
        return;
    g_clear_handle_id(&self->hurry, g_source_remove);
    self->hurry = g_timeout_add_once(SETTLING_TIME, settle, self);
}

RondaPoint canvas_pivot(RondaCanvas *self) {
    Cutaway view = canvas_cutaway(self);
    return cutaway_ground(&view,
                          to_level(&self->viewport, box_middle(viewport_area(&self->viewport))));
}

/* The pivot stays where it is on the screen. */
static void set_orbit(RondaCanvas *self, Orbit orbit, RondaPoint pivot) {
    RondaVector pixel = to_screen(&self->viewport, to_sheet(&self->viewport.orbit, pivot));
    self->viewport.orbit = orbit;
    self->cursor_shown = false;
    viewport_pin(&self->viewport, to_sheet(&orbit, pivot), pixel, self->viewport.zoom);
    canvas_hurry(self);
    canvas_pan(self, (RondaVector){0});
}

void canvas_orbit(RondaCanvas *self, RondaPoint pivot, RondaVector pixels) {
    const Orbit *orbit = &self->viewport.orbit;
    self->last_orbit = orbit_new(orbit->turn - pixels.x * DEGREES_PER_PIXEL,
                                 orbit->tilt - pixels.y * DEGREES_PER_PIXEL);
    set_orbit(self, self->last_orbit, pivot);
}

gboolean ronda_canvas_is_tilted(RondaCanvas *self) {
    return is_tilted(&self->viewport.orbit);
}

void ronda_canvas_set_tilted(RondaCanvas *self, gboolean tilted) {
    tilted = tilted && ronda_document_get_level(self->document)->triangles;
    if (tilted == ronda_canvas_is_tilted(self))
        return;
    if (self->pressed)
        ronda_canvas_cancel(self);
    if (tilted && tool_rows[tools_current(self->tools)].outlines)
        canvas_choose_tool(self, TOOL_SELECT);
    bool fitted = self->fitted;
    self->orbiting = false;
    set_orbit(self, tilted ? self->last_orbit : (Orbit){0}, canvas_pivot(self));
    if (fitted)
        ronda_canvas_frame_level(self);
    canvas_refresh_storeys(self);
}
