/* The rails, stepped and sought, against a walker that counts every tick. */
#include "random_level.h"

enum {
    TICKS = 700,
    MOST_ENEMIES = 3 * MOST_NODES,
};

typedef struct Walker {
    const PlainNode *nodes;
    double speed, came;
    int node;
    long since; /* Ticks since it reached the node. */
    gboolean has_walked;
} Walker;

static gboolean stays(const Walker *walker, int node) {
    return walker->nodes[node].next < 0 || walker->nodes[node].next == node;
}

static long wait_at(const Walker *walker, int node) {
    return (long)floor(walker->nodes[node].wait * 60 + 0.5);
}

static long travel_from(const Walker *walker, int node) {
    const PlainNode *a = &walker->nodes[node];
    const PlainNode *b = &walker->nodes[a->next];
    double dx = b->x - a->x;
    double dy = b->y - a->y;
    return MAX(1, (long)floor(sqrt(dx * dx + dy * dy) * 60 / (walker->speed * a->pace) + 0.5));
}

/* Negative where it goes nowhere. */
static double heading_from(const Walker *walker, int node) {
    const PlainNode *a = &walker->nodes[node];
    const PlainNode *b = stays(walker, node) ? a : &walker->nodes[a->next];
    if (a->x == b->x && a->y == b->y)
        return -1;
    return fmod(atan2(b->y - a->y, b->x - a->x) * 180 / G_PI + 360, 360);
}

static void walker_step(Walker *walker) {
    int node = walker->node;
    walker->since++;
    if (stays(walker, node) || walker->since < wait_at(walker, node) + travel_from(walker, node))
        return;
    if (heading_from(walker, node) >= 0)
        walker->came = heading_from(walker, node);
    walker->node = walker->nodes[node].next;
    walker->since = 0;
    walker->has_walked = TRUE;
}

static long lap_from(const Walker *walker, int node) {
    for (int i = 0; i < MOST_NODES; i++) {
        if (walker->nodes[node].next < 0)
            return 0;
        node = walker->nodes[node].next;
    }
    long lap = 0;
    for (int i = node; !lap || i != node; i = walker->nodes[i].next)
        lap += wait_at(walker, i) + travel_from(walker, i);
    return lap;
}

static int add_walkers(const PlainLevel *plain, Walker *walkers) {
    int count = 0;
    for (int spawn = 0; spawn < plain->node_count; spawn++) {
        const PlainNode *node = &plain->nodes[spawn];
        for (int k = 0; node->spawn && k < node->count; k++) {
            Walker walker = {
                .nodes = plain->nodes, .speed = node->speed, .node = spawn, .came = -1};
            for (int i = spawn, n = 0; walker.came < 0 && i >= 0 && n < MOST_NODES; n++) {
                walker.came = heading_from(&walker, i);
                i = plain->nodes[i].next;
            }
            walker.came = MAX(walker.came, 0);
            long ahead =
                (long)floor(node->phase * 60 + 0.5) + lap_from(&walker, spawn) * k / node->count;
            while (ahead--)
                walker_step(&walker);
            walkers[count++] = walker;
        }
    }
    return count;
}

static void compare(const Walker *walker, RondaVector position, double facing, int tick) {
    const PlainNode *a = &walker->nodes[walker->node];
    RondaVector expected = {a->x, a->y};
    double looks = a->facing >= 0 ? a->facing : walker->came;
    long walked = walker->since - wait_at(walker, walker->node);
    if (!stays(walker, walker->node) && walked >= 0) {
        const PlainNode *b = &walker->nodes[a->next];
        double travel = (double)travel_from(walker, walker->node);
        expected.x += (b->x - a->x) * (double)walked / travel;
        expected.y += (b->y - a->y) * (double)walked / travel;
        looks =
            heading_from(walker, walker->node) >= 0 ? heading_from(walker, walker->node) : looks;
    }
    require(rn_same(position, expected), "tick %d: at %g,%g, not %g,%g", tick, position.x,
            position.y, expected.x, expected.y);
    require(fabs(facing - looks) < 1e-9, "tick %d: facing %g, not %g", tick, facing, looks);
}

static void note_events(GString *text, const Walker *walker, int enemy) {
    gboolean still = stays(walker, walker->node);
    if (walker->since == 0 && (!still || walker->has_walked))
        g_string_append_printf(text, "%d arrive n%d; ", enemy, walker->node);
    if (!still && walker->since == wait_at(walker, walker->node))
        g_string_append_printf(text, "%d depart n%d; ", enemy, walker->node);
}

static char *events_of(const RondaWorld *world) {
    GString *text = g_string_new(NULL);
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (const RondaEvent *event = events; event < events + count; event++)
        g_string_append_printf(text, "%d %s %s; ", event->enemy.index,
                               ronda_event_name(event->type),
                               ronda_element_text(event->element, "id"));
    return g_string_free(text, FALSE);
}

