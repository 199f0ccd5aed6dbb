/* The scene for each enemy type. */
#include "world.h"

#include <string.h>

static const char prefix[] = "scenes/";

GdProperty *scenes_list(void *self, int *count) {
    const GdLevel *level = gd_instance(world_value(self, WORLD_LEVEL), &level_hooks);
    const RondaElement *first =
        level && level->loaded ? ronda_level_first(level->loaded->level, "enemy-type") : NULL;
    *count = 0;
    for (const RondaElement *type = first; type; type = ronda_element_next(type))
        ++*count;
    GdProperty *list = gd_scratch((size_t)*count, sizeof *list), *next = list;
    for (const RondaElement *type = first; type; type = ronda_element_next(type))
        next++->variable = (GdVariable){gd_format("%s%s", prefix, ronda_element_text(type, "id")),
                                        GD_TYPE(OBJECT),
                                        "PackedScene",
                                        GD_HINT_RESOURCE_TYPE,
                                        "PackedScene",
                                        GD_USAGE_EDITOR};
    return list;
}

static const char *type_in(const char *property) {
    return strncmp(property, prefix, strlen(prefix)) == 0 ? property + strlen(prefix) : NULL;
}

bool scenes_get(void *self, const char *name, GdValue *value) {
    if (type_in(name))
        *value = GD_CALL(world_value(self, WORLD_SCENES), "get", gd_text(type_in(name)));
    return type_in(name);
}

/* Other instances of the scene that the world is in may share its dictionary. */
bool scenes_set(void *self, const char *name, GdValue value) {
    if (!type_in(name))
        return false;
    GdValue scenes = GD_ASK(world_value(self, WORLD_SCENES), "duplicate");
    if (gd_to_object(value))
        GD_CALL(scenes, "set", gd_text(type_in(name)), value);
    else
        GD_CALL(scenes, "erase", gd_text(type_in(name)));
    gd_set_stored(self, &scenes, WORLD_SCENES);
    return true;
}

static bool is_a(GdValue value, const char *class_name) {
    return gd_to_object(value) && gd_to_bool(GD_CALL(value, "is_class", gd_text(class_name)));
}

GdValue scenes_instantiate(const GdWorld *world, GdValue type) {
    const char *wanted = world->instance.class->parent;
    GdValue scene = GD_CALL(world_value(world, WORLD_SCENES), "get", type);
    if (gd_type(scene) == GD_TYPE(NIL))
        scene = world_value(world, WORLD_DEFAULT_SCENE);
    if (gd_type(scene) == GD_TYPE(NIL) ||
        (gd_type(scene) == GD_TYPE(OBJECT) && !gd_to_object(scene)))
        return GD_NULL;
    GdValue root = is_a(scene, "PackedScene") ? GD_ASK(scene, "instantiate") : GD_NULL;
    if (is_a(root, wanted))
        return root;
    gd_fail(gd_format("the enemy type “%s” needs a PackedScene whose root is a %s",
                      gd_to_text(type), wanted));
    if (gd_to_object(root))
        GD_ASK(root, "queue_free");
    return GD_NULL;
}
