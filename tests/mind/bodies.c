/* Health, pausing, dodging and running from danger. */
#include "mind/play.h"

#define BLIND " sight-range='0' search='' "

static const Story stories[] = {
    {"a player's shot hits the first in its way", SENTRIES(BLIND, POST("h", -30, 0, BLIND)),
     "0 move p1 100 0; 1 shoot p1 -99 0 7", 99, "hurt", "16 hurt g 7"},
    {"off the rails, it dodges", SENTRY("dodge='1' attack-range='150' damage='0'"),
     "0 move p1 120 0; 9 shoot p1 0 0 7", 99, "hurt", ""},
    {"unless it never does", SENTRY("attack-range='150' damage='0'"),
     "0 move p1 120 0; 9 shoot p1 0 0 7", 99, "hurt", "27 hurt g 7"},
    {"on the rails, it is caught unawares", SENTRY("dodge='1'" BLIND),
     "0 move p1 120 0; 9 shoot p1 0 0 7", 99, "hurt", "27 hurt g 7"},
    {"a blast names its layer", SENTRY("layer='roof'"), "1 grenade 500 0 40 50 roof", 99, "blast",
     "91 blast roof 40"},
    {"it runs from a grenade, and comes back after the blast", SENTRY(""), "1 grenade 10 0 40 50",
     200, "state hurt blast", "1 g return danger, 91 blast 40, ~ g patrol back"},
    {"one too slow is hurt", SENTRY(ROOTED), "1 grenade 10 0 40 50", 91, "hurt", "91 hurt g 50"},
    {"a wall is shelter", SENTRY("") WALL("10,-50 10,50", ""), "1 grenade 20 0 40 50", 99,
     "state hurt", ""},
    {"danger outranks a fight", SENTRY("cooldown='0.5'"), "0 move p1 20 0; 9 grenade 10 0 60 0", 90,
     "hit", "1 g hit p1 10"},
    {"a pause stops its cooldown", SENTRY(""), "0 move p1 20 0; 10 pause g; 110 resume g", 170,
     "hit", "1 g hit p1 10, 161 g hit p1 10"},
    {"and its stagger", SENTRY("stagger-at='1'"), "1 damage g - 1; 10 pause g; 110 resume g", 131,
     "state", "1 g stagger heavy-hit, 131 g patrol recovered, 131 g search wound"},
    {"and its start delay", SENTRY("start-delay='1'"), "0 pause g; 100 resume g", 200, "state",
     "160 g patrol delay-over"},
    {"the paused can die", SENTRY(""), "0 pause g; 5 damage g - 100", 9, "state",
     "5 g dead no-health"},
};

TEST_STORIES(bodies_answer_to_harm, stories)

static const struct {
    const char *level;
    const char *script;
    double health; /* After tick 120. */
} healths[] = {
    {SENTRY("health='40'"), "1 damage g - 15", 25},
    {SENTRY(""), "1 damage g - 15; 2 heal g - 5", 90},
    {SENTRY(""), "1 damage g - 15; 2 heal g - 50", 100},
    {SENTRY(""), "1 damage g - 150", 0},
    {SENTRY("regeneration='6'"), "0 damage g - 50", 62},
    {SENTRY("regeneration='60'"), "0 damage g - 50", 100},
    {SENTRY("regeneration='6'"), "0 damage g - 50; 61 pause g", 56},
    {SENTRY(BLIND), "0 damage g - 50", 50},
    {SENTRY(BLIND "restore='true'"), "0 damage g - 50", 100},
};

TEST_EACH(health_is_lost_and_regained, G_N_ELEMENTS(healths)) {
    g_autoptr(Play) play = play_new(healths[_i].level, healths[_i].script);
    play_until(play, 120);
    ck_assert_double_eq_tol(play_mind(play, "g").health, healths[_i].health, 1e-9);
}

TEST(a_share_of_shots_is_dodged) {
    int hits = 0;
    for (int tick = 9; tick < 109; tick++) {
        g_autofree char *script = g_strdup_printf("0 move p1 120 0; %d shoot p1 0 0 7", tick);
        g_autoptr(Play) play = play_new(SENTRY("dodge='0.75' attack-range='150'"), script);
        play_until(play, tick + 30);
        hits += play_mind(play, "g").health < 100;
    }
    ck_assert(hits > 12 && hits < 38);
}
