/* Levels in metres whose model is a few blocks. */
#include "floors/blocks.h"

void blocks_add(Blocks *building, Block block) {
    require(building->count < RN_COUNT(building->blocks), "there are too many blocks");
    building->blocks[building->count++] = block;
}

void blocks_add_stairs(Blocks *building, RondaPoint least, RondaPoint most) {
    int steps = (int)ceil((most.z - least.z) / 0.2 - 1e-9);
    double tread = (most.x - least.x) / steps;
    for (int i = 0; i < steps; i++)
        blocks_add(building, (Block){{least.x + tread * i, least.y, least.z},
                                     {least.x + tread * (i + 1), most.y,
                                      most.z - (most.z - least.z) * i / steps}});
}

Blocks *house_new(void) {
    Blocks *house = g_new0(Blocks, 1);
    blocks_add(house, (Block){{0, 0, -0.25}, {30, 20, 0}});
    blocks_add(house, (Block){{0, 0, 2.75}, {12, 20, 3}});
    blocks_add_stairs(house, (RondaPoint){12, 2, 0}, (RondaPoint){18, 5, 3});
    blocks_add(house, (Block){{23, 9, 0}, {25, 11, 5}});
    return house;
}

static RnTriangles *triangles_of(const Blocks *building) {
    static const int faces[][4] = {{4, 5, 7, 6}, {0, 2, 3, 1}, {0, 1, 5, 4},
                                   {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    g_autofree RondaPoint *vertices = g_new(RondaPoint, 8 * (gsize)building->count);
    g_autofree RnTriangle *triangles = g_new(RnTriangle, 12 * (gsize)building->count);
    int count = 0;
    for (int i = 0; i < building->count; i++) {
        const Block *block = &building->blocks[i];
        for (int k = 0; k < 8; k++)
            vertices[8 * i + k] = (RondaPoint){
                k & 1 ? block->most.x : block->least.x, k & 2 ? block->most.y : block->least.y,
                k & 4 ? block->most.z - (k & 1 ? 0 : block->rise) : block->least.z};
        for (int k = 0; k < 12; k++) {
            const int *face = faces[k / 2];
            triangles[count++] =
                (RnTriangle){{8 * i + face[0], 8 * i + face[1 + k % 2], 8 * i + face[2 + k % 2]}};
        }
    }
    return rn_triangles_new(vertices, 8 * building->count, triangles, count, NULL);
}

RondaLevel *blocks_level(const Blocks *building, const char *defaults, const char *body) {
    g_autofree char *text = g_strdup_printf(
        "<level version='1' units-per-metre='1' spawn-room='4'><defaults radius='0.3' speed='3' "
        "body-height='1.8' %s %s/><model id='house'/>%s</level>",
        strstr(defaults, "jump-distance") ? "" : "jump-distance='0'", defaults, body);
    RondaLevel *level = test_level(text);
    rn_level_set_triangles(level, triangles_of(building), (RnLender){0});
    return level;
}

static double top_at(const Block *block, double x) {
    return block->most.z - block->rise * (block->most.x - x) / (block->most.x - block->least.x);
}

double blocks_floor(const Blocks *building, RondaVector point, double z) {
    double floor = -INFINITY;
    for (const Block *block = building->blocks; block < building->blocks + building->count; block++)
        if (rn_box_holds((RnBox){rn_on_plan(block->least), rn_on_plan(block->most)}, point) &&
            top_at(block, point.x) <= z)
            floor = rn_max(floor, top_at(block, point.x));
    return floor;
}

bool blocks_holds(const Blocks *building, RondaPoint point) {
    for (const Block *block = building->blocks; block < building->blocks + building->count; block++)
        if (point.x > block->least.x && point.x < block->most.x && point.y > block->least.y &&
            point.y < block->most.y && point.z > block->least.z && point.z < top_at(block, point.x))
            return true;
    return false;
}

RondaPoint play_feet(const Play *play, int32_t enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    return rn_point(enemies->positions[enemy], enemies->heights[enemy]);
}

static void watch(const Play *play, const Blocks *building, int32_t enemy, RondaPoint before,
                  bool jumped) {
    RondaPoint feet = play_feet(play, enemy);
    int tick = (int)ronda_world_tick(play->world);
    for (int i = 0; i < 4; i++)
        require(!blocks_holds(building, rn_point(rn_on_plan(feet), feet.z + 0.01 + 0.55 * i)),
                "on tick %d, %d is in a block at %g,%g,%g", tick, enemy, feet.x, feet.y, feet.z);
    if (jumped || ronda_world_enemies(play->world)->gaits[enemy] == RONDA_GAIT_JUMPING)
        return;
    require(fabs(blocks_floor(building, rn_on_plan(feet), feet.z + 1e-6) - feet.z) < 1e-6,
            "on tick %d, %d is in the air at %g,%g,%g", tick, enemy, feet.x, feet.y, feet.z);
    require(rn_distance(rn_on_plan(before), rn_on_plan(feet)) < 3.0 / 60 * 1.1 &&
                fabs(feet.z - before.z) < 0.51,
            "on tick %d, %d went from %g,%g,%g to %g,%g,%g", tick, enemy, before.x, before.y,
            before.z, feet.x, feet.y, feet.z);
}

void play_watched(Play *play, const Blocks *building, int64_t tick) {
    play_until(play, 0);
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    int32_t count = enemies->count;
    g_autofree RondaPoint *before = g_new(RondaPoint, count);
    g_autofree bool *jumped = g_new(bool, count);
    while (ronda_world_tick(play->world) < tick) {
        for (int32_t i = 0; i < count; i++) {
            before[i] = play_feet(play, i);
            jumped[i] = enemies->gaits[i] == RONDA_GAIT_JUMPING;
        }
        play_until(play, ronda_world_tick(play->world) + 1);
        for (int32_t i = 0; i < count; i++)
            watch(play, building, i, before[i], jumped[i]);
    }
}
