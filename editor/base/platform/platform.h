/* All that differs between systems and that GLib does not cover. posix.c has the whole of it, and
 * so have the files for Windows together. No other file of the editor asks which system it is on.
 */
#pragma once

#include <gio/gio.h>

/* Call first in main. Returns the program's arguments, in the encoding of GLib's file names. */
char **platform_start(char **argv);

/* Call once the window's libraries are initialised. */
void platform_toolkit_started(void);

/* Whether an editor that is already running took the files that these arguments name. If none did,
 * later ones may come to the default GApplication. Where that sees to this itself, it is FALSE. */
gboolean platform_hand_over(char **arguments);

/* Opens a file in the app that the user has for its kind. The error does not name the file. */
gboolean platform_show_file(const char *path, GError **error);

/* Whether GdkPixbuf has a reader of SVG. */
extern const gboolean platform_reads_svg;

/* The running program's file, or NULL. Free with g_free. */
char *platform_program(void);

/* Where something is that the build meant for `folder`, which may be relative to the prefix.
 * Free with g_free. */
char *platform_installed(const char *folder);

/* As g_realloc. A large new block comes in huge pages where there are such. */
void *platform_reallocate(void *block, size_t size);

/* With no "." or "..", and leading where the system would go. Free with g_free. */
char *platform_absolute_path(const char *path);

/* The one name of a file that has many through links, or NULL if there is no such file. */
char *platform_real_path(const char *path);

gboolean platform_same_file(const char *a, const char *b);

/* Whether the path is "/dev/stdout", or another name for what that leads to. */
gboolean platform_is_standard_output(const char *path);

/* Whether it is there but is no plain file: a pipe, a device or a folder. */
gboolean platform_is_special(const char *path);

/* As g_open and g_mkstemp, for writing bytes as they are. No child inherits the descriptor. */
int platform_open_to_write(const char *path);
int platform_create_temporary(char *template);

/* Lets the same people use an open file as may use `old`, as far as this user can arrange it. Where
 * there are extended attributes, it takes those too. */
void platform_copy_permissions(const char *old, int file, const char *path);

/* Gives a file one more name if it has several already, and tells whether it did. */
gboolean platform_link_if_shared(const char *path, const char *name);

/* Renames at one stroke, and so that it outlasts a power cut. Returns 0 or an errno, which is
 * ETXTBSY if another program keeps the target from being replaced. */
int platform_rename(const char *from, const char *to);

/* A descriptor to close when done, or -1 if the folder is missing or someone else has locked it.
 * The system lifts the lock when its process dies, however it dies. */
int platform_lock_folder(const char *folder);
