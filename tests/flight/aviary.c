/* An aviary: a level in metres whose model is made in the test. */
#include "flight/aviary.h"

#include "world/world.h"

Aviary *aviary_new(void) {
    Aviary *aviary = g_new0(Aviary, 1);
    aviary->corners = g_array_new(FALSE, FALSE, sizeof(RondaPoint));
    aviary->triangles = g_array_new(FALSE, FALSE, sizeof(RnTriangle));
    aviary->least_room = 0.999;
    return aviary;
}

void aviary_free(Aviary *aviary) {
    ronda_world_free(aviary->world);
    ronda_level_free(aviary->level);
    g_array_unref(aviary->corners);
    g_array_unref(aviary->triangles);
    g_free(aviary);
}

void add_quad(Aviary *aviary, RondaPoint a, RondaPoint b, RondaPoint c, RondaPoint d) {
    int32_t first = (int32_t)aviary->corners->len;
    g_array_append_vals(aviary->corners, (RondaPoint[]){a, b, c, d}, 4);
    for (int i = 1; i <= 2; i++) {
        RnTriangle triangle = {{first, first + i, first + i + 1}, .material = aviary->material};
        g_array_append_val(aviary->triangles, triangle);
    }
}

void add_sheet(Aviary *aviary, RnBox box, double z) {
    add_quad(aviary, rn_point(box.least, z), (RondaPoint){box.most.x, box.least.y, z},
             rn_point(box.most, z), (RondaPoint){box.least.x, box.most.y, z});
}

void add_box(Aviary *aviary, RondaPoint least, RondaPoint most) {
    static const int faces[][4] = {{4, 5, 7, 6}, {0, 2, 3, 1}, {0, 1, 5, 4},
                                   {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    RondaPoint corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (RondaPoint){i & 1 ? most.x : least.x, i & 2 ? most.y : least.y,
                                  i & 4 ? most.z : least.z};
    for (int i = 0; i < 6; i++)
        add_quad(aviary, corners[faces[i][0]], corners[faces[i][1]], corners[faces[i][2]],
                 corners[faces[i][3]]);
}

RondaLevel *aviary_level(Aviary *aviary, const char *body) {
    g_autofree char *text = g_strdup_printf(
        "<level version='1' units-per-metre='1'><defaults moves='fly' radius='0.25' speed='3' "
        "altitude='1.5' aggro-radius='500' attack-range='0.8' damage='0' search-time='3'/>"
        "<model id='rock'/>%s</level>",
        body);
    aviary->level = test_level(text);
    rn_level_set_triangles(aviary->level,
                           rn_triangles_new((RondaPoint *)aviary->corners->data,
                                            (int32_t)aviary->corners->len,
                                            (RnTriangle *)aviary->triangles->data,
                                            (int32_t)aviary->triangles->len, NULL),
                           (RnLender){0});
    return aviary->level;
}

void aviary_open(Aviary *aviary, const char *body) {
    RondaError error;
    aviary->world = ronda_world_new(aviary_level(aviary, body), NULL, &error);
    require(aviary->world, "%s", error.message);
    ronda_world_step(aviary->world);
}

void aviary_tell(Aviary *aviary, RondaInput input) {
    RondaError error;
    input.size = sizeof input;
    input.immortal = input.type == RONDA_INPUT_MOVE;
    require(ronda_world_tell(aviary->world, &input, &error), "%s", error.message);
}

void aviary_move_player(Aviary *aviary, RondaPoint feet) {
    aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_MOVE,
                                     .name = "p",
                                     .position = rn_on_plan(feet),
                                     .z = feet.z});
}

RondaPoint aviary_feet(const Aviary *aviary, int32_t enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(aviary->world);
    return rn_point(enemies->positions[enemy], enemies->heights[enemy]);
}

RondaState aviary_state(const Aviary *aviary, int32_t enemy) {
    return ronda_world_enemies(aviary->world)->states[enemy];
}

