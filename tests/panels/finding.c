/* What the inspector has in sight, and what a search of it or of everything finds. */
#include "edit/edit.h"
#include "support/test.h"
#include "ui/commands/finds.h"
#include "ui/inspector/layout.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static RondaDocument *sample(void) {
    return ronda_document_new(test_level(
        "<enemy-types><enemy-type id='sniper'><carry weapon='rifle'/></enemy-type>"
        "<enemy-type id='boss'><carry weapon='rifle'/><phase below='0.5'><carry weapon='knife'/>"
        "</phase></enemy-type></enemy-types><walls><wall id='w' points='0,50 9,50'/></walls><nodes>"
        "<node id='a' x='0' y='0' next='b' spawn='true' enemy='sniper' attack-range='30'/>"
        "<node id='b' x='9' y='0' next='c'/><node id='c' x='9' y='9' next='a' pace='2'/>"
        "<node id='d' x='50' y='0' next='d' spawn='true' enemy='boss' route='Keep'/></nodes>"
        "<weapons><weapon id='rifle' attack-range='200'/><weapon id='knife' damage='3'/></weapons>"
        "<intruder x='0' y='99'/>"));
}

static RondaElement *find(RondaDocument *document, RnKind kind, const char *id) {
    return rn_level_find(ronda_document_get_level(document), kind, id);
}

static Subject subject_of(RondaDocument *document, RondaElement *one, RondaElement *other) {
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_ptr_array_add(elements, one);
    if (other)
        g_ptr_array_add(elements, other);
    Subject subject = {document};
    subject_set(&subject, elements, RN_KIND_COUNT);
    return subject;
}

static void assert_names(const FormLayout *layout, const char *expected) {
    g_autoptr(GString) names = g_string_new("");
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (layout->fields[attribute] == RN_GROUP_MAIN)
            g_string_append_printf(names, "%s ", rn_attributes[attribute].name);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (layout->families[kind] == RN_GROUP_MAIN)
            g_string_append_printf(names, "<%s> ", rn_kinds[kind].name);
    ck_assert_str_eq(g_strchomp(names->str), expected);
}

static void assert_in_sight(RondaDocument *document, RondaElement *element, const char *expected) {
    g_auto(Subject) subject = subject_of(document, element, NULL);
    FormLayout layout = {0};
    layout_update(&layout, &subject, false);
    assert_names(&layout, expected);
}

TEST(a_plain_patrol_has_few_fields_in_sight) {
    g_autoptr(RondaDocument) document = sample();
    assert_in_sight(document, find(document, RN_KIND_NODE, "b"), "id next wait facing spawn");
    assert_in_sight(document, find(document, RN_KIND_NODE, "c"), "id next wait facing pace spawn");
    assert_in_sight(document, find(document, RN_KIND_NODE, "a"),
                    "id next wait facing spawn enemy phase speed");
    assert_in_sight(document, find(document, RN_KIND_WALL, "w"), "id closed");
    g_autoptr(RondaDocument) plain = ronda_document_new(test_level(""));
    assert_in_sight(plain, ronda_document_get_level(plain)->root,
                    "name units-per-metre view grid <defaults> <enemy-type>");
}

TEST(weapons_and_phases_are_in_sight_once_there_is_a_type) {
    g_autoptr(RondaDocument) document = ronda_document_new(test_level(""));
    g_auto(Subject) type = subject_of(document, edit_add(document, RN_KIND_ENEMY_TYPE), NULL);
    g_auto(Subject) level = subject_of(document, ronda_document_get_level(document)->root, NULL);
    FormLayout layout = {0};
    layout_update(&layout, &type, false);
    ck_assert_int_eq(layout.families[RN_KIND_CARRY], RN_GROUP_MAIN);
    ck_assert_int_eq(layout.families[RN_KIND_PHASE], RN_GROUP_MAIN);
    layout = (FormLayout){0};
    layout_update(&layout, &level, false);
    ck_assert_int_eq(layout.families[RN_KIND_WEAPON], RN_GROUP_MAIN);
}

TEST(no_field_moves_while_it_may_be_in_use) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) node = subject_of(document, find(document, RN_KIND_NODE, "b"), NULL);
    FormLayout layout = {0};
    layout_update(&layout, &node, true);
    subject_write(&node, RN_PACE, "3", NULL);
    layout_update(&layout, &node, true);
    ck_assert_int_eq(layout.fields[RN_PACE], RN_GROUP_MORE);
    layout_update(&layout, &node, false);
    ck_assert_int_eq(layout.fields[RN_PACE], RN_GROUP_MAIN);
    subject_write(&node, RN_PACE, "", NULL);
    layout_update(&layout, &node, false);
    ck_assert_int_eq(layout.fields[RN_PACE], RN_GROUP_MAIN);
}

