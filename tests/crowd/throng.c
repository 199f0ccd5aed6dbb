/* Levels with many enemies, and measures of how they stand. */
#include "crowd/throng.h"

/* Between a cell and the one to its east or south. */
static void append_partition(GString *text, GRand *dice, int x, int y, bool south, bool open) {
    int doorway = open ? g_rand_int_range(dice, 24, MAZE_CELL - 8) : 0;
    int start = open ? g_rand_int_range(dice, 1, MAZE_CELL - doorway) : MAZE_CELL / 2;
    int spans[2][2] = {{0, start}, {start + doorway, MAZE_CELL}};
    for (int i = 0; i < 2; i++) {
        int left = (x + !south) * MAZE_CELL;
        int top = (y + south) * MAZE_CELL;
        g_string_append_printf(text, "<wall points='%d,%d %d,%d'/>", left + south * spans[i][0],
                               top + !south * spans[i][0], left + south * spans[i][1],
                               top + !south * spans[i][1]);
    }
}

char *maze_level(guint32 seed, int count, const char *defaults) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    GString *text = g_string_new(defaults);
    int side = MAZE_CELLS * MAZE_CELL;
    g_string_append_printf(text, "<walls><wall points='0,0 %d,0 %d,%d 0,%d 0,0'/>", side, side,
                           side, side);
    /* Each cell opens to the east or to the south, and so all are joined to the last. */
    for (int i = 0; i < MAZE_CELLS * MAZE_CELLS; i++) {
        int x = i % MAZE_CELLS;
        int y = i / MAZE_CELLS;
        bool south = x == MAZE_CELLS - 1 || (y < MAZE_CELLS - 1 && g_rand_boolean(dice));
        bool both = g_rand_int_range(dice, 0, 5) == 0;
        if (x < MAZE_CELLS - 1)
            append_partition(text, dice, x, y, false, !south || both);
        if (y < MAZE_CELLS - 1)
            append_partition(text, dice, x, y, true, south || both);
    }
    g_string_append(text, "</walls><nodes>");
    for (int i = 0; i < count; i++) {
        int at[2];
        for (int k = 0; k < 2; k++) {
            at[k] = g_rand_int_range(dice, 0, MAZE_CELLS) * MAZE_CELL;
            at[k] += g_rand_int_range(dice, 10, MAZE_CELL - 10);
        }
        g_string_append_printf(text, "<node id='n%d' next='n%d' x='%d' y='%d' spawn='true'/>", i, i,
                               at[0], at[1]);
    }
    g_string_append(text, POST("outside", -40, 80, "") "</nodes>");
    return g_string_free(text, FALSE);
}

double nearest_neighbour(const Play *play, int32_t enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    double nearest = INFINITY;
    for (int32_t i = 0; i < enemies->count; i++) {
        double distance = rn_distance(enemies->positions[i], enemies->positions[enemy]);
        require(isfinite(distance), "%d or %d is nowhere", i, enemy);
        nearest = i == enemy ? nearest : rn_min(nearest, distance);
    }
    return nearest;
}

double closest_pair(const Play *play) {
    double closest = INFINITY;
    for (int32_t i = 0; i < ronda_world_enemies(play->world)->count; i++)
        closest = rn_min(closest, nearest_neighbour(play, i));
    return closest;
}

int count_shivers(Play *play, int ticks) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    g_autofree RondaVector *places = g_new(RondaVector, enemies->count);
    g_autofree RondaVector *steps = g_new0(RondaVector, enemies->count);
    int shivers = 0;
    for (int tick = 0; tick < ticks; tick++) {
        memcpy(places, enemies->positions, enemies->count * sizeof *places);
        play_until(play, ronda_world_tick(play->world) + 1);
        for (int32_t i = 0; i < enemies->count; i++) {
            RondaVector step = rn_subtract(enemies->positions[i], places[i]);
            shivers += rn_dot(step, steps[i]) < -0.01;
            steps[i] = step;
        }
    }
    return shivers;
}
