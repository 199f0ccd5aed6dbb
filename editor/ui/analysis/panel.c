/* The Analyse panel. */
#include "ui/analysis/panel.h"

#include "analysis/words.h"
#include "audit/expectations.h"
#include "base/i18n.h"
#include "draw/findings.h"
#include "ui/analysis/analyser.h"
#include "ui/analysis/charts.h"
#include "ui/analysis/strip.h"
#include "ui/analysis/tuner.h"
#include "ui/analysis/verdict.h"
#include "ui/panels/widgets.h"

enum {
    POLL_INTERVAL = 250, /* Milliseconds. A run that is quicker never shows its progress. */
};

struct _RondaAnalysisPanel {
    RondaPanel parent;
    RondaCanvas *canvas;
    RondaAnalyser *analyser;
    RondaVerdict *verdict;
    Findings findings;
    Painter painters[3];
    int32_t cell; /* Under the pointer, or RN_NONE. */
    guint poll;

    GtkLabel *headline;
    GtkLabel *explanation;
    GtkLabel *difficulty;
    GtkWidget *routes;
    GtkWidget *profile;
    GtkToggleButton *safest;
    AdwBin *tuner;
    GtkLabel *untried;
    GtkLabel *expectations;
    GtkLabel *coverage;
    GtkLabel *spot;
    GtkLabel *terms;
    GtkWidget *retry;
    GtkWidget *results;
    GtkWidget *running;
    GtkProgressBar *progress;
    GtkCheckButton *show_heat;
    GtkCheckButton *show_route;
    GtkDrawingArea *legend;
    GtkDrawingArea *strip;
    GtkDropDown *guard;
    GtkStringList *guard_names;
    GtkLabel *guard_share;
};

G_DEFINE_FINAL_TYPE(RondaAnalysisPanel, ronda_analysis_panel, RONDA_TYPE_PANEL)

/* Takes over the text, and hides the label if there is none. */
static void show_text(GtkLabel *label, char *text) {
    g_autofree char *words = panel_in_words(label, text);
    gtk_label_set_text(label, words ? words : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
    g_free(text);
}

static void show_spot(RondaAnalysisPanel *self) {
    const Analysis *analysis = self->findings.analysis;
    self->cell = findings_cell(&self->findings, ronda_canvas_get_place(self->canvas));
    show_text(self->spot, safety_text(analysis, self->cell));
    gtk_widget_queue_draw(GTK_WIDGET(self->strip));
}

static void show_choices(RondaAnalysisPanel *self) {
    Findings *findings = &self->findings;
    const Analysis *analysis = findings->analysis;
    guint chosen = gtk_drop_down_get_selected(self->guard) - 1; /* The first row is for nobody. */
    bool listed = analysis && chosen < (guint)analysis->guard_count;
    findings->guard = listed ? &analysis->guards[chosen] : NULL;
    findings->show_heat = gtk_check_button_get_active(self->show_heat);
    findings->show_route = gtk_check_button_get_active(self->show_route);
    findings->show_safest = gtk_toggle_button_get_active(self->safest);
    findings_clear(findings);
    gtk_widget_set_opacity(self->profile, findings->show_safest ? 1 : 0.35);
    gtk_widget_queue_draw(self->profile);
    ronda_canvas_repaint(self->canvas);
    show_text(self->guard_share,
              listed ? g_strdup_printf(_("It sees %.1f%% of the floor, and %.1f%% that nobody "
                                         "else does."),
                                       100 * findings->guard->sees, 100 * findings->guard->alone)
                     : NULL);
}

/* Leaves the list, and so the choice, alone while the guards are the same. */
static void list_guards(RondaAnalysisPanel *self, const Analysis *analysis) {
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->guard_names)) - 1;
    bool same = listed == (guint)analysis->guard_count;
    g_auto(GStrv) ids = g_new0(char *, analysis->guard_count + 1);
    for (int32_t i = 0; i < analysis->guard_count; i++) {
        ids[i] = panel_in_words(self, analysis->guards[i].id);
        same = same && g_str_equal(ids[i], gtk_string_list_get_string(self->guard_names, i + 1));
    }
    if (same)
        return;
    gtk_drop_down_set_selected(self->guard, 0);
    gtk_string_list_splice(self->guard_names, 1, listed, (const char *const *)ids);
}

