/* When waves come, how they march, and the pool that they come from. */
#include "bake/bake.h"
#include "level/sharing.h"
#include "waves/field.h"

static const Story stories[] = {
    {"a wave on the clock keeps its delay and each squad's pace",
     ROAD WAVES(WAVE("w", "delay='1'", SQUAD("count='3' every='0.5'") SQUAD("delay='0.25'"))), "",
     300, "wave spawn clear",
     "60 wave w 1, 60 spawn gate#1, 75 spawn gate#2, 90 spawn gate#3, 120 spawn gate#4"},
    {"a wave is cleared only when all have come and died, and then cues the next",
     ROAD WAVES(WAVE("a", "on-clear='rest'", SQUAD("count='2'"))
                    WAVE("b", "cue='cleared' delay='1'", SQUAD(""))),
     "10 damage gate#1 nobody 100; 90 damage gate#2 nobody 100", 300, "wave clear signal",
     "0 wave a 1, 90 clear a 1, 90 signal rest, 151 wave b 2"},
    {"a wave on the clock does not wait for the one before",
     ROAD WAVES(WAVE("a", "", SQUAD("")) WAVE("b", "delay='1'", SQUAD(""))), "", 100, "spawn",
     "0 spawn gate#1, 60 spawn gate#2"},
    {"a signal cues its wave once", ROAD WAVES(WAVE("w", "cue='signal' on='horn'", SQUAD(""))),
     "5 signal drum; 20 signal horn; 40 signal horn", 100, "wave spawn",
     "21 wave w 1, 21 spawn gate#1"},
    {"the dead give up their seats early to the next wave",
     NO_SPAWN_ROOM(ROAD WAVES(WAVE("a", "", SQUAD("")) WAVE("b", "cue='cleared'", SQUAD("")))),
     "10 damage gate#1 nobody 100", 300, "spawn despawn",
     "0 spawn gate#1, 12 despawn gate#1, 12 spawn gate#2"},
    {"they march from node to node, keep its waits, and stay at the end",
     "<nodes><node id='gate' x='0' y='0' next='b' wait='1'/><node id='b' x='116' "
     "y='0'/></nodes>" ALONE(""),
     "", 400, "depart arrive state", "59 gate#1 depart gate, 159 gate#1 arrive b"},
    {"they go on after a fight, and do not first go back", ROAD ALONE(""),
     "50 move p1 200 10; 100 leave p1", 700, "state arrive",
     "50 gate#1 chase noticed, 100 gate#1 return target-gone, 120 gate#1 patrol back, "
     "~ gate#1 arrive bend, ~ gate#1 arrive end"},
    {"they obey orders for their node",
     ROAD ALONE("") "<orders><order on='halt' who='gate' for='1'/></orders>", "10 signal halt", 400,
     "arrive", "345 gate#1 arrive bend"},
    {"a structure falls once, and says so", ROAD KEEP("health='20' on-fall='lost'") ALONE(""), "",
     1000, "target hit fall signal",
     "~ gate#1 target keep, ~ gate#1 hit keep 10, ~ gate#1 hit keep 10, ~ fall keep keep, "
     "~ signal lost, ~ gate#1 target"},
    {"a game hurts and heals a structure, and its players' shots fly past", KEEP("health='50'"),
     "0 move p1 500 0; 1 shoot p1 700 0 50; 60 damage keep p1 40; 61 heal keep p1 20; "
     "62 damage keep p1 29; 63 damage keep p1 1",
     100, "fall", "63 fall keep keep"},
    {"no siege range, no siege", "<defaults siege-range='0'/>" ROAD KEEP("") ALONE(""), "", 900,
     "target", ""},
    {"the players' allies leave structures be",
     "<alliances><alliance/></alliances>" ROAD KEEP("") ALONE(""), "", 900, "target", ""},
    {"by threat too, a player comes before a structure",
     "<defaults targeting='threat' sight-angle='360'/>" ROAD KEEP("") ALONE(""),
     "600 move p1 540 60", 620, "target", "~ gate#1 target keep, 600 gate#1 target p1"},
    {"a boss in a wave has seats for its minions",
     TYPE("<phase below='0.5'><minions count='2'/></phase>") ROAD ALONE("enemy='t'"),
     "10 damage gate#1 nobody 60; 20 damage gate#1 nobody 60", 30, "spawn clear",
     "0 spawn gate#1, 10 spawn gate#2, 10 spawn gate#3, 20 clear w 1"},
};

TEST_STORIES(waves_keep_their_rules, stories)

TEST(a_game_reads_how_the_waves_stand) {
    g_autoptr(Play) play = play_new(ROAD WAVES(WAVE("a", "delay='1'", SQUAD("count='5'"))
                                                   WAVE("b", "cue='cleared'", SQUAD(""))),
                                    "130 damage gate#1 nobody 100");
    play_until(play, 190);
    RondaWave wave = {.size = sizeof wave};
    ck_assert(ronda_world_wave(play->world, 0, &wave));
    ck_assert(wave.begins == 60 && wave.cleared == -1 && wave.to_come == 2 && wave.alive == 2);
    ck_assert(ronda_world_wave(play->world, 1, &wave));
    ck_assert(wave.begins == -1 && wave.to_come == 1 && wave.alive == 0);
    ck_assert(!ronda_world_wave(play->world, 2, &wave));
}

