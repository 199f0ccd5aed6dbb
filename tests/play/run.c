/* Playing as the intruder: steering, going back, and runs in files. */
#include "play/run.h"

#include "base/shelf.h"
#include "document/fixture.h"
#include "document/meshes.h"
#include "document/saving.h"
#include "play/trials.h"

#include <ronda/recording.h>

/* A sentry who looks east along the north of a wall, and an intruder to the south of it. */
#define YARD                                                                                       \
    "<walls><wall id='w' points='-60,40 60,40 60,50 -60,50' closed='true'/></walls>"               \
    "<doors><door id='gate' points='-40,130 40,130'/></doors>"                                     \
    "<nodes><node id='a' x='0' y='0' next='a' facing='0' spawn='true'/></nodes>"                   \
    "<intruder x='0' y='100' speed='120'/><goals><goal id='gem' x='-100' y='100'/></goals>"

#define FEUD                                                                                       \
    "<walls><wall points='40,-20 50,-20 50,20 40,20' closed='true'/></walls><nodes>"               \
    "<node id='a' x='0' y='0' next='a' spawn='true' faction='red' aggro-radius='200'/>"            \
    "<node id='b' x='90' y='60' next='b' spawn='true' faction='blue' aggro-radius='200'/></nodes>"

static const RondaVector north = {0, -1}, east = {1, 0}, south = {0, 1}, west = {-1, 0},
                         still = {0};

static const RondaWorld *settled(RondaPlayback *playback) {
    run_until(ronda_playback_get_delay(playback) == DELAY_NONE);
    return ronda_playback_get_world(playback);
}

/* Plays some ticks, a frame each, with the intruder on a course. */
static void go_on_course(RondaPlayback *playback, Course course, int ticks) {
    settled(playback);
    ronda_playback_steer(playback, course);
    ronda_playback_set_playing(playback, FALSE);
    ronda_playback_set_playing(playback, TRUE);
    int64_t end = ronda_playback_get_tick(playback) + ticks;
    for (gint64 frame = 0; frame <= ticks; frame++)
        ronda_playback_advance(playback, frame * G_USEC_PER_SEC / RONDA_TICKS_PER_SECOND);
    ck_assert_int_eq(ronda_playback_get_tick(playback), end);
    ronda_playback_steer(playback, (Course){0});
}

static void go(RondaPlayback *playback, RondaVector way, int ticks) {
    go_on_course(playback, (Course){way}, ticks);
}

static RondaPlayback *steered(RondaDocument *document) {
    RondaPlayback *playback = ronda_playback_new(document);
    ronda_playback_set_steering(playback, TRUE);
    go(playback, still, 1);
    return playback;
}

static RondaPlayer player_of(RondaPlayback *playback, int index) {
    RondaPlayer player = {.size = sizeof player};
    ck_assert(ronda_world_player(settled(playback), index, &player));
    return player;
}

static RondaMind sentry_of(RondaPlayback *playback) {
    const RondaWorld *world = settled(playback);
    RondaMind mind = {.size = sizeof mind};
    ck_assert(ronda_enemy_mind(world, ronda_world_enemies(world)->handles[0], &mind));
    return mind;
}

/* Draws the sentry round the wall, and fights him. */
static void brawl(RondaPlayback *playback) {
    ronda_playback_act(playback, DEED_NOISE, NULL);
    ronda_playback_act(playback, DEED_DUMMY, &(RondaPoint){120, 60});
    go(playback, (RondaVector){1, -0.3}, 50);
    go(playback, still, 100);
    for (Deed deed = DEED_STRIKE; deed <= DEED_HEAL; deed++) {
        ronda_playback_act(playback, deed, NULL);
        go(playback, west, 20);
    }
    go(playback, still, 100);
}

