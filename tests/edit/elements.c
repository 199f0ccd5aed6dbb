/* Adding, naming, setting and deleting elements. */
#include "editing.h"

TEST(a_new_node_is_written_beside_its_route) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' layer='roof'/><node id='z' x='9' y='9'/></nodes>");
    RondaElement *node = edit_add_node(document, AT(5, 6), false, named(document, "a"));
    assert_links(document, "a>* *> z>");
    assert_at(node, 5, 6);
    ck_assert_str_eq(rn_string(node, RN_LAYER), "roof");
    ck_assert_int_eq(undo_all(document), 1);
}

TEST(new_things_go_on_the_current_layer) {
    g_autoptr(RondaDocument) document = document_of("");
    ronda_document_set_layer(document, "roof");
    RondaVector line[] = {{0, 0}, {9, 0}};
    ck_assert_str_eq(rn_string(edit_add_at(document, RN_KIND_GOAL, AT(1, 2)), RN_LAYER), "roof");
    ck_assert_str_eq(rn_string(edit_add_shape(document, RN_KIND_WALL, line, 2, false), RN_LAYER),
                     "roof");
    ck_assert_ptr_null(edit_add_shape(document, RN_KIND_WALL, line, 1, false));
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(a_second_intruder_is_the_first_moved) {
    g_autoptr(RondaDocument) document = document_of("<intruder x='0' y='0' speed='9'/>");
    RondaElement *intruder = edit_add_at(document, RN_KIND_INTRUDER, AT(3, 4));
    assert_at(intruder, 3, 4);
    ck_assert_str_eq(stated(document, intruder, RN_INTRUDER_SPEED), "9");
}

TEST(properties_get_free_names_and_only_where_they_may_stand) {
    g_autoptr(RondaDocument) document =
        document_of(SQUARE("", "", "", "") "<notes><note id='n' x='0' y='0'/></notes>");
    edit_add_property(document, named(document, "a"), NULL, NULL, NULL);
    RondaElement *second = edit_add_property(document, named(document, "a"), NULL, "x", NULL);
    ck_assert_str_eq(rn_string(second, RN_PROPERTY_NAME), "property-2");
    assert_refused(document, edit_add_property(document, named(document, "n"), "a", "b", &error),
                   "no room");
    assert_refused(document, edit_add_property(document, named(document, "a"), "a", "\1", &error),
                   "value");
}

TEST(two_branches_of_one_file_get_different_ids) {
    int clashes = 0;
    for (guint32 seed = 0; seed < 200; seed += 2) {
        g_autoptr(RondaDocument) ours = document_of("");
        g_autoptr(RondaDocument) theirs = document_of("");
        edit_seed_ids(ours, seed);
        edit_seed_ids(theirs, seed + 1);
        for (int i = 0; i < 50; i++)
            edit_add_node(ours, AT(0, 0), false, NULL);
        for (int i = 0; i < 50; i++) {
            const char *id = edit_new_id(theirs, RN_KIND_NODE);
            ck_assert_uint_le(strlen(id), 6);
            clashes += rn_level_find(ronda_document_get_level(ours), RN_KIND_NODE, id) != NULL;
        }
    }
    ck_assert_int_eq(clashes, 0);
}

TEST(a_new_id_is_never_one_in_use) {
    g_autoptr(RondaDocument) document = document_of("");
    const char *first = rn_string(edit_add_node(document, AT(0, 0), true, NULL), RN_ID);
    edit_seed_ids(document, 1);
    const char *second = edit_new_id(document, RN_KIND_NODE);
    ck_assert_int_eq(strncmp(first, second, 4), 0);
    ck_assert_str_ne(first, second);
}

TEST(references_follow_a_rename_within_its_kind) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' next='a' spawn='1' enemy='a'><branch next='a'/></node>"
        "</nodes><enemy-types><enemy-type id='a'/></enemy-types>"
        "<orders><order id='o' who='a'/></orders>");
    ck_assert(edit_rename(document, named(document, "a"), " gate ", NULL));
    assert_links(document, "gate!>gate|gate");
    assert_stated(document, "o", RN_WHO, "gate");
    assert_stated(document, "gate", RN_ENEMY, "a");
    ck_assert(edit_rename(document, named(document, "a"), "guard", NULL));
    assert_stated(document, "gate", RN_ENEMY, "guard");
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(a_taken_or_invalid_id_is_refused) {
    g_autoptr(RondaDocument) document = document_of(SQUARE("", "", "", ""));
    RondaElement *a = named(document, "a");
    assert_refused(document, edit_rename(document, a, "b", &error), "already taken");
    assert_refused(document, edit_rename(document, a, "x y", &error), "x y");
    assert_refused(document, edit_rename(document, a, "x#2", &error), "x#2");
    assert_refused(document, edit_rename(document, a, "", &error), "id");
    ck_assert_int_eq(undo_all(document), 0);
}

TEST(renaming_the_later_of_two_with_one_id_leaves_the_links) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' next='a'/><node id='a' x='9' y='0' next='a'/></nodes>");
    ck_assert(edit_rename(document, named(document, "a")->next, "b", NULL));
    assert_links(document, "a>a b>a");
}

