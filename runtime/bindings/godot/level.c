/* A level as a resource, which follows its file. */
#include "level.h"

#include <stdlib.h>

enum {
    LOOK_INTERVAL = 200, /* In milliseconds. */
    /* A file's time may stay the same through a second save, for up to two seconds. */
    DOUBTFUL_LOOKS = 2000 / LOOK_INTERVAL + 1,
};

/** class RondaLevel extends Resource: A level that Ronda has exported. Load the XML file as any
 * resource is loaded, or drag it onto the `level` of a [RondaWorld2D] or a [RondaWorld3D]. An
 * exported game packs it by itself. Its numbers are in the level's own units. */

/** hidden var source: PackedByteArray: The bytes of the export. Setting them reads a level, and
 * the worlds that play this one go on in that. Bytes that are no level leave the former one. */

void loaded_keep(GdLoaded **slot, GdLoaded *loaded) {
    GdLoaded *former = *slot;
    *slot = loaded;
    if (loaded)
        loaded->users++;
    if (former && --former->users == 0) {
        ronda_level_free(former->level);
        free(former);
    }
}

static bool read_source(GdLevel *level) {
    bool has_path = gd_type(level->path) == GD_TYPE(STRING);
    RondaLevel *read = read_level(level->instance.values[LEVEL_SOURCE],
                                  has_path ? gd_to_text(level->path) : "level");
    if (!read)
        return false;
    GdLoaded *loaded = gd_allocate(1, sizeof *loaded);
    loaded->level = read;
    loaded_keep(&level->loaded, loaded);
    GD_ASK(gd_self(level), "emit_changed");
    return true;
}

static void changed(void *self, int property) {
    (void)property;
    read_source(self);
}

static void finish(void *self) {
    GdLevel *level = self;
    loaded_keep(&level->loaded, NULL);
    gd_keep(&level->path, GD_NULL);
}

const GdHooks level_hooks = {sizeof(GdLevel), .finish = finish, .changed = changed};

bool level_open(GdLevel *level, GdValue path) {
    gd_keep(&level->path, path);
    gd_keep(&level->instance.values[LEVEL_SOURCE],
            GD_STATIC("FileAccess", "get_file_as_bytes", path));
    return read_source(level);
}

/* A file in a game's pack has no time, and never changes. */
void level_watch(GdLevel *level) {
    int64_t now = gd_to_int(GD_ASK(gd_singleton("Time"), "get_ticks_msec"));
    if (now < level->next_look || gd_type(level->path) != GD_TYPE(STRING))
        return;
    level->next_look = now + LOOK_INTERVAL;
    if (!gd_to_bool(GD_STATIC("FileAccess", "file_exists", level->path)))
        return;
    int64_t modified = gd_to_int(GD_STATIC("FileAccess", "get_modified_time", level->path));
    if (modified != level->modified)
        level->doubts = DOUBTFUL_LOOKS;
    level->modified = modified;
    if (!level->doubts)
        return;
    level->doubts--;
    GdValue bytes = GD_STATIC("FileAccess", "get_file_as_bytes", level->path);
    if (gd_size(bytes))
        gd_set_stored(level, &bytes, LEVEL_SOURCE);
}

/** func get_bounds() -> Rect2: The playable area on the plan. */
GdValue level_get_bounds(GdLevel *level) {
    RondaVector least = {0}, most = {0};
    if (level->loaded)
        ronda_level_bounds(level->loaded->level, &least, &most);
    float box[4] = {least.x, least.y, most.x - least.x, most.y - least.y};
    return gd_wrap(GD_TYPE(RECT2), box);
}

/** func find(kind: String, id: String) -> RondaElement: The element of a kind, such as "door" or
 * "goal", that has this id; or null. */
GdValue level_find(GdLevel *level, const char *kind, const char *id) {
    GdLoaded *loaded = level->loaded;
    return element_new(loaded, loaded ? ronda_level_find(loaded->level, kind, id) : NULL);
}

static GdValue list_from(GdLoaded *loaded, const RondaElement *first) {
    GdValue list = gd_array_of("RondaElement");
    for (const RondaElement *each = first; each; each = ronda_element_next(each))
        GD_CALL(list, "append", element_new(loaded, each));
    return list;
}

/** func get_elements(kind: String) -> Array[RondaElement]: All the elements of a kind, such as
 * "wall", in the file's order. */
GdValue level_get_elements(GdLevel *level, const char *kind) {
    GdLoaded *loaded = level->loaded;
    return list_from(loaded, loaded ? ronda_level_first(loaded->level, kind) : NULL);
}

/** class RondaElement extends RefCounted: One thing in a level: a node, a door, an enemy type, or
 * the level itself. Attributes have the names and the units that they have in the file. To find one
 * in the scene, use [method RondaWorld2D.locate]. */

static void finish_element(void *self) {
    loaded_keep(&((GdElement *)self)->loaded, NULL);
}

const GdHooks element_hooks = {sizeof(GdElement), .finish = finish_element};

GdValue element_new(GdLoaded *loaded, const RondaElement *inner) {
    if (!inner)
        return GD_NULL;
    GdValue object = gd_new("RondaElement");
    GdElement *element = gd_instance(object, &element_hooks);
    loaded_keep(&element->loaded, loaded);
    element->element = inner;
    return object;
}

/** get id: String: Its name, or "" if it has none. */
const char *element_get_id(GdElement *element) {
    return ronda_element_text(element->element, "id");
}

/** func get_number(attribute: String) -> float: A number, or a flag as 0 or 1, as stated or else
 * built in. NAN if it has no such number. */
double element_get_number(GdElement *element, const char *attribute) {
    return ronda_element_number(element->element, attribute);
}

/** func get_text(attribute: String) -> String: An id, a choice or other text, as stated or else
 * built in. "" if there is none. */
const char *element_get_text(GdElement *element, const char *attribute) {
    return ronda_element_text(element->element, attribute);
}

/** func get_property(name: String) -> String: The value of a property that the designer gave it, or
 * "". */
const char *element_get_property(GdElement *element, const char *name) {
    return ronda_element_property(element->element, name);
}

/** func get_points() -> PackedVector2Array: The corners of a wall or another shape. */
GdValue element_get_points(GdElement *element) {
    int32_t count;
    const RondaVector *points = ronda_element_points(element->element, &count);
    GdValue list = gd_empty(GD_TYPE(PACKED_VECTOR2_ARRAY));
    for (int32_t i = 0; i < count; i++)
        GD_CALL(list, "append", gd_wrap(GD_TYPE(VECTOR2), (float[]){points[i].x, points[i].y}));
    return list;
}

/** func get_children(kind: String) -> Array[RondaElement]: The elements of a kind within it, such
 * as a node's "branch". */
GdValue element_get_children(GdElement *element, const char *kind) {
    return list_from(element->loaded, ronda_element_child(element->element, kind));
}
