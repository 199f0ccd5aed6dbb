/* A bar that offers Refresh when an imported level's map has changed, and carries it out. */
#include "ui/import/refresh.h"

#include "base/i18n.h"
#include "document/saving.h"
#include "edit/refresh.h"
#include "import/import.h"
#include "ui/import/watcher.h"

enum {
    RETRY_MS = 300,
    SHOWN_WARNING_LIMIT = 3,
};

struct _RondaRefreshBar {
    AdwBin parent_instance;
    GtkLabel *message;
    GtkWidget *spinner;
    GtkWidget *refresh;
    GtkWidget *patrols;
    GtkButton *dismiss;

    RondaDocument *document;
    const RondaElement *source; /* The one being watched. */
    SourceWatcher *watcher;
    GCancellable *cancellable; /* While refreshing. */
    guint retry;
    gboolean with_patrols; /* In the refresh that is under way. */
};

G_DEFINE_FINAL_TYPE(RondaRefreshBar, ronda_refresh_bar, ADW_TYPE_BIN)

/* The level as it was when a refresh began. */
typedef struct RefreshJob {
    RondaLevel *level;
    char *path;
    guint64 revision;
    gboolean with_patrols;
} RefreshJob;

static void free_job(gpointer data) {
    RefreshJob *job = data;
    ronda_level_free(job->level);
    g_free(job->path);
    g_free(job);
}

/* NULL hides the bar. */
static void say(RondaRefreshBar *self, const char *text, gboolean offers) {
    gboolean works = self->cancellable != NULL;
    gtk_label_set_text(self->message, text ? text : "");
    gtk_widget_set_visible(self->spinner, works);
    gtk_widget_set_visible(self->refresh, offers);
    gtk_widget_set_visible(self->patrols, FALSE);
    gtk_button_set_label(self->dismiss, works ? _("Cancel") : _("Dismiss"));
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

static void stop(RondaRefreshBar *self) {
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->retry, g_source_remove);
}

static void on_dismissed(RondaRefreshBar *self) {
    stop(self);
    say(self, NULL, FALSE);
}

static void on_checked(gboolean differ, gpointer data) {
    RondaRefreshBar *self = data;
    if (self->cancellable || (!differ && !gtk_widget_get_visible(self->refresh)))
        return;
    g_autofree char *name = g_filename_display_basename(rn_string(self->source, RN_SOURCE_MAP));
    g_autofree char *text = g_strdup_printf(
        _("“%s” has changed. Refresh takes its new walls and art, and keeps your work."), name);
    say(self, differ ? text : NULL, differ);
}

static void watch(RondaRefreshBar *self) {
    RondaLevel *level = ronda_document_get_level(self->document);
    g_clear_pointer(&self->watcher, source_watcher_free);
    self->source = rn_level_first(level, RN_KIND_SOURCE);
    if (self->source)
        self->watcher = source_watcher_new(
            import_sources(level, ronda_document_get_path(self->document)), on_checked, self);
    else
        on_dismissed(self);
}

static void on_changed(RondaRefreshBar *self) {
    if (rn_level_first(ronda_document_get_level(self->document), RN_KIND_SOURCE) != self->source)
        watch(self);
}

/* The totals go in a toast. Warnings and the offer of patrols stay in the bar until they are read.
 */
static void report(RondaRefreshBar *self, const Import *import) {
    g_autoptr(GString) warnings = g_string_new(NULL);
    g_autoptr(GString) totals = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < import->notes->len; i++) {
        const ImportNote *note = import->notes->pdata[i];
        if (note->kind == IMPORT_TOTAL)
            g_string_append_printf(totals, "%s%s", totals->len ? " " : "", note->text);
        else if ((note->kind == IMPORT_LEFT && import->offered_patrols) ||
                 (note->kind == IMPORT_WARNING && ++count <= SHOWN_WARNING_LIMIT))
            g_string_append_printf(warnings, "%s\n", note->text);
    }
    int more = count - SHOWN_WARNING_LIMIT;
    if (more > 0)
        g_string_append_printf(
            warnings, ngettext("There is %d more warning.", "There are %d more warnings.", more),
            more);
    say(self, warnings->len ? g_strchomp(warnings->str) : NULL, FALSE);
    gtk_widget_set_visible(self->patrols, import->offered_patrols > 0);
    ronda_document_notice(self->document, "%s", totals->str);
}

