/* A game that meddles at random: its world is exact across snapshots, asleep or awake. */
#include "mind/scenes.h"
#include "mind/sleep.h"
#include "snapshot/saving.h"
#include "world/world.h"

static const char *any_id(GRand *dice, const RondaLevel *level, RnKind kind) {
    const char *id = NULL;
    int count = 0;
    RN_EACH (element, level, kind)
        id = g_rand_int_range(dice, 0, ++count) ? id : rn_string(element, RN_ID);
    return id;
}

static RondaInput any_input(GRand *dice, const Play *play, char name[80]) {
    static const RondaInputType types[] = {
        RONDA_INPUT_SPAWN,       RONDA_INPUT_SPAWN,       RONDA_INPUT_REMOVE, RONDA_INPUT_PLACE,
        RONDA_INPUT_PUSH,        RONDA_INPUT_ORDER,       RONDA_INPUT_DAMAGE, RONDA_INPUT_SET,
        RONDA_INPUT_REMOVE_WALL, RONDA_INPUT_RESTORE_WALL};
    static const char *const orders[] = {"hold", "go", "pause", "route", "resume", "investigate"};
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    int32_t enemy = g_rand_int_range(dice, 0, enemies->count);
    const char *id = ronda_enemy_id(play->world, enemies->handles[enemy]);
    RondaInput input = {sizeof input, types[g_rand_int_range(dice, 0, RN_COUNT(types))], name,
                        .setting = "speed"};
    g_snprintf(name, 80, "s%d", g_rand_int_range(dice, 0, 5));
    if (input.type >= RONDA_INPUT_REMOVE_WALL)
        g_snprintf(name, 80, "w%d", g_rand_int_range(dice, 0, 3));
    else if (id && input.type != RONDA_INPUT_SPAWN && g_rand_boolean(dice))
        g_strlcpy(name, id, 80);
    input.dx = g_rand_double_range(dice, -90, 90);
    input.dy = g_rand_double_range(dice, -90, 90);
    input.position = rn_add(enemies->positions[enemy], (RondaVector){input.dx, input.dy});
    input.seconds = g_rand_int_range(dice, 0, 4) / 2.0;
    input.amount = g_rand_int_range(dice, 20, 120);
    input.order = orders[g_rand_int_range(dice, 0, RN_COUNT(orders))];
    input.enemy_type = any_id(dice, play->level, RN_KIND_ENEMY_TYPE);
    input.node = g_rand_boolean(dice) ? any_id(dice, play->level, RN_KIND_NODE) : NULL;
    return input;
}

static Play *scene_with_named_walls(guint32 seed, SceneKind kind) {
    g_autofree char *text = scene_level(seed, kind);
    g_autoptr(GString) level = g_string_new(text);
    for (int i = 0; i < 3; i++) {
        g_autofree char *named = g_strdup_printf("<wall id='w%d' points", i);
        g_string_replace(level, "<wall points", named, 1);
    }
    return play_new(level->str, "");
}

/* The second world is restored from itself with inputs queued, and the third never sleeps. */
TEST_EACH(snapshots_and_sleep_change_nothing, seeds(24)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(Play) plain = scene_with_named_walls((guint32)_i, _i % 3);
    g_autoptr(Play) restored = scene_with_named_walls((guint32)_i, _i % 3);
    g_autoptr(Play) wakeful = scene_with_named_walls((guint32)_i, _i % 3);
    wakeful->world->minds.sleep.never = true;
    rn_sleep_measure(&wakeful->world->minds);
    Play *all[] = {plain, restored, wakeful};
    Wanderer players[RN_COUNT(all)];
    for (int i = 0; i < RN_COUNT(all); i++)
        players[i] = wanderer_new((guint32)_i, SCENE_STEALTH);
    int taken = 0;
    for (int tick = 0; tick < 900; tick++) {
        for (int left = tick % 20 ? 0 : 4; left > 0; left--) {
            char name[80];
            RondaInput input = any_input(dice, plain, name);
            bool takes = ronda_world_tell(plain->world, &input, NULL);
            taken += takes;
            require(ronda_world_tell(wakeful->world, &input, NULL) == takes,
                    "tick %d: sleep decides on an input", tick);
            require(ronda_world_tell(restored->world, &input, NULL) || !takes,
                    "tick %d: %s is refused after a restore", tick, name);
        }
        if (tick % 20 == 0 || tick % 20 == 7) {
            g_autoptr(GBytes) saved = snapshot_of(plain->world);
            restore(restored->world, saved);
        }
        for (int i = 0; i < RN_COUNT(all); i++) {
            wanderer_feed(&players[i], all[i]->world);
            ronda_world_step(all[i]->world);
            require(ronda_world_hash(all[i]->world) == ronda_world_hash(plain->world),
                    "world %d differs on tick %d", i, tick);
        }
    }
    for (int i = 0; i < RN_COUNT(all); i++)
        wanderer_clear(&players[i]);
    ck_assert_int_gt(taken, 40);
}
