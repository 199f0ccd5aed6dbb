/* Where the programs find the data that comes with them: in the build, if they run from there. */
#include "base/folders.h"

#include "base/platform/platform.h"

static const struct {
    const char *built;
    const char *installed;
} folders[] = {
    [DATA_CATALOGUES] = {BUILD_DIR "/po", LOCALE_DIR},
    [DATA_EXAMPLES] = {SOURCE_DIR "/examples/levels", DATA_DIR "/ronda/examples"},
    [DATA_MANUAL] = {BUILD_DIR "/editor/manual/manual", DATA_DIR "/ronda/manual"},
    [DATA_WEB] = {BUILD_DIR "/runtime/bindings/js", DATA_DIR "/ronda/web"},
};

static gboolean is_uninstalled(void) {
    g_autofree char *program = platform_program();
    return program && g_str_has_prefix(program, BUILD_DIR G_DIR_SEPARATOR_S);
}

char *data_folder(DataFolder folder) {
    return is_uninstalled() ? g_strdup(folders[folder].built)
                            : platform_installed(folders[folder].installed);
}

const char *built_schemas_folder(void) {
    return is_uninstalled() ? BUILD_DIR "/editor/data" : NULL;
}
