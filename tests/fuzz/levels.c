/* Levels and exports: whatever is taken must validate, write, read back and play. */
#include "fuzz.h"
#include "level/elements.h"
#include "level/mesh_data.h"
#include "level/sharing.h"
#include "patrol/paths.h"

#include <ronda/reader.h>

enum {
    MEMORY_LIMIT = 24 << 20,
    ENEMY_LIMIT = 100, /* More would only make the run slow. */
};

/* A level may rightly ask for millions of enemies. Running out keeps that quick, and is tried too.
 */
static void *reallocate(void *context, void *block, size_t size) {
    size_t *taken = context;
    if (!size) {
        free(block);
        return NULL;
    }
    *taken += size;
    return *taken <= MEMORY_LIMIT ? realloc(block, size) : NULL;
}

static RondaLevel *load_export(const char *path) {
    g_autoptr(GBytes) text = fuzz_source(path);
    return level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), path, NULL);
}

static void seed_levels(void) {
    fuzz_seed_files("examples/levels/*.ronda");
    fuzz_seed_files("tests/compatibility/*/*.ronda");
    fuzz_seed_files("tests/compatibility/*/*.xml");
}

/* The checksum of the paths is mended, so that the stored bends are used. */
static void check_and_play(RondaLevel *level, int ticks) {
    RN_EACH (seal, level, RN_KIND_PATHS)
        rn_set(level, seal, rn_number_value(RN_PATHS_CHECKSUM, rn_paths_checksum(level)));
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    if (world && ronda_world_enemies(world)->count <= ENEMY_LIMIT)
        fuzz_play(world, ticks);
}

FUZZ(level, seed_levels) {
    size_t taken = 0;
    RondaLevelOptions options = {sizeof options, {reallocate, &taken}};
    RondaError error = {0};
    g_autoptr(RondaLevel) level = ronda_level_parse(bytes, size, "fuzzed", &options, &error);
    if (!level) {
        g_assert(error.code != RONDA_OK && g_utf8_validate(error.message, -1, NULL));
        return;
    }
    fuzz_require_round_trip(level);
    check_and_play(level, 20);
}

static void write_events(GString *text, const RondaLevel *level, const RondaElement *element) {
    g_string_append(text, rn_kinds[element->kind].name);
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        g_autofree char *value = rn_value_write(level, v);
        g_string_append_printf(text, "\t%s\t%s", rn_attributes[v->attribute].name, value);
    }
    g_string_append_c(text, '\n');
    for (const RondaElement *child = element->first_child; child; child = child->next)
        if (!(rn_kinds[child->kind].traits & RN_VERBATIM))
            write_events(text, level, child);
    g_string_append(text, "/\n");
}

static void seed_events(void) {
    g_auto(GStrv) paths = fuzz_find("tests/compatibility/*/*.xml");
    for (char **path = paths; *path; path++) {
        g_autoptr(RondaLevel) level = load_export(*path);
        g_autoptr(GString) text = g_string_new(NULL);
        write_events(text, level, level->root);
        fuzz_seed(text->str, text->len - 1);
    }
}

/* What a game's own XML parser may pass on, though libxml2 never would. A line opens an element,
 * with tabs between its name and its attributes; or is "/" to close one; or is text. */
FUZZ(events, seed_events) {
    size_t taken = 0;
    RondaReader *reader =
        ronda_reader_new(&(RondaLevelOptions){sizeof(RondaLevelOptions), {reallocate, &taken}});
    g_autofree char *text = g_strndup(bytes, size);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = g_strsplit(lines[i], "\t", -1);
        if (*lines[i] == '/')
            ronda_reader_close(reader);
        else if (g_ascii_isalpha(*lines[i]))
            ronda_reader_open(reader, words[0], (const char *const *)words + 1,
                              (int32_t)(g_strv_length(words) - 1) / 2, i);
        else
            ronda_reader_text(reader, lines[i], i);
    }
    RondaError error = {0};
    g_autoptr(RondaLevel) level = ronda_reader_finish(reader, "fuzzed", &error);
    g_assert(!level != !error.code);
    if (level)
        check_and_play(level, 5);
}

static void seed_types(void) {
    fuzz_seed_files("tests/compatibility/*/*.ronda");
}

/* A file of shared types, which a level of another scale includes and then makes its own. */
FUZZ(include, seed_types) {
    static const char includer[] =
        "<level version='1' units-per-metre='50'><include file='input'/></level>";
    fuzz_file("input", bytes, size);
    g_autoptr(RondaLevel) level = level_parse(includer, strlen(includer), "includer", NULL);
    level_share(level, "level.ronda", NULL);
    check_and_play(level, 1);
    level_absorb_shared(level);
    fuzz_require_round_trip(level);
}

/* Exports with several layers, and with the triangles, heights and jumps of models. */
static RondaLevel *exports[3];

static bool holds_numbers(const RondaElement *element) {
    return rn_value(element, RN_MESH_DATA);
}

/* The checksums are mended, or hardly any input would get past them. */
static bool play_on(const RondaLevel *export, const char *numbers) {
    g_auto(GStrv) parts = g_strsplit(numbers, ";", -1);
    char **next = parts;
    g_autoptr(RondaLevel) forged = rn_level_copy(export);
    EACH_ELEMENT (element, forged)
        if (holds_numbers(element))
            rn_set_string(forged, element, RN_MESH_DATA, *next ? *next++ : "");
    EACH_ELEMENT (element, forged)
        if (rn_value(element, RN_MESH_CHECKSUM))
            rn_set(forged, element, rn_number_value(RN_MESH_CHECKSUM, rn_mesh_checksum(element)));
    g_autoptr(GBytes) text = level_write(forged, RN_FOR_DESIGNER);
    g_autoptr(RondaLevel) level =
        level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "forged", NULL);
    if (level)
        check_and_play(level, 60);
    return level;
}

/* An input is the numbers of an export's triangles and navmeshes, a semicolon after each part. */
static void seed_meshes(void) {
    exports[0] = load_export("tests/compatibility/0.2/paths.xml");
    exports[1] = load_export("tests/compatibility/0.2/storeys.xml");
    exports[2] = load_export("tests/compatibility/0.2/ledges.xml");
    for (int i = 0; i < RN_COUNT(exports); i++) {
        g_autoptr(GString) seed = g_string_new(NULL);
        EACH_ELEMENT (element, exports[i])
            if (holds_numbers(element))
                g_string_append_printf(seed, "%s;", rn_string(element, RN_MESH_DATA));
        g_assert(seed->len && play_on(exports[i], seed->str));
        fuzz_seed_on(i, seed->str, seed->len);
    }
}

FUZZ(meshes, seed_meshes) {
    int stage = fuzz_take_stage(&bytes, &size, RN_COUNT(exports));
    g_autofree char *numbers = g_strndup(bytes, size);
    play_on(exports[stage], numbers ? numbers : "");
}
