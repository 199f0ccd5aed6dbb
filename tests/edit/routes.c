/* Links and whole routes. */
#include "editing.h"

#define CHAIN                                                                                      \
    "<nodes><node id='a' x='0' y='0' next='b' spawn='1' speed='30' pace='2'/>"                     \
    "<node id='b' x='60' y='0' next='c' wait='1' pace='3'/><node id='c' x='60' y='60'/></nodes>"

static void reverse(RondaDocument *document, const char *id) {
    edit_reverse_routes(document, (RondaElement *[]){named(document, id)}, 1);
}

TEST(an_inserted_node_keeps_the_pace_of_its_link) {
    g_autoptr(RondaDocument) document = document_of(CHAIN);
    RondaElement *node = edit_insert_node(document, named(document, "a"), AT(30, 0));
    assert_links(document, "a!>* *>b b>c c>");
    ck_assert_str_eq(stated(document, node, RN_PACE), "2");
}

TEST(a_branch_is_added_once_and_can_take_a_node) {
    g_autoptr(RondaDocument) document = document_of(CHAIN);
    edit_branch(document, named(document, "a"), named(document, "c"));
    edit_branch(document, named(document, "a"), named(document, "c"));
    edit_branch(document, named(document, "c"), named(document, "a"));
    assert_links(document, "a!>b|c b>c c>a");
    RondaElement *branch = named(document, "a")->first_child;
    edit_insert_node(document, branch, AT(0, 60));
    assert_links(document, "a!>b|* *>c b>c c>a");
    edit_unlink(document, (RondaElement *[]){branch, named(document, "c")}, 2);
    assert_links(document, "a!>b *>c b>c c>");
}

TEST(a_link_to_the_later_of_two_with_one_id_reaches_it) {
    g_autoptr(RondaDocument) document =
        document_of("<nodes><node id='a' x='0' y='0'/><node id='a' x='9' y='0'/></nodes>");
    edit_link(document, named(document, "a"), named(document, "a")->next);
    assert_links(document, "a>* *>");
}

TEST(reversing_keeps_waits_on_nodes_paces_on_links_and_lead_ins_leading_in) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='in' x='-9' y='0' next='a' spawn='1' pace='5'/>"
        "<node id='a' x='0' y='0' next='b' pace='2' wait='1'/><node id='b' x='9' y='0' next='c'/>"
        "<node id='c' x='9' y='9' next='a' pace='3'/></nodes>");
    reverse(document, "in");
    assert_links(document, "in!>a a>c b>a c>b");
    assert_stated(document, "in", RN_PACE, "5");
    assert_stated(document, "a", RN_PACE, "3");
    assert_stated(document, "b", RN_PACE, "2");
    assert_stated(document, "c", RN_PACE, "");
    assert_stated(document, "a", RN_WAIT, "1");
}

TEST(a_reversed_chain_starts_from_its_other_end) {
    g_autoptr(RondaDocument) document = document_of(CHAIN);
    g_autofree char *before = text_of(document);
    reverse(document, "b");
    assert_links(document, "a> b>a c!>b");
    assert_stated(document, "c", RN_SPEED, "30");
    assert_codes(document, "no-cycle");
    reverse(document, "b");
    g_autofree char *after = text_of(document);
    ck_assert_str_eq(after, before);
}

TEST(there_and_back_twins_move_as_one_and_wait_apart) {
    g_autoptr(RondaDocument) document = document_of(CHAIN);
    ck_assert(edit_there_and_back(document, named(document, "b"), NULL));
    assert_links(document, "a!>b b>c c>* *>a");
    assert_codes(document, "");
    RondaElement *twin = named(document, "c")->next;
    assert_stated(document, "c", RN_PACE, "3");
    ck_assert_str_eq(stated(document, twin, RN_PACE), "2");

    select_ids(document, "b");
    edit_move(document, AT(1, 2));
    assert_at(twin, 61, 2);
    ck_assert(edit_set_text(document, &twin, 1, RN_X, "70", NULL));
    assert_at(named(document, "b"), 70, 2);
    edit_set_number(document, &twin, 1, RN_WAIT, 4);
    assert_stated(document, "b", RN_WAIT, "1");
    assert_refused(document, edit_there_and_back(document, twin, &error), "closed already");
}