static void assert_simulate_agrees(RondaDocument *document, RondaPlayback *playback) {
    const char *run = "run.jsonl";
    ck_assert(ronda_playback_save_run(playback, run, NULL));
    g_autofree char *text = document_text(document);
    g_autofree char *ticks = g_strdup_printf("%d", (int)ronda_playback_get_tick(playback));
    g_autofree char *hash =
        g_strdup_printf("%016" G_GINT64_MODIFIER "x\n", ronda_world_hash(settled(playback)));
    test_write("level.ronda", text);
    g_auto(Run) result =
        run_ronda("simulate", "level.ronda", "--inputs", run, "--ticks", ticks, "--hash");
    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(result.out, hash);
}

TEST(the_intruder_walks_from_its_start_at_its_speed) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, (RondaVector){-4, -3}, 10);
    ck_assert_double_eq_tol(player_of(playback, 0).position.x, -16, 1e-9);
    ck_assert_double_eq_tol(player_of(playback, 0).position.y, 88, 1e-9);
}

TEST(it_steps_down_from_raised_ground_and_shoots_up_at_a_flyer) {
    g_autoptr(RondaDocument) document = document_with(
        "<areas><area id='dais' terrain='ground' z='9' points='-9,91 9,91 9,109 -9,109'/></areas>"
        "<nodes><node id='a' x='90' y='100' next='a' spawn='true' moves='fly' sight-range='0' "
        "speed='1'/></nodes><intruder x='0' y='100' speed='120'/>");
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, east, 2);
    ck_assert_double_eq(player_of(playback, 0).z, 9);
    go(playback, east, 10);
    ck_assert_double_eq(player_of(playback, 0).z, 0);
    ronda_playback_act(playback, DEED_SHOOT, &(RondaPoint){90, 100});
    go(playback, still, 30);
    ck_assert_double_lt(ronda_world_enemies(settled(playback))->healths[0], 100);
}

TEST(walls_and_shut_doors_stop_it_and_standing_records_nothing) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, north, 60);
    ck_assert_double_eq_tol(player_of(playback, 0).position.y, 58, 0.1);
    ck_assert_int_lt(ronda_playback_get_run_length(playback), 30);
    go(playback, south, 60);
    ck_assert_double_eq_tol(player_of(playback, 0).position.y, 122, 0.1);
}

TEST(a_level_with_no_intruder_says_so) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    const GString *notices = collect_notices(document);
    ronda_playback_set_steering(playback, TRUE);
    ck_assert(!ronda_playback_is_steering(playback) && !ronda_playback_is_playing(playback));
    assert_contains(notices->str, "no intruder");
}

TEST(plain_play_only_watches_and_bakes_nothing) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    go(playback, north, 30);
    const int *ticked = count_signal(playback, "ticked");
    run_for(100);
    ck_assert_int_eq(*ticked, 0);
    ck_assert(!ronda_playback_has_run(playback) && !ronda_playback_is_lively(playback));
}

TEST(going_back_replays_until_the_designer_steers_again) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    brawl(playback);
    int64_t end = ronda_playback_get_tick(playback);
    uint64_t hash = ronda_world_hash(settled(playback));
    guint logged = ronda_playback_get_chronicle(playback)->log->len;
    ck_assert_uint_gt(logged, 2);

    ronda_playback_seek(playback, 20);
    ck_assert_uint_eq(ronda_playback_get_chronicle(playback)->log->len, logged);
    go(playback, still, (int)end - 20);
    ck_assert_uint_eq(ronda_world_hash(settled(playback)), hash);
    ck_assert_uint_eq(ronda_playback_get_chronicle(playback)->log->len, logged);

    ronda_playback_seek(playback, 1);
    go(playback, west, 5);
    ck_assert_int_eq(ronda_playback_get_run_length(playback), 6);
    ck_assert_uint_eq(ronda_playback_get_chronicle(playback)->log->len, 0);
}

static RondaOutcome count_turn(void *turns, const RondaWorld *world G_GNUC_UNUSED,
                               RondaEnemy enemy G_GNUC_UNUSED, double value G_GNUC_UNUSED,
                               RondaIntent *intent G_GNUC_UNUSED) {
    ++*(int *)turns;
    return RONDA_OUTCOME_FAILED;
}

