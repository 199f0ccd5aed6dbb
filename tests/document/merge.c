/* Merging, case by case. */
#include "document/merge/merge.h"

#include "fixture.h"

#define NODES(inside) "<nodes>" inside "</nodes>"
#define WALLS(inside) "<walls>" inside "</walls>"
#define NODE(id, x, more) "<node id='" id "' x='" #x "' y='0' " more "/>"
#define A NODE("a", 1, "")
#define B NODE("b", 2, "")
#define C NODE("c", 3, "")
#define D NODE("d", 4, "")
#define A_WITH(inside) NODES("<node id='a' x='1' y='0'>" inside "</node>")
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define WALL(y, more) "<wall points='0,0 9," #y "' " more "/>"
#define TREE(inside) "<trees><tree id='t'>" inside "</tree></trees>"
#define SEQUENCE(inside) "<sequence>" inside "</sequence>"
#define DO(name) "<action name='" #name "'/>"

typedef struct Case {
    const char *base;
    const char *ours;
    const char *theirs;
    const char *our_way;
    const char *their_way; /* Only for a conflict, as is the message. */
    const char *message;
} Case;

static const Case cases[] = {
    {NODES(A), NODES(NODE("a", 5, "")), NODES(NODE("a", 1, "wait='2'")),
     NODES(NODE("a", 5, "wait='2'"))},
    {NODES(A B), NODES(A C B), NODES(A B D), NODES(A C B D)},
    {NODES(A B C), NODES(A C), NODES(A B D C), NODES(A D C)},
    {NODES(A B C D), NODES(B A C D), NODES(A B D C), NODES(B A D C)},
    {NODES(A), NODES(A B), NODES(A B), NODES(A B)},
    {NODES(A B), NODES(B), NODES(B NODE("c", 3, "next='b'")), NODES(B NODE("c", 3, "next='b'"))},
    {NODES(A), NODES(NODE("gate", 1, "")), NODES(NODE("a", 1, "wait='2'")),
     NODES(NODE("gate", 1, "wait='2'"))},
    {A_WITH(PROPERTY("p", "1")), A_WITH(PROPERTY("p", "2")),
     A_WITH(PROPERTY("p", "1") PROPERTY("q", "3")), A_WITH(PROPERTY("p", "2") PROPERTY("q", "3"))},
    {NODES("<!--x-->" A "<!--x-->" B), NODES(A "<!--x-->" B), NODES("<!--x-->" A B "<!--y-->"),
     NODES(A B "<!--y-->")},
    {WALLS(WALL(1, "") WALL(2, "")), WALLS(WALL(1, "") WALL(3, "")),
     WALLS(WALL(2, "closed='true'")), WALLS(WALL(3, "closed='true'"))},
    {WALLS(WALL(1, "")), "", WALLS(WALL(1, "") WALL(2, "")), WALLS(WALL(2, ""))},
    {"", "<defaults speed='1'/>", "<defaults radius='2'/>", "<defaults speed='1' radius='2'/>"},
    {TREE(SEQUENCE(DO(a)) SEQUENCE(DO(b))), TREE(SEQUENCE(DO(b))), TREE(SEQUENCE(DO(a))), TREE("")},
    {TREE(DO(x) DO(a) DO(x) DO(b)), TREE(DO(a) DO(x) DO(b)), TREE(DO(x) DO(a) DO(b)),
     TREE(DO(a) DO(b))},
    {TREE(SEQUENCE(DO(a)) SEQUENCE(DO(b))), TREE(SEQUENCE(DO(a) DO(c)) SEQUENCE(DO(b) DO(d))),
     TREE(SEQUENCE(DO(e) DO(a)) SEQUENCE(DO(b))),
     TREE(SEQUENCE(DO(e) DO(a) DO(c)) SEQUENCE(DO(b) DO(d)))},
    {TREE(DO(a) DO(b) DO(c)), TREE(DO(c) DO(a) DO(b)), TREE(DO(c) DO(a) DO(b) DO(d)),
     TREE(DO(c) DO(a) DO(b) DO(d))},

    {TREE(DO(a) DO(b)), TREE(SEQUENCE(DO(a)) DO(b)), TREE(DO(b)), TREE(SEQUENCE(DO(a)) DO(b)),
     TREE(DO(b)), "our <sequence> is either new, or one that they too have changed or removed"},
    {TREE(DO(a) SEQUENCE(DO(b))), TREE(SEQUENCE(DO(a))), TREE(SEQUENCE(DO(b))),
     TREE(SEQUENCE(DO(a))), TREE(SEQUENCE(DO(b))),
     "our <action> is either new, or one that they too have changed or removed"},
    {TREE(DO(a) DO(b) DO(c)), TREE(DO(c) DO(a) DO(b)), TREE(DO(a) DO(b)), TREE(DO(c) DO(a) DO(b)),
     TREE(DO(a) DO(b)), "we have <action> at this place in the order, and they do not"},
    {WALLS(WALL(1, "")), WALLS(""), WALLS("<wall id='w' points='5,5 7,7'/>"), WALLS(""),
     WALLS("<wall id='w' points='5,5 7,7'/>"),
     "their <wall id=\"w\"> is either new, or one that we too have changed or removed"},
    {NODES(NODE("a", 1, "next='a'") B), NODES(NODE("gate", 5, "next='gate'") B), NODES(B),
     NODES(NODE("gate", 5, "next='gate'") B), NODES(B),
     "our <node id=\"gate\"> is either new, or one that they too have changed or removed"},
    {WALLS(WALL(1, "id='v'")), WALLS(""), WALLS("<wall id='w' points='5,5 14,6'/>"), WALLS(""),
     WALLS("<wall id='w' points='5,5 14,6'/>"),
     "their <wall id=\"w\"> is either new, or one that we too have changed or removed"},
    {NODES(A B), NODES(NODE("a", 5, "pace='2'") B), NODES(NODE("a", 6, "wait='1'")),
     NODES(NODE("a", 5, "pace='2' wait='1'")), NODES(NODE("a", 6, "pace='2' wait='1'")),
     "both sides changed <node id=\"a\"> in different ways: x"},
    {NODES(A B), NODES(B), NODES(NODE("a", 5, "") B), NODES(B), NODES(NODE("a", 5, "") B),
     "we removed <node id=\"a\">, and they changed it"},
    {A_WITH(""), A_WITH(PROPERTY("p", "1")), "", A_WITH(PROPERTY("p", "1")), NODES(""),
     "we changed <node id=\"a\">, and they removed it"},
    {"", NODES(NODE("a", 1, "wait='1'")), NODES(NODE("a", 1, "pace='2'")),
     NODES(NODE("a", 1, "wait='1'")), NODES(NODE("a", 1, "pace='2'")),
     "both sides added <node id=\"a\">, and the two differ"},
    {"<!--a\nz-->", "<!--b\nz-->", "<!--c\nz-->", "<!--b\nz-->", "<!--c\nz-->",
     "both sides changed <!-- --> in different ways"},
    {WALLS(WALL(1, "")), WALLS(WALL(2, "")), WALLS(WALL(3, "")), WALLS(WALL(2, "")),
     WALLS(WALL(3, "")), "both sides changed <wall> in different ways: points"},
};