TEST(several_kinds_together_have_only_the_fields_that_they_share) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) both =
        subject_of(document, find(document, RN_KIND_NODE, "a"),
                   rn_level_first(ronda_document_get_level(document), RN_KIND_INTRUDER));
    FormLayout layout = {0};
    layout_update(&layout, &both, false);
    assert_names(&layout, "z layer");
    ck_assert(!subject_has(&both, RN_SPEED) && !subject_has(&both, RN_INTRUDER_RADIUS));
}

TEST(a_spawn_shows_the_range_of_the_weapon_that_outranks_it) {
    g_autoptr(RondaDocument) document = sample();
    RondaElement *rifle = find(document, RN_KIND_WEAPON, "rifle");
    g_auto(Subject) sniper = subject_of(document, find(document, RN_KIND_NODE, "a"), NULL);
    Reading range = subject_read(&sniper, RN_ATTACK_RANGE);
    ck_assert(range.outranked && range.source == rifle && !range.mixed);
    ck_assert_ptr_null(subject_read(&sniper, RN_DAMAGE).weapons[0]);

    g_auto(Subject) boss = subject_of(document, find(document, RN_KIND_NODE, "d"), NULL);
    range = subject_read(&boss, RN_ATTACK_RANGE); /* Its knife has no range of its own. */
    ck_assert(!range.outranked && !range.source && range.weapons[0] == rifle && !range.weapons[1]);
}

TEST(a_search_finds_folded_fields_by_label_or_by_their_name_in_the_file) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) spawn = subject_of(document, find(document, RN_KIND_NODE, "a"), NULL);
    static const char *const searches[][2] = {
        {"RANGE sig", "sight-range"}, {"head st", "phase"}, {"phase", "phase"}, {"?", ""}};
    for (int i = 0; i < RN_COUNT(searches); i++) {
        FormLayout layout = {0};
        layout_update(&layout, &spawn, false);
        layout_narrow(&layout, searches[i][0], FIT_ALIAS);
        assert_names(&layout, searches[i][1]);
    }
}

TEST(words_fit_whatever_their_case_and_accents) {
    ck_assert_int_eq(fit_of("portee", "Portée", NULL, NULL), FIT_WHOLE);
    ck_assert_int_eq(fit_of("GRÖSSE", "Größe des Rasters", NULL, NULL), FIT_START);
    ck_assert_int_eq(fit_of("weite", "Sichtweite", NULL, NULL), FIT_INSIDE);
    ck_assert_int_eq(fit_of("far", "Range", "sight", "How far it sees."), FIT_DESCRIPTION);
    ck_assert_int_eq(fit_of("far near", "Range", "sight", "How far it sees."), FIT_NONE);
}

static void assert_first(RondaDocument *document, const char *query, const char *expected) {
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    const GActionEntry entries[] = {{"reverse"}};
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, RN_COUNT(entries), NULL);
    g_autoptr(GArray) finds = finds_for(query, document, G_ACTION_GROUP(actions));
    ck_assert_msg(finds->len, "%s", query);
    const Find *first = &g_array_index(finds, Find, 0);
    g_autofree char *found =
        g_strconcat(first->title, ", ", first->detail, first->available ? "" : "?", NULL);
    ck_assert_str_eq(found, expected);
}

TEST(one_search_finds_commands_tools_settings_lists_and_elements) {
    g_autoptr(RondaDocument) document = sample();
    assert_first(NULL, "rev", "Reverse Route, Routes");
    assert_first(document, "lamp", "Lamp, Tools");
    assert_first(document, "sight range", "Sight Range, Defaults");
    assert_first(document, "grid size", "Grid Size, Level");
    assert_first(document, "magazine", "Magazine, Weapon");
    assert_first(document, "douse", "Douse on Signal, Lamp?");
    assert_first(document, "boss ph", "Boss Phases, Enemy Type");
    assert_first(document, "rif", "rifle, Weapon");
    assert_first(document, "keep", "Keep, Route");
    ronda_document_select_only(document, find(document, RN_KIND_NODE, "a"));
    assert_first(document, "sight range", "Sight Range, Selection");
}
