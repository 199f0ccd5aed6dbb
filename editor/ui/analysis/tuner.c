/* The part of the Analyse panel that tunes a level and suggests patrols. */
#include "ui/analysis/tuner.h"

#include "analysis/words.h"
#include "base/i18n.h"
#include "document/view.h"
#include "draw/proposal.h"
#include "tune/words.h"
#include "ui/analysis/chore.h"
#include "ui/analysis/locks.h"
#include "ui/panels/numbers.h"
#include "ui/panels/widgets.h"

enum {
    POLL_INTERVAL = 100, /* Milliseconds. */
};

struct _RondaTuner {
    RondaPanel parent;
    RondaCanvas *canvas;
    RondaAnalyser *analyser;
    GTask *task;
    guint poll;
    guint64 revision; /* That the task, or what came of it, is for. */
    Proposal proposal;
    Painter painter;
    GtkGesture *marking; /* On the canvas, while a box is asked for. */
    double floor_height;

    GtkWidget *timing;
    GtkEditable *margin;
    AdwBin *locks;
    GtkToggleButton *suggest;
    GtkWidget *running;
    GtkProgressBar *progress;
    GtkWidget *card;
    GtkLabel *summary;
    GtkWidget *apply;
};

G_DEFINE_FINAL_TYPE(RondaTuner, ronda_tuner, RONDA_TYPE_PANEL)

static void discard(RondaTuner *self) {
    chore_drop(&self->task);
    g_clear_handle_id(&self->poll, g_source_remove);
    g_clear_pointer(&self->proposal.tuning, tuning_free);
    g_clear_pointer(&self->proposal.suggestion, suggestion_free);
    self->proposal.marked = false;
    self->revision = 0;
    gtk_toggle_button_set_active(self->suggest, FALSE);
    gtk_widget_hide(self->running);
    gtk_widget_hide(self->card);
    ronda_canvas_repaint(self->canvas);
}

static void bring_into_view(GtkWidget *part) {
    gtk_widget_show(part);
    widget_scroll_to(part);
}

static void say(RondaTuner *self, const char *text, bool can_apply) {
    g_autofree char *words = panel_in_words(self, text);
    gtk_label_set_text(self->summary, words);
    gtk_widget_set_visible(self->apply, can_apply);
    bring_into_view(self->card);
    ronda_canvas_repaint(self->canvas);
}

static gpointer tune(const RondaLevel *level, const AnalysisOptions *options, gpointer aim,
                     GError **error) {
    return tuning_new(level, *(const TuningAim *)aim, options, error);
}

static gpointer suggest(const RondaLevel *level, const AnalysisOptions *options, gpointer beat,
                        GError **error) {
    return suggestion_new(level, beat, options, error);
}

static void show_tuning(RondaTuner *self, Tuning *tuning) {
    g_autofree char *summary = tuning_summary(tuning);
    g_autoptr(GString) text = g_string_new(summary);
    for (int32_t i = 0; i < tuning->changes.count; i++) {
        g_autofree char *line = retiming_text(&tuning->changes.items[i]);
        g_string_append_printf(text, "\n%s", line);
    }
    self->proposal.tuning = tuning;
    say(self, text->str, tuning->changes.count);
}

static void on_done(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer owner) {
    g_autoptr(RondaTuner) self = owner;
    if (G_TASK(result) != self->task)
        return;
    g_autoptr(GTask) task = g_steal_pointer(&self->task);
    g_autoptr(GError) error = NULL;
    gpointer outcome = g_task_propagate_pointer(task, &error);
    g_clear_handle_id(&self->poll, g_source_remove);
    gtk_widget_hide(self->running);
    if (!outcome) {
        say(self, error->message, false);
    } else if (chore_of(task)->work == tune) {
        show_tuning(self, outcome);
    } else {
        g_autofree char *summary = suggestion_summary(self->proposal.suggestion = outcome);
        say(self, summary, true);
    }
}

static gboolean show_progress(gpointer data) {
    RondaTuner *self = data;
    if (self->revision != ronda_document_get_revision(panel_document(self))) {
        discard(self); /* Out of sight, the panel is not refreshed. */
        return G_SOURCE_REMOVE;
    }
    gtk_progress_bar_set_fraction(self->progress, chore_progress(self->task));
    if (!gtk_widget_get_visible(self->running))
        bring_into_view(self->running);
    return G_SOURCE_CONTINUE;
}

