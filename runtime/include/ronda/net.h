/* Showing a world on other machines, which run no AI. A server's broadcast turns ticks into
 * packets, and a client's replica turns packets into actors to draw:
 *
 *     ronda_world_step(world);
 *     ronda_broadcast_note(broadcast, NULL);
 *     const void *packet = ronda_broadcast_take(broadcast, &size);
 *     ...
 *     ronda_replica_receive(replica, packet, size, NULL);
 *     ronda_replica_advance(replica, frame_seconds, NULL);
 *     for (int i = 0; ronda_replica_actor(replica, i, &actor); i++)
 *         draw(&actor);
 *
 * The game carries the packets, by any means that delivers them all, whole and in order.
 * One thread at a time may use a broadcast with its world, or a replica. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first byte of every packet. A replica refuses any other. */
#define RONDA_PACKET_VERSION 3

typedef struct RondaBroadcast RondaBroadcast;
typedef struct RondaReplica RondaReplica;

/* Start from `{.size = sizeof(RondaBroadcastOptions)}`: a field left at zero takes its default.
 * Wider tolerances cost less traffic off the rails. */
typedef struct RondaBroadcastOptions {
    size_t size;
    double tolerance;        /* How far off a replica may be: 1/64 m, and at least 1/256 m. */
    double facing_tolerance; /* In degrees: 4, and at least 0.125. */
} RondaBroadcastOptions;

/* Starts from the world as it stands, and uses its allocator. The world must outlive it.
 * `options` may be NULL. Returns NULL on failure. */
RONDA_API RondaBroadcast *ronda_broadcast_new(const RondaWorld *world,
                                              const RondaBroadcastOptions *options,
                                              RondaError *error);

/* Does nothing with NULL. */
RONDA_API void ronda_broadcast_free(RondaBroadcast *broadcast);

/* Call it after every step or advance. To replicas a seek or a restore is only a leap of the
 * actors. It allocates only for more than it has ever had room for. Once out of memory, a broadcast
 * fails from then on. */
RONDA_API bool ronda_broadcast_note(RondaBroadcast *broadcast, RondaError *error);

/* These two return a packet that lasts until the broadcast's next call; NULL if out of memory. */

/* For every replica: the ticks noted since the last take. */
RONDA_API const void *ronda_broadcast_take(RondaBroadcast *broadcast, size_t *size);

/* For one that joins, at any time: all that it needs before the next take. */
RONDA_API const void *ronda_broadcast_welcome(RondaBroadcast *broadcast, size_t *size);

/* Start from `{.size = sizeof(RondaReplicaOptions)}`: a field left at zero takes its default. */
typedef struct RondaReplicaOptions {
    size_t size;
    RondaAllocator allocator;
    double delay; /* Seconds to keep in hand against late packets: 0.1, and at most 10. */
} RondaReplicaOptions;

typedef enum RondaActorKind {
    RONDA_ACTOR_NONE, /* A vacant place. */
    RONDA_ACTOR_ENEMY,
    RONDA_ACTOR_PLAYER,
    RONDA_ACTOR_STRUCTURE,
    RONDA_ACTOR_DOOR, /* There for as long as it is shut. The level has its shape. */
    RONDA_ACTOR_MISSILE,
    RONDA_ACTOR_GRENADE,
    RONDA_ACTOR_HAZARD,
    RONDA_ACTOR_LAMP,   /* There for as long as it is lit. */
    RONDA_ACTOR_BREACH, /* There for as long as the wall with its name is taken away. */
} RondaActorKind;

/* One thing to draw. The replica fills in as much as `size` has room for. Its strings are never
 * NULL, and last until the replica next changes. */
typedef struct RondaActor {
    size_t size;
    RondaActorKind kind;
    uint32_t generation; /* Tells it from others that had its index in this replica. */
    const char *name;    /* Its id, or a player's name. */
    const char *type;    /* The id of an enemy's type, or of a missile's weapon. */
    const char *layer;
    RondaVector position;
    double z;      /* Of its feet; for a missile, its own. */
    double facing; /* Of an enemy or a missile. */
    double radius;
    double health;    /* A share of its full health, rounded up to a hundredth. */
    RondaState state; /* All but enemies are idle or dead. */
    int32_t phase;    /* How many boss phases have begun. */
    bool moving;
    RondaGait gait; /* All but enemies stand or walk. */
    bool winding_up;
    bool crouching; /* This and the next are a player's. */
    bool hidden;
    bool wary; /* An enemy that has lately found evidence. */
} RondaActor;

/* An empty one, which awaits a welcome. `options` may be NULL. Returns NULL on failure. */
RONDA_API RondaReplica *ronda_replica_new(const RondaReplicaOptions *options, RondaError *error);

/* Does nothing with NULL. */
RONDA_API void ronda_replica_free(RondaReplica *replica);

/* Keeps a packet until its ticks are shown. A welcome starts the replica afresh, and ticks that it
 * already has are passed over. False, with nothing changed, for a packet that is damaged, of
 * another version, or ahead of one that has not come. */
RONDA_API bool ronda_replica_receive(RondaReplica *replica, const void *bytes, size_t size,
                                     RondaError *error);

/* Call it once a frame, with the frame's length. It runs a little fast or slow to keep its delay,
 * leaps when over a second behind, and waits at the newest tick. Out of memory, it fails, and the
 * replica awaits a welcome. */
RONDA_API bool ronda_replica_advance(RondaReplica *replica, double seconds, RondaError *error);

/* The same for a game with its own clock. It goes neither back nor past the newest tick. */
RONDA_API bool ronda_replica_show(RondaReplica *replica, double tick, RondaError *error);

/* The moment that it shows, which may be between two ticks, and the newest tick received. Both are
 * -1 before a welcome. */
RONDA_API double ronda_replica_tick(const RondaReplica *replica);
RONDA_API int64_t ronda_replica_newest_tick(const RondaReplica *replica);

/* Set `actor->size`, and count up from 0 until it returns false. An actor keeps its index. */
RONDA_API bool ronda_replica_actor(const RondaReplica *replica, int32_t index, RondaActor *actor);

#ifdef __cplusplus
}
#endif
