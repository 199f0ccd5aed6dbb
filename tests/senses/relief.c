/* Senses and harm in a level without models, where things have heights all the same. */
#include "mind/play.h"

#define LOW_WALL(height) WALL("50,-500 50,500", "height='" #height "'")
#define ROOF(z)                                                                                    \
    WALL("-500,-500 500,-500 500,500 -500,500", "closed='1' kind='roof' height='4' z='" #z "'")
#define GROUND(from, to, z)                                                                        \
    "<areas><area id='a' terrain='ground' z='" #z "' points='" #from ",-500 " #to ",-500 " #to     \
    ",500 " #from ",500'/></areas>"
#define ARMED(weapon, settings)                                                                    \
    "<weapons><weapon id='w' " weapon "/></weapons>" TYPE("<carry weapon='w'/>")                   \
        SENTRY("enemy='t' " settings)
#define NOTICED "0 g target p1"

static const Story sights[] = {
    {"Range is in space", SENTRY(""), "0 move p1 128 0 z=97", 5, "target", ""},
    {"Its limit is inclusive", SENTRY(""), "0 move p1 128 0 z=96", 5, "target", NOTICED},
    {"So is the aggro radius in space", SENTRY("aggro-radius='50'"), "0 move p1 -30 0 z=41", 5,
     "target", ""},
    {"The cone's angle is on the plan", SENTRY(""), "0 move p1 2 0 z=100", 5, "target", NOTICED},
    {"One overhead does not touch it", SENTRY(""), "0 move p1 -5 0 z=17", 5, "target", ""},
    {"One a little up does", SENTRY(""), "0 move p1 -5 0 z=15", 5, "target", NOTICED},
    {"It sees over a low wall", SENTRY("") LOW_WALL(14), "0 move p1 100 0", 0, "target", NOTICED},
    {"But not over one past its eyes", SENTRY("") LOW_WALL(15), "0 move p1 100 0", 5, "target", ""},
    {"Unless the player is tall", SENTRY("") LOW_WALL(15), "0 move p1 100 0 H=20", 0, "target",
     NOTICED},
    {"A crouching player hides", SENTRY("") LOW_WALL(12), "0 move p1 60 0 H=8; 5 move p1 61 0", 9,
     "target", ""},
    {"Low eyes do not see over", SENTRY("eye-height='4'") LOW_WALL(12), "0 move p1 100 0", 5,
     "target", ""},
    {"A flyer sees over a wall", SENTRY("moves='fly'") LOW_WALL(28), "0 move p1 100 0", 0, "target",
     NOTICED},
    {"But not close behind it", SENTRY("moves='fly'") LOW_WALL(28), "0 move p1 60 0", 5, "target",
     ""},
    {"A roof hides those under it", SENTRY("moves='fly' altitude='60'") ROOF(40), "0 move p1 50 0",
     5, "target", ""},
    {"But not from those under it", SENTRY("") ROOF(40), "0 move p1 50 0", 0, "target", NOTICED},
    {"A hill hides", SENTRY("") GROUND(40, 60, 20), "0 move p1 100 0", 5, "target", ""},
    {"One with no height stands on it", SENTRY("") GROUND(40, 60, 20), "0 move p1 41 0", 0,
     "target", NOTICED},
    {"So does one said to be inside it", SENTRY("") GROUND(40, 60, 20), "0 move p1 41 0 z=-99", 0,
     "target", NOTICED},
    {"One with no height is down in a pit", SENTRY("") GROUND(40, 60, -40), "0 move p1 45 0", 5,
     "target", ""},
    {"The nearest is so in space", SENTRY(""), "0 move p1 30 0 z=90; 0 move p2 60 0", 0, "target",
     "0 g target p2"},
    {"A noise spreads in space", SENTRY(""), "0 noise -30 0 50 z=41; 9 noise -30 0 50 z=40", 9,
     "state", "9 g search noise"},
    {"So does a call",
     SENTRIES("call-radius='50'",
              POST("a", -30, 0, "facing='180' z='41'") POST("b", -30, 0, "facing='180' z='40'")),
     "0 move p1 100 0", 0, "state", "0 g chase noticed, 0 b search call"},
};

TEST_STORIES(senses_work_in_space, sights)

#define HIT "~ g hit p1 10"

static const Story blows[] = {
    {"Nobody bites from far below", SENTRY("sight-range='200'"), "0 move p1 50 0 z=5000", 300,
     "target hit", ""},
    {"It gives up on one above its reach", SENTRY(""), "0 move p1 50 0 z=25", 300, "state hit",
     "0 g chase noticed, ~ g return unreachable, ~ g patrol back"},
    {"It gets under one within it", SENTRY(""), "0 move p1 50 0 z=23", 70, "hit", HIT},
    {"A flyer comes down to strike", SENTRY("moves='fly' altitude='90'"), "0 move p1 50 0", 130,
     "hit", HIT},
    {"Even with no reach at all", SENTRY("moves='fly' attack-range='0'"), "0 move p1 50 0", 90,
     "hit", HIT},
    {"Or goes up", SENTRY("moves='fly'"), "0 move p1 50 0 z=130", 130, "hit", HIT},
    {"It stays down while it orbits", SENTRY("moves='fly' orbit='1' attack-range='40'"),
     "0 move p1 50 0", 190, "hit", HIT ", " HIT ", " HIT},
    {"A flyer's lunge is a dive", ARMED("kind='lunge' attack-range='100'", "moves='fly'"),
     "0 move p1 70 0", 50, "hit", HIT},
    {"A swimmer rises to one on the water",
     SENTRY("swims='1' air='0'") "<areas><area id='a' terrain='water' depth='60' "
                                 "points='-500,-500 500,-500 500,500 -500,500'/></areas>",
     "0 move p1 50 0", 80, "hit", HIT},
    {"A shot flies up", ARMED("kind='shot' attack-range='150'", ROOTED), "0 move p1 60 0 z=100", 55,
     "hit", HIT},
    {"And straight down",
     ARMED("kind='shot' attack-range='150'", ROOTED "moves='fly' altitude='60'"), "0 move p1 0 0",
     55, "hit", HIT},
    {"And over a low wall", ARMED("kind='shot' attack-range='150'", ROOTED) LOW_WALL(14),
     "0 move p1 100 0", 55, "hit", HIT},
    {"A level shot passes under a flyer", SENTRY(ROOTED "moves='fly'"),
     "0 move p1 -90 0; 1 shoot p1 0 0 3; 30 shoot p1 0 0 5 z=32", 60, "hurt", "~ hurt g 5"},
    {"And hits the shortest on the ground", SENTRY(ROOTED "body-height='1'"),
     "0 move p1 -90 0; 1 shoot p1 0 0 3", 60, "hurt", "~ hurt g 3"},
    {"A roof stops a shot", SENTRY(ROOTED "moves='fly' altitude='60'") ROOF(40),
     "0 move p1 -90 0; 1 shoot p1 0 0 3 z=60", 60, "hurt", ""},
    {"A blast is a sphere", SENTRY(ROOTED "moves='fly' altitude='40'"),
     "0 grenade 30 0 49 3; 1 grenade 30 0 51 5", 99, "hurt", "91 hurt g 5"},
    {"A roof stops a blast", SENTRY(ROOTED) ROOF(40), "0 grenade 0 0 99 3 z=44", 99, "hurt", ""},
};

TEST_STORIES(harm_is_done_in_space, blows)

TEST(a_patrol_passes_under_a_player_and_stops_for_one_in_its_way) {
    g_autoptr(Play) play =
        play_new(WALKER("faction='players'"), "0 move p1 50 0 z=16; 0 move p2 150 0 z=15");
    play_until(play, 300);
    assert_at(play_position(play, "g"), 134, 0);
}

TEST(a_flyer_goes_back_up_after_a_fight) {
    g_autoptr(Play) play = play_new(SENTRY("moves='fly'"), "0 move p1 50 0; 100 leave p1");
    play_until(play, 99);
    ck_assert_double_le(ronda_world_enemies(play->world)->heights[0], 20);
    play_until_state(play, RONDA_STATE_PATROL);
    ck_assert_double_eq(ronda_world_enemies(play->world)->heights[0], 32);
}
