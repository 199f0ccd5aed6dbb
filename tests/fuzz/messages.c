/* What a server's clients read, and what the example server reads from them. Each input is a run of
 * packets, every one after two bytes of its length. */
#include "fuzz.h"
#include "server/guard.h"

#include <math.h>

static bool next_packet(RnText *unread, RnText *packet) {
    if (unread->length < 2)
        return false;
    size_t length = (uint8_t)unread->start[0] | (uint8_t)unread->start[1] << 8;
    *packet = (RnText){unread->start + 2, MIN(length, unread->length - 2)};
    *unread = (RnText){packet->start + packet->length, unread->length - 2 - packet->length};
    return true;
}

static void add_packet(GString *seed, const void *bytes, size_t size) {
    const char length[] = {(char)size, (char)(size >> 8)};
    g_string_append_len(seed, length, sizeof length);
    g_string_append_len(seed, bytes, (gssize)size);
}

static void seed_stream(const char *stage) {
    g_autoptr(RondaLevel) level = fuzz_stage_level(stage);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    RondaBroadcast *broadcast = ronda_broadcast_new(world, NULL, NULL);
    g_autoptr(GString) seed = g_string_new(NULL);
    for (int i = 0; i < 12; i++) {
        size_t size;
        const void *packet = (i ? ronda_broadcast_take : ronda_broadcast_welcome)(broadcast, &size);
        add_packet(seed, packet, size);
        fuzz_play(world, 3);
        ronda_broadcast_note(broadcast, NULL);
    }
    fuzz_seed(seed->str, seed->len);
    ronda_broadcast_free(broadcast);
}

static void seed_packets(void) {
    for (int i = 0; i < FUZZ_STAGE_COUNT; i++)
        seed_stream(fuzz_stages[i]);
}

static void require_sound(const RondaReplica *replica) {
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(replica, i, &actor); i++) {
        g_assert(isfinite(actor.position.x + actor.position.y + actor.z + actor.radius));
        g_assert(actor.facing >= 0 && actor.facing < 360 && ronda_state_name(actor.state));
        g_assert(strlen(actor.name) + strlen(actor.type) + strlen(actor.layer) < 3 << 16);
    }
}

FUZZ(packets, seed_packets) {
    RondaReplica *replica = ronda_replica_new(NULL, NULL);
    RnText unread = {bytes, size};
    for (RnText packet; next_packet(&unread, &packet);) {
        g_autofree void *alone = g_memdup2(packet.start, packet.length);
        int64_t newest = ronda_replica_newest_tick(replica);
        if (!ronda_replica_receive(replica, alone, packet.length, NULL))
            g_assert(ronda_replica_newest_tick(replica) == newest);
        g_assert(ronda_replica_advance(replica, 0.02, NULL));
        require_sound(replica);
    }
    g_assert(ronda_replica_show(replica, INFINITY, NULL));
    require_sound(replica);
    ronda_replica_free(replica);
}

static void seed_requests(void) {
    const Request requests[] = {
        {REQUEST_JOIN, "boss"}, {REQUEST_STEP, .x = -600, 800}, {REQUEST_SHOOT, .x = 3, -4}};
    g_autoptr(GString) seed = g_string_new(NULL);
    for (int i = 0; i < RN_COUNT(requests); i++) {
        uint8_t bytes[REQUEST_LIMIT];
        add_packet(seed, bytes, request_write(&requests[i], bytes));
    }
    fuzz_seed(seed->str, seed->len);
}

FUZZ(requests, seed_requests) {
    Guard guard = guard_new(0);
    RnText unread = {bytes, size};
    for (RnText packet; next_packet(&unread, &packet);) {
        g_autofree uint8_t *alone = g_memdup2(packet.start, packet.length);
        Request request;
        if (!guard_admit(&guard, 0, alone, packet.length, &request, &(Farewell){0}))
            return;
        uint8_t again[REQUEST_LIMIT];
        g_assert(request_write(&request, again) == packet.length);
        g_assert(memcmp(again, alone, packet.length) == 0 && !strpbrk(request.zone, "./\\"));
    }
}
