/* The steps of an import: read the map, take its patrols, walls and art, and note the source. */
#include "import/import.h"

#include "base/files.h"
#include "base/i18n.h"
#include "import/backdrops.h"
#include "import/choices.h"
#include "import/corners.h"
#include "import/fitting.h"
#include "import/fixtures.h"
#include "import/inventory.h"
#include "import/json.h"
#include "import/markers.h"
#include "import/models.h"
#include "import/patrols.h"
#include "import/quake/space.h"
#include "import/readers.h"
#include "import/refresh/refresh.h"
#include "import/roles.h"
#include "import/sources.h"
#include "import/strangers.h"
#include "import/summary.h"
#include "import/terrain.h"
#include "import/tiles.h"
#include "import/unnamed.h"
#include "import/walls.h"
#include "level/sharing.h"
#include "model/model.h"

static void read_json(Map *map, GBytes *contents, const char *level) {
    json_auto_t *root = json_read(map, map->path, contents);
    if (json_member(root, "defs") && (json_member(root, "levels") || json_member(root, "worlds")))
        ldtk_read(map, root, level);
    else if (json_member(root, "layers") && json_member(root, "tilewidth"))
        tiled_read_json(map, root);
    else if (json_is_array(json_member(root, "maps")) ||
             json_is_array(json_member(root, "patterns")))
        tiled_read_world(map, root);
    else if (json_member(root, "layerInstances"))
        map_refuse(map, map->path, 0,
                   _("this is one level of an LDtk project; import the project"));
    else
        map_refuse(map, map->path, 0, _("this is not a Tiled, LDtk or Quake-family map"));
}

/* The contents say what a file is: editors and teams vary its ending. */
static void read_map(Map *map, const ImportRequest *request) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = file_read_plain(map->path, &error);
    if (!contents) {
        map_refuse(map, map->path, 0, "%s", error->message);
        return;
    }
    source_remember(map, map->path, contents);
    map->choices = choices_read(map, request);
    if (!map_goes_on(map))
        return;
    const char *level = request->level && *request->level ? request->level : NULL;
    SourceSyntax syntax = source_syntax(contents);
    if (!rn_text_trim(source_text(contents)).length)
        map_refuse(map, map->path, 0, _("the file is empty"));
    else if (syntax == SOURCE_UTF16)
        map_refuse(map, map->path, 0, _("this is not UTF-8 text; save the file as UTF-8"));
    else if (path_has_suffix(map->path, ".tscn") || path_has_suffix(map->path, ".scn"))
        map_refuse(map, map->path, 0,
                   _("this is a Godot scene; press “Open in Ronda” in Godot, with Ronda's addon"));
    else if (syntax == SOURCE_XML)
        tiled_read_xml(map, contents);
    else if (syntax == SOURCE_JSON)
        read_json(map, contents, level);
    else
        quake_read(map, source_text(contents));
    if (level && !map->import->levels->len)
        map_refuse(map, map->path, 0, _("only an LDtk project has levels to pick from"));
}

static void describe_level(Draft *draft) {
    const Map *map = draft->map;
    RondaElement *root = draft->level->root;
    draft_set_text(draft, root, RN_LEVEL_NAME,
                   *map->label.name ? map->label.name : source_stem(draft->map, map->path));
    if (map->grid_size != rn_number(root, RN_GRID))
        draft_set_number(draft, root, RN_GRID, map->grid_size);
    draft_add_properties(draft, root, &map->label);
    if (rn_box_is_empty(map->extent))
        return;

    RnBox box = rn_box_union(map->extent, rn_level_content(draft->level));
    RondaVector corners[] = {box.least, box.most};
    for (int i = 0; i < 2; i++) {
        corners[i].x = rn_clamp(corners[i].x, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT);
        corners[i].y = rn_clamp(corners[i].y, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT);
    }
    RnValue bounds;
    rn_points_value(draft->level, RN_BOUNDS, corners, 2, &bounds);
    if (corners[0].x < corners[1].x && corners[0].y < corners[1].y)
        rn_set(draft->level, root, bounds);
}