static void start(RondaTuner *self, Chore chore) {
    discard(self);
    chore.cache = ronda_analyser_get_cache(self->analyser);
    self->task = chore_start(chore, panel_document(self), self, on_done);
    self->revision = chore_of(self->task)->revision;
    self->poll = g_timeout_add(POLL_INTERVAL, show_progress, self);
}

static void start_tuning(RondaTuner *self, TuningAim aim) {
    start(self, (Chore){tune, (GDestroyNotify)tuning_free, g_atomic_rc_box_dup(sizeof aim, &aim)});
}

static void on_tune(RondaTuner *self) {
    double margin;
    if (number_read(gtk_editable_get_text(self->margin), &margin) && margin >= 0 &&
        margin <= seconds_of(MARGIN_LIMIT)) {
        start_tuning(self, (TuningAim){.margin = margin});
        return;
    }
    discard(self);
    say(self, _("A margin is a number of seconds from 0 to 10."), false);
}

static void on_close(RondaTuner *self) {
    start_tuning(self, (TuningAim){.close = true});
}

static void start_suggesting(RondaTuner *self, RnBox box, const char *layer, double z) {
    Beat beat = {box, g_intern_string(layer ? layer : ""), z};
    start(self, (Chore){suggest, (GDestroyNotify)suggestion_free,
                        g_atomic_rc_box_dup(sizeof beat, &beat)});
    self->proposal.marked = true;
    self->proposal.box = box;
}

static void on_marking_begun(RondaTuner *self) {
    gtk_gesture_set_state(self->marking, GTK_EVENT_SEQUENCE_CLAIMED);
    ronda_canvas_get_height(self->canvas, &self->floor_height);
}

static void on_marking(RondaTuner *self, double right, double down) {
    const Viewport viewport = ronda_canvas_get_viewport(self->canvas);
    RondaVector first;
    gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(self->marking), &first.x, &first.y);
    self->proposal.marked = true;
    self->proposal.box =
        box_to_level(&viewport, rn_box_of(first, rn_add(first, (RondaVector){right, down})));
    ronda_canvas_repaint(self->canvas);
}

static void on_marked(RondaTuner *self) {
    if (self->proposal.marked && gtk_toggle_button_get_active(self->suggest))
        start_suggesting(self, self->proposal.box, ronda_document_get_layer(panel_document(self)),
                         self->floor_height);
}

/* A selected area is taken at once. Otherwise the next drag on the canvas marks a box. */
static void on_suggest(RondaTuner *self) {
    bool asking = gtk_toggle_button_get_active(self->suggest);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(self->marking),
                                               asking ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    if (!asking) {
        gtk_widget_hide(self->card);
        return;
    }
    GPtrArray *selection = ronda_document_get_selection(panel_document(self));
    const RondaElement *area = selection->len == 1 ? selection->pdata[0] : NULL;
    if (area && area->kind == RN_KIND_AREA) {
        start_suggesting(self, element_box(area), rn_string(area, RN_LAYER), rn_number(area, RN_Z));
        return;
    }
    if (rn_is_side_view(ronda_document_get_level(panel_document(self)))) {
        discard(self);
        say(self, _("Patrols are not suggested in a side view."), false);
        return;
    }
    g_signal_handlers_block_by_func(self->suggest, on_suggest, self);
    discard(self);
    gtk_toggle_button_set_active(self->suggest, TRUE);
    g_signal_handlers_unblock_by_func(self->suggest, on_suggest, self);
    ronda_canvas_set_tilted(self->canvas, FALSE);
    say(self, _("Drag a box on the canvas round the floor that is to be watched."), false);
}

static void on_apply(RondaTuner *self) {
    RondaDocument *document = panel_document(self);
    bool is_fresh = self->revision == ronda_document_get_revision(document);
    if (is_fresh && self->proposal.tuning)
        tuning_apply_to_document(self->proposal.tuning, document);
    if (is_fresh && self->proposal.suggestion)
        suggestion_apply(self->proposal.suggestion, document);
    discard(self);
}

