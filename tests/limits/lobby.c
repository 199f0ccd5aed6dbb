/* The lobby's limits, at them and one past, on the loopback. Its zones and its clock are the
 * test's own, so that a packet can have any size and nothing waits. */
#include "server/lobby.h"

#include "server/guard.h"
#include "server/zone.h"
#include "support/test.h"

#include <stdio.h>

enum {
    CLIENT_LIMIT = 512,
    BACKLOG_LIMIT = 600,
    PACKET_LIMIT = 4 << 20,
    TURNS_TO_SETTLE = 40,
};

static double now;
static Parcel *outbox;
static uint64_t last_ticket;

double __wrap_seconds_now(void);  /* NOLINT: the linker's name for a stand-in. */
double __wrap_seconds_now(void) { /* NOLINT */
    return now;
}

struct Zone {
    bool closed;
};

Zone *zone_open(G_GNUC_UNUSED ZonePlan plan) {
    return g_new0(Zone, 1);
}

int zone_enter(G_GNUC_UNUSED Zone *zone, uint64_t ticket) {
    last_ticket = ticket;
    return 0;
}

void zone_ask(G_GNUC_UNUSED Zone *zone, G_GNUC_UNUSED int seat,
              G_GNUC_UNUSED const Request *request) {}

void zone_leave(G_GNUC_UNUSED Zone *zone, G_GNUC_UNUSED int seat) {}

Parcel *zone_collect(G_GNUC_UNUSED Zone *zone) {
    return g_steal_pointer(&outbox);
}

void zone_close(Zone *zone) {
    zone->closed = true;
}

bool zone_has_ended(Zone *zone) {
    return zone->closed;
}

bool zone_free(Zone *zone) {
    g_free(zone);
    return true;
}

static void post(size_t size) {
    Parcel *parcel = g_malloc0(sizeof *parcel + size);
    *parcel = (Parcel){outbox, last_ticket, size};
    outbox = parcel;
}

/* A lobby, one host for all its clients, and what they have heard. */
typedef struct Trial {
    Lobby *lobby;
    ENetHost *clients;
    ENetAddress address;
    int connected;
    size_t received;
    int farewell; /* The last; -1 before any. */
} Trial;

static Trial trial_start(void) {
    Trial trial = {.farewell = -1};
    ck_assert(freopen("log", "w", stdout) && enet_initialize() == 0);
    enet_address_set_host_ip(&trial.address, "127.0.0.1");
    trial.lobby = lobby_open(trial.address, ".");
    trial.clients = enet_host_create(&trial.address, CLIENT_LIMIT + 1, 1, 0, 0);
    ck_assert(trial.lobby && trial.clients);
    trial.address.port = (uint16_t)lobby_port(trial.lobby);
    return trial;
}

static void trial_stop(Trial *trial) {
    lobby_close(trial->lobby);
    enet_host_destroy(trial->clients);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_stop)

static void turn(Trial *trial) {
    lobby_serve(trial->lobby);
    for (ENetEvent event; enet_host_service(trial->clients, &event, 0) > 0;) {
        trial->connected += event.type == ENET_EVENT_TYPE_CONNECT;
        trial->received += event.packet ? event.packet->dataLength : 0;
        if (event.type == ENET_EVENT_TYPE_DISCONNECT)
            trial->farewell = (int)event.data;
        enet_packet_destroy(event.packet);
    }
}

static void settle(Trial *trial) {
    for (int i = 0; i < TURNS_TO_SETTLE; i++)
        turn(trial);
}

#define turn_until(trial, condition)                                                               \
    for (int turns = 0; !(condition); turns++, turn(trial))                                        \
    require(turns < 10000, "it never came that %s", #condition)

static ENetPeer *knock(Trial *trial) {
    return enet_host_connect(trial->clients, &trial->address, 1, PROTOCOL_VERSION);
}

static void send_bytes(ENetPeer *peer, const void *bytes, size_t size) {
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
    ck_assert_int_eq(enet_peer_send(peer, 0, packet), 0);
}

static ENetPeer *join(Trial *trial) {
    ENetPeer *peer = knock(trial);
    turn_until(trial, trial->connected);
    send_bytes(peer, "Jyard", 5);
    turn_until(trial, last_ticket);
    return peer;
}

TEST(one_client_too_many_has_no_answer_until_another_leaves) {
    g_auto(Trial) trial = trial_start();
    for (int i = 1; i <= CLIENT_LIMIT; i++) {
        knock(&trial);
        turn_until(&trial, i % 32 || trial.connected == i);
    }
    knock(&trial);
    settle(&trial);
    ck_assert(trial.connected == CLIENT_LIMIT && trial.farewell == -1);
    enet_peer_disconnect(trial.clients->peers, FAREWELL_LEFT);
    turn_until(&trial, trial.connected == CLIENT_LIMIT + 1);
}

TEST_EACH(a_packet_to_a_client_has_a_limit, 2) {
    g_auto(Trial) trial = trial_start();
    join(&trial);
    post(PACKET_LIMIT + _i);
    turn_until(&trial, trial.received || trial.farewell >= 0);
    ck_assert_uint_eq(trial.received, _i ? 0 : PACKET_LIMIT);
    ck_assert_int_eq(trial.farewell, _i ? FAREWELL_NO_ZONE : -1);
}

TEST_EACH(a_packet_from_a_client_is_not_even_heard_past_that_limit, 2) {
    g_auto(Trial) trial = trial_start();
    g_autofree char *blank = g_malloc0(PACKET_LIMIT + 1);
    ENetPeer *peer = join(&trial);
    settle(&trial);
    send_bytes(peer, blank, PACKET_LIMIT + _i);
    settle(&trial);
    now = _i ? PATIENCE + 1 : 0;
    turn_until(&trial, trial.farewell >= 0);
    ck_assert_int_eq(trial.farewell, _i ? FAREWELL_SILENT : FAREWELL_OVERSIZED);
}

TEST_EACH(a_client_may_be_only_so_far_behind_and_catches_up_by_acknowledging, 2) {
    g_auto(Trial) trial = trial_start();
    join(&trial);
    for (size_t round = 1; round <= 2 && trial.farewell < 0; round++) {
        for (int i = 0; i < BACKLOG_LIMIT + _i; i++)
            post(1);
        turn_until(&trial, trial.received >= round * BACKLOG_LIMIT || trial.farewell >= 0);
        settle(&trial);
    }
    ck_assert_int_eq(trial.farewell, _i ? FAREWELL_BEHIND : -1);
}

TEST(a_client_may_be_silent_for_ten_seconds_and_no_longer) {
    g_auto(Trial) trial = trial_start();
    join(&trial);
    now = 10;
    settle(&trial);
    ck_assert_int_eq(trial.farewell, -1);
    now = 10.001;
    turn_until(&trial, trial.farewell == FAREWELL_SILENT);
}
