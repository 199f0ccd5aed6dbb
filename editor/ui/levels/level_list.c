/* The list of the folder's levels and their problems. */
#include "ui/levels/level_list.h"

#include "base/i18n.h"
#include "document/folder.h"
#include "document/naming.h"
#include "document/saving.h"
#include "ui/opening.h"
#include "ui/panels/lazy_list.h"
#include "ui/panels/widgets.h"
#include "ui/settings.h"
#include "ui/window.h"

enum {
    ROW_HEIGHT = 26, /* As in the style sheet. */
    MOST_ROWS = 8,
    LONG_TITLE = 20, /* Letters, which may be too many for a row. */
};

struct _RondaLevelList {
    AdwBin parent;
    GtkWidget *column;
    GtkToggleButton *toggle;
    GtkToggleButton *filter;
    GtkWidget *heading;
    GtkWidget *status;
    GtkWidget *scroller;
    GtkListView *view;
    RondaLazyList *list;
    guint tick;

    GSignalGroup *document_signals; /* Of the one in front. */
    GHashTable *folders;            /* All that have been shown, by their paths. */
    RondaFolder *folder;
    const char *folder_path;
    GArray *rows;
    gboolean seeks_front; /* Its row is yet to be scrolled to. */
    gboolean takes_keyboard;
};

G_DEFINE_FINAL_TYPE(RondaLevelList, ronda_level_list, ADW_TYPE_BIN)

static void queue_refresh(RondaLevelList *self);

typedef struct LevelRow {
    char *path;
    char *title;
    ProblemTally tally;
    bool is_known;
    bool is_open;
    bool is_in_front;
} LevelRow;

static void row_clear(gpointer data) {
    LevelRow *row = data;
    g_free(row->path);
    g_free(row->title);
    g_free(row->tally.text);
}

static const LevelRow *row_at(RondaLevelList *self, guint position) {
    return position < self->rows->len ? &g_array_index(self->rows, LevelRow, position) : NULL;
}

static int problem_count(const LevelRow *row) {
    return row->tally.errors + row->tally.warnings;
}

static GtkWidget *create_row(gpointer self G_GNUC_UNUSED) {
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "css-name", "line", "spacing", 4,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_set_hexpand(box_add(line, inscription_new("name")), TRUE);
    g_object_set(box_add(line, inscription_new("note")), "xalign", 1.0F, "hexpand", FALSE,
                 "min-chars", 4, NULL);
    box_add(line, gtk_image_new());
    return line;
}

static void show_row(gpointer self, GtkWidget *line, guint position) {
    const LevelRow *row = row_at(self, position);
    if (!row)
        return;
    int count = problem_count(row);
    GtkWidget *title = gtk_widget_get_first_child(line);
    GtkWidget *icon = gtk_widget_get_last_child(line);
    g_autofree char *number = g_strdup_printf("%d", count);
    inscription_show(title, row->title);
    inscription_show(gtk_widget_get_next_sibling(title), count ? number : row->is_known ? "" : "…");
    severity_icon_show(icon, row->tally.errors > 0);
    gtk_widget_set_opacity(icon, count > 0);
    widget_set_class(line, "open", row->is_open);

    g_autofree char *counted = g_strdup_printf(ngettext("%d problem", "%d problems", count), count);
    g_autofree char *name = g_strjoin(", ", row->title, count ? counted : NULL, NULL);
    bool tells_more = count || g_utf8_strlen(row->title, -1) > LONG_TITLE;
    g_autofree char *tip = tells_more ? g_strjoin("\n", row->title, row->tally.text, NULL) : NULL;
    widget_set_name(line, name);
    if (g_strcmp0(tip, gtk_widget_get_tooltip_text(line)) != 0)
        gtk_widget_set_tooltip_text(line, tip);
}

static gboolean is_selected(gpointer self, guint position) {
    return row_at(self, position) && row_at(self, position)->is_in_front;
}

/* The window's documents, by their paths. */
static GHashTable *list_open(GtkWindow *window) {
    GHashTable *open = g_hash_table_new(g_str_hash, g_str_equal);
    Workspace *each;
    for (int i = 0; (each = ronda_tabs_get(tabs_of(window), i)); i++)
        if (each->document && ronda_document_get_path(each->document))
            g_hash_table_insert(open, (char *)ronda_document_get_path(each->document),
                                each->document);
    return open;
}

static LevelRow row_of_file(const ListedLevel *level) {
    LevelRow row = {g_strdup(level->path), g_strdup(level->title), level->tally,
                    .is_known = level->scrutiny == SCRUTINY_FULL};
    row.tally.text = g_strdup(level->tally.text);
    return row;
}

