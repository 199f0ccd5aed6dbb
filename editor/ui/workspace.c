/* One level at work: its document and playback, and the canvas and panels that show them. */
#include "ui/workspace.h"

#include "base/i18n.h"
#include "base/units.h"
#include "document/auditing.h"
#include "document/drafts.h"
#include "document/meshes.h"
#include "document/saving.h"
#include "ui/analysis/panel.h"
#include "ui/import/refresh.h"
#include "ui/play/mind.h"
#include "ui/play/run_bar.h"
#include "ui/settings.h"
#include "ui/timeline/timeline.h"

static void show_status(GObject *canvas, GParamSpec *property G_GNUC_UNUSED, GtkLabel *label) {
    double x, y, z, zoom;
    g_object_get(canvas, "pointer-x", &x, "pointer-y", &y, "zoom", &zoom, NULL);
    double usual = ronda_canvas_get_usual_zoom(RONDA_CANVAS(canvas));
    int places = MAX(unit_places(1 / usual), 0);
    zoom /= usual;
    x = round_to_places(x, places);
    y = round_to_places(y, places);
    g_autofree char *text = NULL;
    if (ronda_canvas_get_height(RONDA_CANVAS(canvas), &z))
        text = g_strdup_printf(_("x %.*f   y %.*f   z %.*f     %.*f %%"), places, x, places, y,
                               places, round_to_places(z, places), zoom < 0.1 ? 2 : 0, zoom * 100);
    else /* Translators: the pointer's place in the level, and the zoom. */
        text = g_strdup_printf(_("x %.*f   y %.*f     %.*f %%"), places, x, places, y,
                               zoom < 0.1 ? 2 : 0, zoom * 100);
    gtk_label_set_text(label, text);
}

static GtkWidget *timeline_new(Workspace *self, GtkWidget *status) {
    static const char *const signals[] = {"notify::pointer-x", "notify::pointer-y", "notify::zoom"};
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(self->canvas, signals[i], G_CALLBACK(show_status), status, 0);
    show_status(G_OBJECT(self->canvas), NULL, GTK_LABEL(status));
    GtkWidget *timeline = ronda_timeline_new(self->document, self->playback);
    ronda_timeline_set_status(RONDA_TIMELINE(timeline), status);
    return timeline;
}

static void show_watched(RondaPlayback *playback) {
    if (ronda_playback_get_watched(playback).generation)
        g_settings_set_boolean(settings_get(), "show-side-panel", TRUE);
}

static gpointer part(GtkBuilder *builder, const char *name) {
    return gtk_builder_get_object(builder, name);
}

static void lay_out(Workspace *self, GtkBuilder *builder) {
    RondaDocument *document = self->document;
    RondaPlayback *playback = self->playback;
    gtk_overlay_set_child(part(builder, "stage"), GTK_WIDGET(self->canvas));
    adw_bin_set_child(part(builder, "outline"), GTK_WIDGET(self->outline));
    adw_bin_set_child(part(builder, "timeline"), timeline_new(self, part(builder, "status")));

    GtkBox *column = part(builder, "column");
    gtk_box_prepend(column, self->refresh_bar);
    gtk_box_append(column, GTK_WIDGET(self->export_bar));
    gtk_box_append(column, GTK_WIDGET(self->problems));
    gtk_box_append(column, ronda_run_bar_new(document, playback));

    gtk_box_prepend(part(builder, "side"), ronda_mind_panel_new(document, playback));
    gtk_stack_add_titled(self->side_panels, GTK_WIDGET(self->inspector), NULL, _("Inspector"));
    GtkWidget *analysis = ronda_analysis_panel_new(document, playback, self->canvas);
    gtk_stack_add_titled(self->side_panels, analysis, NULL, _("Analyse"));
    gtk_box_append(part(builder, "side"),
                   ronda_analysis_panel_get_verdict(RONDA_ANALYSIS_PANEL(analysis)));

    g_settings_bind(settings_get(), "show-outline", part(builder, "outline"), "visible",
                    G_SETTINGS_BIND_GET);
    g_settings_bind(settings_get(), "show-side-panel", part(builder, "side"), "visible",
                    G_SETTINGS_BIND_GET);
}

static void lead_to_field(Workspace *self, RondaElement *element, RnAttribute attribute) {
    workspace_edit_attribute(self, attribute);
    ronda_inspector_lead_to(self->inspector, element, attribute);
}

GtkWidget *workspace_open(Workspace *self, RondaDocument *document) {
    ronda_document_keep_baked(document); /* Before anything asks for the report. */
    RondaPlayback *playback = ronda_playback_new(document);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/ronda/Editor/workspace.ui");
    *self = (Workspace){
        .window = self->window,
        .document = document,
        .playback = playback,
        .canvas = RONDA_CANVAS(ronda_canvas_new(document, playback)),
        .inspector = RONDA_INSPECTOR(ronda_inspector_new(document, playback)),
        .outline = RONDA_OUTLINE(ronda_outline_new(document, playback)),
        .problems = RONDA_PROBLEMS(ronda_problems_new(document, playback)),
        .refresh_bar = ronda_refresh_bar_new(document),
        .export_bar = RONDA_EXPORT_BAR(ronda_export_bar_new(document)),
        .side_panels = part(builder, "side_panels"),
        .toast = ronda_toast_new(part(builder, "stage")),
    };
    lay_out(self, builder);
    g_signal_connect(playback, "watched", G_CALLBACK(show_watched), NULL);
    g_signal_connect_swapped(self->problems, "field-wanted", G_CALLBACK(lead_to_field), self);

    g_autofree char *folder = drafts_folder();
    ronda_document_keep_drafts(document, folder);
    ronda_document_keep_audited(document);
    g_signal_connect_swapped(document, "notice", G_CALLBACK(workspace_say), self);

    GObject *page = g_object_ref(part(builder, "page"));
    g_object_force_floating(page);
    return GTK_WIDGET(page);
}

void workspace_close(Workspace *self) {
    if (!self->document)
        return;
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->export_bar, self);
    workspace_hush(self);
    g_clear_weak_pointer(&self->question);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    ronda_playback_set_playing(self->playback, FALSE);
    ronda_document_close(self->document);
    g_object_unref(self->playback);
    g_object_unref(self->document);
    *self = (Workspace){.window = self->window};
}

void workspace_hush(Workspace *self) {
    ronda_toast_hide(self->toast);
}

void workspace_say(Workspace *self, const char *text) {
    ronda_toast_show(self->toast, text);
}

void workspace_say_too(Workspace *self, const char *text) {
    const char *before = ronda_toast_get_text(self->toast);
    g_autofree char *both = before ? g_strconcat(before, "\n", text, NULL) : NULL;
    workspace_say(self, both ? both : text);
}

void workspace_settle(Workspace *self) {
    if (!self->document)
        return;
    if (ronda_document_in_step(self->document))
        ronda_canvas_cancel(self->canvas);
    ronda_inspector_commit(self->inspector);
}

RondaVector workspace_get_place(Workspace *self) {
    return self->menu ? self->menu_place : ronda_canvas_get_place(self->canvas);
}

void workspace_edit_attribute(Workspace *self, RnAttribute attribute) {
    g_settings_set_boolean(settings_get(), "show-side-panel", TRUE);
    gtk_stack_set_visible_child(self->side_panels, GTK_WIDGET(self->inspector));
    ronda_inspector_focus(self->inspector, attribute);
}
