/* Hands libFuzzer's inputs to the target that FUZZ_TARGET names, or lists the targets. */
#include "bake/bake.h"
#include "bake/store.h"
#include "fuzz.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Target {
    const char *name;
    void (*prepare)(void);
    void (*run)(const char *, size_t);
} Target;

static Target targets[16];
static int target_count;
static const Target *chosen;

void fuzz_add(const char *name, void (*prepare)(void), void (*run)(const char *, size_t)) {
    g_assert(target_count < RN_COUNT(targets));
    targets[target_count++] = (Target){name, prepare, run};
}

static void write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        g_error("cannot write %s", path);
}

void fuzz_seed(const void *bytes, size_t size) {
    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes, size);
    g_autofree char *path = g_build_filename("corpus", digest, NULL);
    g_mkdir_with_parents("corpus", 0777);
    write_file(path, bytes, size);
}

const char *fuzz_file(const char *bytes, size_t size) {
    remove("input"); /* A file that is truncated instead would be flushed to the disk each time. */
    write_file("input", bytes, size);
    return "input";
}

RondaLevel *fuzz_example(const char *name) {
    g_autofree char *path = g_strdup_printf(SOURCE_DIR "/examples/levels/%s.ronda", name);
    g_autoptr(GError) error = NULL;
    RondaLevel *level = level_load(path, &error);
    if (!level || !bake_level(level, NULL, &error))
        g_error("%s", error->message);
    store_geometry(level);
    return level;
}

static void disturb(RondaWorld *world) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    if (!enemies->count)
        return;
    RondaInput input = {.size = sizeof input,
                        .type = RONDA_INPUT_MOVE,
                        .name = "fuzzer",
                        .position = {enemies->positions[0].x + 70, enemies->positions[0].y + 40},
                        .layer = ronda_enemy_layer(world, enemies->handles[0])};
    ronda_world_tell(world, &input, NULL);
    input.type = RONDA_INPUT_DAMAGE;
    input.name = ronda_enemy_id(world, enemies->handles[0]);
    input.by = "fuzzer";
    input.amount = 20;
    ronda_world_tell(world, &input, NULL);
}

void fuzz_play(RondaWorld *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        if (tick == 2)
            disturb(world);
        ronda_world_step(world);
    }
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++) {
        RondaMind mind = {.size = sizeof mind};
        if (ronda_enemy_mind(world, enemies->handles[i], &mind))
            g_assert(isfinite(enemies->positions[i].x + enemies->positions[i].y));
    }
    ronda_world_hash(world);
}

void fuzz_require_round_trip(const RondaLevel *level) {
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) again =
        level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "written", &error);
    if (!again)
        g_error("%s", error->message);
    g_autoptr(GBytes) same = level_write(again, RN_FOR_DESIGNER);
    g_assert(g_bytes_equal(text, same));
}

/* GLib's fatal messages end in a trap, on which libFuzzer would not keep the input. */
static void on_trap(G_GNUC_UNUSED int number) {
    abort();
}

int LLVMFuzzerInitialize(G_GNUC_UNUSED int *count, G_GNUC_UNUSED char ***arguments) {
    signal(SIGTRAP, on_trap);
    for (int i = 0; i < target_count; i++)
        if (g_strcmp0(g_getenv("FUZZ_TARGET"), targets[i].name) == 0)
            chosen = &targets[i];
    if (!chosen) {
        for (int i = 0; i < target_count; i++)
            puts(targets[i].name);
        exit(g_getenv("FUZZ_TARGET") ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    if (chosen->prepare)
        chosen->prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    chosen->run((const char *)data, size);
    return 0;
}
