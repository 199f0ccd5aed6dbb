/* Each allocation fails in turn, from loading an example to showing it on a client. */
#include "bake/bake.h"
#include "bake/store.h"
#include "level/sharing.h"
#include "support/test.h"

#include <libxml/parser.h>

static struct {
    int calls;
    int fails_at;
    int blocks;
} host;

static void *reallocate(G_GNUC_UNUSED void *context, void *block, size_t size) {
    if (!size) {
        host.blocks--;
        free(block);
        return NULL;
    }
    if (++host.calls == host.fails_at)
        return NULL;
    host.blocks += !block;
    return realloc(block, size);
}

/* An arena serves most requests from a block that it has, but any might be the one that needs the
 * next. So the linker sends them all through here. */
void *take_really(RnArena *arena, size_t size, size_t count) __asm__("__real_rn_arena_take");
void *take_or_fail(RnArena *arena, size_t size, size_t count) __asm__("__wrap_rn_arena_take");

void *take_or_fail(RnArena *arena, size_t size, size_t count) {
    if (arena->allocator.reallocate != reallocate || ++host.calls != host.fails_at)
        return take_really(arena, size, count);
    arena->failed = true;
    return NULL;
}

/* `attempt` frees all that it makes. */
static void fail_each(const char *what, bool (*attempt)(const void *, RondaError *),
                      const void *subject) {
    int blocks = host.blocks;
    for (int nth = 1;; nth++) {
        host.calls = 0;
        host.fails_at = nth;
        RondaError error = {0};
        bool done = attempt(subject, &error);
        host.fails_at = 0;
        require(host.blocks == blocks, "%s: failing allocation %d leaks", what, nth);
        require(done == (host.calls < nth), "%s: allocation %d: %s", what, nth,
                done ? "its failure went unnoticed" : error.message);
        require(nth > 1 || !done, "%s: nothing was allocated", what);
        if (done)
            return;
        require(error.code == RONDA_ERROR_OUT_OF_MEMORY, "%s: allocation %d: %s", what, nth,
                error.message);
    }
}

static GBytes *export_of(const char *path) {
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    ck_assert(level && bake_level(level, NULL, NULL));
    store_geometry(level);
    return level_write(level, RN_FOR_GAME);
}

static RondaLevel *parse(const GBytes *export, RondaError *error) {
    RondaLevelOptions options = {sizeof options, {reallocate}};
    size_t size;
    const void *bytes = g_bytes_get_data((GBytes *)export, &size);
    return ronda_level_parse(bytes, size, "export", &options, error);
}

static bool load(const void *export, RondaError *error) {
    g_autoptr(RondaLevel) level = parse(export, error);
    return level != NULL;
}

static bool start(const void *level, RondaError *error) {
    const RondaInput inputs[] = {
        {sizeof *inputs, RONDA_INPUT_MOVE, "p1", .position = {100, 10}},
        {sizeof *inputs, RONDA_INPUT_OBSTACLE, "crate", .position = {0, 40}, .radius = 5},
        {sizeof *inputs, RONDA_INPUT_SIGNAL, "unheard-of"},
        {sizeof *inputs, RONDA_INPUT_SET, .kind = "defaults", .setting = "memory", .value = "2"},
    };
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, error);
    bool done = world != NULL;
    for (int i = 0; done && i < RN_COUNT(inputs); i++)
        done = ronda_world_tell(world, &inputs[i], error);
    return done;
}

TEST(loading_and_starting_each_example_fails_cleanly) {
    g_auto(GStrv) paths = test_examples();
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) export = export_of(*path);
        fail_each(*path, load, export);
        g_autoptr(RondaLevel) level = parse(export, NULL);
        fail_each(*path, start, level);
    }
}

static bool pass_on(RondaBroadcast *broadcast, const void *(*write)(RondaBroadcast *, size_t *),
                    RondaReplica *replica, RondaError *error) {
    size_t size;
    const void *packet = write(broadcast, &size);
    error->code = RONDA_ERROR_OUT_OF_MEMORY;
    return packet && ronda_replica_receive(replica, packet, size, error) &&
           ronda_replica_advance(replica, 1, error);
}

