/* Plays one fight on several threads at once, for the thread sanitizer to watch, and requires one
 * hash of them all. Half share a level, and half load their own: threads EXPORT INPUTS */
#include <pthread.h>
#include <ronda/ronda.h>
#include <stdio.h>

enum {
    THREADS = 4,
    TICKS = 900,
};

typedef struct Job {
    const char *path;
    const RondaLevel *shared; /* Or NULL. */
    const RondaRecording *recording;
    uint64_t hash; /* 0 if it has failed. */
} Job;

static bool send_on(RondaBroadcast *broadcast, const void *(*write)(RondaBroadcast *, size_t *),
                    RondaReplica *replica) {
    size_t size;
    const void *packet = write(broadcast, &size);
    return ronda_replica_receive(replica, packet, size, NULL) &&
           ronda_replica_advance(replica, 1, NULL);
}

static void *play(void *argument) {
    Job *job = argument;
    RondaLevel *own = job->shared ? NULL : ronda_level_load(job->path, NULL, NULL);
    RondaWorld *world = ronda_world_new(own ? own : job->shared, NULL, NULL);
    RondaBroadcast *broadcast = ronda_broadcast_new(world, NULL, NULL);
    RondaReplica *replica = ronda_replica_new(NULL, NULL);
    bool well = broadcast && replica && send_on(broadcast, ronda_broadcast_welcome, replica);
    while (well && ronda_world_tick(world) < TICKS) {
        well = ronda_recording_feed(job->recording, world, NULL);
        ronda_world_step(world);
        well = well && ronda_broadcast_note(broadcast, NULL) &&
               send_on(broadcast, ronda_broadcast_take, replica);
    }
    job->hash = well ? ronda_world_hash(world) : 0;
    ronda_replica_free(replica);
    ronda_broadcast_free(broadcast);
    ronda_world_free(world);
    ronda_level_free(own);
    return NULL;
}

static RondaRecording *load_recording(const char *path) {
    static char text[1 << 22];
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    return ronda_recording_parse(text, size, path, NULL, NULL);
}

int main(int argc, char **argv) {
    RondaLevel *level = argc == 3 ? ronda_level_load(argv[1], NULL, NULL) : NULL;
    RondaRecording *recording = level ? load_recording(argv[2]) : NULL;
    if (!recording)
        return 2;
    Job jobs[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Job){argv[1], i % 2 ? level : NULL, recording};
        if (pthread_create(&threads[i], NULL, play, &jobs[i]) != 0)
            return 2;
    }
    bool agree = true;
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        agree &= jobs[i].hash && jobs[i].hash == jobs[0].hash;
    }
    printf("%s: %s\n", argv[2], agree ? "one hash" : "the threads disagree");
    ronda_recording_free(recording);
    ronda_level_free(level);
    return !agree;
}
