/* Saving another user's file. */
#include "base/files.h"

#include "support/test.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <unistd.h>

enum {
    COLLEAGUE = 54321, /* A user, and a group, that need not exist. */
    TEAM,
};

__attribute__((constructor)) static void need_root(void) {
    tests_need(geteuid() == 0, "root, who can act as two users");
}

TEST(a_file_stays_the_teams_when_one_who_does_not_own_it_saves) {
    test_write("a", "old");
    ck_assert(chown("a", 0, TEAM) == 0 && g_chmod("a", 0664) == 0 && g_chmod(".", 0777) == 0);
    ck_assert(setgroups(1, &(gid_t){TEAM}) == 0 && setresuid(COLLEAGUE, COLLEAGUE, 0) == 0);
    g_autoptr(GBytes) contents = g_bytes_new_static("new", 3);
    ck_assert(file_replace("a", contents, NULL) && setresuid(0, 0, 0) == 0);
    GStatBuf status;
    ck_assert(g_stat("a", &status) == 0 && status.st_gid == TEAM);
    ck_assert_uint_eq(status.st_mode & 0777, 0664);
}
