/* The graph of the margin against the selected node's wait or head start. */
#include "ui/analysis/graph.h"

#include "analysis/words.h"
#include "base/i18n.h"
#include "edit/timing.h"
#include "level/timing.h"
#include "ui/analysis/charts.h"
#include "ui/analysis/chore.h"
#include "ui/panels/widgets.h"

enum {
    REDRAW_INTERVAL = 100, /* Milliseconds, while points are coming in. */
};

struct _RondaMarginGraph {
    RondaPanel parent;
    RondaAnalyser *analyser;
    RondaElement *node; /* These are NULL while there is no graph. */
    Curve *curve;
    guint64 revision; /* That the curve is true of. */
    GTask *task;
    guint redraw;
    int32_t pointed; /* A point of the curve, or RN_NONE. */

    GtkWidget *choices;
    GtkToggleButton *wait;
    GtkToggleButton *phase;
    GtkWidget *chart;
    GtkWidget *caption;
};

G_DEFINE_FINAL_TYPE(RondaMarginGraph, ronda_margin_graph, RONDA_TYPE_PANEL)

static int64_t stated_ticks(const RondaMarginGraph *self) {
    return rn_wait_ticks(rn_number(self->node, self->curve->dial.attribute));
}

static char *caption_text(const RondaMarginGraph *self) {
    const Curve *curve = self->curve;
    bool is_wait = curve->dial.attribute == RN_WAIT;
    int margin =
        self->pointed == RN_NONE ? NOT_YET : g_atomic_int_get(&curve->margins[self->pointed]);
    if (margin == NOT_YET && self->task)
        return g_strdup(_("Working out the margins…"));
    if (margin == NOT_YET)
        return g_strdup(is_wait ? _("Margin by wait. Click to set it.")
                                : _("Margin by head start. Click to set it."));
    g_autofree char *text = margin < 0 ? g_strdup(_("no way found")) : margin_text(margin);
    return g_strdup_printf(is_wait ? _("With a wait of %.2f s: %s")
                                   : _("With a head start of %.2f s: %s"),
                           seconds_of(self->pointed * curve->step), text);
}

static gboolean show_curve(gpointer data) {
    RondaMarginGraph *self = data;
    g_autofree char *text = caption_text(self);
    gtk_label_set_text(GTK_LABEL(self->caption), text);
    gtk_widget_queue_draw(self->chart);
    return G_SOURCE_CONTINUE;
}

static void drop_curve(RondaMarginGraph *self) {
    chore_drop(&self->task);
    g_clear_handle_id(&self->redraw, g_source_remove);
    g_clear_pointer(&self->curve, g_atomic_rc_box_release);
    self->node = NULL;
    self->pointed = RN_NONE;
}

static gpointer measure(const RondaLevel *level, const AnalysisOptions *options, gpointer curve,
                        GError **error) {
    return curve_measure(curve, level, options, error) ? curve : NULL;
}

static void on_measured(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer owner) {
    g_autoptr(RondaMarginGraph) self = owner;
    if (G_TASK(result) != self->task)
        return;
    g_autoptr(GError) error = NULL;
    g_task_propagate_pointer(self->task, &error);
    g_clear_object(&self->task);
    g_clear_handle_id(&self->redraw, g_source_remove);
    show_curve(self);
    if (error)
        gtk_label_set_text(GTK_LABEL(self->caption), error->message);
}

/* During a drag, the graph stays empty. */
static void begin_curve(RondaMarginGraph *self, RondaElement *node, const Dial *dial) {
    RondaDocument *document = panel_document(self);
    Curve curve = curve_for(dial);
    drop_curve(self);
    self->node = node;
    self->curve = g_atomic_rc_box_dup(sizeof curve, &curve);
    self->revision = 0;
    if (ronda_document_in_step(document))
        return;
    self->revision = ronda_document_get_revision(document);
    const Chore chore = {measure, NULL, g_atomic_rc_box_acquire(self->curve),
                         ronda_analyser_get_cache(self->analyser)};
    self->task = chore_start(chore, document, self, on_measured);
    self->redraw = g_timeout_add(REDRAW_INTERVAL, show_curve, self);
}

/* The selected node's, if that alone is selected and there is a margin to speak of. */
static bool find_dial(RondaMarginGraph *self, RnAttribute attribute, Dial *dial) {
    RondaDocument *document = panel_document(self);
    GPtrArray *selection = ronda_document_get_selection(document);
    const Analysis *analysis = ronda_analyser_get_analysis(self->analyser);
    if (selection->len != 1 || !analysis || analysis->unguarded_ticks == RN_NONE)
        return false;
    const RnGraph *graph = ronda_document_get_graph(document);
    int32_t node = rn_graph_index(graph, selection->pdata[0]);
    return node != RN_NONE && dial_find(graph, node, attribute, dial);
}

