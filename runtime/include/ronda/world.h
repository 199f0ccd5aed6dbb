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

/* One of the parts that a step has cut some work into. */
typedef void (*RondaJob)(void *work, int32_t part);

/* Calls `job(work, part)` once for each part from 0 up to `parts`, on any threads and in any order,
 * and returns when all are done. */
typedef void (*RondaShare)(void *context, RondaJob job, void *work, int32_t parts);

/* Threads that a game lends to a world, for large crowds. They change nothing but the time. */
typedef struct RondaWorkers {
    RondaShare share;
    void *context;
} RondaWorkers;

/* Start from `{.size = sizeof(RondaWorldOptions)}`: a field left at zero takes its default. */
typedef struct RondaWorldOptions {
    size_t size;
    uint64_t seed; /* For the world's dice. */
    RondaWorkers workers;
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

/* Why a state changed. Later versions add reasons. */
typedef enum RondaReason {
    RONDA_REASON_START,          /* It has not changed yet. */
    RONDA_REASON_DELAY_OVER,     /* To patrol: its `start-delay` has passed. */
    RONDA_REASON_SIGNAL,         /* To patrol: its `wake-on` signal has come. */
    RONDA_REASON_NOTICED,        /* To chase: it has noticed a hostile that it can get at. */
    RONDA_REASON_NOISE,          /* To search: it has heard something. */
    RONDA_REASON_CALL,           /* To search: an ally has called it. */
    RONDA_REASON_WOUND,          /* To search: it has been hurt by someone unseen. */
    RONDA_REASON_IN_REACH,       /* To attack: its target is in view and in range. */
    RONDA_REASON_OUT_OF_REACH,   /* To chase: its target no longer is. */
    RONDA_REASON_LOST,           /* To search: its `memory` of the target has run out. */
    RONDA_REASON_LEASH,          /* To return: its target is past its `leash-radius`. */
    RONDA_REASON_UNREACHABLE,    /* To return: it has no path to its target, and sees no other. */
    RONDA_REASON_SEARCH_OVER,    /* To return: its stages or its `search-time` have run out. */
    RONDA_REASON_BACK,           /* To patrol, or idle for a minion: it is where it left off. */
    RONDA_REASON_ORDER,          /* To return: it has been sent to a node or a route. */
    RONDA_REASON_COWARD,         /* To flee: it is a `coward`. */
    RONDA_REASON_BADLY_HURT,     /* To flee: its health is under `flee-below`. */
    RONDA_REASON_UNARMED,        /* To flee: it has no ammunition left. */
    RONDA_REASON_RALLIED,        /* To chase: it no longer has a reason to flee. */
    RONDA_REASON_SAFE,           /* To return: it has got clear of its pursuer. */
    RONDA_REASON_TARGET_GONE,    /* To return: its last target has died or left. */
    RONDA_REASON_THREAT_DECAYED, /* To return: its threat table is empty. */
    RONDA_REASON_HEAVY_HIT,      /* To stagger: one hit has dealt `stagger-at` or more. */
    RONDA_REASON_RECOVERED,      /* To its former state: the stagger is over. */
    RONDA_REASON_NO_HEALTH,      /* To dead. */
    RONDA_REASON_DANGER,         /* To return: a danger has driven it off its route. */
    RONDA_REASON_LED_OFF,        /* To return: a tree or the game has moved it off its route. */
    RONDA_REASON_AIR,            /* To return: it has left its route to breathe. */
    RONDA_REASON_TREE,           /* To chase or flee: its behaviour tree says so. */
    RONDA_REASON_EVIDENCE,       /* To search: it has seen a body, or a door left open. */
} RondaReason;

/* How an enemy is getting about. It climbs, swims or flies even while it keeps still. */
typedef enum RondaGait {
    RONDA_GAIT_STANDING, /* The dead too, once they are down. */
    RONDA_GAIT_WALKING,
    RONDA_GAIT_CLIMBING, /* On a ladder. */
    RONDA_GAIT_JUMPING,  /* In a jump, a hop or a fall, thrown, or crossing a gap. */
    RONDA_GAIT_SWIMMING, /* A swimmer, in water. */
    RONDA_GAIT_FLYING,   /* A living flyer. */
} RondaGait;

/* Every enemy, as parallel arrays. The world owns this; later versions add fields at the end.
 * The dead stay where they fell. One that has despawned leaves a place with a handle of zeros
 * and the state "dead", until a newcomer takes it. */
typedef struct RondaEnemies {
    int32_t count;
    const RondaEnemy *handles;
    const RondaVector *positions;
    const double *facings; /* Degrees, from 0 up to 360. */
    const uint8_t *states; /* Each a RondaState. */
    const double *heights; /* Of their undersides, seen from the top; all 0 in a side view. */
    const RondaVector *velocities; /* Units a second. The dead have none. */
    const double *healths;
    const uint8_t *gaits; /* Each a RondaGait. */
    /* Where to draw it in this frame. After a plain step, these three are as the tick left them. */
    const RondaVector *blended_positions;
    const double *blended_facings;
    const double *blended_heights;
} RondaEnemies;

/* Each says which fields of the event it uses. Later versions add types: pass over those that you
 * do not know. */
typedef enum RondaEventType {
    RONDA_EVENT_ARRIVE,  /* `enemy` has reached the node `element`. */
    RONDA_EVENT_DEPART,  /* Its wait at `element` is over. */
    RONDA_EVENT_STATE,   /* It has gone `from` one state `to` another, for a `reason`. */
    RONDA_EVENT_TARGET,  /* It is now after `name`, or nobody if that is NULL. */
    RONDA_EVENT_SPAWN,   /* It has come into the world at `position`, with the id `name`. */
    RONDA_EVENT_DESPAWN, /* It has left the world. Its handle is stale; its id was `name`. */
    RONDA_EVENT_SHOT,    /* It has fired the weapon `element` toward `position`. */
    RONDA_EVENT_HIT,     /* It has dealt `amount` of damage to `name`. */
    RONDA_EVENT_PHASE,   /* It has begun the phase `element`; `amount` counts them from 1. */
    RONDA_EVENT_ENRAGE,  /* Its fight has lasted too long. */
    RONDA_EVENT_HURT,    /* `name` has lost `amount`, `by` someone, other than to an enemy's hit. */
    RONDA_EVENT_BLAST,   /* Of radius `amount`, at `position` on layer `name`: NULL is the base. */
    RONDA_EVENT_SIGNAL,  /* The signal `name` has been sent: by `enemy`, if by its tree. */
    RONDA_EVENT_DOOR,    /* The door `element` has opened (`amount` is 1) or shut (0). */
    RONDA_EVENT_GOAL,    /* The player `name` is the first to reach the goal `element`. */
    RONDA_EVENT_FALL,    /* The structure `element`, called `name`, has been destroyed. */
    RONDA_EVENT_WAVE,    /* The wave `element` has begun; `amount` counts them from 1. */
    RONDA_EVENT_CLEAR,   /* All of the wave `element` have come and died; `amount` is as above. */
    RONDA_EVENT_LANE,    /* It has come onto the lane `name` of a side view, at `position`. */
    RONDA_EVENT_WIND_UP, /* In `amount` seconds its weapon `element` strikes at `name`. */
    RONDA_EVENT_TAKE_OFF, /* It has left the ground, and is at `position`. */
    RONDA_EVENT_LAND,     /* It has come down at `position`. */
    RONDA_EVENT_DEATH, /* The enemy or player `name` has been killed at `position`, `by` someone. */
    RONDA_EVENT_LAMP,  /* The lamp `element` has been lit (`amount` is 1) or put out (0). */
} RondaEventType;

/* Games read these as an array, so the struct's size never changes: a new field takes the place of
 * the first spare of its kind. What a type of event does not use is zero or NULL. */
typedef struct RondaEvent {
    RondaEventType type;
    RondaEnemy enemy; /* All zeros where none is concerned. */
    RondaState from;
    RondaState to;
    RondaReason reason;
    const RondaElement *element;
    const char *name; /* Valid as long as the event. */
    double amount;
    RondaVector position;
    int64_t tick; /* The one that it happened in. */
    double z;     /* The height of `position`: for a body, that of its feet. */
    double spare_numbers[4];
    const char *by; /* An enemy or a player, or NULL for nobody. Valid as long as the event. */
    const void *spare_pointers[5];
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

/* Runs the next tick: its inputs, then each enemy's turn. The first call runs tick 0, in which
 * nobody moves. It allocates only if more happens than the world has ever had room for. */
RONDA_API void ronda_world_step(RondaWorld *world);

/* For a game's frames, however long they are: runs the ticks that come due in so many seconds, at
 * most a second's worth, and returns their number. The events are then those of all these ticks,
 * and the enemies' blended arrays lie between the last two. The first call allocates. */
RONDA_API int32_t ronda_world_advance(RondaWorld *world, double seconds);

/* How far the blended arrays are from the tick before the last (0) to the last (1), for blending
 * things of your own. */
RONDA_API double ronda_world_blend(const RondaWorld *world);

/* Makes the world what stepping a new one through `tick` would, that tick's events included, and
 * so forgets every input. Any tick takes the same short time, unless the level has rival factions,
 * locked doors, hazards, trees, waves or divers, and must really be stepped; or routes that vary,
 * which are followed leg by leg. Returns false for a tick outside 0 to RONDA_LAST_TICK. */
RONDA_API bool ronda_world_seek(RondaWorld *world, int64_t tick);

/* Whether nothing can happen in the world without an input, so that a seek need not step. */
RONDA_API bool ronda_world_seeks_at_once(const RondaWorld *world);

/* The tick that ran last: -1 before the first step. */
RONDA_API int64_t ronda_world_tick(const RondaWorld *world);

/* The enemies as the last tick left them. Valid until the next step, advance, seek or restore. */
RONDA_API const RondaEnemies *ronda_world_enemies(const RondaWorld *world);

/* What happened in the last step or advance, with their number in `count`. Valid as long as the
 * enemies. */
RONDA_API const RondaEvent *ronda_world_events(const RondaWorld *world, int32_t *count);

/* A digest of the world's state, to tell whether two machines agree. */
RONDA_API uint64_t ronda_world_hash(const RondaWorld *world);

/* The functions below return NULL, NaN or false for a handle that names no enemy. */

/* Its spawn node's id, with "#2", "#3" and so on for further enemies. Lives as the enemy does. */
RONDA_API const char *ronda_enemy_id(const RondaWorld *world, RondaEnemy enemy);

/* The node that it came from (NULL for one that the game spawned), and its enemy type (NULL if it
 * has none). */
RONDA_API const RondaElement *ronda_enemy_spawn(const RondaWorld *world, RondaEnemy enemy);
RONDA_API const RondaElement *ronda_enemy_type(const RondaWorld *world, RondaEnemy enemy);

/* A setting such as "radius": the first stated by its boss phase, its raised weapon, its spawn
 * node, its type or the level's defaults, or else the built-in value. */
RONDA_API double ronda_enemy_setting(const RondaWorld *world, RondaEnemy enemy, const char *name);

/* The name of the layer that it is on; "" for the base layer. */
RONDA_API const char *ronda_enemy_layer(const RondaWorld *world, RondaEnemy enemy);

/* Set `patrol->size` first. */
RONDA_API bool ronda_enemy_patrol(const RondaWorld *world, RondaEnemy enemy, RondaPatrol *patrol);

/* The names that the command line prints, such as "patrol" and "arrive". */
RONDA_API const char *ronda_state_name(RondaState state);
RONDA_API const char *ronda_gait_name(RondaGait gait);
RONDA_API const char *ronda_reason_name(RondaReason reason);
RONDA_API const char *ronda_event_name(RondaEventType type);

#ifdef __cplusplus
}
#endif
