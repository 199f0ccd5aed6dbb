/* Prints the nanoseconds that a tick takes for each enemy: bench-patrol LEVEL TICKS. A player
 * walks through the middle of the level meanwhile, and is chased. */
#include <ronda/ronda.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void step(RondaWorld *world, RondaVector start) {
    double walked = 1.5 * (double)ronda_world_tick(world);
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1",
                       .position = {start.x + walked, start.y + walked / 3}, .immortal = true};
    if (!ronda_world_tell(world, &move, NULL))
        abort();
    ronda_world_step(world);
}

int main(int argc, char **argv) {
    RondaError error = {.message = "Usage: bench-patrol LEVEL TICKS"};
    RondaLevel *level = argc == 3 ? ronda_level_load(argv[1], NULL, &error) : NULL;
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    if (!world) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    int ticks = atoi(argv[2]);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RondaVector middle = enemies->positions[enemies->count / 2];
    step(world, middle);
    clock_t start = clock();
    for (int i = 0; i < ticks; i++)
        step(world, middle);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%.3f\n", 1e9 * seconds / ticks / enemies->count);
    ronda_world_free(world);
    ronda_level_free(level);
    return 0;
}
