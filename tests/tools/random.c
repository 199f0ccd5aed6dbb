/* Input in any order, with other edits in the middle of gestures. */
#include "gestures.h"

static void act_at_random(Desk *desk, GRand *dice) {
    RondaVector at = random_point(dice);
    const RnGraph *graph = &ronda_document_get_report(desk->document)->graph;
    const Overlay *overlay = tools_overlay(desk->tools, desk->pointer.zoom);
    if (overlay->handle_count && g_rand_boolean(dice))
        at = overlay->handles[g_rand_int_range(dice, 0, overlay->handle_count)].position;
    else if (graph->node_count && g_rand_boolean(dice))
        at = graph->nodes[g_rand_int_range(dice, 0, graph->node_count)].position;
    desk->pointer.shift = !g_rand_int_range(dice, 0, 6);
    desk->pointer.control = !g_rand_int_range(dice, 0, 6);

    static void (*const moves[])(Desk *, double, double) = {press, press, release, click,
                                                            double_click};
    static bool (*const keys[])(Tools *) = {tools_cancel, tools_finish, tools_step_back};
    int choice = g_rand_int_range(dice, 0, 24);
    if (choice < 10)
        moves[choice % RN_COUNT(moves)](desk, at.x, at.y);
    else if (choice < 15)
        hover(desk, at.x, at.y);
    else if (choice < 18)
        keys[choice % RN_COUNT(keys)](desk->tools);
    else if (choice == 18)
        tools_choose(desk->tools, g_rand_boolean(dice) * g_rand_int_range(dice, 0, TOOL_COUNT));
    else if (choice == 19)
        ronda_document_undo(desk->document);
    else if (choice == 20)
        edit_delete_selection(desk->document);
    else if (choice == 21)
        ronda_playback_seek(desk->playback, g_rand_int_range(dice, -200, 200));
    else if (choice == 22)
        ronda_document_set_snapping(desk->document, g_rand_boolean(dice));
    else
        tools_leave(desk->tools);
}

TEST_EACH(any_input_leaves_a_level_that_reads_and_undoes, seeds(20)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(Desk) desk = desk_with(random_document(dice), TOOL_SELECT);
    g_autofree char *first = text_of(desk.document);
    for (int i = 0; i < 1500; i++)
        act_at_random(&desk, dice);
    tools_cancel(desk.tools);

    g_autofree char *last = text_of(desk.document);
    g_autoptr(RondaLevel) level = level_parse(last, strlen(last), "drawn", NULL);
    ck_assert_ptr_nonnull(level);
    ck_assert_int_gt(undo_all(desk.document), 0);
    g_autofree char *undone = text_of(desk.document);
    ck_assert_str_eq(undone, first);
}