static void start(RondaRefreshBar *self, gboolean with_patrols);

static void retry(gpointer self) {
    RONDA_REFRESH_BAR(self)->retry = 0;
    start(self, RONDA_REFRESH_BAR(self)->with_patrols);
}

/* A cancelled refresh may outlive the bar, so `data` is read only after that is ruled out. */
static void on_refreshed(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Import) import = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    RondaRefreshBar *self = data;
    const RefreshJob *job = g_task_get_task_data(G_TASK(result));
    if (job->revision != ronda_document_get_revision(self->document) ||
        g_strcmp0(job->path, ronda_document_get_path(self->document)) != 0 ||
        ronda_document_in_step(self->document)) {
        self->retry = g_timeout_add_once(RETRY_MS, retry, self);
        return;
    }
    stop(self);
    if (!import || !import_write_pictures(import, &error))
        say(self, error->message, TRUE);
    else if (!edit_refresh(self->document, import->level))
        say(self, _("The level cannot hold the map's walls as well as its own."), FALSE);
    else
        report(self, import);
}

static void work(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable) {
    const RefreshJob *job = data;
    GError *error = NULL;
    ImportRequest request = {
        .level_path = job->path, .with_patrols = job->with_patrols, .keep_old_pictures = TRUE};
    Import *import = import_refresh(job->level, &request, cancellable, &error);
    if (import)
        g_task_return_pointer(task, import, (GDestroyNotify)import_free);
    else
        g_task_return_error(task, error);
}

static void start(RondaRefreshBar *self, gboolean with_patrols) {
    stop(self);
    self->with_patrols = with_patrols;
    self->cancellable = g_cancellable_new();
    say(self, _("Refreshing from the map…"), FALSE);
    RefreshJob job = {rn_level_copy(ronda_document_get_level(self->document)),
                      g_strdup(ronda_document_get_path(self->document)),
                      ronda_document_get_revision(self->document), with_patrols};
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_refreshed, self);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, work);
}

void ronda_refresh_bar_refresh(GtkWidget *bar) {
    start(RONDA_REFRESH_BAR(bar), FALSE);
}

static void on_patrols_taken(RondaRefreshBar *self) {
    start(self, TRUE);
}

static void dispose(GObject *object) {
    RondaRefreshBar *self = RONDA_REFRESH_BAR(object);
    stop(self);
    g_clear_pointer(&self->watcher, source_watcher_free);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ronda_refresh_bar_parent_class)->dispose(object);
}

static void ronda_refresh_bar_class_init(RondaRefreshBarClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/import/refresh.ui");
    gtk_widget_class_bind_template_child(widget, RondaRefreshBar, message);
    gtk_widget_class_bind_template_child(widget, RondaRefreshBar, spinner);
    gtk_widget_class_bind_template_child(widget, RondaRefreshBar, refresh);
    gtk_widget_class_bind_template_child(widget, RondaRefreshBar, dismiss);
    gtk_widget_class_bind_template_child(widget, RondaRefreshBar, patrols);
    gtk_widget_class_bind_template_callback(widget, on_patrols_taken);
    gtk_widget_class_bind_template_callback(widget, on_dismissed);
    gtk_widget_class_bind_template_callback(widget, ronda_refresh_bar_refresh);
}

static void ronda_refresh_bar_init(RondaRefreshBar *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ronda_refresh_bar_new(RondaDocument *document) {
    RondaRefreshBar *self = g_object_new(RONDA_TYPE_REFRESH_BAR, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), self);
    watch(self);
    return GTK_WIDGET(self);
}
