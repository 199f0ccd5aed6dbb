/* Snapshots, with their size and checksum mended. One that is refused must leave the world as it
 * was, and one that is taken must give a world that plays, broadcasts and saves. */
#include "base/codec.h"
#include "fuzz.h"

enum {
    SIZE_AT = 8,
    FINGERPRINT_AT = 16,
    WORD = 8,
};

static const char *const names[] = {"boss", "defence", "infighting", "museum"};
static RondaLevel *levels[RN_COUNT(names)];
static uint64_t fingerprints[RN_COUNT(names)];

static GBytes *snapshot_of(const RondaWorld *world) {
    size_t size = ronda_world_save(world, NULL, 0);
    void *bytes = g_malloc(size);
    ronda_world_save(world, bytes, size);
    return g_bytes_new_take(bytes, size);
}

static void seed_snapshots(void) {
    for (int i = 0; i < RN_COUNT(names); i++) {
        levels[i] = fuzz_example(names[i]);
        g_autoptr(RondaWorld) world = ronda_world_new(levels[i], NULL, NULL);
        for (int round = 0; round < 4; round++) {
            g_autoptr(GBytes) seed = snapshot_of(world);
            const uint8_t *bytes = g_bytes_get_data(seed, NULL);
            fuzz_seed(bytes, g_bytes_get_size(seed));
            fingerprints[i] = rn_word_at(bytes + FINGERPRINT_AT);
            fuzz_play(world, 100);
        }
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
    const RondaLevel *level = levels[0];
    if (size >= FINGERPRINT_AT + 2 * WORD) {
        rn_put_word(forged + SIZE_AT, size);
        rn_put_word(forged + size - WORD, rn_checksum(forged, size - WORD));
        for (int i = 0; i < RN_COUNT(names); i++)
            if (rn_word_at(forged + FINGERPRINT_AT) == fingerprints[i])
                level = levels[i];
    }
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_step(world);
    g_autoptr(GBytes) before = snapshot_of(world);
    if (ronda_world_restore(world, forged, size, NULL)) {
        fuzz_play(world, 8);
        require_showable(world);
        g_bytes_unref(snapshot_of(world));
    } else {
        g_autoptr(GBytes) after = snapshot_of(world);
        g_assert(g_bytes_equal(before, after));
    }
}
