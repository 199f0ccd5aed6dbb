/* The names that people read in place of made-up ids. */
#include "document/naming.h"
#include "editing.h"

#define NODE(id, rest) "<node id='" id "' x='0' y='0' " rest "/>"

static const char *name(RondaDocument *document, const char *id) {
    return name_of(ronda_document_get_names(document), named(document, id));
}

TEST(made_up_ids_read_as_names_and_typed_ones_as_they_are) {
    g_autoptr(RondaDocument) document = document_of(
        "<enemy-types><enemy-type id='guard-dog'/></enemy-types>"
        "<walls><wall id='wall-womo13' points='5,5 9,9'/><wall id='room-womo1' points='5,5 9,9'/>"
        "</walls><nodes>" NODE("womo1", "spawn='1'") NODE("womo2", "") NODE("womo3", "spawn='1'")
            NODE("womo4", "spawn='1' enemy='guard-dog'") NODE("node1", "") NODE("gate", "spawn='1'")
                NODE("wise9", "") NODE("dame2", "") "</nodes>");
    static const char *const pairs[][2] = {{"womo1", "Guard 1"},      {"womo2", "2"},
                                           {"womo3", "Guard 2"},      {"womo4", "Guard Dog 1"},
                                           {"wall-womo13", "Wall 1"}, {"room-womo1", "Room 1"},
                                           {"node1", "node1"},        {"gate", "gate"},
                                           {"wise9", "wise9"},        {"dame2", "dame2"}};
    for (int i = 0; i < RN_COUNT(pairs); i++)
        ck_assert_str_eq(name(document, pairs[i][0]), pairs[i][1]);
    Names *names = ronda_document_get_names(document);
    g_autofree char *text = names_in_text(names, "“womo3#2” at womo2, not womo99 or x-womo2.");
    ck_assert_str_eq(text, "“Guard 2#2” at 2, not womo99 or x-womo2.");
    ck_assert_str_eq(id_for_name(names, "Guard 2"), "womo3");
    ck_assert_str_eq(name_of(NULL, named(document, "womo1")), "womo1");
}

TEST(a_typed_id_is_the_name_even_if_it_looks_made_up) {
    g_autoptr(RondaDocument) document = document_of("<nodes>" NODE("womo1", "") "</nodes>");
    ck_assert(edit_rename(document, named(document, "womo1"), "kiru7", NULL));
    ck_assert_str_eq(name(document, "kiru7"), "kiru7");
    ck_assert(edit_rename(document, named(document, "kiru7"), "gate", NULL));
    assert_stated(document, "gate", RN_TYPED_ID, "");
}

TEST(numbers_stay_apart_after_a_merge_and_outlast_a_deletion) {
    g_autoptr(RondaDocument) document = document_of("<nodes>" NODE("womo1", "") NODE(
        "womo2", "") NODE("kelu2", "") NODE("3", "") NODE("kelu3", "") "</nodes>");
    ck_assert_str_eq(name(document, "kelu2"), "4");
    ck_assert_str_eq(name(document, "kelu3"), "5");
    ronda_document_remove(document, named(document, "womo1"));
    ck_assert_str_eq(name(document, "womo2"), "2");
    ck_assert_int_eq(made_up_count(edit_new_id(document, RN_KIND_NODE)), 4);
}

TEST(a_problem_names_its_route_for_its_enemy) {
    g_autoptr(RondaDocument) document =
        document_of("<nodes>" NODE("womo1", "spawn='1' next='womo2'") NODE("womo2", "") "</nodes>");
    const RnReport *report = ronda_document_get_report(document);
    g_autofree char *words =
        problem_in_words(ronda_document_get_names(document), report, report->problems.items);
    assert_contains(words, "Guard 1’s route");
    assert_contains(words, "“2”");
}