static char *unmet_expectations(RondaAnalysisPanel *self, const Analysis *analysis) {
    RondaLevel *level = ronda_document_get_level(panel_document(self));
    g_auto(RnReport) report = {0};
    audit_analysis(&report, rn_level_first(level, RN_KIND_INTRUDER), analysis);
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < report.problems.count; i++) {
        RnProblem *problem = &report.problems.items[i];
        if (!analysis->route)
            problem->detail = ""; /* It is the explanation, which stands just above. */
        g_autofree char *message = problem_message(&report, problem);
        g_string_append_printf(text, "%s%s", i ? "\n" : "", g_strchomp(message));
    }
    widget_set_class(self->expectations, "error", report.error_count > 0);
    widget_set_class(self->expectations, "warning", report.error_count == 0);
    return g_string_free(text, FALSE);
}

static void show_analysis(RondaAnalysisPanel *self, const Analysis *analysis) {
    g_autofree char *explanation = analysis_explanation(analysis);
    g_autofree char *detail = analysis_detail(analysis);
    double share = 100 * analysis->coverage.share;
    show_text(self->difficulty, analysis_difficulty(analysis));
    gtk_widget_set_visible(self->routes, analysis->safest.route != NULL);
    show_text(self->explanation, g_strjoin(" ", explanation, detail, NULL));
    show_text(self->untried, analysis_untried(analysis));
    show_text(self->expectations, unmet_expectations(self, analysis));
    show_text(self->terms, analysis_terms(analysis));
    show_text(self->coverage,
              g_strdup_printf(_("%.0f%% of the floor is seen at some time, and %.0f%% never."),
                              share, 100 - share));
    list_guards(self, analysis);
}

static void show_absence(RondaAnalysisPanel *self, const GError *error) {
    show_text(self->explanation, error ? g_strdup(error->message) : NULL);
    show_text(self->difficulty, NULL);
    gtk_widget_hide(self->routes);
    show_text(self->untried, NULL);
    show_text(self->expectations, NULL);
}

static gboolean show_progress(gpointer data) {
    RondaAnalysisPanel *self = data;
    gtk_progress_bar_set_fraction(self->progress, ronda_analyser_get_progress(self->analyser));
    gtk_widget_show(self->running);
    gtk_widget_add_css_class(GTK_WIDGET(self->explanation), "dim-label");
    return G_SOURCE_CONTINUE;
}

static void on_analyser_changed(RondaAnalysisPanel *self) {
    bool running = ronda_analyser_get_progress(self->analyser) >= 0;
    const GError *error = running ? NULL : ronda_analyser_get_error(self->analyser);
    const Analysis *analysis = ronda_analyser_get_analysis(self->analyser);
    bool cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    gtk_widget_set_visible(self->retry, cancelled);
    if (running && !self->poll)
        self->poll = g_timeout_add(POLL_INTERVAL, show_progress, self);
    if (running && analysis)
        return;
    if (!running) {
        g_clear_handle_id(&self->poll, g_source_remove);
        gtk_widget_hide(self->running);
        gtk_widget_remove_css_class(GTK_WIDGET(self->explanation), "dim-label");
    }
    self->findings.analysis = analysis;
    gtk_widget_set_visible(self->results, analysis != NULL);
    headline_show(self->headline, self->analyser);
    if (analysis)
        show_analysis(self, analysis);
    else
        show_absence(self, error);
    show_choices(self);
    show_spot(self);
}

static void on_ticked(RondaAnalysisPanel *self) {
    self->findings.tick = ronda_playback_get_tick(panel_playback(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->strip));
    gtk_widget_queue_draw(self->profile);
}

static void on_cancel(RondaAnalysisPanel *self) {
    ronda_analyser_cancel(self->analyser);
}

static void on_retry(RondaAnalysisPanel *self) {
    ronda_analyser_retry(self->analyser);
}

static void draw_legend(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                        G_GNUC_UNUSED gpointer data) {
    heat_legend_draw(cairo, width, height);
}

static void draw_strip(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                       gpointer data) {
    const RondaAnalysisPanel *self = data;
    safety_strip_draw(cairo, width, height, self->findings.analysis, self->cell,
                      self->findings.tick);
}

static void draw_profile(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                         gpointer data) {
    const Findings *findings = &((const RondaAnalysisPanel *)data)->findings;
    if (findings->analysis && findings->analysis->safest.route)
        profile_draw((Chart){GTK_WIDGET(area), cairo, width, height}, &findings->analysis->safest,
                     findings->show_safest ? findings->tick : 0);
}

/* Puts the clock where the chart was clicked, so that the canvas shows the place and the guards. */
static void on_profile_clicked(RondaAnalysisPanel *self, G_GNUC_UNUSED int count, double x) {
    const Analysis *analysis = self->findings.analysis;
    if (!analysis || !analysis->safest.route)
        return;
    gtk_toggle_button_set_active(self->safest, TRUE);
    ronda_playback_seek(panel_playback(self),
                        profile_tick_at(&analysis->safest, gtk_widget_get_width(self->profile), x));
}

