/* Exporting, from a document and from the command line. */
#include "document/export.h"

#include "document/saving.h"
#include "fixture.h"
#include "level/sharing.h"

#include <unistd.h>

#define DEAD_END "<nodes><node id='a' x='0' y='0' spawn='true'/></nodes>"

static void assert_file(const char *path, const char *expected) {
    g_autofree char *text = test_read(path);
    ck_assert_str_eq(text, expected);
}

static void keep_result(GObject *document G_GNUC_UNUSED, GAsyncResult *result, gpointer kept) {
    *(GAsyncResult **)kept = g_object_ref(result);
}

static void await_result(GAsyncResult *const *result) {
    run_until(*result);
}

static gboolean export_to(RondaDocument *document, const char *path, GError **error) {
    g_autoptr(GAsyncResult) result = NULL;
    ronda_document_export_async(document, level_export, path, NULL, keep_result, (gpointer)&result);
    await_result(&result);
    return ronda_document_export_finish(document, result, error);
}

TEST(the_editor_and_the_command_export_the_same_without_what_only_designers_need) {
    g_autoptr(RondaDocument) document =
        document_at("a.ronda", "<!-- secret -->" PATROL "<notes><note x='0' y='0'/></notes>");
    ck_assert(export_to(document, "editor.xml", NULL));
    g_auto(Run) run = run_ronda("export", "a.ronda", "-o", "command.xml");
    ck_assert_int_eq(run.status, 0);
    g_autofree char *text = test_read("editor.xml");
    assert_file("command.xml", text);
    assert_contains(text, "<node id=\"a\"");
    ck_assert(!strstr(text, "secret") && !strstr(text, "note") && !strstr(text, "export"));
    g_autoptr(RondaLevel) level = level_load("editor.xml", NULL);
    ck_assert_ptr_nonnull(rn_level_first(level, RN_KIND_NAVMESH));
    ck_assert_ptr_null(first_of(document, RN_KIND_NAVMESH));
}

TEST(the_editor_exports_json_by_the_name_and_remembers_that) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    ck_assert(export_to(document, "out.json", NULL) && ronda_document_save(document, NULL, NULL));
    g_autofree char *text = test_read("out.json");
    assert_contains(text, "{\"id\": \"a\", \"x\": ");
    g_auto(Run) run = run_ronda("export", "a.ronda", "--check");
    ck_assert_int_eq(run.status, 0);
}

TEST(errors_are_refused_and_the_old_export_stays) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", DEAD_END);
    g_autoptr(GError) error = NULL;
    test_write("out.xml", "old");
    ck_assert(!export_to(document, "out.xml", &error));
    ck_assert(g_error_matches(error, EXPORT_ERROR, EXPORT_ERROR_PROBLEMS));
    g_auto(Run) run = run_ronda("export", "a.ronda", "-o", "out.xml");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "[no-cycle]");
    assert_file("out.xml", "old");
}

TEST(the_level_itself_is_not_overwritten_under_any_name) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", "<!-- mine -->" PATROL);
    g_autofree char *before = test_read("a.ronda");
#ifdef G_OS_UNIX
    ck_assert_int_eq(symlink("a.ronda", "link.xml"), 0);
    ck_assert(!export_to(document, "link.xml", NULL));
#endif
    g_auto(Run) run = run_ronda("export", "a.ronda", "-o", "./a.ronda");
    ck_assert_int_eq(run.status, 2);
    assert_file("a.ronda", before);
}

TEST(check_writes_nothing_and_tells_whether_the_export_is_current) {
    g_object_unref(document_at("a.ronda", PATROL));
    g_auto(Run) missing = run_ronda("export", "a.ronda", "-o", "out.xml", "--check");
    ck_assert(missing.status == 1 && !g_file_test("out.xml", G_FILE_TEST_EXISTS));
    g_auto(Run) written = run_ronda("export", "a.ronda", "-o", "out.xml");
    g_auto(Run) current = run_ronda("export", "a.ronda", "-o", "out.xml", "--check");
    ck_assert(written.status == 0 && current.status == 0);
    g_auto(Run) nowhere = run_ronda("export", "a.ronda");
    ck_assert_int_eq(nowhere.status, 2);
}

TEST(a_level_remembers_its_export) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    ck_assert(export_to(document, "out.xml", NULL));
    ck_assert_str_eq(rn_string(first_of(document, RN_KIND_LEVEL), RN_EXPORT), "out.xml");
    ck_assert(!ronda_document_is_modified(document) && !ronda_document_get_undo_label(document));
    g_auto(Run) run = run_ronda("export", "a.ronda", "--check");
    ck_assert_int_eq(run.status, 0);
}

TEST(exporting_neither_saves_edits_nor_rewrites_a_file_that_was_typed) {
    static const char typed[] = "<level version='1'>" PATROL "</level>";
    test_write("a.ronda", typed);
    g_autoptr(RondaDocument) document = ronda_document_open("a.ronda", NULL);
    ck_assert(export_to(document, "out.xml", NULL));
    ck_assert(!ronda_document_is_modified(document));
    assert_file("a.ronda", typed);

    ck_assert(ronda_document_save(document, NULL, NULL));
    g_autofree char *saved = test_read("a.ronda");
    assert_contains(saved, "export=\"out.xml\"");
    ronda_document_set_number(document, node_named(document, "a"), RN_X, 5);
    ck_assert(export_to(document, "other.xml", NULL));
    ck_assert(ronda_document_is_modified(document));
    assert_file("a.ronda", saved);
}

TEST(an_export_that_is_cancelled_at_the_last_moment_changes_nothing) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GAsyncResult) result = NULL;
    test_write("out.xml", "old");
    ronda_document_export_async(document, level_export, "out.xml", cancellable, keep_result,
                                (gpointer)&result);
    await_result(&result);
    g_cancellable_cancel(cancellable);
    ck_assert(!ronda_document_export_finish(document, result, NULL));
    ck_assert(!ronda_document_is_modified(document));
    assert_file("out.xml", "old");
}