TEST(scrubbing_anywhere_gives_what_playing_gave_without_starting_over) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    brawl(playback);
    int ticks = (int)ronda_playback_get_tick(playback);
    g_autofree uint64_t *hashes = g_new(uint64_t, ticks);
    g_autofree guint *flashes = g_new(guint, ticks);
    for (int tick = 0; tick < ticks; tick++) {
        ronda_playback_seek(playback, tick);
        hashes[tick] = ronda_world_hash(settled(playback));
        flashes[tick] = ronda_playback_get_chronicle(playback)->flashes->len;
    }
    int turns = 0; /* A world that is made anew lacks the claim, and counts none. */
    const RondaExtension claim = {sizeof claim, .behave = count_turn, .context = &turns};
    ck_assert(ronda_world_extend((RondaWorld *)settled(playback), &claim, NULL));
    guint64 version = ronda_playback_get_chronicle(playback)->version;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < 100; i++) {
        int64_t before = ronda_playback_get_tick(playback);
        int tick = g_rand_int_range(dice, 60, ticks);
        turns = 0;
        ronda_playback_seek(playback, tick);
        ck_assert_uint_eq(ronda_world_hash(settled(playback)), hashes[tick]);
        ck_assert_uint_eq(ronda_playback_get_chronicle(playback)->flashes->len, flashes[tick]);
        ck_assert(turns <= 60 && (turns > 0 || tick == before));
    }
    ck_assert_uint_eq(ronda_playback_get_chronicle(playback)->version, version);
}

TEST(a_future_that_was_replaced_is_never_restored) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    brawl(playback);
    ronda_playback_seek(playback, 70);
    go(playback, west, 120);
    ronda_playback_seek(playback, 170);
    assert_simulate_agrees(document, playback);
}

TEST(the_log_tells_who_changed_state_and_why) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    ronda_playback_act(playback, DEED_NOISE, NULL);
    const LogEntry *entry = chronicle_entry(ronda_playback_get_chronicle(playback), 0);
    ck_assert_str_eq(entry->who, "a");
    ck_assert(entry->tick == 2 && entry->state == RONDA_STATE_SEARCH &&
              entry->reason == RONDA_REASON_NOISE);
}

TEST(the_log_names_a_killer) {
    g_autoptr(RondaDocument) document = document_with(
        "<nodes><node id='a' x='0' y='0' next='a' spawn='true' damage='500' wind-up='0.2'/></nodes>"
        "<intruder x='20' y='0'/>");
    g_autoptr(RondaPlayback) playback = steered(document);
    for (int tick = 0; tick < 20 && player_of(playback, 0).health > 0; tick++)
        go(playback, still, 1);
    const Chronicle *chronicle = ronda_playback_get_chronicle(playback);
    const LogEntry *entry = chronicle_entry(chronicle, chronicle->log->len - 1);
    ck_assert_int_eq(entry->kind, LOG_DEATH);
    ck_assert_str_eq(entry->by, "a");
}

TEST(the_log_has_a_trees_warning) {
    g_autoptr(RondaDocument) document = document_with(
        "<trees><tree id='t'><sequence><action name='wait' value='0.1'/>"
        "<action name='signal' signal='roar'/><action name='stand'/></sequence></tree></trees>"
        "<nodes><node id='a' x='0' y='0' next='a' spawn='true' tree='t'/></nodes>"
        "<intruder x='900' y='0'/>");
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, still, 20);
    const Chronicle *chronicle = ronda_playback_get_chronicle(playback);
    ck_assert_int_gt(chronicle->log->len, 0);
    const LogEntry *entry = chronicle_entry(chronicle, chronicle->log->len - 1);
    ck_assert_int_eq(entry->kind, LOG_SIGNAL);
    ck_assert_str_eq(entry->who, "a");
    ck_assert_str_eq(entry->what, "roar");
}

TEST(simulate_replays_a_saved_run_to_the_same_hash) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_playback_set_seed(playback, 7);
    ronda_playback_seek(playback, 500);
    ronda_playback_set_steering(playback, TRUE);
    go(playback, still, 1);
    brawl(playback);
    ck_assert_double_lt(sentry_of(playback).health, 100);
    assert_simulate_agrees(document, playback);
}

