/* A client's connection to one zone, and its replica of that zone. */
#include "link.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LOOPBACK_NETWORK = 127,
};

static bool end(Link *link, const char *why) {
    link->ending = link->ending ? link->ending : why;
    return false;
}

bool link_open(Link *link, ENetAddress server, const char *zone) {
    *link = (Link){.join.type = REQUEST_JOIN};
    if (snprintf(link->join.zone, NAME_SIZE, "%s", zone) >= NAME_SIZE)
        return end(link, "the zone's name is too long");
    if (!(link->replica = ronda_replica_new(NULL, &link->error)))
        return end(link, link->error.message);
    /* The client of a server on this machine need not be reachable from any other. */
    bool is_local = ENET_NET_TO_HOST_32(server.host) >> 24 == LOOPBACK_NETWORK;
    link->host = enet_host_create(is_local ? &(ENetAddress){server.host} : NULL, 1, 1, 0, 0);
    link->peer = link->host ? enet_host_connect(link->host, &server, 1, PROTOCOL_VERSION) : NULL;
    return link->peer || end(link, "cannot open a socket");
}

static void send_request(Link *link, const Request *request) {
    uint8_t bytes[REQUEST_LIMIT];
    size_t size = request_write(request, bytes);
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
    if (packet && enet_peer_send(link->peer, 0, packet) != 0)
        enet_packet_destroy(packet);
}

static void receive(Link *link, const ENetPacket *packet) {
    if (*link->player) {
        if (!ronda_replica_receive(link->replica, packet->data, packet->dataLength, &link->error))
            end(link, link->error.message);
    } else if (packet->dataLength && packet->dataLength < NAME_SIZE) {
        memcpy(link->player, packet->data, packet->dataLength);
    } else {
        end(link, farewell_text(FAREWELL_MALFORMED));
    }
}

bool link_poll(Link *link) {
    for (ENetEvent event; !link->ending && enet_host_service(link->host, &event, 0) > 0;) {
        if (event.type == ENET_EVENT_TYPE_CONNECT)
            send_request(link, &link->join);
        else if (event.type == ENET_EVENT_TYPE_RECEIVE)
            receive(link, event.packet);
        else
            end(link, farewell_text(event.data));
        enet_packet_destroy(event.packet);
    }
    return !link->ending;
}

/* Rounding toward zero keeps a step within the full one. */
void link_ask(Link *link, RequestType type, RondaVector vector) {
    double scale = FULL_STEP / fmax(hypot(vector.x, vector.y), 1);
    if (*link->player && !link->ending)
        send_request(link, &(Request){type, .x = (int)(vector.x * scale), (int)(vector.y * scale)});
}

bool link_find_player(const Link *link, RondaActor *actor) {
    actor->size = sizeof *actor;
    for (int32_t i = 0; ronda_replica_actor(link->replica, i, actor); i++)
        if (actor->kind == RONDA_ACTOR_PLAYER && strcmp(actor->name, link->player) == 0)
            return true;
    return false;
}

/* The farewell is sent once. If it is lost, the server soon misses the client anyway. */
void link_close(Link *link) {
    if (link->peer)
        enet_peer_disconnect_now(link->peer, FAREWELL_LEFT);
    if (link->host)
        enet_host_destroy(link->host);
    ronda_replica_free(link->replica);
}
