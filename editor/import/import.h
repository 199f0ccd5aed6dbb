/* Making a level from another editor's map, and refreshing one from a map that has changed.
 *
 * Nothing here writes a file until asked to, and all of it may run on any thread. */
#pragma once

#include "base/runtime.h"

typedef struct ImportRequest {
    const char *map_path;   /* A refresh may leave this NULL, for the level's own source. */
    const char *level_path; /* Where the level is to lie; its pictures go beside it. */

    /* Selectors such as "layer:Collision,class:Fence". An empty one asks for the guess. NULL does
     * too, except that a refresh then repeats the level's earlier choice. */
    const char *routes;
    const char *enemies;
    const char *walls;
    const char *level; /* One level of an LDtk project, with the same rule for empty and NULL. */

    gboolean without_art;
    gboolean keep_old_pictures; /* New art gets a new file name, so that a refresh can be undone. */
} ImportRequest;

typedef enum ImportNoteKind {
    IMPORT_TOOK,
    IMPORT_LEFT,
    IMPORT_WARNING,
} ImportNoteKind;

/* A line of the report, in the user's language. */
typedef struct ImportNote {
    ImportNoteKind kind;
    char text[];
} ImportNote;

typedef struct ImportPicture {
    char *path;
    GBytes *png;
} ImportPicture;

typedef struct Import {
    RondaLevel *level;
    GPtrArray *notes;    /* Of ImportNote. */
    GPtrArray *pictures; /* Of ImportPicture: the files that the level's backdrops name. */
    GPtrArray *levels;   /* The names that a request's `level` may take. */
} Import;

/* Both return NULL with an error that names the file, the line where known, and the cause. */
Import *import_map(const ImportRequest *request, GCancellable *cancellable, GError **error);

/* A copy of the level with the map's present walls and art, and all that was done to it kept.
 * The elements that it keeps have the serials that rn_level_copy gives them. */
Import *import_refresh(const RondaLevel *level, const ImportRequest *request,
                       GCancellable *cancellable, GError **error);

gboolean import_write_pictures(const Import *import, GError **error);

void import_free(Import *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* The files that a level was imported from, the map first, each followed by the digest that it
 * had then. Empty for a level that was not imported. Free with g_strfreev. */
char **import_sources(const RondaLevel *level, const char *level_path);

/* Whether any of those can be read and has other contents now. */
gboolean import_sources_changed(char **sources);
