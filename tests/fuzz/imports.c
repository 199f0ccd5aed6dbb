/* Other editors' maps: whatever is taken must give a level that reads back. The importer goes by a
 * file's contents, so the targets differ only in their seeds. */
#include "fuzz.h"
#include "import/import.h"
#include "import/sources.h"

/* The linker puts this in the place of source_resolve, so that a path that the fuzzer has made up
 * leads only into parts/. */
const char *resolve_in_parts(Map *map, const char *from,
                             const char *name) __asm__("__wrap_source_resolve");

const char *resolve_in_parts(Map *map, G_GNUC_UNUSED const char *from, const char *name) {
    g_autofree char *file = g_path_get_basename(name);
    return map_printf(map, SOURCE_DIR "/tests/fuzz/parts/%s", file);
}

static void import(const char *bytes, size_t size) {
    ImportRequest request = {.map_path = fuzz_file(bytes, size), .level_path = "level.ronda"};
    g_autoptr(GError) error = NULL;
    g_autoptr(Import) result = import_map(&request, NULL, &error);
    g_assert(!result != !error);
    if (result)
        fuzz_require_round_trip(result->level);
}

FUZZ(tmx, NULL) {
    import(bytes, size);
}

FUZZ(tmj, NULL) {
    import(bytes, size);
}

FUZZ(ldtk, NULL) {
    import(bytes, size);
}

FUZZ(quake, NULL) {
    import(bytes, size);
}
