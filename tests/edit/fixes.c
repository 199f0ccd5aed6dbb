/* The fixes that problems offer, and `ronda check --fix`. */
#include "editing.h"

#define NODE(id, x, y, rest) "<node id='" id "' x='" #x "' y='" #y "' " rest "/>"
#define NODES(nodes) "<nodes>" nodes "</nodes>"
#define BLOCK "<walls><wall points='40,-30 80,-30 80,30 40,30' closed='1'/></walls>"
#define TYPE(children) "<enemy-types><enemy-type id='t'>" children "</enemy-type></enemy-types>"
#define KEY "<goals><goal x='0' y='0' on-reach='got'/></goals>"
#define MESA "<areas><area id='a' terrain='ground' z='60' points='0,0 90,0 90,90'/></areas>"
#define DOOR(rest) "<doors><door id='d' points='500,0 500,9' " rest "/></doors>"
#define START NODE("a", 0, 0, "next='b' spawn='1'")
#define OPEN START NODE("b", 0, 90, "next='c'") NODE("c", 120, 90, "")

typedef struct Case {
    const char *body;
    const char *offered; /* For its first problem. A "!" follows a certain one. */
    const char *fix;
    const char *links; /* Afterwards, when no problem may be left. */
} Case;

static const Case cases[] = {
    {NODES(OPEN), "close-loop! there-and-back make-sentry", "close-loop", "a!>b b>c c>a"},
    {NODES(OPEN) BLOCK, "close-loop there-and-back make-sentry", "there-and-back",
     "a!>b b>c c>* *>a"},
    {NODES(NODE("z", 9, 9, "next='c' spawn='1'") OPEN), "close-loop there-and-back make-sentry",
     "make-sentry", "z!>c a!>b b>c c>c"},
    {NODES(NODE("a", 0, 0, "spawn='1'")), "make-sentry! delete", "make-sentry", "a!>a"},
    {NODES(NODE("a", 0, 0, "")), "make-sentry delete", "delete", ""},
    {SQUARE("", "", "", ""), "add-spawn", "add-spawn", "a!>b b>c c>d d>a"},
    {NODES(NODE("b", 9, 0, "next='b'") NODE("a", 0, 0, "next='b'")), "add-spawn!", "add-spawn",
     "b>b a!>b"},
    {NODES(START NODE("b", 9, 0, "next='towr'") NODE("tower", 900, 0, "next='a'")),
     "relink close-loop unlink", "relink", "a!>b b>tower tower>a"},
    {NODES(START NODE("b", 9, 0, "next='gone'")), "relink close-loop unlink", "relink", "a!>b b>a"},
    {NODES(START "<node id='b' x='9' y='0' next='a'><branch next='gone'/></node>"),
     "relink close-loop unlink", "unlink", "a!>b b>a"},
    {NODES(START START NODE("b", 9, 0, "next='a'")), "remove-repeat! renumber", "remove-repeat",
     "a!>b b>a"},
    {NODES(START NODE("a", 5, 5, "next='b' spawn='1'") NODE("b", 9, 0, "next='a'")), "renumber!",
     "renumber", "a!>b *!>b b>a"},
    {NODES(START NODE("b", 9, 0, "next='a'") NODE("y", 0, 50, "next='b' spawn='1'")
               NODE("b", 9, 50, "next='y'")),
     "renumber! renumber-linked", "renumber-linked", "a!>b b>a y!>* *>y"},
    {"<backdrop x='0' y='0' image='gone.png'/>", "delete", "delete", ""},
    {SQUARE("spawn='1' enemy='gard'", "", "", ""), "add-type remove-type", "add-type",
     "a!>b b>c c>d d>a"},
    {"<enemy-types><enemy-type id='guard'/></enemy-types>" SQUARE("spawn='1' enemy='gard'", "", "",
                                                                  ""),
     "add-type retype remove-type", "retype", "a!>b b>c c>d d>a"},
    {NODES(START NODE("b", 70, 0, "next='a'")) BLOCK, "leave-wall delete", "leave-wall",
     "a!>b b>a"},
    {NODES(START NODE("b", 120, 0, "next='a' link='path'")) BLOCK, "find-way go-round unlink",
     "find-way", "a!>b b>a"},
    {NODES(NODE("a", 0, 0, "next='b' spawn='1' link='path'")
               NODE("b", 9, 0, "next='a' layer='up'")),
     "straighten unlink", "straighten", "a!>b b>a"},
    {SQUARE("spawn='1'", "speed='9' count='2'", "", ""), "make-spawn remove-settings",
     "remove-settings", "a!>b b>c c>d d>a"},
    {NODES(NODE("z", 5, 5, "next='a'") START NODE("b", 9, 0, "next='a'")), "make-spawn delete",
     "make-spawn", "z!>a a!>b b>a"},
    {TYPE("<carry weapon='bwo'/>") "<weapons><weapon id='bow'/></weapons>", "rename add remove",
     "rename", ""},
    {TYPE("<carry weapon='bow'/>"), "rename add remove", "add", ""},
    {TYPE("<carry/>"), "rename remove", "remove", ""},
    {TYPE("<phase below='0.5'><minions enemy='imp'/></phase>"), "rename add remove", "add", ""},
    {TYPE("<phase below='0.2'/><phase below='0.5'/><phase below='0.7'/>"), "sort remove", "sort",
     ""},
    {TYPE("<phase below='0.5'/><phase below='0.5'/>"), "remove", "remove", ""},
    {"<defaults tree='gone'/>", "rename remove", "remove", ""},
    {"<trees><tree id='t'><action name='atack'/></tree></trees>", "rename remove", "rename", ""},
    {"<trees><tree id='t'/></trees>", "add-action remove", "add-action", ""},
    {"<trees><tree id='t'><selector/></tree></trees>", "add-action remove", "add-action", ""},
    {"<defaults faction='wolves'/><alliances><alliance of='wolfs'/></alliances>", "rename remove",
     "rename", ""},
    {SQUARE("spawn='1'", "", "", "") KEY "<orders><order on='got' who='b'/></orders>",
     "rename remove", "rename", "a!>b b>c c>d d>a"},
    {KEY, "game-hears rename", "game-hears", ""},
    {KEY DOOR("open-on='gott'"), "game-sends rename", "rename", ""},
    {DOOR("open-on='s'") "<signals><signal id='s'/></signals>", "game-sends rename", "game-sends",
     ""},
    {DOOR("locked='1'"), "game-opens", "game-opens", ""},
    {MESA, "cliffs no-cliffs", "cliffs", ""},
    {MESA, "cliffs no-cliffs", "no-cliffs", ""},
    {"<orders><order/></orders>", "remove", "remove", ""},
    {"<include file='gone.ronda'/>", "remove", "remove", ""},
};

