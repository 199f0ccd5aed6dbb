/* Plays an export on a runtime built without libxml2: play EVENTS INPUTS TICKS ROUNDS.
 * Prints the last tick's hash, and the seconds that the fastest round took.
 *
 * EVENTS holds strings that each end in a NUL: a tag's name, the number of its attributes, and
 * their names and values. An empty name closes a tag. */
#include <ronda/ronda.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_STRINGS = 512, /* In one tag. */
};

static void require(bool condition, const char *message) {
    if (!condition) {
        fprintf(stderr, "play: %s\n", message);
        exit(2);
    }
}

static char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    require(file && fseek(file, 0, SEEK_END) == 0, path);
    *size = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(*size + 1, 1);
    require(bytes && fread(bytes, 1, *size, file) == *size, path);
    fclose(file);
    return bytes;
}

static const char *take(const char **cursor) {
    const char *string = *cursor;
    *cursor += strlen(string) + 1;
    return string;
}

static RondaLevel *read_level(const char *path, RondaError *error) {
    size_t size;
    char *events = read_file(path, &size);
    RondaReader *reader = ronda_reader_new(NULL);
    for (const char *cursor = events; cursor < events + size;) {
        const char *name = take(&cursor);
        if (!*name) {
            ronda_reader_close(reader);
            continue;
        }
        const char *attributes[MOST_STRINGS];
        int count = atoi(take(&cursor));
        require(2 * count <= MOST_STRINGS, "a tag has too many attributes");
        for (int i = 0; i < 2 * count; i++)
            attributes[i] = take(&cursor);
        ronda_reader_open(reader, name, attributes, count, 0);
    }
    free(events);
    return ronda_reader_finish(reader, path, error);
}

int main(int argc, char **argv) {
    require(argc == 5, "give EVENTS INPUTS TICKS ROUNDS");
    RondaError error;
    RondaLevel *level = read_level(argv[1], &error);
    require(level, error.message);
    size_t size;
    char *inputs = read_file(argv[2], &size);
    RondaRecording *recording = ronda_recording_parse(inputs, size, argv[2], NULL, &error);
    require(recording, error.message);
    free(inputs);

    int64_t last = atoll(argv[3]);
    uint64_t hash = 0;
    double fastest = 0;
    for (int round = 0; round < atoi(argv[4]); round++) {
        RondaWorld *world = ronda_world_new(level, NULL, &error);
        require(world, error.message);
        clock_t start = clock();
        while (ronda_world_tick(world) < last) {
            require(ronda_recording_feed(recording, world, &error), error.message);
            ronda_world_step(world);
        }
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        fastest = !round || seconds < fastest ? seconds : fastest;
        hash = ronda_world_hash(world);
        ronda_world_free(world);
    }
    printf("%016" PRIx64 " %.6f\n", hash, fastest);
    ronda_recording_free(recording);
    ronda_level_free(level);
}
