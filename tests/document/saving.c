/* Opening, saving, and changes that others make to the file. */
#include "document/saving.h"

#include "fixture.h"
#include "play/playback.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define OTHER "<level version='1'><nodes><node id='other' x='7' y='7'/></nodes></level>"

/* In place, as many text editors do. */
static void overwrite(const char *text) {
    FILE *file = fopen("a.ronda", "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void edit(RondaDocument *document, double wait) {
    ck_assert(ronda_document_set_number(document, node_named(document, "a"), RN_WAIT, wait));
}

TEST(modified_follows_the_undo_stack) {
    g_autoptr(RondaDocument) document = document_at("Yard.RONDA", PATROL);
    ck_assert_str_eq(ronda_document_get_title(document), "Yard");
    edit(document, 1);
    ck_assert(ronda_document_is_modified(document));
    ck_assert(ronda_document_save(document, NULL, NULL) && !ronda_document_is_modified(document));
    ck_assert(ronda_document_undo(document) && ronda_document_is_modified(document));
    ck_assert(ronda_document_redo(document) && !ronda_document_is_modified(document));
    ronda_document_undo(document);
    edit(document, 2);
    ck_assert(ronda_document_is_modified(document));
}

TEST(a_failed_save_changes_nothing) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    ronda_document_set_string(document, first_of(document, RN_KIND_LEVEL), RN_EXPORT, "out.xml");
    g_autofree char *before = document_text(document);
    g_autoptr(GError) error = NULL;
    ck_assert(!ronda_document_save(document, "missing/b.ronda", &error));
    assert_contains(error->message, "missing" G_DIR_SEPARATOR_S "b.ronda");
    assert_text(document, before);
    ck_assert(ronda_document_is_modified(document));
    ck_assert_str_eq(ronda_document_get_title(document), "a");
}

TEST(paths_name_the_same_files_after_save_as_and_undo) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    RondaElement *root = first_of(document, RN_KIND_LEVEL);
    RondaElement *backdrop = ronda_document_add(document, RN_KIND_BACKDROP, NULL, NULL);
    ronda_document_set_string(document, root, RN_EXPORT, "sub/out.xml");
    ronda_document_set_string(document, backdrop, RN_IMAGE, "old.png");
    ronda_document_set_string(document, backdrop, RN_IMAGE, "new.png");
    ronda_document_remove(document, backdrop);
    g_mkdir("sub", 0700);
    ck_assert(ronda_document_save(document, "sub/b.ronda", NULL));
    g_autofree char *saved = test_read("sub/b.ronda");
    assert_contains(saved, "export=\"out.xml\"");
    ronda_document_undo(document);
    ck_assert_str_eq(rn_string(backdrop, RN_IMAGE), "../new.png");
    ronda_document_undo(document);
    ck_assert_str_eq(rn_string(backdrop, RN_IMAGE), "../old.png");
}

TEST(a_newer_format_is_neither_opened_nor_overwritten) {
    static const char newer[] = "<level version='2'><portals/></level>";
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    overwrite(newer);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(ronda_document_open("a.ronda", NULL));
    ck_assert(!ronda_document_save(document, NULL, NULL));
    ck_assert(!ronda_document_save(document, NULL, &error));
    ck_assert_int_eq(error->code, RONDA_ERROR_NEWER_VERSION);
    g_autofree char *kept = test_read("a.ronda");
    ck_assert_str_eq(kept, newer);
}

#ifdef G_OS_UNIX
#define HAS_LINKS 1
#else
#define HAS_LINKS 0
#endif

TEST_EACH(a_file_changed_on_disk_is_reloaded_even_through_a_link, 1 + HAS_LINKS) {
    g_object_unref(document_at("a.ronda", PATROL));
#if HAS_LINKS
    ck_assert_int_eq(symlink("a.ronda", "link.ronda"), 0);
#endif
    g_autoptr(RondaDocument) document = ronda_document_open(_i ? "link.ronda" : "a.ronda", NULL);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_document_select_only(document, node_named(document, "a"));
    ck_assert_int_eq(ronda_world_enemies(ronda_playback_get_world(playback))->count, 1);
    overwrite(OTHER);
    run_until(node_named(document, "other"));
    ck_assert(!ronda_document_is_modified(document));
    ck_assert_uint_eq(ronda_document_get_selection(document)->len, 0);
    ck_assert_int_eq(ronda_world_enemies(ronda_playback_get_world(playback))->count, 0);
}

TEST(a_change_that_clashes_with_edits_is_a_conflict_and_our_own_save_is_none) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    const int *conflicts = count_signal(document, "conflict");
    edit(document, 1);
    ronda_document_save(document, NULL, NULL);
    edit(document, 2);
    run_for(500);
    ck_assert_int_eq(*conflicts, 0);
    overwrite(OTHER);
    run_until(*conflicts);
    ck_assert_double_eq(rn_number(node_named(document, "a"), RN_WAIT), 2);
    ck_assert(ronda_document_undo(document) && ronda_document_is_modified(document));
    ck_assert(ronda_document_reload(document, NULL) && node_named(document, "other"));
    ck_assert(!ronda_document_is_modified(document) && ronda_document_undo(document));
    ck_assert_double_eq(rn_number(node_named(document, "a"), RN_WAIT), 1);
}

TEST(a_clash_that_nobody_was_told_of_is_only_overwritten_by_saving_again) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    edit(document, 1);
    overwrite(OTHER);
    ck_assert(!ronda_document_save(document, NULL, NULL) && ronda_document_is_modified(document));
    g_autofree char *kept = test_read("a.ronda");
    ck_assert_str_eq(kept, OTHER);
    ck_assert(ronda_document_save(document, NULL, NULL));
}

TEST(a_backdrop_is_looked_for_beside_the_level_and_warned_of_if_missing) {
    g_mkdir("sub", 0700);
    test_write("sub/here.png", "");
    test_write("gone.png", "");
    test_write("sub/a.ronda", "<level version='1'><backdrop x='0' y='0' image='here.png'/>"
                              "<backdrop x='0' y='0' image='gone.png'/></level>");
    g_autoptr(RondaDocument) document = ronda_document_open("sub/a.ronda", NULL);
    const RnReport *report = ronda_document_get_report(document);
    ck_assert(report->problems.count == 1 && report->error_count == 0);
    g_autofree char *message = problem_message(report, &report->problems.items[0]);
    assert_contains(message, "“gone.png”");
}

TEST(a_file_that_breaks_or_goes_leaves_the_document_and_is_told) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    g_autofree char *before = document_text(document);
    const GString *notices = collect_notices(document);
    overwrite("<level version='1'>\n<<<<<<< HEAD\n");
    run_until(notices->len);
    assert_contains(notices->str, "a.ronda:2:");
    g_unlink("a.ronda");
    run_until(ronda_document_is_modified(document));
    assert_text(document, before);
    overwrite(OTHER);
    run_until(node_named(document, "other"));
    ck_assert(!ronda_document_is_modified(document));
}