TEST(a_split_loop_makes_two_patrols_and_joins_again) {
    g_autoptr(RondaDocument) document = document_of(SQUARE("spawn='1' speed='9'", "", "", ""));
    RondaElement *a = named(document, "a");
    RondaElement *c = named(document, "c");
    assert_refused(document, edit_join_routes(document, a, c, &error), "a node of each");
    assert_refused(document, edit_split_route(document, a, a, &error), "two of its nodes");
    ck_assert(edit_split_route(document, a, c, NULL));
    assert_links(document, "a!>b b>a c!>d d>c");
    assert_stated(document, "c", RN_SPEED, "9");
    ck_assert(edit_join_routes(document, a, c, NULL));
    assert_links(document, "a!>b b>c c!>d d>a");
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(a_cut_chain_gives_its_tail_a_spawn) {
    g_autoptr(RondaDocument) document = document_of(CHAIN);
    assert_refused(document, edit_split_route(document, named(document, "c"), NULL, &error),
                   "ends");
    ck_assert(edit_split_route(document, named(document, "a"), NULL, NULL));
    assert_links(document, "a!> b!>c c>");
}

TEST_EACH(open_routes_join_at_the_nodes_given, 4) {
    static const char *const cases[][3] = {{"b", "c", "a>b b>c c>d d> e>e"},
                                           {"c", "b", "a>b b>c c>d d> e>e"},
                                           {"b", "d", "a>b b>d c> d>c e>e"},
                                           {"e", "a", "a>b b>e c>d d> e>e"}};
    g_autoptr(RondaDocument) document =
        document_of("<nodes><node id='a' x='0' y='0' next='b'/><node id='b' x='1' y='0'/>"
                    "<node id='c' x='2' y='0' next='d'/><node id='d' x='3' y='0'/>"
                    "<node id='e' x='4' y='0' next='e'/></nodes>");
    ck_assert(edit_join_routes(document, named(document, cases[_i][0]),
                               named(document, cases[_i][1]), NULL));
    assert_links(document, cases[_i][2]);
}

TEST(stepping_back_stays_on_the_cycle) {
    g_autoptr(RondaDocument) document =
        document_of("<nodes><node id='in' x='0' y='0' next='a'/><node id='a' x='1' y='0' next='b'/>"
                    "<node id='b' x='2' y='0' next='a'/></nodes>");
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    ck_assert_ptr_null(node_previous(graph, graph->nodes[0].element));
    ronda_document_select_only(document, node_previous(graph, graph->nodes[1].element));
    assert_selected(document, "b");
    edit_select_routes(document);
    assert_selected(document, "b in a");
}

TEST(a_link_keeps_finding_its_way_when_it_is_reversed_or_split) {
    g_autoptr(RondaDocument) document = document_of(SQUARE("link='path'", "", "", ""));
    RondaElement *middle = edit_insert_node(document, named(document, "a"), AT(60, 0));
    edit_reverse_routes(document, &middle, 1);
    assert_stated(document, "a", RN_LINK, "");
    assert_stated(document, "b", RN_LINK, "path");
    ck_assert_str_eq(stated(document, middle, RN_LINK), "path");
}

TEST(a_node_is_inserted_on_a_path_and_not_in_the_wall_that_it_goes_round) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall points='20,-12 100,-12 100,50 20,50' closed='1'/></walls>" SQUARE(
            "link='path' spawn='1'", "", "", ""));
    RondaElement *a = named(document, "a");
    RondaVector middle = link_middle(ronda_document_get_graph(document), a);
    ck_assert_double_lt(rn_distance(middle, AT(60, -20)), 1e-9);
    edit_insert_node(document, a, middle);
    assert_codes(document, "");
}
