/* Merging, case by case and under real git. */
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

static void assert_resolves(const char *text, int version, const char *body) {
    g_autofree char *kept = resolve_conflicts(text, version);
    g_autoptr(RondaLevel) level = level_parse(kept, strlen(kept), "resolved", NULL);
    require(level, "unreadable:\n%s", kept);
    g_autoptr(RondaLevel) expected = test_level(body);
    g_autofree char *found = test_level_text(level);
    g_autofree char *wanted = test_level_text(expected);
    ck_assert_str_eq(found, wanted);
}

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

TEST(an_unreadable_side_leaves_ours_alone) {
    write_level("base", NODES(A));
    test_write("ours", "<level version='1'/>");
    test_write("theirs", "<level version='1'><nodes>");
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs");
    ck_assert_int_eq(run.status, 2);
    g_autofree char *ours = test_read("ours");
    ck_assert_str_eq(ours, "<level version='1'/>");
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

static gboolean git(const char *arguments, char **complaints) {
    g_autofree char *line =
        g_strconcat("git -c user.name=Test -c user.email=test@example.org -c "
                    "\"merge.ronda.driver='" RONDA_PROGRAM "' merge %O %A %B --name %P\" ",
                    arguments, NULL);
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    int status;
    ck_assert(g_spawn_command_line_sync(line, &out, complaints ? complaints : &err, &status, NULL));
    return status == 0;
}

static void commit(const char *checkout, const char *body) {
    ck_assert(git(checkout, NULL));
    write_level("yard.ronda", body);
    ck_assert(git("add .", NULL) && git("commit -m Edit", NULL));
}

TEST(git_merges_one_line_changed_twice_and_stops_at_a_real_conflict) {
    g_setenv("GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
    g_unsetenv("GIT_DIR");
    g_unsetenv("GIT_INDEX_FILE");
    test_write(".gitattributes", "*.ronda merge=ronda\n");
    commit("init -b main", NODES(A));
    commit("checkout -b waits main", NODES(NODE("a", 1, "wait='2'") B));
    commit("checkout -b rival main", NODES(NODE("a", 9, "")));
    commit("checkout main", NODES(NODE("a", 5, "") C));

    ck_assert(git("merge --no-edit waits", NULL));
    g_autofree char *clean = test_read("yard.ronda");
    assert_resolves(clean, 1, NODES(NODE("a", 5, "wait='2'") B C));

    g_autofree char *complaints = NULL;
    ck_assert(!git("merge --no-edit rival", &complaints));
    assert_contains(complaints, "yard.ronda:4: conflict: ");
    g_autofree char *marked = test_read("yard.ronda");
    assert_resolves(marked, 2, NODES(NODE("a", 9, "wait='2'") B C));
}
