/* The parts of behaviour trees that remember: waits, errands, signals, chance and cooldowns. */
#include "mind/play.h"

#include <ronda/snapshot.h>

#define TREE(parts) "<trees><tree id='t'>" parts "</tree></trees>"
#define SEQUENCE(settings, parts) "<sequence " settings ">" parts "</sequence>"
#define PARALLEL(parts) "<parallel>" parts "</parallel>"
#define IF(name) "<condition name='" name "'/>"
#define WITHIN(distance) "<condition name='target-within' value='" #distance "'/>"
#define DO(name) "<action name='" name "'/>"
#define WAIT(seconds) "<action name='wait' value='" #seconds "'/>"
#define SEND(signal) "<action name='signal' signal='" signal "'/>"
#define GO_TO(node) "<action name='go-to' node='" node "'/>"

#define KEEN " tree='t' notice-time='0' "
#define SPOT(id, x, y, settings)                                                                   \
    "<node id='" id "' x='" #x "' y='" #y "' next='" id "' " settings "/>"

static const Story stories[] = {
    {"A signal is sent once, and a wait takes its exact time",
     TREE(SEQUENCE("", SEND("a") WAIT(0.5) SEND("b") WAIT(1) SEND("c") DO("stand"))) SENTRY(KEEN),
     "", 300, "signal", "0 g signal a, 30 g signal b, 90 g signal c"},
    {"A tree that is done starts again", TREE(SEQUENCE("", SEND("a") WAIT(1))) SENTRY(KEEN), "",
     130, "signal", "0 g signal a, 61 g signal a, 122 g signal a"},
    {"A signal after a condition is sent once each time that comes true",
     TREE(SEQUENCE("", WITHIN(100) SEND("near"))) SENTRY(KEEN ROOTED),
     "10 move p 80 0; 50 move p 140 0; 70 move p 80 0", 200, "signal",
     "10 g signal near, 70 g signal near"},
    {"A plain sequence is cut short when its condition fails, and starts afresh",
     TREE(SEQUENCE("", WITHIN(100) SEND("warn") WAIT(1) SEND("charge") DO("chase")))
         SENTRY(KEEN ROOTED),
     "10 move p 80 0; 50 move p 140 0; 60 move p 80 0", 200, "signal",
     "10 g signal warn, 60 g signal warn, 120 g signal charge"},
    {"One that remembers its place goes through with it",
     TREE(SEQUENCE("remember='true'", WITHIN(100) SEND("warn") WAIT(1) SEND("charge") DO("chase")))
         SENTRY(KEEN ROOTED),
     "10 move p 80 0; 50 move p 140 0", 200, "signal", "10 g signal warn, 70 g signal charge"},
    {"An earlier branch interrupts even that, and it starts afresh",
     TREE(SEQUENCE("", WITHIN(50) DO("stand")) SEQUENCE(
         "remember='true'", IF("has-target") SEND("warn") WAIT(1) SEND("charge") DO("stand")))
         SENTRY(KEEN ROOTED),
     "10 move p 80 0; 50 move p 40 0; 60 move p 80 0", 200, "signal",
     "10 g signal warn, 60 g signal warn, 120 g signal charge"},
    {"It holds its fire while it waits",
     TREE(SEQUENCE("", IF("has-target") WAIT(1) DO("attack"))) SENTRY(KEEN ROOTED), "0 move p 20 0",
     70, "state", "0 g chase noticed, 60 g attack in-reach"},
    {"A charge with no distance ends in reach, so that the attack follows",
     TREE(SEQUENCE("", IF("has-target") WAIT(1) DO("chase") DO("attack"))) SENTRY(KEEN),
     "0 move p 80 0", 200, "state", "0 g chase noticed, ~ g attack in-reach"},
    {"One with a distance closes to that, though its weapon reaches further",
     TREE(SEQUENCE("", IF("has-target") WAIT(1) "<action name='chase' value='30'/>" SEND("there")
                           DO("stand"))) SENTRY(KEEN "attack-range='200'"),
     "0 move p 80 0", 200, "signal", "~ g signal there"},
    {"Among parts that remember nothing, a chase with no distance goes on",
     TREE(SEQUENCE("", IF("has-target") DO("chase") DO("attack"))) SENTRY(KEEN), "0 move p 80 0",
     200, "state", "0 g chase noticed"},
    {"A cooldown counts from the end",
     TREE(SEQUENCE("cooldown='2'", SEND("a") WAIT(1))) SENTRY(KEEN), "", 400, "signal",
     "0 g signal a, 180 g signal a, 360 g signal a"},
    {"And from an interruption, whether or not it is asked meanwhile",
     TREE(SEQUENCE("", WITHIN(50) DO("stand")) SEQUENCE("cooldown='2'", SEND("a") WAIT(9)))
         SENTRY(KEEN ROOTED),
     "30 move p 40 0; 60 move p 80 0", 200, "signal", "0 g signal a, 149 g signal a"},
    {"With a cooldown, a signal is repeated",
     TREE("<action name='signal' signal='a' cooldown='1'/>") SENTRY(KEEN), "", 130, "signal",
     "0 g signal a, 60 g signal a, 120 g signal a"},
    {"A part that is cooling does not fail the sequence that it began",
     TREE(SEQUENCE("", "<action name='signal' signal='a' cooldown='9'/>" WAIT(1) SEND("b")))
         SENTRY(KEEN),
     "", 200, "signal", "0 g signal a, 60 g signal b"},
    {"A parallel ends with the first child that took time",
     TREE(SEQUENCE("", PARALLEL(SEND("a") DO("stand") WAIT(2) WAIT(1)) SEND("b") WAIT(1) SEND("c")
                           DO("stand"))) SENTRY(KEEN),
     "", 300, "signal", "0 g signal a, 60 g signal b, 120 g signal c"},
    {"A wait beside a condition that fails does not run",
     TREE(SEQUENCE("", PARALLEL(WAIT(1) IF("has-target")) SEND("a") DO("stand")))
         SENTRY(KEEN ROOTED),
     "50 move p 80 0", 200, "signal", "110 g signal a"},
    {"With no way to its node, the next branch plays",
     TREE(SEQUENCE("", GO_TO("n") SEND("there")) SEQUENCE("", SEND("no-way") DO("stand")))
         CAGE SENTRIES(KEEN, SPOT("n", 130, 0, "")),
     "", 300, "signal state", "0 g signal no-way"},
};

