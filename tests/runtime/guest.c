/* The runtime as a guest: the host's memory, and what happens when that runs out. */
#include "support/test.h"

typedef struct Host {
    int calls;
    int fails_at;
    int blocks;
} Host;

static void *reallocate(void *context, void *block, size_t size) {
    Host *host = context;
    if (!size) {
        host->blocks--;
        free(block);
        return NULL;
    }
    if (++host->calls == host->fails_at)
        return NULL;
    host->blocks += !block;
    return realloc(block, size);
}

static char *busy_level(void) {
    GString *text = g_string_new(
        "<!-- a --><level version='1' name='a&amp;b'><defaults targeting='threat' turn-speed='90'/>"
        "<enemy-types><enemy-type id='boss'><phase below='0.5'><minions count='2'/></phase>"
        "</enemy-type></enemy-types><doors><door id='d' points='-50,0 -50,9' "
        "locked='true'/></doors>"
        "<trees><tree id='t'><action name='patrol'/></tree></trees><orders><order on='a'/></orders>"
        "<walls><wall points='-9,-9 -9,9' blocks-movement='false'/></walls><nodes>");
    for (int i = 0; i < 300; i++)
        g_string_append_printf(text,
                               "<node id='n%d' x='%d' y='0' next='n%d' spawn='1' count='2' "
                               "enemy='boss' speed='%d'/>",
                               i, 9 * i, (i + 1) % 300, 60 - i % 3);
    return g_string_free(g_string_append(text, "</nodes></level>"), FALSE);
}

static const RondaInput inputs[] = {
    {sizeof *inputs, RONDA_INPUT_MOVE, "p1", .position = {100, 10}},
    {sizeof *inputs, RONDA_INPUT_OBSTACLE, "crate", .position = {0, 40}, .radius = 5},
};

TEST(each_failed_allocation_is_an_error_and_leaks_nothing) {
    g_autofree char *text = busy_level();
    test_write("busy.ronda", text);
    for (int nth = 1;; nth++) {
        Host host = {.fails_at = nth};
        RondaLevelOptions options = {sizeof options, {reallocate, &host}};
        RondaError error = {0};
        RondaLevel *level = ronda_level_load("busy.ronda", &options, &error);
        RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
        gboolean started = world && ronda_world_tell(world, &inputs[0], &error) &&
                           ronda_world_tell(world, &inputs[1], &error);
        ronda_world_free(world);
        ronda_level_free(level);
        require(host.blocks == 0, "failing allocation %d leaks", nth);
        require(started == (host.calls < nth), "allocation %d failed unnoticed", nth);
        if (started)
            break;
        require(error.code == RONDA_ERROR_OUT_OF_MEMORY, "allocation %d: %s", nth, error.message);
    }
}

TEST(a_steady_tick_does_not_allocate) {
    Host host = {0};
    RondaLevelOptions options = {sizeof options, {reallocate, &host}};
    g_autofree char *text = busy_level();
    g_autoptr(RondaLevel) level = ronda_level_parse(text, strlen(text), "busy", &options, NULL);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_tell(world, &inputs[0], NULL);
    int calls = host.calls;
    for (int tick = 0; tick < 300; tick++) {
        ronda_world_step(world);
        ronda_world_tell(world, &inputs[0], NULL);
    }
    ck_assert_int_eq(host.calls, calls);
}

TEST(a_struct_from_an_older_header_is_filled_only_as_far_as_it_goes) {
    g_autoptr(RondaLevel) level =
        test_level("<nodes><node id='g' x='0' y='0' next='g' spawn='1'/></nodes>");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    RondaPatrol patrol = {.size = offsetof(RondaPatrol, lap), .lap = 77};
    ck_assert(ronda_enemy_patrol(world, ronda_world_enemies(world)->handles[0], &patrol));
    ck_assert(patrol.waiting && patrol.lap == 77);
}
