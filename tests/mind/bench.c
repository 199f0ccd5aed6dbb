/* Times a crowd among walls, and its snapshot: bench-minds patrol|watch|fight ENEMIES. Prints JSON.
 */
#include "bake/bake.h"
#include "base/angle.h"

#include <stdio.h>
#include <time.h>

enum {
    YARD = 200, /* The side of a square with a pillar and some enemies. */
    WARM_UP = 120,
    TICKS = 600,
    SNAPSHOTS = 100,
};

static void *count_allocation(void *count, void *block, size_t size) {
    ++*(int *)count;
    return g_realloc(block, size);
}

/* Four guards walk round the pillar; or five of each side meet beside it, some with guns. */
static void add_yard(GString *nodes, bool fight, int yard, int x, int y) {
    for (int i = 0; !fight && i < 4; i++)
        g_string_append_printf(
            nodes, "<node id='n%d-%d' next='n%d-%d' x='%d' y='%d' spawn='true' wait='%d'/>", yard,
            i, yard, (i + 1) % 4, x + (i == 1 || i == 2 ? 160 : 40), y + (i < 2 ? 40 : 160),
            (yard + i) % 3);
    for (int i = 0; fight && i < 10; i++)
        g_string_append_printf(nodes,
                               "<node id='n%d-%d' next='n%d-%d' x='%d' y='%d' spawn='true'"
                               " enemy='%s' faction='f%d' facing='%d'/>",
                               yard, i, yard, i, x + (i % 2 ? 160 : 40), y + 30 + i / 2 * 35,
                               (yard + i / 2) % 4 ? "blade" : "gunner", i % 2, i % 2 * 180);
}

static GString *make_level(bool fight, int yards, int columns) {
    GString *text = g_string_new(
        "<level version='1'><weapons><weapon id='gun' kind='shot' attack-range='100'/></weapons>"
        "<enemy-types><enemy-type id='blade' health='1e6'/><enemy-type id='gunner' health='1e6'>"
        "<carry weapon='gun'/></enemy-type></enemy-types><walls>");
    g_autoptr(GString) nodes = g_string_new(NULL);
    for (int yard = 0; yard < yards; yard++) {
        int x = yard % columns * YARD;
        int y = yard / columns * YARD;
        g_string_append_printf(text, "<wall points='%d,%d %d,%d %d,%d %d,%d' closed='true'/>",
                               x + 85, y + 85, x + 115, y + 85, x + 115, y + 115, x + 85, y + 115);
        add_yard(nodes, fight, yard, x, y);
    }
    g_string_append_printf(text, "</walls><nodes>%s</nodes></level>", nodes->str);
    return text;
}

/* The player runs in a circle through the yards, and so keeps some guards chasing and searching. */
static void run(RondaWorld *world, bool visited, double side, int ticks) {
    for (int i = 0; i < ticks; i++) {
        RondaVector out = rn_scale(rn_direction((double)ronda_world_tick(world) / 4), 400);
        RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1",
                           .position = {side / 2 + out.x, side / 2 + out.y}, .immortal = true};
        if (visited)
            ronda_world_tell(world, &move, NULL);
        ronda_world_step(world);
    }
}

static bool time_snapshots(RondaWorld *world) {
    size_t size = ronda_world_save(world, NULL, 0);
    g_autofree void *bytes = g_malloc0(size);
    bool restored = ronda_world_restore(world, bytes, ronda_world_save(world, bytes, size), NULL);
    clock_t start = clock();
    for (int i = 0; i < SNAPSHOTS; i++)
        ronda_world_save(world, bytes, size);
    clock_t saved = clock();
    for (int i = 0; i < SNAPSHOTS; i++)
        restored &= ronda_world_restore(world, bytes, size, NULL);
    printf("\"bytes\": %zu, \"save\": %.7f, \"restore\": %.7f}\n", size,
           (double)(saved - start) / CLOCKS_PER_SEC / SNAPSHOTS,
           (double)(clock() - saved) / CLOCKS_PER_SEC / SNAPSHOTS);
    return restored;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("Usage: bench-minds patrol|watch|fight ENEMIES\n");
        return 2;
    }
    bool fight = g_str_equal(argv[1], "fight");
    bool visited = g_str_equal(argv[1], "watch");
    int yards = (int)g_ascii_strtoll(argv[2], NULL, 10) / (fight ? 10 : 4);
    int columns = (int)ceil(sqrt(yards));
    g_autoptr(GString) text = make_level(fight, yards, columns);
    int allocations = 0;
    RondaLevelOptions options = {sizeof options, .allocator = {count_allocation, &allocations}};
    g_autoptr(RondaLevel) level = ronda_level_parse(text->str, text->len, "crowd", &options, NULL);
    if (!level || !bake_level(level, NULL, NULL))
        return 1;
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    run(world, visited, columns * YARD, 1);
    allocations = 0;
    run(world, visited, columns * YARD, WARM_UP);
    clock_t start = clock();
    run(world, visited, columns * YARD, TICKS);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC / TICKS;

    const RondaEnemies *enemies = ronda_world_enemies(world);
    int fighting = 0;
    for (int32_t i = 0; i < enemies->count; i++)
        fighting +=
            enemies->states[i] == RONDA_STATE_CHASE || enemies->states[i] == RONDA_STATE_ATTACK;
    printf("{\"seconds\": %.7f, \"allocations\": %d, \"fighting\": %d, ", seconds, allocations,
           fighting);
    return time_snapshots(world) ? 0 : 1;
}
