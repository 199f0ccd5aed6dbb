/* Flyers in seeded random caves, under bridges and between storeys, all turned to some angle. */
#include "flight/aviary.h"
#include "nav/air_planner.h"
#include "snapshot/saving.h"

enum {
    CELLS = 8, /* Along each side of the plan. */
    LAYERS = 4,
    STEPS = 6, /* Of the slow flood, to a cell. */
    SIDE = CELLS * STEPS,
    TALL = LAYERS * STEPS,
};

static const double cell = 1.5;
static const double radius = 0.25;

typedef struct Rock {
    GRand *dice;
    Aviary *aviary;
    bool open[CELLS + 2][CELLS + 2][LAYERS + 2]; /* With solid rock all round. */
    RondaPoint corners[CELLS + 1][CELLS + 1][LAYERS + 1];
    double angle;
    double height; /* Of the flyers. */
} Rock;

static double roll(const Rock *rock, double least, double most) {
    return g_rand_double_range(rock->dice, least, most);
}

static RondaPoint turned(const Rock *rock, RondaPoint point) {
    return (RondaPoint){point.x * cos(rock->angle) - point.y * sin(rock->angle),
                        point.x * sin(rock->angle) + point.y * cos(rock->angle), point.z};
}

/* The face between a cell and the next along an axis looks into whichever is open. */
static void add_face(const Rock *rock, const int at[3], int axis) {
    int next[] = {at[0] + (axis == 0), at[1] + (axis == 1), at[2] + (axis == 2)};
    bool ahead = rock->open[next[0]][next[1]][next[2]];
    if (ahead == rock->open[at[0]][at[1]][at[2]])
        return;
    RondaPoint quad[4];
    for (int i = 0; i < 4; i++) {
        int corner[] = {next[0] - 1, next[1] - 1, next[2] - 1};
        corner[(axis + 1) % 3] += i == 1 || i == 2;
        corner[(axis + 2) % 3] += i >= 2;
        quad[ahead ? i : 3 - i] = rock->corners[corner[0]][corner[1]][corner[2]];
    }
    add_quad(rock->aviary, quad[0], quad[1], quad[2], quad[3]);
}

static void dig(Rock *rock, double open_share, double roughness) {
    for (int i = 0; i < (CELLS + 1) * (CELLS + 1) * (LAYERS + 1); i++) {
        int x = i % (CELLS + 1), y = i / (CELLS + 1) % (CELLS + 1),
            z = i / (CELLS + 1) / (CELLS + 1);
        RondaPoint corner = {x + roughness * roll(rock, -1, 1)};
        corner.y = y + roughness * roll(rock, -1, 1);
        corner.z = z + roughness * roll(rock, -1, 1);
        rock->corners[x][y][z] = rn_scale3(corner, cell);
        rock->open[x][y][z] = x && y && z && roll(rock, 0, 1) < open_share;
    }
    for (int i = 0; i < 3 * (CELLS + 1) * (CELLS + 1) * (LAYERS + 1); i++)
        add_face(rock,
                 (int[]){i / 3 % (CELLS + 1), i / 3 / (CELLS + 1) % (CELLS + 1),
                         i / 3 / (CELLS + 1) / (CELLS + 1)},
                 i % 3);
}

static void add_bridges(const Rock *rock) {
    for (int i = 0; i < 14; i++) {
        double at = roll(rock, 0, CELLS * cell);
        double z = roll(rock, 0.3, LAYERS * cell);
        double width = roll(rock, 0.1, 3);
        double depth = roll(rock, 0.1, width < 1 ? 5 : 0.4);
        add_box(rock->aviary, (RondaPoint){i % 2 ? -1 : at, i % 2 ? at : -1, z - depth},
                (RondaPoint){i % 2 ? 13 : at + width, i % 2 ? at + width : 13, z});
    }
}

/* Floors with a few holes, and partitions. */
static void add_storeys(const Rock *rock) {
    for (int i = 0; i < 2 * CELLS * CELLS; i++) {
        int row = i / CELLS % CELLS;
        RondaPoint at = {cell * (i % CELLS), cell * row, i < CELLS * CELLS ? 2 : 4};
        if (roll(rock, 0, 1) < 0.95)
            add_box(rock->aviary, at, rn_add3(at, (RondaPoint){cell, cell, 0.15}));
        if (roll(rock, 0, 1) < 0.4)
            add_box(rock->aviary, at,
                    rn_add3(at, (RondaPoint){i % 3 ? 0.1 : 2.2, i % 3 ? 2.2 : 0.1, 2}));
    }
}

