/* Snapshots, with their size and checksum mended. One that is refused must leave the world as it
 * was, and one that is taken must give a world that plays and broadcasts. Each is tried on the
 * level that it names, and on a patched version of that. */
#include "bake/bake.h"
#include "base/codec.h"
#include "fuzz.h"

enum {
    SIZE_AT = 8,
    FINGERPRINT_AT = 16,
    WORD = 8,
};

/* Making a world takes far longer than putting one back. */
typedef struct Stage {
    RondaLevel *level;
    RondaWorld *world;
    GBytes *start;
} Stage;

static Stage stages[FUZZ_STAGE_COUNT], patched_stages[FUZZ_STAGE_COUNT];

static GBytes *snapshot_of(const RondaWorld *world) {
    size_t size = ronda_world_save(world, NULL, 0);
    void *bytes = g_malloc(size);
    ronda_world_save(world, bytes, size);
    return g_bytes_new_take(bytes, size);
}

/* The last of each of several kinds goes, and the last node that is left moves. */
static Stage patched_stage(const char *name) {
    static const RnKind kinds[] = {RN_KIND_NODE, RN_KIND_WEAPON, RN_KIND_DOOR,
                                   RN_KIND_WAVE, RN_KIND_ORDER,  RN_KIND_WALL};
    RondaLevel *level = fuzz_stage_level(name);
    for (int i = 0; i < RN_COUNT(kinds); i++)
        RN_EACH (element, level, kinds[i])
            if (!rn_element_next(element)) {
                rn_element_detach(element);
                break;
            }
    RN_EACH (node, level, RN_KIND_NODE)
        if (!rn_element_next(node))
            rn_set(level, node, rn_number_value(RN_X, rn_number(node, RN_X) + 10));
    g_assert(bake_for_links(level, NULL, NULL));
    RondaError error;
    RondaWorld *world = ronda_world_new(level, NULL, &error);
    if (!world)
        g_error("%s: %s", name, error.message);
    return (Stage){level, world, snapshot_of(world)};
}

static void seed_snapshots(void) {
    fuzz_seed_files("tests/compatibility/*/*.snapshot");
    for (int i = 0; i < FUZZ_STAGE_COUNT; i++) {
        patched_stages[i] = patched_stage(fuzz_stages[i]);
        Stage *stage = &stages[i];
        stage->level = fuzz_stage_level(fuzz_stages[i]);
        stage->world = ronda_world_new(stage->level, NULL, NULL);
        for (int round = 0; round < 6; round++) {
            g_autoptr(GBytes) seed = snapshot_of(stage->world);
            fuzz_seed(g_bytes_get_data(seed, NULL), g_bytes_get_size(seed));
            fuzz_rehearse(stage->world, fuzz_stages[i], 60 << round / 2);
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

static void try_on(const Stage *stage, const uint8_t *forged, size_t size) {
    if (ronda_world_restore(stage->world, forged, size, NULL)) {
        fuzz_play(stage->world, 5);
        require_showable(stage->world);
        g_assert(ronda_world_restore(stage->world, g_bytes_get_data(stage->start, NULL),
                                     g_bytes_get_size(stage->start), NULL));
    }
    g_autoptr(GBytes) after = snapshot_of(stage->world);
    g_assert(g_bytes_equal(stage->start, after));
}

FUZZ(snapshot, seed_snapshots) {
    g_autofree uint8_t *forged = g_memdup2(bytes, size);
    int named = 0;
    if (size >= FINGERPRINT_AT + 2 * WORD) {
        rn_put_word(forged + SIZE_AT, size);
        rn_put_word(forged + size - WORD, rn_checksum(forged, size - WORD));
        for (int i = 0; i < RN_COUNT(stages); i++) {
            const uint8_t *start = g_bytes_get_data(stages[i].start, NULL);
            if (rn_word_at(forged + FINGERPRINT_AT) == rn_word_at(start + FINGERPRINT_AT))
                named = i;
        }
    }
    try_on(&stages[named], forged, size);
    try_on(&patched_stages[named], forged, size);
}
