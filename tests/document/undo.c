/* Steps, undo and redo. */
#include "fixture.h"

#include <malloc.h>

static char *selection_text(RondaDocument *document) {
    GString *text = g_string_new(NULL);
    const GPtrArray *selection = ronda_document_get_selection(document);
    for (guint i = 0; i < selection->len; i++) {
        const RondaElement *element = selection->pdata[i];
        require(ronda_document_is_selected(document, element), "a member lacks its flag");
        require(ronda_document_holds(document, element), "a removed element is selected");
        g_string_append_printf(text, "%d ", element->serial);
    }
    return g_string_free(text, FALSE);
}

static char *state_of(RondaDocument *document) {
    g_autofree char *level = document_text(document);
    g_autofree char *selection = selection_text(document);
    return g_strconcat(level, selection, NULL);
}

static void assert_state(RondaDocument *document, const char *expected) {
    g_autofree char *state = state_of(document);
    require(strcmp(state, expected) == 0, "expected\n%.900s\nbut found\n%.900s", expected, state);
}

/* Edits, with steps inside that are kept or cancelled. */
static void edit_in_steps(RondaDocument *document, GRand *dice, int depth) {
    for (int i = g_rand_int_range(dice, 1, 4); i > 0; i--) {
        if (depth > 2 || g_rand_int_range(dice, 0, 4)) {
            edit_at_random(document, dice);
            continue;
        }
        g_autofree char *before = document_text(document);
        ronda_document_begin(document, "Inner");
        edit_in_steps(document, dice, depth + 1);
        ronda_document_publish(document);
        if (g_rand_boolean(dice)) {
            ronda_document_commit(document);
        } else {
            ronda_document_cancel(document);
            assert_text(document, before);
        }
    }
}

TEST(ten_thousand_random_steps_stay_readable_and_are_undone_and_redone_exactly) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(RondaDocument) document = document_with("<!-- kept -->" PATROL);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    while (states->len < 2 * 10000) {
        g_autofree char *before = state_of(document);
        g_autofree char *text_before = document_text(document);
        g_autofree char *label = g_strdup_printf("%u", states->len);
        ronda_document_begin(document, label);
        edit_in_steps(document, dice, 0);
        ronda_document_commit(document);
        if (g_strcmp0(ronda_document_get_undo_label(document), label) != 0) {
            assert_text(document, text_before);
            continue;
        }
        g_autofree char *text = document_text(document);
        g_autoptr(GError) error = NULL;
        g_autoptr(RondaLevel) read = level_parse(text, strlen(text), "saved", &error);
        require(read, "%s", error->message);
        g_ptr_array_add(states, g_steal_pointer(&before));
        g_ptr_array_add(states, state_of(document));
    }
    for (guint i = states->len; i > 0; i -= 2) {
        require(ronda_document_undo(document), "no step to undo");
        assert_state(document, states->pdata[i - 2]);
    }
    ck_assert(!ronda_document_undo(document) && !ronda_document_is_modified(document));
    for (guint i = 0; i < states->len; i += 2) {
        require(ronda_document_redo(document), "no step to redo");
        assert_state(document, states->pdata[i + 1]);
    }
    ck_assert(!ronda_document_redo(document));
}

TEST(a_step_that_ends_where_it_began_leaves_nothing_to_undo) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autofree char *before = document_text(document);
    RondaElement *a = node_named(document, "a");
    ronda_document_begin(document, "Fidget");
    ronda_document_set_number(document, a, RN_X, 5);
    ronda_document_set_number(document, a, RN_X, 0);
    ronda_document_set_number(document, a, RN_SPAWN, FALSE);
    ronda_document_set_number(document, a, RN_SPAWN, TRUE);
    ronda_document_insert(document, a, NULL, node_named(document, "b"));
    ronda_document_insert(document, node_named(document, "b"), NULL, a);
    RondaElement *goal = ronda_document_add(document, RN_KIND_GOAL, NULL, NULL);
    ronda_document_set_number(document, goal, RN_X, 7);
    ronda_document_remove(document, goal);
    ronda_document_commit(document);
    ck_assert_ptr_null(ronda_document_get_undo_label(document));
    ck_assert(!ronda_document_is_modified(document));
    assert_text(document, before);
}

