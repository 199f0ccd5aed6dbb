/* Sneak: fetch the keys and reach the goal without being caught. libronda runs the guards, the
 * doors and the walls. The game adds a player, pebbles, animations and an ending. */
#pragma once

#include <math.h>
#include <ronda/ronda.h>

#define DEGREE 0.017453292519943295

enum {
    PEBBLES = 3,
    THROW_RANGE = 150,
    NOISE_RADIUS = 130,
    CAST_LIMIT = 256, /* Guards beyond this many play no animations. */
    KEY_LIMIT = 16,
};

/* What the player asks for in one tick. */
typedef struct Controls {
    RondaVector heading; /* A length of 1 or more is full speed. */
    bool throws;
    RondaVector aim; /* Where the pebble is to land. */
} Controls;

/* What a guard is acting out, from arriving at a node until leaving it. */
typedef struct Animation {
    const char *name; /* The node's "animation" property, or NULL while walking. */
    int64_t start;
} Animation;

/* One that has landed can be picked up again. */
typedef struct Pebble {
    bool thrown;
    RondaVector from;
    RondaVector to;
    int64_t left; /* The tick when it left the hand. */
    int64_t lands;
} Pebble;

typedef enum Ending {
    PLAYING,
    CAUGHT,
    WON,
} Ending;

/* All that starts afresh with each try. */
typedef struct Attempt {
    Ending ending;
    RondaVector player;
    double facing;
    int alarms; /* How often a guard has noticed the player. */
    int key_count;
    const RondaElement *keys[KEY_LIMIT];
    Pebble pebbles[PEBBLES];
    Animation animations[CAST_LIMIT];
} Attempt;

typedef struct Game {
    const char *path;
    RondaLevel *level;
    RondaWorld *world;
    const RondaElement *intruder; /* Without one there is no player, only guards to watch. */
    Attempt now;
} Game;

/* Says why if it fails. Call game_close either way. */
bool game_open(Game *game, const char *path);
void game_close(Game *game);

/* Goes on in the level as its file now has it. If that fails, it says why and plays on as before.
 */
bool game_reload(Game *game);

/* Goes back to tick 0. */
void game_restart(Game *game);

/* One tick. Does nothing once the attempt has ended. */
void game_step(Game *game, Controls controls);

bool game_holds_key(const Game *game, const RondaElement *goal);

/* A goal that sends a signal is a key. Any other ends the game. */
static inline bool is_key(const RondaElement *goal) {
    return ronda_element_text(goal, "on-reach") != NULL;
}

static inline RondaVector position_of(const RondaElement *element) {
    return (RondaVector){ronda_element_number(element, "x"), ronda_element_number(element, "y")};
}

static inline RondaVector toward(RondaVector from, double angle, double length) {
    return (RondaVector){from.x + length * cos(angle * DEGREE),
                         from.y + length * sin(angle * DEGREE)};
}

static inline double bearing(RondaVector from, RondaVector to) {
    return atan2(to.y - from.y, to.x - from.x) / DEGREE;
}

static inline double distance(RondaVector from, RondaVector to) {
    return hypot(to.x - from.x, to.y - from.y);
}