static LevelRow row_of_document(RondaDocument *document, bool is_in_front) {
    return (LevelRow){
        g_strdup(ronda_document_get_path(document)),
        marked_title(document),
        problem_tally(ronda_document_get_names(document), ronda_document_get_report(document)),
        .is_known = true,
        .is_open = true,
        .is_in_front = is_in_front,
    };
}

static void show_status(RondaLevelList *self, guint troubled, guint unknown) {
    g_autofree char *text =
        unknown ? g_strdup_printf(ngettext("%u to check…", "%u to check…", unknown), unknown)
        : troubled
            ? g_strdup_printf(ngettext("%u has problems", "%u have problems", troubled), troubled)
            : g_strdup(_("No problems"));
    inscription_show(self->status, text);
    widget_set_name(self->status, text);
}

/* Past the last if it has none. */
static guint front_row(RondaLevelList *self) {
    guint position = 0;
    while (row_at(self, position) && !row_at(self, position)->is_in_front)
        position++;
    return position;
}

/* A list that has only just been unfolded has no rows until the next frame. */
static void go_to_front(RondaLevelList *self) {
    if (!self->seeks_front || self->rows->len == 0)
        return;
    if (gtk_widget_get_height(GTK_WIDGET(self->view)) == 0) {
        queue_refresh(self);
        return;
    }
    guint front = front_row(self);
    ronda_lazy_list_scroll_to(self->list, front);
    GtkWidget *line = ronda_lazy_list_get_row(self->list, front);
    if (self->takes_keyboard)
        gtk_widget_grab_focus(line ? gtk_widget_get_parent(line) : GTK_WIDGET(self->view));
    self->seeks_front = self->takes_keyboard = FALSE;
}

static void fill_rows(RondaLevelList *self, GtkWindow *window, const GPtrArray *levels) {
    g_autoptr(GHashTable) open = list_open(window);
    guint troubled = 0, unknown = 0;
    g_array_set_size(self->rows, 0);
    for (guint i = 0; i < levels->len; i++) {
        const ListedLevel *level = levels->pdata[i];
        RondaDocument *document = g_hash_table_lookup(open, level->path);
        LevelRow row = document
                           ? row_of_document(document, document == workspace_of(window)->document)
                           : row_of_file(level);
        troubled += problem_count(&row) > 0;
        unknown += !row.is_known;
        if (problem_count(&row) || !gtk_toggle_button_get_active(self->filter))
            g_array_append_val(self->rows, row);
        else
            row_clear(&row);
    }
    show_status(self, troubled, unknown);
    gtk_widget_set_size_request(self->scroller, -1, ROW_HEIGHT * (int)MIN(levels->len, MOST_ROWS));
    ronda_lazy_list_update(self->list, self->rows->len);
    ronda_lazy_list_update_selection(self->list);
    go_to_front(self);
}

static void stop_checking(RondaLevelList *self) {
    if (self->folder)
        ronda_folder_set_checking(self->folder, FALSE);
}

/* A level that has no file yet leaves the list where it was. */
static void follow_folder(RondaLevelList *self, RondaDocument *document) {
    const char *path = document ? ronda_document_get_path(document) : NULL;
    g_autofree char *wanted = path ? g_path_get_dirname(path) : NULL;
    if (!wanted || g_strcmp0(wanted, self->folder_path) == 0)
        return;
    stop_checking(self);
    if (!g_hash_table_contains(self->folders, wanted)) {
        RondaFolder *folder = ronda_folder_new(wanted);
        g_signal_connect_swapped(folder, "changed", G_CALLBACK(queue_refresh), self);
        g_hash_table_insert(self->folders, g_strdup(wanted), folder);
    }
    g_hash_table_lookup_extended(self->folders, wanted, (gpointer *)&self->folder_path,
                                 (gpointer *)&self->folder);
}

static void refresh(RondaLevelList *self) {
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    follow_folder(self, workspace_of(window)->document);
    if (!self->folder)
        return;
    const GPtrArray *levels = ronda_folder_get_levels(self->folder);
    g_autofree char *name = g_filename_display_basename(self->folder_path);
    /* Translators: %s is a folder. */
    g_autofree char *heading = g_strdup_printf(
        ngettext("%u Level in “%s”", "%u Levels in “%s”", levels->len), levels->len, name);
    inscription_show(self->heading, heading);
    gtk_widget_set_visible(self->column, levels->len > 1);
    gboolean unfolded = levels->len > 1 && gtk_toggle_button_get_active(self->toggle);
    ronda_folder_set_checking(self->folder, unfolded && gtk_widget_get_mapped(GTK_WIDGET(self)));
    if (unfolded)
        fill_rows(self, window, levels);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                         gpointer data G_GNUC_UNUSED) {
    RONDA_LEVEL_LIST(widget)->tick = 0;
    if (gtk_widget_get_mapped(widget))
        refresh(RONDA_LEVEL_LIST(widget));
    return G_SOURCE_REMOVE;
}