TEST_STORIES(trees_keep_their_rules, stories)

TEST(it_goes_to_nodes_in_turn_and_faces_as_they_do) {
    g_autoptr(Play) play =
        play_new(TREE(SEQUENCE("", GO_TO("m") SEND("m") GO_TO("n") SEND("n") DO("stand")))
                     WALL("60,-50 60,50", "")
                         SENTRIES(KEEN "turn-speed='90'",
                                  SPOT("m", 120, 0, "") SPOT("n", 120, 100, "facing='270'")),
                 "");
    play_until(play, 900);
    play_expect(play, "", "signal", "~ g signal m, ~ g signal n");
    assert_at(play_position(play, "g"), 120, 100);
    ck_assert_double_eq(ronda_world_enemies(play->world)->facings[0], 270);
}

TEST(in_parallel_it_attacks_on_its_way) {
    g_autoptr(Play) play = play_new(
        TREE(SEQUENCE("", IF("has-target") PARALLEL(DO("attack") GO_TO("n")) DO("stand")))
            SENTRIES(KEEN "attack-range='500' cooldown='0.5' chase-pace='1' sight-angle='360'",
                     SPOT("n", 0, 70, "")),
        "0 move p 80 0");
    play_until(play, 200);
    assert_at(play_position(play, "g"), 0, 70);
    play_expect(play, "", "hit", "0 g hit p 10, 30 g hit p 10, 60 g hit p 10");
}

TEST(a_signal_opens_a_door) {
    g_autoptr(Play) play = play_new(
        TREE(SEQUENCE("", WAIT(1) SEND("a")
                              DO("stand"))) "<doors><door id='d' points='90,0 90,9' locked='true' "
                                            "open-on='a'/></doors>" SENTRY(KEEN),
        "");
    play_until(play, 100);
    play_expect(play, "", "door", "60 door d 1");
}

static int count_signals(const Play *play, const char *ending) {
    int count = 0;
    for (guint i = 0; i < play->log->len; i++)
        count += g_str_has_suffix(play->log->pdata[i], ending);
    return count;
}

