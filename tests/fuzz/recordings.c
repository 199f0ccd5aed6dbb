/* Inputs files, tracks and segments: whatever is taken must play, and inputs must read back. */
#include "cli/segments.h"
#include "fuzz.h"
#include "replay/inputs.h"
#include "replay/track.h"

#include <stdio.h>

enum {
    TICKS = 12,
};

static RondaLevel *levels[FUZZ_STAGE_COUNT];

/* All on the first ticks, which are the only ones played. */
static void seed_inputs(void) {
    for (int i = 0; i < FUZZ_STAGE_COUNT; i++) {
        levels[i] = fuzz_stage_level(fuzz_stages[i]);
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/%s.jsonl", fuzz_stages[i]);
        g_autoptr(Recording) whole = inputs_load(path, NULL);
        g_autoptr(Recording) brief = recording_new();
        for (guint j = 0; whole && j < MIN(whole->inputs->len, 2 * TICKS); j++)
            recording_add(brief, j / 2, &recording_at(whole, j)->input, 0);
        g_autoptr(GBytes) text = inputs_write(brief);
        fuzz_seed_on(i, g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    }
}

static void play(const RondaLevel *level, const Recording *recording,
                 void (*feed)(const Recording *, RondaWorld *)) {
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    for (int tick = 0; tick < TICKS; tick++) {
        feed(recording, world);
        ronda_world_step(world);
    }
    fuzz_play(world, 0);
}

FUZZ(inputs, seed_inputs) {
    int stage = fuzz_take_stage(&bytes, &size, FUZZ_STAGE_COUNT);
    g_autoptr(Recording) inputs = inputs_load(fuzz_file("input", bytes, size), NULL);
    if (!inputs)
        return;
    g_autoptr(GBytes) text = inputs_write(inputs);
    g_autoptr(GError) error = NULL;
    g_autoptr(Recording) again = inputs_load(
        fuzz_file("input", g_bytes_get_data(text, NULL), g_bytes_get_size(text)), &error);
    if (!again)
        g_error("%s", error->message);
    g_autoptr(GBytes) same = inputs_write(again);
    g_assert(g_bytes_equal(text, same));
    play(levels[stage], inputs, recording_feed);
}

static void load_for_tracks(void) {
    levels[0] = fuzz_stage_level("tests/compatibility/0.2/stealth");
    levels[1] = fuzz_stage_level("tests/compatibility/0.2/storeys");
}

FUZZ(track, load_for_tracks) {
    g_autoptr(Recording) track = track_load(fuzz_file("input", bytes, size), NULL);
    for (int i = 0; track && i < 2; i++)
        play(levels[i], track, track_feed);
}

static Status require_within_reach(G_GNUC_UNUSED void *context, Ends ends) {
    const double numbers[] = {ends.from.x, ends.from.y, ends.from.z,
                              ends.to.x,   ends.to.y,   ends.to.z};
    for (int i = 0; i < RN_COUNT(numbers); i++)
        g_assert(fabs(numbers[i]) <= RN_DISTANCE_LIMIT);
    g_assert(ends.in_space || (ends.from.z == 0 && ends.to.z == 0));
    return STATUS_DONE;
}

/* The standard input of `ronda route` and `ronda look`. Their complaints would flood the log. */
FUZZ(segments, NULL) {
    static char complaint[256];
    FILE *log = stderr;
    g_assert(freopen(fuzz_file("input", bytes, size), "rb", stdin));
    stderr = fmemopen(complaint, sizeof complaint, "w");
    bool refused = segments_answer(require_within_reach, NULL) == STATUS_REFUSED;
    bool complained = ftell(stderr) > 0;
    fclose(stderr);
    stderr = log;
    g_assert(refused == complained);
}
