/* Watching the files that a level was imported from. */
#pragma once

#include <gio/gio.h>

typedef struct SourceWatcher SourceWatcher;

/* Whether the files differ from those that were imported. Told once at the start, and again when
 * they have been written and left alone for a moment. */
typedef void (*SourcesChecked)(gboolean differ, gpointer data);

/* Takes over what import_sources gives. */
SourceWatcher *source_watcher_new(char **sources, SourcesChecked checked, gpointer data);
void source_watcher_free(SourceWatcher *self);