static void refresh(RondaPanel *panel) {
    RondaTuner *self = RONDA_TUNER(panel);
    const Analysis *analysis = ronda_analyser_get_analysis(self->analyser);
    if (self->revision && self->revision != ronda_document_get_revision(panel_document(self)))
        discard(self);
    if (analysis)
        gtk_widget_set_visible(self->timing, analysis->unguarded_ticks != RN_NONE);
}

static void map(GtkWidget *widget) {
    RondaTuner *self = RONDA_TUNER(widget);
    GTK_WIDGET_CLASS(ronda_tuner_parent_class)->map(widget);
    ronda_canvas_add_painter(self->canvas, &self->painter);
}

static void unmap(GtkWidget *widget) {
    RondaTuner *self = RONDA_TUNER(widget);
    if (!self->revision)
        discard(self);
    ronda_canvas_remove_painter(self->canvas, &self->painter);
    GTK_WIDGET_CLASS(ronda_tuner_parent_class)->unmap(widget);
}

/* Work goes on while the designer looks at the inspector, but not once the level has gone. */
static void unroot(GtkWidget *widget) {
    if (RONDA_TUNER(widget)->task)
        discard(RONDA_TUNER(widget));
    GTK_WIDGET_CLASS(ronda_tuner_parent_class)->unroot(widget);
}

/* Esc gives up marking a box. */
static gboolean on_key(RondaTuner *self, guint key) {
    bool gives_up = key == GDK_KEY_Escape && gtk_toggle_button_get_active(self->suggest);
    if (gives_up)
        discard(self);
    return gives_up;
}

static void finalize(GObject *object) {
    RondaTuner *self = RONDA_TUNER(object);
    g_clear_pointer(&self->proposal.tuning, tuning_free);
    g_clear_pointer(&self->proposal.suggestion, suggestion_free);
    g_object_unref(self->analyser);
    g_object_unref(self->canvas);
    G_OBJECT_CLASS(ronda_tuner_parent_class)->finalize(object);
}

static void ronda_tuner_class_init(RondaTunerClass *class) {
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    widget->map = map;
    widget->unmap = unmap;
    widget->unroot = unroot;
    gtk_widget_class_set_css_name(widget, "tuner");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/analysis/tuner.ui");
    gtk_widget_class_bind_template_child(widget, RondaTuner, timing);
    gtk_widget_class_bind_template_child(widget, RondaTuner, margin);
    gtk_widget_class_bind_template_child(widget, RondaTuner, locks);
    gtk_widget_class_bind_template_child(widget, RondaTuner, suggest);
    gtk_widget_class_bind_template_child(widget, RondaTuner, running);
    gtk_widget_class_bind_template_child(widget, RondaTuner, progress);
    gtk_widget_class_bind_template_child(widget, RondaTuner, card);
    gtk_widget_class_bind_template_child(widget, RondaTuner, summary);
    gtk_widget_class_bind_template_child(widget, RondaTuner, apply);
    gtk_widget_class_bind_template_callback(widget, on_tune);
    gtk_widget_class_bind_template_callback(widget, on_close);
    gtk_widget_class_bind_template_callback(widget, on_suggest);
    gtk_widget_class_bind_template_callback(widget, on_apply);
    gtk_widget_class_bind_template_callback(widget, discard);
}

static void ronda_tuner_init(RondaTuner *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->painter = proposal_painter(&self->proposal);
    widget_on_key(self, G_CALLBACK(on_key), self);
}

GtkWidget *ronda_tuner_new(RondaDocument *document, RondaPlayback *playback, RondaCanvas *canvas,
                           RondaAnalyser *analyser) {
    RondaTuner *self = ronda_panel_new(RONDA_TYPE_TUNER, document, playback);
    self->canvas = g_object_ref(canvas);
    self->analyser = g_object_ref(analyser);
    g_signal_connect_object(analyser, "changed", G_CALLBACK(panel_queue_refresh), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(self->locks, ronda_locks_new(document, playback));

    self->marking = gtk_gesture_drag_new();
    g_object_connect(self->marking, "swapped-object-signal::drag-begin", on_marking_begun, self,
                     "swapped-object-signal::drag-update", on_marking, self,
                     "swapped-object-signal::drag-end", on_marked, self, NULL);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(self->marking), GTK_PHASE_NONE);
    gtk_widget_add_controller(GTK_WIDGET(canvas), GTK_EVENT_CONTROLLER(self->marking));
    return GTK_WIDGET(self);
}