static void note_source(Draft *draft, const ImportRequest *request) {
    RondaElement *source = rn_level_add(draft->level, RN_KIND_SOURCE);
    const char *choices[] = {request->level, request->routes, request->enemies, request->walls};
    const RnAttribute keys[] = {RN_SOURCE_LEVEL, RN_SOURCE_ROUTES, RN_SOURCE_ENEMIES,
                                RN_SOURCE_WALLS};
    for (int i = 0; i < RN_COUNT(keys); i++)
        if (choices[i] && *choices[i])
            draft_set_text(draft, source, keys[i], choices[i]);
    g_autofree char *tidied = import_choices_with(NULL, request->choices);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(tidied), "\n", -1);
    for (char **line = lines; *line; line++)
        draft_set_text(draft, draft_add_child(draft, source, RN_KIND_CHOICE), RN_CHOICE_TEXT,
                       *line);
    const RnValue *bounds = rn_value(draft->level->root, RN_BOUNDS);
    if (bounds)
        rn_set(draft->level, source,
               (RnValue){RN_SOURCE_BOUNDS, .count = 2, .points = bounds->points});
    MAP_EACH (MapFile, file, draft->map->files) {
        RondaElement *element = file == draft->map->files.items
                                    ? source
                                    : draft_add_child(draft, source, RN_KIND_SOURCE_FILE);
        g_autofree char *stored = path_for_level(request->level_path, file->path);
        draft_set_text(draft, element, RN_SOURCE_MAP, stored);
        draft_set_text(draft, element, RN_DIGEST, file->digest);
    }
}

static void take_drawn(Draft *draft) {
    Map *map = draft->map;
    markers_find(map);
    unnamed_join_points(map);
    roles_guess(map);
    strangers_find_enemies(map);
    patrols_take(draft);
    strangers_find_start(map);
    tiles_find_roles(map, unnamed_find_walls(map, walls_find_objects(map)));
}

/* `view` is that of the level being refreshed, or NULL. */
static void convert(Map *map, const ImportRequest *request, const char *view) {
    read_map(map, request);
    if (!map_goes_on(map))
        return;
    map->import->level = level_new();
    g_auto(Draft) draft = {map, map->import->level};
    MAP_EACH (MapLayer *, layer, map->layers)
        draft_add_floor(&draft, (*layer)->floor);
    space_take_model(&draft, request->level_path);
    if (map->convention == MAP_DRAWN_PATROLS)
        take_drawn(&draft);
    else
        corners_take(&draft);
    walls_take(&draft);
    if (!map_goes_on(map))
        return;
    terrain_take(&draft, view);
    fixtures_take(&draft);
    space_take_bodies(&draft);
    describe_level(&draft); /* Its bounds hold the ways that links find. */
    fitting_fit(&draft);
    choices_warn_of_misses(map);
    inventory_take(map);
    summary_write(&draft, view != NULL);
    if (!request->without_art)
        backdrops_take(&draft, request);
    note_source(&draft, request);
    if (map_goes_on(map))
        refresh_remember_routes(&draft);
}

static int compare_notes(gconstpointer a, gconstpointer b) {
    return (int)(*(ImportNote *const *)a)->kind - (int)(*(ImportNote *const *)b)->kind;
}

static Import *finish(Map *map, GError **error) {
    g_clear_pointer(&map->choices, choices_free);
    g_ptr_array_sort(map->import->notes, compare_notes);
    if (map_goes_on(map))
        return g_steal_pointer(&map->import);
    g_propagate_error(error, g_steal_pointer(&map->error));
    return NULL;
}

static Import *import_model(const RondaLevel *into, const ImportRequest *request,
                            GCancellable *cancellable, GError **error) {
    g_autoptr(Map) map = map_new(request->map_path, cancellable);
    models_import(map, request, into);
    return finish(map, error);
}

Import *import_map(const ImportRequest *request, GCancellable *cancellable, GError **error) {
    if (is_mesh_file(request->map_path))
        return import_model(NULL, request, cancellable, error);
    g_autoptr(Map) map = map_new(request->map_path, cancellable);
    convert(map, request, NULL);
    if (map_goes_on(map))
        refresh_remember_shapes(map->import->level);
    return finish(map, error);
}