TEST_EACH(a_problem_offers_fixes_that_mend_it_in_one_step, RN_COUNT(cases)) {
    g_autoptr(RondaDocument) document = document_of(cases[_i].body);
    const RnReport *report = ronda_document_get_report(document);
    Fixes fixes = fixes_for(report, &report->problems.items[0]);
    g_autoptr(GString) offered = g_string_new(NULL);
    const Fix *chosen = NULL;
    for (int i = 0; i < fixes.count; i++) {
        const Fix *fix = fixes.items[i];
        g_string_append_printf(offered, "%s%s%s", i ? " " : "", fix->name, fix->certain ? "!" : "");
        chosen = g_str_equal(fix->name, cases[_i].fix) ? fix : chosen;
    }
    ck_assert_str_eq(offered->str, cases[_i].offered);
    ck_assert(edit_fix(document, &report->problems.items[0], chosen, NULL));
    assert_links(document, cases[_i].links);
    assert_codes(document, "");
    ck_assert_int_eq(undo_all(document), 1);
}

static gboolean apply_first_fix(RondaDocument *document, GError **error) {
    const RnReport *report = ronda_document_get_report(document);
    const RnProblem *problem = &report->problems.items[0];
    return edit_fix(document, problem, fixes_for(report, problem).items[0], error);
}

