/* The strip that keeps the analysis in view beside the inspector. */
#include "ui/analysis/verdict.h"

#include "analysis/words.h"
#include "base/i18n.h"
#include "tune/words.h"
#include "ui/analysis/graph.h"
#include "ui/panels/widgets.h"

struct _RondaVerdict {
    RondaPanel parent;
    RondaAnalyser *analyser;
    guint64 revision;
    bool in_gesture;
    char *margin; /* As words. Either may be NULL. */
    char *earlier;

    GtkWidget *top;
    GtkLabel *headline;
    GtkLabel *margins;
};

G_DEFINE_FINAL_TYPE(RondaVerdict, ronda_verdict, RONDA_TYPE_PANEL)

void headline_show(GtkLabel *label, RondaAnalyser *analyser) {
    const Analysis *analysis = ronda_analyser_get_analysis(analyser);
    bool running = ronda_analyser_get_progress(analyser) >= 0;
    const GError *error = running ? NULL : ronda_analyser_get_error(analyser);
    bool cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    gtk_label_set_text(label, analysis    ? analysis_headline(analysis)
                              : cancelled ? _("Cancelled")
                              : error     ? _("Cannot analyse")
                                          : _("Analysing…"));
    widget_set_class(label, "success", analysis && analysis->answer == ANSWER_ROUTE);
    widget_set_class(label, "error", analysis && analysis->answer == ANSWER_CLOSED);
    widget_set_class(label, "warning", analysis && analysis->answer == ANSWER_UNKNOWN);
}

static void on_analyser_changed(RondaVerdict *self) {
    const Analysis *analysis = ronda_analyser_get_analysis(self->analyser);
    bool running = ronda_analyser_get_progress(self->analyser) >= 0;
    headline_show(self->headline, self->analyser);
    widget_set_class(self->margins, "dim-label", running);
    if (running)
        return;
    g_free(self->margin);
    self->margin =
        analysis && analysis->answer != ANSWER_NOT_ASKED ? difficulty_text(analysis) : NULL;
    g_autofree char *text =
        !self->margin ? NULL
        : !self->earlier || g_str_equal(self->margin, self->earlier)
            ? g_strdup_printf(_("Margin: %s"), self->margin)
            : g_strdup_printf(_("Margin: %s, was: %s"), self->margin, self->earlier);
    gtk_label_set_text(self->margins, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->margins), text != NULL);
}

/* A whole drag is one edit, so the margin to compare with is that from before it. */
static void refresh(RondaPanel *panel) {
    RondaVerdict *self = RONDA_VERDICT(panel);
    RondaDocument *document = panel_document(self);
    if (self->revision != ronda_document_get_revision(document)) {
        if (!self->in_gesture) {
            g_free(self->earlier);
            self->earlier = g_strdup(self->margin);
        }
        self->in_gesture = true;
    }
    self->revision = ronda_document_get_revision(document);
    self->in_gesture &= ronda_document_in_step(document);
    ronda_analyser_update(self->analyser);
}

static void unmap(GtkWidget *widget) {
    ronda_analyser_rest(RONDA_VERDICT(widget)->analyser);
    GTK_WIDGET_CLASS(ronda_verdict_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
    RondaVerdict *self = RONDA_VERDICT(object);
    g_object_unref(self->analyser);
    g_free(self->margin);
    g_free(self->earlier);
    G_OBJECT_CLASS(ronda_verdict_parent_class)->finalize(object);
}

static void ronda_verdict_class_init(RondaVerdictClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "verdict");
}

static void ronda_verdict_init(RondaVerdict *self) {
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    adw_bin_set_child(ADW_BIN(self), column);
    self->top = box_add(column, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->headline = box_add(self->top, paragraph_new("", "heading"));
    gtk_widget_set_hexpand(GTK_WIDGET(self->headline), TRUE);
    box_add(self->top, icon_button_new("window-close-symbolic", _("Stop Analysing"),
                                       G_CALLBACK(gtk_widget_hide), self));
    self->margins = box_add(column, paragraph_new("", "numeric"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->margins),
                                _("How late a player may run on the safest route"));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
    gtk_widget_hide(GTK_WIDGET(self));
}

GtkWidget *ronda_verdict_new(RondaDocument *document, RondaPlayback *playback,
                             RondaAnalyser *analyser) {
    RondaVerdict *self = ronda_panel_new(RONDA_TYPE_VERDICT, document, playback);
    self->analyser = g_object_ref(analyser);
    g_signal_connect_object(analyser, "changed", G_CALLBACK(on_analyser_changed), self,
                            G_CONNECT_SWAPPED);
    box_add(adw_bin_get_child(ADW_BIN(self)), ronda_margin_graph_new(document, playback, analyser));
    return GTK_WIDGET(self);
}

void ronda_verdict_set_brief(RondaVerdict *self, gboolean brief) {
    gtk_widget_set_visible(self->top, !brief);
}
