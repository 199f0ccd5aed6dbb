/* The field of play beside the enemies: walls to move and look against, doors, players,
 * structures, waves, and what is flying or burning.
 * A `layer` of NULL or "" is the base layer. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether the world's level lists a layer of this name, or has anything on it. */
RONDA_API bool ronda_world_has_layer(const RondaWorld *world, const char *layer);

/* These four return `from` if they are refused: see ronda_world_take_error. */

/* Where a disc ends up that tries to move from one point to another, sliding along walls, shut
 * doors, obstacles, living enemies and the level's stated bounds. For games with no physics of
 * their own. */
RONDA_API RondaVector ronda_world_slide(const RondaWorld *world, const char *layer,
                                        RondaVector from, RondaVector to, double radius);

/* The same for a player on foot, who starts on the floor at or under `from` and takes slopes and
 * stairs, but no drop among models. The result's z is the height of its feet. */
RONDA_API RondaPoint ronda_world_slide_3d(const RondaWorld *world, const char *layer,
                                          RondaPoint from, RondaVector to, double radius);

/* How far a look from one point toward another gets: `to` itself if nothing is in the way. It
 * heeds walls whatever their height. Among models it runs over the ground, at a player's waist. */
RONDA_API RondaVector ronda_world_look(const RondaWorld *world, const char *layer, RondaVector from,
                                       RondaVector to);

/* The same along exactly this line in space. */
RONDA_API RondaPoint ronda_world_look_3d(const RondaWorld *world, const char *layer,
                                         RondaPoint from, RondaPoint to);

/* Whether a <door> of the level stands open, if only for an enemy to pass, or a <wall> has been
 * taken away. */
RONDA_API bool ronda_world_door_is_open(const RondaWorld *world, const RondaElement *door);

/* Whether a <lamp> of the level is lit. */
RONDA_API bool ronda_world_lamp_is_lit(const RondaWorld *world, const RondaElement *lamp);

/* The light, from 0 to 1, on a player who stands with its feet at a point. It is 0 if the
 * question is refused. */
RONDA_API double ronda_world_light(const RondaWorld *world, const char *layer, RondaPoint feet);

/* The kinds of thing below are read one at a time: set `size`, and count up from 0 until
 * the function returns false. */

typedef struct RondaPlayer {
    size_t size;
    const char *name;
    const char *layer;
    RondaVector position;
    double z;      /* Of its feet. */
    double health; /* At 0 it is dead, and enemies leave it be. */
    bool present;  /* False once it has left. A newcomer may then take its index. */
    double height;
    double light;    /* On it, from 0 to 1. */
    double loudness; /* The radius of its footstep in the last tick; 0 if it made none. */
    bool crouching;
    bool hidden; /* It is in a hiding place, and was not seen going in. */
} RondaPlayer;

RONDA_API bool ronda_world_player(const RondaWorld *world, int32_t index, RondaPlayer *player);

/* A thing to defend, in the level's order. */
typedef struct RondaStructure {
    size_t size;
    const char *name; /* Its id. */
    const char *layer;
    RondaVector position;
    double radius;
    double health; /* At 0 it has fallen, for good. */
    double full_health;
    double z;
} RondaStructure;

RONDA_API bool ronda_world_structure(const RondaWorld *world, int32_t index,
                                     RondaStructure *structure);

/* In the level's order. */
typedef struct RondaWave {
    size_t size;
    const RondaElement *element;
    int64_t begins;  /* The tick, past or to come; -1 until its cue. */
    int64_t cleared; /* The tick; -1 until then. */
    int32_t to_come;
    int32_t alive;
} RondaWave;

RONDA_API bool ronda_world_wave(const RondaWorld *world, int32_t index, RondaWave *wave);

typedef struct RondaMissile {
    size_t size;
    const RondaElement *weapon; /* NULL for a player's. */
    const char *layer;
    RondaVector position;
    RondaVector velocity; /* Units a second. */
    double z;
    double velocity_z;
} RondaMissile;

RONDA_API bool ronda_world_missile(const RondaWorld *world, int32_t index, RondaMissile *missile);

/* A grenade that has yet to go off, or ground that stays dangerous. */
typedef struct RondaHazard {
    size_t size;
    const char *layer;
    RondaVector position;
    double radius;
    int64_t ticks_left;
    bool grenade;
    double z;
} RondaHazard;

RONDA_API bool ronda_world_hazard(const RondaWorld *world, int32_t index, RondaHazard *hazard);

#ifdef __cplusplus
}
#endif
