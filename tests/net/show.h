/* A world, its broadcast and one replica, joined by nothing that can lose a packet. */
#pragma once

#include "support/test.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RondaBroadcast, ronda_broadcast_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RondaReplica, ronda_replica_free)

typedef struct Show {
    RondaLevel *level;
    RondaWorld *world;
    RondaBroadcast *broadcast;
    RondaReplica *replica;
    const void *packet; /* The last one taken. */
    size_t size;
} Show;

/* Takes the level, and bakes its navmeshes. */
Show show_of(RondaLevel *level);
void show_clear(Show *show);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Show, show_clear)

RondaReplica *show_join(const Show *show);

/* Steps, and sends the ticks as one packet. Returns the bytes of its messages, less the ticks'
 * ends. */
size_t show_send(Show *show, int ticks);

/* Requires that the replica, at its newest tick, is within the default tolerances of the world. */
void require_faithful(const Show *show, RondaReplica *replica);

/* Which must be there. */
RondaActor actor_named(const RondaReplica *replica, const char *name);
