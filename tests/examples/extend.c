/* The five examples of a game's own code, each beside the same scene without it. */
#include "examples/program.h"

/* Where the guard is in a second of the scene. */
static RondaVector place_at(const Run *run, int second) {
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    ck_assert_int_lt(second + 1, g_strv_length(lines));
    char *comma;
    double x = g_ascii_strtod(strstr(lines[second], " at ") + 4, &comma);
    return (RondaVector){x, g_ascii_strtod(comma + 1, NULL)};
}

static const struct {
    const char *program;
    int same_until; /* The last second in which it has made no difference. */
    int second;     /* Then it, and only it, has the guard near `place`. */
    RondaVector place;
} examples[] = {
    {"extend-claim", 1, 5, {160, 40}},    /* On the porch in the rain. */
    {"extend-state", 24, 32, {360, 200}}, /* By the chest, with the player in view. */
    {"extend-brain", 0, 13, {160, 120}},  /* Asleep through the noise. */
    {"extend-leaf", 24, 27, {204, 120}},  /* Still where it noticed the player. */
    {"extend-stage", 12, 16, {350, 190}}, /* By the chest, after the noise. */
};

TEST_EACH(each_extension_changes_what_it_says_and_nothing_before, RN_COUNT(examples)) {
    export_source("examples/extend/yard.ronda", "yard.xml");
    g_auto(Run) plain = run_example(examples[_i].program, "yard.xml", "--plain");
    g_auto(Run) extended = run_example(examples[_i].program, "yard.xml");
    ck_assert_msg(plain.status == 0 && extended.status == 0, "%s%s", plain.err, extended.err);
    for (int second = 0; second <= examples[_i].same_until; second++)
        ck_assert(rn_same(place_at(&plain, second), place_at(&extended, second)));
    int second = examples[_i].second;
    ck_assert_double_lt(rn_distance(place_at(&extended, second), examples[_i].place), 30);
    ck_assert_double_gt(rn_distance(place_at(&plain, second), examples[_i].place), 60);
}

TEST(the_built_in_behaviour_takes_over_when_the_game_lets_go) {
    export_source("examples/extend/yard.ronda", "yard.xml");
    g_auto(Run) claim = run_example("extend-claim", "yard.xml");
    g_auto(Run) leaf = run_example("extend-leaf", "yard.xml");
    g_auto(Run) stage = run_example("extend-stage", "yard.xml");
    assert_contains(claim.out, " 9 s: patrol");
    assert_contains(leaf.out, "32 s: attack");
    assert_contains(stage.out, "20 s: patrol");
}

TEST(the_dog_comes_to_the_player_and_never_bites) {
    export_source("examples/extend/yard.ronda", "yard.xml");
    g_auto(Run) run = run_example("extend-brain", "yard.xml");
    ck_assert_double_eq_tol(rn_distance(place_at(&run, 35), (RondaVector){220, 280}), 40, 2);
    ck_assert_ptr_null(strstr(run.out, "attack"));
}
