/* The table of states: each way from one to another, searching, and going back to the rails. */
#include "mind/play.h"

#define SEEN "0 g chase noticed, "
#define FIGHT SEEN "1 g attack in-reach, "
#define HOME ", ~ g patrol back"

static const Story stories[] = {
    {"the start delay ends", WALKER("start-delay='1'"), "", 99, "state depart",
     "60 g patrol delay-over, 60 g depart g"},
    {"a signal wakes it", WALKER("wake-on='go'"), "9 signal other; 70 signal go", 99, "state",
     "70 g patrol signal"},
    {"the idle notice too", SENTRY("wake-on='go'"), "5 move p1 99 0", 9, "state",
     "5 g chase noticed"},
    {"reach is inclusive", SENTRY(""), "0 move p1 24 0", 5, "state", SEEN "1 g attack in-reach"},
    {"it closes in, and follows", SENTRY(""), "0 move p1 100 0; 120 move p1 200 0", 125, "state",
     SEEN "77 g attack in-reach, 120 g chase out-of-reach"},
    {"a target dithering at the edge of reach is no reason to stop", SENTRY(ROOTED),
     "0 move p1 24 0; 2 move p1 25 0; 4 move p1 24 0; 6 move p1 25 0", 60, "state",
     FIGHT "25 g chase out-of-reach"},
    {"memory runs out, and the search's clock starts at the place", SENTRY(""),
     "0 move p1 100 0; 1 move p1 900 0", 800, "state",
     SEEN "61 g search lost, 460 g return search-over" HOME},
    {"both times are settings", SENTRY("memory='0.5' search-time='1'"),
     "0 move p1 100 0; 1 move p1 900 0", 300, "state",
     SEEN "31 g search lost, 160 g return search-over, 260 g patrol back"},
    {"a new noise restarts a search", SENTRY("search-time='1'"), "1 noise 0 0 9; 50 noise 0 0 9",
     110, "state", "1 g search noise, 110 g return search-over"},
    {"a searcher notices", SENTRY(""), "1 noise 90 0 99; 30 move p1 150 0", 30, "state",
     "1 g search noise, 30 g chase noticed"},
    {"one who is returning hears and notices", SENTRY("search='go'"),
     "1 noise 90 0 99; 100 noise 200 0 200; 230 move p1 50 0", 230, "state",
     "1 g search noise, ~ g return search-over, 100 g search noise, ~ g return search-over, "
     "230 g chase noticed"},
    {"a search ends with its stages", SENTRY("search='look look' search-time='99'"),
     "1 noise 90 0 99", 250, "state", "1 g search noise, 242 g return search-over" HOME},
    {"it may have none", SENTRY("search=''"), "1 noise 90 0 99", 30, "state",
     "1 g search noise, 21 g return search-over" HOME},
    {"a place with no way to it is searched from here", SENTRY("search-time='1'") CAGE,
     "1 noise 120 0 999", 70, "state", "1 g search noise, 61 g return search-over" HOME},
    {"the leash is measured from where it left the rails", WALKER("leash-radius='100'"),
     "201 move p1 290 0; 210 move p1 300 0; 220 move p1 300.5 0", 270, "state",
     "201 g chase noticed, 220 g return leash" HOME},
    {"the leash ends a search", SENTRY("leash-radius='300' memory='0'"),
     "0 move p1 100 0; 1 move p1 0 290; 25 move p1 0 301", 25, "state",
     SEEN "20 g search lost, 25 g return leash"},
    {"a target stepping over the leash and back is let be for a while",
     SENTRY("leash-radius='100'"), "0 move p1 99 0; 5 move p1 101 0; 6 move p1 99 0", 65, "state",
     SEEN "5 g return leash" HOME ", 65 g chase noticed"},
    {"hits from one seen past the leash do not move it", SENTRY("leash-radius='50'"),
     "0 move p1 99 0; 5 damage g p1 1; 50 damage g p1 1", 99, "state", ""},
    {"a target in view and out of reach is given up for good", SENTRY("") CAGE,
     "0 move p1 120 0; 200 damage g p1 1", 2000, "state", SEEN "31 g return unreachable" HOME},
    {"so are many", SENTRY("") CAGE, "0 move p1 120 0; 0 move p2 125 0; 0 move p3 130 0", 2000,
     "state", SEEN "31 g return unreachable" HOME},
    {"until it comes out", SENTRY(ROOTED) CAGE, "0 move p1 120 0; 300 move p1 45 0", 330, "state",
     SEEN "31 g return unreachable" HOME ", ~ g chase noticed"},
    {"the last target dies", SENTRY("damage='50'"), "0 move p1 20 0", 99, "state",
     FIGHT "62 g return target-gone" HOME},
    {"or leaves", SENTRY(""), "0 move p1 20 0; 9 leave p1", 30, "state target",
     SEEN "0 g target p1, 1 g attack in-reach, 9 g target, 9 g return target-gone" HOME},
    {"a coward runs to safety", SENTRY("coward='true'"), "0 move p1 100 0; 150 leave p1", 149,
     "state", "0 g flee coward"},
    {"and then goes home", SENTRY("coward='true'"), "0 move p1 100 0; 50 move p1 900 0", 500,
     "state", "0 g flee coward, 230 g return safe" HOME},
    {"it runs under the line, and not at it", SENTRY("flee-below='0.07'"),
     "0 move p1 20 0; 10 damage g p1 93; 20 damage g p1 0.5", 30, "state",
     FIGHT "20 g flee badly-hurt"},
    {"it rallies only past the margin", SENTRY(ROOTED "flee-below='0.5' flee-margin='0.25'"),
     "0 move p1 90 0; 10 damage g p1 51; 20 heal g - 25; 30 heal g - 1", 40, "state",
     SEEN "10 g flee badly-hurt, 30 g chase rallied"},
    {"one that is hurt already runs on sight", SENTRY("flee-below='0.5' search=''"),
     "0 damage g - 60; 99 move p1 90 0", 99, "state",
     "0 g search wound, ~ g return search-over" HOME ", 99 g flee badly-hurt"},
    {"a heavy hit staggers it, and it goes back to what it did", SENTRY("stagger-at='20'"),
     "0 move p1 20 0; 5 damage g p1 19; 50 damage g p1 20", 90, "state hit",
     FIGHT "1 g hit p1 10, 50 g stagger heavy-hit, 80 g attack recovered, 80 g hit p1 10"},
    {"the dead stay dead", WALKER(""), "5 damage g - 100; 6 heal g - 50; 7 move p1 20 0", 700,
     "state hit arrive", "0 g arrive g, 5 g dead no-health"},
};

