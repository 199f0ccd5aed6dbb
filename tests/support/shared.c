/* The folder of other people's levels and maps. */
#include "support/shared.h"

__attribute__((constructor)) static void need_the_folder(void) {
    const char *folder = g_getenv("RONDA_SHARED");
    tests_need(folder && *folder, "the real levels and maps that RONDA_SHARED names");
}

char *test_shared(const char *relative) {
    return g_build_filename(g_getenv("RONDA_SHARED"), relative, NULL);
}