TEST(signals_wait_for_the_step_to_end_or_be_published) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    const int *changes = count_signal(document, "changed");
    const int *undoable = count_signal(document, "notify::can-undo");
    ronda_document_begin(document, "Move");
    ronda_document_set_position(document, node_named(document, "a"), (RondaVector){1, 2});
    ck_assert_int_eq(*changes, 0);
    ck_assert(!ronda_document_undo(document));
    ronda_document_publish(document);
    ck_assert_int_eq(*changes, 1);
    ck_assert_int_eq(*undoable, 0);
    ronda_document_commit(document);
    ck_assert_int_eq(*changes, 1);
    ck_assert_int_eq(*undoable, 1);
    ck_assert_str_eq(ronda_document_get_undo_label(document), "Move");
}

#ifdef __GLIBC__ /* Which tells how much of the heap is in use. */
TEST_EACH(a_long_drag_of_a_long_wall_takes_no_more_memory_than_a_short_one, 2) {
    enum {
        POINTS = 5000
    };
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autofree char *before = document_text(document);
    g_autofree RondaVector *points = g_new0(RondaVector, POINTS);
    RondaElement *wall = first_of(document, RN_KIND_WALL);
    size_t arena = ronda_document_get_level(document)->arena.total_size;
    size_t heap = mallinfo2().uordblks;
    ronda_document_begin(document, "Drag");
    for (int motion = 1; motion <= 500; motion++) {
        if (_i)
            ronda_document_rewind(document);
        points[0].x = motion;
        ronda_document_set_points(document, wall, RN_POINTS, points, POINTS);
        ronda_document_publish(document);
    }
    ck_assert_uint_le(mallinfo2().uordblks, heap + 3 * POINTS * sizeof *points);
    ronda_document_commit(document);
    ck_assert_uint_eq(ronda_document_get_level(document)->arena.total_size, arena);
    ronda_document_undo(document);
    assert_text(document, before);
    ronda_document_redo(document);
    ck_assert_double_eq(
        ronda_document_get_report(document)->graph.scene->walls.walls[0].points[0].x, 500);
}
#endif

TEST(the_report_follows_edits_and_undo) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    ck_assert_int_eq(ronda_document_get_report(document)->error_count, 0);
    ronda_document_unset(document, node_named(document, "b"), RN_NEXT);
    ck_assert_ptr_eq(ronda_document_get_report(document)->problems.items[0].type, &rn_no_cycle);
    ronda_document_undo(document);
    ck_assert_int_eq(ronda_document_get_report(document)->error_count, 0);
}

TEST(touched_elements_are_listed_until_they_are_too_many) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaElement *b = node_named(document, "b");
    guint64 start = ronda_document_get_revision(document);
    guint count;
    ck_assert(ronda_document_get_touched(document, start, &count) && count == 0);
    ck_assert_ptr_null(ronda_document_get_touched(document, 0, &count));
    for (int i = 1; i < 20000; i++)
        ronda_document_set_number(document, node_named(document, "a"), RN_X, i);
    ck_assert_ptr_null(ronda_document_get_touched(document, start, &count));

    guint64 lately = ronda_document_get_revision(document);
    ronda_document_remove(document, b);
    ck_assert_ptr_eq(ronda_document_get_touched(document, lately, &count)[0], b);
    ck_assert_uint_eq(count, 1);
}

TEST(a_section_comes_with_its_first_element_and_goes_with_its_last) {
    g_autoptr(RondaDocument) document = ronda_document_new(NULL);
    g_autofree char *empty = document_text(document);
    RondaElement *wall = ronda_document_add(document, RN_KIND_WALL, NULL, NULL);
    ck_assert_int_eq(wall->parent->kind, RN_KIND_WALLS);
    ronda_document_remove(document, wall);
    assert_text(document, empty);
    ronda_document_undo(document);
    ck_assert(ronda_document_holds(document, wall));
    ronda_document_undo(document);
    assert_text(document, empty);
}
