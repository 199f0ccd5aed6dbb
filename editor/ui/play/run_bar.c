/* The strip under the canvas for a playback's run, its log, and the seed. */
#include "ui/play/run_bar.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "play/run.h"
#include "ui/panels/entry.h"
#include "ui/panels/widgets.h"
#include "ui/play/log.h"
#include "ui/play/words.h"

struct _RondaRunBar {
    RondaPanel parent;
    GtkWidget *bar;
    GtkWidget *toggle;
    GtkWidget *status;
    GtkWidget *take_over;
    GtkWidget *immortal;
    GtkWidget *run_buttons;
    AdwBin *seed_slot;
    AdwBin *log_slot;
    RondaEntry *seed;
};

G_DEFINE_FINAL_TYPE(RondaRunBar, ronda_run_bar, RONDA_TYPE_PANEL)

static bool routes_vary(RondaDocument *document) {
    const RnGraph *graph = ronda_document_get_graph(document);
    for (int32_t i = 0; i < graph->route_count; i++)
        if (graph->routes[i].varies)
            return true;
    return false;
}

static const char *status_of(RondaPlayback *playback) {
    Delay delay = ronda_playback_get_delay(playback);
    if (delay != DELAY_NONE)
        return delay == DELAY_BAKING ? _("Baking the navmesh…") : _("Catching up…");
    if (ronda_playback_is_barred(playback))
        return _("The run has stopped, since the level no longer lets it through");
    if (ronda_playback_get_run_length(playback) > ronda_playback_get_tick(playback))
        return _("Replaying the run");
    return ronda_playback_is_steering(playback) ? _("Recording the run")
                                                : _("Click an enemy to see why it acts as it does");
}

/* While the log is folded, its latest line stands for it. NULL if there is none. */
static char *latest_line(RondaRunBar *self) {
    RondaPlayback *playback = panel_playback(self);
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->toggle)) ||
        ronda_playback_is_barred(playback) || ronda_playback_get_delay(playback) != DELAY_NONE)
        return NULL;
    const Chronicle *chronicle = ronda_playback_get_chronicle(playback);
    guint past = chronicle_count_before(chronicle, ronda_playback_get_tick(playback) + 1);
    if (past == 0)
        return NULL;
    const LogEntry *entry = chronicle_entry(chronicle, past - 1);
    g_autofree char *event = log_entry_event(entry);
    g_autofree char *cause = log_entry_cause(entry);
    g_autofree char *line = g_strjoin(" · ", entry->who, event, *cause ? cause : NULL, NULL);
    return names_in_text(ronda_document_get_names(panel_document(self)), line);
}

static void show_status(RondaRunBar *self) {
    RondaPlayback *playback = panel_playback(self);
    g_autofree char *line = ronda_playback_is_lively(playback) ? latest_line(self) : NULL;
    inscription_show(self->status, line ? line : status_of(playback));
}

static void refresh(RondaPanel *panel) {
    RondaRunBar *self = RONDA_RUN_BAR(panel);
    RondaPlayback *playback = panel_playback(self);
    bool lively = ronda_playback_is_lively(playback);
    bool shown =
        lively || (ronda_playback_is_active(playback) && routes_vary(panel_document(self)));
    gtk_widget_set_visible(self->bar, shown);
    gtk_widget_set_visible(self->toggle, lively);
    gtk_widget_set_visible(GTK_WIDGET(self->log_slot),
                           lively && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->toggle)));
    gtk_widget_set_visible(self->immortal, ronda_playback_is_steering(playback));
    gtk_widget_set_visible(GTK_WIDGET(self->seed_slot), !ronda_playback_is_steering(playback));
    gtk_widget_set_visible(self->run_buttons, lively);
    gtk_widget_set_visible(self->take_over, ronda_playback_has_run(playback) &&
                                                ronda_playback_is_active(playback) &&
                                                !ronda_playback_is_steering(playback));
    show_status(self);
    g_autofree char *seed = g_strdup_printf("%u", ronda_playback_get_seed(playback));
    ronda_entry_show(self->seed, seed);
}

static void on_ticked(RondaRunBar *self) {
    if (gtk_widget_get_visible(self->toggle))
        show_status(self);
}

static gboolean read_seed(const char *text, guint64 *seed) {
    g_autofree char *bare = g_strstrip(g_strdup(text));
    return g_ascii_string_to_unsigned(bare, 10, 0, G_MAXUINT, seed, NULL);
}

static gboolean apply_seed(gpointer self, const char *text, GError **error) {
    guint64 seed;
    if (!read_seed(text, &seed)) {
        g_set_error(error, RONDA_ERROR, RONDA_ERROR_NOT_A_NUMBER,
                    _("“%s” is not a seed. Type a whole number from 0 to %u."), text, G_MAXUINT);
        ronda_document_notice(panel_document(self), "%s", (*error)->message);
        return FALSE;
    }
    ronda_playback_set_seed(panel_playback(self), (guint)seed);
    return TRUE;
}

static char *step_seed(gpointer self G_GNUC_UNUSED, const char *text, double steps) {
    guint64 seed;
    return read_seed(text, &seed)
               ? g_strdup_printf("%u", (guint)rn_clamp((double)seed + steps, 0, G_MAXUINT))
               : NULL;
}

static void ronda_run_bar_class_init(RondaRunBarClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "run");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/play/run_bar.ui");
    gtk_widget_class_bind_template_child(widget, RondaRunBar, bar);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, toggle);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, status);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, take_over);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, immortal);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, run_buttons);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, seed_slot);
    gtk_widget_class_bind_template_child(widget, RondaRunBar, log_slot);
    gtk_widget_class_bind_template_callback(widget, panel_queue_refresh);
}

static void ronda_run_bar_init(RondaRunBar *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->seed = ronda_entry_new(_("Seed"), apply_seed, step_seed, self);
    adw_bin_set_child(self->seed_slot, GTK_WIDGET(self->seed));
}

GtkWidget *ronda_run_bar_new(RondaDocument *document, RondaPlayback *playback) {
    RondaRunBar *self = ronda_panel_new(ronda_run_bar_get_type(), document, playback);
    adw_bin_set_child(self->log_slot, ronda_log_new(document, playback));
    g_object_bind_property(playback, "immortal", self->immortal, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(playback, "changed", G_CALLBACK(panel_queue_refresh), self);
    g_signal_connect_swapped(playback, "ticked", G_CALLBACK(on_ticked), self);
    return GTK_WIDGET(self);
}
