/* The game spawns, removes, places, pushes and orders enemies. */
#include "mind/play.h"
#include "snapshot/saving.h"

#define LOOP "<node id='a' x='0' y='200' next='b' wait='1'/><node id='b' x='120' y='200' next='a'/>"

static const Story stories[] = {
    {"A spawned enemy guards its place, fights and goes back", TYPE(""),
     "5 spawn s t 100 100; 20 move p1 200 100; 60 leave p1", 200, "spawn state",
     "5 spawn s, 20 s chase noticed, 60 s return target-gone, ~ s idle back"},
    {"With a node it walks there and takes the route", TYPE("") "<nodes>" LOOP "</nodes>",
     "5 spawn s t 0 140 a", 250, "arrive depart",
     "~ s arrive a, ~ s depart a, ~ s arrive b, ~ s depart b"},
    {"One of a type that the level places nowhere finds its way round a wall",
     "<enemy-types><enemy-type id='t' radius='20' aggro-radius='900'/></enemy-types>" WALL(
         "100,-50 100,50", "") "<nodes>" LOOP "</nodes>",
     "0 spawn s t 0 0; 0 move p1 200 0", 300, "state", "0 s chase noticed, ~ s attack in-reach"},
    {"From the side, one that is thrown upward takes off at once, and lands once",
     "<level version='1' view='side'>" WALL("-200,8 200,8", "") SENTRY("") "</level>",
     "10 push g 30 -180 0.5", 120, "take-off land", "10 g take-off, ~ g land"},
    {"It can be told things on the tick that it comes", TYPE(""),
     "5 spawn s t 0 0; 5 damage s nobody 30; 5 remove s; 5 spawn s t 9 9; 5 damage s nobody 20; 9 "
     "remove s; 10 damage s nobody 5",
     12, "spawn hurt despawn",
     "5 spawn s, 5 hurt s 30, 5 despawn s, 5 spawn s, 5 hurt s 20, 9 despawn s"},
    {"A placed one is removed, dead or alive, and nobody then fights it",
     SENTRIES("damage='0'", POST("r", 90, 0, "faction='rivals' damage='0' sight-range='0'")
                                POST("d", 0, 900, "")),
     "2 damage d nobody 100; 10 remove r; 10 remove d; 11 pause r", 30, "despawn target",
     "0 g target r, 10 despawn r, 10 despawn d, 10 g target"},
    {"A spawned faction is a rival to those who had none",
     "<enemy-types><enemy-type id='t' faction='wolves' sight-range='0'/></enemy-types>" SENTRY(""),
     "50 spawn w t 100 0", 51, "target", "50 g target w"},
    {"A spawned boss names its minions after itself",
     "<enemy-types><enemy-type id='m'/><enemy-type id='t'><phase below='0.5'><minions enemy='m' "
     "count='2'/></phase></enemy-type></enemy-types>",
     "1 spawn ogre t 0 0; 2 damage ogre nobody 60; 3 damage ogre#3 nobody 1; 4 remove ogre", 5,
     "spawn despawn",
     "1 spawn ogre, 2 spawn ogre#2, 2 spawn ogre#3, 4 despawn ogre#2, 4 despawn ogre#3, 4 despawn "
     "ogre"},
    {"A placed patrol walks back, and is late by the time that took", WALKER(""),
     "61 place g 60 30", 700, "state arrive",
     "0 g arrive g, 61 g return led-off, 91 g patrol back, 630 g arrive b"},
    {"Placing it where it is changes nothing", WALKER(""), "61 place g 60.001 0", 700,
     "state arrive", "0 g arrive g, 600 g arrive b"},
    {"It goes where it is told, stays so long and returns", SENTRY(""),
     "10 order g go x=60 y=0 S=1", 300, "state", "10 g return order, ~ g patrol back"},
    {"It takes another route", "<nodes>" POST("g", 0, 140, "") LOOP "</nodes>",
     "1 order g route d=a", 130, "arrive depart", "~ g arrive a, ~ g depart a"},
    {"It holds, pauses and resumes", WALKER(""),
     "10 order g hold S=1; 100 order g pause; 130 order g resume", 700, "arrive",
     "0 g arrive g, 690 g arrive b"},
    {"It leaves a fight to investigate, for so long", SENTRY("aggro-radius='50' sight-range='0'"),
     "0 move p1 45 0; 5 move p1 900 0; 5 order g investigate x=0 y=64 S=1", 150, "state",
     "0 g chase noticed, 5 g return order, 5 g search order, ~ g return search-over"},
};

TEST_STORIES(enemies_do_as_the_game_says, stories)

TEST(a_chaser_that_is_corrected_on_every_tick_still_gets_there) {
    g_autoptr(Play) play =
        play_new(WALL("100,-80 100,80", "") SENTRY("aggro-radius='900'"), "0 move p1 200 0");
    for (int tick = 0; play_mind(play, "g").state != RONDA_STATE_ATTACK; tick++) {
        require(tick < 400, "it is late");
        play_until(play, tick);
        RondaInput place = {sizeof place, RONDA_INPUT_PLACE, "g",
                            .position = play_position(play, "g")};
        place.position.x -= 0.1;
        ck_assert(ronda_world_tell(play->world, &place, NULL));
    }
}