static void queue_refresh(RondaLevelList *self) {
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

/* Whenever the designer comes back from another tab or program, which may have changed any file. */
static void look_again(RondaLevelList *self) {
    if (self->folder)
        ronda_folder_look_again(self->folder);
    queue_refresh(self);
}

void ronda_level_list_move_to(RondaLevelList *self, Workspace *workspace) {
    AdwBin *from = ADW_BIN(gtk_widget_get_parent(GTK_WIDGET(self)));
    AdwBin *to = workspace ? workspace->levels_slot : NULL;
    if (from && from != to)
        adw_bin_set_child(from, NULL);
    if (to && from != to)
        adw_bin_set_child(to, GTK_WIDGET(self));
    g_signal_group_set_target(self->document_signals, to ? workspace->document : NULL);
    self->seeks_front = TRUE;
    look_again(self);
}

gboolean ronda_level_list_enter(RondaLevelList *self) {
    refresh(self);
    if (!gtk_widget_get_visible(self->column))
        return FALSE;
    gtk_toggle_button_set_active(self->toggle, TRUE);
    self->seeks_front = self->takes_keyboard = TRUE;
    queue_refresh(self);
    return TRUE;
}

typedef struct LevelWish {
    GtkWindow *window;
    char *path;
} LevelWish;

static void open_level(gpointer data) {
    g_autofree LevelWish *wish = data;
    g_autoptr(GtkWindow) window = wish->window;
    g_autofree char *path = wish->path;
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    open_path(window, path);
    Workspace *workspace = workspace_with(path);
    if (workspace && ronda_document_get_report(workspace->document)->problems.count > 0)
        ronda_problems_open(workspace->problems);
}

/* Later, since opening takes the list out of the window while it is still handling the click. */
static void on_activate(RondaLevelList *self, guint position) {
    if (!row_at(self, position))
        return;
    LevelWish wish = {GTK_WINDOW(g_object_ref(gtk_widget_get_root(GTK_WIDGET(self)))),
                      g_strdup(row_at(self, position)->path)};
    g_idle_add_once(open_level, g_memdup2(&wish, sizeof wish));
}

static void root(GtkWidget *widget) {
    GTK_WIDGET_CLASS(ronda_level_list_parent_class)->root(widget);
    g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                             G_CALLBACK(look_again), widget);
}

static void unroot(GtkWidget *widget) {
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
    GTK_WIDGET_CLASS(ronda_level_list_parent_class)->unroot(widget);
}

static void finalize(GObject *object) {
    RondaLevelList *self = RONDA_LEVEL_LIST(object);
    g_object_unref(self->document_signals);
    g_hash_table_unref(self->folders);
    g_array_unref(self->rows);
    G_OBJECT_CLASS(ronda_level_list_parent_class)->finalize(object);
}

static void ronda_level_list_class_init(RondaLevelListClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->root = root;
    widget->unroot = unroot;
    gtk_widget_class_set_css_name(widget, "levels");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/levels/level_list.ui");
    gtk_widget_class_bind_template_child(widget, RondaLevelList, column);
    gtk_widget_class_bind_template_child(widget, RondaLevelList, toggle);
    gtk_widget_class_bind_template_child(widget, RondaLevelList, filter);
    gtk_widget_class_bind_template_child(widget, RondaLevelList, heading);
    gtk_widget_class_bind_template_child(widget, RondaLevelList, status);
    gtk_widget_class_bind_template_child(widget, RondaLevelList, scroller);
    gtk_widget_class_bind_template_child(widget, RondaLevelList, view);
    gtk_widget_class_bind_template_callback(widget, queue_refresh);
    gtk_widget_class_bind_template_callback(widget, stop_checking);
    gtk_widget_class_bind_template_callback(widget, on_activate);
}

static void ronda_level_list_init(RondaLevelList *self) {
    static const LazyRows rows = {create_row, show_row, is_selected};
    static const char *const signals[] = {"changed", "audited", "notify::path", "notify::modified"};
    self->folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    self->rows = g_array_new(FALSE, FALSE, sizeof(LevelRow));
    g_array_set_clear_func(self->rows, row_clear);
    self->document_signals = g_signal_group_new(RONDA_TYPE_DOCUMENT);
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_group_connect_swapped(self->document_signals, signals[i],
                                       G_CALLBACK(queue_refresh), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = ronda_lazy_list_new(self->view, &rows, self);
    g_settings_bind(settings_get(), "show-levels", self->toggle, "active", G_SETTINGS_BIND_DEFAULT);
}
