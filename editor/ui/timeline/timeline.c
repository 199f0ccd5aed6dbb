/* The timeline: the playback's controls, and as bars the waves and the selected route. */
#include "ui/timeline/timeline.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "ui/panels/chooser.h"
#include "ui/panels/entry.h"
#include "ui/panels/numbers.h"
#include "ui/panels/widgets.h"
#include "ui/timeline/bars.h"
#include "ui/timeline/wave_bars.h"

enum {
    FIRST_SPAN = 60 * RONDA_TICKS_PER_SECOND, /* Of the scrubber. It doubles as time passes it. */
};

struct _RondaTimeline {
    RondaPanel parent;
    GtkWidget *waves;
    GtkScrolledWindow *waves_slot;
    RondaWaveBars *wave_bars;
    GtkStack *route_stack;
    GtkWidget *route;
    GtkWidget *hint;
    GtkWidget *enemy;
    GtkWidget *play;
    GtkRange *scrubber;
    AdwBin *bars_slot;
    AdwBin *lap_slot;
    AdwBin *speed_slot;
    AdwBin *time_slot;
    AdwBin *status_slot;
    RondaBars *bars;
    RondaEntry *lap;
    RondaElement *spawn; /* Whose lap that is. */
    RondaChooser *speed;
    RondaEntry *time;
    int64_t span;
};

G_DEFINE_FINAL_TYPE(RondaTimeline, ronda_timeline, RONDA_TYPE_PANEL)

/* The clock. */

static void show_tick(RondaTimeline *self) {
    int64_t tick = ronda_playback_get_tick(panel_playback(self));
    if (self->span < MAX(tick, FIRST_SPAN)) {
        for (self->span = FIRST_SPAN; self->span < tick;)
            self->span *= 2;
        gtk_range_set_range(self->scrubber, 0, (double)self->span);
    }
    /* Moving the knob lays the scrubber out, so it waits until that would show. */
    double pixel = (double)self->span / MAX(1, gtk_widget_get_width(GTK_WIDGET(self->scrubber)));
    if (!ronda_playback_is_playing(panel_playback(self)) ||
        fabs(gtk_range_get_value(self->scrubber) - (double)tick) >= pixel)
        gtk_range_set_value(self->scrubber, (double)tick);
    g_autofree char *time = clock_text(tick);
    ronda_entry_show(self->time, time);
    gtk_widget_queue_draw(GTK_WIDGET(self->bars));
    gtk_widget_queue_draw(GTK_WIDGET(self->wave_bars));
}

static char *speed_label(double speed) {
    g_autofree char *number = number_text(speed);
    return g_strconcat(number, "×", NULL);
}

static void show_playback(RondaTimeline *self) {
    RondaPlayback *playback = panel_playback(self);
    if (ronda_playback_is_playing(playback))
        icon_button_show(self->play, "media-playback-pause-symbolic", _("Pause"));
    else
        icon_button_show(self->play, "media-playback-start-symbolic", _("Play"));
    g_autofree char *value = number_text(ronda_playback_get_speed(playback));
    g_autofree char *label = speed_label(ronda_playback_get_speed(playback));
    ronda_chooser_show(self->speed, value, label);
    if (!ronda_playback_is_active(playback))
        self->span = 0;
    show_tick(self);
}

static void on_reset(RondaTimeline *self) {
    ronda_playback_reset(panel_playback(self));
}

static void on_back(RondaTimeline *self) {
    ronda_playback_step(panel_playback(self), -1);
}

static void on_forward(RondaTimeline *self) {
    ronda_playback_step(panel_playback(self), 1);
}

static void on_play(RondaTimeline *self) {
    RondaPlayback *playback = panel_playback(self);
    ronda_playback_set_playing(playback, !ronda_playback_is_playing(playback));
}

static gboolean on_scrub(RondaTimeline *self, GtkScrollType how G_GNUC_UNUSED, double tick) {
    ronda_playback_seek(panel_playback(self), llround(CLAMP(tick, 0, (double)self->span)));
    return TRUE;
}

static void list_speeds(gpointer self G_GNUC_UNUSED, GMenu *options) {
    static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 4, 8, 16};
    for (int i = 0; i < RN_COUNT(speeds); i++) {
        g_autofree char *value = number_text(speeds[i]);
        g_autofree char *label = speed_label(speeds[i]);
        chooser_offer(options, value, label);
    }
}

static void take_speed(gpointer self, const char *text) {
    double speed;
    if (number_read(text, &speed))
        ronda_playback_set_speed(panel_playback(self), speed);
}

static gboolean apply_time(gpointer owner, const char *text, GError **error) {
    RondaTimeline *self = owner;
    int64_t tick;
    if (!clock_read(text, &tick)) {
        g_set_error(error, RONDA_ERROR, RONDA_ERROR_NOT_A_NUMBER,
                    _("“%s” is not a time. Type seconds, or minutes and seconds such as 1:30."),
                    text);
        return FALSE;
    }
    self->span = 0;
    ronda_playback_seek(panel_playback(self), tick);
    show_tick(self);
    return TRUE;
}

