/* The least that a game can be: it says where the first guard is after one second. */
#include <ronda/ronda.h>
#include <stdio.h>

int main(int argc, char **argv) {
    RondaError error;
    RondaLevel *level = ronda_level_load(argv[argc - 1], NULL, &error);
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    if (!world)
        return puts(error.message), 1;
    while (ronda_world_tick(world) < RONDA_TICKS_PER_SECOND)
        ronda_world_step(world);
    printf("%g\n", ronda_world_enemies(world)->positions[0].x);
    ronda_world_free(world);
    ronda_level_free(level);
}
