/* One level at work: its document and playback, and the canvas and panels that show them. */
#include "ui/workspace.h"

#include "base/i18n.h"
#include "base/shelf.h"
#include "document/auditing.h"
#include "document/drafts.h"
#include "document/meshes.h"
#include "document/naming.h"
#include "document/saving.h"
#include "level/units.h"
#include "play/run.h"
#include "ui/analysis/panel.h"
#include "ui/commands/menus.h"
#include "ui/import/refresh.h"
#include "ui/keeping.h"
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
    adw_bin_set_child(part(builder, "stage"), GTK_WIDGET(self->canvas));
    self->toast = ronda_toast_new(GTK_WIDGET(self->canvas));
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
    gtk_stack_add_titled(self->side_panels, analysis, "analysis", _("Analyse"));
    gtk_box_append(part(builder, "side"),
                   ronda_analysis_panel_get_verdict(RONDA_ANALYSIS_PANEL(analysis)));

    g_settings_bind(settings_get(), "show-outline", part(builder, "left"), "visible",
                    G_SETTINGS_BIND_GET);
    g_settings_bind(settings_get(), "show-side-panel", part(builder, "side"), "visible",
                    G_SETTINGS_BIND_GET);
}

static void lead_to_field(Workspace *self, RondaElement *element, RnAttribute attribute) {
    workspace_edit_attribute(self, attribute);
    ronda_inspector_lead_to(self->inspector, element, attribute);
}

static void on_outline_menu(Workspace *self, GtkWidget *row, double x, double y) {
    graphene_point_t at;
    if (gtk_widget_compute_point(row, GTK_WIDGET(self->canvas),
                                 &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
        context_menu_show(self, at.x, at.y);
}

static void take_document(Workspace *self, RondaDocument *document) {
    ronda_document_keep_baked(document); /* Before anything asks for the report. */
    RondaPlayback *playback = ronda_playback_new(document);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/ronda/Editor/workspace.ui");
    *self = (Workspace){
        .window = self->window,
        .page = g_object_ref(part(builder, "page")),
        .document = document,
        .playback = playback,
        .canvas = RONDA_CANVAS(ronda_canvas_new(document, playback)),
        .inspector = RONDA_INSPECTOR(ronda_inspector_new(document, playback)),
        .outline = RONDA_OUTLINE(ronda_outline_new(document, playback)),
        .problems = RONDA_PROBLEMS(ronda_problems_new(document, playback)),
        .refresh_bar = ronda_refresh_bar_new(document),
        .export_bar = RONDA_EXPORT_BAR(ronda_export_bar_new(document)),
        .side_panels = part(builder, "side_panels"),
        .left_divider = part(builder, "left_divider"),
        .right_divider = part(builder, "right_divider"),
        .levels_slot = part(builder, "levels_slot"),
    };
    lay_out(self, builder);
    g_signal_connect(playback, "watched", G_CALLBACK(show_watched), NULL);
    g_signal_connect_swapped(self->problems, "field-wanted", G_CALLBACK(lead_to_field), self);
    g_signal_connect_swapped(self->export_bar, "ended", G_CALLBACK(report_export), self);
    g_signal_connect_swapped(self->canvas, "context-menu", G_CALLBACK(context_menu_show), self);
    g_signal_connect_swapped(self->outline, "context-menu", G_CALLBACK(on_outline_menu), self);

    g_autofree char *folder = drafts_folder();
    ronda_document_keep_drafts(document, folder);
    g_autofree char *shelf = shelf_folder(RUN_SHELF);
    ronda_playback_use_shelf(playback, shelf);
    ronda_document_keep_audited(document);
    g_signal_connect_swapped(document, "notice", G_CALLBACK(workspace_say), self);
}

Workspace *workspace_new(GtkWindow *window, RondaDocument *document) {
    Workspace *self = g_rc_box_new0(Workspace);
    self->window = window;
    if (document)
        take_document(self, document);
    return self;
}

Workspace *workspace_ref(Workspace *self) {
    return g_rc_box_acquire(self);
}

void workspace_unref(Workspace *self) {
    g_rc_box_release_full(self, (GDestroyNotify)workspace_close);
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
    ronda_playback_shelve_run(self->playback);
    ronda_document_close(self->document);
    g_object_unref(self->page);
    g_object_unref(self->playback);
    g_object_unref(self->document);
    *self = (Workspace){.window = self->window};
}

/* Screen readers would otherwise be told of every tab's widgets. */
static void set_behind(Workspace *self, gboolean behind) {
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->page), GTK_ACCESSIBLE_STATE_HIDDEN, behind,
                                -1);
}

static void come_to_rest(Workspace *self) {
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    ronda_canvas_cancel(self->canvas);
    workspace_settle(self);
    ronda_playback_set_playing(self->playback, FALSE);
    set_behind(self, TRUE);
}

/* A divider counts from the left, and keeps the side panel's width when it is given another size.
 */
static void take_widths(Workspace *self, Workspace *from) {
    gtk_paned_set_position(self->left_divider, gtk_paned_get_position(from->left_divider));
    int own = gtk_widget_get_width(GTK_WIDGET(self->right_divider));
    int other = gtk_widget_get_width(GTK_WIDGET(from->right_divider));
    gboolean dragged;
    g_object_get(from->right_divider, "position-set", &dragged, NULL);
    if (dragged)
        gtk_paned_set_position(self->right_divider, gtk_paned_get_position(from->right_divider) +
                                                        (own ? own - other : 0));
}

void workspace_hand_over(Workspace *from, Workspace *to) {
    gboolean leaves = from && from->document;
    if (leaves)
        come_to_rest(from);
    if (!to || !to->document)
        return;
    set_behind(to, FALSE);
    if (leaves)
        take_widths(to, from);
}

char *marked_title(RondaDocument *document) {
    return g_strconcat(ronda_document_get_title(document),
                       ronda_document_is_modified(document) ? " •" : "", NULL);
}

void workspace_hush(Workspace *self) {
    ronda_toast_hide(self->toast);
}

void workspace_say(Workspace *self, const char *text) {
    g_autofree char *words = names_in_text(ronda_document_get_names(self->document), text);
    ronda_toast_show(self->toast, words);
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