static bool show(const void *subject, RondaError *error) {
    RondaWorld *world = (RondaWorld *)subject;
    ronda_world_seek(world, 0);
    RondaReplicaOptions options = {sizeof options, {reallocate}};
    RondaBroadcast *broadcast = ronda_broadcast_new(world, NULL, error);
    RondaReplica *replica = broadcast ? ronda_replica_new(&options, error) : NULL;
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "a player", .position = {100, 10}};
    bool done = replica && pass_on(broadcast, ronda_broadcast_welcome, replica, error) &&
                ronda_world_tell(world, &move, error);
    ronda_world_step(world);
    done = done && ronda_broadcast_note(broadcast, error) &&
           pass_on(broadcast, ronda_broadcast_take, replica, error);
    ronda_replica_free(replica);
    ronda_broadcast_free(broadcast);
    return done;
}

TEST(broadcasts_and_replicas_fail_cleanly) {
    g_autofree char *path = test_source("examples/levels/museum.ronda");
    g_autoptr(GBytes) export = export_of(path);
    g_autoptr(RondaLevel) level = parse(export, NULL);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    RondaError error;
    ck_assert(show(world, &error)); /* The world keeps the room that this makes it take. */
    fail_each("showing", show, world);
}

static bool read_inputs(const void *text, RondaError *error) {
    RondaRecording *recording =
        ronda_recording_parse(text, strlen(text), "inputs", &(RondaAllocator){reallocate}, error);
    ronda_recording_free(recording);
    return recording != NULL;
}

TEST(reading_inputs_fails_cleanly) {
    g_autofree char *path = test_source("tests/fuzz/seeds/inputs/every_kind.jsonl");
    g_autofree char *text = test_read(path);
    fail_each("inputs", read_inputs, text);
}

static GHashTable *xml_blocks;

static void *xml_reallocate(void *block, size_t size) {
    if (++host.calls == host.fails_at)
        return NULL;
    g_hash_table_steal(xml_blocks, block);
    block = realloc(block, size);
    g_hash_table_add(xml_blocks, block);
    return block;
}

static void *xml_allocate(size_t size) {
    return xml_reallocate(NULL, size);
}

static void xml_free(void *block) {
    g_hash_table_steal(xml_blocks, block);
    free(block);
}

static char *xml_copy(const char *text) {
    char *copy = xml_allocate(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static void refuse_to_print(G_GNUC_UNUSED void *context, const char *format, ...) {
    ck_abort_msg("libxml2 would print “%s”", format);
}

/* The parser does not use the host's allocator, and can do without some of what it asks for.
 * Version 2.9 loses a few blocks of its own if it runs out while making the parser, which the test
 * frees. */
TEST(a_failure_within_libxml2_gives_an_error_or_the_whole_level) {
    g_autofree char *path = test_source("examples/levels/boss.ronda");
    g_autoptr(RondaLevel) whole = ronda_level_load(path, NULL, NULL);
    g_autofree char *expected = test_level_text(whole);
    xml_blocks = g_hash_table_new_full(NULL, NULL, free, NULL);
    xmlSetGenericErrorFunc(NULL, refuse_to_print);
    xmlMemSetup(xml_free, xml_allocate, xml_reallocate, xml_copy);
    for (int nth = 1; nth == 1 || host.calls >= nth - 1; nth++) {
        host.calls = 0;
        host.fails_at = nth;
        RondaError error = {0};
        g_autoptr(RondaLevel) level = ronda_level_load(path, NULL, &error);
        g_autofree char *text = level ? test_level_text(level) : NULL;
        xmlResetLastError();
        require(level ? g_str_equal(text, expected) : error.code == RONDA_ERROR_OUT_OF_MEMORY,
                "allocation %d: %s", nth, level ? "the level is another" : error.message);
        g_hash_table_remove_all(xml_blocks);
    }
    ck_assert_int_gt(host.calls, 10);
}
