/* Other editors' maps, and the files that go with them: whatever is taken must give a level that
 * reads back. The importer goes by a map's contents, so the first targets differ only in seeds. */
#include "fuzz.h"
#include "import/import.h"

static const ImportRequest request = {.map_path = "map", .level_path = "level.ronda"};

static void import(const char *name, const char *bytes, size_t size) {
    fuzz_file(name, bytes, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Import) result = import_map(&request, NULL, &error);
    g_assert(!result != !error);
    if (result)
        fuzz_require_round_trip(result->level);
}

FUZZ(tmx, NULL) {
    import("map", bytes, size);
}

FUZZ(tmj, NULL) {
    import("map", bytes, size);
}

FUZZ(world, NULL) {
    import("map", bytes, size);
}

FUZZ(ldtk, NULL) {
    import("map", bytes, size);
}

FUZZ(quake, NULL) {
    import("map", bytes, size);
}

static void copy_map(const char *path) {
    g_autoptr(GBytes) map = fuzz_source(path);
    fuzz_file("map", g_bytes_get_data(map, NULL), g_bytes_get_size(map));
}

static void copy_room(void) {
    copy_map("tests/fuzz/parts/room_0_1.tmx");
}

FUZZ(tileset, copy_room) {
    import("set.tsx", bytes, size);
}

FUZZ(template, copy_room) {
    import("beat.tx", bytes, size);
}

FUZZ(project, copy_room) {
    import("game.tiled-project", bytes, size);
}

FUZZ(choices, copy_room) {
    import("ronda-import.txt", bytes, size);
    g_autofree char *text = g_strndup(bytes, size);
    g_free(import_choices_with(text, text));
}

static void copy_worlds(void) {
    copy_map("tests/fuzz/seeds/ldtk/worlds.ldtk");
    fuzz_seed_files("tests/fuzz/parts/b.ldtkl");
}

FUZZ(ldtkl, copy_worlds) {
    import("b.ldtkl", bytes, size);
}

/* The room itself comes last, so that the other levels are of a map that has changed since. */
static void seed_imported(void) {
    fuzz_seed_files("tests/compatibility/*/imported.ronda");
    const char *const maps[] = {"tests/fuzz/seeds/tmx/objects.tmx",
                                "tests/fuzz/seeds/tmx/tiles.tmx", "tests/fuzz/parts/room_0_1.tmx"};
    for (int i = 0; i < RN_COUNT(maps); i++) {
        g_autofree char *path = g_build_filename(SOURCE_DIR, maps[i], NULL);
        ImportRequest first = {path, request.level_path, .choices = "ends loop"};
        g_autoptr(Import) result = import_map(&first, NULL, NULL);
        g_autoptr(GBytes) text = level_write(result->level, RN_FOR_DESIGNER);
        fuzz_seed(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    }
    copy_room();
}

/* What a level records of its import, under <source>. */
FUZZ(refresh, seed_imported) {
    g_autoptr(RondaLevel) level = level_parse(bytes, size, request.level_path, NULL);
    if (!level)
        return;
    ImportRequest again = {request.map_path, request.level_path, .with_patrols = size % 2,
                           .without_art = TRUE};
    g_autoptr(Import) result = import_refresh(level, &again, NULL, NULL);
    if (result)
        fuzz_require_round_trip(result->level);
}
