/* Writing files so that a failure or a crash leaves the old one whole, and relating their paths. */
#pragma once

#include <gio/gio.h>

/* Replaces a file at one stroke, through any symbolic links and with its permissions kept.
 * The error names the file and the cause. */
gboolean file_replace(const char *path, GBytes *contents, GError **error);

/* Whether the file can be read and holds exactly these bytes. */
gboolean file_holds(const char *path, GBytes *contents);

/* A path as a level stores it, relative to the level's file, and back. With a NULL `level_path`,
 * for a level that has no file yet, both give an absolute path. Free with g_free. */
char *path_for_level(const char *level_path, const char *path);
char *path_from_level(const char *level_path, const char *stored);
