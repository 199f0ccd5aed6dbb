/* Whom an enemy goes for: by the list, by threat, and among factions. */
#include "mind/play.h"

#define WATCHFUL ROOTED "aggro-radius='150' "
#define BY_THREAT " targeting='threat' "
#define TWO "0 move p1 50 0; 0 move p2 100 0"
#define FIRST "0 g target p1"
#define RIVAL(x) POST("h", x, 0, "faction='x' sight-range='0'" ROOTED)

static const Story stories[] = {
    {"the nearest player in view", SENTRY(WATCHFUL), TWO "; 9 move p2 41 0", 20, "target",
     FIRST ", 9 g target p2"},
    {"whoever hurt it comes first, while in view", SENTRY(WATCHFUL),
     TWO "; 9 damage g p2 1; 20 move p2 400 0", 30, "target",
     FIRST ", 9 g target p2, 20 g target p1"},
    {"and while reachable", SENTRY(WATCHFUL) CAGE,
     "0 move p1 40 0; 0 move p2 120 0; 9 damage g p2 1", 99, "target", FIRST},
    {"one out of reach gives way to the next", SENTRY(WATCHFUL) CAGE,
     "0 move p1 100 0; 0 move p2 -120 0", 200, "target", FIRST ", 31 g target p2"},
    {"a player comes before a nearer rival", SENTRIES(WATCHFUL, RIVAL(40)),
     "9 move p1 99 0; 20 leave p1", 30, "target", "0 g target h, 9 g target p1, 20 g target h"},
    {"when a target dies, the next takes over", SENTRY(WATCHFUL), TWO "; 9 damage p1 - 100", 20,
     "target state", "0 g chase noticed, " FIRST ", 9 g target p2"},
    {"even one that it only knows of", SENTRY(ROOTED), TWO "; 5 move p2 -99 0; 9 damage p1 - 100",
     20, "target", FIRST ", 9 g target p2"},
    {"but none that it never saw", SENTRY(ROOTED),
     "0 move p1 50 0; 0 move p2 0 99; 9 damage p1 - 100", 20, "target", FIRST ", 9 g target"},
    {"after a rival, the player that it was after", SENTRIES(ROOTED, RIVAL(90)),
     "0 move p1 50 0; 5 move p1 0 400; 9 damage h - 100", 20, "target",
     FIRST ", 5 g target h, 9 g target p1"},
    {"factions fight with no player there",
     SENTRIES("", POST("h", 20, 0, "faction='x' facing='180' health='20'")), "", 99, "hit",
     "1 g hit h 10, 1 h hit g 10, 61 g hit h 10"},
    {"unless they are allied",
     SENTRIES("", RIVAL(20)) "<alliances><alliance of='x' with='enemies'/></alliances>", "", 99,
     "target", ""},
    {"a stray shot starts infighting",
     "<weapons><weapon id='w' kind='shot' attack-range='150'/></weapons>" TYPE(
         "<carry weapon='w'/>")
         SENTRIES("enemy='t'", POST("h", 50, 0, "facing='180' sight-range='55'")),
     "0 move p1 120 0", 30, "target", FIRST ", 10 h target g"},
    {"but not with one who bears no grudge", SENTRIES("grudges='false'", POST("h", 50, 0, "")),
     "5 damage g h 1", 30, "target state", ""},

    {"the highest threat", SENTRY(WATCHFUL BY_THREAT),
     TWO "; 9 damage g p2 5; 20 damage g p1 5; 30 damage g p1 2", 40, "target",
     FIRST ", 9 g target p2, 30 g target p1"},
    {"however far off it stands", SENTRY(WATCHFUL BY_THREAT),
     "0 move p1 50 0; 0 move p2 400 0; 9 damage g p2 50", 600, "target", FIRST ", 9 g target p2"},
    {"until it is not where it was", SENTRY("aggro-radius='150' memory='0' damage='0'" BY_THREAT),
     "0 move p1 90 0; 0 move p2 200 0; 9 damage g p2 50; 10 move p2 900 0", 300, "target",
     FIRST ", 9 g target p2, ~ g target p1"},
    {"or is past the leash", SENTRY(WATCHFUL BY_THREAT "leash-radius='120'"),
     TWO "; 9 damage g p2 50; 20 move p2 130 0", 30, "target",
     FIRST ", 9 g target p2, 20 g target p1"},
    {"a healer draws it", SENTRY(WATCHFUL BY_THREAT), TWO "; 5 damage p1 - 50; 9 heal p1 p2 40", 20,
     "target", FIRST ", 9 g target p2"},
    {"a death removes an entry", SENTRY(WATCHFUL BY_THREAT),
     TWO "; 5 damage g p1 50; 9 damage p1 - 100", 20, "target", FIRST ", 9 g target p2"},
    {"threat decays after the quiet spell, and then it stands down",
     SENTRY(ROOTED BY_THREAT "memory='99' threat-quiet='1' threat-decay='60'"),
     "0 move p1 50 0; 1 move p1 900 0", 70, "state",
     "0 g chase noticed, 70 g return threat-decayed"},
};

TEST_STORIES(targets_are_picked_by_the_rules, stories)

static const struct {
    const char *script;
    const char *name;
    double threat;
} threats[] = {
    {TWO, "p2", 10},
    {TWO "; 5 damage g p2 7", "p2", 17},
    {TWO "; 0 damage g p2 7", "p2", 17},
    {TWO "; 5 damage p1 - 30; 6 heal p1 p2 99", "p2", 25},
    {TWO "; 6 heal p1 p2 99", "p2", 10},
    {TWO "; 0 move p3 900 0; 5 damage p3 - 30; 6 heal p3 p2 30", "p2", 10},
    {TWO "; 0 move p3 900 0; 5 damage p1 - 30; 6 heal p1 p3 30", "p3", 15},
    {TWO "; 5 damage p1 - 30; 6 heal p1 friend 30", "friend", 0},
    {TWO "; 5 damage p2 - 100", "p2", 0},
};

TEST_EACH(threat_adds_up_as_stated, G_N_ELEMENTS(threats)) {
    g_autoptr(Play) play =
        play_new(SENTRIES(WATCHFUL BY_THREAT, POST("friend", 0, 900, "")), threats[_i].script);
    play_until(play, 600);
    ck_assert_double_eq(play_threat(play, threats[_i].name), threats[_i].threat);
}

TEST(a_threat_table_holds_every_player) {
    g_autoptr(GString) script = g_string_new("0 move p0 50 0");
    for (int i = 1; i < 100; i++)
        g_string_append_printf(script, "; %d move p%d 50 0; %d damage g p%d %d", i, i, i, i, i);
    g_string_append(script, "; 100 damage g p99 11");
    g_autoptr(Play) play = play_new(SENTRY(WATCHFUL BY_THREAT "health='1e6'"), script->str);
    play_until(play, 100);
    ck_assert_str_eq(play_mind(play, "g").target, "p99");
    ck_assert_double_eq(play_threat(play, "p0"), 10);
    ck_assert_double_eq(play_threat(play, "p50"), 60);
}
