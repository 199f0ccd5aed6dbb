/* The canvas as an object: its life, its properties, and the signals that it follows. */
#include "base/i18n.h"
#include "ui/canvas/private.h"
#include "ui/look.h"

#include <adwaita.h>

G_DEFINE_FINAL_TYPE(RondaCanvas, ronda_canvas, GTK_TYPE_WIDGET)

typedef enum Property {
    PROPERTY_TOOL = 1,
    PROPERTY_ZOOM,
    PROPERTY_POINTER_X,
    PROPERTY_POINTER_Y,
    PROPERTY_FIRST_SWITCH,
    PROPERTY_COUNT = PROPERTY_FIRST_SWITCH + SWITCH_COUNT,
} Property;

const char *const canvas_switches[SWITCH_COUNT + 1] = {
    [SHOW_GRID] = "show-grid",       [SHOW_LABELS] = "show-labels",
    [SHOW_SIGHT] = "show-sight",     [SHOW_STATES] = "show-states",
    [SHOW_LIGHT] = "show-light",     [SHOW_SIGNALS] = "show-signals",
    [SHOW_WAYS] = "show-ways",       [SHOW_PLACES] = "show-places",
    [SHOW_NAVMESH] = "show-navmesh", [SHOW_VELOCITIES] = "show-velocities",
    [SHOW_FORCES] = "show-forces",   [SHOW_RAYS] = "show-rays",
};

void canvas_refresh(RondaCanvas *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    const char *hint = self->cursor_shown && !self->pressed
                           ? _("Arrows move the cursor, Space clicks, H holds the button down to "
                               "drag, and K puts the cursor away")
                           : tools_hint(self->tools);
    if (g_strcmp0(hint, gtk_label_get_text(self->hint)) != 0)
        gtk_label_set_text(self->hint, hint);
    bool steering = ronda_playback_is_steering(self->playback);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), hint && *hint && !steering);

    const char *shape = self->panning || self->orbiting ? "grabbing"
                        : steering                      ? "crosshair"
                        : self->space_down              ? "grab"
                                                        : tools_cursor(self->tools);
    GdkCursor *current = gtk_widget_get_cursor(widget);
    if (!current || g_strcmp0(shape, gdk_cursor_get_name(current)) != 0)
        gtk_widget_set_cursor_from_name(widget, shape);
    gtk_widget_queue_draw(widget);
}

void canvas_choose_tool(RondaCanvas *self, ToolId tool) {
    if (tool == tools_current(self->tools))
        return;
    if (tool_rows[tool].outlines)
        ronda_canvas_set_tilted(self, FALSE);
    tools_choose(self->tools, tool);
    self->pressed = false;
    g_object_notify(G_OBJECT(self), "tool");
    canvas_pointer_moved(self);
}

void ronda_canvas_cancel(RondaCanvas *self) {
    tools_cancel(self->tools);
    canvas_release(self);
}