TEST(a_setting_goes_on_all_that_take_it_or_on_none) {
    g_autoptr(RondaDocument) document =
        document_of(SQUARE("", "", "", "") "<walls><wall id='w' points='0,9 9,9'/></walls>");
    RondaElement *some[] = {named(document, "a"), named(document, "w"), named(document, "c")};
    ck_assert(edit_set_text(document, some, 3, RN_WAIT, "1,5", NULL));
    assert_stated(document, "a", RN_WAIT, "1.5");
    assert_stated(document, "c", RN_WAIT, "1.5");
    assert_refused(document, edit_set_text(document, some, 3, RN_WAIT, "-1", &error), "wait");
    assert_refused(document, edit_set_text(document, some, 3, RN_ID, "same", &error), "taken");
    edit_reset(document, some, 3, RN_WAIT);
    assert_stated(document, "c", RN_WAIT, "");
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(a_route_has_one_name) {
    g_autoptr(RondaDocument) document = document_of(SQUARE("route='Old'", "", "", ""));
    ck_assert(edit_name_route(document, named(document, "c"), "New", NULL));
    ck_assert_str_eq(ronda_document_get_report(document)->graph.routes[0].name, "New");
    ck_assert(edit_name_route(document, named(document, "b"), "", NULL));
    ck_assert_ptr_null(ronda_document_get_report(document)->graph.routes[0].name);
}

TEST_EACH(a_route_closes_over_what_is_deleted, 5) {
    static const char *const cases[][2] = {{"b", "a!>c c>d d>a"},
                                           {"c b", "a!>d d>a"},
                                           {"a", "b!>c c>d d>b"},
                                           {"d a b", "c!>c"},
                                           {"a b c d", ""}};
    g_autoptr(RondaDocument) document = document_of(SQUARE("spawn='1'", "", "", ""));
    select_ids(document, cases[_i][0]);
    edit_delete_selection(document);
    assert_links(document, cases[_i][1]);
    assert_codes(document, "");
    ck_assert_int_eq(undo_all(document), 1);
    assert_selected(document, cases[_i][0]);
}

TEST(a_deleted_spawn_passes_on_its_enemy_its_orders_and_the_name) {
    g_autoptr(RondaDocument) document =
        document_of(SQUARE("spawn='1' speed='9' route='Yard' wait='2'", "", "",
                           "") "<orders><order id='o' who='a'/></orders>");
    select_ids(document, "a");
    edit_delete_selection(document);
    assert_stated(document, "b", RN_SPEED, "9");
    assert_stated(document, "b", RN_ROUTE, "Yard");
    assert_stated(document, "b", RN_WAIT, "");
    assert_stated(document, "o", RN_WHO, "b");
}

TEST(one_of_two_spawns_just_goes_and_its_orders_with_it) {
    g_autoptr(RondaDocument) document = document_of(
        SQUARE("spawn='1'", "", "spawn='1'", "") "<orders><order id='o' who='a'/></orders>");
    select_ids(document, "a");
    edit_delete_selection(document);
    assert_links(document, "b>c c!>d d>b");
    ck_assert_ptr_null(rn_level_first(ronda_document_get_level(document), RN_KIND_ORDER));
}

TEST_EACH(branches_survive_deletion, 3) {
    static const char *const cases[][2] = {
        {"b", "a!>c|d c>a d>a"}, {"d", "a!>b b>c|a c>a"}, {"a c d", "b!>b"}};
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' next='b' spawn='1'/>"
        "<node id='b' x='9' y='0' next='c'><branch next='d'/></node>"
        "<node id='c' x='9' y='9' next='a'/><node id='d' x='0' y='9' next='a'/></nodes>");
    select_ids(document, cases[_i][0]);
    edit_delete_selection(document);
    assert_links(document, cases[_i][1]);
}

TEST(enemies_of_a_deleted_type_keep_its_settings) {
    g_autoptr(RondaDocument) document = document_of(
        "<layers><layer id='roof'/></layers>"
        "<enemy-types><enemy-type id='guard' speed='90' radius='4'/></enemy-types>" SQUARE(
            "spawn='1' enemy='guard' radius='6' layer='roof'", "", "", ""));
    ronda_document_set_layer(document, "roof");
    edit_delete(document, (RondaElement *[]){named(document, "guard"), named(document, "roof")}, 2);
    assert_stated(document, "a", RN_SPEED, "90");
    assert_stated(document, "a", RN_RADIUS, "6");
    assert_stated(document, "a", RN_LAYER, "");
    assert_codes(document, "");
    ck_assert_ptr_null(ronda_document_get_layer(document));
}

TEST(corners_are_moved_inserted_and_removed) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall id='w' points='0,0 9,0 9,9' closed='1'/></walls>");
    RondaElement *wall = named(document, "w");
    assert_refused(document, edit_remove_corner(document, wall, 0, &error), "no corner to spare");
    edit_insert_corner(document, wall, 2, AT(0, 9));
    edit_move_corner(document, wall, 1, AT(8, 1));
    assert_stated(document, "w", RN_POINTS, "0,0 8,1 9,9 0,9");
    ck_assert(edit_remove_corner(document, wall, 0, NULL));
    assert_stated(document, "w", RN_POINTS, "8,1 9,9 0,9");
    ck_assert_int_eq(undo_all(document), 3);
}
