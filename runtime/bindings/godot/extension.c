/* Where Godot enters the extension. */
#include "glue.h"

static GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load_help;
static GdValue loader;

static void begin(void *data, GDExtensionInitializationLevel stage) {
    (void)data;
    size_t scope = gd_enter();
    if (stage == GDEXTENSION_INITIALIZATION_SCENE) {
        for (int i = 0; i < class_count; i++)
            gd_register(&classes[i]);
        gd_keep(&loader, gd_new("RondaLevelLoader"));
        GD_CALL(gd_singleton("ResourceLoader"), "add_resource_format_loader", loader);
    }
    for (int i = 0; stage == GDEXTENSION_INITIALIZATION_EDITOR && i < class_count; i++)
        if (load_help)
            load_help(class_help[i]);
    gd_leave(scope);
}

static void end(void *data, GDExtensionInitializationLevel stage) {
    (void)data;
    if (stage != GDEXTENSION_INITIALIZATION_SCENE)
        return;
    size_t scope = gd_enter();
    GD_CALL(gd_singleton("ResourceLoader"), "remove_resource_format_loader", loader);
    gd_keep(&loader, GD_NULL);
    for (int i = class_count - 1; i >= 0; i--)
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
