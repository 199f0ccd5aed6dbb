/* A snapshot's envelope, and restoring either all of it or nothing.
 *
 * Four 64-bit words, low byte first, stand around the rest: the mark and the format's version, the
 * whole size, the level's fingerprint, and last a checksum of all that went before. Between them
 * are the catalogue and the roll, as spans, and then the world's record.
 *
 * A restore passes over both spans if the fingerprint is that of its own level. A record is a
 * mask with a bit for each field, and then the fields that differ from their usual values. So an
 * enemy at rest takes few bytes, and a field that a later version adds reads as usual from an
 * older snapshot. Version 1 has neither span. */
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

static const char *code_symbol_text(RnSnapshot *snapshot, RnSymbol *symbol) {
    RnCodec *codec = &snapshot->codec;
    const RnSymbols *symbols = &snapshot->world->level->symbols;
    const char *text = codec->in ? NULL : rn_symbols_string(symbols, *symbol);
    rn_code_text(codec, &text);
    if (codec->in)
        *symbol = *text ? rn_symbols_find(symbols, rn_text(text)) : 0;
    rn_code_require(codec, *symbol || !*text || snapshot->patch);
    return text;
}

bool rn_code_symbol(RnSnapshot *snapshot, RnSymbol *symbol) {
    return !*code_symbol_text(snapshot, symbol) || *symbol;
}

void rn_code_named_layer(RnSnapshot *snapshot, RnSymbol *layer) {
    const char *name = code_symbol_text(snapshot, layer);
    if (snapshot->patch && rn_layer_named(snapshot->world, name) == RN_NONE) {
        rn_patch_miss(snapshot->patch, "layer", name);
        *layer = 0;
    }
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
    } else if (rn_code_require(codec,
                               world->riding.count == world->placed_count && !snapshot->patch)) {
        for (int32_t i = 0; i < world->placed_count; i++)
            rn_code_require(codec, !world->riding.seats[i].parked);
        rn_world_reset_play(world);
    }
    rn_item_close(codec, outer);
}

static RnSnapshot saver(RondaWorld *world, uint8_t *bytes, size_t room, size_t at) {
    return (RnSnapshot){{.out = bytes, .size = room, .at = at}, world, VERSION, rn_census(world)};
}

static RnSnapshot loader(RondaWorld *world, const uint8_t *bytes, size_t size, int version) {
    RnCensus census = rn_census(world);
    census.seats = version == 1 ? world->level_seats : census.seats;
    return (RnSnapshot){{.in = bytes, .size = size}, world, version, census};
}

size_t ronda_world_save(const RondaWorld *world, void *bytes, size_t room) {
    RondaWorld *saved = (RondaWorld *)world; /* Saving runs the very code that loads. */
    uint8_t *out = bytes;
    RnSnapshot snapshot = saver(saved, out, out ? room : 0, HEADER_SIZE);
    size_t span = rn_span_open(&snapshot.codec);
    rn_catalogue_save(saved, &snapshot.codec);
    rn_span_close(&snapshot.codec, span);
    span = rn_span_open(&snapshot.codec);
    rn_save_roll(&snapshot);
    rn_span_close(&snapshot.codec, span);
    code_world(&snapshot);
    size_t end = snapshot.codec.at;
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

static bool check_envelope(const uint8_t *bytes, size_t size, RondaError *error) {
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
    return (version && rn_word_at(bytes + end) == rn_checksum(bytes, end)) ||
           rn_fail(error, RONDA_ERROR_DAMAGED_SNAPSHOT, NULL);
}

/* Once all of a snapshot, or of a span of it, has been loaded. */
static bool check_loaded(RnSnapshot *snapshot, RondaError *error) {
    if (snapshot->out_of_memory || (snapshot->patch && snapshot->patch->arena.failed))
        return rn_fail_memory(error);
    if (snapshot->taken_name)
        return rn_fail(error, RONDA_ERROR_NAME_TAKEN, snapshot->taken_name);
    return rn_code_require(&snapshot->codec, snapshot->codec.at == snapshot->codec.size) ||
           rn_fail(error, RONDA_ERROR_DAMAGED_SNAPSHOT, NULL);
}

static bool load_record(RnSnapshot *snapshot, RondaError *error) {
    RondaWorld *world = snapshot->world;
    int32_t events = world->events.list.count;
    rn_tweaks_undo(&world->tweaks, &world->minds);
    code_world(snapshot);
    world->events.list.count = events;
    world->view.count = world->riding.count;
    if (!check_loaded(snapshot, error))
        return false;
    rn_world_show_all(world);
    return true;
}

static bool keep_spare(RondaWorld *world) {
    RnSnapshot snapshot = saver(world, world->spare.bytes, world->spare.room, 0);
    code_world(&snapshot);
    world->spare.size = snapshot.codec.at;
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
static bool load_all_or_nothing(RnSnapshot *snapshot, RondaError *error) {
    RondaWorld *world = snapshot->world;
    rn_sweep_names(world);
    world->directory.round++;
    if (!rn_world_prepare_planners(world) || !keep_spare(world))
        return rn_fail_memory(error);
    if (!load_record(snapshot, error)) {
        RnSnapshot spare = loader(world, world->spare.bytes, world->spare.size, VERSION);
        load_record(&spare, NULL);
        return false;
    }
    world->events.list.count = 0;
    world->disturbed = true;
    if (world->changes.list.count)
        rn_changes_free(&world->changes);
    return true;
}

static bool load_patched(RnSnapshot *snapshot, RnCodec catalogue, RnCodec roll, RondaError *error) {
    RnPatch patch;
    bool loaded = rn_patch_begin(&patch, snapshot->world, &catalogue, error);
    snapshot->patch = &patch;
    snapshot->census = patch.catalogue.census;
    RnSnapshot roller = *snapshot;
    roller.codec = roll;
    if (loaded)
        rn_load_roll(&roller);
    loaded = loaded && check_loaded(&roller, error) && load_all_or_nothing(snapshot, error);
    if (loaded) {
        snapshot->world->changes = patch.changes;
        patch.changes = (RnChanges){0};
    }
    snapshot->patch = NULL;
    rn_patch_free(&patch);
    return loaded;
}

bool ronda_world_restore(RondaWorld *world, const void *bytes, size_t size, RondaError *error) {
    const uint8_t *in = bytes;
    if (!in && size)
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "bytes");
    if (!check_envelope(in, size, error))
        return false;
    RnSnapshot snapshot = loader(world, in + HEADER_SIZE, size - HEADER_SIZE - CHECKSUM_SIZE,
                                 (int)(rn_word_at(in) >> 32));
    bool edited = rn_word_at(in + FINGERPRINT_AT) != fingerprint_of(world);
    if (snapshot.version == 1)
        return edited ? rn_fail(error, RONDA_ERROR_FOREIGN_SNAPSHOT, NULL)
                      : load_all_or_nothing(&snapshot, error);
    RnCodec catalogue = rn_span_take(&snapshot.codec);
    RnCodec roll = rn_span_take(&snapshot.codec);
    return edited ? load_patched(&snapshot, catalogue, roll, error)
                  : load_all_or_nothing(&snapshot, error);
}