void ronda_canvas_repaint(RondaCanvas *self) {
    cache_forget(self->cache);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ronda_canvas_add_painter(RondaCanvas *self, const Painter *painter) {
    g_ptr_array_add(self->painters, (gpointer)painter);
    ronda_canvas_repaint(self);
}

void ronda_canvas_remove_painter(RondaCanvas *self, const Painter *painter) {
    g_ptr_array_remove(self->painters, (gpointer)painter);
    ronda_canvas_repaint(self);
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED) {
    ronda_playback_advance(RONDA_CANVAS(widget)->playback, gdk_frame_clock_get_frame_time(clock));
    return G_SOURCE_CONTINUE;
}

static void follow_playback(RondaCanvas *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    if (self->clock)
        gtk_widget_remove_tick_callback(widget, self->clock);
    self->clock = ronda_playback_is_playing(self->playback)
                      ? gtk_widget_add_tick_callback(widget, advance, NULL, NULL)
                      : 0;
    gtk_widget_queue_draw(widget);
}

static void follow_edit(RondaCanvas *self) {
    self->fitted = false;
    canvas_follow_scale(self);
    canvas_refresh(self);
}

static void follow(RondaCanvas *self, gpointer source, const char *signal, GCallback callback) {
    g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *ronda_canvas_new(RondaDocument *document, RondaPlayback *playback) {
    RondaCanvas *self = g_object_new(RONDA_TYPE_CANVAS, NULL);
    self->document = g_object_ref(document);
    self->usual_zoom = ronda_canvas_get_usual_zoom(self);
    self->playback = g_object_ref(playback);
    self->tools = tools_new(document, playback);
    canvas_add_tool_bar(self);
    canvas_add_pointer_input(self);
    canvas_add_key_input(self);
    canvas_add_steering(self);
    canvas_add_gauges(self);
    canvas_add_storeys(self);

    follow(self, document, "changed", G_CALLBACK(follow_edit));
    follow(self, document, "selection-changed", G_CALLBACK(canvas_refresh));
    follow(self, document, "view-changed", G_CALLBACK(canvas_filter_changed));
    follow(self, document, "audited", G_CALLBACK(gtk_widget_queue_draw));
    follow(self, document, "reveal", G_CALLBACK(canvas_reveal));
    follow(self, playback, "changed", G_CALLBACK(follow_playback));
    follow(self, playback, "watched", G_CALLBACK(gtk_widget_queue_draw));
    follow(self, playback, "ticked", G_CALLBACK(gtk_widget_queue_draw));
    follow(self, adw_style_manager_get_default(), "notify::dark",
           G_CALLBACK(gtk_widget_queue_draw));
    canvas_filter_changed(self);
    follow_playback(self);
    canvas_refresh(self);
    return GTK_WIDGET(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED) {
    RondaCanvas *self = RONDA_CANVAS(object);
    if (id == PROPERTY_TOOL)
        g_value_set_string(value, tool_rows[tools_current(self->tools)].name);
    else if (id == PROPERTY_ZOOM)
        g_value_set_double(value, self->viewport.zoom);
    else if (id == PROPERTY_POINTER_X)
        g_value_set_double(value, canvas_ground(self, canvas_pointer(self).position).x);
    else if (id == PROPERTY_POINTER_Y)
        g_value_set_double(value, canvas_ground(self, canvas_pointer(self).position).y);
    else
        g_value_set_boolean(value, self->shows[id - PROPERTY_FIRST_SWITCH]);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
    RondaCanvas *self = RONDA_CANVAS(object);
    if (id == PROPERTY_TOOL) {
        for (ToolId tool = 0; tool < TOOL_COUNT; tool++)
            if (g_strcmp0(tool_rows[tool].name, g_value_get_string(value)) == 0)
                canvas_choose_tool(self, tool);
    } else if (id == PROPERTY_ZOOM) {
        ronda_canvas_zoom_by(self, g_value_get_double(value) / self->viewport.zoom);
    } else {
        self->shows[id - PROPERTY_FIRST_SWITCH] = g_value_get_boolean(value);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void dispose(GObject *object) {
    RondaCanvas *self = RONDA_CANVAS(object);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->playback, self);
    g_clear_handle_id(&self->readout, g_source_remove);
    g_clear_handle_id(&self->hurry, g_source_remove);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(ronda_canvas_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    RondaCanvas *self = RONDA_CANVAS(object);
    tools_free(self->tools);
    cache_free(self->cache);
    slats_clear(&self->slats);
    backdrops_free(self->backdrops);
    g_ptr_array_unref(self->painters);
    g_object_unref(self->hint);
    g_object_unref(self->playback);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ronda_canvas_parent_class)->finalize(object);
}

static GParamSpec *place_spec(const char *name) {
    return g_param_spec_double(name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, G_PARAM_READABLE);
}

static void ronda_canvas_class_init(RondaCanvasClass *class) {
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = get_property;
    object->set_property = set_property;
    object->dispose = dispose;
    object->finalize = finalize;
    GParamSpec *properties[PROPERTY_COUNT] = {
        [PROPERTY_TOOL] = g_param_spec_string("tool", NULL, NULL, "select", G_PARAM_READWRITE),
        [PROPERTY_ZOOM] =
            g_param_spec_double("zoom", NULL, NULL, LEAST_ZOOM, MOST_ZOOM, 1, G_PARAM_READWRITE),
        [PROPERTY_POINTER_X] = place_spec("pointer-x"),
        [PROPERTY_POINTER_Y] = place_spec("pointer-y"),
    };
    for (Switch i = 0; i < SWITCH_COUNT; i++)
        properties[PROPERTY_FIRST_SWITCH + i] = g_param_spec_boolean(
            canvas_switches[i], NULL, NULL, i < SHOW_NAVMESH, G_PARAM_READWRITE);
    g_object_class_install_properties(object, PROPERTY_COUNT, properties);
    g_signal_new("context-menu", RONDA_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = canvas_snapshot;
    gtk_widget_class_set_css_name(widget, "canvas");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_install_property_action(widget, "canvas.tool", "tool");
    look_add_style("/org/ronda/Editor/canvas/canvas.css");
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                     "/org/ronda/Editor/canvas/icons");
}

static void ronda_canvas_init(RondaCanvas *self) {
    self->cache = cache_new();
    self->backdrops = backdrops_new();
    self->painters = g_ptr_array_new();
    self->viewport.zoom = 1;
    self->fitted = true;
    self->last_orbit = orbit_new(USUAL_TURN, USUAL_TILT);
    for (Switch i = 0; i < SWITCH_COUNT; i++)
        self->shows[i] = i < SHOW_NAVMESH;

    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_layout_manager(widget, canvas_layout_new());
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Canvas"),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        _("The level. Press K for a cursor that the arrow keys move, and Space to click with it."),
        -1);
}
