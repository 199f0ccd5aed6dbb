/* What the tests of documents share. */
#include "fixture.h"

#include "base/hash.h"
#include "document/merge/likeness.h"
#include "document/saving.h"

enum {
    MOST_ELEMENTS = 50, /* Past this, random edits only remove, to keep the tests quick. */
};

RondaDocument *document_with(const char *body) {
    return ronda_document_new(test_level(body));
}

RondaDocument *document_at(const char *path, const char *body) {
    RondaDocument *document = document_with(body);
    ck_assert(ronda_document_save(document, path, NULL));
    return document;
}

RondaElement *node_named(RondaDocument *document, const char *id) {
    return rn_level_find(ronda_document_get_level(document), RN_KIND_NODE, id);
}

RondaElement *first_of(RondaDocument *document, RnKind kind) {
    return rn_level_first(ronda_document_get_level(document), kind);
}

char *document_text(RondaDocument *document) {
    return test_level_text(ronda_document_get_level(document));
}

void assert_text(RondaDocument *document, const char *expected) {
    g_autofree char *text = document_text(document);
    require(strcmp(text, expected) == 0, "expected\n%.900s\nbut found\n%.900s", expected, text);
}

static void count(int *counter) {
    ++*counter;
}

const int *count_signal(gpointer object, const char *signal) {
    int *counter = g_new0(int, 1);
    g_object_set_data_full(object, signal, counter, g_free);
    g_signal_connect_swapped(object, signal, G_CALLBACK(count), counter);
    return counter;
}

static void collect(GString *notices, const char *text) {
    g_string_append(notices, text);
}

static void free_notices(gpointer notices) {
    g_string_free(notices, TRUE);
}

const GString *collect_notices(RondaDocument *document) {
    GString *notices = g_string_new(NULL);
    g_object_set_data_full(G_OBJECT(document), "notices", notices, free_notices);
    g_signal_connect_swapped(document, "notice", G_CALLBACK(collect), notices);
    return notices;
}

static gboolean quit(gpointer loop) {
    g_main_loop_quit(loop);
    return G_SOURCE_REMOVE;
}

void run_for(int milliseconds) {
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_timeout_add((guint)milliseconds, quit, loop);
    g_main_loop_run(loop);
}

#define ONE_OF(dice, array) (array)[g_rand_int_range(dice, 0, RN_COUNT(array))]

static GPtrArray *all_elements(RondaElement *root) {
    GPtrArray *all = g_ptr_array_new();
    for (RondaElement *element = root; element; element = rn_element_following(element, root))
        g_ptr_array_add(all, element);
    return all;
}

static void set_at_random(RondaDocument *document, RondaElement *element, GRand *dice) {
    static const double numbers[] = {0, 1, 2, -1, 0.1, 90, 1e-9, 1500000, -1e300, INFINITY, NAN};
    static const char *const texts[] = {"a",   "b",   "c",    "",     "x y",     "<&\">", "\x01",
                                        "1,5", "nan", "\xff", "true", "0,0 9,9", "go",    NULL};
    RnAttribute attribute = g_rand_int_range(dice, 0, RN_ATTRIBUTE_COUNT);
    for (int i = 0; i < RN_ATTRIBUTE_COUNT && !rn_kind_takes(element->kind, attribute); i++)
        attribute = g_rand_int_range(dice, 0, RN_ATTRIBUTE_COUNT);
    const char *text = ONE_OF(dice, texts);
    RondaVector points[3];
    for (int i = 0; i < RN_COUNT(points); i++)
        points[i] = (RondaVector){ONE_OF(dice, numbers), ONE_OF(dice, numbers)};

    if (text && g_rand_boolean(dice))
        ronda_document_set_text(document, element, attribute, text, NULL);
    else if (rn_type_is_number(rn_attributes[attribute].type))
        ronda_document_set_number(document, element, attribute, points[0].x);
    else if (rn_type_is_points(rn_attributes[attribute].type))
        ronda_document_set_points(document, element, attribute, points,
                                  g_rand_int_range(dice, 1, 4));
    else
        ronda_document_set_string(document, element, attribute, text);
}

void edit_at_random(RondaDocument *document, GRand *dice) {
    RondaLevel *level = ronda_document_get_level(document);
    g_autoptr(GPtrArray) all = all_elements(level->root);
    RondaElement *element = all->pdata[g_rand_int_range(dice, 0, (gint32)all->len)];
    RondaElement *other = all->pdata[g_rand_int_range(dice, 0, (gint32)all->len)];
    if (all->len > MOST_ELEMENTS) {
        ronda_document_remove(document, element);
        return;
    }
    switch (g_rand_int_range(dice, 0, 12)) {
    case 0:
        ronda_document_add(document, g_rand_int_range(dice, 0, RN_KIND_COUNT), NULL, NULL);
        break;
    case 1:
        ronda_document_add(document, RN_KIND_PROPERTY, element, NULL);
        break;
    case 2:
        ronda_document_remove(document, element);
        break;
    case 3:
        ronda_document_insert(document, element, NULL, g_rand_boolean(dice) ? other : NULL);
        break;
    case 4:
        ronda_document_insert(document, rn_element_copy(level, element), NULL, element);
        break;
    case 5:
        ronda_document_select(document, (RondaElement *[]){element, other}, 2,
                              g_rand_int_range(dice, SELECT_REPLACE, SELECT_TOGGLE + 1));
        break;
    default:
        set_at_random(document, element, dice);
    }
}

char *resolve_conflicts(const char *text, int version) {
    g_autoptr(GRegex) conflict = g_regex_new("^<{7} ours\n(.*?)^={7}\n(.*?)^>{7} theirs\n",
                                             G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    return g_regex_replace(conflict, text, -1, 0, version == 1 ? "\\1" : "\\2", 0, NULL);
}

void assert_resolves(const char *text, int version, const char *body) {
    g_autofree char *kept = resolve_conflicts(text, version);
    g_autoptr(RondaLevel) level = level_parse(kept, strlen(kept), "resolved", NULL);
    require(level, "unreadable:\n%s", kept);
    g_autoptr(RondaLevel) expected = test_level(body);
    g_autofree char *found = test_level_text(level);
    g_autofree char *wanted = test_level_text(expected);
    ck_assert_str_eq(found, wanted);
}

guint64 hash_in_any_order(const RondaElement *element) {
    if (rn_kinds[element->kind].traits & RN_SECTION && !element->first_child)
        return 0;
    guint64 sum = hash_name(hash_values(element), element);
    for (const RondaElement *child = element->first_child; child; child = child->next)
        sum += hash_in_any_order(child);
    return rn_hash_word(0, sum);
}
