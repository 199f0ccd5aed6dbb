/* Copying, pasting and duplicating. */
#include "editing.h"

#define YARD                                                                                       \
    "<enemy-types><enemy-type id='guard' speed='90'/><enemy-type id='dog'/></enemy-types><nodes>"  \
    "<node id='a' x='0' y='0' next='b' spawn='1' enemy='guard' route='Yard'/>"                     \
    "<node id='b' x='40' y='0' next='c' wait='1.5'><property name='do' value='yawn'/>"             \
    "<branch next='a'/><branch next='c'/></node><node id='c' x='40' y='40' next='a'/></nodes>"

TEST(a_duplicate_is_a_route_of_its_own) {
    g_autoptr(RondaDocument) document = document_of(YARD);
    select_ids(document, "a b c");
    edit_duplicate(document);
    assert_links(document, "a!>b b>c|a|c c>a *!>* *>*|*|* *>*");
    assert_selected(document, "* * *");
    assert_codes(document, "");
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    ck_assert_int_eq(graph->route_count, 2);
    ck_assert_str_eq(graph->routes[1].name, "Yard 2");
    const RondaElement *copy = graph->nodes[4].element;
    assert_at(copy, 56, 16);
    ck_assert_str_eq(stated(document, copy, RN_WAIT), "1.5");
    ck_assert_str_eq(rn_string(copy->first_child, RN_PROPERTY_VALUE), "yawn");
    ck_assert_str_eq(rn_string(graph->nodes[3].element, RN_ENEMY), "guard");
    ck_assert_ptr_null(named(document, "dog")->next);
    ck_assert_int_eq(undo_all(document), 1);
}

TEST(a_copy_brings_its_enemy_types_and_no_links_to_what_was_left) {
    g_autoptr(RondaDocument) source = document_of(YARD);
    select_ids(source, "b a");
    g_autofree char *text = edit_copy(source);
    ck_assert_ptr_null(strstr(text, "dog"));
    g_autoptr(RondaDocument) target = document_of("<nodes><node id='c' x='9' y='9'/></nodes>");
    ronda_document_set_layer(target, "roof");
    ck_assert(edit_paste(target, text, &AT(100, 100), NULL));
    assert_links(target, "c> a!>b b>|a");
    assert_selected(target, "a b");
    assert_at(named(target, "a"), 80, 100);
    assert_stated(target, "guard", RN_SPEED, "90");
    assert_stated(target, "b", RN_LAYER, "roof");
}

TEST(a_copied_spawn_brings_all_that_its_enemy_needs) {
    g_autoptr(RondaDocument) source = document_of(SQUARE("spawn='1' enemy='lunger'", "", "", ""));
    edit_add_attacker(source, ATTACKER_LUNGER);
    edit_add_attacker(source, ATTACKER_SHOOTER);
    select_ids(source, "a b c d");
    g_autofree char *text = edit_copy(source);
    ck_assert_ptr_null(strstr(text, "shooter"));
    g_autoptr(RondaDocument) target = document_of("");
    ck_assert(edit_paste(target, text, NULL, NULL));
    assert_codes(target, "");
    assert_stated(target, "lunger-bite", RN_DAMAGE, "8");
}

TEST(cut_and_paste_puts_a_route_back_as_it_was) {
    g_autoptr(RondaDocument) document = document_of(YARD);
    g_autofree char *before = text_of(document);
    select_ids(document, "a b c");
    g_autofree char *text = edit_cut(document);
    assert_links(document, "");
    ck_assert(edit_paste(document, text, NULL, NULL));
    g_autofree char *after = text_of(document);
    ck_assert_str_eq(after, before);
}

TEST(each_paste_lands_beside_the_last) {
    g_autoptr(RondaDocument) document = document_of(YARD);
    select_ids(document, "a");
    g_autofree char *text = edit_copy(document);
    ck_assert(edit_paste(document, text, NULL, NULL) && edit_paste(document, text, NULL, NULL));
    assert_at(ronda_document_get_selection(document)->pdata[0], 32, 32);
}

TEST(an_enemy_type_by_itself_is_duplicated) {
    g_autoptr(RondaDocument) document = document_of(YARD);
    select_ids(document, "guard");
    edit_duplicate(document);
    ck_assert_str_eq(stated(document, named(document, "dog")->next, RN_SPEED), "90");
    assert_stated(document, "a", RN_ENEMY, "guard");
}

TEST(a_copy_of_an_imported_wall_is_the_designers_own) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall id='w' points='0,0 9,0' origin='tiles'/></walls>");
    select_ids(document, "w");
    edit_duplicate(document);
    assert_stated(document, "w", RN_ORIGIN, "tiles");
    ck_assert_str_eq(stated(document, named(document, "w")->next, RN_ORIGIN), "");
}

TEST(what_is_no_level_is_not_pasted) {
    g_autoptr(RondaDocument) document = document_of("<intruder x='0' y='0'/>");
    ck_assert_ptr_null(edit_copy(document));
    assert_refused(document, edit_paste(document, "milk, eggs", NULL, &error), "Clipboard");
    assert_refused(
        document,
        edit_paste(document, "<level version='1'><intruder x='1' y='1'/></level>", NULL, &error),
        "nothing");
}
