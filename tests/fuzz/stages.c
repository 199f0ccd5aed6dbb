/* The levels that targets play on, and what is required of any level and any world. */
#include "bake/bake.h"
#include "bake/store.h"
#include "fuzz.h"
#include "level/sharing.h"

#include <math.h>

#define EXAMPLE "examples/levels/"
#define KEPT "tests/compatibility/"

const char *const fuzz_stages[FUZZ_STAGE_COUNT] = {
    EXAMPLE "boss",       EXAMPLE "defence", EXAMPLE "infighting", EXAMPLE "museum",
    EXAMPLE "platformer", KEPT "0.1/side",   KEPT "0.1/top",       KEPT "0.2/control",
    KEPT "0.2/metres",    KEPT "0.2/paths",  KEPT "0.2/reckless",  KEPT "0.2/stealth",
    KEPT "0.2/storeys",   KEPT "0.2/trees",
};

RondaLevel *fuzz_stage_level(const char *stage) {
    g_autofree char *path = g_strdup_printf(SOURCE_DIR "/%s.ronda", stage);
    g_autoptr(GError) error = NULL;
    RondaLevel *level = level_load(path, &error);
    if (!level || !bake_level(level, NULL, &error))
        g_error("%s", error->message);
    store_geometry(level);
    return level;
}

GBytes *fuzz_stage_file(const char *stage, const char *ending) {
    g_autofree char *path = g_strconcat(stage, ending, NULL);
    return fuzz_source(path);
}

void fuzz_rehearse(RondaWorld *world, const char *stage, int ticks) {
    g_autoptr(GBytes) text = fuzz_stage_file(stage, ".jsonl");
    if (!text) {
        fuzz_play(world, ticks);
        return;
    }
    RondaRecording *inputs = ronda_recording_parse(g_bytes_get_data(text, NULL),
                                                   g_bytes_get_size(text), stage, NULL, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        g_assert(ronda_recording_feed(inputs, world, NULL));
        ronda_world_step(world);
    }
    ronda_recording_free(inputs);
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
