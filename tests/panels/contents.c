/* The rows of the outline. */
#include "ui/outline/contents.h"
#include "edit/edit.h"
#include "support/test.h"
#include "ui/panels/kinds.h"

static RondaDocument *sample(void) {
    return ronda_document_new(
        test_level("<walls><wall id='Fence' points='50,50 60,50'/></walls><nodes>"
                   "<node id='c' x='9' y='9' next='b' route='Patio Ñ'/>"
                   "<node id='end' x='0' y='30'/>"
                   "<node id='b' x='9' y='0' next='c'/>"
                   "<node id='a' x='0' y='0' next='b' spawn='true'/>"
                   "<node id='en' x='0' y='20' next='end' spawn='true'/></nodes>"));
}

static RondaElement *node(RondaDocument *document, const char *id) {
    return rn_level_find(ronda_document_get_level(document), RN_KIND_NODE, id);
}

/* A heading is in brackets, and "!" marks an error. */
static void assert_rows(Contents *contents, const char *expected) {
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < contents_count(contents); i++) {
        Row row = contents_row(contents, i);
        if (row.type == ROW_ELEMENT)
            g_string_append_printf(text, " %s", element_title(row.element));
        else
            g_string_append_printf(text, " [%d]", row.count);
        RnSeverity severity;
        if (contents_problem(contents, &row, &severity) && severity == RN_ERROR)
            g_string_append_c(text, '!');
    }
    ck_assert_str_eq(g_strchug(text->str), expected);
}

TEST(an_open_route_lists_its_nodes_in_walking_order) {
    g_autoptr(RondaDocument) document = sample();
    g_autoptr(Contents) contents = contents_new(document);
    assert_rows(contents, "[3] [2]! [1]");
    ck_assert_uint_eq(contents_uncover(contents, node(document, "end")), 3);
    ck_assert_uint_eq(contents_uncover(contents, node(document, "c")), 3);
    assert_rows(contents, "[3] a b c [2]! en end! [1]");
    Row first = contents_row(contents, 0);
    contents_set_open(contents, &first, false);
    assert_rows(contents, "[3] [2]! en end! [1]");
}

TEST(a_route_stays_open_through_deleting_and_undoing) {
    g_autoptr(RondaDocument) document = sample();
    g_autoptr(Contents) contents = contents_new(document);
    contents_uncover(contents, node(document, "c"));
    edit_delete(document, (RondaElement *[]){node(document, "c")}, 1);
    assert_rows(contents, "[2]! [2] a b [1]");
    edit_delete(document, (RondaElement *[]){node(document, "a"), node(document, "b")}, 2);
    assert_rows(contents, "[2]! [1]");
    while (ronda_document_undo(document))
        continue;
    assert_rows(contents, "[3] a b c [2]! [1]");
}

TEST(a_search_ignores_case_and_puts_the_whole_name_first) {
    g_autoptr(RondaDocument) document = sample();
    g_autoptr(Contents) contents = contents_new(document);
    contents_search(contents, " EN ");
    assert_rows(contents, "en Fence end!");
    contents_search(contents, "ñ");
    assert_rows(contents, "[3]");
    contents_search(contents, "");
    assert_rows(contents, "[3] [2]! [1]");
}

static void edit_at_random(RondaDocument *document, GRand *dice) {
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    RondaVector place = {g_rand_int_range(dice, 0, 500), g_rand_int_range(dice, 0, 500)};
    int choice = graph->node_count ? g_rand_int_range(dice, 0, 8) : 0;
    RondaElement *some[2] = {NULL};
    for (int i = 0; i < 2 && graph->node_count; i++)
        some[i] = graph->nodes[g_rand_int_range(dice, 0, graph->node_count)].element;
    if (choice < 3)
        edit_add_node(document, place, choice == 0, choice == 1 ? some[0] : NULL);
    else if (choice == 3)
        edit_link(document, some[0], some[1]);
    else if (choice == 4)
        edit_unlink(document, some, 1);
    else if (choice == 5)
        edit_delete(document, some, 1);
    else if (choice == 6)
        edit_add_at(document, RN_KIND_GOAL, place);
    else
        ronda_document_undo(document);
}

/* Every heading is followed by exactly its members if it is open, and by none otherwise. */
static void check_rows(Contents *contents, const RnGraph *graph) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint position = 0;
    for (int32_t route = 0; route < graph->route_count; route++) {
        Row heading = contents_row(contents, position++);
        require(heading.type == ROW_ROUTE && heading.route == route, "route %d is amiss", route);
        for (int i = 0; heading.open && i < graph->routes[route].node_count; i++) {
            RondaElement *member = contents_row(contents, position++).element;
            require(graph->nodes[rn_graph_index(graph, member)].route == route, "a stray node");
            require(g_hash_table_add(seen, member), "a node is listed twice");
        }
    }
    bool open =
        rn_level_first(graph->level, RN_KIND_GOAL) && contents_row(contents, position++).open;
    RN_EACH (goal, graph->level, RN_KIND_GOAL)
        require(!open || contents_row(contents, position++).element == goal, "a goal is amiss");
    require(position == contents_count(contents), "the count is wrong");
    require(contents_row(contents, position).type == ROW_NONE, "a row past the end");
}

TEST_EACH(the_rows_follow_random_edits, 10) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaDocument) document = ronda_document_new(NULL);
    g_autoptr(Contents) contents = contents_new(document);
    for (int step = 0; step < 300; step++) {
        edit_at_random(document, dice);
        Row row = contents_row(contents, g_rand_int_range(dice, 0, 1 + contents_count(contents)));
        if (row.count)
            contents_set_open(contents, &row, !row.open);
        check_rows(contents, &ronda_document_get_report(document)->graph);
    }
}
