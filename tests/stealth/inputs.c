/* Stance and visibility in inputs files, and the state of stealth in an edited level. */
#include "replay/inputs.h"

#include "mind/play.h"
#include "snapshot/saving.h"

#define MOVE(tick, rest)                                                                           \
    "{\"tick\": " #tick ", \"do\": \"move\", \"player\": \"p1\", \"x\": 50, \"y\": 0" rest "}\n"

TEST(an_inputs_file_tells_no_visibility_from_none_stated) {
    const char *lines = MOVE(0, ", \"stance\": \"crouch\", \"visibility\": 0") MOVE(5, "");
    test_write("in.jsonl", lines);
    test_write("level.ronda", "<level version='1'>" SENTRY("") "</level>");
    g_autoptr(Recording) recording = inputs_load("in.jsonl", NULL);
    g_autoptr(GBytes) written = inputs_write(recording);
    g_autoptr(GBytes) given = g_bytes_new_static(lines, strlen(lines));
    ck_assert(g_bytes_equal(written, given));
    g_auto(Run) run =
        run_ronda("simulate", "level.ronda", "--inputs", "in.jsonl", "--ticks", "9", "--events");
    assert_contains(run.out, "{\"tick\": 5, \"event\": \"state\"");
}

TEST(a_stance_or_a_visibility_that_cannot_be_is_refused) {
    g_autoptr(Play) play = play_new(SENTRY(""), "");
    RondaError error;
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .stance = "prone"};
    ck_assert(!ronda_world_tell(play->world, &move, &error));
    assert_contains(error.message, "stand, crouch");
    static const double visibilities[] = {-0.1, 10.1, NAN};
    for (int i = 0; i < RN_COUNT(visibilities); i++) {
        move = (RondaInput){sizeof move, RONDA_INPUT_MOVE, "p1", .visibility = visibilities[i]};
        ck_assert(!ronda_world_tell(play->world, &move, &error));
        assert_contains(error.message, "visibility");
    }
    move.visibility = 0.5;
    ck_assert(!ronda_world_tell(play->world, &move, &error));
    assert_contains(error.message, "has_visibility");
    play_until(play, 0);
    ck_assert(!ronda_world_player(play->world, 0, &(RondaPlayer){sizeof(RondaPlayer)}));
}

#define LAMP(id) "<lamp id='" id "' x='0' y='0' douse-on='" id "'/>"

TEST(an_edit_leaves_each_lamp_as_it_was) {
    g_autoptr(Play) play =
        play_new(SENTRY("") LAMP("a") LAMP("b") LAMP("c"), "0 signal b; 0 signal a");
    play_until(play, 1);
    g_autoptr(GBytes) snapshot = snapshot_of(play->world);
    g_autoptr(Play) edited = play_new(SENTRY("") LAMP("d") LAMP("c") LAMP("b"), "");
    restore(edited->world, snapshot);
    RN_EACH (lamp, edited->level, RN_KIND_LAMP)
        ck_assert(ronda_world_lamp_is_lit(edited->world, lamp) == (*rn_string(lamp, RN_ID) != 'b'));
    g_autofree char *changes = changes_of(edited->world);
    ck_assert_str_eq(changes, "removed lamp a, added lamp d");
}

static const char *const edits[][2] = {
    {SENTRY("moves='none'"), "5 move p1 999 0"},
    {SENTRY("moves='none'"), "5 move p1 99 0; 30 move p1 999 0"},
    {WALKER(""), "5 order g go x=-500"},
};

TEST_EACH(a_camera_that_an_edit_moves_or_makes_is_put_at_its_post, G_N_ELEMENTS(edits)) {
    g_autoptr(Play) play = play_new(edits[_i][0], edits[_i][1]);
    play_until(play, 40);
    g_autoptr(GBytes) snapshot = snapshot_of(play->world);
    g_autoptr(Play) edited =
        play_new("<nodes>" POST("g", 30, 20, "moves='none' z='9'") "</nodes>", "");
    restore(edited->world, snapshot);
    assert_at(play_position(edited, "g"), 30, 20);
    play_until(edited, 600);
    ck_assert_int_eq(play_mind(edited, "g").state, RONDA_STATE_PATROL);
    ck_assert_double_eq(ronda_world_enemies(edited->world)->heights[0], 9);
}