/* The game has a round pillar on the route: on a link, or over a node. */
TEST_EACH(a_patrol_that_is_corrected_goes_round_what_stands_on_its_route, 2) {
    const RondaVector pillar = {_i ? 116 : 60, 203};
    const double clear = 20;
    g_autoptr(Play) play = play_new(
        "<nodes><node id='g' x='0' y='200' next='b' spawn='true' speed='60'/>"
        "<node id='b' x='120' y='200' next='c'/><node id='c' x='120' y='0' next='c'/></nodes>",
        "0 noise 900 900 1");
    int corrections = 0;
    for (int tick = 0; tick < 450; tick++) {
        play_until(play, tick);
        RondaVector out = rn_subtract(play_position(play, "g"), pillar);
        if (rn_length(out) >= clear)
            continue;
        RondaInput place = {sizeof place, RONDA_INPUT_PLACE, "g",
                            .position = rn_add(pillar, rn_scale(out, clear / rn_length(out)))};
        ck_assert(ronda_world_tell(play->world, &place, NULL));
        corrections++;
    }
    ck_assert_int_gt(corrections, 10);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_PATROL);
    assert_at(play_position(play, "g"), 120, 0);
}

TEST(a_patrol_that_is_held_fast_waits_and_then_goes_on) {
    g_autoptr(Play) play = play_new(WALKER(""), "0 noise 900 900 1");
    RondaInput place = {sizeof place, RONDA_INPUT_PLACE, "g", .position = {60, 0}};
    for (int tick = 60; tick < 2000; tick++) {
        play_until(play, tick);
        ck_assert(ronda_world_tell(play->world, &place, NULL));
    }
    play_until(play, 2200);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_PATROL);
    ck_assert_double_eq_tol(play_position(play, "g").x, 260, 5);
}

TEST_EACH(a_correction_is_blended_and_a_teleport_is_not, 2) {
    g_autoptr(Play) play = play_new(SENTRY(ROOTED), "0 noise 900 900 1");
    play_until(play, 5);
    RondaInput place = {sizeof place, RONDA_INPUT_PLACE, "g", .position = {_i ? 100 : 4, 0}};
    ck_assert(ronda_world_tell(play->world, &place, NULL));
    ronda_world_advance(play->world, 1.5 / RONDA_TICKS_PER_SECOND);
    assert_at(ronda_world_enemies(play->world)->blended_positions[0], _i ? 100 : 2, 0);
}

TEST_EACH(a_teleport_ends_a_push_and_a_correction_does_not, 2) {
    g_autoptr(Play) play =
        play_new(TYPE(""), _i ? "0 spawn s t 0 0; 10 push s 60 0 0.5; 20 place s 0 100"
                              : "0 spawn s t 0 0; 10 push s 60 0 0.5; 20 place s 20 1");
    play_until(play, 39);
    assert_at(play_position(play, "s"), _i ? 0 : 60, _i ? 100 : 1);
}

TEST(one_that_is_placed_in_a_wall_stands_beside_it) {
    g_autoptr(Play) play = play_new(
        WALL("100,-50 200,-50 200,50 100,50", "closed='true'") SENTRY(ROOTED), "1 place g 110 0");
    play_until(play, 1);
    ck_assert_double_eq_tol(play_position(play, "g").x, 92, 4);
}

static const struct {
    const char *level;
    const char *script;
    RondaVector end;
} pushes[] = {
    {SENTRY(""), "10 push g 90 -30 0.5", {90, -30}},
    {WALL("68,-900 68,900", "") SENTRY(""), "10 push g 90 -30 0.5", {60, -20}},
    {WALL("68,-900 68,900", "") SENTRY(ROOTED), "39 push g 9000 0 0", {60, 0}},
    {"<doors><door id='d' points='68,-90 68,90'/></doors>" SENTRY(ROOTED),
     "10 push g 90 0 0.5",
     {60, 0}},
    {SENTRY(ROOTED), "0 move p1 -76 0; 10 push g -90 0 0.5", {-60, 0}},
    {SENTRY(""), "10 damage g nobody 100; 10 push g 90 0 0.5", {90, 0}},
    {SENTRY("stagger-at='5' stagger-time='2'"),
     "10 push g 90 0 0.5; 20 damage g nobody 9",
     {90, 0}},
};

TEST_EACH(a_push_throws_it_straight_as_far_as_it_can_go, RN_COUNT(pushes)) {
    g_autoptr(Play) play = play_new(pushes[_i].level, pushes[_i].script);
    RondaVector end = pushes[_i].end;
    double furthest = INFINITY;
    for (int tick = 0; tick <= 39; tick++) {
        play_until(play, tick);
        furthest = rn_min(furthest, rn_distance(play_position(play, "g"), end));
        require(furthest < 1e-3 || fabs(rn_cross(end, play_position(play, "g"))) < 1e-3,
                "it strays");
    }
    ck_assert_double_lt(furthest, 1e-3);
}