static void refresh(RondaPanel *panel) {
    RondaMarginGraph *self = RONDA_MARGIN_GRAPH(panel);
    RondaDocument *document = panel_document(self);
    Dial wait;
    Dial phase;
    bool has_wait = find_dial(self, RN_WAIT, &wait);
    bool has_phase = find_dial(self, RN_PHASE, &phase);
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), has_wait || has_phase);
    gtk_widget_set_visible(self->choices, has_wait && has_phase);
    if (!has_wait && !has_phase) {
        drop_curve(self);
        return;
    }
    bool of_phase = has_phase && (!has_wait || gtk_toggle_button_get_active(self->phase));
    const Dial *dial = of_phase ? &phase : &wait;
    RondaElement *node = ronda_document_get_selection(document)->pdata[0];
    if (node != self->node || dial->attribute != self->curve->dial.attribute ||
        self->revision != ronda_document_get_revision(document))
        begin_curve(self, node, dial);
    show_curve(self);
}

/* The curve does not depend on the value that it sets, so it stays. */
static void take_point(RondaMarginGraph *self, int32_t point) {
    RondaDocument *document = panel_document(self);
    if (self->revision != ronda_document_get_revision(document))
        return;
    self->pointed = CLAMP(point, 0, self->curve->count - 1);
    int32_t ticks = self->pointed * self->curve->step;
    if (self->curve->dial.attribute == RN_WAIT)
        edit_set_wait_ticks(document, self->node, ticks);
    else
        edit_set_phase_ticks(document, self->node, ticks);
    self->revision = ronda_document_get_revision(document);
    show_curve(self);
}

static void on_motion(RondaMarginGraph *self, double x) {
    if (!self->curve)
        return;
    self->pointed =
        x < 0 ? RN_NONE : curve_point_at(self->curve, gtk_widget_get_width(self->chart), x);
    show_curve(self);
}

static void on_leave(RondaMarginGraph *self) {
    on_motion(self, -1);
}

static void on_click(RondaMarginGraph *self, G_GNUC_UNUSED int count, double x) {
    gtk_widget_grab_focus(self->chart);
    if (self->curve)
        take_point(self, curve_point_at(self->curve, gtk_widget_get_width(self->chart), x));
}

static gboolean on_key(RondaMarginGraph *self, guint key) {
    if (!self->curve || (key != GDK_KEY_Left && key != GDK_KEY_Right))
        return FALSE;
    double place = rn_min((double)stated_ticks(self) / self->curve->step, self->curve->count);
    take_point(self, (int32_t)(key == GDK_KEY_Left ? ceil(place) - 1 : floor(place) + 1));
    return TRUE;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data) {
    const RondaMarginGraph *self = data;
    if (self->curve)
        curve_draw((Chart){GTK_WIDGET(area), cairo, width, height}, self->curve, stated_ticks(self),
                   self->pointed);
}

static void unmap(GtkWidget *widget) {
    drop_curve(RONDA_MARGIN_GRAPH(widget));
    GTK_WIDGET_CLASS(ronda_margin_graph_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
    g_object_unref(RONDA_MARGIN_GRAPH(object)->analyser);
    G_OBJECT_CLASS(ronda_margin_graph_parent_class)->finalize(object);
}

static void ronda_margin_graph_class_init(RondaMarginGraphClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    RONDA_PANEL_CLASS(class)->refresh = refresh;
}

static GtkWidget *chart_new(RondaMarginGraph *self) {
    GtkWidget *chart =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 84, "focusable", TRUE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "css-name", "chart", NULL);
    widget_set_name(chart, _("Graph of the margin"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(chart), draw, self, NULL);
    gtk_widget_set_cursor_from_name(chart, "pointer");
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(chart, motion);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), self);
    gtk_widget_add_controller(chart, GTK_EVENT_CONTROLLER(click));
    widget_on_key(chart, G_CALLBACK(on_key), self);
    return chart;
}

static void ronda_margin_graph_init(RondaMarginGraph *self) {
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    adw_bin_set_child(ADW_BIN(self), column);
    gtk_widget_hide(column);
    gtk_widget_set_margin_top(column, 4);
    self->choices = box_add(column, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_set_homogeneous(GTK_BOX(self->choices), TRUE);
    gtk_widget_add_css_class(self->choices, "linked");
    self->phase = box_add(self->choices, gtk_toggle_button_new_with_label(_("By Head Start")));
    self->wait = box_add(self->choices, gtk_toggle_button_new_with_label(_("By Wait")));
    gtk_toggle_button_set_group(self->wait, self->phase);
    gtk_toggle_button_set_active(self->phase, TRUE);
    g_signal_connect(self->phase, "toggled", G_CALLBACK(panel_queue_refresh), NULL);
    self->chart = box_add(column, chart_new(self));
    self->caption = box_add(column, label_new("", "caption"));
    self->pointed = RN_NONE;
}

GtkWidget *ronda_margin_graph_new(RondaDocument *document, RondaPlayback *playback,
                                  RondaAnalyser *analyser) {
    RondaMarginGraph *self = ronda_panel_new(RONDA_TYPE_MARGIN_GRAPH, document, playback);
    self->analyser = g_object_ref(analyser);
    g_signal_connect_object(analyser, "changed", G_CALLBACK(panel_queue_refresh), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