TEST_EACH(changes_combine_and_conflicts_keep_both_sides, RN_COUNT(cases)) {
    const Case *row = &cases[_i];
    g_autoptr(RondaLevel) base = test_level(row->base);
    g_autoptr(RondaLevel) ours = test_level(row->ours);
    g_autoptr(RondaLevel) theirs = test_level(row->theirs);
    g_auto(Merged) merged = level_merge(base, ours, theirs);
    g_autofree char *text =
        g_strndup(g_bytes_get_data(merged.text, NULL), g_bytes_get_size(merged.text));
    ck_assert_uint_eq(merged.conflicts->len, row->message != NULL);
    assert_resolves(text, 1, row->our_way);
    if (!row->message)
        return;
    assert_resolves(text, 2, row->their_way);
    const MergeConflict *conflict = &g_array_index(merged.conflicts, MergeConflict, 0);
    ck_assert_str_eq(conflict->message, row->message);
    RondaError error;
    ck_assert_ptr_null(ronda_level_parse(text, strlen(text), "merged", NULL, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_CONFLICT_MARKER);
    ck_assert_int_eq(error.line, conflict->line);
}

static void write_level(const char *path, const char *body) {
    g_autoptr(RondaLevel) level = test_level(body);
    g_autofree char *text = test_level_text(level);
    ck_assert(g_file_set_contents(path, text, -1, NULL));
}

TEST(a_link_to_what_the_other_side_removed_stops_the_merge) {
    write_level("base", NODES(A B));
    write_level("ours", NODES(A));
    write_level("theirs", NODES(NODE("a", 1, "next='b'") B));
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "[unknown-successor]");
}

TEST(two_orders_of_one_tree_conflict) {
    const char *ours = TREE(DO(b) DO(a) DO(c));
    const char *theirs = TREE(DO(a) DO(c) DO(b));
    write_level("base", TREE(DO(a) DO(b) DO(c)));
    write_level("ours", ours);
    write_level("theirs", theirs);
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs");
    ck_assert_int_eq(run.status, 1);
    g_autofree char *marked = test_read("ours");
    assert_resolves(marked, 1, ours);
    assert_resolves(marked, 2, theirs);
}

TEST(a_missing_side_leaves_ours_alone_and_a_damaged_one_stands_beside_it) {
    write_level("base", NODES(A));
    test_write("ours", "<level version='1'/>");
    g_auto(Run) mistyped = run_ronda("merge", "base", "ours", "theirs");
    ck_assert_int_eq(mistyped.status, 2);
    g_autofree char *ours = test_read("ours");
    ck_assert_str_eq(ours, "<level version='1'/>");

    test_write("theirs", "<level version='1'><nodes>");
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "theirs:1: the file is cut off");
    g_autofree char *both = test_read("ours");
    ck_assert_str_eq(both, "<<<<<<< ours\n<level version='1'/>\n=======\n"
                           "<level version='1'><nodes>\n>>>>>>> theirs\n");
}

TEST(two_new_files_merge_and_a_conflict_on_the_level_marks_only_its_tag) {
    test_write("base", "");
    test_write("ours", "<level version='1' name='A'>" NODES(A) "</level>");
    test_write("theirs", "<level version='1' name='B'>" NODES(A) "</level>");
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs");
    ck_assert_int_eq(run.status, 1);
    g_autofree char *ours = test_read("ours");
    assert_contains(ours, "name=\"B\">\n>>>>>>> theirs\n  <nodes>");
    g_auto(Run) check = run_ronda("check", "ours");
    assert_contains(check.err, "ours:2: a merge left");
}
