/* Changing settings during play. */
#include "play/run.h"
#include "play/trials.h"
#include "waves/field.h"

#define TYPED                                                                                      \
    "<enemy-types><enemy-type id='t' health='50'><carry weapon='axe'/></enemy-type></enemy-types>" \
    "<weapons><weapon id='axe' damage='7'/></weapons>"
#define THREE                                                                                      \
    TYPED "<nodes>" POST("g", 0, 0, "enemy='t' count='2'")                                         \
        POST("h", 0, 900, "enemy='t' memory='9'") POST("i", 0, 1800, "") "</nodes>"

/* What "g", "g#2", "h" and "i" then have. */
static const struct {
    const char *script;
    const char *setting;
    double values[4];
} ladders[] = {
    {"0 set t memory 3 enemy-type", "memory", {3, 3, 9, 1}},
    {"0 set g memory 3", "memory", {3, 1, 9, 1}},
    {"0 set g memory 3 node", "memory", {3, 3, 9, 1}},
    {"0 set - memory 3 defaults", "memory", {3, 3, 9, 3}},
    {"0 set - health 3 defaults", "health", {50, 50, 50, 3}},
    {"0 set h damage 3; 0 set i damage 3", "damage", {7, 7, 7, 3}},
    {"0 set g speed 5; 1 set axe damage 3 weapon", "damage", {3, 3, 3, 10}},
    {"0 set g memory 4; 1 set t memory 3 enemy-type; 2 set t memory 2 enemy-type",
     "memory",
     {4, 2, 9, 1}},
    {"0 set t orbit true enemy-type", "orbit", {1, 1, 1, 0}},
};

TEST_EACH(a_change_stands_on_its_rung_until_a_seek, RN_COUNT(ladders)) {
    static const char *const ids[] = {"g", "g#2", "h", "i"};
    g_autoptr(Play) play = play_new(THREE, ladders[_i].script);
    g_autoptr(Play) plain = play_new(THREE, "");
    play_until(play, 5);
    play_until(plain, 5);
    const char *setting = ladders[_i].setting;
    for (int i = 0; i < RN_COUNT(ids); i++)
        ck_assert_double_eq(ronda_enemy_setting(play->world, play_enemy(play, ids[i]), setting),
                            ladders[_i].values[i]);
    ck_assert_uint_ne(ronda_world_hash(play->world), ronda_world_hash(plain->world));
    ronda_world_seek(play->world, 5);
    ck_assert_uint_eq(ronda_world_hash(play->world), ronda_world_hash(plain->world));
    for (int i = 0; i < RN_COUNT(ids); i++)
        ck_assert_double_eq(ronda_enemy_setting(play->world, play_enemy(play, ids[i]), setting),
                            ronda_enemy_setting(plain->world, play_enemy(plain, ids[i]), setting));
}

TEST(a_rider_changes_speed_where_it_is) {
    g_autoptr(Play) play = play_new(WALKER(""), "101 set g speed 120");
    play_until(play, 150);
    assert_at(play_position(play, "g"), 200, 0);
    play_until(play, 400);
    assert_at(play_position(play, "g"), 500, 0);
    ronda_world_seek(play->world, 400);
    assert_at(play_position(play, "g"), 400, 0);
}

TEST(health_keeps_its_share) {
    g_autoptr(Play) play = play_new(SENTRY(""), "0 damage g nobody 25; 1 set g health 1000");
    play_until(play, 1);
    ck_assert_double_eq(play_mind(play, "g").health, 750);
}

TEST(a_newcomer_has_its_types_changes_and_not_those_of_the_last_in_its_seat) {
    g_autoptr(Play) play =
        play_new(NO_SPAWN_ROOM(TYPED ROAD WAVES(WAVE("a", "", SQUAD("enemy='t'")) WAVE(
                     "b", "cue='cleared'", SQUAD("enemy='t'")))),
                 "5 set gate#1 speed 10; 5 set t speed 120 enemy-type; 9 damage gate#1 nobody 99; "
                 "20 set gate#1 speed 10");
    play_until(play, 60);
    assert_at(play_position(play, "gate#2"), 100, 0);
}