static char *step_time(gpointer self G_GNUC_UNUSED, const char *text, double steps) {
    int64_t tick;
    if (!clock_read(text, &tick))
        return NULL;
    return clock_text(MAX(0, tick + (int64_t)steps * RONDA_TICKS_PER_SECOND));
}

/* The selected route. */

static gboolean apply_lap(gpointer owner, const char *text, GError **error) {
    RondaTimeline *self = owner;
    double seconds;
    if (!number_read(text, &seconds)) {
        g_set_error(error, RONDA_ERROR, RONDA_ERROR_NOT_A_NUMBER,
                    _("“%s” is not a number of seconds."), text);
        return FALSE;
    }
    panel_queue_refresh(self);
    RondaDocument *document = panel_document(self);
    return !self->spawn || !ronda_document_holds(document, self->spawn) ||
           edit_set_lap(document, self->spawn, seconds, LAP_BY_EITHER, error);
}

static char *step_lap(gpointer self G_GNUC_UNUSED, const char *text, double steps) {
    double seconds;
    return number_read(text, &seconds) ? number_text(round(seconds + steps)) : NULL;
}

static void on_refused(RondaTimeline *self, GParamSpec *spec G_GNUC_UNUSED, RondaEntry *entry) {
    if (ronda_entry_get_cause(entry))
        ronda_document_notice(panel_document(self), "%s", ronda_entry_get_cause(entry));
}

static void refresh(RondaPanel *panel) {
    RondaTimeline *self = RONDA_TIMELINE(panel);
    gtk_widget_set_visible(
        self->waves,
        rn_level_first(ronda_document_get_level(panel_document(self)), RN_KIND_WAVE) != NULL);
    ronda_wave_bars_refresh(self->wave_bars);
    ronda_bars_refresh(self->bars);
    const Timetable *timetable = ronda_bars_get_timetable(self->bars);
    RondaElement *spawn = timetable->count ? timetable->legs[0].node : NULL;
    if (spawn != self->spawn && !ronda_entry_commit(self->lap))
        ronda_entry_revert(self->lap);
    self->spawn = spawn;
    gtk_stack_set_visible_child(self->route_stack, spawn ? self->route : self->hint);
    if (!spawn)
        return;
    inscription_show(self->enemy, name_of(ronda_document_get_names(panel_document(self)), spawn));
    bool has_lap = timetable->lap && !ronda_bars_vary(self->bars);
    g_autofree char *lap = has_lap ? seconds_text(timetable->lap) : g_strdup("–");
    ronda_entry_show(self->lap, lap);
    gtk_widget_set_sensitive(GTK_WIDGET(self->lap_slot), has_lap);
}

void ronda_timeline_set_status(RondaTimeline *self, GtkWidget *status) {
    adw_bin_set_child(self->status_slot, status);
}

static void ronda_timeline_class_init(RondaTimelineClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "timeline");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/timeline/timeline.ui");
    gtk_widget_class_bind_template_child(widget, RondaTimeline, waves);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, waves_slot);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, route_stack);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, route);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, hint);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, enemy);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, play);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, scrubber);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, bars_slot);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, lap_slot);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, speed_slot);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, time_slot);
    gtk_widget_class_bind_template_child(widget, RondaTimeline, status_slot);
    gtk_widget_class_bind_template_callback(widget, on_reset);
    gtk_widget_class_bind_template_callback(widget, on_back);
    gtk_widget_class_bind_template_callback(widget, on_play);
    gtk_widget_class_bind_template_callback(widget, on_forward);
    gtk_widget_class_bind_template_callback(widget, on_scrub);
}

static void ronda_timeline_init(RondaTimeline *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->wave_bars = ronda_wave_bars_new();
    gtk_scrolled_window_set_child(self->waves_slot, GTK_WIDGET(self->wave_bars));
    self->bars = ronda_bars_new();
    self->lap = ronda_entry_new(_("Lap"), apply_lap, step_lap, self);
    self->speed = ronda_chooser_new(_("Playback Speed"), list_speeds, take_speed, self);
    self->time = ronda_entry_new(_("Time"), apply_time, step_time, self);
    adw_bin_set_child(self->bars_slot, GTK_WIDGET(self->bars));
    adw_bin_set_child(self->lap_slot, ronda_entry_wrap(self->lap, label_new(_("s"), "unit")));
    adw_bin_set_child(self->speed_slot, GTK_WIDGET(self->speed));
    adw_bin_set_child(self->time_slot, GTK_WIDGET(self->time));
    gtk_editable_set_alignment(GTK_EDITABLE(self->time), 0.5F);
    g_signal_connect_swapped(self->lap, "notify::cause", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(self->time, "notify::cause", G_CALLBACK(on_refused), self);
}

GtkWidget *ronda_timeline_new(RondaDocument *document, RondaPlayback *playback) {
    RondaTimeline *self = ronda_panel_new(ronda_timeline_get_type(), document, playback);
    g_signal_connect_swapped(playback, "changed", G_CALLBACK(show_playback), self);
    g_signal_connect_swapped(playback, "ticked", G_CALLBACK(show_tick), self);
    show_playback(self);
    return GTK_WIDGET(self);
}
