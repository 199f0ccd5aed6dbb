/* Every file chooser and message that the editor shows, each kind behind one function. */
#include "ui/dialogs.h"

#include "base/i18n.h"
#include "ui/window.h"

enum {
    MOST_LISTED = 12,
};

/* A reference, or NULL if the window shows no level. */
static Workspace *tab_in_front(GtkWindow *window) {
    Workspace *front = RONDA_IS_WINDOW(window) ? workspace_of(window) : NULL;
    return front && front->document ? workspace_ref(front) : NULL;
}

static gboolean return_to(GtkWindow *window, Workspace *tab) {
    return gtk_widget_get_visible(GTK_WIDGET(window)) &&
           (!tab || (tab->window == window && tab_raise(tab)));
}

typedef struct Choice {
    GtkWindow *parent;
    Workspace *tab;
    const char *suffix;
    char *path;
    FileChosen chosen;
    gpointer data;
} Choice;

static void choice_free(gpointer data) {
    Choice *choice = data;
    g_clear_pointer(&choice->tab, workspace_unref);
    g_object_unref(choice->parent);
    g_free(choice->path);
    g_free(choice);
}

static void deliver(GtkWindow *parent, gpointer data) {
    const Choice *choice = data;
    choice->chosen(parent, choice->path, choice->data);
}

/* Gives the path its suffix. True if that makes it the name of a file which the chooser, having
 * seen another name, did not ask about replacing. */
static gboolean complete_name(Choice *choice) {
    if (!choice->suffix || strchr(strrchr(choice->path, G_DIR_SEPARATOR), '.'))
        return FALSE;
    g_autofree char *bare = choice->path;
    choice->path = g_strconcat(bare, choice->suffix, NULL);
    return g_file_test(choice->path, G_FILE_TEST_EXISTS);
}

static void ask_to_replace(Choice *choice) {
    g_autofree char *name = g_filename_display_basename(choice->path);
    g_autofree char *body = g_strdup_printf(_("A file named “%s” already exists."), name);
    const DialogResponse answers[] = {
        {_("_Cancel")}, {_("_Replace"), ADW_RESPONSE_DESTRUCTIVE, deliver}, {0}};
    dialog_ask(choice->parent, _("Replace the File?"), body, answers, choice, choice_free);
}

static void on_file_response(GtkNativeDialog *dialog, int response, Choice *choice) {
    g_autoptr(GtkNativeDialog) chooser = dialog;
    g_autoptr(GFile) file = NULL;
    if (response == GTK_RESPONSE_ACCEPT && return_to(choice->parent, choice->tab))
        file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));
    choice->path = file ? g_file_get_path(file) : NULL;
    if (choice->path && complete_name(choice)) {
        ask_to_replace(choice);
        return;
    }
    if (choice->path)
        deliver(choice->parent, choice);
    else if (file)
        dialog_show_remote(choice->parent, file);
    choice_free(choice);
}

static void suggest(GtkFileChooser *chooser, const FileQuestion *question) {
    g_autoptr(GFile) file = g_file_new_for_path(question->suggestion);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (folder && g_path_is_absolute(question->suggestion))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (question->saving) {
        g_autofree char *name = g_filename_display_basename(question->suggestion);
        gtk_file_chooser_set_current_name(chooser, name);
    }
}

void dialog_choose_file(GtkWindow *parent, const FileQuestion *question, FileChosen chosen,
                        gpointer data) {
    GtkFileChooserAction action =
        question->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(
        gtk_file_chooser_native_new(question->title, parent, action, question->accept, NULL));
    if (question->filter) {
        g_autoptr(GtkFileFilter) wanted = question->filter;
        g_autoptr(GtkFileFilter) all = file_filter_new(_("All Files"), NULL);
        gtk_file_filter_add_pattern(all, "*");
        gtk_file_chooser_add_filter(chooser, wanted);
        gtk_file_chooser_add_filter(chooser, all);
    }
    if (question->suggestion)
        suggest(chooser, question);

    Choice *choice = g_new(Choice, 1);
    *choice =
        (Choice){g_object_ref(parent), tab_in_front(parent), question->saving, NULL, chosen, data};
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_response), choice);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