TEST(chance_chooses_its_share_of_the_time) {
    g_autoptr(Play) play = play_new(TREE(SEQUENCE("chance='0.25'", SEND("rare") WAIT(0.05))
                                             SEQUENCE("", SEND("common") WAIT(0.05))) SENTRY(KEEN),
                                    "");
    play_until(play, 7999);
    int rare = count_signals(play, " rare");
    ck_assert_int_eq(rare + count_signals(play, " common"), 2000);
    ck_assert_int_le(abs(rare - 500), 60); /* Three standard deviations. */
}

TEST(a_part_that_lost_its_roll_tries_again_only_each_second) {
    g_autoptr(Play) play =
        play_new(TREE(SEQUENCE("chance='0.1'", SEND("a") DO("stand"))) SENTRY(KEEN), "");
    play_until(play, 6000);
    ck_assert_int_eq(count_signals(play, " a"), 1);
    gint64 tick = g_ascii_strtoll(play->log->pdata[play->log->len - 1], NULL, 10);
    ck_assert(tick > 0 && tick % 60 == 0);
}

static void add_random_part(GString *text, GRand *dice, int depth) {
    static const char *const branches[] = {"selector", "sequence", "parallel"};
    static const char *const actions[] = {"wait' value='0.3", "signal' signal='s",
                                          "go-to' node='n",   "chase' value='50",
                                          "attack",           "patrol"};
    const char *chance = g_rand_int_range(dice, 0, 4) ? "" : " chance='0.6'";
    const char *cooldown = g_rand_int_range(dice, 0, 4) ? "" : " cooldown='0.7'";
    int kind = g_rand_int_range(dice, depth ? 0 : 3, 6);
    if (kind == 3) {
        g_string_append(text, g_rand_boolean(dice) ? WITHIN(90) : IF("has-target"));
    } else if (kind > 3) {
        g_string_append_printf(text, "<action name='%s'%s%s/>",
                               actions[g_rand_int_range(dice, 0, RN_COUNT(actions))], chance,
                               cooldown);
    } else {
        g_string_append_printf(text, "<%s%s%s%s>", branches[kind], chance, cooldown,
                               kind < 2 && g_rand_boolean(dice) ? " remember='true'" : "");
        for (int i = g_rand_int_range(dice, 2, 5); i > 0; i--)
            add_random_part(text, dice, depth - 1);
        g_string_append_printf(text, "</%s>", branches[kind]);
    }
}

static Play *play_tree(const char *other_trees, const char *parts) {
    g_autofree char *level =
        g_strconcat("<trees>", other_trees, "<tree id='t'>", parts, "</tree></trees>",
                    SENTRIES(KEEN, SPOT("n", 0, 40, "") POST("h", 0, -40, KEEN)), NULL);
    return play_new(level, "20 move p 120 0; 100 move p 40 30; 150 move p 150 9");
}

/* The second level has a tree more, so every index differs, and it loads as an edited level. */
TEST(random_trees_go_on_from_a_snapshot_whatever_other_trees_there_are) {
    for (int seed = 0; seed < seeds(40); seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
        g_autoptr(GString) parts = g_string_new(NULL);
        for (int i = 0; i < 3; i++)
            add_random_part(parts, dice, 3);
        g_autoptr(Play) whole = play_tree("", parts->str);
        g_autoptr(Play) resumed =
            play_tree(seed % 2 ? "<tree id='u'>" WAIT(1) "</tree>" : "", parts->str);
        int pause = g_rand_int_range(dice, 160, 240);
        play_until(whole, pause);
        play_until(resumed, 155);
        size_t size = ronda_world_save(whole->world, NULL, 0);
        g_autofree void *bytes = g_malloc(size);
        ronda_world_save(whole->world, bytes, size);
        RondaError error;
        ck_assert_msg(ronda_world_restore(resumed->world, bytes, size, &error), "%s",
                      error.message);
        for (int tick = pause + 1; tick < 400; tick++) {
            play_until(whole, tick);
            play_until(resumed, tick);
            require(ronda_world_hash(whole->world) == ronda_world_hash(resumed->world),
                    "seed %d, tick %d: %s", seed, tick, parts->str);
        }
    }
}
