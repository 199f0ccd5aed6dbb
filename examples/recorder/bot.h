/* A player that a program steers, and whose inputs are printed as they are told to the world. */
#pragma once

#include <math.h>
#include <ronda/ronda.h>

enum {
    LAST_TICK = 120 * RONDA_TICKS_PER_SECOND, /* Bots that have not won by now give up. */
};

typedef struct Bot {
    const char *name;
    RondaWorld *world;
    RondaVector position;
    double z;
    double radius;
    double stride; /* How far it goes in a tick. */
} Bot;

typedef struct Stop {
    RondaVector place;
    double wait;      /* Seconds. */
    const char *door; /* The one that he opens there, if any. */
} Stop;

/* Comes into the world beside the level's intruder, with that body and that speed. */
Bot bot_enter(const char *name, RondaWorld *world, const RondaLevel *level, RondaVector offset);

/* One tick's walk toward a place, sliding along walls. Returns whether it is there. */
bool bot_walk(Bot *bot, RondaVector place);

void bot_leave(const Bot *bot);
void bot_strike(const Bot *bot, const char *target, double amount);
void bot_heal(const Bot *bot, const char *target, double amount);
void bot_shoot(const Bot *bot, RondaVector place, double amount);

/* Walks a thief from stop to stop, and returns whether he lives to reach the last. */
bool play_thief(RondaWorld *world, const RondaLevel *level, const Stop *stops, int count);

/* Each plays its level from tick 0, and returns whether it reached the goal. */
bool play_boss(RondaWorld *world, const RondaLevel *level);
bool play_infighting(RondaWorld *world, const RondaLevel *level);
bool play_keep(RondaWorld *world, const RondaLevel *level);

static inline double distance(RondaVector a, RondaVector b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static inline RondaVector position_of(const RondaElement *element) {
    return (RondaVector){ronda_element_number(element, "x"), ronda_element_number(element, "y")};
}
