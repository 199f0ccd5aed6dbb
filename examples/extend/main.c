/* Plays a scene in yard.ronda, and prints where the guard is each second: a noise comes after
 * 10 seconds, and a player after 25. With --plain, the example's behaviour is left out. */
#include "extend.h"

#include <stdio.h>
#include <string.h>

enum {
    NOISE_TICK = 10 * RONDA_TICKS_PER_SECOND,
    PLAYER_TICK = 25 * RONDA_TICKS_PER_SECOND,
    LAST_TICK = 35 * RONDA_TICKS_PER_SECOND,
};

static bool play(RondaWorld *world, const RondaLevel *level, RondaError *error) {
    const RondaElement *intruder = ronda_level_first(level, "intruder");
    RondaVector gate = {ronda_element_number(intruder, "x"), ronda_element_number(intruder, "y")};
    RondaInput noise = {
        .size = sizeof noise, .type = RONDA_INPUT_NOISE, .position = gate, .radius = 300};
    RondaInput move = {
        .size = sizeof move, .type = RONDA_INPUT_MOVE, .name = "visitor", .position = gate};
    for (int tick = 0; tick <= LAST_TICK; tick++) {
        if ((tick == NOISE_TICK && !ronda_world_tell(world, &noise, error)) ||
            (tick == PLAYER_TICK && !ronda_world_tell(world, &move, error)))
            return false;
        ronda_world_step(world);
        const RondaEnemies *enemies = ronda_world_enemies(world);
        if (tick % RONDA_TICKS_PER_SECOND == 0 && enemies->count > 0)
            printf("%2d s: %s at %.0f,%.0f\n", tick / RONDA_TICKS_PER_SECOND,
                   ronda_state_name(enemies->states[0]), enemies->positions[0].x,
                   enemies->positions[0].y);
    }
    return true;
}

int main(int argc, char **argv) {
    bool plain = argc == 3 && strcmp(argv[2], "--plain") == 0;
    if (argc != 2 && !plain) {
        fprintf(stderr, "Usage: %s YARD.xml [--plain]\n", argv[0]);
        return 2;
    }
    RondaError error;
    RondaLevel *level = ronda_level_load(argv[1], NULL, &error);
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    bool done = world && (plain || extend(world, level, &error)) && play(world, level, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    ronda_world_free(world);
    ronda_level_free(level);
    return done ? 0 : 1;
}
