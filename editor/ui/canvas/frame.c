/* One frame of the canvas: the document as a scene, painted and handed to GTK. */
#include "document/naming.h"
#include "document/saving.h"
#include "document/view.h"
#include "ui/canvas/private.h"
#include "ui/look.h"

#include <adwaita.h>

static Showing showing_of(const RondaElement *element, void *document) {
    if (ronda_document_is_hidden(document, element))
        return SHOWING_HIDDEN;
    return ronda_document_is_faint(document, element) ? SHOWING_FAINT : SHOWING_FULL;
}

/* Most levels never have anything hidden, and are spared the question for each node. */
void canvas_filter_changed(RondaCanvas *self) {
    const RondaElement *top = ronda_document_get_level(self->document)->root;
    self->filtered |= ronda_document_get_layer(self->document) != NULL;
    for (const RondaElement *element = top; element && !self->filtered;
         element = rn_element_following(element, top))
        self->filtered = ronda_document_is_hidden(self->document, element);
    canvas_hurry(self);
    ronda_canvas_repaint(self);
}

Scene canvas_scene(RondaCanvas *self) {
    GPtrArray *selection = ronda_document_get_selection(self->document);
    return (Scene){.report = ronda_document_get_report(self->document),
                   .palette = look_palette(),
                   .viewport = ronda_canvas_get_viewport(self),
                   .cut = ronda_document_get_cut(self->document),
                   .hurried = self->hurry != 0,
                   .names = ronda_document_get_names(self->document),
                   .backdrops = self->backdrops,
                   .path = ronda_document_get_path(self->document),
                   .filter = self->filtered ? showing_of : NULL,
                   .filter_data = self->document,
                   .selection = (RondaElement *const *)selection->pdata,
                   .selection_count = (int)selection->len,
                   .cursor = self->cursor_shown ? &self->cursor : NULL,
                   .invites = true,
                   .hide_grid = !self->shows[SHOW_GRID],
                   .hide_labels = !self->shows[SHOW_LABELS],
                   .hide_sight = !self->shows[SHOW_SIGHT],
                   .hide_light = !self->shows[SHOW_LIGHT],
                   .hide_signals = !self->shows[SHOW_SIGNALS],
                   .hide_states = !self->shows[SHOW_STATES],
                   .hide_ways = !self->shows[SHOW_WAYS],
                   .hide_places = !self->shows[SHOW_PLACES],
                   .views = (self->shows[SHOW_VELOCITIES] ? RONDA_VIEW_VELOCITY : 0) |
                            (self->shows[SHOW_FORCES] ? RONDA_VIEW_FORCES : 0) |
                            (self->shows[SHOW_RAYS] ? RONDA_VIEW_RAYS : 0),
                   .painters = (const Painter *const *)self->painters->pdata,
                   .painter_count = (int)self->painters->len};
}

static cairo_surface_t *paint(RondaCanvas *self) {
    canvas_follow_size(self);
    guint64 revision = ronda_document_get_revision(self->document);
    if (revision != self->painted_revision)
        cache_edited(self->cache);
    self->painted_revision = revision;

    Scene scene = canvas_scene(self);
    if (!ronda_playback_is_steering(self->playback))
        scene.overlay = tools_overlay(self->tools, scene.viewport.zoom);
    scene.resting = !ronda_playback_is_active(self->playback);
    if (self->shows[SHOW_NAVMESH])
        scene.nav = ronda_playback_get_nav(self->playback);
    if (!scene.resting || scene.nav || scene.report->graph.node_count <= MOST_NODES_AT_REST)
        scene.world = ronda_playback_get_world(self->playback);
    if (scene.world && ronda_playback_is_lively(self->playback)) {
        scene.chronicle = ronda_playback_get_chronicle(self->playback);
        scene.watched = ronda_playback_get_watched(self->playback);
    }
    return cache_paint(self->cache, &scene, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
}

static gboolean draw_again(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                           gpointer data G_GNUC_UNUSED) {
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

void canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    if (gtk_widget_get_width(widget) <= 0 || gtk_widget_get_height(widget) <= 0)
        return;
    RondaCanvas *self = RONDA_CANVAS(widget);
    slats_show(&self->slats, snapshot, paint(self), gtk_widget_get_scale_factor(widget));
    if (!self->hurry && !canvas_is_sharp(self))
        gtk_widget_add_tick_callback(widget, draw_again, NULL, NULL);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_snapshot_child(widget, child, snapshot);
}

bool canvas_is_sharp(RondaCanvas *self) {
    return cache_is_sharp(self->cache);
}