static void add_painters(RondaAnalysisPanel *self) {
    for (int i = 0; i < RN_COUNT(self->painters); i++)
        ronda_canvas_add_painter(self->canvas, &self->painters[i]);
}

static void remove_painters(RondaAnalysisPanel *self) {
    for (int i = 0; i < RN_COUNT(self->painters); i++)
        ronda_canvas_remove_painter(self->canvas, &self->painters[i]);
    g_clear_handle_id(&self->poll, g_source_remove);
}

static void refresh(RondaPanel *panel) {
    ronda_analyser_update(RONDA_ANALYSIS_PANEL(panel)->analyser);
}

static void map(GtkWidget *widget) {
    RondaAnalysisPanel *self = RONDA_ANALYSIS_PANEL(widget);
    GTK_WIDGET_CLASS(ronda_analysis_panel_parent_class)->map(widget);
    ronda_verdict_set_brief(self->verdict, TRUE);
    gtk_widget_show(GTK_WIDGET(self->verdict));
    g_signal_connect_swapped(self->canvas, "notify::pointer-x", G_CALLBACK(show_spot), self);
    g_signal_connect_swapped(self->canvas, "notify::pointer-y", G_CALLBACK(show_spot), self);
}

static void unmap(GtkWidget *widget) {
    RondaAnalysisPanel *self = RONDA_ANALYSIS_PANEL(widget);
    ronda_verdict_set_brief(self->verdict, FALSE);
    g_signal_handlers_disconnect_by_data(self->canvas, self);
    GTK_WIDGET_CLASS(ronda_analysis_panel_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
    RondaAnalysisPanel *self = RONDA_ANALYSIS_PANEL(object);
    findings_clear(&self->findings);
    g_object_unref(self->verdict);
    g_object_unref(self->analyser);
    g_object_unref(self->canvas);
    G_OBJECT_CLASS(ronda_analysis_panel_parent_class)->finalize(object);
}

static void ronda_analysis_panel_class_init(RondaAnalysisPanelClass *class) {
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    widget->map = map;
    widget->unmap = unmap;
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/analysis/panel.ui");
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, headline);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, explanation);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, difficulty);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, routes);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, profile);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, safest);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, tuner);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, untried);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, expectations);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, coverage);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, spot);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, terms);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, retry);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, results);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, running);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, progress);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, show_heat);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, show_route);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, legend);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, strip);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, guard);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, guard_names);
    gtk_widget_class_bind_template_child(widget, RondaAnalysisPanel, guard_share);
    gtk_widget_class_bind_template_callback(widget, on_cancel);
    gtk_widget_class_bind_template_callback(widget, on_retry);
    gtk_widget_class_bind_template_callback(widget, show_choices);
}

static void ronda_analysis_panel_init(RondaAnalysisPanel *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->legend, draw_legend, NULL, NULL);
    gtk_drawing_area_set_draw_func(self->strip, draw_strip, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->profile), draw_profile, self, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_profile_clicked), self);
    gtk_widget_add_controller(self->profile, GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_cursor_from_name(self->profile, "pointer");
    self->painters[0] = findings_heat_painter(&self->findings);
    self->painters[1] = findings_route_painter(&self->findings);
    self->painters[2] = findings_remarks_painter(&self->findings);
    self->cell = RN_NONE;
}

GtkWidget *ronda_analysis_panel_new(RondaDocument *document, RondaPlayback *playback,
                                    RondaCanvas *canvas) {
    RondaAnalysisPanel *self = ronda_panel_new(RONDA_TYPE_ANALYSIS_PANEL, document, playback);
    self->canvas = g_object_ref(canvas);
    self->analyser = ronda_analyser_new(document);
    g_signal_connect_object(self->analyser, "changed", G_CALLBACK(on_analyser_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(playback, "ticked", G_CALLBACK(on_ticked), self);
    adw_bin_set_child(self->tuner, ronda_tuner_new(document, playback, canvas, self->analyser));
    self->verdict =
        RONDA_VERDICT(g_object_ref_sink(ronda_verdict_new(document, playback, self->analyser)));
    g_object_connect(self->verdict, "swapped-object-signal::map", add_painters, self,
                     "swapped-object-signal::unmap", remove_painters, self, NULL);
    return GTK_WIDGET(self);
}

GtkWidget *ronda_analysis_panel_get_verdict(RondaAnalysisPanel *self) {
    return GTK_WIDGET(self->verdict);
}
