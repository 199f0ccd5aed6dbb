/* What the editor remembers between runs. */
#include "ui/settings.h"

#include "base/folders.h"

enum {
    RECENT_MOST = 10,
};

static GSettings *settings_new(void) {
    const char *built = built_schemas_folder();
    if (!built)
        return g_settings_new(RONDA_APPLICATION_ID);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(built, NULL, TRUE, &error);
    if (!source)
        g_error("%s", error->message);
    g_autoptr(GSettingsSchema) schema =
        g_settings_schema_source_lookup(source, RONDA_APPLICATION_ID, FALSE);
    return g_settings_new_full(schema, NULL, NULL);
}

GSettings *settings_get(void) {
    static GSettings *settings;
    if (!settings)
        settings = settings_new();
    return settings;
}

void settings_add_recent(const char *path) {
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_auto(GStrv) before = g_settings_get_strv(settings_get(), "recent-files");
    const char *after[RECENT_MOST + 1] = {uri};
    for (int from = 0, to = 1; before[from] && to < RECENT_MOST; from++)
        if (g_strcmp0(before[from], uri) != 0)
            after[to++] = before[from];
    g_settings_set_strv(settings_get(), "recent-files", after);
}

GStrv settings_list_recent(void) {
    g_auto(GStrv) uris = g_settings_get_strv(settings_get(), "recent-files");
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}
