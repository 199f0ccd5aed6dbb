/* A snapshot's envelope, and restoring either all of it or nothing.
 *
 * Four 64-bit words, low byte first, stand around the world's record: the mark and the format's
 * version, the whole size, the level's fingerprint, and last a checksum of all that went before. */
#include "world/snapshot.h"

#include "base/error.h"
#include "base/number.h"
#include "level/fingerprint.h"

enum {
    VERSION = 2,
    SIZE_AT = 8,
    FINGERPRINT_AT = 16,
    HEADER_SIZE = 24,
    CHECKSUM_SIZE = 8,
};

static const char mark[] = {'R', 'N', 'D', 'S'};

/* Most worlds are never saved, so it is worked out on first use. */
static uint64_t fingerprint_of(RondaWorld *world) {
    if (!world->fingerprint)
        world->fingerprint = rn_level_fingerprint(world->level);
    return world->fingerprint;
}

static void code_world(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnRecord outer = rn_item_open(codec);
    uint64_t seed = world->seed;
    bool has_play = true; /* In version 1, a world that had had no input stored only its rails. */
    rn_code_whole(codec, world->tick, -1, -1, RN_SAVED_TICKS);
    rn_code_bits(codec, seed);
    rn_code_flag(codec, has_play, false);
    if (seed != world->seed)
        rn_world_reseed(world, seed);
    rn_code_rails(snapshot);
    if (has_play) {
        rn_code_play(snapshot);
    } else if (rn_code_require(codec, world->riding.count == world->placed_count)) {
        for (int32_t i = 0; i < world->placed_count; i++)
            rn_code_require(codec, !world->riding.seats[i].parked);
        rn_world_reset_play(world);
    }
    rn_item_close(codec, outer);
}

static size_t save_record(RondaWorld *world, uint8_t *bytes, size_t room, size_t at) {
    RnSnapshot snapshot = {{.out = bytes, .size = room, .at = at}, world, VERSION};
    code_world(&snapshot);
    return snapshot.codec.at;
}

size_t ronda_world_save(const RondaWorld *world, void *bytes, size_t room) {
    RondaWorld *saved = (RondaWorld *)world; /* Saving runs the very code that loads. */
    uint8_t *out = bytes;
    size_t end = save_record(saved, out, out ? room : 0, HEADER_SIZE);
    size_t size = end + CHECKSUM_SIZE;
    if (!out || size > room)
        return size;
    rn_put_word(out, (uint64_t)VERSION << 32);
    memcpy(out, mark, sizeof mark);
    rn_put_word(out + SIZE_AT, size);
    rn_put_word(out + FINGERPRINT_AT, fingerprint_of(saved));
    rn_put_word(out + end, rn_checksum(out, end));
    return size;
}

static bool check_envelope(RondaWorld *world, const uint8_t *bytes, size_t size,
                           RondaError *error) {
    if (size && memcmp(bytes, mark, size < sizeof mark ? size : sizeof mark) != 0)
        return rn_fail(error, RONDA_ERROR_NOT_A_SNAPSHOT, NULL);
    if (size < HEADER_SIZE + CHECKSUM_SIZE)
        return rn_fail(error, RONDA_ERROR_CUT_OFF_SNAPSHOT, NULL);
    uint64_t version = rn_word_at(bytes) >> 32;
    if (version > VERSION)
        return rn_fail(error, RONDA_ERROR_NEWER_SNAPSHOT, rn_number_text((double)version).text,
                       rn_number_text(VERSION).text);
    if (size < rn_word_at(bytes + SIZE_AT))
        return rn_fail(error, RONDA_ERROR_CUT_OFF_SNAPSHOT, NULL);
    size_t end = size - CHECKSUM_SIZE;
    if (rn_word_at(bytes + end) != rn_checksum(bytes, end))
        return rn_fail(error, RONDA_ERROR_DAMAGED_SNAPSHOT, NULL);
    return rn_word_at(bytes + FINGERPRINT_AT) == fingerprint_of(world) ||
           rn_fail(error, RONDA_ERROR_FOREIGN_SNAPSHOT, NULL);
}

static bool load_record(RondaWorld *world, const uint8_t *bytes, size_t size, int version,
                        RondaError *error) {
    RnSnapshot snapshot = {{.in = bytes, .size = size}, world, version};
    int32_t events = world->events.list.count;
    rn_tweaks_undo(&world->tweaks, &world->minds);
    code_world(&snapshot);
    world->events.list.count = events;
    world->view.count = world->riding.count;
    if (snapshot.out_of_memory)
        return rn_fail_memory(error);
    return rn_code_require(&snapshot.codec, snapshot.codec.at == size) ||
           rn_fail(error, RONDA_ERROR_DAMAGED_SNAPSHOT, NULL);
}

static bool keep_spare(RondaWorld *world) {
    world->spare.size = save_record(world, world->spare.bytes, world->spare.room, 0);
    if (world->spare.size <= world->spare.room)
        return true;
    size_t room = world->spare.size + world->spare.size / 2;
    uint8_t *bytes = rn_reallocate(&world->arena.allocator, world->spare.bytes, room);
    if (!bytes)
        return false;
    world->spare.bytes = bytes;
    world->spare.room = room;
    return keep_spare(world);
}

/* Anyone can forge a checksum, so a load may still fail half way. The world is then loaded from its
 * own spare record, which needs no memory that it does not hold already. */
bool ronda_world_restore(RondaWorld *world, const void *bytes, size_t size, RondaError *error) {
    if (!bytes && size)
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "bytes");
    if (!check_envelope(world, bytes, size, error))
        return false;
    rn_directory_sweep(&world->directory);
    world->directory.round++;
    if (!rn_world_prepare_planners(world) || !keep_spare(world))
        return rn_fail_memory(error);
    if (!load_record(world, (const uint8_t *)bytes + HEADER_SIZE,
                     size - HEADER_SIZE - CHECKSUM_SIZE, (int)(rn_word_at(bytes) >> 32), error)) {
        load_record(world, world->spare.bytes, world->spare.size, VERSION, NULL);
        return false;
    }
    world->events.list.count = 0;
    world->disturbed = true;
    return true;
}
