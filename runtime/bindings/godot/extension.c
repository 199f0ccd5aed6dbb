/* Where Godot enters the extension. */
#include "glue.h"

#include <string.h>

static GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load_help;
static GdValue loader;

static GDExtensionInitializationLevel stage_of(const GdClass *class) {
    return strstr(class->parent, "Editor") ? GDEXTENSION_INITIALIZATION_EDITOR
                                           : GDEXTENSION_INITIALIZATION_SCENE;
}

static void begin(void *data, GDExtensionInitializationLevel stage) {
    (void)data;
    size_t scope = gd_enter();
    for (int i = 0; i < class_count; i++)
        if (stage_of(&classes[i]) == stage)
            gd_register(&classes[i]);
    if (stage == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_keep(&loader, gd_new("RondaLevelLoader"));
        GD_CALL(gd_singleton("ResourceLoader"), "add_resource_format_loader", loader);
    } else if (stage == GDEXTENSION_INITIALIZATION_EDITOR) {
        godot.editor_add_plugin(gd_name("RondaLevelFinder"));
        for (int i = 0; load_help && i < class_count; i++)
            load_help(class_help[i]);
    }
    gd_leave(scope);
}

static void end(void *data, GDExtensionInitializationLevel stage) {
    (void)data;
    size_t scope = gd_enter();
    if (stage == GDEXTENSION_INITIALIZATION_SCENE) {
        GD_CALL(gd_singleton("ResourceLoader"), "remove_resource_format_loader", loader);
        gd_keep(&loader, GD_NULL);
    } else if (stage == GDEXTENSION_INITIALIZATION_EDITOR) {
        godot.editor_remove_plugin(gd_name("RondaLevelFinder"));
    }
    for (int i = class_count - 1; i >= 0; i--)
        if (stage_of(&classes[i]) == stage)
            godot.classdb_unregister_extension_class(godot.library, gd_name(classes[i].name));
    gd_leave(scope);
}

#ifdef _WIN32
#define ENTRY __declspec(dllexport)
#else
#define ENTRY __attribute__((visibility("default")))
#endif

ENTRY GDExtensionBool ronda_godot_start(GDExtensionInterfaceGetProcAddress find,
                                        GDExtensionClassLibraryPtr library,
                                        GDExtensionInitialization *stages);

GDExtensionBool ronda_godot_start(GDExtensionInterfaceGetProcAddress find,
                                  GDExtensionClassLibraryPtr library,
                                  GDExtensionInitialization *stages) {
    load_help = (GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars)(void (*)(void))find(
        "editor_help_load_xml_from_utf8_chars");
    *stages = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, begin, end};
    return gd_connect(find, library);
}