/* How many are nearer to another than a distance. */
static int count_crammed(const RondaEnemies *enemies, double distance) {
    int crammed = 0;
    for (int32_t i = 0; i < enemies->count; i++) {
        require(isfinite(enemies->positions[i].x + enemies->positions[i].y + enemies->facings[i]),
                "enemy %d is at no number", i);
        bool touches = false;
        for (int32_t k = 0; k < enemies->count && !touches; k++)
            touches =
                k != i && rn_distance(enemies->positions[i], enemies->positions[k]) < distance;
        crammed += touches;
    }
    return crammed;
}

TEST(a_thousand_from_one_node_at_once_keep_apart) {
    g_autoptr(Play) play = play_new(ROAD ALONE("count='1000' every='0'"), "");
    for (int64_t tick = 0; tick <= 240; tick += 120) {
        play_until(play, tick);
        ck_assert_int_eq(ronda_world_enemies(play->world)->count, 1000);
        ck_assert_int_eq(count_crammed(ronda_world_enemies(play->world), 8), 0);
    }
}

TEST(those_who_circle_one_target_do_not_run_into_each_other) {
    g_autoptr(Play) play = play_new(
        "<defaults orbit='true' attack-range='99' damage='0'/>" ROAD KEEP("") ALONE("count='6'"),
        "");
    for (int64_t tick = 900; tick < 1500; tick++) {
        play_until(play, tick);
        require(!count_crammed(ronda_world_enemies(play->world), 12), "two meet at %d", (int)tick);
    }
}

/* Whether it is at the goal, or right behind another who is nearer to that. */
static bool is_queueing(const RondaEnemies *enemies, RondaVector here, RondaVector goal) {
    for (int32_t i = 0; i < enemies->count; i++)
        if (rn_distance(enemies->positions[i], here) < 32 &&
            rn_distance(enemies->positions[i], goal) < rn_distance(here, goal))
            return true;
    return rn_distance(here, goal) < 32;
}

TEST(a_crowd_gets_round_a_hairpin_and_through_a_door) {
    g_autoptr(Play) play = play_new(
        "<walls><wall points='-400,60 260,60'/><wall points='310,60 700,60'/></walls>"
        "<nodes><node id='gate' x='0' y='-60' next='a'/><node id='a' x='285' y='20' next='b'/>"
        "<node id='b' x='285' y='100' next='c'/><node id='c' x='-200' y='200'/></nodes>" ALONE(
            "count='120' every='0.02'"),
        "");
    play_until(play, 3000);
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (int32_t i = 0; i < enemies->count; i++)
        require(enemies->positions[i].y > 60 &&
                    is_queueing(enemies, enemies->positions[i], (RondaVector){-200, 200}),
                "enemy %d is stuck at %g,%g", i, enemies->positions[i].x, enemies->positions[i].y);
}

static void *count_calls(void *calls, void *block, size_t size) {
    ++*(int *)calls;
    return glib_allocator.reallocate(NULL, block, size);
}

static RondaLevel *load_example(int *calls) {
    g_autofree char *path = test_source("examples/levels/defence.ronda");
    g_auto(Run) export = run_ronda("export", path, "-o", "out.xml");
    ck_assert_int_eq(export.status, 0);
    RondaLevelOptions options = {sizeof options, {count_calls, calls}};
    return ronda_level_load("out.xml", &options, NULL);
}

TEST(left_alone_the_example_falls_in_time_and_never_allocates) {
    int calls = 0;
    g_autoptr(RondaLevel) level = load_example(&calls);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    calls = 0;
    RondaStructure beacon = {.size = sizeof beacon};
    while (ronda_world_structure(world, 0, &beacon) && beacon.health > 0) {
        require(ronda_world_tick(world) < 7200, "the beacon still has %g", beacon.health);
        ronda_world_step(world);
    }
    ck_assert_int_eq(calls, 0);
    RondaWave last = {.size = sizeof last};
    ck_assert(ronda_world_wave(world, 2, &last) && last.to_come == 0);

    uint64_t hash = ronda_world_hash(world);
    ronda_world_seek(world, ronda_world_tick(world));
    ck_assert_uint_eq(ronda_world_hash(world), hash);
}

TEST(a_picture_shows_them_where_they_are_in_the_export) {
    test_write("a.ronda", "<level version='1' bounds='-50,-200 650,200'><walls><wall "
                          "points='150,-99 150,5'/></walls>" ROAD ALONE("") "</level>");
    g_autoptr(RondaLevel) level = level_load("a.ronda", NULL);
    ck_assert(bake_level(level, NULL, NULL));
    g_autofree char *baked = test_level_text(level);
    test_write("b.ronda", baked);
    g_auto(Run) first = run_ronda("render", "a.ronda", "--at", "400", "-o", "a.svg");
    g_auto(Run) second = run_ronda("render", "b.ronda", "--at", "400", "-o", "b.svg");
    ck_assert_int_eq(first.status | second.status, 0);
    g_autofree char *plain = test_read("a.svg");
    g_autofree char *exported = test_read("b.svg");
    ck_assert(g_str_equal(plain, exported));
}
