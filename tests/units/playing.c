/* A level plays the same in any units. */
#include "level/sharing.h"
#include "mind/scenes.h"
#include "moving/random_levels.h"
#include "replay/inputs.h"
#include "units/twins.h"

#include <glib/gstdio.h>

enum {
    EXAMPLE_TICKS = 3600,
    VISIT_TICKS = 1200,
    STORIES = 256, /* More than any example has enemies. */
};

/* Each is 32 times a power of two, so that scaling loses no bit. */
static const double exact_units[] = {1, 1, 0.125, 4096};

/* From within its folder, where its twin finds the same models. */
static RondaLevel *load_example(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    ck_assert_int_eq(g_chdir(folder), 0);
    return level_load(path, NULL);
}

/* One with no inputs file has nothing in it. */
static Recording *inputs_of(const char *example) {
    g_autofree char *stem = g_strndup(example, strlen(example) - strlen("ronda"));
    g_autofree char *path = g_strconcat(stem, "jsonl", NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? inputs_load(path, NULL) : recording_new();
}

static const char *play_tick(const Twins *twins, const Recording *inputs, int tick) {
    for (guint i = recording_find(inputs, tick); i < recording_find(inputs, tick + 1); i++)
        twins_tell(twins, recording_at(inputs, i)->input);
    return twins_step(twins);
}

TEST(the_examples_play_to_the_same_bits_in_metres) {
    g_auto(GStrv) paths = test_examples();
    for (char **path = paths; *path; path++) {
        g_autoptr(RondaLevel) level = load_example(*path);
        g_autoptr(Recording) inputs = inputs_of(*path);
        bool is_in_metres = rn_number(level->root, RN_UNITS_PER_METRE) == 1;
        g_auto(Twins) twins = twins_new(level, is_in_metres ? 32 : 1, 0);
        for (int tick = 0; tick < EXAMPLE_TICKS; tick++) {
            const char *difference = play_tick(&twins, inputs, tick);
            require(!difference, "%s: %s differs at tick %d", *path, difference, tick);
        }
    }
}

/* Adds what has just happened to the story of each enemy, with no ticks and no places. */
static void tell_stories(const RondaWorld *world, GString **stories) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (const RondaEvent *event = events; event < events + count; event++)
        g_string_append_printf(stories[event->enemy.index % STORIES], "%d %d %d %s;", event->type,
                               event->to, event->reason, event->name ? event->name : "");
}

/* A close call may come out a tick sooner or later, so one story may be an event or two ahead. */
TEST(the_examples_tell_the_same_stories_in_centimetres) {
    g_auto(GStrv) paths = test_examples();
    for (char **path = paths; *path; path++) {
        g_autoptr(RondaLevel) level = load_example(*path);
        g_autoptr(Recording) inputs = inputs_of(*path);
        g_auto(Twins) twins = twins_new(level, 100, 0);
        GString *stories[2][STORIES];
        for (int i = 0; i < 2 * STORIES; i++)
            stories[i % 2][i / 2] = g_string_new(NULL);
        for (int tick = 0; tick < EXAMPLE_TICKS; tick++) {
            play_tick(&twins, inputs, tick);
            tell_stories(twins.worlds[0], stories[0]);
            tell_stories(twins.worlds[1], stories[1]);
        }
        for (int i = 0; i < STORIES; i++) {
            g_autoptr(GString) usual = stories[0][i];
            g_autoptr(GString) scaled = stories[1][i];
            gsize shared = MIN(usual->len, scaled->len);
            require(strncmp(usual->str, scaled->str, shared) == 0 &&
                        MAX(usual->len, scaled->len) <= shared + 32,
                    "%s: the story of enemy %d differs", *path, i);
        }
    }
}

static RondaVector somewhere_in(GRand *dice, RnBox box) {
    double x = g_rand_double_range(dice, box.least.x, box.most.x);
    return (RondaVector){x, g_rand_double_range(dice, box.least.y, box.most.y)};
}

