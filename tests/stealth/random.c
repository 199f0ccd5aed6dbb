/* Seeded random levels with every word of stealth in them, played in worlds that must agree. */
#include "base/angle.h"
#include "mind/scenes.h"
#include "mind/sleep.h"
#include "net/show.h"
#include "snapshot/saving.h"
#include "units/twins.h"
#include "world/world.h"

enum {
    SIDE = 500,
    TICKS = 2400,
    SEEDS = 12,
    MOST_INPUTS = 2, /* In one tick. */
};

static RondaLevel *heist_level(guint32 seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autofree char *scene = scene_level(3 * seed, SCENE_STEALTH); /* That has the door. */
    g_autoptr(GString) text =
        g_string_new("<level version='1' light='0.375' footsteps='32' muffling='0.5'>"
                     "<defaults wary-time='4' on-notice='alarm'/><areas>");
    static const char *const covers[] = {"hiding='true'", "light='1'", "hiding='true'",
                                         "loudness='2'"};
    for (int i = 0; i < 12; i++) {
        int x = g_rand_int_range(dice, 0, SIDE);
        int y = g_rand_int_range(dice, 0, SIDE);
        g_string_append_printf(text, "<area id='a%d' points='%d,%d %d,%d %d,%d' %s/>", i, x - 40, y,
                               x + 70, y - 50, x + 20, y + 60, covers[i % RN_COUNT(covers)]);
    }
    g_string_append(text, "</areas>");
    for (int i = 0; i < 4; i++)
        g_string_append_printf(text, "<lamp x='%d' y='%d' light-on='alarm' douse-on='dark'/>",
                               g_rand_int_range(dice, 0, SIDE), 100 + 100 * i);
    g_string_append_printf(text, "%s</level>", scene);
    g_string_replace(text, "<door id='d'", "<door id='d' linger='1'", 1);
    g_string_replace(text, "</nodes>",
                     POST("eye", 250, -30, "moves='none' facing='90' look-angle='120'") "</nodes>",
                     1);
    return test_level(text->str);
}

typedef struct Thief {
    GRand *dice;
    RondaInput move;
    RondaVector step;
} Thief;

static void thief_clear(Thief *thief) {
    g_rand_free(thief->dice);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Thief, thief_clear)

static Thief thief_new(guint32 seed) {
    return (Thief){g_rand_new_with_seed(seed),
                   {sizeof(RondaInput), RONDA_INPUT_MOVE, "p1", .position = {250, 250},
                    .immortal = true, .has_visibility = true}};
}

static RondaInput mischief(int number) {
    static const RondaInput deeds[] = {
        {sizeof(RondaInput), RONDA_INPUT_OPEN, "d"},
        {sizeof(RondaInput), RONDA_INPUT_SHUT, "d"},
        {sizeof(RondaInput), RONDA_INPUT_SIGNAL, "dark"},
        {sizeof(RondaInput), RONDA_INPUT_DAMAGE, "n0", .amount = 999},
        {sizeof(RondaInput), RONDA_INPUT_DAMAGE, "n3", .amount = 999},
    };
    return deeds[number % RN_COUNT(deeds)];
}

/* It is away for every other stretch, so that all can fall asleep. Returns how many there are. */
static int next_inputs(Thief *thief, int tick, RondaInput inputs[MOST_INPUTS]) {
    RondaInput *move = &thief->move;
    if (tick % 40 == 0) {
        RondaVector heading = rn_direction(g_rand_int_range(thief->dice, 0, 360));
        thief->step = rn_scale(heading, g_rand_int_range(thief->dice, 0, 3));
        move->stance = g_rand_boolean(thief->dice) ? "crouch" : NULL;
        move->visibility = g_rand_int_range(thief->dice, 0, 6) / 2.0;
    }
    RondaVector next = rn_add(move->position, thief->step);
    move->position = (RondaVector){rn_clamp(next.x, 0, SIDE), rn_clamp(next.y, 0, SIDE)};
    inputs[0] = *move;
    inputs[0].position.x += tick % 1600 < 900 ? 9000 : 0;
    inputs[1] = mischief(g_rand_int_range(thief->dice, 0, 999));
    return 1 + (tick % 150 == 99);
}

