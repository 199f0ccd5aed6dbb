/* Ids: making up new ones, and renaming. */
#include "edit/ids.h"

#include "document/view.h"
#include "edit/parts.h"
#include "level/names.h"

enum {
    LONGEST_STEM = 32
};

/* Counting after one mark, rather than drawing each id, keeps the odds of a clash between two
 * branches at about 1 in 2,100 however many nodes each adds, and shows the order they were placed
 * in. */
typedef struct IdSource {
    char mark[MARK_LENGTH + 1];
    int counts[RN_KIND_COUNT];
} IdSource;

static const char source_key[] = "ronda-id-source";

/* Nodes count on from those that the level has, so that each goes by a number of its own. */
void edit_seed_ids(RondaDocument *document, guint32 seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    IdSource *source = g_new0(IdSource, 1);
    char trial[] = "mark1";
    do {
        for (int i = 0; i < MARK_LENGTH; i++) {
            const char *letters = i % 2 ? MARK_VOWELS : MARK_CONSONANTS;
            trial[i] = letters[g_rand_int_range(dice, 0, (int)strlen(letters))];
        }
    } while (!made_up_count(trial));
    memcpy(source->mark, trial, MARK_LENGTH);
    int *count = &source->counts[RN_KIND_NODE];
    RN_EACH (node, ronda_document_get_level(document), RN_KIND_NODE)
        if (!rn_flag(node, RN_TYPED_ID))
            *count = MAX(*count, made_up_count(id_of(node)));
    g_object_set_data_full(G_OBJECT(document), source_key, source, g_free);
}

static IdSource *source_of(RondaDocument *document) {
    if (!g_object_get_data(G_OBJECT(document), source_key))
        edit_seed_ids(document, g_random_int());
    return g_object_get_data(G_OBJECT(document), source_key);
}

/* The first after `count` that the level has never used. */
static const char *next_id(RondaDocument *document, const char *stem, int *count) {
    RondaLevel *level = ronda_document_get_level(document);
    char id[64];
    do {
        g_snprintf(id, sizeof id, "%s%s%s%d", stem, *stem ? "-" : "", source_of(document)->mark,
                   ++*count);
    } while (rn_symbols_find(&level->symbols, rn_text(id)));
    RnValue value;
    rn_text_value(level, RN_ID, rn_text(id), &value);
    return value.text;
}

const char *edit_new_id(RondaDocument *document, RnKind kind) {
    return next_id(document, kind == RN_KIND_NODE ? "" : rn_kinds[kind].name,
                   &source_of(document)->counts[kind]);
}

const char *edit_new_name(RondaDocument *document, const char *stem) {
    return next_id(document, stem, &(int){0});
}

const char *edit_id_like(RondaDocument *document, RondaElement *copy) {
    const char *id = id_of(copy);
    const char *hyphen = made_up_count(id) && !rn_flag(copy, RN_TYPED_ID) ? strrchr(id, '-') : NULL;
    rn_unset(copy, RN_TYPED_ID);
    if (!hyphen || copy->kind == RN_KIND_NODE || hyphen - id > LONGEST_STEM)
        return edit_new_id(document, copy->kind);
    g_autofree char *stem = g_strndup(id, hyphen - id);
    return next_id(document, stem, &source_of(document)->counts[copy->kind]);
}

static bool is_reference(RnValue value, RnKind kind, RnSymbol id) {
    const RnAttributeRow *row = &rn_attributes[value.attribute];
    return row->type == RN_TYPE_REFERENCE && row->target == kind && value.symbol == id;
}

RondaElement *blank_target(RondaDocument *document, const RondaElement *element,
                           RnAttribute reference) {
    const RondaLevel *level = ronda_document_get_level(document);
    const IdSource *source = g_object_get_data(G_OBJECT(document), source_key);
    RnKind kind = rn_attributes[reference].target;
    const char *id = rn_string(element, reference);
    RondaElement *target = source && id ? rn_level_find(level, kind, id) : NULL;
    if (!target || target->value_count > 1 || target->first_child || !strstr(id, source->mark))
        return NULL;
    EACH_ELEMENT (other, level)
        for (int i = 0; other != element && i < other->value_count; i++)
            if (is_reference(other->values[i], kind, rn_symbol(target, RN_ID)))
                return NULL;
    return target;
}

static void redirect_references(RondaDocument *document, RnKind kind, RnSymbol from,
                                const char *to) {
    EACH_ELEMENT (element, ronda_document_get_level(document)) {
        for (int i = element->value_count - 1; i >= 0; i--) {
            RnValue value = element->values[i];
            if (is_reference(value, kind, from))
                ronda_document_set_string(document, element, value.attribute, to);
        }
    }
}

gboolean edit_rename(RondaDocument *document, RondaElement *element, const char *id,
                     GError **error) {
    const RondaLevel *level = ronda_document_get_level(document);
    g_autofree char *wanted = g_strstrip(g_strdup(id));
    const char *old = id_of(element);
    if (g_strcmp0(old, wanted) == 0)
        return TRUE;
    if (rn_level_find(level, element->kind, wanted))
        return edit_refuse(error, _("The id “%s” is already taken. Choose another."), wanted);

    /* What names an id that two share means the first of them. */
    bool named = old && rn_level_find(level, element->kind, old) == element;
    RnSymbol symbol = rn_symbol(element, RN_ID);
    ronda_document_begin(document, _("Rename"));
    gboolean done = ronda_document_set_text(document, element, RN_ID, wanted, error);
    if (done)
        ronda_document_set_number(document, element, RN_TYPED_ID, made_up_count(wanted) > 0);
    if (done && named) {
        redirect_references(document, element->kind, symbol, id_of(element));
        if (element->kind == RN_KIND_LAYER && !g_strcmp0(ronda_document_get_layer(document), old))
            ronda_document_set_layer(document, id_of(element));
    }
    return edit_conclude(document, done);
}
