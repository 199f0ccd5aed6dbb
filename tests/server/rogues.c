/* Clients that break the rules are dropped, and the others play on. */
#include "server/rig.h"

static void send_bytes(Link *link, const void *bytes, size_t size) {
    enet_peer_send(link->peer, 0, enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE));
}

static const char blank[100000];

static const struct {
    const char *bytes;
    size_t size;
    int times;
    Farewell farewell;
} offences[] = {
    {"", 0, 1, FAREWELL_MALFORMED},
    {"S\1\0\1", 4, 1, FAREWELL_MALFORMED},
    {"Jyard", 5, 1, FAREWELL_MALFORMED},
    {blank, REQUEST_LIMIT + 1, 1, FAREWELL_OVERSIZED},
    {blank, sizeof blank, 1, FAREWELL_OVERSIZED},
    {"S\0\0\0\0", 5, 3000, FAREWELL_TOO_MANY},
    {"S\xE9\3\0\0", 5, 1, FAREWELL_TOO_FAST},
    {"S\xE8\3\0\0", 5, 1000, FAREWELL_TOO_FAST},
};

TEST(each_rogue_is_dropped_with_the_reason_while_another_plays_on) {
    test_write("yard.xml", QUIET_LEVEL);
    g_auto(Rig) rig = rig_start();
    Link *honest = rig_join(&rig, "yard");
    for (int i = 0; i < RN_COUNT(offences); i++) {
        Link *rogue = rig_join(&rig, "yard");
        rig_until(&rig, count_actors(honest, RONDA_ACTOR_PLAYER) == 2);
        for (int time = 0; time < offences[i].times; time++)
            send_bytes(rogue, offences[i].bytes, offences[i].size);
        rig_until(&rig, rogue->ending);
        ck_assert_str_eq(rogue->ending, farewell_text(offences[i].farewell));
        link_close(&rig.links[--rig.link_count]);
        rig_until(&rig, count_actors(honest, RONDA_ACTOR_PLAYER) == 1);
    }
    link_ask(honest, REQUEST_STEP, (RondaVector){1, 0});
    RondaActor own;
    rig_until(&rig, link_find_player(honest, &own) && own.position.x == 5002);
}

TEST_EACH(a_client_of_another_version_or_one_that_never_speaks_is_sent_away, 2) {
    g_auto(Rig) rig = rig_start();
    ENetHost *host = enet_host_create(&(ENetAddress){rig.address.host}, 1, 1, 0, 0);
    enet_host_connect(host, &rig.address, 1, PROTOCOL_VERSION + !_i);
    ENetEvent event;
    rig_until(&rig,
              enet_host_service(host, &event, 0) > 0 && event.type == ENET_EVENT_TYPE_DISCONNECT);
    ck_assert_int_eq(event.data, _i ? FAREWELL_SILENT : FAREWELL_VERSION);
    enet_host_destroy(host);
}

TEST(datagrams_that_are_not_of_enet_disturb_nobody) {
    test_write("yard.xml", QUIET_LEVEL);
    g_auto(Rig) rig = rig_start();
    Link *honest = rig_join(&rig, "yard");
    const size_t sizes[] = {0, 1, 100, 2 * ENET_PROTOCOL_MAXIMUM_MTU};
    for (int i = 0; i < RN_COUNT(sizes); i++)
        ck_assert_int_eq(enet_socket_send(honest->host->socket, &rig.address,
                                          &(ENetBuffer){(void *)blank, sizes[i]}, 1),
                         sizes[i]);
    rig_play(&rig, honest, 12);
}
