/* The rules of the SDL2 game, played through its controls with no window. */
#include "examples/program.h"
#include "replay/track.h"
#include "sdl2/game.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_close)

/* A sentry looks east at a wall. */
#define YARD(intruder)                                                                             \
    "<level version='1' bounds='-300,-300 300,300'><defaults notice-time='1'/>"                    \
    "<walls><wall points='200,-100 200,100'/></walls>"                                             \
    "<nodes><node id='a' x='0' y='0' next='a' facing='0' spawn='true'/></nodes>"                   \
    "<intruder " intruder "/></level>"

static void open_text(Game *game, const char *level) {
    export_text(level, "level.xml");
    ck_assert(game_open(game, "level.xml"));
}

static void hold(Game *game, RondaVector heading, int ticks) {
    for (int i = 0; i < ticks; i++)
        game_step(game, (Controls){.heading = heading});
}

static RondaMind guards_mind(const Game *game) {
    RondaMind mind = {.size = sizeof mind};
    ck_assert(ronda_enemy_mind(game->world, ronda_world_enemies(game->world)->handles[0], &mind));
    return mind;
}

static void wait_for(Game *game, RondaState state) {
    for (int i = 0; guards_mind(game).state != state; i++) {
        require(i < 1800, "the guard never comes to “%s”", ronda_state_name(state));
        game_step(game, (Controls){0});
    }
}

TEST(a_guard_takes_time_to_notice_then_chases_and_catches) {
    g_auto(Game) game;
    open_text(&game, YARD("x='150' y='0'"));
    hold(&game, (RondaVector){0, 0}, 30);
    ck_assert(guards_mind(&game).awareness > 0.4 && game.now.alarms == 0);
    wait_for(&game, RONDA_STATE_CHASE);
    ck_assert(game.now.ending == PLAYING && game.now.alarms == 1);
    hold(&game, (RondaVector){0, 0}, 300);
    ck_assert_int_eq(game.now.ending, CAUGHT);
}

TEST(a_chase_goes_on_when_the_level_is_exported_again) {
    g_auto(Game) game;
    open_text(&game, YARD("x='150' y='0'"));
    wait_for(&game, RONDA_STATE_CHASE);
    test_write("level.xml", "<level");
    ck_assert(!game_reload(&game));
    export_text(YARD("x='150' y='0' speed='120'"), "level.xml");
    ck_assert(game_reload(&game));
    hold(&game, (RondaVector){0, 1}, 10);
    ck_assert_int_eq(guards_mind(&game).state, RONDA_STATE_CHASE);
    ck_assert_double_eq_tol(game.now.player.y, 20, 1e-6);
}

TEST(a_wall_stops_the_player_who_slides_along_it) {
    g_auto(Game) game;
    open_text(&game, YARD("x='250' y='0'"));
    hold(&game, (RondaVector){-1, 1}, 90);
    ck_assert_double_eq_tol(game.now.player.x, 208, 0.1);
    ck_assert_double_eq_tol(game.now.player.y, 90 * sqrt(0.5), 1);
}

TEST(a_pebble_sends_a_guard_to_search_where_it_lands_and_back) {
    g_auto(Game) game;
    open_text(&game, YARD("x='-200' y='200'"));
    game_step(&game, (Controls){.throws = true, .aim = {0, 0}});
    hold(&game, (RondaVector){0, 0}, 60);
    ck_assert_msg(guards_mind(&game).state == RONDA_STATE_PATROL, "it fell out of earshot");

    hold(&game, (RondaVector){1, -1}, 90);
    game_step(&game, (Controls){.throws = true, .aim = {-60, 40}});
    hold(&game, (RondaVector){-1, 1}, 210);
    ck_assert_int_eq(guards_mind(&game).reason, RONDA_REASON_NOISE);
    ck_assert_double_lt(distance(guards_mind(&game).suspected, (RondaVector){-60, 40}), 1e-6);
    wait_for(&game, RONDA_STATE_RETURN);
    wait_for(&game, RONDA_STATE_PATROL);
}

TEST(pebbles_drop_short_of_a_wall_run_out_and_can_be_picked_up) {
    g_auto(Game) game;
    open_text(&game, YARD("x='280' y='0'"));
    for (int i = 0; i <= PEBBLES; i++)
        game_step(&game, (Controls){.throws = true, .aim = {i < PEBBLES ? 0 : 290, 0}});
    for (int i = 0; i < PEBBLES; i++)
        ck_assert(game.now.pebbles[i].thrown && fabs(game.now.pebbles[i].to.x - 210) < 10);
    hold(&game, (RondaVector){-1, 0}, 80);
    ck_assert(!game.now.pebbles[0].thrown);
}

static void follow(Game *game, const Recording *track) {
    double stride = ronda_element_number(game->intruder, "speed") / RONDA_TICKS_PER_SECOND;
    for (guint i = 0; i < track->inputs->len; i++) {
        const RecordedInput *row = recording_at(track, i);
        for (int64_t left = row->tick - ronda_world_tick(game->world); left > 0; left--)
            hold(game,
                 rn_scale(rn_subtract(row->input.position, game->now.player),
                          1 / (stride * (double)left)),
                 1);
    }
}

TEST(a_heist_is_won_unseen_with_both_keys_and_again_after_a_restart) {
    g_autofree char *gallery = test_source("tests/examples/gallery.ronda");
    g_auto(Run) analyze = run_ronda("analyze", gallery, "--route", "way.csv");
    ck_assert_msg(analyze.status == 0, "%s", analyze.err);
    g_autoptr(Recording) track = track_load("way.csv", NULL);
    export_source("tests/examples/gallery.ronda", "gallery.xml");
    g_auto(Game) game;
    ck_assert(game_open(&game, "gallery.xml") && track);
    const RondaElement *grille = ronda_level_first(game.level, "door");
    for (int attempt = 0; attempt < 2; attempt++) {
        ck_assert(!ronda_world_door_is_open(game.world, grille) && game.now.key_count == 0);
        follow(&game, track);
        ck_assert(ronda_world_door_is_open(game.world, grille) && game.now.key_count == 2);
        ck_assert(game.now.ending == WON && game.now.alarms == 0);
        game_restart(&game);
    }
}

TEST(a_guard_plays_a_nodes_animation_from_arriving_until_leaving) {
    g_auto(Game) game;
    open_text(&game, "<level version='1'><nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"
                     "<node id='b' x='60' y='0' next='a' wait='1'>"
                     "<property name='animation' value='yawn'/></node></nodes></level>");
    for (int tick = 1; tick <= 300; tick++) {
        game_step(&game, (Controls){0});
        bool waits = tick % 180 >= 60 && tick % 180 < 120;
        ck_assert_pstr_eq(game.now.animations[0].name, waits ? "yawn" : NULL);
    }
}
