/* Seeing, hearing and being called, and the two places that come of them. */
#include "mind/play.h"

#define SEEN "0 g chase noticed"
#define SCREEN(settings) WALL("50,-50 50,50", settings)

static const struct {
    const char *about;
    const char *level;
    const char *script;
    bool noticed;
} sightings[] = {
    {"at the range", SENTRY(""), "0 move p1 160 0", true},
    {"past the range", SENTRY(""), "0 move p1 160.001 0", false},
    {"on the cone's edge", SENTRY(""), "0 move p1 70 70", true},
    {"on its other edge", SENTRY("facing='90' sight-angle='180'"), "0 move p1 -70 0", true},
    {"outside the cone", SENTRY(""), "0 move p1 70 70.001", false},
    {"behind, with a full cone", SENTRY("sight-angle='360'"), "0 move p1 -70 0", true},
    {"behind a wall", SENTRY("") SCREEN(""), "0 move p1 100 0", false},
    {"past a wall's very end", SENTRY("") WALL("50,0 50,50", ""), "0 move p1 100 0", false},
    {"behind a fence", SENTRY("") SCREEN("blocks-sight='false'"), "0 move p1 100 0", true},
    {"behind smoke", SENTRY("") SCREEN("blocks-movement='false'"), "0 move p1 100 0", false},
    {"at the aggro radius", SENTRY("aggro-radius='200'"), "0 move p1 -200 0", true},
    {"past the aggro radius", SENTRY("aggro-radius='200'"), "0 move p1 -200.001 0", false},
    {"aggro through a wall", SENTRY("aggro-radius='100'") SCREEN(""), "0 move p1 100 0", true},
    {"on another layer", SENTRY("aggro-radius='200'") "<layers><layer id='up'/></layers>",
     "0 move p1 50 0 up", false},
    {"at the leash", SENTRY("leash-radius='100'"), "0 move p1 100 0", true},
    {"past the leash", SENTRY("leash-radius='100'"), "0 move p1 100.001 0", false},
    {"touching its back", SENTRY(""), "0 move p1 -16 0", true},
    {"just off its back", SENTRY(""), "0 move p1 -16.001 0", false},
    {"touching one that is slow to notice", SENTRY("notice-time='9'"), "0 move p1 16 0", true},
    {"touching a blind giant", SENTRY("sight-range='0' radius='90'"), "0 move p1 0 98", true},
    {"touching in smoke", SENTRY("") WALL("5,-50 5,50", "blocks-movement='false'"),
     "0 move p1 10 0", true},
    {"as near, behind a wall", SENTRY("") WALL("5,-50 5,50", ""), "0 move p1 10 0", false},
    {"dead", SENTRY(""), "0 move p1 50 0; 0 damage p1 - 100", false},
    {"allied", SENTRY("") "<alliances><alliance/></alliances>", "0 move p1 50 0", false},
    {"of its faction", SENTRY("faction='players'"), "0 move p1 50 0", false},
};

TEST_EACH(a_player_is_noticed_only_in_view, G_N_ELEMENTS(sightings)) {
    story_check(&(Story){sightings[_i].about, sightings[_i].level, sightings[_i].script, 0, "state",
                         sightings[_i].noticed ? SEEN : ""});
}

static const Story stories[] = {
    {"noticing takes its time at the limit of sight", SENTRY("notice-time='2'"), "1 move p1 160 0",
     125, "state", "120 g chase noticed"},
    {"and a quarter of it up close",
     SENTRY("notice-time='2' radius='0.001'") "<intruder x='0' y='0' radius='0'/>",
     "1 move p1 0.002 0", 31, "state", "31 g chase noticed"},
    {"one that seldom thinks feels a touch at once",
     SENTRY("sight-range='0' think-radius='0' think-every='9'"), "7 move p1 -16 0", 7, "state",
     "7 g chase noticed"},
    {"rivals that stand back to back feel each other",
     SENTRIES("sight-range='0'", POST("h", -38, 0, "facing='180' radius='30' faction='other'")), "",
     0, "state", "0 g chase noticed, 0 h chase noticed"},
    {"awareness drains at half the rate", SENTRY("notice-time='2'"),
     "1 move p1 160 0; 61 move p1 500 0; 121 move p1 160 0", 215, "state", "210 g chase noticed"},
    {"an attacker in view is noticed at once", SENTRY("notice-time='2'"),
     "0 move p1 150 0; 5 damage g p1 1", 6, "state", "5 g chase noticed"},
    {"a noise is heard at its radius, through walls", SENTRY("") SCREEN(""), "7 noise 100 0 100", 8,
     "state", "7 g search noise"},
    {"and no further", SENTRY(""), "7 noise 100 0 99.999", 8, "state", ""},
    {"a noise does not break off a chase", SENTRY(ROOTED), "0 move p1 100 0; 30 noise 0 50 99", 60,
     "state", SEEN},
    {"a call brings allies within its radius",
     SENTRIES("call-radius='50'",
              POST("near", -50, 0, "facing='180'") POST("far", -51, 0, "facing='180'")
                  POST("foe", -20, 9, "sight-range='0' faction='x'")),
     "0 move p1 100 0", 0, "state", SEEN ", 0 near search call"},
    {"a wound from someone unseen starts a search", SENTRY(""), "0 move p1 -300 0; 9 damage g p1 5",
     9, "state", "9 g search wound"},
    {"so does one from nobody", SENTRY(""), "9 damage g - 5", 9, "state", "9 g search wound"},
};

TEST_STORIES(senses_wake_an_enemy, stories)

TEST(only_eyes_set_the_place_last_seen) {
    g_autoptr(Play) play =
        play_new(SENTRY(ROOTED "memory='0'"),
                 "0 move p1 100 0; 30 move p1 0 500; 40 noise 5 6 50; 50 damage g p1 1");
    play_until(play, 35);
    ck_assert(!play_mind(play, "g").has_suspected);
    play_until(play, 45);
    assert_at(play_mind(play, "g").suspected, 5, 6);
    play_until(play, 55);
    assert_at(play_mind(play, "g").suspected, 0, 500);
    assert_at(play_mind(play, "g").seen, 100, 0);
}

TEST(memory_heads_for_the_real_place_and_then_for_the_last_seen) {
    g_autoptr(Play) play = play_new(SENTRY(""), "0 move p1 100 0; 1 move p1 0 900");
    play_until(play, 60);
    assert_at(play_position(play, "g"), 0, 60);
    play_until(play, 61 + 120);
    assert_at(play_position(play, "g"), 100, 0);
}

TEST(with_no_memory_it_never_learns_where_the_target_went) {
    g_autoptr(Play) play = play_new(SENTRY("memory='0'"), "0 move p1 100 0; 1 move p1 0 900");
    play_until(play, 50);
    assert_at(play_position(play, "g"), 50, 0);
}

TEST(a_wound_from_a_lost_target_moves_the_search_but_renews_no_memory) {
    g_autoptr(Play) play = play_new(
        SENTRY(""), "0 move p1 100 0; 1 move p1 0 400; 50 damage g p1 1; 51 move p1 0 900");
    ck_assert_int_eq(play_until_state(play, RONDA_STATE_SEARCH), 61);
    play_until(play, 410);
    assert_at(play_position(play, "g"), 0, 400);
}
