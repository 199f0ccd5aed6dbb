/* The canvas: shows a document and its playback, and edits it through the tools.
 *
 * Properties, all of which notify:
 *     "tool"                    string, a name from tool_rows
 *     "show-grid", "show-labels", "show-sight", "show-light", "show-signals",
 *     "show-states", "show-ways", "show-places"
 *                               boolean, each true at first
 *     "show-navmesh", "show-velocities", "show-forces", "show-rays"
 *                               boolean, each false at first
 *     "zoom"                    double, pixels for each unit of the level
 *     "pointer-x", "pointer-y"  double, read only, in the level's units
 *
 * Signals:
 *     "context-menu" (double x, double y)   Asks for a menu at a place in the widget. What is
 *                                           there has been selected.
 *
 * It takes its own keys while it has the focus: the tools', F, K, H, [ and ], Page Up and Down,
 * arrows, Enter, Space, Backspace, Esc, + and -, and Menu. It follows the document's "reveal", and
 * advances the playback from its frame clock. While the intruder is steered, it takes those keys
 * instead. Popovers may be parented to it. */
#pragma once

#include "draw/scene.h"
#include "play/playback.h"

#include <gtk/gtk.h>

#define RONDA_TYPE_CANVAS (ronda_canvas_get_type())
G_DECLARE_FINAL_TYPE(RondaCanvas, ronda_canvas, RONDA, CANVAS, GtkWidget)

/* The names of the "show-" properties. Ends with NULL. */
extern const char *const canvas_switches[];

GtkWidget *ronda_canvas_new(RondaDocument *document, RondaPlayback *playback);

/* Fits the selection into view, or the level if nothing is selected; and the level regardless. */
void ronda_canvas_frame(RondaCanvas *self);
void ronda_canvas_frame_level(RondaCanvas *self);

/* The zoom that reads as 100%: a metre is then 32 pixels, whatever the units. */
double ronda_canvas_get_usual_zoom(RondaCanvas *self);

/* Multiplies the zoom, about the middle. */
void ronda_canvas_zoom_by(RondaCanvas *self, double factor);

Viewport ronda_canvas_get_viewport(RondaCanvas *self);

/* Puts a place of the level in the middle, at a zoom. */
void ronda_canvas_look_at(RondaCanvas *self, RondaVector place, double zoom);

/* These do nothing in a level without models. Past the top storey, nothing is cut away. */
void ronda_canvas_set_tilted(RondaCanvas *self, gboolean tilted);
gboolean ronda_canvas_is_tilted(RondaCanvas *self);
void ronda_canvas_step_storey(RondaCanvas *self, int way);
void ronda_canvas_step_cut(RondaCanvas *self, int way);

/* The ground under the pointer or the keyboard's cursor. False in a level without models. */
gboolean ronda_canvas_get_height(RondaCanvas *self, double *z);

/* Where to paste or drop: under the pointer or the keyboard's cursor, or else in the middle. */
RondaVector ronda_canvas_get_place(RondaCanvas *self);

/* Abandons a gesture in progress, as Esc does. */
void ronda_canvas_cancel(RondaCanvas *self);

/* For a key that was pressed elsewhere in the window, as after a scrub or a click in a panel. While
 * the intruder is steered, a letter that walks brings the keyboard back, and this returns TRUE. */
gboolean ronda_canvas_take_stray_key(RondaCanvas *self, guint code, GdkModifierType held);

/* A painter must last until it is removed. Call `repaint` when what it shows has changed. */
void ronda_canvas_add_painter(RondaCanvas *self, const Painter *painter);
void ronda_canvas_remove_painter(RondaCanvas *self, const Painter *painter);
void ronda_canvas_repaint(RondaCanvas *self);
