/* Drafts: when there is one, and what comes back from it. */
#include "document/drafts.h"

#include "document/saving.h"
#include "fixture.h"

#ifdef G_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>
#endif

static gboolean has_draft(void) {
    g_autoptr(GDir) listing = g_dir_open("drafts", 0, NULL);
    const char *name = listing ? g_dir_read_name(listing) : NULL;
    g_autofree char *path = g_build_filename("drafts", name, "level.ronda", NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static guint count_found(void) {
    g_autoptr(GPtrArray) drafts = drafts_find("drafts");
    return drafts->len;
}

static RondaDocument *edit_until_drafted(const char *path) {
    RondaDocument *document = path ? document_at(path, PATROL) : document_with(PATROL);
    ronda_document_keep_drafts(document, "drafts");
    ronda_document_set_number(document, node_named(document, "a"), RN_WAIT, 7);
    run_until(has_draft());
    return document;
}

TEST(a_living_editors_draft_is_not_offered_and_goes_when_it_saves) {
    g_autoptr(RondaDocument) document = edit_until_drafted("a.ronda");
    ck_assert_uint_eq(count_found(), 0);
    ck_assert(has_draft());
    ronda_document_save(document, NULL, NULL);
    ck_assert(!has_draft());
}

/* On Windows, which cannot fork, tests/windows kills the editor itself. */
#ifdef G_OS_UNIX
static void crash_with_edits(const char *path) {
    pid_t child = fork();
    if (!child) {
        edit_until_drafted(path);
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
}

TEST(an_untitled_level_comes_back_after_a_crash_to_one_editor_only) {
    crash_with_edits(NULL);
    ck_assert_uint_eq(count_found(), 1);
    g_autoptr(GPtrArray) drafts = drafts_find("drafts");
    g_autoptr(RondaDocument) document = draft_restore(drafts->pdata[0], NULL);
    g_ptr_array_set_size(drafts, 0);
    ck_assert(!ronda_document_get_path(document) && ronda_document_is_modified(document));
    ck_assert_double_eq(rn_number(node_named(document, "a"), RN_WAIT), 7);
    ck_assert(count_found() == 0 && has_draft());
    ronda_document_close(document);
    ck_assert(!has_draft());
}

TEST(restoring_over_a_file_that_changed_since_is_a_conflict) {
    crash_with_edits("a b.ronda");
    g_file_set_contents("a b.ronda", "<level version='1'/>", -1, NULL);
    g_autoptr(GPtrArray) drafts = drafts_find("drafts");
    ck_assert_str_eq(((SavedDraft *)drafts->pdata[0])->title, "a b");
    g_autoptr(RondaDocument) document = draft_restore(drafts->pdata[0], NULL);
    const int *conflicts = count_signal(document, "conflict");
    run_until(*conflicts);
    ck_assert_ptr_nonnull(node_named(document, "a"));
}
#endif

TEST(a_draft_that_cannot_be_written_is_told) {
    test_write("drafts", "in the way");
    g_autoptr(RondaDocument) document = document_with(PATROL);
    const GString *notices = collect_notices(document);
    ronda_document_keep_drafts(document, "drafts");
    ronda_document_mark_modified(document);
    run_until(notices->len);
    assert_contains(notices->str, "not safe from a crash");
}
