/* A level's file as bytes: reading them, and replacing them only where that loses nothing. */
#pragma once

#include "base/runtime.h"

/* As level_load, and on success also gives the very bytes that were read, or NULL for a pipe. */
RondaLevel *level_file_read(const char *path, GBytes **contents, GError **error);

/* Refuses to overwrite a level of a newer format, and one that is too large to be read again. */
gboolean level_file_may_replace(const char *path, GBytes *contents, GError **error);

/* As file_replace, where level_file_may_replace allows it. */
gboolean level_file_replace(const char *path, GBytes *contents, GError **error);

/* paths.c: rewrites the paths in a level whose file moves. NULL is for one that has none. */
void level_rebase_paths(RondaLevel *level, const char *from, const char *to);
