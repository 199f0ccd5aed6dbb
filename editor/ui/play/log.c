/* The list of what has happened in play. What is still to come at this tick is dimmed. */
#include "ui/play/log.h"

#include "base/i18n.h"
#include "ui/panels/lazy_list.h"
#include "ui/panels/numbers.h"
#include "ui/panels/widgets.h"
#include "ui/play/words.h"

enum {
    HEIGHT = 4 * 24, /* Rows, as high as in the style sheet. */
    COLUMN_COUNT = 4,
};

struct _RondaLog {
    RondaPanel parent;
    RondaLazyList *list;
    GtkWidget *empty;
    guint past; /* How many entries have happened. */
    guint64 version;
};

G_DEFINE_FINAL_TYPE(RondaLog, ronda_log, RONDA_TYPE_PANEL)

static const LogEntry *entry_at(RondaLog *self, guint position) {
    const Chronicle *chronicle = ronda_playback_get_chronicle(panel_playback(self));
    return position < chronicle->log->len ? chronicle_entry(chronicle, position) : NULL;
}

static GtkWidget *create_row(gpointer self G_GNUC_UNUSED) {
    static const int widths[COLUMN_COUNT] = {72, 130, 130, -1};
    static const char *const classes[COLUMN_COUNT] = {"note", "who", "event", "reason"};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "css-name", "line", "spacing", 8, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, NULL); /* Or it could have no name. */
    for (int i = 0; i < COLUMN_COUNT; i++) {
        GtkWidget *cell = box_add(row, inscription_new(classes[i]));
        gtk_widget_set_size_request(cell, widths[i], -1);
        gtk_widget_set_hexpand(cell, widths[i] < 0);
    }
    return row;
}

static void show_row(gpointer owner, GtkWidget *row, guint position) {
    RondaLog *self = owner;
    const LogEntry *entry = entry_at(self, position);
    if (!entry)
        return;
    g_autofree char *time = clock_text(entry->tick);
    g_autofree char *event = log_entry_event(entry);
    g_autofree char *cause = log_entry_cause(entry);
    g_autofree char *who = panel_in_words(self, entry->who);
    g_autofree char *why = panel_in_words(self, cause);
    const char *texts[COLUMN_COUNT + 1] = {time, who, event, why};
    GtkWidget *cell = gtk_widget_get_first_child(row);
    for (int i = 0; i < COLUMN_COUNT; i++, cell = gtk_widget_get_next_sibling(cell))
        inscription_show(cell, texts[i]);
    g_autofree char *name = g_strjoinv(", ", (char **)texts);
    widget_set_name(row, name);

    bool changes = entry->kind == LOG_STATE;
    widget_set_class(row, "future", position >= self->past);
    widget_set_class(row, "fighting",
                     entry->kind == LOG_DEATH || (changes && (entry->state == RONDA_STATE_CHASE ||
                                                              entry->state == RONDA_STATE_ATTACK)));
    widget_set_class(row, "searching", changes && entry->state == RONDA_STATE_SEARCH);
    widget_set_class(row, "won", entry->kind == LOG_GOAL);
}

static void refresh(RondaPanel *panel) {
    RondaLog *self = RONDA_LOG(panel);
    RondaPlayback *playback = panel_playback(self);
    const Chronicle *chronicle = ronda_playback_get_chronicle(playback);
    guint past = chronicle_count_before(chronicle, ronda_playback_get_tick(playback) + 1);
    if (past == self->past && chronicle->version == self->version)
        return;
    self->past = past;
    self->version = chronicle->version;
    ronda_lazy_list_update(self->list, chronicle->log->len);
    gtk_widget_set_visible(self->empty, chronicle->log->len == 0);
    if (past > 0)
        ronda_lazy_list_scroll_to(self->list, past - 1);
}

static void on_activate(RondaLog *self, guint position) {
    if (!entry_at(self, position))
        return;
    LogEntry entry = *entry_at(self, position);
    RondaPlayback *playback = panel_playback(self);
    ronda_playback_step(playback, entry.tick - ronda_playback_get_tick(playback));
    ronda_playback_watch(playback, entry.enemy);
    ronda_document_reveal(panel_document(self), (RnBox){entry.position, entry.position});
}

static void ronda_log_class_init(RondaLogClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "log");
}

static void ronda_log_init(RondaLog *self) {
    static const LazyRows rows = {create_row, show_row};
    GtkListView *view = g_object_new(GTK_TYPE_LIST_VIEW, "single-click-activate", TRUE, NULL);
    widget_set_name(view, _("What Happened"));
    g_signal_connect_swapped(view, "activate", G_CALLBACK(on_activate), self);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "height-request",
                                       HEIGHT, "hscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
    GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
    self->empty = label_new(_("When an enemy changes its state, the reason appears here."), "hint");
    gtk_widget_set_halign(self->empty, GTK_ALIGN_CENTER);
    gtk_overlay_add_overlay(overlay, self->empty);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
    self->list = ronda_lazy_list_new(view, &rows, self);
}

static void on_ticked(GtkWidget *self) {
    if (gtk_widget_get_mapped(self))
        panel_queue_refresh(self);
}

GtkWidget *ronda_log_new(RondaDocument *document, RondaPlayback *playback) {
    GtkWidget *self = ronda_panel_new(ronda_log_get_type(), document, playback);
    g_signal_connect_swapped(playback, "changed", G_CALLBACK(on_ticked), self);
    g_signal_connect_swapped(playback, "ticked", G_CALLBACK(on_ticked), self);
    return self;
}
