/* A client's connection to one zone, and its replica of that zone. */
#pragma once

#include "protocol.h"

#include <enet/enet.h>

typedef struct Link {
    ENetHost *host;
    ENetPeer *peer;
    Request join;
    RondaReplica *replica;
    char player[NAME_SIZE]; /* Its own actor's name; empty until the server has said. */
    const char *ending;     /* Why it is over; NULL until then. */
    RondaError error;
} Link;

/* Starts to connect. Call link_close even if that fails. */
bool link_open(Link *link, ENetAddress server, const char *zone);

/* Sends what has been asked, and gives the replica what has come. False once it is over. */
bool link_poll(Link *link);

/* Does nothing before the server's greeting. The vector is cut down to a length of 1. A client must
 * send a step now and then, if only of zeros. */
void link_ask(Link *link, RequestType type, RondaVector vector);

/* The actor of its own player. False while there is none. */
bool link_find_player(const Link *link, RondaActor *actor);

void link_close(Link *link);