double slow_distance(const RnTriangles *triangles, int32_t triangle, RondaPoint point) {
    RondaPoint normal = rn_triangle_normal(triangles, triangle);
    bool inside = rn_length3(normal) > 0;
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        RondaPoint start = rn_corner(triangles, triangle, i);
        RondaPoint along = rn_subtract3(rn_corner(triangles, triangle, (i + 1) % 3), start);
        RondaPoint out = rn_subtract3(point, start);
        double share = rn_clamp(rn_dot3(out, along) / rn_max(rn_dot3(along, along), 1e-300), 0, 1);
        least = rn_min(least, rn_distance3(out, rn_scale3(along, share)));
        inside &= rn_dot3(rn_cross3(along, out), normal) >= 0;
    }
    RondaPoint out = rn_subtract3(point, rn_corner(triangles, triangle, 0));
    return inside ? fabs(rn_dot3(out, normal)) / rn_length3(normal) : least;
}

double slow_room(const RnTriangles *triangles, RondaPoint feet, double radius, double height,
                 double most) {
    RondaPoint low = {feet.x, feet.y, feet.z + radius};
    RondaPoint high = {feet.x, feet.y, feet.z + height - radius};
    int steps = (int)ceil((high.z - low.z) / (radius / 2));
    RnTriangleSearch search;
    rn_search_triangles(&search, triangles, RN_FIRM | RN_WET,
                        rn_volume_grow((RnVolume){low, high}, most));
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;)
        for (int k = 0; k <= steps; k++)
            most =
                rn_min(most, slow_distance(triangles, i, rn_mix3(low, high, k / fmax(steps, 1))));
    return most;
}

static void watch(const Aviary *aviary, int32_t enemy, RondaPoint before) {
    const RnMover *mover = &aviary->world->identities[enemy].archetype->mover;
    RondaPoint feet = aviary_feet(aviary, enemy);
    int tick = (int)ronda_world_tick(aviary->world);
    if (aviary_state(aviary, enemy) == RONDA_STATE_DEAD)
        return;
    double room = slow_room(aviary->level->triangles, feet, mover->radius, mover->height, 1);
    require(room >= aviary->least_room * mover->radius, "on tick %d, %d has only %g at %g,%g,%g",
            tick, enemy, room, feet.x, feet.y, feet.z);
    require(rn_distance3(before, feet) <= 1.03 * 3 / RONDA_TICKS_PER_SECOND,
            "on tick %d, %d went from %g,%g,%g to %g,%g,%g", tick, enemy, before.x, before.y,
            before.z, feet.x, feet.y, feet.z);
}

RnVolume aviary_run(Aviary *aviary, int ticks) {
    int32_t count = aviary->world->placed_count;
    g_autofree RondaPoint *before = g_new(RondaPoint, count);
    RnVolume covered = RN_EMPTY_VOLUME;
    for (int tick = 0; tick < ticks; tick++) {
        for (int32_t i = 0; i < count; i++)
            before[i] = aviary_feet(aviary, i);
        ronda_world_step(aviary->world);
        for (int32_t i = 0; i < count; i++)
            watch(aviary, i, before[i]);
        covered = rn_volume_with(covered, aviary_feet(aviary, 0));
    }
    return covered;
}

RnVolume aviary_run_until(Aviary *aviary, RondaState state) {
    RnVolume covered = RN_EMPTY_VOLUME;
    for (int tick = 0; !tick || aviary_state(aviary, 0) != state; tick++) {
        RondaPoint feet = aviary_feet(aviary, 0);
        require(tick < 60 * RONDA_TICKS_PER_SECOND, "it never comes to “%s”: it is %s at %g,%g,%g",
                ronda_state_name(state), ronda_state_name(aviary_state(aviary, 0)), feet.x, feet.y,
                feet.z);
        covered = rn_volume_union(covered, aviary_run(aviary, 1));
    }
    return covered;
}
