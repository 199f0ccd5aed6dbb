/* What the tests of edits and of tools share. */
#include "editing.h"

enum {
    ID_SEED = 1,
};

RondaDocument *document_of(const char *body) {
    RondaDocument *document = ronda_document_new(test_level(body));
    edit_seed_ids(document, ID_SEED);
    return document;
}

char *text_of(RondaDocument *document) {
    return test_level_text(ronda_document_get_level(document));
}

RondaElement *named(RondaDocument *document, const char *id) {
    RondaElement *root = ronda_document_get_level(document)->root;
    RondaElement *element = root;
    while (element && g_strcmp0(rn_string(element, RN_ID), id) != 0)
        element = rn_element_following(element, root);
    ck_assert_msg(element, "nothing has the id “%s”", id);
    return element;
}

void select_ids(RondaDocument *document, const char *ids) {
    g_auto(GStrv) words = g_strsplit(ids, " ", 0);
    ronda_document_select_only(document, NULL);
    for (char **id = words; *id; id++)
        ronda_document_select(document, (RondaElement *[]){named(document, *id)}, 1, SELECT_ADD);
}

static const char *keep(GString *text) {
    static char kept[4096];
    g_strlcpy(kept, g_strstrip(text->str), sizeof kept);
    g_string_free(text, TRUE);
    return kept;
}

static const char *shown(const char *id) {
    if (!id)
        return "";
    return g_regex_match_simple("^([a-z-]+-)?[a-z]{4}[0-9]+$", id, 0, 0) ? "*" : id;
}

const char *selected_ids(RondaDocument *document) {
    const GPtrArray *selection = ronda_document_get_selection(document);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < selection->len; i++)
        g_string_append_printf(text, " %s", shown(rn_string(selection->pdata[i], RN_ID)));
    return keep(text);
}

const char *links_of(RondaDocument *document) {
    GString *text = g_string_new(NULL);
    RN_EACH (node, ronda_document_get_level(document), RN_KIND_NODE) {
        g_string_append_printf(text, " %s%s>%s", shown(rn_string(node, RN_ID)),
                               rn_flag(node, RN_SPAWN) ? "!" : "", shown(rn_string(node, RN_NEXT)));
        RN_EACH_CHILD (branch, node, RN_KIND_BRANCH)
            g_string_append_printf(text, "|%s", shown(rn_string(branch, RN_NEXT)));
    }
    return keep(text);
}

const char *codes_of(RondaDocument *document) {
    const RnReport *report = ronda_document_get_report(document);
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < report->problems.count; i++)
        g_string_append_printf(text, " %s", report->problems.items[i].type->code);
    return keep(text);
}

const char *stated(RondaDocument *document, const RondaElement *element, RnAttribute attribute) {
    const RnValue *value = rn_value(element, attribute);
    g_autofree char *text =
        value ? rn_value_write(ronda_document_get_level(document), value) : NULL;
    return keep(g_string_new(text));
}

int undo_all(RondaDocument *document) {
    ck_assert(!ronda_document_in_step(document));
    int steps = 0;
    while (ronda_document_undo(document))
        steps++;
    return steps;
}

RondaVector random_point(GRand *dice) {
    return AT(8 * g_rand_int_range(dice, 0, 50), 8 * g_rand_int_range(dice, 0, 50));
}

static void append_node(GString *body, GRand *dice, int number, int count) {
    static const char *const extras[] = {"spawn='true'",
                                         "spawn='true' enemy='guard' phase='1'",
                                         "wait='1.5' facing='90'",
                                         "pace='2' route='East'",
                                         "enemy='gard'",
                                         "speed='5'",
                                         "layer='roof'",
                                         "",
                                         ""};
    RondaVector at = random_point(dice);
    g_string_append_printf(body, "<node id='n%d' x='%g' y='%g' %s",
                           g_rand_int_range(dice, 0, 16) ? number : 0, at.x, at.y,
                           extras[g_rand_int_range(dice, 0, RN_COUNT(extras))]);
    int way = g_rand_int_range(dice, 0, 10);
    if (way)
        g_string_append_printf(body, " next='n%d'",
                               way > 3 ? number + 1 : g_rand_int_range(dice, 0, count));
    g_string_append(body, ">");
    if (!g_rand_int_range(dice, 0, 8))
        g_string_append_printf(body, "<branch next='n%d'/>", g_rand_int_range(dice, 0, count + 2));
    if (!g_rand_int_range(dice, 0, 8))
        g_string_append(body, "<!-- inside --><property name='mood' value='&lt;b&gt;'/>");
    g_string_append(body, "</node>");
}

RondaDocument *random_document(GRand *dice) {
    g_autoptr(GString) body =
        g_string_new("<!-- kept --><layers><layer id='roof'/></layers>"
                     "<enemy-types><enemy-type id='guard' speed='90'/></enemy-types>"
                     "<walls><wall points='200,0 200,150'/>"
                     "<wall id='well' points='60,60 120,60 120,120 60,120' closed='true'/></walls>"
                     "<goals><goal x='300' y='300'/></goals>"
                     "<orders><order on='alarm' who='n1' do='go' node='n2'/></orders><nodes>");
    int count = g_rand_int_range(dice, 8, 24);
    for (int i = 0; i < count; i++)
        append_node(body, dice, i, count);
    return document_of(g_string_append(body, "</nodes>")->str);
}
