/* Inside an enemy's head: reading why it does what it does, and adding a game's own behaviour.
 * A game that only plays levels needs none of this. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each tick goes to the first of these that wants it. */
typedef enum RondaClaim {
    RONDA_CLAIM_STAGGER,
    RONDA_CLAIM_ORDER,
    RONDA_CLAIM_AIR,
    RONDA_CLAIM_DANGER,
    RONDA_CLAIM_STATE,
    RONDA_CLAIM_GAME, /* One that the game added, wherever it stands in the list. */
} RondaClaim;

/* The rule that chose an enemy's target. */
typedef enum RondaChoice {
    RONDA_CHOICE_NONE,
    RONDA_CHOICE_HURT_IT,
    RONDA_CHOICE_NEAREST_PLAYER,
    RONDA_CHOICE_NEAREST_HOSTILE,
    RONDA_CHOICE_REMEMBERED,
    RONDA_CHOICE_THREAT,
    RONDA_CHOICE_MASTER,
    RONDA_CHOICE_STRUCTURE,
} RondaChoice;

/* The world fills in as much as `size` has room for. Times are ticks. */
typedef struct RondaMind {
    size_t size;
    RondaState state;
    RondaReason reason;
    RondaClaim claim;   /* The one that had the last tick. */
    RondaChoice choice; /* Of the target. */
    const char *target; /* NULL for none. */
    bool sees_target;
    bool has_seen;
    bool has_suspected;
    bool enraged;
    bool paused;
    bool arrived;          /* It has reached where it was last sent. */
    bool blocked;          /* It has no way there. */
    RondaVector seen;      /* Where its own eyes last had the target. */
    RondaVector suspected; /* Where a noise, a wound or an ally points. */
    RondaVector home;      /* Where it left the rails, or is on them. */
    double awareness;      /* How near it is to noticing someone, from 0 to 1. */
    double health;
    int32_t phase;              /* How many boss phases have begun. */
    int32_t rounds;             /* Before the weapon reloads or runs dry; -1 for no end. */
    const RondaElement *weapon; /* The raised one; NULL for a bare blow. */
    const RondaElement *leaf;   /* The action of its tree that had the last tick, or NULL. */
    const RondaElement *order;  /* The one that it is obeying, or NULL. */
    int64_t in_state;           /* Since the state last changed. */
    int64_t cooldown_left;
    int64_t memory_left;
    int64_t search_left;
    int64_t enrage_left;
    int64_t wind_up_left; /* Until the attack that it is winding up for; 0 if there is none. */
    double seen_z;        /* The heights of those three places. */
    double suspected_z;
    double home_z;
    int64_t wary_left; /* While there is any, it sees its `wary-factor` times as far. */
} RondaMind;

/* Set `mind->size` first. False for a stale handle. */
RONDA_API bool ronda_enemy_mind(const RondaWorld *world, RondaEnemy enemy, RondaMind *mind);

/* An entry of its threat table, counting from 0: a name, with its `threat`. NULL past the last. */
RONDA_API const char *ronda_enemy_threat(const RondaWorld *world, RondaEnemy enemy, int32_t index,
                                         double *threat);

/* Writes the next corners of the way that it is walking off the rails, and returns their number. */
RONDA_API int32_t ronda_enemy_way(const RondaWorld *world, RondaEnemy enemy, RondaVector *corners,
                                  int32_t room);

/* The same with their heights. */
RONDA_API int32_t ronda_enemy_way_3d(const RondaWorld *world, RondaEnemy enemy, RondaPoint *corners,
                                     int32_t room);

typedef enum RondaMotion {
    RONDA_MOTION_STAND,
    RONDA_MOTION_WALK,   /* To `destination`, by the shortest way. */
    RONDA_MOTION_PATROL, /* Along its route, going back to it first if need be. */
} RondaMotion;

/* What an enemy means to do in one tick. The world hands over one that says "stand still". Set
 * its fields one by one: later versions add more at the end. */
typedef struct RondaIntent {
    RondaMotion motion;
    RondaVector destination;
    double pace;   /* Times its speed. */
    double facing; /* NaN to look where it walks. */
    bool attack;   /* Its target, if that is in reach and the weapon is ready. */
    double height; /* Of the destination, in a level with models. It starts as the enemy's own. */
} RondaIntent;

typedef enum RondaOutcome {
    RONDA_OUTCOME_FAILED,  /* It passes: the next claim, or the built-in behaviour, runs. */
    RONDA_OUTCOME_RUNNING, /* It takes the tick, and has filled in the intent. */
    RONDA_OUTCOME_DONE,    /* A leaf has succeeded, or a stage is over. Elsewhere, it passes. */
} RondaOutcome;

/* A game's own behaviour. It may read the world, and must give the same answer on a replay.
 * `value` is that of the tree's leaf, and otherwise 0. */
typedef RondaOutcome (*RondaBehave)(void *context, const RondaWorld *world, RondaEnemy enemy,
                                    double value, RondaIntent *intent);

typedef enum RondaSocket {
    RONDA_SOCKET_CLAIM, /* A claim, asked just `before` a built-in one. */
    RONDA_SOCKET_STATE, /* What to do in one `state`. */
    RONDA_SOCKET_BRAIN, /* What to do in every state. */
    RONDA_SOCKET_LEAF,  /* The tree's condition or action `name`, such as "game:wave". */
    RONDA_SOCKET_STAGE, /* The search stage "game". */
} RondaSocket;

/* Start from `{.size = sizeof(RondaExtension)}`. Its strings need last only for the call. */
typedef struct RondaExtension {
    size_t size;
    RondaSocket socket;
    RondaClaim before;
    RondaState state;
    const char *name;
    const char *enemy_type; /* The id of the only type that it applies to; NULL for all. */
    RondaBehave behave;
    void *context;
} RondaExtension;

/* Adds behaviour. Senses, health, clocks and the changes of state stay the world's. */
RONDA_API bool ronda_world_extend(RondaWorld *world, const RondaExtension *extension,
                                  RondaError *error);

#ifdef __cplusplus
}
#endif
