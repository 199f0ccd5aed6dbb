/* Each rule of stealth, and a run that shows it. */
#include "mind/play.h"

#define LEVEL(settings, body) "<level version='1' " settings ">" body "</level>"
#define AREA(settings)                                                                             \
    "<areas><area id='a' points='60,-20 100,-20 100,20 60,20' " settings "/></areas>"
#define DOOR(settings) "<doors><door id='d' points='100,-20 100,20' " settings "/></doors>"
#define LAMP(settings) "<lamp id='l' x='120' y='60' " settings "/>"
#define NOTICED(tick) #tick " g chase noticed"

static const Story light[] = {
    {"half the light, half the range", LEVEL("light='0.5'", SENTRY("")),
     "0 move p1 81 0; 5 move p1 80 0", 9, "state", NOTICED(5)},
    {"an area's light is in place of the level's",
     LEVEL("light='0'", AREA("light='0.5'") SENTRY("")),
     "0 move p1 50 0; 3 move p1 81 0; 5 move p1 80 0", 9, "state", NOTICED(5)},
    {"it is the light on the player that counts", AREA("light='0.25'") SENTRY(""),
     "0 move p1 80 0; 5 move p1 150 0", 9, "state", NOTICED(5)},
    {"the aggro radius needs no light", LEVEL("light='0'", SENTRY("aggro-radius='50'")),
     "0 move p1 51 0; 5 move p1 50 0", 9, "state", NOTICED(5)},
    {"nor does a touch", LEVEL("light='0'", SENTRY("")), "0 move p1 17 0; 5 move p1 16 0", 5,
     "state", NOTICED(5)},
    {"a lamp answers signals",
     LEVEL("light='0'", LAMP("lit='false' light-on='s' douse-on='s'") SENTRY(ROOTED)),
     "0 move p1 120 0; 5 signal s; 8 signal s", 9, "state lamp",
     "5 lamp l 1, " NOTICED(5) ", 8 lamp l"},
    {"a shut door casts a shadow",
     LEVEL("light='0'", LAMP("") "<doors><door id='d' points='100,30 140,30'/></doors>" SENTRY("")),
     "0 move p1 120 0; 5 open d", 9, "state", NOTICED(5)},
    {"the dark hides enemies from each other",
     LEVEL("light='0.5'", SENTRIES("", POST("h", 90, 0, "faction='red'"))), "", 9, "state", ""},
    {"at the limit of what light there is, noticing takes its whole time",
     LEVEL("light='0.5'", SENTRY("notice-time='1'")), "0 move p1 80 0", 70, "state", NOTICED(59)},
    {"visibility multiplies with the light", LEVEL("light='0.5'", SENTRY("")),
     "0 move p1 41 0 V=0.5; 5 move p1 40 0 V=0.5", 9, "state", NOTICED(5)},
    {"it may be none, and lasts until the next move", SENTRY(""),
     "0 move p1 20 0 V=0; 5 move p1 99 0", 9, "state", NOTICED(5)},
    {"it may be more than 1, and then wakes those far off", SENTRY(""),
     "0 move p1 481 0 V=3; 5 move p1 480 0 V=3", 9, "state", NOTICED(5)},
    {"a low wall hides one who crouches", WALL("90,-50 90,50", "height='10'") SENTRY(""),
     "0 move p1 100 0 c=crouch; 5 move p1 100 0 c=stand", 9, "state", NOTICED(5)},
};
TEST_STORIES(light_and_stance_say_how_far_a_player_is_seen, light)

#define LOCKER AREA("hiding='true'")

