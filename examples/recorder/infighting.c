/* A thief who strikes no blow: he shows himself to the raiders, hides, and lets the others fight.
 */
#include "bot.h"

typedef struct Stop {
    RondaVector place;
    double wait; /* Seconds. */
} Stop;

static const Stop stops[] = {
    {{36, 360}, 0},  {{60, 320}, 1}, /* In line with the ogre and the slinger behind him. */
    {{40, 400}, 0},  {{80, 500}, 0},  {{200, 590}, 35}, /* Behind the rocks until the fighting is
                                                           over. */
    {{290, 560}, 0}, {{330, 480}, 0}, {{400, 330}, 0},  {{560, 320}, 0},
    {{720, 236}, 0}, {{828, 150}, 0},
};

static double health_of_thief(const RondaWorld *world) {
    RondaPlayer player = {.size = sizeof player};
    return ronda_world_player(world, 0, &player) ? player.health : 0;
}

bool play_infighting(RondaWorld *world, const RondaLevel *level) {
    Bot thief = bot_enter("thief", world, level, (RondaVector){0, 0});
    ronda_world_step(world);
    for (const Stop *stop = stops; stop < stops + sizeof stops / sizeof *stops; stop++) {
        for (; !bot_walk(&thief, stop->place); ronda_world_step(world))
            if (ronda_world_tick(world) >= LAST_TICK)
                return false;
        for (int i = 0; i < stop->wait * RONDA_TICKS_PER_SECOND; i++)
            ronda_world_step(world);
    }
    bool alive = health_of_thief(world) > 0;
    bot_leave(&thief);
    return alive;
}
