/* Exporting, from a document and from the command line. */
#include "document/export.h"

#include "document/saving.h"
#include "fixture.h"

#include <unistd.h>

#define DEAD_END "<nodes><node id='a' x='0' y='0' spawn='true'/></nodes>"

static void assert_file(const char *path, const char *expected) {
    g_autofree char *text = test_read(path);
    ck_assert_str_eq(text, expected);
}

TEST(the_editor_and_the_command_export_the_same_without_what_only_designers_need) {
    g_autoptr(RondaDocument) document =
        document_at("a.ronda", "<!-- secret -->" PATROL "<notes><note x='0' y='0'/></notes>");
    ck_assert(ronda_document_export(document, "editor.xml", NULL));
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

TEST(errors_are_refused_and_the_old_export_stays) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", DEAD_END);
    g_autoptr(GError) error = NULL;
    test_write("out.xml", "old");
    ck_assert(!ronda_document_export(document, "out.xml", &error));
    ck_assert(g_error_matches(error, EXPORT_ERROR, EXPORT_ERROR_PROBLEMS));
    g_auto(Run) run = run_ronda("export", "a.ronda", "-o", "out.xml");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "[no-cycle]");
    assert_file("out.xml", "old");
}

TEST(the_level_itself_is_not_overwritten_under_any_name) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", "<!-- mine -->" PATROL);
    g_autofree char *before = test_read("a.ronda");
    ck_assert_int_eq(symlink("a.ronda", "link.xml"), 0);
    ck_assert(!ronda_document_export(document, "link.xml", NULL));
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

TEST(a_level_remembers_its_export_and_can_export_on_every_save) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    const GString *notices = collect_notices(document);
    RondaElement *root = first_of(document, RN_KIND_LEVEL);
    ck_assert(ronda_document_export(document, "out.xml", NULL));
    ck_assert_str_eq(rn_string(root, RN_EXPORT), "out.xml");
    ronda_document_set_number(document, root, RN_EXPORT_ON_SAVE, TRUE);
    ronda_document_set_number(document, node_named(document, "a"), RN_WAIT, 7);
    ck_assert(ronda_document_save(document, NULL, NULL) && !ronda_document_is_modified(document));
    g_autofree char *exported = test_read("out.xml");
    assert_contains(exported, "wait=\"7\"");
    g_auto(Run) run = run_ronda("export", "a.ronda", "--check");
    ck_assert_int_eq(run.status, 0);

    ronda_document_unset(document, node_named(document, "b"), RN_NEXT);
    ck_assert(ronda_document_save(document, NULL, NULL));
    assert_contains(notices->str, "not exported");
    assert_file("out.xml", exported);
}
