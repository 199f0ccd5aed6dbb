/* Every file chooser and message that the editor shows, each kind behind one function.
 *
 * An answer is for the tab that was in front when it was asked for. That tab is in front again when
 * the callback runs; if it has been closed, there is no call. */
#pragma once

#include <adwaita.h>

typedef struct FileQuestion {
    const char *title;
    const char *accept;     /* The button's label; by default Open or Save. */
    GtkFileFilter *filter;  /* Taken over. May be NULL. */
    const char *saving;     /* Asks for a file to write: the suffix for a name that has none. */
    const char *suggestion; /* A path: the folder to start in and, when saving, the name. */
} FileQuestion;

/* Not called if the user cancels, or once `parent` has closed. */
typedef void (*FileChosen)(GtkWindow *parent, const char *path, gpointer data);
void dialog_choose_file(GtkWindow *parent, const FileQuestion *question, FileChosen chosen,
                        gpointer data);

/* A filter for the names that end in any of these suffixes, given without their dot. */
GtkFileFilter *file_filter_new(const char *name, ...) G_GNUC_NULL_TERMINATED;

typedef struct DialogResponse {
    const char *label; /* With a mnemonic. */
    AdwResponseAppearance appearance;
    void (*chosen)(GtkWindow *parent, gpointer data); /* May be NULL. */
} DialogResponse;

/* Asks in plain text. `answers` ends with an empty one. Esc gives the first, and Enter the one
 * that is suggested, or else the first. `data` is destroyed with the dialog, if there is a way. */
GtkWindow *dialog_ask(GtkWindow *parent, const char *heading, const char *body,
                      const DialogResponse *answers, gpointer data, GDestroyNotify destroy);

/* A sentence over some names, a line each. Past a dozen, the rest are counted. Free with g_free. */
char *dialog_list(const char *sentence, const GPtrArray *names);

void dialog_show_error(GtkWindow *parent, const char *heading, const GError *error);

/* Says that a file which has no path cannot be used. */
void dialog_show_remote(GtkWindow *parent, GFile *file);
