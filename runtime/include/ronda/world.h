/* A level in play: step it, then read where the enemies are and what happened.
 *
 * The same level and the same calls give the same bits on every platform. One thread at a time
 * may use a world; different worlds share nothing that changes. */
#pragma once

#include "level.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The last tick that a world can reach, some half a million years in. */
#define RONDA_LAST_TICK INT64_C(1000000000000000)

typedef struct RondaWorld RondaWorld;

/* Start from `{.size = sizeof(RondaWorldOptions)}`: a field left at zero takes its default. */
typedef struct RondaWorldOptions {
    size_t size;
    uint64_t seed; /* For the world's dice. */
} RondaWorldOptions;

/* Names one enemy for as long as it exists. All zeros names none. */
typedef struct RondaEnemy {
    int32_t index;       /* Its place in the arrays of RondaEnemies. */
    uint32_t generation; /* Tells it from others that had that place before. */
} RondaEnemy;

typedef enum RondaState {
    RONDA_STATE_IDLE,
    RONDA_STATE_PATROL, /* On the rails, walking or waiting. */
    RONDA_STATE_CHASE,
    RONDA_STATE_ATTACK,
    RONDA_STATE_SEARCH,
    RONDA_STATE_FLEE,
    RONDA_STATE_RETURN,
    RONDA_STATE_STAGGER,
    RONDA_STATE_DEAD,
} RondaState;

/* Every enemy, as parallel arrays. The world owns this; later versions add fields at the end. */
typedef struct RondaEnemies {
    int32_t count;
    const RondaEnemy *handles;
    const RondaVector *positions;
    const double *facings; /* Degrees, from 0 up to 360. */
    const uint8_t *states; /* Each a RondaState. */
} RondaEnemies;

/* Later versions add types: pass over those that you do not know. */
typedef enum RondaEventType {
    RONDA_EVENT_ARRIVE, /* The enemy has reached `element`, a node. */
    RONDA_EVENT_DEPART, /* The enemy's wait at `element` is over. */
} RondaEventType;

typedef struct RondaEvent {
    RondaEventType type;
    RondaEnemy enemy;
    const RondaElement *element;
} RondaEvent;

/* Where an enemy is in its timetable. The world fills in as much as `size` has room for. */
typedef struct RondaPatrol {
    size_t size;
    const RondaElement *node; /* The node that it stands on, or last left. */
    bool waiting;             /* Standing on the node, rather than walking on from it. */
    int64_t elapsed;          /* Ticks of this wait or walk so far. */
    int64_t duration;         /* Ticks in all; 0 at a post or dead end, which it never leaves. */
    int64_t lap;              /* Ticks once round its cycle; 0 if the route has none. */
} RondaPatrol;

/* Puts an enemy on each spawn node. The level must outlive the world. An unfinished level plays
 * too: an enemy stops at a dead end. `options` may be NULL. Returns NULL on failure. */
RONDA_API RondaWorld *ronda_world_new(const RondaLevel *level, const RondaWorldOptions *options,
                                      RondaError *error);

/* Does nothing with NULL. */
RONDA_API void ronda_world_free(RondaWorld *world);

/* Runs the next tick. The first call runs tick 0, in which nobody moves. Never allocates. */
RONDA_API void ronda_world_step(RondaWorld *world);

/* Makes the world what stepping a new one through `tick` would, that tick's events included,
 * forward or back and however far. Returns false for a tick outside 0 to RONDA_LAST_TICK. */
RONDA_API bool ronda_world_seek(RondaWorld *world, int64_t tick);

/* The tick that ran last: -1 before the first step. */
RONDA_API int64_t ronda_world_tick(const RondaWorld *world);

/* The enemies as the last tick left them. Valid until the next step or seek. */
RONDA_API const RondaEnemies *ronda_world_enemies(const RondaWorld *world);

/* What happened in the last tick, with their number in `count`. Valid until the next step. */
RONDA_API const RondaEvent *ronda_world_events(const RondaWorld *world, int32_t *count);

/* A digest of the world's state, to tell whether two machines agree. */
RONDA_API uint64_t ronda_world_hash(const RondaWorld *world);

/* The functions below return NULL, NaN or false for a handle that names no enemy. */

/* Its spawn node's id, with "#2", "#3" and so on for further enemies. Lives as the world does. */
RONDA_API const char *ronda_enemy_id(const RondaWorld *world, RondaEnemy enemy);

/* The node that it came from, and its enemy type (NULL if it has none). */
RONDA_API const RondaElement *ronda_enemy_spawn(const RondaWorld *world, RondaEnemy enemy);
RONDA_API const RondaElement *ronda_enemy_type(const RondaWorld *world, RondaEnemy enemy);

/* A setting such as "radius": the first stated by its spawn node, its type or the level's
 * defaults, or else the built-in value. */
RONDA_API double ronda_enemy_setting(const RondaWorld *world, RondaEnemy enemy, const char *name);

/* The name of the layer that it is on; "" for the base layer. */
RONDA_API const char *ronda_enemy_layer(const RondaWorld *world, RondaEnemy enemy);

/* Set `patrol->size` first. */
RONDA_API bool ronda_enemy_patrol(const RondaWorld *world, RondaEnemy enemy, RondaPatrol *patrol);

/* The names that the command line prints, such as "patrol" and "arrive". */
RONDA_API const char *ronda_state_name(RondaState state);
RONDA_API const char *ronda_event_name(RondaEventType type);

#ifdef __cplusplus
}
#endif
