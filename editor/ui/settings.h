/* What the editor remembers between runs. */
#pragma once

#include <gio/gio.h>

#define RONDA_APPLICATION_ID "org.ronda.Editor"

/* The keys are in data/org.ronda.Editor.gschema.xml. Not to be freed. */
GSettings *settings_get(void);

/* Puts a level first among the recent files. */
void settings_add_recent(const char *path);

/* The paths of the recent files that still exist, newest first. Free with g_strfreev. */
GStrv settings_list_recent(void);
