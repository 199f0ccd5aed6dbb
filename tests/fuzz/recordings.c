/* Inputs files and tracks: whatever is taken must play, and inputs must read back. */
#include "fuzz.h"
#include "replay/inputs.h"
#include "replay/track.h"

static RondaLevel *level;

static void load_level(void) {
    level = fuzz_example("boss");
}

static void play(const Recording *recording, void (*feed)(const Recording *, RondaWorld *)) {
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    for (int tick = 0; tick < 12; tick++) {
        feed(recording, world);
        ronda_world_step(world);
    }
    fuzz_play(world, 0);
}

FUZZ(inputs, load_level) {
    g_autoptr(Recording) inputs = inputs_load(fuzz_file(bytes, size), NULL);
    if (!inputs)
        return;
    g_autoptr(GBytes) text = inputs_write(inputs);
    g_autoptr(GError) error = NULL;
    g_autoptr(Recording) again =
        inputs_load(fuzz_file(g_bytes_get_data(text, NULL), g_bytes_get_size(text)), &error);
    if (!again)
        g_error("%s", error->message);
    g_autoptr(GBytes) same = inputs_write(again);
    g_assert(g_bytes_equal(text, same));
    play(inputs, recording_feed);
}

FUZZ(track, load_level) {
    g_autoptr(Recording) track = track_load(fuzz_file(bytes, size), NULL);
    if (track)
        play(track, track_feed);
}
