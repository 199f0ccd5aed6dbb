/* One enemy's waits and walks as bars along time, with a playhead. */
#include "ui/panels/bars.h"

#include "base/i18n.h"
#include "patrol/timing.h"
#include "ui/panels/bars_picture.h"
#include "ui/panels/numbers.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"

enum {
    WAIT_STEP = RONDA_TICKS_PER_SECOND / 10,
    SHORTEST_SPAN = 5 * RONDA_TICKS_PER_SECOND,
};

struct _RondaBars {
    GtkWidget parent;
    Timetable timetable;
    Strip strip;
    RondaElement *node;    /* The selected one. */
    RondaElement *dragged; /* The node whose wait is being dragged, in an open step. */
    int64_t dragged_wait;  /* As it was before. */
    bool varies;
    GskRenderNode *picture; /* All but the playhead, so that playing redraws only that. */
};

G_DEFINE_FINAL_TYPE(RondaBars, ronda_bars, GTK_TYPE_WIDGET)

static void redraw(RondaBars *self) {
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static int32_t leg_of(const Timetable *timetable, const RondaElement *node) {
    for (int32_t i = 0; i < timetable->count; i++)
        if (timetable->legs[i].node == node)
            return i;
    return RN_NONE;
}

static RondaElement *last_selected_node(RondaDocument *document) {
    const GPtrArray *selection = ronda_document_get_selection(document);
    for (guint i = selection->len; i-- > 0;)
        for (RondaElement *element = selection->pdata[i]; element; element = element->parent)
            if (element->kind == RN_KIND_NODE)
                return element;
    return NULL;
}

static void describe(RondaBars *self) {
    const Leg *leg =
        self->strip.current == RN_NONE ? NULL : &self->timetable.legs[self->strip.current];
    double wait = leg ? seconds_for_ticks(leg->wait) : 0;
    g_autofree char *seconds = number_text(wait);
    /* Translators: a node's id, and its wait in seconds. */
    g_autofree char *text =
        leg ? g_strdup_printf(_("%s · %s s"), rn_string(leg->node, RN_ID), seconds) : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, wait,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

void ronda_bars_refresh(RondaBars *self) {
    RondaDocument *document = panel_document(self);
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    RondaElement *node = last_selected_node(document);
    if (rn_graph_index(graph, node) == RN_NONE)
        node = NULL;

    /* Picking a bar, even another spawn's, keeps the same enemy's timetable in view. */
    RondaElement *spawn = self->timetable.count ? self->timetable.legs[0].node : NULL;
    bool keeps =
        node == self->node && rn_graph_index(graph, spawn) != RN_NONE && rn_flag(spawn, RN_SPAWN);
    timetable_clear(&self->timetable);
    self->timetable = (Timetable){0};
    if (node)
        self->timetable = timetable_for(graph, keeps ? spawn : route_spawn(graph, node));
    if (node && leg_of(&self->timetable, node) == RN_NONE) {
        timetable_clear(&self->timetable);
        self->timetable = timetable_for(graph, node);
    }
    self->node = node;
    self->varies = node && graph->routes[graph->nodes[rn_graph_index(graph, node)].route].varies;
    self->strip.current = leg_of(&self->timetable, node);
    if (!self->dragged) /* The room at the end is for a wait to grow into. */
        self->strip.span = MAX(SHORTEST_SPAN, timetable_length(&self->timetable) * 10 / 9);
    describe(self);
    redraw(self);
}

void ronda_bars_forget(RondaBars *self) {
    timetable_clear(&self->timetable);
    self->timetable = (Timetable){0};
    self->node = self->dragged = NULL;
    self->strip.current = RN_NONE;
    redraw(self);
}

const Timetable *ronda_bars_get_timetable(RondaBars *self) {
    return &self->timetable;
}

bool ronda_bars_vary(RondaBars *self) {
    return self->varies;
}

/* Where in its timetable the enemy is now. */
static int64_t playhead(RondaBars *self) {
    const Timetable *timetable = &self->timetable;
    int64_t clock = ronda_playback_get_tick(panel_playback(self)) +
                    rn_wait_ticks(rn_number(timetable->legs[0].node, RN_PHASE));
    if (timetable->lap && clock > timetable->lead_in)
        return timetable->lead_in + (clock - timetable->lead_in) % timetable->lap;
    return MIN(clock, timetable_length(timetable));
}

/* Chance decides where an enemy is on a route that varies, so that has no playhead. */
static void snapshot(GtkWidget *widget, GtkSnapshot *frame) {
    RondaBars *self = RONDA_BARS(widget);
    if (!self->timetable.count)
        return;
    if (!self->picture) {
        bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
        self->strip.palette = dark ? &dark_palette : &light_palette;
        GtkSnapshot *picture = gtk_snapshot_new();
        strip_draw(&self->strip, widget, picture);
        self->picture = gtk_snapshot_free_to_node(picture);
    }
    if (self->picture)
        gtk_snapshot_append_node(frame, self->picture);
    if (!self->varies)
        strip_draw_playhead(&self->strip, playhead(self), frame);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    (void)baseline;
    RondaBars *self = RONDA_BARS(widget);
    self->strip.width = width;
    self->strip.height = height;
    redraw(self);
}

static void pick(RondaBars *self, int32_t leg) {
    self->node = self->timetable.legs[leg].node;
    self->strip.current = leg;
    ronda_document_select_only(panel_document(self), self->node);
}

static void set_wait(RondaBars *self, RondaElement *node, int64_t ticks) {
    int64_t longest = (int64_t)RN_WAIT_LIMIT * RONDA_TICKS_PER_SECOND;
    edit_set_wait_ticks(panel_document(self), node, CLAMP(ticks, 0, longest));
}

static void on_drag_begin(RondaBars *self, double x) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    int32_t handle = strip_handle_at(&self->strip, x);
    int32_t leg = handle == RN_NONE ? strip_leg_at(&self->strip, x) : handle;
    if (leg == RN_NONE || ronda_document_in_step(panel_document(self)))
        return;
    pick(self, leg);
    if (handle == RN_NONE)
        return;
    self->dragged = self->node;
    self->dragged_wait = self->timetable.legs[leg].wait;
    ronda_document_begin(panel_document(self), _("Set Wait"));
}

/* A wait moves in tenths of a second, or with Shift in ticks. */
static void on_drag_update(RondaBars *self, double dx, double dy, GtkEventController *drag) {
    (void)dy;
    if (!self->dragged)
        return;
    bool fine = gtk_event_controller_get_current_event_state(drag) & GDK_SHIFT_MASK;
    int64_t step = fine ? 1 : WAIT_STEP;
    int64_t ticks = self->dragged_wait + strip_tick(&self->strip, strip_x(&self->strip, 0) + dx);
    ronda_document_rewind(panel_document(self));
    if (fabs(dx) >= 2)
        set_wait(self, self->dragged, (ticks + step / 2) / step * step);
    ronda_document_publish(panel_document(self));
}

static void end_drag(RondaBars *self, void (*end_step)(RondaDocument *)) {
    if (!g_steal_pointer(&self->dragged))
        return;
    end_step(panel_document(self));
    panel_queue_refresh(self);
}

static void on_drag_end(RondaBars *self) {
    end_drag(self, ronda_document_commit);
}

static void on_drag_cancel(RondaBars *self) {
    end_drag(self, ronda_document_cancel);
}

static void point_at(RondaBars *self, int32_t handle) {
    if (self->dragged || handle == self->strip.pointed)
        return;
    self->strip.pointed = handle;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), handle == RN_NONE ? NULL : "ew-resize");
    redraw(self);
}

