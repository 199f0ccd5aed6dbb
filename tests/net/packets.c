/* The bytes of packets, and those that a replica refuses. */
#include "net/show.h"

#define LEVEL                                                                                      \
    "<nodes><node id='a' x='1' y='-1' next='b' spawn='true' radius='2'/>"                          \
    "<node id='b' x='3' y='-1' next='a' wait='1'/></nodes>"

/* A change to these calls for a new RONDA_PACKET_VERSION. */
TEST(the_bytes_are_as_documented) {
    g_auto(Show) show = show_of(test_level(LEVEL));
    show_send(&show, 3);
    const uint8_t packet[] = {3, 0, 1, /* move */ 4, 96, 31, 0, 2, 0, 0, 0, /* stop */ 5, 0, 0};
    ck_assert_uint_eq(show.size, sizeof packet);
    ck_assert_mem_eq(show.packet, packet, sizeof packet);
}

TEST(a_level_in_metres_sends_the_same_bytes_after_its_welcome) {
    g_auto(Show) usual = show_of(test_level(LEVEL));
    g_auto(Show) metres = show_of(
        test_level("<level version='1' units-per-metre='1'><nodes>"
                   "<node id='a' x='0.03125' y='-0.03125' next='b' spawn='true' radius='0.0625'/>"
                   "<node id='b' x='0.09375' y='-0.03125' next='a' wait='1'/></nodes></level>"));
    show_send(&usual, 3);
    show_send(&metres, 3);
    ck_assert_uint_eq(metres.size, usual.size);
    ck_assert_mem_eq(metres.packet, usual.packet, usual.size);
    ronda_replica_show(metres.replica, 1, NULL);
    RondaActor actor = actor_named(metres.replica, "a");
    ck_assert(actor.position.x == 0.0625 && actor.radius == 0.0625);
}

#define BYTES(text) text, sizeof(text) - 1

/* Each follows a welcome to tick -1, with one actor. */
static const struct {
    const char *bytes;
    size_t size;
    RondaErrorCode code;
} refusals[] = {
    {BYTES(""), RONDA_ERROR_DAMAGED_PACKET},
    {BYTES("\2\0\1\0"), RONDA_ERROR_PACKET_VERSION},
    {BYTES("\3\0\2\0"), RONDA_ERROR_MISSING_PACKET},
    {BYTES("\3\3\1\0"), RONDA_ERROR_DAMAGED_PACKET},          /* No kind of packet. */
    {BYTES("\3\2\1\0\0"), RONDA_ERROR_DAMAGED_PACKET},        /* No scale. */
    {BYTES("\3\2\1\0010\0"), RONDA_ERROR_DAMAGED_PACKET},     /* A scale of 0. */
    {BYTES("\3\0\1\2"), RONDA_ERROR_DAMAGED_PACKET},          /* A tick with no end. */
    {BYTES("\3\0\1\17\10\0"), RONDA_ERROR_DAMAGED_PACKET},    /* No such stance. */
    {BYTES("\3\0\1\25\0\0"), RONDA_ERROR_DAMAGED_PACKET},     /* Actor 1 stops, unborn. */
    {BYTES("\3\0\1\41\1\0\0\0"), RONDA_ERROR_DAMAGED_PACKET}, /* Actor 2 before 1. */
    {BYTES("\3\0\1\11\77\0"), RONDA_ERROR_DAMAGED_PACKET},    /* No such state. */
    {BYTES("\3\0\1\10\177a\0"), RONDA_ERROR_DAMAGED_PACKET},  /* A text past the end. */
    {BYTES("\3\0\1\10\1\0\0"), RONDA_ERROR_DAMAGED_PACKET},   /* A NUL in a text. */
    {BYTES("\3\1\1\0\0"), RONDA_ERROR_DAMAGED_PACKET},        /* A welcome of two ticks. */
    {BYTES("\3\0\377\377\377\377\377\377\377\377\377\1\0"), RONDA_ERROR_DAMAGED_PACKET},
};

TEST_EACH(a_bad_packet_is_refused_and_changes_nothing, RN_COUNT(refusals)) {
    g_auto(Show) show = show_of(test_level(LEVEL));
    RondaError error;
    ck_assert(!ronda_replica_receive(show.replica, refusals[_i].bytes, refusals[_i].size, &error));
    ck_assert_int_eq(error.code, refusals[_i].code);
    ck_assert_int_eq(ronda_replica_newest_tick(show.replica), -1);
    show_send(&show, 9);
    require_faithful(&show, show.replica);
}

TEST(a_welcome_cut_anywhere_is_refused) {
    g_auto(Show) show = show_of(test_level(LEVEL));
    size_t size;
    const void *welcome = ronda_broadcast_welcome(show.broadcast, &size);
    while (size--)
        require(!ronda_replica_receive(show.replica, welcome, size, NULL), "%zu bytes", size);
    require_faithful(&show, show.replica);
}

TEST(a_replica_needs_a_welcome_passes_over_repeats_and_starts_afresh_with_another) {
    g_auto(Show) show = show_of(test_level(LEVEL));
    g_autoptr(RondaReplica) stranger = ronda_replica_new(NULL, NULL);
    show_send(&show, 70);
    ck_assert(!ronda_replica_receive(stranger, show.packet, show.size, NULL));
    ck_assert(ronda_replica_receive(show.replica, show.packet, show.size, NULL));
    ck_assert_int_eq(ronda_replica_newest_tick(show.replica), 69);
    require_faithful(&show, show.replica);

    g_auto(Show) elsewhere = show_of(test_level(""));
    size_t size;
    const void *welcome = ronda_broadcast_welcome(elsewhere.broadcast, &size);
    ck_assert(ronda_replica_receive(show.replica, welcome, size, NULL));
    require_faithful(&elsewhere, show.replica);
}

TEST(options_out_of_range_are_refused) {
    g_auto(Show) show = show_of(test_level(LEVEL));
    RondaBroadcastOptions tight = {sizeof tight, .tolerance = 0.124};
    ck_assert_ptr_null(ronda_broadcast_new(show.world, &tight, NULL));
    tight.tolerance = 0.125;
    g_autoptr(RondaBroadcast) broadcast = ronda_broadcast_new(show.world, &tight, NULL);
    ck_assert_ptr_nonnull(broadcast);
    RondaReplicaOptions slow = {sizeof slow, .delay = 10.1};
    ck_assert_ptr_null(ronda_replica_new(&slow, NULL));
    slow.delay = 10;
    g_autoptr(RondaReplica) replica = ronda_replica_new(&slow, NULL);
    ck_assert_ptr_nonnull(replica);
    ck_assert(!ronda_replica_advance(show.replica, NAN, NULL));
}
