/* Path links on the rails: their timetable, and all that goes by it. */
#include "net/show.h"
#include "paths/levels.h"
#include "snapshot/saving.h"

enum {
    SEEDS = 10,
    TICKS = 1200,
};

/* Three ledges in a side view, with "a" on the first and "b" on the last. */
#define LEDGES                                                                                     \
    "<level version='1' view='side'>" WALLS("<wall points='-20,8 40,8'/><wall points='110,-20 "    \
                                            "190,-20'/><wall points='260,8 320,8'/>")              \
        SHUTTLE("", "") "</level>"

/* A pit that only a gap crosses. */
#define PIT                                                                                        \
    "<level version='1' bounds='-50,-200 350,200'>"                                                \
    "<walls><wall points='100,-300 200,-300 200,300 100,300' closed='true' blocks-sight='false'/>" \
    "</walls><gaps><gap points='90,50 210,50'/></gaps>" SHUTTLE("", "") "</level>"

static RondaVector position_of(const RondaWorld *world) {
    return ronda_world_enemies(world)->positions[0];
}

static void step_to(RondaWorld *world, int64_t tick) {
    while (ronda_world_tick(world) < tick)
        ronda_world_step(world);
}

static int count_events(const RondaWorld *world, RondaEventType type, int32_t enemy) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    int found = 0;
    for (int32_t i = 0; i < count; i++)
        found += events[i].type == type && events[i].enemy.index == enemy;
    return found;
}

/* Where a walker is after a share of a link, by measuring along its pieces. */
static RnPlace along(const RnGraph *graph, int32_t link, double share, double *length) {
    *length = 0;
    for (int32_t i = 0; i < rn_piece_count(graph, link); i++)
        *length +=
            rn_distance(rn_piece_line(graph, link, i).from, rn_piece_line(graph, link, i).to);
    double left = share * *length;
    for (int32_t i = 0;; i++) {
        RnSegment line = rn_piece_line(graph, link, i);
        double piece = rn_distance(line.from, line.to);
        if (left < piece || i == rn_piece_count(graph, link) - 1)
            return (RnPlace){rn_mix(line.from, line.to, piece > 0 ? left / piece : 0),
                             rn_piece_layer(graph, link, i)};
        left -= piece;
    }
}

/* The second route of a level has a node upstairs. */
TEST_EACH(an_enemy_keeps_its_speed_past_bends_and_arrives_only_at_nodes, seeds(SEEDS)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaLevel) level = random_level(dice, true, true);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    const RnGraph *graph = &report.graph;
    int32_t node = _i % 2 * 3;
    int32_t enemy = _i % 2 * 2;
    rn_unset(graph->nodes[node].element, RN_PHASE);
    double speed = rn_number(graph->nodes[node].element, RN_SPEED);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int legs = 0; legs < 7; legs++, node = graph->nodes[node].successor) {
        const RondaElement *element = graph->nodes[node].element;
        double length;
        along(graph, node, 0, &length);
        int wait = (int)floor(rn_number(element, RN_WAIT) * 60 + 0.5);
        int travel = (int)fmax(1, floor(length * 60 / (speed * rn_number(element, RN_PACE)) + 0.5));
        for (int k = -wait; k < travel; k++) {
            ronda_world_step(world);
            RnPlace place = along(graph, node, MAX(k, 0) / (double)travel, &length);
            RondaPatrol patrol = {.size = sizeof patrol};
            ronda_enemy_patrol(world, enemies->handles[enemy], &patrol);
            require(rn_distance(enemies->positions[enemy], place.position) < 1e-9 &&
                        g_str_equal(ronda_enemy_layer(world, enemies->handles[enemy]),
                                    rn_symbols_string(&level->symbols, place.layer)),
                    "it is astray %d ticks into leg %d", k, legs);
            require(count_events(world, RONDA_EVENT_ARRIVE, enemy) == (k == -wait) &&
                        count_events(world, RONDA_EVENT_DEPART, enemy) == (k == 0),
                    "the events are wrong %d ticks into leg %d", k, legs);
            require(k < 0 || (patrol.node == element && patrol.elapsed == k &&
                              patrol.duration == travel),
                    "its patrol is wrong %d ticks into leg %d", k, legs);
        }
    }
}

