/* What a game tells its world: where the players are, and what they do.
 *
 *     RondaInput move = {.size = sizeof move, .type = RONDA_INPUT_MOVE, .name = "p1",
 *                        .position = hero};
 *     ronda_world_tell(world, &move, NULL);
 *
 * Inputs are all that a world takes from outside, so a list of them replays a game exactly. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each says which fields of the input it uses. */
typedef enum RondaInputType {
    RONDA_INPUT_MOVE,     /* The player `name` is at `position`. Its first move makes it exist. */
    RONDA_INPUT_LEAVE,    /* The player `name` is gone. A later move brings it back, healed. */
    RONDA_INPUT_NOISE,    /* Enemies within `radius` of `position` hear something there. */
    RONDA_INPUT_SIGNAL,   /* Sends the signal `name`. */
    RONDA_INPUT_OPEN,     /* Opens the door `name`. */
    RONDA_INPUT_SHUT,     /* Shuts the door `name`. */
    RONDA_INPUT_OBSTACLE, /* Paths avoid `name`, a disc of `radius` at `position`; 0 lifts it. */
    RONDA_INPUT_DAMAGE,   /* The enemy, player or structure `name` loses `amount`, `by` someone. */
    RONDA_INPUT_HEAL,     /* It gains `amount`, up to its full health, unless it is dead. */
    RONDA_INPUT_SHOOT,    /* The player `by` fires toward `position`, for `amount` of damage. */
    RONDA_INPUT_GRENADE,  /* Lands at `position`; 1.5 s later it deals `amount` within `radius`. */
    RONDA_INPUT_PAUSE,    /* The enemy `name` stops altogether. */
    RONDA_INPUT_RESUME,   /* It goes on. */
    RONDA_INPUT_SET,      /* From now on, the `setting` of `name` is `value`. See `kind`. */
    RONDA_INPUT_SPAWN,    /* A new `enemy_type`, `name`, guards `position`, or goes to `node`. */
    RONDA_INPUT_REMOVE,   /* The enemy `name` leaves the world, dead or alive. */
    RONDA_INPUT_PLACE,    /* It is at `position` at once, and goes on from there. */
    RONDA_INPUT_PUSH,     /* It is thrown by `dx` and `dy` over `seconds`, or as far as a wall. */
    RONDA_INPUT_ORDER,    /* It obeys `order`, at `node` or else `position`, for `seconds`. */
    RONDA_INPUT_REMOVE_WALL,  /* Takes the wall `name` away. */
    RONDA_INPUT_RESTORE_WALL, /* Puts it back. */
    RONDA_INPUT_WAVE,         /* The wave `name` begins now, even if it has come before. */
} RondaInputType;

/* Start from `{.size = sizeof(RondaInput)}`. Its strings need last only for the call. */
typedef struct RondaInput {
    size_t size;
    RondaInputType type;
    const char *name;
    const char *by; /* An enemy or a player. NULL, or a name that nobody has, is nobody. */
    RondaVector position;
    const char *layer; /* That of the position. NULL or "" is the base layer. */
    double z;          /* Of the feet, for a shot those of its target. Below the ground is on it. */
    double radius;
    double amount;
    bool immortal; /* With a move: the player loses no health. */
    /* What a setting is changed on: "enemy-type", "weapon", "node" (the enemies that start on it)
     * or "defaults", which has no name. NULL or "" is one enemy. */
    const char *kind;
    const char *setting;    /* Such as "speed". */
    const char *value;      /* As a level would state it. NULL takes the number in `amount`. */
    const char *enemy_type; /* The id of one. NULL or "" is an enemy with the level's defaults. */
    const char *node;       /* NULL or "" is none. */
    const char *order;      /* "hold", "go", "pause", "route", "resume" or "investigate". */
    double dx;
    double dy;
    double seconds; /* With an order, 0 is until the next. */
    /* With a move, these and `radius` are the player's from now on, unless they are 0 or NULL. */
    double full_health;
    const char *faction;
    double height; /* The same. Among models, an obstacle may have one too. */
    /* These hold from one move until the next. */
    const char *stance;  /* "crouch" halves the player's height. NULL or "" is "stand". */
    double visibility;   /* From 0 to 10: multiplies the range at which the player is seen. */
    bool has_visibility; /* Set it with any visibility, which is otherwise refused. */
} RondaInput;

/* Queues an input for the next step. False, with nothing changed, for a name that the world does
 * not know or a number that is out of range. It may allocate: for the first input, for a new name,
 * and for a setting. */
RONDA_API bool ronda_world_tell(RondaWorld *world, const RondaInput *input, RondaError *error);

/* The numbers that an input may need, each named after its field. Add them together. */
typedef enum RondaInputNumber {
    RONDA_NUMBER_X = 1,
    RONDA_NUMBER_Y = 2,
    RONDA_NUMBER_RADIUS = 4,
    RONDA_NUMBER_AMOUNT = 8,
    RONDA_NUMBER_DX = 16,
    RONDA_NUMBER_DY = 32,
    RONDA_NUMBER_SECONDS = 64,
} RondaInputNumber;

/* For a language in which a number can be left out, and must not then count as 0: the first field
 * that the input needs and lacks, such as "x" or "name", or NULL. `numbers` are those given. */
RONDA_API const char *ronda_input_lacks(const RondaInput *input, uint32_t numbers);

/* The word for it in an inputs file, such as "move". NULL past the last. */
RONDA_API const char *ronda_input_name(RondaInputType type);

#ifdef __cplusplus
}
#endif
