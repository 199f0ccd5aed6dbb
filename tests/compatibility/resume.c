/* Plays an export with its inputs, through the public API alone:
 *
 *     resume EXPORT INPUTS TICK > SNAPSHOT    saves the world after that tick
 *     resume EXPORT INPUTS TICK SNAPSHOT      goes on from a snapshot, and prints the hash */
#include <glib.h>
#include <ronda/ronda.h>
#include <stdio.h>

static void need(bool condition, const char *complaint) {
    if (!condition) {
        g_printerr("resume: %s\n", complaint);
        exit(1);
    }
}

int main(int argc, char **argv) {
    need(argc == 4 || argc == 5, "give EXPORT INPUTS TICK [SNAPSHOT]");
    RondaError error;
    size_t size;
    g_autofree char *inputs = NULL;
    g_autofree char *snapshot = NULL;
    need(g_file_get_contents(argv[2], &inputs, &size, NULL), "cannot read the inputs");
    RondaRecording *recording = ronda_recording_parse(inputs, size, argv[2], NULL, &error);
    RondaLevel *level = recording ? ronda_level_load(argv[1], NULL, &error) : NULL;
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    need(world, error.message);
    if (argv[4]) {
        need(g_file_get_contents(argv[4], &snapshot, &size, NULL), "cannot read the snapshot");
        need(ronda_world_restore(world, snapshot, size, &error), error.message);
    }
    while (ronda_world_tick(world) < g_ascii_strtoll(argv[3], NULL, 10)) {
        need(ronda_recording_feed(recording, world, &error), error.message);
        ronda_world_step(world);
    }
    if (argv[4]) {
        printf("%016" G_GINT64_MODIFIER "x\n", (guint64)ronda_world_hash(world));
    } else {
        size = ronda_world_save(world, NULL, 0);
        snapshot = g_malloc(size);
        fwrite(snapshot, 1, ronda_world_save(world, snapshot, size), stdout);
    }
    ronda_world_free(world);
    ronda_level_free(level);
    ronda_recording_free(recording);
}
