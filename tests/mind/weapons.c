/* Blows, lunges, shots and blasts, and the clocks and rounds that limit them. */
#include "mind/play.h"

#define CARRYING(weapons, carried, settings)                                                       \
    "<weapons>" weapons "</weapons>" TYPE(carried) SENTRY("enemy='t' " settings)
#define ARMED(weapon, settings)                                                                    \
    CARRYING("<weapon id='w' " weapon "/>", "<carry weapon='w'/>", settings)
#define GUN(weapon) ARMED("kind='shot' attack-range='150' " weapon, "")
#define KNIFE_AND_GUN(gun, settings)                                                               \
    CARRYING("<weapon id='k' damage='1'/><weapon id='w' kind='shot' attack-range='150' " gun "/>", \
             "<carry weapon='w'/><carry weapon='k'/>", settings)
#define NEAR "0 move p1 20 0"
#define FAR "0 move p1 100 0"

static const Story stories[] = {
    {"a bare blow, once a second", SENTRY(""), NEAR, 121, "hit",
     "1 g hit p1 10, 61 g hit p1 10, 121 g hit p1 10"},
    {"with the ladder's numbers", SENTRY("damage='3' cooldown='0.5' attack-range='100'"), FAR, 31,
     "hit", "1 g hit p1 3, 31 g hit p1 3"},
    {"a blow needs a clear line", SENTRY(ROOTED "aggro-radius='99'") WALL("10,-50 10,50", ""), NEAR,
     99, "hit", ""},
    {"so does a shot",
     ARMED("kind='shot' attack-range='150'", ROOTED "aggro-radius='200'") WALL("50,-50 50,50", ""),
     FAR, 99, "shot", ""},
    {"a weapon outranks the ladder", ARMED("damage='7'", "damage='1'"), NEAR, 9, "hit",
     "1 g hit p1 7"},
    {"a shot takes time to fly", GUN(""), FAR, 30, "shot hit", "1 g shot w, 19 g hit p1 10"},
    {"and misses one who steps aside", GUN(""), FAR "; 5 move p1 100 20", 60, "hit", ""},
    {"a fast one finds a body in front of a wall",
     GUN("shot-speed='60000'") WALL("110,-50 110,50", ""), FAR, 9, "hit", "1 g hit p1 10"},
    {"and none behind it", GUN("") WALL("110,-50 110,50", ""), FAR "; 5 move p1 111 0", 50, "hit",
     ""},
    {"it walks up to a fence to shoot over", ARMED("kind='shot' attack-range='110'", "") CAGE,
     "0 move p1 140 0", 60, "shot", "31 g shot w"},
    {"a burst, then the cooldown", GUN("burst='3'"), FAR, 75, "shot",
     "1 g shot w, 7 g shot w, 13 g shot w, 73 g shot w"},
    {"a stagger breaks off a burst", GUN("burst='3' stagger-at='1'"), FAR "; 3 damage g p1 1", 30,
     "shot", "1 g shot w"},
    {"an empty magazine is reloaded", GUN("magazine='2' cooldown='0.1' reload='1'"), FAR, 75,
     "shot", "1 g shot w, 7 g shot w, 67 g shot w, 73 g shot w"},
    {"with nothing left, it runs", GUN("ammo='1'"), FAR, 99, "shot state",
     "0 g chase noticed, 1 g attack in-reach, 1 g shot w, 2 g flee unarmed"},
    {"or draws another weapon", KNIFE_AND_GUN("ammo='1'", ""), FAR, 99, "shot hit",
     "1 g shot w, ~ g hit p1 10, ~ g hit p1 1"},
    {"too near for the gun, it takes the knife", KNIFE_AND_GUN("min-range='40'", ROOTED),
     NEAR "; 30 move p1 100 0", 35, "shot hit", "1 g hit p1 1, 30 g shot w"},
    {"a lunge carries it to the target", ARMED("kind='lunge' attack-range='100'", ""), FAR, 30,
     "hit", "18 g hit p1 10"},
    {"and not after one who has moved", ARMED("kind='lunge' attack-range='100'", ""),
     FAR "; 5 move p1 100 60", 50, "hit", ""},
    {"a blast hurts all in the open, and may spend its bearer",
     ARMED("kind='blast' blast-radius='50' spends='true'", "") WALL("-20,-30 -20,30", ""),
     NEAR "; 0 move p2 0 50; 0 move p3 0 51; 0 move p4 -30 0", 9, "hit blast hurt",
     "1 blast 50, 1 g hit p1 10, 1 g hit p2 10, 1 hurt g 100"},
    {"a shell bursts where it lands", GUN("blast-radius='30'"), FAR "; 0 move p2 100 20", 30, "hit",
     "19 g hit p1 10, 19 g hit p2 10"},
    {"a small one still hurts whom it hits", GUN("blast-radius='1'"), FAR, 30, "hit",
     "19 g hit p1 10"},
    {"ground stays dangerous for its time",
     ARMED("kind='blast' linger='0.75' linger-damage='8' cooldown='9'", ""), NEAR, 200, "hit",
     "1 g hit p1 10, 16 g hit p1 2, 46 g hit p1 4"},
    {"a wound lasts for its time", ARMED("wound='8' wound-time='0.75' cooldown='9'", ""), NEAR, 200,
     "hurt", "30 hurt p1 4, 45 hurt p1 2"},
    {"quick hits never put off its pulse", ARMED("wound='8' damage='0' cooldown='0.1'", ""), NEAR,
     60, "hurt", "30 hurt p1 4, 60 hurt p1 4"},
    {"a place only suspected is never fired at", GUN(""), "1 noise 100 0 200", 400, "shot", ""},
};

TEST_STORIES(weapons_do_as_they_are_declared, stories)

TEST(muzzles_fire_in_turn) {
    g_autoptr(Play) play = play_new(GUN("burst='3' muzzle-gap='10'"), FAR);
    play_until(play, 13);
    RondaMissile missile = {.size = sizeof missile};
    for (int i = 0; i < 3; i++) {
        ck_assert(ronda_world_missile(play->world, i, &missile));
        ck_assert(i % 2 ? missile.position.y > 1 : missile.position.y < -1);
    }
}

TEST(a_burst_goes_on_at_the_place_last_seen) {
    g_autoptr(Play) play = play_new(GUN("burst='2'" ROOTED), FAR "; 2 move p1 0 400");
    play_until(play, 7);
    int32_t count;
    const RondaEvent *events = ronda_world_events(play->world, &count);
    ck_assert(count == 1 && events->type == RONDA_EVENT_SHOT);
    assert_at(events->position, 100, 0);
}

TEST(a_raised_weapon_says_how_far_to_keep_away) {
    g_autoptr(Play) play = play_new(GUN("keep-away='80' damage='0'"), NEAR);
    ck_assert_double_eq(ronda_enemy_setting(play->world, play_enemy(play, "g"), "keep-away"), 80);
    play_until(play, 200);
    ck_assert_double_eq_tol(play_position(play, "g").x, -60, 1.1);
}

TEST(one_that_orbits_goes_round_its_target) {
    g_autoptr(Play) play = play_new(GUN("orbit='true' damage='0'"), FAR);
    play_until(play, 240);
    ck_assert_double_gt(play_position(play, "g").x, 100);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
}
