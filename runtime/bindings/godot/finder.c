/* Finding the exports that a project had before it had the addon. Godot remembers those as text
 * files, which it would neither offer as levels nor pack. */
#include "level.h"

#include <string.h>

/** class RondaLevelFinder extends EditorPlugin: Tells the editor which of a project's XML files are
 * levels. The addon sets it up, and a game has no need to call it. */

static GdValue project_files(void) {
    return GD_ASK(gd_singleton("EditorInterface"), "get_resource_filesystem");
}

static void search(GdValue folder, GdValue found) {
    for (int64_t i = 0, count = gd_to_int(GD_ASK(folder, "get_file_count")); i < count; i++) {
        size_t scope = gd_enter();
        if (strcmp(gd_to_text(GD_CALL(folder, "get_file_type", gd_int(i))), "TextFile") == 0) {
            GdValue path = GD_CALL(folder, "get_file_path", gd_int(i));
            if (is_level_file(gd_to_text(path)))
                GD_CALL(found, "append", path);
        }
        gd_leave(scope);
    }
    for (int64_t i = 0, count = gd_to_int(GD_ASK(folder, "get_subdir_count")); i < count; i++)
        search(GD_CALL(folder, "get_subdir", gd_int(i)), found);
}

static void find_levels(void) {
    GdValue found = gd_empty(GD_TYPE(ARRAY));
    search(GD_ASK(project_files(), "get_filesystem"), found);
    for (int64_t i = 0; i < gd_size(found); i++)
        GD_CALL(project_files(), "update_file", gd_item(found, i));
}

/** func find_levels() -> void: Makes a [RondaLevel] of each export that is listed as text. */
void level_finder_find_levels(GdLevelFinder *finder) {
    (void)finder;
    find_levels();
}

static void notify(void *self, int32_t what) {
    const int64_t once = 4; /* Of Object.ConnectFlags. */
    static GdValue packer;
    if (what == GD_ENTER_TREE) {
        GD_CALL(project_files(), "connect", gd_text("filesystem_changed"),
                GD_CALL(gd_self(self), "get", gd_text("find_levels")), gd_int(once));
        gd_keep(&packer, gd_new("RondaLevelPacker"));
        GD_CALL(gd_self(self), "add_export_plugin", packer);
    } else if (what == GD_EXIT_TREE) {
        GD_CALL(gd_self(self), "remove_export_plugin", packer);
        gd_keep(&packer, GD_NULL);
    }
}

const GdHooks level_finder_hooks = {sizeof(GdInstance), .notify = notify};

/** class RondaLevelPacker extends EditorExportPlugin: Finds the levels before a game is exported,
 * which on the command line may be the first thing that the editor does. The addon sets it up, and
 * a game has no need to call it. */

const GdHooks level_packer_hooks = {sizeof(GdInstance)};

/** func _get_name() -> String: */
const char *level_packer_get_name(GdLevelPacker *packer) {
    (void)packer;
    return "Ronda";
}

/** func _export_begin() -> void: */
void level_packer_export_begin(GdLevelPacker *packer) {
    (void)packer;
    find_levels();
}
