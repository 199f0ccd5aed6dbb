/* Sneak: reach a goal without being seen. libronda walks the guards, and the rest is the game's. */
#pragma once

#include <SDL.h>
#include <ronda/ronda.h>

#define DEGREE 0.017453292519943295

/* What a guard is acting out, from arriving at a node until leaving it. */
typedef struct Animation {
    const char *name; /* The node's "animation" property, or NULL while walking. */
    int64_t start;
} Animation;

typedef struct Game {
    RondaLevel *level;
    RondaWorld *world;
    Animation *animations; /* One for each guard. */
    const RondaElement *intruder;
    RondaVector player;
} Game;

/* Says why if it fails. Call game_close either way. */
bool game_open(Game *game, const char *path);
void game_close(Game *game);

/* One tick, in which the player heads this way. */
void game_step(Game *game, RondaVector heading);

/* How far a line goes at an angle, up to a limit, before a wall with this flag stops it. */
double game_reach(const Game *game, RondaVector from, double angle, double limit, const char *flag);

void game_draw(const Game *game, SDL_Renderer *renderer);

static inline RondaVector toward(RondaVector from, double angle, double distance) {
    return (RondaVector){from.x + distance * SDL_cos(angle * DEGREE),
                         from.y + distance * SDL_sin(angle * DEGREE)};
}

static inline RondaVector position_of(const RondaElement *element) {
    return (RondaVector){ronda_element_number(element, "x"), ronda_element_number(element, "y")};
}