TEST(a_saved_run_keeps_its_seed_for_the_editor_and_for_games) {
    g_autoptr(RondaDocument) document = document_with(
        "<nodes><node id='a' x='0' y='0' next='b' spawn='true' wait='1' wait-max='9'/>"
        "<node id='b' x='900' y='0' next='a'/></nodes>");
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_playback_seek(playback, 600);
    uint64_t unseeded = ronda_world_hash(settled(playback));
    ronda_playback_set_seed(playback, 7);
    uint64_t seeded = ronda_world_hash(settled(playback));
    ck_assert(seeded != unseeded);
    assert_simulate_agrees(document, playback);

    g_autoptr(RondaPlayback) other = ronda_playback_new(document);
    ck_assert(ronda_playback_open_run(other, "run.jsonl", NULL));
    ck_assert_uint_eq(ronda_playback_get_seed(other), 7);

    g_autofree char *text = test_read("run.jsonl");
    RondaRecording *recording = ronda_recording_parse(text, strlen(text), NULL, NULL, NULL);
    g_autoptr(RondaWorld) world = ronda_world_new(ronda_document_get_level(document), NULL, NULL);
    while (ronda_world_tick(world) < 600 && ronda_recording_feed(recording, world, NULL))
        ronda_world_step(world);
    ronda_recording_free(recording);
    ck_assert(ronda_world_hash(world) == seeded);
}

TEST(a_wall_moved_in_play_is_baked_again_and_the_clock_waits_for_it) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    ronda_playback_act(playback, DEED_NOISE, NULL);
    go(playback, still, 90);
    uint64_t before = ronda_world_hash(settled(playback));

    for (int reach = 70; reach <= 100; reach += 10) {
        const RondaVector wider[] = {{-reach, 40}, {reach, 40}, {reach, 50}, {-reach, 50}};
        ronda_document_set_points(document, first_of(document, RN_KIND_WALL), RN_POINTS, wider, 4);
        ronda_playback_advance(playback, (gint64)reach * G_USEC_PER_SEC);
        ck_assert_int_eq(ronda_playback_get_delay(playback), DELAY_BAKING);
    }
    ck_assert_int_eq(ronda_playback_get_tick(playback), 92);
    ck_assert_uint_ne(ronda_world_hash(settled(playback)), before);
    assert_simulate_agrees(document, playback);

    ronda_document_set_number(document, node_named(document, "a"), RN_SPEED, 30);
    ck_assert_int_eq(ronda_playback_get_delay(playback), DELAY_NONE);
}

TEST(a_playback_may_end_during_a_bake) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    RondaPlayback *playback = ronda_playback_new(document);
    ronda_playback_set_steering(playback, TRUE);
    ck_assert_int_eq(ronda_playback_get_delay(playback), DELAY_BAKING);
    g_object_unref(playback);
    run_for(200);
}

TEST(a_saved_run_leaves_out_what_was_done_to_an_enemy_since_renamed) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    ronda_playback_act(playback, DEED_HEAL, &(RondaPoint){0, 0});
    RondaElement *sentry = node_named(document, "a");
    ronda_document_set_string(document, sentry, RN_ID, "b");
    ronda_document_set_string(document, sentry, RN_NEXT, "b");
    assert_simulate_agrees(document, playback);
}

TEST(an_opened_run_replays_and_a_bad_one_changes_nothing) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    const char *good = "{\"tick\": 0, \"do\": \"move\", \"player\": \"p1\", \"x\": 70, \"y\": 0}\n";
    test_write("good.jsonl", good);
    ck_assert(ronda_playback_open_run(playback, "good.jsonl", NULL));
    g_autoptr(GError) error = NULL;
    const char *bad = "\n{\"tick\": 0, \"do\": \"open\", \"door\": \"none\"}\n";
    test_write("bad.jsonl", bad);
    ck_assert(!ronda_playback_open_run(playback, "bad.jsonl", &error));
    assert_contains(error->message, "bad.jsonl:2");
    ronda_playback_seek(playback, 30);
    ck_assert_str_eq(sentry_of(playback).target, "p1");
    assert_simulate_agrees(document, playback);
}

