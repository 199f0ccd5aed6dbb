/* The server's one thread on the network. */
#include "lobby.h"

#include "guard.h"
#include "zone.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    CLIENT_LIMIT = 512,
    WAIT_MILLISECONDS = 5,
    EVENTS_A_ROUND = 4096,   /* So that a flood cannot keep the zones' packets waiting. */
    BACKLOG_LIMIT = 600,     /* Packets that a client has yet to take: half a minute's. */
    PACKET_LIMIT = 4 << 20,  /* ENet has one limit for both directions, and welcomes are large. */
    WAITING_LIMIT = 1 << 16, /* Past this much from one client, ENet holds no more of its. */
};

/* A zone, and what the lobby knows of it. One with no guests is closing. */
typedef struct Room {
    struct Room *next;
    Zone *zone;
    char name[NAME_SIZE];
    struct Client *guests;
} Room;

typedef struct Client {
    ENetPeer *peer; /* NULL for a free place. */
    uint64_t ticket;
    Guard guard;
    Room *room;
    struct Client *next_guest;
    int seat;
    bool greeted;
    int backlog;
} Client;

struct Lobby {
    ENetHost *host;
    const char *folder;
    uint64_t tickets;
    Room *rooms;
    Client clients[CLIENT_LIMIT]; /* In the order of the host's peers. */
};

static void leave_room(Client *client) {
    Room *room = client->room;
    Client **link = &room->guests;
    while (*link != client)
        link = &(*link)->next_guest;
    *link = client->next_guest;
    zone_leave(room->zone, client->seat);
    if (!room->guests)
        zone_close(room->zone);
}

/* ENet discards what is queued each way, and does nothing for a peer that has already gone. */
static void drop(Client *client, Farewell farewell) {
    printf("client %llu: %s\n", (unsigned long long)client->ticket, farewell_text(farewell));
    enet_peer_disconnect(client->peer, farewell);
    if (client->room)
        leave_room(client);
    client->peer = NULL;
}

static Room *find_room(Lobby *lobby, const char *name) {
    for (Room *room = lobby->rooms; room; room = room->next)
        if (room->guests && strcmp(room->name, name) == 0)
            return room;
    Room *room = calloc(1, sizeof *room);
    if (!room || !(room->zone = zone_open((ZonePlan){lobby->folder, name, .replay_ticks = -1}))) {
        free(room);
        return NULL;
    }
    snprintf(room->name, sizeof room->name, "%s", name);
    room->next = lobby->rooms;
    return lobby->rooms = room;
}

static void join(Lobby *lobby, Client *client, const char *name) {
    Room *room = find_room(lobby, name);
    client->seat = room ? zone_enter(room->zone, client->ticket) : -1;
    if (client->seat < 0) {
        drop(client, room ? FAREWELL_ZONE_FULL : FAREWELL_NO_ZONE);
        return;
    }
    client->room = room;
    client->next_guest = room->guests;
    room->guests = client;
}

static void hear(Lobby *lobby, Client *client, const ENetPacket *packet) {
    Request request;
    Farewell farewell;
    if (!guard_admit(&client->guard, seconds_now(), packet->data, packet->dataLength, &request,
                     &farewell))
        drop(client, farewell);
    else if (request.type == REQUEST_JOIN)
        join(lobby, client, request.zone);
    else
        zone_ask(client->room->zone, client->seat, &request);
}

static void handle(Lobby *lobby, const ENetEvent *event) {
    Client *client = &lobby->clients[event->peer - lobby->host->peers];
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        *client = (Client){event->peer, ++lobby->tickets, guard_new(seconds_now())};
        if (event->data != PROTOCOL_VERSION)
            drop(client, FAREWELL_VERSION);
    } else if (client->peer && event->type == ENET_EVENT_TYPE_RECEIVE) {
        hear(lobby, client, event->packet);
    } else if (client->peer) {
        drop(client, event->data == FAREWELL_LEFT ? FAREWELL_LEFT : FAREWELL_LOST);
    }
    enet_packet_destroy(event->packet);
}

