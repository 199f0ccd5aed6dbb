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

    /* Lines such as "take class:Bat=enemy", "field pause=wait*0.001", "view side" and "ends loop".
     * They outrank those of the choices file, and in a refresh the level's earlier ones. */
    const char *choices;

    gboolean with_patrols; /* A refresh takes the patrols that have changed in the map, too. */
    gboolean without_art;
    gboolean keep_old_pictures; /* New art gets a new file name, so that a refresh can be undone. */
} ImportRequest;

/* In the order of the report. */
typedef enum ImportNoteKind {
    IMPORT_TOTAL,
    IMPORT_MISS,  /* Something that is more likely wrong than right. */
    IMPORT_DOUBT, /* A guess that may well be wrong, or a likely enemy or route that was left. */
    IMPORT_GUESSED,
    IMPORT_TOOK,
    IMPORT_LEFT,
    IMPORT_ACCOUNT, /* What became of each thing: the holdings, in short and by their selectors. */
    IMPORT_WARNING,
} ImportNoteKind;

/* A line of the report, in the user's language. */
typedef struct ImportNote {
    ImportNoteKind kind;
    char *text;
    char *option; /* The option of `ronda import` that changes it, or NULL. */
} ImportNote;

/* What a thing in a map can become. */
typedef enum ImportRole {
    IMPORT_UNDECIDED, /* As a choice, it asks for the guess. */
    IMPORT_NOTHING,
    IMPORT_ENEMY,
    IMPORT_FLYER,
    IMPORT_SENTRY, /* An enemy that takes no route. */
    IMPORT_PACER,  /* One that, for want of a route, goes to and fro between walls and ledges. */
    IMPORT_ROUTE,
    IMPORT_WALL,
    IMPORT_PLATFORM,
    IMPORT_LADDER,
    IMPORT_WATER,
    IMPORT_DOOR,
    IMPORT_START,
    IMPORT_GOAL,
    IMPORT_ROLE_COUNT,
} ImportRole;

/* Its word in a choice, and its name in the user's language. */
const char *import_role_word(ImportRole role);
const char *import_role_label(ImportRole role);

typedef enum ImportShelf {
    IMPORT_LAYERS,
    IMPORT_CLASSES,
    IMPORT_TILES,
    IMPORT_VALUES, /* Of IntGrids. */
    IMPORT_SHELF_COUNT,
} ImportShelf;

const char *import_shelf_label(ImportShelf shelf);

/* Things that the map holds, and that one choice would change together. */
typedef struct ImportHolding {
    ImportShelf shelf;
    char *name;
    char *selector;
    ImportRole chosen; /* For this very selector. */
    int count;
    bool is_doubted; /* Some were left that may well be enemies or routes. */
    int became[IMPORT_ROLE_COUNT];
} ImportHolding;

/* "Enemy", or for a mixture "Enemy (3), Nothing (1)". Free with g_free. */
char *import_holding_outcome(const ImportHolding *holding);

/* A property of the map's enemies, routes or waypoints. */
typedef struct ImportField {
    char *name;
    char *example;
    int count;
    RnAttribute setting; /* RN_ATTRIBUTE_COUNT where it stays a property. */
    double factor;
    bool is_chosen;
} ImportField;

/* Whether a field can be taken as this attribute. */
bool import_is_setting(RnAttribute attribute);

typedef struct ImportPicture {
    char *path;
    GBytes *png;
} ImportPicture;

typedef struct Import {
    RondaLevel *level;
    GPtrArray *notes;    /* Of ImportNote. */
    GPtrArray *pictures; /* Of ImportPicture: the files that the level's backdrops name. */
    GPtrArray *levels;   /* The names that a request's `level` may take. */
    GPtrArray *holdings; /* Of ImportHolding, by shelf and then in the map's order. */
    GPtrArray *fields;   /* Of ImportField. */
    const char *view;    /* These two as they were chosen, by the file too; or NULL. */
    const char *ends;
    int offered_patrols; /* Changes to the map's patrols that a refresh has not taken. */
} Import;

/* Both return NULL with an error that names the file, the line where known, and the cause. */
Import *import_map(const ImportRequest *request, GCancellable *cancellable, GError **error);

/* A copy of the level with the map's present walls, doors, terrain and art, and all that was done
 * to it kept. The elements that it keeps have the serials that rn_level_copy gives them. */
Import *import_refresh(const RondaLevel *level, const ImportRequest *request,
                       GCancellable *cancellable, GError **error);

/* The choices with more of them, each in place of any on the same subject. Either may be NULL.
 * Free with g_free. */
char *import_choices_with(const char *choices, const char *more);

/* Adds choices to the file that the map follows, or to a new one beside it. Returns its path. */
char *import_keep_choices(const char *map_path, const char *choices, GError **error);

/* The maps in a folder and the folders within it, in order. Free with g_strfreev. */
char **import_find_maps(const char *folder, GError **error);

gboolean import_write_pictures(const Import *import, GError **error);

void import_free(Import *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* The files that a level was imported from, the map first, each followed by the digest that it
 * had then. Empty for a level that was not imported. Free with g_strfreev. */
char **import_sources(const RondaLevel *level, const char *level_path);

/* Whether any of those can be read and has other contents now. */
gboolean import_sources_changed(char **sources);
