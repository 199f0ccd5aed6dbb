/* A restored world goes on bit for bit: stepped beside the one that was saved. */
#include "bake/bake.h"
#include "bake/store.h"
#include "level/sharing.h"
#include "level/writer.h"
#include "mind/scenes.h"
#include "replay/inputs.h"
#include "snapshot/saving.h"

enum {
    SEEDS = 12,
    SCENE_TICKS = 1500,
    EXAMPLE_TICKS = 3000,
};

typedef void (*Feed)(void *source, RondaWorld *world);

/* At intervals the follower is replaced: by a new world with another seed, or by itself after it
 * has run on alone. Every other snapshot is taken with the next tick's inputs queued. */
static void follow(const RondaLevel *level, const RondaLevel *followed, int ticks, int interval,
                   Feed feed, void *sources[2]) {
    RondaWorld *leader =
        ronda_world_new(level, &(RondaWorldOptions){sizeof(RondaWorldOptions), 7}, NULL);
    RondaWorld *follower = ronda_world_new(followed, NULL, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        int round = tick % interval ? -1 : tick / interval;
        if (round % 2 == 1)
            feed(sources[0], leader), feed(sources[1], follower);
        if (round % 3 == 1) {
            ronda_world_free(follower);
            follower = ronda_world_new(followed, NULL, NULL);
        }
        for (int i = 0; round % 3 == 2 && i < 40; i++)
            ronda_world_step(follower);
        if (round >= 0) {
            g_autoptr(GBytes) saved = snapshot_of(leader);
            restore(follower, saved);
            g_autoptr(GBytes) again = snapshot_of(follower);
            require(g_bytes_equal(saved, again), "it saves otherwise before tick %d", tick);
            assert_worlds_alike(leader, follower, FALSE);
        }
        if (round % 2 != 1)
            feed(sources[0], leader), feed(sources[1], follower);
        ronda_world_step(leader);
        ronda_world_step(follower);
        assert_worlds_alike(leader, follower, TRUE);
    }
    ronda_world_free(leader);
    ronda_world_free(follower);
}

static void feed_wanderer(void *wanderer, RondaWorld *world) {
    wanderer_feed(wanderer, world);
}

TEST_EACH(a_random_scene_goes_on_as_it_would_have, seeds(SEEDS)) {
    SceneKind kind = _i % 3;
    g_autofree char *text = scene_level((guint32)_i, kind);
    g_autoptr(Play) play = play_new(text, "");
    g_auto(Wanderer) one = wanderer_new((guint32)_i, kind);
    g_auto(Wanderer) other = wanderer_new((guint32)_i, kind);
    follow(play->level, play->level, SCENE_TICKS, 13, feed_wanderer, (void *[]){&one, &other});
}

/* Now and then a setting changes: on the defaults, on a node, or on one enemy. */
static void feed_tweaks(void *wanderer, RondaWorld *world) {
    static const char *const settings[] = {"speed", "health", "turn-speed", "look-angle", "mass"};
    wanderer_feed(wanderer, world);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    int turn = (int)ronda_world_tick(world) + 1;
    RondaEnemy enemy = enemies->handles[turn / 3 % enemies->count];
    if (turn % 39 || !enemy.generation)
        return;
    int kind = turn / 39 % 3;
    RondaInput input = {sizeof input,
                        RONDA_INPUT_SET,
                        .name = kind ? ronda_element_text(ronda_enemy_spawn(world, enemy), "id")
                                     : ronda_enemy_id(world, enemy),
                        .kind = (const char *[]){NULL, "node", "defaults"}[kind],
                        .setting = settings[turn / 39 % 5],
                        .amount = 20 + turn % 70};
    RondaError error;
    require(ronda_world_tell(world, &input, &error), "%s", error.message);
}

TEST_EACH(changed_settings_stay_changed, seeds(SEEDS / 2)) {
    SceneKind kind = _i % 3;
    g_autofree char *text = scene_level((guint32)_i, kind);
    g_autoptr(Play) play = play_new(text, "");
    g_auto(Wanderer) one = wanderer_new((guint32)_i, kind);
    g_auto(Wanderer) other = wanderer_new((guint32)_i, kind);
    follow(play->level, play->level, SCENE_TICKS, 13, feed_tweaks, (void *[]){&one, &other});
}

static void feed_recording(void *recording, RondaWorld *world) {
    if (recording)
        recording_feed(recording, world);
}

static void follow_example(const char *path) {
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    ck_assert_msg(level && bake_level(level, NULL, NULL), "%s", path);
    store_geometry(level);
    g_autoptr(GBytes) text = level_write(level, RN_FOR_GAME);
    g_autoptr(RondaLevel) exported =
        ronda_level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), path, NULL, NULL);
    g_autofree char *inputs =
        g_strdup_printf("%.*sjsonl", (int)(strrchr(path, '.') + 1 - path), path);
    g_autoptr(Recording) recording = inputs_load(inputs, NULL);
    follow(level, exported, EXAMPLE_TICKS, 47, feed_recording, (void *[]){recording, recording});
}

TEST(every_example_goes_on_in_its_export) {
    g_autofree char *folder = test_source("examples/levels");
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(names));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".ronda")) {
            follow_example(path);
            count++;
        }
    }
    ck_assert_int_ge(count, 5);
}

TEST_EACH(levels_with_every_feature_go_on_too, 2) {
    g_autofree char *path =
        test_source(_i ? "tests/compatibility/0.1/side.xml" : "tests/compatibility/0.1/top.xml");
    follow_example(path);
}

TEST(a_world_that_has_since_met_players_forgets_them) {
    g_autoptr(Play) play = play_new("<defaults aggro-radius='900'/>" WALKER("count='3'"),
                                    "40 move p1 50 50; 41 obstacle crate 30 30 9");
    g_autoptr(Play) calm = play_new("<defaults aggro-radius='900'/>" WALKER("count='3'"), "");
    play_until(play, 20);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    play_until(play, 90);
    ck_assert_int_ne(play_mind(play, "g").state, RONDA_STATE_PATROL);
    restore(play->world, saved);
    ck_assert(!ronda_world_player(play->world, 0, &(RondaPlayer){sizeof(RondaPlayer)}));
    play_until(calm, 20);
    for (int tick = 0; tick < 700; tick++) {
        ronda_world_step(play->world);
        ronda_world_step(calm->world);
        assert_worlds_alike(play->world, calm->world, TRUE);
    }
}

TEST(players_and_obstacles_keep_their_names) {
    static const char level[] = SENTRY("aggro-radius='900' leash-radius='0'");
    g_autoptr(Play) play =
        play_new(level, "0 move Zoë 300 0; 0 obstacle crate 150 0 60; 0 obstacle g 90 90 5; "
                        "0 move p2 0 2000; 5 leave p2");
    g_autoptr(Play) late = play_new(level, "0 obstacle other 1 1 1; 0 move p2 9 9");
    play_until(play, 30);
    play_until(late, 3);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    restore(late->world, saved);
    const RondaInput lift = {sizeof lift, RONDA_INPUT_OBSTACLE, "crate"};
    const RondaInput wound = {sizeof wound, RONDA_INPUT_DAMAGE, "Zoë", .amount = 3};
    for (int tick = 0; tick < 200; tick++) {
        for (int i = 0; i < 2; i++) {
            RondaWorld *world = i ? late->world : play->world;
            require(tick != 40 || (ronda_world_tell(world, &lift, NULL) &&
                                   ronda_world_tell(world, &wound, NULL)),
                    "a name is lost");
            ronda_world_step(world);
        }
        assert_worlds_alike(play->world, late->world, TRUE);
    }
}