static const Story hiding[] = {
    {"nobody inside is seen", LOCKER SENTRY("aggro-radius='99'"), "0 move p1 80 0; 5 move p1 101 0",
     9, "state", NOTICED(5)},
    {"one who comes from out of sight is not seen going in", LOCKER SENTRY("sight-angle='20'"),
     "0 move p1 80 21; 1 move p1 80 19; 2 move p1 80 0", 99, "state", ""},
    {"one who is seen going in stays in view", LOCKER SENTRY(ROOTED),
     "0 move p1 101 0; 5 move p1 99 0", 300, "state", NOTICED(0)},
    {"a glimpse is enough for that", LOCKER SENTRY(ROOTED "notice-time='1'"),
     "0 move p1 101 0; 5 move p1 99 0", 99, "state", "~ g chase noticed"},
    {"one who has shaken it off is not", LOCKER SENTRY(ROOTED),
     "0 move p1 101 0; 5 move p1 170 0; 6 move p1 99 0", 99, "state",
     NOTICED(0) ", 65 g search lost"},
    {"a hiding place is good again once the witness is dead",
     LOCKER SENTRIES(ROOTED, POST("h", 0, 40, "sight-range='0'")),
     "0 move p1 101 0; 5 move p1 99 0; 6 damage g p1 999; 8 set h sight-range 200", 99, "state",
     NOTICED(0) ", 6 g dead no-health"},
    {"a patrol walks past", LOCKER WALKER(""), "0 move p1 80 19", 300, "state", ""},
    {"but not through", LOCKER WALKER(""), "0 move p1 80 0", 70, "state",
     "~ g chase noticed, ~ g attack in-reach"},
    {"a searcher checks it", LOCKER SENTRY("search='go corners'"),
     "0 move p1 95 15; 1 noise 0 60 99", 120, "state", "1 g search noise, ~ g chase noticed"},
    {"unless it checks no corners", LOCKER SENTRY("search='go look'"),
     "0 move p1 95 15; 1 noise 0 60 99", 200, "state", "1 g search noise, ~ g return search-over"},
    {"it hides an enemy too", LOCKER SENTRIES("", POST("h", 80, 0, "faction='red'")), "", 9,
     "state", ""},
};
TEST_STORIES(a_hiding_place_hides_those_not_seen_going_in, hiding)

#define BLIND SENTRY("sight-range='0'")
#define HEARD(tick) #tick " g search noise"

static const Story noise[] = {
    {"footsteps are silent unless the level asks", BLIND, "0 move p1 30 0; 1 move p1 31 0", 9,
     "state", ""},
    {"at the intruder's speed they carry as far as it says", LEVEL("footsteps='80'", BLIND),
     "0 move p1 82 0; 1 move p1 81 0; 2 move p1 80 0", 9, "state", HEARD(2)},
    {"at twice the speed, twice as far", LEVEL("footsteps='80'", BLIND),
     "0 move p1 164 0; 1 move p1 162 0; 2 move p1 160 0", 9, "state", HEARD(2)},
    {"the speed is that since the last move", LEVEL("footsteps='80'", BLIND),
     "0 move p1 100 0; 10 move p1 90 0; 20 move p1 80 0", 29, "state", HEARD(20)},
    {"crouching, half as far", LEVEL("footsteps='80'", BLIND),
     "0 move p1 42 0; 1 move p1 41 0 c=crouch; 2 move p1 40 0 c=crouch", 9, "state", HEARD(2)},
    {"a loud floor carries them further", LEVEL("footsteps='40'", AREA("loudness='2'") BLIND),
     "0 move p1 82 0; 1 move p1 81 0; 2 move p1 80 0", 9, "state", HEARD(2)},
    {"coming, standing and being put elsewhere are silent", LEVEL("footsteps='80'", BLIND),
     "0 move p1 30 0; 1 move p1 30 0; 2 move p1 -100 0", 9, "state", ""},
    {"friends pay them no heed", LEVEL("footsteps='80'", BLIND),
     "0 move p1 30 0 f=enemies; 1 move p1 31 0", 9, "state", ""},
    {"a wall muffles nothing unless the level asks", WALL("20,-50 20,50", "") BLIND,
     "1 noise 80 0 80", 9, "state", HEARD(1)},
    {"then it takes its share", LEVEL("muffling='0.75'", WALL("20,-50 20,50", "") BLIND),
     "1 noise 80 0 319; 2 noise 80 0 320", 9, "state", HEARD(2)},
    {"so does a door, while it is shut", LEVEL("muffling='1'", DOOR("") BLIND),
     "1 noise 120 0 999; 2 open d; 3 noise 120 0 120", 9, "state", HEARD(3)},
};
TEST_STORIES(noise_carries_as_the_level_says, noise)

#define CAMERA(settings) SENTRY("moves='none' " settings)

static const Story cameras[] = {
    {"it signals each time that it notices", CAMERA("on-notice='alarm' search-time='1'"),
     "5 move p1 99 0; 9 move p1 999 0; 200 move p1 99 0", 209, "state signal",
     NOTICED(5) ", 5 signal alarm, ~ g search lost, ~ g return search-over, ~ g patrol "
                "back, " NOTICED(200) ", 200 signal alarm"},
    {"its signal shuts a door", DOOR("open='true' shut-on='alarm'") CAMERA("on-notice='alarm'"),
     "5 move p1 50 0", 9, "door", "5 door d"},
    {"its sweep finds one who is aside", CAMERA("facing='0' sight-angle='20' look-angle='180'"),
     "0 move p1 0 -99", 240, "state", "~ g chase noticed"},
    {"it heeds no noise, call or body",
     SENTRIES("moves='none' wary-time='9'", POST("h", 50, 0, "call-radius='99' sight-range='200'")),
     "1 noise 0 9 20; 5 move p1 240 0; 6 damage h p1 999", 99, "state",
     "5 h chase noticed, 6 h dead no-health"},
    {"a guard can signal too", SENTRY("on-notice='alarm'"), "5 move p1 99 0", 9, "signal",
     "5 signal alarm"},
};
TEST_STORIES(a_camera_watches_and_signals, cameras)

