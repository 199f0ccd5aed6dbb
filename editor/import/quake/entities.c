/* The entities of a Quake-family map as objects, and the report on its geometry. */
#include "base/i18n.h"
#include "import/quake/doors.h"
#include "import/readers.h"
#include "model/quake/geometry.h"

enum {
    LISTED_MODEL_LIMIT = 12,
};

static const char *keep(Map *map, const char *text) {
    return map_text(map, text, strlen(text));
}

static MapObject object_of(Map *map, const QuakeMap *quake, const QuakeEntity *entity) {
    MapProperties pairs = {0};
    QUAKE_EACH (const QuakePair, pair, quake->pairs, entity->pairs)
        map_add_property(map, &pairs, keep(map, pair->key), keep(map, pair->value), false);
    const char *name = quake_name(quake, entity);
    const char *stated = quake_value(quake, entity, "origin");
    if (*stated && !quake_numbers(quake, entity, "origin", (double[3]){0}, 3))
        map_warn(map, map->path, entity->line, _("“%s” is no origin"), stated);
    RondaPoint origin = quake_origin(quake, entity);
    return (MapObject){{keep(map, name), keep(map, entity->class), map_properties(&pairs, NULL)},
                       .key = "",
                       .layer = map->layers.items[0],
                       .position = rn_on_plan(origin),
                       .z = origin.z,
                       .rotation = quake_facing(quake, entity),
                       .is_scenery = g_str_equal(entity->class, "worldspawn"),
                       .line = entity->line};
}

static void shape_door(Map *map, MapObject *object, const QuakeDoor *door) {
    object->shape = map_shape(map, (RondaVector[]){door->line.from, door->line.to}, 2, false);
    object->position = rn_mix(door->line.from, door->line.to, 0.5);
    object->z = door->z;
    object->height = door->height;
    object->is_open = door->is_open;
}

/* The geometry lists its entities in the map's order, and these are the next of each list. */
typedef struct EntityTaker {
    Map *map;
    const QuakeMap *quake;
    const QuakeGeometry *geometry;
    GHashTable *missing; /* How often each model that the map does not hold is used. */
    int32_t door;
    int32_t scenery;
    int32_t borrower;
} EntityTaker;

static void count_missing(EntityTaker *taker, const QuakeEntity *entity) {
    gpointer name = (gpointer)quake_model_name(taker->quake, entity);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(taker->missing, name));
    g_hash_table_insert(taker->missing, name, GINT_TO_POINTER(count + 1));
}

static void take_entity(EntityTaker *taker, const QuakeEntity *entity) {
    Map *map = taker->map;
    const QuakeGeometry *geometry = taker->geometry;
    MapObject object = object_of(map, taker->quake, entity);
    bool is_scenery = taker->scenery < geometry->scenery.count &&
                      geometry->scenery.items[taker->scenery] == entity;
    bool borrows = taker->borrower < geometry->borrowers.count &&
                   geometry->borrowers.items[taker->borrower] == entity;
    taker->scenery += is_scenery;
    taker->borrower += borrows;
    object.is_scenery |= is_scenery;
    QuakeDoor guess;
    while (taker->door < geometry->doors.count &&
           geometry->doors.items[taker->door].entity == entity) {
        if (object.shape.count)
            array_push(&map->objects, object);
        shape_door(map, &object, &geometry->doors.items[taker->door++]);
    }
    if (doors_guess_size(taker->quake, entity, &guess)) {
        shape_door(map, &object, &guess);
        object.is_hinged = true;
        map_advise(map, IMPORT_GUESSED, NULL,
                   _("Gave the doors that are models a usual size, or the one in their name."));
    } else if (borrows) {
        count_missing(taker, entity);
    }
    array_push(&map->objects, object);
}

