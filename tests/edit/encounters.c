/* Adding the pieces of an encounter, and editing beside shared ones. */
#include "editing.h"

TEST(a_boss_made_of_new_pieces_has_no_problems) {
    g_autoptr(RondaDocument) document =
        document_of("<enemy-types><enemy-type id='boss'/></enemy-types>");
    RondaElement *boss = named(document, "boss");
    static const char *const thresholds[] = {"0.75", "0.5", "0.25", "0.125"};
    for (int i = 0; i < RN_COUNT(thresholds); i++) {
        RondaElement *phase = edit_add_child(document, boss, RN_KIND_PHASE);
        ck_assert_str_eq(stated(document, phase, RN_BELOW), thresholds[i]);
        RondaElement *minions = edit_add_child(document, phase, RN_KIND_MINIONS);
        ck_assert_str_ne(rn_string(minions, RN_MINION_TYPE), "boss");
    }
    RondaElement *first = edit_add_child(document, boss, RN_KIND_CARRY);
    RondaElement *second = edit_add_child(document, boss, RN_KIND_CARRY);
    ck_assert_str_ne(rn_string(first, RN_CARRIED), rn_string(second, RN_CARRIED));
    assert_codes(document, "");
    ck_assert_int_eq(undo_all(document), 10);
}

static RondaElement *share(RondaDocument *document, const char *body) {
    g_autofree char *text = g_strconcat("<level version='1'>", body, "</level>", NULL);
    test_write("shared.ronda", text);
    return edit_add_include(document, "shared.ronda", NULL);
}

TEST(a_problem_in_a_shared_file_has_no_fix_here) {
    g_autoptr(RondaDocument) document = document_of("");
    share(document, "<trees><tree id='t'/><tree id='u'><action name='atack'/></tree></trees>");
    assert_codes(document, "empty-selector unknown-leaf");
    const RnReport *report = ronda_document_get_report(document);
    for (int i = 0; i < report->problems.count; i++)
        ck_assert_int_eq(fixes_for(report, &report->problems.items[i]).count, 0);
}

TEST(files_that_include_each_other_are_mended_by_removing_the_include) {
    g_autoptr(RondaDocument) document = document_of("");
    share(document, "<include file='shared.ronda'/>");
    assert_codes(document, "circular-include");
    const RnReport *report = ronda_document_get_report(document);
    const RnProblem *problem = report->problems.items;
    ck_assert(edit_fix(document, problem, fixes_for(report, problem).items[0], NULL));
    assert_codes(document, "");
}

TEST(deleting_a_type_leaves_its_spawns_to_the_shared_one_that_it_hid) {
    g_autoptr(RondaDocument) document =
        document_of("<enemy-types><enemy-type id='guard'/></enemy-types>" SQUARE(
            "spawn='1' enemy='guard'", "", "", ""));
    share(document, "<enemy-types><enemy-type id='guard'/></enemy-types>");
    RondaElement *own = named(document, "guard");
    edit_delete(document, &own, 1);
    assert_stated(document, "a", RN_ENEMY, "guard");
    assert_codes(document, "");
}