static void build(Rock *rock, int seed) {
    rock->angle = seed % 5 ? roll(rock, 0, 2 * G_PI) : 0;
    rock->height = seed % 2 ? 2 * radius : 0.85;
    dig(rock, seed % 3 ? 1 : 0.55, seed % 3 == 2 ? 0 : 0.22);
    if (seed % 3)
        (seed % 3 == 1 ? add_bridges : add_storeys)(rock);
    for (guint i = 0; i < rock->aviary->corners->len; i++) {
        RondaPoint *corner = &g_array_index(rock->aviary->corners, RondaPoint, i);
        *corner = turned(rock, *corner);
    }
}

static RondaPoint lattice_point(const Rock *rock, int index) {
    int row = index / SIDE % SIDE;
    int layer = index / SIDE / SIDE;
    return turned(rock, rn_scale3((RondaPoint){index % SIDE, row, layer}, cell / STEPS));
}

/* The places that a body with some room to spare gets to from a random one, nearest first. */
static GArray *flood(const Rock *rock, const RnTriangles *triangles) {
    static const int steps[] = {1, -1, SIDE, -SIDE, SIDE * SIDE, -SIDE * SIDE};
    g_autofree bool *tried = g_new0(bool, SIDE *SIDE *TALL);
    GArray *reached = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint next = 0; next < reached->len || reached->len < 200; next++) {
        if (next >= reached->len)
            g_array_set_size(reached, next = 0);
        int seed = reached->len ? RN_NONE : g_rand_int_range(rock->dice, 0, SIDE * SIDE * TALL);
        if (seed != RN_NONE && !rock->open[seed % SIDE / STEPS + 1][seed / SIDE % SIDE / STEPS + 1]
                                          [seed / SIDE / SIDE / STEPS + 1])
            continue;
        for (int i = 0; i < (seed == RN_NONE ? RN_COUNT(steps) : 1); i++) {
            int index = seed == RN_NONE ? g_array_index(reached, int, next) + steps[i] : seed;
            int x = index % SIDE, y = index / SIDE % SIDE;
            if (index < 0 || index >= SIDE * SIDE * TALL || !x || !y || tried[index])
                continue;
            tried[index] = true;
            if (slow_room(triangles, lattice_point(rock, index), radius, rock->height, 1) >=
                1.55 * radius)
                g_array_append_val(reached, index);
        }
        next -= seed != RN_NONE;
    }
    return reached;
}

static RondaPoint some_place(const Rock *rock, GArray *places, double least_share) {
    return lattice_point(
        rock, g_array_index(places, int, (guint)(roll(rock, least_share, 1) * places->len)));
}

static void assert_restores(Aviary *aviary) {
    g_autoptr(GBytes) snapshot = snapshot_of(aviary->world);
    g_autoptr(RondaWorld) copy = ronda_world_new(aviary->level, NULL, NULL);
    restore(copy, snapshot);
    for (int i = 0; i < 90; i++) {
        aviary_run(aviary, 1);
        ronda_world_step(copy);
    }
    assert_worlds_alike(aviary->world, copy, TRUE);
    ck_assert_uint_eq(ronda_world_hash(aviary->world), ronda_world_hash(copy));
}

static bool is_anyone(const Aviary *aviary, int count, RondaState state, bool is) {
    for (int i = 0; i < count; i++)
        if ((aviary_state(aviary, i) == state) == is)
            return true;
    return false;
}

/* With little altitude, each is at home beside its place in the flood. */
static GArray *populate(Rock *rock, int count) {
    Aviary *aviary = rock->aviary;
    GArray *places = flood(rock, aviary_level(aviary, "")->triangles);
    ronda_level_free(aviary->level);
    g_autoptr(GString) nodes = g_string_new("<nodes>");
    for (int i = 0; i < count; i++) {
        RondaPoint home =
            i ? some_place(rock, places, 0) : lattice_point(rock, g_array_index(places, int, 0));
        g_string_append_printf(
            nodes,
            "<node id='g%d' next='g%d' x='%.17g' y='%.17g' z='%.17g' spawn='true' "
            "body-height='%g' altitude='0.1'/>",
            i, i, home.x, home.y, home.z, rock->height);
    }
    aviary_open(aviary, g_string_append(nodes, "</nodes>")->str);
    return places;
}