static void take_entities(EntityTaker *taker) {
    Map *map = taker->map;
    const QuakeMap *quake = taker->quake;
    MAP_EACH (const QuakeEntity, entity, quake->entities) {
        if (entity->is_omitted && g_str_equal(quake_value(quake, entity, "_tb_type"), "_tb_layer"))
            map_advise(map, IMPORT_LEFT, NULL,
                       _("Left the layer “%s”, which is omitted from export."),
                       quake_value(quake, entity, "_tb_name"));
        if (g_str_equal(entity->class, "worldspawn"))
            map->label.name = keep(map, quake_value(quake, entity, "message"));
        if (entity->is_omitted || !map_goes_on(map))
            continue;
        if (entity->unread_line)
            map_warn(map, map->path, entity->unread_line,
                     _("a shape that is neither a brush nor a patch is left out"));
        take_entity(taker, entity);
    }
    MAP_EACH (const QuakeTeleporter, each, taker->geometry->teleporters)
        array_push(&map->teleporters,
                   (MapTeleporter){keep(map, quake_name(quake, each->entity)), each->bounds,
                                   quake_origin(quake, each->destination)});
}

static int compare_uses(gconstpointer a, gconstpointer b, gpointer counts) {
    int more = GPOINTER_TO_INT(g_hash_table_lookup(counts, b)) -
               GPOINTER_TO_INT(g_hash_table_lookup(counts, a));
    return more ? more : strcmp(a, b);
}

static void report_missing(Map *map, GHashTable *missing) {
    g_autoptr(GList) names =
        g_list_sort_with_data(g_hash_table_get_keys(missing), compare_uses, missing);
    g_autoptr(GString) list = g_string_new(NULL);
    GList *item = names;
    for (int i = 0; item && i < LISTED_MODEL_LIMIT; i++, item = item->next)
        g_string_append_printf(list, "%s%s (%d)", i ? ", " : "", (char *)item->data,
                               GPOINTER_TO_INT(g_hash_table_lookup(missing, item->data)));
    g_string_append(list, item ? ", …" : "");
    int count = (int)g_hash_table_size(missing);
    if (count)
        map_note(map, IMPORT_WARNING,
                 ngettext("The map names %d model that it does not hold, and that stops neither "
                          "feet nor eyes here: %s.",
                          "The map names %d models that it does not hold, and that stop neither "
                          "feet nor eyes here: %s.",
                          count),
                 count, list->str);
}

static void report_geometry(Map *map, const QuakeGeometry *geometry) {
    MAP_EACH (const int, line, geometry->unclosed_lines)
        map_warn(map, map->path, *line, _("a brush whose faces enclose nothing is left out"));
    int count = geometry->lift_count;
    if (count)
        map_note(map, IMPORT_GUESSED,
                 ngettext("Took %d lift, train or hatch as a solid that stays where it starts.",
                          "Took %d lifts, trains and hatches as solids that stay where they start.",
                          count),
                 count);
}

static bool is_refused(Map *map, QuakeFault fault) {
    if (fault.cause)
        map_refuse(map, map->path, fault.line, "%s", fault.cause);
    return !map_goes_on(map);
}

void quake_read(Map *map, RnText text) {
    if (!quake_is_map(text)) {
        map_refuse(map, map->path, 0, _("this is not a Tiled, LDtk or Quake-family map"));
        return;
    }
    g_autoptr(QuakeMap) quake = quake_map_read(text, map->cancellable);
    if (is_refused(map, quake->fault))
        return;
    g_autoptr(QuakeGeometry) geometry = quake_geometry_new(quake, map->cancellable);
    if (is_refused(map, geometry->fault))
        return;
    map_add_layer(map, "entities");
    map->game = quake->game;
    map->convention = quake->game == QUAKE_DOOM_3 ? MAP_DARK_MOD_PATROLS : MAP_QUAKE_PATROLS;
    map->cell = 32;
    map->is_model = geometry->shapes.triangles.count > 0;
    g_autoptr(GHashTable) missing = g_hash_table_new(g_str_hash, g_str_equal);
    take_entities(&(EntityTaker){map, quake, geometry, missing});
    report_geometry(map, geometry);
    report_missing(map, missing);
}
