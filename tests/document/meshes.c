/* The meshes that a document's path links need among models. */
#include "document/meshes.h"

#include "fixture.h"
#include "patrol/paths.h"

#define YARD                                                                                       \
    "<model id='m' file='floor.obj'/><walls><wall points='150,0 150,200'/></walls><nodes>"         \
    "<node id='a' x='50' y='50' next='b' spawn='true' link='path'/>"                               \
    "<node id='b' x='250' y='50' next='a' link='path'/></nodes>"

static RondaDocument *yard(void) {
    test_write("floor.obj", "v 0 0 0\nv 0 0 300\nv 300 0 300\nv 300 0 0\nf 1 2 3 4\n");
    return document_with(YARD);
}

static double furthest_bend(RondaDocument *document) {
    const RnLinkPath *path = rn_graph_bends(ronda_document_get_graph(document), 0);
    double y = 0;
    for (int32_t i = 0; path && i < path->count; i++)
        y = rn_max(y, path->points[i].place.position.y);
    return y;
}

static void reach_to(RondaDocument *document, double y) {
    ronda_document_set_points(document, first_of(document, RN_KIND_WALL), RN_POINTS,
                              (RondaVector[]){{150, 0}, {150, y}}, 2);
}

TEST(the_report_waits_for_meshes_that_are_neither_saved_nor_undone) {
    g_autoptr(RondaDocument) document = yard();
    ck_assert_double_eq_tol(furthest_bend(document), 209, 4);
    ck_assert_int_eq(ronda_document_get_report(document)->error_count, 0);
    g_autofree char *text = test_level_text(ronda_document_get_level(document));
    ck_assert_ptr_null(strstr(text, "navmesh"));
    ck_assert(!ronda_document_is_modified(document) && !ronda_document_get_undo_label(document));
    reach_to(document, 300);
    ck_assert_int_eq(ronda_document_get_report(document)->error_count, 2);
}

TEST(in_the_background_a_drag_bakes_once_and_a_patrol_never) {
    g_autoptr(RondaDocument) document = yard();
    const int *bakes = count_signal(document, "baking");
    ronda_document_keep_baked(document);
    ck_assert_int_eq(ronda_document_get_report(document)->error_count, 0);
    run_until(!ronda_document_is_baking(document));
    ck_assert_double_eq_tol(furthest_bend(document), 209, 4);

    ronda_document_set_number(document, node_named(document, "a"), RN_Y, 20);
    ronda_document_begin(document, "Drag");
    for (int y = 210; y <= 250; y += 10) {
        reach_to(document, y);
        ronda_document_publish(document);
        ronda_document_get_nav(document);
    }
    ck_assert_int_eq(*bakes, 1);
    ronda_document_commit(document);
    run_until(!ronda_document_is_baking(document));
    ck_assert_int_eq(*bakes, 2);
    ck_assert_double_eq_tol(furthest_bend(document), 259, 4);
}

TEST(a_cancelled_bake_begins_again_with_the_next_edit) {
    g_autoptr(RondaDocument) document = yard();
    ronda_document_keep_baked(document);
    ronda_document_cancel_bake(document);
    run_until(!ronda_document_is_baking(document));
    ck_assert_double_eq(furthest_bend(document), 0);
    ronda_document_set_number(document, node_named(document, "a"), RN_Y, 20);
    run_until(!ronda_document_is_baking(document));
    ck_assert_double_gt(furthest_bend(document), 200);
}
