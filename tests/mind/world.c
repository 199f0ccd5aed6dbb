/* Inputs: those that are refused, and those that wait for their tick. */
#include "mind/play.h"

static const struct {
    RondaInput input;
    RondaErrorCode code;
} refusals[] = {
    {{.type = RONDA_INPUT_MOVE, .name = "p1", .position = {NAN, 0}}, RONDA_ERROR_NOT_A_NUMBER},
    {{.type = RONDA_INPUT_MOVE, .name = "p1", .z = INFINITY}, RONDA_ERROR_NOT_A_NUMBER},
    {{.type = RONDA_INPUT_MOVE, .name = "p1", .position = {0, 2e6}}, RONDA_ERROR_TOO_LARGE},
    {{.type = RONDA_INPUT_MOVE, .name = "p1", .layer = "attic"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_MOVE, .name = "g"}, RONDA_ERROR_NAME_TAKEN},
    {{.type = RONDA_INPUT_MOVE, .name = "p1", .layer = "b"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_MOVE}, RONDA_ERROR_NO_NAME},
    {{.type = RONDA_INPUT_MOVE, .name = ""}, RONDA_ERROR_NO_NAME},
    {{.type = RONDA_INPUT_NOISE, .radius = -1}, RONDA_ERROR_TOO_SMALL},
    {{.type = RONDA_INPUT_DAMAGE, .name = "g", .amount = NAN}, RONDA_ERROR_NOT_A_NUMBER},
    {{.type = RONDA_INPUT_HEAL, .name = "g", .amount = -1}, RONDA_ERROR_TOO_SMALL},
    {{.type = RONDA_INPUT_DAMAGE, .name = "g#2"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_LEAVE, .name = "g"}, RONDA_ERROR_NOT_A_PLAYER},
    {{.type = RONDA_INPUT_LEAVE, .name = "p1"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_OPEN, .name = "g"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_SHOOT, .by = "p1"}, RONDA_ERROR_UNKNOWN_NAME},
    {{.type = RONDA_INPUT_WAVE + 1}, RONDA_ERROR_BAD_ARGUMENT},
};

TEST_EACH(a_refused_input_changes_nothing, G_N_ELEMENTS(refusals)) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    g_autoptr(Play) calm = play_new(WALKER(""), "");
    play_until(play, 10);
    RondaInput input = refusals[_i].input;
    input.size = sizeof input;
    RondaError error;
    ck_assert(!ronda_world_tell(play->world, &input, &error));
    ck_assert_int_eq(error.code, refusals[_i].code);
    play_until(play, 20);
    play_until(calm, 20);
    ck_assert_uint_eq(ronda_world_hash(play->world), ronda_world_hash(calm->world));
    ck_assert(!ronda_world_player(play->world, 0, &(RondaPlayer){sizeof(RondaPlayer)}));
}

TEST(a_player_exists_from_the_tick_of_its_first_move) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    play_until(play, 10);
    uint64_t hash = ronda_world_hash(play->world);
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .position = {0, 500}};
    RondaPlayer player = {sizeof player};
    ck_assert(ronda_world_tell(play->world, &move, NULL));
    ck_assert(!ronda_world_player(play->world, 0, &player));
    ck_assert_uint_eq(ronda_world_hash(play->world), hash);
    play_until(play, 11);
    ck_assert(ronda_world_player(play->world, 0, &player));
    ck_assert(player.present && player.health == 100);
    ronda_world_seek(play->world, 11);
    ck_assert(!ronda_world_player(play->world, 0, &player));
}

TEST(an_immortal_player_is_hit_and_loses_nothing) {
    g_autoptr(Play) play = play_new(SENTRY("damage='500'"), "");
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .position = {20, 0}, .immortal = true};
    ck_assert(ronda_world_tell(play->world, &move, NULL));
    play_until(play, 61);
    play_expect(play, "it goes on", "hit", "1 g hit p1 500, 61 g hit p1 500");
}

TEST(a_slide_or_a_look_that_is_no_number_goes_nowhere) {
    g_autoptr(Play) play = play_new(SENTRY(""), "");
    RondaVector from = {1, 2};
    assert_at(ronda_world_slide(play->world, NULL, from, (RondaVector){NAN, 0}, 8), 1, 2);
    assert_at(ronda_world_slide(play->world, NULL, from, (RondaVector){0}, INFINITY), 1, 2);
    assert_at(ronda_world_look(play->world, NULL, from, (RondaVector){0, INFINITY}), 1, 2);
}

TEST_EACH(nothing_is_seen_or_moved_on_a_layer_that_the_level_lacks, 2) {
    g_autoptr(Play) play = play_new(SENTRY("") "<layers><layer id='up'/></layers>", "");
    const char *layer = _i ? "Up" : "g";
    RondaVector from = {1, 2};
    RondaVector to = {30, 40};
    assert_at(ronda_world_slide(play->world, layer, from, to, 8), 1, 2);
    assert_at(ronda_world_look(play->world, layer, from, to), 1, 2);
    assert_at(ronda_world_slide(play->world, "up", from, to, 8), 30, 40);
    assert_at(ronda_world_look(play->world, "up", from, to), 30, 40);
}

TEST_EACH(what_is_only_for_enemies_says_so_to_a_player_or_a_structure, 4) {
    g_autoptr(Play) play = play_new(
        SENTRY("") "<structures><structure id='s' x='900' y='0'/></structures>", "0 move p1 0 900");
    play_until(play, 0);
    RondaInput input = {sizeof input, _i / 2 ? RONDA_INPUT_SET : RONDA_INPUT_PAUSE,
                        _i % 2 ? "s" : "p1", .setting = "health", .value = "5"};
    RondaError error;
    ck_assert(!ronda_world_tell(play->world, &input, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_NOT_AN_ENEMY);
}

TEST(a_level_whose_shared_files_were_never_read_does_not_play) {
    g_autoptr(RondaLevel) level = test_level("<include file='types.ronda'/>");
    RondaError error;
    ck_assert_ptr_null(ronda_world_new(level, NULL, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_NOT_EXPORTED);
}