static void on_packet_freed(ENetPacket *packet) {
    Client *client = packet->userData;
    client->backlog--;
}

/* ENet frees a reliable packet once it is acknowledged, which gives the count of those that are
 * not. One that it refuses stays ours to free. */
static void deliver(Client *client, const Parcel *parcel) {
    ENetPacket *packet = enet_packet_create(parcel->bytes, parcel->size, ENET_PACKET_FLAG_RELIABLE);
    if (!packet || enet_peer_send(client->peer, 0, packet) != 0) {
        enet_packet_destroy(packet);
        drop(client, parcel->size > PACKET_LIMIT ? FAREWELL_NO_ZONE : FAREWELL_LOST);
        return;
    }
    packet->userData = client;
    packet->freeCallback = on_packet_freed;
    client->greeted = true;
    if (++client->backlog > BACKLOG_LIMIT)
        drop(client, FAREWELL_BEHIND);
}

static void empty_outbox(Room *room) {
    for (Parcel *parcel = zone_collect(room->zone), *next; parcel; parcel = next) {
        for (Client *guest = room->guests; guest; guest = guest->next_guest)
            if (parcel->ticket == EVERYONE ? guest->greeted : parcel->ticket == guest->ticket)
                deliver(guest, parcel);
        next = parcel->next;
        free(parcel);
    }
}

static void remove_room(Room **link, Farewell farewell) {
    Room *room = *link;
    while (room->guests)
        drop(room->guests, farewell);
    zone_free(room->zone);
    *link = room->next;
    free(room);
}

/* Each call of enet_host_service goes through every peer, so waking for each datagram would cost
 * more than the zones do. It fails for a datagram that is too long, which anyone can send: that is
 * no reason to stop. */
static void listen_awhile(Lobby *lobby) {
    nanosleep(&(struct timespec){.tv_nsec = WAIT_MILLISECONDS * 1000000L}, NULL);
    ENetEvent event;
    for (int i = 0, found = 1; found && i < EVENTS_A_ROUND; i++)
        if ((found = enet_host_service(lobby->host, &event, 0)) > 0)
            handle(lobby, &event);
}

void lobby_serve(Lobby *lobby) {
    listen_awhile(lobby);
    for (Room **link = &lobby->rooms; *link;) {
        empty_outbox(*link);
        if (zone_has_ended((*link)->zone))
            remove_room(link, FAREWELL_NO_ZONE);
        else
            link = &(*link)->next;
    }
    double now = seconds_now();
    for (Client *client = lobby->clients; client < lobby->clients + CLIENT_LIMIT; client++)
        if (client->peer && now - client->guard.heard > PATIENCE)
            drop(client, FAREWELL_SILENT);
    enet_host_flush(lobby->host);
}

Lobby *lobby_open(ENetAddress address, const char *folder) {
    Lobby *lobby = calloc(1, sizeof *lobby);
    if (!lobby || !(lobby->host = enet_host_create(&address, CLIENT_LIMIT, 1, 0, 0))) {
        free(lobby);
        return NULL;
    }
    lobby->folder = folder;
    lobby->host->maximumPacketSize = PACKET_LIMIT;
    lobby->host->maximumWaitingData = WAITING_LIMIT;
    return lobby;
}

int lobby_port(const Lobby *lobby) {
    return lobby->host->address.port;
}

void lobby_close(Lobby *lobby) {
    for (Client *client = lobby->clients; client < lobby->clients + CLIENT_LIMIT; client++)
        if (client->peer)
            drop(client, FAREWELL_CLOSING);
    enet_host_flush(lobby->host);
    while (lobby->rooms)
        remove_room(&lobby->rooms, FAREWELL_CLOSING);
    enet_host_destroy(lobby->host);
    free(lobby);
}
