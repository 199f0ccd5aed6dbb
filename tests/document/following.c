/* A level that git, or Godot's addon, rewrites while it is open. */
#include "document/saving.h"
#include "fixture.h"

#define SOURCE "<source map='a.tscn'/>"
#define NODES                                                                                      \
    "<nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"                                      \
    "<node id='b' x='120' y='0' next='a'/></nodes>"

static void refresh_with_walls(const char *walls) {
    g_autofree char *text =
        g_strdup_printf("<level version='1'><walls>%s</walls>" NODES SOURCE "</level>", walls);
    test_write("a.ronda", text);
}

static RondaElement *wall_named(RondaDocument *document, const char *id) {
    return rn_level_find(ronda_document_get_level(document), RN_KIND_WALL, id);
}

TEST(new_walls_join_unsaved_edits_and_both_can_be_undone) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL SOURCE);
    const int *conflicts = count_signal(document, "conflict");
    RondaElement *node = node_named(document, "a");
    ronda_document_set_number(document, node, RN_WAIT, 2);
    refresh_with_walls("<wall id='new' points='0,90 50,90'/>");
    run_until(wall_named(document, "new"));
    ck_assert(!wall_named(document, "w") && node_named(document, "a") == node);
    ck_assert(rn_number(node, RN_WAIT) == 2 && ronda_document_is_modified(document) && !*conflicts);

    ck_assert(ronda_document_undo(document) && wall_named(document, "w"));
    ck_assert(ronda_document_undo(document) && rn_number(node, RN_WAIT) == 0);
    ck_assert(ronda_document_redo(document) && ronda_document_redo(document));
    ck_assert(ronda_document_save(document, NULL, NULL));
    g_autofree char *saved = test_read("a.ronda");
    assert_contains(saved, "wait=\"2\"");
    assert_contains(saved, "id=\"new\"");
}

TEST(a_saved_level_stays_saved_and_keeps_its_history) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL SOURCE);
    refresh_with_walls("<wall id='w' points='0,70 100,70'/>");
    run_until(ronda_document_get_undo_label(document));
    ck_assert_double_eq(rn_value(wall_named(document, "w"), RN_POINTS)->points[0].y, 70);
    ck_assert(!ronda_document_is_modified(document));
    ck_assert(ronda_document_undo(document) && ronda_document_is_modified(document));
}

TEST(a_wall_that_both_have_moved_is_asked_about_until_that_is_settled) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL SOURCE);
    const int *conflicts = count_signal(document, "conflict");
    const RondaVector points[] = {{0, 60}, {100, 60}};
    ronda_document_set_points(document, wall_named(document, "w"), RN_POINTS, points, 2);
    refresh_with_walls("<wall id='w' points='0,70 100,70'/>");
    run_until(*conflicts == 1);
    refresh_with_walls("<wall id='w' points='0,70 100,70'/><wall id='new' points='0,90 50,90'/>");
    run_until(*conflicts == 2);
    ck_assert_double_eq(rn_value(wall_named(document, "w"), RN_POINTS)->points[0].y, 60);
}

static void pull(const char *from, const char *to) {
    g_autofree char *old = test_read("a.ronda");
    g_autoptr(GString) text = g_string_new(old);
    ck_assert_uint_gt(g_string_replace(text, from, to, 0), 0);
    test_write("a.ronda", text->str);
}

TEST(a_pull_keeps_the_selection_and_the_steps_before_it) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    RondaElement *node = node_named(document, "b");
    ronda_document_set_number(document, node, RN_WAIT, 2);
    ronda_document_select_only(document, node);
    ck_assert(ronda_document_save(document, NULL, NULL));
    pull("x=\"120\"", "x=\"150\"");
    run_until(rn_number(node, RN_X) == 150);
    ck_assert(ronda_document_is_selected(document, node) && !ronda_document_is_modified(document));
    ck_assert(ronda_document_undo(document) && ronda_document_undo(document));
    ck_assert(rn_number(node, RN_X) == 120 && rn_number(node, RN_WAIT) == 0);
}

TEST(a_save_takes_in_a_change_that_the_watch_has_not_seen) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    ronda_document_set_number(document, node_named(document, "b"), RN_WAIT, 2);
    pull("120", "150");
    ck_assert(ronda_document_save(document, NULL, NULL));
    g_autofree char *saved = test_read("a.ronda");
    assert_contains(saved, "x=\"150\"");
    assert_contains(saved, "wait=\"2\"");
}

TEST_EACH(whoever_wins_a_clash_the_other_changes_of_both_are_kept, 2) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    const int *conflicts = count_signal(document, "conflict");
    RondaElement *node = node_named(document, "b");
    ronda_document_set_position(document, node, (RondaVector){130, 9});
    pull("120", "150");
    pull("0,50 100,50", "0,70 100,70");
    run_until(*conflicts);
    g_autoptr(GPtrArray) clashes = ronda_document_list_clashes(document);
    ck_assert_uint_eq(clashes->len, 1);
    ck_assert(ronda_document_merge(document, _i ? WINNER_FILE : WINNER_EDITS));
    ck_assert(rn_number(node, RN_X) == (_i ? 150 : 130) && rn_number(node, RN_Y) == 9);
    ck_assert_double_eq(rn_value(wall_named(document, "w"), RN_POINTS)->points[0].y, 70);
    ck_assert(ronda_document_is_modified(document));
}

static void assert_reloads(RondaDocument *document, const char *text) {
    g_autofree char *before = document_text(document);
    test_write("a.ronda", text);
    g_autoptr(RondaDocument) fresh = ronda_document_open("a.ronda", NULL);
    g_autofree char *after = document_text(fresh);
    ck_assert(ronda_document_reload(document, NULL) && !ronda_document_is_modified(document));
    assert_text(document, after);
    ck_assert_int_eq(ronda_document_get_report(document)->problems.count,
                     ronda_document_get_report(fresh)->problems.count);
    if (g_str_equal(before, after))
        return;
    ck_assert(ronda_document_undo(document));
    assert_text(document, before);
    ck_assert(ronda_document_redo(document));
}

TEST(comments_order_and_empty_sections_are_reloaded_too) {
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    assert_reloads(document, "<!--one--><level version='1'><!--two-->" NODES "<?pi x?></level>");
    assert_reloads(document, "<!--1--><level version='1'><walls/><nodes><node id='b' x='1' y='0'/>"
                             "<!--2--><node id='a' x='0' y='0'/></nodes></level><!--3-->");
    assert_reloads(document, "<level version='1'><nodes/></level>");
}

TEST(any_level_reloads_as_any_other_and_that_can_be_undone) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(RondaDocument) document = document_at("a.ronda", PATROL);
    g_autoptr(RondaDocument) other = document_with(PATROL);
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < 30; i++)
            edit_at_random(i % 3 ? other : document, dice);
        g_autofree char *text = document_text(other);
        assert_reloads(document, text);
    }
}
