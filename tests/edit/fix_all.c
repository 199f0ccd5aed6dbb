/* Mending many problems at once, jumps that fall short, and blocks that were meant for rooms. */
#include "editing.h"

#define PAIR(a, b, y, back)                                                                        \
    "<node id='" a "' x='0' y='" y "' next='" b "' spawn='1'/><node id='" b "' x='200' y='" y      \
    "' " back "/>"

static const Fix *likeliest(RondaDocument *document) {
    const RnReport *report = ronda_document_get_report(document);
    return fixes_for(report, report->problems.items).items[0];
}

TEST(fix_all_mends_what_the_fix_fits_in_one_step) {
    g_autoptr(RondaDocument) document = document_of("<nodes>" PAIR("a", "b", "0", "") PAIR(
        "c", "d", "50", "") "<node id='e' x='0' y='99' spawn='1'/></nodes>");
    FixTally done = edit_fix_all(document, &rn_no_cycle, likeliest(document));
    ck_assert(done.fixed == 2 && done.left == 1 && !done.stopped);
    assert_links(document, "a!>b b>a c!>d d>c e!>");
    ck_assert_int_eq(undo_all(document), 1);
}

TEST(fix_all_passes_over_a_problem_that_the_fix_fails_on) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall points='100,-20 100,20'/><wall points='150,150 250,150 250,250 "
                    "150,250 150,150'/>"
                    "</walls><nodes>" PAIR("c", "d", "200", "next='d'")
                        PAIR("a", "b", "0", "next='a'") "</nodes>");
    FixTally done = edit_fix_all(document, &rn_link_blocked, likeliest(document));
    ck_assert(done.fixed == 2 && done.left == 1);
    assert_stated(document, "c", RN_LINK, "");
    assert_stated(document, "b", RN_LINK, "path");
}

TEST(a_jump_that_falls_short_is_made_just_long_and_high_enough) {
    g_autoptr(RondaDocument) document = document_of(
        "<walls><wall points='-20,8 20,8'/><wall points='180,-92 220,-92'/></walls><nodes>"
        "<node id='a' x='0' y='0' next='b' spawn='1'/><node id='b' x='200' y='-100' "
        "next='a'/></nodes>");
    ronda_document_set_string(document, ronda_document_get_level(document)->root, RN_VIEW, "side");
    assert_codes(document, "link-impassable link-impassable");
    ck_assert_str_eq(likeliest(document)->name, "jump");
    ck_assert_int_eq(edit_fix_all(document, &rn_link_impassable, likeliest(document)).left, 0);
    assert_codes(document, "");
    assert_stated(document, "a", RN_JUMP_DISTANCE, "200");
    double height = rn_number(named(document, "a"), RN_JUMP_HEIGHT);
    ck_assert(height > 100 && height < 150);
}

TEST(a_block_round_a_patrol_can_be_made_a_room) {
    g_autoptr(RondaDocument) document =
        document_of("<walls><wall id='w' points='-50,-50 250,-50 250,50 -50,50' "
                    "closed='1'/></walls><nodes>" PAIR("a", "b", "0", "next='a'") "</nodes>");
    ck_assert(edit_fix(document, ronda_document_get_report(document)->problems.items,
                       likeliest(document), NULL));
    assert_codes(document, "");
    ck_assert(shape_is_hollow(named(document, "w")));
}