TEST(reaching_a_goal_and_dying_are_told) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    const GString *notices = collect_notices(document);
    go(playback, west, 50);
    assert_contains(notices->str, "has reached the goal “gem”");
    for (int i = 0; i < 2; i++)
        ronda_playback_act(playback, DEED_GRENADE, &(RondaPoint){-100, 100});
    go(playback, still, 100);
    assert_contains(notices->str, "has died");
    go(playback, east, 10);
    ck_assert_double_eq_tol(player_of(playback, 0).position.x, -100, 1e-6);
}

TEST(an_invulnerable_intruder_loses_no_health) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    ronda_playback_set_immortal(playback, TRUE);
    ronda_playback_act(playback, DEED_GRENADE, &(RondaPoint){0, 100});
    ronda_playback_act(playback, DEED_DUMMY, &(RondaPoint){10, 100});
    go(playback, still, 100);
    ck_assert_double_eq(player_of(playback, 0).health, 100);
    ck_assert_double_lt(player_of(playback, 1).health, 100);
}

TEST(a_restless_level_scrubbed_far_catches_up_in_the_main_loop) {
    g_autoptr(RondaDocument) document = document_with(FEUD);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_playback_seek(playback, RONDA_LAST_TICK);
    run_until(ronda_playback_get_delay(playback) == DELAY_CATCHING_UP);
    int64_t reached = ronda_world_tick(ronda_playback_get_world(playback));
    g_main_context_iteration(NULL, FALSE);
    ck_assert_int_gt(ronda_world_tick(ronda_playback_get_world(playback)), reached);

    ronda_playback_seek(playback, 300);
    ck_assert_int_eq(ronda_world_tick(settled(playback)), 300);
    ck_assert_uint_gt(ronda_playback_get_chronicle(playback)->log->len, 0);
    assert_simulate_agrees(document, playback);
}

#define HEIST                                                                                      \
    "<level version='1' footsteps='40'><layers><layer id='up'/></layers>"                          \
    "<nodes><node id='a' x='0' y='0' next='a' facing='270' spawn='true'/></nodes>"                 \
    "<gaps><gap points='20,100 20,160' to-layer='up'/></gaps>"                                     \
    "<intruder x='0' y='100' speed='120' throws='1'/></level>"

static RondaDocument *document_of_level(const char *text) {
    return ronda_document_new(test_level(text));
}

TEST(the_first_step_after_standing_is_as_loud_as_any_and_crouching_is_quieter) {
    g_autoptr(RondaDocument) document = document_of_level(HEIST);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, still, 30);
    go(playback, west, 1);
    ck_assert_double_eq_tol(player_of(playback, 0).loudness, 40, 1e-6);
    go_on_course(playback, (Course){west, .crouches = TRUE}, 10);
    RondaPlayer player = player_of(playback, 0);
    ck_assert(player.crouching);
    ck_assert_double_eq_tol(player.loudness, 10, 1e-6);
    ck_assert_double_eq_tol(player.position.x, -12, 1e-6);
    assert_simulate_agrees(document, playback);
}

TEST(a_throw_draws_a_guard_and_is_used_up_until_one_goes_back) {
    g_autoptr(RondaDocument) document = document_of_level(HEIST);
    g_autoptr(RondaPlayback) playback = steered(document);
    ronda_playback_act(playback, DEED_THROW, &(RondaPoint){60, 0});
    ck_assert(sentry_of(playback).has_suspected && sentry_of(playback).suspected.x == 60);
    ronda_playback_act(playback, DEED_THROW, &(RondaPoint){-60, 0});
    ck_assert_int_eq(ronda_playback_get_tick(playback), 2);
    ronda_playback_seek(playback, 1);
    ck_assert_int_eq(ronda_playback_get_throws_left(playback), 1);
}