TEST_EACH(all_get_to_the_player_and_home_again, seeds(24)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(Aviary) aviary = aviary_new();
    g_autofree Rock *rock = g_memdup2(&(Rock){dice, aviary}, sizeof *rock);
    build(rock, _i);
    int count = _i % 4 == 3 ? 14 : 1;
    g_autoptr(GArray) places = populate(rock, count);
    g_autofree RondaPoint *homes = g_new(RondaPoint, count);
    for (int i = 0; i < count; i++)
        homes[i] = aviary_feet(aviary, i);

    for (int round = 0; round < 3; round++) {
        RondaPoint player = some_place(rock, places, round ? 0 : 0.9);
        aviary_move_player(aviary, player);
        aviary_run(aviary, 20);
        assert_restores(aviary);
        for (int tick = 0; !is_anyone(aviary, count, RONDA_STATE_ATTACK, true); tick++) {
            RondaPoint feet = aviary_feet(aviary, 0);
            require(tick < 2400, "it is %s at %g,%g,%g, and the player at %g,%g,%g",
                    ronda_state_name(aviary_state(aviary, 0)), feet.x, feet.y, feet.z, player.x,
                    player.y, player.z);
            aviary_run(aviary, 1);
        }
        aviary_run(aviary, 120);
    }
    aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_LEAVE, .name = "p"});
    aviary_run(aviary, 20);
    assert_restores(aviary);
    for (int tick = 0; tick < 4800 && is_anyone(aviary, count, RONDA_STATE_PATROL, false); tick++)
        aviary_run(aviary, 1);
    for (int i = 0; i < count; i++) {
        RondaPoint feet = aviary_feet(aviary, i);
        require(rn_distance3(feet, homes[i]) == 0, "%d is %s at %g,%g,%g, and not at %g,%g,%g", i,
                ronda_state_name(aviary_state(aviary, i)), feet.x, feet.y, feet.z, homes[i].x,
                homes[i].y, homes[i].z);
    }
}

static void assert_same_path(RnPath a, RnPath b) {
    ck_assert(a.count == b.count && a.length == b.length);
    for (int32_t i = 0; i < a.count; i++)
        ck_assert(rn_same_place(a.points[i].place, b.points[i].place));
}

/* One planner is asked everything, while an obstacle comes and goes; the other is new each time.
 * Most questions have one goal, so that they come to share a flood. */
TEST_EACH(no_way_depends_on_what_was_asked_before, seeds(6)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(Aviary) aviary = aviary_new();
    g_autofree Rock *rock = g_memdup2(&(Rock){dice, aviary}, sizeof *rock);
    build(rock, _i);
    g_autoptr(GArray) places = flood(rock, aviary_level(aviary, "")->triangles);
    RnArena arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, aviary->level)};
    overlay.obstacles.scale = overlay.scene->scale;
    ck_assert(rn_obstacles_resize(&overlay.obstacles, &arena.allocator, 1));
    RnPlanning old = {.overlay = &overlay};
    RnMover mover = {RN_FLIES, .radius = radius, .height = rock->height, .altitude = 1};
    RondaPoint goal = some_place(rock, places, 0.9);
    bool shared = false;
    for (int i = 0; i < 30; i++) {
        RondaPoint from = some_place(rock, places, 0);
        RondaPoint to = i % 5 == 4 ? some_place(rock, places, 0) : goal;
        if (i % 4 == 0) {
            RondaVector centre = rn_on_plan(rn_mix3(from, to, 0.5));
            overlay.obstacles.items[0] = (RnObstacle){{centre, centre}, 0.5, .present = i % 8};
            rn_obstacles_index(&overlay.obstacles);
        }
        for (int k = 0; k < RN_SHARED_LIMIT; k++)
            old.destinations[k].effort *= 10;
        RnPlanning fresh = {.overlay = &overlay};
        memcpy(fresh.destinations, old.destinations, sizeof old.destinations);
        RnPlace ends[] = {{rn_on_plan(from), 0, from.z}, {rn_on_plan(to), 0, to.z}};
        RnPath path = rn_air_planner.find_path(&old, &mover, ends[0], ends[1]);
        assert_same_path(path, rn_air_planner.find_path(&fresh, &mover, ends[0], ends[1]));
        ck_assert(path.count || overlay.obstacles.items[0].present);
        ck_assert(!rn_path_meets_obstacle(&overlay.obstacles, path, radius));
        for (int k = 0; k < RN_SHARED_LIMIT; k++)
            shared |= old.airspaces[0]->floods[k].visits.count > 0;
        rn_planning_free(&fresh);
    }
    ck_assert(shared);
    rn_planning_free(&old);
    rn_arena_free(&overlay.obstacles.arena);
    rn_arena_free(&arena);
}
