/* Shaping behaviour trees. */
#include "editing.h"

/* Conditions that go by one letter each, in the shape "a(b(c))d". */
#define LEAF(letter) "<condition name='game:" letter "'/>"
static const char sample[] =
    "<trees><tree id='t'>" LEAF("a") "<!-- A remark. --><sequence>" LEAF("b") "<selector>" LEAF(
        "c") "</selector></sequence><!-- Another. -->" LEAF("d") "</tree></trees>";

static void spell(GString *shape, const RondaElement *holder) {
    for (const RondaElement *part = holder->first_child; part; part = part->next) {
        if (holds_parts(part)) {
            g_string_append_c(shape, '(');
            spell(shape, part);
            g_string_append_c(shape, ')');
        } else if (part->kind != RN_KIND_COMMENT) {
            g_string_append(shape, rn_string(part, RN_LEAF) + strlen("game:"));
        }
    }
}

static void assert_shape(RondaDocument *document, const char *expected) {
    g_autoptr(GString) shape = g_string_new(NULL);
    spell(shape, named(document, "t"));
    ck_assert_str_eq(shape->str, expected);
}

/* Counting from 0, the tree itself. NULL past the last. */
static RondaElement *row(RondaDocument *document, int index) {
    RondaElement *tree = named(document, "t");
    RondaElement *part = tree;
    while (part && (part->kind == RN_KIND_COMMENT || index-- > 0))
        part = rn_element_following(part, tree);
    return part;
}

static const struct {
    int row;
    PartMove move;
    const char *shape; /* NULL where there is no such move. */
} moves[] = {
    {0, PART_DOWN, NULL},       {1, PART_UP, NULL},        {1, PART_DOWN, "(b(c))ad"},
    {1, PART_OUT, NULL},        {1, PART_IN, NULL},        {2, PART_UP, "(b(c))ad"},
    {2, PART_DOWN, "ad(b(c))"}, {2, PART_IN, NULL},        {3, PART_OUT, "a((c))bd"},
    {4, PART_DOWN, NULL},       {5, PART_OUT, "a(b()c)d"}, {6, PART_UP, "ad(b(c))"},
    {6, PART_DOWN, NULL},       {6, PART_IN, "a(b(c)d)"},
};

TEST_EACH(a_part_moves_in_one_step_and_over_comments, RN_COUNT(moves)) {
    g_autoptr(RondaDocument) document = document_of(sample);
    RondaElement *part = row(document, moves[_i].row);
    PartPlace place = part_destination(part, moves[_i].move);
    ck_assert_int_eq(edit_move_part(document, part, place, NULL), moves[_i].shape != NULL);
    assert_shape(document, moves[_i].shape ? moves[_i].shape : "a(b(c))d");
    ck_assert_int_eq(undo_all(document), moves[_i].shape != NULL);
    assert_shape(document, "a(b(c))d");
}

TEST(a_new_part_goes_into_a_branch_or_after_a_leaf) {
    g_autoptr(RondaDocument) document = document_of(sample);
    edit_add_part(document, row(document, 2), RN_KIND_ACTION, "game:x", NULL);
    edit_add_part(document, row(document, 1), RN_KIND_SEQUENCE, NULL, NULL);
    assert_shape(document, "a()(b(c)x)d");
    assert_refused(document,
                   edit_add_part(document, row(document, 0), RN_KIND_ACTION, "two words", &error),
                   "two words");
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(a_leaf_that_becomes_another_drops_its_value) {
    g_autoptr(RondaDocument) document = document_of(sample);
    RondaElement *leaf =
        edit_add_part(document, row(document, 0), RN_KIND_CONDITION, "target-within", NULL);
    ck_assert_str_eq(stated(document, leaf, RN_LEAF_VALUE), "100");
    edit_set_text(document, &leaf, 1, RN_LEAF, "health-below", NULL);
    ck_assert_str_eq(stated(document, leaf, RN_LEAF_VALUE), "0.5");
    edit_set_text(document, &leaf, 1, RN_LEAF, "enraged", NULL);
    ck_assert_str_eq(stated(document, leaf, RN_LEAF_VALUE), "");
    ck_assert_int_eq(undo_all(document), 3);
}

TEST(a_part_goes_neither_into_itself_nor_too_deep) {
    g_autoptr(RondaDocument) document = document_of(sample);
    RondaElement *sequence = row(document, 2);
    assert_refused(document,
                   edit_move_part(document, sequence, (PartPlace){row(document, 4)}, &error),
                   "cannot go there");
    RondaElement *deepest = row(document, 0);
    for (int depth = 3; depth < RN_NESTING_LIMIT; depth++) /* Under level, trees and tree. */
        deepest = edit_add_part(document, deepest, RN_KIND_SELECTOR, NULL, NULL);
    assert_refused(document, edit_add_part(document, deepest, RN_KIND_ACTION, "flee", &error),
                   "any deeper");
    assert_refused(document,
                   edit_move_part(document, sequence, (PartPlace){deepest->parent}, &error),
                   "any deeper");
    g_autofree char *text = text_of(document);
    g_autoptr(RondaLevel) read = ronda_level_parse(text, strlen(text), "t", NULL, NULL);
    ck_assert_ptr_nonnull(read);
}

TEST_EACH(no_run_of_moves_loses_a_part, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaDocument) document = document_of(sample);
    g_autofree char *before = text_of(document);
    for (int i = 0; i < 50; i++) {
        RondaElement *part = row(document, g_rand_int_range(dice, 1, 7));
        PartPlace place = i % 3 ? part_destination(part, g_rand_int_range(dice, 0, PART_MOVE_COUNT))
                                : (PartPlace){row(document, g_rand_int_range(dice, 0, 7))};
        edit_move_part(document, part, place, NULL);
        ck_assert(row(document, 6) && !row(document, 7));
    }
    ck_assert_int_gt(undo_all(document), 0);
    g_autofree char *after = text_of(document);
    ck_assert_str_eq(after, before);
}
