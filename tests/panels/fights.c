/* What the panels offer and show for fights, trees and shared files. */
#include "edit/edit.h"
#include "support/test.h"
#include "ui/inspector/layout.h"
#include "ui/inspector/names.h"
#include "ui/inspector/running.h"
#include "ui/outline/contents.h"
#include "ui/panels/words.h"

static RondaElement *find(RondaDocument *document, RnKind kind, const char *id) {
    return rn_level_find(ronda_document_get_level(document), kind, id);
}

static void assert_names(RondaDocument *document, RnAttribute attribute, const char *expected) {
    g_autoptr(GPtrArray) names = names_for(ronda_document_get_level(document), attribute);
    g_ptr_array_add(names, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)names->pdata);
    ck_assert_str_eq(joined, expected);
}

TEST(every_choice_and_leaf_has_words) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        const RnAttributeRow *row = &rn_attributes[attribute];
        bool is_shown = row->type == RN_TYPE_CHOICE && row->group != RN_GROUP_HIDDEN;
        for (int i = 0; is_shown && row->choices[i]; i++)
            ck_assert_msg(choice_label(attribute, row->choices[i]), "%s", row->choices[i]);
    }
    for (RnLeaf leaf = 0; leaf < RN_LEAF_COUNT; leaf++)
        ck_assert_msg(leaf_label(leaf), "%s", rn_leaves[leaf].name);
}

TEST(fields_offer_the_names_in_use_once_each) {
    g_autoptr(RondaDocument) document = ronda_document_new(test_level(
        "<defaults faction='wolves' wake-on='horn'/><nodes><node id='a' x='0' y='0' spawn='1' "
        "faction='wolves'/><node id='b' x='0' y='0'/></nodes>"
        "<goals><goal x='0' y='0' on-reach='key'/><goal x='0' y='0' on-reach='horn'/></goals>"));
    assert_names(document, RN_OPEN_ON, "horn key");
    assert_names(document, RN_ALLY, "enemies players wolves");
    assert_names(document, RN_WHO, "a");
    assert_names(document, RN_DESTINATION, "a b");
}

TEST(every_field_for_a_signal_offers_those_in_use) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        const char *label = rn_attributes[attribute].label;
        if (label && strstr(label, "Signal"))
            ck_assert_msg(attribute_offers_names(attribute), "%s", label);
    }
}

TEST(shared_types_are_offered_but_neither_listed_nor_found) {
    test_write("shared.ronda",
               "<level version='1'><enemy-types><enemy-type id='orc'/><enemy-type "
               "id='imp'/></enemy-types><weapons><weapon id='orb'/></weapons></level>");
    g_autoptr(RondaDocument) document =
        ronda_document_new(test_level("<enemy-types><enemy-type id='imp'/></enemy-types>"));
    edit_add_include(document, "shared.ronda", NULL);
    assert_names(document, RN_ENEMY, "imp orc");
    Contents *contents = contents_new(document);
    ck_assert_int_eq(contents_count(contents), 1);
    contents_search(contents, "or");
    ck_assert_int_eq(contents_count(contents), 0);
    contents_search(contents, "imp");
    ck_assert_int_eq(contents_count(contents), 1);
    contents_free(contents);
}

static RnGroup field_group(const Subject *subject, RnAttribute attribute) {
    FormLayout layout = {0};
    layout_update(&layout, subject, false);
    return layout.fields[attribute];
}

TEST(a_weapon_has_its_damage_in_sight_and_inherits_from_no_rung) {
    g_autoptr(RondaDocument) document = ronda_document_new(
        test_level("<defaults damage='5'/><weapons><weapon id='axe'/></weapons>"));
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_ptr_array_add(elements, find(document, RN_KIND_WEAPON, "axe"));
    Subject axe = {document};
    subject_set(&axe, elements, RN_KIND_COUNT);
    ck_assert_int_eq(field_group(&axe, RN_DAMAGE), RN_GROUP_MAIN);
    ck_assert(subject_read(&axe, RN_DAMAGE).unchanged);
    ck_assert_int_eq(field_group(&axe, RN_SHOT_SPEED), RN_GROUP_MORE);
    subject_write(&axe, RN_WEAPON_KIND, "shot", NULL);
    ck_assert_int_eq(field_group(&axe, RN_SHOT_SPEED), RN_GROUP_MAIN);
    subject_clear(&axe);
}

TEST(a_tree_is_lit_for_the_watched_enemy_or_else_its_first) {
    g_autoptr(RondaDocument) document = ronda_document_new(test_level(
        "<trees><tree id='t'><action name='flee'/><action name='stand'/></tree></trees><nodes>"
        "<node id='a' x='0' y='0' next='a' spawn='1'/>"
        "<node id='b' x='50' y='0' next='b' spawn='1' tree='t'/>"
        "<node id='c' x='99' y='0' next='c' spawn='1' tree='t'/></nodes>"));
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    const RondaElement *tree = find(document, RN_KIND_TREE, "t");
    ck_assert_ptr_null(tree_running(document, playback, tree).enemy);
    ronda_playback_step(playback, 5);
    static const char *const lit_for[] = {"b", "b", "c"};
    for (int i = 0; i < RN_COUNT(lit_for); i++) {
        const RondaEnemies *enemies = ronda_world_enemies(ronda_playback_get_world(playback));
        ronda_playback_watch(playback, enemies->handles[i]);
        Running running = tree_running(document, playback, tree);
        ck_assert_str_eq(running.enemy, lit_for[i]);
        ck_assert_ptr_eq(running.leaf, tree->last_child);
    }
}
