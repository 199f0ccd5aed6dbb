/* Shared types: the enemy types, weapons and trees of the files that a level includes. */
#include "level/sharing.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/platform/platform.h"
#include "level/units.h"
#include "model/assembly.h"

enum {
    FILE_LIMIT = 256,
};

typedef enum VisitState {
    UNVISITED,
    UNDER_WAY,
    FINISHED,
} VisitState;

typedef struct Sharing {
    RondaLevel *level;
    const char *path;
    const RondaElement *include; /* The level's own, through which the present file is reached. */
    GHashTable *visits;          /* By real path. */
    GPtrArray *files;
} Sharing;

static char *real_path(const char *path) {
    char *real = platform_real_path(path);
    return real ? real : g_strdup(path);
}

/* See check/includes.c. */
static void note_fault(Sharing *sharing, const char *cause) {
    RondaLevel *level = sharing->level;
    RondaElement *note = rn_element_copy(level, sharing->include);
    if (cause)
        rn_set_string(level, note, RN_CONTENT, cause);
    rn_element_attach(note, level->shared, level->shared->last_child);
    level->lacks_shared = true;
}

/* The copies take the line of the <include>, which is where a problem with one is reported.
 * They keep their size in metres, and their pictures. */
static void take_elements(Sharing *sharing, const RondaLevel *source, const char *path) {
    RondaLevel *level = sharing->level;
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (!(rn_kinds[kind].traits & RN_SHAREABLE))
            continue;
        RN_EACH (element, source, kind) {
            RondaElement *copy = rn_element_copy(level, element);
            element_rescale(level, copy, rn_level_scale(source), rn_level_scale(level));
            if (rn_value(copy, RN_PICTURE)) {
                g_autofree char *picture =
                    path_moved(path, sharing->path, rn_string(copy, RN_PICTURE));
                rn_set_string(level, copy, RN_PICTURE, picture);
            }
            for (RondaElement *part = copy; part; part = rn_element_following(part, copy))
                part->line = sharing->include->line;
            rn_element_attach(copy, level->shared, level->shared->last_child);
        }
    }
}

/* Only a plain file: opening a pipe could wait for ever. */
static RondaLevel *read_shared(Sharing *sharing, const char *path, const char *name) {
    g_autoptr(GError) error = NULL;
    RondaLevel *source = NULL;
    RondaError cause;
    const RondaLevelOptions options = {sizeof options, glib_allocator};
    if (g_hash_table_size(sharing->visits) > FILE_LIMIT)
        g_set_error(&error, RONDA_ERROR, 0, _("%s: a level may include at most %d files"), name,
                    FILE_LIMIT);
    else if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_set_error(&error, RONDA_ERROR, 0, _("%s: there is no such file"), name);
    else if (!(source = ronda_level_load(path, &options, &cause)))
        set_runtime_error(&error, &cause, name);
    if (error)
        note_fault(sharing, error->message);
    return source;
}

static void share_file(Sharing *sharing, const RondaElement *include, const char *includer) {
    const char *name = rn_string(include, RN_SHARED_FILE);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = path_from_level(includer, name, &error);
    if (!path) {
        g_prefix_error(&error, "%s: ", name);
        note_fault(sharing, error->message);
        return;
    }
    g_autofree char *real = real_path(path);
    VisitState visit = GPOINTER_TO_INT(g_hash_table_lookup(sharing->visits, real));
    if (visit == UNDER_WAY)
        note_fault(sharing, NULL);
    if (visit != UNVISITED)
        return;
    if (sharing->files)
        g_ptr_array_add(sharing->files, g_strdup(real));
    g_autoptr(RondaLevel) source = read_shared(sharing, path, name);
    if (!source)
        return;
    g_hash_table_insert(sharing->visits, g_strdup(real), GINT_TO_POINTER(UNDER_WAY));
    take_elements(sharing, source, path);
    RN_EACH (further, source, RN_KIND_INCLUDE)
        share_file(sharing, further, path);
    g_hash_table_insert(sharing->visits, g_strdup(real), GINT_TO_POINTER(FINISHED));
}

void level_share(RondaLevel *level, const char *path, GPtrArray *files) {
    level->lacks_shared = false;
    level->shared =
        rn_level_first(level, RN_KIND_INCLUDE) ? rn_element_new(level, RN_KIND_LEVEL) : NULL;
    if (level->shared)
        root_take_scale(level, level->shared, level);
    g_autoptr(GHashTable) visits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_insert(visits, real_path(path ? path : ""), GINT_TO_POINTER(UNDER_WAY));
    RN_EACH (include, level, RN_KIND_INCLUDE)
        share_file(&(Sharing){level, path, include, visits, files}, include, path);
    level_assemble_models(level, path, files);
}

RondaLevel *level_load(const char *path, GError **error) {
    RondaError cause;
    RondaLevel *level = ronda_level_load(path, &glib_level_options, &cause);
    if (level)
        level_share(level, path, NULL);
    else
        set_runtime_error(error, &cause, path);
    return level;
}

void level_absorb_shared(RondaLevel *level) {
    RondaElement *shared = g_steal_pointer(&level->shared);
    for (RondaElement *element; shared && (element = shared->first_child);) {
        rn_element_detach(element);
        if (!(rn_kinds[element->kind].traits & RN_SHAREABLE) ||
            rn_level_find(level, element->kind, rn_string(element, RN_ID)))
            continue;
        RondaElement *place = rn_level_add(level, element->kind);
        rn_element_attach(element, place->parent, place);
        rn_element_detach(place);
    }
    for (RondaElement *include; (include = (RondaElement *)rn_level_first(level, RN_KIND_INCLUDE));)
        rn_element_detach(include);
}

bool level_is_from_scene(const RondaLevel *level) {
    const char *map = rn_string(rn_level_first(level, RN_KIND_SOURCE), RN_SOURCE_MAP);
    return map && (path_has_suffix(map, ".tscn") || path_has_suffix(map, ".scn"));
}
