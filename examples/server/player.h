/* The game's rules for one player: walking, shooting, dying and coming back. */
#pragma once

#include "protocol.h"

/* What a client has asked for, and the zone has yet to do. */
typedef struct Wishes {
    RondaVector walk; /* In full steps. */
    RondaVector aim;  /* The direction of a shot, or zeros for none. */
} Wishes;

typedef struct Player {
    char name[NAME_SIZE];
    const char *layer;
    RondaVector position;
    double step; /* Units a tick. */
    double radius;
    int64_t reloaded; /* The tick from which it can shoot again. */
    int64_t dead_ticks;
} Player;

/* Puts it where the level's intruder starts, or else in the top left corner. */
bool player_enter(Player *player, int number, const RondaLevel *level, RondaWorld *world,
                  RondaError *error);
bool player_leave(const Player *player, RondaWorld *world, RondaError *error);

/* Takes one tick's worth from the wishes. */
Wishes wishes_take(Wishes *wishes);

/* Tells the world what it does in the next tick. */
bool player_act(Player *player, Wishes wishes, const RondaLevel *level, RondaWorld *world,
                RondaError *error);
