/* What gets into a level, and what is kept out. */
#include "fixture.h"

TEST(typed_numbers_may_have_a_comma_and_no_text_unsets) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaElement *a = node_named(document, "a");
    ck_assert(ronda_document_set_text(document, a, RN_WAIT, " 1,5 ", NULL));
    ck_assert_double_eq(rn_number(a, RN_WAIT), 1.5);
    ck_assert(ronda_document_set_text(document, a, RN_WAIT, "", NULL));
    ck_assert_ptr_null(rn_value(a, RN_WAIT));
}

static const struct {
    const char *text;
    RnAttribute attribute;
    RondaErrorCode code;
} refused[] = {
    {"-1", RN_WAIT, RONDA_ERROR_TOO_SMALL},     {"1,5,0", RN_WAIT, RONDA_ERROR_NOT_A_NUMBER},
    {"nan", RN_X, RONDA_ERROR_NOT_A_NUMBER},    {"", RN_X, RONDA_ERROR_NOT_A_NUMBER},
    {"two words", RN_ID, RONDA_ERROR_BAD_ID},   {"", RN_ID, RONDA_ERROR_BAD_ID},
    {"\xff", RN_ROUTE, RONDA_ERROR_BAD_TEXT},   {"1,5", RN_ENEMY_COUNT, RONDA_ERROR_NOT_WHOLE},
    {"1", RN_CLOSED, RONDA_ERROR_BAD_ARGUMENT},
};

TEST_EACH(typed_text_that_does_not_fit_is_refused_with_its_cause, RN_COUNT(refused)) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autoptr(GError) error = NULL;
    ck_assert(!ronda_document_set_text(document, node_named(document, "a"), refused[_i].attribute,
                                       refused[_i].text, &error));
    ck_assert_int_eq(error->code, refused[_i].code);
    ck_assert(!ronda_document_is_modified(document));
}

TEST(computed_numbers_are_brought_within_range) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaElement *a = node_named(document, "a");
    ck_assert(!ronda_document_set_position(document, a, (RondaVector){5, NAN}));
    ck_assert(!ronda_document_is_modified(document));
    ck_assert(ronda_document_set_position(document, a, (RondaVector){INFINITY, -3e6}));
    ck_assert(rn_same(rn_position(a), (RondaVector){1e6, -1e6}));
}

TEST(the_limit_on_enemies_holds_over_the_whole_level) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    RondaElement *a = node_named(document, "a");
    RondaElement *b = node_named(document, "b");
    g_autoptr(GError) error = NULL;
    ck_assert(ronda_document_set_number(document, a, RN_ENEMY_COUNT, RN_COUNT_LIMIT));
    ck_assert(!ronda_document_set_text(document, b, RN_SPAWN, "true", &error));
    ck_assert_int_eq(error->code, RONDA_ERROR_ENEMY_LIMIT);
    RondaElement *copy = rn_element_copy(ronda_document_get_level(document), a);
    ck_assert(!ronda_document_insert(document, copy, NULL, NULL));
    ronda_document_remove(document, a);
    ck_assert(ronda_document_set_number(document, b, RN_SPAWN, TRUE));
}

TEST(elements_go_only_whole_and_where_the_format_allows) {
    g_autoptr(RondaDocument) document = document_with(PATROL "<intruder x='0' y='0'/>");
    RondaLevel *level = ronda_document_get_level(document);
    RondaElement *wall = first_of(document, RN_KIND_WALL);
    ck_assert_ptr_null(ronda_document_add(document, RN_KIND_INTRUDER, NULL, NULL));
    ck_assert_ptr_null(ronda_document_add(document, RN_KIND_NODE, wall, NULL));
    ck_assert(!ronda_document_insert(document, rn_element_new(level, RN_KIND_GOAL), NULL, NULL));
    ck_assert(!ronda_document_set_points(document, wall, RN_POINTS, &(RondaVector){1, 1}, 1));
    ck_assert(!ronda_document_unset(document, wall, RN_POINTS));
    ck_assert(!ronda_document_is_modified(document));
}
