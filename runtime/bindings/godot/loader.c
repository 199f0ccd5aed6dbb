/* Teaching Godot to load an export, and so to show it among a project's files and to pack it. */
#include "level.h"

#include <string.h>

enum {
    PARSE_ERROR = 43, /* Of Godot's Error. */
    START_SIZE = 1 << 16,
};

/** class RondaLevelLoader extends ResourceFormatLoader: Loads Ronda's exports as [RondaLevel]s.
 * The addon sets it up, and a game has no need to call it. */

const GdHooks level_loader_hooks = {sizeof(GdInstance)};

/** func _get_recognized_extensions() -> PackedStringArray: */
GdValue level_loader_get_recognized_extensions(GdLevelLoader *loader) {
    (void)loader;
    GdValue extensions = gd_empty(GD_TYPE(PACKED_STRING_ARRAY));
    GD_CALL(extensions, "append", gd_text("xml"));
    return extensions;
}

/** func _handles_type(type: StringName) -> bool: */
bool level_loader_handles_type(GdLevelLoader *loader, const char *type) {
    (void)loader;
    return strcmp(type, "RondaLevel") == 0 || strcmp(type, "Resource") == 0;
}

/* A project's other XML files stay what they were. */
bool is_level_file(const char *path) {
    GdValue text = gd_text(path);
    if (strcmp(gd_to_text(GD_ASK(GD_ASK(text, "get_extension"), "to_lower")), "xml") != 0)
        return false;
    GdValue file = GD_STATIC("FileAccess", "open", text, gd_int(1));
    return gd_to_object(file) && looks_like_level(GD_CALL(file, "get_buffer", gd_int(START_SIZE)));
}

/** func _recognize_path(path: String, type: StringName) -> bool: */
bool level_loader_recognize_path(GdLevelLoader *loader, const char *path, const char *type) {
    return strcmp(type, "RondaLevel") == 0 ||
           ((!*type || level_loader_handles_type(loader, type)) && is_level_file(path));
}

/** func _get_resource_type(path: String) -> String: */
const char *level_loader_get_resource_type(GdLevelLoader *loader, const char *path) {
    (void)loader;
    return is_level_file(path) ? "RondaLevel" : "";
}

/** func _load(path: String) -> Variant: */
GdValue level_loader_load(GdLevelLoader *loader, const char *path) {
    (void)loader;
    GdValue level = gd_new("RondaLevel");
    return level_open(gd_instance(level, &level_hooks), gd_text(path)) ? level
                                                                       : gd_int(PARSE_ERROR);
}
