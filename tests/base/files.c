/* Replacing, watching and naming files, among links and other people's permissions. */
#include "base/files.h"

#include "support/test.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/socket.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

enum {
    COLLEAGUE = 54321, /* A user that need not exist. */
};

static gboolean replace(const char *path, const char *text) {
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return file_replace(path, contents, NULL);
}

static void assert_holds(const char *path, const char *text) {
    g_autofree char *found = test_read(path);
    ck_assert_str_eq(found, text);
}

/* game/levels is really disk/work/levels. */
static void make_tree(void) {
    ck_assert(g_mkdir_with_parents("disk/work/levels/deep", 0777) == 0 &&
              g_mkdir("game", 0777) == 0 && symlink("../disk/work/levels", "game/levels") == 0);
    const char *files[] = {"game/a", "disk/a", "disk/work/a", "game/levels/a",
                           "game/levels/deep/a"};
    for (int i = 0; i < RN_COUNT(files); i++)
        test_write(files[i], files[i]);
}

static const char *const places[] = {"game/a",
                                     "disk/a",
                                     "disk/work/a",
                                     "game/levels/a",
                                     "game/levels/../a",
                                     "disk/work/levels/a",
                                     "game/levels/deep/a",
                                     "./game//levels/deep/../../../a"};

TEST_EACH(a_stored_path_leads_where_the_system_would_go, RN_COUNT(places)) {
    make_tree();
    g_autofree char *folder = g_path_get_dirname(places[_i]);
    for (int i = 0; i < RN_COUNT(places); i++) {
        g_autofree char *stored = path_for_level(places[_i], places[i]);
        g_autofree char *plainly = g_build_filename(folder, stored, NULL);
        g_autofree char *back = path_from_level(places[_i], stored, NULL);
        require(file_is_same(plainly, places[i]), "%s is not %s", plainly, places[i]);
        require(file_is_same(back, places[i]), "%s is not %s", back, places[i]);
    }
}

static const char *const spellings[][3] = {
    {"game/levels/a", "disk/work/levels/deep/a", "deep/a"},
    {"disk/work/levels/a", "game/levels/a", "a"},
    {"game/a", "game/levels/a", "levels/a"},
    {"not/yet/a", "not/made/b", "../made/b"},
};

TEST_EACH(a_stored_path_goes_no_further_up_than_it_must, RN_COUNT(spellings)) {
    make_tree();
    g_autofree char *stored = path_for_level(spellings[_i][0], spellings[_i][1]);
    ck_assert_str_eq(stored, spellings[_i][2]);
}

TEST(a_level_includes_the_same_file_from_a_working_folder_that_is_a_link) {
    make_tree();
    test_write("disk/work/types.ronda", "<level version='1'/>");
    test_write("game/levels/a.ronda",
               "<level version='1'><include file='../types.ronda'/></level>");
    g_autofree char *as_typed = g_canonicalize_filename("game/levels", NULL);
    ck_assert(g_chdir(as_typed) == 0 && g_setenv("PWD", as_typed, TRUE));
    g_auto(Run) run = run_ronda("check", "a.ronda");
    ck_assert_msg(run.status == 0, "%s", run.out);
}

static void note_change(gboolean *changed) {
    *changed = TRUE;
}

TEST(a_change_behind_a_link_is_noticed) {
    make_tree();
    ck_assert_int_eq(symlink("../a", "game/levels/link"), 0);
    g_autoptr(GFileMonitor) monitor = file_monitor("game/levels/link");
    gboolean changed = FALSE;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(note_change), &changed);
    ck_assert(replace("disk/work/a", "new"));
    gint64 end = g_get_monotonic_time() + 30 * G_TIME_SPAN_SECOND;
    while (!changed) {
        require(g_get_monotonic_time() < end, "it was not noticed");
        g_usleep(10000);
        g_main_context_iteration(NULL, FALSE);
    }
}

TEST(a_link_to_nothing_is_written_through_and_a_loop_is_refused) {
    ck_assert(symlink("later", "link") == 0 && symlink("loop", "loop") == 0);
    ck_assert(replace("link", "new") && !replace("loop", "new"));
    assert_holds("later", "new");
}

TEST(a_read_only_file_is_left_alone) {
    test_write("a", "old");
    ck_assert(g_chmod("a", 0444) == 0 && g_chmod(".", 0777) == 0);
    gboolean was_root = geteuid() == 0;
    ck_assert(!was_root || setresuid(COLLEAGUE, COLLEAGUE, 0) == 0);
    ck_assert(replace("b", "new") && !replace("a", "new"));
    ck_assert(!was_root || setresuid(0, 0, 0) == 0);
    assert_holds("a", "old");
}

TEST(standard_output_may_be_a_socket_or_a_file_that_is_added_to) {
    int ends[2];
    char heard[4] = "";
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && dup2(ends[0], STDOUT_FILENO) >= 0);
    ck_assert(replace("/dev/stdout", "new") && read(ends[1], heard, 3) == 3);
    ck_assert_str_eq(heard, "new");
    test_write("log", "old ");
    ck_assert(dup2(g_open("log", O_WRONLY | O_APPEND, 0), STDOUT_FILENO) >= 0);
    ck_assert(replace("/dev/stdout", "new"));
    assert_holds("log", "old new");
}

static int count_files(void) {
    int count = 0;
    for (g_autoptr(GDir) listing = g_dir_open(".", 0, NULL); g_dir_read_name(listing);)
        count++;
    return count;
}

static const char *const lengths[] = {"", "ol", "new", "a good deal longer"};

TEST_EACH(hard_links_follow_a_save, RN_COUNT(lengths)) {
    test_write("a", "old");
    ck_assert(link("a", "b") == 0 && replace("a", lengths[_i]));
    ck_assert(file_is_same("a", "b") && count_files() == 2);
    assert_holds("b", lengths[_i]);
}

TEST(extended_attributes_outlast_a_save_where_the_disk_has_them) {
    test_write("a", "old");
    gboolean has_them = setxattr("a", "user.xdg.tags", "done", 4, 0) == 0;
    char tags[8] = "";
    ck_assert(replace("a", "new"));
    getxattr("a", "user.xdg.tags", tags, sizeof tags);
    ck_assert_str_eq(tags, has_them ? "done" : "");
}

TEST(a_save_clears_up_after_a_killed_one_and_leaves_a_living_one_alone) {
    const char *names[] = {".ronda-saving-killed", ".ronda-backup", ".ronda-saving-living"};
    for (int i = 0; i < RN_COUNT(names); i++)
        test_write(names[i], "half");
    for (int i = 0; i < 2; i++)
        g_utime(names[i], &(struct utimbuf){.modtime = time(NULL) - 100});
    ck_assert(replace("a", "new"));
    for (int i = 0; i < RN_COUNT(names); i++)
        ck_assert_int_eq(g_file_test(names[i], G_FILE_TEST_EXISTS), i > 0);
}
