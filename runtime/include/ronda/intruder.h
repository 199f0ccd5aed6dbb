/* The level's intruder as the editor and the web page play it, for a game with no physics of its
 * own. The world keeps nothing of this: hold the state, and tell the world where it has got to.
 *
 *     RondaIntruder hero = {.size = sizeof hero};
 *     ronda_world_steer(world, &hero, &controls, &hero);    // In each tick, and then a "move".
 */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What its player holds down. */
typedef struct RondaControls {
    size_t size;
    RondaVector way; /* A length of 1 or more is full speed. From the side, y climbs and dives. */
    bool crouch;
    bool jump;  /* From the side; and among models, where the navmesh has a jump or a drop. */
    bool cross; /* It takes a gap link, or such a jump, that it stands at an end of. */
} RondaControls;

/* All zeros, but for its size, is one that has yet to come in. */
typedef struct RondaIntruder {
    size_t size;
    bool present;
    RondaVector position;
    const char *layer; /* NULL or "" is the base layer. */
    double z;          /* Of its feet. */
    bool at_gap;       /* It could cross one from here. */
    bool airborne;
    bool lost;        /* It has fallen out of the level, and moves no more. */
    double fall;      /* Units a second, downward. */
    int32_t crossing; /* The ticks that are left of a gap link. */
    RondaPoint landing;
    const char *landing_layer; /* NULL or "" is the base layer. */
} RondaIntruder;

/* Where the intruder is a tick later, or at the level's start if it has yet to come in. It moves as
 * in ronda_world_slide, and also climbs, falls, jumps and crosses gaps. `next` may be `now`. False
 * for an unknown layer, for a number out of range, and for coming into a level with no intruder. */
RONDA_API bool ronda_world_steer(const RondaWorld *world, const RondaIntruder *now,
                                 const RondaControls *controls, RondaIntruder *next);

/* Where a thing lands that the intruder throws from its feet at one point toward another: there, or
 * as near as its range and the walls allow. Tell the world of the noise. */
RONDA_API RondaPoint ronda_world_throw(const RondaWorld *world, const char *layer, RondaPoint from,
                                       RondaPoint toward);

#ifdef __cplusplus
}
#endif
