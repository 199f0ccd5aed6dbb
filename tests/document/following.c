/* A level that Godot's addon rewrites while it is open. */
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
