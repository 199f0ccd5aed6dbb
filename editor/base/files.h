/* Files: reading them within the size limit, replacing them at one stroke, and relating paths. */
#pragma once

#include <gio/gio.h>

/* A file's contents, with a NUL after them. NULL, with a cause that does not name the file, if it
 * cannot be read or is larger than a level may be. */
GBytes *file_read(const char *path, GError **error);

/* The same, but a pipe or a device is refused, since it could keep the reader waiting for ever. */
GBytes *file_read_plain(const char *path, GError **error);

/* Replaces a file at one stroke, through any symbolic links and with its permissions kept.
 * The error names the file and the cause. */
gboolean file_replace(const char *path, GBytes *contents, GError **error);

/* Whether the file can be read and holds exactly these bytes. */
gboolean file_holds(const char *path, GBytes *contents);

/* Whether both lead to one file or folder, under whatever names and through links too. */
gboolean file_is_same(const char *a, const char *b);

/* Tells of changes to a file, or to the one that a link leads to. NULL if that cannot be done. */
GFileMonitor *file_monitor(const char *path);

/* Whether a path, which may be NULL, ends in a suffix such as ".json", in any letter case. */
gboolean path_has_suffix(const char *path, const char *suffix);

/* With no "." or "..". Unlike GLib's own, it leads where the system would go after a link. */
char *path_absolute(const char *path);

/* A path as a level stores it, relative to the level's file. It has "/" on every system. It is
 * absolute if it leads to another drive, or if `level_path` is NULL, for a level that has no file
 * yet. Free with g_free. */
char *path_for_level(const char *level_path, const char *path);

/* And back. Every path that a level, a map or a model names must come through here before anything
 * is done with it. NULL, with a cause that does not name it, if it is not within reach. */
char *path_from_level(const char *level_path, const char *stored, GError **error);

/* What a level stores once its file is at `to`. Either place may be NULL. Free with g_free. */
char *path_moved(const char *from, const char *to, const char *stored);

/* Whether the file at `from` may lead to `path`: not to a device, nor to any server but its own,
 * since Windows offers the user's credentials to whichever is named. Both are as path_absolute
 * gives them, and only their text is looked at. */
gboolean path_is_within_reach(const char *from, const char *path);
