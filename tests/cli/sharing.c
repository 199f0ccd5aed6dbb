/* Enemy types, weapons and trees that live in a file of their own. */
#include "support/test.h"

#include "document/saving.h"

#include <glib/gstdio.h>

#define TYPES(speed)                                                                               \
    "<level version='1'><include file='arms.ronda'/><enemy-types>"                                 \
    "<enemy-type id='guard' speed='" speed "'><carry weapon='bow'/></enemy-type>"                  \
    "<enemy-type id='dog' speed='1'/></enemy-types></level>"

static void write_files(void) {
    g_mkdir("common", 0777);
    test_write("common/arms.ronda",
               "<level version='1'><weapons><weapon id='bow'/></weapons></level>");
    test_write("common/types.ronda", TYPES("120"));
    test_write("yard.ronda",
               "<level version='1'>\n<include file='common/types.ronda'/>\n"
               "<include file='common/arms.ronda'/><enemy-types><enemy-type id='dog' speed='180'/>"
               "</enemy-types><nodes><node id='g' x='0' y='0' next='d' spawn='1' enemy='guard'/>"
               "<node id='d' x='90' y='0' next='g' spawn='1' enemy='dog'/></nodes></level>");
}

TEST(an_export_stands_alone_and_the_level_keeps_no_copy) {
    write_files();
    g_auto(Run) before = run_ronda("simulate", "yard.ronda", "--at", "10");
    assert_contains(before.out, "10,g,20.0000");
    assert_contains(before.out, "10,d,60.0000");
    g_auto(Run) exported = run_ronda("export", "yard.ronda", "-o", "yard.xml");
    g_auto(Run) formatted = run_ronda("format", "yard.ronda");
    ck_assert_int_eq(exported.status | formatted.status, 0);
    g_autofree char *text = test_read("yard.ronda");
    ck_assert(strstr(text, "<include") && !strstr(text, "bow"));

    g_remove("common/types.ronda");
    g_auto(Run) after = run_ronda("simulate", "yard.xml", "--at", "10");
    ck_assert_str_eq(after.out, before.out);
#ifdef G_OS_UNIX
    ck_assert(test_fits_schema("yard.xml"));
#endif
}

static const char *const faults[][3] = {
    {"common/types.ronda", NULL,
     "common/types.ronda: there is no such file. Mend it, or remove it. [missing-include]\n"},
    {"common/types.ronda", "<level version='1'>\n<enemy",
     "common/types.ronda:2: the file is cut off"},
    {"common/arms.ronda", "<level version='1'><include file='../common/types.ronda'/></level>",
     "[circular-include]\n"},
    {"common/types.ronda", "<level version='1'><include file='../yard.ronda'/></level>",
     "[circular-include]\n"},
    {"common/arms.ronda", "<level version='1'/>", "“guard” carries the weapon “bow”"},
};

TEST_EACH(a_fault_in_a_shared_file_is_one_problem_at_its_include, RN_COUNT(faults)) {
    write_files();
    if (faults[_i][1])
        test_write(faults[_i][0], faults[_i][1]);
    else
        g_remove(faults[_i][0]);
    g_auto(Run) run = run_ronda("check", "yard.ronda");
    ck_assert_int_eq(run.status, 1);
    ck_assert(g_str_has_prefix(run.out, "yard.ronda:2: error: "));
    assert_contains(run.out, faults[_i][2]);
    ck_assert_str_eq(strchr(run.out, '\n'), "\n");
}

static RondaElement *guard_type(RondaDocument *document) {
    return rn_level_find(ronda_document_get_level(document), RN_KIND_ENEMY_TYPE, "guard");
}

TEST(a_document_follows_its_shared_files_and_never_edits_them) {
    write_files();
    g_autoptr(RondaDocument) document = ronda_document_open("yard.ronda", NULL);
    ck_assert_int_eq(ronda_document_get_report(document)->problems.count, 0);
    ck_assert(!ronda_document_set_number(document, guard_type(document), RN_SPEED, 5));

    test_write("common/types.ronda", TYPES("7"));
    while (rn_number(guard_type(document), RN_SPEED) != 7)
        g_main_context_iteration(NULL, TRUE);
    ck_assert(!ronda_document_is_modified(document));

    RondaLevel *level = ronda_document_get_level(document);
    ronda_document_remove(document, rn_level_first(level, RN_KIND_INCLUDE));
    ck_assert(ronda_document_get_report(document)->problems.items[0].type ==
              &rn_unknown_enemy_type);
    ronda_document_undo(document);
    ck_assert_int_eq(ronda_document_get_report(document)->problems.count, 0);
}

TEST(a_document_lets_no_tree_grow_deeper_than_a_file_may_be) {
    g_autoptr(RondaDocument) document = ronda_document_new(NULL);
    RondaElement *tree = ronda_document_add(document, RN_KIND_TREE, NULL, NULL);
    int depth = 0;
    for (RondaElement *branch = tree; branch; depth++)
        branch = ronda_document_add(document, RN_KIND_SELECTOR, branch, NULL);
    ck_assert_int_eq(depth, RN_NESTING_LIMIT - 2);
    ck_assert(
        !ronda_document_insert(document, tree->first_child, tree->first_child->first_child, NULL));
}

static void write_version(const char *path, const char *types, const char *enemy) {
    g_autofree char *text = g_strdup_printf(
        "<level version='1'><include file='types.ronda'/><enemy-types>%s</enemy-types><nodes>"
        "<node id='g' x='0' y='0' next='g' spawn='1' enemy='%s'/></nodes></level>",
        types, enemy);
    test_write(path, text);
}

/* We remove the level's own type, and they start to use it; only "dog" is shared as well. */
TEST_EACH(a_merge_knows_the_types_that_are_included_where_the_level_belongs, 2) {
    write_files();
    const char *own = _i ? "<enemy-type id='cat'/>" : "<enemy-type id='dog'/>";
    write_version("base", own, "guard");
    write_version("ours", "", "guard");
    write_version("theirs", own, _i ? "cat" : "dog");
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs", "--name", "common/yard.ronda");
    ck_assert_int_eq(run.status, _i);
    ck_assert_int_eq(strstr(run.err, "[unknown-enemy-type]") != NULL, _i);
}
