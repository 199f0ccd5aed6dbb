/* What `ronda check` says of waves. */
#include "waves/field.h"

/* Round the keep. It stops feet and not eyes. */
#define MOAT                                                                                       \
    "<walls><wall points='520,-80 680,-80 680,80 520,80 520,-80' blocks-sight='false'/></walls>"
#define LANE "<nodes><node id='gate' x='0' y='0' next='end'/><node id='end' x='480' y='0'/></nodes>"
#define RAMPART "<walls><wall points='200,-999 200,999' height='16'/></walls>"
#define ARCHERS                                                                                    \
    TYPE("<carry weapon='bow'/>")                                                                  \
    "<weapons><weapon id='bow' kind='shot' attack-range='99'/></weapons>"

static const struct {
    const char *level;
    const char *code; /* NULL for none. */
} levels[] = {
    {ROAD KEEP("") ALONE("count='10000'"), NULL},
    {ROAD ALONE(""), NULL},
    {ROAD WAVES(WAVE("w", "", SQUAD("count='10000'") SQUAD(""))), "wave-too-large"},
    {ROAD WAVES(WAVE("w", "cue='signal'", SQUAD(""))), "incomplete-wave"},
    {WAVES(WAVE("w", "", "<squad/>")), "incomplete-wave"},
    {ALONE(""), "unknown-node"},
    {ROAD ALONE("enemy='ghost'"), "unknown-enemy-type"},
    {LANE KEEP("") ALONE(""), NULL},
    {"<defaults siege-range='50'/>" LANE KEEP("") ALONE(""), "wave-cannot-reach"},
    {MOAT LANE KEEP("") ALONE(""), "wave-cannot-reach"},
    {ARCHERS MOAT LANE KEEP("") ALONE("enemy='t'"), NULL},
    {"<doors><door id='d' points='200,-999 200,999' locked='true' game-opens='true'/></doors>" LANE
         KEEP("") ALONE(""),
     NULL},
    {RAMPART LANE KEEP("") ALONE(""), "link-blocked"},
    {"<enemy-types><enemy-type id='t' moves='fly'/></enemy-types>" RAMPART LANE KEEP("")
         ALONE("enemy='t'"),
     NULL},
    {"<defaults speed='0.1'/>" LANE KEEP("") ALONE(""), "wave-reach-unknown"},
};

TEST_EACH(each_fault_has_its_one_problem, RN_COUNT(levels)) {
    g_autofree char *text = g_strconcat("<level version='1'>", levels[_i].level, "</level>", NULL);
    test_write("a.ronda", text);
    g_auto(Run) run = run_ronda("check", "a.ronda", "--strict");
    ck_assert_msg(!run.status == !levels[_i].code, "%s%s", run.out, run.err);
    if (levels[_i].code)
        assert_contains(run.out, levels[_i].code);
}

TEST(a_world_refuses_a_wave_past_the_limit) {
    g_autoptr(RondaLevel) level = test_level(ROAD ALONE("count='2000000'"));
    RondaError error;
    ck_assert_ptr_null(ronda_world_new(level, NULL, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_WORLD_LIMIT);
}
