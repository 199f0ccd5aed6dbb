/* A strip of bars along time, with a playhead. */
#include "ui/timeline/strip.h"

#include "ui/look.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"

enum {
    INSET = 6,      /* Pixels. Leaves room for a handle at either end. */
    LEAST_DRAG = 2, /* Less is only a click. */
    FAR_OUTSIDE = -1000,
};

typedef struct RondaStripPrivate {
    int64_t span; /* The ticks that `room` stands for. */
    double room;
    bool dragging; /* The document has a step open for it. */
    GskRenderNode *picture;
} RondaStripPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RondaStrip, ronda_strip, GTK_TYPE_WIDGET)

static RondaStripPrivate *private_of(gpointer strip) {
    return ronda_strip_get_instance_private(strip);
}

double strip_x(gpointer strip, int64_t tick) {
    return INSET + (double)tick * private_of(strip)->room / (double)private_of(strip)->span;
}

int64_t strip_tick(gpointer strip, double x) {
    return llround((x - INSET) * (double)private_of(strip)->span / private_of(strip)->room);
}

void strip_redraw(gpointer strip) {
    g_clear_pointer(&private_of(strip)->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(strip);
}

/* The room at the end is for a bar to be dragged into. */
void strip_show(gpointer strip, int64_t length) {
    if (!private_of(strip)->dragging)
        private_of(strip)->span = MAX(1, length * 10 / 9);
    strip_redraw(strip);
}

/* Drawing. */

static GdkRGBA rgba(Colour colour) {
    return (GdkRGBA){(float)(colour >> 16 & 255) / 255, (float)(colour >> 8 & 255) / 255,
                     (float)(colour & 255) / 255, (float)(colour >> 24) / 255};
}

void snapshot_fill(GtkSnapshot *snapshot, Colour colour, double left, double right, double top,
                   double bottom) {
    GdkRGBA paint = rgba(colour);
    graphene_rect_t box =
        GRAPHENE_RECT_INIT(round(left), top, round(right) - round(left), bottom - top);
    GskRoundedRect rounded;
    gsk_rounded_rect_init_from_rect(&rounded, &box,
                                    MIN(4, MIN(box.size.width, box.size.height) / 2));
    gtk_snapshot_push_rounded_clip(snapshot, &rounded);
    gtk_snapshot_append_color(snapshot, &paint, &box);
    gtk_snapshot_pop(snapshot);
}

bool snapshot_write(GtkSnapshot *snapshot, PangoLayout *layout, const char *text, Colour colour,
                    double left, double right, double middle) {
    if (right - left < 14)
        return false;
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    if (width + 10 > right - left)
        return false;
    GdkRGBA paint = rgba(colour);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(round(left + 6), round(middle - height / 2.0)));
    gtk_snapshot_append_layout(snapshot, layout, &paint);
    gtk_snapshot_restore(snapshot);
    return true;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *frame) {
    RondaStrip *self = RONDA_STRIP(widget);
    RondaStripPrivate *private = private_of(self);
    if (!private->picture) {
        GtkSnapshot *picture = gtk_snapshot_new();
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
        RONDA_STRIP_GET_CLASS(self)->draw(self, picture, layout);
        private->picture = gtk_snapshot_free_to_node(picture);
    }
    if (private->picture)
        gtk_snapshot_append_node(frame, private->picture);
    int64_t tick = RONDA_STRIP_GET_CLASS(self)->playhead(self);
    if (tick != RN_NONE)
        snapshot_fill(frame, look_palette()->text, strip_x(self, tick) - 1, strip_x(self, tick) + 1,
                      0, gtk_widget_get_height(widget));
}

static void size_allocate(GtkWidget *widget, int width, int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED) {
    private_of(widget)->room = MAX(1, width - 2 * INSET);
    strip_redraw(widget);
}

/* The pointer and the keys. */

static void on_drag_begin(RondaStrip *self, double x, double y) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (ronda_document_in_step(panel_document(self)))
        return;
    const char *label = RONDA_STRIP_GET_CLASS(self)->press(self, x, y);
    private_of(self)->dragging = label != NULL;
    if (label)
        ronda_document_begin(panel_document(self), label);
}

static void on_drag_update(RondaStrip *self, double right, double down G_GNUC_UNUSED,
                           GtkEventController *drag) {
    if (!private_of(self)->dragging)
        return;
    ronda_document_rewind(panel_document(self));
    if (fabs(right) >= LEAST_DRAG)
        RONDA_STRIP_GET_CLASS(self)->drag(self, strip_tick(self, INSET + right),
                                          gtk_event_controller_get_current_event_state(drag));
    ronda_document_publish(panel_document(self));
}

static void end_drag(RondaStrip *self, void (*end_step)(RondaDocument *)) {
    if (!private_of(self)->dragging)
        return;
    private_of(self)->dragging = false;
    end_step(panel_document(self));
    panel_queue_refresh(self);
}

static void on_drag_end(RondaStrip *self) {
    end_drag(self, ronda_document_commit);
}

static void on_drag_cancel(RondaStrip *self) {
    end_drag(self, ronda_document_cancel);
}

static void on_motion(RondaStrip *self, double x, double y) {
    if (!private_of(self)->dragging)
        RONDA_STRIP_GET_CLASS(self)->point(self, x, y);
}

static void on_leave(RondaStrip *self) {
    on_motion(self, FAR_OUTSIDE, FAR_OUTSIDE);
}

static gboolean on_key(RondaStrip *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType held) {
    if (!private_of(self)->dragging)
        return RONDA_STRIP_GET_CLASS(self)->key(self, key, held);
    if (key == GDK_KEY_Escape)
        on_drag_cancel(self);
    return key == GDK_KEY_Escape;
}

static void finalize(GObject *object) {
    g_clear_pointer(&private_of(object)->picture, gsk_render_node_unref);
    G_OBJECT_CLASS(ronda_strip_parent_class)->finalize(object);
}

static void ronda_strip_class_init(RondaStripClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget, "bars");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void ronda_strip_init(RondaStrip *self) {
    *private_of(self) = (RondaStripPrivate){.span = 1, .room = 1};
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);
    widget_on_key(self, G_CALLBACK(on_key), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(strip_redraw), self, G_CONNECT_SWAPPED);
}