static RondaLevel *level_for(int seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    if (seed < 2)
        return test_level(seed ? LEDGES : PIT);
    for (;;) {
        g_autoptr(RondaLevel) level = random_level(dice, true, true);
        g_auto(RnReport) report = {0};
        if (rn_check(&report, level) && !report.error_count)
            return g_steal_pointer(&level);
    }
}

TEST_EACH(stepping_seeking_and_the_export_give_the_same_bits, seeds(SEEDS)) {
    g_autoptr(RondaLevel) level = level_for(_i);
    g_autoptr(RondaLevel) export = exported(level);
    ck_assert_ptr_nonnull(rn_level_first(export, RN_KIND_PATHS));
    g_autoptr(RondaWorld) stepped = ronda_world_new(level, NULL, NULL);
    g_autoptr(RondaWorld) sought = ronda_world_new(export, NULL, NULL);
    for (int tick = 0; tick < 2 * TICKS; tick++) {
        ronda_world_step(stepped);
        ronda_world_seek(sought, tick);
        require(ronda_world_hash(stepped) == ronda_world_hash(sought), "they part at tick %d",
                tick);
    }
}

static void tell(RondaWorld *world, RondaInput input) {
    input.size = sizeof input;
    RondaError error;
    require(ronda_world_tell(world, &input, &error), "%s", error.message);
}

static void set_speed(RondaWorld *world, double speed) {
    char value[G_ASCII_DTOSTR_BUF_SIZE];
    tell(world, (RondaInput){.type = RONDA_INPUT_SET,
                             .name = "a",
                             .setting = "speed",
                             .value = g_ascii_dtostr(value, sizeof value, speed)});
}

static void disturb(RondaWorld *world, int tick) {
    if (tick % 170 == 60)
        set_speed(world, 50 + tick % 400);
    if (tick % 500 == 130)
        tell(world,
             (RondaInput){.type = RONDA_INPUT_NOISE, .position = position_of(world), .radius = 40});
}

TEST_EACH(snapshots_and_replicas_follow, seeds(SEEDS)) {
    g_autoptr(RondaLevel) level = level_for(_i);
    g_auto(Show) show = show_of(exported(level));
    g_autoptr(RondaWorld) follower = NULL;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 23 == 0) {
            g_autoptr(GBytes) saved = snapshot_of(show.world);
            ronda_world_free(follower);
            restore(follower = ronda_world_new(show.level, NULL, NULL), saved);
        }
        disturb(show.world, tick);
        disturb(follower, tick);
        show_send(&show, 1);
        ronda_world_step(follower);
        assert_worlds_alike(show.world, follower, TRUE);
        require_faithful(&show, show.replica);
    }
}

TEST(a_change_of_speed_goes_on_from_where_it_is) {
    g_autoptr(RondaLevel) level = test_level(WALLS(BLOCK) SHUTTLE("", ""));
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    step_to(world, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        RondaVector before = position_of(world);
        if (tick % 7 == 0)
            set_speed(world, tick % 14 ? 60 : 180);
        ronda_world_step(world);
        require(rn_distance(before, position_of(world)) < 4.6 &&
                    clearance_of(level, 0, (RnSegment){position_of(world), position_of(world)}) >
                        7.99,
                "it jumps at tick %d", tick);
    }
}

TEST(it_faces_along_each_piece_and_then_the_way_that_it_came) {
    g_autoptr(RondaLevel) level = test_level(WALLS(BLOCK) SHUTTLE("wait='1'", "wait='1'"));
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    const double facings[][2] = {{30, 21}, {100, 21}, {215, 0}, {340, 339}, {400, 339}};
    for (int i = 0; i < RN_COUNT(facings); i++) {
        ronda_world_seek(world, (int64_t)facings[i][0]);
        ck_assert_double_eq_tol(ronda_world_enemies(world)->facings[0], facings[i][1], 1);
    }
}

TEST(seen_from_the_side_it_walks_and_jumps_from_ledge_to_ledge) {
    g_autoptr(RondaLevel) level = test_level(LEDGES);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    bool stood_between = false;
    step_to(world, 0);
    do {
        RondaVector before = position_of(world);
        ronda_world_step(world);
        RondaVector at = position_of(world);
        stood_between |= at.x > 120 && at.x < 180 && at.y == -28;
        require(ronda_world_tick(world) < TICKS && rn_distance(before, at) < 8 && at.y <= 0 &&
                    clearance_of(level, 0, (RnSegment){before, at}) > 5,
                "it is astray at %g,%g", at.x, at.y);
    } while (!count_events(world, RONDA_EVENT_ARRIVE, 0));
    ck_assert(stood_between && rn_same(position_of(world), (RondaVector){300, 0}));
}