TEST_STORIES(states_change_by_the_table, stories)

static const char *const interruptions[] = {
    "50 noise 100 80 200",     "50 move p1 120 30; 200 leave p1",
    "50 pause g; 77 resume g", "50 damage g - 30",
    "600 noise 500 80 200",
};

TEST_EACH(it_takes_up_its_timetable_late_by_the_time_it_was_away, G_N_ELEMENTS(interruptions)) {
    const char *level = WALKER("stagger-at='30' turn-speed='200'");
    g_autoptr(Play) play = play_new(level, interruptions[_i]);
    g_autoptr(Play) calm = play_new(level, "");
    for (int64_t tick = 0; tick < 2500; tick++) {
        play_until(play, tick);
        RondaMind mind = play_mind(play, "g");
        if (mind.state != RONDA_STATE_PATROL || mind.paused)
            continue;
        ronda_world_step(calm->world);
        require(rn_same(play_position(play, "g"), play_position(calm, "g")) &&
                    *ronda_world_enemies(play->world)->facings ==
                        *ronda_world_enemies(calm->world)->facings,
                "off its timetable at tick %d", (int)tick);
    }
    ck_assert_int_lt(ronda_world_tick(calm->world), 2499);
    ck_assert_int_gt(ronda_world_tick(calm->world), 1200);
}

TEST(nobody_moves_at_tick_0_and_a_chase_has_its_pace) {
    g_autoptr(Play) play = play_new(SENTRY("chase-pace='2'"), "0 move p1 150 0");
    play_until(play, 0);
    assert_at(play_position(play, "g"), 0, 0);
    play_until(play, 10);
    assert_at(play_position(play, "g"), 20, 0);
}

TEST(one_that_flees_runs_straight_away) {
    g_autoptr(Play) play = play_new(SENTRY("coward='true'"), "0 move p1 50 0");
    play_until(play, 60);
    assert_at(play_position(play, "g"), -60, 0);
}

TEST(an_unseen_attacker_past_the_leash_is_searched_for_at_its_edge) {
    g_autoptr(Play) play =
        play_new(SENTRY("leash-radius='50' search='go look'"), "0 move p1 -500 0; 1 damage g p1 1");
    play_until(play, 100);
    assert_at(play_position(play, "g"), -50, 0);
}

static const struct {
    const char *level;
    bool finds;
} searches[] = {
    {SENTRY("search='go'"), false},
    {SENTRY("search='go look'"), true},
    {SENTRY("search='go sweep' search-time='30'"), true},
};

TEST_EACH(looking_and_sweeping_find_one_who_is_behind, G_N_ELEMENTS(searches)) {
    g_autoptr(Play) play = play_new(searches[_i].level, "0 move p1 -50 0; 1 noise 20 0 30");
    play_until(play, 21);
    while (play_mind(play, "g").state == RONDA_STATE_SEARCH)
        play_until(play, ronda_world_tick(play->world) + 1);
    ck_assert_int_eq(play_mind(play, "g").state == RONDA_STATE_CHASE, searches[_i].finds);
}

TEST(checking_corners_takes_it_out_of_sight_of_the_place) {
    g_autoptr(Play) play =
        play_new(SENTRY("search='corners'") WALL("50,-30 50,30", ""), "1 noise 0 0 9");
    bool hidden = false;
    for (int tick = 0; tick < 300; tick++) {
        play_until(play, tick);
        RondaVector here = play_position(play, "g");
        hidden |= !rn_same(ronda_world_look(play->world, NULL, (RondaVector){0}, here), here);
    }
    ck_assert(hidden);
}
