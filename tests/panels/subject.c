/* What the inspector reads from the selected elements, and writes to them. */
#include "ui/inspector/subject.h"
#include "edit/edit.h"
#include "support/test.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static RondaDocument *sample(void) {
    return ronda_document_new(
        test_level("<defaults radius='5'/>"
                   "<enemy-types><enemy-type id='guard' speed='90'/></enemy-types><nodes>"
                   "<node id='a' x='0' y='0' next='b' spawn='true' enemy='guard' route='Yard'/>"
                   "<node id='b' x='9' y='0' next='c' wait='2'/>"
                   "<node id='c' x='9' y='9' next='a' wait='0' facing='0'/></nodes>"));
}

static RondaElement *node(RondaDocument *document, char id) {
    return rn_level_find(ronda_document_get_level(document), RN_KIND_NODE, (char[]){id, 0});
}

static Subject nodes(RondaDocument *document, const char *ids) {
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    for (; *ids; ids++)
        g_ptr_array_add(elements, node(document, *ids));
    Subject subject = {document};
    subject_set(&subject, elements, RN_KIND_DEFAULTS);
    return subject;
}

TEST(a_setting_is_read_from_its_rung) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) spawn = nodes(document, "a");
    ck_assert_int_eq(subject_read(&spawn, RN_SPEED).source->kind, RN_KIND_ENEMY_TYPE);
    ck_assert_int_eq(subject_read(&spawn, RN_RADIUS).source->kind, RN_KIND_DEFAULTS);
    ck_assert_ptr_null(subject_read(&spawn, RN_SIGHT_RANGE).source);
    ck_assert(!subject_read(&spawn, RN_SPEED).stated);
}

TEST(values_are_mixed_only_if_they_mean_different_things) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) differing = nodes(document, "ab");
    g_auto(Subject) agreeing = nodes(document, "ac");
    ck_assert(subject_read(&differing, RN_WAIT).mixed);
    ck_assert(!subject_read(&agreeing, RN_WAIT).mixed);
    ck_assert(subject_read(&agreeing, RN_FACING).mixed);
}

TEST(a_setting_goes_only_to_the_spawns_among_the_selected) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) plain = nodes(document, "bc");
    g_auto(Subject) all = nodes(document, "abc");
    ck_assert(!subject_has(&plain, RN_SPEED));
    ck_assert(!subject_has(&all, RN_ID));
    ck_assert(subject_write(&all, RN_SPEED, "7,5", NULL));
    ck_assert(rn_number(node(document, 'a'), RN_SPEED) == 7.5);
    ck_assert_ptr_null(rn_value(node(document, 'b'), RN_SPEED));
}

TEST(every_node_shows_the_name_of_its_route) {
    g_autoptr(RondaDocument) document = sample();
    g_auto(Subject) subject = nodes(document, "c");
    ck_assert_str_eq(rn_string(subject_read(&subject, RN_ROUTE).source, RN_ROUTE), "Yard");
}

TEST(the_first_default_adds_the_defaults_unless_it_is_refused) {
    g_autoptr(RondaDocument) document = ronda_document_new(NULL);
    const RondaLevel *level = ronda_document_get_level(document);
    g_auto(Subject) absent = nodes(document, "");
    ck_assert(!subject_write(&absent, RN_SPEED, "-1", NULL));
    ck_assert_ptr_null(rn_level_first(level, RN_KIND_DEFAULTS));
    ck_assert(subject_write(&absent, RN_SPEED, "70", NULL));
    ck_assert(rn_number(rn_level_first(level, RN_KIND_DEFAULTS), RN_SPEED) == 70);
    ronda_document_undo(document);
    ck_assert_ptr_null(rn_level_first(level, RN_KIND_DEFAULTS));
}

TEST(a_weapon_inherits_no_setting) {
    g_autoptr(RondaDocument) document = ronda_document_new(
        test_level("<defaults speed='5'/><weapons><weapon id='axe'/></weapons>"));
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_ptr_array_add(elements, rn_level_first(ronda_document_get_level(document), RN_KIND_WEAPON));
    g_auto(Subject) weapon = {document};
    subject_set(&weapon, elements, RN_KIND_COUNT);
    Reading reading = subject_read(&weapon, RN_SPEED);
    ck_assert(reading.unchanged && !reading.source);
}

TEST(asking_for_a_new_weapon_takes_the_blank_one_that_came_with_its_carrying) {
    g_autoptr(RondaDocument) document = sample();
    const RondaLevel *level = ronda_document_get_level(document);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_ptr_array_add(elements, edit_add_child(document, rn_level_first(level, RN_KIND_ENEMY_TYPE),
                                             RN_KIND_CARRY));
    g_auto(Subject) carry = {document};
    subject_set(&carry, elements, RN_KIND_COUNT);
    RondaElement *weapon = rn_level_first(level, RN_KIND_WEAPON);
    subject_refer_to_new(&carry, RN_CARRIED);
    ck_assert(ronda_document_is_selected(document, weapon));
    ck_assert_ptr_null(weapon->next);

    ronda_document_set_number(document, weapon, RN_DAMAGE, 5);
    subject_refer_to_new(&carry, RN_CARRIED);
    ck_assert_str_eq(rn_string(elements->pdata[0], RN_CARRIED), id_of(weapon->next));
}