TEST(a_gap_link_takes_the_intruder_to_another_layer) {
    g_autoptr(RondaDocument) document = document_of_level(HEIST);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, east, 10);
    ronda_playback_act(playback, DEED_CROSS, NULL);
    go(playback, still, 40);
    ck_assert_str_eq(player_of(playback, 0).layer, "up");
    assert_simulate_agrees(document, playback);
}

TEST(a_jump_goes_on_as_before_from_the_middle_of_it) {
    g_autoptr(RondaDocument) document = document_of_level(
        "<level version='1' view='side'><walls><wall points='-500,100 500,100'/></walls>"
        "<intruder x='0' y='0'/></level>");
    g_autoptr(RondaPlayback) playback = steered(document);
    ck_assert_double_eq(player_of(playback, 0).position.y, 92);
    ronda_playback_act(playback, DEED_JUMP, NULL);
    go(playback, still, 20);
    double height = player_of(playback, 0).position.y;
    ck_assert_double_lt(height, 32);
    ronda_playback_step(playback, -15);
    go(playback, east, 15);
    ck_assert_double_eq_tol(player_of(playback, 0).position.y, height, 1e-9);
    go(playback, still, 40);
    ck_assert_double_eq(player_of(playback, 0).position.y, 92);
}

static RondaElement *draw_line(RondaDocument *document, RnKind kind, RnSegment line) {
    ronda_document_begin(document, NULL);
    RondaElement *element = ronda_document_add(document, kind, NULL, NULL);
    ronda_document_set_points(document, element, RN_POINTS, (RondaVector[]){line.from, line.to}, 2);
    ronda_document_commit(document);
    return element;
}

TEST_EACH(a_run_stops_at_a_new_wall_or_door_and_goes_through_once_that_is_undone, 2) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, west, 50);
    ronda_playback_set_steering(playback, FALSE);
    ronda_playback_reset(playback);
    draw_line(document, _i ? RN_KIND_DOOR : RN_KIND_WALL, (RnSegment){{-50, 80}, {-50, 120}});
    const GString *notices = collect_notices(document);
    go(playback, still, 51);
    ck_assert_double_gt(player_of(playback, 0).position.x, -50);
    ck_assert(ronda_playback_is_barred(playback) && !strstr(notices->str, "goal"));
    assert_contains(notices->str, "The run stops here");

    ronda_document_undo(document);
    ck_assert_double_eq_tol(player_of(playback, 0).position.x, -100, 1e-6);
    ck_assert(!ronda_playback_is_barred(playback));

    ronda_document_redo(document);
    settled(playback);
    ronda_playback_set_steering(playback, TRUE);
    go(playback, east, 10);
    ck_assert_double_eq_tol(player_of(playback, 0).position.x, -26, 2.1);
    assert_simulate_agrees(document, playback);
}

TEST_EACH(among_models_a_run_stops_at_a_new_wall_or_where_its_floor_has_gone, 2) {
    test_write("floor.obj", "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n");
    test_write("a.ronda", "<level version='1' units-per-metre='1'><model file='floor.obj'/>"
                          "<intruder x='1' y='4' speed='6'/></level>");
    g_autoptr(RondaDocument) document = ronda_document_open("a.ronda", NULL);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, east, 60);
    ck_assert_double_gt(player_of(playback, 0).position.x, 6);
    if (_i)
        ronda_document_set_number(document, first_of(document, RN_KIND_MODEL), RN_MODEL_X, -5);
    else
        draw_line(document, RN_KIND_WALL, (RnSegment){{4, 0}, {4, 9}});
    ck_assert_double_eq_tol(player_of(playback, 0).position.x, 4, 0.5);
}

TEST(a_run_stops_where_its_floor_has_gone) {
    g_autoptr(RondaDocument) document = document_of_level(
        "<level version='1' view='side'><walls><wall points='-500,100 500,100'/>"
        "<wall points='-500,300 500,300'/></walls><intruder x='0' y='0' speed='120'/></level>");
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, east, 60);
    ronda_document_set_points(document, first_of(document, RN_KIND_WALL), RN_POINTS,
                              (RondaVector[]){{-500, 100}, {40, 100}}, 2);
    ck_assert_double_lt(player_of(playback, 0).position.x, 60);
}

