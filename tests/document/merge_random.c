/* What must hold of any merge, on seeded random edits. */
#include "document/merge/merge.h"

#include "document/merge/ancestor.h"
#include "fixture.h"

static RondaDocument *edited(const RondaLevel *level, GRand *dice, int edits) {
    RondaDocument *document = ronda_document_new(rn_level_copy(level));
    for (int i = 0; i < edits; i++)
        edit_at_random(document, dice);
    return document;
}

static void assert_merges_to(const RondaLevel *base, const RondaLevel *ours,
                             const RondaLevel *theirs, const RondaLevel *expected) {
    g_auto(Merged) merged = level_merge(base, ours, theirs);
    g_autoptr(GBytes) text = level_write(expected, RN_FOR_DESIGNER);
    require(g_bytes_equal(merged.text, text), "expected\n%.1500s\nbut found\n%.1500s",
            (const char *)g_bytes_get_data(text, NULL),
            (const char *)g_bytes_get_data(merged.text, NULL));
}

TEST(what_only_one_side_did_or_both_did_alike_is_the_result) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(RondaLevel) start = test_level("<!-- a -->" PATROL "<!-- b -->");
    for (int round = 0; round < 1000; round++) {
        g_autoptr(RondaDocument) first = edited(start, dice, 60);
        const RondaLevel *base = ronda_document_get_level(first);
        g_autoptr(RondaDocument) second = edited(base, dice, 30);
        const RondaLevel *changed = ronda_document_get_level(second);
        assert_merges_to(base, changed, base, changed);
        assert_merges_to(base, base, changed, changed);
        assert_merges_to(base, changed, changed, changed);
    }
}

/* One side's own changes: to its own attribute anywhere, and all else at its own nodes. */
static void edit_own_part(RondaDocument *document, guint32 seed, int side) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2 * seed + (guint32)side);
    for (int i = 0; i < 30; i++) {
        int number = 4 * g_rand_int_range(dice, 0, 10);
        g_autofree char *shared_id = g_strdup_printf("n%d", number + 2 * g_rand_boolean(dice));
        g_autofree char *own_id = g_strdup_printf("n%d", number + 2 * side + 1);
        g_autofree char *new_id = g_strdup_printf("new-%d-%d", side, i);
        RondaElement *own = node_named(document, own_id);
        ronda_document_set_number(document, node_named(document, shared_id),
                                  side ? RN_WAIT : RN_PACE, i + 1);
        if (own && g_rand_int_range(dice, 0, 3) == 0) {
            ronda_document_remove(document, own);
        } else if (own) {
            RondaElement *added = ronda_document_add(document, RN_KIND_NODE, NULL, own);
            ronda_document_set_string(document, added, RN_ID, new_id);
            ronda_document_set_number(document, added, RN_Y, 1 + i);
            ronda_document_add(document, RN_KIND_PROPERTY, own, NULL);
        }
    }
}

TEST(separate_changes_merge_to_what_making_one_after_the_other_gives) {
    g_autoptr(GString) body = g_string_new("<nodes>");
    for (int i = 0; i < 40; i++)
        g_string_append_printf(body, "<node id='n%d' x='%d' y='0'/>", i, i);
    g_string_append(body, "</nodes>");
    g_autoptr(RondaLevel) base = test_level(body->str);
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(RondaDocument) ours = document_with(body->str);
        g_autoptr(RondaDocument) theirs = document_with(body->str);
        g_autoptr(RondaDocument) both = document_with(body->str);
        edit_own_part(ours, seed, 0);
        edit_own_part(theirs, seed, 1);
        edit_own_part(both, seed, 0);
        edit_own_part(both, seed, 1);
        assert_merges_to(base, ronda_document_get_level(ours), ronda_document_get_level(theirs),
                         ronda_document_get_level(both));
    }
}

TEST(any_two_sides_merge_to_markers_that_resolve_either_way_to_a_level) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    g_autoptr(RondaLevel) start = test_level("<!-- a -->" PATROL "<!-- b -->");
    guint conflicts = 0;
    for (int round = 0; round < 500; round++) {
        g_autoptr(RondaDocument) first = edited(start, dice, 40);
        const RondaLevel *base = ronda_document_get_level(first);
        g_autoptr(RondaDocument) ours = edited(base, dice, 20);
        g_autoptr(RondaDocument) theirs = edited(base, dice, 20);
        g_auto(Merged) merged =
            level_merge(base, ronda_document_get_level(ours), ronda_document_get_level(theirs));
        g_autofree char *text =
            g_strndup(g_bytes_get_data(merged.text, NULL), g_bytes_get_size(merged.text));
        conflicts += merged.conflicts->len;
        for (int version = 1; version <= 2; version++) {
            RondaError error;
            g_autofree char *kept = resolve_conflicts(text, version);
            g_autoptr(RondaLevel) level = ronda_level_parse(kept, strlen(kept), "", NULL, &error);
            require(level || error.code == RONDA_ERROR_ENEMY_LIMIT, "%s\n%.1500s", error.message,
                    text);
        }
    }
    ck_assert_uint_gt(conflicts, 100);
}

static void assert_holds_values_of(const char *text, const RondaLevel *side) {
    g_autoptr(RondaLevel) kept = level_parse(text, strlen(text), "", NULL);
    require(kept && hash_in_any_order(kept->root) == hash_in_any_order(side->root),
            "expected\n%.1500s\nbut found\n%.1500s", test_level_text(side), text);
}

TEST(with_ancestors_that_are_the_sides_themselves_each_side_comes_out_whole) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    g_autoptr(RondaLevel) start = test_level("<!-- a -->" PATROL "<!-- b -->");
    for (int round = 0; round < 500; round++) {
        g_autoptr(RondaDocument) first = edited(start, dice, 40);
        g_autoptr(RondaDocument) second = edited(ronda_document_get_level(first), dice, 20);
        const RondaLevel *sides[] = {ronda_document_get_level(first),
                                     ronda_document_get_level(second)};
        g_autoptr(RondaLevel) base = ancestor_between(sides[0], sides[1]);
        g_auto(Merged) merged = level_merge(base, sides[0], sides[1]);
        g_autofree char *text =
            g_strndup(g_bytes_get_data(merged.text, NULL), g_bytes_get_size(merged.text));
        for (int i = 0; i < 2; i++) {
            g_autofree char *kept = resolve_conflicts(text, i + 1);
            assert_holds_values_of(kept, sides[i]);
        }
    }
}
