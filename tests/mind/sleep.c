/* An enemy that sleeps wakes to exactly what it would have done awake. */
#include "mind/sleep.h"
#include "mind/scenes.h"
#include "world/world.h"

static bool are_alike(const RondaEvent *a, const RondaEvent *b) {
    return a->type == b->type && a->enemy.index == b->enemy.index && a->to == b->to &&
           a->reason == b->reason && a->amount == b->amount && rn_same(a->position, b->position) &&
           !g_strcmp0(a->name, b->name);
}

static void assert_alike(const RondaWorld *sleepy, const RondaWorld *wakeful) {
    int32_t count, other_count;
    const RondaEvent *events = ronda_world_events(sleepy, &count);
    const RondaEvent *others = ronda_world_events(wakeful, &other_count);
    bool alike = ronda_world_hash(sleepy) == ronda_world_hash(wakeful) && count == other_count;
    for (int32_t i = 0; alike && i < count; i++)
        alike = are_alike(&events[i], &others[i]);
    require(alike, "they differ at tick %d", (int)ronda_world_tick(sleepy));
}

/* The player leaves for a while, so that all can fall asleep again. */
TEST_EACH(a_world_that_never_sleeps_goes_the_same_way, seeds(45)) {
    SceneKind kind = _i % 3;
    g_autofree char *level = scene_level((guint32)_i, kind);
    g_autoptr(Play) sleepy = play_new(level, "");
    g_autoptr(Play) wakeful = play_new(level, "");
    wakeful->world->minds.sleep.never = true;
    rn_sleep_measure(&wakeful->world->minds);
    g_auto(Wanderer) first = wanderer_new((guint32)_i, kind);
    g_auto(Wanderer) second = wanderer_new((guint32)_i, kind);
    const RondaInput going = {sizeof going, RONDA_INPUT_MOVE, "p1", .position = {9000, 9000}};
    int slept = 0;
    for (int tick = 0; tick < 3600; tick++) {
        if (tick % 1800 >= 900) {
            wanderer_feed(&first, sleepy->world);
            wanderer_feed(&second, wakeful->world);
        } else {
            require(ronda_world_tell(sleepy->world, &going, NULL) &&
                        ronda_world_tell(wakeful->world, &going, NULL),
                    "the move is refused");
        }
        ronda_world_step(sleepy->world);
        ronda_world_step(wakeful->world);
        assert_alike(sleepy->world, wakeful->world);
        slept += wakeful->world->minds.field.nearby.awake_count -
                 sleepy->world->minds.field.nearby.awake_count;
    }
    require(slept > 0 || kind != SCENE_STEALTH, "nobody has slept");
}

TEST(a_player_wakes_only_those_near_it_and_a_question_nobody) {
    g_autoptr(Play) play =
        play_new("<nodes><node id='g' x='0' y='0' next='b' spawn='true' count='1000'/>"
                 "<node id='b' x='100000' y='0' next='g'/></nodes>",
                 "10 move p1 50000 150");
    const RnNearby *nearby = &play->world->minds.field.nearby;
    play_until(play, 5);
    ronda_world_look(play->world, NULL, (RondaVector){0}, (RondaVector){900, 0});
    play_until(play, 9);
    ck_assert_int_eq(nearby->awake_count, 0);
    int most = 0;
    for (int tick = 10; tick < 600; tick++) {
        play_until(play, tick);
        most = MAX(most, nearby->awake_count);
    }
    require(most > 0 && most < 10, "%d were awake", most);
}
