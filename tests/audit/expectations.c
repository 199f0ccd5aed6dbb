/* What `ronda check` makes of a designer's expectations. */
#include "support/test.h"

#define STARES "<node id='s' x='200' y='2' next='s' spawn='1' facing='90'/>"
#define LOOKS_AWAY(watching, resting)                                                              \
    "<node id='s' x='200' y='2' next='t' spawn='1' facing='90' wait='" watching "'/>"              \
    "<node id='t' x='200' y='2' next='s' facing='270' wait='" resting "'/>"

/* The corridor takes 5.9 s to walk. */
static const struct {
    const char *stated;
    const char *nodes;
    int status;
    const char *code; /* The only problem, or NULL for none. */
} cases[] = {
    {"", STARES, 0, NULL},
    {"expect='solvable'", "", 0, NULL},
    {"expect='solvable'", STARES, 1, "[not-solvable]"},
    {"expect='unsolvable'", STARES, 0, NULL},
    {"expect='unsolvable'", "", 1, "[not-closed]"},
    {"expect='solvable' analysis-time='10'", LOOKS_AWAY("5000", "3"), 1, "[not-proven]"},
    {"expect='unsolvable' analysis-time='10'", LOOKS_AWAY("5000", "3"), 1, "[not-proven]"},
    {"expect='solvable' analysis-cell='0.001'", "", 1, "would fit. [not-proven]"},
    {"least-time='20'", "", 1, "[too-quick]"},
    {"least-time='20'", LOOKS_AWAY("20", "3"), 0, NULL},
    {"least-time='20'", STARES, 0, NULL},
    {"least-time='20' analysis-time='30'", LOOKS_AWAY("5000", "3"), 0, NULL},
    {"least-time='20' analysis-time='10'", LOOKS_AWAY("5000", "3"), 0, "[expectation-unknown]"},
    {"least-margin='0.5'", LOOKS_AWAY("5", "3"), 0, NULL},
    {"least-margin='0.5'", LOOKS_AWAY("5", "0.4"), 1, "[margin-too-small]"},
    {"least-margin='0.5'", STARES, 1, "[not-solvable]"},
    {"expect='unsolvable'", "<node id='s' x='9' y='9' spawn='1'/>", 1, "[no-cycle]"},
};

TEST_EACH(check_holds_a_level_to_what_it_states, RN_COUNT(cases)) {
    g_autofree char *text = g_strdup_printf(
        "<level version='1'><walls><wall points='0,0 400,0 400,40 0,40 0,0'/></walls>"
        "<defaults radius='1'/><nodes>%s</nodes><goals><goal x='380' y='20' radius='6'/></goals>"
        "<intruder x='20' y='20' radius='5' %s/></level>",
        cases[_i].nodes, cases[_i].stated);
    test_write("a.ronda", text);
    g_auto(Run) run = run_ronda("check", "a.ronda");
    g_auto(Run) strict = run_ronda("check", "--strict", "a.ronda");
    ck_assert_int_eq(run.status, cases[_i].status);
    ck_assert_int_eq(strict.status, cases[_i].code != NULL);
    if (cases[_i].code) {
        assert_contains(run.out, cases[_i].code);
        ck_assert_ptr_eq(strchr(run.out, '\n'), strrchr(run.out, '\n'));
    } else {
        ck_assert_str_eq(run.out, "");
    }
}

/* The guard watches for a random time, so the quickest way is slow with some seeds only. */
TEST(where_patrols_vary_check_tries_several_seeds) {
    int failing = 0;
    for (int least = 8; least <= 32; least += 8) {
        g_autofree char *text = g_strdup_printf(
            "<level version='1'><walls><wall points='0,0 400,0 400,40 0,40 0,0'/></walls>"
            "<defaults radius='1'/><nodes>%s</nodes><goals><goal x='380' y='20'/></goals>"
            "<intruder x='20' y='20' radius='5' analysis-cell='5' least-time='%d'/></level>",
            LOOKS_AWAY("1' wait-max='40", "3"), least);
        test_write("a.ronda", text);
        g_auto(Run) run = run_ronda("check", "a.ronda");
        if (!strstr(run.out, "[other-seed]"))
            continue;
        failing++;
        ck_assert_int_eq(run.status, 1);
        assert_contains(run.out, "[too-quick]");
    }
    ck_assert_int_gt(failing, 0);
}