static void meddle(const Twins *twins, GRand *dice, RondaVector player) {
    static const RondaInputType deeds[] = {
        RONDA_INPUT_NOISE,    RONDA_INPUT_SHOOT, RONDA_INPUT_SHOOT, RONDA_INPUT_GRENADE,
        RONDA_INPUT_OBSTACLE, RONDA_INPUT_OPEN,  RONDA_INPUT_SHUT,
    };
    const RondaEnemies *enemies = ronda_world_enemies(twins->worlds[0]);
    int deed = g_rand_int_range(dice, 0, 300);
    if (deed >= RN_COUNT(deeds) || !enemies->count)
        return;
    RondaVector enemy = enemies->positions[g_rand_int_range(dice, 0, enemies->count)];
    RondaInput input = {.type = deeds[deed],
                        .name = g_rand_boolean(dice) ? "d0" : "d1",
                        .by = "p1",
                        .position = somewhere_in(dice, rn_box_around(enemy, 20)),
                        .amount = 20};
    input.radius = input.type == RONDA_INPUT_NOISE ? 400 : g_rand_int_range(dice, 0, 40);
    if (input.type == RONDA_INPUT_NOISE)
        input.position = player;
    twins_tell(twins, input);
}

/* A player slides from place to place and meddles. Returns the ticks for which the two agree. */
static int visit(const Twins *twins, GRand *dice, const char **difference) {
    RnBox bounds = rn_level_bounds(twins->levels[0]);
    RondaVector player = somewhere_in(dice, bounds);
    RondaVector aim = player;
    for (int tick = 0; tick < VISIT_TICKS; tick++) {
        if (tick % 200 == 0)
            aim = somewhere_in(dice, bounds);
        RondaVector to = rn_mix(player, aim, 2.5 / rn_max(rn_distance(player, aim), 2.5));
        double scale = twins->scale;
        RondaVector scaled = ronda_world_slide(twins->worlds[1], NULL, rn_scale(player, scale),
                                               rn_scale(to, scale), 8 * scale);
        player = ronda_world_slide(twins->worlds[0], NULL, player, to, 8);
        *difference = "a slide";
        if (rn_distance(rn_scale(player, scale), scaled) > twins->tolerance * scale)
            return tick;
        twins_tell(twins, (RondaInput){.type = RONDA_INPUT_MOVE,
                                       .name = "p1",
                                       .position = player,
                                       .immortal = true});
        meddle(twins, dice, player);
        if ((*difference = twins_step(twins)))
            return tick;
    }
    return VISIT_TICKS;
}

/* Heights, water and doors, from the top or from the side, with every way of moving, on links
 * that find their way. */
static char *random_terrain(GRand *dice, bool side) {
    static const char *const tempers[] = {"",
                                          "aggro-radius='900' count='5'",
                                          "aggro-radius='120' coward='true'",
                                          "aggro-radius='250' enemy='lunger'",
                                          "aggro-radius='250' orbit='true' max-force='300'",
                                          "aggro-radius='250' rays='fan' dodge='0.7'"};
    g_autoptr(GString) ground = random_ground(dice, side);
    GString *text = g_string_append(g_string_new(ground->str), "<nodes>");
    for (int i = g_rand_int_range(dice, 1, 7); i > 0; i--) {
        const char *mover = random_mover(dice, side);
        const char *temper = tempers[g_rand_int_range(dice, 0, RN_COUNT(tempers))];
        RondaVector post = random_post(dice, ground->str, mover);
        RondaVector far = g_rand_boolean(dice) ? post : random_post(dice, ground->str, mover);
        g_string_append_printf(
            text,
            "<node id='g%d' next='h%d' link='path' x='%.17g' y='%.17g' spawn='true' %s %s/>"
            "<node id='h%d' next='g%d' link='path' x='%.17g' y='%.17g'/>",
            i, i, post.x, post.y, mover, temper, i, i, far.x, far.y);
    }
    return g_string_free(g_string_append(text, "</nodes></level>"), FALSE);
}

static int agreement(int seed, double units, double tolerance, const char **difference) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    int kind = seed % 5;
    g_autofree char *text = kind < 2 ? random_terrain(dice, kind) : scene_level(seed, kind - 2);
    g_autoptr(RondaLevel) level = test_level(text);
    g_auto(Twins) twins = twins_new(level, units, tolerance);
    return visit(&twins, dice, difference);
}

TEST_EACH(random_levels_play_to_the_same_bits, seeds(60)) {
    const char *difference;
    int tick = agreement(_i, exact_units[_i % RN_COUNT(exact_units)], 0, &difference);
    require(!difference, "%s differs at tick %d", difference, tick);
}

/* In about half, an exact tie falls the other way, such as whether the last stride gets there. */
TEST(many_random_levels_agree_on_every_tick_in_centimetres) {
    int alike = 0;
    for (int seed = 0; seed < 20; seed++) {
        const char *difference;
        agreement(seed, 100, 0.01, &difference);
        alike += !difference;
    }
    ck_assert_int_ge(alike, 6);
}
