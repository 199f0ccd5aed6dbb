/* Prints the nanoseconds that a tick takes for each enemy: bench-patrol LEVEL TICKS. */
#include <ronda/ronda.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
    RondaError error = {.message = "Usage: bench-patrol LEVEL TICKS"};
    RondaLevel *level = argc == 3 ? ronda_level_load(argv[1], NULL, &error) : NULL;
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    if (!world) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    int ticks = atoi(argv[2]);
    ronda_world_step(world);
    clock_t start = clock();
    for (int i = 0; i < ticks; i++)
        ronda_world_step(world);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%.3f\n", 1e9 * seconds / ticks / ronda_world_enemies(world)->count);
    ronda_world_free(world);
    ronda_level_free(level);
    return 0;
}