/* Whenever it is disturbed, over the gap or in a jump too. */
TEST_EACH(one_that_leaves_a_path_takes_it_up_again, 2) {
    g_autoptr(RondaLevel) level = level_for(_i);
    g_autoptr(RondaLevel) export = exported(level);
    for (int when = 1; when < 320; when += _i ? 11 : 17) {
        g_autoptr(RondaWorld) world = ronda_world_new(export, NULL, NULL);
        step_to(world, when);
        tell(world, (RondaInput){.type = RONDA_INPUT_NOISE, .position = {-10, 0}, .radius = 900});
        step_to(world, when + 2);
        ck_assert_int_ne(ronda_world_enemies(world)->states[0], RONDA_STATE_PATROL);
        while (!rn_same(position_of(world), (RondaVector){300, 0})) {
            ronda_world_step(world);
            require(ronda_world_tick(world) < 3 * TICKS, "disturbed at tick %d, it is lost", when);
        }
    }
}

TEST_EACH(a_locked_door_just_past_a_bend_stops_it, 8) {
    g_autofree char *text =
        g_strdup_printf("<level version='1' bounds='-50,-45 350,60'>" WALLS(
                            BLOCK) "<doors><door id='d' points='103,30 103,70' "
                                   "locked='true'/></doors>" SHUTTLE("speed='%d'", "") "</level>",
                        60 + 170 * _i);
    g_autoptr(RondaLevel) level = test_level(text);
    g_autoptr(RondaLevel) export = exported(level);
    g_autoptr(RondaWorld) world = ronda_world_new(export, NULL, NULL);
    while (ronda_world_tick(world) < 300) {
        ronda_world_step(world);
        require(position_of(world).x < 103, "it is through at tick %d",
                (int)ronda_world_tick(world));
    }
}

TEST(a_wave_marches_from_node_to_node) {
    g_autoptr(RondaLevel) level = test_level(
        WALLS(BLOCK) "<nodes><node id='a' x='0' y='0' next='b' link='path'/><node id='b' x='300' "
                     "y='0' next='c'/><node id='c' x='300' y='99'/></nodes>"
                     "<waves><wave id='w'><squad from='a'/></wave></waves>");
    g_autoptr(RondaLevel) export = exported(level);
    g_autoptr(RondaWorld) world = ronda_world_new(export, NULL, NULL);
    int departures = 0;
    for (int tick = 0; tick < 600; tick++) {
        ronda_world_step(world);
        departures += tick > 9 ? count_events(world, RONDA_EVENT_DEPART, 0) : 0;
    }
    ck_assert_int_eq(departures, 1);
    ck_assert_double_lt(rn_distance(position_of(world), (RondaVector){300, 99}), 20);
}

static double lowest_bend(const RondaLevel *level) {
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    double lowest = -INFINITY;
    for (int32_t i = 0; i < rn_piece_count(&report.graph, 0); i++)
        lowest = fmax(lowest, rn_piece_line(&report.graph, 0, i).to.y);
    return lowest;
}

TEST(an_exports_own_bends_count_until_anything_in_it_is_changed) {
    g_autoptr(RondaLevel) level = test_level(WALLS(BLOCK) SHUTTLE("", ""));
    g_autoptr(RondaLevel) export = exported(level);
    RondaElement *node = rn_level_first(export, RN_KIND_NODE);
    rn_set(export, rn_element_child(node, RN_KIND_BEND), rn_number_value(RN_BEND_Y, 77));
    ck_assert_double_eq(lowest_bend(export), 38);
    rn_set(export, rn_level_first(export, RN_KIND_PATHS),
           rn_number_value(RN_PATHS_CHECKSUM, rn_paths_checksum(export)));
    ck_assert_double_eq(lowest_bend(export), 77);
    rn_set(export, node, rn_number_value(RN_RADIUS, 9));
    ck_assert_double_eq(lowest_bend(export), 39);

    g_autoptr(RondaLevel) again = exported(export);
    rn_set(level, rn_level_first(level, RN_KIND_NODE), rn_number_value(RN_RADIUS, 9));
    g_autoptr(RondaLevel) fresh = exported(level);
    g_autofree char *text = test_level_text(again);
    g_autofree char *expected = test_level_text(fresh);
    ck_assert_str_eq(text, expected);
}
