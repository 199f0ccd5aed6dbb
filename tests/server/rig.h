/* The example server, started on a free port of the loopback with the test's folder as its own,
 * and clients of it. */
#pragma once

#include "examples/program.h"
#include "server/link.h"

/* Its guards never meet a player, and what the players do changes nothing for them. */
#define QUIET_LEVEL                                                                                \
    "<level version='1'><nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"                   \
    "<node id='b' x='90' y='0' next='a'/></nodes><intruder x='5000' y='0' speed='120'/></level>"

typedef struct Rig {
    GSubprocess *process;
    GDataInputStream *log;
    ENetAddress address;
    Link links[4];
    int link_count;
    void (*pump)(void *); /* Called whenever the links are polled. */
    void *pumped;
} Rig;

Rig rig_start(void);

/* Requires that the server ends well. */
void rig_stop(Rig *rig);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, rig_stop)

/* Reads the server's output up to a line with this in it. */
void rig_await_line(Rig *rig, const char *part);

Link *rig_connect(Rig *rig, ENetAddress address, const char *zone);

/* Connects, and waits until the player is there. */
Link *rig_join(Rig *rig, const char *zone);

/* Waits a moment, then polls every link and has its replica show the newest tick. */
void rig_turn(Rig *rig);

#define rig_until(rig, condition)                                                                  \
    for (double end = seconds_now() + 60; !(condition); rig_turn(rig))                             \
    require(seconds_now() < end, "a minute has passed without %s", #condition)

/* Waits for some more ticks to reach a link. */
void rig_play(Rig *rig, Link *link, int ticks);

int count_actors(const Link *link, RondaActorKind kind);