static char *recall_choices(const RondaElement *source, const char *more) {
    g_autoptr(GString) earlier = g_string_new(NULL);
    RN_EACH_CHILD (choice, source, RN_KIND_CHOICE)
        g_string_append_printf(earlier, "%s\n", rn_string(choice, RN_CHOICE_TEXT));
    return import_choices_with(earlier->str, more);
}

/* What was guessed and left was said at the first import, and matters again only with patrols. */
static void drop_guesses(Import *import) {
    for (guint i = import->notes->len; i--;) {
        ImportNoteKind kind = ((const ImportNote *)import->notes->pdata[i])->kind;
        if ((kind >= IMPORT_MISS && kind <= IMPORT_GUESSED) || kind == IMPORT_LEFT)
            g_ptr_array_remove_index(import->notes, i);
    }
}

/* The level and the map may each be within the limits, and pass one together. */
static void require_readable(Map *map) {
    g_autoptr(GBytes) text = level_write(map->import->level, RN_FOR_DESIGNER);
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) level =
        level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), NULL, &error);
    if (!level)
        map_refuse(map, map->path, 0, "%s", error->message);
}

Import *import_refresh(const RondaLevel *level, const ImportRequest *request,
                       GCancellable *cancellable, GError **error) {
    if (is_mesh_file(request->map_path))
        return import_model(level, request, cancellable, error);
    const RondaElement *source = rn_level_first(level, RN_KIND_SOURCE);
    if (!source && !request->map_path) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                            _("The level was not imported, so name the map to take from."));
        return NULL;
    }
    const char *stored = request->map_path ? NULL : rn_string(source, RN_SOURCE_MAP);
    g_autofree char *remembered =
        stored ? path_from_level(request->level_path, stored, error) : NULL;
    if (stored && !remembered) {
        g_prefix_error(error, "%s: ", stored);
        return NULL;
    }
    ImportRequest whole = *request;
    whole.map_path = whole.map_path ? whole.map_path : remembered;
    whole.level = whole.level ? whole.level : rn_string(source, RN_SOURCE_LEVEL);
    whole.routes = whole.routes ? whole.routes : rn_string(source, RN_SOURCE_ROUTES);
    whole.enemies = whole.enemies ? whole.enemies : rn_string(source, RN_SOURCE_ENEMIES);
    whole.walls = whole.walls ? whole.walls : rn_string(source, RN_SOURCE_WALLS);
    g_autofree char *choices = recall_choices(source, request->choices);
    whole.choices = choices;

    g_autoptr(Map) map = map_new(whole.map_path, cancellable);
    convert(map, &whole, rn_string(level->root, RN_VIEW));
    if (!whole.with_patrols)
        drop_guesses(map->import);
    if (map_goes_on(map)) {
        g_autoptr(RondaLevel) fresh = map->import->level;
        map->import->level = rn_level_copy(level);
        refresh_merge(map, map->import->level, fresh, whole.with_patrols);
        require_readable(map);
        if (map->is_model)
            level_share(map->import->level, whole.level_path, NULL);
    }
    return finish(map, error);
}

char **import_sources(const RondaLevel *level, const char *level_path) {
    GPtrArray *sources = g_ptr_array_new();
    const RondaElement *top = rn_level_first(level, RN_KIND_SOURCE);
    for (const RondaElement *file = top; file; file = rn_element_following(file, top)) {
        char *path = rn_value(file, RN_SOURCE_MAP) && rn_value(file, RN_DIGEST)
                         ? path_from_level(level_path, rn_string(file, RN_SOURCE_MAP), NULL)
                         : NULL;
        if (!path)
            continue;
        g_ptr_array_add(sources, path);
        g_ptr_array_add(sources, g_strdup(rn_string(file, RN_DIGEST)));
    }
    g_ptr_array_add(sources, NULL);
    return (char **)g_ptr_array_free(sources, FALSE);
}