static void tell_all(RondaWorld *world, const RondaInput *inputs, int count) {
    for (int i = 0; i < count; i++)
        require(ronda_world_tell(world, &inputs[i], NULL), "an input is refused");
}

/* That a comparison has had something to compare. */
typedef struct Happenings {
    int slept;
    int found;
    int hidden;
    int exposed;
} Happenings;

static void note_happenings(Happenings *all, const RondaWorld *world) {
    const RnField *field = &world->minds.field;
    RondaPlayer player = {sizeof player};
    ronda_world_player(world, 0, &player);
    all->slept += world->placed_count - field->nearby.awake_count;
    all->hidden += player.hidden;
    all->exposed += field->bodies.items[field->first_player].exposed;
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++)
        all->found += events[i].reason == RONDA_REASON_EVIDENCE;
}

/* A snapshot is taken with inputs queued, and restored into a world that has been elsewhere. */
TEST(a_world_that_never_sleeps_and_one_that_is_restored_go_the_same_way) {
    Happenings all = {0};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Play) usual = play_level(heist_level(seed), "");
        g_autoptr(Play) wakeful = play_level(heist_level(seed), "");
        g_autoptr(Play) restored = play_level(heist_level(seed), "");
        wakeful->world->minds.sleep.never = true;
        rn_sleep_measure(&wakeful->world->minds);
        g_auto(Thief) thief = thief_new(seed);
        for (int tick = 0; tick < TICKS; tick++) {
            RondaInput inputs[MOST_INPUTS];
            int count = next_inputs(&thief, tick, inputs);
            RondaWorld *worlds[] = {usual->world, wakeful->world, restored->world};
            for (int i = 0; i < RN_COUNT(worlds); i++)
                tell_all(worlds[i], inputs, count);
            if (tick % 37 == 0) {
                g_autoptr(GBytes) snapshot = snapshot_of(usual->world);
                ck_assert(ronda_world_seek(restored->world, 3));
                restore(restored->world, snapshot);
            }
            for (int i = 0; i < RN_COUNT(worlds); i++)
                ronda_world_step(worlds[i]);
            assert_worlds_alike(usual->world, wakeful->world, TRUE);
            assert_worlds_alike(usual->world, restored->world, TRUE);
            note_happenings(&all, usual->world);
        }
    }
    ck_assert_msg(all.slept > TICKS && all.found > SEEDS && all.hidden > 99 && all.exposed > 99,
                  "only %d, %d, %d and %d", all.slept, all.found, all.hidden, all.exposed);
}

TEST_EACH(it_plays_the_same_in_metres, 4) {
    g_autoptr(RondaLevel) level = heist_level((guint32)_i);
    g_auto(Twins) twins = twins_new(level, 1, 0);
    g_auto(Thief) thief = thief_new((guint32)_i);
    for (int tick = 0; tick < TICKS; tick++) {
        RondaInput inputs[MOST_INPUTS];
        for (int i = 0, count = next_inputs(&thief, tick, inputs); i < count; i++)
            twins_tell(&twins, inputs[i]);
        const char *difference = twins_step(&twins);
        require(!difference, "%s differs at tick %d", difference, tick);
    }
}

TEST(a_replica_has_lamps_stances_and_wariness) {
    g_auto(Show) show = show_of(heist_level(1));
    g_auto(Thief) thief = thief_new(1);
    int wary = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        RondaInput inputs[MOST_INPUTS];
        tell_all(show.world, inputs, next_inputs(&thief, tick, inputs));
        show_send(&show, 1);
        require_faithful(&show, show.replica);
        for (int32_t i = 0; i < show.world->placed_count; i++)
            wary += actor_named(show.replica, show.world->identities[i].id).wary;
    }
    ck_assert_int_ge(wary, 240);
}