static void on_motion(RondaBars *self, double x) {
    point_at(self, strip_handle_at(&self->strip, x));
}

static void on_leave(RondaBars *self) {
    point_at(self, RN_NONE);
}

static gboolean on_key(RondaBars *self, guint key, guint code, GdkModifierType modifiers) {
    (void)code;
    if (self->dragged && key == GDK_KEY_Escape) {
        on_drag_cancel(self);
        return GDK_EVENT_STOP;
    }
    int along = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int longer = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    if (self->dragged || !(along || longer))
        return GDK_EVENT_PROPAGATE;
    ronda_bars_refresh(self);
    int32_t leg = self->strip.current;
    if (leg != RN_NONE && along)
        pick(self, (leg + along + self->timetable.count) % self->timetable.count);
    else if (leg != RN_NONE)
        set_wait(self, self->node,
                 self->timetable.legs[leg].wait +
                     longer * WAIT_STEP * (modifiers & GDK_SHIFT_MASK ? 10 : 1));
    return GDK_EVENT_STOP;
}

static void finalize(GObject *object) {
    RondaBars *self = RONDA_BARS(object);
    timetable_clear(&self->timetable);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    G_OBJECT_CLASS(ronda_bars_parent_class)->finalize(object);
}

static void ronda_bars_class_init(RondaBarsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget, "bars");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void ronda_bars_init(RondaBars *self) {
    self->strip = (Strip){&self->timetable, .span = 1, .current = RN_NONE, .pointed = RN_NONE};
    bars_listen(GTK_WIDGET(self),
                &(BarsHandlers){G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag_update),
                                G_CALLBACK(on_drag_end), G_CALLBACK(on_drag_cancel),
                                G_CALLBACK(on_motion), G_CALLBACK(on_leave), G_CALLBACK(on_key),
                                G_CALLBACK(redraw)});
    widget_set_name(self, _("Waits and Walks"));
}

RondaBars *ronda_bars_new(void) {
    return g_object_new(ronda_bars_get_type(), "focusable", TRUE, "hexpand", TRUE, "overflow",
                        GTK_OVERFLOW_HIDDEN, "tooltip-text",
                        _("Drag the end of a wait to change it. The left and right keys pick a "
                          "node, and up and down change its wait."),
                        NULL);
}
