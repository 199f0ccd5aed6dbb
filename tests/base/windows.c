/* Replacing and naming files on Windows: drives, letter case, and programs that hold files open. */
#include "base/files.h"
#include "base/platform/platform.h"
#include "level/sharing.h"
#include "support/test.h"

#include <glib/gstdio.h>

static gboolean replace(const char *path, const char *text, GError **error) {
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return file_replace(path, contents, error);
}

static void assert_holds(const char *path, const char *text) {
    g_autofree char *found = test_read(path);
    ck_assert_str_eq(found, text);
}

static int count_files(void) {
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

static const char *const spellings[][3] = {
    {"game\\a", "game\\art\\b", "art/b"},
    {"game/levels/a", "game\\art/b", "../art/b"},
    {"C:\\Windows\\a", "c:\\WINDOWS\\art\\b", "art/b"},
    {"C:\\not\\yet\\a", "C:\\b", "../../b"},
    {"C:\\game\\a", "Q:\\art\\b", "Q:/art/b"},
    {"Q:\\game\\a", "C:\\art\\b", "C:/art/b"},
    {"Q:\\game\\a", "Q:\\art\\b", "../art/b"},
    {NULL, "C:\\art\\..\\b", "C:/b"},
};

TEST_EACH(a_stored_path_has_slashes_and_is_relative_on_one_drive, RN_COUNT(spellings)) {
    g_autofree char *stored = path_for_level(spellings[_i][0], spellings[_i][1]);
    ck_assert_str_eq(stored, spellings[_i][2]);
    g_autofree char *back = path_from_level(spellings[_i][0], stored, NULL);
    g_autofree char *wanted = path_absolute(spellings[_i][1]);
    require(g_ascii_strcasecmp(back, wanted) == 0, "%s is not %s", back, wanted);
}

/* None of these tests opens what it names: path_from_level and path_moved work on text. */
static const char *const elsewhere[] = {
    "//far.invalid/share/a.png",
    "\\\\far.invalid\\share\\a.png",
    "/\\far.invalid/share/a.png",
    "\\\\far.invalid@SSL\\DavWWWRoot\\a.png",
    "//?/UNC/far.invalid/share/a.png",
    "\\\\?\\UNC\\far.invalid\\share\\a.png",
    "\\\\.\\C:\\..\\UNC\\far.invalid\\share\\a.png",
    "\\\\?\\GLOBALROOT\\Device\\Mup\\far.invalid\\share\\a.png",
    "\\\\.\\pipe\\a",
    "NUL",
};

TEST_EACH(a_level_leads_to_no_server_or_device_and_keeps_what_it_says, RN_COUNT(elsewhere)) {
    const char *levels[] = {"C:\\game\\a.ronda", NULL};
    for (int i = 0; i < RN_COUNT(levels); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = path_from_level(levels[i], elsewhere[_i], &error);
        require(!path, "it leads to %s", path);
        assert_contains(error->message, "another server");
        g_autofree char *moved = path_moved(levels[i], "C:\\b.ronda", elsewhere[_i]);
        ck_assert_str_eq(moved, elsewhere[_i]);
    }
}

static const char *const on_a_share[][2] = {
    {"art/b.png", "\\\\team.invalid\\levels\\art\\b.png"},
    {"//TEAM.invalid/art/b.png", "\\\\TEAM.invalid\\art\\b.png"},
    {"C:/b.png", "C:\\b.png"},
    {"//far.invalid/levels/b.png", NULL},
    {"//team.invalid/pipe/b", NULL},
};

TEST_EACH(a_level_on_a_share_may_use_its_own_server, RN_COUNT(on_a_share)) {
    g_autofree char *path =
        path_from_level("\\\\team.invalid\\levels\\a.ronda", on_a_share[_i][0], NULL);
    ck_assert_pstr_eq(path, on_a_share[_i][1]);
}

TEST(climbing_out_of_a_share_leads_to_no_other_server) {
    g_autofree char *path =
        path_from_level("\\\\team.invalid\\levels\\a.ronda", "../../../far.invalid/art/b", NULL);
    require(!path || g_str_has_prefix(path, "\\\\team.invalid\\"), "it leads to %s", path);
}

TEST(a_level_with_no_file_may_use_a_server_once_the_user_has_chosen_from_it) {
    ck_assert_ptr_null(path_from_level(NULL, "//chosen.invalid/art/a.png", NULL));
    g_autofree char *stored = path_for_level(NULL, "\\\\chosen.invalid\\art\\a.png");
    g_autofree char *path = path_from_level(NULL, stored, NULL);
    ck_assert_pstr_eq(path, "\\\\chosen.invalid\\art\\a.png");
    ck_assert_ptr_null(path_from_level("C:\\a.ronda", stored, NULL));
}

TEST(a_file_is_itself_in_any_letter_case_and_is_not_its_neighbour) {
    test_write("été", "");
    test_write("b", "");
    ck_assert(file_is_same("été", ".\\ÉTÉ") && !file_is_same("été", "b"));
    g_autofree char *lower = platform_real_path("été");
    g_autofree char *upper = platform_real_path("ÉTÉ");
    ck_assert_str_eq(lower, upper);
}

TEST(bytes_are_written_as_they_are_under_any_name) {
    const char *text = "<level version='1'>\n</level>\r\n";
    ck_assert(replace("関 é.ronda", text, NULL));
    assert_holds("関 é.ronda", text);
    g_autoptr(RondaLevel) level = level_load("関 é.ronda", NULL);
    ck_assert_ptr_nonnull(level);
}

TEST(a_file_that_is_held_open_stays_whole_and_the_cause_is_told) {
    test_write("a", "old");
    FILE *held = g_fopen("a", "rb");
    g_autoptr(GError) error = NULL;
    ck_assert(!replace("a", "new", &error));
    assert_contains(error->message, "a: another program has the file open");
    assert_holds("a", "old");
    ck_assert_int_eq(count_files(), 1);
    fclose(held);
    ck_assert(replace("a", "new", NULL));
    assert_holds("a", "new");
}

static gpointer close_soon(gpointer file) {
    g_usleep(G_USEC_PER_SEC / 10);
    fclose(file);
    return NULL;
}

TEST(a_file_that_is_held_for_a_moment_is_waited_for) {
    test_write("a", "old");
    GThread *scanner = g_thread_new("scanner", close_soon, g_fopen("a", "rb"));
    ck_assert(replace("a", "new", NULL));
    g_thread_join(scanner);
}

TEST(the_null_device_is_written_to_and_is_not_read_as_a_plain_file) {
    ck_assert(replace("NUL", "new", NULL) && count_files() == 0);
    ck_assert_ptr_null(file_read_plain("NUL", NULL));
}

TEST(a_folder_is_locked_by_one_at_a_time_and_can_be_deleted_meanwhile) {
    ck_assert_int_lt(platform_lock_folder("a"), 0);
    g_mkdir("a", 0700);
    int lock = platform_lock_folder("a");
    ck_assert(lock >= 0 && platform_lock_folder("a") < 0 && g_rmdir("a") == 0);
    g_close(lock, NULL);
    ck_assert_int_eq(count_files(), 0);
}