static const struct {
    RondaInput input;
    RondaErrorCode code;
} refusals[] = {
    {{.name = "g", .setting = "sped", .value = "1"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.name = "g", .value = "1"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.setting = "speed", .value = "1"}, RONDA_ERROR_NO_NAME},
    {{.name = "z", .setting = "speed", .value = "1"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.name = "g", .setting = "speed", .value = "-1"}, RONDA_ERROR_TOO_SMALL},
    {{.name = "g", .setting = "speed"}, RONDA_ERROR_TOO_SMALL},
    {{.name = "g", .setting = "speed", .value = "nan"}, RONDA_ERROR_NOT_A_NUMBER},
    {{.name = "g", .setting = "rays", .value = "all"}, RONDA_ERROR_NOT_A_CHOICE},
    {{.name = "g", .setting = "radius", .value = "1"}, RONDA_ERROR_FIXED_SETTING},
    {{.name = "g", .setting = "targeting", .value = "threat"}, RONDA_ERROR_FIXED_SETTING},
    {{.name = "g", .setting = "faction", .value = "a"}, RONDA_ERROR_FIXED_SETTING},
    {{.name = "g", .setting = "x", .value = "1"}, RONDA_ERROR_FIXED_SETTING},
    {{.name = "g", .kind = "wall", .setting = "speed", .value = "1"}, RONDA_ERROR_NOT_A_CHOICE},
    {{.kind = "enemy-type", .setting = "speed", .value = "1"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.name = "axe", .kind = "weapon", .setting = "health", .value = "1"},
     RONDA_ERROR_UNKNOWN_NAME},
};

TEST_EACH(a_bad_change_is_refused, RN_COUNT(refusals)) {
    g_autoptr(Play) play = play_new(THREE, "");
    RondaInput input = refusals[_i].input;
    input.size = sizeof input;
    input.type = RONDA_INPUT_SET;
    RondaError error;
    ck_assert(!ronda_world_tell(play->world, &input, &error));
    ck_assert_int_eq(error.code, refusals[_i].code);
}

#define MARCH TYPED ROAD ALONE("enemy='t'")

static double east_at(RondaPlayback *playback, int64_t tick) {
    ronda_playback_seek(playback, tick);
    while (ronda_playback_get_delay(playback) != DELAY_NONE)
        g_main_context_iteration(NULL, TRUE);
    return ronda_world_enemies(ronda_playback_get_world(playback))->positions[0].x;
}

TEST(a_trial_holds_from_its_moment_replays_from_a_file_and_can_be_kept) {
    g_autoptr(RondaDocument) document = ronda_document_new(test_level(MARCH));
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    Trial trial = {RN_KIND_ENEMY_TYPE, "t", RN_SPEED};
    ck_assert(!ronda_playback_takes_trial(playback, trial));
    ck_assert_double_eq_tol(east_at(playback, 100), 100, 1e-6);
    ck_assert(ronda_playback_takes_trial(playback, trial));
    ck_assert(!ronda_playback_try(playback, trial, "fast", NULL));
    ck_assert(ronda_playback_try(playback, trial, "30,0", NULL));
    ck_assert_double_eq_tol(east_at(playback, 200), 150, 1e-6);
    ck_assert_double_eq_tol(east_at(playback, 120), 110, 1e-6);
    ck_assert(!ronda_document_is_modified(document));

    ck_assert(ronda_playback_save_run(playback, "run.jsonl", NULL));
    g_autofree char *run = test_read("run.jsonl");
    ck_assert_str_eq(run, "{\"tick\": 101, \"do\": \"set\", \"target\": \"t\", \"kind\": "
                          "\"enemy-type\", \"setting\": \"speed\", \"value\": \"30.0\"}\n");
    test_write("run.jsonl", "{\"tick\": 101, \"do\": \"set\", \"kind\": \"defaults\", "
                            "\"setting\": \"speed\", \"value\": 90}");
    ck_assert(ronda_playback_open_run(playback, "run.jsonl", NULL));
    ck_assert_double_eq_tol(east_at(playback, 160), 190, 1e-6);

    ronda_playback_keep_trials(playback);
    ck_assert(!ronda_playback_has_run(playback));
    ck_assert_double_eq_tol(east_at(playback, 160), 240, 1e-6);
    ronda_document_undo(document);
    ck_assert_double_eq_tol(east_at(playback, 160), 160, 1e-6);
}