static const char *const camera_levels[] = {
    CAMERA("facing='0' look-angle='90' dodge='1' flee-below='0.6'"),
    LEVEL("view='side'", WALL("-200,99 200,99", "") CAMERA("")),
};

TEST_EACH(nothing_moves_a_camera, G_N_ELEMENTS(camera_levels)) {
    g_autoptr(Play) play =
        play_new(camera_levels[_i], "0 move p1 99 0; 20 shoot p1 0 0 9; 60 push g 30 0 0.2; 80 "
                                    "place g 50 50; 90 order g go x=90; "
                                    "100 grenade 5 5 40 40; 200 move p1 9 0; 250 order g "
                                    "investigate x=-50; 300 damage g p1 999");
    for (int tick = 0; tick < 400; tick++) {
        play_until(play, tick);
        assert_at(play_position(play, "g"), 0, 0);
    }
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_DEAD);
}

#define WARY "wary-time='2' search='go'"
#define COLLEAGUE(settings) SENTRIES(WARY, POST("h", 90, 0, settings))
#define LOOKED_INTO(tick) #tick " g search evidence, ~ g return search-over, ~ g patrol back"

static const Story evidence[] = {
    {"a body is looked into, once", COLLEAGUE(""), "5 damage h p1 999", 900, "state",
     "5 h dead no-health, " LOOKED_INTO(5)},
    {"only by one that has a wary time", SENTRIES("", POST("h", 90, 0, "")), "5 damage h p1 999",
     99, "state", "5 h dead no-health"},
    {"which it may be given later", SENTRIES("", POST("h", 90, 0, "")),
     "5 damage h p1 999; 9 set g wary-time 1", 20, "state",
     "5 h dead no-health, 9 g search evidence"},
    {"not in the dark", LEVEL("light='0.5'", COLLEAGUE("")), "5 damage h p1 999", 99, "state",
     "5 h dead no-health"},
    {"nor in a hiding place", LOCKER COLLEAGUE(""), "5 damage h p1 999", 99, "state",
     "5 h dead no-health"},
    {"a dead foe is no evidence", COLLEAGUE("faction='red'"), "0 damage h p1 999", 99, "state",
     "0 h dead no-health"},
    {"a door is looked into each time that it is left open", DOOR("") SENTRY(WARY),
     "5 open d; 500 shut d; 600 open d", 999, "state", LOOKED_INTO(5) ", " LOOKED_INTO(600)},
    {"not one that starts open", DOOR("open='true'") SENTRY(WARY), "5 move p1 999 0", 99, "state",
     ""},
    {"nor one that stays open behind it", DOOR("linger='9'") WALKER(WARY " sight-angle='360'"), "",
     200, "state", ""},
    {"then it sees further", DOOR("") SENTRY("wary-time='9' search='go'"),
     "5 open d; 300 move p1 241 0; 305 move p1 240 0", 309, "state",
     LOOKED_INTO(5) ", " NOTICED(305)},
    {"for a while", DOOR("") SENTRY(WARY), "5 open d; 300 move p1 161 0", 309, "state",
     LOOKED_INTO(5)},
};
TEST_STORIES(evidence_is_looked_into, evidence)

static const Story doors[] = {
    {"a door shuts behind a guard", DOOR("") WALKER(""), "", 300, "door",
     "84 door d 1, 117 door d"},
    {"or lingers", DOOR("linger='1.5'") WALKER(""), "", 300, "door", "84 door d 1, 207 door d"},
    {"a switch works each time that it is entered",
     AREA("on-enter='s'") DOOR("open-on='s' shut-on='s'") BLIND,
     "1 move p1 80 0; 2 move p1 81 0; 3 move p1 50 0; 4 move p1 80 0", 9, "door",
     "1 door d 1, 4 door d"},
};
TEST_STORIES(doors_answer_guards_and_switches, doors)

TEST(a_seek_finds_a_door_that_lingers) {
    g_autoptr(Play) play = play_new(DOOR("linger='1.5'") WALKER(""), "");
    ck_assert(ronda_world_seek(play->world, 200));
    ck_assert(ronda_world_door_is_open(play->world, rn_level_first(play->level, RN_KIND_DOOR)));
}