GtkFileFilter *file_filter_new(const char *name, ...) {
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    va_list suffixes;
    va_start(suffixes, name);
    for (const char *suffix; (suffix = va_arg(suffixes, const char *));)
        gtk_file_filter_add_suffix(filter, suffix);
    va_end(suffixes);
    return filter;
}

typedef struct Reply {
    GtkWindow *parent;
    Workspace *tab;
    void (*chosen)(GtkWindow *parent, gpointer data);
    gpointer data;
} Reply;

static void on_answer(const Reply *reply) {
    /* An answer may close the parent, which must still outlast the dialog. */
    g_idle_add_once(g_object_unref, g_object_ref(reply->parent));
    if (reply->chosen && return_to(reply->parent, reply->tab))
        reply->chosen(reply->parent, reply->data);
}

static void free_reply(gpointer reply, GClosure *closure G_GNUC_UNUSED) {
    g_clear_pointer(&((Reply *)reply)->tab, workspace_unref);
    g_free(reply);
}

/* Over a window that has no size yet, libadwaita 1.2 lays a dialog out for a narrow one, and then
 * widens it and loses its buttons. */
static gboolean present_over(GtkWidget *parent, GdkFrameClock *clock G_GNUC_UNUSED,
                             gpointer dialog) {
    if (gtk_widget_get_width(parent) == 0)
        return G_SOURCE_CONTINUE;
    gtk_window_set_transient_for(dialog, GTK_WINDOW(parent));
    gtk_window_present(dialog);
    return G_SOURCE_REMOVE;
}

GtkWindow *dialog_ask(GtkWindow *parent, const char *heading, const char *body,
                      const DialogResponse *answers, gpointer data, GDestroyNotify destroy) {
    gtk_widget_set_visible(GTK_WIDGET(parent), TRUE); /* A new window may not be, yet. */
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, heading, body));
    g_object_set_data_full(G_OBJECT(dialog), "ronda-question", data, destroy);
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    for (int i = 0; answers[i].label; i++) {
        g_autofree char *id = g_strdup_printf("answer-%d", i);
        adw_message_dialog_add_response(dialog, id, answers[i].label);
        adw_message_dialog_set_response_appearance(dialog, id, answers[i].appearance);
        if (i == 0)
            adw_message_dialog_set_close_response(dialog, id);
        if (i == 0 || answers[i].appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, id);

        g_autofree char *signal = g_strconcat("response::", id, NULL);
        Reply reply = {parent, tab_in_front(parent), answers[i].chosen, data};
        g_signal_connect_data(dialog, signal, G_CALLBACK(on_answer),
                              g_memdup2(&reply, sizeof reply), free_reply, G_CONNECT_SWAPPED);
    }
    if (present_over(GTK_WIDGET(parent), NULL, dialog) == G_SOURCE_CONTINUE)
        gtk_widget_add_tick_callback(GTK_WIDGET(parent), present_over, dialog, NULL);
    return GTK_WINDOW(dialog);
}

char *dialog_list(const char *sentence, const GPtrArray *names) {
    GString *text = g_string_new(sentence);
    g_string_append_c(text, '\n');
    for (guint i = 0; i < MIN(names->len, MOST_LISTED); i++)
        g_string_append_printf(text, "\n%s", (const char *)names->pdata[i]);
    if (names->len > MOST_LISTED) {
        guint rest = names->len - MOST_LISTED;
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("and %u other level", "and %u other levels", rest),
                               rest);
    }
    return g_string_free(text, FALSE);
}

void dialog_show_error(GtkWindow *parent, const char *heading, const GError *error) {
    g_autofree char *body = g_utf8_make_valid(error->message, -1);
    dialog_ask(parent, heading, body, (DialogResponse[]){{_("_Close")}, {0}}, NULL, NULL);
}

void dialog_show_remote(GtkWindow *parent, GFile *file) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GError) error =
        g_error_new(G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                    _("“%s” is not on this computer. Use a local or mounted folder."), name);
    dialog_show_error(parent, _("Could Not Use the File"), error);
}
