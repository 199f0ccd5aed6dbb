/* The server's one thread on the network: it admits clients, opens and closes their zones, and
 * carries messages between the two. ENet is not made for more threads than that. */
#pragma once

#include <enet/enet.h>

typedef struct Lobby Lobby;

/* Serves the levels in a folder. Port 0 takes any free one. NULL if it cannot listen there. */
Lobby *lobby_open(ENetAddress address, const char *folder);
int lobby_port(const Lobby *lobby);

/* Does what there is to do, waiting a few milliseconds at most. */
void lobby_serve(Lobby *lobby);

/* Takes leave of every client, and frees every zone. */
void lobby_close(Lobby *lobby);
