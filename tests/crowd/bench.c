/* Times a level's crowd as it chases a player, over ticks 60 to 180. Prints JSON. */
#include "bake/bake.h"
#include "pool.h"

#include <stdio.h>
#include <time.h>

enum {
    WARM_UP = 60,
    TICKS = 120,
};

/* The player starts at 64,64 and runs east. Returns the seconds of the slowest tick. */
static double run(RondaWorld *world, double speed, int ticks) {
    gint64 slowest = 0;
    for (int i = 0; i < ticks; i++) {
        double x = 64 + speed * (double)(ronda_world_tick(world) + 1) / RONDA_TICKS_PER_SECOND;
        RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .position = {x, 64},
                           .immortal = true};
        gint64 start = g_get_monotonic_time();
        ronda_world_tell(world, &move, NULL);
        ronda_world_step(world);
        slowest = MAX(slowest, g_get_monotonic_time() - start);
    }
    return (double)slowest / G_USEC_PER_SEC;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        g_printerr("Usage: bench-crowd LEVEL THREADS PLAYER_SPEED\n");
        return 2;
    }
    g_autoptr(RondaLevel) level = ronda_level_load(argv[1], NULL, NULL);
    if (!level || !bake_level(level, NULL, NULL))
        return 1;
    g_autoptr(Pool) pool = pool_new((int)g_ascii_strtoll(argv[2], NULL, 10));
    double speed = g_ascii_strtod(argv[3], NULL);
    RondaWorldOptions options = {sizeof options, .workers = pool_workers(pool)};
    g_autoptr(RondaWorld) world = ronda_world_new(level, &options, NULL);
    double first = run(world, speed, WARM_UP);

    const RondaEnemies *enemies = ronda_world_enemies(world);
    g_autofree RondaVector *before =
        g_memdup2(enemies->positions, enemies->count * sizeof(RondaVector));
    clock_t processor = clock();
    gint64 wall = g_get_monotonic_time();
    double slowest = run(world, speed, TICKS);
    double each = 1e9 / TICKS / enemies->count;
    printf("{\"processor\": %.1f, \"wall\": %.1f, ",
           each * (double)(clock() - processor) / CLOCKS_PER_SEC,
           each * (double)(g_get_monotonic_time() - wall) / G_USEC_PER_SEC);

    double covered = 0;
    for (int32_t i = 0; i < enemies->count; i++)
        covered += rn_distance(before[i], enemies->positions[i]) / enemies->count;
    printf("\"first\": %.4f, \"slowest\": %.4f, \"speed\": %.1f, \"hash\": \"%" G_GINT64_MODIFIER
           "x\"}\n",
           first, slowest, covered * RONDA_TICKS_PER_SECOND / TICKS, ronda_world_hash(world));
    return 0;
}