TEST_EACH(stepping_and_seeking_agree_with_a_plain_walker, seeds(120)) {
    PlainLevel plain = plain_level_new(_i);
    g_autoptr(RondaLevel) level = plain_level_read(&plain);
    g_autoptr(RondaWorld) stepped = ronda_world_new(level, NULL, NULL);
    g_autoptr(RondaWorld) sought = ronda_world_new(level, NULL, NULL);
    Walker walkers[MOST_ENEMIES];
    int count = add_walkers(&plain, walkers);
    const RondaEnemies *enemies = ronda_world_enemies(stepped);
    ck_assert_int_eq(enemies->count, count);
    for (int tick = 0; tick < TICKS; tick++) {
        ronda_world_step(stepped);
        ronda_world_seek(sought, tick);
        g_autoptr(GString) expected = g_string_new(NULL);
        for (int i = 0; i < count; i++) {
            compare(&walkers[i], enemies->positions[i], enemies->facings[i], tick);
            note_events(expected, &walkers[i], i);
            walker_step(&walkers[i]);
        }
        g_autofree char *events = events_of(stepped);
        g_autofree char *sought_events = events_of(sought);
        require(g_str_equal(events, expected->str), "tick %d: %s, not %s", tick, events,
                expected->str);
        require(g_str_equal(events, sought_events), "tick %d: seeking gave %s", tick,
                sought_events);
        require(ronda_world_hash(stepped) == ronda_world_hash(sought), "tick %d differs", tick);
    }
}

#define TO_AND_FRO                                                                                 \
    "<nodes><node id='g' x='0' y='0' next='b' spawn='true' count='2'/>"                            \
    "<node id='b' x='60' y='0' next='g' wait='1'/></nodes>"

TEST(a_far_tick_is_whole_laps_from_a_near_one) {
    g_autoptr(RondaLevel) level = test_level(TO_AND_FRO);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ck_assert(ronda_world_seek(world, 180 * INT64_C(5000000000000) + 15));
    ronda_world_step(world);
    ck_assert_double_eq(ronda_world_enemies(world)->positions[0].x, 16);
    ck_assert(!ronda_world_seek(world, -1) && !ronda_world_seek(world, RONDA_LAST_TICK + 1));
}

TEST(further_enemies_are_numbered_and_tell_their_timetable) {
    g_autoptr(RondaLevel) level = test_level(TO_AND_FRO);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_seek(world, 10);
    RondaEnemy second = ronda_world_enemies(world)->handles[1];
    ck_assert_str_eq(ronda_enemy_id(world, second), "g#2");
    RondaPatrol patrol = {.size = sizeof patrol};
    ck_assert(ronda_enemy_patrol(world, second, &patrol) && patrol.waiting);
    ck_assert(patrol.elapsed == 40 && patrol.duration == 60 && patrol.lap == 180);
    second.generation++;
    ck_assert(!ronda_enemy_id(world, second) && isnan(ronda_enemy_setting(world, second, "speed")));
}

TEST(a_setting_is_the_first_stated_on_the_ladder) {
    g_autoptr(RondaLevel) level = test_level(
        "<defaults speed='1' radius='2' sight-range='3'/>"
        "<enemy-types><enemy-type id='t' speed='10' radius='20'/></enemy-types>"
        "<nodes><node id='g' x='0' y='0' next='g' spawn='true' enemy='t' speed='100'/></nodes>");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    RondaEnemy guard = ronda_world_enemies(world)->handles[0];
    ck_assert_double_eq(ronda_enemy_setting(world, guard, "speed"), 100);
    ck_assert_double_eq(ronda_enemy_setting(world, guard, "radius"), 20);
    ck_assert_double_eq(ronda_enemy_setting(world, guard, "sight-range"), 3);
    ck_assert_double_eq(ronda_enemy_setting(world, guard, "sight-angle"), 90);
}

/* Every node is a spawn, and the file lists them against the way that they walk. */
TEST(a_long_lead_in_of_spawns_is_sought_without_walking_it) {
    const int count = 100000;
    g_autoptr(GString) text = g_string_new("<nodes>");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "<node id='%d' x='%d' y='0' next='%d' spawn='1' speed='%d'/>",
                               i, i, MAX(i - 1, 0), i % 2 ? 60 : 30);
    g_autoptr(RondaLevel) level = test_level(g_string_append(text, "</nodes>")->str);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_seek(world, 40000);
    for (int i = 0; i < count; i++)
        require(ronda_world_enemies(world)->positions[i].x == MAX(0, i - (i % 2 ? 40000 : 20000)),
                "enemy %d is misplaced", i);
}

TEST(the_slowest_route_does_not_overflow_its_lap) {
    g_autoptr(GString) text = g_string_new("<defaults speed='0.001'/><nodes>");
    for (int i = 0; i < 100000; i++)
        g_string_append_printf(text, "<node id='%d' x='%d' y='0' next='%d' pace='0.001' %s/>", i,
                               i % 2 ? 1000000 : -1000000, (i + 1) % 100000,
                               i ? "" : "spawn='1' count='3'");
    g_autoptr(RondaLevel) level = test_level(g_string_append(text, "</nodes>")->str);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_seek(world, INT64_C(60000000000000));
    ck_assert_double_eq_tol(ronda_world_enemies(world)->positions[0].x, 0, 1e-3);
}
