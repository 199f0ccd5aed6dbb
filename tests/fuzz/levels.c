/* Levels and exports: whatever is taken must validate, write, read back and play. */
#include "bake/bake.h"
#include "fuzz.h"
#include "mesh/stored.h"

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

static void seed_examples(void) {
    g_autoptr(GDir) folder = g_dir_open(SOURCE_DIR "/examples/levels", 0, NULL);
    for (const char *file; (file = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(file, ".ronda"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".ronda"));
        g_autoptr(RondaLevel) level = fuzz_example(name);
        for (RnAudience audience = RN_FOR_DESIGNER; audience <= RN_FOR_GAME; audience++) {
            g_autoptr(GBytes) text = level_write(level, audience);
            fuzz_seed(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
        }
    }
}

FUZZ(level, seed_examples) {
    size_t taken = 0;
    RondaLevelOptions options = {sizeof options, {reallocate, &taken}};
    RondaError error = {0};
    g_autoptr(RondaLevel) level = ronda_level_parse(bytes, size, "fuzzed", &options, &error);
    if (!level) {
        g_assert(error.code != RONDA_OK && g_utf8_validate(error.message, -1, NULL));
        return;
    }
    fuzz_require_round_trip(level);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    if (world && ronda_world_enemies(world)->count <= ENEMY_LIMIT)
        fuzz_play(world, 20);
}

static const char yard[] =
    "<level version='1' bounds='0,0 200,160'><walls><wall points='60,30 60,110 90,110'/>"
    "<wall points='130,40 160,40 150,70' closed='true'/></walls><nodes>"
    "<node id='a' x='30' y='40' next='b' spawn='true' speed='300'/>"
    "<node id='b' x='30' y='130' next='a'/></nodes></level>";
static RondaLevel *baked;

/* The checksum is mended, or hardly any input would get past it. */
static bool play_on(const char *numbers) {
    g_auto(GStrv) halves = g_strsplit(numbers, ";", 2);
    if (g_strv_length(halves) < 2)
        return false;
    g_autoptr(RondaLevel) level = rn_level_copy(baked);
    RondaElement *mesh = rn_level_first(level, RN_KIND_NAVMESH);
    rn_set_string(level, mesh->first_child, RN_MESH_DATA, halves[0]);
    rn_set_string(level, mesh->last_child, RN_MESH_DATA, halves[1]);
    rn_set(level, mesh, rn_number_value(RN_MESH_CHECKSUM, rn_mesh_checksum(mesh)));
    if (!rn_nav_verify(level, NULL))
        return false;
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    fuzz_play(world, 60);
    return true;
}

/* An input is the numbers of a mesh's vertices, a semicolon, and those of its polygons. */
static void seed_mesh(void) {
    baked = level_parse(yard, strlen(yard), "yard", NULL);
    g_assert(baked && bake_level(baked, NULL, NULL));
    const RondaElement *mesh = rn_level_first(baked, RN_KIND_NAVMESH);
    g_autofree char *seed = g_strjoin(";", rn_string(mesh->first_child, RN_MESH_DATA),
                                      rn_string(mesh->last_child, RN_MESH_DATA), NULL);
    g_assert(mesh->first_child->next == mesh->last_child && play_on(seed));
    fuzz_seed(seed, strlen(seed));
}

FUZZ(navmesh, seed_mesh) {
    g_autofree char *numbers = g_strndup(bytes, size);
    play_on(numbers);
}