static const struct {
    RondaInput input;
    RondaErrorCode code;
} refusals[] = {
    {{.type = RONDA_INPUT_SPAWN, "g"}, RONDA_ERROR_ID_TAKEN},
    {{.type = RONDA_INPUT_SPAWN, "p1"}, RONDA_ERROR_ID_TAKEN},
    {{.type = RONDA_INPUT_SPAWN, "s"}, RONDA_ERROR_ID_TAKEN},
    {{.type = RONDA_INPUT_SPAWN, "g#2"}, RONDA_ERROR_BAD_ID},
    {{.type = RONDA_INPUT_SPAWN,
      "01234567890123456789012345678901234567890123456789012345678901234"},
     RONDA_ERROR_LONG_ID},
    {{.type = RONDA_INPUT_SPAWN, "n", .enemy_type = "troll"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_SPAWN, "n", .node = "t"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_SPAWN, "n"}, RONDA_ERROR_WORLD_LIMIT},
    {{.type = RONDA_INPUT_MOVE, "s"}, RONDA_ERROR_NAME_TAKEN},
    {{.type = RONDA_INPUT_MOVE, "p1", .faction = "elves"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_REMOVE, "p1"}, RONDA_ERROR_NOT_AN_ENEMY},
    {{.type = RONDA_INPUT_PLACE, "nobody"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_PUSH, "g", .seconds = -1}, RONDA_ERROR_TOO_SMALL},
    {{.type = RONDA_INPUT_PUSH, "g", .dx = NAN}, RONDA_ERROR_NOT_A_NUMBER},
    {{.type = RONDA_INPUT_ORDER, "g", .order = "dance"}, RONDA_ERROR_NOT_A_CHOICE},
    {{.type = RONDA_INPUT_ORDER, "g", .order = "route"}, RONDA_ERROR_MISSING_KEY},
    {{.type = RONDA_INPUT_REMOVE_WALL, "g"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_WAVE, "g"}, RONDA_ERROR_UNKNOWN_NAME},
};

TEST_EACH(a_refused_input_changes_nothing, RN_COUNT(refusals)) {
    g_autoptr(Play) play =
        play_new("<level version='1' spawn-room='1'>" TYPE("") SENTRY("") "</level>",
                 "0 move p1 900 0; 0 spawn s t 0 90");
    play_until(play, 1);
    g_autoptr(GBytes) before = snapshot_of(play->world);
    RondaInput input = refusals[_i].input;
    input.size = sizeof input;
    RondaError error;
    ck_assert(!ronda_world_tell(play->world, &input, &error));
    ck_assert_int_eq(error.code, refusals[_i].code);
    g_autoptr(GBytes) after = snapshot_of(play->world);
    ck_assert(g_bytes_equal(before, after));
}

TEST(enemies_can_come_and_go_for_ever) {
    g_autoptr(Play) play = play_new(TYPE(""), "0 spawn first t 0 0");
    play_until(play, 0);
    for (int i = 0; i < 20000; i++) {
        g_autofree char *id = g_strdup_printf("e%d", i);
        RondaInput input = {sizeof input, RONDA_INPUT_SPAWN, id};
        require(ronda_world_tell(play->world, &input, NULL), "%s is refused", id);
        input.type = RONDA_INPUT_REMOVE;
        require(ronda_world_tell(play->world, &input, NULL), "%s cannot be removed", id);
        ronda_world_step(play->world);
    }
    ck_assert_int_eq(ronda_world_enemies(play->world)->count, 2);
    ck_assert(ronda_world_tell(
        play->world, &(RondaInput){sizeof(RondaInput), RONDA_INPUT_PAUSE, "first"}, NULL));
}

TEST(what_the_game_did_outlives_a_patch_and_not_a_seek) {
    g_autoptr(Play) play =
        play_new(TYPE("") WALL("300,-90 300,90", "id='w'") "<nodes>" POST("g", 0, 0, "")
                     POST("gone", 0, 50, "") LOOP "</nodes>",
                 "1 spawn s t 90 90; 1 spawn r t 0 190 a; 2 remove gone; 3 remove-wall w");
    g_autoptr(Play) patched = play_new(
        TYPE("") "<walls><wall points='0,-50 9,-50'/><wall id='w' points='300,-90 300,90'/></walls>"
                 "<nodes>" POST("gone", 0, 50, "") POST("g", 0, 0, "") "</nodes>",
        "");
    play_until(play, 100);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    restore(patched->world, saved);
    play_until(patched, 200);
    assert_at(play_position(patched, "s"), 90, 90);
    assert_at(play_position(patched, "r"), play_position(play, "r").x, 200);
    ck_assert(!ronda_world_find(patched->world, "gone").generation);
    assert_at(ronda_world_look(patched->world, NULL, (RondaVector){0}, (RondaVector){400, 0}), 400,
              0);
    ronda_world_seek(play->world, 0);
    ck_assert(ronda_world_find(play->world, "gone").generation &&
              !ronda_world_find(play->world, "s").generation);
    assert_at(ronda_world_look(play->world, NULL, (RondaVector){0}, (RondaVector){400, 0}), 300, 0);
}
