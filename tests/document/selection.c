/* The selection, and the filter on what is shown. */
#include "document/view.h"
#include "fixture.h"

TEST(the_selection_keeps_its_order_and_holds_nothing_twice) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    const int *changes = count_signal(document, "selection-changed");
    RondaElement *a = node_named(document, "a");
    RondaElement *b = node_named(document, "b");
    ronda_document_select(document, (RondaElement *[]){b, a, b}, 3, SELECT_REPLACE);
    ronda_document_select(document, &b, 1, SELECT_ADD);
    const GPtrArray *selection = ronda_document_get_selection(document);
    ck_assert(selection->len == 2 && selection->pdata[0] == b && selection->pdata[1] == a);
    ck_assert_int_eq(*changes, 1);

    ronda_document_select(document, &b, 1, SELECT_TOGGLE);
    ck_assert(!ronda_document_is_selected(document, b) && ronda_document_is_selected(document, a));
    ck_assert(!ronda_document_is_modified(document));
}

TEST(what_is_removed_leaves_the_selection_and_returns_with_undo) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaElement *a = node_named(document, "a");
    ronda_document_select_only(document, a);
    ronda_document_remove(document, a->parent);
    ck_assert_uint_eq(ronda_document_get_selection(document)->len, 0);
    ronda_document_undo(document);
    ck_assert(ronda_document_is_selected(document, a));
}

TEST(hiding_a_node_hides_its_route_and_deselects_it) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    const int *changes = count_signal(document, "view-changed");
    RondaElement *a = node_named(document, "a");
    RondaElement *wall = first_of(document, RN_KIND_WALL);
    ronda_document_select_only(document, a);
    ronda_document_set_hidden(document, node_named(document, "b"), TRUE);
    ck_assert(ronda_document_is_hidden(document, a) && !ronda_document_is_selected(document, a));
    ck_assert(ronda_document_is_pickable(document, wall));
    ronda_document_set_locked(document, wall->parent, TRUE);
    ck_assert(!ronda_document_is_pickable(document, wall));
    ck_assert(!ronda_document_is_hidden(document, wall));
    ck_assert_int_eq(*changes, 2);
}

TEST(other_layers_are_faint_and_cannot_be_picked) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaElement *a = node_named(document, "a");
    ronda_document_set_layer(document, "roof");
    ck_assert(ronda_document_is_faint(document, a) && !ronda_document_is_pickable(document, a));
    ronda_document_set_string(document, a, RN_LAYER, "roof");
    ck_assert(ronda_document_is_pickable(document, a));
    ronda_document_set_layer(document, "");
    ck_assert(ronda_document_is_faint(document, a));
    ronda_document_set_layer(document, NULL);
    ck_assert(!ronda_document_is_faint(document, a));
}

TEST(snapping_gives_short_decimals) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaVector point = {0.31, -0.68};
    ck_assert(rn_same(ronda_document_snap(document, point), point));
    ronda_document_set_snapping(document, TRUE);
    ronda_document_set_number(document, first_of(document, RN_KIND_LEVEL), RN_GRID, 0.1);
    ck_assert(rn_same(ronda_document_snap(document, point), (RondaVector){0.3, -0.7}));
}
