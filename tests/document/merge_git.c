/* `ronda merge` as the driver of real git. */
#include "fixture.h"

#define NODES(inside) "<nodes>" inside "</nodes>"
#define NODE(id, x, more) "<node id='" id "' x='" #x "' y='0' " more "/>"
#define WALLS(inside) "<walls><wall points='0,0 0,100'/>" inside "</walls>"
#define WALL(x) "<wall points='" #x ",0 " #x ",100'/>"
#define A(x) NODE("a", x, "")
#define B(x) NODE("b", x, "")
#define C NODE("c", 30, "")

static gboolean git_telling(const char *arguments, char **complaints) {
    g_autofree char *line =
        g_strconcat("git -c user.name=Test -c user.email=test@example.org ", arguments, NULL);
    g_autofree char *out = NULL;
    int status;
    ck_assert(g_spawn_command_line_sync(line, &out, complaints, &status, NULL));
    return status == 0;
}

static gboolean git(const char *arguments) {
    g_autofree char *complaints = NULL;
    return git_telling(arguments, &complaints);
}

/* With nothing set up but the driver's command. */
static void make_repository(void) {
    g_setenv("GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
    g_unsetenv("GIT_DIR");
    g_unsetenv("GIT_INDEX_FILE");
    test_write(".gitattributes", "*.ronda merge=ronda\n");
    ck_assert(git("init -b main"));
    ck_assert(git("config merge.ronda.driver \"'" RONDA_PROGRAM "' merge %O %A %B --name %P\""));
}

static void commit_text(const char *checkout, const char *text) {
    ck_assert(!checkout || git(checkout));
    test_write("yard.ronda", text);
    ck_assert(git("add .") && git("commit --allow-empty -m Edit"));
}

static void commit(const char *checkout, const char *body) {
    g_autoptr(RondaLevel) level = test_level(body);
    g_autofree char *text = test_level_text(level);
    commit_text(checkout, text);
}

static void assert_conflict(const char *merge, const char *our_way, const char *their_way) {
    ck_assert(!git(merge));
    g_autofree char *marked = test_read("yard.ronda");
    assert_contains(marked, "<<<<<<< ours\n");
    assert_resolves(marked, 1, our_way);
    assert_resolves(marked, 2, their_way);
}

TEST(git_merges_one_line_changed_twice_and_stops_at_a_real_conflict) {
    make_repository();
    commit(NULL, NODES(A(1)));
    commit("checkout -b waits main", NODES(NODE("a", 1, "wait='2'") B(2)));
    commit("checkout -b rival main", NODES(A(9)));
    commit("checkout main", NODES(A(5) C));

    ck_assert(git("merge --no-edit waits"));
    g_autofree char *clean = test_read("yard.ronda");
    assert_resolves(clean, 1, NODES(NODE("a", 5, "wait='2'") B(2) C));

    g_autofree char *complaints = NULL;
    ck_assert(!git_telling("merge --no-edit rival", &complaints));
    assert_contains(complaints, "yard.ronda:4: conflict: ");
    g_autofree char *marked = test_read("yard.ronda");
    assert_resolves(marked, 2, NODES(NODE("a", 9, "wait='2'") B(2) C));
}

TEST_EACH(a_wall_that_is_moved_and_removed_or_moved_twice_is_a_conflict, 2) {
    const char *theirs = _i ? WALLS(WALL(220) WALL(500)) : WALLS("");
    make_repository();
    commit(NULL, WALLS(WALL(200)));
    commit("checkout -b other", theirs);
    commit("checkout main", WALLS(WALL(210) WALL(400)));
    assert_conflict("merge other", WALLS(WALL(210) WALL(400)), theirs);
}

TEST(keeping_our_side_of_each_doubt_keeps_the_walls_that_only_they_moved) {
    make_repository();
    commit(NULL, WALLS(WALL(200) WALL(300)));
    commit("checkout -b other", WALLS(WALL(210) WALL(310)));
    commit("checkout main", WALLS(WALL(300)));
    assert_conflict("merge other", WALLS(WALL(300)), WALLS(WALL(210) WALL(310)));
}

/* Two branches conflict, each merges the other, and each goes on to its last version. */
static const struct {
    const char *start;
    const char *first[2];
    const char *last[2];
    const char *merged[2]; /* The second only for a conflict. */
} crossings[] = {
    {NODES(A(1) B(1)),
     {NODES(A(2) B(1)), NODES(A(3) B(1))},
     {NODES(NODE("a", 2, "wait='1'") B(1)), NODES(A(2) B(7) C)},
     {NODES(NODE("a", 2, "wait='1'") B(7) C)}},
    {NODES(A(1) B(1)),
     {NODES(A(2) B(1)), NODES(A(3) B(1))},
     {NODES(A(2) B(1) C), NODES(A(3) B(7))},
     {NODES(A(2) B(7) C), NODES(A(3) B(7) C)}},
    {NODES(A(1) B(1)),
     {NODES(A(2) B(1)), NODES(A(3) B(1))},
     {NODES(A(3) B(1)), NODES(A(1) B(7))},
     {NODES(A(3) B(7)), NODES(A(1) B(7))}},
    {NODES(A(1) B(1)),
     {NODES(B(1)), NODES(A(3) B(1))},
     {NODES(B(1) C), NODES(A(3) B(7))},
     {NODES(B(7) C), NODES(A(3) B(7) C)}},
    {WALLS(WALL(1)),
     {WALLS(WALL(2)), WALLS(WALL(3))},
     {WALLS(WALL(2)), WALLS(WALL(3)) NODES(C)},
     {WALLS(WALL(2)) NODES(C), WALLS(WALL(3)) NODES(C)}},
};

TEST_EACH(branches_that_merged_each_other_keep_their_edits, RN_COUNT(crossings)) {
    make_repository();
    commit(NULL, crossings[_i].start);
    commit("checkout -b other", crossings[_i].first[1]);
    commit("checkout main", crossings[_i].first[0]);
    ck_assert(git("tag first") && !git("merge other"));
    commit(NULL, crossings[_i].last[0]);
    ck_assert(git("checkout other") && !git("merge first"));
    commit(NULL, crossings[_i].last[1]);
    ck_assert(git("checkout main"));
    if (crossings[_i].merged[1]) {
        assert_conflict("merge other", crossings[_i].merged[0], crossings[_i].merged[1]);
        return;
    }
    ck_assert(git("merge --no-edit other"));
    g_autofree char *clean = test_read("yard.ronda");
    assert_resolves(clean, 1, crossings[_i].merged[0]);
}

/* Git then runs the driver on a side that has markers, too. */
TEST(three_ancestors_in_conflict_lose_nothing) {
    make_repository();
    commit(NULL, NODES(A(1)));
    commit("checkout -b two main", NODES(A(2)));
    commit("checkout -b three main", NODES(A(3)));
    commit("checkout -b four main", NODES(A(4)));
    ck_assert(git("checkout -b other two") && git("merge --no-edit -s ours three four"));
    commit(NULL, NODES(A(2) B(7)));
    ck_assert(git("checkout -B main three") && git("merge --no-edit -s ours two four"));
    commit(NULL, NODES(A(3) C));
    assert_conflict("merge other", NODES(A(3) C), NODES(A(2) B(7)));
}

TEST(without_a_base_that_can_be_read_every_difference_is_a_conflict) {
    make_repository();
    commit_text(NULL, "<level version='1'><nodes>");
    commit("checkout -b other", NODES(A(1) B(7)));
    commit("checkout main", NODES(A(1) B(2) C));
    assert_conflict("merge other", NODES(A(1) B(2) C), NODES(A(1) B(7)));
}

static const char *const unreadable[] = {
    "<level version='1'><nodes>\n",
    "<level version='99'/>\n",
    "<level version='1'>\n<unheard-of/>\n</level>\n",
    "",
};

TEST_EACH(a_side_that_cannot_be_read_leaves_both_between_markers, 2 * RN_COUNT(unreadable)) {
    const char *sound = "<level version='1' name='A'>\n</level>\n";
    const char *sides[] = {_i % 2 ? sound : unreadable[_i / 2],
                           _i % 2 ? unreadable[_i / 2] : sound};
    make_repository();
    commit(NULL, NODES(A(1)));
    commit_text("checkout -b other", sides[1]);
    commit_text("checkout main", sides[0]);
    ck_assert(!git("merge other"));
    g_autofree char *marked = test_read("yard.ronda");
    for (int i = 0; i < 2; i++) {
        g_autofree char *kept = resolve_conflicts(marked, i + 1);
        ck_assert_str_eq(kept, sides[i]);
    }
}

TEST_EACH(the_manuals_set_up_merges_by_line_where_ronda_is_not_found, 2) {
    g_autofree char *path = test_source("docs/guides/teamwork.md");
    g_autofree char *manual = test_read(path);
    const char *start = strstr(manual, "config merge.ronda.driver");
    g_autofree char *set_up = g_strndup(start, (gsize)(strstr(start, "'\n") + 1 - start));
    make_repository();
    ck_assert(git(set_up));
    commit(NULL, NODES(A(1)));
    commit("checkout -b other", NODES(NODE("a", 1, "wait='2'")));
    commit("checkout main", NODES(A(5)));

    g_autofree char *git_program = g_find_program_in_path("git");
    g_autofree char *folder = g_get_current_dir();
    ck_assert(symlink(git_program, "git") == 0 && (!_i || symlink(RONDA_PROGRAM, "ronda") == 0));
    g_setenv("PATH", folder, TRUE);
    ck_assert_int_eq(git("merge --no-edit other"), _i);
    g_autofree char *text = test_read("yard.ronda");
    assert_contains(text, "x=\"5\"");
    assert_contains(text, "wait=\"2\"");
}