/* Among them are doors, ladders, water, gaps, layers, a side view and models. */
TEST(nothing_bars_a_run_in_the_level_that_it_was_made_in) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_auto(GStrv) paths = test_examples();
    int played = 0;
    for (char **path = paths; *path; path++) {
        g_autoptr(RondaDocument) document = ronda_document_open(*path, NULL);
        if (!first_of(document, RN_KIND_INTRUDER))
            continue;
        g_autoptr(RondaPlayback) playback = steered(document);
        ronda_playback_set_immortal(playback, TRUE);
        for (int leg = 0; leg < 40; leg++) {
            Course course = {{g_rand_int_range(dice, -2, 3), g_rand_int_range(dice, -2, 3)}};
            ronda_playback_steer(playback, course);
            ronda_playback_act(playback, leg % 2 ? DEED_JUMP : DEED_CROSS, NULL);
            for (int tick = g_rand_int_range(dice, 1, 120); tick > 0; tick--) {
                go_on_course(playback, course, 1);
                require(!ronda_playback_is_barred(playback), "%s is barred at %g,%g", *path,
                        player_of(playback, 0).position.x, player_of(playback, 0).position.y);
            }
        }
        played++;
    }
    ck_assert_int_gt(played, 3);
}

TEST(settings_that_are_being_tried_outlast_going_back_and_starting_again) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    go(playback, west, 20);
    ck_assert(ronda_playback_try(playback, (Trial){RN_KIND_NODE, "a", RN_SPEED}, "33", NULL));
    for (int tick = 10; tick >= 0; tick -= 10) {
        ronda_playback_set_steering(playback, FALSE);
        ronda_playback_seek(playback, tick);
        ronda_playback_set_steering(playback, TRUE);
        go(playback, east, 2);
        const RondaWorld *world = settled(playback);
        ck_assert_double_eq(
            ronda_enemy_setting(world, ronda_world_enemies(world)->handles[0], "speed"), 33);
        ck_assert(ronda_playback_has_unsaved_trials(playback));
    }
}

static GPtrArray *list_shelf(void) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open("shelf", 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(paths, g_build_filename("shelf", name, NULL));
    return paths;
}

TEST_EACH(a_run_that_was_not_saved_is_shelved_however_it_is_dropped, 3) {
    g_autoptr(RondaDocument) document = document_with(YARD);
    g_autoptr(RondaPlayback) playback = steered(document);
    ronda_playback_use_shelf(playback, "shelf");
    go(playback, west, 20);
    uint64_t hash = ronda_world_hash(settled(playback));
    ronda_playback_set_steering(playback, FALSE);
    ronda_playback_reset(playback);
    test_write("other.jsonl", "{\"seed\": 5}");
    if (_i == 0)
        ronda_playback_set_steering(playback, TRUE);
    else if (_i == 1)
        ronda_playback_discard_run(playback);
    else
        ck_assert(ronda_playback_open_run(playback, "other.jsonl", NULL));
    g_autoptr(GPtrArray) shelved = list_shelf();
    ck_assert(shelved->len == 1 && ronda_playback_open_run(playback, shelved->pdata[0], NULL));
    ronda_playback_seek(playback, 21);
    ck_assert_uint_eq(ronda_world_hash(settled(playback)), hash);
}

TEST(the_shelf_keeps_its_latest_runs_and_whatever_else_is_there) {
    g_autofree char *first = shelf_make_room("shelf", "a/b", ".jsonl");
    test_write(first, "");
    test_write("shelf/0.jsonl", "");
    for (int i = 0; i < SHELF_LIMIT; i++) {
        ck_assert(g_file_test(first, G_FILE_TEST_EXISTS));
        g_autofree char *title = g_strdup_printf("b%d", i);
        g_autofree char *path = shelf_make_room("shelf", title, ".jsonl");
        test_write(path, "");
    }
    g_autoptr(GPtrArray) shelved = list_shelf();
    ck_assert(shelved->len == SHELF_LIMIT + 1 && !g_file_test(first, G_FILE_TEST_EXISTS));
}