/* The first is blocked by a branch, the second grazes a corner, the third starts too near. */
TEST_EACH(a_link_is_led_clear_of_a_wall_by_a_short_way, 3) {
    static const char *const bodies[] = {
        BLOCK NODES("<node id='a' x='0' y='10' next='a' spawn='1'><branch next='b'/></node>" NODE(
            "b", 120, 10, "next='b'")),
        BLOCK NODES(NODE("a", 0, 33, "next='b' spawn='1'") NODE("b", 120, 33, "next='b'")),
        BLOCK NODES(NODE("a", 37, 0, "next='b' spawn='1'") NODE("b", -90, 0, "next='b'")),
    };
    g_autoptr(RondaDocument) document = document_of(bodies[_i]);
    assert_codes(document, _i ? "link-tight" : "link-blocked");
    ck_assert(apply_first_fix(document, NULL));
    assert_codes(document, "");
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    double length = 0;
    for (const RnLink *link = graph->links; link < graph->links + graph->link_count; link++)
        length += rn_distance(graph->nodes[link->from].position, graph->nodes[link->to].position);
    ck_assert_double_lt(length, 145);
    ck_assert_int_eq(undo_all(document), 1);
}

TEST(a_link_with_no_way_round_is_left_as_it_is) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall points='-30,-30 30,-30 30,30 -30,30 -30,-30'/></walls>" NODES(
            START NODE("b", 90, 0, "next='b'")));
    assert_refused(document, apply_first_fix(document, &error), "no way from “a” to “b”");
}

TEST_EACH(every_problem_has_a_fix_and_certain_ones_leave_no_more_to_do, seeds(40)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaDocument) document = random_document(dice);
    edit_fix_certain(document, NULL, NULL);
    const RnReport *report = ronda_document_get_report(document);
    for (int32_t i = 0; i < report->problems.count; i++) {
        Fixes fixes = fixes_for(report, &report->problems.items[i]);
        ck_assert_int_gt(fixes.count, 0);
        for (int j = 0; j < fixes.count; j++)
            require(!fixes.items[j]->certain, "%s is left", fixes.items[j]->name);
    }
}

TEST(check_fix_saves_says_what_it_did_and_reports_the_rest) {
    test_write("a.ronda", "<level version='1'><!-- mine --><nodes>\n"
                          "<node id='a' x='0' y='0' next='b'/>\n<node id='b' x='9' y='0'/>\n"
                          "<node id='c' x='9' y='9' next='c' spawn='1' enemy='ghost'/>\n"
                          "</nodes></level>");
    g_auto(Run) run = run_ronda("check", "--fix", "a.ronda");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "a.ronda:2: fixed by “Add a Spawn”");
    assert_contains(run.err, "a.ronda:3: fixed by “Close the Loop”");
    g_auto(Run) again = run_ronda("check", "a.ronda");
    ck_assert_str_eq(run.out, again.out);
    assert_contains(run.out, "a.ronda:7: error");
    ck_assert_ptr_null(strstr(run.out, "no-cycle"));
    g_autofree char *text = test_read("a.ronda");
    assert_contains(text, "<!-- mine -->");
}

TEST(check_warns_of_a_missing_backdrop) {
    test_write("a.ronda", "<level version='1'><backdrop x='0' y='0' image='gone.png'/></level>");
    g_auto(Run) run = run_ronda("check", "a.ronda");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "[missing-backdrop]");
}

TEST(check_fix_leaves_alone_a_file_with_nothing_certain_or_that_it_cannot_read) {
    const char *choice = "<level version='1'>" SQUARE("", "", "", "") "</level>";
    test_write("a.ronda", choice);
    test_write("b.ronda", "<level");
    g_auto(Run) run = run_ronda("check", "--fix", "--json", "b.ronda", "a.ronda");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.out, "\"no-spawn\"");
    g_autofree char *text = test_read("a.ronda");
    ck_assert_str_eq(text, choice);
}

TEST(a_link_that_would_find_no_way_stays_straight) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall points='90,-30 150,-30 150,30 90,30 90,-30'/></walls>" NODES(
            START NODE("b", 120, 0, "next='b'")));
    const RnReport *report = ronda_document_get_report(document);
    const RnProblem *problem = &report->problems.items[0];
    const Fix *fix = fixes_for(report, problem).items[0];
    assert_refused(document, edit_fix(document, problem, fix, &error), "no way from “a” to “b”");
}
