/* Snapshots, with their size and checksum mended. One that is refused must leave the world as it
 * was, and one that is taken must give a world that plays and broadcasts. */
#include "base/codec.h"
#include "fuzz.h"

enum {
    SIZE_AT = 8,
    FINGERPRINT_AT = 16,
    WORD = 8,
};

static const char *const names[] = {"boss", "defence", "infighting", "museum", "platformer"};

/* Making a world takes far longer than putting one back. */
static struct Stage {
    RondaLevel *level;
    RondaWorld *world;
    GBytes *start;
} stages[RN_COUNT(names)];

static GBytes *snapshot_of(const RondaWorld *world) {
    size_t size = ronda_world_save(world, NULL, 0);
    void *bytes = g_malloc(size);
    ronda_world_save(world, bytes, size);
    return g_bytes_new_take(bytes, size);
}

static void seed_snapshots(void) {
    for (int i = 0; i < RN_COUNT(names); i++) {
        struct Stage *stage = &stages[i];
        stage->level = fuzz_example(names[i]);
        stage->world = ronda_world_new(stage->level, NULL, NULL);
        for (int round = 0; round < 4; round++) {
            g_autoptr(GBytes) seed = snapshot_of(stage->world);
            fuzz_seed(g_bytes_get_data(seed, NULL), g_bytes_get_size(seed));
            fuzz_play(stage->world, 100);
        }
        stage->start = snapshot_of(stage->world);
    }
}

static void require_showable(RondaWorld *world) {
    RondaBroadcast *broadcast = ronda_broadcast_new(world, NULL, NULL);
    RondaReplica *replica = ronda_replica_new(NULL, NULL);
    size_t size;
    const void *welcome = ronda_broadcast_welcome(broadcast, &size);
    g_assert(ronda_replica_receive(replica, welcome, size, NULL));
    ronda_replica_free(replica);
    ronda_broadcast_free(broadcast);
}

FUZZ(snapshot, seed_snapshots) {
    g_autofree uint8_t *forged = g_memdup2(bytes, size);
    const struct Stage *stage = stages;
    if (size >= FINGERPRINT_AT + 2 * WORD) {
        rn_put_word(forged + SIZE_AT, size);
        rn_put_word(forged + size - WORD, rn_checksum(forged, size - WORD));
        for (int i = 0; i < RN_COUNT(stages); i++) {
            const uint8_t *start = g_bytes_get_data(stages[i].start, NULL);
            if (rn_word_at(forged + FINGERPRINT_AT) == rn_word_at(start + FINGERPRINT_AT))
                stage = &stages[i];
        }
    }
    if (ronda_world_restore(stage->world, forged, size, NULL)) {
        fuzz_play(stage->world, 5);
        require_showable(stage->world);
        g_assert(ronda_world_restore(stage->world, g_bytes_get_data(stage->start, NULL),
                                     g_bytes_get_size(stage->start), NULL));
    }
    g_autoptr(GBytes) after = snapshot_of(stage->world);
    g_assert(g_bytes_equal(stage->start, after));
}
